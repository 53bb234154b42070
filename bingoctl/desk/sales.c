#include "bingoctl/desk/sales.h"

#include "bingoctl/client/night_record.h"
#include "bingoctl/http/reply.h"

/* A correction can tell the books of one sale apart. */
static bool are_one_sale(const struct book *a, const struct book *b)
{
    return a->since == b->since && a->buyer == b->buyer && a->price == b->price;
}

static json_t *runs_json(const struct books *books, int kind, bool for_host)
{
    const uint32_t copies = books->programme->books[kind]->copies;
    json_t *runs = json_array();

    for (uint32_t first = 1, last; first <= copies; first = last + 1) {
        const struct book *book = books_at(books, kind, first);
        json_int_t paid = book->paid;
        for (last = first; last < copies && are_one_sale(books_at(books, kind, last + 1), book);)
            paid += books_at(books, kind, ++last)->paid;
        if (!book->since)
            continue;
        json_t *run = json_pack("{sI sI}", "first", (json_int_t)first, "last", (json_int_t)last);
        if (for_host)
            json_object_update_new(run, json_pack("{sI ss sI sI}", "price", (json_int_t)book->price,
                                                  "buyer", book->buyer ? book->buyer : "", "paid",
                                                  paid, "since", (json_int_t)book->since));
        json_array_append_new(runs, run);
    }
    return runs;
}

void sales_serve(const struct asked *asked)
{
    SCOPED(night_record) record = {0};
    struct error err;
    struct link link;

    /* Reading the games' logs would make the desk's own link follow them. */
    const bool ok = link_open(&link, asked->app->daemon, BINGO__ROLE__WATCHER, &err) &&
                    night_record_fetch(&record, &link, 0, NULL, NULL, &err);
    link_close(&link);
    if (!ok) {
        reply_text(asked->request, HTTP_CONFLICT, err.text);
        return;
    }
    json_t *kinds = json_array();
    for (size_t i = 0; i < record.night.programme->n_books; i++) {
        const Bingo__BookKind *kind = record.night.programme->books[i];
        json_array_append_new(
            kinds, json_pack("{sb ss sI sI so}", "plays", night_has_game_for(&record.night, (int)i),
                             "name", kind->name, "price", (json_int_t)kind->price, "copies",
                             (json_int_t)kind->copies, "sold",
                             runs_json(&record.night.books, (int)i, asked->access == ACCESS_HOST)));
    }
    reply_json(asked->request, HTTP_OK, kinds);
}
