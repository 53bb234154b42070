#include "bingoctl/night/account/kept_file.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/print_run.h"
#include "common/util/i18n.h"

bool kept_file_check(const char *path, const char *extension, struct error *err)
{
    g_autofree char *lowered = g_ascii_strdown(path ? path : "", -1);

    return !path || access(path, F_OK) != 0 || g_str_has_suffix(lowered, extension) ||
           error_set(err, CODE_EXISTS,
                     _("%s is there already and is no %s file; choose another name"), path,
                     extension);
}

bool kept_file_write(const char *path, const char *bytes, size_t size, struct error *err)
{
    g_autofree char *folder = print_run_folder(path, print_run_last_folder(path) + 1);
    g_autofree char *kept = file_name_in(folder, basename(path));
    g_autoptr(GError) fault = NULL;
    struct stat there;
    const bool in_the_way = lstat(path, &there) == 0 && !S_ISDIR(there.st_mode);

    if (in_the_way && (mkdir(folder, 0777) != 0 || rename(path, kept) != 0))
        return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), kept, strerror(errno));
    const bool ok = g_file_set_contents(path, bytes, (gssize)size, &fault);
    if (in_the_way && !ok && rename(kept, path) == 0)
        rmdir(folder);
    else if (in_the_way)
        output_note(CODE_MOVED, _("{terminal}%s was in the way, and is now in %s"), path, folder);
    return ok || error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, fault->message);
}
