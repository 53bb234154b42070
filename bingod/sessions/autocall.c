#include "bingod/sessions/autocall.h"

#include "bingod/log.h"
#include "bingod/net/request.h"
#include "bingod/sessions/commit.h"
#include "bingod/sessions/seating.h"

static bool step(struct referee *referee, struct error *err)
{
    const struct game *game = referee->game;
    return game->sound.has_clips && *game->clue ? referee_reveal(referee, err)
                                                : referee_draw(referee, "", err);
}

static void draw(struct session *session)
{
    SCOPED(pool) pool = {0};
    struct referee referee;
    struct error err;

    const bool drawn = seating_settle(session, &err) &&
                       commit_begin(&referee, session, &pool, &err) &&
                       commit_end(&referee, session, step(&referee, &err), &err);
    pool_free(&pool);
    if (drawn || err.refusal == ERROR_MUST_WAIT || REFUSED(&err, TOO_SOON)) {
        session_set_timer(session);
    } else {
        log_line("session %s cannot draw: %s", DECIMAL(session->game->id), err.text);
        commit_report_auto_failure(session, &err);
        autocall_pause(session, BINGO__AUTO__CAUSE__FAILURE);
    }
}

static void on_timer(evutil_socket_t fd, short what, void *context)
{
    struct session *session = context;
    (void)fd, (void)what;
    /* A console that has just gone must pause the game before another ball comes. */
    session->holders++;
    connections_reap(session->daemon);
    if (session->pause_owed)
        autocall_pause(session, session->pause_cause);
    else if (session->game->auto_ms > 0)
        draw(session);
    session_release(session);
}

void autocall_init(struct session *session)
{
    evtimer_assign(&session->timer, session->daemon->base, on_timer, session);
}

void autocall_pause(struct session *session, Bingo__Auto__Cause cause)
{
    SCOPED(pool) pool = {0};
    struct referee referee;
    struct error err;

    if (session->game->auto_ms == 0)
        return;
    session->pause_owed = true;
    session->pause_cause = cause;
    commit_begin_without_deck(&referee, session, &pool);
    if (!commit_end(&referee, session, referee_auto(&referee, 0, cause, &err), &err))
        session_set_timer(session);
}
