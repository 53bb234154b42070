/* The books that were printed are the books that play. hosts_model_test.c mixes these cases. */
#include <signal.h>

#include "tests/support/sandbox.h"

#define HEAD                                                                                       \
    "[night]\ncurrency = EUR\nformat = 30\nmanual = yes\ntype = any-line\n"                        \
    "[book main]\nprice = 10\ncopies = 3\n"
#define GAME(name, prize) "[game " name "]\nprize = " prize "\n"
#define TWO_GAMES HEAD GAME("One", "10") GAME("Two", "20")

/* The cells of a book's card in its nth game, as the PDF has them and as JSON would. */
static char *on_paper(int book, int game)
{
    return run_ok(
        "/usr/bin/python3 -B $SOURCE/tests/e2e/read_books.py n-book-main.pdf | awk '$1 == "
        "%d && $2 == %d' | cut -d' ' -f5- | tr ' ' , | tr -d '\\n'",
        book, game);
}

static void print(const char *programme)
{
    write_file("n.ini", programme);
    run_ok("bingo night print n.ini");
}

static void assert_next_game(const char *name, const char *cells)
{
    assert_contains(run_ok("bingo night next --json"), format("\"name\":\"%s\"", name));
    assert_contains(run("bingo verify 1 --json").out, format("\"cells\":[%s]", cells));
    run_ok("bingo draw --ball 1 && bingo stop");
}

TEST(a_renamed_game_keeps_its_cards_whether_or_not_it_is_printed_again)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    const char *two = on_paper(1, 2);
    write_file("n.ini", HEAD GAME("Last", "20") GAME("One", "10"));
    run_ok("bingo night print n.ini --index-only");
    write_file("n.ini", HEAD GAME("Last", "20") GAME("First", "15"));
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_next_game("Last", two);
    assert_next_game("First", one);
}

TEST(where_a_rename_can_be_read_in_two_ways_the_host_says_which_game_it_is)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    const char *two = on_paper(1, 2);
    write_file("n.ini", HEAD GAME("Red", "10") GAME("Blue", "20"));
    assert_lacks(run_ok("bingo night check n.ini --json"), "may_be");
    write_file("n.ini", HEAD GAME("Red", "20") GAME("Blue", "5"));
    assert_contains(run_ok("bingo night check n.ini --json"), "\"may_be\":[\"One\",\"Two\"]");
    assert_contains(run_failing(1, "bingo night print n.ini"), "was = ");
    assert_contains(run_failing(1, "bingo night open n.ini"), "was = ");
    write_file("n.ini", HEAD GAME("Red", "5") "was = Too\n" GAME("Blue", "5"));
    assert_contains(run_failing(1, "bingo night open n.ini"), "\"was = Two\"");
    write_file("n.ini", HEAD GAME("Red", "5") "was = two\n" GAME("Blue", "5") "was = One\n");
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_next_game("Red", two);
    assert_next_game("Blue", one);
}

TEST(an_open_night_keeps_its_cards_from_being_dealt_anew)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_contains(run_failing(1, "bingo night print n.ini --new"), "night 1 is open");
    assert_next_game("One", one);
    run_ok("bingo night print n.ini");
    assert_string_equal(on_paper(1, 1), one);
}

TEST(no_reload_swaps_the_cards_of_sold_books)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    const char *two = on_paper(1, 2);
    run_ok("bingo night open n.ini && bingo sell 1");
    write_file("next.ini", HEAD GAME("One", "11") GAME("Other", "20"));
    write_file("strange.ini", HEAD GAME("Red", "1"));
    run_ok("bingo night print next.ini --index-only && bingo night print strange.ini --index-only");
    assert_contains(run_ok("bingo night reload strange.ini --json"),
                    "\"changes\":[],\"kept\":[{\"what\":\"programme\",\"why\":\"other_cards\"");
    assert_contains(run_ok("bingo night reload next.ini"), "One keeps its cards.");
    assert_next_game("One", one);
    assert_next_game("Two", two);
    assert_contains(run_ok("bingo night account --json"), "\"prize\":1100,");
}

TEST(a_skipped_game_comes_back_on_its_own_cards)
{
    print(TWO_GAMES GAME("Three", "30"));
    const char *one = on_paper(1, 1);
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_contains(run_failing(1, "bingo night skip --undo"), "skipped");
    run_ok("bingo night skip");
    assert_next_game("Two", on_paper(1, 2));
    assert_string_equal(run_ok("bingo night skip --undo --json"), "{\"next\":\"One\"}\n");
    assert_next_game("One", one);
    assert_next_game("Three", on_paper(1, 3));
    assert_contains(run_ok("bingo night account --json"), "\"skipped\":[],");
    run_ok("bingo night close && bingo night audit");
}

TEST(the_next_week_has_new_cards_unless_the_host_asks_for_the_same)
{
    print(TWO_GAMES);
    const char *first = on_paper(1, 1);
    run_ok("bingo night open n.ini && bingo night close"); /* no ball was called */
    run_ok("bingo night open n.ini --practice && bingo sell 1");
    assert_next_game("One", first);
    run_ok(
        "bingo night close && bingo night print n.ini && bingo night open n.ini && bingo sell 1");
    assert_next_game("One", first);

    run_ok("bingo night close && sed -i 's/copies = 3/copies = 4/' n.ini");
    run_ok("bingo night print n.ini --same-cards");
    assert_contains(run_failing(1, "bingo night open n.ini"), "night 3 played these cards");
    run_ok("bingo night open n.ini --same-cards && bingo sell 1");
    assert_next_game("One", first);

    run_ok("bingo night close");
    assert_contains(run_ok("bingo night print n.ini"), "so these are new");
    const char *second = on_paper(1, 1);
    assert_string_not_equal(second, first);
    run_ok("bingo night print n.ini && bingo night open n.ini && bingo sell 1");
    assert_next_game("One", second);
}

TEST(a_deck_of_the_hosts_own_is_played_every_week)
{
    run_ok("bingo generate 3 --format 30 --index-only");
    write_file("n.ini", HEAD GAME("One", "10") "deck = cards.idx\n");
    for (int week = 0; week < 2; week++)
        run_ok(
            "bingo night open n.ini && bingo sell 1 && bingo night next && bingo draw --ball 1 && "
            "bingo stop && bingo night close");
}

TEST(an_account_that_is_written_over_the_books_keeps_them)
{
    print(TWO_GAMES);
    run_ok("cp n-book-main.pdf copy && bingo night open n.ini");
    assert_contains(run_ok("bingo night account --pdf n-book-main.pdf 2>&1"), "earlier");
    run_ok("cmp copy *earlier*/n-book-main.pdf && ! cmp -s copy n-book-main.pdf");
}

TEST(names_that_have_moved_among_the_games_are_asked_about)
{
    print(TWO_GAMES GAME("Three", "30"));
    const char *pages[] = {on_paper(1, 1), on_paper(1, 2), on_paper(1, 3)};
    write_file("n.ini", HEAD GAME("Opener", "5") GAME("One", "5") GAME("Two", "5"));
    assert_contains(run_ok("bingo night check n.ini --json"),
                    "\"may_be\":[\"One\",\"Two\",\"Three\"]");
    write_file("n.ini", HEAD GAME("Two", "10") GAME("One", "20") GAME("Three", "30"));
    assert_contains(run_failing(1, "bingo night open n.ini"), "\"was = One\", \"was = Two\"");

    write_file("n.ini", HEAD GAME("Two", "10") "was = One\n" GAME("One", "20") GAME("Three", "30"));
    for (int times = 0; times < 2; times++) {
        run_ok("bingo night print n.ini");
        for (int game = 0; game < 3; game++)
            assert_string_equal(on_paper(1, game + 1), pages[game]);
    }
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_next_game("Two", pages[0]);
    assert_next_game("One", pages[1]);
}

TEST(another_programme_changes_no_colour_and_undoes_no_reload)
{
    print(TWO_GAMES);
    run_ok("bingo night open n.ini && bingo sell 1 && bingo night next && bingo draw --ball 1");
    write_file("n.ini", HEAD GAME("One", "15") GAME("Two", "20"));
    write_file("next.ini", HEAD GAME("Two", "20") GAME("Other", "10"));
    run_ok("bingo night reload && bingo night print next.ini --index-only");
    assert_contains(run_ok("bingo night reload next.ini --json"), "\"changes\":[],");
    assert_contains(run_ok("bingo night void --reason typo"), "€15.00");
}

TEST(names_can_be_changed_back_after_a_reprint_whatever_was_is_left)
{
    print(TWO_GAMES GAME("Three", "30"));
    const char *pages[] = {on_paper(1, 1), on_paper(1, 2), on_paper(1, 3)};
    static const char *const edits[] = {
        HEAD GAME("Two", "10") "was = One\n" GAME("One", "20") GAME("Three", "30"),
        HEAD GAME("One", "10") "was = One\n" GAME("Two", "20") GAME("Three", "30"),
        HEAD GAME("Two", "10") "was = One\n" GAME("Three", "20") "was = Two\n" GAME("Four", "30"),
        HEAD GAME("One", "10") "was = One\n" GAME("Two", "20") "was = Two\n" GAME("Three", "30")};

    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        print(edits[i]);
        for (int game = 0; game < 3; game++)
            assert_string_equal(on_paper(1, game + 1), pages[game]);
    }
}

TEST(a_new_game_gets_its_own_cards_once_even_under_a_printed_name)
{
    print(TWO_GAMES);
    const char *two = on_paper(1, 2);
    print(HEAD GAME("Two", "10") "was = none\n" GAME("One", "20") "was = Two\n");
    const char *fresh = on_paper(1, 1);
    assert_string_not_equal(fresh, two);
    run_ok("bingo night print n.ini && bingo night open n.ini && bingo sell 1");
    assert_next_game("Two", fresh);
    assert_next_game("One", two);
}

TEST(a_game_that_says_it_is_new_takes_no_cards_by_its_name)
{
    print(TWO_GAMES);
    const char *two = on_paper(1, 2);
    print(TWO_GAMES "was = none\n");
    assert_string_not_equal(on_paper(1, 2), two);
    run_ok("ls *earlier*/n-two.idx");
}

#define NEW_GAME(name, prize) GAME(name, prize) "was = none\n"

TEST(a_none_that_is_left_in_after_printing_deals_and_moves_no_cards_unasked)
{
    static const char *const edits[] = {HEAD NEW_GAME("One", "10") NEW_GAME("Blue", "20"),
                                        HEAD NEW_GAME("Two", "10") NEW_GAME("One", "20"),
                                        HEAD NEW_GAME("Zero", "10") NEW_GAME("One", "20"),
                                        HEAD NEW_GAME("Blue", "20") NEW_GAME("Red", "10"),
                                        HEAD NEW_GAME("Red", "15") NEW_GAME("Blue", "25"),
                                        HEAD NEW_GAME("Extra", "10") NEW_GAME("Red", "10")
                                            NEW_GAME("Blue", "20")};

    print(HEAD NEW_GAME("One", "10") NEW_GAME("Two", "20"));
    const char *one = on_paper(1, 1);
    const char *two = on_paper(1, 2);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        write_file("n.ini", edits[i]);
        assert_contains(run_failing(1, "bingo night print n.ini"), "\"was = none 2\"");
        assert_contains(run_failing(1, "bingo night open n.ini"), "\"was = none 2\"");
    }
    print(HEAD NEW_GAME("One", "10") NEW_GAME("Two", "20") NEW_GAME("Three", "5"));
    assert_string_equal(on_paper(1, 1), one);
    assert_string_equal(on_paper(1, 2), two);
}

TEST(a_game_can_be_new_in_the_place_of_one_that_was_printed_as_new)
{
    print(HEAD NEW_GAME("One", "10"));
    const char *one = on_paper(1, 1);
    write_file("n.ini", HEAD NEW_GAME("Extra", "10"));
    assert_contains(run_ok("bingo night check n.ini --json"), "\"if_new\":\"none 2\"");
    print(HEAD GAME("Extra", "10") "was = none 2\n");
    const char *extra = on_paper(1, 1);
    assert_string_not_equal(extra, one);
    run_ok("bingo night print n.ini && bingo night open n.ini && bingo sell 1");
    assert_next_game("Extra", extra);
}

TEST(no_page_is_printed_that_the_open_night_would_not_play)
{
    static const char *const edits[][2] = {
        {TWO_GAMES "was = none\n", "plays \"Two\" on other cards"},
        {HEAD GAME("Two", "20") NEW_GAME("Three", "5"), "plays \"One\", for which"},
        {HEAD NEW_GAME("Red", "5"), "plays other cards"},
        {"[night]\ncurrency = EUR\nformat = 30\n[book main]\nprice = 10\ncopies = 9\n" GAME(
             "One", "10") GAME("Two", "20"),
         "the copies of its book"}};

    print(TWO_GAMES);
    run_ok("cp n-book-main.pdf sold.pdf && bingo night open n.ini && bingo sell 1 && bingo night "
           "next");
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        write_file("n.ini", edits[i][0]);
        assert_contains(run_failing(1, "bingo night print n.ini"), edits[i][1]);
        run_ok("cmp n-book-main.pdf sold.pdf");
    }
    write_file("n.ini", TWO_GAMES GAME("Three", "5") "[game Bought]\ndeck = none\n");
    assert_contains(run("bingo night print n.ini").err, "until 'bingo night reload'");
    run_ok("bingo night reload");
    assert_lacks(run("bingo night print n.ini").err, "reload");
}

TEST(a_game_that_the_latest_books_lack_does_not_start_though_the_reload_is_forgotten)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    run_ok("bingo night open n.ini");
    print(HEAD GAME("Two", "20") NEW_GAME("Three", "5"));
    const char *three = on_paper(1, 2);
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    assert_contains(run_failing(1, "bingo sell 1 && bingo night next"), "no page for \"One\"");
    assert_contains(
        run_failing(1, "bingo night skip && bingo night skip --undo && bingo night next"),
        "no page for \"One\"");
    print(TWO_GAMES GAME("Three", "5"));
    assert_next_game("One", one);

    print(HEAD GAME("One", "10") GAME("Three", "5"));
    assert_contains(run_failing(1, "bingo night next"), "no page for \"Two\"");
    run_ok("bingo night reload");
    assert_next_game("Three", three);
    run_ok("bingo night close && bingo night audit && bingo night account --csv");
}

TEST(next_weeks_books_can_be_printed_though_they_share_a_deck_with_tonight)
{
    run_ok("bingo generate 3 --format 30 --index-only");
    print(TWO_GAMES "deck = cards.idx\n");
    run_ok("bingo night open n.ini && cp n.ini next.ini && bingo night print next.ini");
}

TEST(a_game_that_was_wrongly_called_new_goes_back_to_its_cards_after_the_reprint)
{
    print(TWO_GAMES);
    const char *one = on_paper(1, 1);
    print(HEAD NEW_GAME("Gold", "15") GAME("Two", "20"));
    write_file("n.ini", HEAD GAME("Gold", "15") "was = Won\n" GAME("Two", "20"));
    assert_contains(run_failing(1, "bingo night print n.ini"), "no game \"Won\"");
    assert_contains(run_failing(1, "bingo night open n.ini"), "no game \"Won\"");
    for (int times = 0; times < 2; times++) {
        print(HEAD GAME("Gold", "15") "was = One\n" GAME("Two", "20"));
        assert_string_equal(on_paper(1, 1), one);
    }
    run_ok("bingo night open n.ini && bingo sell 1");
    assert_next_game("Gold", one);
}

TEST(a_game_that_gets_the_name_of_a_dropped_one_is_asked_about)
{
    static const char *const answers[] = {"Two", "Extra", "none"};

    print(TWO_GAMES GAME("Extra", "5"));
    const char *pages[] = {on_paper(1, 2), on_paper(1, 3)};
    print(TWO_GAMES);
    write_file("n.ini", HEAD GAME("One", "10") GAME("Extra", "20"));
    assert_contains(run_failing(1, "bingo night open n.ini"), "\"was = Two\", \"was = Extra\"");
    assert_contains(run_failing(1, "bingo night print n.ini"), "\"was = Two\", \"was = Extra\"");
    run_ok("mkdir ../before && cp n* -r ../before");
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        run_ok("cp -r ../before/* . && echo 'was = %s' >>n.ini && bingo night print n.ini",
               answers[i]);
        for (size_t page = 0; page < G_N_ELEMENTS(pages); page++)
            assert_int_equal(strcmp(on_paper(1, 2), pages[page]) == 0, page == i);
    }
}

TEST(a_dropped_game_that_is_put_back_has_its_cards_again)
{
    print(TWO_GAMES);
    const char *two = on_paper(1, 2);
    print(HEAD GAME("One", "10"));
    print(TWO_GAMES);
    assert_string_equal(on_paper(1, 2), two);
}

TEST(a_game_whose_name_another_has_claimed_is_asked_about)
{
    print(TWO_GAMES);
    write_file("n.ini", HEAD GAME("Two", "20") GAME("Ham", "5") "was = Two\n");
    assert_contains(run_failing(1, "bingo night print n.ini"), "printed games is \"Two\"");
}

TEST(a_seed_deals_the_same_books_afresh_and_never_those_that_it_replaces)
{
    write_file("n.ini", TWO_GAMES);
    run_ok("mkdir again && cp n.ini again && bingo night print again/n.ini --seed s");
    run_ok("bingo night print n.ini --seed s && cmp n-two.idx again/n-two.idx");
    const char *one = on_paper(1, 1);
    assert_string_not_equal(on_paper(1, 2), one);
    run_ok("bingo night print n.ini --seed s --new");
    assert_string_not_equal(on_paper(1, 1), one);
    assert_contains(run_failing(2, "bingo night print n.ini --seed ''"), "--seed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_renamed_game_keeps_its_cards_whether_or_not_it_is_printed_again),
        DAEMON_TEST(where_a_rename_can_be_read_in_two_ways_the_host_says_which_game_it_is),
        DAEMON_TEST(an_open_night_keeps_its_cards_from_being_dealt_anew),
        DAEMON_TEST(no_reload_swaps_the_cards_of_sold_books),
        DAEMON_TEST(a_skipped_game_comes_back_on_its_own_cards),
        DAEMON_TEST(the_next_week_has_new_cards_unless_the_host_asks_for_the_same),
        DAEMON_TEST(a_deck_of_the_hosts_own_is_played_every_week),
        DAEMON_TEST(an_account_that_is_written_over_the_books_keeps_them),
        DAEMON_TEST(names_that_have_moved_among_the_games_are_asked_about),
        DAEMON_TEST(another_programme_changes_no_colour_and_undoes_no_reload),
        DAEMON_TEST(names_can_be_changed_back_after_a_reprint_whatever_was_is_left),
        DAEMON_TEST(a_new_game_gets_its_own_cards_once_even_under_a_printed_name),
        DAEMON_TEST(a_game_that_says_it_is_new_takes_no_cards_by_its_name),
        DAEMON_TEST(a_seed_deals_the_same_books_afresh_and_never_those_that_it_replaces),
        DAEMON_TEST(a_none_that_is_left_in_after_printing_deals_and_moves_no_cards_unasked),
        DAEMON_TEST(a_game_can_be_new_in_the_place_of_one_that_was_printed_as_new),
        DAEMON_TEST(no_page_is_printed_that_the_open_night_would_not_play),
        DAEMON_TEST(next_weeks_books_can_be_printed_though_they_share_a_deck_with_tonight),
        DAEMON_TEST(a_game_whose_name_another_has_claimed_is_asked_about),
        DAEMON_TEST(a_game_that_was_wrongly_called_new_goes_back_to_its_cards_after_the_reprint),
        DAEMON_TEST(a_game_that_gets_the_name_of_a_dropped_one_is_asked_about),
        DAEMON_TEST(a_dropped_game_that_is_put_back_has_its_cards_again),
        DAEMON_TEST(
            a_game_that_the_latest_books_lack_does_not_start_though_the_reload_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
