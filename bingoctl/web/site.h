/* All that one `bingo web` holds. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "bingoctl/client/follower.h"
#include "bingoctl/http/media_server.h"
#include "bingoctl/http/server.h"
#include "bingoctl/http/speech_server.h"
#include "bingoctl/web/questions.h"

/* With --invited, only those who show a key of the night see who has won what. */
enum audience {
    AUDIENCE_ALL,
    AUDIENCE_STRANGERS,
    AUDIENCES
};

/* The streams of one audience. */
struct channel {
    GString *unsent;    /* news that waits to go out with what follows it */
    GString *opening;   /* what a new stream begins with; empty when it is out of date */
    int64_t opening_ms; /* when that was made */
};

struct site {
    struct event_base *base;
    struct address address;
    struct server server;
    struct media_server media;
    struct speech_server speech;
    struct follower follower;
    char *display_url; /* NULL if no other machine can reach it */
    GString *display_code;

    struct card_set deal; /* empty without --deal */
    uint32_t cards_each;
    uint32_t per_address;
    bool needs_names;
    bool invited;
    struct questions questions;
    char *join_url;      /* NULL without --deal */
    GString *join_code;  /* its QR code, as SVG */
    bool offer_due;      /* the daemon has yet to hear of the cards to deal */
    uint64_t offered_in; /* the last session in which it heard of them */
    bool said_none_left;
    bool said_closed;
    bool said_crowded;
    /* Called when the daemon is there, until it sets this to NULL. */
    void (*on_connect)(struct site *site);
    char *projector_url; /* with its key; NULL without --invited, or until the daemon is there */
    bool announced;
    bool json;
    bool renews_key;
    int64_t roll_call_ms;  /* when the daemon was last asked about every stream; 0 if that is due */
    int64_t ask_again_ms;  /* how often the daemon wants that roll call */
    uint64_t vetted_night; /* the night for which the streams' keys were checked */

    struct event *news;
    struct event *heartbeat;
    int64_t vouched_ms; /* when the daemon had last been heard, at the last write to the streams */
    struct channel channels[AUDIENCES];
    json_t *night_shown; /* what the streams have of the night; NULL if there is none */
    bool failed;
    struct error failure;
};
