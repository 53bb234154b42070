/* One call to many watchers. In each round bingod draws a ball, and then every peer publishes the
 * very bytes that bingod's watchers got. */
#include "tests/bench/fanout.h"

#include <endian.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/bench/house.h"
#include "tests/bench/nchan.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    SESSION = 1,
    ROUNDS = 70,
    WARMING_ROUNDS = 5,
    PAUSE_MS = 5, /* for the last server to finish whatever it does after its writes */
};

static int follow(Bingo__Role role)
{
    struct link link;
    house_connect(&link, role);
    house_follow(&link, SESSION);
    g_string_free(link.input, TRUE);
    g_string_free(link.pushed, TRUE);
    return link.fd;
}

static int connect_host(const struct endpoint *server)
{
    (void)server;
    return follow(BINGO__ROLE__HOST);
}

static int connect_watcher(const struct endpoint *server)
{
    (void)server;
    return follow(BINGO__ROLE__WATCHER);
}

static int connect_browser(const struct endpoint *server)
{
    static const char state[] = "\"event\":\"state\"";
    char *request =
        g_strdup_printf("GET /events HTTP/1.1\r\nHost: 127.0.0.1:%u\r\n\r\n", server->port);
    const int fd = endpoint_connect(server);
    socket_send(fd, request, strlen(request));
    socket_await(fd, state, strlen(state));
    g_free(request);
    return fd;
}

static void word_draw(GString *request, const struct round *round)
{
    Bingo__Action action = house_draw_action(SESSION);
    action.key = round->key;
    message_frame(request, &REQUEST(ACT, act = &action)->base);
}

/* An event repeats its action's key. */
static void mark_by_key(struct round *round, int call)
{
    const uint64_t bytes = htole64(round->key);
    (void)call;
    memcpy(round->mark, &bytes, round->mark_size = sizeof bytes);
}

void fanout_mark_by_json(struct round *round, int call)
{
    round->mark_size = (size_t)snprintf(round->mark, sizeof round->mark, "\"n\":%d,", call);
}

struct contestant {
    struct peer peer;
    struct crowd crowd;
    double empty_bytes;
    struct samples seconds;
    struct samples watcher_bytes;
};

static void play(struct contestant *contestant, struct round *round, int call)
{
    poll(NULL, 0, PAUSE_MS);
    crowd_play(contestant->crowd, round);
    if (call > WARMING_ROUNDS)
        samples_add(&contestant->seconds, round->seconds);
}

/* Ours is the first. */
static void race(struct contestant *all, size_t count, int watchers,
                 void (*mark)(struct round *, int))
{
    for (struct contestant *one = all; one < all + count; one++) {
        one->empty_bytes = process_resident_bytes(one->peer.pid);
        one->crowd = crowd_gather(one->peer.dialect, &one->peer.endpoint, watchers);
    }
    for (int call = 1; call <= ROUNDS; call++) {
        struct round ours = {.key = house_draw_action(SESSION).key};
        mark(&ours, call);
        play(all, &ours, call);
        for (size_t i = 1; i < count; i++) {
            struct round theirs = ours;
            play(&all[i], &theirs, call);
        }
    }
    /* Last, as Redis gives memory back when its subscribers have been quiet for a while. */
    for (struct contestant *one = all; one < all + count; one++)
        samples_add(&one->watcher_bytes,
                    (process_resident_bytes(one->peer.pid) - one->empty_bytes) / watchers);
}

static struct peer start_bingod(void)
{
    static const struct dialect dialect = {connect_host, connect_watcher, word_draw};
    const struct process daemon = house_open();
    house_open_small_game();
    return (struct peer){.pid = daemon.pid, .dialect = &dialect};
}

struct peer fanout_start_web(const char *deal)
{
    static const struct dialect dialect = {connect_host, connect_browser, word_draw};
    struct peer web = {.dialect = &dialect};
    close(endpoint_listen(&web.endpoint));
    char *address = g_strdup_printf("127.0.0.1:%u", web.endpoint.port);
    web.pid = process_start(WORDS("bingo", "web", DECIMAL(SESSION), "--listen", address,
                                  deal ? "--deal" : NULL, deal, "--names"),
                            -1)
                  .pid;
    g_free(address);
    close(endpoint_connect(&web.endpoint)); /* until it answers, it may have no memory to read */
    return web;
}

/* The least that storing a call can cost: one page overwritten and synced. */
static struct samples time_syncs(void)
{
    static const char page[4096];
    struct samples seconds = {0};
    const int fd = open("synced", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    for (int round = 1; round <= ROUNDS; round++) {
        poll(NULL, 0, PAUSE_MS);
        const double start = seconds_now();
        need(pwrite(fd, page, sizeof page, 0) == sizeof page && fdatasync(fd) == 0,
             "cannot sync a file: %m");
        if (round > WARMING_ROUNDS)
            samples_add(&seconds, seconds_now() - start);
    }
    close(fd);
    return seconds;
}

void trial_fanout_1k(void)
{
    struct contestant all[] = {{.peer = start_bingod()}, {.peer = peer_start_redis()}};
    race(all, G_N_ELEMENTS(all), 1000, mark_by_key);
    const struct samples syncs = time_syncs();
    report_row("fanout-1k-redis", &all[0].seconds, &all[1].seconds);
    report_row("fanout-1k-sync", &syncs, &all[1].seconds);
}

void trial_fanout_10k(void)
{
    const int watchers = 10000;
    struct contestant all[] = {
        {.peer = start_bingod()},
        {.peer = peer_start_redis()},
        {.peer = peer_start_mosquitto()},
        {.peer = peer_start_floor((struct endpoint){.path = "floor.sock"}, watchers)},
    };
    race(all, G_N_ELEMENTS(all), watchers, mark_by_key);
    report_row("fanout-10k-redis", &all[0].seconds, &all[1].seconds);
    report_row("fanout-10k-mosquitto", &all[0].seconds, &all[2].seconds);
    report_row("fanout-10k-floor", &all[0].seconds, &all[3].seconds);
    report_row("watcher-memory-redis", &all[0].watcher_bytes, &all[1].watcher_bytes);
}

void trial_web(void)
{
    const int streams = 5000;
    start_bingod();
    struct contestant all[] = {
        {.peer = fanout_start_web(NULL)},
        {.peer = peer_start_floor((struct endpoint){0}, streams)},
        {.peer = nchan_start(streams)},
    };
    race(all, G_N_ELEMENTS(all), streams, fanout_mark_by_json);
    report_row("web-5k-floor", &all[0].seconds, &all[1].seconds);
    report_row("web-5k-nchan", &all[0].seconds, &all[2].seconds);
    report_row("web-5k-memory", &all[0].watcher_bytes, &all[2].watcher_bytes);
}
