/* Templates that would give wrong paper, and `bingo check`, which finds them out. */
#include <jansson.h>

#include "common/limits.h"
#include "tests/support/design.h"
#include "tests/support/sandbox.h"

#define CASES "cp $SOURCE/tests/fixtures/cases/*.svg . && "
#define FIELD(attributes)                                                                          \
    "<text id='c@N' x='@X' y='@B' text-anchor='middle' " attributes ">@F</text>"
#define TILE "<rect x='@L' y='@T' transform='translate(8 8)' width='84' height='84' fill='#fff'/>"
#define GROUND "<rect width='600' height='600' fill='#e4ece6'/>"
#define MM_PER_UNIT (25.4 / 96)

static void swap(const char *file, const char *a, const char *b)
{
    run_ok("sed -i 's/{%s}/{@}/; s/{%s}/{%s}/; s/{@}/{%s}/' %s", a, b, a, b, file);
}

/* Of the cells that check finds, the least and the greatest side, in millimetres. */
static void assert_cells(const char *arguments, double least, double most, const char *from)
{
    json_t *report = json_loads(run_ok("bingo check %s --json", arguments), 0, NULL);
    json_t *cells = json_object_get(report, "cells");
    assert_int_equal(json_array_size(cells), 25);
    for (size_t i = 0; i < 25; i++) {
        json_t *cell = json_array_get(cells, i);
        const double width = json_number_value(json_object_get(cell, "width_mm"));
        const double height = json_number_value(json_object_get(cell, "height_mm"));
        if (width < least || height < least || width > most || height > most)
            fail_msg("%s: cell %zu is %g by %g mm", arguments, i, width, height);
        assert_string_equal(json_string_value(json_object_get(cell, "from")), from);
    }
    json_decref(report);
}

TEST(swapped_fields_are_refused_by_name_unless_that_is_meant)
{
    static const char *const ways[] = {"", "--no-fit", "--pdf"};
    run_ok(CASES "bingo generate 1 swapped.svg --index-only -o index");
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++)
        assert_contains(run_failing(1, "bingo generate 1 swapped.svg -o out %s", ways[i]),
                        "${1,2} and ${2,2} have changed places");
    assert_contains(run_failing(1, "bingo print index/swapped.idx swapped.svg -o out"),
                    "--any-order");
    run_failing(1, "test -e out");
    assert_contains(run_ok("bingo generate 1 swapped.svg --any-order --json"),
                    "\"warnings\":[\"warning: swapped.svg:12: ${1,2} and ${2,2} have changed");
}

TEST(a_swap_is_found_in_every_format_and_in_any_copy_of_the_grid)
{
    static const char *const names[] = {"90-ball.svg", "80-ball.svg", "30-ball.svg"};
    run_ok("bingo samples");
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        swap(names[i], "3,2", "3,3");
        assert_contains(run_failing(1, "bingo generate 1 %s --no-fit", names[i]),
                        "${3,2} and ${3,3}");
    }
    design_write(&(struct design){
        .field = FIELD("") "\n<text class='stub' transform='scale(.08)' x='@X' y='@B'>@F</text>"});
    assert_string_equal(
        run("bingo generate 1 card.svg --no-fit --pdf 2>&1 | grep -v '6 pt\\|Wrote\\|Keep'").out,
        "");
    run_ok("sed -i '/stub/{s/{1,1}/{@}/; s/{center}/{1,1}/; s/{@}/{center}/}' card.svg");
    assert_contains(run_failing(1, "bingo generate 1 card.svg --no-fit"), "${1,1} and ${center}");
}

TEST(a_turned_or_mirrored_grid_is_fine_and_a_ring_gets_a_warning)
{
    static const char *const cases[][2] = {{"rotate(90 300 300)", "rotated"},
                                           {"translate(300 -40) rotate(45) scale(.8)", "rotated"},
                                           {"matrix(-1 0 0 1 600 0)", "mirrored"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        design_write(
            &(struct design){.before = format("<g transform='%s'>", cases[i][0]), .after = "</g>"});
        const char *report = run_ok("bingo check card.svg --json");
        assert_contains(report, format("\"arrangement\":\"%s\"", cases[i][1]));
        assert_contains(report, "\"warnings\":[]");
        swap("card.svg", "4,4", "4,5");
        assert_contains(run_failing(1, "bingo generate 1 card.svg --no-fit"), "${4,4} and ${4,5}");
    }
    design_write(&(struct design){
        .cell = "",
        .field =
            "<text transform='rotate(@N00 300 300) rotate(@N 300 300)' x='300' y='40'>@F</text>"});
    const struct result ring = run("bingo generate 1 card.svg --no-fit");
    assert_int_equal(ring.status, 0);
    assert_contains(ring.err, "do not stand in rows and columns");
}

TEST(no_pdf_is_written_in_which_a_symbol_would_not_appear)
{
    static const struct {
        struct design design;
        const char *options;
        const char *cause;
    } cases[] = {
        {{.field = FIELD("fill='white'")},
         "",
         "card.svg:27: ${1,1} would not appear in a PDF (25 fields"},
        {{.before = "<style>#c7{opacity:0}</style>"},
         "--no-fit -s words.txt",
         "${2,3} would not appear in a PDF (1 field"},
        {{.before = "<style>#c12{visibility:hidden}</style>"}, "", "${center} would not"},
        {{.after = "<rect x='450' y='450' width='100' height='100'/>"},
         "-s words.txt",
         "${5,5} would not"},
        {{.before = "<g transform='translate(130)'>", .after = "</g>"}, "", "off the page"},
        {{.before = "<defs>", .after = "</defs>"}, "--no-fit", "25 fields"},
        {{0}, "--center \xF4\x8F\xBF\xB0", "no font here can print"},
    };
    design_write_words();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        design_write(&cases[i].design);
        assert_contains(run_failing(1, "bingo generate 1 card.svg --pdf %s", cases[i].options),
                        cases[i].cause);
    }
    /* A ticket leaves some cells blank, and a calling card is a PDF too. */
    run_ok("bingo samples in && cd in && sed -i 's/id=\"cell-3-9\"/opacity=\"0\"/' 90-ball.svg && "
           "sed -i '0,/>${symbol}/s// fill-opacity=\"0\"&/' callingcard.svg");
    assert_contains(run_failing(1, "bingo generate 1 in/90-ball.svg --pdf"), "${3,9} would not");
    assert_contains(run_failing(1, "bingo generate -c in/callingcard.svg --pdf"),
                    "${symbol} would not");
    assert_string_equal(run_ok("find . -name '*.pdf' -o -name '*.idx'"), "");
}

TEST(a_half_hidden_number_is_refused_but_a_line_or_a_watermark_may_cross_it)
{
    static const struct design halved[] = {
        {.after = "<rect x='100' y='60' width='40' height='80' fill='#fff'/>"},
        {.before = "<clipPath id='k'><rect width='100' height='600'/></clipPath>"
                   "<style>#c0{clip-path:url(#k)}</style>"},
        {.before = "<g transform='translate(-100)'>", .after = "</g>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(halved); i++) {
        design_write(&halved[i]);
        assert_contains(run_failing(1, "bingo generate 1 card.svg --pdf"), "part of ${1,1} would");
    }
    assert_contains(run("bingo check card.svg").out, "part of ${1,1} would");
    design_write(&(struct design){.field = FIELD("fill='#fff' stroke='#000'"),
                                  .after =
                                      "<path d='M105 0V600M0 100H600' stroke='#000'/>"
                                      "<rect width='300' height='600' fill='#888' opacity='.5'/>"});
    run_ok("bingo generate 1 card.svg --pdf");
}

TEST(two_cells_on_one_spot_are_refused_unless_that_is_meant)
{
    design_write(&(struct design){0});
    run_ok("sed -i '/{1,5}/s/<text/& transform=\"translate(-100)\"/' card.svg");
    assert_contains(run_failing(1, "bingo generate 1 card.svg"),
                    "${1,4} and ${1,5} stand on the same spot");
    assert_contains(run_ok("bingo generate 1 card.svg --any-order --json"), "the same spot");
}

TEST(a_hidden_shadow_a_clone_and_pale_ink_still_print)
{
    design_write(&(struct design){.field = "<text opacity='0' x='@X' y='@B'>@F</text>" FIELD("")});
    run_ok("bingo generate 1 card.svg --pdf --no-fit");
    design_write(
        &(struct design){.before = "<defs><g id='all'>", .after = "</g></defs><use href='#all'/>"});
    run_ok("bingo generate 1 card.svg --pdf --no-fit");
    design_write(&(struct design){.field = FIELD("fill='#e4e4e4'")});
    assert_contains(run_ok("bingo generate 1 card.svg --pdf --json"), "${1,1} can hardly be seen");
}

static void assert_pdf_has_the_cards_numbers(const char *stem)
{
    run_ok("bingo generate 1 %s.svg --pdf && bingo print %s.idx %s.svg", stem, stem, stem);
    const char *printed =
        run_ok("pdftotext -layout %s.pdf - | grep -E '([0-9]+ +){2}' | grep -oE '[0-9]+'", stem);
    assert_int_equal(count_occurrences(printed, "\n"), 24);
    assert_string_equal(printed,
                        run_ok("grep -oE '>[0-9]+</tspan' %s-1.svg | tr -dc '0-9\\n'", stem));
}

TEST(labels_that_a_diagram_editor_saved_as_html_are_printed)
{
#define HTML                                                                                       \
    "<switch><foreignObject width='100%' height='100%' "                                           \
    "requiredFeatures='http://www.w3.org/TR/SVG11/feature#Extensibility'>"                         \
    "<div xmlns='http://www.w3.org/1999/xhtml' style='justify-content: unsafe center; width: "     \
    "98px; padding-top: @Ypx; margin-left: @Lpx'><div style='font-size: 0'><div "                  \
    "style='font-size: 20px; color: #00f'> <b>@F</b><br/></div></div></div></foreignObject>"
    static const char *const fields[] = {
        HTML "<text x='@X' y='@B' text-anchor='middle'>${1...</text></switch>",
        HTML "<image href='data:,' width='9' height='9'/></switch>"};
    run_ok(CASES "true");
    assert_pdf_has_the_cards_numbers("html-label");
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        design_write(&(struct design){
            .field = fields[i],
            .after =
                "<switch><g requiredFeatures='http://www.w3.org/TR/SVG11/feature#Extensibility'/>"
                "<text y='590'>Text is not SVG</text></switch>"});
        assert_pdf_has_the_cards_numbers("card");
        assert_lacks(run_ok("pdftotext card.pdf -"), "not SVG");
        assert_cells("card.svg", 94 * MM_PER_UNIT, 100 * MM_PER_UNIT, "artwork");
    }
}

TEST(decoration_is_no_wall)
{
    /* Its squares are 25.2 mm. */
    run_ok(CASES "true");
    assert_cells("watermark.svg", 23.5, 25.2, "spacing");
    assert_string_equal(run("bingo generate 1 watermark.svg -s babywords.txt").err, "");

    design_write(&(struct design){
        .before = GROUND,
        .cell = TILE,
        .after = "<path d='M60 60L540 500M330 50V550' stroke='#eee' stroke-width='9'/>"});
    assert_cells("card.svg", 78 * MM_PER_UNIT, 84 * MM_PER_UNIT, "spacing");
    design_write(
        &(struct design){.field = FIELD("font-size='12'"),
                         .cell = "<path d='M@L @Th100v100h-100z' fill='none' stroke='#000'/>"
                                 "<circle cx='@X' cy='@B' r='22' fill='none' stroke='#e8e8e8'/>"});
    assert_cells("card.svg", 75 * MM_PER_UNIT, 100 * MM_PER_UNIT, "spacing");
    design_write(&(struct design){
        .after = "<path d='M175 50v100m50 0V50m-75 32h100m0 36H150' stroke='#060'/>"});
    assert_cells("card.svg", 94 * MM_PER_UNIT, 100 * MM_PER_UNIT, "spacing");
}

TEST(faint_or_small_tiles_are_still_cells)
{
    design_write(&(struct design){.before = GROUND, .cell = TILE});
    assert_cells("card.svg", 80 * MM_PER_UNIT, 84 * MM_PER_UNIT, "artwork");
    design_write(&(struct design){
        .cell = "<path d='M@X @Ym-20 -20h40v40h-40z' fill='none' stroke='#000'/>"});
    assert_cells("card.svg", 35 * MM_PER_UNIT, 40 * MM_PER_UNIT, "artwork");
}

TEST(a_designer_can_state_the_cells)
{
    static const char *const boxes[] = {
        "<rect id='bingo-cell-@N' x='@X' y='@Y' transform='translate(-30 -30)' width='60' "
        "height='60' fill='none'/>",
        "<g class='bingo-cells' style='display:none' transform='translate(@X @Y) scale(2)'>"
        "<rect x='-15' y='-15' width='30' height='30'/></g>"};
    for (size_t i = 0; i < G_N_ELEMENTS(boxes); i++) {
        design_write(&(struct design){.cell = boxes[i]});
        assert_cells("card.svg", 15.8, 16, "stated");
    }
    design_write(&(struct design){.after = "<rect id='bingo-cell' width='9' height='9'/>"});
    assert_contains(run("bingo generate 1 card.svg").err, "card.svg:52: no field stands in this");
}

TEST(a_missing_font_is_named_with_its_stand_in)
{
    assert_contains(run(CASES "bingo generate 1 missing-font.svg --no-fit").err,
                    "the font \"Fairground Display\" of missing-font.svg is not installed, so \"");
    design_write(&(struct design){
        .before = "<style>#c3{font-family:'No Such', 'Liberation Serif'} #c4{font-family:monospace}"
                  "#c5{font-family:LiberationSans-Bold, 'Liberation Sans'}</style>"});
    const char *warnings = run("bingo generate 1 card.svg").err;
    assert_contains(warnings,
                    "\"No Such\" of card.svg is not installed, so \"Liberation Serif\" stands in");
    assert_int_equal(count_occurrences(warnings, "\n"), 1);
}

TEST(as_many_fonts_are_looked_for_as_the_limit_says)
{
    const char *texts = "";
    for (int i = 0; i <= LIMIT_TEMPLATE_FONTS; i++)
        texts = format("%s<text y='9' font-family='Absent%d'>a</text>", texts, i);
    design_write(&(struct design){.before = texts});
    assert_int_equal(count_occurrences(run("bingo generate 1 card.svg").err, "is not installed"),
                     LIMIT_TEMPLATE_FONTS);
}

TEST(small_type_is_judged_at_the_size_that_it_prints)
{
    design_write(&(struct design){.field = FIELD("font-size='7.5'")});
    assert_contains(run("bingo generate 1 card.svg").err, "at 5.6 pt");
    assert_lacks(run("bingo generate 1 card.svg --pdf").err, "pt");
    assert_contains(run("bingo generate 1 card.svg --pdf --per-page 4 --no-fit").err, "at 3.3 pt");
    assert_contains(run_ok("bingo check card.svg --per-page 4"), "Smallest type   3.3 pt");
}

TEST(check_reports_what_it_found_and_writes_a_proof_of_the_longest_symbols)
{
    design_write(&(struct design){0});
    run_ok("(seq -f 'w%%g' 73; echo w1; echo Hippopotamuses) > words.txt");
    const struct result checked = run("bingo check card.svg -s words.txt");
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
    assert_contains(checked.out,
                    "5 rows of 5, in order; format 75\nCells           25 of 25 found");
    assert_contains(checked.out, "Fonts           Liberation Sans\nSmallest type");
    assert_contains(checked.out, "pt, \"Hippopotamuses\"\nProof sheet     card-proof.svg\n");
    assert_contains(checked.out, "w1 (2)");
    const char *proof = read_file("card-proof.svg");
    assert_string_equal(design_text(proof, "c4"), "Hippopotamuses");
    assert_int_equal(count_occurrences(proof, "bingo-proof"), 25);
    assert_int_not_equal(pixel_at(pixels_of_svg("card-proof.svg", ""), 60, 60), 0xFFFFFF);

    assert_contains(run_ok("bingo check card.svg"), "Ready to print.");
    assert_lacks(read_file("card-proof.svg"), "Hippo");
    assert_string_equal(run_ok("ls -A"), "card-proof.svg\ncard.svg\npixels.png\nwords.txt\n");
    write_file("card-proof.svg", "mine");
    assert_contains(run_failing(1, "bingo check card.svg"), "card-proof.svg would be overwritten");
    assert_contains(run_ok("bingo check callingcard.svg -o new --json"),
                    "\"proof\":\"new/callingcard-proof.svg\",\"kind\":\"calling_card\"");
}

TEST(check_lists_every_fault_and_exits_3)
{
    design_write(&(struct design){.before = "<style>#c0{fill:#fff}</style>"});
    swap("card.svg", "5,4", "5,5");
    const struct result faulty = run("bingo check card.svg --json");
    assert_int_equal(faulty.status, 3);
    assert_contains(faulty.out, "\"ok\":false,\"faults\":[\"card.svg:51: ${5,4} and ${5,5}");
    assert_contains(faulty.out, "${1,1} would not appear");
    assert_int_equal(count_occurrences(faulty.out, "\"fault\":true"), 3);

    run_ok("sed -i '/{2,2}/d' card.svg");
    const struct result broken = run("bingo check card.svg");
    assert_int_equal(broken.status, 3);
    assert_contains(broken.out, "fault: card.svg lacks ${2,2}");
    assert_contains(run_failing(1, "bingo check none.svg"), "none.svg");
    assert_contains(run_failing(2, "bingo check callingcard.svg --center x --no-free"),
                    "do not go");
    assert_contains(run_failing(2, "bingo check classic.svg --per-page 5"), "--per-page takes");
}

TEST(a_calling_card_made_alone_and_one_made_with_cards_leave_no_folder)
{
    static const char *const ways[] = {"", "--pdf"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const char *alone = format(
            "bingo generate -s babywords.txt -c callingcard.svg --no-fit -o %zu %s", i, ways[i]);
        run_ok("%s && %s 2 classic.svg && cp %zu/baby* kept && %s", alone, alone, i, alone);
        run_ok("cmp kept %zu/baby*", i);
        assert_lacks(run_ok("ls -A %zu", i), "earlier");
        run_ok("echo edited >>$(ls %zu/baby*) && %s", i, alone);
        assert_contains(run_ok("tail -1 %zu/callingcard-earlier-1/baby*", i), "edited");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(swapped_fields_are_refused_by_name_unless_that_is_meant),
        SANDBOX_TEST(a_swap_is_found_in_every_format_and_in_any_copy_of_the_grid),
        SANDBOX_TEST(a_turned_or_mirrored_grid_is_fine_and_a_ring_gets_a_warning),
        SANDBOX_TEST(no_pdf_is_written_in_which_a_symbol_would_not_appear),
        SANDBOX_TEST(a_half_hidden_number_is_refused_but_a_line_or_a_watermark_may_cross_it),
        SANDBOX_TEST(two_cells_on_one_spot_are_refused_unless_that_is_meant),
        SANDBOX_TEST(a_hidden_shadow_a_clone_and_pale_ink_still_print),
        SANDBOX_TEST(labels_that_a_diagram_editor_saved_as_html_are_printed),
        SANDBOX_TEST(decoration_is_no_wall),
        SANDBOX_TEST(faint_or_small_tiles_are_still_cells),
        SANDBOX_TEST(a_designer_can_state_the_cells),
        SANDBOX_TEST(a_missing_font_is_named_with_its_stand_in),
        SANDBOX_TEST(as_many_fonts_are_looked_for_as_the_limit_says),
        SANDBOX_TEST(small_type_is_judged_at_the_size_that_it_prints),
        SANDBOX_TEST(check_reports_what_it_found_and_writes_a_proof_of_the_longest_symbols),
        SANDBOX_TEST(check_lists_every_fault_and_exits_3),
        SANDBOX_TEST(a_calling_card_made_alone_and_one_made_with_cards_leave_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
