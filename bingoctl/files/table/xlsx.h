/* The first sheet of an .xlsx workbook, as a table. */
#pragma once

#include "bingoctl/files/table/table.h"
#include "common/util/error.h"
#include "common/util/notes.h"

/* Whether the bytes are a ZIP archive, as a workbook is. */
bool xlsx_is_archive(const char *bytes, size_t size);

/* Fails if the sheet would take more than limit bytes as a CSV. If the workbook has other sheets,
 * sheet_name gets this one's, which the caller frees. */
bool xlsx_convert(const char *name, const char *bytes, size_t size, size_t limit, struct table *out,
                  char **sheet_name, struct notes *notes, struct error *err);
