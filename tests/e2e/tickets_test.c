/* Tickets on paper and as pictures, and the bar codes of books and cards. */
#include "tests/support/design.h"
#include "tests/support/sandbox.h"

#define HEAD "[night]\ntitle = Fair <&>\ndate = 2999-03-06\nplace = The gym\ncurrency = EUR\n"
#define TICKETS "[book ticket]\nprice = 4\noffer = 3 for 10\ncopies = 8\nsame-cards = yes\n"
#define GAMES "[game One]\ntype = any-line\nprize = A cake\n[game Two]\nprize = 20\n"

static void print_and_open(const char *programme, const char *options)
{
    write_file("n.ini", programme);
    run_ok("bingo night print n.ini %s && bingo night open n.ini", options);
}

static char *words_on(const char *pdf, int page)
{
    return run_ok("pdftotext -f %d -l %d %s - | tr -s ' \\n' ' '", page, page, pdf);
}

/* What a scanner reads in a picture: the codes of its cards, and then its book's. */
static char *scan(const char *png)
{
    return run_ok("zbarimg --quiet --raw --nodbus %s | sort -u", png);
}

static char *scan_page(const char *pdf, int page)
{
    run_ok("pdftoppm -r 200 -gray -singlefile -png -f %d %s page", page, pdf);
    return scan("page.png");
}

static char *line_of(const char *lines, int number)
{
    return run_ok("printf '%s' | sed -n %dp | tr -d '\\n'", lines, number);
}

TEST(a_ticket_is_one_page_whose_card_plays_every_game)
{
    print_and_open(HEAD TICKETS GAMES, "");
    const char *page = words_on("n-book-ticket.pdf", 3);

    assert_contains(run_ok("pdfinfo n-book-ticket.pdf | tr -s ' '"), "Pages: 8\n");
    for (const char *const *part =
             (const char *[]){"Fair <&>", "March 6, 2999", "The gym", "Ticket 3", "€4.00",
                              "3 for €10.00", "A cake", "€20.00", "Name", NULL};
         *part; part++)
        assert_contains(page, *part);

    const char *card = line_of(scan_page("n-book-ticket.pdf", 3), 1);
    run_ok("bingo sell 3");
    for (int game = 1; game <= 2; game++) {
        run_ok("bingo night next && yes '' | head -n 75 | bingo resume");
        assert_contains(run_ok("bingo verify %s --json", card), "\"card\":3,");
    }
    /* The top row on paper is that of the index. */
    assert_contains(run_ok("pdftotext -layout -f 3 -l 3 n-book-ticket.pdf - | tr -s ' \\n' ' '"),
                    run_ok("awk '$1 == 3 && $2 == \"|\" {printf \"%%d %%d %%d %%d %%d\", "
                           "$3, $4, $5, $6, $7}' n-tickets.idx"));
}

TEST(tickets_go_several_to_a_sheet_in_the_order_for_cutting)
{
    print_and_open(HEAD TICKETS GAMES, "--per-page 4 --cut-stack --bleed 3");
    assert_contains(run_ok("pdfinfo n-book-ticket.pdf | tr -s ' '"), "Pages: 2\n");
    assert_string_equal(run_ok("pdftotext -f 2 n-book-ticket.pdf - | grep -o 'Ticket [0-9]' | "
                               "sort -u | tr -d 'a-zT \\n'"),
                        "2468");
}

TEST(a_scanner_sells_a_book_and_checks_a_card_but_not_those_of_another_print_run)
{
    write_file("n.ini", "[book main]\nprice = 1\ncopies = 3\ncards = 2\n[game One]\n");
    run_ok("bingo night print n.ini --seed old");
    const char *old = scan_page("n-book-main.pdf", 2);
    run_ok("bingo night print n.ini --new --seed new && bingo night open n.ini");
    const char *codes = scan_page("n-book-main.pdf", 2);

    assert_int_equal(count_occurrences(codes, "\n"), 3);
    assert_contains(run_failing(1, "bingo sell %s", line_of(old, 3)), "of no book of this night");
    for (int line = 1; line <= 3; line++)
        assert_contains(run_ok("bingo sell %s --dry-run --json", line_of(codes, line)),
                        "\"books\":[2]");
    run_ok("bingo sell %s && bingo night next && bingo draw", line_of(codes, 3));
    assert_contains(run("bingo verify %s --json", line_of(codes, 1)).out, "\"result\":\"lacks\"");
    assert_contains(run_failing(1, "bingo verify %s", line_of(old, 1)), "another print run");
}

TEST(a_ticket_to_send_is_the_printed_one_with_its_buyers_name)
{
    print_and_open(HEAD TICKETS GAMES, "");
    run_ok("bingo sell 2-3 --to 'Ana <b>'");

    assert_string_equal(run_ok("bingo ticket 2-3 --png -o out --json"),
                        "{\"files\":[\"out/n-ticket-2.png\",\"out/n-ticket-3.png\"]}\n");
    assert_string_equal(scan("out/n-ticket-3.png"), scan_page("n-book-ticket.pdf", 3));
    assert_int_equal(pixels_read("out/n-ticket-3.png").width, 1080);
    run_ok("test $(stat -c %%s out/n-ticket-3.png) -lt 250000 && bingo ticket 3");
    assert_contains(words_on("n-ticket-3.pdf", 1), "Ana <b>");
    assert_contains(run_failing(1, "bingo ticket 9"), "8");
}

TEST(a_template_can_be_the_whole_ticket)
{
    design_write(&(struct design){
        .after = "<text x='50' y='20' font-size='12'>${date} at ${place}, No. ${book_number}</text>"
                 "<text x='50' y='40' font-size='12'>${price}</text>"
                 "<text x='50' y='580' font-size='10'>${prizes}</text>"
                 "<rect id='barcode' x='380' y='556' width='200' height='40' fill='none'/>"});
    print_and_open(HEAD "template = card.svg\n" TICKETS GAMES, "");
    const char *page = words_on("n-book-ticket.pdf", 5);

    assert_contains(page, "March 6, 2999 at The gym, No. 5");
    assert_contains(page, "3 for €10.00");
    assert_contains(page, "A cake");
    assert_lacks(page, "Name");
    run_ok("bingo ticket 5 --png");
    assert_contains(run_ok("bingo sell %s --json", line_of(scan("n-ticket-5.png"), 1)),
                    "\"books\":[5]");
}

TEST(tickets_without_a_day_or_with_tiny_bar_codes_get_a_warning)
{
    write_file("n.ini", TICKETS "[game One]\nformat = 90\n");
    const char *said = run("bingo night print n.ini --per-page 4").err;
    assert_contains(said, "show no day");
    assert_contains(said, "too small to scan");
    write_file("m.ini", HEAD TICKETS GAMES);
    assert_lacks(run("bingo night print m.ini --per-page 4").err, "warning");
}

TEST(too_many_files_are_refused_before_any_is_written)
{
    print_and_open("[book b]\nprice = 1\ncopies = 20001\n[game One]\n", "--index-only");
    assert_contains(run("bingo ticket 1-20001 -o out").err, "at most 20000 files");
    run_failing(1, "test -e out");
}

TEST(the_games_of_a_ticket_need_the_same_cards)
{
    write_file("n.ini", TICKETS GAMES "format = 80\n");
    assert_contains(run("bingo night check n.ini 2>&1").out, "on the same cards");
    run_failing(1, "bingo night print n.ini");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_ticket_is_one_page_whose_card_plays_every_game),
        DAEMON_TEST(tickets_go_several_to_a_sheet_in_the_order_for_cutting),
        DAEMON_TEST(a_scanner_sells_a_book_and_checks_a_card_but_not_those_of_another_print_run),
        DAEMON_TEST(a_ticket_to_send_is_the_printed_one_with_its_buyers_name),
        DAEMON_TEST(a_template_can_be_the_whole_ticket),
        DAEMON_TEST(tickets_without_a_day_or_with_tiny_bar_codes_get_a_warning),
        DAEMON_TEST(too_many_files_are_refused_before_any_is_written),
        DAEMON_TEST(the_games_of_a_ticket_need_the_same_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
