#include "tests/bench/endpoint.h"

#include <glib.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/util/descriptors.h"
#include "common/util/text.h"
#include "tests/bench/process.h"

enum {
    PATIENCE_S = 20,
    READ_SIZE = 4096,
};

union address {
    struct sockaddr any;
    struct sockaddr_un local;
    struct sockaddr_in loopback;
};

static int open_socket(const struct endpoint *endpoint, union address *address, socklen_t *size)
{
    if (endpoint->path) {
        address->local = (struct sockaddr_un){.sun_family = AF_UNIX};
        text_copy(address->local.sun_path, sizeof address->local.sun_path, endpoint->path);
        *size = sizeof address->local;
    } else {
        address->loopback = (struct sockaddr_in){.sin_family = AF_INET,
                                                 .sin_port = htons(endpoint->port),
                                                 .sin_addr = {htonl(INADDR_LOOPBACK)}};
        *size = sizeof address->loopback;
    }
    const int fd = socket(address->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    need(fd >= 0, "cannot open a socket: %m; 'ulimit -Hn' must be at least 11000");
    if (!endpoint->path) /* accepted sockets inherit it */
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

int endpoint_listen(struct endpoint *endpoint)
{
    union address address;
    socklen_t size;
    const int fd = open_socket(endpoint, &address, &size);
    need(bind(fd, &address.any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
             getsockname(fd, &address.any, &size) == 0,
         "cannot listen: %m");
    if (!endpoint->path)
        endpoint->port = ntohs(address.loopback.sin_port);
    return fd;
}

int endpoint_connect(const struct endpoint *endpoint)
{
    for (const double deadline = seconds_now() + PATIENCE_S;; poll(NULL, 0, 5)) {
        union address address;
        socklen_t size;
        const int fd = open_socket(endpoint, &address, &size);
        if (connect(fd, &address.any, size) == 0)
            return fd;
        need(seconds_now() < deadline, "cannot connect to %s: %m",
             endpoint->path ? endpoint->path : "loopback");
        close(fd);
    }
}

void socket_send(int fd, const void *bytes, size_t size)
{
    need(send(fd, bytes, size, MSG_NOSIGNAL) == (ssize_t)size, "cannot send: %m");
}

void socket_await(int fd, const void *bytes, size_t size)
{
    GString *input = g_string_new(NULL);
    do {
        need(poll(&(struct pollfd){fd, POLLIN, 0}, 1, PATIENCE_S * 1000) == 1, "no answer came");
        const ssize_t got = descriptors_read(fd, input, READ_SIZE);
        need(got > 0, "the connection ended after \"%s\"", input->str);

    } while (!memmem(input->str, input->len, bytes, size));
    g_string_free(input, TRUE);
}
