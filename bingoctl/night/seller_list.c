/* bingo seller list */
#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/night_option.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/night_record.h"
#include "bingoctl/present/seller_json.h"

static void print_table(const struct night *night)
{
    static const char *const headings[] = {N_("NAME"),     N_("GIVEN"), N_("SOLD"),
                                           N_("RETURNED"), N_("HELD"),  N_("FLOAT"),
                                           N_("TAKINGS"),  N_("PAID"),  N_("OWES")};
    const struct sellers *sellers = &night->books.sellers;
    struct listing_table table;

    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (uint16_t i = 1; i <= sellers_count(sellers); i++) {
        const struct seller *seller = sellers_at(sellers, i);
        const uint32_t counts[] = {seller->given, seller->sold, seller->returned, seller->held};
        const int64_t amounts[] = {seller->cash_float, seller->takings, seller->paid,
                                   seller_owes(seller)};
        listing_add(&table, "%s", seller->name);
        for (size_t n = 0; n < G_N_ELEMENTS(counts); n++)
            listing_add(&table, "%u", counts[n]);
        for (size_t n = 0; n < G_N_ELEMENTS(amounts); n++)
            listing_add(&table, "%s", MONEY(amounts[n], night->programme->currency));
    }
    listing_print(&table, _("there is no seller yet; 'bingo seller give' hands out books"));
}

static json_t *kinds_json(const Bingo__Programme *programme)
{
    json_t *kinds = json_array();

    for (size_t i = 0; i < programme->n_books; i++)
        json_array_append_new(kinds, json_pack("{ss sI}", "name", programme->books[i]->name,
                                               "price", (json_int_t)programme->books[i]->price));
    return kinds;
}

static void print_json(const struct night *night)
{
    json_auto_t *holdings = seller_json_holdings(&night->books, SIZE_MAX);

    json_t *sellers = seller_json_all(&night->books.sellers);
    for (size_t i = 0; i < json_array_size(sellers); i++)
        json_object_set(json_array_get(sellers, i), "holds", json_array_get(holdings, i + 1));
    output_json(json_pack("{sI ss so sO so}", "night", (json_int_t)night->id, "currency",
                          night->programme->currency, "sellers", sellers, "stock",
                          json_array_get(holdings, 0), "kinds", kinds_json(night->programme)));
}

static enum status run(const struct args *args, struct error *err)
{
    SCOPED(night) night = {0};
    struct link link;
    uint64_t id;

    if (!night_option_read(args, NULL, &id, err))
        return STATUS_USAGE;
    const bool ok = link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err) &&
                    night_record_follow(&night, &link, id, NULL, NULL, err);
    link_close(&link);
    if (ok && args_has(args, "json"))
        print_json(&night);
    else if (ok)
        print_table(&night);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {OPTION_NIGHT, OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command seller_list_command = {
    .name = "seller list",
    .summary = N_("show what each seller holds and owes"),
    .details = N_("A seller owes the float and the takings, less what was paid in. A till that is "
                  "over owes less than nothing."),
    .example = "bingo seller list",
    .options = options,
    .run = run,
};
