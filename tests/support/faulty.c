#include "tests/support/faulty.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingod/process.h"
#include "common/wire/places.h"
#include "tests/support/sandbox.h"

/* Shared with the children. */
static volatile struct {
    enum fault_kind kind;
    int countdown;
} * fault;

static sqlite3_vfs *real_vfs;
static sqlite3_io_methods real_methods;

void faulty_arm(enum fault_kind kind, int n)
{
    if (!fault)
        fault =
            mmap(NULL, sizeof *fault, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(fault != MAP_FAILED);
    fault->kind = kind;
    fault->countdown = n;
}

bool faulty_has_struck(void)
{
    return fault->countdown <= 0;
}

static bool strikes(enum fault_kind kind)
{
    return fault->kind == kind && --fault->countdown == 0;
}

static int write_file_or_fail(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at)
{
    const bool fails = strikes(FAULT_WRITE);
    const int result = real_methods.xWrite(file, bytes, fails ? size / 2 : size, at);
    return fails ? SQLITE_FULL : result;
}

/* A killed process loses nothing that it has written, so the slow part is left out. */
static int sync_or_fail(sqlite3_file *file, int flags)
{
    (void)file, (void)flags;
    return strikes(FAULT_SYNC) ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

static int commit_or_fail(void *context)
{
    (void)context;
    return strikes(FAULT_COMMIT);
}

/* A database and its journals have different methods, but the same one for writing. */
static int open_faulty(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    static sqlite3_io_methods methods[2];
    const int result = real_vfs->xOpen(real_vfs, name, file, flags, got);
    (void)vfs;
    if (result == SQLITE_OK) {
        sqlite3_io_methods *ours = &methods[(flags & SQLITE_OPEN_MAIN_DB) != 0];
        *ours = real_methods = *file->pMethods;
        ours->xWrite = write_file_or_fail;
        ours->xSync = sync_or_fail;
        file->pMethods = ours;
    }
    return result;
}

static int hook_commits(sqlite3 *db, char **message, const sqlite3_api_routines *routines)
{
    (void)message, (void)routines;
    sqlite3_commit_hook(db, commit_or_fail, NULL);
    return SQLITE_OK;
}

static void install_faults(void)
{
    static sqlite3_vfs vfs;

    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "faulty";
    vfs.xOpen = open_faulty;
    sqlite3_vfs_register(&vfs, true);
    sqlite3_auto_extension((void (*)(void))hook_commits);
}

static _Noreturn void become_daemon(int ready, void (*install)(void))
{
    struct settings settings;
    struct error err;

    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGSEGV, SIG_DFL); /* cmocka's handler would go on with the tests */
    install();
    settings_parse(&settings, 1, (char *[]){"bingod", NULL}, &err);
    settings.socket = getenv("BINGO_SOCKET");
    settings.state_dir = "state";
    settings.ready_fd = ready;
    process_run(&settings);
    _exit(0);
}

pid_t faulty_start(void)
{
    return faulty_start_over(install_faults);
}

pid_t faulty_start_over(void (*install)(void))
{
    char word[sizeof(struct error)] = "";
    int ends[2];
    int status;

    assert_int_equal(pipe(ends), 0);
    const pid_t daemon = fork();
    if (daemon == 0)
        become_daemon(ends[1], install);
    assert_true(daemon > 0);
    close(ends[1]);
    assert_true(read(ends[0], word, sizeof word - 1) >= 0);
    close(ends[0]);
    if (strcmp(word, PLACES_READY) == 0)
        return daemon;
    waitpid(daemon, &status, 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL)
        return 0;
    assert_contains(word, "bingo.db");
    assert_int_equal(status, 0);
    return 0;
}

void faulty_kill(pid_t daemon)
{
    int status;
    assert_true(daemon > 0);
    kill(daemon, SIGKILL);
    waitpid(daemon, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}
