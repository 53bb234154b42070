#include "bingoctl/web/routes.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/http/pages.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/web/feed.h"
#include "bingoctl/web/seats.h"
#include "common/util/i18n.h"

const struct guard routes_guard = {
    .max_body = LIMIT_WEB_BODY,
    .wrong_host = N_("This server does not go by that name. Use the address that 'bingo web' "
                     "printed, or start it with --url."),
    .wrong_origin = N_("Pages of other sites cannot use this server. Behind a proxy, start "
                       "'bingo web' with --url."),
};

static void serve_display(struct site *site, struct evhttp_request *request)
{
    (void)site;
    pass_give_display_key(request);
    pages_serve(request, "web", "display.html");
}

static void serve_card(struct site *site, struct evhttp_request *request)
{
    (void)site;
    pass_give_token(request);
    pages_serve(request, "web", "card.html");
}

static void serve_setup(struct site *site, struct evhttp_request *request)
{
    json_t *setup = pages_texts("web");
    json_object_update_new(setup, json_pack("{ss? ss? sb sb}", "join_url", site->join_url,
                                            "display_url", site->display_url, "names",
                                            site->needs_names, "invited", site->invited));
    reply_json(request, HTTP_OK, setup);
}

static void serve_join_code(struct site *site, struct evhttp_request *request)
{
    if (site->join_url)
        reply_file(request, "image/svg+xml", site->join_code->str, site->join_code->len);
    else
        reply_not_found(request);
}

static void serve_display_code(struct site *site, struct evhttp_request *request)
{
    if (site->display_url)
        reply_file(request, "image/svg+xml", site->display_code->str, site->display_code->len);
    else
        reply_not_found(request);
}

static void serve_speech(struct site *site, struct evhttp_request *request)
{
    speech_server_serve(&site->speech, &site->server, request);
}

/* The daemon knows whether the key is the projector's. */
static void serve_silence(struct site *site, struct evhttp_request *request)
{
    const struct game *game = site->follower.game;
    const struct pass pass = pass_read(request, true);

    if (!pass.display_key_size || !game || !follower_is_connected(&site->follower)) {
        reply_json(request, HTTP_OK, json_object());
        return;
    }
    struct question *question = question_new(FOR_SILENCE, &pass);
    question->message.session = game->id;
    questions_add(&site->questions, &site->server, request, question);
    feed_drain_soon(site);
}

static void serve_file(struct site *site, struct evhttp_request *request)
{
    g_autofree char *path = request_path(request);

    if (g_str_has_prefix(path + 1, GAME_JSON_PICTURES) ||
        g_str_has_prefix(path + 1, GAME_JSON_CLIPS))
        media_server_serve(&site->media, &site->follower.link, &site->server, request,
                           strchr(path + 1, '/') + 1);
    else
        pages_serve(request, "web", path + 1);
}

static const struct route {
    const char *path; /* NULL for any other */
    unsigned methods;
    void (*serve)(struct site *site, struct evhttp_request *request);
} routes[] = {
    {"/", REQUEST_READS, serve_display},
    {"/card", REQUEST_READS, serve_card},
    {"/setup", REQUEST_READS, serve_setup},
    {"/join.svg", REQUEST_READS, serve_join_code},
    {"/display.svg", REQUEST_READS, serve_display_code},
    {"/events", EVHTTP_REQ_GET, feed_subscribe},
    {"/seat", EVHTTP_REQ_GET | EVHTTP_REQ_POST, seats_deal},
    {"/claim", EVHTTP_REQ_POST, seats_claim},
    {"/book", EVHTTP_REQ_GET, seats_book},
    {"/speech", EVHTTP_REQ_GET, serve_speech},
    {"/silence", EVHTTP_REQ_POST, serve_silence},
    {NULL, REQUEST_READS, serve_file},
};

void routes_handle(struct evhttp_request *request, void *site)
{
    g_autofree char *path = request_path(request);
    const struct route *route = routes;

    while (route->path && strcmp(route->path, path) != 0)
        route++;
    if (guard_method(request, route->methods))
        route->serve(site, request);
}
