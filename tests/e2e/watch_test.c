/* `watch` as lines of text and JSON. */
#include "tests/support/hall.h"
#include "tests/support/sandbox.h"

enum {
    WATCHERS = 50
};

TEST(fifty_watchers_some_late_see_what_the_host_sees)
{
    struct job *watchers[WATCHERS];
    run_ok("bingo generate 300 classic.svg --index-only");
    struct job *host = job_start("bingo call classic.idx -t any-line");
    job_await_out(host, "Press ENTER", 1);

    for (int i = 0; i < WATCHERS; i++) {
        watchers[i] = job_start("bingo watch 1 --plain");
        if (i % 10 == 9) {
            job_await_out(watchers[i], "Press ENTER", 1);
            job_type(host, "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n");
            job_await_out(host, "Number:", 15 * (i / 10 + 1));
        }
    }
    const char *game = job_wait(host).out;
    assert_contains(game, "Winner 300:");
    run_ok("bingo stop");
    for (int i = 0; i < WATCHERS; i++) {
        const struct result seen = job_wait(watchers[i]);
        assert_int_equal(seen.status, 0);
        assert_string_equal(seen.out, game);
    }
}

TEST(a_late_json_watcher_gets_the_whole_state_and_then_each_event)
{
    hall_write_index("hall.idx", NULL);
    run_ok("printf '" HALL_FIRST_COLUMN "' | bingo call hall.idx --manual -t any-line");
    struct job *watcher = job_start("bingo watch 1 --json");
    job_await_out(watcher, "\n", 1);
    run_ok("for ball in 16 31 46 61; do bingo draw --ball $ball; done; bingo undo; bingo stop");

    const char *out = job_wait(watcher).out;
    assert_ptr_equal(strstr(out, "{\"event\":\"state\",\"session\":1,\"pattern\":\"any-line\","
                                 "\"cards\":5,\"called\":[1,2,3,4,5],\"winners\":[1],"),
                     out);
    assert_contains(out, "\"n\":8,\"ball\":46,\"symbol\":\"46\",\"winners\":[],\"winner_count\":0,"
                         "\"one_away\":2,");
    assert_contains(out, "{\"event\":\"call\",\"session\":1,\"n\":9,\"ball\":61,\"symbol\":\"61\","
                         "\"winners\":[4,5],\"winner_count\":2,\"one_away\":0,");
    assert_contains(out, "{\"event\":\"undo\",\"session\":1,\"ball\":61,");
    assert_contains(out, "{\"event\":\"end\",\"session\":1,\"reason\":\"stopped\"}\n");
}

TEST(a_watcher_waits_for_a_game_and_goes_on_to_the_next)
{
    struct job *watcher = job_start("exec bingo watch --json");
    job_await_err(watcher, "waiting", 1);
    run_ok("yes '' | bingo call; yes '' | bingo call -t diagonal; echo | bingo call");

    const char *out = job_await_out(watcher, "\"session\":3,\"n\":1,", 1);
    assert_int_equal(count_occurrences(out, "\"called\":[],"), 3);
    assert_int_equal(count_occurrences(out, "\"event\":\"call\""), 2 * 75 + 1);
    assert_int_equal(count_occurrences(out, "\"reason\":\"exhausted\""), 2);
}

TEST(a_watcher_of_a_name_ignores_other_games)
{
    run_ok("bingo call --name hall --detach; bingo call --name bar --detach");
    struct job *watcher = job_start("exec bingo watch hall --json");
    job_await_out(watcher, "\"session\":1,", 1);
    run_ok("bingo call --name bar --detach; bingo call --name hall --detach");
    assert_int_equal(count_occurrences(job_await_out(watcher, "\"session\":4,", 1), "\n"), 2);
}

TEST(a_watcher_shows_the_game_that_was_opened_or_played_last)
{
    struct job *host = job_start("bingo call");
    job_await_out(host, "Press ENTER", 1);
    struct job *watcher = job_start("exec bingo watch --json");
    job_await_out(watcher, "\"session\":1,", 1);
    run_ok("bingo call --detach");
    job_await_out(watcher, "\"session\":2,", 1);
    job_type(host, "\n");
    job_await_out(watcher, "\"session\":1,\"n\":1,", 1);
    run_ok("bingo draw 2");
    job_await_out(watcher, "\"session\":2,\"n\":1,", 1);
}

TEST(an_id_that_does_not_exist_is_an_error)
{
    assert_contains(run_failing(1, "bingo watch 7 --plain"), "no session 7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(fifty_watchers_some_late_see_what_the_host_sees),
        DAEMON_TEST(a_late_json_watcher_gets_the_whole_state_and_then_each_event),
        DAEMON_TEST(a_watcher_waits_for_a_game_and_goes_on_to_the_next),
        DAEMON_TEST(a_watcher_of_a_name_ignores_other_games),
        DAEMON_TEST(a_watcher_shows_the_game_that_was_opened_or_played_last),
        DAEMON_TEST(an_id_that_does_not_exist_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
