#include "bingod/sessions/commit.h"

#include <glib.h>
#include <string.h>

#include "bingod/decks/cache.h"
#include "bingod/decks/media.h"
#include "bingod/sessions/names.h"
#include "bingod/sessions/offer.h"
#include "bingod/sessions/rooms.h"
#include "bingod/sessions/summary.h"
#include "bingod/store/players.h"
#include "common/game/survey.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

void commit_begin_without_deck(struct referee *referee, struct session *session, struct pool *pool)
{
    *referee = (struct referee){
        .game = game_copy(session->game),
        .secret = session->secret,
        .answer = session->answer,
        .now_ms = clock_wall_ms(),
        .pool = pool,
    };
}

static const char *find_medium(const struct referee *referee, const char *path)
{
    struct store *store = referee->context;

    const char *hash = media_of_game(store, referee->game, path, referee->pool);
    return store_end(store, ERROR_IGNORED) ? hash : "";
}

bool commit_begin(struct referee *referee, struct session *session, struct pool *pool,
                  struct error *err)
{
    const struct loaded_deck *deck =
        cache_get(session->daemon, session->game->deck.hash, session->game->owner, err);
    if (!deck)
        return false;
    commit_begin_without_deck(referee, session, pool);
    referee->planes = &deck->planes;
    referee->clues = &deck->info.symbols;
    referee->find_medium = find_medium;
    referee->context = session->daemon->store;
    return true;
}

static void store_opening(const struct game *game, const struct session *session)
{
    struct store *store = session->daemon->store;
    store_run(
        store,
        "INSERT INTO sessions (id, owner, name, deck, secret, night) VALUES (?, ?, ?, ?, ?, ?)",
        VALUES(INT(game->id), INT(game->owner), TEXT(game->name), BLOB(game->deck.hash, HASH_SIZE),
               BLOB(session->secret, SECRET_SIZE), INT(session->night)));
    if (session->rider)
        session->rider->store(store, session->rider->context);
}

/* Whether these events should bring the displays to the session (see rooms.h). Every action of a
 * host does, except closing it. */
static bool takes_turn(const struct referee *referee, bool by_host)
{
    const Bingo__Event *last = referee->events[referee->event_count - 1];
    return by_host && last->body_case != BINGO__EVENT__BODY_CLOSED;
}

static bool store_events(const struct referee *referee, const struct session *session,
                         int64_t *turn, struct error *err)
{
    struct daemon *daemon = session->daemon;
    const struct game *game = referee->game;
    const bool opens = referee->events[0]->seq == 1;
    struct store *store = daemon->store;
    struct pool *pool = referee->pool;

    store_begin(store);
    if (opens)
        store_opening(game, session);
    for (size_t i = 0; i < referee->event_count; i++) {
        const Bingo__Event *event = referee->events[i];
        const ProtobufCBinaryData packed = message_pack(pool, &event->base);
        store_run(
            store, "INSERT INTO events VALUES (?, ?, ?, ?)",
            VALUES(INT(game->id), INT(event->seq), INT(event->key), BLOB(packed.data, packed.len)));
    }
    names_keep(session, game);
    const ProtobufCBinaryData summary = message_pack(pool, &summary_of_game(pool, game)->base);
    store_run(store, "UPDATE sessions SET touched_ms = ?, summary = ?, answer = ? WHERE id = ?",
              VALUES(INT(game->touched_ms), BLOB(summary.data, summary.len), INT(referee->answer),
                     INT(game->id)));
    /* The state has its own statement, because writing it rewrites a page of its index even when
     * the value is the same. */
    store_run(store, "UPDATE sessions SET state = ?1 WHERE id = ?2 AND state != ?1",
              VALUES(INT(game->state), INT(game->id)));
    if (turn)
        *turn = rooms_take_turn(store, game->id);
    if (opens && !players_sit_down(store, daemon->settings, game, err)) {
        store_abandon(store, err);
        return false;
    }
    players_keep_score(store, game);
    return store_end(store, err);
}

static void frame_host_note(GString *frames, const struct session *session, Bingo__HostNote *note)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;

    note->session = session->game->id;
    note->answer = session_answer(session);
    note->bingo_called = session_has_early_claim(session);
    message.body_case = BINGO__MESSAGE__BODY_HOST_NOTE;
    message.host_note = note;
    message_frame(frames, &message.base);
}

static bool has_secrets(const struct game *game)
{
    return game->rules.claims || *game->clue || game->sound.has_clips;
}

/* Appends what only the host may know of the game, as a referee with its deck has it. */
static void frame_secrets(GString *frames, const struct session *session,
                          const struct referee *referee)
{
    Bingo__HostNote note = BINGO__HOST_NOTE__INIT;

    if (referee->game->rules.claims)
        note.unclaimed = survey_unclaimed(referee->pool, referee->game, referee->planes);
    note.next_clip = (char *)referee_next_clip(referee);
    frame_host_note(frames, session, &note);
}

/* The same between actions. */
static bool frame_secrets_afresh(GString *frames, struct session *session, struct pool *pool,
                                 struct error *err)
{
    struct referee referee;

    if (!commit_begin(&referee, session, pool, err))
        return false;
    frame_secrets(frames, session, &referee);
    return commit_end(&referee, session, true, err);
}

bool commit_brief_console(struct session *session, struct connection *console, struct error *err)
{
    g_autoptr(GString) frame = g_string_new(NULL);
    SCOPED(pool) pool = {0};

    if (!has_secrets(session->game))
        return true;
    if (!frame_secrets_afresh(frame, session, &pool, err))
        return false;
    connection_write(console, frame);
    return true;
}

static void tell_consoles(const struct session *session, const GString *frames)
{
    struct subscriber *subscriber;
    LIST_FOREACH(subscriber, &session->subscribers, link)
        if (subscriber->console)
            connection_write(subscriber->connection, frames);
}

void commit_report_auto_failure(const struct session *session, const struct error *err)
{
    SCOPED(pool) pool = {0};
    g_autoptr(GString) frame = g_string_new(NULL);
    Bingo__HostNote note = BINGO__HOST_NOTE__INIT;

    note.auto_failure = refusal_encode(&pool, err);
    frame_host_note(frame, session, &note);
    tell_consoles(session, frame);
}

void commit_note_early_claim(struct session *session, struct pool *pool)
{
    g_autoptr(GString) frame = g_string_new(NULL);

    if (!game_clue_is_clip(session->game) || session_has_early_claim(session))
        return;
    session->bingo_called_on = session->game->call_count + 1;
    if (frame_secrets_afresh(frame, session, pool, ERROR_IGNORED))
        tell_consoles(session, frame);
}

static void frame_names(GString *frames, struct session *session, const Bingo__Event *event,
                        struct pool *pool)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;

    message.body_case = BINGO__MESSAGE__BODY_NAMES;
    message.names = names_of_event(session, event, pool);
    if (message.names)
        message_frame(frames, &message.base);
}

/* The events are packed once, and each subscriber costs one write. */
static void announce(const struct referee *referee, struct session *session)
{
    Bingo__Message message = BINGO__MESSAGE__INIT;
    g_autoptr(GString) frames = g_string_new(NULL);
    struct subscriber *subscriber;

    message.body_case = BINGO__MESSAGE__BODY_EVENT;
    for (size_t i = 0; i < referee->event_count; i++) {
        frame_names(frames, session, referee->events[i], referee->pool);
        message.event = referee->events[i];
        message_frame(frames, &message.base);
    }
    LIST_FOREACH(subscriber, &session->subscribers, link)
        connection_write(subscriber->connection, frames);

    if (has_secrets(session->game) && session->consoles > 0 && referee->planes) {
        g_string_truncate(frames, 0);
        frame_secrets(frames, session, referee);
        tell_consoles(session, frames);
    }
}

static void note_turn(struct session *session, int64_t turn)
{
    if (turn == session->turn)
        return;
    session->turn = turn;
    offer_follow_into(session);
    connections_announce_change(session->daemon);
}

static bool end(struct referee *referee, struct session *session, bool decided, bool by_host,
                struct error *err)
{
    const bool changes = decided && referee->event_count > 0;
    int64_t turn = session->turn;
    const bool committed =
        changes && store_events(referee, session, takes_turn(referee, by_host) ? &turn : NULL, err);

    if (committed) {
        const bool restarts =
            referee->game->auto_ms == 0 || referee->game->timer_seq != session->game->timer_seq;
        game_free(session->game);
        session->game = referee->game;
        session->answer = referee->answer;
        announce(referee, session);
        note_turn(session, turn);
        if (session->night)
            session->daemon->on_commit(session);
        if (restarts)
            session_set_timer(session);
    } else {
        game_free(referee->game);
    }
    referee->game = NULL;
    return changes ? committed : decided;
}

bool commit_end(struct referee *referee, struct session *session, bool decided, struct error *err)
{
    return end(referee, session, decided, false, err);
}

bool commit_end_for_host(struct referee *referee, struct session *session, bool decided,
                         struct error *err)
{
    return end(referee, session, decided, true, err);
}

void commit_turn(struct session *session)
{
    struct store *store = session->daemon->store;

    store_begin(store);
    const int64_t turn = rooms_take_turn(store, session->game->id);
    if (store_end(store, ERROR_IGNORED))
        note_turn(session, turn);
}

Bingo__Outcome *commit_outcome(const struct referee *referee)
{
    Bingo__Outcome *outcome = MESSAGE_NEW(referee->pool, outcome);
    outcome->n_events = referee->event_count;
    outcome->events =
        pool_copy(referee->pool, referee->events, referee->event_count * sizeof(Bingo__Event *));
    outcome->verdict = referee->verdict;
    return outcome;
}
