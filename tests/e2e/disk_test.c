/* A disk that is full. */
#include <signal.h>
#include <sys/resource.h>

#include "tests/support/peer.h"

#define DISK_FULL "the daemon's disk is full; nothing was changed, so make room and try again"

#define START "bingod --socket $BINGO_SOCKET --state-dir state"

/* Where the last commit ends, going by the count of frames in SQLite's index of the log. */
static rlim_t end_of_commits(void)
{
    return 32 + (24 + 4096) * strtoul(run_ok("od -An -j16 -N4 -tu4 state/bingo.db-shm"), NULL, 10);
}

/* The kernel refuses the daemon's writes past this place in any file, as it would for a quota. */
static void limit_files(rlim_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    assert_int_equal(prlimit(daemon_job()->pid, RLIMIT_FSIZE, &limit, NULL), 0);
}

static void set_disk_full(bool full)
{
    limit_files(full ? end_of_commits() : RLIM_INFINITY);
}

TEST(a_full_disk_refuses_a_draw_and_play_goes_on_once_there_is_room)
{
    daemon_start("");
    const char *calm = run_ok("printf '\\n\\n' | bingo call --seed a");
    struct job *host = job_start("exec bingo call --seed a");
    job_type(host, "\n");
    job_await_out(host, "Number:", 1);
    struct peer *watcher = peer_open(BINGO__ROLE__WATCHER);
    peer_ask(watcher, peer_follow(2, false));

    set_disk_full(true);
    job_type(host, "\n");
    job_await_err(host, DISK_FULL, 1);
    assert_contains(run_failing(1, "bingo call"), DISK_FULL);
    assert_contains(run_ok("bingo list"), "open");
    peer_ask(watcher, STATUS_REQUEST);
    assert_int_equal(watcher->link.pushed->len, 0);

    set_disk_full(false);
    job_type(host, "\n");
    assert_string_equal(job_finish(host).out, calm);
}

TEST(a_full_disk_stops_automatic_calling_and_the_host_is_told_at_once)
{
    daemon_start("");
    struct job *host = job_start("exec bingo call --auto 0.3");
    job_await_out(host, "Number:", 1);
    set_disk_full(true);
    job_await_err(host, "automatic calling has stopped: " DISK_FULL, 1);
    const int called = count_occurrences(job_out(host), "Number:");

    set_disk_full(false);
    job_await_err(host, "paused: the daemon could not store the game", 1);
    assert_int_equal(count_occurrences(job_out(host), "Number:"), called);
    job_type(host, "/auto\n");
    job_await_out(host, "Number:", called + 1);
}

/* So many ranges spill into a page of their own, which comes last and ends in zeros. */
#define OPEN_LARGE "bingo call classic.idx --detach --name large --cards $(seq -s, 200 2 600)"

TEST(a_commit_that_is_refused_just_short_of_its_end_stays_refused_after_a_crash)
{
    run_ok("bingo generate 600 classic.svg --index-only --seed a");
    daemon_start("");
    run_ok(OPEN_LARGE);
    const rlim_t end = end_of_commits();
    job_kill(daemon_job(), SIGTERM);
    run_ok("rm -r state");

    daemon_start("");
    limit_files(end - 8);
    assert_contains(run_failing(1, OPEN_LARGE), DISK_FULL);
    assert_contains(run_ok("bingo decks"), "600");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    assert_null(strstr(run_ok("bingo list --all"), "large"));
}

/* Starts a daemon on a small disk of its own, and returns the path by which we can reach that. */
static char *start_on_disk(const char *size)
{
    if (run("mkdir state && unshare -rm mount -t tmpfs none state").status != 0)
        skip();
    struct job *daemon = job_start(
        "exec unshare -rm sh -c 'mount -t tmpfs -o size=%s none state && exec " START "'", size);
    job_await_err(daemon, "listening on", 1);
    return format("/proc/%d/cwd/state", daemon->pid);
}

TEST(a_disk_that_really_fills_stops_play_until_there_is_room)
{
    const char *disk = start_on_disk("4m");
    run_ok("echo | bingo call");
    run_failing(1, "cat /dev/zero >%s/filler", disk);
    assert_contains(run_failing(1, "bingo draw"), DISK_FULL);

    run_ok("rm %s/filler", disk);
    assert_contains(run_ok("bingo draw --json"), "\"n\":2,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(a_full_disk_refuses_a_draw_and_play_goes_on_once_there_is_room),
        PEER_TEST(a_full_disk_stops_automatic_calling_and_the_host_is_told_at_once),
        PEER_TEST(a_commit_that_is_refused_just_short_of_its_end_stays_refused_after_a_crash),
        PEER_TEST(a_disk_that_really_fills_stops_play_until_there_is_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
