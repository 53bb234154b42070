/* Where the server listens, where browsers find it, and by which names they may. */
#pragma once

#include <netinet/in.h>

#include "common/util/error.h"

struct address {
    const char *given; /* as it was typed */
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } socket;
    socklen_t size;
    struct evhttp_uri *outside; /* from --url, or NULL */
};

/* Reads the values of --listen and --url, either of which may be NULL. Free the address even if
 * this fails. */
bool address_parse(struct address *address, const char *listen, const char *url, struct error *err);
void address_free(struct address *address);

/* The URL of the socket itself. If that listens on every interface, the URL names the one that
 * phones most likely reach. It ends in a slash, and the caller frees it. */
char *address_direct_url(const struct address *address);

/* The same for the URL to give to players, which is --url if there is one. */
char *address_public_url(const struct address *address);

/* Whether other machines cannot reach that URL. */
bool address_is_private(const struct address *address);

/* Writes a peer's address, or "" for a loopback one, behind which a proxy may stand for many. */
void address_of_peer(char text[INET6_ADDRSTRLEN], const struct sockaddr *peer);

/* Whether a Host header names this server. A stranger's name that resolves to it does not. */
bool address_allows_host(const struct address *address, const char *host);

/* Whether an Origin header names this server, in a request with that Host. */
bool address_allows_origin(const struct address *address, const char *origin, const char *host);
