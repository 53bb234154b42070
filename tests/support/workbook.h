/* .xlsx workbooks, made from the XML that matters to a test. */
#pragma once

#include <glib.h>

/* Any member may be NULL. */
struct workbook {
    const char *rows;    /* within <sheetData> */
    const char *strings; /* within <sst> */
    const char *styles;  /* within <styleSheet> */
    const char *sheets;  /* within <workbook>; the rows are those of r:id="data" */
};

/* Sets out to the bytes of the file. */
void workbook_pack(struct workbook parts, GString *out);

/* The same for a sheet with the cells of a text, which has commas between them and no quotes. */
void workbook_of_csv(const char *csv, GString *out);
