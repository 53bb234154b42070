#include "bingoctl/cards/import/cells.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/import/words.h"
#include "common/util/i18n.h"

int card_cells_ball(const struct format *format, const char *text)
{
    const char letter = g_ascii_isalpha(*text) ? g_ascii_toupper(*text) : (char)'\0';
    const long ball = card_pile_number(letter ? text + 1 + strspn(text + 1, " -") : text);
    if (ball < 1 || ball > format->balls ||
        (letter && letter != format_column_letter(format, format_ball_column(format, (int)ball))))
        return 0;
    return (int)ball;
}

static bool is_ticket_blank(const char *text)
{
    static const char *const marks[] = {"x", "X", "–", "—", "·", NULL};
    return !text[strspn(text, "0-_.*")] ||
           (!g_ascii_isdigit(*text) && g_strv_contains(marks, text));
}

/* A centre without a digit, such as FREE or a star, is free, and so is 0. */
static bool is_free(const char *text)
{
    return !strpbrk(text, "123456789") && card_pile_number(text) <= 0;
}

static bool lacks_center(const struct format *format, int count)
{
    return format_center(format) >= 0 && count == format_cells(format) - 1;
}

bool card_cells_can_be(const struct format *format, int count)
{
    return count == format_cells(format) || lacks_center(format, count) ||
           (format->kind == FORMAT_90 && count == TICKET_PLACES);
}

void card_cells_open_center(const struct format *format, const char **texts, int count)
{
    const int center = count / 2;
    if (format_center(format) < 0 || count != format->columns || *texts[count - 1] ||
        !*texts[center])
        return;
    memmove(&texts[center + 1], &texts[center], (size_t)center * sizeof *texts);
    texts[center] = "";
}

/* Puts the cells in the order of the card's rows, with "" for a centre that was left out. */
static void arrange(const struct format *format, const char *const *texts, int count,
                    bool by_columns, const char **out)
{
    const int center = lacks_center(format, count) ? format_center(format) : LIMIT_CELLS;
    for (int cell = 0; cell < format_cells(format); cell++) {
        const int place =
            by_columns ? cell % format->columns * format->rows + cell / format->columns : cell;
        out[cell] = place == center ? "" : texts[place - (place > center)];
    }
}

/* Where a ticket's blanks are left out, each number need only be in a later column than the last.
 */
int card_cells_suited_across(const struct format *format, const char *const *texts, int count)
{
    const bool packed = count < format_printed_columns(format);
    int suited = 0;
    for (int i = 0, left = -1; i < count; i++) {
        const int ball = card_cells_ball(format, texts[i]);
        const int column = ball ? format_ball_column(format, ball) : -1;
        suited += packed ? column > left : column == i;
        left = ball ? column : left;
    }
    return suited;
}

static int suited_rows(const struct format *format, const char *const *texts, int count)
{
    const int width = count / format->rows;
    int suited = 0;
    for (int first = 0; first < count; first += width)
        suited += card_cells_suited_across(format, texts + first, width);
    return suited + (format_center(format) >= 0 && is_free(texts[format_center(format)]));
}

/* Arranges the cells in whichever order suits the ranges better, and returns how many it suits. */
static int arrange_by_ranges(const struct format *format, const char *const *texts, int count,
                             const char **out)
{
    const int cells = format_cells(format);
    arrange(format, texts, count, false, out);
    const int along = suited_rows(format, out, cells);
    if (along == cells)
        return along;
    arrange(format, texts, count, true, out);
    const int down = suited_rows(format, out, cells);
    if (down <= along)
        arrange(format, texts, count, false, out);
    return MAX(along, down);
}

/* Whether a whole ticket's numbers are in the order of their columns, which hides its rows. */
static bool is_sorted_ticket(const struct format *format, const char *const *texts, int count)
{
    for (int i = 0, left = 0; i < count; i++) {
        const int ball = card_cells_ball(format, texts[i]);
        if (!ball || format_ball_column(format, ball) < left)
            return false;
        left = format_ball_column(format, ball);
    }
    return true;
}

int card_cells_suited(const struct format *format, const char *const *texts, int count)
{
    const char *arranged[LIMIT_CELLS] = {0};
    if (format->kind != FORMAT_90)
        return arrange_by_ranges(format, texts, count, arranged);
    /* A sorted ticket is recognised as a wrong one, so that its error can say why. */
    return is_sorted_ticket(format, texts, count) ? count - 1 : suited_rows(format, texts, count);
}

/* The line of one of the cells. Any other text is a centre that was left out. */
static size_t line_of(const struct card_cells *cells, const char *text)
{
    for (int i = 0; i < cells->count; i++)
        if (cells->text[i] == text)
            return cells->line[i];
    return cells->line[0];
}

static bool refuse_cell(const struct card_pile *pile, const char *text, size_t line, int column,
                        struct error *err)
{
    const struct ball_range range = format_column_balls(&pile->format, column);
    const char letter = format_column_letter(&pile->format, column);
    const int ball = card_cells_ball(&pile->format, text);
    if (ball >= range.first && ball <= range.last)
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu has %d twice; check it against the card"), pile->name, line,
                         ball);
    if (letter)
        return error_set(
            err, CODE_BAD_CARD,
            _("%s: row %zu has \"%s\" under %c, which takes %d to %d; check it against the card"),
            pile->name, line, text, letter, range.first, range.last);
    return error_set(
        err, CODE_BAD_CARD,
        _("%s: row %zu has \"%s\" in column %d, which takes %d to %d; check it against the card"),
        pile->name, line, text, column + 1, range.first, range.last);
}

/* Makes a card of cells that are in the order of its rows. Returns the first wrong cell, or -1. */
static int read_numbers(struct format format, const char *const *texts, struct card *card)
{
    for (int cell = 0; cell < format_cells(&format); cell++)
        card->cells[cell] = (uint16_t)card_cells_ball(&format, texts[cell]);
    format.free_center = format_center(&format) >= 0 && is_free(texts[format_center(&format)]);
    return card_fault(card, &format);
}

static bool add_numbers(struct card_pile *pile, const struct card_cells *cells, struct error *err)
{
    const struct format *format = &pile->format;
    const char *texts[LIMIT_CELLS] = {0};
    struct card card = {0};
    for (int by_columns = false; by_columns <= true; by_columns++) {
        arrange(format, cells->text, cells->count, by_columns, texts);
        if (read_numbers(*format, texts, &card) < 0)
            return card_pile_add(pile, &card, cells->label, cells->line[0], err);
    }
    if (!card_cells_is_plausible(arrange_by_ranges(format, cells->text, cells->count, texts),
                                 format_cells(format)))
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu is no %d-ball card in row or column order; check that it "
                           "starts with the card's number and lacks no other"),
                         pile->name, cells->line[0], format->balls);
    const int fault = read_numbers(*format, texts, &card);
    return refuse_cell(pile, texts[fault], line_of(cells, texts[fault]), fault % format->columns,
                       err);
}

/* Reads the numbers of one row of a ticket, which is given as width cells, into balls. */
static bool read_ticket_row(const struct card_pile *pile, const char *const *texts, int width,
                            size_t line, uint16_t *balls, struct error *err)
{
    const struct format *format = &pile->format;
    int count = 0;
    for (int i = 0, left = -1; i < width; i++) {
        const int ball = card_cells_ball(format, texts[i]);
        const int column = format_ball_column(format, ball);
        if (!ball && is_ticket_blank(texts[i]))
            continue;
        if (!ball)
            return error_set(err, CODE_BAD_CARD,
                             _("%s: row %zu has \"%s\", and a ticket's numbers go from 1 to %d; "
                               "check it against the ticket"),
                             pile->name, line, texts[i], format->balls);
        if (width == format->columns ? column <= left : column != i)
            return error_set(
                err, CODE_BAD_CARD,
                _("%s: in row %zu, %d cannot stand where it does; each number of a ticket's row is "
                  "in the column of its tens, so check it against the ticket"),
                pile->name, line, ball);
        left = column;
        if (count++ < format->columns)
            balls[count - 1] = (uint16_t)ball;
    }
    return count == format->columns ||
           error_set(err, CODE_BAD_CARD,
                     _("%s: row %zu has %d entries where a ticket's row has %d numbers; check it "
                       "against the ticket"),
                     pile->name, line, count, format->columns);
}

static bool add_ticket(struct card_pile *pile, const struct card_cells *cells, struct error *err)
{
    const struct format *format = &pile->format;
    const int width = cells->count / format->rows;
    struct card ticket = {0};
    if (is_sorted_ticket(format, cells->text, cells->count))
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu is sorted, or goes down the columns, so the ticket's rows "
                           "cannot be known; list the top row's %d numbers first, then the middle "
                           "row's and the bottom row's"),
                         pile->name, cells->line[0], format->columns);
    for (int first = 0, cell = 0; first < cells->count; first += width, cell += format->columns)
        if (!read_ticket_row(pile, cells->text + first, width, cells->line[first],
                             ticket.cells + cell, err))
            return false;
    const int fault = card_fault(&ticket, format);
    return fault < 0
               ? card_pile_add(pile, &ticket, cells->label, cells->line[0], err)
               : error_set(err, CODE_BAD_CARD,
                           _("%s: the ticket at row %zu has %d twice; check it against the paper"),
                           pile->name, cells->line[0], ticket.cells[fault]);
}

bool card_cells_add(struct card_pile *pile, const struct card_cells *cells, struct error *err)
{
    const char *texts[LIMIT_CELLS] = {0};
    size_t lines[LIMIT_CELLS] = {0};
    if (pile->format.kind == FORMAT_90)
        return add_ticket(pile, cells, err);
    if (pile->format.kind != FORMAT_GRID)
        return add_numbers(pile, cells, err);
    arrange(&pile->format, cells->text, cells->count, false, texts);
    for (int cell = 0; cell < format_cells(&pile->format); cell++)
        lines[cell] = cells->line[MIN(cell, cells->count - 1)];
    return card_words_add(pile, cells->label, texts, lines, err);
}
