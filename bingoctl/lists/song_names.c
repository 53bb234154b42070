#include "bingoctl/lists/song_names.h"

#include <string.h>

#include "bingoctl/lists/rows.h"
#include "common/util/text.h"

/* "12 - " and "01 " can only be a track's number, but "99 " may begin a title. */
#define TRACK_NUMBER "^(0\\d+[ .-]+|\\d\\d? ?[.-] )(?=\\S)"
#define ANY_NUMBER "^\\d{1,3}(-\\d\\d)?[ .)-]+(?=\\S)"

static void drop_start(char *text, const char *pattern)
{
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, 0, 0);
    const char *rest = parts[g_strv_length(parts) - 1];

    memmove(text, rest, strlen(rest) + 1);
}

void song_names_from_files(struct list_entries *entries, size_t count)
{
    size_t numbered = 0;
    size_t named = 0;

    for (struct list_entry *entry = entries->of; entry < entries->of + count; entry++) {
        if (!entry->wants_tags)
            continue;
        if (!strchr(entry->text, ' '))
            g_strdelimit(entry->text, "_", ' ');
        named++;
        numbered += g_regex_match_simple(ANY_NUMBER, entry->text, 0, 0) != 0;
    }
    for (struct list_entry *entry = entries->of; entry < entries->of + count; entry++) {
        if (!entry->wants_tags)
            continue;
        drop_start(entry->text, numbered == named && named > 1 ? ANY_NUMBER : TRACK_NUMBER);
        GString *name = g_string_new(entry->text);
        g_string_replace(name, " - ", LIST_JOINT, 1);
        g_free(entry->text);
        entry->text = g_string_free(name, false);
    }
}

void song_names_from_tags(struct list_entry *entry, const struct song *song)
{
    g_autofree char *whole =
        g_strconcat(song->artist, *song->artist ? LIST_JOINT : "", song->title, NULL);
    char name[LIMIT_SYMBOL + 1];

    if (!entry->wants_tags || !*song->title)
        return;
    text_copy(name, sizeof name, whole);
    g_free(entry->text);
    entry->text = list_entry_tidy(name);
    entry->wants_tags = false;
}
