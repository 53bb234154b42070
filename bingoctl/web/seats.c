#include "bingoctl/web/seats.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"
#include "bingoctl/web/answers.h"
#include "bingoctl/web/feed.h"
#include "bingoctl/web/offer.h"
#include "common/util/text.h"

/* Each of these returns why the phone is refused, or NULL. */

static const char *identify(const struct site *site, const json_t *key, struct pass *pass)
{
    if (pass->has_keys && (!site->invited || (key ? !pass_add_key(pass, json_string_value(key))
                                                  : pass->token_size == 0)))
        return "bad_key";
    return pass->token_size > 0 ? NULL : "no_cookie";
}

static const char *read_wishes(const json_t *body, struct question *question)
{
    const json_t *name = json_object_get(body, "name");
    const json_t *card = json_object_get(body, "card");
    Bingo__Question *message = &question->message;

    if (card && (!json_is_integer(card) || json_integer_value(card) < 0 ||
                 json_integer_value(card) > LIMIT_CARD_NUMBER))
        return "no_seat";
    message->one_card = card != NULL;
    message->card = (uint32_t)json_integer_value(card);
    message->session = (uint64_t)json_integer_value(json_object_get(body, "session"));
    if (!name || json_is_null(name))
        return NULL;
    if (!json_is_string(name) || strlen(json_string_value(name)) != json_string_length(name))
        return "bad_name";
    g_autofree char *tidy = text_normalize(json_string_value(name), TEXT_TIDY);
    return text_copy(question->name, sizeof question->name, tidy) ? NULL : "bad_name";
}

/* A seat can be had before there is a game, so that a phone which then sleeps plays the first. */
static const char *check_dealing(const struct site *site, const struct question *question)
{
    if (site->invited)
        return NULL;
    const bool open =
        site->follower.game ? offer_is_open(site) : site->join_url && !question->message.claim;
    return open ? NULL : "not_dealing";
}

static void ask(struct site *site, struct evhttp_request *request, bool claim, enum purpose purpose)
{
    /* The body is optional. A name with a NUL in it is read, so that it can be refused. */
    json_auto_t *body = request_json(request, JSON_ALLOW_NUL);
    const json_t *key = json_object_get(body, "key");
    struct pass pass = pass_read(request, key || site->invited || purpose == FOR_BOOK);
    const char *reason = identify(site, key, &pass);
    g_autofree struct question *question = question_new(purpose, &pass);

    question->message.adds_key = key != NULL;
    question->message.claim = claim;
    question->message.take = !claim && evhttp_request_get_command(request) == EVHTTP_REQ_POST;
    address_of_peer(question->address,
                    evhttp_connection_get_addr(evhttp_request_get_connection(request)));
    if (reason) {
        answers_refuse(request, strcmp(reason, "no_cookie") == 0 ? HTTP_FORBIDDEN : HTTP_CONFLICT,
                       reason);
    } else if (!follower_is_connected(&site->follower)) {
        answers_refuse(request, HTTP_SERVUNAVAIL, "failed");
    } else if ((reason = check_dealing(site, question)) || (reason = read_wishes(body, question))) {
        answers_refuse(request, HTTP_CONFLICT, reason);
    } else {
        questions_add(&site->questions, &site->server, request, g_steal_pointer(&question));
        feed_drain_soon(site);
    }
}

void seats_deal(struct site *site, struct evhttp_request *request)
{
    ask(site, request, false, FOR_SEAT);
}

void seats_claim(struct site *site, struct evhttp_request *request)
{
    ask(site, request, true, FOR_SEAT);
}

void seats_book(struct site *site, struct evhttp_request *request)
{
    ask(site, request, false, FOR_BOOK);
}
