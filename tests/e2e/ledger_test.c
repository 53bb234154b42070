/* A night, from its opening to its account. night_model_test.c has the money's many ways. */
#include <signal.h>

#include "tests/support/hall.h"
#include "tests/support/pane.h"
#include "tests/support/peer.h"

#define BOOKS "[night]\ntitle = Año\ncurrency = EUR\n[book main]\nprice = 10\ncopies = 5\n"
#define GAME(name) "[game " name "]\ndeck = hall.idx\nmanual = yes\ntype = any-line\n"
#define POT                                                                                        \
    "jackpot = snowball\n[jackpot snowball]\nstart = 500\nadd = 100\nwithin = 5\nmore-calls = 1\n"
#define CALL(lines) run_ok("printf '" lines "' | bingo resume")
#define NIGHT_ACTION(kind, body)                                                                   \
    REQUEST(ACT_ON_NIGHT, act_on_night = (&(Bingo__NightAction){                                   \
                              .base = PROTOBUF_C_MESSAGE_INIT(&bingo__night_action__descriptor),   \
                              .key = 77,                                                           \
                              .body_case = BINGO__NIGHT_ACTION__BODY_##kind,                       \
                              .body}))

static char *account(void)
{
    return run_ok("bingo night account --json");
}

TEST(the_sample_runs_from_new_to_account_with_enter_alone)
{
    run_ok("bingo night new && bingo night check night.ini && bingo night print night.ini");
    assert_string_equal(run_ok("bingo night open night.ini"), "1\n");
    const char *lines = run_ok("(echo '/sell 1-20 Ana O'\\''Brien'; yes '') | bingo night run");
    assert_contains(lines, "Game 1 of ");
    assert_contains(lines, ", Ana O'Brien: ");
    assert_contains(lines, "Thank you for playing!");
    assert_contains(run_ok("bingo night close && bingo audit --night && bingo night account"),
                    "Prizes paid");
}

TEST(three_cards_share_a_prize_and_a_jackpot)
{
    hall_open_night(BOOKS GAME("One") "prize = 100\n" POT);
    run_ok("bingo sell 1 --to Ana && bingo sell 4-5");
    assert_string_equal(run_ok("bingo night next --json"),
                        "{\"item\":\"game\",\"name\":\"One\",\"session\":1}\n");
    CALL("1\\n16\\n31\\n46\\n");
    assert_contains(run("bingo draw --ball 61").err,
                    "Any line: card # 0001, book 1 (main), Ana: €200.00\n");
    assert_contains(account(), "{\"night\":1,\"sales\":3000,\"refunds\":0,\"prizes\":60000,"
                               "\"income\":0,\"expenses\":0,\"net\":-57000,");
    assert_contains(
        account(),
        "\"amount\":50000,\"within\":5,\"won\":true,\"next_amount\":50000,\"next_within\":5}");
    run_ok("bingo undo && bingo draw --ball 75 && bingo draw --ball 61");
    assert_contains(account(), "{\"card\":1,\"book\":1,\"player\":\"Ana\",\"amount\":3334,");
    assert_contains(account(), "\"won\":false,\"next_amount\":60000,\"next_within\":6}");
    assert_lacks(run_ok("bingo report --json; bingo report; bingo report --csv"), "Ana");
}

TEST(a_sale_is_whole_or_not_at_all_and_a_retry_sells_once)
{
    Bingo__Sale sale = BINGO__SALE__INIT;
    Bingo__CardSet books = BINGO__CARD_SET__INIT;

    daemon_start("");
    assert_contains(run_failing(1, "bingo sell 1"), "no night is open");
    hall_open_night(BOOKS GAME("One"));
    run_ok("bingo sell 3");
    assert_contains(run_failing(1, "bingo sell 2-4"), "book 3 of \"main\" is sold already");
    assert_contains(run_failing(1, "bingo sell 5-6"), "no book 6");
    assert_contains(run_failing(1, "bingo sell 0"), "no book 0");
    assert_contains(run_failing(1, "bingo sell 1 --book half"), "tonight has main");
    assert_contains(run_failing(2, "bingo sell 1 2"), "without spaces");
    assert_contains(run_failing(2, "bingo sell 1 --price 1,000"), "two ways");
    sale.books = &books;
    books.bounds = (uint32_t[]){1, 1};
    books.n_bounds = 2;
    for (int i = 0; i < 2; i++) {
        peer_ask(peer_open(BINGO__ROLE__HOST), NIGHT_ACTION(SELL, sell = &sale));
        job_kill(daemon_job(), SIGKILL);
        daemon_start("");
    }
    assert_contains(account(), "\"sales\":2000,");
    assert_refused(peer_open(BINGO__ROLE__DEALER), NIGHT_ACTION(SELL, sell = &sale), WRONG_ROLE);
}

TEST(a_bingo_on_an_unsold_book_is_told_from_a_false_one)
{
    hall_open_night(BOOKS GAME("One") "claims = yes\n");
    run_ok("bingo sell 1-2 && bingo night next && bingo draw --ball 1");
    assert_contains(run("bingo sell 4").err, "No game is left for these books");
    CALL("16\\n31\\n46\\n61\\n");
    assert_contains(run_failing(3, "bingo verify 4"), "sold after the first ball");
    assert_contains(run_failing(3, "bingo verify 5"), "book 5 (main). The book is not sold");
    assert_contains(run("bingo verify 2").out, "has not won");
    assert_contains(run("echo /cards 5 | bingo resume").err, "'bingo sell' sells more");
}

TEST(the_next_game_waits_for_ties)
{
    hall_open_night(BOOKS GAME("One") "claim-seconds = 300\nprize = 10\n");
    run_ok("bingo sell 1-5 && bingo night next");
    assert_contains(run_failing(1, "bingo night next"), "\"One\" is not over");
    CALL(HALL_TIED_ROW "/verify 1\\n");
    job_await_err(job_start("exec bingo night next"), "a tie can still be claimed", 1);
    run_ok("bingo verify 4");
    assert_int_equal(count_occurrences(account(), "\"amount\":500,"), 2);
}

TEST(the_night_goes_on_once_the_wait_for_ties_is_over)
{
    hall_open_night(BOOKS GAME("One") "claim-seconds = 1\nprize = 10\n[break]\nminutes = 5\n");
    run_ok("bingo sell 1-5 && bingo night next");
    CALL(HALL_TIED_ROW "/verify 1\\n");
    assert_string_equal(run_ok("bingo night next --json"), "{\"item\":\"break\"}\n");
    assert_contains(run("bingo verify 5").out, "too late");
    assert_string_equal(run_ok("bingo night next --json"), "{\"item\":\"end\"}\n");
    assert_contains(run_failing(1, "bingo night next"), "nothing more");
}

TEST(a_jackpot_is_carried_from_night_to_night_but_not_by_a_practice)
{
    assert_contains(run_failing(1, "bingo jackpot snowball"), "no jackpot called");
    run_ok("bingo jackpot Snowball --amount 740");
    hall_open_night(BOOKS GAME("One") POT);
    run_ok("bingo jackpot snowball --within 4 && bingo sell 1 && bingo night next");
    CALL(HALL_TIED_ROW);
    assert_contains(run_failing(1, "bingo jackpot snowball --within 9"), "played for tonight");
    run_ok("bingo night close");
    assert_contains(run_failing(1, "bingo night close"), "no night is open");

    run_ok("bingo night open night.ini --practice && bingo sell 1 && bingo night next");
    CALL(HALL_TIED_ROW);
    assert_contains(account(), "\"amount\":84000,\"within\":5,\"won\":true,");
    run_ok("bingo night close && bingo night audit && bingo night audit 1");
    assert_contains(run_ok("bingo jackpot snowball --json"),
                    "{\"name\":\"snowball\",\"currency\":\"EUR\",\"amount\":84000,\"within\":5,");
    assert_contains(run_ok("bingo jackpot snowball"),
                    "not won on night 1; then €840.00, within 5 calls");
}

TEST(the_file_counts_again_only_when_it_is_reloaded)
{
    hall_open_night(BOOKS GAME("One") "[break]\n" GAME("Two") "prize = 5\n" GAME("Three"));
    run_ok("bingo night next && bingo stop && bingo night next");
    write_file("night.ini", BOOKS GAME("One") "[break]\n" GAME("Extra") GAME("Two") "prize = 7\n");
    assert_contains(account(), "\"not_played\":[\"Two\",\"Three\"]");
    assert_contains(run_ok("cd / && bingo night reload"),
                    "To come: Game 2 of 3: Extra\nTo come: Game 3 of 3: Two\n");
    assert_contains(run_ok("bingo night skip && bingo night next"), "Game 2 of 2: Two");
    run_ok("bingo night void --reason 'Ball lost'");
    const char *text = run_ok("bingo night account");
    assert_contains(text, "Three is now called Extra");
    assert_contains(text, "€7.00. They were: €5.00.");
    assert_contains(text, "Extra was skipped");
    assert_contains(text, "Two was void and played again: Ball lost");
    assert_contains(text, "Any line, €7.00: not won");
    run_ok("sed -i 's/price = 10/&\\ncards = 2/; s/copies = 5/copies = 2/' night.ini");
    assert_contains(run_failing(1, "bingo night reload"), "books of an open night cannot change");
}

TEST(a_hall_with_bought_paper_enters_its_winners)
{
    hall_open_night(BOOKS "[game Paper]\ndeck = none\nformat = 90\nmanual = yes\ntype = one-line, "
                          "full-house\nprize = 10, A ham\n" POT);
    run_ok("bingo sell 1 Ana && bingo sell 2 && bingo night next && bingo draw --ball 90");
    run_ok("bingo night win 1 && bingo night win Luis && bingo draw --ball 7 && bingo sell 3");
    assert_contains(run_failing(1, "bingo night win 3"), "not sold before this game's first ball");
    assert_contains(run_failing(1, "bingo night win 2 --stage 1"), "for stage 2");
    run_ok("bingo night win 2 && bingo undo && bingo draw --ball 8 && bingo night win 1 && bingo "
           "night win 2 && bingo night gift 2");
    assert_contains(run_failing(1, "bingo draw --ball 9"), "has its winners");
    const char *text = run_ok("bingo night close && bingo night audit && bingo night account");
    assert_contains(text, "book 1 (main), Ana: €5.00\n    Luis: €5.00\n");
    assert_contains(text, "book 1 (main), Ana: €250.00 + tied for A ham, which another took\n    "
                          "book 2 (main): €250.00 + A ham\n");
}

TEST(the_account_is_text_a_spreadsheet_and_a_page_to_sign)
{
    hall_open_night(BOOKS GAME("@One") "prize = 10\n");
    run_ok("bingo sell 1 --to '=Íñigo, Jr' && bingo sell 4-5 --free && bingo night next");
    CALL(HALL_TIED_ROW);
    run_ok("bingo night income 8,50 Raffle && bingo night expense 40 Hire of the hall && bingo "
           "night close");

    const char *table = run_ok("bingo night account --csv");
    assert_memory_equal(table, "\xEF\xBB\xBFnight,entry,amount,", 22);
    assert_contains(table, "1,winner,3.34,5,'@One,any-line,1,main,1,\"'=Íñigo, Jr\",\n");
    assert_contains(table, "1,rounding,0.02,");
    assert_contains(table, "1,net,-31.52,");
    const char *page =
        run_ok("bingo night account --pdf a.pdf && pdftotext -layout a.pdf - | tr -s ' '");
    const char *parts[] = {"Año",
                           "Attendance: 2",
                           "Net -€31.52",
                           "Calls (5): 1, 16, 31, 46, 61",
                           "=Íñigo, Jr: €3.34",
                           "Hire of the hall -€40.00",
                           "signature"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(page, parts[i]);
    assert_contains(run_failing(2, "bingo night account --pdf night.ini"), "is no .pdf file");
}

TEST(a_nights_games_and_decks_go_only_with_it)
{
    hall_open_night(BOOKS GAME("One") "[game Two]\ndeck = none\n");
    run_ok("bingo sell 1 && bingo night next");
    CALL(HALL_TIED_ROW);
    run_ok("bingo call --detach --format 30 && bingo undo 1 && bingo stop 1 && bingo stop 2");
    assert_contains(run_failing(1, "bingo delete 1"), "game of night 1");
    assert_contains(run_failing(1, "bingo delete --night 1"), "still open");
    assert_string_equal(run_ok("bingo night close >log && bingo delete --older-than 0"),
                        "Deleted session 2.\nDeleted deck 3.\n");
    run_ok("bingo night audit && bingo delete --night 1");
    assert_string_equal(run_ok("bingo delete --older-than 0"),
                        "Deleted deck 2.\nDeleted deck 1.\n");
    assert_string_equal(run_ok("bingo night list --json"), "{\"nights\":[]}\n");
}

TEST(the_audit_finds_a_ledger_or_a_jackpot_that_was_changed)
{
    hall_open_night(BOOKS GAME("One") POT);
    run_ok("bingo sell 1 && bingo sell 2 && bingo night next");
    CALL("75\\n" HALL_TIED_ROW);
    run_failing(1, "bingo night audit");
    run_ok("bingo night close && bingo night audit");

    query_database("DELETE FROM jackpot_moves");
    assert_contains(run("bingo night audit").out, "did not move as this night's account says");
    /* The bounds of the second sale, from 2 to 2, become 3 to 3. */
    query_database(
        "UPDATE night_events SET event = CAST(substr(event, 1, instr(event, x'0a020202') + 1) || "
        "x'0303' || substr(event, instr(event, x'0a020202') + 4) AS BLOB) WHERE seq = 3");
    const struct result audit = run("bingo night audit");
    assert_int_equal(audit.status, 3);
    assert_contains(audit.out, "not those of the books that were sold");
}

TEST(scattered_books_are_sold_past_the_cap_on_ranges)
{
    run_ok("bingo generate 70000 --format 30 --index-only --seed a");
    hall_open_night("[book b]\nprice = 1\ncopies = 70000\n[game One]\ndeck = cards.idx\n");
    run_ok("bingo night next && seq 1 2 70000 | xargs -n 4000 | tr ' ' , | xargs -n 1 bingo sell");
    run_ok("yes '' | bingo resume >log 2>&1");
    assert_contains(run_ok("bingo list --all && bingo night account"), "Books in play: 35000");
    assert_contains(run("bingo verify 69998").out, "unsold");
    assert_lacks(run("bingo verify 69999").out, "unsold");
    run_ok("bingo night close && bingo night audit");
}

TEST(the_console_goes_on_at_the_same_ball_after_a_crash)
{
    hall_open_night(BOOKS GAME("One") "prize = 10\n");
    struct job *console = job_start("exec bingo night run");
    job_type(console, "7\nsell 1 Ana\n\n1\n16\n");
    job_await_out(console, "Number: 16", 1);
    assert_contains(job_err(console), "no game is being played");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    job_type(console, "31\n");
    job_await_out(console, "Number: 31", 1);
    job_kill(console, SIGKILL);
    assert_contains(run_ok("printf '46\\n61\\n' | bingo night run"), "book 1 (main), Ana: €10.00");
}

TEST(on_a_terminal_one_enter_too_many_does_not_pass_the_winner)
{
    hall_open_night(BOOKS GAME("One") "prize = 10\n" GAME("Two"));
    run_ok("bingo sell 1");
    pane_start(100, 60, "bingo night run");
    pane_await("ENTER starts the first game");
    pane_type("Enter 1 Enter 16 Enter 31 Enter 46 Enter 61 Enter Enter Enter 2 Enter");
    pane_await("The book is not sold");
    assert_contains(account(), "\"not_played\":[\"Two\"]");
    pane_type("/next Enter /quit Enter");
    assert_int_equal(pane_wait(), 0);
    assert_contains(account(), "\"name\":\"Two\",\"session\":2");
}

TEST(a_display_follows_the_night)
{
    pane_start(80, 24, "bingo watch");
    struct job *script = job_start("exec bingo watch --json");
    hall_open_night(BOOKS GAME("One") "prize = 10\n" POT
                                      "[break]\nminutes = 15\n" GAME("Two") "prize = 25%\n");
    assert_contains(pane_await("25% of the sales"), "Año");
    run_ok("bingo sell 1 Ana && bingo night next && bingo draw --ball 1 && bingo night say Bar is "
           "open");
    const char *screen = pane_await("Bar is open");
    assert_contains(screen, "Game 1 of 2: One");
    assert_contains(screen, "Jackpot €500.00: 4 calls left");
    CALL("16\\n31\\n46\\n61\\n");
    pane_await("Ana: €510.00");
    run_ok("bingo night next");
    assert_contains(pane_await("Next:"), "Two");
    run_ok("bingo night close");
    assert_lacks(pane_await("Ana: €510.00"), "Next:");
    assert_lacks(job_await_out(script, "\"phase\":\"closed\"", 1), "\"sales\"");
    run_ok("bingo call --detach");
    pane_await("Call 0 of 75");
}

TEST(a_database_of_the_first_release_takes_a_night)
{
    run_ok("mkdir state && cp \"$SOURCE\"/tests/fixtures/released/1.0.0/bingo.db state/");
    daemon_start("");
    hall_open_night(BOOKS GAME("One"));
    assert_contains(run_ok("bingo night next --json"), "\"session\":4");
    run_ok("bingo audit 1");
}

#define PAPER "[game Paper]\ndeck = none\nformat = 90\nmanual = yes\ntype = one-line, full-house\n"

TEST(a_win_on_paper_that_was_undone_does_not_return_with_its_ball)
{
    hall_open_night(BOOKS PAPER "prize = 10, 20\n" POT);
    run_ok("bingo night next && bingo draw --ball 5 && bingo night win Ana && bingo draw --ball 6");
    run_ok("bingo night win Wrong && bingo undo && bingo draw --ball 6");
    assert_contains(account(), "\"prizes\":1000,");
    run_ok("bingo night win --undo && bingo draw --ball 7");
    assert_contains(account(), "\"prizes\":0,");
}

TEST(a_host_who_stops_entering_balls_says_what_they_no_longer_tell)
{
    hall_open_night(BOOKS PAPER "prize = 10, 20\n" POT);
    run_ok("bingo night next && bingo draw --ball 5 && bingo draw --ball 6");
    assert_contains(run_failing(1, "bingo night win Ana --calls 1"), "2 balls are entered");
    run_ok("bingo night win Ana --calls 30");
    assert_contains(run_failing(1, "bingo night win Bo"), "--stage 1 for a tie, or --stage 2");
    run_ok("bingo night win Bo --stage 1 && bingo night win Cy --calls 62");
    assert_contains(account(), "\"prizes\":3000,");
    run_ok("bingo night win --undo && bingo night win Cy --stage 2");
    assert_contains(account(), "\"prizes\":3000,");
}

TEST(a_gift_on_paper_goes_to_one_winner_by_book_or_name)
{
    hall_open_night(BOOKS
                    "[book half]\nprice = 5\ncopies = 5\n[game Paper]\nbook = main, half\ndeck = "
                    "none\nprize = A ham\n");
    run_ok("bingo sell 3 --book main && bingo sell 3 --book half && bingo night next && "
           "bingo night win 3 --book main && bingo night win 3 --book half && bingo night win Eva");
    assert_contains(run_failing(1, "bingo night gift 3"), "several of the winners");
    assert_contains(run_failing(1, "bingo night gift 0"), "has won no gift");
    const char *text = run_ok("bingo night gift 3 --book half && bingo night account");
    assert_contains(text, "book 3 (half): A ham");
    assert_int_equal(count_occurrences(text, "which another took"), 2);
    assert_contains(run_ok("bingo night gift eva && bingo night account"), "Eva: A ham");
}

TEST(a_wrong_prize_is_put_right_by_a_reload_and_a_void)
{
    hall_open_night(BOOKS GAME("One") "prize = 1000\n");
    run_ok("bingo sell 1 && bingo night next && bingo draw --ball 9 && sed -i 's/1000/100/' "
           "night.ini");
    assert_contains(run_ok("bingo night reload"), "voiding it starts it again");
    assert_contains(account(), "\"prize\":100000,");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    run_ok("bingo night void --reason typo");
    CALL(HALL_TIED_ROW);
    const char *text = run_ok("bingo night close && bingo night audit && bingo night account");
    assert_contains(text, "keeps its prizes: €1,000.00.");
    assert_contains(account(), "\"prizes\":10000,");
    run_ok("sed -i 's/100/$100/' night.ini");
    assert_contains(run_failing(1, "bingo night open night.ini"), "another currency than EUR");
}

TEST(a_break_without_a_name_can_be_skipped)
{
    hall_open_night(BOOKS "[break]\n" GAME("One"));
    run_ok("bingo night skip && bingo night say ''");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    assert_contains(run_ok("bingo night account"), "Break was skipped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_sample_runs_from_new_to_account_with_enter_alone),
        DAEMON_TEST(three_cards_share_a_prize_and_a_jackpot),
        PEER_TEST(a_sale_is_whole_or_not_at_all_and_a_retry_sells_once),
        DAEMON_TEST(a_bingo_on_an_unsold_book_is_told_from_a_false_one),
        DAEMON_TEST(the_next_game_waits_for_ties),
        DAEMON_TEST(a_jackpot_is_carried_from_night_to_night_but_not_by_a_practice),
        DAEMON_TEST(the_file_counts_again_only_when_it_is_reloaded),
        DAEMON_TEST(a_hall_with_bought_paper_enters_its_winners),
        DAEMON_TEST(the_account_is_text_a_spreadsheet_and_a_page_to_sign),
        DAEMON_TEST(a_nights_games_and_decks_go_only_with_it),
        DAEMON_TEST(the_audit_finds_a_ledger_or_a_jackpot_that_was_changed),
        DAEMON_TEST(scattered_books_are_sold_past_the_cap_on_ranges),
        DAEMON_TEST(the_console_goes_on_at_the_same_ball_after_a_crash),
        DAEMON_TEST(on_a_terminal_one_enter_too_many_does_not_pass_the_winner),
        DAEMON_TEST(a_display_follows_the_night),
        SANDBOX_TEST(a_database_of_the_first_release_takes_a_night),
        DAEMON_TEST(a_win_on_paper_that_was_undone_does_not_return_with_its_ball),
        DAEMON_TEST(a_host_who_stops_entering_balls_says_what_they_no_longer_tell),
        DAEMON_TEST(a_gift_on_paper_goes_to_one_winner_by_book_or_name),
        DAEMON_TEST(a_wrong_prize_is_put_right_by_a_reload_and_a_void),
        DAEMON_TEST(a_break_without_a_name_can_be_skipped),
        DAEMON_TEST(the_night_goes_on_once_the_wait_for_ties_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
