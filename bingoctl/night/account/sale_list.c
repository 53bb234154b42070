#include "bingoctl/night/account/sale_list.h"

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/present/game_json.h"
#include "common/util/i18n.h"

struct sold_book {
    struct book book; /* its since is 0 if the sale was taken back */
    int64_t time_ms;
    int kind;
    uint32_t number;
};

struct row {
    const struct sold_book *first;
    struct card_set books;
    int64_t amount;
    int64_t refunded;
};

static struct book *latest(const struct sale_list *list, int kind, uint32_t number)
{
    return &g_array_index(list->books, struct sold_book, list->latest[kind][number - 1]).book;
}

static void note_books(struct sale_list *list, const struct night *night,
                       const Bingo__NightEvent *event, const char *name,
                       const Bingo__CardSet *books)
{
    const int kind = programme_find_kind(night->programme, name);

    FOR_BOOKS(number, books) {
        const struct book *now = books_at(&night->books, kind, number);
        if (ENTRY_IS(event, SOLD)) {
            list->latest[kind][number - 1] = list->books->len;
            g_array_append_vals(list->books,
                                &(struct sold_book){*now, event->time_ms, kind, number}, 1);
        } else if (ENTRY_IS(event, UNSOLD)) {
            /* An earlier part refund stays in both the sales and the refunds. */
            struct book *book = latest(list, kind, number);
            book->price -= book->paid;
            book->paid = 0;
            book->since = book->price ? book->since : 0;
        } else if (now->since) {
            *latest(list, kind, number) = *now;
        } else {
            latest(list, kind, number)->paid = 0;
        }
    }
}

void sale_list_note(void *context, const struct night *night, const Bingo__NightEvent *event)
{
    struct sale_list *list = context;
    const Bingo__Sale *sale = ENTRY_IS(event, SOLD)     ? event->sold
                              : ENTRY_IS(event, UNSOLD) ? event->unsold
                                                        : NULL;

    if (ENTRY_IS(event, OPENED)) {
        list->books = g_array_new(FALSE, FALSE, sizeof(struct sold_book));
        for (size_t kind = 0; kind < night->programme->n_books; kind++)
            list->latest[kind] = g_new0(uint32_t, night->programme->books[kind]->copies);
    }
    for (size_t i = 0; sale && i < sale_lot_count(sale); i++)
        note_books(list, night, event, sale_lot(sale, i).kind, sale_lot(sale, i).books);
    if (ENTRY_IS(event, REFUNDED))
        note_books(list, night, event, event->refunded->kind, event->refunded->books);
    if (ENTRY_IS(event, CORRECTED))
        note_books(list, night, event, event->corrected->kind, event->corrected->books);
}

void sale_list_free(struct sale_list *list)
{
    g_clear_pointer(&list->books, g_array_unref);
    for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++)
        g_free(list->latest[kind]);
}

static void row_free(struct row *row)
{
    card_set_free(&row->books);
}

/* Replaces a row with the one that begins at *at or later, and moves *at past it. */
static bool next_row(const struct sale_list *list, unsigned *at, struct row *row)
{
    row_free(row);
    *row = (struct row){0};
    for (; *at < list->books->len; (*at)++) {
        const struct sold_book *sold = &g_array_index(list->books, struct sold_book, *at);
        if (!sold->book.since)
            continue;
        row->first = row->first ? row->first : sold;
        if (sold->book.since != row->first->book.since || sold->kind != row->first->kind ||
            g_strcmp0(sold->book.buyer, row->first->book.buyer) != 0)
            break;
        card_set_add(&row->books, sold->number, sold->number);
        row->amount += sold->book.price;
        row->refunded += sold->book.price - sold->book.paid;
    }
    return row->first != NULL;
}

/* What a row says in words. */
struct words {
    const char *kind;
    const char *buyer;
    const char *seller;
    GString *range;
};

static void words_free(struct words *words)
{
    g_string_free(words->range, TRUE);
}

static struct words words_of(const struct row *row, const struct night *night)
{
    const struct book *book = &row->first->book;
    const struct words words = {
        night->programme->books[row->first->kind]->name, book->buyer ? book->buyer : "",
        sellers_at(&night->books.sellers, book->seller)->name, g_string_new(NULL)};

    card_set_format(&row->books, words.range);
    return words;
}

json_t *sale_list_json(const struct sale_list *list, const struct night *night)
{
    json_t *all = json_array();
    SCOPED(row) row = {0};

    for (unsigned at = 0; next_row(list, &at, &row);) {
        SCOPED(words) words = words_of(&row, night);
        json_array_append_new(
            all,
            json_pack("{sI so ss ss sI ss ss sI sI}", "sale", (json_int_t)row.first->book.since,
                      "time", game_json_time(row.first->time_ms), "kind", words.kind, "range",
                      words.range->str, "count", (json_int_t)card_set_size(&row.books), "buyer",
                      words.buyer, "seller", words.seller, "amount", (json_int_t)row.amount,
                      "refunded", (json_int_t)row.refunded));
    }
    return all;
}

void sale_list_table(struct spreadsheet *out, const struct sale_list *list,
                     const struct night *night)
{
    static const struct column columns[] = {
        {"sale", N_("Sale"), 8},          {"time", N_("Time"), 17},
        {"kind", N_("Kind of book"), 16}, {"range", N_("Book numbers"), 18},
        {"count", N_("Count"), 9},        {"buyer", N_("Buyer"), 26},
        {"seller", N_("Seller"), 22},     {"amount", N_("Amount"), 15},
        {"refunded", N_("Refunded"), 15}, {0}};
    SCOPED(row) row = {0};

    spreadsheet_begin(out, _("Sales"), columns);
    for (unsigned at = 0; next_row(list, &at, &row);) {
        SCOPED(words) words = words_of(&row, night);
        spreadsheet_add(out, (struct cell[]){AS_COUNT(row.first->book.since),
                                             AS_TIME(row.first->time_ms), AS_TEXT(words.kind),
                                             AS_TEXT(words.range->str),
                                             AS_COUNT(card_set_size(&row.books)),
                                             AS_TEXT(words.buyer), AS_TEXT(words.seller),
                                             AS_MONEY(row.amount), AS_MONEY(row.refunded)});
    }
}

void sale_list_print(const struct sale_list *list, const struct night *night)
{
    static const char *const headings[] = {N_("TIME"),     N_("KIND"),   N_("BOOKS"), N_("AMOUNT"),
                                           N_("REFUNDED"), N_("SELLER"), N_("BUYER")};
    const char *currency = night->programme->currency;
    struct listing_table table;
    SCOPED(row) row = {0};

    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (unsigned at = 0; next_row(list, &at, &row);) {
        SCOPED(words) words = words_of(&row, night);
        listing_add_time(&table, row.first->time_ms);
        listing_add(&table, "%s", words.kind);
        listing_add(&table, "%s", words.range->str);
        listing_add(&table, "%s", MONEY(row.amount, currency));
        listing_add(&table, "%s", row.refunded ? MONEY(row.refunded, currency) : "-");
        listing_add(&table, "%s", *words.seller ? words.seller : "-");
        listing_add(&table, "%s", words.buyer);
    }
    listing_print(&table, _("nothing has been sold yet"));
}
