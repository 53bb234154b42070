#include "bingoctl/web/streams.h"

#include <glib.h>

#include "bingoctl/http/stream.h"
#include "bingoctl/web/events.h"
#include "common/util/clock.h"

enum {
    OPENING_MS = 250 /* how long an opening is reused: briefly, since it has countdowns */
};

void streams_flush(struct site *site)
{
    for (int audience = 0; audience < AUDIENCES; audience++) {
        GString *unsent = site->channels[audience].unsent;
        if (unsent->len == 0)
            continue;
        stream_broadcast(&site->server, audience, unsent->str, unsent->len);
        g_string_truncate(unsent, 0);
        site->vouched_ms = site->follower.link.heard_ms;
    }
}

void streams_vet(struct site *site)
{
    const Bingo__NightView *night = follower_night(&site->follower);
    const uint64_t id = night ? night->id : 0;

    if (id == site->vetted_night)
        return;
    streams_flush(site);
    site->vetted_night = id;
    site->roll_call_ms = 0;
    for (int fd = 0; site->invited && fd < site->server.fd_end; fd++) {
        struct visitor *visitor = site->server.visitors[fd];
        const struct pass *pass = visitor ? visitor->pass : NULL;
        if (pass && pass->night && pass->night != id)
            visitor->audience = AUDIENCE_STRANGERS;
    }
}

/* A buyer's key counts only for its own night. The projector's has no night, and counts for all. */
static enum audience audience_of(const struct site *site, const Bingo__Answer *answer)
{
    const Bingo__NightView *night = follower_night(&site->follower);
    const bool has_key =
        answer && !answer->error && (!answer->night || (night && night->id == answer->night));
    return !site->invited || has_key ? AUDIENCE_ALL : AUDIENCE_STRANGERS;
}

static const GString *opening_for(struct site *site, enum audience audience)
{
    struct channel *channel = &site->channels[audience];
    GString *opening = channel->opening;

    if (opening->len > 0 && clock_steady_ms() - channel->opening_ms <= OPENING_MS)
        return opening;
    SCOPED(scene) scene = scene_for(site, audience);
    g_string_truncate(opening, 0);
    channel->opening_ms = clock_steady_ms();
    if (scene.game)
        stream_pack(opening, events_state(site, &scene));
    if (site->night_shown)
        stream_pack(opening, events_night(&scene));
    if (site->questions.lobby)
        stream_pack(opening, json_incref(site->questions.lobby));
    if (!follower_is_connected(&site->follower))
        stream_pack(opening, json_pack("{ss}", "event", "lost"));
    return opening;
}

void streams_begin(struct site *site, struct evhttp_request *request, const struct pass *pass,
                   const Bingo__Answer *answer)
{
    struct visitor *visitor = server_visitor(&site->server, request);

    streams_flush(site); /* the opening has it already */
    visitor->audience = (int)audience_of(site, answer);
    if ((site->invited || site->join_url) && pass->token_size + pass->display_key_size > 0) {
        struct pass *kept = visitor->pass = g_memdup2(pass, sizeof *pass);
        kept->night = answer ? answer->night : 0;
    }
    stream_begin(&site->server, request, opening_for(site, (enum audience)visitor->audience));
}

void streams_call_roll(struct site *site)
{
    const int64_t now = clock_steady_ms();

    if ((site->roll_call_ms && now - site->roll_call_ms < site->ask_again_ms) ||
        !follower_is_connected(&site->follower) || !g_queue_is_empty(&site->questions.others))
        return;
    site->roll_call_ms = now;
    for (int fd = 0; fd < site->server.fd_end; fd++) {
        const struct visitor *visitor = site->server.visitors[fd];
        if (!visitor || !visitor->pass)
            continue;
        struct question *question = question_new(FOR_ROLL_CALL, visitor->pass);
        question->fd = fd;
        questions_add(&site->questions, &site->server, NULL, question);
    }
}

void streams_take_answer(struct site *site, const struct question *question,
                         const Bingo__Answer *answer)
{
    struct visitor *visitor = site->server.visitors[question->fd];
    const enum audience audience = audience_of(site, answer);
    struct pass *pass = visitor ? visitor->pass : NULL;

    if (!pass || !pass_equal(pass, &question->pass))
        return;
    pass->night = answer ? answer->night : 0;
    if (visitor->audience == (int)audience)
        return;
    streams_flush(site);
    visitor->audience = (int)audience;
    stream_send(visitor, opening_for(site, audience));
}
