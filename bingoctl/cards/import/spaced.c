#include "bingoctl/cards/import/spaced.h"

#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/layout.h"
#include "bingoctl/files/table/csv.h"

bool card_spaced_is_so(const struct table *table)
{
    const struct format classic = format_classic();
    for (size_t i = 0; i < card_sample_size(table); i++) {
        const struct table_row *row = table_row(table, i);
        int numbers = 0;
        for (size_t column = row->first; column < row->end; column++)
            numbers += card_pile_is_label(table_cell(row, column)) ||
                       card_cells_ball(&classic, table_cell(row, column));
        if (numbers >= LIMIT_SIDE_MIN)
            return false;
    }
    return true;
}

/* A space between two words stays, for the sake of FREE SPACE. */
static bool ends_entry(const char *start, const char *c)
{
    return strchr(CSV_SEPARATORS " \n\"'[]()", *c) &&
           !(*c == ' ' && c > start && g_ascii_isalpha(c[-1]) && g_ascii_isalpha(c[1]));
}

void card_spaced_cut(struct table *table)
{
    struct table cut = table_new();
    for (size_t i = 0; i < table->rows->len; i++) {
        const struct table_row *row = table_row(table, i);
        for (size_t from = row->first, to = 0; from < row->end; from++) {
            for (const char *start = table_cell(row, from), *end = start; *end; start = end) {
                while (!ends_entry(start, end))
                    end++;
                if (end > start)
                    table_put(&cut, row->line, to++, start, end - start);
                else
                    end++;
            }
        }
    }
    table_end_row(&cut);
    table_free(table);
    *table = cut;
}
