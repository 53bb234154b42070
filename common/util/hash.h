/* BLAKE2b over a sequence of values, each encoded so that no two sequences give the same bytes. */
#pragma once

#include <sodium.h>
#include <stdbool.h>
#include <stdint.h>

#define HASH_SIZE 32
#define HASH_HEX_SIZE (2 * HASH_SIZE + 1)

/* Needs 64-byte alignment, which malloc does not give. */
struct hash {
    crypto_generichash_blake2b_state state;
    size_t size;
};

/* Starts a digest of size bytes, at most 64, with the text that says what it is for. */
void hash_begin(struct hash *hash, size_t size, const char *purpose);

/* Adds the bytes as they are. */
void hash_bytes(struct hash *hash, const void *bytes, size_t size);

/* Adds four bytes, big-endian. */
void hash_number(struct hash *hash, uint32_t number);

/* Adds the text's length in bytes, as a number, and then the text. */
void hash_text(struct hash *hash, const char *text);

void hash_end(struct hash *hash, uint8_t *digest);

/* Writes 2 * size lower-case digits and a NUL, and returns hex. */
char *hash_to_hex(char *hex, const uint8_t *bytes, size_t size);

/* Whether a text is a hash of HASH_SIZE bytes, as hash_to_hex writes it. */
bool hash_is_hex(const char *text);

/* The hash by which a prepared picture or clip is known. Returns hex. */
char *hash_of_medium(char hex[HASH_HEX_SIZE], const void *bytes, size_t size);

/* Reads exactly size bytes. */
bool hash_from_hex(uint8_t *bytes, size_t size, const char *hex);
