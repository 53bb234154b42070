/* A rush of phones that each give a name and take a card, while the host goes on calling for those
 * who have theirs. */
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util/hash.h"
#include "tests/bench/fanout.h"
#include "tests/bench/house.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    SEATED = 500,
    JOINING = 5000,
    CARDS = SEATED + JOINING,
    RUNS = 5,
    QUIET_CALLS = 5,
    MOST_CALLS = 75,
    CALL_PAUSE_MS = 50,
    PATIENCE_MS = 20000,
};

static int ask_for_seat(const struct endpoint *web, int player)
{
    char body[64];
    uint8_t token[16];
    g_autoptr(GString) request = g_string_new(NULL);
    const int size = snprintf(body, sizeof body, "{\"name\":\"Player %d\"}", player);

    /* As scattered as real tokens, which decides how many pages a commit writes. */
    randombytes_buf(token, sizeof token);
    g_string_append_printf(request,
                           "POST /seat HTTP/1.1\r\nHost: 127.0.0.1:%u\r\nCookie: bingo_seat=%s\r\n"
                           "Content-Length: %d\r\n\r\n%s",
                           web->port, hash_to_hex((char[33]){0}, token, sizeof token), size, body);
    const int fd = endpoint_connect(web);
    socket_send(fd, request->str, request->len);
    return fd;
}

static long read_card(int fd)
{
    static const char key[] = "\"card\":";
    char answer[8192] = "";

    need(poll(&(struct pollfd){fd, POLLIN, 0}, 1, PATIENCE_MS) == 1 &&
             read(fd, answer, sizeof answer - 1) > 0,
         "a phone got no answer");
    const char *card = strstr(answer, key);
    need(card, "a phone got no card: %s", answer);
    return strtol(card + strlen(key), NULL, 10);
}

/* Returns the time from the first phone's connecting until each has a card of its own. */
static double join(const struct endpoint *web, int first_player, int count)
{
    int *phones = g_new0(int, (size_t)count);
    bool dealt[CARDS + 1] = {0};

    const double start = seconds_now();
    for (int i = 0; i < count; i++)
        phones[i] = ask_for_seat(web, first_player + i);
    for (int i = 0; i < count; i++) {
        const long card = read_card(phones[i]);
        need(card >= 1 && card <= CARDS && !dealt[card], "card %ld was dealt wrongly", card);
        dealt[card] = true;
    }
    const double seconds = seconds_now() - start;
    for (int i = 0; i < count; i++)
        close(phones[i]);
    g_free(phones);
    return seconds;
}

static double time_call(struct crowd seated, int call)
{
    struct round round = {.key = house_draw_action(1).key};
    fanout_mark_by_json(&round, call);
    crowd_play(seated, &round);
    return round.seconds;
}

struct figures {
    struct samples joins;
    struct samples syncs;
    struct samples slowest_calls;
    struct samples quiet_calls;
};

static void time_rush(const struct endpoint *web, struct crowd seated, struct figures *figures)
{
    double seconds, slowest = 0;
    int ends[2], call = 0;

    while (call < QUIET_CALLS) {
        poll(NULL, 0, CALL_PAUSE_MS);
        samples_add(&figures->quiet_calls, time_call(seated, ++call));
    }
    need(pipe2(ends, O_CLOEXEC) == 0, "pipe: %m");
    const pid_t phones = process_fork();
    if (phones == 0) {
        seconds = join(web, SEATED, JOINING);
        _exit(write(ends[1], &seconds, sizeof seconds) != sizeof seconds);
    }
    close(ends[1]);
    do {
        seconds = time_call(seated, ++call);
        slowest = MAX(slowest, seconds);
    } while (call < MOST_CALLS &&
             poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, CALL_PAUSE_MS) == 0);
    need(read(ends[0], &seconds, sizeof seconds) == sizeof seconds,
         "the phones could not all join");
    close(ends[0]);
    waitpid(phones, NULL, 0);
    samples_add(&figures->joins, seconds);
    samples_add(&figures->slowest_calls, slowest);
}

static void run_ours(struct figures *figures)
{
    char range[32];
    const struct process daemon = house_open();
    struct process call = house_start_game(INDEX_IN("deck"));

    process_ended(&call, true);
    snprintf(range, sizeof range, "1-%d", CARDS);
    const struct peer web = fanout_start_web(range);
    join(&web.endpoint, 0, SEATED);
    const struct crowd seated = crowd_gather(web.dialect, &web.endpoint, SEATED);
    time_rush(&web.endpoint, seated, figures);
    close(seated.fd);
    process_kill(&(struct process){.pid = web.pid});
    house_close(&daemon);
}

/* Overwriting a page is the cheapest sync there is. */
static double time_syncs(void)
{
    static const char page[4096];
    const int fd = open("synced", O_WRONLY | O_CREAT | O_CLOEXEC, 0600);

    const double start = seconds_now();
    for (int i = 0; i < JOINING; i++)
        need(pwrite(fd, page, sizeof page, 0) == sizeof page && fdatasync(fd) == 0,
             "cannot sync a file: %m");
    const double seconds = seconds_now() - start;
    close(fd);
    return seconds;
}

void trial_joining(void)
{
    struct figures figures = {0};

    house_generate(CARDS, "deck", "--index-only");
    for (int run = 0; run < RUNS; run++) {
        run_ours(&figures);
        samples_add(&figures.syncs, time_syncs());
    }
    report_row("join-5k-sync", &figures.joins, &figures.syncs);
    report_row("join-5k-slowest-call", &figures.slowest_calls, &figures.quiet_calls);
}
