#include "bingoctl/desk/actions.h"

#include <glib.h>

#include "bingoctl/cli/interval.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/tasks.h"
#include "common/util/i18n.h"

static bool refuse_stale(struct error *err)
{
    return error_set(err, CODE_NOT_NOW, _("The game had moved on, so nothing was done."));
}

static bool start_next(struct app *app, const json_t *body, struct error *err)
{
    const Bingo__NightView *night = app_night(app);
    const struct game *game = app->live.follower.game;
    Bingo__NightAction next = BINGO__NIGHT_ACTION__INIT;

    if (!night || (uint64_t)night->turned_ms != member_number(body, "turn") ||
        (night->phase == BINGO__NIGHT_VIEW__PHASE__GAME &&
         (!game || game->seq != member_number(body, "seq"))))
        return refuse_stale(err);
    next.body_case = BINGO__NIGHT_ACTION__BODY_NEXT;
    next.next = &message_empty;
    next.night = night->id;
    next.unsettled = member_is_true(body, "unsettled");
    follower_act_on_night(&app->live.follower, &next);
    return true;
}

static bool start_on_game(struct live *live, const json_t *body, struct error *err)
{
    struct follower *follower = &live->follower;
    const char *action = member_text(body, "action");
    const char *value = member_text(body, "value");
    /* These cannot be done twice by mistake, and must not be missed because a ball has come. */
    const bool at_any_seq = strcmp(action, "verify") == 0 || strcmp(action, "auto") == 0 ||
                            strcmp(action, "bar") == 0 || strcmp(action, "sound") == 0;
    const bool undo = json_is_true(json_object_get(body, "undo"));
    SCOPED(pool) pool = {0};
    Bingo__Bar *bar = NULL;
    Bingo__Sound *sound = NULL;
    Bingo__Action verify;
    uint32_t number = 0;

    if (!follower->game || follower->game->id != live->session ||
        live->session != member_number(body, "session") ||
        (!at_any_seq && follower->game->seq != member_number(body, "seq")))
        return refuse_stale(err);
    if (strcmp(action, "draw") == 0)
        follower_act(follower, ACTION(DRAW, draw = (char *)value));
    else if (strcmp(action, "undo") == 0)
        follower_act(follower, ACTION(UNDO, undo = &message_empty));
    else if (strcmp(action, "reveal") == 0)
        follower_act(follower, ACTION(REVEAL, reveal = &message_empty));
    else if (strcmp(action, "play-on") == 0)
        follower_act(follower, ACTION(PLAY_ON, play_on = &message_empty));
    else if (strcmp(action, "stop") == 0)
        follower_act(follower, ACTION(STOP, stop = &message_empty));
    else if (strcmp(action, "hot-ball") == 0)
        follower_act(follower, ACTION(HOT_BALL, hot_ball = (char *)value));
    else if (strcmp(action, "tiebreak") == 0)
        follower_act(follower, ACTION(BREAK_TIE, break_tie = typed_tiebreak(
                                                     &pool, (uint32_t)member_number(body, "stage"),
                                                     value, undo)));
    else if (!at_any_seq)
        tasks_refuse(err); /* every other action that there is has been named above */
    else if (strcmp(action, "bar") == 0 && (bar = typed_bar(&pool, value, undo, err)))
        follower_act(follower, ACTION(BAR, bar = bar));
    else if (strcmp(action, "sound") == 0 && (sound = typed_sound(&pool, value, err)))
        follower_act(follower, ACTION(SOUND, sound = sound));
    else if (strcmp(action, "verify") == 0 && typed_verify(value, &verify, err))
        follower_act(follower, &verify);
    else if (strcmp(action, "auto") == 0 && (!*value || interval_parse(value, &number, err)))
        follower_act(follower, ACTION(AUTO_MS, auto_ms = number));
    return follower_is_acting(follower);
}

/* Starts the action, or finishes its task at once. False if it is refused. */
static bool start(struct app *app, const json_t *body, const char *key, struct error *err)
{
    struct live *live = &app->live;
    const char *action = member_text(body, "action");

    if (!live->open || !follower_is_connected(&live->follower))
        return error_set(err, CODE_NO_DAEMON,
                         _("The part of Bingo that keeps the games is away, so nothing was done."));
    if (follower_is_acting(&live->follower))
        return error_set(err, CODE_BUSY, _("The desk is busy. Try again in a moment."));
    if (strcmp(action, "follow") == 0 && member_number(body, "session") > 0) {
        live_follow(live, member_number(body, "session"), false);
        tasks_finish(app, key, json_pack("{sb}", "ok", true));
        return true;
    }
    if (!(strcmp(action, "next") == 0 ? start_next(app, body, err)
                                      : start_on_game(live, body, err)))
        return false;
    g_strlcpy(live->task, key, sizeof live->task);
    return true;
}

void actions_start(const struct asked *asked, const char *key)
{
    struct error err;

    live_drain(asked->app);
    if (!start(asked->app, asked->body, key, &err))
        tasks_fail(asked->app, key, &err);
    live_drain(asked->app);
}
