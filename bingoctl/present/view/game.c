#include "bingoctl/present/view/game.h"

#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/places.h"
#include "bingoctl/present/prizes.h"
#include "bingoctl/present/view/card.h"
#include "bingoctl/present/view/json_phrase.h"
#include "bingoctl/present/view/night.h"
#include "bingoctl/present/winners.h"
#include "common/util/clock.h"

enum {
    NAMED_WINNERS = 30 /* of one stage; the rest are counted */
};

static json_t *labels_json(const struct game *game, const uint32_t *cards, size_t count)
{
    json_t *labels = json_array();

    for (size_t i = 0; i < count; i++)
        json_array_append_new(labels, JSON_PHRASE(phrase_card, game, cards[i]));
    return labels;
}

static json_t *rest_json(uint32_t total, uint32_t named)
{
    return total > named ? json_sprintf(_("and %u more"), total - named) : json_string("");
}

/* NULL for a stage without places. */
static json_t *places_json(const struct game *game, int stage)
{
    struct place places[PLACES_MOST];
    const int count = places_of_stage(game, stage, places);
    json_t *list = count ? json_array() : NULL;

    for (const struct place *place = places; place < places + count; place++)
        json_array_append_new(list, json_pack("{ss so so sb}", "title", place->title, "cards",
                                              labels_json(game, place->cards, place->card_count),
                                              "rest", rest_json(place->total, PLACES_CARDS),
                                              "fresh", place->fresh));
    return list;
}

/* The night hears of a winner a moment after the game, and until then its shares are wrong. */
static bool knows_shares(const Bingo__ItemView *item, struct winners_shown shown)
{
    return item && (size_t)shown.stage < item->n_stages &&
           item->stages[shown.stage]->winner_count == shown.total &&
           item->stages[shown.stage]->n_winners > 0;
}

static json_t *win_json(const struct game *game, const Bingo__NightView *night,
                        struct winners_shown shown)
{
    const Bingo__ItemView *item = night_item_of(night, game);
    const bool paper = item && item->paper;
    const uint32_t fresh = paper ? shown.total : game->won[game->call_count][shown.stage];
    json_t *heading = json_sprintf(ngettext("%s: %u winner", "%s: %u winners", shown.total),
                                   PRIZES_TITLE(game, item, shown.stage), shown.total);
    uint32_t latest[NAMED_WINNERS];
    json_t *cards = labels_json(game, latest,
                                paper ? 0 : winners_list(game, shown.stage, latest, NAMED_WINNERS));
    json_t *rest = rest_json(shown.total, NAMED_WINNERS);
    json_t *shares =
        knows_shares(item, shown) ? view_winners(night, item, shown.stage, NAMED_WINNERS) : NULL;
    json_t *takers = prizes_tie_is_settled(game, item, shown.stage)
                         ? JSON_PHRASE(prizes_phrase_takers, game, item, shown.stage)
                         : NULL;

    return json_pack("{so so* so so si sI sI so* so*}", "heading", heading, "takers", takers,
                     "cards", cards, "rest", rest, "stage", shown.stage, "fresh", (json_int_t)fresh,
                     "total", (json_int_t)shown.total, "shares", shares, "places",
                     places_json(game, shown.stage));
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
    const int balls = game->ball_count;
    if (*game->sound.clip)
        return json_sprintf(_("Song %d of %d"), game->call_count + game_clue_is_clip(game), balls);
    if (*game->clue)
        return json_sprintf(_("Clue %d of %d"), game->call_count + 1, balls);
    return game->call_count
               ? json_sprintf(_("Call %d of %d"), game->call_count, balls)
               : json_string(game->sound.has_clips ? _("No song yet") : _("No ball yet"));
}

/* NULL unless the stages are played side by side. */
static json_t *prizes_json(const struct game *game, const Bingo__ItemView *item)
{
    static const char *const states[] = {
        [PRIZE_WAITS] = "waits", [PRIZE_OPEN] = "open", [PRIZE_WON] = "won"};
    json_t *prizes = prizes_are_together(game, item) ? json_array() : NULL;

    for (int stage = 0; prizes && stage < prizes_count(game, item); stage++)
        json_array_append_new(
            prizes, json_pack("{ss so}", "state", states[prizes_state(game, item, stage)], "takers",
                              JSON_PHRASE(prizes_phrase_takers, game, item, stage)));
    return prizes;
}

/* NULL unless one has been drawn since the last ball. Of a large tie it lists the first few cards,
 * and the winner. */
static json_t *tiebreak_json(const struct game *game, const Bingo__ItemView *item)
{
    const int stage = prizes_fresh_tiebreak(game, item);
    if (stage < 0)
        return NULL;
    const struct tiebreak *drawn = &game->stages[stage].tiebreak;
    json_t *draws = json_array();

    for (uint32_t i = 0; i < drawn->count; i++)
        if (i < NAMED_WINNERS || i == drawn->winner)
            json_array_append_new(
                draws, json_pack("{so* so sI sb}", "card",
                                 prizes_are_on_paper(item) ? NULL : json_integer(drawn->cards[i]),
                                 "label", JSON_PHRASE(prizes_phrase_drawer, game, item, stage, i),
                                 "ball", (json_int_t)drawn->balls[i], "wins",
                                 prizes_drawer_wins(game, item, stage, i)));
    return json_pack("{sI si so so so so}", "seq", (json_int_t)drawn->seq, "stage", stage,
                     "heading", json_sprintf(_("Tie-break: %s"), PRIZES_TITLE(game, item, stage)),
                     "draws", draws, "rest",
                     rest_json(drawn->count, (uint32_t)json_array_size(draws)), "sentence",
                     JSON_PHRASE(prizes_phrase_tiebreak, game, item, stage));
}

/* How long it is until the timer's next step; NULL while that is paused. */
static json_t *timer_json(const struct game *game)
{
    const int64_t wait_ms = game_timer_wait_ms(game);
    return wait_ms ? json_integer(CLAMP(game->timer_ms + wait_ms - clock_wall_ms(), 0, wait_ms))
                   : NULL;
}

json_t *view_add_standing(json_t *event, const struct game *game, const Bingo__NightView *night)
{
    const Bingo__ItemView *item = night_item_of(night, game);
    struct winners_shown shown[LIMIT_STAGES];
    const int stages = winners_in_night(game, item, shown);
    const int ball = game_last_ball(game);
    const char *nickname = ball ? rules_nickname(&game->rules, ball) : "";
    json_t *wins = json_array();

    for (int i = 0; i < stages; i++)
        json_array_append_new(wins, win_json(game, night, shown[i]));
    json_t *view = json_pack("{si so so so ss* ss* so* so*}", "stage",
                             item && item->paper ? (int)item->stage : game_lead_stage(game),
                             "progress", progress_json(game), "status", status_json(game), "wins",
                             wins, "nickname", *nickname ? nickname : NULL, "clue",
                             *game->clue ? phrase_clue(game) : NULL, "clue_picture",
                             *game->clue_picture ? game_json_picture(game->clue_picture) : NULL,
                             "jackpot", item ? view_jackpot(night, item, game->call_count) : NULL);
    json_object_update_new(view,
                           json_pack("{si so so* so* so}", "ball", ball, "claimable",
                                     game_json_stages(game->open, 0), "prizes",
                                     prizes_json(game, item), "tiebreak", tiebreak_json(game, item),
                                     "specials", JSON_PHRASE(prizes_phrase_specials, game, night)));
    json_object_update_new(
        view, json_pack("{so* so*}", "sound", game_json_sound(game), "timer_ms", timer_json(game)));
    json_object_set_new(event, "seq", json_integer((json_int_t)game->seq));
    json_object_set_new(event, "view", view);
    return event;
}

static json_t *pattern_json(const struct pattern *pattern, const char *title)
{
    json_t *masks = json_array();
    for (int i = 0; i < pattern->mask_count; i++)
        json_array_append_new(masks, json_integer((json_int_t)pattern->masks[i]));
    return json_pack("{ss so so*}", "title", title, "masks", masks, "need",
                     pattern->need ? json_integer(pattern->need) : NULL);
}

json_t *view_add_patterns(json_t *event, const struct game *game, const Bingo__NightView *night)
{
    struct pattern all[LIMIT_STAGES];
    const Bingo__ItemView *item = night_item_of(night, game);
    const int count = night_patterns(game, item, all);
    json_t *patterns = json_array();

    for (int i = 0; i < count; i++)
        json_array_append_new(patterns, pattern_json(&all[i], PRIZES_TITLE(game, item, i)));
    json_object_set_new(event, "patterns", patterns);
    return event;
}

json_t *view_state(const struct game *game, const Bingo__NightView *night)
{
    json_t *state = game_json_state(game);

    json_object_update_new(
        state, json_pack("{so ss so so*}", "short_commitment", JSON_PHRASE(phrase_commitment, game),
                         "center", game->deck.center, "layout",
                         view_layout(game_format(game), &game->deck.symbols), "night",
                         night ? json_integer((json_int_t)night->id) : NULL));
    view_add_pictures(state, &game->deck.symbols);
    return view_add_standing(view_add_patterns(state, game, night), game, night);
}

/* The winners that an event has just announced for a stage, as a sentence to be spoken. */
static void phrase_announced(GString *out, const struct game *game, const Bingo__Winners *winners)
{
    const uint32_t named = (uint32_t)MIN(winners->n_cards, NAMED_WINNERS);
    g_autoptr(GString) cards = g_string_new(NULL);

    for (uint32_t i = 0; i < named; i++) {
        g_string_append(cards, i ? ", " : "");
        phrase_card(cards, game, winners->cards[i]);
    }
    if (winners->total > named) {
        g_string_append_c(cards, ' ');
        g_string_append_printf(cards, _("and %u more"), winners->total - named);
    }
    g_string_append(out, out->len ? " " : "");
    g_string_append_printf(out, ngettext("%s: card %s.", "%s: cards %s.", winners->total),
                           PHRASE_STAGE(game, game_stage_of_winners(game, winners)), cards->str);
}

json_t *view_event(const struct game *game, const Bingo__NightView *night,
                   const Bingo__Event *event)
{
    const struct announced lists = game_announced(event);
    g_autoptr(GString) sentence = g_string_new(NULL);
    json_t *object = event->body_case == BINGO__EVENT__BODY_VERDICT
                         ? view_verdict(game, event->verdict)
                         : game_json_event(game, event);
    if (!object)
        return NULL;
    if (event->body_case == BINGO__EVENT__BODY_STAGE_ADDED)
        view_add_patterns(object, game, night);
    if (event->body_case == BINGO__EVENT__BODY_UNDO)
        phrase_undo(sentence, game, event->undo);
    for (size_t i = 0; i < lists.count; i++)
        phrase_announced(sentence, game, lists.of[i]);
    if (sentence->len)
        json_object_set_new(object, "sentence", json_string(sentence->str));
    return view_add_standing(object, game, night);
}
