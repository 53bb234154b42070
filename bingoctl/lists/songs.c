#include "bingoctl/lists/songs.h"

#include <string.h>

#include "bingoctl/files/listed_file.h"
#include "bingoctl/lists/song_names.h"
#include "bingoctl/media/clip.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/prepare.h"
#include "common/util/i18n.h"

/* A line's text as it was written, since a path may have commas. */
static char *line_of(const struct table_file *file, const struct table_row *row)
{
    const char *at = file->text->str;

    for (size_t line = 1; line < row->line && strchr(at, '\n'); line++)
        at = strchr(at, '\n') + 1;
    return g_strstrip(g_strndup(at, strcspn(at, "\n")));
}

bool list_songs_are_listed(const struct table_file *file)
{
    bool any = file->has_songs;

    for (size_t i = 0;
         file->kind == TABLE_TEXT && !any && i < MIN(file->table.rows->len, LIST_MOST_TITLES + 1);
         i++) {
        g_autofree char *line = line_of(file, table_row(&file->table, i));
        any = listed_file_is_song(file->name, line);
    }
    return any;
}

void list_songs_read_listed(struct table_file *file, struct list_entries *entries)
{
    table_file_keep_lines(file);
    for (size_t i = 0; i < file->table.rows->len; i++) {
        const struct table_row *row = table_row(&file->table, i);
        const char *title = file->has_songs ? table_cell(row, 0) : "";
        list_entries_put_song(entries, title, "", table_cell(row, file->has_songs), row->line);
    }
    entries->all_songs = entries->has_clues = entries->is_verbatim = entries->untitled = true;
}

/* One song's turn with ffmpeg. */
struct hearing {
    struct list_entry *entry;
    char *path;
    bool makes_clip;
    struct song song;
    bool ok;
    struct error err;
};

static void hearing_free(void *data)
{
    struct hearing *hearing = data;

    g_free(hearing->path);
    g_free(hearing);
}

static void hear(void *data, void *unused G_GNUC_UNUSED)
{
    struct hearing *hearing = data;
    struct cut *cut = &hearing->entry->cut;

    hearing->ok = song_read(&hearing->song, hearing->path, &hearing->err);
    if (!hearing->ok || !hearing->makes_clip)
        return;
    /* A start that was chosen for all the songs may be too late for a short one. */
    if (!clip_fits(&hearing->song, *cut))
        *cut = (struct cut){.seconds = cut->seconds};
    hearing->ok = media_check(hearing->path, *cut, &hearing->err);
}

static bool is_song(const struct list_entries *entries, const struct list_entry *entry)
{
    return entry->clue && (entries->all_songs || song_is_file(entry->clue));
}

/* Hears the songs from one entry up to another, and empties those that are left out. */
static bool hear_some(const char *list_path, struct list_entries *entries, size_t from, size_t to,
                      struct error *err)
{
    g_autofree char *folder = listed_file_folder(list_path);
    g_autoptr(GPtrArray) hearings = g_ptr_array_new_with_free_func(hearing_free);

    for (struct list_entry *entry = entries->of + from; entry < entries->of + to; entry++) {
        if (!entry->wants_tags && !entries->all_songs)
            continue;
        const struct hearing hearing = {entry,
                                        listed_file_find(folder, entry->clue ? entry->clue : ""),
                                        .makes_clip = entries->all_songs};
        g_ptr_array_add(hearings, g_memdup2(&hearing, sizeof hearing));
    }
    media_work_on(hearings, hear, NULL);
    for (guint i = 0; i < hearings->len; i++) {
        const struct hearing *hearing = hearings->pdata[i];
        if (hearing->ok) {
            song_names_from_tags(hearing->entry, &hearing->song);
        } else if (error_is(&hearing->err, CODE_SYSTEM)) {
            *err = hearing->err;
            return false;
        } else if (entries->all_songs) {
            notes_copy(&entries->lost, NOTE_OF(&hearing->err));
            list_entry_free(hearing->entry);
        }
    }
    return true;
}

/* A deck knows a medium by its file's path. */
static bool check_one_clip_each(const char *path, struct list_entries *entries, size_t count,
                                struct error *err)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);

    for (struct list_entry *entry = entries->of; entry < entries->of + count; entry++) {
        if (!is_song(entries, entry))
            continue;
        const struct list_entry *first = g_hash_table_lookup(firsts, entry->clue);
        if (first && !cut_equal(first->cut, entry->cut))
            return error_set(err, CODE_REPEATED,
                             _("%s:%zu: %s gives another clip on {line %zu}; for a second one, use "
                               "a copy of the file"),
                             path, entry->line, entry->clue, first->line);
        g_hash_table_insert(firsts, entry->clue, entry);
    }
    return true;
}

static size_t count_names(const struct list_entries *entries, size_t count)
{
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (size_t i = 0; i < count; i++)
        if (entries->of[i].text)
            g_hash_table_add(names, g_utf8_strdown(entries->of[i].text, -1));
    return g_hash_table_size(names);
}

static void close_gaps(struct list_entries *entries, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        const struct list_entry entry = entries->of[i];
        entries->of[i] = (struct list_entry){0};
        if (entry.text)
            entries->of[kept++] = entry;
    }
    entries->count -= count - kept;
}

bool list_songs_prepare(const char *path, struct list_entries *entries, struct list_options options,
                        size_t wanted, struct error *err)
{
    const size_t count = MIN(entries->count, LIMIT_CLUES);
    struct cut cut = {0};
    bool any = false;

    if (!cut_read(&cut, options.clip_start, options.clip_seconds, err))
        return false;
    for (struct list_entry *entry = entries->of; entry < entries->of + count; entry++) {
        any |= is_song(entries, entry);
        entry->cut = cut_or(entry->cut, cut);
    }
    if (!any)
        return true;
    if (wanted > LIMIT_BALLS && entries->all_songs && entries->count > LIMIT_BALLS)
        return error_set(err, CODE_TOO_LARGE,
                         _("%s has %zu symbols, and a deck holds at most %d; shorten it"), path,
                         entries->count, LIMIT_BALLS);
    if (!check_one_clip_each(path, entries, count, err))
        return false;
    song_names_from_files(entries, count);
    for (size_t heard = 0, names = 0; heard < count && names < wanted;
         names = count_names(entries, heard)) {
        const size_t from = heard;
        heard += MIN(count - heard, wanted - names);
        if (!hear_some(path, entries, from, heard, err))
            return false;
    }
    if (entries->all_songs)
        close_gaps(entries, count);
    return true;
}

bool list_songs_finish(const struct list_entries *entries, bool ok, struct notes *notes,
                       struct error *err)
{
    for (size_t i = 0; i < entries->lost.count; i++) {
        const char *cause = entries->lost.of[i].text;
        if (ok)
            notes_add(notes, CODE_RISK, _("leaving out a song, since %s"), cause);
        else if (i == 0 && entries->count == 0)
            error_format(err, CODE_BAD_LIST, "%s", cause);
        else
            error_reword(err, "%s; %s", err->text, cause);
    }
    return ok;
}
