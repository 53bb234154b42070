/* Usage: bench TABLE.tsv [ROW...]
 *
 * Runs the trials of the rows whose names start with any ROW, or all of them. bingo, bingod and the
 * programs that they are compared with come from PATH. */
#include <glib.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/rows.h"

enum {
    MOST_SECONDS = 780, /* which leaves two minutes of fifteen for building and cleaning up */
};

static const int stop_signals[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static volatile sig_atomic_t stopped_by;
static volatile sig_atomic_t running_trial;

static void on_stop(int number)
{
    stopped_by = number;
    if (running_trial)
        kill(running_trial, SIGKILL);
}

static void handle_stop_signals(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(stop_signals); i++)
        sigaction(stop_signals[i], &action, NULL);
}

static void show_log(const char *folder)
{
    char *path = g_build_filename(folder, PROCESS_LOG, NULL);
    const pid_t pid = process_fork();
    if (pid == 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0)
        _exit(execlp("tail", "tail", "-n", "5", path, NULL));
    waitpid(pid, NULL, 0);
    g_free(path);
}

/* The folder is not in /tmp by default, as that is often in memory, where commits cost nothing. */
static bool run_trial(const struct row *row)
{
    const char *base = getenv("TMPDIR");
    char *folder = g_build_filename(base && *base ? base : "/var/tmp", "bingo-bench-XXXXXX", NULL);
    int status = 1;
    need(mkdtemp(folder), "cannot make %s: %m", folder);

    running_trial = process_fork();
    if (running_trial == 0) {
        handle_stop_signals(SIG_DFL);
        need(chdir(folder) == 0, "cannot enter %s: %m", folder);
        settle_disk();
        row->trial();
        _exit(0);
    }
    waitpid(running_trial, &status, 0);
    running_trial = 0;
    while (wait(NULL) > 0) /* for the trial's orphans, which its end has killed */
        continue;
    if (status != 0 && !stopped_by) {
        fprintf(stderr, "bench: %s failed; its programs last said:\n", row->name);
        show_log(folder);
    }
    remove_folder(folder);
    g_free(folder);
    return status == 0;
}

static bool is_named(const struct row *row, const char *prefix)
{
    return strncmp(row->name, prefix, strlen(prefix)) == 0;
}

static bool is_chosen(const struct row *row, char *const prefixes[])
{
    bool chosen = !prefixes[0];
    for (; *prefixes; prefixes++)
        chosen |= is_named(row, *prefixes);
    return chosen;
}

static void check_choice(char *const prefixes[])
{
    for (; *prefixes; prefixes++)
        for (size_t i = 0; !is_named(&rows[i], *prefixes);)
            need(++i < row_count, "no row starts with %s; docs/performance.md lists them",
                 *prefixes);
}

static void allow_many_sockets(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
}

int main(int argc, char **argv)
{
    need(argc >= 2, "usage: bench TABLE.tsv [ROW...]");
    need(sodium_init() >= 0, "cannot start libsodium");
    check_choice(argv + 2);
    FILE *tsv = fopen(argv[1], "we");
    need(tsv, "cannot write %s: %m", argv[1]);

    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");
    allow_many_sockets();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    handle_stop_signals(on_stop);
    alarm(MOST_SECONDS);
    report_begin(tsv);

    bool ok = true;
    const struct row *last = NULL;
    for (const struct row *row = rows; row < rows + row_count && !stopped_by; row++) {
        if (is_chosen(row, argv + 2) && (!last || last->trial != row->trial)) {
            ok &= run_trial(row);
            last = row;
        }
    }
    need(stopped_by != SIGALRM, "stopped after %d s; run the other rows with ROWS=", MOST_SECONDS);
    fclose(tsv);
    return ok && !stopped_by ? 0 : 1;
}
