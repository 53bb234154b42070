#include "bingoctl/night/account/season.h"

#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/night/account/account.h"
#include "bingoctl/night/account/statement.h"
#include "bingoctl/present/night_json.h"
#include "common/util/i18n.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): night is declared */
#define FOR_NIGHTS(night, season)                                                                  \
    for (const struct season_night *night = (void *)(season)->nights->data,                        \
                                   *end_ = night ? night + (season)->nights->len : NULL;           \
         night != end_; night++)
/* NOLINTEND(bugprone-macro-parentheses) */

static bool overlaps(const struct season *season, const char *first, const char *last)
{
    return strcmp(last, season->from) >= 0 && (!*season->to || strcmp(first, season->to) <= 0);
}

/* A night without a date was played between its opening and its close. */
static bool may_belong(const struct season *season, const Bingo__NightSummary *night)
{
    return night->closed_ms && !night->practice &&
           (*night->date ? overlaps(season, night->date, night->date)
                         : overlaps(season, DATE_OF(night->opened_ms), DATE_OF(night->closed_ms)));
}

static bool add_night(struct season *season, struct link *link, uint64_t id, struct error *err)
{
    SCOPED(night_record) record = {0};
    struct season_night night = {0};

    if (!night_record_fetch(&record, link, id, NULL, NULL, err))
        return error_wrap(err, _("night %s: %s"), DECIMAL(id), err->text);
    const struct sellers *sellers = &record.night.books.sellers;
    night_day(&record.night, night.day);
    night.view = message_copy(
        &season->pool, &account_work_out(&record.pool, &record.night, record.results, 0)->base);
    night.attendance = statement_attendance(&record.night);
    night.owed = sellers_owed(sellers);
    if (overlaps(season, night.day, night.day))
        g_array_append_val(season->nights, night);
    return true;
}

static int by_day(const void *left, const void *right)
{
    const struct season_night *a = left;
    const struct season_night *b = right;
    const int order = strcmp(a->day, b->day);

    return order ? order
                 : (a->view->turned_ms > b->view->turned_ms) -
                       (a->view->turned_ms < b->view->turned_ms);
}

bool season_fetch(struct season *season, struct link *link, struct error *err)
{
    g_autoptr(GPtrArray) all = night_record_list(link, &season->pool, err);

    season->nights = g_array_new(FALSE, FALSE, sizeof(struct season_night));
    for (unsigned i = all ? all->len : 0; i-- > 0;) {
        const Bingo__NightSummary *night = all->pdata[i];
        if (may_belong(season, night) && !add_night(season, link, night->id, err))
            return false;
    }
    g_array_sort(season->nights, by_day);
    return all != NULL;
}

void season_free(struct season *season)
{
    g_clear_pointer(&season->nights, g_array_unref);
    pool_free(&season->pool);
}

/* The sums of the nights in one currency. */
struct sums {
    const char *currency;
    Bingo__Totals totals;
    uint32_t nights;
    uint64_t attendance;
    int64_t owed;
};

/* A struct sums for each currency, and then a zeroed one, which is all that an empty season has.
 * The caller unrefs it. */
static GArray *add_up(const struct season *season)
{
    GArray *all = g_array_new(TRUE, TRUE, sizeof(struct sums));

    FOR_NIGHTS(night, season) {
        const Bingo__Totals *own = night->view->totals;
        unsigned at = 0;
        while (at < all->len && !money_same_currency(g_array_index(all, struct sums, at).currency,
                                                     night->view->currency))
            at++;
        g_array_set_size(all, MAX(all->len, at + 1));
        struct sums *sums = &g_array_index(all, struct sums, at);
        sums->currency = night->view->currency;
        sums->totals.sales += own->sales;
        sums->totals.refunds += own->refunds;
        sums->totals.prizes += own->prizes;
        sums->totals.income += own->income;
        sums->totals.expenses += own->expenses;
        sums->totals.net += own->net;
        sums->nights++;
        sums->attendance += night->attendance;
        sums->owed += night->owed;
    }
    return all;
}

/* What a night's games paid out of one of its jackpots. */
static int64_t paid_from(const Bingo__NightView *night, const Bingo__PotView *pot)
{
    int64_t paid = 0;

    for (size_t i = 0; i < night->n_items; i++)
        if (night->items[i]->jackpot_won &&
            strcmp(night->items[i]->jackpot->name, pot->opening->name) == 0)
            paid += night->items[i]->jackpot->amount;
    return paid;
}

static json_t *sums_json(const struct sums *sums)
{
    json_t *object = account_json_totals(&sums->totals);

    json_object_update_new(object,
                           json_pack("{ss sI sI}", "currency",
                                     money_code(sums->currency ? sums->currency : ""), "attendance",
                                     (json_int_t)sums->attendance, "owed", (json_int_t)sums->owed));
    return object;
}

static json_t *night_json(const struct season_night *night)
{
    const Bingo__NightView *view = night->view;
    json_t *object = json_pack("{sI ss ss}", "night", (json_int_t)view->id, "date", night->day,
                               "title", view->title);
    json_t *pots = night_json_jackpots(view);

    json_object_update_new(object, sums_json(&(struct sums){view->currency, *view->totals, 1,
                                                            night->attendance, night->owed}));
    for (size_t i = 0; i < view->n_jackpots; i++)
        json_object_set_new(json_array_get(pots, i), "paid",
                            json_integer(paid_from(view, view->jackpots[i])));
    json_object_set_new(object, "jackpots", pots);
    return object;
}

json_t *season_json(const struct season *season)
{
    g_autoptr(GArray) sums = add_up(season);
    json_t *nights = json_array();
    json_t *totals = json_array();
    json_t *object =
        sums->len > 1 ? json_object() : sums_json(&g_array_index(sums, struct sums, 0));

    FOR_NIGHTS(night, season)
        json_array_append_new(nights, night_json(night));
    for (unsigned i = 0; i < sums->len; i++)
        json_array_append_new(totals, sums_json(&g_array_index(sums, struct sums, i)));
    json_object_update_new(
        object, json_pack("{ss* ss* so so}", "from", *season->from ? season->from : NULL, "to",
                          *season->to ? season->to : NULL, "nights", nights, "currencies", totals));
    return object;
}

static void write_night(struct lines *lines, const struct season_night *night)
{
    const Bingo__NightView *view = night->view;
    const Bingo__Totals *totals = view->totals;
    const char *currency = lines->currency = view->currency;

    lines_add(lines, LINE_PLAIN, totals->net, _("%s  %s (night %s)"), night->day, view->title,
              DECIMAL(view->id));
    lines_add(lines, LINE_DETAIL, NO_AMOUNT,
              _("Sales less refunds: %s. Prizes: %s. Other money: %s. Attendance: %u."),
              MONEY(totals->sales - totals->refunds, currency), MONEY(totals->prizes, currency),
              MONEY(totals->income - totals->expenses, currency), night->attendance);
    for (size_t i = 0; i < view->n_jackpots; i++) {
        const Bingo__PotView *pot = view->jackpots[i];
        lines_add(lines, LINE_DETAIL, NO_AMOUNT, _("Jackpot %s: %s before, %s paid, %s after."),
                  pot->opening->name, MONEY(pot->opening->amount, currency),
                  MONEY(paid_from(view, pot), currency), MONEY(pot->next->amount, currency));
    }
}

void season_write(struct lines *lines, const struct season *season)
{
    g_autoptr(GArray) all = add_up(season);

    lines_add(lines, LINE_TITLE, NO_AMOUNT, "%s", _("Account of a season"));
    lines_add(lines, LINE_PLAIN, NO_AMOUNT, _("Closed nights from %s to %s: %u"),
              *season->from ? season->from : "…", *season->to ? season->to : "…",
              season->nights->len);
    for (unsigned i = 0; i < all->len; i++) {
        const struct sums *sums = &g_array_index(all, struct sums, i);
        g_autofree char *heading = all->len > 1 && *sums->currency
                                       ? g_strdup_printf(_("Summary in %s"), sums->currency)
                                       : g_strdup(_("Summary"));
        lines->currency = sums->currency;
        statement_add_totals(lines, heading, &sums->totals);
        if (sums->owed)
            lines_add(lines, LINE_PLAIN, sums->owed, "%s", _("Still to be handed in"));
    }
    if (season->nights->len > 0)
        lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("Nights, each with its net"));
    FOR_NIGHTS(night, season)
        write_night(lines, night);
    lines_add(lines, LINE_SIGNATURES, NO_AMOUNT, "%s", _("Host: name, signature and date"));
}

/* clang-format off */
#define SUM_COLUMNS \
    {"currency", N_("Currency"), 10}, {"attendance", N_("Attendance"), 12}, {"sales", N_("Sales"), 15}, \
    {"refunds", N_("Refunds"), 15}, {"prizes", N_("Prizes"), 15}, {"income", N_("Other income"), 15}, \
    {"expenses", N_("Expenses"), 15}, {"net", N_("Net"), 15}, {"owed", N_("Still to be handed in"), 22}
#define SUM_CELLS(currency, attendance, totals, owed) \
    AS_TEXT(currency), AS_COUNT(attendance), AS_MONEY((totals)->sales), AS_MONEY((totals)->refunds), \
    AS_MONEY((totals)->prizes), AS_MONEY((totals)->income), AS_MONEY((totals)->expenses), \
    AS_MONEY((totals)->net), AS_MONEY(owed)
/* clang-format on */

static void add_totals(struct spreadsheet *out, const struct season *season)
{
    static const struct column columns[] = {{"nights", N_("Nights"), 9}, SUM_COLUMNS, {0}};
    g_autoptr(GArray) all = add_up(season);

    spreadsheet_begin(out, _("Totals"), columns);
    for (const struct sums *sums = &g_array_index(all, struct sums, 0); sums->currency; sums++)
        spreadsheet_add(
            out, (struct cell[]){AS_COUNT(sums->nights), SUM_CELLS(sums->currency, sums->attendance,
                                                                   &sums->totals, sums->owed)});
}

static void add_jackpots(struct spreadsheet *out, const struct season *season)
{
    static const struct column columns[] = {{"night", N_("Night"), 7},
                                            {"date", N_("Date"), 12},
                                            {"name", N_("Jackpot"), 22},
                                            {"currency", N_("Currency"), 10},
                                            {"before", N_("Before"), 15},
                                            {"paid", N_("Paid out"), 15},
                                            {"added", N_("Added"), 15},
                                            {"after", N_("After"), 15},
                                            {0}};

    spreadsheet_begin(out, _("Jackpots"), columns);
    FOR_NIGHTS(night, season) {
        for (size_t i = 0; i < night->view->n_jackpots; i++) {
            const Bingo__PotView *pot = night->view->jackpots[i];
            const int64_t paid = paid_from(night->view, pot);
            spreadsheet_add(
                out, (struct cell[]){AS_COUNT(night->view->id), AS_DATE(night->day),
                                     AS_TEXT(pot->opening->name), AS_TEXT(night->view->currency),
                                     AS_MONEY(pot->opening->amount), AS_MONEY(paid),
                                     AS_MONEY(pot->next->amount + paid - pot->opening->amount),
                                     AS_MONEY(pot->next->amount)});
        }
    }
}

void season_tables(struct spreadsheet *out, const struct season *season, bool is_workbook)
{
    static const struct column columns[] = {{"night", N_("Night"), 7},
                                            {"date", N_("Date"), 12},
                                            {"title", N_("Title"), 28},
                                            SUM_COLUMNS,
                                            {0}};

    spreadsheet_begin(out, _("Nights"), columns);
    FOR_NIGHTS(night, season)
        spreadsheet_add(out, (struct cell[]){AS_COUNT(night->view->id), AS_DATE(night->day),
                                             AS_TEXT(night->view->title),
                                             SUM_CELLS(night->view->currency, night->attendance,
                                                       night->view->totals, night->owed)});
    if (is_workbook) {
        add_totals(out, season);
        add_jackpots(out, season);
    }
}
