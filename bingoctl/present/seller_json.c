#include "bingoctl/present/seller_json.h"

json_t *seller_json(const Bingo__SellerView *seller)
{
    return json_pack("{ss sI sI sI sI sI sI sI sI so* so*}", "name", seller->name, "given",
                     (json_int_t)seller->given, "sold", (json_int_t)seller->sold, "returned",
                     (json_int_t)seller->returned, "held", (json_int_t)seller->held, "float",
                     (json_int_t)seller->change, "takings", (json_int_t)seller->takings, "paid",
                     (json_int_t)seller->paid, "owes", (json_int_t)seller->owes, "refunded",
                     seller->refunded ? json_integer(seller->refunded) : NULL, "link",
                     seller->linked ? json_true() : NULL);
}

json_t *seller_json_all(const struct sellers *sellers)
{
    json_t *all = json_array();
    SCOPED(pool) pool = {0};

    for (uint16_t i = 1; i <= sellers_count(sellers); i++)
        json_array_append_new(all, seller_json(seller_view(&pool, sellers_at(sellers, i))));
    return all;
}

static json_t *holding_json(const char *kind, struct card_set held, size_t most)
{
    const uint32_t count = card_set_size(&held);
    const bool is_cut = held.count > most;
    g_autoptr(GString) range = g_string_new(NULL);

    held.count = MIN(held.count, most);
    card_set_format(&held, range);
    return json_pack("{ss ss+ sI}", "kind", kind, "range", range->str, is_cut ? ",…" : "", "count",
                     (json_int_t)count);
}

json_t *seller_json_holdings(const struct books *books, size_t most)
{
    const size_t holders = (size_t)sellers_count(&books->sellers) + 1;
    g_autofree struct card_set *held = g_new0(struct card_set, holders);
    json_t *all = json_array();

    for (size_t i = 0; i < holders; i++)
        json_array_append_new(all, json_array());
    for (int kind = 0; kind < (int)books->programme->n_books; kind++) {
        const Bingo__BookKind *its = books->programme->books[kind];
        for (uint32_t first = 1, last = 1; first <= its->copies; first = ++last) {
            const struct book *book = books_at(books, kind, first);
            while (!book->since && last < its->copies && !books_at(books, kind, last + 1)->since &&
                   books_at(books, kind, last + 1)->seller == book->seller)
                last++;
            if (!book->since)
                card_set_add(&held[book->seller], first, last);
        }
        for (size_t i = 0; i < holders; i++) {
            if (held[i].count > 0)
                json_array_append_new(json_array_get(all, i),
                                      holding_json(its->name, held[i], most));
            card_set_free(&held[i]);
        }
    }
    return all;
}
