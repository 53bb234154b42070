#include "bingoctl/files/listed_file.h"

#include <string.h>
#include <unistd.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/file_name.h"
#include "common/deck/song_name.h"
#include "common/util/text.h"

char *listed_file_folder(const char *list_path)
{
    return g_file_test(list_path, G_FILE_TEST_IS_DIR) ? g_strdup(list_path)
                                                      : g_path_get_dirname(list_path);
}

char *listed_file_find(const char *list_folder, const char *named)
{
    g_autofree char *listed = file_name_in(list_folder, named);
    g_autofree char *above = g_path_get_dirname(named);

    if (access(listed, F_OK) == 0 || !confinement_check(listed, ERROR_IGNORED) ||
        strlen(named) > LIMIT_FILE_NAME)
        return g_steal_pointer(&listed);
    g_autofree char *folder =
        strchr(named, '/') ? listed_file_find(list_folder, above) : g_strdup(list_folder);
    g_autoptr(GDir) listing =
        confinement_check(folder, ERROR_IGNORED) ? g_dir_open(folder, 0, NULL) : NULL;
    g_autofree char *found = NULL;
    int matches = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (text_same(name, basename(listed), TEXT_CASELESS) && ++matches == 1)
            found = g_strdup(name);
    return file_name_in(folder, matches == 1 ? found : basename(listed));
}

bool listed_file_is_song(const char *list_path, const char *named)
{
    if (!song_is_file(named))
        return false;
    g_autofree char *folder = listed_file_folder(list_path);
    g_autofree char *path = listed_file_find(folder, named);
    return confinement_check(path, ERROR_IGNORED) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
}
