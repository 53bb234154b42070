#include "bingod/requests/players.h"

#include "bingod/store/players.h"
#include "common/game/codec.h"

static void read_plays(struct store *store, int64_t id, Bingo__Player *player, struct pool *pool)
{
    player->plays = pool_new(pool, LIMIT_PLAYER_GAMES, sizeof(Bingo__PlayCount *));
    sqlite3_stmt *row = store_query(
        store, "SELECT game, count FROM plays WHERE player = ? ORDER BY game", VALUES(INT(id)));
    while (player->n_plays < LIMIT_PLAYER_GAMES && store_next(store, row)) {
        Bingo__PlayCount *plays = MESSAGE_NEW(pool, play_count);
        plays->game = store_text(row, 0, pool);
        plays->count = (uint32_t)sqlite3_column_int64(row, 1);
        player->plays[player->n_plays++] = plays;
    }
}

bool players_list(struct request *request, struct error *err)
{
    struct store *store = request->daemon->store;
    struct pool *pool = request->pool;
    Bingo__PlayerList *list = MESSAGE_NEW(pool, player_list);
    list->players = pool_new(pool, LIMIT_USER_PLAYERS, sizeof(Bingo__Player *));
    sqlite3_stmt *row = store_query(store,
                                    "SELECT id, name, sum(won), sum(lost) FROM players "
                                    "LEFT JOIN results ON player = id WHERE owner = ? "
                                    "GROUP BY folded ORDER BY folded",
                                    VALUES(INT(request_uid(request))));
    while (list->n_players < LIMIT_USER_PLAYERS && store_next(store, row)) {
        Bingo__Player *player = MESSAGE_NEW(pool, player);
        player->name = store_text(row, 1, pool);
        player->won = (uint32_t)sqlite3_column_int64(row, 2);
        player->lost = (uint32_t)sqlite3_column_int64(row, 3);
        read_plays(store, sqlite3_column_int64(row, 0), player, pool);
        list->players[list->n_players++] = player;
    }
    REPLY(request, PLAYERS, players) = list;
    return store_end(store, err);
}

static bool rename_player(struct store *store, uid_t owner, int64_t id, const char *text,
                          struct error *err)
{
    struct player_name name;
    if (!players_read_name(&name, text, err))
        return false;
    const int64_t holder = players_find(store, owner, &name);
    if (holder && holder != id)
        return refuse(err, PLAYER_EXISTS, name.shown);
    store_run(store, "UPDATE players SET name = ?, folded = ? WHERE id = ?",
              VALUES(TEXT(name.shown), TEXT(name.folded), INT(id)));
    return true;
}

static bool change(struct request *request, const struct player_name *name, struct error *err)
{
    const Bingo__ChangePlayer *body = request->body->change_player;
    struct store *store = request->daemon->store;
    const uid_t owner = request_uid(request);
    char game[LIMIT_NAME + 1];
    int64_t id = players_find(store, owner, name);

    switch (body->body_case) {
    case BINGO__CHANGE_PLAYER__BODY_ADD:
        return players_find_or_add(store, request->daemon->settings, owner, name, &id, err);
    case BINGO__CHANGE_PLAYER__BODY_PLAYED:
        return codec_decode_name(game, body->played, err) &&
               players_find_or_add(store, request->daemon->settings, owner, name, &id, err) &&
               players_count_play(store, id, game, err);
    case BINGO__CHANGE_PLAYER__BODY_RENAME:
        return id ? rename_player(store, owner, id, body->rename, err)
                  : refuse(err, NO_PLAYER, name->shown);
    case BINGO__CHANGE_PLAYER__BODY_REMOVE:
        return store_run(store, "DELETE FROM players WHERE id = ?", VALUES(INT(id))) ||
               refuse(err, NO_PLAYER, name->shown);
    default:
        return refuse(err, BAD_REQUEST, "the change is of an unknown kind");
    }
}

bool players_change(struct request *request, struct error *err)
{
    struct player_name name;
    if (!players_read_name(&name, request->body->change_player->name, err))
        return false;
    store_begin(request->daemon->store);
    if (change(request, &name, err))
        return store_end(request->daemon->store, err);
    store_abandon(request->daemon->store, err);
    return false;
}
