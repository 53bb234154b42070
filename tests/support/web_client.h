/* `bingo web` on a free port of the loopback, and plain HTTP to it, inside a sandbox. */
#pragma once

#include "tests/support/sandbox.h"

/* Starts it and waits until it serves. The functions below talk to the one started last. */
struct job *web_start(const char *options);

int web_port(void);

/* Makes them talk to another that was started. */
void web_talk_to(int its_port);

/* A new connection on which text has been sent, as far as the server would take it. */
int web_send(const char *text);

/* Reads on until part has come, or with NULL until the server hangs up. Returns what this read. */
char *web_read(int fd, const char *part);

/* The whole answer to text. */
char *web_exchange(const char *text);

/* The same for a request such as "GET /", with a Host and more header lines, or "". */
char *web_ask(const char *request, const char *headers);

/* A connection that has asked for /events. */
int web_subscribe(void);

/* The same with a query such as "?key=…", and more header lines. Either may be "". */
int web_listen(const char *query, const char *headers);

#define assert_status(answer, status) assert_memory_equal(answer, "HTTP/1.1 " #status, 12)

/* Waits until the server has heard of something, and returns what its stream said. */
char *await_news(const char *part);

/* A phone is its Cookie header. The second has been dealt a card, which must be this one. */
const char *new_phone(void);
const char *seated_phone(int card);

/* A phone that has joined with a name. */
const char *web_join(const char *name);

/* The key that a command such as `bingo sell 1 --online` makes. */
char *web_key_from(const char *command);

/* What a phone, or "" for a new one, is once it has opened the link with a key. */
const char *web_add_key(const char *phone, const char *key);

/* The whole answer to a POST of a JSON body from a phone. */
char *web_post(const char *path, const char *phone, const char *body);
