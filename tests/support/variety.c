#include "tests/support/variety.h"

#include <glib.h>

#include "bingoctl/files/patterns.h"
#include "tests/support/test.h"

#define SIDES (LIMIT_SIDE_MAX - LIMIT_SIDE_MIN + 1)

_Static_assert(VARIETY_FORMATS == 1 + FORMAT_GRID + SIDES * SIDES, "a format is left out");

struct format variety_grid(int rows, int columns, int balls, bool free_center)
{
    struct format format = format_grid(rows, columns);
    format.balls = balls;
    format.free_center = free_center;
    assert_true(format_is_valid(&format));
    return format;
}

struct format variety_format(int index)
{
    /* Either side of each size at which balls are stored or looked up another way. 0 is for just
     * enough to fill a card. */
    static const int balls[] = {0, 60, 127, 128, 255, 256, 513, LIMIT_BALLS};
    const int grid = index - 1 - FORMAT_GRID;

    if (grid < 0)
        return index == 0 ? format_classic() : format_of((enum format_kind)(index - 1));
    const int rows = LIMIT_SIDE_MIN + grid / SIDES;
    const int columns = LIMIT_SIDE_MIN + grid % SIDES;
    const bool free_center = rows % 2 && columns % 2 && grid % 4 == 0;
    const int count = balls[(size_t)(grid + grid / 7) % G_N_ELEMENTS(balls)];
    return variety_grid(rows, columns, count ? count : rows * columns - free_center, free_center);
}

struct pattern variety_pattern(const char *type, const struct format *format)
{
    struct pattern pattern;
    struct error err;
    if (patterns_find(type, format, &pattern, &err) != STATUS_DONE)
        fail_msg("format %s: %s", FORMAT_NAME(format), err.text);
    return pattern;
}
