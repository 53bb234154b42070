/* Several nights on sale, their sellers, and their accounts. selling_model.py tries them at random.
 */
#include "common/limits.h"
#include "tests/support/desk_client.h"
#include "tests/support/peer.h"
#include "tests/support/web_client.h"

#define HOUSE "[book main]\nprice = 2\ncopies = 30\n[game One]\ndeck = none\nprize = 3\n"
#define POT "jackpot = pot\n[jackpot pot]\nstart = 50\nadd = 5\nwithin = 40\n"

/* Prints each cell of a workbook's sheets as its type and its value. */
#define READ_WORKBOOK                                                                              \
    "/usr/bin/python3 -c 'import openpyxl, sys; print(*(f\"{c.data_type}:{c.value}\" for sheet "   \
    "in "                                                                                          \
    "openpyxl.load_workbook(sys.argv[1]) for row in sheet.rows for c in row))' "

static void open_night(const char *keys, const char *rest)
{
    write_file("night.ini", format("[night]\n%s\n%s", keys, rest));
    run_ok("bingo night open night.ini");
}

TEST(with_several_nights_open_a_command_must_name_one)
{
    open_night("title = School\ndate = 2999-03-06", HOUSE);
    assert_contains(run_failing(1, "bingo night open night.ini"), "night 1");
    open_night("title = Club\ndate = 2999-01-02", HOUSE);

    assert_contains(run_failing(2, "bingo sell 1"),
                    "night 2: 2999-01-02  Club\nbingoctl: night 1: 2999-03-06  School\n");
    run_ok("bingo sell 1 --night 1 && BINGO_NIGHT=2 bingo sell 1-2");
    assert_contains(run_ok("BINGO_NIGHT=2 bingo night account --night 1 --json"), "\"sales\":200,");
    run_ok("bingo night close --night 1");
    assert_contains(run_failing(1, "bingo sell 3 --night 1"), "night 1 is closed");
    assert_contains(run_ok("bingo night account --json"), "\"sales\":400,");
}

TEST(a_night_that_is_still_to_come_takes_the_display_only_when_it_is_played)
{
    open_night("title = Club", HOUSE);
    open_night("title = School\ndate = 2999-03-06", HOUSE);
    run_ok("bingo sell 1 --night 2");
    web_start("");
    const int stream = web_subscribe();

    assert_lacks(web_read(stream, "\"title\":\"Club\""), "School");
    run_ok("bingo night next --night 2");
    web_read(stream, "\"title\":\"School\"");
}

TEST(a_night_that_was_closed_unplayed_moves_no_pot_and_yields_to_the_one_in_its_place)
{
    open_night("", HOUSE POT);
    run_ok("bingo night close && bingo night open night.ini");
    assert_contains(run_failing(1, "bingo night reopen 1"), "night 2");
    assert_lacks(run("bingo jackpot pot --json").out, "\"night\":1");
}

TEST(a_basket_names_its_kinds_whatever_their_names_are)
{
    open_night("", "[book blue, large]\nprice = 2\ncopies = 9\n[book a:b]\nprice = 3\ncopies = 9\n"
                   "[game One]\ndeck = none\nbook = \"blue, large\", a:b\n");
    assert_contains(run_ok("bingo sell 'a:b:1,3,blue, large:1-2,4' --json"), "\"amount\":1200,");
    assert_contains(run_failing(2, "bingo sell 5,a:b:5"), "name the kind");
}

TEST(an_offer_is_exact_in_a_currency_without_decimals_too)
{
    open_night("currency = JPY", "[book main]\nprice = 2000\noffer = 3 for 5000\ncopies = 9\n"
                                 "[game One]\ndeck = none\n");
    assert_contains(run_ok("bingo sell 1-4 --dry-run --json"), "\"amount\":700000,");
    assert_contains(run_ok("bingo sell 1-3 --json"), "\"amount\":500000,");
    assert_contains(run_ok("bingo refund 1 --json"), "\"amount\":166700,");
    assert_contains(run_ok("bingo refund 2-3 --json"), "\"amount\":333300,");
}

TEST(a_sellers_mistakes_are_put_right_and_a_return_is_no_refund)
{
    open_night("", HOUSE);
    run_ok("bingo seller give nrth 1-10 --float 9 && bingo seller rename nrth north && "
           "bingo seller settle north && bingo seller settle north --undo && "
           "bingo seller return north 6-10 && bingo seller settle north && "
           "bingo seller pay north 200 && bingo seller pay north -180");
    const char *account = run_ok("bingo night account --json");

    assert_contains(account, "\"sales\":1000,\"refunds\":0,");
    assert_contains(account,
                    "{\"name\":\"north\",\"given\":10,\"sold\":5,\"returned\":5,\"held\":0,"
                    "\"float\":900,\"takings\":1000,\"paid\":2000,\"owes\":-100}");
    assert_contains(account, "\"attendance\":5,");
    assert_contains(run_failing(1, "bingo seller pay nrth 1"), "no seller called \"nrth\"");
    assert_contains(run_failing(1, "bingo seller pay north -21"), "more than the 20");
    assert_contains(run_failing(1, "bingo seller give north --float -10"), "more than the 9");
    assert_contains(
        run_failing(1, "bingo seller give north 20-22 && bingo seller settle north --held 2"),
        "now has 3 books");
    assert_contains(run("bingo sell 30 --seller nrth").err, "nrth is a new seller");
    run_ok("bingo night next --unsettled");
    assert_lacks(run_ok("bingo night win 2"), "north");
    assert_contains(run_ok("bingo night account --pdf a.pdf --seller north && pdftotext a.pdf -"),
                    "Returned unsold: books 6-10");
}

TEST(a_season_has_its_closed_nights_and_their_jackpots)
{
    for (int month = 1; month <= 3; month++) {
        open_night(format("currency = EUR\ndate = 2020-0%d-15", month), HOUSE POT);
        run_ok("bingo sell 1-%d && bingo night next && bingo night win 1 --calls 60 && "
               "bingo night close",
               4 * month);
    }
    run_ok("bingo night open night.ini --practice && bingo sell 1 && bingo night close");
    open_night("date = 2020-02-16", HOUSE);
    const char *season = run_ok("bingo night account --from 2020-02-15 --to 2020-03-15 --json");

    assert_contains(season, "{\"sales\":4000,\"refunds\":0,\"prizes\":600,\"income\":0,"
                            "\"expenses\":0,\"net\":3400,");
    assert_int_equal(count_occurrences(season, "\"night\":"), 2);
    assert_contains(season, "\"next_amount\":6500");
    run_ok("bingo night account --from 2020-01-01 --xlsx season.xlsx");
    assert_contains(run_ok(READ_WORKBOOK "season.xlsx"), "n:3 d:2020-03-15 00:00:00 ");
    assert_contains(run_failing(2, "bingo night account --from 3/4/2020"), "year, month and day");
}

TEST(a_workbook_has_real_numbers_and_its_text_stays_text)
{
    open_night("currency = EUR", HOUSE);
    run_ok("bingo sell 1-2 --seller =1+1 --to 007 --total 3,35 && bingo night sales --xlsx s.xlsx "
           "&& LANGUAGE=es bingo night account --xlsx a.xlsx");
    const char *account = run_ok(READ_WORKBOOK "a.xlsx");

    assert_contains(run_ok(READ_WORKBOOK "s.xlsx"), "s:1-2 n:2 s:007 s:=1+1 n:3.35 n:0");
    assert_contains(account, "s:=1+1 n:0 n:2 ");
    assert_contains(account, " n:3.35 ");
    assert_lacks(account, " f:");
    assert_contains(run_ok("bingo night sales --csv"), ",'=1+1,3.35,");
    run_failing(2, "bingo night sales --xlsx night.ini");
}

/* A sale by a seller, which is quicker than a command. Returns its refusal, or -1. */
static int sell(struct peer *host, uint32_t book, const char *seller)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    Bingo__Sale sale = BINGO__SALE__INIT;
    Bingo__CardSet books = BINGO__CARD_SET__INIT;

    books.bounds = (uint32_t[]){book, book};
    books.n_bounds = 2;
    sale.books = &books;
    sale.seller = (char *)seller;
    sale.buyer = format("Buyer %u, whose name is about as long as a name can be", book);
    action.key = book;
    action.body_case = BINGO__NIGHT_ACTION__BODY_SELL;
    action.sell = &sale;
    return peer_refusal(host, REQUEST(ACT_ON_NIGHT, act_on_night = &action));
}

TEST(a_door_is_sent_little_however_many_sales_and_sellers_there_are)
{
    const uint32_t sales = 20000;
    daemon_start("");
    open_night("", "[book main]\nprice = 2\ncopies = 50000\n[game One]\ndeck = none\n");
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    for (uint32_t i = 1; i <= sales; i++)
        assert_int_equal(sell(host, 2 * i, format("seller %u", i % LIMIT_SELLERS)), -1);
    assert_contains(run_failing(1, "bingo seller give another 1"), "sellers");

    const struct desk desk = start_desk("127.0.0.1:0");
    const char *sale = carry_out(desk.secret, "run", NULL, "'command':'sell','operands':['1']");
    const char *door = ask(desk.secret, "POST /api/door", "{\"night\":1}");
    assert_contains(door, "\"books_sold\":20001");
    assert_in_range(strlen(sale) + strlen(door), 1, 4999);
}

TEST(no_more_than_a_hundred_nights_are_open)
{
    write_file("house", HOUSE);
    run_ok(
        "for n in $(seq %d); do printf '[night]\\ntitle = %%s\\n' $n | cat - house >$n.ini; done; "
        "ls [0-9]*.ini | grep -vx 1.ini | xargs -P 2 -n 1 bingo night open",
        LIMIT_OPEN_NIGHTS + 1);
    assert_contains(run_failing(1, "bingo night open 1.ini"), "open-nights");
    run_ok("bingo night close --night 7 && bingo night open 1.ini");
    assert_contains(run_failing(1, "bingo night reopen 7"), "open-nights");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(with_several_nights_open_a_command_must_name_one),
        DAEMON_TEST(a_night_that_is_still_to_come_takes_the_display_only_when_it_is_played),
        DAEMON_TEST(
            a_night_that_was_closed_unplayed_moves_no_pot_and_yields_to_the_one_in_its_place),
        DAEMON_TEST(a_basket_names_its_kinds_whatever_their_names_are),
        DAEMON_TEST(an_offer_is_exact_in_a_currency_without_decimals_too),
        DAEMON_TEST(a_sellers_mistakes_are_put_right_and_a_return_is_no_refund),
        DAEMON_TEST(a_season_has_its_closed_nights_and_their_jackpots),
        DAEMON_TEST(a_workbook_has_real_numbers_and_its_text_stays_text),
        PEER_TEST(a_door_is_sent_little_however_many_sales_and_sellers_there_are),
        DAEMON_TEST(no_more_than_a_hundred_nights_are_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
