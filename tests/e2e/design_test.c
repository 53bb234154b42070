/* Cards of every format, with and without a template: what is chosen, and what is on the paper. */
#include "tests/support/design.h"
#include "tests/support/sandbox.h"

#define CASES "$SOURCE/tests/fixtures/cases/"
#define WORDS " -s " CASES "words30.txt"
#define CLUES " -s " CASES "clues.csv --column Answer --clue Clue"
#define LOGO                                                                                       \
    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path d='M0 0h9v9H0z' "          \
    "fill='#0f0'/></svg>"

static int count_like(struct pixels pixels, unsigned color, int within)
{
    int count = 0;
    for (int i = 0; i < pixels.width * pixels.height; i++)
        count += pixel_difference(pixels.colors[i], color) <= within;
    return count;
}

TEST(cards_need_no_template_and_neither_does_printing_them_again)
{
    assert_contains(run_ok("bingo generate 10"), "Wrote 10 cards: cards-01.svg to cards-10.svg\n");
    assert_contains(read_file("cards.idx"), "bingo index 1\n");
    assert_string_equal(design_text(read_file("cards-01.svg"), "cell-3-3"), "★");
    run_ok("bingo print cards.idx -o again && cmp cards-07.svg again/cards-07.svg");
    assert_contains(run_ok("bingo generate 2 --format 4x4" WORDS " --title 'Year 3' --pdf --json"),
                    "\"format\":\"4x4\",\"pdf\":\"cards.pdf\",\"index\":\"cards.idx\",\"warnings\":"
                    "[\"moved the earlier");
    assert_contains(run_ok("pdftotext cards.pdf -"), "Year 3");
}

TEST(the_options_or_else_the_template_decide_on_format_and_centre)
{
    static const char *const cases[][2] = {
        {"90-ball.svg", "format 90 free no"},
        {"grid-4x4.svg", "format 80 free no"},
        {"grid-3x3.svg", "format 30 free no"},
        {"grid-5x5.svg", "grid 5x5 free yes"},
        {"grid-4x4.svg" WORDS, "format 4x4 free no"},
        {"grid-3x5.svg" WORDS, "format 3x5 free no"},
        {"classic.svg --format 5x5" WORDS, "format 5x5 free yes"},
        {"--format 7x7 -s animales.txt", "format 7x7 free yes"},
        {"--format 5x5 --no-free" WORDS, "format 5x5 free no"},
        {"--format 3x3" WORDS, "format 3x3 free no"},
        {"--format 3x3 --center Hi" WORDS, "format 3x3 free yes"},
        {"--format 30" WORDS, "format 30 free no"},
    };
    run_ok("bingo samples");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(run_ok("bingo generate 6 --index-only %s -o %zu >log && "
                                   "echo -n $(grep -E '^(format|grid|free)' %zu/*.idx)",
                                   cases[i][0], i, i),
                            cases[i][1]);
}

TEST(a_mistake_gets_one_message_with_its_cure_and_leaves_nothing)
{
    static const struct {
        int status;
        const char *words;
        const char *message;
    } cases[] = {
        {2, "1 --format 8x8", "is not a format"},
        {2, "1 --format 4x4", "name one with -s"},
        {2, "1 --clue 2", "--clue does nothing without -s"},
        {2, "1 --title \"$(printf 'a\\nb')\"", "--title takes one line"},
        {2, "6 --format 90 --pdf --per-page 4", "one to three strips"},
        {2, "6 --pdf --per-page 18", "1, 2, 3, 4, 6, 8, 9 or 12"},
        {1, "1 classic.svg" WORDS, "--format 5x5"},
        {1, "1 grid-6x6.svg", "name one with -s"},
        {1, "1 classic.svg --format 90",
         "has 5 rows of 5 cells, and a card of format 90 has 3 rows of 9"},
        {1, "1 --format 6x6" WORDS, "has 30 symbols and needs 36"},
        {1, "1 --format 80 --center x", "has no free centre"},
        {1, "1 classic.svg --title x", "has no ${title}"},
        {1, "1 classic.svg --logo logo.svg", "has no place for --logo"},
        {1, "1 --logo animales.txt", "not a PNG, JPEG or SVG"},
        {1, "1728001 --format 30", "only 1728000 cards"},
        {1, "1 -c short.svg", "has 74 ${symbol} fields and needs 75"},
    };
    write_file("logo.svg", LOGO);
    run_ok("bingo samples && sed '0,/${symbol}/s///' callingcard.svg >short.svg");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *err = run_failing(cases[i].status, "bingo generate %s -o new", cases[i].words);
        assert_contains(err, cases[i].message);
        assert_int_equal(count_occurrences(err, "\n"), 1);
        run_ok("test ! -e new");
    }
    run_ok("bingo generate 6 --format 90 --index-only");
    assert_contains(run_failing(1, "bingo generate 6 --add --format 80"), "are of format 90");
    assert_contains(run_failing(1, "bingo print cards.idx classic.svg"), "3 rows of 9");
}

TEST(the_samples_are_the_designs_and_each_fits_without_a_warning)
{
    assert_int_equal(count_occurrences(run_ok("bingo samples s"), "/grid-"), 25);
    run_ok("bingo generate 1 --format 80 --title T --seed x && "
           "bingo generate 1 s/80-ball.svg --title T --seed x && cmp cards-1.svg s/80-ball-1.svg");
    assert_string_equal(run_ok("seq 50 >list.txt; for r in 3 4 5 6 7; do for c in 3 7; do "
                               "bingo generate 1 --format ${r}x$c -s list.txt -o $r$c 2>&1 >log; "
                               "done; done"),
                        "");
}

TEST(a_design_is_mostly_white_and_names_its_colours)
{
    static const char *const formats[] = {"75", "90", "30", "5x5 -s animales.txt", "80"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        run_ok("bingo generate 6 --format %s", formats[i]);
        const struct pixels card = pixels_of_svg("cards-1.svg", "");
        assert_true(count_like(card, 0xFFFFFF, 48) > 0.8 * card.width * card.height);
    }
    assert_contains(read_file("cards-1.svg"), ">YELLOW<");
}

TEST(a_logo_takes_its_place_and_a_long_title_keeps_clear_of_it)
{
    int shown[2];
    write_file("logo.svg", LOGO);
    run_ok("rsvg-convert -w 900 logo.svg -o logo.png && "
           "bingo generate 1 --format 30 --logo logo.svg -o 0 && "
           "bingo generate 1 --format 30 --logo logo.png -o 1 "
           "--title \"St Mary's <grand> winter bingo & raffle, in aid of the roof\"");
    for (int i = 0; i < 2; i++)
        shown[i] = count_like(pixels_of_svg(format("%d/cards-1.svg", i), ""), 0x00FF00, 8);
    assert_contains(run_ok("rsvg-convert -f pdf logo.svg | pdftoppm -jpeg -singlefile - photo && "
                           "bingo generate 6 --format 90 --logo photo.jpg && cat cards-6.svg"),
                    "href=\"data:image/jpeg;");
    assert_true(shown[0] > 5000);
    assert_int_equal(shown[1], shown[0]);
    assert_string_equal(design_text(read_file("1/cards-1.svg"), "title"),
                        "St Mary's &lt;grand&gt; winter bingo &amp; raffle, in aid of the roof");
}

/* The rows of numbers in a part of a page, from the top. */
static char *rows_in(const char *area)
{
    return run_ok("pdftotext -layout %s cards.pdf - | sed 's/Nº *[0-9]*//; s/Bingo//' | "
                  "grep -v '^ *$' | sed \"s/$(sed -n 's/^run //p' cards.idx)//\" | xargs",
                  area);
}

static char *rows_of_tickets(const char *lines)
{
    return run_ok(
        "grep '|' cards.idx | sed -n %sp | cut -d'|' -f2- | sed 's/|//g; s/ 0/ /g' | xargs", lines);
}

TEST(a_page_is_one_strip_or_two)
{
    assert_contains(run("bingo generate 14 --format 90 --pdf --seed strips").err,
                    "2 of its 6 tickets");
    assert_contains(run_ok("pdfinfo cards.pdf | tr -s ' '"), "Pages: 3\n");
    assert_string_equal(rows_in("-f 2 -l 2"), rows_of_tickets("7,12"));

    run_ok("rm cards.pdf && bingo print cards.idx --pdf --per-page 2 --cards 5-14");
    assert_contains(run_ok("pdfinfo cards.pdf | tr -s ' '"), "Pages: 2\n");
    assert_string_equal(rows_in("-l 1 -W 421 -H 600"), rows_of_tickets("5,6"));
    assert_string_equal(rows_in("-l 1 -x 421 -W 421 -H 600"), rows_of_tickets("7,12"));
}

TEST(a_long_calling_card_takes_several_pages)
{
    run_ok("seq 130 | sed 's/.*/w&,c&/' >list.csv");
    assert_contains(run_ok("bingo generate --format 4x4 -s list.csv --clue 2 -c callingcard.svg"),
                    "list-callingcard-1.svg to list-callingcard-4.svg");
    assert_string_equal(design_text(read_file("list-callingcard-4.svg"), "number"), "4/4");
    assert_string_equal(
        run_ok("bingo generate --format 4x4 -s list.csv --clue 2 -c callingcard.svg --pdf >log && "
               "pdftotext -layout list-callingcard.pdf - | grep -oE 'c[0-9]+ +w[0-9]+' | "
               "tr -s ' ' | sort -V"),
        run_ok("seq 130 | sed 's/.*/c& w&/'"));
}

TEST(a_calling_card_without_clue_fields_shows_both_in_one)
{
    run_ok("bingo samples && bingo generate --format 4x4" CLUES " -c calling-list.svg --no-fit");
    assert_contains(read_file("clues-calling-list.svg"), ">2 × 4 → 8<");
}

TEST(tables_as_people_bring_them_give_their_symbols)
{
    run_ok("bingo generate 1 --index-only --format 5x5 -s " CASES
           "songs.csv --column 2,1 --skip 1");
    assert_contains(read_file("cards.idx"), "\nballs 40\n");
    assert_contains(read_file("cards.idx"),
                    "symbol 01 The Red Kettles – Waiting in the Red Rain\n");
    run_ok("bingo generate 1 --index-only -s " CASES "header.csv --column Word");
    assert_contains(read_file("cards.idx"), "symbol 01 red kettle\n");
    run_ok("bingo generate 1 --index-only --format 4x4" CLUES " && "
           "bingo generate 1 --index-only --add" CLUES);
    assert_contains(read_file("cards.idx"), "symbol 03 8\nclue 03 2 × 4\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(cards_need_no_template_and_neither_does_printing_them_again),
        SANDBOX_TEST(the_options_or_else_the_template_decide_on_format_and_centre),
        SANDBOX_TEST(a_mistake_gets_one_message_with_its_cure_and_leaves_nothing),
        SANDBOX_TEST(the_samples_are_the_designs_and_each_fits_without_a_warning),
        SANDBOX_TEST(a_design_is_mostly_white_and_names_its_colours),
        SANDBOX_TEST(a_logo_takes_its_place_and_a_long_title_keeps_clear_of_it),
        SANDBOX_TEST(a_page_is_one_strip_or_two),
        SANDBOX_TEST(a_long_calling_card_takes_several_pages),
        SANDBOX_TEST(a_calling_card_without_clue_fields_shows_both_in_one),
        SANDBOX_TEST(tables_as_people_bring_them_give_their_symbols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
