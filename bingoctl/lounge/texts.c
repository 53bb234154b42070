#include "bingoctl/lounge/texts.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <unistd.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/files/text_file.h"

char *texts_folder(void)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification says to ignore a relative path. */
    if (data && *data == '/')
        return g_build_filename(data, "bingo/lounge", NULL);
    return home && *home ? g_build_filename(home, ".local/share/bingo/lounge", NULL) : NULL;
}

static bool add_host_file(struct entries *entries, const struct entry_format *format,
                          const char *folder, const char *name, struct error *err)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    const bool absent = access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
    return absent || (text_file_read(path, LIMIT_TEXT_FILE, text, err) &&
                      entries_parse(entries, format, path, text->str, err));
}

bool texts_load(struct entries *entries, const struct entry_format *format, const char *language,
                struct error *err)
{
    g_autofree char *translated = g_build_filename(language, format->file, NULL);
    g_autofree char *folder = texts_folder();
    const struct builtin *builtin = builtin_find("lounge", translated);

    bool ok = entries_parse(entries, format, builtin->name, builtin->bytes, err);
    for (size_t i = 0; i < entries->count; i++)
        entries->items[i].built_in = true;
    if (ok && folder)
        ok = add_host_file(entries, format, folder, format->file, err) &&
             add_host_file(entries, format, folder, translated, err);
    return ok;
}
