#include "common/deck/masks.h"

bool masks_add(struct pattern *pattern, uint64_t mask)
{
    for (int i = 0; i < pattern->mask_count; i++)
        if (pattern->masks[i] == mask)
            return true;
    if (pattern->mask_count == LIMIT_MASKS)
        return false;
    pattern->masks[pattern->mask_count++] = mask;
    return true;
}

static uint64_t turned(uint64_t mask, const struct format *format)
{
    const int side = format->columns;
    uint64_t image = 0;

    for (int cell = 0; cell < format_cells(format); cell++)
        image |= (mask >> cell & 1)
                 << (format->rows == side ? cell % side * side + side - 1 - cell / side
                                          : format_cells(format) - 1 - cell);
    return image;
}

static uint64_t mirrored(uint64_t mask, const struct format *format)
{
    const int width = format->columns;
    uint64_t image = 0;

    for (int cell = 0; cell < format_cells(format); cell++)
        image |= (mask >> cell & 1) << (cell / width * width + width - 1 - cell % width);
    return image;
}

/* Adds the result of moving each mask. The loop also visits the masks that it adds, so it ends when
 * a move gives nothing new. */
static bool add_images(struct pattern *pattern, const struct format *format,
                       uint64_t (*move)(uint64_t, const struct format *))
{
    for (int i = 0; i < pattern->mask_count; i++)
        if (!masks_add(pattern, move(pattern->masks[i], format)))
            return false;
    return true;
}

bool masks_rotate(struct pattern *pattern, const struct format *format)
{
    return add_images(pattern, format, turned);
}

bool masks_mirror(struct pattern *pattern, const struct format *format)
{
    return add_images(pattern, format, mirrored);
}

/* Moves a mask to its next position on the card, in reading order. After the last position comes
 * the first. */
static uint64_t slid(uint64_t mask, const struct format *format)
{
    const int width = format->columns;
    const uint64_t top_row = (UINT64_C(1) << width) - 1;
    const uint64_t left_column = format_all_cells(format) / top_row;

    if (!(mask & left_column << (width - 1)))
        return mask << 1;
    while (!(mask & left_column))
        mask >>= 1;
    if (!(mask & top_row << (format_cells(format) - width)))
        return mask << width;
    while (!(mask & top_row))
        mask >>= width;
    return mask;
}

bool masks_slide(struct pattern *pattern, const struct format *format)
{
    return add_images(pattern, format, slid);
}

bool masks_avoid_center(struct pattern *pattern, const struct format *format)
{
    int kept = 0;
    for (int i = 0; i < pattern->mask_count; i++)
        if (!(pattern->masks[i] & format_center_mask(format)))
            pattern->masks[kept++] = pattern->masks[i];
    pattern->mask_count = kept;
    return true;
}

/* Advances picks, a rising list of count indexes below total, to the next combination. Returns
 * false after the last. */
static bool next_choice(int *picks, int count, int total)
{
    int i = count - 1;
    while (i >= 0 && picks[i] == total - count + i)
        i--;
    if (i < 0)
        return false;
    for (picks[i++]++; i < count; i++)
        picks[i] = picks[i - 1] + 1;
    return true;
}

bool masks_choose(struct pattern *pattern, int count, bool apart)
{
    const struct pattern parts = *pattern;
    int picks[LIMIT_MASKS];

    pattern->mask_count = 0;
    if (count < 1 || count > parts.mask_count)
        return true;
    for (int i = 0; i < count; i++)
        picks[i] = i;
    for (int ways = 0; ways < LIMIT_MASKS; ways++) {
        uint64_t all = 0;
        uint64_t shared = 0;
        for (int i = 0; i < count; i++) {
            shared |= all & parts.masks[picks[i]];
            all |= parts.masks[picks[i]];
        }
        if (!apart || !shared)
            masks_add(pattern, all);
        if (!next_choice(picks, count, parts.mask_count))
            return true;
    }
    return false;
}

bool masks_combine(struct pattern *pattern, const struct pattern *other)
{
    const struct pattern parts = *pattern;
    pattern->mask_count = 0;
    for (int i = 0; i < parts.mask_count; i++)
        for (int j = 0; j < other->mask_count; j++)
            if (!masks_add(pattern, parts.masks[i] | other->masks[j]))
                return false;
    return true;
}

static bool contains_another(const struct pattern *pattern, uint64_t mask)
{
    for (int i = 0; i < pattern->mask_count; i++)
        if (pattern->masks[i] != mask && (pattern->masks[i] & ~mask) == 0)
            return true;
    return false;
}

void masks_reduce(struct pattern *pattern)
{
    const struct pattern all = *pattern;
    pattern->mask_count = 0;
    for (int i = 0; i < all.mask_count; i++)
        if (!contains_another(&all, all.masks[i]))
            pattern->masks[pattern->mask_count++] = all.masks[i];
}
