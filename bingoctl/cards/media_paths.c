#include "bingoctl/cards/media_paths.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/media/prepare.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* The way from a folder to a file in another; NULL if either folder cannot be found. */
static char *relative_path(const char *from_folder, const char *to_folder, const char *name)
{
    g_autofree char *real_from = realpath(from_folder, NULL);
    g_autofree char *real_to = realpath(to_folder, NULL);
    if (!real_from || !real_to)
        return NULL;
    g_autofree char *from = g_build_filename(real_from, "/", NULL);
    g_autofree char *to = file_name_in(real_to, name);
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    GString *way = g_string_new(NULL);
    for (const char *slash = from + shared; (slash = strchr(slash, '/')); slash++)
        g_string_append(way, "../");
    g_string_append(way, to + shared);
    return g_string_free(way, FALSE);
}

/* Leaves the file as it is, if that fails. */
static bool move(struct media_file *file, const char *from, const char *to)
{
    if (picture_is_emoji(file->path))
        return true;
    g_autofree char *path = listed_file_find(from, file->path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *way =
        confinement_check(path, ERROR_IGNORED) ? relative_path(to, folder, basename(path)) : NULL;
    return way && text_is_clean(way, LIMIT_FILE_NAME) &&
           text_copy(file->path, sizeof file->path, way);
}

void media_paths_move(struct symbols *symbols, const char *list_path, const char *folder)
{
    g_autofree char *list_folder = listed_file_folder(list_path);
    g_autoptr(GPtrArray) files = symbols_files(symbols);

    for (size_t i = 0; i < files->len; i++)
        move(files->pdata[i], list_folder, folder);
}

static bool check_and_move(struct media_file *file, const char *from, const char *to,
                           struct error *err)
{
    g_autofree char *path = listed_file_find(from, file->path);

    return !*file->path ||
           ((*file->media || media_check(path, file->cut, err)) &&
            (move(file, from, to) ||
             error_set(err, CODE_BAD_VALUE,
                       _("[[{terminal}an index cannot hold the path to %1$s; move the "
                         "files to a plainly named folder near the cards|%1$s has a "
                         "name that cannot be kept; give the file a plain one]]"),
                       path)));
}

static void note_twins(const struct symbol_list *list, const char *list_path, struct notes *notes)
{
    const struct symbol *of = list->symbols.of;

    for (int i = 0; i < list->symbols.count; i++)
        for (int first = 0; first < i && *of[i].picture.media && of[i].show == SHOW_PICTURE;
             first++)
            if (of[first].show == SHOW_PICTURE &&
                strcmp(of[i].picture.media, of[first].picture.media) == 0) {
                notes_add(notes, CODE_RISK,
                          _("%s: \"%s\" and \"%s\" are the same picture, so players cannot tell "
                            "which is called"),
                          list_path, of[first].text, of[i].text);
                return;
            }
}

/* Puts the list's line before an error, unless the list is a folder. Returns false. */
static bool name_line(const char *list_path, size_t line, struct error *err)
{
    if (!g_file_test(list_path, G_FILE_TEST_IS_DIR))
        error_reword(err, "%s:%zu: %s", list_path, line, err->text);
    return false;
}

bool media_paths_rebase(struct symbol_list *list, const char *list_path, const char *folder,
                        struct notes *notes, struct error *err)
{
    struct symbols *symbols = &list->symbols;
    g_autofree char *from = listed_file_folder(list_path);

    media_prepare(symbols, from);
    for (int i = 0; i < symbols->count; i++)
        if (!check_and_move(&symbols->of[i].picture, from, folder, err))
            return name_line(list_path, list->line[i], err);
    for (int i = 0; i < symbols->clue_count; i++)
        if (!check_and_move(&symbols->clues[i].file, from, folder, err))
            return name_line(list_path, list->clue_line[i], err);
    note_twins(list, list_path, notes);
    return true;
}

bool media_paths_set_center(struct symbols *symbols, const char *path, const char *folder,
                            struct error *err)
{
    g_autofree char *from = g_path_get_dirname(path);

    text_copy(symbols->center.path, sizeof symbols->center.path, basename(path));
    return check_and_move(&symbols->center, from, folder, err) || error_within(err, "center");
}
