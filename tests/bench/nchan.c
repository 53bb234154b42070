#include "tests/bench/nchan.h"

#include <glib.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/bench/process.h"

/* Without a master, the one worker ends with the trial. A raw stream adds a newline to a message
 * and nothing else, where Nchan's EventSource would add an id. */
#define SETTINGS                                                                                   \
    "load_module /usr/lib/nginx/modules/ngx_nchan_module.so;\n"                                    \
    "daemon off; master_process off; pid nginx.pid;\n"                                             \
    "events { worker_connections %d; }\n"                                                          \
    "http {\n"                                                                                     \
    "  access_log off; keepalive_timeout 10m;\n"                                                   \
    "  client_body_temp_path nginx; proxy_temp_path nginx; fastcgi_temp_path nginx;\n"             \
    "  uwsgi_temp_path nginx; scgi_temp_path nginx;\n"                                             \
    "  server {\n"                                                                                 \
    "    listen 127.0.0.1:%u;\n"                                                                   \
    "    location = /publish { nchan_publisher; nchan_channel_id game; }\n"                        \
    "    location = /events { nchan_subscriber http-raw-stream; nchan_channel_id game; }\n"        \
    "  }\n"                                                                                        \
    "}\n"

static int subscribe(const struct endpoint *server)
{
    static const char request[] = "GET /events HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n";
    const int fd = endpoint_connect(server);
    socket_send(fd, request, sizeof request - 1);
    socket_await(fd, "\r\n\r\n", 4);
    return fd;
}

static void publish(GString *request, const struct round *round)
{
    const size_t size = round->payload_size - 1; /* less the newline that Nchan adds */
    g_string_append_printf(
        request, "POST /publish HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: %zu\r\n\r\n", size);
    g_string_append_len(request, round->payload, (gssize)size);
}

struct peer nchan_start(int streams)
{
    static const struct dialect dialect = {endpoint_connect, subscribe, publish};
    struct peer peer = {.dialect = &dialect};
    FILE *settings = fopen("nginx.conf", "we");

    need(settings, "cannot write nginx.conf: %m");
    close(endpoint_listen(&peer.endpoint));
    /* nginx closes idle connections, the publisher's too, once a sixteenth or less are free. */
    fprintf(settings, SETTINGS, 2 * streams, peer.endpoint.port);
    fclose(settings);
    peer.pid =
        process_start(WORDS("/usr/sbin/nginx", "-p", ".", "-c", "nginx.conf", "-e", "stderr"), -1)
            .pid;
    close(endpoint_connect(&peer.endpoint));
    return peer;
}
