#include "tests/bench/peers.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/bench/process.h"

/* A string literal's bytes and their count. */
#define BYTES_OF(literal) literal, sizeof(literal) - 1

static struct peer await_peer(struct process process, const char *path,
                              const struct dialect *dialect)
{
    const struct peer peer = {process.pid, {.path = path}, dialect};
    close(endpoint_connect(&peer.endpoint));
    return peer;
}

/* Redis */

static int redis_subscribe(const struct endpoint *server)
{
    const int fd = endpoint_connect(server);
    socket_send(fd, BYTES_OF("*2\r\n$9\r\nSUBSCRIBE\r\n$1\r\ng\r\n"));
    socket_await(fd, BYTES_OF(":1\r\n"));
    return fd;
}

static void redis_publish(GString *request, const struct round *round)
{
    g_string_append_printf(request, "*3\r\n$7\r\nPUBLISH\r\n$1\r\ng\r\n$%zu\r\n",
                           round->payload_size);
    g_string_append_len(request, round->payload, (gssize)round->payload_size);
    g_string_append(request, "\r\n");
}

struct peer peer_start_redis(void)
{
    static const struct dialect dialect = {endpoint_connect, redis_subscribe, redis_publish};
    const struct process process =
        process_start(WORDS("redis-server", "--port", "0", "--unixsocket", "redis.sock", "--save",
                            "", "--maxclients", "10100", "--logfile", PROCESS_LOG),
                      -1);
    return await_peer(process, "redis.sock", &dialect);
}

/* Mosquitto, in MQTT 3.1.1 */

static int mqtt_connect(const struct endpoint *server)
{
    const int fd = endpoint_connect(server);
    /* CONNECT for a clean session, with an hour's keep-alive and no name; then CONNACK. */
    socket_send(fd, BYTES_OF("\x10\x0C\x00\x04MQTT\x04\x02\x0E\x10\x00\x00"));
    socket_await(fd, BYTES_OF("\x20\x02\x00\x00"));
    return fd;
}

static int mqtt_subscribe(const struct endpoint *server)
{
    const int fd = mqtt_connect(server);
    /* SUBSCRIBE to the topic "g"; then SUBACK. */
    socket_send(fd, BYTES_OF("\x82\x06\x00\x01\x00\x01g\x00"));
    socket_await(fd, BYTES_OF("\x90\x03\x00\x01\x00"));
    return fd;
}

static void mqtt_publish(GString *request, const struct round *round)
{
    static const char topic[] = {0, 1, 'g'};
    g_string_append(request, "\x30");
    for (size_t left = sizeof topic + round->payload_size; left > 0; left >>= 7)
        g_string_append_c(request, (char)(left > 0x7F ? left | 0x80 : left));
    g_string_append_len(request, topic, (gssize)(sizeof topic));
    g_string_append_len(request, round->payload, (gssize)round->payload_size);
}

struct peer peer_start_mosquitto(void)
{
    static const struct dialect dialect = {mqtt_connect, mqtt_subscribe, mqtt_publish};
    FILE *settings = fopen("mosquitto.conf", "we");
    need(settings, "cannot write mosquitto.conf: %m");
    /* "user" only counts for root, who would otherwise become someone who cannot enter here. */
    fputs("listener 0 mosquitto.sock\nallow_anonymous true\nuser root\n"
          "sys_interval 0\nlog_type error\n",
          settings);
    fclose(settings);
    return await_peer(process_start(WORDS("mosquitto", "-c", "mosquitto.conf"), -1),
                      "mosquitto.sock", &dialect);
}

/* The floor. Its first connection is the publisher. */

static int floor_connect(const struct endpoint *server)
{
    const int fd = endpoint_connect(server);
    socket_await(fd, BYTES_OF("!"));
    return fd;
}

static void floor_publish(GString *request, const struct round *round)
{
    g_string_append_len(request, round->payload, (gssize)round->payload_size);
}

static void floor_serve(int listener, int watchers)
{
    int *fds = g_new0(int, (size_t)watchers + 1);
    struct round round;
    for (int i = 0; i <= watchers; i++) {
        fds[i] = accept(listener, NULL, NULL);
        socket_send(fds[i], BYTES_OF("!"));
    }
    for (ssize_t size; (size = read(fds[0], round.payload, sizeof round.payload)) > 0;)
        for (int i = 1; i <= watchers; i++)
            need(write(fds[i], round.payload, (size_t)size) == size, "cannot write: %m");
    g_free(fds);
}

struct peer peer_start_floor(struct endpoint endpoint, int watchers)
{
    static const struct dialect dialect = {floor_connect, floor_connect, floor_publish};
    const int listener = endpoint_listen(&endpoint);
    const pid_t pid = process_fork();
    if (pid == 0) {
        floor_serve(listener, watchers);
        _exit(0);
    }
    close(listener);
    return (struct peer){pid, endpoint, &dialect};
}
