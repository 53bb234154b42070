#include "bingoctl/screen/font.h"

#include <glib.h>
#include <string.h>
#include <utf8proc.h>

#include "bingoctl/cli/builtin.h"

/* A dot is one column wide and half a row high, which is about square. */
enum {
    MOST_ROWS = 24,
    MOST_COLUMNS = 400,
    ACCENT_ROWS = 3, /* with the gap below it */
    LINE_GAP = 2,
};

struct glyph {
    const char *dots; /* its first row, in the font's file */
    size_t stride;    /* from one row to the next */
    int rows;
    int columns;
};

struct bitmap {
    bool dots[MOST_ROWS][MOST_COLUMNS];
    int rows;
    int columns;
};

/* The last character of a word of size bytes, so that an accent can be written on a "◌". */
static int32_t last_character(const char *word, size_t size)
{
    int32_t character;
    size_t start = size - 1;
    while (start > 0 && (word[start] & 0xC0) == 0x80)
        start--;
    utf8proc_iterate((const uint8_t *)word + start, (utf8proc_ssize_t)(size - start), &character);
    return character;
}

static bool find_glyph(const char *font, int32_t character, struct glyph *glyph)
{
    for (const char *name = font; (name = strstr(name, "\n= "));) {
        const char *dots = strchr(++name, '\n') + 1;
        const size_t stride = strcspn(dots, "\n") + 1;
        const char *end = strstr(dots, "\n\n");
        const size_t size = end ? (size_t)(end + 1 - dots) : strlen(dots);
        for (name++; *name == ' '; dots += strspn(dots, "#.") + 1) {
            name += strspn(name, " ");
            const size_t length = strcspn(name, " \n");
            *glyph = (struct glyph){dots, stride, (int)(size / stride), (int)strspn(dots, "#.")};
            if (last_character(name, length) == character)
                return true;
            name += length;
        }
    }
    return false;
}

static void stamp(struct bitmap *bitmap, const struct glyph *glyph, int top, int left)
{
    for (int row = 0; row < glyph->rows; row++)
        for (int column = 0; column < glyph->columns; column++)
            if (glyph->dots[(size_t)row * glyph->stride + (size_t)column] == '#' &&
                left + column >= 0)
                bitmap->dots[top + row][left + column] = true;
}

/* Typesets one line of decomposed (NFD) text. It leaves room above for accents only if the text has
 * one that the font can draw. */
static bool set_line(struct bitmap *line, const char *font, const char *text, const char *end)
{
    struct glyph glyph;
    int middle = 0; /* of the last letter */
    bool accented = false;
    *line = (struct bitmap){.columns = -1};
    while (text < end) {
        int32_t character;
        text += utf8proc_iterate((const uint8_t *)text, -1, &character);
        const bool found = find_glyph(font, utf8proc_toupper(character), &glyph);
        if (character == ' ') {
            line->columns += 3;
        } else if (utf8proc_category(character) == UTF8PROC_CATEGORY_MN) {
            if (found)
                stamp(line, &glyph, 0, middle - glyph.columns / 2);
            accented |= found;
        } else if (found && line->columns + 2 * glyph.columns < MOST_COLUMNS - ACCENT_ROWS) {
            stamp(line, &glyph, ACCENT_ROWS, line->columns + 1);
            middle = line->columns + 1 + glyph.columns / 2;
            line->columns += 1 + glyph.columns;
            line->rows = ACCENT_ROWS + glyph.rows;
        } else {
            return false;
        }
    }
    if (line->rows > 0 && !accented) {
        line->rows -= ACCENT_ROWS;
        memmove(line->dots, line->dots[ACCENT_ROWS], (size_t)line->rows * sizeof line->dots[0]);
    }
    return line->rows > 0 && line->columns <= MOST_COLUMNS;
}

/* Sets text on one line, or on two that part at the space given. */
static bool set_text(struct bitmap *bitmap, const char *font, const char *text, const char *space)
{
    struct bitmap lines[2];
    const char *end = strchr(text, '\0');
    if (!space)
        return set_line(bitmap, font, text, end);
    if (!set_line(&lines[0], font, text, space) || !set_line(&lines[1], font, space + 1, end))
        return false;
    *bitmap = (struct bitmap){.rows = -LINE_GAP,
                              .columns = lines[lines[1].columns > lines[0].columns].columns};
    for (const struct bitmap *line = lines; line < lines + 2; line++) {
        bitmap->rows += LINE_GAP;
        for (int row = 0; row < line->rows; row++)
            memcpy(&bitmap->dots[bitmap->rows++][(bitmap->columns - line->columns) / 2],
                   line->dots[row], (size_t)line->columns);
    }
    return true;
}

static int scale_in(const struct bitmap *bitmap, struct area area)
{
    return area_clamp(2 * area.rows / bitmap->rows, area.columns / bitmap->columns);
}

static bool is_set(const struct bitmap *bitmap, int row, int column)
{
    return row >= 0 && row < bitmap->rows && column >= 0 && column < bitmap->columns &&
           bitmap->dots[row][column];
}

/* Dots that touch only at a corner are joined by a wedge, or a large letter would fall apart. */
static bool has_dot(const struct bitmap *bitmap, int scale, int y, int x)
{
    const int row = y / scale;
    const int column = x / scale;
    if (y < 0)
        return false;
    for (int corner = 0; corner < 4; corner++) {
        const int down = corner / 2 ? 1 : -1;
        const int right = corner % 2 ? 1 : -1;
        const int distance = (down < 0 ? y % scale : scale - 1 - y % scale) +
                             (right < 0 ? x % scale : scale - 1 - x % scale);
        if (distance < scale - 1 && is_set(bitmap, row + down, column) &&
            is_set(bitmap, row, column + right) && !is_set(bitmap, row + down, column + right))
            return true;
    }
    return is_set(bitmap, row, column);
}

static void paint(const struct bitmap *bitmap, int scale, struct area area, enum ink ink)
{
    static const char *const halves[] = {NULL, "▀", "▄", "█"};
    const int margin = (2 * area.rows - bitmap->rows * scale + 1) / 2;
    area = area_middle(area, area.rows, bitmap->columns * scale);
    for (int row = 0; row < area.rows; row++) {
        for (int x = 0; x < area.columns; x++) {
            const int y = 2 * row - margin;
            const char *block =
                halves[has_dot(bitmap, scale, y, x) + 2 * has_dot(bitmap, scale, y + 1, x)];
            if (block)
                screen_fill((struct area){area.top + row, area.left + x, 1, 1}, ink, block);
        }
    }
}

/* Returns the largest scale at which any way of setting the text fits, or 0. */
static int set_largest(struct bitmap *best, const char *font, const char *text, struct area area)
{
    struct bitmap trial;
    const char *space = NULL;
    int scale = 0;
    do {
        if (set_text(&trial, font, text, space) && scale_in(&trial, area) > scale) {
            *best = trial;
            scale = scale_in(best, area);
        }
        space = strchr(space ? space + 1 : text, ' ');
    } while (space);
    return scale;
}

bool screen_blocks(struct area area, enum ink ink, const char *text)
{
    static const char *const fonts[] = {"large.txt", "small.txt"};
    g_autofree char *decomposed = (char *)utf8proc_NFKD((const uint8_t *)text);
    struct bitmap bitmap = {0};
    int scale = 0;
    for (size_t i = 0; decomposed && scale == 0 && i < G_N_ELEMENTS(fonts); i++)
        scale = set_largest(&bitmap, builtin_find("fonts", fonts[i])->bytes, decomposed, area);
    if (scale > 0)
        paint(&bitmap, scale, area, ink);
    return scale > 0;
}

void screen_headline(struct area area, enum ink ink, const char *text)
{
    if (!screen_blocks(area, ink, text))
        screen_paragraph(area, ink, text);
}
