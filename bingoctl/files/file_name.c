#include "bingoctl/files/file_name.h"

#include <glib.h>
#include <string.h>

char *file_name_stem(const char *path)
{
    const char *name = basename(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? g_strndup(name, (size_t)(dot - name)) : g_strdup(name);
}

char *file_name_in(const char *folder, const char *name)
{
    if (g_path_is_absolute(name) || strcmp(folder, ".") == 0)
        return g_strdup(name);
    return g_build_filename(folder, name, NULL);
}
