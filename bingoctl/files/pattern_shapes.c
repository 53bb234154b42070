#include "bingoctl/files/pattern_shapes.h"

#include <glib.h>
#include <strings.h>

/* So many rows and columns from the top left corner. */
static uint64_t block(const struct format *format, int rows, int columns)
{
    uint64_t mask = 0;
    for (int row = 0; row < rows; row++)
        mask |= ((UINT64_C(1) << columns) - 1) << row * format->columns;
    return mask;
}

static uint64_t diagonal(const struct format *format)
{
    uint64_t mask = 0;
    for (int row = 0; format->rows == format->columns && row < format->rows; row++)
        mask |= UINT64_C(1) << row * (format->columns + 1);
    return mask;
}

bool pattern_shape(const char *words, const struct format *format, uint64_t *mask)
{
    const uint64_t top = block(format, 1, format->columns);
    const uint64_t bottom = top << (format_cells(format) - format->columns);
    const uint64_t left = block(format, format->rows, 1);
    const uint64_t sides = left | left << (format->columns - 1);
    const struct {
        const char *words;
        uint64_t mask;
    } shapes[] = {
        {"top row", top},
        {"bottom row", bottom},
        {"left column", left},
        {"diagonal", diagonal(format)},
        {"corners", (top | bottom) & sides},
        {"corner block", block(format, 2, 2)},
        {"frame", top | bottom | sides},
        {"whole card", format_all_cells(format)},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(shapes); i++)
        if (strcasecmp(words, shapes[i].words) == 0) {
            *mask = shapes[i].mask;
            return true;
        }
    return false;
}
