#include "bingoctl/web/page_view.h"

#include <glib.h>
#include <sys/param.h>

#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/present/winners.h"
#include "bingoctl/web/page_night.h"
#include "common/util/clock.h"

enum {
    NAMED_WINNERS = 30,  /* of one stage; the rest are counted */
    BRIEF_WINNERS = 6,   /* in "winners", which came before "wins" */
    REPEATED_BALLS = 100 /* a game with more does not list its calls again in every event */
};

json_t *page_view_label(const struct game *game, uint32_t card)
{
    g_autoptr(GString) text = g_string_new(NULL);
    phrase_card(text, game, card);
    return json_string(text->str);
}

/* A stage's heading, and the labels of its latest winners. Bought paper has none. */
static json_t *stage_json(const struct game *game, const Bingo__ItemView *item,
                          struct winners_shown shown, size_t most)
{
    const bool paper = item && item->paper;
    uint32_t cards[NAMED_WINNERS];
    const size_t count = paper ? 0 : winners_list(game, shown.stage, cards, most);
    json_t *labels = json_array();

    for (size_t i = 0; i < count; i++)
        json_array_append_new(labels, page_view_label(game, cards[i]));
    g_autoptr(GString) heading = g_string_new(NULL);
    night_phrase_heading(heading, game, item, shown.stage, shown.total);
    return json_pack("{ss so}", "heading", heading->str, "cards", labels);
}

static json_t *brief_json(const struct game *game, const Bingo__ItemView *item,
                          struct winners_shown shown)
{
    json_t *brief = stage_json(game, item, shown, BRIEF_WINNERS);
    json_object_update_new(
        brief, json_pack("{sb sb}", "more", shown.total > BRIEF_WINNERS, "fresh", shown.fresh));
    return brief;
}

static json_t *win_json(const struct game *game, const Bingo__NightView *night,
                        struct winners_shown shown)
{
    const Bingo__ItemView *item = night_item_of(night, game);
    const uint32_t fresh =
        item && item->paper ? shown.total : game->won[shown.stage][game->call_count];
    json_t *win = stage_json(game, item, shown, NAMED_WINNERS);
    json_t *rest = shown.total > NAMED_WINNERS
                       ? json_sprintf(_("and %u more"), shown.total - NAMED_WINNERS)
                       : json_string("");

    json_object_update_new(win, json_pack("{so si sI}", "rest", rest, "stage", shown.stage, "fresh",
                                          (json_int_t)fresh));
    /* The night hears of a winner a moment after the game, and until then its shares are wrong. */
    if (item && (size_t)shown.stage < item->n_stages &&
        item->stages[shown.stage]->winner_count == shown.total &&
        item->stages[shown.stage]->n_winners > 0)
        json_object_set_new(win, "shares",
                            page_night_winners(night, item, shown.stage, NAMED_WINNERS));
    return win;
}

static json_t *status_json(const struct game *game)
{
    if (game->state != BINGO__STATE__OPEN)
        return json_string(PHRASE_END(game));
    if (game->deck.card_count == 0 || game->call_count == 0)
        return json_string("");
    return json_sprintf(ngettext("%u card is one away", "%u cards are one away", game->one_away),
                        game->one_away);
}

static json_t *progress_json(const struct game *game)
{
    const int balls = game_format(game)->balls;
    if (*game->clue)
        return json_sprintf(_("Clue %d of %d"), game->call_count + 1, balls);
    return game->call_count ? json_sprintf(_("Call %d of %d"), game->call_count, balls)
                            : json_string(_("No ball yet"));
}

json_t *page_view(const struct game *game, const Bingo__NightView *night)
{
    const Bingo__ItemView *item = night_item_of(night, game);
    const int64_t tie_ms =
        game->state != BINGO__STATE__CLOSED ? game_tie_wait_ms(game, clock_wall_ms()) : 0;
    struct winners_shown shown[LIMIT_STAGES];
    const int stages = winners_in_night(game, item, shown);
    const char *nickname =
        game->call_count ? rules_nickname(&game->rules, game->called[game->call_count - 1]) : "";
    json_t *called = game_format(game)->balls <= REPEATED_BALLS
                         ? game_json_balls(game->called, (size_t)game->call_count)
                         : NULL;
    json_t *wins = json_array();

    for (int i = 0; i < stages; i++)
        json_array_append_new(wins, win_json(game, night, shown[i]));
    return json_pack("{so* si so so so? so ss* ss* so* so*}", "called", called, "stage",
                     item && item->paper ? (int)item->stage : game->stage, "progress",
                     progress_json(game), "status", status_json(game), "winners",
                     stages ? brief_json(game, item, shown[stages - 1]) : NULL, "wins", wins,
                     "nickname", *nickname ? nickname : NULL, "clue",
                     *game->clue ? game->clue : NULL, "jackpot",
                     item ? page_night_jackpot(night, item, game->call_count) : NULL, "tie_ms",
                     tie_ms ? json_integer(tie_ms) : NULL);
}

json_t *page_view_announcement(const struct game *game, const Bingo__Winners *winners)
{
    const uint32_t named = (uint32_t)MIN(winners->n_cards, NAMED_WINNERS);
    g_autoptr(GString) cards = g_string_new(NULL);

    for (uint32_t i = 0; i < named; i++) {
        g_string_append(cards, i ? ", " : "");
        phrase_card(cards, game, winners->cards[i]);
    }
    if (winners->total > named) {
        g_string_append(cards, " ");
        g_string_append_printf(cards, _("and %u more"), winners->total - named);
    }
    return json_sprintf(ngettext("%s: card %s.", "%s: cards %s.", winners->total),
                        phrase_title(game_pattern(game)), cards->str);
}
