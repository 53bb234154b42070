/* Players on phones: their names, their several cards, and the books that they buy. */
#include <linux/tcp.h>
#include <netinet/in.h>
#include <signal.h>

#include "tests/support/hall.h"
#include "tests/support/web_client.h"

#define NIGHT                                                                                      \
    "[night]\ntitle = Fair\ncurrency = EUR\n[book main]\nprice = 10\ncopies = 5\n"                 \
    "[game One]\ndeck = hall.idx\nmanual = yes\ntype = any-line\nclaims = yes\nprize = 90\n"

static void open_game(const char *options)
{
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx -t any-line --manual %s --detach", options);
    await_news("\"event\":\"state\"");
}

static void call_balls(const char *balls)
{
    run_ok("for ball in %s; do bingo draw --ball $ball; done", balls);
}

static char *show_key(const char *key)
{
    return web_post("/seat", "", format("{\"key\":\"%s\"}", key));
}

static void open_night(void)
{
    hall_write_index("hall.idx", NULL);
    write_file("night.ini", NIGHT);
    run_ok("bingo night open night.ini");
}

TEST(a_name_is_asked_for_kept_as_text_and_told_apart_from_its_twin)
{
    web_start("--deal 1-5 --names");
    const char *phone = new_phone();
    assert_contains(web_post("/seat", phone, ""), "name_needed");
    assert_contains(web_post("/seat", phone, "{\"name\":\"  \"}"), "name_needed");
    assert_contains(web_post("/seat", phone, "{\"name\":\"a\\u001b[2J\"}"), "bad_name");
    assert_contains(web_post("/seat", phone, "{\"name\":7}"), "bad_name");
    assert_contains(web_post("/seat", phone, "{\"name\":\" Ana \"}"), "\"name\":\"Ana\"");
    web_join("ana");
    web_join("<b>O'Neil</b>");
    assert_contains(await_news("\"count\":3"), "<b>O'Neil</b>");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    const char *seats = run_ok("bingo seats --json");
    assert_contains(seats, "{\"seats\":[{\"name\":\"Ana\",\"cards\":[1]");
    assert_contains(seats, "{\"name\":\"ana (2)\",\"cards\":[2]");
    assert_contains(seats, "{\"name\":\"<b>O'Neil</b>\",\"cards\":[3]");
}

TEST(the_host_renames_and_removes_players_and_closes_the_door)
{
    web_start("--deal 1-5 --names --cards-each 2");
    const char *ana = web_join("Ana");
    const char *rude = web_join("Rude");
    run_ok("bingo seats rename ana 'Ana María' && bingo seats remove 4 && bingo seats close");
    assert_contains(web_ask("GET /seat", ana), "\"name\":\"Ana María\"");
    assert_contains(web_ask("GET /seat", rude), "no_seat");
    assert_contains(web_post("/seat", rude, "{\"name\":\"Rude\"}"), "door_closed");
    assert_status(web_post("/seat", ana, ""), 200);
    assert_contains(run_failing(1, "bingo seats remove Bob"), "no phone is called Bob");
    assert_contains(run_failing(2, "bingo seats rename Ana"), "rename WHO NAME");
    run_ok("bingo seats open");
    web_join("Bob");
    assert_contains(run_ok("bingo seats --json"), "{\"name\":\"Bob\",\"cards\":[3,4]");
}

TEST(one_claim_is_for_every_card_that_wins_and_the_winner_has_a_name)
{
    web_start("--deal 1-5 --names --cards-each 4");
    const char *ana = web_join("Ana");
    assert_contains(web_post("/seat", new_phone(), "{\"name\":\"Bob\"}"), "no_cards_left");
    open_game("--claims -w 5");
    struct job *watch = job_start("exec bingo watch --plain");
    call_balls("1 16 31 46 61");
    assert_contains(web_post("/claim", ana, "{\"card\":5}"), "no_seat");
    assert_contains(web_post("/claim", ana, "{\"card\":2}"), "\"card\":2,");
    assert_lacks(run_ok("bingo report --names"), "Ana");
    const char *claims = strstr(web_post("/claim", ana, ""), "\"claims\":[");
    assert_non_null(claims);
    assert_contains(claims, "\"card\":1,");
    assert_contains(claims, "\"card\":4,");
    assert_lacks(claims, "\"card\":2,");
    job_await_out(watch, "Ana", 2);
    assert_contains(run_ok("bingo report --names"), "Ana");
    assert_lacks(run_ok("bingo report; bingo report --json; bingo report --csv"), "Ana");
}

TEST(the_near_counts_do_not_give_away_an_unclaimed_win)
{
    web_start("");
    open_game("--claims");
    call_balls("1 16 31 46");
    await_news("\"one_away\":3");
    const int stream = web_subscribe();
    web_read(stream, "\"event\":\"state\"");
    call_balls("61");
    assert_contains(web_read(stream, "\"one_away\":"), "\"one_away\":3");
}

TEST(false_claims_from_phones_leave_the_timer_running)
{
    web_start("--deal 1-5");
    const char *phone = seated_phone(1);
    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --claims --auto 3600 --detach && bingo draw");
    await_news("\"event\":\"state\"");
    assert_status(web_post("/claim", phone, ""), 200);
    assert_lacks(run_ok("bingo report --json"), "\"cause\":\"claim\"");
    run_ok("bingo verify 1 || true");
    assert_contains(run_ok("bingo report --json"), "\"cause\":\"claim\"");
}

static uint32_t segments_received(int fd)
{
    struct tcp_info info;
    assert_int_equal(getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}), 0);
    return info.tcpi_data_segs_in;
}

TEST(claims_that_come_together_cost_each_page_few_writes)
{
    const char *phones[48];
    int claims[G_N_ELEMENTS(phones)];

    run_ok(
        "bingo generate 48 classic.svg --index-only && bingo call classic.idx --claims --detach");
    struct job *web = web_start("--deal 1-48");
    for (size_t i = 0; i < G_N_ELEMENTS(phones); i++)
        phones[i] = seated_phone((int)i + 1);
    run_ok("bingo draw");
    const int stream = web_subscribe();
    web_read(stream, "\"event\":\"state\"");
    const uint32_t before = segments_received(stream);
    kill(web->pid, SIGSTOP);
    for (size_t i = 0; i < G_N_ELEMENTS(phones); i++)
        claims[i] =
            web_send(format("POST /claim HTTP/1.1\r\nHost: localhost\r\n%s\r\n", phones[i]));
    kill(web->pid, SIGCONT);
    for (size_t i = 0; i < G_N_ELEMENTS(phones); i++)
        web_read(claims[i], "\"claims\":[");
    run_ok("bingo draw");
    assert_int_equal(count_occurrences(web_read(stream, "\"n\":2,"), "\"event\":\"verify\""),
                     G_N_ELEMENTS(phones));
    assert_in_range(segments_received(stream) - before, 1, G_N_ELEMENTS(phones) / 2);
}

TEST(a_key_holds_its_books_on_any_device_until_a_new_link_or_a_refund)
{
    open_night();
    struct job *web = web_start("--invited");
    const char *key = web_key_from("bingo sell 4-5 --online --to Ana");
    assert_contains(show_key(key), "\"name\":\"Ana\",\"books\":[4,5]");
    assert_contains(show_key("00000000000000000000000000000000"), "bad_key");
    assert_contains(web_post("/seat", new_phone(), "{\"name\":\"Eve\"}"), "bad_key");
    const char *cookie = format("Cookie: bingo_key=%s\r\n", key);
    assert_contains(web_ask("GET /book", cookie), "\"card\":5,");

    const char *second = web_key_from("bingo link 5");
    assert_contains(show_key(key), "bad_key");
    assert_contains(web_ask("GET /book", cookie), "bad_key");
    assert_status(show_key(second), 200);
    run_ok("bingo refund 4");
    assert_lacks(show_key(second), "\"books\":[4");
    run_ok("bingo refund 5 && bingo sell 4-5");
    assert_contains(show_key(second), "bad_key");
    assert_int_equal(run("cat state/* | od -An -v -tx1 | tr -d ' \\n' | grep -e %s -e %s || "
                         "grep -r -e %s -e %s state",
                         key, second, key, second)
                         .status,
                     1);
    assert_lacks(format("%s%s", job_err(web), job_err(daemon_job())), second);
}

TEST(paper_and_phones_share_a_prize_and_a_late_buyer_waits)
{
    open_night();
    web_start("--invited");
    const char *ana =
        format("Cookie: bingo_key=%s\r\n", web_key_from("bingo sell 4 --online --to Ana"));
    run_ok("bingo sell 1 --to Bob && bingo night next");
    call_balls("1");
    const char *late =
        format("Cookie: bingo_key=%s\r\n", web_key_from("bingo sell 5 --online --to Cy"));
    call_balls("16 31 46 61");
    await_news("\"event\":\"state\"");
    assert_contains(web_post("/claim", late, ""), "not_playing");
    assert_contains(web_post("/claim", ana, ""), "\"card\":4,");
    assert_lacks(run_ok("bingo verify 1 2>&1"), "online");
    assert_contains(run_ok("bingo verify 4 2>&1"), "sold online");
    const char *account = run_ok("bingo night account --json");
    assert_contains(account, "\"player\":\"Ana\",\"amount\":4500");
    assert_contains(account, "\"player\":\"Bob\",\"amount\":4500");
}

TEST(a_sale_of_more_cards_than_a_phone_holds_is_refused)
{
    run_ok("bingo night new && bingo night print night.ini && bingo night open night.ini");
    assert_contains(run_failing(1, "bingo sell 1-13 --online --to Ana"), "a phone holds 12");
    assert_contains(run("bingo sell 1 --online --to Ana").err, "licence");
    assert_lacks(run("bingo sell 2 --online --to Bob").err, "licence");
}

TEST(a_win_keeps_its_players_name_when_the_card_goes_to_another)
{
    struct job *web = web_start("--deal 1-5 --names");
    web_join("Rude");
    open_game("");
    call_balls("1 2 3 4 5");
    await_news("0001 (Rude)");
    run_ok("bingo seats rename Rude Ana");
    run_until_ok("bingo report --names | grep Ana");
    assert_lacks(await_news("0001 (Ana)"), "(Rude)");
    run_ok("bingo stop && bingo seats remove Ana");
    assert_contains(web_ask("GET /seat", web_join("Gus")), "\"label\":\"0001\"");
    job_kill(web, SIGTERM);
    assert_contains(run_ok("bingo report --names"), "0001 (Ana)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_name_is_asked_for_kept_as_text_and_told_apart_from_its_twin),
        DAEMON_TEST(the_host_renames_and_removes_players_and_closes_the_door),
        DAEMON_TEST(one_claim_is_for_every_card_that_wins_and_the_winner_has_a_name),
        DAEMON_TEST(the_near_counts_do_not_give_away_an_unclaimed_win),
        DAEMON_TEST(false_claims_from_phones_leave_the_timer_running),
        DAEMON_TEST(claims_that_come_together_cost_each_page_few_writes),
        DAEMON_TEST(a_key_holds_its_books_on_any_device_until_a_new_link_or_a_refund),
        DAEMON_TEST(paper_and_phones_share_a_prize_and_a_late_buyer_waits),
        DAEMON_TEST(a_sale_of_more_cards_than_a_phone_holds_is_refused),
        DAEMON_TEST(a_win_keeps_its_players_name_when_the_card_goes_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
