#include "bingoctl/http/guard.h"

#include <glib.h>

#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"
#include "common/util/i18n.h"

#define POLICY(images)                                                                             \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src " images "; "                \
    "connect-src 'self'; media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors "   \
    "'none'"

static void add_headers(const struct guard *guard, struct evhttp_request *request)
{
    reply_header(request, "Content-Security-Policy",
                 guard->data_images ? POLICY("'self' data:") : POLICY("'self'"));
    reply_header(request, "X-Content-Type-Options", "nosniff");
    reply_header(request, "Referrer-Policy", "same-origin");
    reply_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    reply_header(request, "Cross-Origin-Opener-Policy", "same-origin");
}

bool guard_admit(const struct guard *guard, const struct address *address,
                 struct evhttp_request *request)
{
    const char *host = request_header(request, "Host");
    const char *origin = request_header(request, "Origin");

    add_headers(guard, request);
    if (!host || !address_allows_host(address, host)) {
        reply_text(request, HTTP_FORBIDDEN, _(guard->wrong_host));
        return false;
    }
    if (origin && !address_allows_origin(address, origin, host)) {
        reply_text(request, HTTP_FORBIDDEN, _(guard->wrong_origin));
        return false;
    }
    return true;
}

bool guard_method(struct evhttp_request *request, unsigned methods)
{
    static const struct {
        unsigned method;
        const char *name;
    } names[] = {
        {EVHTTP_REQ_GET, "GET"}, {EVHTTP_REQ_HEAD, "HEAD"},     {EVHTTP_REQ_POST, "POST"},
        {EVHTTP_REQ_PUT, "PUT"}, {EVHTTP_REQ_DELETE, "DELETE"},
    };

    if (methods & evhttp_request_get_command(request))
        return true;
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (methods & names[i].method)
            g_string_append_printf(allowed, "%s%s", allowed->len ? ", " : "", names[i].name);
    reply_header(request, "Allow", allowed->str);
    reply_text(request, HTTP_BADMETHOD, _("This page does not take that method."));
    return false;
}
