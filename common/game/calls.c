/* The referee's actions that call a ball or take one back. */
#include "common/game/referee.h"

#include "common/game/codec.h"
#include "common/game/ruling.h"
#include "common/game/typed_ball.h"
#include "common/wire/refusal.h"

static bool read_ball(const struct game *game, const char *typed, int *ball, struct error *err)
{
    if (!*typed)
        return refuse(err, BALL_MISSING);
    return typed_ball_read(&game->deck, typed, ball, err) &&
           (ball_set_has(&game->balls_in_play, *ball) ||
            refuse(err, BALL_SKIPPED, symbols_text(&game->deck.symbols, *ball)));
}

/* The ball that is drawn once some have been. There is one. */
static int ball_after(const struct referee *referee, const struct ball_set *drawn)
{
    const struct game *game = referee->game;
    uint16_t order[LIMIT_BALLS];

    draw_order(order, game_format(game)->balls, referee->secret, game->salt);
    return draw_next(order, &game->balls_in_play, drawn);
}

static bool choose_ball(const struct referee *referee, const char *typed, int *ball,
                        struct error *err)
{
    const struct game *game = referee->game;
    if (referee->known_ball) {
        *ball = referee->known_ball;
        return true;
    }
    if (!game->rules.manual) {
        const struct ball_set called = game_called(game);
        *ball = ball_after(referee, &called);
        return ruling_check_draw(game->draw_version, err) &&
               (!*typed || refuse(err, BALLS_ARE_DRAWN));
    }
    if (!read_ball(game, typed, ball, err))
        return false;
    for (int i = 0; i < game->call_count; i++)
        if (game->called[i] == *ball)
            return refuse(err, BALL_REPEATED, symbols_text(&game->deck.symbols, *ball),
                          DECIMAL(i + 1));
    return true;
}

static bool emit_call(struct referee *referee, int ball, struct error *err)
{
    const struct game *game = referee->game;
    Bingo__Event *event = EVENT(referee, CALL);
    Bingo__Call *call = event->call = MESSAGE_NEW(referee->pool, call);

    call->n = (uint32_t)game->call_count + 1;
    call->ball = (uint32_t)ball;
    if (game->call_count == 0) {
        uint16_t wild[LIMIT_BALLS];
        call->n_wild = (size_t)rules_wild_balls(&game->rules, &game->balls_in_play, ball, wild);
        call->wild = codec_encode_numbers(referee->pool, wild, call->n_wild);
    }
    return ruling_emit_judged(referee, event, err) && ruling_settle(referee, err) &&
           (game_announced(event).count == 0 ||
            ruling_emit_auto(referee, 0, BINGO__AUTO__CAUSE__WIN, err));
}

static const struct clue *clue_for(const struct referee *referee, int ball)
{
    return symbols_clue(referee->clues, ball,
                        draw_clue(ball, referee->clues->of[ball - 1].clue_count, referee->secret));
}

static bool choose_clue(struct referee *referee, const char *typed, Bingo__Clue *asked,
                        struct error *err)
{
    if (!choose_ball(referee, typed, &referee->answer, err))
        return false;
    const struct clue *clue = clue_for(referee, referee->answer);
    asked->text = pool_text(referee->pool, game_clue_text(clue));
    if (*clue->text)
        return true;
    char *medium = pool_text(referee->pool, referee->find_medium(referee, clue->file.path));
    if (clue_is_clip(clue))
        asked->clip = medium;
    else
        asked->picture = medium;
    return *medium || refuse(err, NO_MEDIUM);
}

const char *referee_next_clip(const struct referee *referee)
{
    const struct game *game = referee->game;
    struct ball_set drawn = game_called(game);

    if (*game->clue)
        ball_set_add(&drawn, referee->answer);
    if (!game->sound.has_clips || game->rules.manual || game_is_over(game) ||
        ball_set_count(&drawn) >= game->ball_count)
        return "";
    const struct clue *clue = clue_for(referee, ball_after(referee, &drawn));
    return clue_is_clip(clue) ? referee->find_medium(referee, clue->file.path) : "";
}

static bool emit_clue(struct referee *referee, const char *typed, struct error *err)
{
    Bingo__Clue *asked = MESSAGE_NEW(referee->pool, clue);

    if (referee->known_clue) {
        asked->text = referee->known_clue->text;
        asked->picture = referee->known_clue->picture;
        asked->clip = referee->known_clue->clip;
    } else if (!choose_clue(referee, typed, asked, err)) {
        return false;
    }
    asked->n = (uint32_t)referee->game->call_count + 1;
    Bingo__Event *event = EVENT(referee, CLUE);
    event->clue = asked;
    return ruling_emit(referee, event, err);
}

bool referee_reveal(struct referee *referee, struct error *err)
{
    const struct game *game = referee->game;

    return ruling_check_unclosed(game, err) && (*game->clue || refuse(err, NOTHING_TO_REVEAL)) &&
           referee_check_ties(game, referee->now_ms, err) && ruling_start_due(referee, err) &&
           emit_call(referee, referee->answer, err);
}

static bool has_announced_win(const struct referee *referee)
{
    for (size_t i = 0; i < referee->event_count; i++)
        if (game_announced(referee->events[i]).count > 0)
            return true;
    return false;
}

bool referee_draw(struct referee *referee, const char *typed, struct error *err)
{
    const struct game *game = referee->game;
    int ball;

    if (*game->clue) {
        if (!referee_reveal(referee, err))
            return false;
        /* In a manual game, a draw with nothing typed only reveals the answer. Nor does a song
         * begin over its winners. */
        const bool asks = (!game->rules.manual || *typed || referee->known_clue) &&
                          !(game->sound.has_clips && has_announced_win(referee));
        return game->state != BINGO__STATE__OPEN || !game_has_balls_left(game) || !asks ||
               emit_clue(referee, typed, err);
    }
    if (!game_is_over(game) && !referee_check_ties(game, referee->now_ms, err))
        return false;
    /* With claims, a won stage lasts until now, so that a tie can be claimed. */
    if (game->state != BINGO__STATE__CLOSED && game_due_stages(game)) {
        if (!ruling_start_due(referee, err))
            return false;
        if (!game_has_balls_left(game))
            return ruling_settle(referee, err);
    }
    if (!ruling_check_open(game, err))
        return false;
    if (deck_has_clues(&game->deck))
        return emit_clue(referee, typed, err);
    return choose_ball(referee, typed, &ball, err) && emit_call(referee, ball, err);
}

bool referee_undo(struct referee *referee, struct error *err)
{
    const struct game *game = referee->game;
    if (!ruling_check_room(game, err))
        return false;
    if (game->call_count == 0 && !*game->clue)
        return refuse(err, NOTHING_TO_UNDO);

    Bingo__Event *event = EVENT(referee, UNDO);
    event->undo = MESSAGE_NEW(referee->pool, undo);
    event->undo->ball = *game->clue ? 0 : (uint32_t)game_ball_of_call(game, game->call_count);
    if (!*game->clue && game->call_count == game->first_calls) {
        event->undo->n_wild = (size_t)game->first_calls - 1;
        event->undo->wild =
            codec_encode_numbers(referee->pool, game->called + 1, event->undo->n_wild);
    }
    return ruling_emit_judged(referee, event, err) && ruling_settle(referee, err) &&
           ruling_emit_auto(referee, 0, BINGO__AUTO__CAUSE__UNDO, err);
}

bool referee_hot_ball(struct referee *referee, const char *typed, struct error *err)
{
    const struct game *game = referee->game;
    int ball = referee->known_ball;

    if (!ruling_check_room(game, err))
        return false;
    if (!game->rules.hot_ball)
        return refuse(err, NO_HOT_BALL);
    if (!game->rules.manual)
        return refuse(err, BALLS_ARE_DRAWN);
    if (game->begun)
        return refuse(err, HOT_BALL_TOO_LATE);
    if (!ball && !read_ball(game, typed, &ball, err))
        return false;

    Bingo__Event *event = EVENT(referee, HOT_BALL);
    event->hot_ball = (uint32_t)ball;
    return ruling_emit(referee, event, err);
}
