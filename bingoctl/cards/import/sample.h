/* The first rows of a table of cards, kept so that its layout can be worked out from them. */
#pragma once

#include <glib.h>

#include "bingoctl/files/table/csv.h"
#include "common/limits.h"

struct sample_row {
    GStrv cells;
    size_t count; /* up to the last that is not empty */
    size_t filled;
    size_t line;
};

struct card_sample {
    struct sample_row rows[LIMIT_SAMPLE_ROWS];
    size_t count;
    size_t width; /* of its widest row */
};

/* Reads on from where table is, and leaves that there. */
void card_sample_read(struct card_sample *sample, const struct csv *table);

/* "" for a column that the row does not have. */
static inline const char *sample_cell(const struct sample_row *row, size_t column)
{
    return column < row->count ? row->cells[column] : "";
}

void card_sample_free(struct card_sample *sample);
