/* Databases that are newer or damaged. */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/hall.h"
#include "tests/support/peer.h"

/* Leaves a finished session 1 and an open session 2 in a database that nobody is using. */
static void make_database(void)
{
    daemon_start("");
    hall_write_index("hall.idx", NULL);
    run_ok("yes '' | bingo call hall.idx -w 1 --seed a");
    run_ok("printf '\\n\\n\\n' | bingo call hall.idx --seed b --name late");
    job_kill(daemon_job(), SIGTERM);
}

#define START_FAILS "bingod --socket $BINGO_SOCKET --state-dir state"

TEST(a_newer_database_is_refused_untouched)
{
    make_database();
    query_database("PRAGMA user_version = 99");
    run_ok("cp state/bingo.db before");
    assert_contains(run_failing(1, START_FAILS), "version 99, from a newer bingod");
    run_ok("cmp before state/bingo.db");
}

TEST(a_newer_database_is_refused_with_its_log_of_commits_untouched)
{
    daemon_start("");
    query_database("PRAGMA user_version = 99");
    job_kill(daemon_job(), SIGKILL);
    run_ok("test -s state/bingo.db-wal && cksum state/bingo.db state/bingo.db-wal >before");
    assert_contains(run_failing(1, START_FAILS), "upgrade bingod");
    run_ok("cksum state/bingo.db state/bingo.db-wal | cmp before");
}

TEST(a_file_that_is_no_database_is_refused_untouched)
{
    run_ok("mkdir state && seq 9999 >state/bingo.db");
    assert_contains(run_failing(1, START_FAILS), "bingo.db");
    run_ok("seq 9999 | cmp state/bingo.db");
}

TEST(damage_to_a_game_is_reported)
{
    static const char *const damages[] = {
        "UPDATE events SET event = x'ff' WHERE session = 2 AND seq = 3",
        "DELETE FROM events WHERE session = 2 AND seq = 2",
        "DELETE FROM events WHERE session = 2 AND seq = 4",
        "UPDATE sessions SET secret = zeroblob(64)",
        "UPDATE sessions SET secret = x'00'",
        "UPDATE sessions SET summary = x'ff'; DELETE FROM events WHERE session = 2 AND seq > 1",
        "UPDATE deck_chunks SET records = substr(records, 18)",
        "UPDATE deck_chunks SET records = zeroblob(85)",
        "UPDATE decks SET info = x''",
    };
    make_database();
    run_ok("cp -r state sound");
    for (size_t i = 0; i < G_N_ELEMENTS(damages); i++) {
        run_ok("rm -r state && cp -r sound state");
        query_database(damages[i]);
        daemon_start("");
        assert_contains(run_failing(1, "bingo draw 2"), "the daemon's database failed");
        assert_int_equal(job_kill(daemon_job(), SIGTERM).status, 0);
    }
}

TEST(a_damaged_game_holds_up_no_other_and_can_be_deleted)
{
    make_database();
    query_database("UPDATE events SET event = x'ff' WHERE session = 1 AND seq = 3");
    daemon_start("--limit user-sessions=2");
    assert_contains(run_ok("echo | bingo call hall.idx"), "Number:");
    assert_contains(run_ok("bingo list --all | grep late"), "expired");
    assert_string_equal(run_ok("bingo delete 1"), "Deleted session 1.\n");
}

TEST(a_damaged_summary_is_made_again_from_the_log)
{
    static const char *const summaries[] = {"x'ff'", "NULL", "(SELECT summary FROM sessions)"};
    make_database();
    daemon_start("");
    const char *sound = run_ok("bingo list --json");
    for (size_t i = 0; i < G_N_ELEMENTS(summaries); i++) {
        query_database(format("UPDATE sessions SET summary = %s WHERE id = 2", summaries[i]));
        assert_string_equal(run_ok("bingo list --json"), sound);
    }
    assert_contains(run_ok("bingo draw 2 --json"), "\"n\":4,");
}

TEST(sessions_and_decks_that_are_wholly_damaged_can_be_listed_and_deleted)
{
    make_database();
    query_database("UPDATE sessions SET summary = x'ff'; UPDATE events SET event = x'ff';"
                   "UPDATE decks SET info = x'ff'; DELETE FROM events WHERE session = 1");
    daemon_start("");
    assert_contains(run_ok("bingo list --json && bingo list"), " late ");
    assert_contains(run_ok("bingo decks --json"), "\"cards\":5,");
    run_ok("bingo delete 1 && bingo delete 2 && bingo delete --deck 1");
    assert_contains(run_ok("echo | bingo call hall.idx"), "Number:");
}

TEST(control_characters_in_the_database_do_not_reach_a_terminal)
{
    make_database();
    query_database("UPDATE sessions SET summary = replace(summary, 'late', char(27) || '[2J')");
    daemon_start("");
    assert_contains(run_ok("bingo list"), " ?[2J ");
}

static void scribble(struct rng *rng)
{
    struct stat status;
    const int fd = open("state/bingo.db", O_RDWR | O_CLOEXEC);
    assert_int_equal(fstat(fd, &status), 0);
    /* Most of a page is unused, so only bytes that are not zero count. The schema is spared:
     * without it the daemon does not start. */
    for (int left = 6; left > 0;) {
        const off_t at = 4 * KIB + rng_below(rng, (uint32_t)(status.st_size - 4 * KIB));
        char page[4 * KIB];
        if (pread(fd, page, sizeof page, at - at % (4 * KIB)) == sizeof page &&
            page[at % (4 * KIB)] != 0 && !memmem(page, sizeof page, "CREATE ", 7))
            left -= (int)pwrite(fd, &(uint8_t){(uint8_t)rng_below(rng, 256)}, 1, at);
    }
    close(fd);
}

TEST(random_damage_gives_errors_and_no_crash)
{
    Bingo__ListSessions sessions = BINGO__LIST_SESSIONS__INIT;
    Bingo__Page decks = BINGO__PAGE__INIT;
    struct rng rng;
    int failures = 0;

    rng_from_seed(&rng, "damage", "1");
    make_database();
    run_ok("cp -r state sound");
    for (int round = 0; round < 15; round++) {
        run_ok("rm -r state && cp -r sound state");
        scribble(&rng);
        daemon_start("");
        struct peer *host = peer_open(BINGO__ROLE__HOST);
        failures += !peer_try(host, REQUEST(LIST_SESSIONS, list_sessions = &sessions));
        failures += !peer_try(host, REQUEST(LIST_DECKS, list_decks = &decks));
        failures += !peer_try(host, peer_act(1, ACTION(UNDO, undo = &message_empty)));
        failures += !peer_try(host, DRAW_REQUEST(2));
        assert_in_range(run("bingo call hall.idx").status, 0, 1);
        assert_int_equal(job_kill(daemon_job(), SIGTERM).status, 0);
    }
    assert_true(failures > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(a_newer_database_is_refused_untouched),
        PEER_TEST(a_newer_database_is_refused_with_its_log_of_commits_untouched),
        PEER_TEST(a_file_that_is_no_database_is_refused_untouched),
        PEER_TEST(damage_to_a_game_is_reported),
        PEER_TEST(a_damaged_game_holds_up_no_other_and_can_be_deleted),
        PEER_TEST(a_damaged_summary_is_made_again_from_the_log),
        PEER_TEST(sessions_and_decks_that_are_wholly_damaged_can_be_listed_and_deleted),
        PEER_TEST(control_characters_in_the_database_do_not_reach_a_terminal),
        PEER_TEST(random_damage_gives_errors_and_no_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
