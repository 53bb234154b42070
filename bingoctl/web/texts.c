#include "bingoctl/web/texts.h"

#include <glib.h>

#include "common/util/i18n.h"

/* A page puts values in place of {1} and {2}. */
static const char *const texts[][2] = {
    {"waiting", N_("Waiting for a game to start")},
    {"not_ready", N_("The host's computer is not ready yet.")},
    {"lost", N_("Connection lost")},
    {"lost_detail", N_("This screen may be behind the game. It will catch up by itself.")},
    {"board", N_("The board")},
    {"called", N_("{1}, called")},
    {"recent", N_("Last calls")},
    {"no_ball", N_("No ball yet")},
    {"all_calls", N_("All calls")},
    {"search", N_("Search")},
    {"close", N_("Close")},
    {"not_called", N_("Not called")},
    {"no_match", N_("Nothing in this game matches that.")},
    {"need", N_("Any {1} of these")},
    {"run", N_("Print run {1}")},
    {"manual", N_("Typed balls")},
    {"commitment", N_("Commitment {1}")},
    {"practice", N_("Practice game")},
    {"speak", N_("Speak the calls")},
    {"full_screen", N_("Full screen")},
    {"join", N_("Scan for a card")},
    {"my_card", N_("My card")},
    {"bingo", N_("BINGO!")},
    {"no_bingo", N_("No bingo")},
    {"card", N_("Card # {1}")},
    {"take", N_("Take a card")},
    {"auto_daub", N_("Daub for me")},
    {"see_board", N_("See the board")},
    {"you_won", N_("Your card has won {1}!")},
    {"winner_count", N_("Winners: {1}")},
    {"won_earlier", N_("While you were away, card # {1} won {2}!")},
    {"won_game", N_("While you were away, you won {1} in {2}: {3}")},
    {"seated", N_("Card # {1} is yours. It will appear here when the game starts.")},

    /* A night. */
    {"welcome", N_("Welcome")},
    {"thanks", N_("Thank you for playing")},
    {"programme", N_("Programme")},
    {"coming", N_("Coming next")},
    {"winners", N_("Tonight's winners")},
    {"starting", N_("We start again soon")},
    {"each", N_("Each: {1}")},
    {"more", N_("and {1} more")},
    {"void", N_("This game is played again: {1}")},
    {"follow", N_("Scan to follow the games")},

    /* Players and their cards. */
    {"tie", N_("Bingo too? {1} s left to claim a share")},
    {"players", N_("Players: {1}")},
    {"closed", N_("The door is closed")},
    {"your_name", N_("Your name")},
    {"enter", N_("Join the game")},
    {"hello", N_("Hello, {1}!")},
    {"seated_many", N_("Your cards will appear here when the game starts.")},
    {"dealing", N_("Getting your cards…")},
    {"best_first", N_("Best first")},
    {"one_to_go", N_("needs 1")},
    {"two_to_go", N_("needs 2")},
    {"card_won", N_("Card # {1} has won {2}!")},
    {"not_playing_many", N_("This game began without your cards. They play from the next game.")},
    {"book", N_("Book {1} ({2})")},
    {"books", N_("Books {1} ({2})")},
    {"sits_out", N_("Your book has no cards in this game.")},
    {"winnings", N_("You have won")},
    {"print_book", N_("My book, to print")},
    {"print", N_("Print, or save as PDF")},

    /* Why a phone was refused. */
    {"name_needed", N_("The hall will see this name.")},
    {"bad_name", N_("That name cannot be used. Try a short one, in plain letters.")},
    {"door_closed", N_("The host has closed the door. Ask them to let you in.")},
    {"bad_key",
     N_("To play, open your own link. If it no longer works, ask the host for a new one.")},
    {"no_cards_left", N_("All the cards have been dealt. Ask the host to release some.")},
    {"no_seat", N_("This phone no longer has a card.")},
    {"address_has_enough",
     N_("Several phones on this connection have cards already. Ask the host.")},
    {"too_many_cards", N_("This phone cannot hold so many cards, and keeps those it has. Open that "
                          "link on another phone.")},
    {"further_bad_key", N_("That link no longer works. This phone keeps the books that it has.")},
    {"too_late", N_("That claim came after its game had ended.")},
    {"not_playing", N_("This game began without your card. It plays from the next game.")},
    {"deck_lacks_card",
     N_("This game has fewer cards, and yours is not one of them. You keep it for later games.")},
    {"answer_hidden", N_("The answer has not been shown yet. Press BINGO! again once it has.")},
    {"not_dealing", N_("This game has no cards for phones.")},
    {"no_cookie", N_("To keep your card, allow cookies for this page and load it again.")},
    {"failed", N_("That did not reach the host. Try again, or call out.")},
};

json_t *texts_json(void)
{
    json_t *object = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        json_object_set_new(object, texts[i][0], json_string(_(texts[i][1])));
    return object;
}
