/* A night's account as tables. */
#include "bingoctl/night/account/account.h"

#include "bingoctl/night/account/statement.h"
#include "common/util/i18n.h"

struct table {
    struct spreadsheet *out;
    const struct night *night;
};

/* What a row does not have is zeroed, and is left empty. */
struct row {
    const char *entry;
    struct cell amount;
    struct cell count;
    const char *name;
    const char *pattern;
    uint64_t card;
    const char *kind;
    uint64_t book;
    const char *player;
    const char *detail;
};

static const struct column row_columns[] = {
    {"night", N_("Night"), 7},    {"entry", N_("Entry"), 16},       {"amount", N_("Amount"), 15},
    {"count", N_("Count"), 9},    {"name", N_("Name"), 26},         {"pattern", N_("Pattern"), 16},
    {"card", N_("Card"), 9},      {"kind", N_("Kind of book"), 16}, {"book", N_("Book"), 10},
    {"player", N_("Winner"), 22}, {"detail", N_("Detail"), 50},     {0},
};

static struct cell unless_zero(uint64_t number)
{
    return number ? AS_COUNT(number) : (struct cell){0};
}

static void add_row(const struct table *table, struct row row)
{
    spreadsheet_add(table->out,
                    (struct cell[]){AS_COUNT(table->night->id), AS_TEXT(row.entry), row.amount,
                                    row.count, AS_TEXT(row.name), AS_TEXT(row.pattern),
                                    unless_zero(row.card), AS_TEXT(row.kind), unless_zero(row.book),
                                    AS_TEXT(row.player), AS_TEXT(row.detail)});
}

static void add_stage(const struct table *table, const Bingo__ItemView *game,
                      const Bingo__StageView *stage)
{
    add_row(table, (struct row){"prize", AS_MONEY(stage->prize), AS_COUNT(stage->winner_count),
                                game->name, stage->pattern, .detail = stage->gift});
    if (stage->jackpot)
        add_row(table, (struct row){"jackpot_won", AS_MONEY(stage->jackpot), AS_COUNT(stage->call),
                                    game->name, stage->pattern, .detail = game->jackpot->name});
    if (stage->hot_ball)
        add_row(table, (struct row){"hot_ball_won", AS_MONEY(stage->hot_ball), .name = game->name,
                                    .pattern = stage->pattern});
    if (statement_rounding(stage))
        add_row(table, (struct row){"rounding", AS_MONEY(statement_rounding(stage)),
                                    .name = game->name, .pattern = stage->pattern});
    for (size_t i = 0; i < stage->n_winners; i++) {
        const Bingo__Holder *winner = stage->winners[i];
        add_row(table,
                (struct row){"winner", AS_MONEY(winner->amount), AS_COUNT(stage->call), game->name,
                             stage->pattern, game->paper ? 0 : winner->card, winner->kind,
                             winner->book, winner->player, winner->took_gift ? stage->gift : NULL});
    }
}

static void add_game(const struct table *table, const struct night_record *record, size_t index)
{
    const struct night *night = &record->night;
    const struct play *play = &night->plays[index];
    const struct game *game = record->games[index].game;
    const Bingo__ItemView *item = record->view->items[index];
    g_autoptr(GString) calls = g_string_new(NULL);

    for (int i = 0; i < game->call_count; i++)
        g_string_append_printf(calls, "%s%s", i ? " | " : "",
                               symbols_text(&game->deck.symbols, game->called[i]));
    add_row(table, (struct row){play->reason ? "void_game" : "game", AS_MONEY(play->takings),
                                AS_COUNT(play->books), item->name, .detail = play->reason});
    add_row(table, (struct row){"calls", .count = AS_COUNT(game->call_count), .name = item->name,
                                .detail = calls->str});
    for (size_t i = 0; !play->reason && i < item->n_stages; i++)
        add_stage(table, item, item->stages[i]);
}

static void add_entry(const struct table *table, const Bingo__NightEvent *event)
{
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_INCOME)
        add_row(table, (struct row){"income", AS_MONEY(event->income->amount),
                                    .detail = event->income->text});
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_EXPENSE)
        add_row(table, (struct row){"expense", AS_MONEY(event->expense->amount),
                                    .detail = event->expense->text});
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SKIPPED)
        add_row(table, (struct row){"skipped", .name = event->skipped});
    const struct statement_change change = statement_change(table->night, event);
    if (change.kind)
        add_row(table, (struct row){change.kind, .detail = change.text});
    g_free(change.text);
}

static void add_totals(const struct table *table, const Bingo__Totals *totals)
{
    const struct {
        const char *entry;
        int64_t amount;
    } rows[] = {{"total_sales", totals->sales},       {"total_refunds", totals->refunds},
                {"total_prizes", totals->prizes},     {"total_income", totals->income},
                {"total_expenses", totals->expenses}, {"net", totals->net}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        add_row(table, (struct row){rows[i].entry, .amount = AS_MONEY(rows[i].amount)});
}

static void add_seller(const struct table *table, const struct seller *seller)
{
    const struct row rows[] = {
        {"seller_given", .count = AS_COUNT(seller->given)},
        {"seller_sold", .count = AS_COUNT(seller->sold)},
        {"seller_returned", .count = AS_COUNT(seller->returned)},
        {"seller_held", .count = AS_COUNT(seller->held)},
        {"seller_float", .amount = AS_MONEY(seller->cash_float)},
        {"seller_takings", .amount = AS_MONEY(seller->takings)},
        {"seller_paid", .amount = AS_MONEY(seller->paid)},
        {"seller_owes", .amount = AS_MONEY(seller_owes(seller))},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        struct row row = rows[i];
        row.name = seller->name;
        add_row(table, row);
    }
}

void account_rows(struct spreadsheet *out, const struct night_record *record)
{
    const struct table *table = &(struct table){out, &record->night};
    const struct night *night = &record->night;
    const Bingo__NightView *view = record->view;

    spreadsheet_begin(out, _("Details"), row_columns);
    add_row(table, (struct row){view->practice ? "practice_night" : "night", .name = view->title,
                                .detail = view->currency});
    add_row(table, (struct row){"attendance", .count = AS_COUNT(statement_attendance(night))});
    for (size_t i = 0; i < night->programme->n_books; i++) {
        const struct kind_sales *sales = &night->books.kinds[i];
        add_row(table, (struct row){"sales", AS_MONEY(sales->sales), AS_COUNT(sales->sold),
                                    .kind = night->programme->books[i]->name});
        add_row(table, (struct row){"refunds", AS_MONEY(sales->refunds), AS_COUNT(sales->refunded),
                                    .kind = night->programme->books[i]->name});
    }
    for (uint16_t i = 1; i <= sellers_count(&night->books.sellers); i++)
        add_seller(table, sellers_at(&night->books.sellers, i));
    for (size_t i = 0; i < night->play_count; i++)
        if (record->games[i].game)
            add_game(table, record, i);
    for (size_t i = 0; i < night->to_come_count; i++)
        if (!night->to_come[i]->is_break)
            add_row(table, (struct row){"not_played", .name = night->to_come[i]->name});
    for (size_t i = 0; i < view->n_jackpots; i++) {
        const Bingo__PotView *pot = view->jackpots[i];
        add_row(table, (struct row){"jackpot", AS_MONEY(pot->opening->amount),
                                    AS_COUNT(pot->opening->within), .name = pot->opening->name});
        add_row(table, (struct row){"jackpot_next", AS_MONEY(pot->next->amount),
                                    AS_COUNT(pot->next->within), .name = pot->opening->name});
    }
    for (size_t i = 0; i < night->entry_count; i++)
        add_entry(table, night->entries[i]);
    add_totals(table, view->totals);
}
