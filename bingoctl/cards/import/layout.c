#include "bingoctl/cards/import/layout.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/files/table/heading.h"

enum {
    HEADER_ROWS = 12, /* titles may stand above a header */
    FEWEST_NUMBERS = 3,
};

/* How well the sample's rows suit a lane. */
struct score {
    int suited; /* cells */
    size_t rows;
    size_t perfect_rows;
};

static struct card_cells cells_in(const struct card_layout *layout, const struct lane *lane,
                                  const struct sample_row *row)
{
    struct card_cells cells = {.count = layout->width};
    for (int i = 0; i < cells.count; i++)
        cells.text[i] = sample_cell(row, lane->column[i]);
    return cells;
}

bool card_layout_is_heading(const struct card_layout *layout, const struct lane *lane,
                            const char *const *texts, const struct format *format)
{
    bool repeats = layout->header != NULL;
    bool letters = true;
    for (int i = 0; i < layout->width && (repeats || letters); i++) {
        repeats = repeats && g_strcmp0(texts[i], sample_cell(layout->header, lane->column[i])) == 0;
        letters = letters && card_names_column(format, texts[i]) == i % format->columns;
    }
    return repeats || letters;
}

bool card_layout_has_column(const struct card_layout *layout, const struct lane *lane,
                            size_t column)
{
    for (int i = 0; i < layout->width; i++)
        if (lane->column[i] == column)
            return true;
    return false;
}

/* How many cells belong in one column of a card, as in a block that lies on its side. */
static int suited_down(const struct format *format, const struct card_cells *cells, int *column)
{
    int counts[FORMAT_MOST_COLUMNS] = {0};
    *column = 0;
    for (int i = 0; i < cells->count && format->kind != FORMAT_90; i++) {
        const int ball = card_cells_ball(format, cells->text[i]);
        const int of_ball = ball ? format_ball_column(format, ball) : 0;
        counts[of_ball] += ball > 0;
        *column = counts[of_ball] > counts[*column] ? of_ball : *column;
    }
    return counts[*column];
}

static int suited_along(const struct card_layout *layout, const struct format *format,
                        const struct card_cells *cells)
{
    return layout->height == 1 ? card_cells_suited(format, cells)
                               : card_cells_suited_across(format, cells->text, cells->count);
}

static int numbers_needed(const struct card_layout *layout, const struct format *format)
{
    return format_cells(format) / layout->height;
}

bool card_layout_holds(const struct card_layout *layout, const struct lane *lane,
                       const struct sample_row *row, const struct format *format)
{
    const struct card_cells cells = cells_in(layout, lane, row);
    int filled = 0;
    int column;
    if ((layout->header && row <= layout->header) ||
        card_layout_is_heading(layout, lane, cells.text, format))
        return false;
    if (format->kind != FORMAT_GRID)
        return card_cells_is_plausible(
            MAX(suited_along(layout, format, &cells),
                layout->height > 1 ? suited_down(format, &cells, &column) : 0),
            numbers_needed(layout, format));
    for (int i = 0; i < cells.count; i++)
        filled += *sample_cell(row, lane->column[i]) || i == cells.count / 2;
    return filled == cells.count;
}

static void count_row(struct score *score, int suited, int needed)
{
    if (!card_cells_is_plausible(suited, needed))
        return;
    score->suited += suited;
    score->rows++;
    score->perfect_rows += suited >= needed;
}

static struct score score_lane(const struct card_layout *layout, const struct lane *lane,
                               const struct card_sample *sample, const struct format *format)
{
    const int needed = numbers_needed(layout, format);
    struct score along = {0};
    struct score down = {0};
    unsigned columns_seen = 0;
    for (const struct sample_row *row = layout->header ? layout->header + 1 : sample->rows;
         row < sample->rows + sample->count; row++) {
        if (!card_cells_is_plausible((int)row->filled + 1, needed))
            continue;
        const struct card_cells cells = cells_in(layout, lane, row);
        int column = 0;
        const int in_one = layout->height > 1 ? suited_down(format, &cells, &column) : 0;
        count_row(&along, suited_along(layout, format, &cells), needed);
        count_row(&down, in_one, needed);
        columns_seen |= (unsigned)card_cells_is_plausible(in_one, needed) << column;
    }
    return columns_seen == (1U << format->columns) - 1 && down.suited > along.suited ? down : along;
}

static struct lane lane_at(size_t first, int width)
{
    struct lane lane = {.end = SIZE_MAX, .label = CARD_NO_COLUMN};
    for (int i = 0; i < width; i++)
        lane.column[i] = first + (size_t)i;
    return lane;
}

static void begin_layout(struct card_layout *layout, const struct format *format, int width)
{
    *layout = (struct card_layout){.width = width,
                                   .height = card_cells_can_be(format, width) ? 1 : format->rows};
}

/* Names alone can be a card's words or numbers, so the rest of the row must bear them out. */
static bool is_header(const struct card_layout *layout, const struct sample_row *row,
                      const struct format *format)
{
    const struct lane *lane = layout->lanes;
    g_auto(GStrv) words = heading_words(sample_cell(row, lane->column[0]));
    for (size_t i = 0; i < row->count; i++)
        if (!card_layout_has_column(layout, lane, i) && card_names_number(row->cells[i]))
            return true;
    if (!words[0] || card_names_column(format, words[0]) >= 0)
        return words[0] != NULL;
    if (format->kind == FORMAT_GRID)
        return heading_is_among(words[0],
                                "r row c col column cell square pos fila columna celda casilla");
    return layout->height == 1 || format->kind == FORMAT_90 || !g_ascii_isdigit(*words[0]);
}

static bool find_by_header(struct card_layout *layout, const struct card_sample *sample,
                           const struct format *format)
{
    for (size_t i = 0; i < MIN(sample->count, HEADER_ROWS); i++) {
        const struct sample_row *row = &sample->rows[i];
        struct lane lane = lane_at(0, 0);
        const int width = card_names_cells(format, row->cells, lane.column);
        begin_layout(layout, format, width);
        layout->lanes[layout->lane_count++] = lane;
        layout->header = row;
        if (width == 0 || !is_header(layout, row, format))
            continue;
        layout->needs_header = format->kind == FORMAT_GRID && layout->height == 1;
        for (int cell = 1; cell < width; cell++)
            layout->needs_header |= layout->height == 1 && lane.column[cell] < lane.column[0];
        for (int cell = format->columns; cell < width; cell++)
            layout->needs_header |= lane.column[cell - format->columns] != CARD_NO_COLUMN &&
                                    lane.column[cell] < lane.column[cell - format->columns];
        if (format->kind == FORMAT_GRID ||
            score_lane(layout, &lane, sample, format).perfect_rows > 0)
            return true;
    }
    return false;
}

static size_t count_numeric_rows(const struct card_sample *sample, const struct format *format)
{
    size_t count = 0;
    for (size_t i = 0; i < sample->count; i++) {
        int numbers = 0;
        for (size_t column = 0; column < sample->rows[i].count; column++)
            numbers += card_cells_ball(format, sample->rows[i].cells[column]) > 0;
        count += numbers >= FEWEST_NUMBERS;
    }
    return count;
}

/* Lanes keep their order, and each reaches back to the one before it. */
static void add_lane(struct card_layout *layout, size_t first)
{
    struct lane *lane = &layout->lanes[layout->lane_count++];
    *lane = lane_at(first, layout->width);
    if (lane > layout->lanes)
        lane->first = lane[-1].end = lane[-1].column[layout->width - 1] + 1;
}

/* Blocks without a gap between them could be whole cards that lack some cells, unless they have
 * their own letters or their own free centre. */
static bool stands_alone(const struct card_layout *layout, size_t first,
                         const struct card_sample *sample, const struct format *format)
{
    const struct lane lane = lane_at(first, layout->width);
    if (layout->lane_count == 0 ||
        layout->lanes[layout->lane_count - 1].column[layout->width - 1] + 1 < first)
        return true;
    for (size_t i = 0; i < sample->count && layout->height > 1; i++) {
        const struct card_cells cells = cells_in(layout, &lane, &sample->rows[i]);
        if (card_layout_is_heading(layout, &lane, cells.text, format) ||
            (format_center(format) >= 0 && !card_cells_ball(format, cells.text[cells.count / 2]) &&
             suited_along(layout, format, &cells) == cells.count - 1))
            return true;
    }
    return false;
}

/* Takes each run of columns that suits better than all that overlap it. Returns the best's score.
 */
static int find_lanes(struct card_layout *layout, const struct card_sample *sample,
                      const struct format *format, size_t numeric_rows)
{
    const size_t width = (size_t)layout->width;
    struct score scores[LIMIT_SAMPLE_COLUMNS] = {0};
    int best = 0;
    for (size_t at = 0; at < sample->width && at + width <= sample->width + FORMAT_MOST_COLUMNS;
         at++) {
        const struct lane lane = lane_at(at, layout->width);
        scores[at] = score_lane(layout, &lane, sample, format);
    }
    for (size_t at = 0; at < sample->width; at++) {
        bool is_best = scores[at].perfect_rows > 0 && scores[at].rows * 3 >= numeric_rows &&
                       (layout->height == 1 || scores[at].perfect_rows * 2 >= scores[at].rows);
        for (size_t other = at - MIN(at, width - 1); other < MIN(at + width, sample->width);
             other++)
            is_best &= scores[other].suited + (other > at) <= scores[at].suited || other == at;
        if (!is_best)
            continue;
        layout->too_wide = layout->lane_count == LIMIT_CARDS_ACROSS;
        if (layout->too_wide || !stands_alone(layout, at, sample, format))
            return 0;
        add_lane(layout, at);
        best = MAX(best, scores[at].suited);
    }
    return best;
}

static bool find_by_ranges(struct card_layout *layout, const struct card_sample *sample,
                           const struct format *format)
{
    const bool ticket = format->kind == FORMAT_90;
    const int cells = format_cells(format);
    const int widths[][2] = {
        {cells, ticket ? TICKET_PLACES : cells - (format_center(format) >= 0)},
        {format->columns, format_printed_columns(format)},
    };
    const size_t numeric_rows = count_numeric_rows(sample, format);
    struct card_layout tried;
    bool too_wide = false;
    int best = 0;
    for (size_t shape = 0; shape < G_N_ELEMENTS(widths) && best == 0; shape++) {
        for (int i = 0; i <= (widths[shape][0] != widths[shape][1]); i++) {
            begin_layout(&tried, format, widths[shape][i]);
            const int score = find_lanes(&tried, sample, format, numeric_rows);
            if (score > best)
                *layout = tried;
            best = MAX(best, score);
            too_wide |= tried.too_wide;
        }
    }
    layout->too_wide = too_wide && best == 0;
    return best > 0;
}

static bool are_labels(const struct sample_row *row, size_t first, size_t end)
{
    char label[CARD_LABEL_SIZE];
    while (first < end && card_names_caption(row->cells[first], label) == CAPTION_SURE)
        first++;
    return first == end;
}

/* A run of words is a lane if it has no more than numbers before or after it. */
static bool add_run(struct card_layout *layout, const struct sample_row *row, size_t first,
                    size_t end)
{
    const size_t width = (size_t)layout->width;
    if (end - first < width)
        return true;
    layout->too_wide = layout->lane_count == LIMIT_CARDS_ACROSS;
    if (layout->too_wide || end - first > width + 2)
        return false;
    const bool after = are_labels(row, first, end - width);
    add_lane(layout, after ? end - width : first);
    return after || are_labels(row, first + width, end);
}

static bool find_by_outline(struct card_layout *layout, const struct card_sample *sample,
                            const struct format *format)
{
    const struct sample_row *row = sample->rows;
    for (size_t i = 0; i < sample->count; i++)
        row = sample->rows[i].filled >= row->filled ? &sample->rows[i] : row;
    size_t first = 0;
    bool ok = true;
    begin_layout(layout, format, format->columns);
    for (size_t end = 0; ok && end <= row->count; end++) {
        if (!*sample_cell(row, end)) {
            ok = add_run(layout, row, first, end);
            first = end + 1;
        }
    }
    if (layout->too_wide || (ok && layout->lane_count > 0))
        return ok;
    for (first = 0; first < row->count && !*row->cells[first];)
        first++;
    const int cells = format_cells(format);
    begin_layout(layout, format,
                 cells - (format_center(format) >= 0 && row->count - first + 1 == (size_t)cells));
    return add_run(layout, row, first, row->count) && layout->lane_count > 0;
}

/* Past the first card and what stands above it, a number is one too many. */
static size_t find_end(const struct card_layout *layout, const struct card_sample *sample,
                       const struct format *format)
{
    size_t end = layout->lanes[layout->lane_count - 1].column[layout->width - 1] + 1;
    for (size_t i = 0, rows = 0; i < sample->count && rows < (size_t)layout->height; i++) {
        end = MAX(end, sample->rows[i].count);
        rows += card_layout_holds(layout, layout->lanes, &sample->rows[i], format);
    }
    return end;
}

bool card_layout_find(struct card_layout *layout, const struct card_sample *sample,
                      const struct format *format)
{
    layout->too_wide = false;
    if (sample->count == 0 ||
        !(find_by_header(layout, sample, format) ||
          (format->kind == FORMAT_GRID ? find_by_outline : find_by_ranges)(layout, sample, format)))
        return false;
    layout->end = find_end(layout, sample, format);
    return true;
}
