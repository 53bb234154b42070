/* Reads the parts of an HTTP request. */
#pragma once

#include <event2/http.h>
#include <jansson.h>

/* The methods of a route that only gives out a page or a file. */
#define REQUEST_READS (EVHTTP_REQ_GET | EVHTTP_REQ_HEAD)

/* A header, or NULL. */
const char *request_header(struct evhttp_request *request, const char *name);

/* The path, still percent-encoded, with exactly one slash at its start. The caller frees it. */
char *request_path(struct evhttp_request *request);

/* The body, read with jansson's flags; NULL if it is empty or not JSON. The caller owns it. */
json_t *request_json(struct evhttp_request *request, size_t flags);
