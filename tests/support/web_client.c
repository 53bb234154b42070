#include "tests/support/web_client.h"

#include <errno.h>
#include <glib.h>
#include <netinet/in.h>
#include <time.h>
#include <unistd.h>

#include "common/util/descriptors.h"

enum {
    PATIENCE_SECONDS = 20, /* less than the server's own deadline, which must not pass a test */
    CHUNK = 4096,
};

static int port;

struct job *web_start(const char *options)
{
    struct job *web = job_start("exec bingo web --listen 127.0.0.1:0 %s", options);
    const char *url =
        strstr(job_await_out(web, strstr(options, "--json") ? "}\n" : "/\n", 1), "http://");
    assert_non_null(url);
    port = (int)strtol(strchr(url + strlen("http://"), ':') + 1, NULL, 10);
    return web;
}

void web_talk_to(int its_port)
{
    port = its_port;
}

int web_port(void)
{
    return port;
}

int web_send(const char *text)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_true(fd >= 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    assert_int_equal(connect(fd, (const struct sockaddr *)&address, sizeof address), 0);
    send(fd, text, strlen(text), MSG_NOSIGNAL);
    return fd;
}

char *web_read(int fd, const char *part)
{
    const time_t deadline = time(NULL) + PATIENCE_SECONDS; /* heartbeats outlast any timeout */
    GString *seen = g_string_new(NULL);
    ssize_t size = 1;

    while (size > 0 && !(part && strstr(seen->str, part)) && time(NULL) < deadline) {
        size = descriptors_read(fd, seen, CHUNK);
    }
    const bool ended = size == 0 || (size < 0 && errno == ECONNRESET);
    char *text = sandbox_keep(g_string_free(seen, FALSE));
    if (part)
        assert_contains(text, part);
    else
        assert_true(ended);
    return text;
}

char *web_exchange(const char *text)
{
    const int fd = web_send(text);
    char *answer = web_read(fd, NULL);
    close(fd);
    return answer;
}

char *web_ask(const char *request, const char *headers)
{
    return web_exchange(format("%s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n%s\r\n",
                               request, port, headers));
}

int web_listen(const char *query, const char *headers)
{
    return web_send(format("GET /events%s HTTP/1.1\r\nHost: localhost\r\n%s\r\n", query, headers));
}

int web_subscribe(void)
{
    return web_listen("", "");
}

char *await_news(const char *part)
{
    return web_read(web_subscribe(), part);
}

static const char *phone_with_cookie(const char *answer, const char *name)
{
    const char *cookie = strstr(answer, name);
    assert_non_null(cookie);
    return format("Cookie: other=1; %.*s\r\n", (int)strcspn(cookie, ";"), cookie);
}

const char *new_phone(void)
{
    return phone_with_cookie(web_ask("GET /card", ""), "bingo_seat=");
}

const char *web_join(const char *name)
{
    const char *phone = new_phone();
    assert_status(web_post("/seat", phone, format("{\"name\":\"%s\"}", name)), 200);
    return phone;
}

char *web_key_from(const char *command)
{
    const char *key = strstr(run_ok("%s --json", command), "\"key\":\"");
    assert_non_null(key);
    return format("%.32s", key + strlen("\"key\":\""));
}

const char *web_add_key(const char *phone, const char *key)
{
    return phone_with_cookie(web_post("/seat", phone, format("{\"key\":\"%s\"}", key)),
                             "bingo_key=");
}

const char *seated_phone(int card)
{
    const char *phone = new_phone();
    assert_contains(web_ask("POST /seat", phone), format("\"card\":%d,", card));
    return phone;
}

char *web_post(const char *path, const char *phone, const char *body)
{
    return web_exchange(format("POST %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: close\r\n"
                               "Content-Length: %zu\r\n%s\r\n%s",
                               path, port, strlen(body), phone, body));
}
