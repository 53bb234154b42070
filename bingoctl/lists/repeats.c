#include "bingoctl/lists/repeats.h"

#include <stdio.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    SHORT_NAME = 2 /* letters */
};

/* What two names share if they count as the same. Case tells CO from Co, and A from a, unless the
 * list is cut to a fixed count. The caller frees it. */
static char *key_of(const char *name, bool is_joined)
{
    if (!is_joined)
        return text_normalize(name, TEXT_CASELESS);
    return g_utf8_strlen(name, -1) <= SHORT_NAME ? g_strdup(name) : g_utf8_strdown(name, -1);
}

/* Two pictures of one name are two symbols, unless that name is what players look for. Of a
 * symbol's rows of clues, one may give its picture. */
static bool is_one_symbol(const struct list_entry *a, const struct list_entry *b, bool has_clues,
                          bool shows_text)
{
    if (!a->picture || !b->picture)
        return a->picture == b->picture || has_clues || shows_text;
    return strcmp(a->picture, b->picture) == 0 || shows_text ||
           (has_clues && a->is_named && b->is_named);
}

static void join(const char *path, struct list_entry *first, struct list_entry *repeat,
                 struct notes *notes)
{
    struct list_entry **end = &first->next;
    bool is_new_clue = g_strcmp0(first->clue, repeat->clue) != 0;

    for (; *end; end = &(*end)->next)
        is_new_clue &= g_strcmp0((*end)->clue, repeat->clue) != 0;
    repeat->is_repeat = true;
    if (is_new_clue)
        *end = repeat;
    if (!first->picture) {
        first->picture = g_steal_pointer(&repeat->picture);
        first->is_named = repeat->is_named;
    }
    if (repeat->picture && strcmp(first->picture, repeat->picture) != 0)
        notes_add(notes, CODE_ASSUMED,
                  _("%s:%zu: leaving out the picture %s, since \"%s\" has one on {line %zu}"), path,
                  repeat->line, repeat->picture, first->text, first->line);
    else if (is_new_clue && first->clue && repeat->clue && song_is_file(first->clue) &&
             song_is_file(repeat->clue))
        notes_add(notes, CODE_ASSUMED,
                  _("%s and %s are both called \"%s\", so they share a square, and each game plays "
                    "one of them"),
                  first->clue, repeat->clue, first->text);
    else if (strcmp(first->text, repeat->text) != 0)
        notes_add(notes, CODE_ASSUMED,
                  _("%s:%zu: \"%s\" counts as the same symbol as \"%s\" on {line %zu}"), path,
                  repeat->line, repeat->text, first->text, first->line);
    else if (!is_new_clue)
        notes_add(notes, CODE_ASSUMED, _("%s:%zu: \"%s\" is listed again, and counts once"), path,
                  repeat->line, first->text);
}

size_t list_repeats_join(const char *path, struct list_entries *entries, size_t count,
                         const char *show, struct notes *notes)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    struct list_entry *of = entries->of;
    enum show shown = SHOW_PICTURE;
    const bool shows_text = show && show_parse(show, &shown) && shown == SHOW_TEXT;
    size_t repeats = 0;

    for (size_t i = 0; i < count; i++) {
        g_ptr_array_add(keys, key_of(of[i].text, true));
        for (size_t first = 0; first < i && !of[i].is_repeat; first++)
            if (strcmp(keys->pdata[first], keys->pdata[i]) == 0 && !of[first].is_repeat &&
                is_one_symbol(&of[first], &of[i], entries->has_clues, shows_text))
                join(path, &of[first], &of[i], notes);
        repeats += of[i].is_repeat;
    }
    return repeats;
}

static int find_key(char *const *keys, const char *key)
{
    for (int i = 0; keys[i]; i++)
        if (strcmp(keys[i], key) == 0)
            return i;
    return -1;
}

/* Appends the first of (2), (3) and so on that makes a symbol unlike all the others. tried counts
 * the suffixes that are known to be taken. Returns false if there is no room for it. */
static bool add_suffix(char *text, char **keys, int index, int *tried)
{
    for (;;) {
        const int copy = 2 + (*tried)++;
        g_autofree char *key = g_strdup_printf("%s (%d)", keys[index], copy);
        if (find_key(keys, key) < 0) {
            const size_t room = LIMIT_SYMBOL + 1 - strlen(text);
            g_free(keys[index]);
            keys[index] = g_steal_pointer(&key);
            return (size_t)snprintf(strchr(text, '\0'), room, " (%d)", copy) < room;
        }
    }
}

static bool check_pictures(const char *path, const struct symbol_list *list, struct error *err)
{
    const struct symbol *of = list->symbols.of;

    for (int i = 0; i < list->symbols.count; i++)
        for (int first = 0; first < i && *of[i].picture.path; first++)
            if (of[i].show == SHOW_PICTURE && of[first].show == SHOW_PICTURE &&
                strcmp(of[i].picture.path, of[first].picture.path) == 0)
                return error_set(err, CODE_REPEATED,
                                 _("%s:%zu: this picture repeats {line %zu}; choose another"), path,
                                 list->line[i], list->line[first]);
    return true;
}

bool list_repeats_rename(const char *path, struct symbol_list *list, bool is_joined,
                         struct notes *notes, struct error *err)
{
    const int count = list->symbols.count;
    char *keys[LIMIT_BALLS + 1] = {0};
    int tried[LIMIT_BALLS] = {0};
    bool ok = check_pictures(path, list, err);
    for (int i = 0; i < count; i++)
        keys[i] = key_of(list->symbols.of[i].text, is_joined);
    for (int i = 0; ok && i < count; i++) {
        const int first = find_key(keys, keys[i]);
        if (first == i)
            continue;
        if (!add_suffix(list->symbols.of[i].text, keys, i, &tried[first]))
            ok = error_set(err, CODE_REPEATED,
                           _("%s:%zu: this symbol repeats {line %zu}; change it"), path,
                           list->line[i], list->line[first]);
        else
            notes_add(notes, CODE_ASSUMED,
                      _("%s: {line %zu %zu} are both \"%s\"; the later one becomes \"%s\""), path,
                      list->line[first], list->line[i], list->symbols.of[first].text,
                      list->symbols.of[i].text);
    }
    for (int i = 0; i < count; i++)
        g_free(keys[i]);
    return ok;
}

bool list_repeats_is_renamed(const char *text, const char *name)
{
    const char *suffix = g_strrstr(text, " (");
    g_autofree char *start = suffix ? g_strndup(text, (size_t)(suffix - text)) : NULL;

    return start && g_regex_match_simple("^ [(][0-9]+[)]$", suffix, 0, 0) &&
           text_same(start, name, TEXT_CASELESS);
}

void list_repeats_note_clues(const char *path, const struct symbol_list *list, struct notes *notes)
{
    const struct clue *clues = list->symbols.clues;

    for (int i = 0; i < list->symbols.clue_count; i++) {
        int first = 0;
        while (strcmp(clue_label(&clues[first]), clue_label(&clues[i])) != 0)
            first++;
        if (first < i)
            notes_add(notes, CODE_RISK,
                      _("%s: {line %zu %zu} both have the clue \"%s\", so players cannot tell "
                        "which answer is called"),
                      path, list->clue_line[first], list->clue_line[i], clue_label(&clues[i]));
    }
}
