#include "bingoctl/files/print_run.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/index.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    MOST_FOLDERS = 99999,
    MOST_MENTIONED = 3,
};

static char *folder_prefix(const char *index_path)
{
    g_autofree char *stem = file_name_stem(index_path);
    return g_strdup_printf("%s-earlier-", stem);
}

/* 0 for the name of anything else. */
static unsigned folder_number(const char *name, const char *prefix)
{
    uint64_t number = 0;
    if (strncmp(name, prefix, strlen(prefix)) == 0)
        text_to_number(name + strlen(prefix), MOST_FOLDERS, &number);
    return (unsigned)number;
}

char *print_run_folder(const char *index_path, unsigned number)
{
    const int folder_length = (int)(basename(index_path) - index_path);
    g_autofree char *prefix = folder_prefix(index_path);
    return g_strdup_printf("%.*s%s%u", folder_length, index_path, prefix, number);
}

unsigned print_run_last_folder(const char *index_path)
{
    g_autofree char *folder = g_path_get_dirname(index_path);
    g_autofree char *prefix = folder_prefix(index_path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    unsigned last = 0;
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        last = MAX(last, folder_number(name, prefix));
    return last;
}

char *print_run_home(const char *index_path)
{
    g_autofree char *folder = g_path_get_dirname(index_path);
    g_autofree char *real = realpath(folder, NULL);
    g_autofree char *prefix = folder_prefix(index_path);
    const bool set_aside = real && folder_number(basename(real), prefix) > 0;
    return set_aside ? file_name_in(folder, "..") : g_path_get_dirname(index_path);
}

/* Returns whether that folder holds another print run than the one in use. */
static bool mention_earlier(const char *index_path, unsigned number, const char *run_in_use,
                            bool aloud)
{
    SCOPED(deck_info) info = {0};
    g_autofree char *folder = print_run_folder(index_path, number);
    g_autofree char *path = file_name_in(folder, basename(index_path));
    const bool found =
        index_read_info(path, &info, ERROR_IGNORED) && strcmp(info.run, run_in_use) != 0;
    if (found && aloud)
        output_note(
            CODE_HINT,
            _("{terminal}if the cards in play are of the earlier print run %s, call %s instead"),
            info.run, path);
    return found;
}

void print_run_mention(const char *index_path, const struct deck_info *info)
{
    unsigned found = 0;
    if (*info->run)
        output_note(CODE_STATUS,
                    ngettext("%s is print run %s, of %u card", "%s is print run %s, of %u cards",
                             info->card_count),
                    index_path, info->run, info->card_count);
    for (unsigned number = print_run_last_folder(index_path); number > 0; number--)
        found += mention_earlier(index_path, number, info->run, found < MOST_MENTIONED);
    if (found > MOST_MENTIONED)
        output_note(CODE_STATUS,
                    ngettext("{terminal}%u still earlier print run lies in a folder beside those",
                             "{terminal}%u still earlier print runs lie in folders beside those",
                             found - MOST_MENTIONED),
                    found - MOST_MENTIONED);
}
