/* Only a card that somebody holds can win, and whoever holds it gets the win. */
#include <signal.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "tests/support/hall.h"
#include "tests/support/peer.h"
#include "tests/support/web_client.h"

#define NIGHT                                                                                      \
    "[night]\ncurrency = EUR\n[book main]\nprice = 10\ncopies = 5\n"                               \
    "[game One]\ndeck = hall.idx\nmanual = yes\ntype = any-line\nprize = 90\n"

static void open_game(const char *options)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --manual -t any-line --detach %s", options);
}

static char *call(const char *lines)
{
    return run_ok("printf '%s' | bingo resume 2>&1", lines);
}

static void kill_web(struct job *web)
{
    job_kill(web, SIGKILL);
    await_status("connections", 1);
}

TEST(a_seat_lapses_with_its_name_unless_its_phone_stays_or_its_game_has_begun)
{
    daemon_start("--limit seat-idle-ms=1500");
    web_start("--deal 4-5 --names");
    const char *gone = web_join("Gone");
    const char *here = web_join("Here");
    const int stream = web_listen("", here);
    run_until_ok("! bingo seats | grep Gone");
    assert_contains(run_ok("bingo seats"), "Here");
    assert_contains(web_ask("GET /seat", gone), "no_seat");
    assert_lacks(await_news("\"count\":1"), "Gone");

    open_game("-w 5");
    call("1\n");
    close(stream);
    run_until_ok("bingo seats --json | grep away_since");
    const char *lines = call("16\n31\n46\n61\n");
    assert_contains(lines, "card # 0005 (Here)");
    assert_lacks(lines, "card # 0004");
}

TEST(cards_stay_kept_for_phones_while_web_is_down_and_a_winner_keeps_their_name)
{
    daemon_start("");
    struct job *web = web_start("--deal 4-5 --names");
    const char *phone = web_join("Ana");
    kill_web(web);
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    open_game("-w 5");
    const char *lines = call(HALL_TIED_ROW);
    assert_contains(lines, "Cards 4-5 are kept for phones");
    assert_contains(lines, "card # 0004 (Ana)");
    assert_lacks(lines, "card # 0005");

    run_ok("bingo stop");
    open_game("-w 5");
    web_start("--deal 4-5 --names");
    assert_contains(web_ask("GET /seat", phone), "\"wins\":[{\"session\":1,\"card\":4,");
}

TEST(kept_cards_go_back_to_paper_when_they_are_released_or_lapse)
{
    daemon_start("");
    kill_web(web_start("--deal 4-5"));
    run_ok("bingo release 5");
    open_game("-w 5");
    const char *lines = call(HALL_TIED_ROW);
    assert_contains(lines, "card # 0005");
    assert_lacks(lines, "card # 0004");

    run_ok("bingo stop");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("--limit seat-idle-ms=1");
    open_game("-w 5");
    assert_contains(call(HALL_TIED_ROW), "card # 0004");
}

TEST(a_card_that_is_released_in_mid_game_wins_nothing)
{
    daemon_start("");
    open_game("-w 5");
    web_start("--deal 4-5");
    seated_phone(4);
    seated_phone(5);
    call("1\n");
    run_ok("bingo seats remove 4");
    const char *lines = call("16\n31\n46\n61\n");
    assert_contains(lines, "card # 0005");
    assert_lacks(lines, "card # 0004");
    run_ok("bingo stop && bingo audit && bingo report --json >report.json && bingo audit "
           "report.json hall.idx");
}

TEST(a_second_link_adds_its_books_to_those_on_the_phone)
{
    daemon_start("");
    web_start("--invited");
    hall_open_night(NIGHT);
    const char *first = web_add_key("", web_key_from("bingo sell 1 --online --to Ana"));
    run_ok("bingo night next");
    call(HALL_TIED_ROW);
    const char *both = web_add_key(first, web_key_from("bingo sell 2 --online --to Ana"));
    assert_contains(web_ask("GET /seat", both), "\"books\":[1,2]");
    assert_int_equal(count_occurrences(web_ask("GET /book", both), "\"cells\""), 2);
}

TEST(a_link_past_a_phones_limit_is_refused_and_leaves_its_books)
{
    daemon_start("");
    web_start("--invited");
    run_ok("bingo generate 16 --index-only");
    write_file("night.ini",
               "[book main]\nprice = 1\ncopies = 2\ncards = 8\n[game One]\ndeck = cards.idx\n");
    run_ok("bingo night open night.ini");
    const char *phone = web_add_key("", web_key_from("bingo sell 1 --online"));
    const char *answer =
        web_post("/seat", phone, format("{\"key\":\"%s\"}", web_key_from("bingo sell 2 --online")));
    assert_contains(answer, "too_many_cards");
    assert_lacks(answer, "Set-Cookie");
    assert_contains(web_ask("GET /seat", phone), "\"books\":[1]");
}

static const char *const hurries[] = {"bingo stop", "bingo call hall.idx --manual --detach"};

TEST(neither_stop_nor_the_next_game_cuts_the_wait_for_ties_short)
{
    daemon_start("");
    open_game("--claim-seconds 300");
    call(HALL_TIED_ROW "/verify 1\n");
    for (size_t i = 0; i < G_N_ELEMENTS(hurries); i++)
        job_await_err(job_start("exec %s", hurries[i]), "a tie can still be claimed", 1);
    assert_contains(run_ok("bingo verify 4 --json"), "\"won\":true");
    assert_contains(run_ok("bingo list --all --json"), "\"winner_count\":2");
}

TEST(stop_and_the_next_game_go_on_once_the_wait_for_ties_is_over)
{
    daemon_start("");
    for (size_t i = 0; i < G_N_ELEMENTS(hurries); i++) {
        open_game("--claim-seconds 1");
        call(HALL_TIED_ROW);
        const int64_t start = clock_steady_ms();
        run_ok("bingo verify 1 && %s", hurries[i]);
        assert_true(clock_steady_ms() - start >= 1000);
    }
}

TEST(claim_seconds_turn_claims_on_and_count_down_in_a_last_stage)
{
    daemon_start("");
    web_start("");
    hall_open_night(NIGHT "claim-seconds = 200\n");
    run_ok("bingo sell 1-5 && bingo night next");
    assert_lacks(call(HALL_TIED_ROW), "card # 0001");
    run_ok("bingo verify 1");
    await_news("\"tie_ms\":");
}

TEST(a_slow_claim_is_not_judged_in_the_next_game)
{
    daemon_start("");
    open_game("--claims");
    web_start("--deal 4");
    const char *phone = seated_phone(4);
    run_ok("bingo stop");
    open_game("--claims");
    await_news("\"session\":2");
    assert_contains(web_post("/claim", phone, "{\"session\":1}"), "too_late");
    assert_lacks(run_ok("bingo report"), "0004");
}

TEST(first_plays_so_many_cards)
{
    daemon_start("");
    open_game("--first 4 -w 4");
    const char *lines = call(HALL_TIED_ROW);
    assert_contains(lines, "Sold: 4 of 5 cards (1-4).");
    assert_lacks(lines, "card # 0005");
    assert_contains(run_failing(2, "bingo call hall.idx --first 6"), "only 5 cards");
}

TEST(without_a_key_of_the_night_nobody_reads_its_winners)
{
    daemon_start("");
    hall_open_night(NIGHT);
    const char *url = strstr(job_out(web_start("--invited --json")), "?key=");
    const char *phone = web_add_key("", web_key_from("bingo sell 2 --online --to Bob"));
    const int stranger = web_subscribe();
    run_ok("bingo sell 1 --to Íñigo && bingo night next");
    call(HALL_TIED_ROW);
    run_ok("bingo night say Goodbye");

    assert_lacks(web_read(stranger, "Goodbye"), "Íñigo");
    assert_lacks(await_news("Goodbye"), "Íñigo");
    assert_lacks(web_read(web_listen(format("?key=%032d", 0), ""), "Goodbye"), "Íñigo");
    web_read(web_listen(format("%.37s", url), ""), "Íñigo");
    web_read(web_listen("", phone), "Íñigo");
}

TEST(a_key_of_one_night_reads_no_winner_of_another)
{
    daemon_start("");
    hall_open_night(NIGHT);
    run_ok("bingo sell 1 --to Íñigo && bingo night next");
    call(HALL_TIED_ROW);
    run_ok("bingo night close && bingo night open night.ini");
    web_start("--invited");
    const int stream = web_listen("", web_add_key("", web_key_from("bingo sell 2 --online")));
    web_read(stream, "\"night\":2");
    run_ok("bingo night close && bingo night reopen 1 && bingo night say Goodbye");
    assert_lacks(web_read(stream, "Goodbye"), "Íñigo");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_seat_lapses_with_its_name_unless_its_phone_stays_or_its_game_has_begun),
        SANDBOX_TEST(cards_stay_kept_for_phones_while_web_is_down_and_a_winner_keeps_their_name),
        SANDBOX_TEST(kept_cards_go_back_to_paper_when_they_are_released_or_lapse),
        SANDBOX_TEST(a_card_that_is_released_in_mid_game_wins_nothing),
        SANDBOX_TEST(a_second_link_adds_its_books_to_those_on_the_phone),
        SANDBOX_TEST(a_link_past_a_phones_limit_is_refused_and_leaves_its_books),
        SANDBOX_TEST(neither_stop_nor_the_next_game_cuts_the_wait_for_ties_short),
        SANDBOX_TEST(claim_seconds_turn_claims_on_and_count_down_in_a_last_stage),
        SANDBOX_TEST(a_slow_claim_is_not_judged_in_the_next_game),
        SANDBOX_TEST(first_plays_so_many_cards),
        SANDBOX_TEST(without_a_key_of_the_night_nobody_reads_its_winners),
        SANDBOX_TEST(a_key_of_one_night_reads_no_winner_of_another),
        SANDBOX_TEST(stop_and_the_next_game_go_on_once_the_wait_for_ties_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
