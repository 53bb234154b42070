#include "common/deck/rng.h"

#include <string.h>

#include "common/util/bytes.h"
#include "common/util/hash.h"

void rng_from_key(struct rng *rng, const uint8_t key[RNG_KEY_SIZE])
{
    *rng = (struct rng){.used = sizeof rng->block};
    memcpy(rng->key, key, RNG_KEY_SIZE);
}

void rng_from_seed(struct rng *rng, const char *purpose, const char *seed)
{
    uint8_t key[RNG_KEY_SIZE];
    if (seed) {
        struct hash hash;
        hash_begin(&hash, sizeof key, purpose);
        hash_text(&hash, seed);
        hash_end(&hash, key);
    } else {
        randombytes_buf(key, sizeof key);
    }
    rng_from_key(rng, key);
}

static uint32_t next_word(struct rng *rng)
{
    if (rng->used == sizeof rng->block) {
        uint8_t input[RNG_KEY_SIZE + 8];
        memcpy(input, rng->key, RNG_KEY_SIZE);
        bytes_put32(input + RNG_KEY_SIZE, (uint32_t)(rng->blocks >> 32));
        bytes_put32(input + RNG_KEY_SIZE + 4, (uint32_t)rng->blocks);
        crypto_generichash_blake2b(rng->block, sizeof rng->block, input, sizeof input, NULL, 0);
        rng->blocks++;
        rng->used = 0;
    }
    rng->used += 4;
    return bytes_get32(rng->block + rng->used - 4);
}

uint32_t rng_below(struct rng *rng, uint32_t bound)
{
    /* Reject the lowest (2^32 mod bound) values, so that every remainder is equally likely. */
    const uint32_t lowest = -bound % bound;
    uint32_t word = next_word(rng);
    while (word < lowest)
        word = next_word(rng);
    return word % bound;
}

void rng_shuffle(struct rng *rng, uint16_t *items, size_t count)
{
    for (size_t left = count; left > 1; left--) {
        const uint32_t pick = rng_below(rng, (uint32_t)left);
        const uint16_t last = items[left - 1];
        items[left - 1] = items[pick];
        items[pick] = last;
    }
}
