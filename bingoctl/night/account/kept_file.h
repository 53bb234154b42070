/* Writes an account's file without destroying another. */
#pragma once

#include <stddef.h>

#include "common/util/error.h"

/* Fails if there is a file at the path with another extension, such as ".pdf". A careless tab
 * completion must not put the account in the programme's place. path may be NULL. */
bool kept_file_check(const char *path, const char *extension, struct error *err);

/* First moves any file of that name to a numbered folder, with a note. That one might be the books,
 * or an account that has been signed. */
bool kept_file_write(const char *path, const char *bytes, size_t size, struct error *err);
