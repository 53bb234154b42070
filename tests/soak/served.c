#include "tests/soak/served.h"

#include <glib.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/game/codec.h"
#include "common/util/bytes.h"
#include "tests/support/classic.h"
#include "tests/support/peer.h"
#include "tests/support/web_client.h"

#define UNUSED __attribute__((unused))

enum {
    STATUS_USAGE = 2, /* any higher is a crash, or a command that ran away */
    DESK_TRIES = 600,
    DESK_PAUSE_MICROSECONDS = 200000,
    TOKEN_SIZE = 16,
    CLASSIC_RECORD = 17,
    SCATTER = 7919, /* a prime, so that its multiples visit every remainder */
};

static char *filler(long size)
{
    return memset(sandbox_keep(g_malloc0((size_t)size + 1)), 'x', (size_t)size);
}

/* Keeps no reply, so that the test stays small. */
static const char *refusal_of(struct peer *peer, Bingo__Request *request)
{
    SCOPED(pool) pool = {0};
    return link_ask(&peer->link, request, &pool, &peer->err) ? NULL : peer->err.text;
}

/* The wire */

/* A request for the status, brought to size by a field that the daemon does not know. */
static const char *send_frame(Bingo__Role role, long size)
{
    uint8_t start[] = {0, 0, 0, 0, 0x1a, 0, 0x7a, 0x80, 0x80, 0x80, 0};
    const long rest = size - (long)(sizeof start - FRAME_HEADER_SIZE);
    struct peer *peer = peer_open(role);
    g_autoptr(GString) heard = g_string_new(NULL);

    bytes_put32(start, (uint32_t)size);
    for (int i = 0; i < 4; i++)
        start[7 + i] |= (uint8_t)((rest >> (7 * i)) & 0x7f);
    peer_send(peer, start, sizeof start);
    peer_send(peer, filler(rest), (size_t)rest);
    peer_send(peer, "\0\0\0\1\xff", 5); /* no request, which ends the connection */
    peer_await_end(peer, heard);
    /* The filler is a field that the daemon does not know, which it sees only in a whole frame. */
    if (memmem(heard->str, heard->len, "unknown field", strlen("unknown field")))
        return NULL;
    for (size_t i = 0; i < heard->len; i++)
        heard->str[i] = (char)(heard->str[i] < ' ' ? ' ' : heard->str[i]);
    return format("%s", heard->str);
}

const char *served_frame(long n, struct cost *cost UNUSED)
{
    return send_frame(BINGO__ROLE__HOST, n);
}

const char *served_watchers_frame(long n, struct cost *cost UNUSED)
{
    return send_frame(BINGO__ROLE__WATCHER, n);
}

const char *served_chunk(long n, struct cost *cost UNUSED)
{
    const size_t count = ((size_t)n + CLASSIC_RECORD - 1) / CLASSIC_RECORD;
    struct deck *deck = deck_new(format_classic());
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    uint8_t *records = pool_new(&host->pool, count, CLASSIC_RECORD);
    Bingo__DeckChunk chunk = BINGO__DECK_CHUNK__INIT;
    Bingo__DeckInfo *info = codec_encode_deck(&host->pool, &deck->info);

    info->card_count = (uint32_t)count + 1;
    info->free_center = false;
    info->center = "";
    peer_ask(host, REQUEST(OFFER_DECK, offer_deck = info));
    deck_free(deck);
    for (size_t i = 0; i < count; i++) {
        uint8_t *record = records + i * CLASSIC_RECORD;
        bytes_put32(record, (uint32_t)i + 1);
        for (int cell = 0; cell < 25; cell++)
            record[4 + cell / 2] |= (uint8_t)((cell / 5 + 1) << (cell % 2 ? 0 : 4));
    }
    chunk.records = (ProtobufCBinaryData){count * CLASSIC_RECORD, records};
    return refusal_of(host, REQUEST(DECK_CHUNK, deck_chunk = &chunk));
}

static void allow_descriptors(long count)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &limit), 0);
    if (limit.rlim_max < (rlim_t)count + 100)
        fail_msg("this needs %ld open files; raise ulimit -Hn", count + 100);
    limit.rlim_cur = limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &limit), 0);
}

const char *served_connections(long n, struct cost *cost UNUSED)
{
    allow_descriptors(LIMIT_USER_CONNECTIONS);
    for (long i = 0; i < n; i++) {
        struct peer *peer = peer_connect();
        Bingo__Hello hello = BINGO__HELLO__INIT;
        hello.version = PROTOCOL_VERSION;
        if (refusal_of(peer, REQUEST(HELLO, hello = &hello)))
            return peer->err.text;
    }
    return NULL;
}

/* Games */

const char *served_sessions(long n, struct cost *cost UNUSED)
{
    for (long i = 1; i <= n; i++) {
        const struct result opened = run("bingo call --detach");
        if (opened.status != 0)
            return opened.err;
        peer_ask(peer_open(BINGO__ROLE__HOST), peer_follow((uint64_t)i, true));
    }
    return NULL;
}

static const char *count_plays(long players, long games)
{
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    Bingo__ChangePlayer change = BINGO__CHANGE_PLAYER__INIT;

    change.body_case = BINGO__CHANGE_PLAYER__BODY_PLAYED;
    for (long i = 0; i < players * games; i++) {
        change.name = format("Player %ld", i / games);
        change.played = format("game %ld", i % games);
        if (refusal_of(host, REQUEST(CHANGE_PLAYER, change_player = &change)))
            return host->err.text;
    }
    return NULL;
}

const char *served_players(long n, struct cost *cost UNUSED)
{
    return count_plays(n, 1);
}

const char *served_player_games(long n, struct cost *cost UNUSED)
{
    return count_plays(1, n);
}

const char *served_events(long n, struct cost *cost UNUSED)
{
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    Bingo__Request *salt = peer_act(1, ACTION(SALT, salt = "more"));

    peer_ask(host, peer_follow(1, true));
    for (long seq = 2; seq <= n; seq++)
        if (refusal_of(host, salt))
            return host->err.text;
    return NULL;
}

static struct peer *open_dealer(void)
{
    struct peer *dealer = peer_open(BINGO__ROLE__DEALER);
    Bingo__OfferCards offer = BINGO__OFFER_CARDS__INIT;

    offer.cards = codec_encode_cards(
        &dealer->pool, &(struct card_set){&(struct card_range){1, LIMIT_CARD_NUMBER}, .count = 1});
    peer_ask(dealer, peer_follow(1, false));
    peer_ask(dealer, REQUEST(OFFER_CARDS, offer_cards = &offer));
    return dealer;
}

/* One request, for so many phones from the first on. */
static const char *ask_for_phones(struct peer *dealer, long first, long count, bool claim)
{
    SCOPED(pool) pool = {0};
    Bingo__Questions asked = BINGO__QUESTIONS__INIT;

    asked.questions = pool_new(&pool, (size_t)count, sizeof(Bingo__Question *));
    for (long phone = first; phone < first + count; phone++) {
        Bingo__Question *question = MESSAGE_NEW(&pool, question);
        char token[2 * TOKEN_SIZE];
        snprintf(token, sizeof token, "%0*ld", TOKEN_SIZE, phone);
        question->token = message_bytes(&pool, token, TOKEN_SIZE);
        question->take = !claim;
        question->claim = claim;
        asked.questions[asked.n_questions++] = question;
    }
    const Bingo__Reply *reply = link_ask(
        &dealer->link, REQUEST(ASK_FOR_PHONES, ask_for_phones = &asked), &pool, &dealer->err);
    if (!reply)
        return dealer->err.text;
    assert_int_equal(reply->answers->n_answers, count);
    for (long i = 0; i < count; i++)
        if (reply->answers->answers[i]->error)
            return format("%s", reply->answers->answers[i]->error->sentence);
    return NULL;
}

const char *served_questions(long n, struct cost *cost UNUSED)
{
    return ask_for_phones(open_dealer(), 0, n, false);
}

const char *served_claims(long n, struct cost *cost UNUSED)
{
    struct peer *dealer = open_dealer();
    assert_null(ask_for_phones(dealer, 0, n, false));
    run_ok("bingo draw");
    return ask_for_phones(dealer, 0, n, true);
}

const char *served_seats(long n, struct cost *cost UNUSED)
{
    struct peer *dealer = open_dealer();
    const char *refusal = NULL;
    for (long done = 0; done < n && !refusal; done += LIMIT_QUESTIONS)
        refusal = ask_for_phones(dealer, done, MIN(n - done, LIMIT_QUESTIONS), false);
    return refusal;
}

/* Nights */

static const char *repeat_action(long n, Bingo__NightAction *action)
{
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    for (long i = 0; i < n; i++)
        if (refusal_of(host, REQUEST(ACT_ON_NIGHT, act_on_night = action)))
            return host->err.text;
    return NULL;
}

const char *served_entries(long n, struct cost *cost UNUSED)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    Bingo__Entry entry = BINGO__ENTRY__INIT;

    entry.amount = 100;
    entry.text = "Raffle";
    action.body_case = BINGO__NIGHT_ACTION__BODY_INCOME;
    action.income = &entry;
    return repeat_action(n, &action);
}

const char *served_replays(long n, struct cost *cost UNUSED)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    action.body_case = BINGO__NIGHT_ACTION__BODY_REPLAY;
    action.replay = "A ball fell";
    return repeat_action(n - 1, &action);
}

/* Does an action for each book, which it names by bounds. Buyer and hash are each book's own. */
static const char *for_each_book(long n, Bingo__NightAction *action, Bingo__CardSet **books,
                                 char *buyer)
{
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    uint32_t *bounds = pool_new(&host->pool, 2, sizeof *bounds);

    *books = MESSAGE_NEW(&host->pool, card_set);
    (*books)->bounds = bounds;
    (*books)->n_bounds = 2;
    for (long i = 0; i < n; i++) {
        bounds[0] = bounds[1] = (uint32_t)(i * SCATTER % n * 2 + 1);
        action->key++;
        if (buyer)
            snprintf(buyer, HASH_SIZE, "Buyer %ld", i);
        if (refusal_of(host, REQUEST(ACT_ON_NIGHT, act_on_night = action)))
            return host->err.text;
    }
    return NULL;
}

static const char *sell(long n, bool online)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    Bingo__Sale sale = BINGO__SALE__INIT;
    char buyer[HASH_SIZE] = "";

    action.body_case = BINGO__NIGHT_ACTION__BODY_SELL;
    action.sell = &sale;
    sale.buyer = buyer;
    sale.key_hash = (ProtobufCBinaryData){online ? HASH_SIZE : 0, (uint8_t *)buyer};
    return for_each_book(n, &action, &sale.books, buyer);
}

const char *served_sales(long n, struct cost *cost UNUSED)
{
    return sell(n, false);
}

const char *served_online_sales(long n, struct cost *cost UNUSED)
{
    return sell(n, true);
}

const char *served_refunds(long n, struct cost *cost UNUSED)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    Bingo__Refund refund = BINGO__REFUND__INIT;

    action.key = (uint64_t)n; /* past those of the sales */
    action.body_case = BINGO__NIGHT_ACTION__BODY_REFUND;
    action.refund = &refund;
    return for_each_book(n, &action, &refund.books, NULL);
}

/* `web` and the desk */

static const char *unless_ok(const char *answer)
{
    return strncmp(answer, "HTTP/1.1 200", strlen("HTTP/1.1 200")) == 0 ? NULL : answer;
}

static const char *finish(struct job *server, struct cost *cost, const char *refusal)
{
    cost_end(cost, server);
    assert_int_equal(job_kill(server, SIGINT).status, 0);
    return refusal;
}

static struct job *start_web(struct cost *cost)
{
    struct job *web = web_start("");
    cost_begin(cost, web);
    return web;
}

/* Returns the headers that let a request in. */
static const char *start_desk(struct job **desk, struct cost *cost)
{
    *desk = job_start("exec bingo desk --json --no-open --folder ../desk --listen 127.0.0.1:0");
    const char *url = strstr(job_await_out(*desk, "}\n", 1), "\"url\":\"http://127.0.0.1:");
    assert_non_null(url);
    web_talk_to((int)strtol(strstr(url, "1:") + 2, NULL, 10));
    cost_begin(cost, *desk);
    return format("Authorization: Bearer %.32s\r\n", strstr(url, "#key=") + strlen("#key="));
}

static const char *hold_connections(long n, struct job *server, struct cost *cost)
{
    int *fds = sandbox_keep(g_malloc0_n((size_t)n, sizeof *fds));
    const char *refusal = NULL;
    long count = 0;

    allow_descriptors(LIMIT_WEB_CONNECTIONS);
    for (; count < n && !refusal; count++) {
        fds[count] = web_send("HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        refusal = unless_ok(web_read(fds[count], "\r\n\r\n"));
    }
    finish(server, cost, refusal);
    while (count > 0)
        close(fds[--count]);
    return refusal;
}

const char *served_web_connections(long n, struct cost *cost)
{
    return hold_connections(n, start_web(cost), cost);
}

const char *served_desk_connections(long n, struct cost *cost)
{
    struct job *desk;
    start_desk(&desk, cost);
    return hold_connections(n, desk, cost);
}

const char *served_web_headers(long n, struct cost *cost)
{
    static const char request[] = "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nX: ";
    struct job *web = start_web(cost);
    const long room = n - (long)strlen(request) + 2L * count_occurrences(request, "\r\n");
    return finish(web, cost,
                  unless_ok(web_exchange(format("%s%s\r\n\r\n", request, filler(room)))));
}

static const char *take_seat(struct cost *cost, const char *body)
{
    struct job *web = web_start("--deal 1-9 --names");
    cost_begin(cost, web);
    await_news("\"event\":\"state\"");
    return finish(web, cost, unless_ok(web_post("/seat", new_phone(), body)));
}

const char *served_web_body(long n, struct cost *cost)
{
    return take_seat(cost, format("%-*s", (int)n, "{\"name\":\"Ana\"}"));
}

const char *served_phone_name(long n, struct cost *cost)
{
    return take_seat(cost, format("{\"name\":\"%s\"}", filler(n)));
}

static const char *upload(struct cost *cost, const char *name, long size, long piece)
{
    struct job *desk;
    const char *secret = start_desk(&desk, cost);
    const char *bytes = filler(piece);
    const char *refusal = NULL;

    for (long at = 0; at < size && !refusal; at += piece) {
        const int length = (int)MIN(piece, size - at);
        refusal = unless_ok(web_exchange(
            format("PUT /api/files/decks/a/%s HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
                   "%sUpload-Length: %ld\r\nUpload-Offset: %ld\r\nContent-Length: %d\r\n\r\n%.*s",
                   name, secret, size, at, length, length, bytes)));
    }
    if (!refusal)
        assert_int_equal(strtol(run_ok("wc -c <../desk/decks/a/%s", name), NULL, 10), size);
    return finish(desk, cost, refusal);
}

const char *served_desk_body(long n, struct cost *cost)
{
    return upload(cost, "list.txt", n, n);
}

const char *served_desk_upload(long n, struct cost *cost)
{
    return upload(cost, "list.txt", n, LIMIT_DESK_BODY);
}

const char *served_desk_name(long n, struct cost *cost)
{
    return upload(cost, filler(n), 1, 1);
}

const char *served_desk_account(long n UNUSED, struct cost *cost)
{
    static const char body[] = "{\"key\":\"a\",\"command\":\"night account\"}";
    struct job *desk;
    const char *request =
        format("POST /api/run HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
               "%sContent-Length: %zu\r\n\r\n%s",
               start_desk(&desk, cost), strlen(body), body);
    const char *answer = web_exchange(request);

    for (int tries = 0; strstr(answer, "HTTP/1.1 202") && tries < DESK_TRIES; tries++) {
        usleep(DESK_PAUSE_MICROSECONDS);
        answer = web_exchange(request);
    }
    const bool whole = strstr(answer, "\"ok\":true") && strstr(answer, "\"net\":");
    return finish(desk, cost, whole ? NULL : answer);
}

const char *served_measure(served_work *work, long n, const char *command, struct cost *cost)
{
    cost_begin(cost, daemon_job());
    const char *refusal = work ? work(n, cost) : NULL;
    if (!refusal && *command) {
        const struct result result = cost_run(cost, format("{ %s; } >../out", command));
        if (result.status > STATUS_USAGE)
            fail_msg("it ended with %d: %.2000s", result.status, result.err);
        refusal = result.status ? result.err : NULL;
    }
    cost_end(cost, daemon_job());
    return refusal;
}
