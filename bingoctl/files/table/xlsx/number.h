/* A workbook's numbers, as its cells show them: a sheet stores 0042, 50% and a date as 42, 0.5 and
 * a count of days. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The code of a format that workbooks know by its id alone. */
const char *xlsx_number_builtin(unsigned id);

/* Appends a stored value in the format of that code. Returns false if the sheet may show it
 * otherwise: dates are written as 2025-12-31, and currencies and fractions as plain numbers. */
bool xlsx_number_write(GString *out, const char *value, const char *code, bool from_1904);
