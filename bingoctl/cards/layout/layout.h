/* A template made ready for one deck: every symbol is fitted to every cell once, so that filling a
 * card only copies bytes. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/layout/slot.h"

struct layout_options {
    const char *picture_folder; /* to which pictures' paths are relative */
    const char *title;          /* or NULL */
    bool fit; /* without it, words keep their size and place, unless they share it with pictures */
    struct notes *notes; /* for warnings */
    bool any_order;      /* fields may have changed places */
    /* For a PDF, finds the scale at which the layout prints, from its page. NULL for SVG files. */
    bool (*find_scale)(const struct layout *layout, void *paper, double *scale, struct error *err);
    void *paper; /* is passed to that */
    /* If not NULL, as in a preflight, faults that would stop a print run are added here, and the
     * work goes on. */
    struct notes *faults;
    const struct layout_night *night; /* or NULL */
};

/* A card's template has the grid of the deck's format. The template, title and notes must outlive
 * the layout; info is copied, and its card_count and hash are not read. */
struct layout *layout_new(const struct template *template, const struct deck_info *info,
                          struct layout_options options, struct error *err);
void layout_free(struct layout *layout);
