/* Works out which files of an output folder have to make way for those of its staging folder. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/output/folder.h"
#include "bingoctl/cards/output/staging.h"
#include "common/deck/deck.h"

#define PUBLICATION_INPUTS 4

struct publication {
    const char *stem; /* of the index, its cards and the numbered folders */
    /* If this is a new print run, its deck. The earlier run's index and all its cards are then
     * moved aside. NULL if the files only add to what is there. */
    const struct deck *new_run;
    GPtrArray
        *outdated; /* the names of other files that make way, though none replaces them; or NULL */
    /* The names of files to replace without keeping a copy, because the new ones contain everything
     * that they do; or NULL. */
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

/* Fills displaced with the files that must be moved aside. Also drops each staged file that the
 * output folder already has, byte for byte, unless that one must move. Fails if an input or a
 * folder is in the way. The caller unrefs displaced->files even then. */
bool displaced_find(const struct staging *staging, const struct publication *what,
                    const char *index, struct displaced *displaced, struct error *err);
