#include "bingoctl/desk/live.h"

#include <glib.h>

#include "bingoctl/cli/night_option.h"
#include "bingoctl/client/display_key.h"
#include "bingoctl/desk/door.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/patch.h"
#include "bingoctl/desk/projector.h"
#include "bingoctl/desk/state.h"
#include "bingoctl/desk/tasks.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/http/stream.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "common/game/codec.h"
#include "common/util/clock.h"
#include "common/util/text.h"

enum {
    TICK_MS = 1000,
    UNATTENDED_MS = 3000, /* longer than a reload takes */
};

static void replace(json_t **kept, json_t *value)
{
    json_decref(*kept);
    *kept = value;
}

static void publish(struct app *app)
{
    struct live *live = &app->live;
    json_auto_t *state = state_json(app);
    g_autoptr(GString) packed = g_string_new(NULL);

    if (json_equal(state, live->published))
        return;
    json_object_set_new(state, "version", json_integer(++live->version));
    stream_pack(packed, patch_between(live->published, state));
    replace(&live->published, json_incref(state));
    stream_broadcast(&app->own.server, 0, packed->str, packed->len);
}

static void keep_verdict(struct live *live, const Bingo__Verdict *verdict,
                         const Bingo__Holder *holder)
{
    replace(&live->verdict, state_verdict(live->follower.game, verdict, holder, ++live->verdicts));
}

static void take_event(struct live *live, const Bingo__Event *event)
{
    const struct game *game = live->follower.game;

    *live->trouble = '\0';
    if (!*game->clue)
        live->answer = 0;
    if (event->body_case == BINGO__EVENT__BODY_AUTO_CALL)
        live->owns_timer = follower_caused(&live->follower, event);
    if (event->body_case == BINGO__EVENT__BODY_VERDICT)
        keep_verdict(live, event->verdict, NULL);
    if (event->body_case == BINGO__EVENT__BODY_CALL ||
        event->body_case == BINGO__EVENT__BODY_UNDO ||
        event->body_case == BINGO__EVENT__BODY_CLUE ||
        event->body_case == BINGO__EVENT__BODY_BARRED ||
        event->body_case == BINGO__EVENT__BODY_TIEBREAK)
        replace(&live->verdict, NULL);
}

/* outcome may be NULL. */
static json_t *success_json(const Bingo__Outcome *outcome)
{
    g_autoptr(GString) note = g_string_new(NULL);

    if (outcome)
        night_phrase_unwon(note, outcome);
    return json_pack(
        "{sb s[o*]}", "ok", true, "notes",
        note->len ? json_pack("{ss ss}", "code", code_name(CODE_STATUS), "text", note->str) : NULL);
}

static void end_action(struct app *app, const Bingo__Outcome *outcome, const struct error *refusal)
{
    struct live *live = &app->live;
    if (!*live->task && refusal)
        text_copy(live->trouble, sizeof live->trouble, refusal->text);
    else if (refusal)
        tasks_fail(app, live->task, refusal);
    else
        tasks_finish(app, live->task, success_json(outcome));
    *live->task = '\0';
}

static void disconnect(struct live *live)
{
    follower_close(&live->follower);
    live->follower = (struct follower){.link.fd = -1};
    live->open = false;
    live->session = live->newest = 0;
    live->has_lost_night = live->night != 0;
}

static void take_news(struct app *app, struct news news, const struct error *err)
{
    struct live *live = &app->live;
    switch (news.kind) {
    case NEWS_JOINED:
        replace(&live->expired, NULL);
        replace(&live->verdict, NULL);
        replace(&live->unclaimed, NULL);
        live->answer = 0;
        *live->next_clip = '\0';
        break;
    case NEWS_EVENT:
        take_event(live, news.event);
        break;
    case NEWS_NIGHT:
        live->night_changes++;
        break;
    case NEWS_BACK:
        door_forget(app); /* the daemon may have been given a backup */
        break;
    case NEWS_NOTE:
        live->answer = news.note->answer;
        live->bingo_called = news.note->bingo_called;
        text_copy(live->next_clip, sizeof live->next_clip, news.note->next_clip);
        if (news.note->unclaimed && live->follower.game)
            replace(&live->unclaimed, state_cards(live->follower.game, news.note->unclaimed));
        break;
    case NEWS_DONE:
        if (news.outcome && news.outcome->verdict)
            keep_verdict(live, news.outcome->verdict, news.outcome->holder);
        end_action(app, news.outcome, NULL);
        break;
    case NEWS_WAITING:
        /* The wait is for ties, which the host must be free to check. */
        follower_give_up(&live->follower);
        end_action(app, NULL, err);
        break;
    case NEWS_REFUSED:
        end_action(app, NULL, err);
        break;
    case NEWS_FAILED:
        if (*live->task)
            end_action(app, NULL, err);
        disconnect(live);
        break;
    default:
        break;
    }
}

void live_follow(struct live *live, uint64_t session, bool of_a_night)
{
    live->of_a_night = of_a_night;
    live->is_aside |= !of_a_night;
    if (session != live->session)
        follower_follow(&live->follower, live->session = session);
}

/* Follows the night's current game. Returns whether that is a change. */
static bool follow_night(struct app *app)
{
    const Bingo__ItemView *now = night_now(app_night(app));
    const bool moved = now && now->session && now->session != app->live.session;
    if (moved)
        live_follow(&app->live, now->session, true);
    return moved;
}

static void on_news(evutil_socket_t fd, short what, void *app)
{
    (void)fd, (void)what;
    live_drain(app);
}

void live_drain(struct app *app)
{
    struct live *live = &app->live;
    struct error err = {0};

    /* The follower may close its descriptor, which libevent must not be watching then. */
    event_del(live->news);
    while (live->open) {
        const struct news news = follower_next(&live->follower, &err);
        if (news.kind == NEWS_NONE && !follow_night(app))
            break;
        take_news(app, news, &err);
    }
    if (live->open) {
        const int fd = live->follower.link.fd;
        const struct timeval patience = clock_interval(follower_timeout_ms(&live->follower));
        event_assign(live->news, app->base, fd, fd < 0 ? 0 : EV_READ, on_news, app);
        event_add(live->news, &patience);
    }
    publish(app);
}

static json_t *session_json(const Bingo__Session *session)
{
    struct format format;
    const int calls = codec_decode_called((uint16_t[LIMIT_BALLS]){0}, &format, session);
    return json_pack("{sI ss si sb so}", "session", (json_int_t)session->id, "name", session->name,
                     "calls", calls, "open", session->state == BINGO__STATE__OPEN, "touched",
                     game_json_time(session->touched_ms));
}

/* Lists the user's games, and follows one that has been opened since the last call, at the desk or
 * in a terminal. Of several, it follows the one that was played last. */
static void look_for_games(struct app *app)
{
    struct live *live = &app->live;
    Bingo__ListSessions list = BINGO__LIST_SESSIONS__INIT;
    const Bingo__Session *chosen = NULL;
    const uint64_t known = live->newest;
    SCOPED(pool) pool = {0};

    event_del(live->news);
    const Bingo__Reply *reply = link_ask(
        &live->follower.link, REQUEST(LIST_SESSIONS, list_sessions = &list), &pool, ERROR_IGNORED);
    if (!reply) {
        disconnect(live);
        return;
    }
    replace(&live->sessions, json_array());
    for (size_t i = 0; i < reply->sessions->n_sessions; i++) {
        const Bingo__Session *session = reply->sessions->sessions[i];
        if (session->owner != live->follower.link.uid || session->night ||
            strcmp(session->name, "table") == 0)
            continue;
        json_array_append_new(live->sessions, session_json(session));
        live->newest = MAX(live->newest, session->id);
        if (session->id > known && (!chosen || session->turn > chosen->turn))
            chosen = session;
    }
    if (chosen && !app_night(app))
        live_follow(live, chosen->id, false);
}

static void act_on_night(struct live *live, uint64_t night)
{
    live->is_aside = night == 0;
    live->night = night ? night : live->night;
    if (night)
        follower_run_night(&live->follower, night, true);
}

static bool is_listed(const json_t *nights, uint64_t id)
{
    for (size_t i = 0; i < json_array_size(nights); i++)
        if (member_number(json_array_get(nights, i), "night") == id)
            return true;
    return false;
}

static json_t *summary_json(const struct app *app, const Bingo__NightSummary *night)
{
    g_autofree char *folder = files_folder_of(app, night->source);

    return json_pack("{sI ss ss sb sb sb ss*}", "night", (json_int_t)night->id, "title",
                     night->title, "date", night->date, "practice", night->practice, "begun",
                     night->begun, "has_links", night->has_links, "folder", folder);
}

/* Lists the user's open nights. A desk that has none takes one that it has not seen before: the one
 * that is being played, or else the earliest. It never leaves a night by itself, nor goes on to
 * another after a close, since the next sale would then go to the wrong one. */
static void look_for_nights(struct app *app)
{
    struct live *live = &app->live;
    const Bingo__NightSummary *chosen = NULL;
    SCOPED(pool) pool = {0};
    const Bingo__NightList *open =
        night_option_open(&live->follower.link, true, &pool, ERROR_IGNORED);

    if (!open)
        return;
    json_t *nights = json_array();
    for (size_t i = 0; i < open->n_nights; i++) {
        const Bingo__NightSummary *night = open->nights[i];
        json_array_append_new(nights, summary_json(app, night));
        if (!is_listed(live->nights, night->id) && (!chosen || (night->begun && !chosen->begun)))
            chosen = night;
    }
    if (live->has_lost_night)
        act_on_night(live, !live->is_aside && is_listed(nights, live->night) ? live->night : 0);
    live->has_lost_night = false;
    if (chosen && (live->is_aside || !is_listed(live->nights, live->night) ||
                   !is_listed(nights, live->night)))
        act_on_night(live, chosen->id);
    if (json_array_size(nights) < json_array_size(live->nights))
        door_forget(app);
    replace(&live->nights, nights);
}

void live_choose(const struct asked *asked)
{
    struct live *live = &asked->app->live;
    const uint64_t night = member_number(asked->body, "night");

    live_refresh(asked->app);
    if (night && !is_listed(live->nights, night)) {
        reply_text(asked->request, HTTP_CONFLICT, _("That night is no longer open."));
        return;
    }
    act_on_night(live, night);
    live_refresh(asked->app);
    reply_json(asked->request, HTTP_OK, json_object());
}

static void look_for_expired(struct live *live)
{
    struct error err;

    if (link_find_expired(&live->follower.link, NULL, &err))
        replace(&live->expired, json_string(err.text));
}

static bool connect_follower(struct app *app, struct error *err)
{
    struct live *live = &app->live;
    live->open = follower_open(&live->follower, app->daemon, BINGO__ROLE__HOST, err);
    if (!live->open) {
        disconnect(live);
        return false;
    }
    live->follower.console = true;
    follower_run_night(&live->follower, 0, false);
    door_forget(app);
    g_free(live->display_query);
    live->display_query = display_key_query(&live->follower.link, false, ERROR_IGNORED);
    look_for_expired(live);
    return true;
}

void live_refresh(struct app *app)
{
    struct live *live = &app->live;
    if (!live->news)
        return;
    if (!live->open)
        connect_follower(app, ERROR_IGNORED);
    live_drain(app);
    if (live->open && follower_is_connected(&live->follower) &&
        !follower_is_acting(&live->follower)) {
        event_del(live->news);
        look_for_nights(app);
        live_drain(app);
        if (live->open)
            look_for_games(app);
    }
    /* The projector follows the room of the game, which must be joined first. */
    live_drain(app);
    projector_keep(app);
    publish(app);
}

/* As at a console, the timer does not go on calling once its host has gone. */
static void mind_timer(struct app *app)
{
    struct live *live = &app->live;
    const struct server *server = &app->own.server;
    const struct game *game = live->follower.game;

    for (int fd = 0; fd < server->fd_end; fd++)
        if (server->visitors[fd] && server->visitors[fd]->streaming)
            live->attended_ms = clock_steady_ms();
    if (game && game->auto_ms && live->owns_timer && !follower_is_acting(&live->follower) &&
        clock_steady_ms() - live->attended_ms > UNATTENDED_MS)
        follower_act(&live->follower, ACTION(AUTO_MS, auto_ms = 0));
}

static void on_tick(evutil_socket_t fd, short what, void *data)
{
    struct app *app = data;
    (void)fd, (void)what;
    mind_timer(app);
    live_refresh(app);
    stream_broadcast(&app->own.server, 0, ":\n\n", 3);
}

bool live_start(struct app *app, struct error *err)
{
    struct live *live = &app->live;
    const struct timeval interval = clock_interval(TICK_MS);

    live->news = evtimer_new(app->base, on_news, app);
    live->tick = event_new(app->base, -1, EV_PERSIST, on_tick, app);
    event_add(live->tick, &interval);
    return connect_follower(app, err);
}

void live_stop(struct app *app)
{
    struct live *live = &app->live;
    g_clear_pointer(&live->news, event_free);
    g_clear_pointer(&live->tick, event_free);
    disconnect(live);
    g_free(live->display_query);
    json_decref(live->nights);
    json_decref(live->expired);
    json_decref(live->sessions);
    json_decref(live->verdict);
    json_decref(live->unclaimed);
    json_decref(live->published);
}

void live_subscribe(const struct asked *asked)
{
    g_autoptr(GString) whole = g_string_new(NULL);

    publish(asked->app);
    stream_pack(whole, patch_between(NULL, asked->app->live.published));
    stream_begin(&asked->listener->server, asked->request, whole);
}
