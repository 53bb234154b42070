#include "tests/support/sandbox.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "common/wire/places.h"

enum {
    DEADLINE_MS = 90000,
    POLL_MICROSECONDS = 1000,
    SANITIZER_STATUS = 99,
};

static struct {
    char folder[64];
    GSList *kept;

    struct job **jobs;
    size_t job_count;
    struct job *daemon;
} sandbox;

/* Declares `name`, the text that a printf-like function's arguments make. */
#define FORMATTED(name, pattern)                                                                   \
    char *name = NULL; /* NOLINT(bugprone-macro-parentheses) */                                    \
    va_list values;                                                                                \
    va_start(values, pattern);                                                                     \
    assert_true(vasprintf(&(name), pattern, values) >= 0);                                         \
    va_end(values);                                                                                \
    sandbox_keep(name)

void *sandbox_keep(void *memory)
{
    sandbox.kept = g_slist_prepend(sandbox.kept, memory);
    return memory;
}

char *format(const char *pattern, ...)
{
    FORMATTED(text, pattern);
    return text;
}

static char *read_whole(const char *path)
{
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_msg("cannot read %s", path);
    return text;
}

char *read_file(const char *path)
{
    return sandbox_keep(read_whole(path));
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "we");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static char *log_path(const struct job *job, const char *stream)
{
    return format("%s/logs/%d.%s", sandbox.folder, job->number, stream);
}

static int create_log(const struct job *job, const char *stream)
{
    const int fd = open(log_path(job, stream), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    assert_true(fd >= 0);
    return fd;
}

struct job *job_start(const char *command, ...)
{
    FORMATTED(line, command);
    struct job *job = sandbox_keep(g_malloc0(sizeof *job));
    int input[2];

    sandbox.jobs = g_realloc_n(sandbox.jobs, sandbox.job_count + 1, sizeof(struct job *));
    job->number = (int)sandbox.job_count;
    sandbox.jobs[sandbox.job_count++] = job;
    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    const int out = create_log(job, "out");
    const int err = create_log(job, "err");
    job->pid = fork();
    if (job->pid == 0) {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        signal(SIGPIPE, SIG_DFL);
        signal(SIGINT, SIG_DFL);
        dup2(input[0], STDIN_FILENO);
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", line, NULL);
        _exit(127);
    }
    assert_true(job->pid > 0);
    job->input = input[1];
    close(input[0]);
    close(out);
    close(err);
    return job;
}

void job_type(struct job *job, const char *text)
{
    assert_int_equal(write(job->input, text, strlen(text)), strlen(text));
}

char *job_out(const struct job *job)
{
    return read_file(log_path(job, "out"));
}

char *job_err(const struct job *job)
{
    return read_file(log_path(job, "err"));
}

static void pause_or_fail(const struct job *job, int64_t start, const char *awaited)
{
    if (!job->keeps_own_deadlines && clock_steady_ms() - start > DEADLINE_MS) {
        fprintf(stderr, "stdout:\n%.4000s\nstderr:\n%.4000s\n", job_out(job), job_err(job));
        fail_msg("gave up waiting for %s", awaited);
    }
    usleep(POLL_MICROSECONDS);
}

static char *await(const struct job *job, const char *stream, const char *part, int times)
{
    const char *path = log_path(job, stream);
    for (const int64_t start = clock_steady_ms();; pause_or_fail(job, start, part)) {
        char *text = read_whole(path);
        if (count_occurrences(text, part) >= times)
            return sandbox_keep(text);
        g_free(text);
    }
}

char *job_await_out(const struct job *job, const char *part, int times)
{
    return await(job, "out", part, times);
}

char *job_await_err(const struct job *job, const char *part, int times)
{
    return await(job, "err", part, times);
}

static void close_input(struct job *job)
{
    if (job->input >= 0)
        close(job->input);
    job->input = -1;
}

struct result job_wait(struct job *job)
{
    int status = 0;
    assert_true(job->pid > 0);
    for (const int64_t start = clock_steady_ms(); waitpid(job->pid, &status, WNOHANG) == 0;)
        pause_or_fail(job, start, "a command to end");
    job->pid = 0;
    close_input(job);

    const struct result result = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = job_out(job),
        .err = job_err(job),
    };
    if (result.status == SANITIZER_STATUS) {
        fputs(result.err, stderr);
        fail_msg("%s", "a sanitizer stopped a command");
    }
    return result;
}

struct result job_finish(struct job *job)
{
    close_input(job);
    return job_wait(job);
}

struct result job_kill(struct job *job, int signal)
{
    assert_true(job->pid > 0);
    kill(job->pid, signal);
    return job_wait(job);
}

struct result run(const char *command, ...)
{
    FORMATTED(line, command);
    return job_finish(job_start("%s", line));
}

static struct result expect(int status, const char *line, struct result result)
{
    if (result.status != status) {
        fprintf(stderr, "$ %s\n%.4000s%.4000s", line, result.out, result.err);
        fail_msg("exit status %d, not %d", result.status, status);
    }
    return result;
}

char *run_ok(const char *command, ...)
{
    FORMATTED(line, command);
    return expect(0, line, run("%s", line)).out;
}

char *run_failing(int status, const char *command, ...)
{
    FORMATTED(line, command);
    return expect(status, line, run("%s", line)).err;
}

char *run_model(const char *script)
{
    const char *seed = getenv("SEED") ? getenv("SEED") : "1";
    print_message("seed %s\n", seed);
    struct job *job = job_start("/usr/bin/python3 -B \"$SOURCE\"/tests/e2e/%s %s 3", script, seed);
    job->keeps_own_deadlines = true;
    return expect(0, script, job_finish(job)).out;
}

void run_until_ok(const char *command, ...)
{
    FORMATTED(line, command);
    for (const int64_t start = clock_steady_ms(); run("%s", line).status != 0;)
        pause_or_fail(sandbox.jobs[sandbox.job_count - 1], start, line);
}

struct job *daemon_start(const char *options)
{
    sandbox.daemon =
        job_start("exec bingod --socket \"$BINGO_SOCKET\" --state-dir %s/work/state %s",
                  sandbox.folder, options);
    job_await_err(sandbox.daemon, "listening on", 1);
    return sandbox.daemon;
}

struct job *daemon_job(void)
{
    return sandbox.daemon;
}

static void set_environment(void)
{
    static const char *const unwanted[] = {"LANGUAGE", "LC_ALL",   "LC_MESSAGES",
                                           "LC_PAPER", "NO_COLOR", "TMUX",
                                           "LINES",    "COLUMNS",  "MAKEFLAGS"};
    static const char *const homes[] = {"HOME",          "XDG_RUNTIME_DIR", "XDG_STATE_HOME",
                                        "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"};
    const char *programs = sandbox_keep(places_beside_program("../../bin"));
    const char *path = getenv("PATH");

    assert_non_null(path);
    if (strncmp(path, programs, strlen(programs)) != 0)
        setenv("PATH", format("%s:%s", programs, path), 1);
    for (size_t i = 0; i < G_N_ELEMENTS(unwanted); i++)
        unsetenv(unwanted[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        const char *folder = format("%s/%zu", sandbox.folder, i);
        mkdir(folder, 0700);
        setenv(homes[i], folder, 1);
    }
    setenv("BINGO_SOCKET", format("%s/bingod.sock", sandbox.folder), 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("ASAN_OPTIONS",
           format("exitcode=%d:quarantine_size_mb=32:handle_sigill=1", SANITIZER_STATUS), 1);
    setenv("UBSAN_OPTIONS", format("exitcode=%d:print_stacktrace=1", SANITIZER_STATUS), 1);
}

int sandbox_setup(void **state)
{
    (void)state;
    signal(SIGPIPE, SIG_IGN);
    snprintf(sandbox.folder, sizeof sandbox.folder, "/tmp/bingo-test-XXXXXX");
    /* Others may enter, for the tests that act as a second user. */
    if (!mkdtemp(sandbox.folder) || chmod(sandbox.folder, 0755) != 0 ||
        chdir(sandbox.folder) != 0 || mkdir("logs", 0755) != 0 || mkdir("work", 0755) != 0)
        return -1;
    set_environment();
    return chdir("work");
}

int sandbox_setup_with_daemon(void **state)
{
    if (sandbox_setup(state) != 0)
        return -1;
    daemon_start("");
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int sandbox_teardown(void **state)
{
    int status = 0;
    (void)state;
    for (size_t i = 0; i < sandbox.job_count; i++) {
        struct job *job = sandbox.jobs[i];
        if (job->pid > 0 && job != sandbox.daemon) {
            kill(-job->pid, SIGKILL);
            kill(job->pid, SIGKILL);
            waitpid(job->pid, NULL, 0);
            close_input(job);
        }
    }
    /* Every test doubles as one of a clean exit: no crash before it, and no leak. */
    if (sandbox.daemon && sandbox.daemon->pid > 0) {
        kill(sandbox.daemon->pid, SIGCONT);
        const struct result end = job_kill(sandbox.daemon, SIGTERM);
        status = end.status;
        if (status != 0)
            fprintf(stderr, "bingod ended with %d:\n%s", status, end.err);
    }
    if (chdir("/") != 0)
        status = -1;
    nftw(sandbox.folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_slist_free_full(sandbox.kept, g_free);
    g_free(sandbox.jobs);
    memset(&sandbox, 0, sizeof sandbox);
    return status;
}

int sandbox_setup_on_demand(void **state)
{
    return sandbox_setup(state) || unsetenv("BINGO_SOCKET");
}

int sandbox_teardown_on_demand(void **state)
{
    const int status = run("bingo shutdown").status;
    return sandbox_teardown(state) || status;
}
