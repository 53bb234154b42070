#include "bingod/decks/media.h"

#include <string.h>

#include "bingod/decks/cache.h"
#include "common/util/medium_type.h"
#include "common/wire/refusal.h"

/* Whose media are looked for, and as of when. */
struct lookup {
    struct store *store;
    const struct deck_info *deck;
    uid_t user;
    uint64_t set;
    int64_t before_session;
    struct pool *pool;
};

/* The medium that was last given for a path in a set, or in any if that is 0; "" if none was. */
static char *find_in_set(const struct lookup *in, uint64_t set, const char *path)
{
    if (!*path)
        return "";
    sqlite3_stmt *row = store_query(
        in->store,
        "SELECT medium FROM deck_media WHERE deck = (SELECT id FROM decks WHERE hash = ?) "
        "AND owner = ? AND path = ? AND after_session < ? AND ? IN (0, media_set) "
        "ORDER BY rowid DESC LIMIT 1",
        VALUES(BLOB(in->deck->hash, HASH_SIZE), INT(in->user), TEXT(path), INT(in->before_session),
               INT(set)));
    return store_next(in->store, row) ? store_text(row, 0, in->pool) : "";
}

static char *find(const struct lookup *in, const char *path)
{
    char *hash = find_in_set(in, in->set, path);
    return *hash || in->set == 0 ? hash : find_in_set(in, 0, path);
}

char *media_of_game(struct store *store, const struct game *game, const char *path,
                    struct pool *pool)
{
    const struct lookup in = {store,           &game->deck,       game->owner,
                              game->media_set, (int64_t)game->id, pool};
    return find(&in, path);
}

/* A picture that no card shows would give the answer away, if it is also that ball's clue. */
static char *find_public(const struct lookup *in, int ball)
{
    const struct symbols *symbols = &in->deck->symbols;
    const struct symbol *symbol = &symbols->of[ball - 1];
    char *hash = find(in, symbol->picture.path);

    for (int i = 0; symbol->show == SHOW_TEXT && i < symbol->clue_count; i++)
        if (strcmp(hash, find(in, symbols_clue(symbols, ball, i)->file.path)) == 0)
            return "";
    return hash;
}

Bingo__DeckMedia *media_of_deck(struct store *store, const struct deck_info *deck, uid_t user,
                                uint64_t set, struct pool *pool)
{
    const struct lookup in = {store, deck, user, set, INT64_MAX, pool};
    const struct symbols *symbols = &deck->symbols;
    Bingo__DeckMedia *media = MESSAGE_NEW(pool, deck_media);

    media->set = set;
    media->center = find(&in, symbols->center.path);
    media->n_pictures = (size_t)symbols->count;
    media->pictures = pool_new(pool, media->n_pictures, sizeof(char *));
    media->has_clips = symbols_have_clips(symbols);
    bool any = set || *media->center || media->has_clips;
    for (int i = 0; i < symbols->count; i++) {
        media->pictures[i] = find_public(&in, i + 1);
        any |= *media->pictures[i] != '\0';
    }
    return any ? media : NULL;
}

ProtobufCBinaryData media_read(struct store *store, const char *hash, struct pool *pool)
{
    sqlite3_stmt *row =
        store_query(store, "SELECT content FROM media WHERE hash = ?", VALUES(TEXT(hash)));
    return store_next(store, row) ? store_bytes(row, 0, pool) : (ProtobufCBinaryData){0};
}

static bool is_sound(const Bingo__Medium *medium)
{
    const ProtobufCBinaryData content = medium->content;
    char hex[HASH_HEX_SIZE];

    if (content.len == 0)
        return hash_is_hex(medium->hash);
    return content.len <= LIMIT_MEDIUM && medium_type(content.data, content.len) &&
           strcmp(hash_of_medium(hex, content.data, content.len), medium->hash) == 0;
}

static bool check_media(const Bingo__GiveMedia *given, const GPtrArray *files, struct error *err)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);

    for (size_t i = 0; i < files->len; i++)
        g_hash_table_add(paths, ((struct media_file *)files->pdata[i])->path);
    for (size_t i = 0; i < given->n_media; i++)
        if (!g_hash_table_remove(paths, given->media[i]->path) || !is_sound(given->media[i]))
            return refuse(err, BAD_REQUEST,
                          "each medium needs another of the deck's paths, and the hash of its "
                          "content, which is a PNG, a JPEG or an MP3 of at most 512 KiB");
    return true;
}

/* Returns false if the store lacks the medium's content, and none came with it. */
static bool keep(const struct lookup *in, int64_t deck, const Bingo__Medium *medium)
{
    struct store *store = in->store;
    const ProtobufCBinaryData content = medium->content;

    if (content.len > 0)
        store_run(store, "INSERT OR IGNORE INTO media VALUES (?, ?, ?)",
                  VALUES(TEXT(medium->hash), INT(content.len), BLOB(content.data, content.len)));
    const int64_t row = store_insert(
        store,
        "INSERT INTO deck_media SELECT ?, ?, ?, ?, hash, (SELECT coalesce(max(id), 0) "
        "FROM sessions) FROM media WHERE hash = ?",
        VALUES(INT(deck), INT(in->user), INT(in->set), TEXT(medium->path), TEXT(medium->hash)));
    /* What was given since the last session opened is shown by none. */
    store_run(
        store,
        "DELETE FROM deck_media WHERE rowid < ?1 AND "
        "(deck, owner, media_set, path, after_session) = "
        "(SELECT deck, owner, media_set, path, after_session FROM deck_media WHERE rowid = ?1)",
        VALUES(INT(row)));
    return row != 0;
}

static int64_t bytes_held(struct store *store, uid_t user)
{
    return store_number(
        store,
        "SELECT sum(size + uses * ?) FROM media JOIN (SELECT medium, count(*) AS uses "
        "FROM deck_media WHERE owner = ? GROUP BY medium) ON hash = medium",
        VALUES(INT(LIMIT_MEDIUM_USE), INT(user)));
}

bool media_give(struct daemon *daemon, uid_t user, const Bingo__GiveMedia *given,
                Bingo__MediaLacking *lacking, struct pool *pool, struct error *err)
{
    struct store *store = daemon->store;
    SCOPED(deck_info) deck = {0};
    bool grows = false;

    if (given->deck.len != HASH_SIZE)
        return refuse(err, NO_DECK);
    const int64_t id = cache_read_info(store, given->deck.data, &deck, err);
    g_autoptr(GPtrArray) files = symbols_files(&deck.symbols);
    if (!id || !check_media(given, files, err))
        return false;

    const struct lookup in = {store, &deck, user, given->set, INT64_MAX, pool};
    lacking->content = pool_new(pool, given->n_media, sizeof(char *));
    lacking->paths = pool_new(pool, files->len, sizeof(char *));
    store_begin(store);
    for (size_t i = 0; i < given->n_media; i++) {
        const Bingo__Medium *medium = given->media[i];
        if (strcmp(find_in_set(&in, in.set, medium->path), medium->hash) == 0)
            continue;
        if (keep(&in, id, medium))
            grows = true;
        else
            lacking->content[lacking->n_content++] = medium->hash;
    }
    if (grows && !settings_allow(daemon->settings, USER_MEDIA, bytes_held(store, user), err)) {
        store_abandon(store, err);
        return false;
    }
    for (size_t i = 0; i < files->len && given->n_media == 0; i++) {
        const char *path = ((struct media_file *)files->pdata[i])->path;
        if (!*find(&in, path))
            lacking->paths[lacking->n_paths++] = pool_text(pool, path);
    }
    return store_end(store, err);
}
