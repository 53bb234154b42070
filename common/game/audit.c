/* The checks of a log against its deck, by having the referee play it again. */
#include "common/game/audit.h"

#include <string.h>

#include "common/game/codec.h"
#include "common/game/referee.h"
#include "common/game/survey.h"
#include "common/game/verdict.h"
#include "common/util/i18n.h"

/* Winners */

static bool load_planes(struct planes *planes, const struct deck *deck, struct error *err)
{
    return planes_init(planes, deck->info.card_count, &deck->info.format, err) &&
           (planes_add(planes, deck->records, deck->info.card_count) ||
            error_set(err, CODE_BAD_CARD, _("The deck has a card that is not valid.")));
}

/* Makes the lists of an event that has just been applied to the game complete. */
static void list_all_winners(struct pool *pool, const struct game *game,
                             const struct planes *planes, Bingo__Event *event)
{
    const struct announced lists = game_announced(event);

    for (size_t i = 0; i < lists.count; i++)
        if (lists.of[i]->n_cards < lists.of[i]->total)
            *lists.of[i] =
                *survey_again(pool, game, planes, event, lists.of[i], 0, lists.of[i]->total);
}

/* An event's list with that `stage`; an empty one if it has none. */
static const Bingo__Winners *winners_in(const Bingo__Event *event, uint32_t stage)
{
    static const Bingo__Winners none = BINGO__WINNERS__INIT;
    const Bingo__Winners *listed = game_announced_in(event, stage);
    return listed ? listed : &none;
}

enum difference {
    SAME_CARDS,
    FALSE_WINNER,
    MISSED_WINNER,
};

static bool lists(const Bingo__Winners *winners, uint32_t card)
{
    for (size_t i = 0; i < winners->n_cards; i++)
        if (winners->cards[i] == card)
            return true;
    return false;
}

static enum difference compare_winners(const Bingo__Winners *logged, const Bingo__Winners *right,
                                       uint32_t *card)
{
    size_t at = 0;
    while (at < logged->n_cards && at < right->n_cards && logged->cards[at] == right->cards[at])
        at++;
    if (at < logged->n_cards && !lists(right, *card = logged->cards[at]))
        return FALSE_WINNER;
    if (at < right->n_cards && !lists(logged, *card = right->cards[at]))
        return MISSED_WINNER;
    return SAME_CARDS;
}

static bool shows_changed_card(struct pool *pool, const struct game *game,
                               const struct planes *planes, const Bingo__Event *event,
                               uint32_t *card)
{
    if (EVENT_IS(event, VERDICT)) {
        const ProtobufCBinaryData shown = event->verdict->cells;
        *card = event->verdict->card;
        const ProtobufCBinaryData cells = verdict_on_card(pool, game, planes, *card)->cells;
        return cells.len != shown.len ||
               (cells.len && memcmp(cells.data, shown.data, cells.len) != 0);
    }
    if (game->rules.claims || !(EVENT_IS(event, CALL) || EVENT_IS(event, STAGE_STARTED)))
        return false;
    struct survey survey = survey_of_event(game, event);
    survey_run(&survey, pool, game, planes);
    FOR_STAGES(stage, survey.stages) {
        const Bingo__Winners *right = survey.winners[stage];
        if (right->n_cards < right->total)
            right = survey_again(pool, game, planes, event, right, 0, right->total);
        if (compare_winners(winners_in(event, right->stage), right, card) != SAME_CARDS)
            return true;
    }
    return false;
}

bool audit_find_changed_card(struct audit_log log, const struct deck *deck, uint32_t *card)
{
    struct game *game = game_new();
    struct planes planes = {0};
    struct pool pool = {0};
    bool found = false;

    const bool loaded = load_planes(&planes, deck, ERROR_IGNORED);
    for (size_t i = 0; loaded && !found && i < log.count; i++) {
        if (!game_apply(game, log.events[i], ERROR_IGNORED))
            break;
        found = shows_changed_card(&pool, game, &planes, log.events[i], card);
        pool_free(&pool);
    }
    planes_free(&planes);
    game_free(game);
    return found;
}

/* Rulings */

struct replay {
    struct audit_log log;
    const struct game *opened;
    const struct deck *deck;
    struct planes planes;
    struct pool pool;
    struct game *ruled;   /* the referee's game, which is one action ahead of the next */
    struct game *checked; /* with the events that have been found right */
};

static bool repeat_sale(struct referee *referee, const Bingo__Sold *sale, struct error *err)
{
    SCOPED(card_set) sold = {0};
    if (!codec_decode_sold(&sold, sale, err))
        return false;
    if (sale->by_night)
        return referee_admit(referee, &sold, sale->adds, err);
    /* A host can add to the cards that they named, but take none back. */
    if (!sale->by_dealer && referee->game->host_named_sold)
        card_set_add_all(&sold, &referee->game->rules.sold);
    return referee_set_sold(referee, &sold, sale->by_dealer, err);
}

/* The clue that the action at some place in the log ends with, or NULL. */
static const Bingo__Clue *clue_of_action(struct audit_log log, size_t at)
{
    while (log.events[at]->continues && at + 1 < log.count)
        at++;
    return EVENT_IS(log.events[at], CLUE) ? log.events[at]->clue : NULL;
}

/* A deck's hash covers the paths of its files but not their media, so any one is accepted. */
static bool is_open_clue(const struct game *game, const struct clue *clue)
{
    return strcmp(game_clue_text(clue), game->clue) == 0 &&
           clue_is_picture(clue) == (*game->clue_picture != '\0') &&
           clue_is_clip(clue) == game_clue_is_clip(game);
}

/* Until the secret is revealed, any of the ball's clues may be the one that the game asks. */
static bool asks_for_ball(const struct replay *replay, const struct game *game, int ball)
{
    const struct symbols *symbols = &replay->deck->info.symbols;
    const uint8_t *secret = audit_secret(replay->log);
    const int count = symbols->of[ball - 1].clue_count;

    for (int i = 0; i < count; i++)
        if (is_open_clue(game, symbols_clue(symbols, ball, i)) &&
            (!secret || i == draw_clue(ball, count, secret)))
            return true;
    return false;
}

/* Repeats a call. Only the deck's index has the clues, so without it the logged clue is accepted as
 * it is. */
static bool repeat_call(const struct replay *replay, struct referee *referee, uint32_t ball,
                        struct error *err)
{
    const struct symbols *symbols = &replay->deck->info.symbols;

    if (ball < 1 || ball > (uint32_t)game_format(replay->opened)->balls)
        return false;
    referee->known_ball = referee->answer = (int)ball;
    if (!deck_has_clues(&replay->opened->deck))
        return referee_draw(referee, "", err);
    return *referee->game->clue &&
           (!symbols_have_clues(symbols) || asks_for_ball(replay, referee->game, (int)ball)) &&
           (referee->known_clue ? referee_draw(referee, "", err) : referee_reveal(referee, err));
}

/* Repeats a tie-break. Its balls are taken as logged if they were typed, or until the secret is
 * revealed. So is a tie on bought paper, which only its night knows. */
static bool repeat_tiebreak(const struct replay *replay, struct referee *referee,
                            const Bingo__Tiebreak *logged, struct error *err)
{
    const struct paper_tie paper = {(uint32_t)logged->n_cards, logged->entry};
    Bingo__BreakTie order = BINGO__BREAK_TIE__INIT;

    order.stage = logged->stage + 1;
    referee->known_tiebreak = logged->typed || !audit_secret(replay->log) ? logged : NULL;
    return referee_break_tie(referee, &order, replay->planes.count ? NULL : &paper, err);
}

/* The event that tells which action starts at an index of the log. That is its first, unless a call
 * or a close follows the start of some stages or an end. */
static const Bingo__Event *telling_event(struct audit_log log, size_t at)
{
    size_t next = at + EVENT_IS(log.events[at], END);

    while (next < log.count && EVENT_IS(log.events[next], STAGE_STARTED))
        next++;
    if (next < log.count &&
        (EVENT_IS(log.events[next], CALL) || EVENT_IS(log.events[next], CLOSED)))
        return log.events[next];
    return log.events[at];
}

/* Repeats the action that starts at an index of the log. */
static bool repeat_action(const struct replay *replay, struct referee *referee, size_t at,
                          struct error *err)
{
    const struct game *opened = replay->opened;
    const struct opening opening = {opened->id,
                                    opened->name,
                                    opened->owner,
                                    &replay->deck->info,
                                    &opened->rules,
                                    opened->draw_version,
                                    replay->log.events[0]->opened->media};
    const Bingo__Event *event = telling_event(replay->log, at);
    Bingo__BreakTie undo = BINGO__BREAK_TIE__INIT;
    SCOPED(card_set) cards = {0};
    struct stage stage;

    switch (event->body_case) {
    case BINGO__EVENT__BODY_OPENED:
        referee->known_ball = audit_secret(replay->log) ? 0 : opened->hot_ball;
        return at == 0 && referee_open(referee, &opening, err);
    case BINGO__EVENT__BODY_CALL:
        return repeat_call(replay, referee, event->call->ball, err);
    case BINGO__EVENT__BODY_CLUE:
    case BINGO__EVENT__BODY_STAGE_STARTED:
        referee->known_clue =
            referee->known_clue ? referee->known_clue : MESSAGE_NEW(referee->pool, clue);
        return referee_draw(referee, "", err);
    case BINGO__EVENT__BODY_UNDO:
        return referee_undo(referee, err);
    case BINGO__EVENT__BODY_STAGE_ADDED:
        return codec_decode_stage(&stage, game_format(opened), event->stage_added, err) &&
               referee_add_stage(referee, &stage, err);
    case BINGO__EVENT__BODY_PLAYED_ON:
        return referee_play_on(referee, err);
    case BINGO__EVENT__BODY_CLOSED:
        return referee_close(referee, event->closed->reason, err);
    case BINGO__EVENT__BODY_SALT:
        return referee_salt(referee, event->salt, err);
    case BINGO__EVENT__BODY_SOLD:
        return repeat_sale(referee, event->sold, err);
    case BINGO__EVENT__BODY_WITHDRAWN:
        return codec_decode_cards(&cards, event->withdrawn, err) &&
               referee_withdraw(referee, &cards, err);
    case BINGO__EVENT__BODY_AUTO_CALL:
        return referee_auto(referee, event->auto_call->interval_ms, event->auto_call->cause, err);
    case BINGO__EVENT__BODY_VERDICT:
        return referee_verify(referee, event->verdict->card, event->verdict->by_dealer, err);
    case BINGO__EVENT__BODY_BARRED:
        return referee_bar(referee, event->barred, err);
    case BINGO__EVENT__BODY_TIEBREAK:
        return repeat_tiebreak(replay, referee, event->tiebreak, err);
    case BINGO__EVENT__BODY_TIEBREAK_UNDONE:
        undo.stage = event->tiebreak_undone + 1;
        undo.undo = true;
        return referee_break_tie(referee, &undo, NULL, err);
    case BINGO__EVENT__BODY_HOT_BALL:
        referee->known_ball = (int)MIN(event->hot_ball, LIMIT_BALLS + 1);
        return referee_hot_ball(referee, "", err);
    case BINGO__EVENT__BODY_SOUND:
        return referee_sound(referee, event->sound->cue, err);
    default:
        return false;
    }
}

/* Says that an event is not the one that the rules give after the game so far. */
static bool object_to(const struct game *game, const Bingo__Event *event, struct error *err)
{
    const int calls = game->call_count;
    switch (event->body_case) {
    case BINGO__EVENT__BODY_OPENED:
        return error_set(err, CODE_MISMATCH,
                         _("The opening of the game does not fit its deck and rules."));
    case BINGO__EVENT__BODY_CALL:
        return error_set(err, CODE_MISMATCH,
                         _("Call %u, ball %u, does not fit the cards and the calls before it."),
                         event->call->n, event->call->ball);
    case BINGO__EVENT__BODY_UNDO:
        return error_set(err, CODE_MISMATCH,
                         _("The undo of call %d does not fit the calls before it."), calls);
    case BINGO__EVENT__BODY_STAGE_STARTED:
    case BINGO__EVENT__BODY_STAGE_ADDED:
    case BINGO__EVENT__BODY_PLAYED_ON:
        return error_set(err, CODE_MISMATCH,
                         _("The change of stage after call %d is not what the rules give."), calls);
    case BINGO__EVENT__BODY_END:
    case BINGO__EVENT__BODY_CLOSED:
        return error_set(err, CODE_MISMATCH,
                         _("The end of the game after call %d is not what the rules give."), calls);
    case BINGO__EVENT__BODY_SALT:
        return error_set(err, CODE_MISMATCH,
                         _("The salt \"%s\" cannot have been added as recorded."), event->salt);
    case BINGO__EVENT__BODY_SOLD:
        return error_set(err, CODE_MISMATCH,
                         _("The sold cards do not fit the deck and the sales before them."));
    case BINGO__EVENT__BODY_VERDICT:
        return error_set(err, CODE_MISMATCH,
                         _("The claim of card # %0*u after call %d is not recorded as that card "
                           "and the rules decide it."),
                         game->deck.pad_width, event->verdict->card, calls);
    case BINGO__EVENT__BODY_TIEBREAK:
        return error_set(err, CODE_MISMATCH,
                         _("The tie-break after call %d does not have the tied cards, or not the "
                           "balls that the draw gives."),
                         calls);
    default:
        return error_set(err, CODE_MISMATCH,
                         _("Event %llu, after call %d, is not what the rules give."),
                         (unsigned long long)event->seq, calls);
    }
}

static bool check_winners(const struct game *game, const Bingo__Event *logged,
                          const Bingo__Event *right, struct error *err)
{
    uint32_t card = 0;
    enum difference difference = SAME_CARDS;

    for (uint32_t stage = 0; stage <= LIMIT_STAGES && difference == SAME_CARDS; stage++)
        difference = compare_winners(winners_in(logged, stage), winners_in(right, stage), &card);
    return difference == SAME_CARDS ||
           error_set(
               err, CODE_MISMATCH,
               difference == FALSE_WINNER
                   ? _("Card # %0*u is recorded as a winner on call %d, but did not win then.")
                   : _("Card # %0*u won on call %d, but the record leaves it out."),
               game->deck.pad_width, card, game->call_count);
}

static bool check_place(const struct replay *replay, size_t at, struct error *err)
{
    return (at < replay->log.count && replay->log.events[at]->seq == at + 1) ||
           error_set(err, CODE_MISMATCH, _("Event %zu, after call %d, is missing or out of place."),
                     at + 1, replay->checked->call_count);
}

/* Compares the next event of the log with the referee's. */
static bool check_event(struct replay *replay, Bingo__Event *right, struct error *err)
{
    struct game *game = replay->checked;
    if (!check_place(replay, game->seq, err))
        return false;
    const Bingo__Event *logged = replay->log.events[game->seq];
    if (logged->body_case != right->body_case)
        return object_to(game, right, err);
    struct error objection;
    object_to(game, logged, &objection);
    if (!game_apply(game, right, err))
        return false;

    list_all_winners(&replay->pool, game, &replay->planes, right);
    /* Copy the fields that the referee cannot work out. audit_draw checks the commitment. */
    right->time_ms = logged->time_ms;
    right->key = logged->key;
    if (EVENT_IS(right, OPENED))
        right->opened->commitment = logged->opened->commitment;
    return check_winners(game, logged, right, err) &&
           (message_equal(&logged->base, &right->base) ||
            error_set(err, CODE_MISMATCH, "%s", objection.text));
}

static bool check_action(struct replay *replay, struct error *err)
{
    static const uint8_t unknown[SECRET_SIZE];
    const uint8_t *secret = audit_secret(replay->log);
    const size_t at = replay->checked->seq;
    struct referee referee = {
        .game = replay->ruled,
        .planes = &replay->planes,
        .secret = secret ? secret : unknown,
        /* so that the wait for ties is judged as it was then */
        .now_ms = replay->log.events[at]->time_ms,
        .pool = &replay->pool,
        .known_clue = clue_of_action(replay->log, at),
    };

    if (!check_place(replay, at, err))
        return false;
    if (!repeat_action(replay, &referee, at, err) || referee.event_count == 0)
        return object_to(replay->checked, replay->log.events[at], err);
    for (size_t i = 0; i < referee.event_count; i++)
        if (!check_event(replay, referee.events[i], err))
            return false;
    return true;
}

bool audit_rulings(struct audit_log log, const struct game *opened, const struct deck *deck,
                   struct error *err)
{
    struct replay replay = {log, opened, deck, .ruled = game_new(), .checked = game_new()};
    bool ok = load_planes(&replay.planes, deck, err);
    while (ok && replay.checked->seq < log.count) {
        ok = check_action(&replay, err);
        pool_free(&replay.pool);
    }
    planes_free(&replay.planes);
    game_free(replay.ruled);
    game_free(replay.checked);
    return ok;
}
