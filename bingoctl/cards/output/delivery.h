/* A delivery is the set of files that one command writes. They are made in a staging folder, named
 * after one input, and published together. */
#pragma once

#include "bingoctl/cards/output/publish.h"

enum delivered {
    DELIVERED_FIRST_CARD,
    DELIVERED_LAST_CARD,
    DELIVERED_PDF,
    DELIVERED_CALLING_CARD,
    DELIVERED_LAST_CALLING_CARD, /* if it takes several files */
    DELIVERED_INDEX,
    DELIVERED_KINDS,
};

struct delivery_options {
    const char *named_after; /* the path of an input */
    const char *folder;      /* NULL for that input's */
    struct notes *notes;     /* the caller's, for the warnings of the whole run */
    struct progress progress;
};

/* Zeroed, it is ready for delivery_open. */
struct delivery {
    struct notes *notes;
    struct progress progress;
    char *folder;
    char *stem;
    struct staging staging;
    struct publication publication;
    char *names[DELIVERED_KINDS]; /* of the files that were made; NULL for the others */
    uint32_t cards;               /* how many were made */
    char *earlier;                /* the numbered folder that other files had to move to, or NULL */
};

bool delivery_open(struct delivery *delivery, const struct delivery_options *options,
                   struct error *err);

/* The path of the index of that name, which the caller frees. */
char *delivery_index_path(const struct delivery *delivery);

/* The ids of the print runs in the folder whose list starts like a deck's. The caller frees them.
 */
char **delivery_list_runs(const struct delivery *delivery, const struct deck_info *like);

/* Writes a sealed deck's index. */
bool delivery_add_index(struct delivery *delivery, const struct deck *deck, struct error *err);

/* Publishes the files if ok, else discards them, and leaves the folder to other runs. Returns
 * whether they were published. The delivery need not have been opened. */
bool delivery_close(struct delivery *delivery, bool ok, struct error *err);

void delivery_free(struct delivery *delivery);
