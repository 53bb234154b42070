/* Reads a programme together with what only the print shop can judge: its templates and pictures,
 * and whether its cards can be dealt. */
#pragma once

#include "bingoctl/cards/template/template.h"
#include "bingoctl/programme/file.h"

/* As programme_file_read, but the mistakes stay in the file. */
bool load_programme(struct programme_file *file, const char *path, struct error *err);

/* Prints the mistakes on stderr. */
void load_print_mistakes(const struct programme_file *file);

/* A template of cards, from a file or a built-in. The caller frees it. */
struct template *load_template(const char *path, struct error *err);
