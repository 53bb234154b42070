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

bool card_cells_is_blank(const char *text)
{
    static const char *const marks[] = {"x", "X", "–", "—", "·", NULL};
    return !text[strspn(text, "0-_.*")] || g_strv_contains(marks, text);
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

/* A centre without a digit, such as FREE or a star, is free, and so is 0. */
static bool is_free(const char *text)
{
    return !strpbrk(text, "123456789") && card_pile_number(text) <= 0;
}

/* The cells along the rows, with the centre in its place. */
static void arrange(const struct format *format, const struct card_cells *cells, bool by_columns,
                    struct card_cells *out)
{
    const int center = lacks_center(format, cells->count) ? format_center(format) : LIMIT_CELLS;
    out->label = cells->label;
    out->count = format_cells(format);
    for (int cell = 0; cell < out->count; cell++) {
        const int place =
            by_columns ? cell % format->columns * format->rows + cell / format->columns : cell;
        out->text[cell] = place == center ? "" : cells->text[place - (place > center)];
        out->line[cell] = cells->line[place - (place > center)];
    }
}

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

static int suited_rows(const struct format *format, const struct card_cells *cells)
{
    const int width = cells->count / format->rows;
    int suited = 0;
    for (int first = 0; first < cells->count; first += width)
        suited += card_cells_suited_across(format, cells->text + first, width);
    return suited + (format_center(format) >= 0 && is_free(cells->text[format_center(format)]));
}

/* The wrong order suits only the cells of a diagonal. Returns how many the right one suits. */
static int arrange_by_ranges(const struct format *format, const struct card_cells *cells,
                             struct card_cells *out)
{
    struct card_cells turned = {0};
    arrange(format, cells, false, out);
    const int along = suited_rows(format, out);
    if (along == format_cells(format))
        return along;
    arrange(format, cells, true, &turned);
    const int down = suited_rows(format, &turned);
    if (down > along)
        *out = turned;
    return MAX(along, down);
}

int card_cells_suited(const struct format *format, const struct card_cells *cells)
{
    struct card_cells arranged = {0};
    return format->kind == FORMAT_90 ? suited_rows(format, cells)
                                     : arrange_by_ranges(format, cells, &arranged);
}

static bool report_cell(const struct card_pile *pile, const struct card_cells *cells,
                        const struct card *card, int cell, struct error *err)
{
    const struct format *format = &pile->format;
    const int column = cell % format->columns;
    const struct ball_range range = format_column_balls(format, column);
    const char letter = format_column_letter(format, column);
    const size_t line = cells->line[cell];
    if (card->cells[cell] >= range.first && card->cells[cell] <= range.last)
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu has %d twice; check it against the card"), pile->name, line,
                         card->cells[cell]);
    if (letter)
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu has \"%s\" under %c, which takes %d to %d; check it "
                           "against the card"),
                         pile->name, line, cells->text[cell], letter, range.first, range.last);
    return error_set(
        err, CODE_BAD_CARD,
        _("%s: row %zu has \"%s\" in column %d, which takes %d to %d; check it against "
          "the card"),
        pile->name, line, cells->text[cell], column + 1, range.first, range.last);
}

static bool add_numbers(struct card_pile *pile, const struct card_cells *given, struct error *err)
{
    struct format format = pile->format;
    struct card_cells cells = {0};
    struct card card = {0};
    if (!card_cells_is_plausible(arrange_by_ranges(&format, given, &cells), format_cells(&format)))
        return error_set(err, CODE_BAD_CARD,
                         _("%s: row %zu is no %d-ball card in row or column order; check that it "
                           "starts with the card's number and lacks no other"),
                         pile->name, given->line[0], format.balls);
    for (int cell = 0; cell < cells.count; cell++)
        card.cells[cell] = (uint16_t)card_cells_ball(&format, cells.text[cell]);
    format.free_center = format_center(&format) >= 0 && is_free(cells.text[format_center(&format)]);
    const int fault = card_fault(&card, &format);
    return fault < 0 ? card_pile_add(pile, &card, cells.label, given->line[0], err)
                     : report_cell(pile, &cells, &card, fault, err);
}

static bool add_ticket(struct card_pile *pile, const struct card_cells *cells, struct error *err)
{
    const struct format *format = &pile->format;
    const int width = cells->count / format->rows;
    struct card ticket = {0};
    for (int first = 0, count = 0; first < cells->count; first += width) {
        int entries = 0;
        for (int i = first; i < first + width; i++)
            entries += !card_cells_is_blank(cells->text[i]);
        if (entries != format->columns ||
            card_cells_suited_across(format, cells->text + first, width) != entries)
            return error_set(err, CODE_BAD_CARD,
                             _("%s: row %zu does not give a ticket's row %d numbers, each in the "
                               "column of its tens; check it against the ticket"),
                             pile->name, cells->line[first], format->columns);
        for (int i = first; i < first + width; i++)
            if (!card_cells_is_blank(cells->text[i]))
                ticket.cells[count++] = (uint16_t)card_cells_ball(format, cells->text[i]);
    }
    const int fault = card_fault(&ticket, format);
    return fault < 0
               ? card_pile_add(pile, &ticket, cells->label, cells->line[0], err)
               : error_set(err, CODE_BAD_CARD,
                           _("%s: the ticket at row %zu has %d twice; check it against the paper"),
                           pile->name, cells->line[0], ticket.cells[fault]);
}

bool card_cells_add(struct card_pile *pile, const struct card_cells *cells, struct error *err)
{
    if (pile->format.kind == FORMAT_90)
        return add_ticket(pile, cells, err);
    if (pile->format.kind != FORMAT_GRID)
        return add_numbers(pile, cells, err);
    struct card_cells arranged = {0};
    arrange(&pile->format, cells, false, &arranged);
    return card_words_add(pile, arranged.label, arranged.text, arranged.line, err);
}
