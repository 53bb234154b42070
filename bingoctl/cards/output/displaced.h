/* Works out which files of an output folder have to make way for those of its staging folder. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/output/folder.h"
#include "bingoctl/cards/output/staging.h"
#include "common/deck/deck.h"

#define PUBLICATION_INPUTS 4

struct publication {
    const char *stem; /* of the index, its cards and the numbered folders */
    /* The deck of a new print run, for which the earlier one makes way with all its cards. NULL if
     * the files only add to what is there. */
    const struct deck *new_run;
    GPtrArray
        *outdated; /* the names of other files that make way, though none replaces them; or NULL */
    /* The names of files that are replaced and not kept, as the new ones say all that they do; or
     * NULL. */
    GPtrArray *superseded;
    const char *inputs[PUBLICATION_INPUTS]; /* paths that must stay as they are; some may be NULL */
};

static inline bool publication_supersedes(const struct publication *what, const char *name)
{
    return what->superseded &&
           g_ptr_array_find_with_equal_func(what->superseded, name, g_str_equal, NULL);
}

struct displaced {
    GPtrArray *files; /* the names of all but the index */
    bool index;
    bool whole_run; /* they are an earlier print run, not just files with the wrong name */
};

/* Also drops from the staging folder each file that is already there, byte for byte, and can stay.
 * Fails if an input or a folder is in the way. The caller unrefs displaced->files either way. */
bool displaced_find(const struct staging *staging, const struct publication *what,
                    const char *index, struct displaced *displaced, struct error *err);
