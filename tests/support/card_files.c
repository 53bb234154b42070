#include "tests/support/card_files.h"

#include "tests/support/test.h"

const struct sample classic = {
    "75",
    {"8 17 34 48 63 15 20 33 47 67 3 18 * 56 71 9 29 41 49 62 14 24 32 55 75",
     "15 27 39 54 63 5 21 33 60 73 11 22 * 51 67 8 26 45 48 66 4 28 42 49 69",
     "15 20 32 58 67 13 25 44 51 74 4 22 * 55 65 10 19 36 52 70 2 29 33 49 72"}};
const struct sample full = {
    "75",
    {"8 17 34 48 63 15 20 33 47 67 3 18 31 56 71 9 29 41 49 62 14 24 32 55 75",
     "15 27 39 54 63 5 21 33 60 73 11 22 40 51 67 8 26 45 48 66 4 28 42 49 69",
     "15 20 32 58 67 13 25 44 51 74 4 22 45 55 65 10 19 36 52 70 2 29 33 49 72"}};
const struct sample eighty = {"80",
                              {"3 25 47 61 18 21 55 80 7 40 41 66 12 33 60 72",
                               "20 22 43 79 1 39 52 64 9 28 58 70 14 31 45 75",
                               "5 36 50 62 16 24 42 77 2 30 59 68 19 27 46 73"}};
const struct sample thirty = {
    "30", {"3 11 30 1 12 21 2 20 25", "9 15 22 4 19 28 10 13 24", "6 17 29 8 14 23 5 18 26"}};
const struct sample tickets = {
    "90",
    {"4 10 23 _ _ _ 61 _ 84 8 _ _ 32 49 55 69 _ _ 9 19 _ 38 _ 57 _ 76 _",
     "_ 11 20 _ 41 _ 60 70 _ 1 _ 25 30 _ 50 _ _ 80 _ 15 _ 35 45 _ 65 _ 90",
     "2 _ 21 _ 42 51 _ 71 _ _ 12 _ 31 _ 52 62 _ 81 3 _ 22 _ 43 _ _ 72 82"}};
const struct sample words = {"3x3",
                             {"ant bee cat dog * eel fox gnu hen",
                              "owl ant pig bee * cat ram yak fox",
                              "hen gnu yak owl * pig eel dog ram"}};
const struct sample oblong = {
    "3x4", {"a b c d e f g h i j k l", "m a n b o c p d q e r f", "l k j i h g m n o p q r"}};
const struct sample *const samples[SAMPLES] = {&classic, &full,  &eighty, &thirty,
                                               &tickets, &words, &oblong};

GString *file;
struct card_pile pile;
struct error err;
const char *free_mark = "FREE";
static struct notes notes;

int card_files_begin(void **state)
{
    (void)state;
    file = g_string_new(NULL);
    return 0;
}

int card_files_end(void **state)
{
    (void)state;
    g_string_free(file, TRUE);
    card_pile_free(&pile);
    notes_free(&notes);
    return 0;
}

struct format format_for(const struct sample *sample)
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

void add_pattern(const char *pattern, const struct sample *sample, const struct shape *shape,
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

void write_shape(const struct sample *sample, const struct shape *shape)
{
    const struct format format = format_for(sample);
    const int rows = shape->order == ROWS      ? format.rows
                     : shape->order == COLUMNS ? format_printed_columns(&format)
                                               : 1;
    g_string_truncate(file, 0);
    add_pattern(shape->head, sample, shape, 0, 0);
    for (int card = 0; card < CARDS; card++) {
        add_pattern(shape->above, sample, shape, card, 0);
        for (int row = 0; row < rows; row++)
            add_pattern(shape->row, sample, shape, card, row);
        add_pattern(shape->below, sample, shape, card, 0);
    }
    add_pattern(shape->foot, sample, shape, 0, 0);
}

bool parse_cards(const struct sample *sample, const char *card_column)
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

void assert_read(const struct sample *sample, const char *card_column, uint32_t first_number)
{
    if (!parse_cards(sample, card_column))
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

void assert_shapes(const struct shape *shapes, size_t count, uint32_t first_number)
{
    for (size_t i = 0; i < count * G_N_ELEMENTS(samples); i++) {
        write_shape(samples[i / count], &shapes[i % count]);
        assert_read(samples[i / count], NULL, first_number);
    }
}

void replace_once(const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(file->str);
    assert_int_equal(g_string_replace(text, old, new, 1), 1);
    g_string_truncate(file, 0);
    g_string_append(file, text->str);
}
