#include "bingoctl/lists/folder.h"

#include <errno.h>
#include <string.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/picture_name.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* Numbers compare by their value. The order must be the same in every locale, or a seed would give
 * other cards. */
static char *order_key(const char *name)
{
    g_autofree char *loose = text_normalize(name, TEXT_LOOSE);
    GString *key = g_string_new(NULL);

    loose[strrchr(loose, '.') ? strrchr(loose, '.') - loose : 0] = '\0';
    for (const char *c = loose; *c;) {
        const int digits = (int)strspn(c, "0123456789");
        if (digits)
            g_string_append_printf(key, "%0*d%.*s", MAX(1, 20 - digits), 0, digits, c);
        else
            g_string_append_c(key, *c);
        c += MAX(digits, 1);
    }
    g_string_append_printf(key, "\n%s", name);
    return g_string_free(key, false);
}

static int by_key(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

/* Cards that were generated into the folder of their own pictures. */
static bool is_card(const char *folder, const char *name)
{
    const char *dash = strrchr(name, '-');
    g_autofree char *index =
        g_strdup_printf("%s/%.*s.idx", folder, dash ? (int)(dash - name) : 0, name);

    return dash && g_str_has_suffix(name, ".svg") &&
           (strstr(name, "-callingcard") || g_file_test(index, G_FILE_TEST_EXISTS));
}

static bool is_picture(const char *folder, const char *name)
{
    return picture_is_file(name) && !is_card(folder, name);
}

/* Adds the songs in a folder that is within the list's, as an artist's albums are. Returns how
 * many. */
static size_t add_songs_within(GTree *names, const char *list, const char *within, int depth)
{
    g_autofree char *path = g_build_filename(list, within, NULL);
    g_autoptr(GDir) listing = depth < LIMIT_SONG_DEPTH && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)
                                  ? g_dir_open(path, 0, NULL)
                                  : NULL;
    size_t count = 0;

    for (const char *name;
         listing && g_tree_nnodes(names) <= LIMIT_CLUES && (name = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(within, name, NULL);
        if (*name != '.' && song_is_file(name)) {
            g_tree_insert(names, order_key(inner), g_strdup(inner));
            count++;
        } else if (*name != '.') {
            count += add_songs_within(names, list, inner, depth + 1);
        }
    }
    return count;
}

bool list_folder_read(const char *path, struct list_entries *entries, struct notes *notes,
                      struct error *err)
{
    g_autoptr(GTree) names = g_tree_new_full(by_key, NULL, g_free, g_free);
    const char *other = NULL;
    size_t songs = 0;
    size_t pictures = 0;

    if (!confinement_check(path, err))
        return false;
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    if (!listing)
        return error_set(err, CODE_UNREADABLE, _("cannot read %s: %s"), path, strerror(errno));
    for (const char *name; (name = g_dir_read_name(listing));) {
        if (*name == '.')
            continue;
        const size_t within = add_songs_within(names, path, name, 0);
        if (within == 0)
            g_tree_insert(names, order_key(name), g_strdup(name));
        songs += within + song_is_file(name);
        pictures += is_picture(path, name);
    }
    /* Songs may each have a cover, and an album has some more. */
    entries->all_songs = entries->has_clues = songs > 0 && 2 * songs >= pictures;
    for (GTreeNode *node = g_tree_node_first(names); node; node = g_tree_node_next(node)) {
        const char *name = g_tree_node_value(node);
        if (entries->all_songs && song_is_file(name))
            list_entries_put_song(entries, "", "", name, entries->count + 1);
        else if (!entries->all_songs && is_picture(path, name))
            list_entries_put(entries, entries->count, "", name, entries->count + 1);
        else if (!other)
            other = name;
    }
    const size_t others = (size_t)g_tree_nnodes(names) - entries->count;
    if (other)
        notes_add(
            notes, CODE_ASSUMED,
            entries->all_songs
                ? ngettext("%s: leaving out %zu file that is not a song: %s",
                           "%s: leaving out %zu files that are not songs, such as %s", others)
                : ngettext("%s: leaving out %zu file that is not one of its pictures: %s",
                           "%s: leaving out %zu files that are not among its pictures, such as %s",
                           others),
            path, others, other);
    entries->is_verbatim = entries->has_pictures = entries->untitled = true;
    return entries->count > 0 || error_set(err, CODE_BAD_LIST,
                                           _("the folder %s has no PNG, JPEG or SVG pictures, and "
                                             "no songs; name another, or a list"),
                                           path);
}
