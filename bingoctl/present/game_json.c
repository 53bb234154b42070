#include "bingoctl/present/game_json.h"

#include <glib.h>

#include "bingoctl/present/names.h"
#include "common/game/codec.h"
#include "common/util/clock.h"

json_t *game_json_balls(const uint16_t *balls, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(balls[i]));
    return list;
}

json_t *game_json_hex(const uint8_t *bytes, size_t size)
{
    g_autofree char *hex = hash_to_hex(g_malloc0(2 * size + 1), bytes, size);
    return json_string(hex);
}

json_t *game_json_time(int64_t ms)
{
    return json_string(clock_iso_text((char[CLOCK_TEXT_SIZE]){0}, ms));
}

static void set_number(json_t *object, const char *key, int64_t number)
{
    json_object_set_new(object, key, json_integer(number));
}

static void set_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, json_string(text));
}

static void set_any_text(json_t *object, const char *key, const char *text)
{
    if (*text)
        set_text(object, key, text);
}

static json_t *new_event(const struct game *game, const char *kind)
{
    return json_pack("{ss sI}", "event", kind, "session", (json_int_t)game->id);
}

static json_t *with_near(json_t *object, const struct game *game)
{
    set_number(object, "one_away", game->one_away);
    set_number(object, "two_away", game->two_away);
    return object;
}

static json_t *numbers_json(const uint32_t *numbers, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, json_integer(numbers[i]));
    return list;
}

static json_t *cards_json(const struct card_set *cards)
{
    json_t *list = json_array();
    for (size_t i = 0; i < cards->count; i++)
        for (uint32_t card = cards->ranges[i].first; card <= cards->ranges[i].last; card++)
            json_array_append_new(list, json_integer(card));
    return list;
}

json_t *game_json_stages(stage_set stages, int first)
{
    json_t *list = json_array();
    FOR_STAGES(stage, stages)
        json_array_append_new(list, json_integer(first + stage));
    return list;
}

/* One entry of "wins". It takes over the cards. */
static json_t *win_json(const struct game *game, int stage, json_t *cards)
{
    return json_pack("{si ss so}", "stage", stage + 1, "pattern",
                     game->rules.stages[stage].pattern.name, "cards", cards);
}

/* Sets the winners and the counts of near cards. "winners" has each card once, even if it won
 * several stages. */
static void set_outcome(json_t *object, const struct game *game, const Bingo__Event *event)
{
    const struct announced lists = game_announced(event);
    SCOPED(card_set) cards = {0};
    json_t *wins = json_array();
    int64_t unlisted = 0;

    for (size_t i = 0; i < lists.count; i++) {
        const Bingo__Winners *winners = lists.of[i];
        for (size_t j = 0; j < winners->n_cards; j++)
            if (winners->cards[j] <= LIMIT_CARD_NUMBER)
                card_set_add(&cards, winners->cards[j], winners->cards[j]);
        unlisted += winners->total - (int64_t)winners->n_cards;
        json_array_append_new(wins, win_json(game, game_stage_of_winners(game, winners),
                                             numbers_json(winners->cards, winners->n_cards)));
    }
    json_object_set_new(object, "winners", cards_json(&cards));
    set_number(object, "winner_count", card_set_size(&cards) + unlisted);
    json_object_set_new(with_near(object, game), "wins", wins);
}

static json_t *tiebreak_json(const struct game *game, int stage)
{
    const struct tiebreak *drawn = &game->stages[stage].tiebreak;
    json_t *draws = json_array();

    for (uint32_t i = 0; i < drawn->count; i++)
        json_array_append_new(draws, json_pack("{sI sI}", "card", (json_int_t)drawn->cards[i],
                                               "ball", (json_int_t)drawn->balls[i]));
    return json_pack("{si so sI}", "stage", stage + 1, "draws", draws, "winner",
                     (json_int_t)drawn->cards[drawn->winner]);
}

/* Who has won what so far, and what is left. */
static void set_standing(json_t *state, const struct game *game)
{
    json_t *wins = json_array();
    json_t *tiebreaks = json_array();

    for (int stage = 0; stage < LIMIT_STAGES; stage++) {
        json_t *cards = game_stage_winners(game, stage) ? json_array() : NULL;
        for (size_t i = 0; cards && i < game->win_count; i++)
            if (game->wins[i].stage == stage)
                json_array_append_new(cards, json_integer(game->wins[i].card));
        if (cards)
            json_array_append_new(wins, win_json(game, stage, cards));
        if (game->stages[stage].tiebreak.count)
            json_array_append_new(tiebreaks, tiebreak_json(game, stage));
    }
    json_object_update_new(
        state,
        json_pack("{so so so so}", "open", game_json_stages(game->open & ~game_won_stages(game), 1),
                  "wins", wins, "tiebreaks", tiebreaks, "barred", cards_json(&game->barred)));
}

static json_t *skipped_json(const struct game *game)
{
    json_t *skipped = json_array();

    for (int ball = 1; ball <= game_format(game)->balls; ball++)
        if (!ball_set_has(&game->balls_in_play, ball))
            json_array_append_new(skipped, json_integer(ball));
    return skipped;
}

static void set_side_games(json_t *state, const struct game *game)
{
    if (game->rules.skipped_columns)
        json_object_set_new(state, "skipped", skipped_json(game));
    if (game->rules.wild)
        set_text(state, "wild", names_wild(game->rules.wild));
    if (game->hot_ball)
        set_number(state, "hot_ball", game->hot_ball);
}

static void set_rules(json_t *object, const struct game *game)
{
    const struct rules *rules = &game->rules;
    json_t *stages = json_array();
    for (int i = 0; i < rules->stage_count; i++)
        json_array_append_new(stages, json_string(rules->stages[i].pattern.name));
    json_object_update_new(
        object, json_pack("{si so sb sb sb sb sb sb}", "stage", game_lead_stage(game) + 1, "stages",
                          stages, "manual", rules->manual, "claims", rules->claims, "last_ball",
                          rules->last_ball, "practice", rules->practice, "together",
                          rules->together, "bar_false_claims", rules->bar_false_claims));
}

json_t *game_json_state(const struct game *game)
{
    const struct format *format = game_format(game);
    json_t *state = new_event(game, "state");
    json_t *winners = json_array();
    json_auto_t *symbols = json_array();

    for (size_t i = 0; i < game->win_count; i++)
        json_array_append_new(winners, json_integer(game->wins[i].card));
    for (int ball = 1; ball <= format->balls; ball++)
        json_array_append_new(symbols, json_string(symbols_text(&game->deck.symbols, ball)));
    set_text(state, "pattern", game_lead_pattern(game)->name);
    set_number(state, "cards", game->deck.card_count);
    json_object_set_new(state, "called", game_json_balls(game->called, (size_t)game->call_count));
    json_object_set_new(state, "winners", winners);
    set_number(state, "winner_count", game_total_winners(game));
    with_near(state, game);
    set_number(state, "sold", game->sold_count);
    set_text(state, "name", game->name);
    set_text(state, "state", names_state(game->state));
    if (game->state != BINGO__STATE__OPEN)
        set_text(state, "reason", names_end(game->end_reason));
    if (game_has_expired(game))
        json_object_set(state, "expired", json_true());
    set_rules(state, game);
    set_standing(state, game);
    set_side_games(state, game);
    set_number(state, "auto_ms", game->auto_ms);
    json_object_set_new(state, "commitment", game_json_hex(game->commitment, HASH_SIZE));
    if (!symbols_are_numbers(&game->deck.symbols))
        json_object_set(state, "symbols", symbols);
    json_object_update_new(state, json_pack("{ss si si si}", "format", FORMAT_NAME(format), "balls",
                                            format->balls, "rows", format->rows, "columns",
                                            format->columns));
    set_any_text(state, "run", game->deck.run);
    set_any_text(state, "language", game->rules.language);
    set_any_text(state, "clue", game->clue);
    if (*game->clue_picture)
        json_object_set_new(state, "clue_picture", game_json_picture(game->clue_picture));
    if (game->sound.has_clips)
        json_object_set_new(state, "sound", game_json_sound(game));
    return state;
}

json_t *game_json_picture(const char *hash)
{
    return json_sprintf("%s%s", *hash ? GAME_JSON_PICTURES : "", hash);
}

json_t *game_json_clip(const char *hash)
{
    return json_sprintf("%s%s", *hash ? GAME_JSON_CLIPS : "", hash);
}

json_t *game_json_sound(const struct game *game)
{
    const struct sound *sound = &game->sound;

    if (!sound->has_clips)
        return NULL;
    return json_pack(
        "{ss sb so sI sb sb}", "place",
        names_cue(sound->on_projector ? BINGO__SOUND__CUE__PROJECTOR : BINGO__SOUND__CUE__HOST),
        "phones", sound->on_phones, "clip", game_json_clip(sound->clip), "take",
        (json_int_t)sound->take, "paused", sound->paused, "unheard", sound->unheard);
}

static json_t *verdict_wins_json(const struct game *game, const Bingo__Verdict *verdict)
{
    Bingo__StageWin wins[LIMIT_STAGES];
    const int count = game_verdict_wins(verdict, wins);
    json_t *list = json_array();

    for (const Bingo__StageWin *win = wins; win < wins + count; win++) {
        json_t *one = win_json(game, (int)win->stage, numbers_json(&verdict->card, 1));
        set_number(one, "won_on", win->won_on);
        json_object_set_new(one, "counted", json_boolean(win->counted));
        json_array_append_new(list, one);
    }
    return list;
}

json_t *game_json_verdict(const struct game *game, const Bingo__Verdict *verdict)
{
    json_t *object = new_event(game, "verify");
    struct card card;

    set_number(object, "card", verdict->card);
    set_text(object, "result", names_result(verdict->result));
    json_object_set(object, "won", json_boolean(verdict->result == BINGO__VERDICT__RESULT__WON));
    json_object_set_new(object, "counted", json_boolean(verdict->counted));
    set_number(object, "stage", verdict->stage + 1);
    json_object_set_new(object, "wins", verdict_wins_json(game, verdict));
    if (verdict->bars || verdict->result == BINGO__VERDICT__RESULT__BARRED)
        json_object_set(object, "barred", json_true());
    if (game_verdict_is_beaten(game, verdict))
        json_object_set(object, "lost_tiebreak", json_true());
    if (verdict->won_on)
        set_number(object, "won_on", verdict->won_on);
    if (codec_decode_card(&card, game_format(game), verdict->card, verdict->cells)) {
        const int cells = format_cells(game_format(game));
        const uint64_t marks = game_marks(game, &card);
        json_t *lacks = json_array();
        for (int cell = 0; cell < cells; cell++)
            if ((codec_mask(verdict) & ~marks) >> cell & 1)
                json_array_append_new(lacks, json_integer(card.cells[cell]));
        json_object_set_new(object, "cells", game_json_balls(card.cells, (size_t)cells));
        json_object_set_new(object, "lacks", lacks);
        set_number(object, "mask", (int64_t)codec_mask(verdict));
    }
    set_any_text(object, "run", game->deck.run);
    if (game_card_name(game, verdict->card))
        set_text(object, "player", game_card_name(game, verdict->card));
    return object;
}

/* The undo of a clue has none. */
static void set_ball(json_t *object, const struct game *game, uint32_t ball)
{
    if (ball == 0)
        return;
    set_number(object, "ball", ball);
    set_text(object, "symbol", symbols_text(&game->deck.symbols, (int)ball));
    set_any_text(object, "nickname", rules_nickname(&game->rules, (int)ball));
}

json_t *game_json_answer(const struct game *game, uint32_t ball)
{
    json_t *object = new_event(game, "answer");
    set_ball(object, game, ball);
    return object;
}

static void set_sold(json_t *object, const struct game *game)
{
    g_autoptr(GString) ranges = g_string_new(NULL);

    card_set_format(&game->rules.sold, ranges);
    set_number(object, "sold", game->sold_count);
    set_text(object, "ranges", ranges->str);
}

static void set_wild(json_t *object, const uint32_t *balls, size_t count)
{
    if (count > 0)
        json_object_set_new(object, "wild", numbers_json(balls, count));
}

static void set_body(json_t *object, const struct game *game, const Bingo__Event *event)
{
    switch (event->body_case) {
    case BINGO__EVENT__BODY_CALL:
        set_number(object, "n", event->call->n);
        set_ball(object, game, event->call->ball);
        set_wild(object, event->call->wild, event->call->n_wild);
        set_outcome(object, game, event);
        break;
    case BINGO__EVENT__BODY_CLUE:
        set_number(object, "n", event->clue->n);
        set_text(object, "clue", event->clue->text);
        if (*event->clue->picture)
            json_object_set_new(object, "picture", game_json_picture(event->clue->picture));
        if (*event->clue->clip)
            json_object_set_new(object, "clip", game_json_clip(event->clue->clip));
        break;
    case BINGO__EVENT__BODY_SOUND:
        set_text(object, "cue", names_detail(event));
        break;
    case BINGO__EVENT__BODY_UNDO:
        set_ball(object, game, event->undo->ball);
        set_wild(object, event->undo->wild, event->undo->n_wild);
        set_text(object, "pattern", game_lead_pattern(game)->name);
        with_near(object, game);
        break;
    case BINGO__EVENT__BODY_STAGE_STARTED:
        set_text(object, "pattern", game->rules.stages[event->stage_started->stage].pattern.name);
        set_number(object, "stage", event->stage_started->stage + 1);
        set_outcome(object, game, event);
        break;
    case BINGO__EVENT__BODY_STAGE_ADDED:
        set_text(object, "pattern", event->stage_added->name);
        break;
    case BINGO__EVENT__BODY_PLAYED_ON:
        set_number(object, "wanted", event->played_on);
        break;
    case BINGO__EVENT__BODY_END:
        set_text(object, "reason", names_detail(event));
        break;
    case BINGO__EVENT__BODY_CLOSED:
        set_text(object, "reason", names_detail(event));
        json_object_set_new(object, "secret", game_json_hex(game->secret, SECRET_SIZE));
        break;
    case BINGO__EVENT__BODY_SALT:
        set_text(object, "words", event->salt);
        break;
    case BINGO__EVENT__BODY_SOLD:
    case BINGO__EVENT__BODY_WITHDRAWN:
        set_sold(object, game);
        break;
    case BINGO__EVENT__BODY_AUTO_CALL:
        set_number(object, "auto_ms", game->auto_ms);
        set_text(object, "cause", names_detail(event));
        break;
    case BINGO__EVENT__BODY_BARRED:
        set_number(object, "card", event->barred->card);
        json_object_set_new(object, "barred", json_boolean(!event->barred->undo));
        with_near(object, game);
        break;
    case BINGO__EVENT__BODY_TIEBREAK:
        json_object_update_new(object, tiebreak_json(game, (int)event->tiebreak->stage));
        json_object_set_new(object, "typed", json_boolean(event->tiebreak->typed));
        break;
    case BINGO__EVENT__BODY_TIEBREAK_UNDONE:
        set_number(object, "stage", event->tiebreak_undone + 1);
        break;
    case BINGO__EVENT__BODY_HOT_BALL:
        set_ball(object, game, event->hot_ball);
        break;
    default:
        break;
    }
}

json_t *game_json_event(const struct game *game, const Bingo__Event *event)
{
    if (event->body_case == BINGO__EVENT__BODY_OPENED)
        return game_json_state(game);
    if (event->body_case == BINGO__EVENT__BODY_VERDICT)
        return game_json_verdict(game, event->verdict);
    json_t *object = names_event(event) ? new_event(game, names_event(event)) : NULL;
    set_body(object, game, event);
    return object;
}
