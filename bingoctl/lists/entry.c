#include "bingoctl/lists/entry.h"

#include "bingoctl/files/file_name.h"
#include "common/util/text.h"

char *list_entry_tidy(const char *cell)
{
    g_autofree char *text = *cell ? text_normalize(cell, TEXT_TIDY) : NULL;
    return text && *text ? g_steal_pointer(&text) : NULL;
}

struct list_entry *list_entries_put(struct list_entries *entries, size_t at, const char *text,
                                    const char *picture, size_t line)
{
    g_autofree char *name = list_entry_tidy(text);
    /* A path keeps its spaces and accents as the file system has them. */
    g_autofree char *path = *picture ? g_strdup(picture) : NULL;

    entries->count += name || path;
    if (!(name || path) || at >= LIMIT_CLUES)
        return NULL;
    entries->of[at] =
        (struct list_entry){g_steal_pointer(&name), g_steal_pointer(&path), .line = line};
    return &entries->of[at];
}

struct list_entry *list_entries_put_song(struct list_entries *entries, const char *text,
                                         const char *picture, const char *song, size_t line)
{
    g_autofree char *name = list_entry_tidy(text);
    g_autofree char *path = g_strdelimit(g_strdup(song), "\\", '/');
    g_autofree char *stem = file_name_stem(path);
    struct list_entry *entry =
        list_entries_put(entries, entries->count, name ? name : stem, picture, line);

    if (entry) {
        entry->clue = g_steal_pointer(&path);
        entry->wants_tags = !name;
    }
    return entry;
}

void list_entry_free(struct list_entry *entry)
{
    g_free(entry->text);
    g_free(entry->picture);
    g_free(entry->clue);
    *entry = (struct list_entry){0};
}

void list_entries_free(struct list_entries *entries)
{
    for (int i = 0; i < LIMIT_CLUES; i++)
        list_entry_free(&entries->of[i]);
    for (int i = 0; i < entries->head_count; i++)
        g_free(entries->heads[i]);
    notes_free(&entries->lost);
}
