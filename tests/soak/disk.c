#include "tests/soak/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

#include "tests/soak/choices.h"
#include "tests/support/faulty.h"
#include "tests/support/test.h"

enum {
    SECTOR = 512
};

/* Shared with the children. */
static volatile struct {
    enum mishap mishap;
    int countdown;
    bool struck;
    bool full;
} * plan;

/* A write, or a truncation, that no sync has followed. */
struct change {
    char *path;
    sqlite3_int64 at;
    sqlite3_int64 old_length; /* of the file */
    char *old_bytes;
    int old_size;
    char *new_bytes;
    int new_size;
};

static struct change *changes;
static size_t change_count;
static sqlite3_vfs *real_vfs;
static sqlite3_io_methods real_methods;

void disk_arm(enum mishap mishap, int n)
{
    if (!plan)
        plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(plan != MAP_FAILED);
    plan->mishap = mishap;
    plan->countdown = n;
    plan->struck = plan->full = false;
    choose(2); /* each child then tosses other coins */
}

bool disk_has_struck(void)
{
    return plan->struck;
}

void disk_make_room(void)
{
    plan->full = false;
}

/* Kept after the real VFS's own part of the file. */
static const char **path_of(sqlite3_file *file)
{
    return (const char **)((char *)file + real_vfs->szOsFile);
}

static void remember(sqlite3_file *file, sqlite3_int64 at, const void *bytes, int size)
{
    struct change change = {g_strdup(*path_of(file)), at, .new_size = size};

    real_methods.xFileSize(file, &change.old_length);
    change.old_size =
        (int)MAX(0, bytes ? MIN(size, change.old_length - at) : change.old_length - at);
    change.old_bytes = g_malloc0((size_t)change.old_size + 1);
    real_methods.xRead(file, change.old_bytes, change.old_size, at);
    change.new_bytes = bytes ? g_memdup2(bytes, (size_t)size) : NULL;
    changes = g_realloc_n(changes, change_count + 1, sizeof *changes);
    changes[change_count++] = change;
}

static void make_lasting(const char *path)
{
    size_t kept = 0;
    for (size_t i = 0; i < change_count; i++) {
        if (strcmp(changes[i].path, path) != 0) {
            changes[kept++] = changes[i];
            continue;
        }
        g_free(changes[i].path);
        g_free(changes[i].old_bytes);
        g_free(changes[i].new_bytes);
    }
    change_count = kept;
}

static void undo(const struct change *change)
{
    const int fd = open(change->path, O_WRONLY | O_CLOEXEC);
    if (pwrite(fd, change->old_bytes, (size_t)change->old_size, change->at) != change->old_size ||
        ftruncate(fd, change->old_length) != 0)
        abort();
    close(fd);
}

static void redo_some(const struct change *change)
{
    const int fd = open(change->path, O_WRONLY | O_CLOEXEC);
    for (int done = 0, size; done < change->new_size; done += size) {
        size = MIN(change->new_size - done, SECTOR - (int)((change->at + done) % SECTOR));
        if (choose(2) &&
            pwrite(fd, change->new_bytes + done, (size_t)size, change->at + done) != size)
            abort();
    }
    close(fd);
}

static void cut_power(void)
{
    for (size_t i = change_count; plan->mishap != CUT_LOSING_NONE && i-- > 0;)
        undo(&changes[i]);
    for (size_t i = 0; plan->mishap == CUT_LOSING_SOME && i < change_count; i++)
        redo_some(&changes[i]);
    unlink("state/bingo.db-shm"); /* which is never synced */
    raise(SIGKILL);
}

static void count_moment(bool is_sync)
{
    const enum mishap mishap = plan->mishap;
    if (is_sync != (mishap != CUT_BEFORE_COMMIT && mishap != FULL_AT_WRITE) ||
        --plan->countdown != 0)
        return;
    plan->struck = true;
    plan->full = mishap == FULL_AT_WRITE || mishap == FULL_AT_SYNC;
    if (!plan->full)
        cut_power();
}

static int write_bytes(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at)
{
    const bool fails = plan->full && plan->mishap == FULL_AT_WRITE;
    size = fails ? (size + 1) / 2 : size;
    remember(file, at, bytes, size);
    const int result = real_methods.xWrite(file, bytes, size, at);
    return fails ? SQLITE_FULL : result;
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 length)
{
    remember(file, length, NULL, 0);
    return real_methods.xTruncate(file, length);
}

/* The real disk keeps its power, so it need not be waited for. */
static int sync_file(sqlite3_file *file, int flags)
{
    (void)flags;
    count_moment(true);
    if (plan->full && plan->mishap == FULL_AT_SYNC) {
        errno = ENOSPC;
        return SQLITE_IOERR_FSYNC;
    }
    make_lasting(*path_of(file));
    return SQLITE_OK;
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    static sqlite3_io_methods methods[2]; /* of a journal, and of a database */
    const int result = real_vfs->xOpen(real_vfs, name, file, flags, got);
    (void)vfs;
    if (result == SQLITE_OK) {
        sqlite3_io_methods *ours = &methods[(flags & SQLITE_OPEN_MAIN_DB) != 0];
        *ours = real_methods = *file->pMethods;
        ours->xWrite = write_bytes;
        ours->xTruncate = truncate_file;
        ours->xSync = sync_file;
        file->pMethods = ours;
        *path_of(file) = name;
    }
    return result;
}

static int delete_file(sqlite3_vfs *vfs, const char *name, int syncs_folder)
{
    (void)vfs, (void)syncs_folder;
    make_lasting(name);
    return real_vfs->xDelete(real_vfs, name, false);
}

static int on_commit(void *data)
{
    (void)data;
    count_moment(false);
    return 0;
}

static int hook_commits(sqlite3 *db, char **message, const sqlite3_api_routines *routines)
{
    (void)message, (void)routines;
    sqlite3_commit_hook(db, on_commit, NULL);
    return SQLITE_OK;
}

static void install(void)
{
    static sqlite3_vfs vfs;

    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "disk";
    vfs.szOsFile += (int)sizeof(const char *);
    vfs.xOpen = open_file;
    vfs.xDelete = delete_file;
    sqlite3_vfs_register(&vfs, true);
    sqlite3_auto_extension((void (*)(void))hook_commits);
}

pid_t disk_start_daemon(void)
{
    return faulty_start_over(install);
}
