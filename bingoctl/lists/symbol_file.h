/* The list of symbols that a command was given with -s: a file, or else a built-in of that name. */
#pragma once

#include "bingoctl/cli/command.h"
#include "bingoctl/lists/symbol_list.h"

/* Reads the list's options. A failure is wrong usage. */
bool symbol_file_options(const struct args *args, struct list_options *options, struct error *err);

/* Whether the list's options make sense as given; if not, that is wrong usage. */
bool symbol_file_check_usage(const struct args *args, struct error *err);

/* Reads the list into zeroed symbols and prints its notes and warnings. symbols->list is its base
 * name, and pictures are relative to its folder; none is opened. A grid takes the whole list, which
 * sets format->balls. Without -s, gives the balls' numbers. The caller frees symbols either way. */
bool symbol_file_load(const struct args *args, struct format *format, struct symbols *symbols,
                      struct error *err);

/* The same, with each symbol's line. With format NULL, the whole list, however long it is. */
bool symbol_file_load_list(const struct args *args, struct format *format, struct symbol_list *list,
                           struct error *err);

/* The same, but it hands back its notes and prints none. */
bool symbol_file_read_list(const struct args *args, struct format *format, struct symbol_list *list,
                           struct notes *notes, struct error *err);

/* Fails, naming the first difference, if -s was given and its texts are not those of an index.
 * recut is NULL, or the index's symbols, whose songs are then cut as the list says. */
bool symbol_file_check(const struct args *args, const struct deck_info *of_index,
                       const char *index_name, struct symbols *recut, struct error *err);

/* Prints how many symbols a list gave, and the first of them. A header among them is then plain to
 * see, which no reader could have told. */
void symbol_file_show(const struct symbols *symbols);
