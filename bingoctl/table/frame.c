#include "bingoctl/table/frame.h"

#include <glib.h>

#include "bingoctl/present/phrase.h"
#include "bingoctl/screen/board.h"
#include "bingoctl/screen/game.h"
#include "common/util/text.h"

enum {
    OTHER_ROWS = 3, /* the title, the news and the question */
    LEAST_COLUMNS = 64,
    SLOT_COLUMNS = SCREEN_CARD_COLUMNS + 1,
    RULED_ROWS = 13, /* of a card with lines between its cells */
    RULED_COLUMNS = 28,
    PANEL_COLUMNS = 26,
    BALL_ROWS = 4, /* the least, above the board */
    EARLIER_CALLS = 4,
};

/* How the cards are laid out. */
struct seating {
    int rows;
    int columns;
    bool by_player; /* a row for each; otherwise they just follow one another */
};

static struct seating seat_by_player(const struct party *party)
{
    struct seating seating = {party->player_count, 1, true};
    for (int place = 0; place < party->player_count; place++) {
        const struct card_range held = party->players[place].cards;
        if ((int)(held.last - held.first) >= seating.columns)
            seating.columns = (int)(held.last - held.first) + 1;
    }
    return seating;
}

static bool is_narrow(int columns)
{
    const struct format format = format_classic();
    return screen_card_is_narrow(&format, columns);
}

/* 0 if the cards do not fit; otherwise more for larger cards. */
static int comfort(struct seating seating, struct area area)
{
    const struct area slot = area_tile(area, seating.rows, seating.columns, 0, 0);
    if (slot.rows < SCREEN_CARD_ROWS || slot.columns < SLOT_COLUMNS)
        return 0;
    if (slot.rows < RULED_ROWS || slot.columns < RULED_COLUMNS)
        return is_narrow(slot.columns - 1) ? 1 : 2;
    return slot.rows < 2 * RULED_ROWS - 3 || slot.columns < 2 * RULED_COLUMNS ? 3 : 4;
}

static struct seating choose_seating(const struct party *party, struct area area)
{
    struct seating best = seat_by_player(party);
    for (int rows = 1; rows <= LIMIT_TABLE_PLAYERS; rows++) {
        const struct seating other = {rows, (party->card_count + rows - 1) / rows, false};
        if (comfort(other, area) > comfort(best, area))
            best = other;
    }
    return best;
}

/* Returns whether the cards have their marks on one side only. */
static bool draw_cards(struct area area, const struct hand *hand)
{
    const struct party *party = hand->party;
    const struct seating seating = choose_seating(party, area);
    g_autoptr(GString) title = g_string_new(NULL);
    bool narrow = false;

    for (int index = 0, place = 0; index < party->card_count; index++) {
        const struct marked_card card = hand_card(hand, index, title);
        place += card.card.number > party->players[place].cards.last;
        const int row = seating.by_player ? place : index / seating.columns;
        const int column = seating.by_player
                               ? (int)(card.card.number - party->players[place].cards.first)
                               : index % seating.columns;
        struct area slot = area_tile(area, seating.rows, seating.columns, row, column);
        const struct area gap = area_cut_right(&slot, 1);
        const struct area taken = screen_card(slot, &card);
        narrow = is_narrow(slot.columns);
        if (taken.columns + 1 >= slot.columns && taken.rows < RULED_ROWS &&
            column + 1 < seating.columns)
            screen_fill(area_middle(gap, taken.rows, 1), INK_FAINT, "│");
    }
    return narrow;
}

/* The ball and the board, if they leave the cards large enough. */
static void draw_panel(struct area *area, const struct hand *hand)
{
    const struct game *game = hand->follower.game;
    struct area rest = *area;
    struct area panel = area_cut_right(&rest, area->columns / 4 > PANEL_COLUMNS ? area->columns / 4
                                                                                : PANEL_COLUMNS);
    const int rows = screen_board_down_rows(game_format(game));
    if (panel.rows < rows + BALL_ROWS || comfort(choose_seating(hand->party, rest), rest) < 2)
        return;
    *area = rest;
    screen_fill(area_cut_left(&panel, 1), INK_FAINT, "│");
    const int pitch = panel.rows >= 2 * (rows + BALL_ROWS) + 4 ? 2 : 1;
    screen_board_down(area_middle(area_cut_bottom(&panel, pitch * rows), pitch * rows,
                                  game_format(game)->columns * 7),
                      game);
    if (game->call_count > 0)
        screen_ball(area_middle(panel, panel.rows, panel.columns - 2), game);
}

static void draw_calls(struct area *area, const struct game *game)
{
    g_autoptr(GString) ball = g_string_new(NULL);
    const int shown = game->win_count > 0 ? 1 : 1 + EARLIER_CALLS;
    for (int n = game->call_count; n > 0 && n > game->call_count - shown; n--) {
        g_string_truncate(ball, 0);
        phrase_ball(ball, &game->deck, game->called[n - 1]);
        if (n == game->call_count)
            area_cut_left(area, 1 + screen_print(*area, ALIGN_LEFT, INK_LAST, "> %s <", ball->str));
        else
            area_cut_left(area, screen_print(*area, ALIGN_LEFT, INK_PLAIN, " %s ", ball->str));
    }
}

static void draw_news(struct area area, const struct hand *hand, bool narrow)
{
    g_autoptr(GString) winners = g_string_new(NULL);
    hand_tell_winners(hand, winners);
    draw_calls(&area, hand->follower.game);
    if (hand->notice.text[0])
        screen_print(area, ALIGN_RIGHT, INK_BAD, "%s", hand->notice.text);
    else if (winners->len > 0)
        screen_print(area, ALIGN_LEFT, hand_phase(hand) == HAND_CALLING ? INK_GOOD : INK_WIN,
                     " %s ", winners->str);
    else
        screen_print(area, ALIGN_RIGHT, INK_FAINT, "%s",
                     narrow ? _("+ called  < last  * wins") : _("[called]  >last<  *wins*"));
}

/* Draws the players' records in the title bar, once the hand is over. */
static void draw_records(struct area area, const struct players *records)
{
    screen_fill(area, INK_BAR, " ");
    for (size_t i = 0; i < records->count; i++) {
        const struct player *player = &records->all[i];
        struct area part = area_tile(area, 1, (int)records->count, 0, (int)i);
        char score[64];
        snprintf(score, sizeof score, _("won %u, lost %u"), player->won, player->lost);
        part = area_middle(
            part, 1,
            area_clamp(text_width(player->name) + 2 + text_width(score), part.columns - 1));
        area_cut_right(&part, screen_print(part, ALIGN_RIGHT, INK_BAR, ": %s", score));
        screen_print(part, ALIGN_RIGHT, INK_BAR, "%s", player->name);
    }
}

static void draw_question(struct area area, const struct hand *hand, const char *typed)
{
    area_cut_left(&area, 1 + screen_print(area, ALIGN_LEFT, INK_BOLD, "%s", hand_question(hand)));
    screen_cursor(area.top, area.left + screen_print(area, ALIGN_LEFT, INK_PLAIN, "%s", typed));
}

static bool has_room(struct area cards, const struct party *party)
{
    const struct seating seating = choose_seating(party, cards);
    const int columns = seating.columns * SLOT_COLUMNS;
    return screen_require(seating.rows * SCREEN_CARD_ROWS + OTHER_ROWS,
                          columns > LEAST_COLUMNS ? columns : LEAST_COLUMNS);
}

void table_frame_draw(struct hand *hand, const char *typed)
{
    const struct area window = screen_begin();
    struct area area = window;
    const struct area title = area_cut_top(&area, 1);
    const struct area question = area_cut_bottom(&area, 1);
    const struct area news = area_cut_bottom(&area, 1);

    if (has_room(area, hand->party)) {
        if (hand_phase(hand) == HAND_OVER)
            draw_records(title, hand_records(hand));
        else
            screen_title_bar(title, hand->follower.game);
        draw_panel(&area, hand);
        draw_news(news, hand, draw_cards(area, hand));
        draw_question(question, hand, typed);
        if (!follower_is_connected(&hand->follower))
            screen_lost_banner(window);
    }
    screen_end();
}
