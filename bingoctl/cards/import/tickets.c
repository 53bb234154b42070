#include "bingoctl/cards/import/tickets.h"

#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/names.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    SNIFFED_ROWS = 12,
};

/* The cells of a row of the file that are not blanks. */
struct row {
    const struct csv *csv;
    size_t at[LIMIT_CELLS]; /* the first of them */
    int count;
    int numbers;
    bool labelled; /* there is one more than on a ticket or its row, which comes first */
    int length;    /* without that one */
};

struct reader {
    struct card_pile *pile;
    struct card ticket;
    int filled;                  /* of its cells */
    size_t line;                 /* where it begins */
    char label[CARD_LABEL_SIZE]; /* its number, if one has been seen */
    int labels;                  /* how many of its rows had that */
    int first_labels;            /* the same for the first ticket */
    bool numbered;               /* the first ticket had a number, there or above it */
};

static long ball_at(const struct row *row, int index)
{
    return card_pile_number(csv_cell(row->csv, row->at[row->labelled + index]));
}

static struct row scan(const struct csv *csv, const struct format *format)
{
    struct row row = {.csv = csv};
    for (size_t i = 0; i < csv->count; i++) {
        if (card_cells_is_blank(csv_cell(csv, i)))
            continue;
        row.numbers += card_pile_is_label(csv_cell(csv, i));
        if (row.count < LIMIT_CELLS)
            row.at[row.count] = i;
        row.count++;
    }
    row.labelled = row.count == format->columns + 1 || row.count == format_cells(format) + 1;
    row.length = row.count - row.labelled;
    return row;
}

static bool has_length(const struct row *row, const struct format *format)
{
    return row->length == format->columns || row->length == format_cells(format);
}

static bool is_ball(const struct format *format, long ball)
{
    return ball >= 1 && ball <= format->balls;
}

/* Whether the numbers of a ticket's row, from first on, have blanks between them. */
static bool has_blanks(const struct row *row, const struct format *format, int first)
{
    const size_t *at = row->at + row->labelled + first;
    return at[format->columns - 1] - at[0] >= (size_t)format->columns;
}

/* The first number that cannot follow the one before it in a ticket's row; -1 if there is none.
 * Where blanks are shown, they must agree too. */
static int find_misplaced(const struct row *row, const struct format *format)
{
    const size_t *at = row->at + row->labelled;
    for (int i = 0, left = 0; i < row->length; i++) {
        if (!is_ball(format, ball_at(row, i)))
            return i;
        const int column = format_ball_column(format, (int)ball_at(row, i));
        const int in_row = i % format->columns;
        if (in_row > 0 && (column <= left || (has_blanks(row, format, i - in_row) &&
                                              at[i] - at[i - 1] != (size_t)(column - left))))
            return i;
        left = column;
    }
    return -1;
}

/* Whether a whole ticket's numbers are in the order of their columns. */
static bool goes_by_columns(const struct row *row, const struct format *format)
{
    for (int i = 0; i < row->length; i++)
        if (!is_ball(format, ball_at(row, i)) ||
            (i > 0 && format_ball_column(format, (int)ball_at(row, i)) <
                          format_ball_column(format, (int)ball_at(row, i - 1))))
            return false;
    return row->length == format_cells(format);
}

bool ticket_rows_begin(struct csv *table)
{
    const struct format format = format_of(FORMAT_90);
    for (int i = 0; i < SNIFFED_ROWS && csv_next(table); i++) {
        const struct row row = scan(table, &format);
        if (!has_length(&row, &format))
            continue;
        const bool whole = row.length == format_cells(&format);
        if (find_misplaced(&row, &format) < 0
                ? whole || has_blanks(&row, &format, 0)
                : row.numbers == row.count && goes_by_columns(&row, &format))
            return true;
    }
    return false;
}

static bool report_misplaced(const struct reader *in, const struct row *row, int index,
                             struct error *err)
{
    const struct format *format = &in->pile->format;
    const char *name = in->pile->name;
    const size_t line = row->csv->line;
    if (!is_ball(format, ball_at(row, index)))
        return error_set(
            err, CODE_BAD_CARD,
            _("%s: row %zu has \"%s\", and a ticket's numbers go from 1 to %d; check it "
              "against the ticket"),
            name, line, csv_cell(row->csv, row->at[row->labelled + index]), format->balls);
    if (goes_by_columns(row, format))
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu is sorted, or goes down the columns, so the ticket's rows "
                           "cannot be known; list the top row's %d numbers first, then the middle "
                           "row's and the bottom row's"),
                         name, line, format->columns);
    return error_set(err, CODE_BAD_CARD,
                     _("%s: in row %zu, %ld cannot stand where it does after %ld; a ticket's row "
                       "has %d numbers, each in the column of its tens, so check it against the "
                       "ticket"),
                     name, line, ball_at(row, index), ball_at(row, index - 1), format->columns);
}

static bool end_ticket(struct reader *in, struct error *err)
{
    struct card_pile *pile = in->pile;
    const int fault = card_fault(&in->ticket, &pile->format);
    if (fault >= 0)
        return error_set(err, CODE_BAD_CARD,
                         _("%s: the ticket at row %zu has %d twice; check it against the paper"),
                         pile->name, in->line, in->ticket.cells[fault]);
    if (pile->count == 0) {
        in->numbered = *in->label;
        in->first_labels = in->labels;
    }
    /* A row with a number too few or too many would otherwise pass. */
    if (in->numbered != (*in->label != '\0') || in->labels != in->first_labels)
        return error_set(
            err, CODE_BAD_CARD,
            _("%s: the tickets at rows %u and %zu are not numbered alike, or one has a "
              "row of more or fewer than %d numbers; check both"),
            pile->name, pile->cards[0].row, in->line, pile->format.columns);
    const bool ok =
        card_pile_add(pile, &in->ticket, in->numbered ? in->label : NULL, in->line, err);
    in->filled = in->labels = 0;
    *in->label = '\0';
    return ok;
}

static bool report_unfinished(const struct reader *in, struct error *err)
{
    return error_set(err, CODE_BAD_CARD,
                     _("%s: the ticket at row %zu does not have %d rows of %d numbers; check it "
                       "against the paper"),
                     in->pile->name, in->line, in->pile->format.rows, in->pile->format.columns);
}

/* A line between tickets gives the next one its number, as in "Ticket 12". */
static void read_caption(struct reader *in, const struct csv *csv)
{
    const char *text = csv_cell(csv, csv_end_filled(csv) - 1);
    if (csv->filled <= 2)
        card_names_caption(text, in->label);
}

static bool read_row(struct reader *in, const struct csv *csv, struct error *err)
{
    const struct format *format = &in->pile->format;
    const struct row row = scan(csv, format);
    const int misplaced = has_length(&row, format) ? find_misplaced(&row, format) : 0;
    const bool heading = in->pile->count == 0 && row.count > 0 &&
                         !card_pile_is_label(csv_cell(csv, row.at[0])) && misplaced >= 0;
    if (row.count == 0)
        return true;
    if (in->filled == 0 && (heading || row.numbers == 0 || (row.numbers == 1 && row.count <= 2))) {
        read_caption(in, csv);
        return true;
    }
    if (in->filled > 0 && (row.numbers <= 1 || row.length == format_cells(format)))
        return report_unfinished(in, err);
    if (!has_length(&row, format))
        return error_set(
            err, CODE_BAD_CARD,
            _("%s: row %zu has %d entries; after any ticket number, a ticket's row has "
              "%d numbers and a whole ticket has %d"),
            in->pile->name, csv->line, row.count, format->columns, format_cells(format));
    if (misplaced >= 0)
        return report_misplaced(in, &row, misplaced, err);

    if (in->filled == 0)
        in->line = csv->line;
    if (row.labelled) {
        const char *label = csv_cell(csv, row.at[0]);
        if (in->labels++ > 0 && strcmp(label, in->label) != 0)
            return report_unfinished(in, err);
        text_copy(in->label, sizeof in->label, label);
    }
    for (int i = 0; i < row.length; i++)
        in->ticket.cells[in->filled++] = (uint16_t)ball_at(&row, i);
    return in->filled < format_cells(format) || end_ticket(in, err);
}

bool ticket_rows_read(struct csv *table, struct card_pile *pile, struct error *err)
{
    struct reader in = {.pile = pile};
    while (csv_next(table))
        if (!read_row(&in, table, err))
            return false;
    if (in.filled > 0)
        return report_unfinished(&in, err);
    if (pile->count == 0)
        return error_set(err, CODE_BAD_CARD,
                         _("%s has no tickets; give each as %d rows with blanks, or as its number "
                           "and %d numbers in row order"),
                         pile->name, pile->format.rows, format_cells(&pile->format));
    return true;
}
