/* Keeps a copy of a session's game up to date, whatever happens to the connection, and carries out
 * a host's actions exactly once. Every console and display is a loop around it:
 *
 *     for (;;) {
 *         const struct news news = follower_next(&follower, err);
 *         if (news.kind == NEWS_NONE)
 *             follower_wait(&follower, keyboard);
 *         else
 *             show(follower.game, news);
 *     }
 *
 * With an event loop of your own, call follower_next until NEWS_NONE whenever link.fd (which
 * changes, and may be -1) is readable, follower_timeout_ms has passed, or you have used the link.
 */
#pragma once

#include "bingoctl/client/link.h"
#include "common/game/game.h"

enum news_kind {
    NEWS_NONE,
    NEWS_JOINED,  /* game is now another session's; its events follow */
    NEWS_EVENT,   /* already applied to game */
    NEWS_NOTE,    /* for a console */
    NEWS_SEATS,   /* for a dealer: some seats of its room were released */
    NEWS_LOBBY,   /* for a dealer: a phone of its room has come, gone or been renamed */
    NEWS_REPLY,   /* the reply to the earliest link_post that has had none yet */
    NEWS_GONE,    /* the game was deleted or its night is long over, and game is NULL again */
    NEWS_NIGHT,   /* follower_night has changed */
    NEWS_WAITING, /* the action must wait for ties, and will be sent again; err says how long */
    NEWS_LOST,    /* err says how; it reconnects by itself */
    NEWS_BACK,    /* what was missed follows */
    NEWS_DONE,    /* the action was carried out, and its events have all been given */
    NEWS_REFUSED, /* the action, or a console's automatic draw, was refused; err says why */
    NEWS_FAILED,  /* it cannot go on; err says why */
};

/* What it points to lasts until the next call of follower_next. */
struct news {
    enum news_kind kind;
    /* With NEWS_EVENT. Also with NEWS_JOINED when joining from_start, and then it is the Opened
     * event. */
    const Bingo__Event *event;
    const Bingo__HostNote *note;
    const Bingo__Reply *reply;
    const Bingo__Outcome *outcome; /* with NEWS_DONE, one of these two */
    const Bingo__NightOutcome *night_outcome;
};

enum follower_phase {
    FOLLOWER_LIVE,
    FOLLOWER_DOWN,
    FOLLOWER_GREETING,
    FOLLOWER_CATCHING_UP,
};

struct follower {
    struct link link;  /* may be used for other requests */
    struct game *game; /* NULL until a NEWS_JOINED */

    /* Set these before following. */
    bool console;
    bool wants_night; /* also follow the night; a display always does */
    bool deals;       /* for a display: see Display.deals in the protocol */
    bool from_start;  /* join at the first event, not at the present; new sessions always do */

    /* The rest is private. */
    enum follower_phase phase;
    bool moves_on;
    bool should_look; /* for a session to go on to */
    char name[LIMIT_NAME + 1];
    uint64_t session;
    uint64_t highest; /* of the sessions that were joined */
    bool has_owner;   /* once it has shown something, it keeps to that host */
    uint32_t owner;
    uint64_t shown_night; /* for a display or a night's console: the one that is on show, or 0 */
    bool runs_night;      /* show the night even when no game of it is followed */
    int64_t look_ms;      /* the wall time at which to ask again what to show; or 0 */
    bool resumes;         /* it has yet to bring the displays to the night that it runs */
    struct game *joining; /* the session's game, until it has been announced */
    int64_t lost_ms;
    int64_t retry_ms;
    struct pool news_pool;
    struct pool page_pool;
    const Bingo__Snapshot *page;
    size_t page_used;
    struct pool action_pool;
    Bingo__Request *action;
    uint64_t key;
    int64_t due_ms; /* before which it is not sent */
    const Bingo__Reply *reply;

    bool watches_night; /* on this connection */
    struct pool night_pool;
    const Bingo__NightView *night;
};

/* Connects. Close the follower even if this fails. When reconnecting later, only a follower in the
 * host's role will start a daemon. */
bool follower_open(struct follower *follower, struct connect_options options, Bingo__Role role,
                   struct error *err);
void follower_close(struct follower *follower);

/* Follows one session, in place of any other. */
void follower_follow(struct follower *follower, uint64_t session);

/* follower_open for a display. Given an id, it follows that session. Given a name or NULL, it
 * follows a room: it shows the game or night that the host turned to last, or waits for one. With
 * options.wait, a daemon that is not there yet counts as lost. */
bool follower_open_display(struct follower *follower, struct connect_options options,
                           Bingo__Role role, const char *operand, struct error *err);

/* Whether it will go on to further sessions, and of which name ("" for any). */
bool follower_moves_on(const struct follower *follower, const char **name);

/* Returns the next piece of news, or NEWS_NONE. It never blocks, except to await a reply from a
 * daemon that it has just heard from. */
struct news follower_next(struct follower *follower, struct error *err);

/* Waits until there may be news, a signal comes, or other_fd is readable. other_fd may be -1.
 * Returns true only if other_fd is readable. */
bool follower_wait(const struct follower *follower, int other_fd);
int follower_timeout_ms(const struct follower *follower);

/* The next news other than NEWS_NONE. Fails once the daemon has been away for some seconds. */
struct news follower_await(struct follower *follower, struct error *err);

typedef void news_listener(void *context, struct news news, const struct error *err);

/* Passes news to listen, which may be NULL, up to and including the first of the wanted kind. Fails
 * at NEWS_FAILED or NEWS_REFUSED. */
bool follower_await_kind(struct follower *follower, enum news_kind wanted, news_listener *listen,
                         void *context, struct error *err);

static inline bool follower_is_connected(const struct follower *follower)
{
    return follower->phase == FOLLOWER_LIVE || follower->phase == FOLLOWER_CATCHING_UP;
}

/* An action with one body: ACTION(DRAW, draw = ""). */
#define ACTION(kind, body)                                                                         \
    (&(Bingo__Action){.base = PROTOBUF_C_MESSAGE_INIT(&bingo__action__descriptor),                 \
                      .body_case = BINGO__ACTION__BODY_##kind,                                     \
                      .body})

/* Queues a copy of an action on the followed session. No other action may be under way. It is sent
 * as soon as the game is up to date, and again if the reply is lost, until NEWS_DONE or
 * NEWS_REFUSED. */
void follower_act(struct follower *follower, const Bingo__Action *action);

/* The same for an action on a night. It keeps the action's key, if that has one. */
void follower_act_on_night(struct follower *follower, const Bingo__NightAction *action);

/* Makes the follower a night's console, in place of any other night's. With resumes, it brings the
 * displays to that night. */
void follower_run_night(struct follower *follower, uint64_t night, bool resumes);

/* The night that is on show, or NULL. It lasts until the next call of follower_next. */
const Bingo__NightView *follower_night(const struct follower *follower);

static inline bool follower_is_acting(const struct follower *follower)
{
    return follower->action != NULL;
}

/* After NEWS_WAITING: drops the action, in place of sending it again. */
static inline void follower_give_up(struct follower *follower)
{
    follower->action = NULL;
    follower->due_ms = 0;
}

/* Whether the action under way caused an event. */
static inline bool follower_caused(const struct follower *follower, const Bingo__Event *event)
{
    return follower->action && follower->key == event->key;
}
