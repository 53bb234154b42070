/* What each event does to a game. game.h declares game_apply. */
#include "common/game/game.h"

#include <glib.h>
#include <string.h>
#include <sys/param.h>

#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* Adds total winners of a stage, of which some are listed, that were complete on a call. */
static void add_wins(struct game *game, int stage, int call, const uint32_t *cards, size_t listed,
                     uint32_t total)
{
    game->won[call][stage] += total;
    game->stages[stage].winners += total;
    game->stages[stage].listed += (uint32_t)listed;
    if (listed > 0)
        game->wins = g_renew(struct win, game->wins, game->win_count + listed);
    for (size_t i = 0; i < listed; i++)
        game->wins[game->win_count++] =
            (struct win){cards[i], (uint8_t)stage, (uint16_t)call, (uint16_t)game->call_count};
}

static void add_announced(struct game *game, const Bingo__Event *event)
{
    const struct announced lists = game_announced(event);
    for (size_t i = 0; i < lists.count; i++)
        add_wins(game, game_stage_of_winners(game, lists.of[i]), game->call_count,
                 lists.of[i]->cards, lists.of[i]->n_cards, lists.of[i]->total);
}

/* Whether an event's winners are of stages that it may announce. */
static bool announces_only(const struct game *game, const Bingo__Event *event, stage_set stages)
{
    const struct announced lists = game_announced(event);

    for (size_t i = 0; i < lists.count; i++) {
        const Bingo__Winners *winners = lists.of[i];
        if (winners->n_cards > winners->total || winners->total > game->deck.card_count ||
            game->rules.together != (winners->stage > 0) || winners->stage > LIMIT_STAGES ||
            (winners->stage && !(stages & STAGE_BIT(winners->stage - 1))))
            return false;
    }
    return true;
}

static void close_stage(struct game *game, int stage)
{
    game->open &= ~STAGE_BIT(stage);
    game->closed |= STAGE_BIT(stage);
    game->stages[stage].ended = game->call_count;
}

static void open_stage(struct game *game, int stage)
{
    game->closed &= ~STAGE_BIT(stage);
    game->open |= STAGE_BIT(stage);
}

static bool is_drawn(const struct game *game, uint32_t ball)
{
    return ball <= LIMIT_BALLS && ball_set_has(&game->balls_in_play, (int)ball);
}

static bool apply_opened(struct game *game, const Bingo__Event *event)
{
    const Bingo__Opened *opened = event->opened;
    deck_info_free(&game->deck);
    rules_free(&game->rules);
    if (opened->commitment.len != HASH_SIZE || !text_is_clean(opened->name, LIMIT_NAME) ||
        !codec_decode_deck(&game->deck, opened->deck, ERROR_IGNORED) ||
        !codec_decode_media(&game->deck.symbols, opened->media) ||
        !codec_decode_rules(&game->rules, game_format(game), opened->rules, ERROR_IGNORED))
        return false;
    game->balls_in_play = rules_balls(&game->rules, &game->deck);
    game->ball_count = ball_set_count(&game->balls_in_play);
    if (game->ball_count == 0 ||
        (game->rules.hot_ball ? !is_drawn(game, opened->hot_ball) : opened->hot_ball != 0))
        return false;
    game->hot_ball = (int)opened->hot_ball;
    game->won = g_malloc0_n((size_t)game->ball_count + 1, sizeof *game->won);
    for (int stage = 0; stage < game->rules.stage_count; stage++)
        if (rules_waits_for(&game->rules, stage) < 0)
            open_stage(game, stage);
    game->id = event->session;
    game->opened_ms = event->time_ms;
    text_copy(game->name, sizeof game->name, opened->name);
    game->owner = opened->owner;
    game->media_set = opened->media ? opened->media->set : 0;
    if (opened->media && opened->media->has_clips)
        game->sound =
            (struct sound){true, opened->media->on_projector, opened->media->on_phones, .clip = ""};
    game->sold_count = opened->sold_count;
    game->host_named_sold = game->rules.some_sold;
    game->draw_version = opened->draw_version;
    memcpy(game->commitment, opened->commitment.data, HASH_SIZE);
    return true;
}

/* Whether the nth ball or clue can come now. */
static bool is_next(const struct game *game, uint32_t n)
{
    return game->state == BINGO__STATE__OPEN && n == (uint32_t)game->call_count + 1 &&
           game_has_balls_left(game);
}

static void begin(struct game *game, const Bingo__Event *event)
{
    if (!game->begun)
        game->begun_ms = event->time_ms;
    game->begun = true;
}

static bool apply_clue(struct game *game, const Bingo__Event *event)
{
    const Bingo__Clue *clue = event->clue;

    if (!deck_has_clues(&game->deck) || *game->clue || !is_next(game, clue->n) || !*clue->text ||
        !text_is_clean(clue->text, LIMIT_SYMBOL) ||
        (*clue->clip && (*clue->picture || !game->sound.has_clips || !hash_is_hex(clue->clip))) ||
        !codec_decode_medium(game->clue_picture, clue->picture))
        return false;
    text_copy(game->sound.clip, sizeof game->sound.clip, clue->clip);
    game->sound.take = event->seq;
    sound_resume(&game->sound);
    begin(game, event);
    return text_copy(game->clue, sizeof game->clue, clue->text);
}

static void add_ball(struct game *game, uint32_t ball, uint64_t seq)
{
    game->called_seq[game->call_count] = (uint32_t)seq;
    game->called[game->call_count++] = (uint16_t)ball;
}

/* Whether a call's balls are all of this game, and none has been called. */
static bool has_new_balls(const struct game *game, const Bingo__Call *call)
{
    struct ball_set called = game_called(game);

    for (size_t i = 0; i <= call->n_wild; i++) {
        const uint32_t ball = i == 0 ? call->ball : call->wild[i - 1];
        if (!is_drawn(game, ball) || ball_set_has(&called, (int)ball))
            return false;
        ball_set_add(&called, (int)ball);
    }
    return call->n_wild == 0 || (game->call_count == 0 && game->rules.wild);
}

static bool apply_call(struct game *game, const Bingo__Event *event)
{
    const Bingo__Call *call = event->call;
    /* A stage that waits for one of these has started by now, and has closed it. */
    const stage_set settled = game->rules.together ? game->open & game_won_stages(game) : 0;

    if (!is_next(game, call->n) || !has_new_balls(game, call) ||
        deck_has_clues(&game->deck) != (*game->clue != '\0') ||
        !announces_only(game, event, game->open & ~settled))
        return false;
    begin(game, event);
    FOR_STAGES(stage, settled)
        close_stage(game, stage);
    *game->clue = *game->clue_picture = '\0';
    add_ball(game, call->ball, event->seq);
    for (size_t i = 0; i < call->n_wild; i++)
        add_ball(game, call->wild[i], event->seq);
    if (call->n == 1)
        game->first_calls = game->call_count;
    add_announced(game, event);
    return true;
}

static void drop_tiebreak(struct tiebreak *drawn)
{
    g_free(drawn->cards);
    g_free(drawn->balls);
    *drawn = (struct tiebreak){0};
}

/* Takes back the wins that needed the last ball, and the tie-breaks among those that it brought. */
static void drop_last_wins(struct game *game)
{
    const int call = game->call_count;
    size_t kept = 0;

    for (size_t i = 0; i < game->win_count; i++) {
        struct win win = game->wins[i];
        win.accepted = (uint16_t)MIN(win.accepted, game_calls_before(game, call));
        if (win.call == call)
            game->stages[win.stage].listed--;
        else
            game->wins[kept++] = win;
    }
    game->win_count = kept;
    for (int stage = 0; stage < LIMIT_STAGES; stage++) {
        game->stages[stage].winners -= game->won[call][stage];
        game->won[call][stage] = 0;
        if (game->stages[stage].tiebreak.tied_at == call)
            drop_tiebreak(&game->stages[stage].tiebreak);
    }
}

/* Whether the ball that has just been taken back is the one with which a stage opened. With claims,
 * a stage opens at the draw that follows the win of the one before. Undoing that ball returns to
 * the earlier stage, where ties can be claimed again. */
static bool opened_with_undone_ball(const struct game *game, int stage)
{
    const int began = game->stages[stage].began;

    return began > game->call_count || (game->rules.claims && began == game->call_count &&
                                        game_stage_winners(game, stage) == 0);
}

/* Puts the stages back as they were before the ball that has just been taken back. */
static void wind_back_stages(struct game *game)
{
    stage_set still_followed = 0; /* by a stage that waited for it, and stays started */

    FOR_STAGES(stage, game_started_stages(game)) {
        const int waits_for = rules_waits_for(&game->rules, stage);
        if (waits_for < 0)
            continue;
        if (opened_with_undone_ball(game, stage)) {
            game->open &= ~STAGE_BIT(stage);
            game->closed &= ~STAGE_BIT(stage);
        } else {
            still_followed |= STAGE_BIT(waits_for);
        }
    }
    FOR_STAGES(stage, game->closed & ~still_followed)
        if (game->stages[stage].ended >= game->call_count)
            open_stage(game, stage);
}

static bool apply_undo(struct game *game, const Bingo__Undo *undo)
{
    if (*game->clue && undo->ball == 0) {
        *game->clue = *game->clue_picture = *game->sound.clip = '\0';
        return true;
    }
    if (*game->clue || game->call_count == 0 ||
        undo->ball != (uint32_t)game_ball_of_call(game, game->call_count))
        return false;
    *game->sound.clip = '\0';
    drop_last_wins(game);
    game->call_count = game_calls_before(game, game->call_count);
    wind_back_stages(game);
    for (int stage = 0; stage < LIMIT_STAGES; stage++) {
        struct tiebreak *drawn = &game->stages[stage].tiebreak;
        drawn->drawn_at = MIN(drawn->drawn_at, game->call_count);
    }
    game->state = BINGO__STATE__OPEN;
    return true;
}

static bool apply_stage_started(struct game *game, const Bingo__Event *event)
{
    const uint32_t stage = event->stage_started->stage;

    if (stage >= LIMIT_STAGES || !(game_due_stages(game) & STAGE_BIT(stage)) ||
        !announces_only(game, event, STAGE_BIT(stage)))
        return false;
    close_stage(game, rules_waits_for(&game->rules, (int)stage));
    open_stage(game, (int)stage);
    game->stages[stage].began = game->call_count;
    game->state = BINGO__STATE__OPEN;
    add_announced(game, event);
    return true;
}

static bool apply_stage_added(struct game *game, const Bingo__Stage *stage)
{
    if (game->rules.stage_count == LIMIT_STAGES || game->rules.together ||
        stage->after > (uint32_t)game->rules.stage_count ||
        !codec_decode_stage(&game->rules.stages[game->rules.stage_count], game_format(game), stage,
                            ERROR_IGNORED))
        return false;
    game->rules.stage_count++;
    game->state = BINGO__STATE__OPEN;
    return true;
}

static bool apply_played_on(struct game *game, uint32_t winners)
{
    const int last = game->rules.stage_count - 1;

    if (!game_can_play_on(game) || winners <= game_stage_winners(game, last))
        return false;
    game->rules.stages[last].winners = winners;
    game->state = BINGO__STATE__OPEN;
    return true;
}

static bool apply_end(struct game *game, const Bingo__End *end)
{
    if (game->state != BINGO__STATE__OPEN)
        return false;
    game->state = BINGO__STATE__FINISHED;
    game->end_reason = end->reason;
    game->auto_ms = 0;
    if (*game->clue)
        *game->sound.clip = '\0'; /* it will never be called */
    *game->clue = *game->clue_picture = '\0';
    return true;
}

static bool apply_closed(struct game *game, const Bingo__Closed *closed)
{
    if (game->state != BINGO__STATE__FINISHED || closed->secret.len != SECRET_SIZE)
        return false;
    game->state = BINGO__STATE__CLOSED;
    game->closed_by = closed->reason;
    *game->sound.clip = '\0';
    memcpy(game->secret, closed->secret.data, SECRET_SIZE);
    return true;
}

static bool apply_salt(struct game *game, const char *words)
{
    if (game->begun || !text_is_clean(words, LIMIT_PHRASE))
        return false;
    draw_add_salt(game->salt, words);
    return true;
}

static bool apply_sold(struct game *game, const Bingo__Sold *sold)
{
    SCOPED(card_set) cards = {0};
    if (game->begun || !codec_decode_sold(&cards, sold, ERROR_IGNORED))
        return false;
    if (!sold->adds)
        card_set_free(&game->rules.sold);
    card_set_add_all(&game->rules.sold, &cards);
    game->rules.some_sold = true;
    game->sold_count = sold->count;
    game->host_named_sold |= !sold->by_dealer;
    return true;
}

static bool apply_withdrawn(struct game *game, const Bingo__CardSet *message)
{
    SCOPED(card_set) cards = {0};

    if (!game->begun || !game->rules.some_sold ||
        !codec_decode_cards(&cards, message, ERROR_IGNORED))
        return false;
    card_set_remove_all(&game->rules.sold, &cards);
    game->sold_count -= MIN(game->sold_count, card_set_size(&cards));
    return true;
}

static bool has_started(const struct game *game, uint32_t stage)
{
    return stage < LIMIT_STAGES && game_started_stages(game) & STAGE_BIT(stage);
}

static bool fits_win(const struct game *game, const Bingo__StageWin *win)
{
    return has_started(game, win->stage) && win->won_on <= (uint32_t)game->call_count &&
           (!win->counted || (game_stage_is_open(game, (int)win->stage) &&
                              (int)win->won_on >= MAX(1, game->stages[win->stage].began)));
}

static bool apply_verdict(struct game *game, const Bingo__Verdict *verdict, int64_t time_ms)
{
    Bingo__StageWin wins[LIMIT_STAGES];
    const int count = game_verdict_wins(verdict, wins);
    bool fits = has_started(game, verdict->stage) && has_started(game, verdict->earlier_stage) &&
                verdict->won_on <= (uint32_t)game->call_count && (count > 0 || !verdict->counted) &&
                (!verdict->bars || verdict->card <= LIMIT_CARD_NUMBER);

    for (int i = 0; i < count; i++)
        fits = fits && fits_win(game, &wins[i]);
    if (!fits)
        return false;
    for (const Bingo__StageWin *win = wins; win < wins + count; win++) {
        if (win->counted && game_stage_winners(game, (int)win->stage) == 0)
            game->claimed_ms = time_ms;
        if (win->counted)
            add_wins(game, (int)win->stage, (int)win->won_on, &verdict->card, 1, 1);
    }
    if (verdict->bars)
        card_set_add(&game->barred, verdict->card, verdict->card);
    if (verdict->by_dealer) {
        game->claims = g_realloc_n(game->claims, game->claim_count + 1, sizeof *game->claims);
        game->claims[game->claim_count++] =
            (struct claim){verdict->card, (uint16_t)game->call_count};
    }
    return true;
}

static bool apply_barred(struct game *game, const Bingo__Bar *bar)
{
    if (bar->card > LIMIT_CARD_NUMBER || card_set_has(&game->barred, bar->card) != !!bar->undo)
        return false;
    game->has_lifted_bar |= bar->undo != 0;
    (bar->undo ? card_set_remove : card_set_add)(&game->barred, bar->card, bar->card);
    return true;
}

static bool apply_tiebreak(struct game *game, const Bingo__Tiebreak *draw, uint64_t seq)
{
    const size_t size = draw->n_cards * sizeof *draw->cards;
    struct ball_set seen = {0};
    uint32_t winner = 0;

    if (draw->stage >= LIMIT_STAGES || draw->n_cards < 2 || draw->n_balls != draw->n_cards)
        return false;
    for (uint32_t i = 0; i < draw->n_balls; i++) {
        const uint32_t ball = draw->balls[i];
        if (ball < 1 || ball > LIMIT_BALLS || ball_set_has(&seen, (int)ball))
            return false;
        ball_set_add(&seen, (int)ball);
        winner = ball > draw->balls[winner] ? i : winner;
    }
    const struct tie tie = game_tie(game, (int)draw->stage);
    if (game->deck.card_count > 0 &&
        (tie.count != draw->n_cards || memcmp(tie.cards, draw->cards, size) != 0))
        return false;
    struct tiebreak *drawn = &game->stages[draw->stage].tiebreak;
    drop_tiebreak(drawn);
    *drawn = (struct tiebreak){.count = (uint32_t)draw->n_cards,
                               .cards = g_memdup2(draw->cards, size),
                               .balls = g_memdup2(draw->balls, size),
                               .winner = winner,
                               .seq = seq,
                               .tied_at = tie.accepted,
                               .drawn_at = game->call_count,
                               .entry = draw->entry};
    return true;
}

static bool apply_tiebreak_undone(struct game *game, uint32_t stage)
{
    if (stage >= LIMIT_STAGES || game->stages[stage].tiebreak.count == 0)
        return false;
    drop_tiebreak(&game->stages[stage].tiebreak);
    return true;
}

static bool apply_hot_ball(struct game *game, uint32_t ball)
{
    if (!game->rules.hot_ball || game->begun || !is_drawn(game, ball))
        return false;
    game->hot_ball = (int)ball;
    return true;
}

static bool apply_body(struct game *game, const Bingo__Event *event)
{
    switch (event->body_case) {
    case BINGO__EVENT__BODY_OPENED:
        return apply_opened(game, event);
    case BINGO__EVENT__BODY_CALL:
        return apply_call(game, event);
    case BINGO__EVENT__BODY_CLUE:
        return apply_clue(game, event);
    case BINGO__EVENT__BODY_UNDO:
        return apply_undo(game, event->undo);
    case BINGO__EVENT__BODY_STAGE_STARTED:
        return apply_stage_started(game, event);
    case BINGO__EVENT__BODY_STAGE_ADDED:
        return apply_stage_added(game, event->stage_added);
    case BINGO__EVENT__BODY_PLAYED_ON:
        return apply_played_on(game, event->played_on);
    case BINGO__EVENT__BODY_END:
        return apply_end(game, event->end);
    case BINGO__EVENT__BODY_CLOSED:
        return apply_closed(game, event->closed);
    case BINGO__EVENT__BODY_SALT:
        return apply_salt(game, event->salt);
    case BINGO__EVENT__BODY_SOLD:
        return apply_sold(game, event->sold);
    case BINGO__EVENT__BODY_WITHDRAWN:
        return apply_withdrawn(game, event->withdrawn);
    case BINGO__EVENT__BODY_AUTO_CALL:
        game->auto_ms = event->auto_call->interval_ms;
        /* The timer must not reveal a song that nobody is hearing. */
        if (game->auto_ms > 0 && *game->clue)
            sound_resume(&game->sound);
        return true;
    case BINGO__EVENT__BODY_VERDICT:
        return apply_verdict(game, event->verdict, event->time_ms);
    case BINGO__EVENT__BODY_BARRED:
        return apply_barred(game, event->barred);
    case BINGO__EVENT__BODY_TIEBREAK:
        return apply_tiebreak(game, event->tiebreak, event->seq);
    case BINGO__EVENT__BODY_TIEBREAK_UNDONE:
        return apply_tiebreak_undone(game, event->tiebreak_undone);
    case BINGO__EVENT__BODY_HOT_BALL:
        return apply_hot_ball(game, event->hot_ball);
    case BINGO__EVENT__BODY_SOUND:
        return sound_apply(&game->sound, event->sound->cue, event->seq);
    default:
        return true; /* an event from a newer daemon is ignored */
    }
}

/* Other events, such as a phone joining, must not delay the next ball. */
static bool restarts_timer(const Bingo__Event *event)
{
    return event->body_case == BINGO__EVENT__BODY_AUTO_CALL ||
           event->body_case == BINGO__EVENT__BODY_CALL ||
           event->body_case == BINGO__EVENT__BODY_CLUE ||
           (event->body_case == BINGO__EVENT__BODY_SOUND &&
            event->sound->cue == BINGO__SOUND__CUE__AGAIN);
}

bool game_apply(struct game *game, const Bingo__Event *event, struct error *err)
{
    const bool opens = event->body_case == BINGO__EVENT__BODY_OPENED;
    const bool fits = event->seq == game->seq + 1 && opens == (game->seq == 0) &&
                      (opens || event->session == game->id) && game->state != BINGO__STATE__CLOSED;
    if (!fits || !apply_body(game, event))
        return error_set(err, CODE_MISMATCH, _("event %llu does not fit the game before it"),
                         (unsigned long long)event->seq);
    if (restarts_timer(event)) {
        game->timer_seq = event->seq;
        game->timer_ms = event->time_ms;
    }
    game->seq = event->seq;
    game->touched_ms = event->time_ms;
    game->one_away = event->one_away;
    game->two_away = event->two_away;
    return true;
}
