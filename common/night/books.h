/* Which of a night's books are sold, to whom and for how much. Recording a sale or a refund takes
 * the same time however many came before it. */
#pragma once

#include "common/night/programme.h"

struct book {
    uint32_t since; /* the seq of its sale; 0 while it is unsold */
    uint32_t price;
    uint32_t paid;     /* less what was paid back */
    const char *buyer; /* or NULL */
};

struct kind_sales {
    struct book *books; /* book n at n - 1 */
    uint32_t held;      /* sold, and not refunded in full */
    uint32_t sold;      /* in all, with those that were refunded */
    uint32_t free;
    uint32_t refunded;
    uint32_t part_refunds;
    int64_t sales;
    int64_t refunds;
};

struct books {
    const Bingo__Programme *programme;
    struct kind_sales kinds[LIMIT_BOOK_KINDS];
    uint32_t held;
    struct pool names;
};

void books_init(struct books *books, const Bingo__Programme *programme);
void books_free(struct books *books);

/* The index of the kind of book with that name, which may be empty if there is only one kind.
 * Otherwise -1, with a refusal. */
int books_find_kind(const struct books *books, const char *name, struct error *err);

/* The same, but also fails if that kind has no book of that number. */
int books_find(const struct books *books, const char *name, uint32_t number, struct error *err);

static inline const struct book *books_at(const struct books *books, int kind, uint32_t number)
{
    return &books->kinds[kind].books[number - 1];
}

/* Checks an online sale: that the key's hash is well formed, and that the books fit on one
 * phone. */
bool books_check_online(const struct books *books, int kind, size_t count,
                        ProtobufCBinaryData key_hash, struct error *err);

/* Call each books_check function before the function that follows it. Those return the amount of
 * money involved. */
bool books_check_sale(const struct books *books, const Bingo__Sale *sale, struct error *err);
int64_t books_sell(struct books *books, const Bingo__Sale *sale, uint64_t seq);
bool books_check_refund(const struct books *books, const Bingo__Refund *refund, struct error *err);
int64_t books_refund(struct books *books, const Bingo__Refund *refund);
bool books_check_correction(const struct books *books, const Bingo__Correction *correction,
                            struct error *err);
int64_t books_correct(struct books *books, const Bingo__Correction *correction);

/* The sales less refunds of the kinds that play a game, and how many of their books are held. */
int64_t books_takings(const struct books *books, const Bingo__Item *game, uint32_t *held);

/* The cards of a game that the sold books hold. The caller frees them. */
struct card_set books_cards(const struct books *books, const Bingo__Item *game);

/* Walks over the numbers of a set that has been checked. */
#define FOR_BOOKS(number, set)                                                                     \
    for (size_t range_ = 0; range_ < (set)->n_bounds; range_ += 2)                                 \
        for (uint32_t number = (set)->bounds[range_]; (number) <= (set)->bounds[range_ + 1];       \
             (number)++)
