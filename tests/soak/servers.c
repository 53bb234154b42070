#include "tests/soak/servers.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <sys/inotify.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "tests/soak/choices.h"
#include "tests/soak/witness.h"
#include "tests/support/web_client.h"

enum {
    HTTP_UNDER_WAY = 202,
    PATIENCE_MS = 60000,
    COMMAND_MS = 250, /* within which one of the desk's has reached its commit, if it has any */
};

static struct {
    const char *name;
    const char *options; /* of a `web` */
    struct job *job;
    int port;
    int stream;
    GString *unread;
    int kills;
    int early_kills; /* before the answer had come */
} servers[SERVER_COUNT] = {
    {.name = "the daemon"},
    {.name = "web --invited", .options = "--invited hall"},
    {.name = "web --deal", .options = "--deal 1-204 --cards-each 2 --names party"},
    {.name = "the desk"},
};

static const char *desk_secret; /* as a header */
static int commits;             /* readable once the daemon has begun to write one */
static int kills_left;
static int kills_at_commits;

static void start_desk(void)
{
    struct job *job =
        job_start("exec bingo desk --json --no-open --folder desk --listen 127.0.0.1:0");
    json_auto_t *said = json_loads(job_await_out(job, "}\n", 1), 0, NULL);
    const char *url = text_at(said, "url");

    servers[SERVER_DESK].job = job;
    servers[SERVER_DESK].port = (int)strtol(strrchr(url, ':') + 1, NULL, 10);
    desk_secret = format("Authorization: Bearer %s", strchr(url, '=') + 1);
}

static void start(enum server server)
{
    if (server == SERVER_DAEMON) {
        servers[server].job = daemon_start("");
        assert_true(inotify_add_watch(commits, "state/bingo.db-wal", IN_MODIFY) >= 0);
    } else if (server == SERVER_DESK) {
        start_desk();
    } else {
        servers[server].job = web_start(servers[server].options);
        servers[server].port = web_port();
        servers[server].unread = g_string_new(NULL);
        servers[server].stream = browser_send(web_port(), "GET /events", "", NULL);
    }
}

void servers_start(int kills)
{
    kills_left = kills;
    commits = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* to see the desk's commands end */
    prctl(PR_SET_TIMERSLACK, 1);
    for (enum server server = 0; server < SERVER_COUNT; server++)
        start(server);
}

bool servers_have_kills_left(void)
{
    return kills_left > 0;
}

void servers_report(void)
{
    int all = 0;
    for (enum server server = 0; server < SERVER_COUNT; server++) {
        print_message("%5d kills of %s, %d of them before the answer to a request\n",
                      servers[server].kills, servers[server].name, servers[server].early_kills);
        assert_true(servers[server].early_kills * 10 > servers[server].kills);
        all += servers[server].kills;
    }
    print_message("%5d in all, %d of them set off by the writing of a commit\n", all,
                  kills_at_commits);
    assert_true(kills_at_commits * 10 > all);
}

static void listen_to(enum server server)
{
    GString *unread = servers[server].unread;
    char piece[BUFSIZ];

    for (ssize_t got; (got = recv(servers[server].stream, piece, sizeof piece, MSG_DONTWAIT)) > 0;)
        g_string_append_len(unread, piece, got);
    for (const char *end; (end = strchr(unread->str, '\n'));) {
        if (strncmp(unread->str, "data:", strlen("data:")) == 0) {
            json_auto_t *news =
                json_loads(unread->str + strlen("data:"), JSON_DISABLE_EOF_CHECK, NULL);
            assert_non_null(news);
            witness_hear(news);
        }
        g_string_erase(unread, 0, end + 1 - unread->str);
    }
}

void servers_listen(void)
{
    listen_to(SERVER_INVITED);
    listen_to(SERVER_DEALER);
}

/* Nothing that a desk has started may outlive it: a sale would be made behind the host's back. */
static void await_orphans(pid_t group)
{
    const int64_t start = clock_steady_ms();
    while (waitpid(-group, NULL, WNOHANG) >= 0) {
        if (clock_steady_ms() - start > PATIENCE_MS) {
            kill(-group, SIGKILL);
            fail_msg("%s", "a command of the desk's has outlived it");
        }
        usleep(200);
    }
}

static void bury(enum server server)
{
    const pid_t pid = servers[server].job->pid;
    const struct result end = job_wait(servers[server].job);

    if (end.status != 128 + SIGKILL)
        fail_msg("%s had ended by itself, with %d: %s", servers[server].name, end.status, end.err);
    if (server == SERVER_DESK)
        await_orphans(pid);
    if (servers[server].options) {
        listen_to(server);
        browser_reset(servers[server].stream);
        g_string_free(servers[server].unread, TRUE);
    }
}

/* A bit for each. Mostly it is one of the two that the request passes through. */
static unsigned choose_victims(enum server asked)
{
    const int percent = choose(100);
    if (percent < 2 && kills_left >= SERVER_COUNT)
        return (1U << SERVER_COUNT) - 1;
    return 1U << (percent < 72 ? SERVER_DAEMON : percent < 86 ? (int)asked : 1 + choose(3));
}

static bool is_readable(int fd, int ms)
{
    return poll(&(struct pollfd){fd, POLLIN, 0}, 1, ms) > 0;
}

/* Waits for a moment of the request's way there, or of its commit and its way back. Returns whether
 * that is the latter. The desk answers a command at once, with no result yet. */
static bool await_moment(int fd, bool is_command, bool from_commit, useconds_t delay)
{
    struct pollfd fds[] = {{commits, POLLIN, 0}, {is_command ? -1 : fd, POLLIN, 0}};

    if (from_commit)
        poll(fds, G_N_ELEMENTS(fds), COMMAND_MS);
    if (delay > 0)
        usleep(delay);
    return fds[0].revents != 0;
}

static int send_to(enum server server, const char *request, const char *cookie, const json_t *body)
{
    return browser_send(servers[server].port, request, server == SERVER_DESK ? desk_secret : cookie,
                        body);
}

static void assert_answered(enum server server, const char *request, const struct answer *answer)
{
    if (answer->status == 0)
        fail_msg("%s did not answer %s: %s", servers[server].name, request,
                 job_err(servers[server].job));
}

struct answer servers_ask(enum server server, const char *request, const char *cookie,
                          const json_t *body)
{
    const int64_t start = clock_steady_ms();
    struct answer answer;

    while ((answer = browser_read(send_to(server, request, cookie, body))).status ==
           HTTP_UNDER_WAY) {
        answer_free(&answer);
        assert_true(clock_steady_ms() - start < PATIENCE_MS);
        usleep(2000);
    }
    assert_answered(server, request, &answer);
    return answer;
}

struct answer servers_strike(enum server server, const char *request, const char *cookie,
                             const json_t *body)
{
    if (kills_left == 0)
        return servers_ask(server, request, cookie, body);
    const unsigned victims = choose_victims(server);
    const bool from_commit = choose(3) > 0;
    const useconds_t delay = choose(2) ? 0 : (useconds_t)choose(1 << choose(12));
    char events[BUFSIZ];

    while (read(commits, events, sizeof events) > 0)
        continue;
    const int fd = send_to(server, request, cookie, body);
    const bool at_commit = await_moment(fd, json_object_get(body, "command"), from_commit, delay);
    const bool early = !is_readable(fd, 0);
    for (enum server victim = 0; victim < SERVER_COUNT; victim++) {
        if (victims >> victim & 1) {
            kill(servers[victim].job->pid, SIGKILL);
            kills_left--;
            kills_at_commits += at_commit;
            servers[victim].kills++;
            servers[victim].early_kills += early;
        }
    }
    for (enum server victim = 0; victim < SERVER_COUNT; victim++)
        if (victims >> victim & 1)
            bury(victim);
    for (enum server victim = 0; victim < SERVER_COUNT; victim++)
        if (victims >> victim & 1)
            start(victim);

    struct answer answer = browser_read(fd);
    const bool died = victims >> server & 1;
    if (!died)
        assert_answered(server, request, &answer);
    if (answer.status != HTTP_UNDER_WAY)
        return answer;
    answer_free(&answer);
    return died ? answer : servers_ask(server, request, cookie, body);
}
