#include "bingoctl/cards/output/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/cards/output/folder.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/files/file_name.h"
#include "common/util/i18n.h"
#include "common/wire/places.h"

#define STAGING_NAME ".bingo-unfinished"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    remove(path);
    return 0;
}

static void remove_unfinished(const struct staging *staging)
{
    g_autofree char *path = file_name_in(staging->folder, STAGING_NAME);
    nftw(path, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static void move_up(char **path)
{
    for (size_t length = strlen(*path); length > 1 && (*path)[length - 1] == '/';)
        (*path)[--length] = '\0';
    char *parent = g_path_get_dirname(*path);
    g_free(*path);
    *path = parent;
}

static int count_missing_folders(const char *folder)
{
    g_autofree char *path = g_strdup(folder);
    int count = 0;
    for (; strcmp(path, ".") != 0 && access(path, F_OK) != 0 && errno == ENOENT; count++)
        move_up(&path);
    return count;
}

static bool cannot_write_folder(const struct staging *staging, struct error *err)
{
    return error_set(err, CODE_UNWRITABLE,
                     _("[[{terminal}cannot write in the folder %1$s: %2$s; choose another with "
                       "{--output}|the desk cannot write in its folder: %2$s]]"),
                     staging->folder, strerror(errno));
}

/* A file system without locks is used without them. */
static bool lock_folder(const struct staging *staging, const struct progress *progress,
                        struct error *err)
{
    if (flock(staging->folder_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    if (progress->on_wait)
        progress->on_wait(progress->context, staging->folder);
    while (interrupt_check(err))
        if (flock(staging->folder_fd, LOCK_EX) == 0 || errno != EINTR)
            return true;
    return false;
}

static bool is_still_there(const struct staging *staging)
{
    struct stat locked;
    struct stat named;
    return fstat(staging->folder_fd, &locked) == 0 && stat(staging->folder, &named) == 0 &&
           locked.st_dev == named.st_dev && locked.st_ino == named.st_ino;
}

static bool enter_folder(struct staging *staging, const struct progress *progress,
                         struct error *err)
{
    staging->made_folders = count_missing_folders(staging->folder);
    if (!places_make_folder(staging->folder, 0777, err))
        return false;
    staging->folder_fd = folder_open(AT_FDCWD, staging->folder);
    if (staging->folder_fd < 0)
        return cannot_write_folder(staging, err);
    if (!lock_folder(staging, progress, err))
        return false;
    if (is_still_there(staging))
        return true;
    /* The run that we waited for had made the folder, and then replaced or removed it. */
    close(staging->folder_fd);
    staging->folder_fd = -1;
    return enter_folder(staging, progress, err);
}

bool staging_open(struct staging *staging, const char *folder, const struct progress *progress,
                  struct error *err)
{
    *staging = (struct staging){.folder = folder, .folder_fd = -1, .fd = -1};
    if (!enter_folder(staging, progress, err))
        return false;
    remove_unfinished(staging);
    if (mkdirat(staging->folder_fd, STAGING_NAME, 0777) == 0)
        staging->fd = folder_open(staging->folder_fd, STAGING_NAME);
    return staging->fd >= 0 || cannot_write_folder(staging, err);
}

bool staging_fail(const struct staging *staging, const char *name, struct error *err)
{
    const int cause = errno;
    g_autofree char *path = file_name_in(staging->folder, name);
    if (cause == ENOSPC || cause == EDQUOT)
        error_format(
            err, CODE_UNWRITABLE,
            _("cannot write %s: %s; make room[[, or choose another folder with {--output}]]"), path,
            strerror(cause));
    else
        error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(cause));
    return false;
}

static bool write_file(const struct staging *staging, const char *name, int flags,
                       const char *bytes, size_t size, struct error *err)
{
    const int fd = openat(staging->fd, name, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (fd < 0)
        return staging_fail(staging, name, err);
    ssize_t written = 0;
    for (; size > 0 && (written = write(fd, bytes, size)) > 0; size -= (size_t)written)
        bytes += written;
    const bool whole = size == 0 || staging_fail(staging, name, err);
    return (close(fd) == 0 || staging_fail(staging, name, err)) && whole;
}

bool staging_write(const struct staging *staging, const char *name, const void *bytes, size_t size,
                   struct error *err)
{
    return write_file(staging, name, O_CREAT | O_EXCL, bytes, size, err);
}

bool staging_fill(const struct staging *staging, const char *name, const void *bytes, size_t size,
                  struct error *err)
{
    return write_file(staging, name, 0, bytes, size, err);
}

FILE *staging_create(const struct staging *staging, const char *name, struct error *err)
{
    const int fd = openat(staging->fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    FILE *stream = fd < 0 ? NULL : fdopen(fd, "wb");
    if (!stream)
        staging_fail(staging, name, err);
    if (!stream && fd >= 0)
        close(fd);
    return stream;
}

bool staging_finish(const struct staging *staging, const char *name, FILE *stream,
                    struct error *err)
{
    const bool stored = (!ferror(stream) && fflush(stream) == 0 && fsync(fileno(stream)) == 0) ||
                        staging_fail(staging, name, err);
    return (fclose(stream) == 0 || staging_fail(staging, name, err)) && stored;
}

bool staging_become_folder(const struct staging *staging)
{
    if (staging->made_folders == 0)
        return false;
    g_autofree char *folder = realpath(staging->folder, NULL);
    g_autofree char *beside =
        folder ? g_strdup_printf("%s" STAGING_NAME "-%d", folder, getpid()) : NULL;
    /* The second rename only succeeds if nothing else has come into the folder. */
    const bool out = beside && flock(staging->fd, LOCK_EX | LOCK_NB) == 0 &&
                     folder_sync(staging->fd) &&
                     renameat(staging->folder_fd, STAGING_NAME, AT_FDCWD, beside) == 0;
    const bool done = out && rename(beside, folder) == 0;
    if (out && !done)
        renameat(AT_FDCWD, beside, staging->folder_fd, STAGING_NAME);
    const int parent = done ? folder_open(staging->fd, "..") : -1;
    if (parent >= 0) {
        folder_sync(parent);
        close(parent);
    }
    return done;
}

void staging_close(struct staging *staging)
{
    if (staging->fd >= 0) {
        close(staging->fd);
        remove_unfinished(staging);
    }
    /* rmdir leaves a folder that holds anything. */
    g_autofree char *path = g_strdup(staging->folder);
    for (int i = 0; i < staging->made_folders; i++) {
        rmdir(path);
        move_up(&path);
    }
    if (staging->folder_fd >= 0)
        close(staging->folder_fd);
}
