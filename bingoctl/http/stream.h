/* Server-Sent Events, written straight to the sockets. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "bingoctl/http/server.h"

/* Appends an event as it goes on the wire, and frees it. */
void stream_pack(GString *out, json_t *event);

/* Answers a request with a stream that has the reply's headers so far and begins with opening. */
void stream_begin(struct server *server, struct evhttp_request *request, const GString *opening);

/* Sends whole events down one stream. */
void stream_send(struct visitor *visitor, const GString *events);

/* Sends the same bytes down every stream of an audience, and drops those that have fallen too far
 * behind. */
void stream_broadcast(struct server *server, int audience, const char *bytes, size_t size);
