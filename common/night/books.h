/* Where each of a night's books is: in stock, with a seller, or sold, and then to whom and for how
 * much. Recording a sale or a refund takes the same time however many came before it. */
#pragma once

#include "common/night/sale.h"
#include "common/night/sellers.h"

struct book {
    uint32_t since; /* the seq of its sale; 0 while it is unsold */
    uint32_t price;
    uint32_t paid;     /* less what was paid back */
    uint16_t seller;   /* who sold it or, while it is unsold, holds it; or 0 */
    bool from_pile;    /* its seller held it before the sale */
    bool by_link;      /* its seller's link recorded the sale */
    const char *buyer; /* or NULL */
};

struct kind_sales {
    struct book *books; /* book n at n - 1 */
    uint32_t in_play;   /* sold, and not refunded in full */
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
    uint32_t in_play;
    struct sellers sellers;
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

/* Who holds a book or sold it, which may be nobody. */
static inline const struct seller *books_seller_of(const struct books *books, int kind,
                                                   uint32_t number)
{
    return sellers_at(&books->sellers, books_at(books, kind, number)->seller);
}

/* Checks that a lot's books all exist and that none is named twice. kinds has a bit for each kind
 * of the lots before it, which it must not repeat. Returns the index of its kind, or -1. */
int books_find_lot(const struct books *books, const Bingo__Lot *lot, uint32_t *kinds,
                   struct error *err);

/* Fails if a book is sold, or is held by another seller than this one. seller may be 0. */
bool books_check_free(const struct books *books, int kind, uint32_t number, uint16_t seller,
                      struct error *err);

/* Fails unless a book is sold and, if seller is not nobody, by that one. */
bool books_check_sold(const struct books *books, int kind, uint32_t number,
                      const struct seller *seller, struct error *err);

#define BOOKS_HELD 0
#define BOOKS_SOLD UINT32_MAX

/* Fills lots with a seller's books, and returns how many lots they make. since is one of those two,
 * or the seq of one sale. */
size_t books_of_seller(const struct books *books, uint16_t seller, uint32_t since,
                       Bingo__Lot *lots[LIMIT_BOOK_KINDS], struct pool *pool);

/* Checks an online sale: that the key's hash is well formed, and that so many cards fit on one
 * phone. */
bool books_check_online(size_t cards, ProtobufCBinaryData key_hash, struct error *err);

/* Call each books_check function before the function that follows it. Those return the amount of
 * money involved. */
bool books_check_sale(const struct books *books, const Bingo__Sale *sale, struct error *err);
int64_t books_sell(struct books *books, const Bingo__Sale *sale, uint64_t seq);
bool books_check_unsale(const struct books *books, const Bingo__Sale *sale, struct error *err);
int64_t books_unsell(struct books *books, const Bingo__Sale *sale);
bool books_check_refund(const struct books *books, const Bingo__Refund *refund, struct error *err);
int64_t books_refund(struct books *books, const Bingo__Refund *refund);
bool books_check_correction(const struct books *books, const Bingo__Correction *correction,
                            struct error *err);
int64_t books_correct(struct books *books, const Bingo__Correction *correction);

/* The sales less refunds of the kinds that play a game, and how many of their books play. */
int64_t books_takings(const struct books *books, const Bingo__Item *game, uint32_t *in_play);

/* The cards of a game that the sold books hold. The caller frees them. */
struct card_set books_cards(const struct books *books, const Bingo__Item *game);
