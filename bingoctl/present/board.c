#include "bingoctl/present/board.h"

#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/present/phrase.h"
#include "common/util/text.h"

enum {
    LATEST_CALLS = 8
};

static int widest_heading(const struct format *format)
{
    int width = 0;
    for (int column = 0; column < format_printed_columns(format); column++)
        width = MAX(width, text_width(PHRASE_COLUMN(format, column)));
    return width;
}

static void print_numbers(const struct format *format, const struct ball_set *called)
{
    const char *marked = output_style(STYLE_MARKED);
    const char *faint = output_style(STYLE_FAINT);
    const int across = format_board_width(format);
    const int heading = widest_heading(format);

    for (int first = 1; first <= format->balls; first += across) {
        fputs(output_style(STYLE_BOLD), stdout);
        output_padded(PHRASE_COLUMN(format, format_ball_column(format, first)), heading);
        for (int ball = first; ball < first + across && ball <= format->balls; ball++) {
            fputs(heading > 0 || ball > first ? " " : "", stdout);
            if (ball_set_has(called, ball))
                printf("%s%02d", marked, ball);
            else
                printf("%s--", faint);
        }
        printf("%s\n", output_style(STYLE_PLAIN));
    }
}

/* Prints as much of a text as fits, and returns how many columns are left. */
static int print_within(const char *text, int columns)
{
    if (text_width(text) <= columns) {
        fputs(text, stdout);
        return columns - text_width(text);
    }
    g_autofree char *start = g_strndup(text, text_fit(text, columns - 1));
    printf("%s…", start);
    return columns - 1 - text_width(start);
}

static void print_words(const struct deck_info *deck, const struct ball_set *called)
{
    const struct format *format = &deck->format;
    const char *marked = output_style(STYLE_MARKED);
    const char *faint = output_style(STYLE_FAINT);
    int width = 0;

    for (int ball = 1; ball <= format->balls; ball++)
        width = MAX(width, text_width(symbols_text(&deck->symbols, ball)) + 1);
    width = MAX(2, MIN(width, output_columns() / format->columns - 1));
    fputs(output_style(STYLE_BOLD), stdout);
    for (int column = 0; column < format->columns; column++)
        printf("%*c", column ? width + 1 : 1, format_column_letter(format, column));
    printf("%s\n", output_style(STYLE_PLAIN));
    for (int place = 0; place < format_board_width(format); place++) {
        for (int column = 0; column < format->columns; column++) {
            const int ball = format_column_balls(format, column).first + place;
            const char *text = ball_set_has(called, ball) ? symbols_text(&deck->symbols, ball) : "";
            printf("%s%s", column ? " " : "", marked);
            int left = print_within(text, width);
            for (fputs(faint, stdout); left > 0; left--)
                putchar('-');
        }
        printf("%s\n", output_style(STYLE_PLAIN));
    }
}

static void print_latest(const struct game *game, int calls)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int n = calls; n > 0 && n > calls - LATEST_CALLS; n--)
        g_string_append_printf(list, "%s%s", n < calls ? " · " : "",
                               symbols_text(&game->deck.symbols, game->called[n - 1]));
    if (calls > 0)
        output_line(STYLE_FAINT, _("Latest calls: %s"), list->str);
}

void board_print(const struct game *game, int calls)
{
    const struct ball_set called = ball_set_of(game->called, calls);
    if (symbols_are_numbers(&game->deck.symbols))
        print_numbers(game_format(game), &called);
    else if (game_format(game)->kind == FORMAT_75)
        print_words(&game->deck, &called);
    else
        print_latest(game, calls);
}

/* Finds each printed column's width. On a terminal, narrows them so that they all fit. */
static void measure_columns(const struct game *game, const struct card *card, int *widths)
{
    const struct format *format = game_format(game);
    const int columns = format_printed_columns(format);
    for (int column = 0; column < columns; column++) {
        int width = MAX(2, text_width(PHRASE_COLUMN(format, column)));
        for (int row = 0; row < format->rows; row++)
            width = MAX(width, text_width(phrase_cell(&game->deck, card,
                                                      card_cell_at(card, format, row, column))));
        widths[column] = MAX(2, MIN(width, (output_columns() - 1) / columns - 3));
    }
}

void board_print_card(const struct game *game, const struct card *card, uint64_t mask)
{
    static const struct look {
        const char *sides;
        enum style style;
    } looks[2][2] = {
        /* by whether a cell is in the mask, and whether it is marked */
        {{"  ", STYLE_PLAIN}, {"[]", STYLE_MARKED}},
        {{"()", STYLE_BAD}, {"**", STYLE_GOOD}},
    };
    const struct format *format = game_format(game);
    const uint64_t marks = game_marks(game, card);
    int widths[FORMAT_MOST_COLUMNS] = {0};

    measure_columns(game, card, widths);
    if (widest_heading(format) > 0) {
        fputs(output_style(STYLE_BOLD), stdout);
        for (int column = 0; column < format->columns; column++)
            printf("%*s", widths[column] + 3, PHRASE_COLUMN(format, column));
        printf("%s\n", output_style(STYLE_PLAIN));
    }
    for (int row = 0; row < format->rows; row++) {
        putchar(' ');
        for (int column = 0; column < format_printed_columns(format); column++) {
            const int cell = card_cell_at(card, format, row, column);
            const char *text = cell < 0 ? "." : phrase_cell(&game->deck, card, cell);
            const struct look *look =
                cell < 0 ? &looks[0][0] : &looks[mask >> cell & 1][marks >> cell & 1];
            printf(" %*s%s%c", MAX(0, widths[column] - text_width(text)), "",
                   output_style(look->style), look->sides[0]);
            print_within(text, widths[column]);
            printf("%c%s", look->sides[1], output_style(STYLE_PLAIN));
        }
        putchar('\n');
    }
}
