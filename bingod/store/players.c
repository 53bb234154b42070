#include "bingod/store/players.h"

#include <glib.h>

#include "common/game/codec.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

bool players_read_name(struct player_name *name, const char *text, struct error *err)
{
    if (!codec_decode_name(name->shown, text, err))
        return false;
    char *folded = text_normalize(name->shown, TEXT_CASELESS);
    text_copy(name->folded, sizeof name->folded, folded);
    g_free(folded);
    return true;
}

int64_t players_find(struct store *store, uid_t owner, const struct player_name *name)
{
    return store_number(store, "SELECT id FROM players WHERE owner = ? AND folded = ?",
                        VALUES(INT(owner), TEXT(name->folded)));
}

bool players_find_or_add(struct store *store, const struct settings *settings, uid_t owner,
                         const struct player_name *name, int64_t *id, struct error *err)
{
    *id = players_find(store, owner, name);
    if (*id)
        return true;
    *id = store_insert(store, "INSERT INTO players (owner, name, folded) VALUES (?, ?, ?)",
                       VALUES(INT(owner), TEXT(name->shown), TEXT(name->folded)));
    const int64_t count =
        store_number(store, "SELECT count(*) FROM players WHERE owner = ?", VALUES(INT(owner)));
    return settings_allow(settings, USER_PLAYERS, count, err);
}

bool players_count_play(struct store *store, int64_t player, const char *game, struct error *err)
{
    store_run(store,
              "INSERT INTO plays VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
              VALUES(INT(player), TEXT(game)));
    return store_number(store, "SELECT count(*) FROM plays WHERE player = ?",
                        VALUES(INT(player))) <= LIMIT_PLAYER_GAMES ||
           refuse(err, OVER_LIMIT, "player-games", DECIMAL(LIMIT_PLAYER_GAMES));
}

bool players_sit_down(struct store *store, const struct settings *settings, const struct game *game,
                      struct error *err)
{
    for (int place = 0; place < game->rules.player_count; place++) {
        struct player_name name;
        int64_t id;
        if (!players_read_name(&name, game->rules.players[place].name, err) ||
            !players_find_or_add(store, settings, game->owner, &name, &id, err) ||
            !players_count_play(store, id, "bingo", err))
            return false;
        store_run(store, "INSERT INTO results (session, place, player) VALUES (?, ?, ?)",
                  VALUES(INT(game->id), INT(place), INT(id)));
    }
    return true;
}

/* A table game counts as one win or loss for each player, decided by its first stage. */
void players_keep_score(struct store *store, const struct game *game)
{
    for (int place = 0; place < game->rules.player_count; place++) {
        const bool decided = game_stage_is_won(game, 0);
        const bool won = decided && game_player_won(game, place, 0);
        store_run(store, "UPDATE results SET won = ?, lost = ? WHERE session = ? AND place = ?",
                  VALUES(INT(won), INT(decided && !won), INT(game->id), INT(place)));
    }
}
