/* The host's table as the list that the commands read: a CSV under name, picture, clue, start and
 * seconds, or a sheet under its heads. It is written for a folder within the one that has the
 * pictures. */
#pragma once

#include <jansson.h>

/* rows and heads are those of a form (form.h). A row takes a line for each clue, and an empty row
 * an empty line, so that a message's line tells which row it is about. The caller frees the
 * text. */
char *deck_table_text(const json_t *rows, const json_t *heads);

/* The picture or the song of a row or a clue; "" without one. */
const char *deck_table_file(const json_t *holder);

/* The numbers of that text's lines that begin no row: its header, and each further clue's. */
json_t *deck_table_lines_without_row(const json_t *rows, const json_t *heads);

/* A new array of the first so many rows that are not empty, without what no card depends on. */
json_t *deck_table_printed(const json_t *rows, size_t most);
