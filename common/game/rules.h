/* The rules of one game, and the commitment that binds the daemon to them. */
#pragma once

#include "common/deck/card_set.h"
#include "common/deck/deck.h"
#include "common/deck/pattern.h"
#include "common/game/draw.h"

/* the session name of every table game; displays skip it by default */
#define RULES_TABLE_ROOM "table"

struct stage {
    struct pattern pattern;
    uint32_t winners; /* how many end it; 0 plays to the last ball */
};

struct table_player {
    char name[LIMIT_NAME + 1];
    struct card_range cards;
};

/* The fields mean what those of Rules do in the protocol. */
struct rules {
    struct stage stages[LIMIT_STAGES];
    int stage_count;
    bool untitled;
    bool manual;
    bool claims;
    bool last_ball;
    bool practice;
    bool some_sold; /* else every card is, and sold is empty */
    struct card_set sold;
    struct table_player players[LIMIT_TABLE_PLAYERS];
    int player_count;
    uint32_t claim_seconds;
    bool discreet;
    char language[LIMIT_LANGUAGE + 1];
    struct symbols nicknames; /* their texts alone, which may be empty; or none */
};

void rules_free(struct rules *rules);

/* What a ball is called by besides its symbol; "" if nothing. */
static inline const char *rules_nickname(const struct rules *rules, int ball)
{
    return rules->nicknames.count ? symbols_text(&rules->nicknames, ball) : "";
}

bool rules_card_is_sold(const struct rules *rules, uint32_t card);

/* The player who holds a card, or NULL. */
const struct table_player *rules_card_holder(const struct rules *rules, uint32_t card);

/* docs/fairness.md defines this to the byte, and recorded games depend on that. */
void rules_commit(uint8_t commitment[HASH_SIZE], const struct rules *rules,
                  const uint8_t deck_hash[HASH_SIZE], const uint8_t secret[SECRET_SIZE]);
