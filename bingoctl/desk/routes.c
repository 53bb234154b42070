#include "bingoctl/desk/routes.h"

#include <glib.h>
#include <sodium.h>

#include "bingoctl/desk/actions.h"
#include "bingoctl/desk/decks.h"
#include "bingoctl/desk/decode.h"
#include "bingoctl/desk/door.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/paper.h"
#include "bingoctl/desk/plan.h"
#include "bingoctl/desk/projector.h"
#include "bingoctl/desk/run.h"
#include "bingoctl/desk/state.h"
#include "bingoctl/desk/tasks.h"
#include "bingoctl/desk/ticket.h"
#include "bingoctl/http/pages.h"
#include "bingoctl/http/qr.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/present/game_json.h"
#include "common/night/key.h"
#include "common/util/clock.h"
#include "common/util/i18n.h"

enum {
    HTTP_NO_SECRET = 401,
    USUAL_HALL_PORT = 8077,
    LONGEST_CODE = 512,
    FAREWELL_MS = 100, /* for the answer to leave */
};

static const struct guard guard = {
    .max_body = LIMIT_DESK_BODY,
    /* Cards and QR codes are shown from data: addresses, where an SVG has no origin or script. */
    .data_images = true,
    .wrong_host = N_("Pages of other sites cannot use the desk."),
    .wrong_origin = N_("Pages of other sites cannot use the desk."),
};

void routes_new_secret(char secret[SECRET_TEXT_SIZE])
{
    uint8_t bytes[SECRET_TEXT_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret, SECRET_TEXT_SIZE, bytes, sizeof bytes);
}

static void serve_page(const struct asked *asked)
{
    pages_serve(asked->request, "desk", *asked->rest ? asked->rest : "desk.html");
}

/* Those of a list that is being edited are only in the cache. */
static void serve_medium(const struct asked *asked)
{
    struct app *app = asked->app;
    GString *content = g_string_new(NULL);
    const bool is_cached = media_cache_get(asked->rest, content);
    g_autoptr(GBytes) medium = g_string_free_to_bytes(content);

    if (is_cached)
        media_server_reply(asked->request, medium);
    else if (app->live.open)
        media_server_serve(&app->media, &app->live.follower.link, &asked->listener->server,
                           asked->request, asked->rest);
    else
        reply_not_found(asked->request);
}

static void serve_speech(const struct asked *asked)
{
    speech_server_serve(&asked->app->speech, &asked->listener->server, asked->request);
}

static void serve_texts(const struct asked *asked)
{
    reply_json(asked->request, HTTP_OK, pages_texts("desk"));
}

static void serve_state(const struct asked *asked)
{
    reply_json(asked->request, HTTP_OK,
               (asked->access == ACCESS_HOST ? state_json : state_for_seller)(asked->app));
}

static void serve_run(const struct asked *asked)
{
    tasks_serve(asked, run_start);
}

static void serve_act(const struct asked *asked)
{
    tasks_serve(asked, actions_start);
}

static void serve_ticket(const struct asked *asked)
{
    tasks_serve(asked, ticket_start);
}

static void serve_copy(const struct asked *asked)
{
    tasks_serve(asked, plan_start_copy);
}

static void serve_code(const struct asked *asked)
{
    const char *text = member_text(asked->body, "text");
    g_autoptr(GString) svg = g_string_new(NULL);
    if (*text && strlen(text) <= LONGEST_CODE)
        qr_svg(svg, text);
    reply_json(asked->request, HTTP_OK, json_pack("{ss}", "svg", svg->str));
}

/* Its file has the port, and whether the host has left it open. */
static char *hall_path(const struct app *app)
{
    return g_build_filename(app->folder, ".hall.json", NULL);
}

/* Sellers' links have the port in them, so the last one is tried first. */
static bool open_hall(struct app *app, struct error *err)
{
    g_autofree char *path = hall_path(app);
    json_auto_t *last = json_load_file(path, 0, NULL);
    const uint64_t ports[] = {member_number(last, "port"), app->any_port ? 0 : USUAL_HALL_PORT, 0};

    for (size_t i = 0; !app_shared(app) && i < G_N_ELEMENTS(ports); i++) {
        g_autofree char *address = g_strdup_printf("0.0.0.0:%s", DECIMAL(ports[i]));
        if ((ports[i] || i + 1 == G_N_ELEMENTS(ports)) &&
            routes_listen(app, &app->hall, address, ACCESS_SELLER, err)) {
            json_auto_t *now = json_pack("{si sb}", "port",
                                         ntohs(app->hall.address.socket.v4.sin_port), "open", true);
            json_dump_file(now, path, 0);
        }
    }
    return app_shared(app) != NULL;
}

static void close_hall(struct app *app)
{
    g_autofree char *path = hall_path(app);
    json_auto_t *last = json_load_file(path, 0, NULL);

    routes_close(&app->hall);
    if (json_object_del(last, "open") == 0)
        json_dump_file(last, path, 0);
}

void routes_recall_hall(struct app *app)
{
    g_autofree char *path = hall_path(app);
    json_auto_t *last = json_load_file(path, 0, NULL);

    for (size_t i = 0; member_is_true(last, "open") && i < json_array_size(app->live.nights); i++)
        if (member_is_true(json_array_get(app->live.nights, i), "has_links"))
            open_hall(app, ERROR_IGNORED);
}

/* Opens the hall's network to sellers and phones, or closes it. The host's secret is not taken
 * there, so it never has to cross that network. */
static void serve_share(const struct asked *asked)
{
    struct app *app = asked->app;
    struct error err;

    if (!member_is_true(asked->body, "on")) {
        close_hall(app);
    } else if (!open_hall(app, &err)) {
        reply_text(asked->request, HTTP_CONFLICT, err.text);
        return;
    }
    live_refresh(app);
    serve_state(asked);
}

static void serve_quit(const struct asked *asked)
{
    const struct timeval pause = clock_interval(FAREWELL_MS);
    reply_json(asked->request, HTTP_OK, json_object());
    event_base_loopexit(asked->app->base, &pause);
}

static const struct route {
    const char *path; /* one that ends in / also matches every path below it */
    unsigned methods;
    enum access access;
    void (*serve)(const struct asked *asked);
} routes[] = {
    {"/texts", EVHTTP_REQ_GET, ACCESS_ANYONE, serve_texts},
    {"/api/state", EVHTTP_REQ_GET, ACCESS_SELLER, serve_state},
    {"/api/door", EVHTTP_REQ_POST, ACCESS_SELLER, door_serve},
    {"/api/ticket", EVHTTP_REQ_POST, ACCESS_SELLER, serve_ticket},
    {"/api/run", EVHTTP_REQ_POST, ACCESS_SELLER, serve_run},
    {"/api/code", EVHTTP_REQ_POST, ACCESS_SELLER, serve_code},
    {"/api/events", EVHTTP_REQ_GET, ACCESS_HOST, live_subscribe},
    {"/api/act", EVHTTP_REQ_POST, ACCESS_HOST, serve_act},
    {"/api/night", EVHTTP_REQ_POST, ACCESS_HOST, live_choose},
    {"/api/copy", EVHTTP_REQ_POST, ACCESS_HOST, serve_copy},
    {"/api/projector", EVHTTP_REQ_POST, ACCESS_HOST, projector_serve},
    {"/api/programme/", EVHTTP_REQ_GET | EVHTTP_REQ_POST, ACCESS_HOST, plan_serve},
    {"/api/paper", EVHTTP_REQ_POST, ACCESS_HOST, paper_serve},
    {"/api/decks/", EVHTTP_REQ_GET | EVHTTP_REQ_POST, ACCESS_HOST, decks_serve},
    {"/api/share", EVHTTP_REQ_POST, ACCESS_HOST, serve_share},
    {"/api/decode", EVHTTP_REQ_POST, ACCESS_HOST, decode_serve},
    {"/api/speech", EVHTTP_REQ_GET, ACCESS_HOST, serve_speech},
    {"/api/quit", EVHTTP_REQ_POST, ACCESS_HOST, serve_quit},
    {"/api/files/", EVHTTP_REQ_GET | EVHTTP_REQ_PUT | EVHTTP_REQ_DELETE, ACCESS_HOST, files_serve},
    {"/" GAME_JSON_PICTURES, REQUEST_READS, ACCESS_ANYONE, serve_medium},
    {"/" GAME_JSON_CLIPS, REQUEST_READS, ACCESS_ANYONE, serve_medium},
    {"/", REQUEST_READS, ACCESS_ANYONE, serve_page},
};

static const struct route *find_route(const char *path)
{
    const struct route *route = routes;
    while (g_str_has_suffix(route->path, "/") ? !g_str_has_prefix(path, route->path)
                                              : strcmp(path, route->path) != 0)
        route++;
    return route;
}

/* The secret comes in a header, since a cookie would go to every port of this computer. NULL if
 * there is none. */
static const char *secret_of(struct evhttp_request *request)
{
    static const char scheme[] = "Bearer ";
    const char *header = request_header(request, "Authorization");

    return header && g_str_has_prefix(header, scheme) &&
                   strlen(header) == strlen(scheme) + SECRET_TEXT_SIZE - 1
               ? header + strlen(scheme)
               : NULL;
}

/* Sets who is asking. Fails only if the daemon cannot say, which must not pass for an ended link.
 */
static bool identify(struct asked *asked, struct pool *pool, struct error *err)
{
    const char *secret = secret_of(asked->request);
    uint8_t key[KEY_SIZE];
    uint8_t hash[HASH_SIZE];

    if (secret && asked->listener->most == ACCESS_HOST &&
        sodium_memcmp(secret, asked->app->host_secret, SECRET_TEXT_SIZE) == 0)
        asked->access = ACCESS_HOST;
    if (!secret || asked->access == ACCESS_HOST || !hash_from_hex(key, sizeof key, secret))
        return true;
    key_hash(hash, key, sizeof key);
    const ProtobufCBinaryData bytes = {sizeof hash, hash};
    const Bingo__Reply *reply = link_ask_once(asked->app->daemon, BINGO__ROLE__HOST,
                                              REQUEST(FIND_SELLER, find_seller = bytes), pool, err);
    asked->seller = reply ? reply->seller : NULL;
    asked->access = reply ? ACCESS_SELLER : ACCESS_ANYONE;
    return reply || REFUSED(err, BAD_KEY);
}

static void serve(const struct route *route, struct asked asked)
{
    const bool has_body = evhttp_request_get_command(asked.request) == EVHTTP_REQ_POST;
    json_auto_t *body = has_body ? request_json(asked.request, 0) : NULL;

    asked.body = body;
    if (has_body && !json_is_object(body))
        tasks_refuse_request(asked.request);
    else
        route->serve(&asked);
}

static void handle(struct evhttp_request *request, void *context)
{
    struct listener *listener = context;
    g_autofree char *path = request_path(request);
    const struct route *route = find_route(path);
    struct asked asked = {listener->app, listener, request, ACCESS_ANYONE,
                          .rest = path + strlen(route->path)};
    SCOPED(pool) pool = {0};
    struct error err;

    if (route->access > ACCESS_ANYONE && !identify(&asked, &pool, &err)) {
        reply_text(request, HTTP_SERVUNAVAIL, err.text);
    } else if (asked.access == ACCESS_ANYONE && route->access > asked.access) {
        reply_header(request, "WWW-Authenticate", "Bearer");
        reply_text(request, HTTP_NO_SECRET, _("This page is locked"));
    } else if (route->access > asked.access) {
        reply_text(request, HTTP_FORBIDDEN, _("This link can only sell books."));
    } else if (guard_method(request, route->methods)) {
        serve(route, asked);
    }
}

bool routes_listen(struct app *app, struct listener *listener, const char *address,
                   enum access most, struct error *err)
{
    address_free(&listener->address);
    *listener = (struct listener){
        .app = app,
        .server = {.guard = &guard,
                   .handle = handle,
                   .context = listener,
                   .patience_ms = LIMIT_STALL_MS},
        .most = most,
    };
    return address_parse(&listener->address, address, app->url, err) &&
           server_open(&listener->server, app->base, &listener->address, LIMIT_DESK_CONNECTIONS,
                       err);
}

void routes_close(struct listener *listener)
{
    server_close(&listener->server);
    address_free(&listener->address);
    *listener = (struct listener){0};
}
