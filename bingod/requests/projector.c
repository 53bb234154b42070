#include "bingod/requests/projector.h"

#include "bingod/sessions/commit.h"
#include "bingod/sessions/load.h"
#include "bingod/sessions/offer.h"
#include "common/night/key.h"

bool projector_give_key(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    uint8_t key[KEY_SIZE];

    randombytes_buf(key, sizeof key);
    const struct value *values = VALUES(INT(request_uid(request)), BLOB(key, sizeof key),
                                        INT(request->body->ask_for_display_key->renew));
    store_begin(store);
    store_run(
        store,
        "INSERT INTO display_keys VALUES (?1, ?2) ON CONFLICT DO UPDATE SET key = ?2 WHERE ?3",
        values);
    sqlite3_stmt *row = store_query(store, "SELECT key FROM display_keys WHERE owner = ?", values);
    if (store_next(store, row))
        REPLY(request, DISPLAY_KEY, display_key) = store_bytes(row, 0, request->pool);
    if (!store_end(store, err))
        return false;
    if (request->body->ask_for_display_key->renew)
        offer_tell_dealers(request->daemon, request_uid(request), NULL,
                           BINGO__MESSAGE__BODY_SEATS_CHANGED);
    return true;
}

bool projector_has_key(struct store *store, uid_t host, ProtobufCBinaryData key)
{
    sqlite3_stmt *row =
        store_query(store, "SELECT key FROM display_keys WHERE owner = ?", VALUES(INT(host)));
    const bool fits = store_next(store, row) && (size_t)sqlite3_column_bytes(row, 0) == key.len &&
                      sodium_memcmp(sqlite3_column_blob(row, 0), key.data, key.len) == 0;
    return store_end(store, ERROR_IGNORED) && fits;
}

static bool pause_sound(struct request *request, struct session *session, struct error *err)
{
    const struct game *game = session->game;
    struct referee referee;

    if (!projector_has_key(request->daemon->store, game->owner,
                           request->body->report_silence->display_key))
        return refuse(err, BAD_KEY);
    if (!game->sound.on_projector || (game->sound.paused && game->auto_ms == 0))
        return true;
    commit_begin_without_deck(&referee, session, request->pool);
    return commit_end(&referee, session, referee_sound(&referee, BINGO__SOUND__CUE__UNHEARD, err),
                      err);
}

bool projector_report_silence(struct request *request, struct error *err)
{
    struct session *session =
        load_session(request->daemon, request->body->report_silence->session, err);
    if (!session)
        return false;
    const bool ok = pause_sound(request, session, err);
    session_release(session);
    return ok;
}
