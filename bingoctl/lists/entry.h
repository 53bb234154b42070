/* A list's entries: the rows or cells that it was read into, before they become symbols. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "common/deck/format.h"
#include "common/deck/symbols.h"
#include "common/util/notes.h"

#define LIST_MOST_TITLES 4 /* lines above a list that are taken for its title */

/* Its texts are tidy, and NULL where they would be empty. It has a text, a picture or both. */
struct list_entry {
    char *text;
    char *picture;
    char *clue;
    struct cut cut;  /* of a clue that is a song */
    bool wants_tags; /* its text is only that song's file name */
    size_t line;     /* in the file */
    int head;        /* of its column, where columns are kept */

    /* Set as it becomes a symbol. */
    bool is_named;           /* its text was given, and is not just its picture's */
    bool is_repeat;          /* of an earlier entry, whose symbol it shares */
    struct list_entry *next; /* the next entry that repeats the same one, or NULL */
};

struct list_entries {
    size_t count;                      /* in all, of which the first LIMIT_CLUES are kept */
    struct list_entry of[LIMIT_CLUES]; /* in the order of the balls */
    int head_count;                    /* of the columns that are kept */
    char *heads[LIMIT_SIDE_MAX];
    bool has_clues; /* a column of them was chosen */
    bool all_songs; /* they are a folder's or a playlist's, which goes on without those that fail */
    struct notes lost;  /* why each of those failed */
    bool has_pictures;  /* the same, so no text is a picture's path */
    bool is_verbatim;   /* a number before a text is part of it */
    uint32_t comments;  /* lines above them that were left out unasked, and that --skip counts */
    bool one_line;      /* they are all on one line, so --skip cannot drop the first */
    bool maybe_columns; /* every line has a separator, but reads like a phrase */
    bool maybe_header;  /* they are a column that was chosen by its number */
    bool untitled;      /* the first entry is known not to be a title */
    bool is_sheet;      /* they are all the cells of several columns, unasked */
};

/* How many entries a format needs. A grid takes any more as well. */
static inline size_t list_entries_needed(const struct format *format)
{
    return (size_t)(format->kind == FORMAT_GRID ? format_cells(format) - format->free_center
                                                : format->balls);
}

/* A cell as an entry keeps it. The caller frees it. */
char *list_entry_tidy(const char *cell);

/* Counts an entry and keeps it at a place. Returns NULL if both cells are empty, or past the limit.
 */
struct list_entry *list_entries_put(struct list_entries *entries, size_t at, const char *text,
                                    const char *picture, size_t line);

/* The same for the next entry, whose clue is the song at a path. Its text may be empty. */
struct list_entry *list_entries_put_song(struct list_entries *entries, const char *text,
                                         const char *picture, const char *song, size_t line);

void list_entry_free(struct list_entry *entry);
void list_entries_free(struct list_entries *entries);
