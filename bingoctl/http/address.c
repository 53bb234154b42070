#include "bingoctl/http/address.h"

#include <arpa/inet.h>
#include <event2/http.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    DEFAULT_PORT = 8075,
    NAME_SIZE = 256,
};

/* "host" or "host:port", as a URI that the caller frees; NULL if it is neither. */
static struct evhttp_uri *parse_authority(const char *text)
{
    g_autofree char *url = g_strdup_printf("http://%s", text);
    struct evhttp_uri *uri = strpbrk(text, "/?#@") ? NULL : evhttp_uri_parse(url);
    return uri;
}

/* An IPv6 address comes in brackets. */
static bool set_socket(struct address *address, const char *host, uint16_t port)
{
    char bare[INET6_ADDRSTRLEN];
    if (sscanf(host, "[%45[^]]", bare) == 1) {
        address->socket.v6 =
            (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = htons(port)};
        address->size = sizeof address->socket.v6;
        return inet_pton(AF_INET6, bare, &address->socket.v6.sin6_addr) == 1;
    }
    address->socket.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    address->size = sizeof address->socket.v4;
    return inet_pton(AF_INET, strcasecmp(host, "localhost") == 0 ? "127.0.0.1" : host,
                     &address->socket.v4.sin_addr) == 1;
}

static bool parse_listen(struct address *address, const char *text)
{
    uint64_t number;
    if (text_to_number(text, UINT16_MAX, &number))
        return set_socket(address, "localhost", (uint16_t)number);
    struct evhttp_uri *uri = parse_authority(text);
    if (!uri)
        return false;
    const int port = evhttp_uri_get_port(uri);
    const bool ok = port <= UINT16_MAX && set_socket(address, evhttp_uri_get_host(uri),
                                                     (uint16_t)(port < 0 ? DEFAULT_PORT : port));
    evhttp_uri_free(uri);
    return ok;
}

static bool is_plain_web_url(const struct evhttp_uri *uri)
{
    const char *scheme = uri ? evhttp_uri_get_scheme(uri) : NULL;
    return scheme && (strcmp(scheme, "http") == 0 || strcmp(scheme, "https") == 0) &&
           evhttp_uri_get_host(uri) && *evhttp_uri_get_host(uri) && !evhttp_uri_get_userinfo(uri) &&
           !evhttp_uri_get_query(uri) && !evhttp_uri_get_fragment(uri);
}

bool address_parse(struct address *address, const char *listen, const char *url, struct error *err)
{
    *address = (struct address){.given = listen ? listen : "127.0.0.1:8075"};
    if (!parse_listen(address, address->given))
        return error_set_in(err, "listen", CODE_BAD_VALUE,
                            _("\"%.80s\" is not an address to listen on; write it like "
                              "127.0.0.1:8075, or 0.0.0.0:8075 for the whole network"),
                            address->given);
    if (url && strlen(url) < NAME_SIZE)
        address->outside = evhttp_uri_parse(url);
    return !url || is_plain_web_url(address->outside) ||
           error_set_in(err, "url", CODE_BAD_VALUE,
                        _("\"%.80s\" is not a web address; write it like https://bingo.example/"),
                        url);
}

void address_free(struct address *address)
{
    if (address->outside)
        evhttp_uri_free(address->outside);
}

static bool has_default_route(const char *interface)
{
    g_autofree char *wanted = g_strdup_printf("\n%s\t00000000\t", interface);
    g_autofree char *routes = NULL;
    return g_file_get_contents("/proc/net/route", &routes, NULL, NULL) && strstr(routes, wanted);
}

/* Phones are on the Wi-Fi or behind the router, not on a VPN or a bridge for containers. A hall's
 * router may have no route out. */
static int likelihood(const struct ifaddrs *entry)
{
    if (!entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET ||
        !(entry->ifa_flags & IFF_RUNNING) || (entry->ifa_flags & IFF_LOOPBACK))
        return 0;
    const bool wireless = strncmp(entry->ifa_name, "wl", 2) == 0;
    const bool wired = entry->ifa_name[0] == 'e';
    return 1 + 4 * wireless + 2 * wired + has_default_route(entry->ifa_name);
}

static struct in_addr likeliest_interface(void)
{
    struct in_addr best = {htonl(INADDR_LOOPBACK)};
    struct ifaddrs *list;
    int most = 0;
    if (getifaddrs(&list) != 0)
        return best;
    for (const struct ifaddrs *entry = list; entry; entry = entry->ifa_next) {
        const int score = likelihood(entry);
        if (score > most) {
            most = score;
            best = ((const struct sockaddr_in *)(const void *)entry->ifa_addr)->sin_addr;
        }
    }
    freeifaddrs(list);
    return best;
}

char *address_direct_url(const struct address *address)
{
    const struct sockaddr_in6 *v6 = &address->socket.v6;
    const bool is_v6 = address->socket.any.sa_family == AF_INET6;
    const int port = ntohs(is_v6 ? v6->sin6_port : address->socket.v4.sin_port);
    char text[INET6_ADDRSTRLEN];

    if (is_v6 && !IN6_IS_ADDR_UNSPECIFIED(&v6->sin6_addr))
        return g_strdup_printf("http://[%s]:%d/",
                               inet_ntop(AF_INET6, &v6->sin6_addr, text, sizeof text), port);
    const bool everywhere = is_v6 || address->socket.v4.sin_addr.s_addr == htonl(INADDR_ANY);
    const struct in_addr v4 = everywhere ? likeliest_interface() : address->socket.v4.sin_addr;
    return g_strdup_printf("http://%s:%d/", inet_ntop(AF_INET, &v4, text, sizeof text), port);
}

/* As a browser writes it: without the scheme's own port. */
static char *origin_of(const struct evhttp_uri *uri)
{
    const char *scheme = evhttp_uri_get_scheme(uri);
    const int port = evhttp_uri_get_port(uri);
    if (port < 0 || port == (strcmp(scheme, "https") == 0 ? 443 : 80))
        return g_strdup_printf("%s://%s", scheme, evhttp_uri_get_host(uri));
    return g_strdup_printf("%s://%s:%d", scheme, evhttp_uri_get_host(uri), port);
}

char *address_public_url(const struct address *address)
{
    if (!address->outside)
        return address_direct_url(address);
    const char *path = evhttp_uri_get_path(address->outside);
    g_autofree char *origin = origin_of(address->outside);
    return g_strdup_printf("%s%s%s", origin, path,
                           *path && path[strlen(path) - 1] == '/' ? "" : "/");
}

bool address_is_private(const struct address *address)
{
    g_autofree char *url = address_direct_url(address);
    const bool loopback = strstr(url, "//127.") || strstr(url, "//[::1]");
    return loopback && !address->outside;
}

void address_of_peer(char text[INET6_ADDRSTRLEN], const struct sockaddr *peer)
{
    const struct in6_addr *v6 = peer && peer->sa_family == AF_INET6
                                    ? &((const struct sockaddr_in6 *)peer)->sin6_addr
                                    : NULL;
    const uint8_t *v4 = peer && peer->sa_family == AF_INET
                            ? (const uint8_t *)&((const struct sockaddr_in *)peer)->sin_addr
                        : v6 && IN6_IS_ADDR_V4MAPPED(v6) ? v6->s6_addr + 12
                                                         : NULL;

    *text = '\0';
    if (v4 && *v4 != IN_LOOPBACKNET)
        inet_ntop(AF_INET, v4, text, INET6_ADDRSTRLEN);
    else if (!v4 && v6 && !IN6_IS_ADDR_LOOPBACK(v6))
        inet_ntop(AF_INET6, v6, text, INET6_ADDRSTRLEN);
}

static bool is_own_name(const char *name)
{
    char own[NAME_SIZE] = "";
    gethostname(own, sizeof own - 1);
    const size_t first_label = strcspn(own, ".");
    return strcasecmp(name, own) == 0 || (strncasecmp(name, own, first_label) == 0 &&
                                          strcasecmp(name + first_label, ".local") == 0);
}

/* Any IP address and any port are allowed, so that tunnels work. That is safe, because DNS
 * rebinding needs a name, which points first at a stranger's page and then at us. */
bool address_allows_host(const struct address *address, const char *host)
{
    struct evhttp_uri *uri = parse_authority(host);
    struct address unused;
    if (!uri)
        return false;
    const char *name = evhttp_uri_get_host(uri);
    const bool ok =
        set_socket(&unused, name, 0) || is_own_name(name) ||
        (address->outside && strcasecmp(name, evhttp_uri_get_host(address->outside)) == 0);
    evhttp_uri_free(uri);
    return ok;
}

bool address_allows_origin(const struct address *address, const char *origin, const char *host)
{
    g_autofree char *direct = g_strdup_printf("http://%s", host);
    g_autofree char *outside = address->outside ? origin_of(address->outside) : NULL;
    return strcasecmp(origin, direct) == 0 || (outside && strcasecmp(origin, outside) == 0);
}
