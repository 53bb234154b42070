/* Which game a display shows, and where a phone's card plays. */
#include <signal.h>
#include <unistd.h>

#include "tests/support/hall.h"
#include "tests/support/peer.h"
#include "tests/support/web_client.h"

static void open_game(const char *options)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --manual -t any-line --detach %s", options);
}

static const char *state_of(int session)
{
    return format("{\"event\":\"state\",\"session\":%d,", session);
}

static char *play_tied_row(int session)
{
    return run_ok("printf '" HALL_TIED_ROW "' | bingo resume %d", session);
}

static void restart_daemon(const struct job *client, int times)
{
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    job_await_err(client, "reconnected", times);
}

TEST(displays_and_phones_come_back_from_a_game_opened_by_mistake)
{
    open_game("--claims");
    web_start("--deal 4-5");
    struct job *watch = job_start("exec bingo watch --json");
    const char *phone = seated_phone(4);
    job_await_out(watch, state_of(1), 1);

    open_game("");
    job_await_out(watch, state_of(2), 1);
    play_tied_row(1);
    job_await_out(watch, state_of(1), 2);
    await_news(state_of(1));
    assert_contains(web_ask("POST /claim", phone), "Card # 0004 won Any line on call 5.");
}

TEST(a_table_game_is_not_the_halls)
{
    open_game("");
    struct job *watch = job_start("exec bingo watch --json");
    job_await_out(watch, state_of(1), 1);
    run_ok("bingo stop && echo | bingo play --players Ana --cards 1 --deal random --balls random");
    open_game("");
    assert_lacks(job_await_out(watch, state_of(3), 1), state_of(2));
}

TEST(a_named_display_keeps_to_its_room_over_a_restart)
{
    open_game("--name upstairs");
    struct job *watch = job_start("exec bingo watch upstairs --json");
    job_await_out(watch, state_of(1), 1);
    open_game("--name downstairs");
    restart_daemon(watch, 1);
    run_ok("bingo draw downstairs --ball 9 && bingo draw upstairs --ball 7");
    assert_lacks(job_await_out(watch, "\"ball\":7", 1), "\"session\":2");
}

TEST(a_card_dealt_in_one_room_is_unsold_in_another)
{
    open_game("--name a");
    open_game("--name b");
    web_start("a --deal 4-5");
    seated_phone(4);
    web_start("b --deal 4-5");
    const char *lines = play_tied_row(2);
    assert_contains(lines, "card # 0001");
    assert_lacks(lines, "card # 0004");
    assert_contains(play_tied_row(1), "card # 0004");
}

TEST(the_console_says_who_keeps_cards_back_and_how_to_end_it)
{
    struct job *web = web_start("--deal 4-5");
    hall_write_index("hall.idx", NULL);
    const char *said = run("bingo call hall.idx --manual -t any-line -w 4").err;
    assert_contains(said, format("'bingo web --deal 4-5' (process %d)", web->pid));
    assert_contains(said, format("'kill %d'", web->pid));
    assert_lacks(said, "-w asks");

    job_kill(web, SIGTERM);
    assert_contains(run("bingo resume").err, "though 'bingo web' is not running");
    run_ok("bingo release 4-5");
    assert_contains(run_ok("printf '/cards 1-5\\n" HALL_TIED_ROW "' | bingo resume"),
                    "card # 0005");
}

TEST(a_second_dealer_leaves_a_phone_its_card)
{
    open_game("");
    web_start("--deal 4");
    const char *phone = seated_phone(4);
    web_start("--deal 2-3");
    assert_contains(web_ask("POST /seat", phone), "\"card\":4,");
    seated_phone(2);
}

TEST(a_card_that_a_smaller_deck_lacks_waits_for_the_larger_one)
{
    run_ok("bingo generate 20 classic.svg --index-only && bingo call classic.idx --detach");
    web_start("--deal 11-12");
    const char *phone = seated_phone(11);

    hall_write_index("hall.idx", NULL);
    assert_lacks(run("bingo call hall.idx").err, "Sold:");
    await_news(state_of(2));
    assert_lacks(web_ask("GET /seat", phone), "no_seat");
    run_ok("bingo call classic.idx --detach");
    await_news(state_of(3));
    assert_contains(web_ask("GET /seat", phone), "{\"session\":3,\"card\":11,");
}

TEST(a_deck_is_known_by_its_numbers_and_not_by_their_count)
{
    run_ok("bingo generate 20 classic.svg --index-only && sed -n '/ | /{s/[| ] "
           "*/,/g;s/,,*/,/g;s/--/0/;s/^/10/p}' classic.idx >bought.csv && "
           "bingo import bought.csv && bingo call bought.idx --detach");
    struct job *web = web_start("--deal 1001-1010");
    assert_lacks(job_kill(web, SIGTERM).err, "that it lacks");
    job_await_err(web_start("--deal 1011-1021"), "that it lacks", 1);
}

TEST(a_seat_of_the_first_release_is_taken_into_a_room)
{
    run_ok("mkdir -p state && cp \"$SOURCE\"/tests/fixtures/released/1.0.0/bingo.db state/");
    query_database(format("INSERT INTO seats (owner, token, card, dealt_ms, missed) VALUES (%u, "
                          "zeroblob(16), 5, 1, 0)",
                          geteuid()));
    daemon_start("");
    open_game("--name hall");
    web_start("hall --deal 4-5");
    assert_contains(web_ask("GET /seat", format("Cookie: bingo_seat=%032d\r\n", 0)), "\"card\":5,");
}

TEST(a_join_does_not_put_off_the_timer)
{
    run_ok("bingo generate 900 classic.svg --index-only && bingo call classic.idx --detach");
    web_start("--deal 1-900");
    struct job *console = job_start("exec bingo resume --auto 0.3");
    job_await_err(console, "Calling automatically", 1);
    int joins = 0;
    while (joins < 900 && !strstr(job_out(console), "Number:")) {
        seated_phone(++joins);
        run_ok("bingo status");
    }
    assert_true(joins < 900);
}

TEST(a_bare_draw_does_not_run_on_into_an_abandoned_game)
{
    run_ok("bingo call --detach && bingo draw && bingo call --detach --name b && bingo stop 2");
    assert_contains(run_failing(1, "bingo draw"),
                    "earlier session 1, name it, as in 'bingo draw 1'");
    assert_contains(run_ok("bingo draw 1 --json"), "\"n\":2");
    assert_contains(run_ok("bingo draw --json"), "\"n\":3");
}

TEST(a_deleted_game_leaves_the_displays)
{
    open_game("");
    struct job *watch = job_start("exec bingo watch --json");
    web_start("");
    const int page = web_subscribe();
    web_read(page, state_of(1));
    job_await_out(watch, state_of(1), 1);
    run_ok("bingo stop && bingo delete 1");
    job_await_out(watch, "{\"event\":\"gone\"}", 1);
    web_read(page, "{\"event\":\"gone\"}");
    open_game("");
    job_await_out(watch, state_of(2), 1);
}

TEST(a_display_can_boot_before_the_daemon)
{
    assert_contains(run_failing(1, "bingo watch"), "no bingod is listening");
    struct job *watch = job_start("exec bingo watch --json --wait");
    web_start("--wait --deal 4-5");
    job_await_err(watch, "waiting", 1);
    daemon_start("");
    open_game("");
    job_await_out(watch, state_of(1), 1);
    await_news("\"dealing\":true");
    seated_phone(4);
}

TEST(a_release_keeps_to_its_room_and_warns_in_mid_game)
{
    open_game("--name a");
    web_start("a --deal 4-5");
    seated_phone(4);
    open_game("--name b");
    web_start("b --deal 4-5");
    const char *phone = seated_phone(4);
    run_ok("bingo draw b --ball 1");

    const struct result quiet = run("bingo release --name a");
    assert_string_equal(quiet.out, "Released 1 card.\n");
    assert_string_equal(quiet.err, "");
    assert_contains(web_ask("GET /seat", phone), "\"card\":4,");
    assert_contains(run("bingo release").err, "session 2 is in mid-game");
}

TEST(a_host_who_draws_from_a_button_hears_of_a_phones_win)
{
    open_game("--claims -w 1");
    web_start("--deal 4-5");
    const char *phone = seated_phone(4);
    play_tied_row(1);
    web_ask("POST /claim", phone);
    assert_contains(run_failing(1, "bingo draw --ball 2"),
                    "A phone has called bingo: card # 0004 won Any line on call 5.");
}

TEST(a_command_without_a_session_says_when_the_newest_is_not_the_one_in_play)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --detach && bingo call hall.idx --detach");
    assert_lacks(run("bingo verify 1").err, "last played");
    run_ok("bingo draw 1");
    assert_contains(run("bingo verify 1").err,
                    "session 2, the newest, but you last played session 1");
    assert_lacks(run("bingo verify 1 2").err, "last played");
    assert_lacks(run("bingo call --name other </dev/null").err, "still paused");
}

static void open_night(void)
{
    write_file("night.ini", "[night]\ntitle = Fair\n[book b]\nprice = 1\ncopies = 5\n"
                            "[game One]\ndeck = hall.idx\nmanual = yes\ntype = any-line\n");
    run_ok("bingo night open night.ini");
}

/* All that a page gets before its first heartbeat. */
static char *opening(void)
{
    return await_news(":\n\n");
}

TEST(an_unfinished_game_gives_way_to_a_night_on_old_and_new_displays)
{
    open_game("--name demo");
    web_start("");
    await_news("demo");
    open_night();
    await_news("Fair");
    assert_lacks(opening(), "demo");
    run_ok("bingo night next");
    await_news(state_of(2));
    web_start("");
    assert_lacks(await_news(state_of(2)), "demo");
    run_ok("bingo draw demo --ball 1");
    await_news(state_of(1));
}

TEST(a_closed_night_gives_way_to_a_waiting_page)
{
    hall_write_index("hall.idx", NULL);
    open_night();
    run_ok("bingo sell 1 --to Ana && bingo night next");
    play_tied_row(1);
    run_ok("bingo night close");
    web_start("");
    await_news("Ana");
    web_start("--deal 1-5");
    assert_lacks(opening(), "Ana");

    job_kill(daemon_job(), SIGKILL);
    daemon_start("--limit thanks-ms=1");
    web_start("");
    assert_lacks(opening(), "Fair");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(displays_and_phones_come_back_from_a_game_opened_by_mistake),
        DAEMON_TEST(a_table_game_is_not_the_halls),
        DAEMON_TEST(a_named_display_keeps_to_its_room_over_a_restart),
        DAEMON_TEST(a_card_dealt_in_one_room_is_unsold_in_another),
        DAEMON_TEST(the_console_says_who_keeps_cards_back_and_how_to_end_it),
        DAEMON_TEST(a_second_dealer_leaves_a_phone_its_card),
        DAEMON_TEST(a_card_that_a_smaller_deck_lacks_waits_for_the_larger_one),
        DAEMON_TEST(a_deck_is_known_by_its_numbers_and_not_by_their_count),
        SANDBOX_TEST(a_seat_of_the_first_release_is_taken_into_a_room),
        DAEMON_TEST(a_join_does_not_put_off_the_timer),
        DAEMON_TEST(a_bare_draw_does_not_run_on_into_an_abandoned_game),
        DAEMON_TEST(a_deleted_game_leaves_the_displays),
        SANDBOX_TEST(a_display_can_boot_before_the_daemon),
        DAEMON_TEST(a_release_keeps_to_its_room_and_warns_in_mid_game),
        DAEMON_TEST(a_host_who_draws_from_a_button_hears_of_a_phones_win),
        DAEMON_TEST(a_command_without_a_session_says_when_the_newest_is_not_the_one_in_play),
        DAEMON_TEST(an_unfinished_game_gives_way_to_a_night_on_old_and_new_displays),
        DAEMON_TEST(a_closed_night_gives_way_to_a_waiting_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
