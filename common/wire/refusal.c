#include "common/wire/refusal.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

#define ON(code) [BINGO__REFUSAL__##code]

/* {1} stands for the first argument. */
static const char *const sentences[] = {
    ON(BAD_REQUEST) = N_("{terminal}the daemon cannot use the request: {1}"),
    ON(OLD_PROTOCOL) =
        N_("{terminal}the daemon speaks only protocol version {1}; use a program of its release"),
    ON(WRONG_ROLE) = N_("{terminal}this connection's role does not allow that"),
    ON(NOT_OWNER) = N_("that belongs to another user; you can only watch"),
    ON(OVER_LIMIT) = N_("[[{terminal}that would pass the limit \"{1}\", which is {2}|that is more "
                        "than Bingo can keep on this computer, where the limit is {2}]]"),
    ON(STORAGE_FAILED) = N_("{terminal}the daemon's database failed ({1}); nothing was changed"),
    ON(DISK_FULL) =
        N_("{terminal}the daemon's disk is full; nothing was changed, so make room and try again"),
    ON(BAD_NAME) =
        N_("{terminal}a name is 1 to {1} bytes of UTF-8 text, without control characters"),
    ON(NO_DECK) = N_("{terminal}the daemon has no such deck"),
    ON(BAD_DECK) = N_("the deck's cards are not valid or do not match its hash"),
    ON(DECK_IN_USE) = N_("{terminal}sessions still use that deck; delete them first"),
    ON(NO_MEDIUM) =
        N_("that picture or clip is missing; start the game again with all of its files"),
    ON(NO_CLIP) = N_("there is no song to play"),
    ON(NO_CARDS) = N_("{terminal}this game has no cards; that needs a game called with an index"),
    ON(CARDS_NOT_IN_DECK) =
        N_("the deck's cards run from {2} to {3}, and do not include all of {1}"),
    ON(NO_SESSION) = N_("{terminal}there is no session for that; {bingo call} starts one, and "
                        "{bingo list --all} shows them all"),
    ON(UNKNOWN_SESSION) =
        N_("{terminal}there is no session {1} for that; {bingo list --all} shows them all"),
    ON(IS_CLOSED) = N_("{terminal}session {1} is closed"),
    ON(IS_FINISHED) = N_("{terminal}session {1} is over; an undo takes back its last ball"),
    ON(NOT_CLOSED) = N_("{terminal}session {1} is not closed; {bingo stop {1}} closes it"),
    ON(NOTHING_TO_UNDO) = N_("there is no ball to take back"),
    ON(SALT_TOO_LATE) = N_("a ball has been drawn, so the order can no longer change"),
    ON(CARDS_TOO_LATE) = N_("a ball has been called, so no more cards can join this game"),
    ON(BALLS_ARE_TYPED) = N_("the balls of this game are typed in, not drawn by the computer"),
    ON(BALLS_ARE_DRAWN) = N_("the computer draws the balls of this game; typing them needs a game "
                             "started with {bingo call --manual}"),
    ON(ENDLESS_STAGE) = N_("no stage can follow one that plays to the last ball"),
    ON(CANNOT_PLAY_ON) = N_("only a single game that has its winners can be played on, and only "
                            "while it has balls and cards left"),
    ON(BAD_SALT) =
        N_("{terminal}a salt is 1 to {1} bytes of UTF-8 text, without control characters"),
    ON(NUMERIC_NAME) =
        N_("{terminal}a session's name cannot be a number, which would read as its id"),
    ON(NOTHING_TO_REVEAL) = N_("no clue is waiting for its answer"),
    ON(ANSWER_HIDDEN) =
        N_("the open clue's answer has not been shown; a card is checked after {bingo reveal}"),
    ON(TOO_MANY_CLOSED) = N_("{terminal}your closed sessions and nights have reached the limit "
                             "\"user-closed-sessions\", which is {1}; {bingo delete} makes room"),
    ON(HAS_EXPIRED) =
        N_("{terminal}session {1} has expired: it was closed because it was left untouched"),
    ON(WAS_CROWDED_OUT) =
        N_("{terminal}session {1} has expired: it was closed to make room for another"),
    ON(CLAIM_TOO_LATE) = N_("that claim was made in an earlier game"),
    ON(BALL_MISSING) = N_("the balls of this game are typed in; say which one came up"),
    ON(BALL_UNKNOWN) = N_("\"{1}\" is not one of this game's balls"),
    ON(BALL_WRONG_LETTER) = N_("{1} is under {2}, not {3}; look at the ball again"),
    ON(BALL_AMBIGUOUS) =
        N_("\"{1}\" is ambiguous: it could be \"{2}\" or \"{3}\"; type more of it"),
    ON(BALL_REPEATED) = N_("{1} was already called, on call {2}"),
    ON(BALL_BEYOND) = N_("{1} is out of range; the balls are 1 to {2}"),
    ON(BALL_SKIPPED) = N_("{1} is in a column that this game skips; put it aside and draw another"),
    ON(NO_CARDS_LEFT) = N_("all the cards have been dealt; the host can release them"),
    ON(NO_SEAT) = N_("no card is dealt to this player"),
    ON(NOT_PLAYING) = N_("this card was dealt after the first ball, and plays from the next game"),
    ON(DECK_LACKS_SEAT) = N_("this game's deck has no card {1}, and no other to deal"),
    ON(NAME_NEEDED) = N_("a phone needs a name to get a card"),
    ON(DOOR_CLOSED) = N_("the door is closed to new phones; {bingo seats open} opens it"),
    ON(BAD_KEY) = N_("that link is not valid, or no longer"),
    ON(NO_SUCH_PHONE) = N_("no phone is called {1} or holds that card; {bingo seats} lists them"),
    ON(TOO_MANY_CARDS) =
        N_("that is {1} cards a game, and a phone holds {2}; sell fewer books at a time"),
    ON(ADDRESS_HAS_ENOUGH) = N_("{2} phones at the address {1} have cards already; if many players "
                                "share an address, raise {--per-address}"),
    ON(NO_PLAYER) = N_("there is no player called {1}; {bingo players} lists them"),
    ON(PLAYER_EXISTS) = N_("there is already a player called {1}"),
    ON(NO_NIGHT) = N_("no night is open; {bingo night open} opens one"),
    ON(UNKNOWN_NIGHT) = N_("there is no night {1}; {bingo night list} shows yours"),
    ON(NIGHT_IS_OPEN) = N_("night {1} is still open; [[{bingo night run} goes on with it, and "
                           "]]{bingo night close} ends it"),
    ON(OF_A_NIGHT) = N_("{terminal}session {1} is a game of night {2}; {bingo delete --night {2}} "
                        "deletes them together"),
    ON(WHICH_BOOK) = N_("say which kind of book[[ with {--book}]]; tonight has {1}"),
    ON(NO_SUCH_BOOK) = N_("there is no book {1} of \"{2}\", only 1 to {3}; nothing was recorded"),
    ON(BOOK_SOLD) = N_("book {1} of \"{2}\" is sold already; nothing was recorded"),
    ON(BOOK_UNSOLD) = N_("book {1} of \"{2}\" is not sold; nothing was recorded"),
    ON(BOOK_IN_PLAY) = N_("book {1} of \"{2}\" is in this game; refund it once the next item has "
                          "begun[[, or pay back part with {--amount}]]"),
    ON(BOOK_HAS_WON) = N_("book {1} of \"{2}\" has won tonight, so it cannot be refunded or taken "
                          "back; a refund with {--amount} pays back part"),
    ON(MORE_THAN_PAID) =
        N_("only {3} is left of what was paid for book {1} of \"{2}\"; nothing was recorded"),
    ON(GAME_NOT_OVER) = N_("\"{1}\" is not over; play on, replay it with {bingo night void}, or "
                           "end it without a winner with {bingo stop}"),
    ON(NO_GAME_NOW) = N_("no game is being played; {bingo night next} starts the next"),
    ON(NOTHING_TO_COME) = N_("the programme has nothing more; {bingo night close} ends the night"),
    ON(TOO_SOON) = N_("a tie can still be claimed for {1} s"),
    ON(BOOKS_ARE_SOLD) =
        N_("a night's game plays the books that are sold; {bingo sell} sells more"),
    ON(NOT_ON_PAPER) = N_("this game has its cards, so check a winner with {bingo verify}"),
    ON(NOT_A_WINNER) = N_("{1} has won no gift tonight"),
    ON(BOOKS_CHANGED) =
        N_("the books of an open night cannot change, and \"{1}\" differs; put it back as it was"),
    ON(NO_JACKPOT) = N_("there is no jackpot called {1} yet; {--amount} starts one"),
    ON(JACKPOT_IN_PLAY) = N_("the jackpot {1} has been played for tonight; set it after the close"),
    ON(STAGE_NOT_DUE) = N_("a winner can only be entered for stage {1} now"),
    ON(TOO_FEW_CALLS) = N_("{1} balls are entered, so a win counts on that call or a later one"),
    ON(TIE_OR_NEXT) =
        N_("with no balls entered, say which it is: {--stage {1}} for a tie, or {--stage {2}}"),
    ON(WHICH_WINNER) = N_("several of the winners fit that; add the name, or {--book}"),
    ON(GAME_IS_WON) = N_("this game has its winners; {bingo night next} goes on"),
    ON(BOOK_NOT_IN_GAME) =
        N_("book {1} was not sold before this game's first ball, so it cannot win it"),
    ON(BAD_TEXT) =
        N_("{terminal}that takes 1 to {1} bytes of UTF-8 text, without control characters"),
    ON(NO_WINNER_ENTERED) = N_("no winner has been entered for this game"),
    ON(NOTHING_SKIPPED) = N_("nothing has been skipped tonight"),
    ON(JACKPOT_PLAYED_SINCE) = N_("night {2} has played for the jackpot {1} since, so this night "
                                  "cannot be reopened"),
    ON(WHICH_CURRENCY) =
        N_("the jackpot {1} has a pot in each of {2}; choose one with {--currency}"),
    ON(BOOK_IN_NO_GAME) = N_("no game tonight is played on the book \"{1}\", so it cannot be sold"),
    ON(OTHER_BUYERS) =
        N_("books {1} and {2} have different buyers; correct one buyer's books at a time"),
    ON(WINNER_UNNAMED) = N_("say who won, by a book's number, a name or both"),
    ON(LESS_THAN_REFUNDED) =
        N_("more than that has been paid back for book {1} of \"{2}\"; nothing "
           "was recorded"),
    ON(NOT_IN_THE_BOOKS) =
        N_("the books that were printed last have no page for \"{1}\"; update the night to drop "
           "that game, or put it back in the programme and print again"),
    ON(NOT_YET_CLOSED) = N_("night {1} is open already"),
    ON(WHICH_STAGE) = N_("say which prize was won[[{terminal}, with {--stage}; it could be {1}]]"),
    ON(STAGE_NOT_OPEN) =
        N_("stage {1} is not open: it was won on an earlier ball, or waits for its first prize"),
    ON(NO_TIE) = N_("there is no tie to settle"),
    ON(NO_SUCH_STAGE) = N_("the last stage of this game is stage {1}"),
    ON(TIE_IS_SETTLED) = N_(
        "that tie is settled already[[{terminal}; {bingo tiebreak --undo} takes the draw back]]"),
    ON(TIE_IS_SHARED) = N_("the winners of stage {1} share its money; a draw for money needs "
                           "{=ties draw} in the programme"),
    ON(TIE_UNSETTLED) = N_("the tie in stage {1} must be drawn for first[[{terminal}, with {bingo "
                           "tiebreak}]]"),
    ON(GIFTS_ARE_DRAWN) = N_("stage {1} has a gift for each of several winners, so only a "
                             "tie-break can settle a tie in it"),
    ON(GIFT_IS_GIVEN) = N_("the gift of stage {1} has been given already"),
    ON(WRONG_BALL_COUNT) = N_("{1} winners are tied, so give {1} balls in their order, not {2}"),
    ON(BALL_TYPED_TWICE) = N_("{1} is given twice; each winner draws a different ball"),
    ON(NO_TIEBREAK) = N_("there is no tie-break to take back"),
    ON(IS_BARRED) = N_("card {1} is barred already"),
    ON(NOT_BARRED) = N_("card {1} is not barred"),
    ON(NO_SUCH_CARD) = N_("card {1} does not play in this game"),
    ON(NO_HOT_BALL) = N_("this game has no hot ball"),
    ON(HOT_BALL_TOO_LATE) = N_("a ball has been called, so the hot ball can no longer change"),
    ON(WHICH_NIGHT) = N_("{1} nights are open; say which one[[{terminal}, with {--night} or "
                         "BINGO_NIGHT]]"),
    ON(NIGHT_IS_CLOSED) = N_("night {1} is closed; {bingo night reopen} goes on with it"),
    ON(JACKPOT_TAKEN) = N_("night {2} is playing for the jackpot {1}; close that night first, or "
                           "give this one's jackpot another name"),
    ON(NO_SELLER) = N_("there is no seller called \"{1}\"[[{terminal}; {bingo seller list} shows "
                       "them]]"),
    ON(SELLER_EXISTS) = N_("there is a seller called \"{1}\" already"),
    ON(BOOK_HELD) = N_("book {1} of \"{2}\" is with {3}; nothing was recorded"),
    ON(BOOK_NOT_HELD) = N_("{3} does not hold book {1} of \"{2}\"; nothing was recorded"),
    ON(NOT_THEIR_SALE) = N_("{3} did not sell book {1} of \"{2}\"; nothing was recorded"),
    ON(HOSTS_TO_CHANGE) = N_("only the host can change the sale of book {1} of \"{2}\", since the "
                             "host recorded it or the book has played"),
    ON(PILE_CHANGED) =
        N_("the pile of {1} has changed, and now has {2} books; nothing was recorded"),
    ON(MORE_THAN_ENTERED) = N_("that takes back more than the {2} that was entered for {1}"),
    ON(BOOK_HELD_BY_OTHER) = N_("book {1} of \"{2}\" is with another seller; nothing was recorded"),
    ON(HOLDS_NOTHING) = N_("{1} holds no books, so there is nothing to settle"),
    ON(NOT_SETTLED) =
        N_("{1} has no settlement to take back; only the latest can be, and only once"),
    ON(UNSETTLED) = N_("sellers still hold books, which somebody may have paid for: {1} in all, "
                       "with {2}[[{terminal}; record them with {bingo seller settle} or {bingo "
                       "seller return}, or begin without them with {--unsettled}]]"),
    ON(OTHER_CARD) = N_("that is not this game's card {1}; it is of another print run, or for "
                        "another game"),
    ON(OTHER_BOOK) = N_("that code is of no book of this night; it is of another night or print "
                        "run"),
};

/* The option or operand at fault, for a refusal whose sentence does not name it. */
static const char *const fields[G_N_ELEMENTS(sentences)] = {
    ON(CARDS_NOT_IN_DECK) = "cards",  ON(NO_SUCH_BOOK) = "range",   ON(BOOK_SOLD) = "range",
    ON(BOOK_UNSOLD) = "range",        ON(OTHER_BUYERS) = "range",   ON(MORE_THAN_PAID) = "amount",
    ON(LESS_THAN_REFUNDED) = "price", ON(STAGE_NOT_DUE) = "stage",  ON(TOO_FEW_CALLS) = "calls",
    ON(WHICH_STAGE) = "stage",        ON(NO_SUCH_STAGE) = "stage",  ON(WRONG_BALL_COUNT) = "ball",
    ON(BALL_TYPED_TWICE) = "ball",    ON(STAGE_NOT_OPEN) = "stage", ON(BOOK_HELD) = "range",
    ON(BOOK_HELD_BY_OTHER) = "range", ON(BOOK_NOT_HELD) = "range",  ON(NOT_THEIR_SALE) = "range",
    ON(OTHER_BOOK) = "range",         ON(WHICH_NIGHT) = "night",    ON(SELLER_EXISTS) = "name",
};

/* NO_SUCH_BOOK in the protocol is the code no-such-book. */
static void name_code(struct error *err, Bingo__Refusal refusal)
{
    const ProtobufCEnumValue *known =
        protobuf_c_enum_descriptor_get_value(&bingo__refusal__descriptor, (int)refusal);
    g_autofree char *name = g_ascii_strdown(known ? known->name : "OTHER", -1);
    g_strlcpy(err->code, g_strdelimit(name, "_", '-'), sizeof err->code);
}

void refusal_set(struct error *err, Bingo__Refusal code, const char *const *arguments)
{
    struct error made = {.refusal = (int)code};

    for (int i = 0; i < ERROR_ARGUMENTS && arguments[i]; i++) {
        text_copy(made.arguments[i], sizeof made.arguments[i], arguments[i]);
        text_scrub(made.arguments[i]);
    }
    const char *const values[ERROR_ARGUMENTS] = {made.arguments[0], made.arguments[1],
                                                 made.arguments[2]};
    const struct worded worded = wording_fill_in(_(sentences[code]), values, ERROR_ARGUMENTS);
    name_code(&made, code);
    error_in(&made, fields[code] ? fields[code] : worded.field);
    text_copy(made.text, sizeof made.text, wording_of_error(&worded, made.code));
    g_free(worded.text);
    *err = made;
}

const char *refusal_decimal(char text[24], uint64_t number)
{
    snprintf(text, 24, "%" PRIu64, number);
    return text;
}

Bingo__Error *refusal_encode(struct pool *pool, const struct error *err)
{
    Bingo__Error *message = MESSAGE_NEW(pool, error);
    message->code = (Bingo__Refusal)err->refusal;
    message->sentence = pool_text(pool, err->text);
    message->arguments = pool_new(pool, ERROR_ARGUMENTS, sizeof(char *));
    for (size_t i = 0; i < ERROR_ARGUMENTS; i++) {
        message->arguments[i] = pool_text(pool, err->arguments[i]);
        if (err->arguments[i][0])
            message->n_arguments = i + 1;
    }
    return message;
}

void refusal_decode(struct error *err, const Bingo__Error *message)
{
    const char *arguments[ERROR_ARGUMENTS] = {0};
    for (size_t i = 0; i < message->n_arguments && i < ERROR_ARGUMENTS; i++)
        arguments[i] = message->arguments[i];
    if ((size_t)message->code < G_N_ELEMENTS(sentences) && sentences[message->code])
        refusal_set(err, message->code, arguments);
    else
        error_format(err, CODE_SYSTEM, "%s", message->sentence);
}
