/* A template or a list that a user names: a file, or else the built-in of that name. */
#pragma once

#include <glib.h>

#include "common/util/error.h"

/* Before a name, this asks for the built-in even if the current folder has such a file. */
#define SAMPLE_FILE_FOLDER "(built in)/"

bool sample_file_is_builtin(const char *path);

/* Appends its bytes to out. A file of more than limit bytes is refused at once. */
bool sample_file_read(const char *path, size_t limit, GString *out, struct error *err);
