/* Runs programs and measures them. A failure anywhere ends the trial. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

#define need(condition, ...) ((condition) ? (void)0 : give_up(__VA_ARGS__))
void give_up(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));

/* On a clock that never steps back. */
double seconds_now(void);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Where the programs' stderr is kept, in the current folder. */
#define PROCESS_LOG "stderr.log"

struct process {
    const char *name;
    pid_t pid;
    double started;
    double seconds; /* this and the next are set once it has ended */
    double peak_bytes;
};

/* fork, for a child that does not outlive its parent. */
pid_t process_fork(void);

/* Starts a program from PATH. Its stdin and stdout are fd, or /dev/null if that is -1. */
struct process process_start(const char *const words[], int fd);

/* Whether it has ended, which it must do with success. */
bool process_ended(struct process *process, bool wait);

/* Starts a program and waits for it. */
struct process process_run(const char *const words[]);

void process_kill(const struct process *process);

double process_resident_bytes(pid_t pid);

/* Writes out what earlier runs left in the page cache, so that the next one does not pay for it. */
void settle_disk(void);

void remove_folder(const char *path);

/* Runs a shell command that must succeed, and returns its seconds. */
double process_time_shell(const char *command);
