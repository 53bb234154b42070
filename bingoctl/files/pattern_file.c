#include "bingoctl/files/pattern_file.h"

#include <ctype.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/files/pattern_shapes.h"
#include "bingoctl/files/text_file.h"
#include "common/deck/masks.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define SEPARATORS " ,;|\"" /* between cells; a spreadsheet's among them */
#define ELLIPSIS "…"        /* what a word processor makes of three dots */

struct parser {
    const char *file;
    int line;
    const struct format *format;
    struct error *err;
    struct pattern *whole; /* what stood before the last "and" */
    struct pattern part;   /* what has come since */
    /* The grids that are being read, side by side. */
    uint64_t grids[LIMIT_MASKS];
    int grid_count;
    int rows;
    int top_line;
};

/* Puts the file and a line before the error's text. */
static bool blame(const struct parser *parser, int line)
{
    return error_wrap(parser->err, "%s:%d: %s", parser->file, line, parser->err->text);
}

#define fail_at(parser, line, ...)                                                                 \
    (error_format((parser)->err, CODE_BAD_FILE, __VA_ARGS__), blame(parser, line))
#define fail(parser, ...) fail_at(parser, (parser)->line, __VA_ARGS__)

static bool fail_too_many(const struct parser *parser)
{
    return fail(parser, _("this makes more than %d ways to win; leave some out"), LIMIT_MASKS);
}

/* Ends the grids above a line that is not a row. */
static bool end_grids(struct parser *parser)
{
    const uint64_t center = format_center_mask(parser->format);

    if (parser->rows == 0)
        return true;
    if (parser->rows < parser->format->rows)
        return fail_at(parser, parser->top_line,
                       _("the grid that starts here has %d of its %d rows; add the others"),
                       parser->rows, parser->format->rows);
    parser->rows = 0;
    for (int i = 0; i < parser->grid_count; i++) {
        if ((parser->grids[i] & ~center) == 0)
            return fail_at(parser, parser->top_line,
                           center ? _("the grid that starts here needs an X outside the centre")
                                  : _("the grid that starts here needs an X"));
        if (!masks_add(&parser->part, parser->grids[i]))
            return fail_too_many(parser);
    }
    return true;
}

static bool is_row(const char *line)
{
    while (*line && (strchr("Xx." SEPARATORS, *line) || strncmp(line, ELLIPSIS, 3) == 0))
        line += *line & 0x80 ? 3 : 1;
    return *line == '\0';
}

/* Marks a row's cells in the grids and counts them. joined says that two grids touch. */
static int read_cells(struct parser *parser, const char *line, bool *joined)
{
    const int width = parser->format->columns;
    int cells = 0;
    /* Each of the three bytes of an ellipsis counts as a dot. */
    for (const char *at = line; *at; at++) {
        if (strchr(SEPARATORS, *at))
            continue;
        if (cells > 0 && cells % width == 0 && !strchr(SEPARATORS, at[-1]))
            *joined = true;
        if ((*at == 'X' || *at == 'x') && cells / width < LIMIT_MASKS)
            parser->grids[cells / width] |= UINT64_C(1) << (parser->rows * width + cells % width);
        cells++;
    }
    return cells;
}

/* Whether every cell of a row, as it was typed, is as far from the next. */
static bool is_evenly_spaced(const char *raw)
{
    const char *cell = raw + strcspn(raw, "Xx.");
    const size_t gap = *cell ? strcspn(cell + 1, "Xx.") : 0;
    for (const char *next; *cell && (next = strpbrk(cell + 1, "Xx.")); cell = next)
        if ((size_t)(next - cell) != gap + 1)
            return false;
    return true;
}

static bool read_row(struct parser *parser, const char *line, const char *raw)
{
    const int width = parser->format->columns;
    bool joined = false;
    if (parser->rows == parser->format->rows)
        return fail(parser, _("a grid has %d rows; put a blank line before the next grid"),
                    parser->rows);
    if (parser->rows == 0)
        memset(parser->grids, 0, sizeof parser->grids);

    const int cells = read_cells(parser, line, &joined);
    if (parser->rows == 0) {
        /* "X X X . . ." is a row of a wider card, and not of two narrow grids. */
        joined = joined || (cells <= LIMIT_SIDE_MAX && is_evenly_spaced(raw));
        parser->top_line = parser->line;
        parser->grid_count = cells % width || joined ? 1 : cells / width;
    }
    if (parser->grid_count > LIMIT_MASKS)
        return fail_too_many(parser);
    if (cells != width && cells == format_printed_columns(parser->format))
        return fail(parser,
                    _("a pattern leaves out a ticket's blanks; write X or . for each of "
                      "the %d numbers of a row"),
                    width);
    if (cells != parser->grid_count * width)
        return fail(parser,
                    ngettext("this row has %d cell and needs %d; write X or . for each",
                             "this row has %d cells and needs %d; write X or . for each",
                             (unsigned long)cells),
                    cells, parser->grid_count * width);
    parser->rows++;
    return true;
}

/* Joins the part that has been read to the ones before it. */
static bool end_part(struct parser *parser)
{
    if (!masks_combine(parser->whole, &parser->part))
        return fail_too_many(parser);
    /* Where some of a grid's cells are enough, a larger grid is the easier one. */
    if (!parser->whole->need)
        masks_reduce(parser->whole);
    parser->part.mask_count = 0;
    return true;
}

static bool check_variation(const struct parser *parser, bool fits)
{
    if (!fits)
        return fail_too_many(parser);
    return parser->part.mask_count > 0 ||
           fail(parser, _("this leaves no way to win; remove the line or add grids above it"));
}

/* Reads a word and a number from 1, as in "any 2". Returns what follows them, or NULL. */
static const char *read_count(const char *line, const char *word, int *count)
{
    const size_t length = strlen(word);
    char *end;
    if (strncasecmp(line, word, length) != 0 || line[length] != ' ' ||
        !isdigit((unsigned char)line[length + 1]))
        return NULL;
    const long number = strtol(line + length + 1, &end, 10);
    *count = number > LIMIT_MASKS ? LIMIT_MASKS + 1 : (int)number;
    return number > 0 ? end : NULL;
}

/* A pattern has one need for all its ways, so it cannot be a part's alone. */
static bool set_need(struct parser *parser, int need)
{
    if (parser->whole->masks[0])
        return fail(parser, _("\"need\" cannot be used with \"and\"; remove one of them"));
    for (int i = 0; i < parser->part.mask_count; i++)
        if (__builtin_popcountll(parser->part.masks[i]) < need)
            return fail(parser, _("a grid above has only %d X; need no more than that"),
                        __builtin_popcountll(parser->part.masks[i]));
    parser->whole->need = need;
    return true;
}

static bool read_title(struct parser *parser, char *title)
{
    title = text_trim(title);
    if (!*title || !text_is_clean(title, LIMIT_NAME))
        return fail(parser, _("a title is plain text of 1 to about %d letters"), LIMIT_NAME);
    return text_copy(parser->whole->title, sizeof parser->whole->title, title);
}

static bool read_word(struct parser *parser, char *line)
{
    static const struct {
        const char *word;
        bool (*apply)(struct pattern *pattern, const struct format *format);
    } variations[] = {
        {"rotate", masks_rotate},
        {"mirror", masks_mirror},
        {"slide", masks_slide},
        {"hardway", masks_avoid_center},
    };
    struct pattern *part = &parser->part;
    uint64_t shape;
    int count;

    for (size_t i = 0; i < G_N_ELEMENTS(variations); i++)
        if (strcasecmp(line, variations[i].word) == 0)
            return end_grids(parser) &&
                   check_variation(parser, variations[i].apply(part, parser->format));
    if (pattern_shape(line, parser->format, &shape))
        return end_grids(parser) && (!shape || check_variation(parser, masks_add(part, shape)));
    const char *rest = read_count(line, "any", &count);
    if (rest && (*rest == '\0' || strcasecmp(rest, " apart") == 0))
        return end_grids(parser) &&
               check_variation(parser, masks_choose(part, count, *rest != '\0'));
    rest = read_count(line, "need", &count);
    if (rest && *rest == '\0')
        return end_grids(parser) && check_variation(parser, true) && set_need(parser, count);
    if (strcasecmp(line, "and") == 0)
        return end_grids(parser) && check_variation(parser, true) && end_part(parser);
    text_scrub(line);
    return fail(parser,
                _("\"%.*s\" is not a row; write %d cells, X for one that must be covered and . "
                  "for any other, or begin a remark with #"),
                (int)text_fit(line, 30), line, parser->format->columns);
}

/* A comment, or the column letters above a grid. */
static bool is_remark(const char *line)
{
    const struct format lettered = format_classic();
    int column = 0;
    for (const char *at = line; *line != '#' && *at; at++)
        if (!strchr(SEPARATORS, *at) &&
            (column == lettered.columns ||
             toupper((unsigned char)*at) != format_column_letter(&lettered, column++)))
            return false;
    return *line == '#' || column == lettered.columns;
}

/* A spreadsheet fills a word's line up with separators, and may quote it. */
static char *trim_separators(char *line)
{
    size_t length = strlen(line);
    while (length > 0 && strchr(SEPARATORS, line[length - 1]))
        line[--length] = '\0';
    return line + strspn(line, SEPARATORS);
}

static bool read_line(struct parser *parser, const char *raw)
{
    g_autofree char *line = text_normalize(raw, TEXT_TIDY);
    if (line[strspn(line, SEPARATORS)] == '\0')
        return end_grids(parser);
    if (is_remark(line))
        return true;
    if (strncasecmp(line, "title:", 6) == 0)
        return end_grids(parser) && read_title(parser, line + 6);
    if (parser->whole->need)
        return fail(parser, _("\"need\" counts for every grid; make it the last line"));
    return is_row(line) ? read_row(parser, line, raw) : read_word(parser, trim_separators(line));
}

/* A single X can slide onto the centre. */
static bool check_needs_a_ball(const struct parser *parser)
{
    return pattern_distance(parser->whole, format_center_mask(parser->format)) > 0 ||
           fail(parser, _("the centre alone would win; add a line that says hardway"));
}

bool pattern_file_parse(const char *file, int first_line, const char *text,
                        const struct format *format, struct pattern *pattern, struct error *err)
{
    struct parser parser = {
        .file = file, .line = first_line - 1, .format = format, .err = err, .whole = pattern};
    g_autofree char *copy = g_strdup(text);
    bool ok = true;

    /* No cells at all, to which the first part adds its own. */
    pattern->mask_count = 1;
    pattern->masks[0] = 0;
    pattern->need = 0;
    for (char *rest = copy; ok && rest && *rest;) {
        parser.line++;
        ok = read_line(&parser, strsep(&rest, "\n"));
    }
    if (!ok || !end_grids(&parser))
        return false;
    if (parser.part.mask_count > 0)
        return end_part(&parser) && check_needs_a_ball(&parser);
    if (pattern->masks[0])
        return fail(&parser, _("a grid must follow \"and\""));
    return error_set(err, CODE_BAD_FILE, _("%s has no grid; write %d lines of %d X or ."), file,
                     format->rows, format->columns);
}

static void set_label(char label[LIMIT_NAME + 1], const char *text)
{
    g_autofree char *tidy = text_normalize(text, TEXT_TIDY);
    text_scrub(tidy);
    text_copy(label, LIMIT_NAME + 1, *tidy ? tidy : "pattern");
}

/* Adds to the error if the text is a pattern for cards of just one other size. */
static bool name_other_size(const char *text, const struct format *format, struct error *err)
{
    struct format found;
    int count = 0;

    for (int rows = LIMIT_SIDE_MIN; rows <= LIMIT_SIDE_MAX; rows++)
        for (int columns = LIMIT_SIDE_MIN; columns <= LIMIT_SIDE_MAX && count < 2; columns++) {
            const struct format other = format_grid(rows, columns);
            struct pattern pattern;
            if (pattern_file_parse("", 1, text, &other, &pattern, ERROR_IGNORED)) {
                found = other;
                count++;
            }
        }
    return count == 1 &&
           error_wrap(err,
                      _("%s. As it stands, it is a pattern for %s cards; format %s needs %d rows "
                        "of %d"),
                      err->text, FORMAT_NAME(&found), FORMAT_NAME(format), format->rows,
                      format->columns);
}

bool pattern_file_read(const char *path, const struct format *format, struct pattern *pattern,
                       struct error *err)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *stem = file_name_stem(path);

    *pattern = (struct pattern){0};
    set_label(pattern->name, basename(path));
    set_label(pattern->title, stem);
    if (!text_file_read(path, LIMIT_TEXT_FILE, text, err))
        return false;
    return pattern_file_parse(path, 1, text->str, format, pattern, err) ||
           name_other_size(text->str, format, err);
}
