#include "bingoctl/web/answers.h"

#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/view/card.h"
#include "bingoctl/present/winners.h"
#include "bingoctl/web/streams.h"
#include "common/game/codec.h"
#include "common/game/verdict.h"
#include "common/wire/refusal.h"

void answers_refuse(struct evhttp_request *request, int status, const char *reason)
{
    reply_json(request, status, json_pack("{ss}", "error", reason));
}

static void pass_on_refusal(struct site *site, struct evhttp_request *request,
                            const Bingo__Error *refusal)
{
    static const char *const reasons[] = {
        [BINGO__REFUSAL__OVER_LIMIT] = "no_cards_left",
        [BINGO__REFUSAL__NO_CARDS_LEFT] = "no_cards_left",
        [BINGO__REFUSAL__NO_CARDS] = "not_dealing",
        [BINGO__REFUSAL__NO_SEAT] = "no_seat",
        [BINGO__REFUSAL__NOT_PLAYING] = "not_playing",
        [BINGO__REFUSAL__DECK_LACKS_SEAT] = "deck_lacks_card",
        [BINGO__REFUSAL__ANSWER_HIDDEN] = "answer_hidden",
        [BINGO__REFUSAL__NAME_NEEDED] = "name_needed",
        [BINGO__REFUSAL__BAD_NAME] = "bad_name",
        [BINGO__REFUSAL__DOOR_CLOSED] = "door_closed",
        [BINGO__REFUSAL__BAD_KEY] = "bad_key",
        [BINGO__REFUSAL__TOO_MANY_CARDS] = "too_many_cards",
        [BINGO__REFUSAL__ADDRESS_HAS_ENOUGH] = "address_has_enough",
        [BINGO__REFUSAL__CLAIM_TOO_LATE] = "too_late",
    };
    struct error err;

    refusal_decode(&err, refusal);
    const bool none_left = REFUSED(&err, NO_CARDS_LEFT) || REFUSED(&err, OVER_LIMIT);
    const char *reason = (size_t)err.refusal < G_N_ELEMENTS(reasons) ? reasons[err.refusal] : NULL;
    if (none_left && !site->said_none_left)
        output_note(CODE_RISK, _("a phone got no card: %s (see {bingo release --help})"), err.text);
    else if (!reason || (REFUSED(&err, DOOR_CLOSED) && !site->said_closed) ||
             (REFUSED(&err, ADDRESS_HAS_ENOUGH) && !site->said_crowded))
        output_pass_on(NOTE_OF(&err));
    site->said_none_left |= none_left;
    site->said_crowded |= REFUSED(&err, ADDRESS_HAS_ENOUGH);
    site->said_closed |= REFUSED(&err, DOOR_CLOSED);
    answers_refuse(request, reason ? HTTP_CONFLICT : HTTP_SERVUNAVAIL, reason ? reason : "failed");
}

static json_t *with_buyer(json_t *object, const Bingo__Answer *answer)
{
    json_auto_t *books = json_array();
    json_auto_t *kinds = json_array();

    for (size_t i = 0; i < answer->n_kinds; i++)
        json_array_append_new(kinds, json_string(answer->kinds[i]));
    for (size_t i = 0; i < answer->n_books; i++)
        json_array_append_new(books, json_integer(answer->books[i]));
    json_object_set_new(object, "name", json_string(answer->name));
    if (answer->n_books > 0)
        json_object_update_new(
            object, json_pack("{sO ss sO}", "books", books, "kind", answer->kind, "kinds", kinds));
    return object;
}

static json_t *wins_json(const Bingo__Answer *answer)
{
    json_t *wins = json_array();

    for (size_t i = 0; i < answer->n_wins; i++) {
        const Bingo__SeatWin *win = answer->wins[i];
        json_array_append_new(
            wins, json_pack("{sI sI sI ss}", "session", (json_int_t)win->session, "card",
                            (json_int_t)win->card, "stage", (json_int_t)win->stage, "title",
                            *win->title ? PHRASE_PRIZE(win->title, win->place) : ""));
    }
    return wins;
}

/* Those of the stages on view that a card has won. */
static json_t *won_stages_json(const struct game *game, uint32_t card)
{
    struct winners_shown shown[LIMIT_STAGES];
    const int count = winners_on_show(game, shown);
    json_t *stages = json_array();

    for (int i = 0; i < count; i++)
        if (game_find_win(game, shown[i].stage, card))
            json_array_append_new(stages, json_integer(shown[i].stage));
    return stages;
}

static json_t *lost_stages_json(const struct game *game, uint32_t card)
{
    stage_set lost = 0;

    FOR_STAGES(stage, game_recent_stages(game))
        lost |= game_losing_ball(game, stage, card) ? STAGE_BIT(stage) : 0;
    return game_json_stages(lost, 0);
}

/* game is NULL for a seat that was taken before there is one. */
static json_t *seat_json(const struct game *game, const Bingo__Seat *seat)
{
    struct card card;

    if (!game || !codec_decode_card(&card, game_format(game), seat->card, seat->cells))
        return json_pack("{sn sI so s[] sb sb s[] s[]}", "session", "card", (json_int_t)seat->card,
                         "label", json_sprintf("%u", seat->card), "cells", "playing", false, "won",
                         false, "won_stages", "places");
    json_t *stages = seat->playing ? won_stages_json(game, seat->card) : json_array();
    return json_pack(
        "{sI sI so so sb sb so so sb so so}", "session", (json_int_t)game->id, "card",
        (json_int_t)seat->card, "label", json_sprintf("%0*u", game->deck.pad_width, seat->card),
        "cells", game_json_balls(card.cells, (size_t)format_cells(game_format(game))), "playing",
        seat->playing, "won", json_array_size(stages) > 0, "won_stages", stages, "places",
        view_places(&card, game_format(game)), "barred", card_set_has(&game->barred, seat->card),
        "shut_out", game_json_stages(verdict_shut_out(game, &card), 0), "lost_stages",
        lost_stages_json(game, seat->card));
}

static json_t *seats_json(const struct game *game, const Bingo__Answer *answer)
{
    json_t *cards = json_array();
    for (size_t i = 0; i < answer->n_seats; i++)
        json_array_append_new(cards, seat_json(game, answer->seats[i]));
    return with_buyer(json_pack("{so? so so*}", "session",
                                game ? json_integer((json_int_t)game->id) : NULL, "cards", cards,
                                "wins", answer->n_wins > 0 ? wins_json(answer) : NULL),
                      answer);
}

static json_t *claims_json(const struct game *game, const Bingo__Answer *answer)
{
    json_t *claims = json_array();
    for (size_t i = 0; i < answer->n_verdicts; i++)
        json_array_append_new(claims, view_verdict(game, answer->verdicts[i]));
    return json_pack("{so}", "claims", claims);
}

static json_t *book_card_json(const struct format *format, uint32_t pad_width,
                              const Bingo__Seat *seat)
{
    struct card card;
    if (!codec_decode_card(&card, format, seat->card, seat->cells))
        return NULL;
    return json_pack("{sI so so so}", "card", (json_int_t)seat->card, "label",
                     json_sprintf("%0*u", (int)MIN(pad_width, LIMIT_PAD_WIDTH), seat->card),
                     "cells", game_json_balls(card.cells, (size_t)format_cells(format)), "places",
                     view_places(&card, format));
}

static json_t *book_page_json(const Bingo__NightView *night, const Bingo__BookPage *page)
{
    const Bingo__DeckInfo *deck = page->deck;
    g_autoptr(GString) prizes = g_string_new(NULL);
    SCOPED(symbols) shown = {0};
    struct format format;

    if (!deck || page->item >= night->n_items || !codec_decode_format(&format, deck->format))
        return NULL;
    symbols_set_numbers(&shown, format.balls);
    if ((deck->n_symbols && !codec_decode_symbols(&shown, (size_t)format.balls, deck)) ||
        !codec_decode_media(&shown, page->media))
        return NULL;
    const Bingo__ItemView *item = night->items[page->item];
    json_t *cards = json_array();
    json_t *symbols = deck->n_symbols ? json_array() : NULL;
    format.free_center = deck->free_center;
    for (size_t i = 0; i < page->n_seats; i++)
        json_array_append_new(cards, book_card_json(&format, deck->pad_width, page->seats[i]));
    for (size_t i = 0; i < deck->n_symbols; i++)
        json_array_append_new(symbols, json_string(deck->symbols[i]));
    night_phrase_prizes(prizes, night, item);
    json_t *object =
        json_pack("{ss sI ss ss ss ss ss so* ss si si so so}", "name", item->name, "number",
                  (json_int_t)item->number, "color", item->color, "color_name", item->color_name,
                  "prizes", prizes->str, "run", deck->run, "center", deck->center, "symbols",
                  symbols, "format", FORMAT_NAME(&format), "rows", format.rows, "columns",
                  format.columns, "layout", view_layout(&format, &shown), "cards", cards);
    return page->media ? view_add_pictures(object, &shown) : object;
}

static json_t *book_json(const Bingo__Book *book)
{
    json_t *games = json_array();
    for (size_t i = 0; i < book->n_pages; i++)
        json_array_append_new(games, book_page_json(book->night, book->pages[i]));
    return with_buyer(json_pack("{ss so}", "title", book->night->title, "games", games),
                      book->buyer);
}

/* The next game may have begun since the question was asked. An answer about the old one is then
 * not worded from the new one. */
static void answer(struct site *site, const struct question *question, const Bingo__Reply *reply,
                   size_t index)
{
    const struct game *game = site->follower.game;
    const Bingo__Answers *answers =
        reply->body_case == BINGO__REPLY__BODY_ANSWERS ? reply->answers : NULL;
    const Bingo__Answer *own =
        answers && index < answers->n_answers ? answers->answers[index] : NULL;

    if (question->purpose == FOR_ROLL_CALL) {
        streams_take_answer(site, question, own);
    } else if (question->purpose == FOR_SILENCE) {
        reply_json(question->request, HTTP_OK, json_object());
    } else if (question->purpose == FOR_STREAM) {
        streams_begin(site, question->request, &question->pass, own);
    } else if (reply->body_case == BINGO__REPLY__BODY_ERROR || (own && own->error)) {
        pass_on_refusal(site, question->request, own ? own->error : reply->error);
    } else if (reply->body_case == BINGO__REPLY__BODY_BOOK && reply->book->night &&
               reply->book->buyer) {
        reply_json(question->request, HTTP_OK, book_json(reply->book));
    } else if (!own || (question->message.claim &&
                        (!game || game->id != answers->session || own->n_verdicts == 0))) {
        answers_refuse(question->request, HTTP_SERVUNAVAIL, "failed");
    } else {
        if (question->message.adds_key)
            pass_give_keys(question->request, own->keys);
        game = game && game->id == answers->session ? game : NULL;
        reply_json(question->request, HTTP_OK,
                   question->message.claim ? claims_json(game, own) : seats_json(game, own));
    }
}

json_t *answers_give(struct site *site, const Bingo__Reply *reply)
{
    const Bingo__Lobby *lobby =
        reply->body_case == BINGO__REPLY__BODY_ANSWERS ? reply->answers->lobby : NULL;
    struct question *question;

    for (size_t i = 0; (question = questions_take(&site->questions, &site->server, false)); i++) {
        if (question->request || question->purpose == FOR_ROLL_CALL)
            answer(site, question, reply, i);
        g_free(question);
    }
    if (reply->body_case == BINGO__REPLY__BODY_ANSWERS)
        site->ask_again_ms = reply->answers->ask_again_ms;
    if (!lobby)
        return NULL;
    json_t *names = json_array();
    for (size_t i = 0; i < lobby->n_names; i++)
        json_array_append_new(names, json_string(lobby->names[i]));
    json_decref(site->questions.lobby);
    site->questions.lobby =
        json_pack("{ss sI so sb}", "event", "lobby", "count", (json_int_t)lobby->phones, "names",
                  names, "closed", lobby->closed);
    return json_incref(site->questions.lobby);
}

void answers_give_up(struct site *site)
{
    for (struct question *question;
         (question = questions_take(&site->questions, &site->server, true)); g_free(question))
        if (question->request)
            answers_refuse(question->request, HTTP_SERVUNAVAIL, "failed");
}
