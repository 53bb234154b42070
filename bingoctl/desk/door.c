#include "bingoctl/desk/door.h"

#include <string.h>

#include "bingoctl/client/night_record.h"
#include "bingoctl/desk/state.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/present/seller_json.h"
#include "bingoctl/programme/wording.h"
#include "common/util/text.h"

enum {
    NEXT_BOOKS = 6,
    LISTED_SALES = 10,
    LISTED_TILLS = 12,
    LISTED_RANGES = 12, /* of the books that a seller holds */
};

static void free_night(void *night)
{
    night_free(night);
    g_free(night);
}

void door_forget(struct app *app)
{
    g_clear_pointer(&app->door_nights, g_hash_table_unref);
}

const struct night *door_night(const struct asked *asked, struct error *err)
{
    struct app *app = asked->app;
    const uint64_t id = asked_night(asked);
    struct link link;

    if (!app->door_nights)
        app->door_nights = g_hash_table_new_full(NULL, NULL, NULL, free_night);
    if (!g_hash_table_contains(app->door_nights, GSIZE_TO_POINTER(id)))
        g_hash_table_insert(app->door_nights, GSIZE_TO_POINTER(id), g_new0(struct night, 1));
    struct night *night = g_hash_table_lookup(app->door_nights, GSIZE_TO_POINTER(id));
    const bool ok = link_open(&link, app->daemon, BINGO__ROLE__WATCHER, err) &&
                    (id || refuse(err, NO_NIGHT)) &&
                    night_record_follow(night, &link, id, NULL, NULL, err);
    link_close(&link);
    if (!ok)
        g_hash_table_remove(app->door_nights, GSIZE_TO_POINTER(id));
    return ok ? night : NULL;
}

/* The books to offer next: those in a seller's pile, if they were given one. From the stock, those
 * after the highest that has left it come first, and then the gaps. */
static json_t *next_json(const struct books *books, int kind, const struct seller *seller)
{
    const uint32_t copies = books->programme->books[kind]->copies;
    const uint16_t holder = seller->given ? seller->number : 0;
    json_t *next = json_array();
    uint32_t highest = holder ? 0 : copies;

    while (highest > 0 && !books_at(books, kind, highest)->since &&
           !books_at(books, kind, highest)->seller)
        highest--;
    for (uint32_t step = 0; step < copies && json_array_size(next) < NEXT_BOOKS; step++) {
        const uint32_t number = (highest + step) % copies + 1;
        if (!books_at(books, kind, number)->since &&
            books_at(books, kind, number)->seller == holder)
            json_array_append_new(next, json_integer(number));
    }
    return next;
}

static json_t *kinds_json(const struct night *night, const struct seller *seller)
{
    json_t *kinds = json_array();

    for (int i = 0; i < (int)night->programme->n_books; i++) {
        const Bingo__BookKind *kind = night->programme->books[i];
        g_autofree char *price = wording_price(night->programme, kind);
        if (night_has_game_for(night, i))
            json_array_append_new(kinds, json_pack("{ss ss so}", "name", kind->name, "price", price,
                                                   "next", next_json(&night->books, i, seller)));
    }
    return kinds;
}

/* Books in a row that went to one buyer in one sale. */
struct run {
    int kind;
    uint32_t first;
    uint32_t last;
    int64_t paid;
    const struct book *book;
};

struct search {
    const struct seller *seller; /* whose sales count; nobody for all */
    char *name;                  /* loose, or empty */
    uint64_t number;             /* or 0 */
    struct run latest[LISTED_SALES + 1];
    size_t found;
};

static bool has_name(const char *name, const char *wanted)
{
    g_autofree char *loose = name && *name ? text_normalize(name, TEXT_LOOSE) : NULL;
    return loose && strstr(loose, wanted);
}

static void consider(struct search *search, const struct books *books, struct run run)
{
    const struct book *book = run.book;

    if (!book->since || (search->seller->number && book->seller != search->seller->number) ||
        !(search->number
              ? run.first <= search->number && search->number <= run.last
              : !*search->name || has_name(book->buyer, search->name) ||
                    has_name(sellers_at(&books->sellers, book->seller)->name, search->name)))
        return;
    size_t at = MIN(search->found, LISTED_SALES);
    for (; at > 0 && search->latest[at - 1].book->since < book->since; at--)
        search->latest[at] = search->latest[at - 1];
    search->latest[at] = run;
    search->found++;
}

static void find_sales(struct search *search, const struct books *books)
{
    for (int kind = 0; kind < (int)books->programme->n_books; kind++) {
        const uint32_t copies = books->programme->books[kind]->copies;
        for (uint32_t first = 1; first <= copies;) {
            struct run run = {kind, first, first, 0, books_at(books, kind, first)};
            for (; first <= copies && books_at(books, kind, first)->since == run.book->since &&
                   books_at(books, kind, first)->buyer == run.book->buyer;
                 first++) {
                run.paid += books_at(books, kind, first)->paid;
                run.last = first;
            }
            consider(search, books, run);
        }
    }
}

static json_t *sales_json(const struct books *books, const struct seller *seller,
                          const char *wanted)
{
    g_autofree char *name = text_normalize(wanted, TEXT_LOOSE);
    struct search search = {.seller = seller, .name = name};
    json_t *runs = json_array();

    text_to_number(name, LIMIT_CARD_NUMBER, &search.number);
    find_sales(&search, books);
    for (const struct run *run = search.latest;
         run < search.latest + MIN(search.found, LISTED_SALES); run++)
        json_array_append_new(
            runs,
            json_pack("{ss sI sI ss ss sI sI}", "kind", books->programme->books[run->kind]->name,
                      "first", (json_int_t)run->first, "last", (json_int_t)run->last, "buyer",
                      run->book->buyer ? run->book->buyer : "", "seller",
                      sellers_at(&books->sellers, run->book->seller)->name, "price",
                      (json_int_t)run->book->price, "paid", (json_int_t)run->paid));
    return json_pack("{so sI}", "latest", runs, "found", (json_int_t)search.found);
}

static json_t *sellers_own_json(const struct night *night, const struct seller *seller)
{
    SCOPED(pool) pool = {0};
    json_t *own = seller_json(seller_view(&pool, seller));
    json_auto_t *holdings = seller_json_holdings(&night->books, LISTED_RANGES);

    json_object_set(own, "holds", json_array_get(holdings, seller->number));
    return json_pack("{so}", "seller", own);
}

/* A till is a seller with a float. */
static json_t *hosts_own_json(const struct night *night)
{
    const struct sellers *sellers = &night->books.sellers;
    json_t *tills = json_array();

    for (uint16_t i = 1; i <= sellers_count(sellers); i++)
        if (sellers_at(sellers, i)->cash_float && json_array_size(tills) < LISTED_TILLS)
            json_array_append_new(tills, json_string(sellers_at(sellers, i)->name));
    return json_pack("{so sI sI}", "tills", tills, "takings", (json_int_t)sellers_takings(sellers),
                     "books_sold", (json_int_t)night->books.in_play);
}

void door_serve(const struct asked *asked)
{
    struct error err;
    const struct night *night = door_night(asked, &err);
    const struct sellers *sellers = night ? &night->books.sellers : NULL;
    const struct seller *own =
        night ? sellers_find(sellers, asked->seller ? asked->seller->name : "", &err) : NULL;

    if (!own) {
        reply_text(asked->request, HTTP_CONFLICT, err.text);
        return;
    }
    if (night->seq == member_number(asked->body, "after")) {
        reply_json(asked->request, HTTP_OK, json_object());
        return;
    }
    const struct seller *till =
        asked->seller ? NULL : sellers_find(sellers, member_text(asked->body, "till"), &err);
    g_autofree char *when = wording_when_and_where(night->programme);
    json_t *door = asked->seller ? sellers_own_json(night, own) : hosts_own_json(night);
    json_object_update_new(
        door, json_pack("{sI sI ss ss so so so}", "night", (json_int_t)night->id, "seq",
                        (json_int_t)night->seq, "title", night->programme->title, "when", when,
                        "money", state_money(night->programme->currency), "kinds",
                        kinds_json(night, till ? till : own), "sales",
                        sales_json(&night->books, own, member_text(asked->body, "find"))));
    reply_json(asked->request, HTTP_OK, door);
}
