#include "tests/bench/house.h"

#include <glib.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/bench/endpoint.h"

#define STATE "state"

struct process house_generate(uint32_t cards, const char *folder, const char *option)
{
    return process_run(WORDS("bingo", "generate", DECIMAL(cards), "classic.svg", "--seed", "bench",
                             "-o", folder, option));
}

struct process house_generate_format(uint32_t cards, const char *folder, const char *format,
                                     const char *list)
{
    return process_run(WORDS("bingo", "generate", DECIMAL(cards), "--format", format, "--seed",
                             "bench", "-o", folder, "--index-only", list ? "-s" : NULL, list));
}

struct process house_open(void)
{
    struct link link;
    setenv("BINGO_SOCKET", HOUSE_SOCKET, 1);
    const struct process daemon =
        process_start(WORDS("bingod", "--socket", HOUSE_SOCKET, "--state-dir", STATE), -1);
    close(endpoint_connect(&(struct endpoint){.path = HOUSE_SOCKET}));
    house_connect(&link, BINGO__ROLE__WATCHER);
    link_close(&link);
    return daemon;
}

void house_close(const struct process *daemon)
{
    process_kill(daemon);
    unlink(HOUSE_SOCKET);
    remove_folder(STATE);
}

struct process house_start_game(const char *index)
{
    return process_start(WORDS("bingo", "call", index, "-t", "any-line", "--detach"), -1);
}

void house_open_small_game(void)
{
    house_generate(1000, "small", "--index-only");
    struct process call = house_start_game(INDEX_IN("small"));
    process_ended(&call, true);
}

void house_connect(struct link *link, Bingo__Role role)
{
    struct error err;
    *link = (struct link){
        .connector = {.place = CONNECT_FIXED, .fixed = HOUSE_SOCKET}, .role = role, .fd = -1};
    need(link_connect(link, false, &err), "%s", err.text);
}

const Bingo__Reply *house_ask(struct link *link, Bingo__Request *request, struct pool *pool)
{
    struct error err;
    const Bingo__Reply *reply = link_ask(link, request, pool, &err);
    need(reply, "%s", err.text);
    g_string_truncate(link->pushed, 0);
    return reply;
}

void house_follow(struct link *link, uint64_t session)
{
    struct pool pool = {0};
    Bingo__Follow follow = BINGO__FOLLOW__INIT;
    follow.session = session;
    follow.console = link->role == BINGO__ROLE__HOST;
    house_ask(link, REQUEST(FOLLOW, follow = &follow), &pool);
    pool_free(&pool);
}

Bingo__Action house_draw_action(uint64_t session)
{
    Bingo__Action action = BINGO__ACTION__INIT;
    action.session = session;
    randombytes_buf(&action.key, sizeof action.key);
    action.body_case = BINGO__ACTION__BODY_DRAW;
    action.draw = "";
    return action;
}

double house_time_action(struct link *link, Bingo__Action action)
{
    struct pool pool = {0};
    const double start = seconds_now();
    house_ask(link, REQUEST(ACT, act = &action), &pool);
    pool_free(&pool);
    return seconds_now() - start;
}

struct load house_load(const char *index, const char *type, const char *first_ball)
{
    struct load load = {.daemon = house_open()};
    const double empty = process_resident_bytes(load.daemon.pid);
    int ends[2];
    need(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0, "socketpair: %m");
    socket_send(ends[0], "\n", 1);
    settle_disk();

    load.call = process_start(WORDS("bingo", "call", index, "-t", type), ends[1]);
    close(ends[1]);
    socket_await(ends[0], first_ball, strlen(first_ball));
    load.seconds = seconds_now() - load.call.started;
    load.daemon_bytes = process_resident_bytes(load.daemon.pid) - empty;
    load.terminal = ends[0];
    return load;
}

void house_unload(const struct load *load)
{
    process_kill(&load->call);
    close(load->terminal);
    house_close(&load->daemon);
}
