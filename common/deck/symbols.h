/* What each ball looks like, and what the caller says in its place. */
#pragma once

#include <stdbool.h>

#include "common/limits.h"

struct symbol {
    char text[LIMIT_SYMBOL + 1];
    char picture[LIMIT_FILE_NAME + 1]; /* a relative path, or empty */
    char clue[LIMIT_SYMBOL + 1];       /* empty, unless every symbol has one */
};

/* A list of symbols, empty when zeroed. Copies share one counted array, so do not change a symbol
 * once the list has been copied. */
struct symbols {
    char list[LIMIT_FILE_NAME + 1]; /* the list's file name; empty for the balls' own numbers */
    int count;
    struct symbol *of; /* ball n's at n - 1 */
    int *users;
};

/* Both replace the symbols: with so many blank ones, or with the numbers from 1. */
void symbols_reset(struct symbols *symbols, int count);
void symbols_set_numbers(struct symbols *symbols, int count);

struct symbols symbols_copy(const struct symbols *symbols);
void symbols_free(struct symbols *symbols);

/* Whether every symbol has a clean text that differs from the others, and either all or none have a
 * clue. */
bool symbols_are_valid(const struct symbols *symbols);

static inline bool symbols_are_numbers(const struct symbols *symbols)
{
    return symbols->list[0] == '\0';
}

static inline bool symbols_have_clues(const struct symbols *symbols)
{
    return symbols->count > 0 && symbols->of[0].clue[0] != '\0';
}

static inline const char *symbols_text(const struct symbols *symbols, int ball)
{
    return symbols->of[ball - 1].text;
}
