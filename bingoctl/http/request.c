#include "bingoctl/http/request.h"

#include <event2/buffer.h>
#include <glib.h>
#include <string.h>

const char *request_header(struct evhttp_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

/* A user who joins an address that ends in a slash to a link that begins with one gets "//card".
 * libevent reads that as the host "card", so the host is put back into the path. */
char *request_path(struct evhttp_request *request)
{
    const struct evhttp_uri *uri = evhttp_request_get_evhttp_uri(request);
    const char *host = evhttp_uri_get_scheme(uri) ? NULL : evhttp_uri_get_host(uri);
    const char *path = evhttp_uri_get_path(uri) ? evhttp_uri_get_path(uri) : "";

    if (host && *host)
        return g_strconcat("/", host, path, NULL);
    return g_strconcat("/", *path == '/' ? path + strspn(path, "/") : "", NULL);
}

json_t *request_json(struct evhttp_request *request, size_t flags)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    const size_t size = evbuffer_get_length(body);
    return size ? json_loadb((const char *)evbuffer_pullup(body, -1), size, flags, NULL) : NULL;
}
