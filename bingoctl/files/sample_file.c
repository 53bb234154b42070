#include "bingoctl/files/sample_file.h"

#include <glib.h>
#include <string.h>
#include <sys/stat.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/files/text_file.h"

static const struct builtin *find(const char *path)
{
    struct stat status;
    if (g_str_has_prefix(path, SAMPLE_FILE_FOLDER))
        return builtin_find("samples", path + strlen(SAMPLE_FILE_FOLDER));
    return lstat(path, &status) != 0 ? builtin_find("samples", path) : NULL;
}

bool sample_file_is_builtin(const char *path)
{
    return find(path) != NULL;
}

bool sample_file_read(const char *path, size_t limit, GString *out, struct error *err)
{
    const struct builtin *builtin = find(path);
    if (!builtin)
        return file_read(path, limit, out, err);
    g_string_append_len(out, builtin->bytes, (gssize)builtin->size);
    return true;
}
