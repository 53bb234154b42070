/* Peers that send nonsense, stop halfway or stop reading, while a game goes on beside them. */
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/util/bytes.h"
#include "common/util/descriptors.h"
#include "tests/support/peer.h"

enum {
    DEADLINE_MS = 90000,
    FLOOD = 800 /* requests, whose answers are more than a socket holds */
};

static struct job *host;
static struct job *watcher;
static int called;

static void call_one(void)
{
    job_type(host, "\n");
    job_await_out(host, "Number:", ++called);
    job_await_out(watcher, "Number:", called);
}

static void start_game(const char *options)
{
    daemon_start(options);
    host = job_start("exec bingo call --seed a");
    watcher = job_start("exec bingo watch --plain");
    called = 0;
    call_one();
}

static void assert_game_untouched(void)
{
    call_one();
    assert_lacks(job_err(watcher), "reconnecting");
    const struct result result = job_finish(host);
    assert_lacks(result.err, "reconnecting");
    assert_string_equal(result.out, run_ok("yes '' | head -%d | bingo call --seed a", called));
}

static void assert_turned_away(struct peer *peer, const char *reason)
{
    g_autoptr(GString) heard = g_string_new(NULL);
    peer_await_end(peer, heard);
    if (!memmem(heard->str, heard->len, reason, strlen(reason)))
        fail_msg("it was not told \"%s\"", reason);
}

/* Announces a frame of size bytes, and sends the first few. */
static struct peer *send_frame(struct peer *peer, uint32_t size, const void *bytes, size_t sent)
{
    uint8_t header[FRAME_HEADER_SIZE];
    bytes_put32(header, size);
    peer_send(peer, header, sizeof header);
    peer_send(peer, bytes, sent);
    return peer;
}

TEST(garbage_leaves_a_game_untouched)
{
    struct rng rng;
    rng_from_seed(&rng, "garbage", "1");
    start_game("");
    for (int round = 0; round < 120; round++) {
        struct peer *peer = round % 3 ? peer_open(BINGO__ROLE__HOST) : peer_connect();
        uint8_t bytes[64];
        const uint32_t size = rng_below(&rng, sizeof bytes);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)rng_below(&rng, 256);
        if (round % 2)
            send_frame(peer, size, bytes, size);
        else
            peer_send(peer, bytes, size);
        link_close(&peer->link);
        if (round % 30 == 0)
            call_one();
    }
    assert_turned_away(send_frame(peer_connect(), 1, "\xff", 1), "not a Request");
    assert_game_untouched();
    await_status("connections", 2);
}

TEST(a_frame_that_is_too_long_is_refused_by_its_header)
{
    start_game("");
    assert_turned_away(send_frame(peer_open(BINGO__ROLE__HOST), LIMIT_FRAME + 1, "", 0),
                       "too long: the limit is 1 MiB");
    assert_turned_away(send_frame(peer_open(BINGO__ROLE__WATCHER), LIMIT_SMALL_FRAME + 1, "", 0),
                       "too long: the limit is 4 KiB");
    assert_turned_away(send_frame(peer_connect(), UINT32_MAX, "", 0), "too long");
    assert_game_untouched();
}

TEST(half_a_frame_holds_up_nobody_and_is_dropped_in_time)
{
    start_game("--limit frame-ms=700");
    struct peer *silent = peer_connect();
    struct peer *half_header = peer_open(BINGO__ROLE__HOST);
    struct peer *half_body = send_frame(peer_open(BINGO__ROLE__HOST), 100, "\x08", 1);
    peer_send(half_header, "\0\0", 2);
    call_one();
    assert_turned_away(silent, "took too long");
    assert_turned_away(half_header, "took too long");
    assert_turned_away(half_body, "took too long");
    assert_game_untouched();
}

TEST(unfinished_frames_cannot_fill_the_memory)
{
    static const char zeros[60000];
    start_game("--limit user-input-queue=50000");
    assert_turned_away(send_frame(peer_open(BINGO__ROLE__HOST), LIMIT_FRAME, zeros, sizeof zeros),
                       "user-input-queue");
    assert_game_untouched();
}

/* It follows the game, and asks for more than a socket holds without ever reading. */
static struct peer *stall(void)
{
    GString *frames = g_string_new(NULL);
    struct peer *peer = peer_open(BINGO__ROLE__WATCHER);
    for (int i = 0; i < FLOOD; i++)
        message_frame(frames, &peer_follow(1, false)->base);
    peer_send(peer, frames->str, frames->len);
    g_string_free(frames, TRUE);
    return peer;
}

static void assert_stalled_watcher_dropped(const char *options, const char *reason)
{
    start_game(options);
    struct peer *stalled = stall();
    call_one();
    job_await_err(daemon_job(), reason, 1);
    assert_turned_away(stalled, "blackout");
    assert_game_untouched();
}

TEST(a_watcher_that_stops_reading_is_dropped_in_time)
{
    assert_stalled_watcher_dropped("--limit stall-ms=100", "it has stopped reading");
}

TEST(a_watcher_is_dropped_when_too_much_is_queued_for_it)
{
    assert_stalled_watcher_dropped("--limit output-queue=100", "too much output");
}

TEST(a_watcher_is_dropped_when_too_much_is_queued_for_its_user)
{
    assert_stalled_watcher_dropped("--limit user-output-queue=100", "too much output");
}

TEST(a_slow_watcher_within_the_limits_misses_nothing)
{
    start_game("");
    struct peer *slow = stall();
    GString *heard = g_string_new(NULL);
    call_one();
    /* A frame that is no request comes last, so the daemon hangs up after all the answers. */
    send_frame(slow, 1, "\xff", 1);
    for (ssize_t got = 1; got > 0;) {
        assert_int_equal(poll(&(struct pollfd){slow->link.fd, POLLIN, 0}, 1, DEADLINE_MS), 1);
        got = descriptors_read(slow->link.fd, heard, BUFSIZ);
    }
    int snapshots = 0;
    for (size_t at = 0, size; at < heard->len; at += FRAME_HEADER_SIZE + size) {
        size = bytes_get32((uint8_t *)heard->str + at);
        const Bingo__Message *message =
            MESSAGE_UNPACK(&slow->pool, message, heard->str + at + FRAME_HEADER_SIZE, size);
        assert_non_null(message);
        snapshots += message->body_case == BINGO__MESSAGE__BODY_REPLY &&
                     message->reply->body_case == BINGO__REPLY__BODY_SNAPSHOT;
    }
    g_string_free(heard, TRUE);
    assert_int_equal(snapshots, FLOOD);
    assert_game_untouched();
}

static void limit_descriptors(rlim_t most)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &limit), 0);
    limit.rlim_cur = most;
    assert_int_equal(prlimit(daemon_job()->pid, RLIMIT_NOFILE, &limit, NULL), 0);
}

TEST(the_last_descriptors_are_kept_and_a_client_is_told_why)
{
    start_game("");
    limit_descriptors(40);
    for (int i = 0; i < 40; i++)
        peer_connect();
    assert_contains(run_failing(1, "bingo list"), "the limit \"open-files\", which is 40");
    run_until_ok("test $(ls /proc/%d/fd | wc -l) -le 32", daemon_job()->pid);
    call_one();
    limit_descriptors(100);
    assert_game_untouched();
}

static long daemon_ticks(void)
{
    return strtol(run_ok("awk '{print $14 + $15}' /proc/%d/stat", daemon_job()->pid), NULL, 10);
}

TEST(without_any_descriptor_the_daemon_rests_and_games_are_still_stored)
{
    const Bingo__Message *none;
    start_game("");
    struct peer *clock = peer_open(BINGO__ROLE__WATCHER);
    limit_descriptors(3);
    struct peer *waiting = peer_connect();
    job_await_err(daemon_job(), "Too many open files", 1);
    call_one();

    /* Spinning from one heartbeat to the next would take 90 ticks of the processor. */
    const long before = daemon_ticks();
    for (int beat = 0; beat < 2; beat++) {
        assert_int_equal(poll(&(struct pollfd){clock->link.fd, POLLIN, 0}, 1, DEADLINE_MS), 1);
        assert_true(link_receive(&clock->link, &clock->pool, &none, &clock->err));
    }
    assert_in_range(daemon_ticks() - before, 0, 10);
    limit_descriptors(100);
    assert_turned_away(send_frame(waiting, 1, "\xff", 1), "not a Request");
    assert_game_untouched();
}

TEST(the_daemon_raises_its_limit_of_descriptors)
{
    struct rlimit limit;
    struct job *daemon = job_start("ulimit -Sn 50 && exec bingod --socket s --state-dir state");
    job_await_err(daemon, "listening", 1);
    assert_int_equal(prlimit(daemon->pid, RLIMIT_NOFILE, NULL, &limit), 0);
    assert_int_equal(limit.rlim_cur, limit.rlim_max);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(garbage_leaves_a_game_untouched),
        PEER_TEST(a_frame_that_is_too_long_is_refused_by_its_header),
        PEER_TEST(half_a_frame_holds_up_nobody_and_is_dropped_in_time),
        PEER_TEST(unfinished_frames_cannot_fill_the_memory),
        PEER_TEST(a_watcher_that_stops_reading_is_dropped_in_time),
        PEER_TEST(a_watcher_is_dropped_when_too_much_is_queued_for_it),
        PEER_TEST(a_watcher_is_dropped_when_too_much_is_queued_for_its_user),
        PEER_TEST(a_slow_watcher_within_the_limits_misses_nothing),
        PEER_TEST(the_last_descriptors_are_kept_and_a_client_is_told_why),
        PEER_TEST(without_any_descriptor_the_daemon_rests_and_games_are_still_stored),
        PEER_TEST(the_daemon_raises_its_limit_of_descriptors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
