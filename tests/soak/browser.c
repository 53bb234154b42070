#include "tests/soak/browser.h"

#include <errno.h>
#include <glib.h>
#include <netinet/in.h>
#include <unistd.h>

#include "common/util/descriptors.h"
#include "tests/support/test.h"

enum {
    PATIENCE_SECONDS = 60
};

void answer_free(struct answer *answer)
{
    json_decref(answer->body);
    *answer = (struct answer){0};
}

int browser_send(int port, const char *request, const char *header, const json_t *body)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    g_autofree char *json = body ? json_dumps(body, JSON_COMPACT) : g_strdup("");
    g_autofree char *text =
        g_strdup_printf("%s HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                        "%s%sContent-Length: %zu\r\n\r\n%s",
                        request, header, *header ? "\r\n" : "", strlen(json), json);
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);

    assert_true(fd >= 0);
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (connect(fd, (const struct sockaddr *)&address, sizeof address) != 0)
        fail_msg("cannot connect for %s: %s", request, strerror(errno));
    assert_int_equal(send(fd, text, strlen(text), MSG_NOSIGNAL), strlen(text));
    return fd;
}

struct answer browser_parse(const GString *bytes)
{
    const char *text = bytes->str;
    const char *body = strstr(text, "\r\n\r\n");
    json_t *json = body ? json_loads(body, JSON_DECODE_ANY, NULL) : NULL;

    return (struct answer){json ? (int)strtol(text + strlen("HTTP/1.1"), NULL, 10) : 0, json};
}

struct answer browser_read(int fd)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    ssize_t got;

    while ((got = descriptors_read(fd, bytes, BUFSIZ)) > 0)
        continue;
    if (got < 0 && errno != ECONNRESET)
        fail_msg("no answer came: %s", strerror(errno));

    browser_reset(fd);
    return browser_parse(bytes);
}

void browser_reset(int fd)
{
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    close(fd);
}

json_int_t number_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool is_true_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

void check_same_json(const json_t *found, const json_t *wanted, const char *file, int line)
{
    if (json_equal(found, wanted))
        return;
    fputs("found:  ", stderr);
    json_dumpf(found, stderr, JSON_ENCODE_ANY);
    fputs("\nwanted: ", stderr);
    json_dumpf(wanted, stderr, JSON_ENCODE_ANY);
    fputs("\n", stderr);
    _fail(file, line);
}
