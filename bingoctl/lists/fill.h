/* Entries become symbols. */
#pragma once

#include "bingoctl/lists/entry.h"
#include "common/util/error.h"

struct symbol_list {
    struct symbols symbols;         /* pictures as the list names them; no file is opened */
    size_t line[LIMIT_BALLS];       /* where each symbol stands in the file */
    bool is_file_name[LIMIT_BALLS]; /* a song's, for lack of any other name */
    size_t clue_line[LIMIT_CLUES];
};

static inline void symbol_list_free(struct symbol_list *list)
{
    symbols_free(&list->symbols);
}

/* Leaves an entry with a name, and with the path of its picture if it has one. */
void list_fill_name(struct list_entry *entry, bool text_may_be_picture);

/* Fills the list's blank symbols from the first entries that are no repeats, and checks that each
 * text fits. show is the option's value, or NULL. path is for errors. */
bool list_fill_symbols(const char *path, const struct list_entries *entries, const char *show,
                       struct symbol_list *list, struct error *err);
