#include "tests/support/sandbox.h"

#define BARE "cp $SOURCE/tests/fixtures/bare_card.svg card.svg && "
#define DOT "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='4'/></svg>"

static void assert_files(const char *folder, const char *names)
{
    assert_string_equal(run_ok("echo -n $(LC_ALL=C ls -A %s)", folder), names);
}

TEST(cards_index_and_calling_card_lie_beside_the_template)
{
    run_ok("mkdir art && cp $SOURCE/tests/fixtures/bare_card.svg art/card.svg");
    assert_contains(run_ok("bingo generate 10 art/card.svg -c callingcard.svg"),
                    "Wrote 10 cards: art/card-01.svg to art/card-10.svg\n");
    assert_files("art", "card-01.svg card-02.svg card-03.svg card-04.svg card-05.svg card-06.svg "
                        "card-07.svg card-08.svg card-09.svg card-10.svg card.idx card.svg "
                        "numbers-callingcard.svg");
    assert_contains(read_file("art/card-07.svg"), "No. 07<");
    assert_lacks(read_file("art/card-07.svg"), "${");
    run_ok("grep \"Run $(sed -n 's/^run //p' art/card.idx)<\" art/card-07.svg");
}

TEST(a_calling_card_alone_lies_beside_its_template)
{
    run_ok("mkdir art && cp $SOURCE/bingoctl/data/samples/callingcard.svg art/sheet.svg && "
           "bingo generate -s animales.txt -c art/sheet.svg --no-fit && "
           "bingo generate -s animales.txt -c art/sheet.svg --no-fit");
    assert_files("art", "animales-sheet.svg sheet.svg");
    assert_contains(read_file("art/animales-sheet.svg"), "ñandú");
}

TEST(only_a_seed_gives_the_same_deck_again)
{
    run_ok("for o in a b; do bingo generate 50 classic.svg --index-only -o $o --seed x; done && "
           "for o in c d; do bingo generate 50 classic.svg --index-only -o $o; done && "
           "cmp a/classic.idx b/classic.idx");
    assert_string_equal(run_ok("cat [acd]/classic.idx | grep -e '^run' -e '|' | sort | uniq -d"),
                        "");
    run_ok("bingo generate 50 classic.svg --index-only -o a --seed x");
    assert_files("a", "classic.idx");
    /* People keep a seed in place of an index, so its deck must never change. */
    assert_contains(read_file("a/classic.idx"), "\nhash a993359ff9f747ac");
}

TEST(the_centre_is_a_star_a_text_or_a_symbol)
{
    run_ok(BARE "sed 's/{center}/{3,3}/' card.svg >full.svg && "
                "bingo generate 1 card.svg --no-fit -o star && "
                "bingo generate 1 card.svg --no-fit -o text --center 'A & B' && "
                "bingo generate 1 card.svg --no-fit -o ball --no-free && "
                "bingo generate 1 full.svg --no-fit");
    assert_contains(read_file("star/card-1.svg"), ">★<");
    assert_contains(read_file("text/card-1.svg"), ">A &amp; B<");
    assert_lacks(read_file("ball/card-1.svg"), "★");
    assert_contains(read_file("ball/card.idx"), "\nfree no\n");
    assert_contains(read_file("full.idx"), "\nfree no\n");
}

TEST(an_earlier_run_moves_aside_with_only_its_own_files)
{
    run_ok(BARE "bingo generate 2 card.svg --no-fit -o out && cd out && "
                "echo pages >card.pdf && cp -r . ../first && echo mine >card-2025.svg");
    assert_contains(run("bingo generate 1 card.svg --no-fit -o out").err,
                    "moved the earlier print run to out/card-earlier-1");
    assert_files("out", "card-1.svg card-2025.svg card-earlier-1 card.idx");
    run_ok("diff -x README.txt first out/card-earlier-1 && echo damaged >out/card.idx && "
           "bingo generate 1 card.svg --index-only -o out");
    assert_string_equal(read_file("out/card-earlier-2/card.idx"), "damaged\n");
}

TEST(no_file_of_the_user_is_overwritten)
{
    run_ok(BARE "echo mine >card-1.svg && echo proof >card.pdf");
    assert_contains(run("bingo generate 1 card.svg --no-fit").err,
                    "card-1.svg was in the way, and is now in card-earlier-1");
    assert_string_equal(run_ok("cat card-earlier-1/card-1.svg card.pdf"), "mine\nproof\n");
    assert_contains(run_failing(1, "cp card.svg x.idx && bingo generate 1 x.idx --no-fit"),
                    "x.idx would be overwritten");
    run_ok("cmp card.svg x.idx");
}

TEST(added_cards_number_on_and_leave_the_earlier_ones_as_printed)
{
    run_ok(BARE "bingo generate 9 card.svg --no-fit -o out -s programming.txt --seed x && "
                "cp -r out first");
    assert_contains(run_ok("bingo generate 3 card.svg --no-fit -o out --add --seed x"),
                    "out/card-10.svg to out/card-12.svg");
    run_ok("bingo print out/card.idx card.svg --no-fit -o again && "
           "for f in first/*.svg out/*.svg; do cmp $f again/${f##*/} || exit; done");
    assert_string_equal(run_ok("grep '|' out/card.idx | cut -d' ' -f2- | sort -u | wc -l"), "12\n");
    assert_contains(run_failing(1, "bingo generate 1 card.svg -o out --add -s animales.txt"),
                    "animales.txt:1 has \"perro\" where the cards of out/card.idx have \"array\"");
    assert_contains(run_failing(1, "bingo generate 1 card.svg -o out --add --no-free"),
                    "have a free centre");
}

TEST(print_makes_a_range_again_but_never_beside_another_index)
{
    run_ok(BARE "bingo generate 10 card.svg --no-fit -o out && "
                "bingo print out/card.idx card.svg --no-fit --cards 2-3,10 -o part && "
                "cmp out/card-10.svg part/card-10.svg && "
                "bingo generate 10 card.svg --index-only -o other");
    assert_files("part", "card-02.svg card-03.svg card-10.svg");
    assert_contains(run_failing(1, "bingo print out/card.idx card.svg --cards 9-11"),
                    "has no card 11; its cards run from 1 to 10");
    assert_contains(run_failing(1, "bingo print out/card.idx card.svg -o other"),
                    "another print run");
    assert_files("other", "card.idx");
}

TEST(a_pdf_takes_the_place_of_the_svg_files)
{
    run_ok(BARE "bingo generate 5 card.svg --pdf --per-page 4 --paper Letter -o out "
                "-c callingcard.svg && bingo generate 2 card.svg --pdf --add -o out");
    assert_files("out", "card-6-7.pdf card-earlier-1 card.idx card.pdf numbers-callingcard.pdf");
    run_ok("pdfinfo out/card.pdf | grep -c -e '^Pages: *2$' -e '(letter)' | grep -x 2");
    run_ok("bingo generate 1 card.svg --pdf -o out");
    assert_files("out/card-earlier-2", "README.txt card-6-7.pdf card.idx card.pdf");
}

TEST(pictures_are_found_from_the_index_even_once_it_is_set_aside)
{
    run_ok(BARE "mkdir -p lists/art && { echo art/dot.svg; seq 2 75; } >lists/mix.txt");
    assert_contains(run_failing(1, "bingo generate 9 card.svg -s lists/mix.txt -o out"),
                    "lists/mix.txt:1: ");
    write_file("lists/art/Dot.svg", DOT);
    run_ok("bingo generate 9 card.svg -s lists/mix.txt -o out/deep --seed x && "
           "bingo generate 1 card.svg --index-only -o out/deep && cd out/deep/card-earlier-1 && "
           "bingo print card.idx ../../../card.svg -o ../../again && "
           "diff -x README.txt -x card.idx . ../../again");
    assert_contains(read_file("out/deep/card-earlier-1/card.idx"),
                    "symbol 01 dot\npicture 01 ../../lists/art/Dot.svg\n");
}

TEST(bad_input_gets_one_message_and_leaves_nothing)
{
    static const struct {
        int status;
        const char *words;
        const char *message;
    } cases[] = {
        {2, "0 card.svg", "from 1 to 10000000, not \"0\""},
        {2, "-5 card.svg", "not \"-5\""},
        {2, "1e3 card.svg", "not \"1e3\""},
        {2, "10000001 card.svg", "not \"10000001\""},
        {2, "card.svg", "needs a number of cards and a template"},
        {2, "1 card.svg --per-page 5 --pdf", "1, 2, 3, 4, 6, 8, 9 or 12"},
        {2, "1 card.svg --paper a4", "add --pdf"},
        {2, "1 card.svg --pdf --index-only", "do not go together"},
        {2, "-c callingcard.svg --add", "--add is for cards"},
        {1, "1 card.svg -s short.txt", "short.txt has 74 symbols and needs 75"},
        {1, "1 card.svg -s none.txt", "cannot read none.txt"},
        {1, "1 none.svg", "cannot read none.svg"},
        {1, "1 missing.svg", "${2,4}"},
        {1, "1 unknown.svg", "${prize}"},
        {1, "1 sixth.svg", "${6,1}"},
        {1, "1 card.svg -c card.svg", "card.svg"},
        {1, "1 card.svg --add", "there is no new/out/card.idx"},
    };
    run_ok(BARE "seq 74 >short.txt && sed '/{2,4}/d' card.svg >missing.svg && "
                "sed 's/{run}/{prize}/' card.svg >unknown.svg && "
                "sed 's/{run}/{6,1}/' card.svg >sixth.svg");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *err =
            run_failing(cases[i].status, "bingo generate %s --no-fit -o new/out/", cases[i].words);
        assert_contains(err, cases[i].message);
        assert_int_equal(count_occurrences(err, "\n"), 1);
        run_ok("test ! -e new");
    }
    assert_contains(run_failing(1, "bingo generate 1 card.svg -o card.svg/out"),
                    "cannot make the folder card.svg");
    assert_contains(run_failing(1, "bingo generate 1 card.svg -o /proc"),
                    "cannot write in the folder /proc");
}

TEST(json_names_what_was_written)
{
    const char *out = run_ok("bingo generate 2 classic.svg --no-fit --json -o out");
    assert_contains(out, "{\"cards\":2,");
    assert_contains(out, "\"last_card\":\"out/classic-2.svg\",\"index\":\"out/classic.idx\"}\n");
    assert_contains(out, run_ok("sed -n 's/^hash //p' out/classic.idx | tr -d '\\n'"));
}

TEST(samples_are_written_out_and_edits_are_kept)
{
    assert_contains(run_ok("bingo samples s"), "s/classic.svg\n");
    run_ok("diff -r -x '*-ball.svg' -x 'grid-*' -x 'calling-*' s $SOURCE/bingoctl/data/samples && "
           "echo mine >s/classic.svg && "
           "rm s/animales.txt");
    assert_contains(run("bingo samples s").err, "s/classic.svg differs from the built-in");
    assert_string_equal(read_file("s/classic.svg"), "mine\n");
    assert_string_equal(run_ok("for list in animales babywords programming; do bingo generate 1 "
                               "classic.svg --index-only -s s/$list.txt -o $list 2>&1 >log; done"),
                        "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(cards_index_and_calling_card_lie_beside_the_template),
        SANDBOX_TEST(a_calling_card_alone_lies_beside_its_template),
        SANDBOX_TEST(only_a_seed_gives_the_same_deck_again),
        SANDBOX_TEST(the_centre_is_a_star_a_text_or_a_symbol),
        SANDBOX_TEST(an_earlier_run_moves_aside_with_only_its_own_files),
        SANDBOX_TEST(no_file_of_the_user_is_overwritten),
        SANDBOX_TEST(added_cards_number_on_and_leave_the_earlier_ones_as_printed),
        SANDBOX_TEST(print_makes_a_range_again_but_never_beside_another_index),
        SANDBOX_TEST(a_pdf_takes_the_place_of_the_svg_files),
        SANDBOX_TEST(pictures_are_found_from_the_index_even_once_it_is_set_aside),
        SANDBOX_TEST(bad_input_gets_one_message_and_leaves_nothing),
        SANDBOX_TEST(json_names_what_was_written),
        SANDBOX_TEST(samples_are_written_out_and_edits_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
