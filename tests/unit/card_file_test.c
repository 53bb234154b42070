#include "tests/support/test.h"

#include <glib.h>

#include "bingoctl/cards/import/file.h"

enum {
    CARDS = 3,
    FIRST_NUMBER = 11,
};

/* Three cards of a format, row by row as they are printed. _ is a blank, and * the free centre. */
struct sample {
    const char *format;
    const char *cards[CARDS];
};

static const struct sample classic = {
    "75",
    {"8 17 34 48 63 15 20 33 47 67 3 18 * 56 71 9 29 41 49 62 14 24 32 55 75",
     "15 27 39 54 63 5 21 33 60 73 11 22 * 51 67 8 26 45 48 66 4 28 42 49 69",
     "15 20 32 58 67 13 25 44 51 74 4 22 * 55 65 10 19 36 52 70 2 29 33 49 72"}};
static const struct sample full = {
    "75",
    {"8 17 34 48 63 15 20 33 47 67 3 18 31 56 71 9 29 41 49 62 14 24 32 55 75",
     "15 27 39 54 63 5 21 33 60 73 11 22 40 51 67 8 26 45 48 66 4 28 42 49 69",
     "15 20 32 58 67 13 25 44 51 74 4 22 45 55 65 10 19 36 52 70 2 29 33 49 72"}};
static const struct sample eighty = {"80",
                                     {"3 25 47 61 18 21 55 80 7 40 41 66 12 33 60 72",
                                      "20 22 43 79 1 39 52 64 9 28 58 70 14 31 45 75",
                                      "5 36 50 62 16 24 42 77 2 30 59 68 19 27 46 73"}};
static const struct sample thirty = {
    "30", {"3 11 30 1 12 21 2 20 25", "9 15 22 4 19 28 10 13 24", "6 17 29 8 14 23 5 18 26"}};
static const struct sample tickets = {
    "90",
    {"4 10 23 _ _ _ 61 _ 84 8 _ _ 32 49 55 69 _ _ 9 19 _ 38 _ 57 _ 76 _",
     "_ 11 20 _ 41 _ 60 70 _ 1 _ 25 30 _ 50 _ _ 80 _ 15 _ 35 45 _ 65 _ 90",
     "2 _ 21 _ 42 51 _ 71 _ _ 12 _ 31 _ 52 62 _ 81 3 _ 22 _ 43 _ _ 72 82"}};
static const struct sample words = {"3x3",
                                    {"ant bee cat dog * eel fox gnu hen",
                                     "owl ant pig bee * cat ram yak fox",
                                     "hen gnu yak owl * pig eel dog ram"}};
static const struct sample oblong = {
    "3x4", {"a b c d e f g h i j k l", "m a n b o c p d q e r f", "l k j i h g m n o p q r"}};
static const struct sample *const samples[] = {&classic, &full,  &eighty, &thirty,
                                               &tickets, &words, &oblong};

/* How a file is written. # is a card's number, ~ the same on its middle row alone, $ the number of
 * a row, @ its cells, and ^ the names of the cells. */
struct shape {
    const char *head;
    const char *above; /* each card */
    const char *row;
    const char *below;
    const char *foot;
    enum {
        ROWS,
        ONE_ROW,
        COLUMNS,
        ONE_ROW_OF_COLUMNS,
        BACKWARDS
    } order;
    const char *between; /* cells; a comma without it */
};

static GString *file;
static struct card_pile pile;
static struct notes notes;
static struct error err;
static const char *free_mark = "FREE";

static int reset(void **state)
{
    (void)state;
    g_string_truncate(file, 0);
    card_pile_free(&pile);
    pile = (struct card_pile){0};
    notes_free(&notes);
    return 0;
}

static struct format format_for(const struct sample *sample)
{
    struct format format;
    assert_true(format_parse(&format, sample->format, &err));
    return format;
}

static void add_cells(const struct sample *sample, const struct shape *shape, int card, int row,
                      bool names)
{
    const struct format format = format_for(sample);
    const int across = format_printed_columns(&format);
    const int all = format.rows * across;
    const bool json = shape->head && strpbrk(shape->head, "[{");
    const bool turned = shape->order == COLUMNS || shape->order == ONE_ROW_OF_COLUMNS;
    const int count = shape->order == ROWS ? across : shape->order == COLUMNS ? format.rows : all;
    g_auto(GStrv) cells = g_strsplit(sample->cards[card], " ", -1);
    for (int i = 0; i < count; i++) {
        const int place = shape->order == BACKWARDS ? all - 1 - i : row * count + i;
        const int cell = turned ? place % format.rows * across + place / format.rows : place;
        const char *text = *cells[cell] == '*' ? free_mark : *cells[cell] == '_' ? "" : cells[cell];
        g_string_append(file, i == 0 ? "" : shape->between ? shape->between : ",");
        if (names && count == all)
            g_string_append_printf(file, "r%dc%d", cell / across + 1, cell % across + 1);
        else if (names && format.kind == FORMAT_75)
            g_string_append_len(file, &"BINGO"[i], 1);
        else if (names)
            g_string_append_printf(file, "Col %d", i + 1);
        else if (json && !g_ascii_isdigit(*text))
            g_string_append_printf(file, *text ? "\"%s\"" : "null", text);
        else
            g_string_append(file, text);
    }
}

static void add(const char *pattern, const struct sample *sample, const struct shape *shape,
                int card, int row)
{
    for (const char *c = pattern ? pattern : ""; *c; c++) {
        if (*c == '#' || (*c == '~' && row == 1))
            g_string_append_printf(file, "%d", FIRST_NUMBER + card);
        else if (*c == '$')
            g_string_append_printf(file, "%d", row + 1);
        else if (*c == '@' || *c == '^')
            add_cells(sample, shape, card, row, *c == '^');
        else if (*c != '~')
            g_string_append_len(file, c, 1);
    }
}

static void write_shape(const struct sample *sample, const struct shape *shape)
{
    const struct format format = format_for(sample);
    const int rows = shape->order == ROWS      ? format.rows
                     : shape->order == COLUMNS ? format_printed_columns(&format)
                                               : 1;
    g_string_truncate(file, 0);
    add(shape->head, sample, shape, 0, 0);
    for (int card = 0; card < CARDS; card++) {
        add(shape->above, sample, shape, card, 0);
        for (int row = 0; row < rows; row++)
            add(shape->row, sample, shape, card, row);
        add(shape->below, sample, shape, card, 0);
    }
    add(shape->foot, sample, shape, 0, 0);
}

static bool parse(const struct sample *sample, const char *card_column)
{
    const struct format format = format_for(sample);
    const bool recognised = format.kind == FORMAT_75 || format.kind == FORMAT_90;
    card_pile_free(&pile);
    notes_free(&notes);
    return card_file_parse(
        "cards", file->str, file->len,
        (struct card_file_options){recognised ? NULL : &format, .card_column = card_column}, &pile,
        &notes, &err);
}

static void assert_read(const struct sample *sample, const char *card_column, uint32_t first_number)
{
    if (!parse(sample, card_column))
        fail_msg("%s\n%s", err.text, file->str);
    for (size_t card = 0; card < CARDS; card++) {
        g_autoptr(GString) read = g_string_new(NULL);
        const int across = format_printed_columns(&pile.format);
        for (int i = 0; pile.count == CARDS && i < pile.format.rows * across; i++) {
            const int cell =
                card_cell_at(&pile.cards[card].card, &pile.format, i / across, i % across);
            const int ball = cell < 0 ? 0 : pile.cards[card].card.cells[cell];
            if (ball == 0 || pile.symbols.count > 0)
                g_string_append_printf(read, " %s",
                                       cell < 0 ? "_"
                                       : ball   ? symbols_text(&pile.symbols, ball)
                                                : "*");
            else
                g_string_append_printf(read, " %d", ball);
        }
        if (!read->len || strcmp(read->str + 1, sample->cards[card]) != 0 ||
            pile.cards[card].card.number != first_number + card)
            fail_msg("misread as%s\n%s", read->str, file->str);
    }
    assert_int_equal(notes.count, first_number == 1);
}

static void assert_shapes(const struct shape *shapes, size_t count, uint32_t first_number)
{
    for (size_t i = 0; i < count * G_N_ELEMENTS(samples); i++) {
        write_shape(samples[i / count], &shapes[i % count]);
        assert_read(samples[i / count], NULL, first_number);
    }
}

TEST(every_shape_of_table_gives_the_same_cards_in_every_format)
{
    static const struct shape shapes[] = {
        {.row = "#,@\n", .order = ONE_ROW},
        {"Spring fair 2025\n\nCard,^\n", .row = "#,@\n", .order = ONE_ROW},
        {"Card,^\n", .row = "Card #,@\n", .foot = "Total,7,7\n", .order = ONE_ROW},
        {"Sold to,^,Card no.,Price\n", .row = "table 1,@,#,5\n", .order = ONE_ROW},
        {"Row ID,Cartón,^\n", .row = "7#,#,@\n", .order = ONE_ROW},
        {"^,ID\n", .row = "@,#\n", .order = BACKWARDS},
        {"Card,^\n", .row = "#,@\n", .order = ONE_ROW_OF_COLUMNS},
        {.row = "@,#\n", .order = ONE_ROW},
        {.above = "Card #\n^\n", .row = "@\n", .below = ",,,,\n"},
        {"Bingo 2025\n", .above = "Card no. # of 300\n", .row = "@\n"},
        {.above = "Game 2 - Card,#\n", .row = ",@\n"},
        {.above = "#\n", .row = "@\n", .below = "Good luck!\n\n"},
        {.above = "Player #\n", .row = "@\n", .between = "\t"},
        {"Card,^\n", .row = "#,@\n"},
        {.row = "#,@\n"},
        {.row = "~,@\n", .below = "\n"},
        {.row = "@;#\n", .between = ";"},
        {"Card,Row,^,Sold to\n", .row = "#,$,@,Ann\n"},
        {.row = "#,$,@\n"},
        {.above = "Ticket #\n\n|^|\n|---|---|---|\n", .row = "|@|\n", .between = "|"},
        {"```csv\n", .row = "#,@\n", .foot = "```\n", .order = ONE_ROW},
    };
    assert_shapes(shapes, G_N_ELEMENTS(shapes), FIRST_NUMBER);
}

TEST(every_shape_of_json_gives_the_same_cards_in_every_format)
{
    static const struct shape shapes[] = {
        {"[", "{\"number\":#,\"rows\":[", "[@],", "]},", .foot = "]"},
        {"[", "{\"columns\":[", "[@],", "],\"price\":5,\"cardId\":\"#\"},", "]", .order = COLUMNS},
        {"{\"title\":\"Fair\",\"cards\":[", "{\"id\":#,\"grid\":[", "[@],", "]},", .foot = "]}"},
        {"[", "{\"name\":\"Card #\",\"cells\":", "[@]", "},", "]", .order = ONE_ROW},
        {"{\"results\":[", "{\"serial\":#,", "\"row$\":[@],", "},", .foot = "]}"},
        {"{", "\"#\":[", "[@],", "],", .foot = "}"},
        {"[", "[#,[", "[@],", "]],", .foot = "]"},
        {"[", .row = "[#,@],", .foot = "]", .order = ONE_ROW},
    };
    assert_shapes(shapes, G_N_ELEMENTS(shapes), FIRST_NUMBER);
}

TEST(cards_without_numbers_count_from_one)
{
    static const struct shape shapes[] = {
        {.row = "@\n", .order = ONE_ROW},
        {"^\n", .row = "@\n", .order = ONE_ROW},
        {.row = "@\n"},
        {"Bingo 2025\n", .row = "@\n", .below = "\n"},
        {.above = "Bingo 2025\n^\n", .row = "@\n", .below = "\n"},
        {"[", "[", "[@],", "],", .foot = "]"},
        {"{\"cards\":[[", "[", "[@],", "],", .foot = "]]}"},
        {"[", .row = "[@],", .foot = "]", .order = ONE_ROW},
    };
    assert_shapes(shapes, G_N_ELEMENTS(shapes), 1);
}

TEST(the_ranges_tell_rows_from_columns_and_cells_from_other_columns)
{
    static const struct shape shapes[] = {
        {.row = "#,@\n", .order = ONE_ROW_OF_COLUMNS},
        {.row = "Ann,5,#,@,yes\n", .order = ONE_ROW_OF_COLUMNS},
        {"Buyer,Card\n", .row = "Ann,#,@,2.50\n", .order = ONE_ROW},
        {.above = "Card #\n", .row = "@\n", .order = COLUMNS},
        {.row = "#,@\n", .order = COLUMNS},
        {.above = "Card #\n B  I  N  G  O\n", .row = " @\n", .between = "  "},
        {.row = "~  @\n", .between = " "},
        {.above = "#", .row = ",\"(@)\"", .below = "\n", .order = COLUMNS, .between = ", "},
        {"[", "{\"no\":#,\"card\":[", "[@],", "]},", "]", .order = COLUMNS},
    };
    const struct sample *const ranged[] = {&classic, &full, &eighty, &thirty};
    for (size_t i = 0; i < G_N_ELEMENTS(shapes) * G_N_ELEMENTS(ranged); i++) {
        write_shape(ranged[i / G_N_ELEMENTS(shapes)], &shapes[i % G_N_ELEMENTS(shapes)]);
        assert_read(ranged[i / G_N_ELEMENTS(shapes)], NULL, FIRST_NUMBER);
    }
}

TEST(a_free_centre_has_many_marks)
{
    static const char *const marks[] = {"X", "*", "0", "", "Free space.", "libre", "FREE"};
    static const struct shape shapes[] = {
        {.row = "#,@\n", .order = ONE_ROW},
        {.above = "Card #\n", .row = "@\n"},
        {"[", "{\"number\":#,\"rows\":[", "[@],", "]},", .foot = "]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(marks) * G_N_ELEMENTS(shapes); i++) {
        free_mark = marks[i / G_N_ELEMENTS(shapes)];
        write_shape(&classic, &shapes[i % G_N_ELEMENTS(shapes)]);
        assert_read(&classic, NULL, FIRST_NUMBER);
        write_shape(&words, &shapes[i % G_N_ELEMENTS(shapes)]);
        assert_read(&words, NULL, FIRST_NUMBER);
        assert_true(pile.format.free_center);
    }
    const struct sample letters = {"3x3",
                                   {"a b c d x e f g h", "x a b c d e f g i", "i h g f e d c b a"}};
    write_shape(&letters, shapes);
    assert_read(&letters, NULL, FIRST_NUMBER);
}

TEST(a_block_too_many_side_by_side_is_refused_with_the_limit)
{
    static const struct shape shape = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        const struct format format = format_for(samples[i]);
        if ((format_printed_columns(&format) + 1) * LIMIT_CARDS_ACROSS > LIMIT_SAMPLE_COLUMNS)
            continue;
        g_string_truncate(file, 0);
        for (int row = 0; row < format.rows; row++)
            for (int card = 0; card <= LIMIT_CARDS_ACROSS; card++)
                add(card < LIMIT_CARDS_ACROSS ? "@,," : "@\n", samples[i], &shape, card % CARDS,
                    row);
        assert_false(parse(samples[i], NULL));
        assert_contains(err.text, "more than 24 cards side by side");
    }
}

TEST(tickets_are_recognised_though_some_numbers_look_like_rows_of_75_ball)
{
    g_string_truncate(file, 0);
    g_string_append(file, "1,16,54,66,74,80,06,19,46,58,82,08,21,39,75,87\n"
                          "2,28,32,44,61,83,05,12,65,76,89,36,49,53,67,78\n"
                          "3,11,27,56,62,81,17,34,45,59,73,02,29,37,47,68\n"
                          "4,10,20,41,64,86,01,13,22,31,55,09,18,48,77,88\n"
                          "5,03,23,30,72,85,26,35,40,51,69,15,42,52,79,90\n"
                          "6,04,14,24,60,84,33,43,50,63,70,07,25,38,57,71\n");
    assert_true(parse(&tickets, NULL));
    assert_int_equal(pile.format.kind, FORMAT_90);
    assert_int_equal(pile.count, 6);
}

TEST(blocks_may_stand_side_by_side)
{
    static const struct shape shape = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        const struct format format = format_for(samples[i]);
        g_string_truncate(file, 0);
        for (int card = 0; card < CARDS; card += 2) {
            g_string_append_printf(file, card ? "Card 13\n" : "Card 11%.*sCard 12\n",
                                   format_printed_columns(&format) + 1, ",,,,,,,,,,");
            for (int row = 0; row < format.rows; row++) {
                add(card ? "@\n" : "@,,", samples[i], &shape, card, row);
                add(card ? "" : "@\n", samples[i], &shape, 1, row);
            }
        }
        assert_read(samples[i], NULL, FIRST_NUMBER);
    }
}

TEST(an_ambiguous_file_is_told_why_and_what_settles_it)
{
    static const struct {
        struct shape shape;
        const char *message;
        const char *choice;
        uint32_t first_number;
    } cases[] = {
        {{.row = "7#,#,@\n", .order = ONE_ROW},
         "--card-column 1 or --card-column 2",
         "2",
         FIRST_NUMBER},
        {{"ID,Serial,^\n", .row = "7#,#,@\n"},
         "--card-column \"ID\" or --card-column \"Serial\"",
         "serial",
         FIRST_NUMBER},
        {{"[", "{\"id\":7#,\"number\":#,\"rows\":[", "[@],", "]},", .foot = "]"},
         "--card-column id or --card-column number",
         "number",
         FIRST_NUMBER},
        {{.row = "A-#,@\n", .order = ONE_ROW}, "starts with \"A-11\"", "0", 1},
        {{.row = "@\n", .below = "Card #\n"}, "only one has a number", "0", 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_shape(&classic, &cases[i].shape);
        assert_false(parse(&classic, NULL));
        assert_contains(err.text, cases[i].message);
        assert_read(&classic, cases[i].choice, cases[i].first_number);
    }
    write_shape(&classic, &cases[1].shape);
    assert_false(parse(&classic, "Owner"));
    assert_contains(err.text, "has no column \"Owner\"");
}

static void replace(const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(file->str);
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    g_string_truncate(file, 0);
    g_string_append(file, text->str);
}

TEST(rows_that_are_numbered_out_of_order_are_refused)
{
    static const char *const heads[] = {"Card,Row,B,I,N,G,O\n", ""};
    for (size_t i = 0; i < G_N_ELEMENTS(heads); i++) {
        write_shape(&classic, &(struct shape){heads[i], .row = "#,$,@\n"});
        strstr(file->str, "11,1,")[3] = '2';
        strstr(file->str, "11,2,15")[3] = '1';
        assert_false(parse(&classic, NULL));
        assert_contains(err.text, "column 2 numbers the rows of the card");
    }
}

TEST(a_mistake_is_named_by_its_row)
{
    static const struct shape blocks = {.above = "Card #\n^\n", .row = "@\n"};
    static const struct shape beside = {"Card,^\n", .row = "#,@\n"};
    static const struct shape extra = {.row = "Ann,#,@\n", .order = ONE_ROW};
    static const struct shape json = {"[", "[", "[@],", "],", .foot = "]"};
    static const struct {
        const struct shape *shape;
        const char *old;
        const char *new;
        const char *message;
    } cases[] = {
        {&blocks, "26", "62", "row 13 has \"62\" under I"},
        {&blocks, "8,26,45,48,66\n", "", "the card at row 10 does not have 5 rows"},
        {&blocks, "2,29,33,49,72\n", "", "the card at row 17 does not have 5 rows"},
        {&blocks, "Card 12\n", "", "rows 3 and 9, only one has a number"},
        {&blocks, "49,72\n", "49,72\nCard 14\n", "row 22 has the number 14 and no card"},
        {&beside, "12,8,26,45,48,66\n", "", "the card at row 7 does not have 5 rows"},
        {&blocks, "8,17,34,48,63\n15,20,33,47,67", "8\n15",
         "the card at row 5 does not have 5 rows"},
        {&beside, "45,48", "45,", "row 10 has \"\" under G"},
        {&extra, "49,69", "49,68,69", "row 2 has \"69\" in a column that the first card"},
        {&extra, "Ann,12", "Ann,", "row 2 starts with \"\""},
        {&json, "26,", "", "card 2 in the file is not a grid of 5 rows of 5"},
        {&json, "26", "62", "row 2 has \"62\" under I"},
        {&json, "26", "NaN", "cards:1: this is not valid JSON"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_shape(&classic, cases[i].shape);
        replace(cases[i].old, cases[i].new);
        assert_false(parse(&classic, NULL));
        assert_contains(err.text, cases[i].message);
    }
}

TEST(a_file_that_lacks_any_one_row_of_a_card_is_refused)
{
    static const struct shape shapes[] = {
        {.above = "Card #\n", .row = "@\n"}, {.row = "#,@\n"}, {.row = "@\n", .below = "\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples) * G_N_ELEMENTS(shapes); i++) {
        const struct sample *sample = samples[i / G_N_ELEMENTS(shapes)];
        write_shape(sample, &shapes[i % G_N_ELEMENTS(shapes)]);
        g_auto(GStrv) lines = g_strsplit(file->str, "\n", -1);
        for (char **lost = lines; *lost; lost++) {
            g_string_truncate(file, 0);
            for (char **line = lines; *line; line++)
                if (line != lost)
                    g_string_append_printf(file, "%s\n", *line);
            if (**lost && parse(sample, NULL))
                fail_msg("accepted:\n%s", file->str);
        }
    }
}

TEST(numbers_are_read_however_they_are_written)
{
    write_shape(&classic, &(struct shape){.row = "#,@\n", .order = ONE_ROW});
    replace("11,8,17,34,48,63", "1.1E+01,B8,I-17,３４,48.0,063");
    assert_read(&classic, NULL, FIRST_NUMBER);
    assert_int_equal(pile.shortest, 2);
    replace("B8", "G8");
    assert_false(parse(&classic, NULL));
}

TEST(json_may_have_a_key_for_each_column_or_each_cell)
{
    g_string_truncate(file, 0);
    g_string_append(file, "[{\"O\":[63,67,71,62,75],\"B\":[8,15,3,9,14],\"I\":[17,20,18,29,24],"
                          "\"N\":[34,33,41,32],\"G\":[48,47,56,49,55],\"card\":\"0011\"}]");
    assert_true(parse(&classic, NULL));
    assert_int_equal(pile.cards[0].card.cells[17], 41);
    assert_int_equal(pile.shortest, 4);
    g_string_truncate(file, 0);
    g_string_append(file, "[[");
    for (int row = 1; row <= CLASSIC_SIDE; row++)
        g_string_append_printf(file, "{\"O\":6%d,\"G\":5%d,\"N\":4%d,\"I\":2%d,\"B\":%d},", row,
                               row, row, row, row);
    g_string_append(file, "]]");
    assert_true(parse(&classic, NULL));
    assert_int_equal(pile.cards[0].card.cells[8], 52);
    g_string_truncate(file, 0);
    g_string_append(file, "[{\"c9\":25,\"c8\":20,\"c7\":2,\"c6\":21,\"c5\":12,\"c4\":1,\"c3\":30,"
                          "\"c2\":11,\"c1\":3,\"id\":7}]");
    assert_true(parse(&thirty, NULL));
    assert_int_equal(pile.cards[0].card.cells[2], 30);
    assert_int_equal(pile.cards[0].card.number, 7);
}

TEST(json_of_too_many_values_is_refused_before_it_is_parsed)
{
    memset(g_string_set_size(file, LIMIT_JSON_VALUES + 1)->str, '[', LIMIT_JSON_VALUES + 1);
    assert_false(parse(&classic, NULL));
    assert_contains(err.text, "the limit for JSON");
}

TEST(blocks_of_another_format_are_told_so)
{
    write_shape(&eighty, &(struct shape){.above = "Card #\n", .row = "@\n"});
    assert_false(parse(&classic, NULL));
    assert_contains(err.text, "row 2 has 4 entries, and begins no block of 5 rows of 5");
    assert_contains(err.text, "--format");
}

TEST(blocks_without_a_gap_are_not_taken_for_tickets)
{
    static const struct shape shape = {0};
    const struct sample *const both[] = {&classic, &full};
    for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
        g_string_truncate(file, 0);
        add(i ? "^,^,^\n" : "", both[i], &shape, 0, 0);
        for (int part = 0; part < CLASSIC_SIDE * CARDS; part++)
            add(part % CARDS == CARDS - 1 ? "@\n" : "@,", both[i], &shape, part % CARDS,
                part / CARDS);
        assert_read(both[i], NULL, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_of_table_gives_the_same_cards_in_every_format),
        cmocka_unit_test(every_shape_of_json_gives_the_same_cards_in_every_format),
        cmocka_unit_test(cards_without_numbers_count_from_one),
        cmocka_unit_test(the_ranges_tell_rows_from_columns_and_cells_from_other_columns),
        cmocka_unit_test(a_free_centre_has_many_marks),
        cmocka_unit_test(a_block_too_many_side_by_side_is_refused_with_the_limit),
        cmocka_unit_test(tickets_are_recognised_though_some_numbers_look_like_rows_of_75_ball),
        cmocka_unit_test(blocks_may_stand_side_by_side),
        cmocka_unit_test(an_ambiguous_file_is_told_why_and_what_settles_it),
        cmocka_unit_test(rows_that_are_numbered_out_of_order_are_refused),
        cmocka_unit_test(a_mistake_is_named_by_its_row),
        cmocka_unit_test(a_file_that_lacks_any_one_row_of_a_card_is_refused),
        cmocka_unit_test(numbers_are_read_however_they_are_written),
        cmocka_unit_test(json_may_have_a_key_for_each_column_or_each_cell),
        cmocka_unit_test(json_of_too_many_values_is_refused_before_it_is_parsed),
        cmocka_unit_test(blocks_of_another_format_are_told_so),
        cmocka_unit_test(blocks_without_a_gap_are_not_taken_for_tickets),
    };
    file = g_string_new(NULL);
    return cmocka_run_group_tests(tests, NULL, reset);
}
