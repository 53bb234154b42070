/* What the parts of a running desk share. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "bingoctl/client/follower.h"
#include "bingoctl/desk/child.h"
#include "bingoctl/desk/deck/member.h"
#include "bingoctl/http/media_server.h"
#include "bingoctl/http/server.h"
#include "bingoctl/http/speech_server.h"

#define SECRET_TEXT_SIZE 33
#define TASK_KEY_SIZE 72

/* Each may do all that those before it may. */
enum access {
    ACCESS_ANYONE,
    ACCESS_SELLER,
    ACCESS_HOST,
};

struct listener {
    struct app *app;
    struct address address;
    struct server server;
    enum access most; /* that any secret gets here */
};

/* The game and the night, as the daemon last told them. */
struct live {
    struct follower follower;
    bool open;
    uint64_t session;    /* that is followed */
    bool of_a_night;     /* that session is a night's game */
    json_t *nights;      /* the user's that are open, by date; NULL until they have been listed */
    uint64_t night;      /* that was chosen last, or 0 */
    bool has_lost_night; /* with the connection, and has yet to follow it again */
    bool is_aside;       /* the host has left the follower's night, to play single games */
    uint64_t newest;     /* the highest that has been seen */
    json_t *sessions;    /* the user's that are not closed */
    json_t *verdict;     /* the latest since the last ball, or NULL */
    json_t *unclaimed;   /* complete cards that only the host knows of, or NULL */
    uint32_t answer;     /* the ball of the open clue */
    char next_clip[HASH_HEX_SIZE]; /* the medium of the clue after that, or empty */
    bool bingo_called;             /* by a phone, during the open clue */
    uint32_t verdicts;
    char *display_query; /* that gives the projector its key, or NULL */
    json_t *expired;     /* says so, if the user's last game had when the desk started; or NULL */
    uint32_t night_changes;             /* tells the pages when to ask for its sales again */
    char trouble[sizeof(struct error)]; /* why the timer stopped, or the daemon is away */
    char task[TASK_KEY_SIZE];           /* of the action under way */
    bool owns_timer;                    /* it was started from the desk */
    int64_t attended_ms;                /* when a host's page was last open */
    struct event *news;
    struct event *tick;
    json_t *published;
    json_int_t version;
};

/* The `bingo web` that the desk keeps running. */
struct projector {
    struct child *child;
    json_t *wishes; /* as the pages sent them */
    char *words;    /* the options that it was started with */
    char *url;      /* NULL until it has first served */
    int port;
    bool serving;
    int failures; /* in a row, with these words */
    char *trouble;
};

struct app {
    struct event_base *base;
    struct connect_options daemon;
    struct children children;
    char *folder;
    const char *paper; /* as --paper names it */
    const char *url;   /* at which a proxy serves sellers, or NULL */
    bool any_port;     /* was asked for, so the projector takes none of the usual ones either */
    char host_secret[SECRET_TEXT_SIZE];
    struct listener own;
    struct listener hall; /* for sellers' devices, once the host has asked for it */
    json_t *tasks;
    GHashTable *door_nights; /* see door.h */
    GList *deck_work;        /* under way (deck_work.h) */
    uint32_t deck_changes;   /* tells the pages when to ask for their deck again */
    struct live live;
    struct projector projector;
    struct media_server media;
    struct speech_server speech;
};

/* A request that has passed the guards. */
struct asked {
    struct app *app;
    struct listener *listener;
    struct evhttp_request *request;
    enum access access;
    const char *rest;                   /* of its path, after the route's */
    json_t *body;                       /* of a POST: an object */
    const Bingo__SellerOfNight *seller; /* with ACCESS_SELLER; else NULL */
};

/* The night that a request is about: a seller's own, or else the one that the page shows. */
static inline uint64_t asked_night(const struct asked *asked)
{
    return asked->seller ? asked->seller->night : member_number(asked->body, "night");
}

/* Where other devices reach the desk; NULL while none can. */
static inline const struct listener *app_shared(const struct app *app)
{
    if (!address_is_private(&app->own.address))
        return &app->own;
    return app->hall.server.http ? &app->hall : NULL;
}

/* The open night that the desk is acting on, or NULL. */
static inline const Bingo__NightView *app_night(const struct app *app)
{
    const Bingo__NightView *night = follower_night(&app->live.follower);
    return night && night->phase != BINGO__NIGHT_VIEW__PHASE__CLOSED && !app->live.is_aside ? night
                                                                                            : NULL;
}
