/* The checks that every request must pass, and the headers that every answer carries. */
#pragma once

#include <event2/http.h>

#include "bingoctl/http/address.h"

/* The little in which one server's guards differ from another's. */
struct guard {
    size_t max_body;
    bool data_images; /* its pages may show images from data: addresses */
    /* What a refusal says. They are translated when they are sent. */
    const char *wrong_host;
    const char *wrong_origin;
};

/* Adds the security headers to the answer. Then, unless Host and any Origin name the server at
 * address, answers 403 and returns false. server.c calls it before any handler. */
bool guard_admit(const struct guard *guard, const struct address *address,
                 struct evhttp_request *request);

/* Unless the request has one of the methods, which are EVHTTP_REQ_ flags, answers 405 and returns
 * false. */
bool guard_method(struct evhttp_request *request, unsigned methods);
