/* A programme's text, sorted into the sections and keys that it may have. */
#pragma once

#include "bingoctl/files/findings.h"
#include "common/limits.h"
#include "common/util/pool.h"

enum section_kind {
    SECTION_NIGHT,
    SECTION_BOOK,
    SECTION_GAME,
    SECTION_BREAK,
    SECTION_JACKPOT,
    SECTION_KINDS,
};

enum key {
    KEY_NAME,
    KEY_TITLE,
    KEY_CURRENCY,
    KEY_ROUND,
    KEY_MINIMUM,
    KEY_PRICE,
    KEY_COPIES,
    KEY_CARDS,
    KEY_WAS,
    KEY_BOOK,
    KEY_TYPE,
    KEY_PRIZE,
    KEY_AT_LEAST,
    KEY_AT_MOST,
    KEY_JACKPOT,
    KEY_INSTEAD,
    KEY_COLOUR,
    KEY_DECK,
    KEY_FORMAT,
    KEY_FREE_CENTER,
    KEY_SYMBOLS,
    KEY_COLUMN,
    KEY_CLUE,
    KEY_SKIP,
    KEY_ENCODING,
    KEY_TEMPLATE,
    KEY_LOGO,
    KEY_MANUAL,
    KEY_CLAIMS,
    KEY_LAST_BALL,
    KEY_CLAIM_SECONDS,
    KEY_AUTO,
    KEY_NICKNAMES,
    KEY_LANGUAGE,
    KEY_MINUTES,
    KEY_START,
    KEY_WITHIN,
    KEY_ADD,
    KEY_MORE_CALLS,
    KEY_MAXIMUM,
    KEY_MUST_GO,
    KEY_COUNT,
};

/* One key of a section. */
struct setting {
    const char *key;
    const char *text;  /* without quotes; NULL if it is not given, or is empty */
    const char *typed; /* with them */
    unsigned line;     /* or else its section's */
    bool given;        /* in this section, and not for all games in [night] */
};

struct section {
    enum section_kind kind;
    unsigned line;
    bool misspelt; /* it has a key that was not understood, which may be one that it lacks */
    struct setting of[KEY_COUNT];
};

struct sections {
    struct section *night; /* also if the file has none */
    struct section *of[LIMIT_BOOK_KINDS + LIMIT_NIGHT_ITEMS + LIMIT_JACKPOTS]; /* the others */
    size_t count;
};

/* Sorts UTF-8 text, in which it ends each line, into zeroed sections. A game has the keys of
 * [night] that it leaves out. Returns false if it had to give up. */
bool sections_read(struct sections *sections, struct pool *pool, char *text,
                   struct findings *mistakes);

/* "game", and so on. */
const char *sections_word(enum section_kind kind);

/* Whether any section has a key of that name. */
bool sections_is_key(const char *name);
