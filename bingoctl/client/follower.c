#include "bingoctl/client/follower.h"

#include <poll.h>
#include <string.h>
#include <sys/param.h>

#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    FIRST_RETRY_MS = 5,
    RETRY_MS = 200,
    AWAIT_PATIENCE_MS = 15000
};

/* Each step below returns true when it has something to tell, even if that is NEWS_NONE, and false
 * when it has made progress and the next step should be taken. */
static bool tell(struct news *news, enum news_kind kind)
{
    news->kind = kind;
    return true;
}

static void drop_page(struct follower *follower)
{
    pool_free(&follower->page_pool);
    follower->page = NULL;
}

/* Closes the link and schedules a retry. The pause starts short and grows, so a daemon that
 * restarts at once is found at once. */
static void go_down(struct follower *follower)
{
    const int64_t now = clock_steady_ms();
    const int64_t pause_ms = FIRST_RETRY_MS + (now - follower->lost_ms) / 2;
    link_close(&follower->link);
    drop_page(follower);
    follower->phase = FOLLOWER_DOWN;
    follower->retry_ms = now + (pause_ms < RETRY_MS ? pause_ms : RETRY_MS);
}

/* After a request has failed. */
static bool tell_failure(struct follower *follower, struct news *news)
{
    if (follower->link.fd >= 0)
        return tell(news, NEWS_FAILED);
    follower->lost_ms = clock_steady_ms();
    go_down(follower);
    return tell(news, NEWS_LOST);
}

void follower_follow(struct follower *follower, uint64_t session)
{
    drop_page(follower);
    game_free(follower->joining);
    follower->joining = game_new();
    follower->session = session;
    if (follower->phase == FOLLOWER_LIVE)
        follower->phase = FOLLOWER_CATCHING_UP;
}

static bool redial(struct follower *follower, struct news *news, struct error *err)
{
    if (clock_steady_ms() < follower->retry_ms)
        return tell(news, NEWS_NONE);
    if (link_start(&follower->link, follower->link.role == BINGO__ROLE__HOST, err))
        follower->phase = FOLLOWER_GREETING;
    else
        go_down(follower);
    return false;
}

static bool greet(struct follower *follower, struct news *news, struct error *err)
{
    bool greeted;
    if (!link_poll_welcome(&follower->link, &greeted, err))
        go_down(follower);
    if (!greeted)
        return tell(news, NEWS_NONE);
    follower->phase = follower->session ? FOLLOWER_CATCHING_UP : FOLLOWER_LIVE;
    follower->should_look = follower->moves_on;
    follower->watches_night = false;
    return tell(news, NEWS_BACK);
}

static struct game *followed_game(const struct follower *follower)
{
    return follower->joining ? follower->joining : follower->game;
}

static bool join(struct follower *follower, struct news *news)
{
    game_free(follower->game);
    follower->game = follower->joining;
    follower->joining = NULL;
    follower->highest = MAX(follower->highest, follower->game->id);
    return tell(news, NEWS_JOINED);
}

static bool take_event(struct follower *follower, const Bingo__Event *event, struct news *news,
                       struct error *err)
{
    struct game *game = followed_game(follower);
    if (event->session != follower->session || event->seq <= game->seq)
        return false;
    if (!game_apply(game, event, err))
        return tell(news, NEWS_FAILED);
    if (follower->joining && !follower->from_start)
        return false;
    news->event = event;
    return follower->joining ? join(follower, news) : tell(news, NEWS_EVENT);
}

/* The session has been deleted or is no longer shown, or the daemon has another database. */
static bool lose_session(struct follower *follower, struct news *news, struct error *err)
{
    if (!follower->moves_on) {
        refuse(err, UNKNOWN_SESSION, DECIMAL(follower->session));
        return tell(news, NEWS_FAILED);
    }
    drop_page(follower);
    follower->session = 0;
    follower->phase = FOLLOWER_LIVE;
    follower->should_look = true;
    game_free(follower->joining);
    follower->joining = NULL;
    if (!follower->game)
        return false;
    game_free(follower->game);
    follower->game = NULL;
    return tell(news, NEWS_GONE);
}

static bool is_same_game(const struct game *game, const Bingo__Session *session)
{
    return session && session->seq >= game->seq && session->commitment.len == HASH_SIZE &&
           (game->seq == 0 || memcmp(session->commitment.data, game->commitment, HASH_SIZE) == 0);
}

static bool fetch_page(struct follower *follower, struct news *news, struct error *err)
{
    Bingo__Follow follow = BINGO__FOLLOW__INIT;
    follow.session = follower->session;
    follow.after = followed_game(follower)->seq;
    follow.console = follower->console;
    drop_page(follower);
    const Bingo__Reply *reply =
        link_ask(&follower->link, REQUEST(FOLLOW, follow = &follow), &follower->page_pool, err);
    if (!reply && !REFUSED(err, UNKNOWN_SESSION))
        return tell_failure(follower, news);
    if (!reply || !is_same_game(followed_game(follower), reply->snapshot->session) ||
        (follow.after == 0 && reply->snapshot->n_events == 0)) {
        /* Another database numbers its sessions afresh, and may be another host's. */
        follower->highest = reply ? 0 : follower->highest;
        follower->has_owner &= !reply;
        return lose_session(follower, news, err);
    }
    follower->page = reply->snapshot;
    follower->page_used = 0;
    return false;
}

/* Whether an event of the session being joined is newer than anything in the game on show. When a
 * host returns to an earlier game, the ball that brought the display back must be shown as news. */
static bool is_missed(const struct follower *follower, const Bingo__Event *event)
{
    return follower->joining && follower->joining->seq > 0 && follower->game &&
           event->time_ms > follower->game->touched_ms;
}

static bool catch_up(struct follower *follower, struct news *news, struct error *err)
{
    const Bingo__Snapshot *page = follower->page;
    /* Names go in as soon as the game knows its id, and before the events that need them. */
    if (page && page->names && followed_game(follower)->seq > 0 && follower->page_used <= 1)
        game_add_names(followed_game(follower), page->names);
    if (page && follower->page_used < page->n_events)
        return is_missed(follower, page->events[follower->page_used])
                   ? join(follower, news)
                   : take_event(follower, page->events[follower->page_used++], news, err);
    if (!page || page->more)
        return fetch_page(follower, news, err);
    drop_page(follower);
    follower->phase = FOLLOWER_LIVE;
    follower->should_look = follower->moves_on;
    return follower->joining && join(follower, news);
}

static void hold_action(struct follower *follower, const Bingo__Request *request)
{
    pool_free(&follower->action_pool);
    follower->action = message_copy(&follower->action_pool, &request->base);
    randombytes_buf(&follower->key, sizeof follower->key);
}

void follower_act(struct follower *follower, const Bingo__Action *action)
{
    hold_action(follower, REQUEST(ACT, act = (Bingo__Action *)action));
    follower->action->act->session = follower->session;
    follower->action->act->key = follower->key;
}

void follower_act_on_night(struct follower *follower, const Bingo__NightAction *action)
{
    hold_action(follower, REQUEST(ACT_ON_NIGHT, act_on_night = (Bingo__NightAction *)action));
    follower->key = action->key ? action->key : follower->key;
    follower->action->act_on_night->key = follower->key;
}

void follower_run_night(struct follower *follower, uint64_t night, bool resumes)
{
    follower->wants_night = follower->runs_night = true;
    follower->watches_night = false;
    follower->shown_night = night;
    follower->resumes = resumes;
}

static bool send_action(struct follower *follower, struct news *news, struct error *err)
{
    uint64_t wait_ms;

    follower->reply = link_ask(&follower->link, follower->action, &follower->action_pool, err);
    if (follower->reply)
        return false;
    if (follower->link.fd < 0)
        return tell_failure(follower, news);
    if (REFUSED(err, TOO_SOON) && text_to_number(err->arguments[1], INT32_MAX, &wait_ms)) {
        follower->due_ms = clock_steady_ms() + (int64_t)wait_ms + 1;
        return tell(news, NEWS_WAITING);
    }
    follower->action = NULL;
    return tell(news, NEWS_REFUSED);
}

static bool take_night(struct follower *follower, const Bingo__NightView *view, bool asked,
                       struct news *news)
{
    const Bingo__NightView *kept = follower->night;
    const bool is_another =
        follower->moves_on || follower->runs_night
            ? view->id != follower->shown_night
            : kept && kept->id != view->id && kept->phase != BINGO__NIGHT_VIEW__PHASE__CLOSED;

    if (asked ? !view->id && !kept : is_another)
        return false;
    pool_free(&follower->night_pool);
    follower->night = view->id ? message_copy(&follower->night_pool, &view->base) : NULL;
    return tell(news, NEWS_NIGHT);
}

static Bingo__Room own_room(struct follower *follower)
{
    Bingo__Room room = BINGO__ROOM__INIT;

    room.name = follower->name;
    room.any = !*follower->name;
    room.last = follower->has_owner || follower->link.role == BINGO__ROLE__HOST;
    room.owner = follower->has_owner ? follower->owner : follower->link.uid;
    return room;
}

static bool watch_night(struct follower *follower, struct news *news, struct error *err)
{
    Bingo__Room room = own_room(follower);

    room.night = follower->shown_night;
    room.session = follower->moves_on ? 0 : follower->session;
    room.resumes = follower->resumes;
    follower->resumes = false;
    follower->watches_night = true;
    if (follower->moves_on && !room.night)
        return take_night(follower, &(Bingo__NightView)BINGO__NIGHT_VIEW__INIT, true, news);
    const Bingo__Reply *reply = link_ask(&follower->link, REQUEST(WATCH_NIGHT, watch_night = &room),
                                         &follower->news_pool, err);
    return reply ? take_night(follower, reply->night, true, news) : tell_failure(follower, news);
}

/* Asks what a display should show. It hears of a night before it joins that night's game. */
static bool look(struct follower *follower, struct news *news, struct error *err)
{
    Bingo__Display display = BINGO__DISPLAY__INIT;
    Bingo__Room room = own_room(follower);

    display.room = &room;
    display.session = follower->session;
    display.deals = follower->deals;
    follower->should_look = false;
    const Bingo__Reply *reply =
        link_ask(&follower->link, REQUEST(ASK_FOR_DISPLAY, ask_for_display = &display),
                 &follower->news_pool, err);
    if (!reply)
        return tell_failure(follower, news);
    const Bingo__Showing *showing = reply->showing;
    const bool other_night = showing->night != follower->shown_night;
    follower->look_ms = showing->lasts_ms ? clock_wall_ms() + showing->lasts_ms : 0;
    follower->shown_night = showing->night;
    if (showing->session || showing->night) {
        follower->has_owner = true;
        follower->owner = showing->owner;
    }
    /* Show a new session from its first event, and a resumed one from where it stands. */
    if (follower->highest > 0 || !showing->session)
        follower->from_start = !showing->session || showing->session > follower->highest;
    if (!showing->session && follower->session) {
        follower->watches_night &= !other_night;
        return lose_session(follower, news, err);
    }
    if (showing->session != follower->session)
        follower_follow(follower, showing->session);
    return other_night && watch_night(follower, news, err);
}

const Bingo__NightView *follower_night(const struct follower *follower)
{
    const Bingo__NightView *night = follower->night;
    const struct game *game = follower->game;

    if (!night || follower->runs_night)
        return night;
    if (follower->moves_on)
        return night->id == follower->shown_night ? night : NULL;
    for (size_t i = 0; game && i < night->n_items; i++)
        if (night->items[i]->session == game->id &&
            night->items[i]->state == BINGO__ITEM_VIEW__STATE__NOW)
            return night;
    return NULL;
}

static bool take_note(const struct follower *follower, const Bingo__HostNote *note,
                      struct news *news, struct error *err)
{
    if (note->session != follower->session)
        return false;
    /* Skip this during an action: it would be mistaken for the action's refusal, and the action
     * will run into the same failure anyway. */
    if (note->auto_failure && !follower->action) {
        refusal_decode(err, note->auto_failure);
        error_reword(err, _("automatic calling has stopped: %s"), err->text);
        return tell(news, NEWS_REFUSED);
    }
    news->note = note;
    return (note->unclaimed || note->answer || *note->next_clip) && tell(news, NEWS_NOTE);
}

static bool take_message(struct follower *follower, const Bingo__Message *message,
                         struct news *news, struct error *err)
{
    switch (message->body_case) {
    case BINGO__MESSAGE__BODY_EVENT:
        return take_event(follower, message->event, news, err);
    case BINGO__MESSAGE__BODY_HOST_NOTE:
        return take_note(follower, message->host_note, news, err);
    case BINGO__MESSAGE__BODY_CHANGED:
        follower->should_look = follower->moves_on;
        return false;
    case BINGO__MESSAGE__BODY_SEATS_CHANGED:
        return tell(news, NEWS_SEATS);
    case BINGO__MESSAGE__BODY_LOBBY_CHANGED:
        return tell(news, NEWS_LOBBY);
    case BINGO__MESSAGE__BODY_REPLY:
        news->reply = message->reply;
        return tell(news, NEWS_REPLY);
    case BINGO__MESSAGE__BODY_NAMES:
        if (follower->game)
            game_add_names(follower->game, message->names);
        return false;
    case BINGO__MESSAGE__BODY_NIGHT:
        return take_night(follower, message->night, false, news);
    case BINGO__MESSAGE__BODY_DELETED:
        return message->deleted == follower->session && lose_session(follower, news, err);
    default:
        return false;
    }
}

static bool hear(struct follower *follower, struct news *news, struct error *err)
{
    const Bingo__Message *message;
    /* An action's events come before its reply, so they are among those that were set aside. */
    const GString *set_aside = follower->link.pushed;
    if (follower->reply && (!set_aside || set_aside->len == 0)) {
        const bool of_night = follower->reply->body_case == BINGO__REPLY__BODY_NIGHT_OUTCOME;
        news->outcome = of_night ? NULL : follower->reply->outcome;
        news->night_outcome = of_night ? follower->reply->night_outcome : NULL;
        follower->reply = NULL;
        follower->action = NULL;
        return tell(news, NEWS_DONE);
    }
    if (!link_receive(&follower->link, &follower->news_pool, &message, err))
        return tell_failure(follower, news);
    if (message)
        return take_message(follower, message, news, err);
    if (follower->wants_night && !follower->watches_night)
        return watch_night(follower, news, err);
    if (follower->action && clock_steady_ms() >= follower->due_ms)
        return send_action(follower, news, err);
    if (follower->should_look || (follower->look_ms && clock_wall_ms() >= follower->look_ms))
        return look(follower, news, err);
    return tell(news, NEWS_NONE);
}

struct news follower_next(struct follower *follower, struct error *err)
{
    static bool (*const steps[])(struct follower *, struct news *, struct error *) = {
        [FOLLOWER_LIVE] = hear,
        [FOLLOWER_DOWN] = redial,
        [FOLLOWER_GREETING] = greet,
        [FOLLOWER_CATCHING_UP] = catch_up,
    };
    struct news news = {0};
    pool_free(&follower->news_pool);
    while (!steps[follower->phase](follower, &news, err))
        continue;
    return news;
}

int follower_timeout_ms(const struct follower *follower)
{
    const bool down = follower->phase == FOLLOWER_DOWN;
    const int64_t left = MAX(0, (down ? follower->retry_ms : follower->due_ms) - clock_steady_ms());
    if (down)
        return (int)left;
    const int patience = link_patience_ms(&follower->link);
    return follower->action && follower->phase == FOLLOWER_LIVE ? (int)MIN(left, patience)
                                                                : patience;
}

bool follower_wait(const struct follower *follower, int other_fd)
{
    struct pollfd fds[] = {{other_fd, POLLIN, 0}, {follower->link.fd, POLLIN, 0}};
    return poll(fds, 2, follower_timeout_ms(follower)) > 0 && fds[0].revents != 0;
}

struct news follower_await(struct follower *follower, struct error *err)
{
    for (;; follower_wait(follower, -1)) {
        const struct news news = follower_next(follower, err);
        if (news.kind != NEWS_NONE)
            return news;
        if (!follower_is_connected(follower) &&
            clock_steady_ms() - follower->lost_ms > AWAIT_PATIENCE_MS) {
            error_format(err, CODE_NO_DAEMON,
                         _("{terminal}the daemon went away and has not come back; once it has, "
                           "{bingo list} shows where the game stands"));
            return (struct news){.kind = NEWS_FAILED};
        }
    }
}

bool follower_await_kind(struct follower *follower, enum news_kind wanted, news_listener *listen,
                         void *context, struct error *err)
{
    for (;;) {
        const struct news news = follower_await(follower, err);
        if (news.kind == NEWS_FAILED || news.kind == NEWS_REFUSED)
            return false;
        if (listen)
            listen(context, news, err);
        if (news.kind == wanted)
            return true;
    }
}

bool follower_open(struct follower *follower, struct connect_options options, Bingo__Role role,
                   struct error *err)
{
    *follower = (struct follower){0};
    return link_open(&follower->link, options, role, err);
}

bool follower_open_display(struct follower *follower, struct connect_options options,
                           Bingo__Role role, const char *operand, struct error *err)
{
    uint64_t id;
    *follower = (struct follower){0};
    link_init(&follower->link, options, role);
    follower->moves_on = follower->should_look = !link_operand_is_id(operand, &id);
    follower->wants_night = true;
    follower->link.wants_changes = follower->moves_on;
    if (!follower->moves_on)
        follower_follow(follower, id);
    else if (operand && !codec_decode_name(follower->name, operand, err))
        return false;
    if (link_connect(&follower->link, true, err))
        return true;
    if (!options.wait || !follower->link.connector.absent)
        return false;
    follower->lost_ms = clock_steady_ms();
    go_down(follower);
    return true;
}

bool follower_moves_on(const struct follower *follower, const char **name)
{
    if (name)
        *name = follower->name;
    return follower->moves_on;
}

void follower_close(struct follower *follower)
{
    link_close(&follower->link);
    game_free(follower->game);
    game_free(follower->joining);
    pool_free(&follower->news_pool);
    pool_free(&follower->page_pool);
    pool_free(&follower->action_pool);
    pool_free(&follower->night_pool);
}
