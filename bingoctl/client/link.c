#include "bingoctl/client/link.h"

#include <errno.h>
#include <glib.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/game/codec.h"
#include "common/game/referee.h"
#include "common/util/bytes.h"
#include "common/util/clock.h"
#include "common/util/descriptors.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    READ_SIZE = 64 * KIB,
    CONNECT_PATIENCE_MS = 10000,
    CONNECT_PAUSE_MS = 10
};

#define ANSWER(request, reply) [BINGO__REQUEST__BODY_##request] = BINGO__REPLY__BODY_##reply
#define POSTED_ID UINT64_MAX

static const Bingo__Reply__BodyCase answers[] = {
    ANSWER(HELLO, WELCOME),
    ANSWER(STATUS, STATUS),
    ANSWER(OFFER_DECK, DECK_PROGRESS),
    ANSWER(DECK_CHUNK, DECK_PROGRESS),
    ANSWER(READ_DECK, DECK_CHUNK),
    ANSWER(GIVE_MEDIA, MEDIA_LACKING),
    ANSWER(READ_MEDIUM, MEDIUM),
    ANSWER(LIST_DECKS, DECKS),
    ANSWER(OPEN, SESSION),
    ANSWER(FIND, SESSION),
    ANSWER(LIST_SESSIONS, SESSIONS),
    ANSWER(FOLLOW, SNAPSHOT),
    ANSWER(ACT, OUTCOME),
    ANSWER(LIST_WINNERS, WINNERS),
    ANSWER(RELEASE, RELEASED),
    ANSWER(LIST_PLAYERS, PLAYERS),
    ANSWER(ACT_ON_NIGHT, NIGHT_OUTCOME),
    ANSWER(WATCH_NIGHT, NIGHT),
    ANSWER(READ_LEDGER, LEDGER),
    ANSWER(LIST_NIGHTS, NIGHTS),
    ANSWER(CHANGE_JACKPOT, JACKPOT),
    ANSWER(LIST_SEATS, SEATS),
    ANSWER(ASK_FOR_DISPLAY, SHOWING),
    ANSWER(ASK_FOR_DISPLAY_KEY, DISPLAY_KEY),
    ANSWER(READ_NIGHT, NIGHT),
    ANSWER(ASK_ABOUT_PLAN, STANDING),
    ANSWER(FIND_BOOK, HOLDER),
    ANSWER(FIND_SELLER, SELLER),
};

void link_init(struct link *link, struct connect_options options, Bingo__Role role)
{
    *link = (struct link){.role = role, .fd = -1};
    connect_init(&link->connector, options);
}

void link_attach(struct link *link, int fd)
{
    link->fd = fd;
    link->heard_ms = clock_steady_ms();
    link->input = g_string_new(NULL);
    link->pushed = g_string_new(NULL);
}

void link_close(struct link *link)
{
    if (link->fd >= 0)
        close(link->fd);
    link->fd = -1;
    if (!link->input)
        return;
    g_string_free(g_steal_pointer(&link->input), TRUE);
    g_string_free(g_steal_pointer(&link->pushed), TRUE);
}

/* Closes the link once err has been set, and returns false. */
static bool lose(struct link *link)
{
    link_close(link);
    return false;
}

static bool lose_connection(struct link *link, struct error *err)
{
    error_format(err, CODE_NO_DAEMON, _("{terminal}the connection to the daemon is lost"));
    return lose(link);
}

static bool lose_to_nonsense(struct link *link, struct error *err)
{
    error_format(
        err, CODE_NO_DAEMON,
        _("{terminal}what answers on the socket is not a bingod that this program understands"));
    return lose(link);
}

int link_patience_ms(const struct link *link)
{
    const int64_t left = link->heard_ms + LIMIT_SILENCE_MS - clock_steady_ms();
    return left < 0 ? 0 : (int)left + 1;
}

/* Reads what has come, without waiting. The silence is judged only after looking, as this process
 * may itself have been asleep. */
static bool read_available(struct link *link, struct error *err)
{
    const ssize_t got = link->fd < 0 ? 0 : descriptors_read(link->fd, link->input, READ_SIZE);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR))
        return lose_connection(link, err);
    if (got > 0)
        link->heard_ms = clock_steady_ms();
    if (link_patience_ms(link) > 0)
        return true;
    error_format(err, CODE_NO_DAEMON, _("{terminal}the daemon has stopped answering"));
    return lose(link);
}

/* The size of the first frame, header included, if it has all come; else 0. */
static size_t whole_frame(const GString *frames)
{
    if (frames->len < FRAME_HEADER_SIZE)
        return 0;
    const size_t size = FRAME_HEADER_SIZE + (size_t)bytes_get32((const uint8_t *)frames->str);
    return size <= frames->len ? size : 0;
}

/* Scrubs every string of the message, so that it is safe to print whatever is listening on the
 * socket, and whatever its database holds. */
static const Bingo__Message *unpack_frame(const GString *frames, struct pool *pool)
{
    Bingo__Message *message = MESSAGE_UNPACK(pool, message, frames->str + FRAME_HEADER_SIZE,
                                             whole_frame(frames) - FRAME_HEADER_SIZE);
    if (message)
        message_scrub(&message->base);
    return message;
}

/* Reads the frames that have come, up to the first awaited reply. Other messages are set aside for
 * link_receive. */
static bool take_reply(struct link *link, struct pool *pool, const Bingo__Reply **reply,
                       struct error *err)
{
    GString *input = link->input;
    *reply = NULL;
    for (size_t size; !*reply && (size = whole_frame(input));
         g_string_erase(input, 0, (gssize)size)) {
        const Bingo__Message *message = unpack_frame(input, pool);
        if (!message)
            return lose_to_nonsense(link, err);
        if (message->body_case == BINGO__MESSAGE__BODY_REPLY && message->reply->id != POSTED_ID)
            *reply = message->reply;
        else if (message->body_case != BINGO__MESSAGE__BODY_HEARTBEAT)
            g_string_append_len(link->pushed, input->str, (gssize)size);
    }
    return input->len < FRAME_HEADER_SIZE ||
           bytes_get32((const uint8_t *)input->str) <= LIMIT_FRAME || lose_to_nonsense(link, err);
}

static bool check_reply(struct link *link, const Bingo__Reply *reply, size_t asked,
                        struct error *err)
{
    if (reply->body_case == BINGO__REPLY__BODY_ERROR) {
        refusal_decode(err, reply->error);
        if (reply->id != link->last_id || asked == BINGO__REQUEST__BODY_HELLO)
            link_close(link);
        return false;
    }
    const bool wants_body = asked < G_N_ELEMENTS(answers) && answers[asked];
    return (reply->id == link->last_id && (!wants_body || reply->body_case == answers[asked])) ||
           lose_to_nonsense(link, err);
}

static void await_socket(const struct link *link, short events)
{
    poll(&(struct pollfd){link->fd, events, 0}, 1, link_patience_ms(link));
}

/* A daemon that has been running since before an upgrade may ignore fields that it does not know,
 * and give a wrong result. So it is asked only what it takes to find it, back it up and stop it. */
static bool check_release(const struct link *link, const Bingo__Request *request, struct error *err)
{
    return !link->outdated || request->body_case == BINGO__REQUEST__BODY_HELLO ||
           request->body_case == BINGO__REQUEST__BODY_STATUS ||
           request->body_case == BINGO__REQUEST__BODY_SHUTDOWN ||
           error_set(err, CODE_NO_DAEMON,
                     _("[[{terminal}the daemon that is running is of an earlier release|Bingo was "
                       "upgraded while it was running]]; [[end your own with {bingo shutdown}, or "
                       "have the system's restarted|restart the computer]]"));
}

/* A failed send is left for the next read to report, as the daemon may have said why it hung up. */
static bool send_request(struct link *link, Bingo__Request *request, uint64_t id, struct error *err)
{
    g_autoptr(GString) frame = g_string_new(NULL);
    bool ok = link->fd >= 0 ? check_release(link, request, err) : lose_connection(link, err);
    request->id = id;
    message_frame(frame, &request->base);
    for (size_t done = 0; ok && done < frame->len;) {
        const ssize_t sent = send(link->fd, frame->str + done, frame->len - done, MSG_NOSIGNAL);
        if (sent > 0) {
            done += (size_t)sent;
        } else if (errno == EAGAIN || errno == EINTR) {
            await_socket(link, POLLIN | POLLOUT);
            ok = read_available(link, err);
        } else {
            break;
        }
    }
    return ok;
}

const Bingo__Reply *link_ask(struct link *link, Bingo__Request *request, struct pool *pool,
                             struct error *err)
{
    const Bingo__Reply *reply = NULL;
    if (!send_request(link, request, ++link->last_id, err))
        return NULL;
    while (!reply) {
        await_socket(link, POLLIN);
        if (!read_available(link, err) || !take_reply(link, pool, &reply, err))
            return NULL;
    }
    return check_reply(link, reply, request->body_case, err) ? reply : NULL;
}

void link_post(struct link *link, Bingo__Request *request)
{
    send_request(link, request, POSTED_ID, ERROR_IGNORED);
}

bool link_receive(struct link *link, struct pool *pool, const Bingo__Message **message,
                  struct error *err)
{
    const Bingo__Reply *parting = NULL;
    *message = NULL;
    if (link->fd < 0)
        return lose_connection(link, err);
    if (link->pushed->len == 0 && ((!whole_frame(link->input) && !read_available(link, err)) ||
                                   !take_reply(link, pool, &parting, err)))
        return false;
    if (parting)
        return lose_connection(link, err);
    if (link->pushed->len > 0) {
        *message = unpack_frame(link->pushed, pool);
        g_string_erase(link->pushed, 0, (gssize)whole_frame(link->pushed));
    }
    return true;
}

bool link_start(struct link *link, bool may_start, struct error *err)
{
    Bingo__Hello hello = BINGO__HELLO__INIT;
    hello.version = PROTOCOL_VERSION;
    hello.role = link->role;
    hello.wants_changes = link->wants_changes;
    link_close(link);
    const int fd = connect_daemon(&link->connector, may_start, err);
    if (fd < 0)
        return false;
    link_attach(link, fd);
    return send_request(link, REQUEST(HELLO, hello = &hello), ++link->last_id, err);
}

static bool take_welcome(struct link *link, const Bingo__Welcome *welcome, struct error *err)
{
    link->uid = welcome->uid;
    link->outdated = strverscmp(welcome->release, BINGO_VERSION) < 0;
    /* 1.0.0 answers with version 1, and must still be told to stop. */
    return welcome->version == PROTOCOL_VERSION || (welcome->version == 1 && link->outdated) ||
           lose_to_nonsense(link, err);
}

bool link_poll_welcome(struct link *link, bool *greeted, struct error *err)
{
    SCOPED(pool) pool = {0};
    const Bingo__Reply *reply = NULL;
    const bool ok = read_available(link, err) && take_reply(link, &pool, &reply, err) &&
                    (!reply || (check_reply(link, reply, BINGO__REQUEST__BODY_HELLO, err) &&
                                take_welcome(link, reply->welcome, err)));

    *greeted = ok && reply;
    return ok;
}

/* systemd's socket takes a connection before its daemon has started, which can be slow. */
static bool await_welcome(struct link *link, struct error *err)
{
    link->heard_ms += LIMIT_START_MS - LIMIT_SILENCE_MS;
    if (poll(&(struct pollfd){link->fd, POLLIN, 0}, 1, LIMIT_SILENCE_MS) == 0 &&
        link->connector.on_slow)
        link->connector.on_slow();
    for (bool greeted = false; !greeted;) {
        await_socket(link, POLLIN);
        if (!link_poll_welcome(link, &greeted, err))
            return false;
    }
    return true;
}

bool link_connect(struct link *link, bool may_start, struct error *err)
{
    const int64_t deadline = clock_steady_ms() + CONNECT_PATIENCE_MS;
    for (;; poll(NULL, 0, CONNECT_PAUSE_MS)) {
        const bool dialled = link_start(link, may_start, err);
        if (dialled && await_welcome(link, err))
            return true;
        /* A daemon that was started on demand may have been leaving just as we came. */
        const bool passing =
            dialled ? link->connector.place == CONNECT_USER && !err->refusal : link->connector.busy;
        if (!passing || clock_steady_ms() > deadline)
            return false;
    }
}

bool link_open(struct link *link, struct connect_options options, Bingo__Role role,
               struct error *err)
{
    link_init(link, options, role);
    return link_connect(link, true, err);
}

const Bingo__Reply *link_ask_once(struct connect_options options, Bingo__Role role,
                                  Bingo__Request *request, struct pool *pool, struct error *err)
{
    struct link link;
    const Bingo__Reply *reply =
        link_open(&link, options, role, err) ? link_ask(&link, request, pool, err) : NULL;
    link_close(&link);
    return reply;
}

bool link_operand_is_id(const char *operand, uint64_t *id)
{
    return operand && text_to_number(operand, INT64_MAX, id) && *id > 0;
}

const Bingo__Session *link_find(struct link *link, const char *operand, unsigned states,
                                struct pool *pool, struct error *err)
{
    Bingo__Find find = BINGO__FIND__INIT;
    Bingo__State wanted[BINGO__STATE__CLOSED + 1];
    char name[LIMIT_NAME + 1] = "";

    if (operand && !link_operand_is_id(operand, &find.id) && !codec_decode_name(name, operand, err))
        return NULL;
    for (Bingo__State state = BINGO__STATE__OPEN; state <= BINGO__STATE__CLOSED; state++)
        if (states >> state & 1)
            wanted[find.n_states++] = state;
    find.states = wanted;
    find.name = name;
    find.changeable = link->role == BINGO__ROLE__HOST;
    const Bingo__Reply *reply = link_ask(link, REQUEST(FIND, find = &find), pool, err);
    return reply ? reply->session : NULL;
}

bool link_find_expired(struct link *link, const char *operand, struct error *err)
{
    SCOPED(pool) pool = {0};
    const Bingo__Session *last = link_find(link, operand, FIND_ANY, &pool, ERROR_IGNORED);

    return last && game_closed_unasked(last->closed_by) &&
           !referee_check_unclosed(last->id, last->state, last->closed_by, err);
}
