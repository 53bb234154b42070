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

static bool heads_numbers(const struct csv *table)
{
    size_t numbers[MOST_COLUMNS] = {0};
    bool has_words[MOST_COLUMNS] = {0};
    const size_t count = MIN(table->count, MOST_COLUMNS);
    SCOPED(csv) rest = {0};
    csv_open(&rest, table->at, table->separator, table->next_line);
    while (csv_next(&rest))
        for (size_t i = 0; i < MIN(count, rest.count); i++) {
            numbers[i] += is_number(csv_cell(&rest, i));
            has_words[i] |= *csv_cell(&rest, i) && !is_number(csv_cell(&rest, i));
        }
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        const char *cell = csv_cell(table, i);
        if (is_number(cell))
            return false;
        found |=
            *cell && !strpbrk(cell, "0123456789") && !has_words[i] && numbers[i] >= FEWEST_NUMBERS;
    }
    return found && table->filled > 1;
}

bool list_header_is_plain(const struct csv *table)
{
    size_t names = 0;
    for (size_t i = 0; i < MIN(table->count, MOST_COLUMNS); i++)
        names += list_header_is_name(csv_cell(table, i));
    return names >= MIN(2, table->filled) || heads_numbers(table);
}

bool list_header_is_total(const struct csv *table)
{
    size_t numbers = 0;
    size_t totals = 0;
    if (table->at[strspn(table->at, CSV_SEPARATORS " \n")])
        return false;
    for (size_t i = 0; i < MIN(table->count, MOST_COLUMNS); i++) {
        numbers += is_number(csv_cell(table, i));
        totals += heading_is_total(csv_cell(table, i));
    }
    return totals == 1 && numbers > 0 && numbers + totals == table->filled;
}
