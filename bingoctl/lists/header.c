#include "bingoctl/lists/header.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/table/heading.h"

enum {
    FEWEST_NUMBERS = 8,
    MOST_COLUMNS = 64,
};

bool list_header_is_name(const char *cell)
{
    return heading_has_only(
        cell,
        "word words term terms phrase phrases symbol symbols item items entry entries name names "
        "title titles track song songs artist artists album answer answers clue clues question "
        "questions definition hint category translation english spanish palabra palabras termino "
        "frase frases simbolo nombre titulo cancion artista respuesta pista pregunta definicion "
        "categoria traduccion ingles espanol",
        "s bingo list lista de del la the");
}

static bool is_number(const char *cell)
{
    return g_ascii_isdigit(*cell) && !cell[strspn(cell, "0123456789.,:/-")];
}

static bool is_column_of_numbers(const struct table *table, size_t first_row, size_t column)
{
    size_t numbers = 0;
    for (size_t i = first_row; i < table->rows->len; i++) {
        const char *cell = table_cell(table_row(table, i), column);
        if (*cell && !is_number(cell))
            return false;
        numbers += *cell != '\0';
    }
    return numbers >= FEWEST_NUMBERS;
}

static bool heads_numbers(const struct table *table, size_t index)
{
    const struct table_row *row = table_row(table, index);
    bool found = false;
    for (size_t i = 0; i < MIN(row->end, MOST_COLUMNS); i++) {
        const char *cell = table_cell(row, i);
        if (is_number(cell))
            return false;
        found |= *cell && !strpbrk(cell, "0123456789") && is_column_of_numbers(table, index + 1, i);
    }
    return found && row->filled > 1;
}

bool list_header_is_plain(const struct table *table, size_t index)
{
    const struct table_row *row = table_row(table, index);
    size_t names = 0;
    for (size_t i = 0; i < MIN(row->end, MOST_COLUMNS); i++)
        names += list_header_is_name(table_cell(row, i));
    return names >= MIN(2, row->filled) || heads_numbers(table, index);
}

bool list_header_is_total(const struct table_row *row)
{
    size_t numbers = 0;
    size_t totals = 0;
    for (size_t i = 0; i < MIN(row->end, MOST_COLUMNS); i++) {
        numbers += is_number(table_cell(row, i));
        totals += heading_is_total(table_cell(row, i));
    }
    return totals == 1 && numbers > 0 && numbers + totals == row->filled;
}
