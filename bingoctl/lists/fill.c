#include "bingoctl/lists/fill.h"

#include <string.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/files/table/picture_cell.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

static bool check_clean(const char *path, size_t line, const char *text, struct error *err)
{
    return text_is_clean(text, strlen(text)) ||
           error_set(err, CODE_BAD_LIST,
                     _("%s:%zu: there is a control character in \"%s\"; retype the line"), path,
                     line, text);
}

void list_fill_name(struct list_entry *entry, bool text_may_be_picture)
{
    if (text_may_be_picture && !entry->picture && picture_cell_is_file(entry->text))
        entry->picture = g_steal_pointer(&entry->text);
    if (!entry->picture)
        return;
    g_autofree char *cell = entry->picture;
    entry->picture = picture_cell_path(cell);
    if (!entry->text)
        entry->text = picture_cell_name(cell);
    entry->is_named = entry->text != NULL;
    g_autofree char *stem = file_name_stem(entry->picture);
    if (!entry->text)
        entry->text = text_normalize(stem, TEXT_TIDY);
}

static bool set_file(const char *path, size_t line, const char *picture, struct media_file *file,
                     struct error *err)
{
    return check_clean(path, line, picture, err) &&
           (text_copy(file->path, sizeof file->path, picture) ||
            error_set(err, CODE_TOO_LARGE,
                      _("[[{terminal}%1$s:%2$zu: this file's path is longer than %3$d bytes; "
                        "shorten it|%1$s:%2$zu: this file's name is too long; shorten it]]"),
                      path, line, LIMIT_FILE_NAME));
}

static bool set_symbol(const char *path, const struct list_entry *entry, const char *show,
                       struct symbol *symbol, struct error *err)
{
    const size_t line = entry->line;

    if (entry->picture && !(show && show_parse(show, &symbol->show)))
        symbol->show = entry->is_named ? SHOW_BOTH : SHOW_PICTURE;
    if ((entry->picture && !set_file(path, line, entry->picture, &symbol->picture, err)) ||
        !check_clean(path, line, entry->text, err))
        return false;
    if (!*entry->text)
        return error_set(err, CODE_BAD_LIST,
                         _("%s:%zu: this picture has no name to call; rename it"), path, line);
    return text_copy(symbol->text, sizeof symbol->text, entry->text) ||
           error_set(err, CODE_TOO_LARGE,
                     _("[[{terminal}%1$s:%2$zu: this symbol is longer than %3$d bytes; shorten "
                       "it|%1$s:%2$zu: this is too long for a square; shorten it]]"),
                     path, line, LIMIT_SYMBOL);
}

static bool set_clue(const char *path, const struct list_entry *entry, struct clue *clue,
                     struct error *err)
{
    g_autofree char *picture =
        picture_cell_is_file(entry->clue) ? picture_cell_path(entry->clue) : NULL;

    if (song_is_file(entry->clue)) {
        clue->file.cut = entry->cut;
        return set_file(path, entry->line, entry->clue, &clue->file, err);
    }
    if (picture)
        return set_file(path, entry->line, picture, &clue->file, err);
    return check_clean(path, entry->line, entry->clue, err) &&
           (text_copy(clue->text, sizeof clue->text, entry->clue) ||
            error_set(err, CODE_TOO_LARGE,
                      _("[[{terminal}%1$s:%2$zu: this clue is longer than %3$d bytes; shorten "
                        "it|%1$s:%2$zu: this clue is too long; shorten it]]"),
                      path, entry->line, LIMIT_SYMBOL));
}

/* Gives a ball the clues of its first entry, and of those that repeat it. */
static bool set_clues(const char *path, const struct list_entry *entry, int ball,
                      struct symbol_list *list, struct error *err)
{
    for (; entry; entry = entry->next) {
        if (!entry->clue)
            continue;
        list->clue_line[list->symbols.clue_count] = entry->line;
        if (!set_clue(path, entry, symbols_add_clue(&list->symbols, ball), err))
            return false;
    }
    return true;
}

bool list_fill_symbols(const char *path, const struct list_entries *entries, const char *show,
                       struct symbol_list *list, struct error *err)
{
    struct symbols *symbols = &list->symbols;
    const struct list_entry *entry = entries->of;

    symbols->head_count = entries->head_count;
    for (int ball = 1; ball <= symbols->count; ball++, entry++) {
        while (entry->is_repeat)
            entry++;
        list->line[ball - 1] = entry->line;
        list->is_file_name[ball - 1] = entry->wants_tags;
        for (int i = entry->head; i < symbols->head_count; i++)
            symbols->heads[i].last = ball;
        if (!set_symbol(path, entry, show, &symbols->of[ball - 1], err) ||
            !set_clues(path, entry, ball, list, err))
            return false;
    }
    for (int i = 0; i < symbols->head_count; i++) {
        const char *text = entries->heads[i] ? entries->heads[i] : "";
        if (!text_is_clean(text, LIMIT_NAME))
            return error_set(
                err, CODE_BAD_LIST,
                _("%s: \"%.40s\" cannot stand above a column; give it a short, plain head"), path,
                text);
        text_copy(symbols->heads[i].text, sizeof symbols->heads[i].text, text);
    }
    return true;
}
