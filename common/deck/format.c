#include "common/deck/format.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#include "common/util/i18n.h"

static const struct {
    int rows;
    int columns;
    int balls;
    int printed_columns;
    int board_width;
    const char *letters;
    const char *colors[4];
} kinds[FORMAT_KINDS] = {
    [FORMAT_75] = {CLASSIC_SIDE, CLASSIC_SIDE, 75, CLASSIC_SIDE, CLASSIC_PLACES, "BINGO", {0}},
    [FORMAT_90] = {3, 5, 90, 9, 10, NULL, {0}},
    [FORMAT_80] = {4, 4, 80, 4, 20, NULL, {N_("red"), N_("yellow"), N_("blue"), N_("white")}},
    [FORMAT_30] = {3, 3, 30, 3, 10, NULL, {0}},
    [FORMAT_GRID] =
        {LIMIT_SIDE_MIN, LIMIT_SIDE_MIN, LIMIT_SIDE_MIN *LIMIT_SIDE_MIN, 0, 10, NULL, {0}},
};

struct format format_of(enum format_kind kind)
{
    return (struct format){kind, kinds[kind].rows, kinds[kind].columns, kinds[kind].balls, false};
}

struct format format_grid(int rows, int columns)
{
    return (struct format){FORMAT_GRID, rows, columns, rows * columns, false};
}

struct format format_classic(void)
{
    struct format format = format_of(FORMAT_75);
    format.free_center = true;
    return format;
}

static bool is_side(int cells)
{
    return cells >= LIMIT_SIDE_MIN && cells <= LIMIT_SIDE_MAX;
}

bool format_parse(struct format *format, const char *text, struct error *err)
{
    for (enum format_kind kind = 0; kind < FORMAT_GRID; kind++) {
        *format = format_of(kind);
        if (strcmp(text, FORMAT_NAME(format)) == 0)
            return true;
    }
    const size_t length = strlen(text);
    const bool crossed = (length == 3 && (text[1] == 'x' || text[1] == 'X')) ||
                         (length == 2 + strlen("×") && strstr(text, "×") == text + 1);
    if (crossed && is_side(text[0] - '0') && is_side(text[length - 1] - '0')) {
        *format = format_grid(text[0] - '0', text[length - 1] - '0');
        return true;
    }
    return error_set(err, CODE_BAD_VALUE,
                     _("\"%.40s\" is not a format; write 75, 90, 80, 30, or rows and columns from "
                       "%d to %d, as in 4x4"),
                     text, LIMIT_SIDE_MIN, LIMIT_SIDE_MAX);
}

const char *format_name(const struct format *format, char name[FORMAT_NAME_SIZE])
{
    if (format->kind == FORMAT_GRID)
        snprintf(name, FORMAT_NAME_SIZE, "%dx%d", format->rows, format->columns);
    else
        snprintf(name, FORMAT_NAME_SIZE, "%d", format->balls);
    return name;
}

bool format_is_valid(const struct format *format)
{
    if ((unsigned)format->kind >= FORMAT_KINDS || !is_side(format->rows) ||
        !is_side(format->columns) || (format->free_center && format_center(format) < 0))
        return false;
    if (format->kind == FORMAT_GRID)
        return format->balls >= format_cells(format) - format->free_center &&
               format->balls <= LIMIT_BALLS;
    const struct format usual = format_of(format->kind);
    return format->rows == usual.rows && format->columns == usual.columns &&
           format->balls == usual.balls;
}

int format_printed_columns(const struct format *format)
{
    return format->kind == FORMAT_GRID ? format->columns : kinds[format->kind].printed_columns;
}

struct ball_range format_column_balls(const struct format *format, int column)
{
    const int size = format->balls / format_printed_columns(format);

    if (format->kind == FORMAT_GRID)
        return (struct ball_range){1, format->balls};
    /* By their tens: 1 to 9, 10 to 19, and so on, with 90 among the eighties. */
    if (format->kind == FORMAT_90)
        return (struct ball_range){MAX(1, column * size),
                                   column * size + size - ((column + 1) * size < format->balls)};
    return (struct ball_range){column * size + 1, (column + 1) * size};
}

int format_ball_column(const struct format *format, int ball)
{
    if (format->kind == FORMAT_90)
        return MIN(ball, format->balls - 1) / 10;
    return format->kind == FORMAT_GRID ? 0 : (ball - 1) / (format->balls / format->columns);
}

char format_column_letter(const struct format *format, int column)
{
    return kinds[format->kind].letters ? kinds[format->kind].letters[column] : '\0';
}

const char *format_column_color(const struct format *format, int column)
{
    return kinds[format->kind].colors[0] ? kinds[format->kind].colors[column] : NULL;
}

int format_board_width(const struct format *format)
{
    return kinds[format->kind].board_width;
}
