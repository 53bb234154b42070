#include "common/game/rules.h"

void rules_free(struct rules *rules)
{
    card_set_free(&rules->sold);
    symbols_free(&rules->nicknames);
}

bool rules_card_is_sold(const struct rules *rules, uint32_t card)
{
    return !rules->some_sold || card_set_has(&rules->sold, card);
}

const struct table_player *rules_card_holder(const struct rules *rules, uint32_t card)
{
    for (int i = 0; i < rules->player_count; i++)
        if (rules->players[i].cards.first <= card && card <= rules->players[i].cards.last)
            return &rules->players[i];
    return NULL;
}

static void hash_stage(struct hash *hash, const struct stage *stage)
{
    hash_text(hash, stage->pattern.name);
    hash_text(hash, stage->pattern.title);
    hash_number(hash, stage->winners);
    hash_number(hash, (uint32_t)stage->pattern.mask_count);
    for (int i = 0; i < stage->pattern.mask_count; i++)
        hash_number(hash, (uint32_t)stage->pattern.masks[i]);
}

/* Hashes a stage's `need` and the high bits of its masks. A stage that has neither adds nothing, so
 * that the commitments of stored games stay the same. */
static void hash_stage_extras(struct hash *hash, int index, const struct pattern *pattern)
{
    bool any = pattern->need > 0;

    for (int i = 0; i < pattern->mask_count; i++)
        any |= pattern->masks[i] > UINT32_MAX;
    if (!any)
        return;
    hash_number(hash, (uint32_t)index);
    hash_number(hash, (uint32_t)pattern->need);
    for (int i = 0; i < pattern->mask_count; i++)
        hash_number(hash, (uint32_t)(pattern->masks[i] >> 32));
}

static void hash_range(struct hash *hash, struct card_range range)
{
    hash_number(hash, range.first);
    hash_number(hash, range.last);
}

void rules_commit(uint8_t commitment[HASH_SIZE], const struct rules *rules,
                  const uint8_t deck_hash[HASH_SIZE], const uint8_t secret[SECRET_SIZE])
{
    struct hash hash;
    hash_begin(&hash, HASH_SIZE, "bingo commitment 1");
    hash_bytes(&hash, secret, SECRET_SIZE);
    hash_bytes(&hash, deck_hash, HASH_SIZE);
    hash_number(&hash, rules->manual);
    hash_number(&hash, rules->claims);
    hash_number(&hash, rules->last_ball);
    hash_number(&hash, rules->practice);
    hash_number(&hash, (uint32_t)rules->stage_count);
    for (int i = 0; i < rules->stage_count; i++)
        hash_stage(&hash, &rules->stages[i]);
    hash_number(&hash, rules->some_sold);
    hash_number(&hash, (uint32_t)rules->sold.count);
    for (size_t i = 0; i < rules->sold.count; i++)
        hash_range(&hash, rules->sold.ranges[i]);
    hash_number(&hash, (uint32_t)rules->player_count);
    for (int i = 0; i < rules->player_count; i++) {
        hash_text(&hash, rules->players[i].name);
        hash_range(&hash, rules->players[i].cards);
    }
    for (int i = 0; i < rules->stage_count; i++)
        hash_stage_extras(&hash, i, &rules->stages[i].pattern);
    hash_end(&hash, commitment);
}
