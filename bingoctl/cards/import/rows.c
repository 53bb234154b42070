#include "bingoctl/cards/import/rows.h"

#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/words.h"
#include "common/util/i18n.h"

static void take_cells(const struct csv *csv, size_t first, int count, struct card_cells *cells)
{
    cells->count = count;
    for (int i = 0; i < count; i++) {
        cells->text[i] = csv_cell(csv, first + (size_t)i);
        cells->line[i] = csv->line;
    }
}

/* Whether a row that does not begin with a number has a card all the same, and so is no header. */
static bool holds_card(const struct csv *csv, const struct format *format)
{
    const int full = format_cells(format);
    const size_t first = csv_first_filled(csv);
    struct card_cells cells = {0};
    if (format->kind == FORMAT_GRID)
        return csv->filled + 1 >= (size_t)full && (strpbrk(csv_cell(csv, first), "0123456789") ||
                                                   card_pile_is_label(csv_cell(csv, first + 1)));
    for (size_t at = first; csv->filled * 2 > (size_t)full && at < first + LIMIT_CELLS; at++) {
        for (int count = full; card_cells_can_be(format, count); count--) {
            take_cells(csv, at, count, &cells);
            if (card_cells_is_plausible(card_cells_suited(format, &cells), full))
                return true;
        }
    }
    return false;
}

static bool report_count(const struct card_pile *pile, size_t line, const char *label, int count,
                         struct error *err)
{
    const struct format *format = &pile->format;
    const int cells = format_cells(format);
    if (format->kind == FORMAT_GRID)
        return error_set(
            err, CODE_BAD_CARD,
            _("%s: row %zu needs a card number and then the %d cells of a %s card, but "
              "has %zu after \"%s\""),
            pile->name, line, cells, FORMAT_NAME(format), (size_t)count, label);
    if (pile->count == 0 && count <= format->columns)
        error_format(err, CODE_BAD_CARD,
                     _("%s: row %zu has %d entries, and begins no block of %d rows of %d numbers "
                       "that keep to the ranges of their columns"),
                     pile->name, line, count + 1, format->rows, format->columns);
    else if (format_center(format) >= 0)
        error_format(err, CODE_BAD_CARD,
                     _("%s: row %zu needs a card number and then %d or %d numbers, but has %d "
                       "after \"%s\""),
                     pile->name, line, cells - 1, cells, count, label);
    else
        error_format(err, CODE_BAD_CARD,
                     _("%s: row %zu needs a card number and then %d numbers, but has %d after "
                       "\"%s\""),
                     pile->name, line, cells, count, label);
    return pile->count == 0 &&
           error_wrap(err, _("%s; if these are not %d-ball cards, name their {--format}"),
                      err->text, format->balls);
}

static bool read_row(const struct csv *csv, struct card_pile *pile, struct error *err)
{
    const struct format *format = &pile->format;
    const size_t first = csv_first_filled(csv);
    const int count = (int)(csv_end_filled(csv) - first - 1);
    const char *label = csv_cell(csv, first);
    struct card_cells cells = {label, 0, {0}, {0}};

    if (pile->count == 0 && (card_pile_is_label(label) ? count == 0 : !holds_card(csv, format)))
        return true;
    /* With the free centre where it is, what seems the card's number is its first cell. */
    const bool unnumbered =
        format->kind == FORMAT_GRID && count == format_cells(format) - 1 &&
        card_words_is_free(pile, csv_cell(csv, first + (size_t)format_cells(format) / 2));
    if (!card_cells_can_be(format, count) || unnumbered)
        return report_count(pile, csv->line, label, count, err);
    if (!card_pile_is_label(label))
        return card_pile_refuse_label(pile, label, csv->line, err);
    take_cells(csv, first + 1, count, &cells);
    return card_cells_add(pile, &cells, err);
}

bool card_rows_read(struct csv *table, struct card_pile *pile, struct error *err)
{
    while (csv_next(table))
        if (!read_row(table, pile, err))
            return false;
    return pile->count > 0 ||
           error_set(err, CODE_BAD_CARD,
                     _("%s has no cards; give each as a row with its number and its %d cells, or "
                       "as a block of %d rows, or name another {--format}"),
                     pile->name, format_cells(&pile->format), pile->format.rows);
}
