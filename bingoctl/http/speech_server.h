/* Speaks for browsers that have no voice: ?text=…&language=… is answered with a WAV file. One text
 * is spoken at a time, beside the event loop, and is kept for the other pages that will ask. */
#pragma once

#include <event2/http.h>
#include <glib.h>

#include "bingoctl/http/kept.h"
#include "bingoctl/http/server.h"

/* Zeroed, it is idle. */
struct speech_server {
    struct event_base *base;
    struct kept kept;
    GQueue waiting;     /* the texts */
    struct event *pipe; /* from espeak-ng, while it speaks for the first of those */
    GString *wav;
};

void speech_server_serve(struct speech_server *server, struct server *http,
                         struct evhttp_request *request);

/* Answers those that still wait, so call it before their server is closed. */
void speech_server_close(struct speech_server *server);
