/* Stops generate at each of its calls that change the disk in turn: by a full disk, by SIGTERM and
 * by SIGKILL. It runs in a child of this program, whose own versions of those calls count them. */
#include "tests/support/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"

#define FULL_DISK 0
#define UNDISTURBED 77 /* the child's status when it made fewer calls than it was allowed */

extern const struct command generate_command;

static struct {
    int calls_left; /* it happens on the call that brings this to 0 */
    int signal;
    bool no_links; /* as on a FAT memory stick */
} mishap;

static bool fails(void)
{
    if (mishap.calls_left <= 0 || --mishap.calls_left > 0)
        return false;
    if (mishap.signal != FULL_DISK)
        raise(mishap.signal);
    errno = ENOSPC;
    return mishap.signal == FULL_DISK;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
ssize_t write(int fd, const void *bytes, size_t size)
{
    return fails() ? -1 : syscall(SYS_write, fd, bytes, size);
}

int fsync(int fd)
{
    (void)fd; /* no test cuts the power, so none waits for the disk */
    return fails() ? -1 : 0;
}

int mkdirat(int folder, const char *name, mode_t mode)
{
    return fails() ? -1 : (int)syscall(SYS_mkdirat, folder, name, mode);
}

int unlinkat(int folder, const char *name, int flags)
{
    return fails() ? -1 : (int)syscall(SYS_unlinkat, folder, name, flags);
}

int renameat(int from, const char *name, int to, const char *new_name)
{
    return fails() ? -1 : (int)syscall(SYS_renameat2, from, name, to, new_name, 0);
}

int linkat(int from, const char *name, int to, const char *new_name, int flags)
{
    errno = EPERM;
    return fails() || mishap.no_links ? -1
                                      : (int)syscall(SYS_linkat, from, name, to, new_name, flags);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Returns the exit status, or 128 plus the signal. */
static int generate(char *option, int calls, int signal)
{
    int status;
    const pid_t child = fork();
    if (child == 0) {
        char *words[] = {"2", "card.svg", "--no-fit", "--seed=new", "-o", "out", option, NULL};
        struct error err;
        struct args args;
        if (!freopen("log", "w", stderr) || !freopen("log", "a", stdout))
            _exit(EXIT_FAILURE);
        args_parse(&args, &generate_command, words, &err);
        mishap.calls_left = calls;
        mishap.signal = signal;
        const enum status result = generate_command.run(&args, &err);
        _exit(result == STATUS_DONE && mishap.calls_left > 0 ? UNDISTURBED : (int)result);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

static void make_earlier_run(void)
{
    run_ok("cp $SOURCE/tests/fixtures/bare_card.svg card.svg && "
           "bingo generate 3 card.svg --no-fit -o before && echo pages >before/card.pdf");
}

/* The cards that can be seen lie beside their own index, and the earlier set is whole. */
static void assert_safe_after_a_kill(bool adding)
{
    run_ok(
        "holds() { for f in $2/*.*; do cmp -s $f $1/${f##*/} || return 1; done; }; "
        "{ holds out before || holds out/card-earlier-1 before || { %s && holds after out; }; } &&"
        "test -e out/card.idx && { holds before out || holds after out; }",
        adding ? "cmp out/card-3.svg before/card-3.svg" : "false");
}

static void stop_at_every_step(char *option, int signal)
{
    const char *fresh_copy = "rm -rf out && cp -r before out";
    make_earlier_run();
    run_ok("%s", fresh_copy);
    assert_int_equal(generate(option, 0, FULL_DISK), 0);
    run_ok("mv out after && cmp before/card.idx after/card-earlier-1/card.idx");

    int stopped = 0;
    for (int calls = 1;; calls++) {
        run_ok("%s", fresh_copy);
        const int status = generate(option, calls, signal);
        if (status == UNDISTURBED)
            break;
        stopped += status != 0;
        assert_true(status == 0 || status == (signal == FULL_DISK ? 1 : 128 + signal));
        if (signal == SIGKILL)
            assert_safe_after_a_kill(option != NULL);
        else
            run_ok("diff -r out %s >&2", status == 0 ? "after" : "before");
    }
    assert_true(stopped >= 4);
}

TEST(a_full_disk_at_any_step_changes_nothing)
{
    stop_at_every_step(NULL, FULL_DISK);
}

TEST(a_full_disk_at_any_step_of_adding_changes_nothing)
{
    stop_at_every_step("--add", FULL_DISK);
}

TEST(a_signal_at_any_step_changes_all_or_nothing)
{
    stop_at_every_step(NULL, SIGTERM);
}

TEST(a_kill_at_any_step_leaves_the_earlier_run_whole)
{
    stop_at_every_step(NULL, SIGKILL);
}

TEST(a_kill_at_any_step_of_adding_leaves_the_earlier_cards)
{
    stop_at_every_step("--add", SIGKILL);
}

TEST(a_disk_without_hard_links_is_as_safe)
{
    mishap.no_links = true;
    stop_at_every_step(NULL, FULL_DISK);
    mishap.no_links = false;
}

TEST(a_new_folder_appears_whole_or_not_at_all)
{
    make_earlier_run();
    for (int calls = 1, status = 0; status != UNDISTURBED; calls++) {
        status = generate(NULL, calls, FULL_DISK);
        assert_string_equal(run_ok("ls -A out; ls -A | grep -e unfinished -e '^out'; rm -rf out"),
                            status == 1 ? "" : "card-1.svg\ncard-2.svg\ncard.idx\nout\n");
    }
}

TEST(the_next_run_clears_away_what_a_killed_one_left)
{
    make_earlier_run();
    assert_int_equal(generate(NULL, 3, SIGKILL), 128 + SIGKILL);
    run_ok("test -d out/.bingo-unfinished && bingo generate 1 card.svg --no-fit -o out");
    assert_string_equal(run_ok("ls -A out"), "card-1.svg\ncard.idx\n");
}

TEST(an_index_that_does_not_fit_on_the_disk_changes_nothing)
{
    make_earlier_run();
    assert_contains(run_failing(1, "cp -r before out && ulimit -f 20 && "
                                   "bingo generate 5000 card.svg --index-only -o out"),
                    "cannot write out/card.idx: File too large");
    run_ok("diff -r before out");
}

TEST(runs_at_once_take_turns)
{
    struct job *jobs[3];
    make_earlier_run();
    const int lock = open("before", O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++) {
        jobs[i] = job_start("exec bingo generate 150 card.svg --no-fit --add -o before");
        job_await_err(jobs[i], "waiting for another run", 1);
    }
    close(lock);
    for (size_t i = 0; i < G_N_ELEMENTS(jobs); i++)
        assert_int_equal(job_finish(jobs[i]).status, 0);
    run_ok("grep -x 'cards 453' before/card.idx && bingo print before/card.idx card.svg --no-fit "
           "-o again && diff -x '*earlier*' -x card.idx -x card.pdf before again");
}

TEST(a_kill_at_any_step_of_a_first_run_leaves_no_card_without_the_index)
{
    make_earlier_run();
    int with_cards = 0;
    for (int calls = 1, status = 0; status != UNDISTURBED; calls++) {
        run_ok("rm -rf out && mkdir out");
        status = generate(NULL, calls, SIGKILL);
        const char *left = run_ok("ls out");
        with_cards += strstr(left, ".svg") != NULL;
        assert_true(!*left || strstr(left, "card.idx"));
    }
    assert_true(with_cards >= 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_full_disk_at_any_step_changes_nothing),
        SANDBOX_TEST(a_full_disk_at_any_step_of_adding_changes_nothing),
        SANDBOX_TEST(a_signal_at_any_step_changes_all_or_nothing),
        SANDBOX_TEST(a_kill_at_any_step_leaves_the_earlier_run_whole),
        SANDBOX_TEST(a_kill_at_any_step_of_adding_leaves_the_earlier_cards),
        SANDBOX_TEST(a_disk_without_hard_links_is_as_safe),
        SANDBOX_TEST(a_new_folder_appears_whole_or_not_at_all),
        SANDBOX_TEST(the_next_run_clears_away_what_a_killed_one_left),
        SANDBOX_TEST(an_index_that_does_not_fit_on_the_disk_changes_nothing),
        SANDBOX_TEST(runs_at_once_take_turns),
        SANDBOX_TEST(a_kill_at_any_step_of_a_first_run_leaves_no_card_without_the_index),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
