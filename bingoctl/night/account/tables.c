/* A night's account as a workbook. */
#include "bingoctl/night/account/account.h"

#include "bingoctl/night/account/statement.h"
#include "common/util/i18n.h"

static void add_summary(struct spreadsheet *out, const struct night_record *record)
{
    static const struct column columns[] = {
        {"name", N_("Summary"), 24}, {"value", N_("Amount"), 32}, {0}};
    const Bingo__NightView *view = record->view;
    const Bingo__Totals *totals = view->totals;
    const struct cell rows[][2] = {
        {AS_TEXT(_("Sales of books")), AS_MONEY(totals->sales)},
        {AS_TEXT(_("Other income")), AS_MONEY(totals->income)},
        {AS_TEXT(_("Refunds")), AS_MONEY(-totals->refunds)},
        {AS_TEXT(_("Prizes paid")), AS_MONEY(-totals->prizes)},
        {AS_TEXT(_("Expenses")), AS_MONEY(-totals->expenses)},
        {AS_TEXT(_("Net")), AS_MONEY(totals->net)},
        {{0}, {0}},
        {AS_TEXT(view->practice ? _("Practice") : _("Night")), AS_COUNT(view->id)},
        {AS_TEXT(_("Title")), AS_TEXT(view->title)},
        {AS_TEXT(_("Date")), AS_DATE(night_day(&record->night, (char[DATE_SIZE]){0}))},
        {AS_TEXT(_("Place")), AS_TEXT(view->place)},
        {AS_TEXT(_("Currency")), AS_TEXT(view->currency)},
        {AS_TEXT(_("Attendance")), AS_COUNT(statement_attendance(&record->night))},
    };

    spreadsheet_begin(out, _("Summary"), columns);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        spreadsheet_add(out, rows[i]);
}

static void add_sellers(struct spreadsheet *out, const struct sellers *sellers)
{
    static const struct column columns[] = {
        {"name", N_("Seller"), 26},     {"given", N_("Given"), 11},
        {"sold", N_("Sold"), 11},       {"returned", N_("Returned"), 11},
        {"held", N_("Held"), 11},       {"float", N_("Float"), 15},
        {"takings", N_("Takings"), 15}, {"paid", N_("Paid in"), 15},
        {"owes", N_("Owes"), 15},       {0}};

    spreadsheet_begin(out, _("Sellers"), columns);
    for (uint16_t i = 1; i <= sellers_count(sellers); i++) {
        const struct seller *seller = sellers_at(sellers, i);
        spreadsheet_add(out, (struct cell[]){AS_TEXT(seller->name), AS_COUNT(seller->given),
                                             AS_COUNT(seller->sold), AS_COUNT(seller->returned),
                                             AS_COUNT(seller->held), AS_MONEY(seller->cash_float),
                                             AS_MONEY(seller->takings), AS_MONEY(seller->paid),
                                             AS_MONEY(seller_owes(seller))});
    }
    if (sellers->nobody.sold)
        spreadsheet_add(
            out, (struct cell[G_N_ELEMENTS(columns)]){
                     AS_TEXT(_("Sold without a seller")), [2] = AS_COUNT(sellers->nobody.sold),
                     [6] = AS_MONEY(sellers->nobody.takings)});
}

void account_tables(struct spreadsheet *out, const struct night_record *record,
                    const struct sale_list *sales)
{
    add_summary(out, record);
    if (sellers_count(&record->night.books.sellers) > 0)
        add_sellers(out, &record->night.books.sellers);
    sale_list_table(out, sales, &record->night);
    account_rows(out, record);
}
