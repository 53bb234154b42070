/* Turns a list, however it was saved, into different symbols. bingo-input(5) has the rules. */
#pragma once

#include "bingoctl/lists/fill.h"
#include "bingoctl/lists/options.h"
#include "common/deck/deck.h"
#include "common/deck/format.h"
#include "common/util/notes.h"

/* Raise this at a release that reads an unchanged list into other symbols than the last one did. */
#define LIST_READING 4

/* Parses the bytes of the file at path into as many symbols as a format has balls. A grid takes the
 * whole list, which sets its balls. With format NULL, any number will do, and a symbol may lack its
 * clue. Notes say what the user should be told. The caller frees list either way. */
bool symbol_list_parse(const char *path, const char *bytes, size_t size,
                       struct list_options options, struct format *format, struct symbol_list *list,
                       struct notes *notes, struct error *err);

/* The same for a file, a built-in of that name, or a folder of pictures or songs. */
bool symbol_list_read(const char *path, struct list_options options, struct format *format,
                      struct symbol_list *list, struct notes *notes, struct error *err);

/* Names symbols after the file that they came from. */
void symbol_list_name(struct symbols *symbols, const char *path);
