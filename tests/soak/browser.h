/* Requests as the pages make them, to a server on the loopback that may die in the middle. Unlike
 * those of web_client.h, they keep no memory. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>

struct answer {
    int status; /* 0 if no whole answer came */
    json_t *body;
};

void answer_free(struct answer *answer);

/* A new connection on which a request such as "POST /seat" has been sent. header is one line
 * without its end, and body may be NULL. */
int browser_send(int port, const char *request, const char *header, const json_t *body);

/* What all the bytes of a connection come to. */
struct answer browser_parse(const GString *bytes);

/* Reads until the server hangs up or dies, and closes the connection. */
struct answer browser_read(int fd);

/* Closes with a reset, which leaves no port waiting. */
void browser_reset(int fd);

/* Members of an object: 0, "" and false where it has none. */
json_int_t number_at(const json_t *object, const char *key);
const char *text_at(const json_t *object, const char *key);
bool is_true_at(const json_t *object, const char *key);

#define assert_same_json(found, wanted) check_same_json(found, wanted, __FILE__, __LINE__)
void check_same_json(const json_t *found, const json_t *wanted, const char *file, int line);
