#include "bingoctl/night/account/statement.h"

#include "bingoctl/night/account/receipt.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/programme/wording.h"
#include "common/util/date.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

struct writer {
    struct lines *lines;
    const struct night_record *record;
    const struct night *night;
    const Bingo__NightView *view;
};

static uint32_t count_buyers(const struct night *night)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) sales = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) seen =
        g_hash_table_new(NULL, NULL); /* the books of a sale share a name */
    uint32_t unnamed = 0;

    for (size_t kind = 0; kind < night->programme->n_books; kind++) {
        for (uint32_t number = 1; number <= night->programme->books[kind]->copies; number++) {
            const struct book *book = books_at(&night->books, (int)kind, number);
            if (book->buyer && g_hash_table_add(seen, (void *)book->buyer))
                g_hash_table_add(names, text_normalize(book->buyer, TEXT_CASELESS));
            else if (book->since && !book->buyer)
                unnamed +=
                    book->from_pile || g_hash_table_add(sales, GUINT_TO_POINTER(book->since));
        }
    }
    return g_hash_table_size(names) + unnamed;
}

uint32_t statement_attendance(const struct night *night)
{
    return night->attendance ? night->attendance : count_buyers(night);
}

static void add_title(const struct writer *out)
{
    const struct night *night = out->night;
    g_autofree char *when_and_where = wording_when_and_where(night->programme);

    lines_add(out->lines, LINE_TITLE, NO_AMOUNT, "%s", wording_title(out->view->title));
    lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("Account of night %s, opened %s"),
              DECIMAL(night->id), LINES_TIME(night->opened_ms, "%Y-%m-%d %H:%M %Z"));
    if (*when_and_where)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, "%s", when_and_where);
    if (night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("Closed %s"),
                  LINES_TIME(night->turned_ms, "%Y-%m-%d %H:%M %Z"));
    else
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, "%s",
                  _("The night is still open, so these figures can change."));
    if (out->view->practice)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, "%s",
                  _("This is a practice night, which changes no jackpot."));
    if (night->attendance)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("Attendance: %u, as counted"),
                  night->attendance);
    else
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("Attendance: %u, by the buyers of books"),
                  count_buyers(night));
}

void statement_add_totals(struct lines *lines, const char *heading, const Bingo__Totals *totals)
{
    lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", heading);
    lines_add(lines, LINE_PLAIN, totals->sales, "%s", _("Sales of books"));
    lines_add(lines, LINE_PLAIN, totals->income, "%s", _("Other income"));
    lines_add(lines, LINE_PLAIN, -totals->refunds, "%s", _("Refunds"));
    lines_add(lines, LINE_PLAIN, -totals->prizes, "%s", _("Prizes paid"));
    lines_add(lines, LINE_PLAIN, -totals->expenses, "%s", _("Expenses"));
    lines_add(lines, LINE_TOTAL, totals->net, "%s", _("Net"));
}

static void add_books(const struct writer *out)
{
    lines_add(out->lines, LINE_HEADING, NO_AMOUNT, "%s", _("Books"));
    for (size_t i = 0; i < out->night->programme->n_books; i++) {
        const Bingo__BookKind *kind = out->night->programme->books[i];
        const struct kind_sales *sales = &out->night->books.kinds[i];
        lines_add(out->lines, LINE_PLAIN, sales->sales, _("%s, at %s: %u sold of %u"), kind->name,
                  MONEY(kind->price, out->view->currency), sales->sold, kind->copies);
        if (sales->free)
            lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Free among those: %u"), sales->free);
        if (sales->refunded || sales->part_refunds)
            lines_add(out->lines, LINE_DETAIL, -sales->refunds,
                      _("Refunded: %u; paid back in part: %u"), sales->refunded,
                      sales->part_refunds);
    }
}

/* A winner whose name nobody recorded can be found through the seller's stub. */
static void add_seller_of(GString *text, const struct night *night, const Bingo__Holder *winner)
{
    const int kind = winner->book ? programme_find_kind(night->programme, winner->kind) : -1;
    const char *seller = kind < 0 ? "" : books_seller_of(&night->books, kind, winner->book)->name;

    if (*seller)
        g_string_append_printf(text, _(", sold by %s"), seller);
}

static void add_stage(const struct writer *out, const Bingo__ItemView *game,
                      const Bingo__StageView *stage)
{
    g_autoptr(GString) text = g_string_new(NULL);

    night_phrase_prize(text, out->view, game, stage);
    if (stage->percent)
        g_string_append_printf(text, " (%g%%)", stage->percent / 100.0);
    if (stage->jackpot) {
        g_string_append(text, text->len ? " + " : "");
        g_string_append_printf(text, _("jackpot %s"), MONEY(stage->jackpot, out->view->currency));
    }
    const char *prize = text->len ? text->str : _("no prize");
    if (stage->winner_count == 0)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("%s, %s: not won"), NIGHT_TITLE(stage),
                  prize);
    else if (stage->call)
        lines_add(out->lines, LINE_PLAIN, stage->paid, _("%s, %s: won on call %u"),
                  NIGHT_TITLE(stage), prize, stage->call);
    else
        lines_add(out->lines, LINE_PLAIN, stage->paid, "%s, %s", NIGHT_TITLE(stage), prize);
    if (stage->hot_ball)
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Of that, for winning on the hot ball: %s"),
                  MONEY(stage->hot_ball, out->view->currency));
    for (size_t i = 0; i < stage->n_winners; i++) {
        g_string_truncate(text, 0);
        night_phrase_holder(text, (int)game->pad_width, stage->winners[i]);
        if (stage->winners[i]->ball)
            g_string_append_printf(text, _(", who drew %u"), stage->winners[i]->ball);
        add_seller_of(text, out->night, stage->winners[i]);
        g_string_append(text, ": ");
        night_phrase_share(text, out->view, stage, stage->winners[i]);
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, "%s", text->str);
    }
    if (statement_rounding(stage))
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT,
                  _("Added by rounding up, or by the minimum share: %s"),
                  MONEY(statement_rounding(stage), out->view->currency));
}

static void add_calls(const struct writer *out, const struct game *game)
{
    g_autoptr(GString) calls = g_string_new(NULL);
    for (int i = 0; i < game->call_count; i++)
        g_string_append_printf(calls, "%s%s", i ? ", " : "",
                               symbols_text(&game->deck.symbols, game->called[i]));
    if (calls->len)
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Calls (%d): %s"), game->call_count,
                  calls->str);
}

static void add_game(const struct writer *out, size_t index)
{
    const struct play *play = &out->night->plays[index];
    const struct game *game = out->record->games[index].game;
    const Bingo__ItemView *item = out->view->items[index];
    g_autoptr(GString) name = g_string_new(NULL);

    night_phrase_item(name, out->view, item);
    if (play->reason)
        lines_add(out->lines, LINE_ITEM, NO_AMOUNT, _("%s: void (%s)"), item->name, play->reason);
    else
        lines_add(out->lines, LINE_ITEM, NO_AMOUNT, "%s", name->str);
    lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Session %s, %s. Books in play: %u, for %s."),
              DECIMAL(game->id),
              LINES_TIME(game->begun ? game->begun_ms : game->opened_ms, "%H:%M"), play->books,
              MONEY(play->takings, out->view->currency));
    if (*game->deck.run)
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Print run: %s"), game->deck.run);
    if (game->hot_ball)
        lines_add(out->lines, LINE_DETAIL, NO_AMOUNT, _("Hot ball: %s"),
                  symbols_text(&game->deck.symbols, game->hot_ball));
    add_calls(out, game);
    for (size_t i = 0; !play->reason && i < item->n_stages; i++)
        add_stage(out, item, item->stages[i]);
}

static void add_jackpot(const struct writer *out, const Bingo__PotView *pot)
{
    lines_add(out->lines, LINE_HEADING, NO_AMOUNT, _("Jackpot %s"), pot->opening->name);
    lines_add(out->lines, LINE_PLAIN, pot->opening->amount, _("At the start, within %u calls"),
              pot->opening->within);
    for (size_t i = 0; i < out->night->play_count; i++) {
        const Bingo__ItemView *game = out->view->items[i];
        if (game->jackpot_won && game->jackpot->name == pot->opening->name)
            lines_add(out->lines, LINE_PLAIN, -game->jackpot->amount,
                      _("Won in %s, and started again"), game->name);
    }
    if (!pot->won && pot->next->amount != pot->now->amount)
        lines_add(out->lines, LINE_PLAIN, pot->next->amount - pot->now->amount, "%s",
                  _("Not won, so added"));
    lines_add(out->lines, LINE_TOTAL, pot->next->amount, _("For the next night, within %u calls"),
              pot->next->within);
}

static void add_money(const struct writer *out)
{
    bool headed = false;
    for (size_t i = 0; i < out->night->entry_count; i++) {
        const Bingo__NightEvent *event = out->night->entries[i];
        const bool income = event->body_case == BINGO__NIGHT_EVENT__BODY_INCOME;
        if (!income && event->body_case != BINGO__NIGHT_EVENT__BODY_EXPENSE)
            continue;
        if (!headed)
            lines_add(out->lines, LINE_HEADING, NO_AMOUNT, "%s", _("Other income and expenses"));
        headed = true;
        lines_add(out->lines, LINE_PLAIN, income ? event->income->amount : -event->expense->amount,
                  "%s", (income ? event->income : event->expense)->text);
    }
}

struct statement_change statement_change(const struct night *night, const Bingo__NightEvent *event)
{
    const char *currency = night->programme->currency;
    g_autoptr(GString) text = g_string_new(NULL);
    const char *kind = NULL;

    switch (event->body_case) {
    case BINGO__NIGHT_EVENT__BODY_RELOADED:
        kind = "reload";
        changes_phrase_reload(text, event->reloaded, currency);
        break;
    case BINGO__NIGHT_EVENT__BODY_CORRECTED:
        kind = "correction";
        changes_phrase_correction(text, event->corrected, currency);
        break;
    case BINGO__NIGHT_EVENT__BODY_UNSOLD:
        kind = "unsold";
        changes_phrase_selling(text, event, currency);
        break;
    case BINGO__NIGHT_EVENT__BODY_UNSKIPPED:
        kind = "unskipped";
        g_string_append_printf(text, _("%s was brought back."),
                               *event->unskipped ? event->unskipped : _("Break"));
        break;
    case BINGO__NIGHT_EVENT__BODY_REOPENED:
        kind = "reopened";
        g_string_append(text, _("The night had been closed, and was reopened."));
        break;
    default:
        break;
    }
    return (struct statement_change){kind, g_strdup(text->str)};
}

static void add_change(const struct writer *out, const Bingo__NightEvent *event)
{
    /* A night may have been on sale for weeks. */
    const bool is_of_the_day = strcmp(DATE_OF(event->time_ms), DATE_OF(out->night->turned_ms)) == 0;
    const char *time = is_of_the_day ? LINES_TIME(event->time_ms, "%H:%M")
                                     : LINES_TIME(event->time_ms, "%Y-%m-%d %H:%M");
    const struct play *replay = event->body_case == BINGO__NIGHT_EVENT__BODY_REPLAYED
                                    ? night_find_play(out->night, event->replayed->session)
                                    : NULL;

    const struct statement_change change = statement_change(out->night, event);
    g_autofree char *text = change.text;

    if (replay)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("%s  %s was void and played again: %s"),
                  time, replay->item->name, event->replayed->reason);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_SKIPPED)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("%s  %s was skipped"), time,
                  *event->skipped ? event->skipped : _("Break"));
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_RELOADED)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("%s  The programme was read again. %s"),
                  time, *text ? text : _("No game changed."));
    else if (change.kind)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, "%s  %s", time, text);
    if (event->body_case == BINGO__NIGHT_EVENT__BODY_POT_SET)
        lines_add(out->lines, LINE_PLAIN, event->pot_set->amount, _("%s  The jackpot %s was set"),
                  time, event->pot_set->name);
}

static void add_changes(const struct writer *out)
{
    lines_add(out->lines, LINE_HEADING, NO_AMOUNT, "%s", _("Changes and corrections"));
    const guint before = out->lines->of->len;
    for (size_t i = 0; i < out->night->entry_count; i++)
        add_change(out, out->night->entries[i]);
    for (size_t i = 0; i < out->night->to_come_count; i++)
        if (!out->night->to_come[i]->is_break)
            lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, _("Not played: %s"),
                      out->night->to_come[i]->name);
    if (out->lines->of->len == before)
        lines_add(out->lines, LINE_PLAIN, NO_AMOUNT, "%s", _("None"));
}

void statement_write(struct lines *lines, const struct night_record *record)
{
    const struct writer out = {lines, record, &record->night, record->view};

    lines->currency = record->view->currency;
    add_title(&out);
    statement_add_totals(lines, _("Summary"), record->view->totals);
    add_books(&out);
    receipt_add_sellers(lines, out.night);
    if (out.night->play_count > 0)
        lines_add(lines, LINE_HEADING, NO_AMOUNT, "%s", _("Games"));
    for (size_t i = 0; i < out.night->play_count; i++)
        if (record->games[i].game)
            add_game(&out, i);
    for (size_t i = 0; i < out.view->n_jackpots; i++)
        add_jackpot(&out, out.view->jackpots[i]);
    add_money(&out);
    add_changes(&out);
    lines_add(lines, LINE_SIGNATURES, NO_AMOUNT, "%s", _("Host: name, signature and date"));
}
