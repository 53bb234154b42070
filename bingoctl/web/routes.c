#include "bingoctl/web/routes.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/web/feed.h"
#include "bingoctl/web/seats.h"
#include "bingoctl/web/texts.h"
#include "common/util/i18n.h"

#define READ (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD)

static const char *const guards[][2] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
     "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
};

static void serve_nothing(struct evhttp_request *request)
{
    reply_text(request, HTTP_NOTFOUND, _("There is no such page."));
}

static void serve_builtin(struct evhttp_request *request, const char *name)
{
    const struct builtin *file = builtin_find("web", name);
    if (file && reply_type_of(name))
        reply_file(request, reply_type_of(name), file->bytes, file->size);
    else
        serve_nothing(request);
}

static void serve_display(struct site *site, struct evhttp_request *request)
{
    (void)site;
    pass_give_display_key(request);
    serve_builtin(request, "display.html");
}

static void serve_card(struct site *site, struct evhttp_request *request)
{
    (void)site;
    pass_give_token(request);
    serve_builtin(request, "card.html");
}

static void serve_setup(struct site *site, struct evhttp_request *request)
{
    reply_json(request, HTTP_OK,
               json_pack("{ss so ss? ss? sb sb}", "language", language_code(), "texts",
                         texts_json(), "join_url", site->join_url, "display_url", site->display_url,
                         "names", site->needs_names, "invited", site->invited));
}

static void serve_join_code(struct site *site, struct evhttp_request *request)
{
    if (site->join_url)
        reply_file(request, "image/svg+xml", site->join_code->str, site->join_code->len);
    else
        serve_nothing(request);
}

static void serve_display_code(struct site *site, struct evhttp_request *request)
{
    if (site->display_url)
        reply_file(request, "image/svg+xml", site->display_code->str, site->display_code->len);
    else
        serve_nothing(request);
}

/* An address that ends in a slash and a link's path that begins with one make "//card", and that
 * page asks for "//core/dom.js". libevent takes the first word of those for a host. */
static char *path_of(struct evhttp_request *request)
{
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *host = evhttp_uri_get_scheme(uri) ? NULL : evhttp_uri_get_host(uri);
    const char *path = evhttp_uri_get_path(uri) ? evhttp_uri_get_path(uri) : "";
    return host && *host ? g_strconcat(host, path, NULL)
                         : g_strdup(*path == '/' ? path + strspn(path, "/") : "");
}

static void serve_file(struct site *site, struct evhttp_request *request)
{
    g_autofree char *path = path_of(request);
    const struct web_picture *picture = pictures_at(&site->pictures, path);
    if (picture) {
        reply_header(request, "Cache-Control", "max-age=31536000, immutable");
        reply_file(request, picture->type, picture->bitmap.bytes->str, picture->bitmap.bytes->len);
    } else {
        serve_builtin(request, path);
    }
}

static const struct route {
    const char *path; /* NULL for any other */
    unsigned methods;
    const char *allow;
    void (*serve)(struct site *site, struct evhttp_request *request);
} routes[] = {
    {"", READ, "GET, HEAD", serve_display},
    {"card", READ, "GET, HEAD", serve_card},
    {"setup", READ, "GET, HEAD", serve_setup},
    {"join.svg", READ, "GET, HEAD", serve_join_code},
    {"display.svg", READ, "GET, HEAD", serve_display_code},
    {"events", EVHTTP_REQ_GET, "GET", feed_subscribe},
    {"seat", EVHTTP_REQ_GET | EVHTTP_REQ_POST, "GET, POST", seats_deal},
    {"claim", EVHTTP_REQ_POST, "POST", seats_claim},
    {"book", EVHTTP_REQ_GET, "GET", seats_book},
    {NULL, READ, "GET, HEAD", serve_file},
};

void routes_handle(struct evhttp_request *request, void *context)
{
    struct site *site = context;
    const char *host = request_header(request, "Host");
    const char *origin = request_header(request, "Origin");
    g_autofree char *path = path_of(request);
    const struct route *route = routes;

    while (route->path && strcmp(route->path, path) != 0)
        route++;
    for (size_t i = 0; i < G_N_ELEMENTS(guards); i++)
        reply_header(request, guards[i][0], guards[i][1]);

    if (!host || !address_allows_host(&site->address, host)) {
        reply_text(request, HTTP_FORBIDDEN,
                   _("This server does not go by that name. Use the address that 'bingo web' "
                     "printed, or start it with --url."));
    } else if (origin && !address_allows_origin(&site->address, origin, host)) {
        reply_text(request, HTTP_FORBIDDEN,
                   _("Pages of other sites cannot use this server. Behind a proxy, start "
                     "'bingo web' with --url."));
    } else if (!(route->methods & evhttp_request_get_command(request))) {
        reply_header(request, "Allow", route->allow);
        reply_text(request, HTTP_BADMETHOD, _("This page does not take that method."));
    } else {
        route->serve(site, request);
    }
}
