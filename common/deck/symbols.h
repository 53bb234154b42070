/* What each ball stands for: a name, and perhaps a picture and clues. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "common/deck/song_name.h"
#include "common/limits.h"
#include "common/util/hash.h"

/* The part of a song that is played. Zeroed, it is the usual part. */
struct cut {
    bool has_start;
    uint32_t start_ms;
    uint32_t seconds; /* or 0 */
};

/* A picture or a song, as a deck knows it. Only its path counts towards the deck's hash, so a clip
 * can be moved without new cards. */
struct media_file {
    char path[LIMIT_FILE_NAME + 1]; /* relative, or one emoji; empty for none */
    struct cut cut;                 /* of a song. The daemon does not know it */
    char media[HASH_HEX_SIZE];      /* the hash of what is prepared from it; empty until known */
};

/* What a card's cell holds of a symbol that has a picture. */
enum show {
    SHOW_PICTURE,
    SHOW_TEXT,
    SHOW_BOTH,
    SHOW_KINDS,
};

/* What is called in place of a symbol: either a text, or the file of a picture or a song. */
struct clue {
    char text[LIMIT_SYMBOL + 1];
    struct media_file file;
};

static inline bool clue_is_clip(const struct clue *clue)
{
    return song_is_file(clue->file.path);
}

static inline bool clue_is_picture(const struct clue *clue)
{
    return *clue->file.path && !clue_is_clip(clue);
}

/* What a message calls a clue: its text, or its file's path. */
static inline const char *clue_label(const struct clue *clue)
{
    return *clue->text ? clue->text : clue->file.path;
}

struct symbol {
    char text[LIMIT_SYMBOL + 1];
    struct media_file picture;
    enum show show; /* SHOW_PICTURE if it has none */
    int first_clue; /* among the list's */
    int clue_count; /* 0, unless every symbol has a clue */
};

/* A column of a grid that holds only its own balls: those after the column before, up to last. */
struct head {
    char text[LIMIT_NAME + 1]; /* may be empty */
    int last;
};

/* A list of symbols, empty when zeroed. Copies share the counted arrays, so do not change a symbol
 * or a clue once the list has been copied. */
struct symbols {
    char list[LIMIT_FILE_NAME + 1]; /* the list's file name; empty for the balls' own numbers */
    int count;
    struct symbol *of; /* ball n's at n - 1 */
    int clue_count;
    struct clue *clues;       /* in the order of the balls */
    struct media_file center; /* of a free centre */
    int head_count;           /* 0, or one for each column */
    struct head heads[LIMIT_SIDE_MAX];
    int *users;
};

/* As --show and the index spell them. */
extern const char *const show_names[SHOW_KINDS];

/* Returns false for another word. */
bool show_parse(const char *name, enum show *show);

/* Both replace the symbols: with so many blank ones, or with the numbers from 1. */
void symbols_reset(struct symbols *symbols, int count);
void symbols_set_numbers(struct symbols *symbols, int count);

/* Gives a ball one more clue, which is blank, and returns it; NULL past LIMIT_CLUES. Balls get
 * their clues in rising order. The pointer lasts until the next call. */
struct clue *symbols_add_clue(struct symbols *symbols, int ball);

/* The first shares the arrays. The second has its own, and so may be changed. */
struct symbols symbols_copy(const struct symbols *symbols);
struct symbols symbols_clone(const struct symbols *symbols);
void symbols_free(struct symbols *symbols);

/* Whether every symbol has a clean text that differs from the others, either all or none have
 * clues, and the heads share out all the balls. */
bool symbols_are_valid(const struct symbols *symbols);

/* Whether a ball has several clues, or a file for one. */
bool symbols_have_rich_clues(const struct symbols *symbols);

bool symbols_have_clips(const struct symbols *symbols);

/* Whether there are heads, a picture in the centre, or a picture that does not fill its cell. */
bool symbols_have_rich_cards(const struct symbols *symbols);

/* Whether two lists have the same names, heads and cells, wherever their pictures are. */
bool symbols_have_same_cells(const struct symbols *a, const struct symbols *b);

/* Every struct media_file that has a path: of the symbols, the clues and the centre. The caller
 * frees the array. */
GPtrArray *symbols_files(struct symbols *symbols);

static inline bool symbols_are_numbers(const struct symbols *symbols)
{
    return symbols->list[0] == '\0';
}

static inline bool symbols_have_clues(const struct symbols *symbols)
{
    return symbols->clue_count > 0;
}

static inline const char *symbols_text(const struct symbols *symbols, int ball)
{
    return symbols->of[ball - 1].text;
}

/* How many balls come before a kept column, and how many it has. */
static inline int symbols_before_head(const struct symbols *symbols, int head)
{
    return head > 0 ? symbols->heads[head - 1].last : 0;
}

static inline int symbols_under_head(const struct symbols *symbols, int head)
{
    return symbols->heads[head].last - symbols_before_head(symbols, head);
}

/* One of a ball's clues, counted from 0. */
static inline const struct clue *symbols_clue(const struct symbols *symbols, int ball, int which)
{
    return &symbols->clues[symbols->of[ball - 1].first_clue + which];
}
