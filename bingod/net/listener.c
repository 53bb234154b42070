#include "bingod/net/listener.h"

#include <errno.h>
#include <event2/listener.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingod/log.h"
#include "bingod/net/request.h"
#include "bingod/systemd.h"
#include "common/util/clock.h"
#include "common/wire/places.h"

enum {
    RETRY_MS = 100,
    SPARE_DESCRIPTORS = 8
};

/* Turns a client away when few descriptors are left, because notifying systemd's watchdog needs
 * one. The kernel always gives the lowest free descriptor, so fd's number tells how many are in
 * use. */
static void admit(struct daemon *daemon, int fd, struct ucred peer)
{
    struct connection *connection = connection_accept(daemon, fd, peer.uid);
    struct rlimit limit;
    struct error err;
    if (!connection)
        return;
    connection->pid = peer.pid;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0 && (rlim_t)fd + SPARE_DESCRIPTORS >= limit.rlim_cur) {
        refuse(&err, OVER_LIMIT, "open-files", DECIMAL(limit.rlim_cur));
        connection_turn_away(connection, &err);
    }
}

static void on_accept(struct evconnlistener *acceptor, evutil_socket_t fd, struct sockaddr *peer,
                      int peer_size, void *context)
{
    struct listener *listener = context;
    struct ucred credentials;
    socklen_t size = sizeof credentials;
    (void)acceptor, (void)peer, (void)peer_size;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &credentials, &size) == 0)
        admit(listener->daemon, fd, credentials);
    else
        close(fd);
}

/* Out of descriptors, the socket stays readable and the loop would spin. */
static void on_accept_error(struct evconnlistener *acceptor, void *context)
{
    struct listener *listener = context;
    const struct timeval delay = clock_interval(RETRY_MS);
    if (!listener->starved)
        log_line("cannot accept connections for now: %s", strerror(errno));
    listener->starved = true;
    evconnlistener_disable(acceptor);
    evtimer_add(listener->retry, &delay);
}

static void on_retry(evutil_socket_t fd, short what, void *context)
{
    const struct listener *listener = context;
    (void)fd, (void)what;
    evconnlistener_enable(listener->acceptor);
}

static bool clear_path(const struct sockaddr_un *address, struct error *err)
{
    struct stat status;
    if (lstat(address->sun_path, &status) != 0)
        return true;
    if (!S_ISSOCK(status.st_mode))
        return error_set(err, CODE_EXISTS, "%s exists and is not a socket", address->sun_path);
    const int fd = places_connect(address);
    if (fd < 0 && errno == ECONNREFUSED) {
        unlink(address->sun_path);
        return true;
    }
    if (fd >= 0)
        close(fd);
    return error_set(err, CODE_BUSY, "another program is listening on %s", address->sun_path);
}

static int bind_path(struct listener *listener, const char *path, struct error *err)
{
    if (!places_address(&listener->address, path, err) || !clear_path(&listener->address, err))
        return -1;
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    listener->owns_path =
        fd >= 0 && bind(fd, (struct sockaddr *)&listener->address, sizeof listener->address) == 0;
    if (listener->owns_path && listen(fd, SOMAXCONN) == 0)
        return fd;
    error_format(err, CODE_SYSTEM, "cannot listen on %s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

static int open_socket(struct listener *listener, const char *path, struct error *err)
{
    socklen_t size = sizeof listener->address;
    int fd = systemd_socket();
    if (fd >= 0) {
        getsockname(fd, (struct sockaddr *)&listener->address, &size);
        return fd;
    }
    char *usual = path ? NULL : places_user_socket(err);
    if (path || usual)
        fd = bind_path(listener, path ? path : usual, err);
    g_free(usual);
    return fd;
}

bool listener_open(struct listener *listener, struct daemon *daemon, const char *path,
                   struct error *err)
{
    *listener = (struct listener){.daemon = daemon};
    const int fd = open_socket(listener, path, err);
    if (fd < 0)
        return false;
    evutil_make_socket_nonblocking(fd);
    listener->acceptor = evconnlistener_new(daemon->base, on_accept, listener,
                                            LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, 0, fd);
    listener->retry = evtimer_new(daemon->base, on_retry, listener);
    if (!listener->acceptor || !listener->retry)
        return error_set(err, CODE_SYSTEM, "cannot start the listener");
    evconnlistener_set_error_cb(listener->acceptor, on_accept_error);
    return true;
}

void listener_close(struct listener *listener)
{
    if (listener->owns_path)
        unlink(listener->address.sun_path);
    if (listener->acceptor)
        evconnlistener_free(listener->acceptor);
    if (listener->retry)
        event_free(listener->retry);
    *listener = (struct listener){0};
}
