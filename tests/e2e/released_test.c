/* What earlier releases stored still opens, and their requests in protocol 2 still work. */
#include <glob.h>
#include <jansson.h>
#include <libgen.h>
#include <unistd.h>

#include "tests/support/sandbox.h"

static const char *release; /* the folder of the one being tested */

static bool has_all_of(json_t *now, json_t *then)
{
    const char *key;
    size_t index;
    json_t *value;
    if (!json_is_object(then) && !json_is_array(then))
        return json_equal(now, then);
    json_object_foreach(then, key, value)
        if (!has_all_of(json_object_get(now, key), value))
            return false;
    json_array_foreach(then, index, value)
        if (!has_all_of(json_array_get(now, index), value))
            return false;
    return now && json_array_size(now) == json_array_size(then);
}

/* Later versions may add keys. */
static void assert_prints_all_of(const char *command, const char *file)
{
    json_t *then = json_load_file(format("%s/%s", release, file), 0, NULL);
    json_t *now = json_loads(run_ok("%s", command), 0, NULL);
    assert_true(json_object_size(then) > 0);
    assert_true(has_all_of(now, then));
    json_decref(then);
    json_decref(now);
}

/* Its games would otherwise be closed for their age. */
static void start_on_its_database(void)
{
    run_ok("mkdir state && cp '%s/bingo.db' state/", release);
    daemon_start("--limit untouched-ms=1000000000000000");
}

TEST(the_index_prints_and_its_report_passes_an_audit)
{
    assert_contains(run_ok("bingo print '%s/classic.idx' classic.svg -o . --json", release),
                    "\"cards\":30");
    run_ok("bingo audit '%s/report.json' '%s/classic.idx'", release, release);
}

TEST(the_database_gives_the_same_report)
{
    start_on_its_database();
    assert_prints_all_of("bingo report 1 --json", "report.json");
    run_ok("bingo audit 1 && bingo audit table");
}

TEST(the_databases_owner_has_the_same_players_and_resumes_the_same_game)
{
    if (geteuid() != 0)
        skip();
    start_on_its_database();
    assert_prints_all_of("bingo stats --json", "stats.json");
    assert_string_equal(run_ok("yes '' | bingo resume paused | grep -E '^(Symbol|Winner)'"),
                        read_file(format("%s/rest.txt", release)));
}

static struct result replay_exchange(void)
{
    daemon_start("");
    run_ok("protoc -I$SOURCE/proto --python_out=. bingo.proto");
    return run("PYTHONPATH=. /usr/bin/python3 -B $SOURCE/tests/e2e/replay.py $BINGO_SOCKET "
               "'%s/exchange.jsonl'",
               release);
}

TEST(the_recorded_requests_get_the_recorded_answers)
{
    const struct result replay = replay_exchange();
    assert_string_equal(replay.err, "");
    assert_contains(replay.out, "messages agree");
}

TEST(the_recorded_hello_of_protocol_1_is_refused)
{
    assert_contains(replay_exchange().err, "the daemon speaks only protocol version 2");
}

TEST(each_formats_index_prints_and_its_game_has_the_same_report)
{
    static const char *const names[] = {"90", "80", "30", "clues", "7x7"};
    const int first_session = 4;
    start_on_its_database();
    for (int i = 0; i < (int)(sizeof names / sizeof *names); i++) {
        const char *files = format("'%s'/%s", release, names[i]);
        assert_prints_all_of(format("bingo report %d --json", first_session + i),
                             format("%s.json", names[i]));
        run_ok("bingo audit %s.json %s.idx", files, files);
        assert_contains(run_ok("bingo print %s.idx -o . --json", files), "\"cards\":12");
    }
}

TEST(the_closed_night_has_the_same_account_and_the_open_one_plays_on)
{
    if (geteuid() != 0)
        skip();
    start_on_its_database();
    assert_prints_all_of("bingo night account 1 --json", "account.json");
    assert_prints_all_of("bingo jackpot snowball --json", "jackpot.json");
    assert_contains(run_ok("bingo jackpot snowball --json"), "\"currency\":\"EUR\"");
    run_ok("while bingo draw; do :; done; bingo night close");
    assert_prints_all_of("bingo night account 2 --json", "finished.json");
    run_ok("bingo night audit 1 && bingo night audit 2");
}

TEST(the_open_night_takes_sellers_and_another_night_beside_it)
{
    if (geteuid() != 0)
        skip();
    start_on_its_database();
    run_ok("bingo night new --tradition fundraiser && bingo night print night.ini --index-only");
    assert_string_equal(run_ok("bingo night open night.ini"), "3\n");
    run_ok("bingo seller give north 1-9 --night 3 && bingo seller give till --float 5 --night 2");
    run_ok("while bingo draw; do :; done; bingo night close --night 2");
    assert_prints_all_of("bingo night account 2 --json", "finished.json");
    assert_contains(run_ok("bingo night account --from 2000-01-01 --json"), "\"night\":2");
    assert_contains(run_ok("bingo seller list --json"), "\"held\":9");
    run_ok("bingo night audit 2");
}

TEST(the_programme_means_the_same)
{
    daemon_start("");
    run_ok("bingo night open '%s/night.ini' --practice && bingo sell 1-4", release);
    assert_contains(run_ok("bingo night next"),
                    "One line: €5.00 · Two lines: Wine, cheese and ham · Full house: €7.50");
}

TEST(a_printed_programme_in_an_old_encoding_plays_on_its_printed_cards)
{
    daemon_start("");
    run_ok("cp $SOURCE/tests/fixtures/released/2.0.0-desk/nights/club/* .");
    assert_contains(run("bingo night open night.ini").err, "with --encoding NAME");
    assert_contains(run("bingo night open night.ini --encoding WINDOWS-1252").err,
                    "with encoding = NAME");
    run_ok("echo 'encoding = WINDOWS-1252' >>night.ini");
    run_ok("bingo night open night.ini --encoding WINDOWS-1252");
    assert_contains(run_ok("bingo night account"), "Año nuevo");
    run_ok("bingo sell 1 && bingo night next");
    assert_contains(run("bingo verify 1 --json").out, "\"cells\":[7,26,38,60,74,");
}

TEST(a_game_that_repeats_a_pattern_keeps_the_rules_that_it_began_with)
{
    start_on_its_database();
    run_ok("bingo audit '%s/report.json' '%s/cards.idx' && bingo audit 1", release, release);
    assert_prints_all_of("bingo report 1 --json", "report.json");

    run_ok("yes '' | head -90 | bingo resume 2 --json >rest && bingo stop && bingo audit 2");
    const char *first =
        run_ok("grep '\"event\":\"call\"' rest | tail -1 | grep -o 'winners\":[^]]*'");
    assert_string_equal(run_ok("grep '\"event\":\"stage\"' rest | grep -o 'winners\":[^]]*'"),
                        first);
}

TEST(books_that_were_printed_with_one_ticket_keep_it)
{
    daemon_start("");
    run_ok("cp '%s'/night* . && bingo night print night.ini", release);
    run_ok("cmp night-house.idx '%s/night-house.idx'", release);
    run_ok("bingo night open night.ini && bingo sell 2 && bingo night next");
    assert_contains(run("bingo verify 2 --json").out, "\"result\":\"lacks\"");
    assert_contains(run("bingo verify 7 --json").out, "\"result\":\"unsold\"");
}

static int run_on(const char *files, const struct CMUnitTest *tests, size_t count)
{
    glob_t found;
    int failures = glob(files, 0, NULL, &found) != 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        release = dirname(found.gl_pathv[i]);
        failures += _cmocka_run_group_tests(release, tests, count, NULL, NULL);
    }
    globfree(&found);
    return failures;
}

int main(void)
{
    const struct CMUnitTest of_the_desk[] = {
        SANDBOX_TEST(a_printed_programme_in_an_old_encoding_plays_on_its_printed_cards),
    };
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_index_prints_and_its_report_passes_an_audit),
        SANDBOX_TEST(the_database_gives_the_same_report),
        SANDBOX_TEST(the_databases_owner_has_the_same_players_and_resumes_the_same_game),
    };
    const struct CMUnitTest nights[] = {
        SANDBOX_TEST(each_formats_index_prints_and_its_game_has_the_same_report),
        SANDBOX_TEST(the_closed_night_has_the_same_account_and_the_open_one_plays_on),
        SANDBOX_TEST(the_open_night_takes_sellers_and_another_night_beside_it),
        SANDBOX_TEST(the_programme_means_the_same),
        SANDBOX_TEST(the_recorded_requests_get_the_recorded_answers),
    };
    const struct CMUnitTest prizes[] = {
        SANDBOX_TEST(a_game_that_repeats_a_pattern_keeps_the_rules_that_it_began_with),
        SANDBOX_TEST(books_that_were_printed_with_one_ticket_keep_it),
    };
    const struct CMUnitTest first[] = {
        SANDBOX_TEST(the_recorded_hello_of_protocol_1_is_refused),
    };
    return cmocka_run_group_tests(of_the_desk, NULL, NULL) +
           run_on(SOURCE_DIR "/tests/fixtures/released/1.0.0/exchange.jsonl", first,
                  G_N_ELEMENTS(first)) +
           run_on(SOURCE_DIR "/tests/fixtures/released/2.0.0-prizes/bingo.db", prizes,
                  G_N_ELEMENTS(prizes)) +
           run_on(SOURCE_DIR "/tests/fixtures/released/*/classic.idx", tests, G_N_ELEMENTS(tests)) +
           run_on(SOURCE_DIR "/tests/fixtures/released/*/account.json", nights,
                  G_N_ELEMENTS(nights));
}
