#include "bingoctl/client/players.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/client/link.h"
#include "common/util/text.h"

static void copy_name(char name[LIMIT_NAME + 1], const char *text)
{
    text_copy(name, LIMIT_NAME + 1, text);
    text_scrub(name);
}

static void read_player(struct player *player, const Bingo__Player *message)
{
    copy_name(player->name, message->name);
    player->won = message->won;
    player->lost = message->lost;
    for (size_t i = 0; i < message->n_plays && i < LIMIT_PLAYER_GAMES; i++) {
        copy_name(player->plays[i].game, message->plays[i]->game);
        player->plays[i].count = message->plays[i]->count;
        player->play_count++;
    }
}

bool players_load(struct connect_options options, struct players *players, struct error *err)
{
    SCOPED(pool) pool = {0};
    const Bingo__Reply *reply =
        link_ask_once(options, BINGO__ROLE__HOST,
                      REQUEST(LIST_PLAYERS, list_players = &message_empty), &pool, err);
    *players = (struct players){0};
    if (reply) {
        players->count = reply->players->n_players;
        players->all = g_malloc0_n(players->count, sizeof *players->all);
        for (size_t i = 0; i < players->count; i++)
            read_player(&players->all[i], reply->players->players[i]);
    }
    return reply != NULL;
}

void players_free(struct players *players)
{
    g_free(players->all);
    *players = (struct players){0};
}

const struct player *players_find(const struct players *players, const char *name)
{
    for (size_t i = 0; i < players->count; i++)
        if (text_same(players->all[i].name, name, TEXT_CASELESS))
            return &players->all[i];
    return NULL;
}

uint32_t player_plays(const struct player *player, const char *game)
{
    for (size_t i = 0; i < player->play_count; i++)
        if (strcmp(player->plays[i].game, game) == 0)
            return player->plays[i].count;
    return 0;
}

/* text is the body of the kinds that have one, and NULL for the others. */
static bool change(struct connect_options options, const char *name,
                   Bingo__ChangePlayer__BodyCase kind, const char *text, struct error *err)
{
    SCOPED(pool) pool = {0};
    Bingo__ChangePlayer body = BINGO__CHANGE_PLAYER__INIT;
    body.name = pool_text(&pool, name);
    body.body_case = kind;
    if (text)
        body.rename = pool_text(&pool, text);
    else
        body.add = &message_empty;
    return link_ask_once(options, BINGO__ROLE__HOST, REQUEST(CHANGE_PLAYER, change_player = &body),
                         &pool, err);
}

bool players_add(struct connect_options options, const char *name, struct error *err)
{
    return change(options, name, BINGO__CHANGE_PLAYER__BODY_ADD, NULL, err);
}

bool players_rename(struct connect_options options, const char *name, const char *new_name,
                    struct error *err)
{
    return change(options, name, BINGO__CHANGE_PLAYER__BODY_RENAME, new_name, err);
}

bool players_remove(struct connect_options options, const char *name, struct error *err)
{
    return change(options, name, BINGO__CHANGE_PLAYER__BODY_REMOVE, NULL, err);
}

bool players_count_play(struct connect_options options, const char *name, const char *game,
                        struct error *err)
{
    return change(options, name, BINGO__CHANGE_PLAYER__BODY_PLAYED, game, err);
}
