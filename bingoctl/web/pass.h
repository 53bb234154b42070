/* The cookies that identify a browser: a seat's token, buyers' keys, or the projector's key. Only
 * the daemon can tell whether they are valid. */
#pragma once

#include <event2/http.h>

#include "common/limits.h"
#include "common/night/key.h"
#include "common/wire/message.h"

struct pass {
    uint64_t night; /* that the daemon has found its keys to be for; 0 for the projector's */
    bool has_keys;  /* the token is buyers' keys, and not a seat's */
    uint8_t token[(LIMIT_PHONE_CARDS + 1) * KEY_SIZE];
    size_t token_size;
    uint8_t display_key[KEY_SIZE];
    size_t display_key_size;
};

/* Reads the buyers' keys and the projector's, or else the seat's token. */
struct pass pass_read(struct evhttp_request *request, bool keys);

/* Adds a buyer's key, given in hex. False if it is none. */
bool pass_add_key(struct pass *pass, const char *hex);

bool pass_equal(const struct pass *a, const struct pass *b);

/* Gives the reply a cookie: with the phone's token, or else a new one. */
void pass_give_token(struct evhttp_request *request);

void pass_give_keys(struct evhttp_request *request, ProtobufCBinaryData keys);

/* Moves the projector's key from the request's address, if it has one, to a cookie. */
void pass_give_display_key(struct evhttp_request *request);
