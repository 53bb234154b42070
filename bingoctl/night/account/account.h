/* A night's account for programs and spreadsheets. */
#pragma once

#include <jansson.h>

#include "bingoctl/client/night_record.h"
#include "bingoctl/night/account/sale_list.h"

/* The caller owns both. */
json_t *account_json(const struct night_record *record);
json_t *account_json_totals(const Bingo__Totals *totals);

/* Adds one table, with a row for each fact. */
void account_rows(struct spreadsheet *out, const struct night_record *record);

/* Adds the tables of a workbook: the summary, the sellers, the sales, and then that one. */
void account_tables(struct spreadsheet *out, const struct night_record *record,
                    const struct sale_list *sales);
