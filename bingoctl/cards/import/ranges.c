#include "bingoctl/cards/import/ranges.h"

#include "bingoctl/cards/import/cells.h"
#include "common/util/i18n.h"

/* How well a table's first rows suit a lane. */
struct score {
    int suited; /* cells */
    int rows;   /* that are plausible */
    int perfect_rows;
};

struct candidate {
    struct card_layout layout;
    int suited;
    int perfect_rows;
    bool is_unclear; /* its blocks may as well be whole cards that lack some cells */
};

/* How many cells belong in one column of a card, as in a block that lies on its side. */
static int suited_down(const struct format *format, const char *const *texts, int count,
                       int *column)
{
    int counts[FORMAT_MOST_COLUMNS] = {0};
    for (int i = 0; i < count; i++) {
        const int ball = card_cells_ball(format, texts[i]);
        const int of_ball = ball ? format_ball_column(format, ball) : 0;
        counts[of_ball] += ball > 0;
        *column = counts[of_ball] > counts[*column] ? of_ball : *column;
    }
    return counts[*column];
}

static bool count_row(struct score *score, int suited, int needed)
{
    if (!card_cells_is_plausible(suited, needed))
        return false;
    score->suited += suited;
    score->rows++;
    score->perfect_rows += suited >= needed;
    return true;
}

static struct score score_lane(const struct card_layout *layout, const struct lane *lane,
                               const struct table *table)
{
    const struct format *format = &layout->format;
    const int needed = format_cells(format) / layout->height;
    struct score along = {0};
    struct score down = {0};
    unsigned columns_seen = 0;
    int numbered = 0;
    for (size_t i = 0; i < card_sample_size(table); i++) {
        const char *texts[LIMIT_CELLS] = {""};
        int column = 0;
        const bool has_number = card_layout_cells(layout, lane, table_row(table, i), texts);
        if (!card_layout_holds(layout, lane, table_row(table, i), texts, true))
            continue;
        card_cells_open_center(format, texts, layout->width);
        const int suited = layout->height == 1
                               ? card_cells_suited(format, texts, layout->width)
                               : card_cells_suited_across(format, texts, layout->width);
        numbered += count_row(&along, suited, needed) && has_number;
        if (layout->height > 1 && format->kind != FORMAT_90 &&
            count_row(&down, suited_down(format, texts, layout->width, &column), needed))
            columns_seen |= 1U << column;
    }
    /* A ragged table has rows with a number and rows without. It wins a tie, because a ticket's
     * number comes before its row and not after it. */
    if (layout->is_ragged) {
        along.suited++;
        return numbered > 0 && numbered < along.rows ? along : (struct score){0};
    }
    return columns_seen == (1U << format->columns) - 1 && down.suited > along.suited ? down : along;
}

/* Whether a block shows that it is a card, by its own letters or its own free centre. */
static bool stands_alone(const struct card_layout *layout, const struct lane *lane,
                         const struct table *table)
{
    const struct format *format = &layout->format;
    for (size_t i = 0; i < card_sample_size(table) && layout->height > 1; i++) {
        const char *texts[LIMIT_CELLS] = {""};
        card_layout_cells(layout, lane, table_row(table, i), texts);
        if (card_layout_is_heading(layout, lane, texts) ||
            (format_center(format) >= 0 && !card_cells_ball(format, texts[layout->width / 2]) &&
             card_cells_suited_across(format, texts, layout->width) == layout->width - 1))
            return true;
    }
    return false;
}

/* Marks the columns at which lanes begin: the one that suits best, and then the best that does not
 * overlap it, and so on. Of two that suit alike it takes the later, since the column before a card
 * is often its number. */
static void choose_lanes(const struct card_layout *layout, const struct score *scores,
                         size_t columns, bool *begins)
{
    const size_t width = (size_t)layout->width;
    bool is_taken[LIMIT_SAMPLE_COLUMNS] = {0};
    /* A whole card is known even with a mistake, but one row of a block proves little. */
    for (int perfect_rows = layout->height > 1;; perfect_rows = MAX(1, layout->height / 2)) {
        size_t best = columns;
        for (size_t at = 0; at < columns; at++)
            if (!is_taken[at] && scores[at].rows > 0 && scores[at].perfect_rows >= perfect_rows &&
                (best == columns || scores[at].suited >= scores[best].suited))
                best = at;
        if (best == columns)
            return;
        begins[best] = true;
        for (size_t at = best - MIN(best, width - 1); at < MIN(best + width, columns); at++)
            is_taken[at] = true;
    }
}

static void find_lanes(struct candidate *found, const struct table *table, size_t columns)
{
    struct card_layout *layout = &found->layout;
    struct score scores[LIMIT_SAMPLE_COLUMNS] = {0};
    bool begins[LIMIT_SAMPLE_COLUMNS] = {0};
    for (size_t at = layout->is_ragged; at < (layout->is_ragged ? 2 : columns); at++) {
        card_layout_add_lane(layout, at);
        scores[at] = score_lane(layout, layout->lanes, table);
        layout->lane_count = 0;
    }
    choose_lanes(layout, scores, columns, begins);
    for (size_t at = 0; at < columns; at++) {
        if (!begins[at])
            continue;
        card_layout_add_lane(layout, at);
        const struct lane *lane = &layout->lanes[layout->lane_count - 1];
        found->is_unclear |= at > 0 && lane->first == at && !stands_alone(layout, lane, table);
        found->suited += scores[at].suited;
        found->perfect_rows += scores[at].perfect_rows;
    }
}

static bool find_by_header(struct candidate *found, const struct table *table,
                           const struct format *format)
{
    for (size_t i = 0; i < MIN(table->rows->len, CARD_HEADER_ROWS); i++) {
        struct card_layout *layout = &found->layout;
        const char *names[LIMIT_CELLS] = {""};
        if (!card_layout_take_header(layout, format, table_row(table, i)))
            continue;
        /* B1, I16 and so on may be a card, and 1, 2, 3 may be a column of one. */
        card_layout_cells(layout, layout->lanes, layout->header, names);
        const bool is_card =
            layout->height == 1
                ? format->kind != FORMAT_90 &&
                      card_cells_ball(format, names[layout->width - 1]) > format->balls / 2
                : card_cells_ball(format, names[0]) && layout->width == format->columns &&
                      !card_names_has_number(layout->header);
        const struct score score = score_lane(layout, layout->lanes, table);
        found->suited = score.suited;
        found->perfect_rows = score.perfect_rows;
        if (!is_card && score.perfect_rows > 0)
            return true;
    }
    return false;
}

/* The width that suits most cells is the best. Of equals, the wider one that came first stays
 * unless it has a mistake in every row. One whole card also outweighs blocks that are unclear. */
static bool is_better(const struct candidate *later, const struct candidate *best)
{
    if (later->is_unclear)
        return later->suited > best->suited && (best->layout.height > 1 || best->perfect_rows == 0);
    return later->suited + (best->perfect_rows == 0) > MAX(best->suited, 1);
}

static void find_in_format(struct candidate *best, const struct table *table,
                           const struct format *format)
{
    const int whole = format_cells(format) / format->columns * format_printed_columns(format);
    const int widths[] = {whole, format_cells(format) - (format_center(format) >= 0),
                          format_printed_columns(format), format->columns};
    if (find_by_header(best, table, format))
        return;
    size_t columns = 0;
    for (size_t i = 0; i < card_sample_size(table); i++)
        columns = MAX(columns, MIN(table_row(table, i)->end, LIMIT_SAMPLE_COLUMNS));
    *best = (struct candidate){0};
    for (int ragged = false; ragged <= true; ragged++) {
        for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
            struct candidate found = {0};
            card_layout_begin(&found.layout, format, widths[i]);
            found.layout.is_ragged = ragged;
            if ((i > 0 && widths[i] == widths[i - 1]) || (ragged && found.layout.height == 1))
                continue;
            /* Blocks cannot suit more cells than whole cards that fill their rows. */
            if (found.layout.height > 1 && best->layout.height == 1 && best->perfect_rows > 0 &&
                columns < (size_t)best->layout.width + (size_t)format->columns)
                return;
            find_lanes(&found, table, columns);
            if (is_better(&found, best))
                *best = found;
        }
    }
}

/* Whether the table may go on past the part of it that is searched for cards. */
static bool fills_sample(const struct table *table)
{
    for (size_t i = 0; i < table->rows->len; i++)
        if (i + 1 >= LIMIT_SAMPLE_ROWS || table_row(table, i)->end > LIMIT_SAMPLE_COLUMNS)
            return true;
    return false;
}

bool card_ranges_find(struct card_layout *layout, const struct table *table,
                      const struct format *format, const char *name, struct error *err)
{
    const struct format first = format ? *format : format_classic();
    const struct format of_tickets = format_of(FORMAT_90);
    struct candidate cards = {0};
    struct candidate tickets = {0};
    find_in_format(&cards, table, &first);
    if (!format && (cards.layout.height > 1 || cards.perfect_rows == 0))
        find_in_format(&tickets, table, &of_tickets);
    /* Most rows of a 75-ball block could be a ticket's, so tickets must suit clearly better. */
    const struct candidate *found =
        tickets.suited > cards.suited + cards.suited / 8 ? &tickets : &cards;
    *layout = found->layout;
    if (found->suited > 0 && !found->is_unclear)
        return true;
    if (found->is_unclear)
        return error_set(
            err, CODE_AMBIGUOUS,
            _("%s has either blocks side by side, or whole cards that lack some numbers; leave an "
              "empty column between blocks; or name another {--format}"),
            name);
    error_format(err, CODE_BAD_CARD,
                 _("%s has no %d-ball cards: no row has the %d cells of one, and no block has "
                   "%d rows of %d numbers that keep to the ranges of their columns; if these "
                   "are other cards, name their {--format}"),
                 name, first.balls, format_cells(&first), first.rows, first.columns);
    return fills_sample(table) &&
           error_wrap(err, _("%s; the cards must begin in the first %d rows and %d columns"),
                      err->text, LIMIT_SAMPLE_ROWS, LIMIT_SAMPLE_COLUMNS);
}
