/* Finds the typical cell of a template, in order to recognise cells that decoration has cut
 * short. */
#pragma once

#include "bingoctl/cards/layout/slot.h"

#define STUNTED 0.75 /* of the area that a cell should have */

/* Lengths are the page's, along the axes of a field's text. */
struct typical {
    enum field_kind kind;
    struct point pitch;
    struct box cell; /* relative to where digits land */
    bool is_guess;   /* from the pitch alone, as no cells are large enough to go by */
    double area;     /* that the larger cells have */
};

/* Looks at the cells that were found for one kind of field. Returns false if they are too few. */
bool typical_find(struct typical *typical, const struct layout *layout, enum field_kind kind);

/* Whether a slot is spaced like most, and not on a stub or the like. */
bool typical_covers(const struct typical *typical, const struct slot *slot);

/* Whether a slot is spaced like most, but has a much smaller cell. A free centre never counts,
 * since it often has a picture. */
bool typical_is_stunted(const struct typical *typical, const struct slot *slot);

/* The typical cell at a slot's place, in its units. */
struct box typical_cell(const struct typical *typical, const struct layout *layout,
                        const struct slot *slot);
