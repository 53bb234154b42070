#include "common/night/handover.h"

#include "common/night/money.h"
#include "common/util/hash.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

const Bingo__Handover *handover_of(const Bingo__NightEvent *event)
{
    return ENTRY_IS(event, GIVEN)      ? event->given
           : ENTRY_IS(event, RETURNED) ? event->returned
           : ENTRY_IS(event, PAID)     ? event->paid
                                       : NULL;
}

const char *handover_seller(const Bingo__NightEvent *event)
{
    return handover_of(event)                ? handover_of(event)->seller
           : ENTRY_IS(event, SELLER_LINKED)  ? event->seller_linked->seller
           : ENTRY_IS(event, SELLER_RENAMED) ? event->seller_renamed->seller
                                             : NULL;
}

static bool check_held(const struct books *books, int kind, uint32_t number,
                       const struct seller *seller, struct error *err)
{
    return books_check_free(books, kind, number, seller->number, err) &&
           (books_at(books, kind, number)->seller ||
            refuse(err, BOOK_NOT_HELD, DECIMAL(number), books->programme->books[kind]->name,
                   seller->name));
}

/* holder is NULL for books that must be in stock. */
static bool check_lots(const struct books *books, const Bingo__Handover *handover,
                       const struct seller *holder, struct error *err)
{
    uint32_t kinds = 0;

    for (size_t i = 0; i < handover->n_lots; i++) {
        const int kind = books_find_lot(books, handover->lots[i], &kinds, err);
        if (kind < 0)
            return false;
        FOR_BOOKS(number, handover->lots[i]->books)
            if (!(holder ? check_held(books, kind, number, holder, err)
                         : books_check_free(books, kind, number, 0, err)))
                return false;
    }
    return true;
}

static bool check_renaming(const struct sellers *sellers, const struct seller *seller,
                           const char *name, struct error *err)
{
    const struct seller *other = sellers_find(sellers, name, ERROR_IGNORED);

    if (!*name || !text_is_clean(name, LIMIT_NAME))
        return refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME));
    return !other || other == seller || refuse(err, SELLER_EXISTS, other->name);
}

bool handover_check(const struct books *books, const Bingo__NightEvent *event, struct error *err)
{
    const Bingo__Handover *handover = handover_of(event);
    const char *name = handover_seller(event);
    const size_t key_size = ENTRY_IS(event, SELLER_LINKED) ? event->seller_linked->key_hash.len : 0;
    const bool enrols = ENTRY_IS(event, GIVEN) || key_size > 0;
    const struct seller *seller = enrols ? NULL : sellers_find(&books->sellers, name, err);

    if (!*name)
        return refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME));
    if (!(enrols ? sellers_check_name(&books->sellers, name, err) : seller != NULL))
        return false;
    if (ENTRY_IS(event, SELLER_RENAMED))
        return check_renaming(&books->sellers, seller, event->seller_renamed->name, err);
    if (!handover)
        return key_size == 0 || books_check_online(0, event->seller_linked->key_hash, err);
    if (ENTRY_IS(event, PAID) ? handover->n_lots > 0
                              : ENTRY_IS(event, RETURNED) && handover->amount)
        return refuse(err, BAD_REQUEST, "a payment has no books, and a return no money");
    if (handover->amount < -LIMIT_MONEY || handover->amount > LIMIT_MONEY)
        return refuse(err, OVER_LIMIT, "money", MONEY_PLAIN(LIMIT_MONEY));
    const struct seller *known = sellers_find(&books->sellers, name, ERROR_IGNORED);
    const int64_t so_far = !known ? 0 : ENTRY_IS(event, PAID) ? known->paid : known->cash_float;
    if (so_far + handover->amount < 0)
        return refuse(err, MORE_THAN_ENTERED, name, MONEY_PLAIN(so_far));
    return check_lots(books, handover, seller, err);
}

/* Returns how many books it moved. */
static uint32_t move_lots(struct books *books, const Bingo__Handover *handover, uint16_t holder)
{
    uint32_t count = 0;

    for (size_t i = 0; i < handover->n_lots; i++) {
        const int kind = programme_find_kind(books->programme, handover->lots[i]->kind);
        FOR_BOOKS(number, handover->lots[i]->books)
            books->kinds[kind].books[number - 1].seller = holder;
        count += sale_book_count(handover->lots[i]->books);
    }
    return count;
}

void handover_apply(struct books *books, const Bingo__NightEvent *event)
{
    struct seller *seller = sellers_enrol(&books->sellers, handover_seller(event));

    if (ENTRY_IS(event, GIVEN)) {
        const uint32_t count = move_lots(books, event->given, seller->number);
        seller->given += count;
        seller->held += count;
        seller->cash_float += event->given->amount;
    } else if (ENTRY_IS(event, RETURNED)) {
        const uint32_t count = move_lots(books, event->returned, 0);
        seller->returned += count;
        seller->held -= count;
    } else if (ENTRY_IS(event, PAID)) {
        seller->paid += event->paid->amount;
    } else if (ENTRY_IS(event, SELLER_LINKED)) {
        seller->is_linked = event->seller_linked->key_hash.len > 0;
    } else {
        sellers_rename(&books->sellers, seller, event->seller_renamed->name);
    }
    if (handover_of(event))
        g_ptr_array_add(seller->handovers, (void *)event);
}
