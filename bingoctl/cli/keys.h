/* The keys of a programme, some of which are also options of commands. key_table.h has a row for
 * each, and all that reads, lists or shows a key works from that row. */
#pragma once

#include <stdint.h>

#include "common/game/rules.h"

enum key {
#define KEY(id, ...) KEY_##id,
#include "bingoctl/cli/key_table.h"
#undef KEY
    KEY_COUNT
};

enum section_kind {
    SECTION_NIGHT,
    SECTION_BOOK,
    SECTION_GAME,
    SECTION_BREAK,
    SECTION_JACKPOT,
    SECTION_KINDS,
};

enum value_type {
    /* key_read checks these. */
    VALUE_TEXT,   /* of at most max bytes */
    VALUE_YES_NO, /* as an option, a flag */
    VALUE_NUMBER, /* whole, from min to max */
    VALUE_AMOUNT, /* of money, from min to max hundredths */
    VALUE_SECONDS,
    VALUE_LANGUAGE,
    VALUE_DATE,
    VALUE_CHOICE, /* its value is the word's place among the choices */
    /* The code that uses one of these checks it, since that takes more than its text. */
    VALUE_FILE,
    VALUE_YES_OR_FILE,
    VALUE_DECK, /* a file, or none */
    VALUE_FORMAT,
    VALUE_JACKPOT, /* the name of one */
    VALUE_BOOKS,   /* this and the next two are lists */
    VALUE_PATTERNS,
    VALUE_PRIZES,
    VALUE_OTHER,
};

/* Where the desk puts a key's control. */
enum place {
    PLACE_MORE,     /* under "More options" */
    PLACE_IF_GIVEN, /* there too, but only while the key has a value */
    PLACE_TOP,      /* beside the section's name */
    PLACE_MAIN,     /* below that */
    PLACE_OWN,      /* pages/desk/plan/ has code for it */
};

#define KEY_CHOICES 3

struct choice {
    const char *word;
    const char *label; /* at the desk */
};

struct key_row {
    const char *name;
    const char *spelling; /* another that is accepted, or NULL */
    const char *hints;    /* words that are refused, with this key as the suggestion; or NULL */
    const char *help;     /* for the manual. That of an option is translated, for --help */
    unsigned sections;    /* a bit for each kind. A game takes what it lacks from [night] */

    enum value_type type;
    int64_t min;
    int64_t max;
    struct choice choices[KEY_CHOICES];
    int64_t usual;       /* the value of a key that is left out */
    const char *initial; /* what the desk writes into a new section, or NULL */

    /* Each of these three is another key, or 0. */
    enum key needs;    /* without which a game has no use for this one */
    enum key implies;  /* a yes or no that this one turns on */
    enum key excludes; /* which cannot be on together with this one */
    bool required;
    bool shapes_cards; /* so it does nothing for a deck that has been dealt elsewhere */

    char letter;          /* its short form as an option, or 0 */
    const char *commands; /* that have it as an option, between commas; or NULL */
    const char *value;    /* what --help calls its value, if the type does not say */

    const char *label;      /* of its control at the desk */
    const char *heading;    /* of the group of a game's controls that begins here, or NULL */
    const char *advice;     /* below the control, or NULL */
    const char *example;    /* in the control while it is empty, or NULL */
    const char *extensions; /* of the files that the control offers, or NULL for any */
    enum place place;
};

extern const struct key_row key_table[KEY_COUNT];

/* The key of that name or spelling; -1 if there is none. */
int key_find(const char *name);

bool key_exists(const char *name);
bool key_is_in(enum key key, enum section_kind kind);
bool key_is_option_of(enum key key, const char *command);
bool key_is_list(enum key key);

/* Whether a text, which may be NULL, is a word for yes, or for no or none. */
bool key_says_yes(const char *text);
bool key_says_no(const char *text);

/* The error for a key that lacks the one it needs. */
bool key_refuse_alone(enum key key, struct error *err);

/* The error for any two options or keys that cannot both be given. */
bool key_refuse_together(const char *one, const char *other, struct error *err);

/* Reads the value of any option or key as a whole number from min to max. */
bool key_read_number(const char *name, const char *text, uint32_t min, uint32_t max,
                     uint32_t *number, struct error *err);

/* Reads a format as halls say it: "90", "90-ball" or "4 × 4". */
bool key_read_format(const char *text, struct format *format, struct error *err);

/* Reads how many winners end each stage: one count for all of them, or one for each. */
bool key_read_winners(const char *text, struct rules *rules, struct error *err);

/* Refuses wild balls among symbols that are no numbers, or are called by clues. */
bool key_check_wild(const struct rules *rules, const struct symbols *symbols, struct error *err);

/* Fails if completed rules are to skip columns, and need them all. That is worth only a note. */
bool key_check_skip(const struct rules *rules, struct error *err);

/* Sets the rules that are each one key's value, which value_of gives. */
void key_read_rules(struct rules *rules, int64_t (*value_of)(void *context, enum key key),
                    void *context);

/* Checks a text against the key's type and range. The value is 1 or 0 for a yes or no, milliseconds
 * for seconds, hundredths of the currency for an amount, and 0 for what is no number. */
bool key_read(enum key key, const char *text, const char *currency, int64_t *value,
              struct error *err);
