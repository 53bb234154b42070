#include "tests/soak/phones.h"

#include <sys/epoll.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "common/util/descriptors.h"
#include "tests/support/test.h"

enum {
    PATIENCE_MS = 120000,
    PIECE = 256 * 1024,
    SPARE_FDS = 1000,
};

void phones_init(struct phones *phones, int count, int port)
{
    struct rlimit limit;

    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    if (limit.rlim_max < 2 * (rlim_t)count + SPARE_FDS || setrlimit(RLIMIT_NOFILE, &limit) != 0)
        fail_msg("%d phones need 'ulimit -Hn' to be %d", count, 2 * count + SPARE_FDS);
    *phones = (struct phones){g_new0(struct phone, (size_t)count), count, port,
                              .epoll = epoll_create1(EPOLL_CLOEXEC)};
    for (int i = 0; i < count; i++)
        phones->all[i] = (struct phone){.stream = -1, .request = -1, .answer = g_string_new(NULL)};
}

void phones_free(struct phones *phones)
{
    for (int i = 0; i < phones->count; i++) {
        phones_leave(&phones->all[i], false);
        g_string_free(phones->all[i].answer, TRUE);
    }
    close(phones->epoll);
    g_free(phones->all);
}

static int watch(struct phones *phones, const struct phone *phone, int fd, bool is_stream)
{
    struct epoll_event event = {EPOLLIN, {.u64 = (uint64_t)(phone - phones->all) << 1 | is_stream}};
    assert_int_equal(epoll_ctl(phones->epoll, EPOLL_CTL_ADD, fd, &event), 0);
    return fd;
}

void phones_subscribe(struct phones *phones, struct phone *phone)
{
    memset(phone->tail, 0, sizeof phone->tail);
    phone->stream = watch(phones, phone, browser_send(phones->port, "GET /events", "", NULL), true);
}

void phones_leave(struct phone *phone, bool politely)
{
    if (phone->stream >= 0 && politely)
        close(phone->stream);
    else if (phone->stream >= 0)
        browser_reset(phone->stream);
    phone->stream = -1;
}

void phones_ask(struct phones *phones, struct phone *phone, const char *request, const json_t *body)
{
    phone->request =
        watch(phones, phone, browser_send(phones->port, request, phone->cookie, body), false);
    phones->unanswered++;
}

void phones_expect(struct phones *phones, const char *text)
{
    phones->awaited = text;
    phones->unaware = phones->count;
    for (int i = 0; i < phones->count; i++)
        phones->all[i].has_heard = false;
}

static void read_stream(struct phones *phones, struct phone *phone)
{
    static char bytes[sizeof phone->tail + PIECE];
    const ssize_t got = read(phone->stream, bytes + sizeof phone->tail, PIECE);

    if (got <= 0)
        fail_msg("the stream of phone %td was ended", phone - phones->all);
    memcpy(bytes, phone->tail, sizeof phone->tail);
    memcpy(phone->tail, bytes + got, sizeof phone->tail);
    if (phones->unaware > 0 && !phone->has_heard &&
        memmem(bytes, sizeof phone->tail + (size_t)got, phones->awaited, strlen(phones->awaited))) {
        phone->has_heard = true;
        phones->unaware--;
    }
}

static void read_answer(struct phones *phones, struct phone *phone)
{
    const ssize_t got = descriptors_read(phone->request, phone->answer, BUFSIZ);

    if (got > 0)
        return;
    browser_reset(phone->request);
    phone->request = -1;
    phones->unanswered--;
}

void phones_await(struct phones *phones)
{
    const int64_t start = clock_steady_ms();
    struct epoll_event events[256];

    while (phones->unanswered > 0 || phones->unaware > 0) {
        if (clock_steady_ms() - start > PATIENCE_MS)
            fail_msg("%d phones have no answer, and %d have not heard %s", phones->unanswered,
                     phones->unaware, phones->awaited);
        const int count = epoll_wait(phones->epoll, events, G_N_ELEMENTS(events), 1000);
        for (int i = 0; i < count; i++)
            (events[i].data.u64 & 1 ? read_stream
                                    : read_answer)(phones, &phones->all[events[i].data.u64 >> 1]);
    }
}

struct answer phones_answer(struct phone *phone)
{
    const struct answer answer = browser_parse(phone->answer);
    g_string_truncate(phone->answer, 0);
    return answer;
}
