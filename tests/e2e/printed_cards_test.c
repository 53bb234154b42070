/* Paper and daemon agree: check_winners.py plays each game again from the SVG files alone. */
#include "tests/support/sandbox.h"

#define REFEREE "/usr/bin/python3 $SOURCE/tests/e2e/check_winners.py "
#define CHECK REFEREE "$SOURCE/bingoctl/data/samples/"

static void call_all(const char *index, const char *type)
{
    run_ok("yes '' | head -n 75 | bingo call %s -t %s >transcript", index, type);
}

TEST(every_type_announces_the_winners_on_the_paper)
{
    static const char *const types[] = {"four-corners", "straight-line", "diagonal",
                                        "any-line",     "roving-L",      "blackout"};
    run_ok("bingo generate 100 classic.svg --seed paper");
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        call_all("classic.idx", types[i]);
        assert_string_equal(run_ok(CHECK "classic.svg . transcript %s", types[i]),
                            "100 winners in 75 calls agree with 100 cards\n");
    }
}

TEST(a_repeated_word_and_a_25th_symbol_are_called_as_printed)
{
    run_ok("sed 's/^Bib$/Bottle/' $SOURCE/bingoctl/data/samples/babywords.txt >words.txt && "
           "bingo generate 60 babyshower.svg -s words.txt --no-free --seed paper");
    call_all("babyshower.idx", "any-line");
    assert_contains(read_file("transcript"), ": Bottle (2)\n");
    run_ok(CHECK "babyshower.svg . transcript any-line --no-free");
}

TEST(cards_added_past_a_power_of_ten_are_announced_as_printed)
{
    run_ok("bingo generate 90 classic.svg && bingo generate 20 classic.svg --add");
    call_all("classic.idx", "diagonal");
    assert_contains(run_ok(CHECK "classic.svg . transcript diagonal"), "110 cards");
}

TEST(the_check_notices_a_wrong_announcement)
{
    run_ok("bingo generate 50 classic.svg");
    call_all("classic.idx", "any-line");
    run_ok("sed 's/# 07$/# xx/; s/# 08$/# 09/; s/# xx$/# 08/' transcript >swapped");
    assert_contains(run_failing(1, CHECK "classic.svg . swapped any-line"), "but the cards say");
    assert_contains(run_failing(1, CHECK "classic.svg . transcript blackout"), "but the cards say");
}

TEST(call_mentions_its_print_run_and_the_earlier_one)
{
    run_ok("for n in 5 6; do bingo generate $n classic.svg --index-only; done");
    const char *err = run("bingo call classic.idx").err;
    assert_contains(err, run_ok("sed -n 's/^run /is print run /p' classic.idx | tr -d '\\n'"));
    assert_contains(err, "call classic-earlier-1/classic.idx instead");
}

TEST(every_format_announces_the_winners_on_the_paper)
{
    static const struct {
        const char *options;
        const char *design;
        int balls;
        const char *types[7];
    } formats[] = {
        {"", "75-ball", 75, {"any-line"}},
        {"--format 90",
         "90-ball",
         90,
         {"one-line", "two-lines", "full-house", "top-line", "four-corners", "terno",
          "early-five"}},
        {"--format 80", "80-ball", 80, {"any-line", "four-corners", "blackout"}},
        {"--format 30", "30-ball", 30, {"any-line", "blackout"}},
        {"--format 5x5 -s few.txt", "grid-5x5", 25, {"any-line", "blackout"}},
        {"--format 3x6 -s animales.txt", "grid-3x6", 75, {"any-line", "four-corners"}},
        {"--format 7x7 -s many.txt", "grid-7x7", 300, {"any-line", "blackout"}},
    };
    run_ok("bingo samples designs && head -25 designs/babywords.txt >few.txt && seq 300 >many.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        const char *design = formats[i].design;
        const int balls = formats[i].balls;
        run_ok("bingo generate 30 %s -o %s --seed paper", formats[i].options, design);
        for (size_t n = 0; n < G_N_ELEMENTS(formats[i].types) && formats[i].types[n]; n++) {
            run_ok("yes '' | head -n %d | bingo call %s/cards.idx -t %s >transcript", balls, design,
                   formats[i].types[n]);
            assert_string_equal(run_ok(REFEREE
                                       "designs/%s.svg %s transcript %s --stem cards --balls %d",
                                       design, design, formats[i].types[n], balls),
                                format("30 winners in %d calls agree with 30 cards\n", balls));
        }
    }
}

TEST(each_clue_is_followed_by_the_answer_on_the_calling_card)
{
    static const char check[] = REFEREE "designs/grid-4x4.svg . transcript any-line --stem cards "
                                        "--balls 50 --clues sums-callingcard-?.svg";
    run_ok("bingo samples designs && seq 50 | awk '{print $1 \" + 100,\" $1 + 100}' >sums.csv && "
           "bingo generate 20 --format 4x4 -s sums.csv --clue 1 -c callingcard.svg && "
           "yes '' | head -n 51 | bingo call cards.idx -t any-line >transcript");
    assert_string_equal(run_ok(check), "20 winners in 50 calls agree with 20 cards\n");
    run_ok("sed -i 's/>150</>151</' sums-callingcard-2.svg");
    assert_contains(run_failing(1, check), "follows a clue for 151");
}

TEST(an_audit_names_the_changed_card_in_every_format)
{
    static const char *const formats[] = {"90", "80", "30", "7x7 -s many.txt"};
    run_ok("seq 300 >many.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        run_ok("bingo generate 6 --format %s --index-only && echo | bingo call cards.idx && "
               "bingo stop && bingo audit cards.idx && "
               "sed -E '/^4 /s/(\\|[^|]*)(\\|[^|]*)\\|/\\2\\1|/' cards.idx >swapped.idx && "
               "sed -E '/^5 /s/\\| [0-9]+/| 999/' cards.idx >broken.idx",
               formats[i]);
        assert_contains(run("bingo audit swapped.idx").out, "card # 4 is not as it was");
        assert_contains(run("bingo audit broken.idx").out, "card # 5 is not as it was");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(every_type_announces_the_winners_on_the_paper),
        DAEMON_TEST(a_repeated_word_and_a_25th_symbol_are_called_as_printed),
        DAEMON_TEST(cards_added_past_a_power_of_ten_are_announced_as_printed),
        DAEMON_TEST(the_check_notices_a_wrong_announcement),
        DAEMON_TEST(call_mentions_its_print_run_and_the_earlier_one),
        DAEMON_TEST(every_format_announces_the_winners_on_the_paper),
        DAEMON_TEST(each_clue_is_followed_by_the_answer_on_the_calling_card),
        DAEMON_TEST(an_audit_names_the_changed_card_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
