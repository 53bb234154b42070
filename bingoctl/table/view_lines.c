#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/cli/prompt.h"
#include "bingoctl/present/phrase.h"
#include "bingoctl/table/records.h"
#include "bingoctl/table/views.h"
#include "common/util/text.h"

enum {
    CELL_COLUMNS = 4,
    GAP = 4,
    MOST_ABREAST = 3,
};

static void print_cell(const struct marked_card *card, int cell)
{
    static const enum style styles[] = {STYLE_PLAIN, STYLE_MARKED, STYLE_NEW, STYLE_GOOD,
                                        STYLE_BAD};
    const enum mark mark = screen_card_mark(card, cell);
    const char *text = phrase_cell(&card->game->deck, &card->card, cell);
    printf("%s%c%s%s%c%s", output_style(styles[mark]), mark_looks[mark].before,
           text_width(text) < 2 ? " " : "", text, mark_looks[mark].after,
           output_style(STYLE_PLAIN));
}

static void print_card_line(const struct marked_card *card, int line, bool last)
{
    const struct format *format = game_format(card->game);
    if (line == 0)
        output_padded(card->title, last ? 0 : format->columns * CELL_COLUMNS);
    for (int column = 0; line > 0 && column < format->columns; column++) {
        if (line == 1)
            printf("  %c ", format_column_letter(format, column));
        else
            print_cell(card, (line - 2) * format->columns + column);
    }
    printf("%*s", last ? 1 : GAP, last ? "\n" : "");
}

static void print_cards(const struct hand *hand)
{
    const int count = hand->party->card_count;
    const int abreast = count % 2 == 0 && count % MOST_ABREAST != 0 ? 2 : MOST_ABREAST;
    g_autoptr(GString) title = g_string_new(NULL);
    for (int first = 0; first < count; first += abreast) {
        const int end = area_clamp(first + abreast, count);
        putchar('\n');
        for (int line = 0; line < 2 + game_format(hand->follower.game)->rows; line++) {
            for (int index = first; index < end; index++) {
                const struct marked_card card = hand_card(hand, index, title);
                print_card_line(&card, line, index + 1 == end);
            }
        }
    }
    putchar('\n');
}

static void print_winners(const struct hand *hand)
{
    g_autoptr(GString) text = g_string_new(NULL);
    hand_tell_winners(hand, text);
    if (text->len > 0)
        output_line(STYLE_GOOD, "%s", text->str);
}

static void print_table(const struct hand *hand)
{
    const struct game *game = hand->follower.game;
    g_autoptr(GString) ball = g_string_new(NULL);
    print_cards(hand);
    if (game->call_count > 0) {
        phrase_ball(ball, &game->deck, game->called[game->call_count - 1]);
        output_line(STYLE_NEW, _("Call %d: %s"), game->call_count, ball->str);
    }
    if (hand_phase(hand) != HAND_CALLING ||
        (game->win_count > 0 && game->wins[game->win_count - 1].call == game->call_count))
        print_winners(hand);
}

void view_lines_result(struct hand *hand)
{
    print_winners(hand);
    records_print(hand_records(hand), false);
}

static void tell_news(const struct hand *hand, struct news news, const struct error *err)
{
    g_autoptr(GString) ball = g_string_new(NULL);
    if (news.kind == NEWS_REFUSED || news.kind == NEWS_LOST)
        output_refusal(err);
    if (news.kind == NEWS_EVENT && news.event->body_case == BINGO__EVENT__BODY_UNDO) {
        phrase_undo(ball, hand->follower.game, news.event->undo);
        output_line(STYLE_NEW, "%s", ball->str);
    }
}

/* Takes all the news, waiting for the daemon if it is away or has an action to answer. */
static bool settle(struct hand *hand, struct error *err)
{
    struct follower *follower = &hand->follower;
    for (;;) {
        const bool busy = follower_is_acting(follower) || !follower_is_connected(follower);
        const struct news news = (busy ? follower_await : follower_next)(follower, err);
        if (news.kind == NEWS_NONE || news.kind == NEWS_FAILED)
            return news.kind == NEWS_NONE;
        tell_news(hand, news, err);
    }
}

static bool take_answer(struct hand *hand, struct error *err)
{
    const enum hand_phase asked = hand_phase(hand);
    struct answer answer;
    if (!prompt_line(hand_question(hand), &answer)) {
        hand->exit = HAND_LEFT;
        return true;
    }
    /* Another console may have moved the game on while the question stood. */
    if (!settle(hand, err))
        return false;
    if (hand_phase(hand) != asked)
        return true;
    hand_answer(hand, answer.text);
    if (hand->notice.text[0])
        output_refusal(&hand->notice);
    return settle(hand, err);
}

bool view_lines_run(struct hand *hand, struct error *err)
{
    uint64_t shown = 0;
    uint64_t scored = 0;
    while (hand->exit == HAND_STAYING) {
        const uint64_t seq = hand->follower.game->seq;
        if (shown != seq)
            print_table(hand);
        shown = seq;
        if (hand_phase(hand) == HAND_OVER && scored != seq) {
            records_print(hand_records(hand), false);
            scored = seq;
        }
        if (!take_answer(hand, err))
            return false;
    }
    return true;
}
