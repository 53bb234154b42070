#include "bingoctl/admin/database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/limits.h"
#include "common/util/i18n.h"

/* into is an empty file. */
static bool vacuum(const char *from, const char *into, const char *shown, struct error *err)
{
    /* SQLite would take a relative name that begins with "file:" for a URI. */
    g_autofree char *source = g_canonicalize_filename(from, NULL);
    g_autofree char *target = g_canonicalize_filename(into, NULL);
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", target);
    sqlite3 *db = NULL;
    const bool readable =
        sqlite3_open_v2(source, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        sqlite3_busy_timeout(db, LIMIT_SILENCE_MS) == SQLITE_OK &&
        sqlite3_exec(db, "SELECT 1 FROM sessions, events LIMIT 0", NULL, NULL, NULL) == SQLITE_OK;
    const bool ok = readable && sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
    if (!readable)
        error_format(err, CODE_UNREADABLE, _("cannot read games from %s: %s"), from,
                     sqlite3_errmsg(db));
    else if (!ok)
        error_format(err, CODE_UNWRITABLE, _("cannot copy %s to %s: %s"), from, shown,
                     sqlite3_errmsg(db));
    sqlite3_close(db);
    sqlite3_free(sql);
    return ok;
}

static bool cannot_write(const char *path, struct error *err)
{
    return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
}

bool database_copy(const char *from, const char *to, off_t *size, struct error *err)
{
    g_autofree char *folder = g_path_get_dirname(to);
    g_autofree char *unfinished = g_strconcat(to, ".unfinished-XXXXXX", NULL);
    const int fd = mkostemp(unfinished, O_CLOEXEC);
    if (fd < 0)
        return cannot_write(to, err);
    const bool ok = vacuum(from, unfinished, to, err) &&
                    ((fsync(fd) == 0 && rename(unfinished, to) == 0) || cannot_write(to, err));
    *size = lseek(fd, 0, SEEK_END);
    close(fd);
    if (ok)
        database_sync_folder(folder);
    else
        unlink(unfinished);
    return ok;
}

void database_sync_folder(const char *folder)
{
    const int fd = open(folder, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}
