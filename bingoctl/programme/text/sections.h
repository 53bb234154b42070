/* A programme's text, sorted into the sections and keys that it may have. */
#pragma once

#include "bingoctl/cli/keys.h"
#include "bingoctl/files/findings.h"
#include "common/limits.h"
#include "common/util/pool.h"

/* One key of a section. */
struct setting {
    enum key key;
    const char *name;  /* of the key */
    const char *text;  /* without quotes; NULL if it is not given, or is empty */
    const char *typed; /* with them */
    unsigned line;     /* or else its section's */
    bool given;        /* in this section, and not for all games in [night] */
    bool implied;      /* another key turns it on */
    bool overruled;    /* the key that it implies says no beside it, so it counts as left out */
};

struct section {
    const struct sections *all;
    enum section_kind kind;
    unsigned line;      /* of its heading; 0 for a [night] that the file does not have */
    unsigned last_line; /* that holds its heading or one of its keys */
    bool misspelt;      /* it has a key that was not understood, which may be one that it lacks */
    struct setting of[KEY_COUNT];
};

struct sections {
    /* [night] comes first, even if the file has none. The others are in the file's order. */
    struct section *of[1 + LIMIT_BOOK_KINDS + LIMIT_NIGHT_ITEMS + LIMIT_JACKPOTS];
    size_t count;
};

/* Sorts UTF-8 text, in which it ends each line, into zeroed sections. A game's settings are those
 * that count for it, including what it takes from [night]. Returns false if it had to give up. */
bool sections_read(struct sections *sections, struct pool *pool, char *text,
                   struct findings *mistakes);

/* "game", and so on. */
const char *sections_word(enum section_kind kind);

/* The kind that has that word; -1 if there is none. */
int sections_kind(const char *word);

/* The first section of a kind with that name, in any case; or NULL. */
const struct section *sections_find(const struct sections *sections, enum section_kind kind,
                                    const char *name);

/* Whether a setting has a value other than no. */
bool setting_is_on(struct setting setting);
