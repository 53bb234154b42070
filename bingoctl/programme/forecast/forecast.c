#include "bingoctl/programme/forecast/forecast.h"

#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/media/cut.h"
#include "common/game/game.h"
#include "common/util/i18n.h"
#include "common/wire/refusal.h"

#define USUALLY 0.5

static uint32_t cards_in_play(const Bingo__Programme *programme, const Bingo__Item *game,
                              const struct takings *takings)
{
    uint32_t cards = 0;
    for (size_t i = 0; i < game->n_books; i++)
        cards += takings->sold[game->books[i]] * programme->books[game->books[i]]->cards;
    return game->is_break ? 0 : game->n_books ? MAX(cards, 1) : FORECAST_PAPER_CARDS;
}

uint32_t forecast_call_ms(uint32_t pace_ms, const struct symbols *symbols)
{
    uint64_t total_ms = 0;

    for (int i = 0; i < symbols->clue_count; i++)
        total_ms += clue_is_clip(&symbols->clues[i])
                        ? cut_seconds(symbols->clues[i].file.cut) * 1000 + GAME_TITLE_MS
                        : FORECAST_CLUE_CALLS * pace_ms;
    return symbols->clue_count ? (uint32_t)(total_ms / (uint64_t)symbols->clue_count) : pace_ms;
}

double forecast_minutes(double calls, uint32_t call_ms, size_t stages, uint32_t claim_seconds)
{
    const double paying = (double)stages * (FORECAST_WIN_SECONDS + claim_seconds);
    return (FORECAST_GAME_SECONDS + calls * call_ms / 1000 + paying) / 60;
}

static double minutes_of(const struct forecast *forecast, size_t i)
{
    const Bingo__Item *item = forecast->file->programme->items[i];
    const struct symbols *symbols = &forecast->file->games[i].list.symbols;
    const uint32_t title_ms = symbols_have_clips(symbols) ? MIN(item->auto_ms, GAME_TITLE_MS) : 0;

    if (item->is_break)
        return item->minutes;
    return forecast_minutes(forecast->chances[i].draws,
                            item->auto_ms ? item->auto_ms + title_ms
                                          : forecast_call_ms(forecast->pace_ms, symbols),
                            item->n_prizes, item->rules->claim_seconds);
}

/* Whether a chance of 0 for a game's jackpot comes from counting, and not just from the trials. */
static bool is_known_exactly(const Bingo__Item *game)
{
    const Bingo__Stage *last = game->rules->stages[game->n_prizes - 1];
    return !last->after && last->winners == 1;
}

/* A stage that is usually complete before it opens was probably meant to be played side by side. */
static void warn_of_waiting(const struct forecast *forecast, struct programme_file *file,
                            size_t item)
{
    const Bingo__Item *game = file->programme->items[item];

    for (size_t i = 1; i < game->n_prizes && !game->rules->together; i++) {
        if (forecast->chances[item].stages[i].at_once < USUALLY)
            continue;
        findings_add(&file->warnings, file->games[item].line, NULL, CODE_RISK,
                     _("in \"%1$s\", %2$s waits for %3$s, and is usually complete by then; to open "
                       "all the prizes from the first ball, [[{terminal}add {=together yes}|tick "
                       "{=together}]]"),
                     game->name, _(game->rules->stages[i]->title),
                     _(game->rules->stages[i - 1]->title));
        return;
    }
}

static void add_jackpot(struct forecast *forecast, struct programme_file *file, size_t item)
{
    const Bingo__Programme *programme = file->programme;
    const Bingo__Item *game = programme->items[item];
    const int pot =
        programme_find_jackpot(programme->jackpots, programme->n_jackpots, game->jackpot);
    const double chance = forecast->chances[item].jackpot;

    if (pot < 0)
        return;
    const uint32_t within = programme->jackpots[pot]->within;
    forecast->jackpots[pot] += (1 - forecast->jackpots[pot]) * chance;
    if (chance == 0 && is_known_exactly(game))
        findings_add(&file->warnings, file->jackpot_lines[pot], NULL, CODE_RISK,
                     _("\"%s\" cannot be won within %u calls, so neither can this jackpot"),
                     game->name, within);
    else if ((int)within >= forecast->chances[item].balls)
        findings_add(&file->warnings, file->jackpot_lines[pot], NULL, CODE_RISK,
                     _("\"%s\" has only %d balls, so it always wins this jackpot"), game->name,
                     forecast->chances[item].balls);
}

static void warn_of_size(struct programme_file *file)
{
    uint64_t cards = 0;
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (file->games[i].source == DECK_DEALT)
            cards += programme_cards_needed(file->programme, file->programme->items[i]);
    if (cards > LIMIT_USER_STORED_CARDS)
        findings_add(&file->warnings, 0, NULL, CODE_RISK,
                     _("[[{terminal}the games have %1$s cards in all, and by default the daemon "
                       "keeps %2$d for a user; lower the copies|the games have %1$s cards in all, "
                       "and Bingo usually keeps %2$d; lower the copies]]"),
                     DECIMAL(cards), LIMIT_USER_STORED_CARDS);
}

bool forecast_make(struct forecast *forecast, struct programme_file *file, struct error *err)
{
    const Bingo__Programme *programme = file->programme;

    forecast->file = file;
    forecast->takings = takings_of(programme, forecast->sold, false);
    forecast->prizes.possible = takings_cover(programme, false, &forecast->prizes.takings);
    forecast->with_jackpots.possible =
        takings_cover(programme, true, &forecast->with_jackpots.takings);
    for (size_t i = 0; i < programme->n_items; i++)
        forecast->cards[i] = cards_in_play(programme, programme->items[i], &forecast->takings);
    if (!chances_work_out(file, forecast->cards, forecast->chances, err))
        return false;
    for (size_t i = 0; i < programme->n_items; i++) {
        forecast->minutes[i] = minutes_of(forecast, i);
        forecast->all_minutes += forecast->minutes[i];
        add_jackpot(forecast, file, i);
        warn_of_waiting(forecast, file, i);
    }
    if (!forecast->prizes.possible && programme->n_books > 0)
        findings_add(&file->warnings, 0, NULL, CODE_RISK,
                     _("even with every book sold, the prizes of %s are more than the sales of %s"),
                     MONEY(forecast->prizes.takings.prizes, programme->currency),
                     MONEY(forecast->prizes.takings.sales, programme->currency));
    warn_of_size(file);
    return true;
}
