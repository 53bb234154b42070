#include "tests/support/desk_client.h"

#include <jansson.h>
#include <unistd.h>

#include "tests/support/web_client.h"

char *text_of(const char *json, const char *key)
{
    json_auto_t *object = json_loads(strchr(json, '{'), JSON_DISABLE_EOF_CHECK, NULL);
    const char *text = json_string_value(json_object_get(object, key));
    assert_non_null(text);
    return format("%s", text);
}

int port_of(const char *url)
{
    return (int)strtol(strrchr(url, ':') + 1, NULL, 10);
}

static const char *secret_of(const char *url)
{
    assert_contains(url, "#key=");
    return strchr(url, '=') + 1;
}

struct desk start_desk(const char *address)
{
    struct job *job =
        job_start("exec bingo desk --json --no-open --folder desk --listen %s", address);
    const char *said = job_await_out(job, "}\n", 1);
    const char *url = text_of(said, "url");
    web_talk_to(port_of(url));
    return (struct desk){job, secret_of(url), port_of(url), port_of(text_of(said, "display_url"))};
}

char *ask_with(const char *secret, const char *request, const char *headers, const char *body)
{
    return web_exchange(format("%s HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                               "Authorization: Bearer %s\r\nContent-Length: %zu\r\n%s\r\n%s",
                               request, secret, strlen(body), headers, body));
}

char *ask(const char *secret, const char *request, const char *body)
{
    return ask_with(secret, request, "", body);
}

char *carry_out(const char *secret, const char *route, const char *key, const char *members)
{
    static int tasks;
    char *body = format("{'key':'%s',%s}", key ? key : format("task %d", ++tasks), members);
    for (char *quote = body; (quote = strchr(quote, '\''));)
        *quote = '"';
    for (int tries = 0; tries < 2000; tries++) {
        char *answer = ask(secret, format("POST /api/%s", route), body);
        if (!strstr(answer, "HTTP/1.1 202"))
            return answer;
        usleep(10000);
    }
    fail_msg("%s has no result", body);
    return NULL;
}
