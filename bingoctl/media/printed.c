#include "bingoctl/media/printed.h"

#include <stdlib.h>
#include <string.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/prepare.h"
#include "bingoctl/media/song.h"
#include "common/util/i18n.h"
#include "common/util/scoped.h"
#include "common/util/text.h"

char *printed_media_folder(const char *folder)
{
    char *real = realpath(folder, NULL);
    return real ? real : g_strdup(folder);
}

/* The folder counts, since one seed gives one run's id to other files of the same names. */
static char *name_about(const struct deck_info *info, const char *folder,
                        const struct media_file *file, const char *aspect)
{
    g_autofree char *home = printed_media_folder(folder);
    return g_strdup_printf("printed %s %s %s%s", info->run, home, file->path, aspect);
}

/* A clip that has been moved is no longer the one that was noted. */
static char *name_record(const struct deck_info *info, const char *folder,
                         const struct media_file *file)
{
    g_autofree char *cut = cut_name(file->cut);
    return name_about(info, folder, file, cut);
}

/* Returns false for a file that is no song. */
static bool read_song(const char *folder, const struct media_file *file, struct song *song)
{
    g_autofree char *path = file_name_in(folder, file->path);
    return song_is_file(path) && song_read(song, path, ERROR_IGNORED);
}

/* Tells of a song whose clip has to be cut anew, from a file that is not the one it was. */
static void note_other_song(const struct deck_info *info, const char *folder,
                            const struct media_file *file, struct notes *notes)
{
    g_autofree char *name =
        song_is_file(file->path) ? name_about(info, folder, file, " source") : NULL;
    g_autofree char *printed = name ? media_cache_recall(name) : NULL;
    struct song song;

    if (printed && read_song(folder, file, &song) && strcmp(printed, song.source) != 0)
        notes_add(notes, CODE_RISK,
                  _("%s has changed since the cards were printed; make sure that it is still the "
                    "song that they name"),
                  file->path);
}

/* The medium that was printed, if the cache has it and the file is now another or none. The caller
 * frees it. */
static char *find_other(const struct deck_info *info, const char *folder,
                        const struct media_file *file)
{
    g_autofree char *name = name_record(info, folder, file);
    g_autofree char *printed = media_cache_recall(name);
    g_autoptr(GString) content = g_string_new(NULL);

    return printed && strcmp(printed, file->media) != 0 && media_cache_get(printed, content)
               ? g_steal_pointer(&printed)
               : NULL;
}

/* The path of the first picture whose file now holds another; NULL if there is none. The caller
 * frees it. */
static char *find_changed(const struct deck_info *info, const char *folder, const GPtrArray *files)
{
    for (size_t i = 0; i < files->len; i++) {
        const struct media_file *file = files->pdata[i];
        g_autofree char *printed = *file->media ? find_other(info, folder, file) : NULL;
        if (printed)
            return file_name_in(folder, file->path);
    }
    return NULL;
}

bool printed_media_check(const struct deck_info *info, const char *folder, enum printing printing,
                         struct notes *notes, struct error *err)
{
    SCOPED(symbols) symbols = symbols_clone(&info->symbols);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);

    media_prepare(&symbols, folder);
    g_autofree char *changed = find_changed(info, folder, files);
    if (changed && printing == PRINTING_IN_PLAY)
        return error_set(err, CODE_MISMATCH,
                         _("%s has changed since the open night's books were printed; put the "
                           "earlier file back"),
                         changed);
    if (changed && printing == PRINTING_SOME)
        return error_set(err, CODE_MISMATCH,
                         _("%s has changed since the other cards were printed; put the earlier "
                           "file back, or print all the cards again"),
                         changed);
    if (changed)
        notes_add(notes, CODE_RISK,
                  _("%s has changed since these cards were last printed; throw the earlier ones "
                    "away, since games will use the new file"),
                  changed);
    return true;
}

void printed_media_note(const struct deck_info *info, const char *folder)
{
    SCOPED(symbols) symbols = symbols_clone(&info->symbols);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);

    media_prepare(&symbols, folder);
    for (size_t i = 0; *info->run && i < files->len; i++) {
        const struct media_file *file = files->pdata[i];
        g_autofree char *name = name_record(info, folder, file);
        if (*file->media)
            media_cache_remember(name, file->media);
        struct song song;
        if (read_song(folder, file, &song)) {
            g_autofree char *of_song = name_about(info, folder, file, " source");
            media_cache_remember(of_song, song.source);
        }
    }
}

struct symbols printed_media_recall(const struct deck_info *info, const char *folder,
                                    struct notes *notes)
{
    struct symbols symbols = symbols_clone(&info->symbols);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);

    media_prepare(&symbols, folder);
    g_autofree char *changed = find_changed(info, folder, files);
    if (changed)
        notes_add(
            notes, CODE_ASSUMED,
            _("%s has changed since the cards were printed, so the game keeps to the earlier one"),
            changed);
    for (size_t i = 0; i < files->len; i++) {
        struct media_file *file = files->pdata[i];
        g_autofree char *printed = find_other(info, folder, file);
        if (printed)
            text_copy(file->media, sizeof file->media, printed);
        else
            note_other_song(info, folder, file, notes);
    }
    return symbols;
}
