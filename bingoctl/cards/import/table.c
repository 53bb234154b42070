#include "bingoctl/cards/import/table.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/numbering.h"
#include "bingoctl/files/table/heading.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    WATCHED_COLUMNS = 16
};

/* The small numbers that a column beside a card has had, which may be those of its rows. */
struct row_numbers {
    unsigned seen; /* a bit for each */
    bool is_unsorted;
};

/* The card that is being gathered in a lane. */
struct block {
    const struct lane *lane;
    GString *texts;
    size_t starts[LIMIT_CELLS];
    struct card_cells cells; /* without its texts */
    bool has_gap;            /* its rows are unevenly far apart */
    char label[CARD_LABEL_SIZE];
    char caption[CARD_LABEL_SIZE];
    enum caption caption_kind;
    size_t caption_line;
    struct row_numbers beside[WATCHED_COLUMNS]; /* from the lane's first column on */
};

struct reader {
    const struct card_layout *layout;
    const struct csv *csv;
    struct card_pile *pile;
    bool counted;
    struct block blocks[LIMIT_CARDS_ACROSS];
};

static bool report_unfinished(const struct reader *in, const struct block *block, struct error *err)
{
    return error_set(err, CODE_BAD_CARD,
                     _("%s: the card at row %zu does not have %d rows of %d; check it against the "
                       "paper"),
                     in->pile->name, block->cells.line[0], in->layout->height,
                     in->pile->format.columns);
}

static bool end_card(struct reader *in, struct block *block, struct error *err)
{
    struct card_cells *cells = &block->cells;
    const struct format *format = &in->pile->format;
    const int center = format_center(format);
    for (int i = 0; i < cells->count; i++)
        cells->text[i] = block->texts->str + block->starts[i];
    /* A middle row that leaves out the free centre ends early. */
    const int last = center + format->columns / 2;
    if (center >= 0 && in->layout->height > 1 && !*cells->text[last] && *cells->text[center]) {
        memmove(&cells->text[center + 1], &cells->text[center],
                (size_t)(last - center) * sizeof *cells->text);
        cells->text[center] = "";
    }
    if (block->lane->label != CARD_NO_COLUMN)
        cells->label = block->label;
    else
        cells->label = block->caption_kind ? block->caption : NULL;
    /* Only a number or a free centre shows that rows on both sides of a gap belong together. */
    const bool is_marked = cells->label || (format->kind == FORMAT_75 &&
                                            !card_cells_ball(format, cells->text[center]));
    const bool ok = block->has_gap && !is_marked ? report_unfinished(in, block, err)
                                                 : card_cells_add(in->pile, cells, err);
    g_string_truncate(block->texts, 0);
    cells->count = 0;
    block->has_gap = false;
    block->caption_kind = CAPTION_NONE;
    *block->label = '\0';
    return ok;
}

static bool take_label(const struct reader *in, struct block *block, struct error *err)
{
    const char *cell = csv_cell(in->csv, block->lane->label);
    char label[CARD_LABEL_SIZE];
    if (!*cell)
        return true;
    if (card_names_caption(cell, label) != CAPTION_SURE)
        return card_pile_refuse_label(in->pile, cell, in->csv->line, err);
    if (*block->label && card_pile_label_number(label) != card_pile_label_number(block->label))
        return report_unfinished(in, block, err);
    text_copy(block->label, sizeof block->label, label);
    return true;
}

/* A column that numbers a card's rows, from 0 or from 1, must have them in order. */
static bool check_row_order(const struct reader *in, struct block *block, struct error *err)
{
    const struct lane *lane = block->lane;
    const unsigned all = (1U << in->layout->height) - 1;
    if (block->cells.count == 0)
        memset(block->beside, 0, sizeof block->beside);
    for (size_t i = 0; i < WATCHED_COLUMNS && lane->first + i < lane->end; i++) {
        const char *cell = csv_cell(in->csv, lane->first + i);
        if (!g_ascii_isdigit(*cell) || cell[1] ||
            card_layout_has_column(in->layout, lane, lane->first + i))
            continue;
        struct row_numbers *numbers = &block->beside[i];
        const unsigned bit = 1U << (*cell - '0');
        numbers->is_unsorted |= numbers->seen > bit;
        numbers->seen |= bit;
        if (numbers->is_unsorted && (numbers->seen == all || numbers->seen == all << 1))
            return error_set(err, CODE_BAD_CARD,
                             _("%s: column %zu numbers the rows of the card at row %zu, and they "
                               "are out of order; sort the file by card and then by that column"),
                             in->pile->name, lane->first + i + 1, block->cells.line[0]);
    }
    return true;
}

static bool take_row(struct reader *in, struct block *block, const char *const *texts,
                     struct error *err)
{
    struct card_cells *cells = &block->cells;
    const int width = in->layout->width;
    const size_t line = in->csv->line;
    for (size_t i = in->layout->end; i < in->csv->count; i++)
        if (in->pile->format.kind == FORMAT_GRID ? *csv_cell(in->csv, i) != '\0'
                                                 : card_pile_is_label(csv_cell(in->csv, i)))
            return error_set(err, CODE_BAD_CARD,
                             _("%s: row %zu has \"%s\" in a column that the first card does not "
                               "have; check it against the card"),
                             in->pile->name, line, csv_cell(in->csv, i));
    if (!take_label(in, block, err) || !check_row_order(in, block, err))
        return false;
    if (cells->count >= 2 * width)
        block->has_gap |=
            line - cells->line[cells->count - 1] != cells->line[width] - cells->line[0];
    for (int i = 0; i < width; i++) {
        block->starts[cells->count] = block->texts->len;
        cells->line[cells->count++] = line;
        g_string_append_len(block->texts, texts[i], (gssize)(strlen(texts[i]) + 1));
    }
    return cells->count < width * in->layout->height || end_card(in, block, err);
}

static void take_caption(const struct reader *in, struct block *block)
{
    const char *cells[LIMIT_CELLS];
    char label[CARD_LABEL_SIZE];
    size_t count = 0;
    for (size_t i = block->lane->first;
         i < MIN(block->lane->end, in->csv->count) && count < LIMIT_CELLS; i++)
        if (*csv_cell(in->csv, i))
            cells[count++] = csv_cell(in->csv, i);
    const enum caption kind = card_numbering_caption(&in->pile->format, cells, count, label);
    if (kind < MAX(block->caption_kind, in->layout->any_caption ? CAPTION_MAYBE : CAPTION_SURE))
        return;
    text_copy(block->caption, sizeof block->caption, label);
    block->caption_kind = kind;
    block->caption_line = in->csv->line;
}

static bool is_total(const struct reader *in, const struct block *block)
{
    const struct csv *csv = in->csv;
    const char *label = csv_cell(csv, block->lane->label);
    const char *first = csv_cell(csv, csv_first_filled(csv));
    if (in->pile->format.kind == FORMAT_GRID)
        return !g_ascii_isdigit(*label) && heading_is_total(label);
    return g_ascii_isalpha(*first) && strchr("TtSsGg", *first) && heading_is_total(first);
}

/* A row that is meant as a card's is one however wrong it is, so that no card is lost in silence.
 */
static bool is_card_row(const struct reader *in, const struct block *block,
                        const char *const *texts)
{
    const struct card_layout *layout = in->layout;
    const struct format *format = &in->pile->format;
    const char *label = csv_cell(in->csv, block->lane->label);
    const int needed = format_cells(format) / layout->height;
    int entries = 0;
    for (int i = 0; i < layout->width; i++)
        entries += format->kind == FORMAT_GRID
                       ? texts[i][strspn(texts[i], "-:= ")] != '\0'
                       : card_pile_number(texts[i]) > 0 || card_cells_ball(format, texts[i]);
    if (is_total(in, block))
        return false;
    if (format->kind == FORMAT_GRID && in->pile->count == 0 && *label &&
        !strpbrk(label, "0123456789"))
        return false;
    if (layout->height == 1)
        return entries * 3 > needed || card_pile_is_label(label);
    /* In a narrow grid, two cells are either a caption or the row with the free centre. */
    return entries > (format->kind == FORMAT_GRID && block->cells.count == 0 ? MAX(2, needed / 2)
                                                                             : needed / 2);
}

static bool has_text(const char *const *texts, int count)
{
    for (int i = 0; i < count; i++)
        if (texts[i][strspn(texts[i], "-:=+_ ")])
            return true;
    return false;
}

/* A header of bare numbers, 1 to 25, that does not agree with the cells below it. */
static bool counts_columns(const struct reader *in, const char *const *texts)
{
    const long first = card_pile_number(texts[0]);
    bool counts =
        in->pile->format.kind != FORMAT_GRID && in->layout->width > in->pile->format.columns;
    for (int i = 1; counts && i < in->layout->width; i++)
        counts = card_pile_number(texts[i]) == first + i;
    return counts;
}

static bool read_lane(struct reader *in, struct block *block, struct error *err)
{
    const struct card_layout *layout = in->layout;
    const char *texts[LIMIT_CELLS] = {""};
    for (int i = 0; i < layout->width; i++)
        texts[i] = csv_cell(in->csv, block->lane->column[i]);
    const bool above = layout->header && in->csv->line < layout->header->line;
    const bool heading = card_layout_is_heading(layout, block->lane, texts, &in->pile->format) ||
                         counts_columns(in, texts);
    if (!above && !heading && is_card_row(in, block, texts))
        return take_row(in, block, texts, err);
    if (block->cells.count > 0)
        return (heading ? *block->label != '\0' : !has_text(texts, layout->width)) ||
               report_unfinished(in, block, err);
    if (layout->height > 1 && !in->counted && !is_total(in, block) &&
        !(heading && strpbrk(texts[0], "0123456789")))
        take_caption(in, block);
    return true;
}

static bool check_end(const struct reader *in, const struct block *block, struct error *err)
{
    if (block->cells.count > 0)
        return report_unfinished(in, block, err);
    return block->caption_kind != CAPTION_SURE || block->lane->label != CARD_NO_COLUMN ||
           error_set(err, CODE_BAD_CARD,
                     _("%s: row %zu has the number %s and no card below it; put each card's number "
                       "above it, or add {--card-column 0} to count the cards from 1"),
                     in->pile->name, block->caption_line, block->caption);
}

bool card_table_read(struct csv *table, const struct card_layout *layout, bool counted,
                     struct card_pile *pile, struct error *err)
{
    struct reader in = {layout, table, pile, .counted = counted};
    bool ok = true;
    for (size_t i = 0; i < layout->lane_count; i++)
        in.blocks[i] = (struct block){.lane = &layout->lanes[i], .texts = g_string_new(NULL)};
    while (ok && csv_next(table))
        for (size_t i = 0; ok && i < layout->lane_count; i++)
            ok = read_lane(&in, &in.blocks[i], err);
    for (size_t i = 0; i < layout->lane_count; i++) {
        ok = ok && check_end(&in, &in.blocks[i], err);
        g_string_free(in.blocks[i].texts, TRUE);
    }
    return ok &&
           (pile->count > 0 ||
            error_set(err, CODE_BAD_FILE, _("%s has a header, but no cards below it"), pile->name));
}
