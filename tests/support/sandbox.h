/* A private folder for one test, in which it runs the real programs through the shell.
 *
 * The folder is the current directory and the home of every XDG variable. The built programs come
 * first on PATH, $SOURCE is the source tree, and $BINGO_SOCKET is a socket in the folder, so
 * nothing reaches a daemon that the test did not start. Strings and jobs last until the teardown,
 * which kills what still runs. Every wait has a deadline and fails the test when it passes. */
#pragma once

#include <sys/types.h>

#include "tests/support/test.h"

#define SANDBOX_TEST(test) cmocka_unit_test_setup_teardown(test, sandbox_setup, sandbox_teardown)
#define DAEMON_TEST(test)                                                                          \
    cmocka_unit_test_setup_teardown(test, sandbox_setup_with_daemon, sandbox_teardown)
/* Without $BINGO_SOCKET, so that commands start a daemon of the sandbox's own. */
#define ON_DEMAND_TEST(test)                                                                       \
    cmocka_unit_test_setup_teardown(test, sandbox_setup_on_demand, sandbox_teardown_on_demand)

#define PRINTF_LIKE(n) __attribute__((format(printf, n, (n) + 1)))

int sandbox_setup(void **state);
int sandbox_setup_with_daemon(void **state);
int sandbox_setup_on_demand(void **state);
int sandbox_teardown(void **state);
int sandbox_teardown_on_demand(void **state);

/* Hands memory to the teardown to free. */
void *sandbox_keep(void *memory);

char *format(const char *pattern, ...) PRINTF_LIKE(1);
char *read_file(const char *path);
void write_file(const char *path, const char *text);

struct result {
    int status; /* the exit status, or 128 plus the signal */
    char *out;
    char *err;
};

/* Runs a shell command to its end, with nothing on its input. */
struct result run(const char *command, ...) PRINTF_LIKE(1);

/* Runs a command that must succeed, and returns its stdout. */
char *run_ok(const char *command, ...) PRINTF_LIKE(1);

/* Runs a command that must exit with status, and returns its stderr. */
char *run_failing(int status, const char *command, ...) PRINTF_LIKE(2);

/* Runs a Python model in tests/e2e from $SEED, or else from seed 1, and returns its stdout. A model
 * runs hundreds of commands, so it keeps a deadline for each of them, and has none as a whole. */
char *run_model(const char *script);

/* Runs a command again and again until it succeeds. */
void run_until_ok(const char *command, ...) PRINTF_LIKE(1);

/* A command that runs beside the test. Begin it with "exec" if the test will signal it. */
struct job {
    pid_t pid; /* 0 once it has ended */
    int input;
    int number;
    bool keeps_own_deadlines;
};

struct job *job_start(const char *command, ...) PRINTF_LIKE(1);
void job_type(struct job *job, const char *text);

/* What it has printed so far. */
char *job_out(const struct job *job);
char *job_err(const struct job *job);

/* These wait until part has been printed so many times, and return all that has been. */
char *job_await_out(const struct job *job, const char *part, int times);
char *job_await_err(const struct job *job, const char *part, int times);

/* Closes its input and waits for its end. */
struct result job_finish(struct job *job);

/* Waits for its end, with its input left open. */
struct result job_wait(struct job *job);

/* Sends a signal and waits for its end. */
struct result job_kill(struct job *job, int signal);

/* Starts bingod on $BINGO_SOCKET, with its state in ./state, and waits until it listens. */
struct job *daemon_start(const char *options);

/* The daemon that was started last. */
struct job *daemon_job(void);
