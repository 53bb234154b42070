#include "bingoctl/table/typed_card.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/cli/prompt.h"
#include "bingoctl/present/board.h"
#include "common/game/typed_ball.h"
#include "common/util/i18n.h"

#define SEPARATORS " ,;"

/* A card that is being typed. Its entries run down the columns, as a card is read out. */
struct typing {
    struct card *card;
    const struct game *game; /* with no calls: only its deck matters */
    const struct format *format;
};

static uint16_t *cell_of(const struct typing *typing, int entry)
{
    const struct format *format = typing->format;
    return &typing->card->cells[entry % format->rows * format->columns + entry / format->rows];
}

static bool is_center(const struct typing *typing, int entry)
{
    return cell_of(typing, entry) - typing->card->cells == format_center(typing->format);
}

/* The first entry from this one on that holds a ball, or with 0 that is blank; -1 if none does. */
static int find(const struct typing *typing, int entry, int ball)
{
    for (; entry < format_cells(typing->format); entry++)
        if (!is_center(typing, entry) && *cell_of(typing, entry) == ball)
            return entry;
    return -1;
}

static void fill(const struct typing *typing, int entry, const char *text)
{
    const int column = entry / typing->format->rows;
    const struct ball_range balls = format_column_balls(typing->format, column);
    int ball;

    if (!typed_ball_read(&typing->game->deck, text, &ball, ERROR_IGNORED) || ball < balls.first ||
        ball > balls.last)
        output_line(STYLE_BAD, _("Column %c takes a number from %d to %d, not \"%s\"."),
                    format_column_letter(typing->format, column), balls.first, balls.last, text);
    else if (find(typing, 0, ball) >= 0)
        output_line(STYLE_BAD, _("%d is on this card already."), ball);
    else
        *cell_of(typing, entry) = (uint16_t)ball;
}

/* A wrong number leaves its own cell blank, so that those after it keep their places. */
static void fill_from(const struct typing *typing, int entry, char *line)
{
    char *rest;
    for (char *word = strtok_r(line, SEPARATORS, &rest); word;
         word = strtok_r(NULL, SEPARATORS, &rest)) {
        if (entry < 0) {
            output_line(STYLE_BAD, _("There is no cell left for \"%s\"."), word);
            return;
        }
        fill(typing, entry, word);
        entry = find(typing, entry + 1, 0);
    }
}

static bool ask_entry(const struct typing *typing, int entry)
{
    const int column = entry / typing->format->rows;
    const struct ball_range balls = format_column_balls(typing->format, column);
    struct answer answer;
    char question[LIMIT_ANSWER];

    snprintf(question, sizeof question, _("%c, row %d (%d-%d):"),
             format_column_letter(typing->format, column), entry % typing->format->rows + 1,
             balls.first, balls.last);
    if (!prompt_text(question, &answer) || prompt_is_quit(&answer))
        return false;
    if (strcasecmp(answer.text, "u") != 0)
        fill_from(typing, entry, answer.text);
    else if (entry > 0)
        *cell_of(typing, entry - (is_center(typing, entry - 1) ? 2 : 1)) = 0;
    return true;
}

/* Shows the card, and blanks any number that the player says is wrong. Piped input is not asked,
 * since its next line answers the next question. */
static bool confirm(const struct typing *typing)
{
    struct answer answer;
    int ball;

    if (!isatty(STDIN_FILENO))
        return true;
    board_print_card(typing->game, typing->card, 0);
    while (prompt_line(_("ENTER if this is your card, or type a number that is wrong:"), &answer) &&
           !prompt_is_quit(&answer)) {
        if (!*answer.text)
            return true;
        const int entry = typed_ball_read(&typing->game->deck, answer.text, &ball, ERROR_IGNORED)
                              ? find(typing, 0, ball)
                              : -1;
        if (entry >= 0) {
            *cell_of(typing, entry) = 0;
            return true;
        }
        output_line(STYLE_BAD, _("\"%s\" is not on this card."), answer.text);
    }
    return false;
}

bool typed_card_ask(struct card *card, const char *name, uint32_t nth)
{
    struct game *game = game_new();
    const struct typing typing = {card, game, &game->deck.format};
    bool ok = true;

    game->deck = (struct deck_info){.format = format_classic(), .center = "★"};
    symbols_set_numbers(&game->deck.symbols, typing.format->balls);
    memset(card->cells, 0, sizeof card->cells);
    output_line(STYLE_BOLD, _("%s, card %u"), name, nth);
    output_wrapped(_("Type its numbers down each column, one or several to a line. The centre is "
                     "free, so N has four. u takes one back."),
                   0);
    for (int entry; ok && (entry = find(&typing, 0, 0)) >= 0;)
        ok = ask_entry(&typing, entry) && (find(&typing, 0, 0) >= 0 || confirm(&typing));
    game_free(game);
    return ok;
}
