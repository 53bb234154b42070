#include "bingoctl/cards/import/sample.h"

void card_sample_read(struct card_sample *sample, const struct csv *table)
{
    SCOPED(csv) csv = {0};
    csv_open(&csv, table->at, table->separator, table->next_line);
    while (sample->count < LIMIT_SAMPLE_ROWS && csv_next(&csv)) {
        const size_t count = MIN(csv_end_filled(&csv), LIMIT_SAMPLE_COLUMNS);
        struct sample_row *row = &sample->rows[sample->count++];
        *row = (struct sample_row){g_new0(char *, count + 1), count, 0, csv.line};
        for (size_t i = 0; i < count; i++) {
            row->cells[i] = g_strndup(csv_cell(&csv, i), strnlen(csv_cell(&csv, i), LIMIT_SYMBOL));
            row->filled += *row->cells[i] != '\0';
        }
        sample->width = MAX(sample->width, count);
    }
}

void card_sample_free(struct card_sample *sample)
{
    for (size_t i = 0; i < sample->count; i++)
        g_strfreev(sample->rows[i].cells);
}
