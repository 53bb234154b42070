#include "tests/bench/process.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "common/limits.h"

void give_up(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fprintf(stderr, "bench: %s\n", text);
    _exit(1);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

pid_t process_fork(void)
{
    const pid_t parent = getpid();
    const pid_t pid = fork();
    need(pid >= 0, "cannot fork: %m");
    /* A parent that has died already sends no signal. */
    if (pid == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent))
        _exit(1);
    return pid;
}

struct process process_start(const char *const words[], int fd)
{
    struct process process = {.name = words[0], .started = seconds_now()};
    process.pid = process_fork();
    if (process.pid > 0)
        return process;
    if (fd < 0)
        fd = open("/dev/null", O_RDWR | O_CLOEXEC);
    dup2(fd, STDIN_FILENO);
    dup2(fd, STDOUT_FILENO);
    dup2(open(PROCESS_LOG, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), STDERR_FILENO);
    execvp(words[0], (char *const *)words);
    give_up("cannot run %s: %m", words[0]);
}

bool process_ended(struct process *process, bool wait)
{
    struct rusage usage;
    int status;
    const pid_t pid = wait4(process->pid, &status, wait ? 0 : WNOHANG, &usage);
    if (pid == 0)
        return false;
    process->seconds = seconds_now() - process->started;
    need(pid > 0 && status == 0, "%s failed", process->name);
    process->peak_bytes = (double)usage.ru_maxrss * KIB;
    return true;
}

struct process process_run(const char *const words[])
{
    struct process process = process_start(words, -1);
    process_ended(&process, true);
    return process;
}

void process_kill(const struct process *process)
{
    kill(process->pid, SIGKILL);
    waitpid(process->pid, NULL, 0);
}

/* smaps_rollup counts the pages, where statm has only an estimate. */
double process_resident_bytes(pid_t pid)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/smaps_rollup", pid);
    FILE *file = fopen(line, "re");
    do
        need(file && fgets(line, sizeof line, file), "cannot read the memory of process %d", pid);
    while (strncmp(line, "Rss:", 4) != 0);
    fclose(file);
    return strtod(line + 4, NULL) * KIB;
}

void settle_disk(void)
{
    const int here = open(".", O_RDONLY | O_CLOEXEC);
    need(here >= 0 && syncfs(here) == 0, "cannot sync the disk: %m");
    close(here);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *where)
{
    (void)status, (void)kind, (void)where;
    return remove(path);
}

void remove_folder(const char *path)
{
    need(nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0, "cannot remove %s: %m", path);
}

double process_time_shell(const char *command)
{
    return process_run(WORDS("sh", "-ec", command)).seconds;
}
