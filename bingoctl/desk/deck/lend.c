#include "bingoctl/desk/deck/lend.h"

#include <gio/gio.h>
#include <unistd.h>

#include "bingoctl/desk/deck/table.h"
#include "bingoctl/files/confinement.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"
#include "common/wire/places.h"

static bool make_folder_for(const char *path, struct error *err)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return places_make_folder(folder, 0700, err);
}

/* An emoji, or a file that the deck lacks, is passed over. An upload is never written again, so the
 * two folders can share it. */
static bool lend_file(const char *from, const char *to, const char *name, struct error *err)
{
    g_autoptr(GFile) source = g_file_new_build_filename(from, name, NULL);
    g_autoptr(GFile) target = g_file_new_build_filename(to, name, NULL);
    const char *path = g_file_peek_path(source);
    g_autoptr(GError) cause = NULL;

    if (strstr(name, "../") || !confinement_holds(path, from) ||
        !g_file_test(path, G_FILE_TEST_IS_REGULAR) || g_file_query_exists(target, NULL))
        return true;
    return make_folder_for(g_file_peek_path(target), err) &&
           (link(path, g_file_peek_path(target)) == 0 ||
            g_file_copy(source, target, G_FILE_COPY_NONE, NULL, NULL, NULL, &cause) ||
            error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), name, cause->message));
}

static bool lend_row(const char *from, const char *to, const json_t *row, struct error *err)
{
    const json_t *clues = json_object_get(row, "clues");
    bool ok = lend_file(from, to, deck_table_file(row), err);

    for (size_t i = 0; ok && i < json_array_size(clues); i++)
        ok = lend_file(from, to, deck_table_file(json_array_get(clues, i)), err);
    return ok;
}

bool deck_lend(const struct stored_deck *deck, const char *to, struct error *err)
{
    const json_t *rows = json_object_get(deck->form, "rows");
    g_autofree char *list = g_build_filename(to, DECK_LENT_LIST, NULL);
    g_autofree char *text = deck_table_text(rows, json_object_get(deck->form, "heads"));

    for (size_t i = 0; i < json_array_size(rows); i++)
        if (!lend_row(deck->folder, to, json_array_get(rows, i), err))
            return false;
    return make_folder_for(list, err) && file_write_whole(list, text, err);
}
