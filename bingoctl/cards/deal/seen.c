#include "bingoctl/cards/deal/seen.h"

#include <stdlib.h>
#include <string.h>

#include "common/util/i18n.h"

/* The table is at most half full. An empty slot is 0. Any other holds a card's index plus one in
 * its low bits, and eight bits of the card's hash above them, so that few lookups need to read the
 * deck. */
enum {
    INDEX_BITS = 24,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
};

_Static_assert(LIMIT_CARDS < INDEX_MASK, "a slot holds a card's index plus one");

static uint64_t mix(uint64_t bits)
{
    for (int round = 0; round < 2; round++) {
        bits *= 0x9E3779B97F4A7C15U;
        bits ^= bits >> 32;
    }
    return bits;
}

bool seen_init(struct seen *seen, const struct deck *deck, enum likeness likeness, uint32_t cards,
               struct error *err)
{
    *seen = (struct seen){.deck = deck, .likeness = likeness, .size = 2 * (uint64_t)cards + 1};
    for (unsigned ball = 0; ball <= LIMIT_BALLS; ball++)
        seen->keys[ball] = mix(mix(ball + 1));
    seen->slots = calloc(seen->size, sizeof *seen->slots);
    return seen->slots || error_set(err, CODE_SYSTEM, _("not enough memory for so many cards"));
}

void seen_clear(struct seen *seen)
{
    memset(seen->slots, 0, seen->size * sizeof *seen->slots);
}

void seen_free(struct seen *seen)
{
    free(seen->slots);
}

static uint64_t home_of(const struct seen *seen, uint64_t hash)
{
    return (hash >> 32) * seen->size >> 32;
}

static uint64_t after(const struct seen *seen, uint64_t at)
{
    return at + 1 < seen->size ? at + 1 : 0;
}

static uint32_t tag_of(uint64_t hash)
{
    return (uint32_t)hash << INDEX_BITS;
}

uint64_t seen_hash(const struct seen *seen, const struct card *card)
{
    const int cells = format_cells(&seen->deck->info.format);
    uint64_t hash = 0;
    if (seen->likeness == LIKE_BALLS)
        for (int cell = 0; cell < cells; cell++)
            hash += seen->keys[card->cells[cell]];
    else
        for (int cell = 0; cell < cells; cell++)
            hash += seen->keys[card->cells[cell]] * seen->keys[LIMIT_BALLS - cell];
    hash = mix(hash);
    __builtin_prefetch(&seen->slots[home_of(seen, hash)], 1);
    return hash;
}

static bool is_twin(const struct seen *seen, const struct card *card, uint32_t index)
{
    const struct format *format = &seen->deck->info.format;
    const struct card other = deck_card(seen->deck, index);
    if (seen->likeness == LIKE_CELLS)
        return memcmp(card->cells, other.cells,
                      (size_t)format_cells(format) * sizeof *other.cells) == 0;
    const struct ball_set balls = ball_set_of(card->cells, format_cells(format));
    for (int cell = 0; cell < format_cells(format); cell++)
        if (!ball_set_has(&balls, other.cells[cell]))
            return false;
    return true;
}

uint32_t seen_find(const struct seen *seen, const struct card *card, uint64_t hash)
{
    for (uint64_t at = home_of(seen, hash); seen->slots[at]; at = after(seen, at)) {
        const uint32_t index = (seen->slots[at] & INDEX_MASK) - 1;
        if ((seen->slots[at] ^ tag_of(hash)) <= INDEX_MASK && is_twin(seen, card, index))
            return index;
    }
    return SEEN_NONE;
}

void seen_enter(struct seen *seen, uint64_t hash, uint32_t index)
{
    uint64_t at = home_of(seen, hash);
    while (seen->slots[at])
        at = after(seen, at);
    seen->slots[at] = tag_of(hash) | (index + 1);
}
