/* bingo patterns: draws what wins. */
#include <string.h>
#include <sys/param.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/files/patterns.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define PAGE_WIDTH 80
#define WAY_GAP 4      /* between the grids of one pattern */
#define TILES_ACROSS 4 /* in the gallery */
#define TILE_WIDTH 20
#define TITLE_WIDTH 32

static int grid_width(const struct format *format)
{
    return 2 * format->columns - 1;
}

/* Draws grids side by side, as a pattern file has them. */
static void draw_grids(const uint64_t *masks, int count, const struct format *format, int width)
{
    const char *const styles[] = {output_style(STYLE_FAINT), output_style(STYLE_MARKED)};
    for (int row = 0; row < format->rows; row++) {
        for (int i = 0; i < count; i++) {
            printf("%*s", i ? width - grid_width(format) : 0, "");
            for (int column = 0; column < format->columns; column++) {
                const uint64_t marked = masks[i] >> (row * format->columns + column) & 1;
                printf("%s%s%c", column ? " " : "", styles[marked], marked ? 'X' : '.');
            }
        }
        printf("%s\n", output_style(STYLE_PLAIN));
    }
}

static void note_blanks(const struct format *format)
{
    if (format_printed_columns(format) != format->columns)
        output_note(CODE_HINT,
                    _("a grid shows the %d numbers of each row of a ticket, without the blanks"),
                    format->columns);
}

static void print_rule(const struct pattern *pattern)
{
    if (pattern->need && pattern->mask_count == 1)
        printf(_("A card wins when it covers any %d X.\n"), pattern->need);
    else if (pattern->need)
        printf(_("A card wins when it covers any %d X of any one of these %d grids.\n"),
               pattern->need, pattern->mask_count);
    else if (pattern->mask_count == 1)
        puts(_("A card wins when it covers every X."));
    else
        printf(_("A card wins when it covers every X of any one of these %d grids.\n"),
               pattern->mask_count);
}

/* From its third line on, this is a pattern file. */
static void draw_pattern(const struct pattern *pattern, const struct format *format)
{
    const int width = grid_width(format) + WAY_GAP;
    const int across = PAGE_WIDTH / width;

    printf("%s%s%s (%s)\n", output_style(STYLE_BOLD), _(pattern->title), output_style(STYLE_PLAIN),
           pattern->name);
    print_rule(pattern);
    for (int i = 0; i < pattern->mask_count; i += across) {
        putchar('\n');
        draw_grids(pattern->masks + i, MIN(across, pattern->mask_count - i), format, width);
    }
    if (pattern->need)
        printf("need %d\n", pattern->need);
    note_blanks(format);
}

/* A row of the gallery, which is printed when it is full. */
struct shelf {
    const struct format *format;
    char names[TILES_ACROSS][LIMIT_NAME + 1];
    char captions[TILES_ACROSS][LIMIT_NAME + 1];
    uint64_t masks[TILES_ACROSS];
    int count;
};

static void print_labels(char labels[TILES_ACROSS][LIMIT_NAME + 1], int count)
{
    for (int i = 0; i < count; i++)
        output_padded(labels[i], i + 1 < count ? TILE_WIDTH : 0);
    putchar('\n');
}

static void shelf_flush(struct shelf *shelf)
{
    if (shelf->count == 0)
        return;
    print_labels(shelf->names, shelf->count);
    draw_grids(shelf->masks, shelf->count, shelf->format, TILE_WIDTH);
    print_labels(shelf->captions, shelf->count);
    putchar('\n');
    shelf->count = 0;
}

static void describe_ways(char text[LIMIT_NAME + 1], const struct pattern *pattern)
{
    const unsigned long ways = (unsigned long)pattern->mask_count;
    if (pattern->need)
        snprintf(text, LIMIT_NAME + 1, ngettext("%lu way, any %d X", "%lu ways, any %d X", ways),
                 ways, pattern->need);
    else
        snprintf(text, LIMIT_NAME + 1, ngettext("%d way", "%d ways", ways), pattern->mask_count);
}

static void shelf_add(struct shelf *shelf, const struct pattern *pattern)
{
    text_copy(shelf->names[shelf->count], LIMIT_NAME + 1, pattern->name);
    describe_ways(shelf->captions[shelf->count], pattern);
    shelf->masks[shelf->count++] = pattern->masks[0];
    if (shelf->count == TILES_ACROSS)
        shelf_flush(shelf);
}

static bool draw_gallery(const struct format *format, struct error *err)
{
    char group[LIMIT_NAME + 1] = "";
    struct shelf shelf = {.format = format};
    struct pattern pattern;

    for (struct patterns_entry entry = {.format = format}; patterns_next(&entry);) {
        if (!patterns_pattern(&entry, &pattern, err))
            return false;
        if (strcmp(group, entry.group) != 0) {
            shelf_flush(&shelf);
            text_copy(group, sizeof group, entry.group);
            printf("%s== %s ==%s\n\n", output_style(STYLE_BOLD), _(group),
                   output_style(STYLE_PLAIN));
        }
        shelf_add(&shelf, &pattern);
    }
    shelf_flush(&shelf);
    note_blanks(format);
    if (format->kind == FORMAT_75)
        output_note(CODE_HINT,
                    _("{terminal}\"bingo patterns NAME\" draws every way to win one of them"));
    else
        output_note(
            CODE_HINT,
            _("{terminal}\"bingo patterns NAME --format %s\" draws every way to win one of them"),
            FORMAT_NAME(format));
    return true;
}

static bool print_list(const struct format *format, struct error *err)
{
    struct pattern pattern;
    char ways[LIMIT_NAME + 1];
    for (struct patterns_entry entry = {.format = format}; patterns_next(&entry);) {
        if (!patterns_pattern(&entry, &pattern, err))
            return false;
        describe_ways(ways, &pattern);
        output_padded(pattern.name, TILE_WIDTH);
        output_padded(_(pattern.title), TITLE_WIDTH);
        printf(" %s\n", ways);
    }
    return true;
}

static json_t *grid_json(uint64_t mask, const struct format *format)
{
    json_t *rows = json_array();
    for (int row = 0; row < format->rows; row++) {
        char cells[LIMIT_SIDE_MAX + 1] = "";
        for (int column = 0; column < format->columns; column++)
            cells[column] = mask >> (row * format->columns + column) & 1 ? 'X' : '.';
        json_array_append_new(rows, json_string(cells));
    }
    return rows;
}

static json_t *pattern_json(const struct pattern *pattern, const struct format *format)
{
    json_t *grids = json_array();
    for (int i = 0; i < pattern->mask_count; i++)
        json_array_append_new(grids, grid_json(pattern->masks[i], format));
    return json_pack("{ss ss so so*}", "name", pattern->name, "title", pattern->title, "grids",
                     grids, "need", pattern->need ? json_integer(pattern->need) : NULL);
}

static json_t *entry_json(const struct patterns_entry *entry, const struct pattern *pattern)
{
    json_t *object = pattern_json(pattern, entry->format);
    json_t *aliases = json_array();
    for (int i = 1; i < entry->name_count; i++)
        json_array_append_new(aliases, json_string(entry->names[i]));
    json_object_set_new(object, "group", json_string(entry->group));
    json_object_set_new(object, "aliases", aliases);
    return object;
}

static bool print_json(const struct format *format, struct error *err)
{
    json_t *list = json_array();
    struct pattern pattern;
    for (struct patterns_entry entry = {.format = format}; patterns_next(&entry);) {
        if (!patterns_pattern(&entry, &pattern, err)) {
            json_decref(list);
            return false;
        }
        json_array_append_new(list, entry_json(&entry, &pattern));
    }
    output_json(json_pack("{so}", "patterns", list));
    return true;
}

static enum status show_all(const struct args *args, const struct format *format, struct error *err)
{
    bool (*show)(const struct format *, struct error *) =
        args_has(args, "list") ? print_list : draw_gallery;
    if (args_has(args, "json"))
        show = print_json;
    return show(format, err) ? STATUS_DONE : STATUS_FAILED;
}

static enum status run(const struct args *args, struct error *err)
{
    struct pattern pattern;
    struct format format = format_classic();
    if (!args_format(args, &format, err))
        return STATUS_USAGE;
    if (args->operand_count == 0)
        return show_all(args, &format, err);
    const enum status status = patterns_find(args->operands[0], &format, &pattern, err);
    if (status != STATUS_DONE)
        return status;
    if (args_has(args, "json"))
        output_json(pattern_json(&pattern, &format));
    else
        draw_pattern(&pattern, &format);
    return STATUS_DONE;
}

static const struct option_spec options[] = {
    {"list", 0, NULL, N_("list the patterns one a line, without drawings")},
    OPTION_JSON,
    {0},
};

const struct command patterns_command = {
    .name = "patterns",
    .operands = "[NAME]",
    .max_operands = 1,
    .summary = N_("draw the patterns that -t can name"),
    .details = N_("Without NAME, draws one way to win each built-in pattern. With the name of a "
                  "pattern or of a pattern file, draws every way to win it. Each format has its "
                  "own patterns; these are 75-ball's unless you give --format.\n\n"
                  "A pattern file has a line of X or . for each row of a card: five lines of five "
                  "in 75-ball, three of five in 90-ball. More grids, each after a blank line, are "
                  "more ways to win. A line after them that says rotate, mirror or slide adds the "
                  "grids turned, flipped or moved. With a last line such as need 3, any three X "
                  "of a grid win."),
    .example = "bingo patterns crazy-kite",
    .options = options,
    .run = run,
};
