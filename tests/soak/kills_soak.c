/* Nights in every format, hosted at the desk and played on phones, with a SIGKILL of the daemon, a
 * `web`, the desk or all of them during every request that changes anything. Each night is followed
 * by a game on cards that were dealt to phones meanwhile.
 *
 * The host and the players know only the answers that they get. What was answered as done must have
 * happened once, what was refused not at all, and what got no answer at most once. At each close,
 * their tally must be the account, the seats theirs, and all that any page was told in the logs.
 *
 * SEED repeats the choices, but neither the daemon's draws nor the instant at which a kill lands.
 */
#include <glib.h>
#include <unistd.h>

#include "common/util/clock.h"
#include "tests/soak/accounts.h"
#include "tests/soak/choices.h"
#include "tests/soak/servers.h"
#include "tests/soak/witness.h"
#include "tests/support/peer.h"

enum {
    KILLS = 10000,
    BOOKS = 200,
    PRICE = 500,
    PHONES = 102, /* with two dealt cards each */
    PATIENCE_MS = 60000,
    HTTP_OK = 200,
    HTTP_AWAY = 503,
};

static const struct {
    const char *format;
    const char *rules;
} games[] = {
    {"75", "type = any-line, four-corners\nprize = 10, 15%\nclaims = yes\n"},
    {"90", "type = one-line, two-lines\nprize = 5, 20\n"},
    {"80", "type = any-line\nprize = 10%\nclaims = yes\n"},
    {"30", "type = blackout\nprize = 7\njackpot = snowball\nclaims = yes\n"},
    {"3x5", "symbols = words.txt\ntype = any-line\nprize = 3.33\n"},
};

enum outcome {
    DECLINED,
    DONE,
    UNANSWERED,
};

static struct peer *auditor;
static int nights;
static int outcomes[3];
static json_int_t jackpot = 10000;

/* What the host and the players know of this night. */
static struct {
    uint64_t ledger_seq;
    int sold; /* books 1 to this have been */
    bool refunded[BOOKS + 1];
    char keys[BOOKS + 1][33];
    json_int_t refunds;
    json_int_t income;
    json_t *endings; /* by session, each game as the desk showed it last */
    int phones;
} tally;

static struct link *auditor_link(void)
{
    link_close(&auditor->link);
    pool_free(&auditor->pool);
    assert_true(link_connect(&auditor->link, false, &auditor->err));
    return &auditor->link;
}

static void pause_until(int64_t deadline, const char *awaited)
{
    if (clock_steady_ms() > deadline)
        fail_msg("gave up on %s", awaited);
    usleep(1000);
}

/* The desk */

static json_t *desk_state(void)
{
    for (const int64_t end = clock_steady_ms() + PATIENCE_MS;; pause_until(end, "the desk")) {
        SCOPED(answer) answer = servers_ask(SERVER_DESK, "GET /api/state", "", NULL);
        witness_hear(json_object_get(answer.body, "game"));
        if (is_true_at(answer.body, "connected"))
            return json_incref(answer.body);
    }
}

/* Takes the task. Sets result, unless that is NULL, to one that the caller owns. */
static enum outcome carry_out(const char *request, json_t *task, json_t **result)
{
    static int tasks;

    json_object_set_new(task, "key", json_sprintf("task %d", ++tasks));
    SCOPED(answer) answer = servers_strike(SERVER_DESK, request, "", task);
    const enum outcome outcome = !answer.status                  ? UNANSWERED
                                 : is_true_at(answer.body, "ok") ? DONE
                                                                 : DECLINED;
    json_decref(task);
    if (result)
        *result = json_incref(json_object_get(answer.body, "output"));
    outcomes[outcome]++;
    servers_listen();
    return outcome;
}

static void assert_happened(enum outcome outcome, json_int_t times, const char *what)
{
    if (times < (outcome == DONE) || times > (outcome != DECLINED))
        fail_msg("%s was %s, and happened %lld times", what,
                 (const char *[]){"refused", "done", "not answered"}[outcome], times);
}

/* How many entries the ledger has gained since the last look, other than admissions. */
static int count_new_entries(void)
{
    Bingo__ReadLedger read = BINGO__READ_LEDGER__INIT;
    int count = 0;

    read.after = tally.ledger_seq;
    auditor_link();
    const Bingo__Ledger *ledger =
        peer_ask(auditor, REQUEST(READ_LEDGER, read_ledger = &read))->ledger;
    for (size_t i = 0; i < ledger->n_events; i++) {
        count += ledger->events[i]->body_case != BINGO__NIGHT_EVENT__BODY_ADMITTED;
        tally.ledger_seq = ledger->events[i]->seq;
    }
    return count;
}

/* Has the desk run a command until the ledger has it. Takes the operands and the options, and
 * returns the output, which is NULL if it was lost. */
static json_t *enter(const char *command, json_t *operands, json_t *options)
{
    json_auto_t *task =
        json_pack("{ss so so}", "command", command, "operands", operands, "options", options);

    for (const int64_t end = clock_steady_ms() + PATIENCE_MS;; pause_until(end, command)) {
        json_auto_t *output = NULL;
        const enum outcome outcome = carry_out("POST /api/run", json_incref(task), &output);
        const int entries = count_new_entries();
        assert_happened(outcome, entries, command);
        if (entries > 0)
            return json_incref(output);
    }
}

/* Phones */

/* Repeats the request as a page does, until there is an answer that is not "failed". */
static struct answer phone_ask(enum server web, const char *request, const char *cookie,
                               const json_t *body)
{
    for (const int64_t end = clock_steady_ms() + PATIENCE_MS;; pause_until(end, request)) {
        struct answer answer = servers_ask(web, request, cookie, body);
        if (answer.status != HTTP_AWAY)
            return answer;
        answer_free(&answer);
    }
}

static struct answer phone_strike(enum server web, const char *request, const char *cookie,
                                  const json_t *body)
{
    json_decref(phone_ask(web, "GET /seat", cookie, NULL).body); /* so it has its daemon again */
    struct answer answer = servers_strike(web, request, cookie, body);

    servers_listen();
    if (answer.status && answer.status != HTTP_AWAY)
        return answer;
    answer_free(&answer);
    return phone_ask(web, request, cookie, body);
}

static char *dealt_cookie(int phone)
{
    return g_strdup_printf("Cookie: bingo_seat=%016x%016x", nights, phone);
}

static char *bought_cookie(json_int_t book)
{
    return g_strdup_printf("Cookie: bingo_key=%s", tally.keys[book]);
}

static void join(void)
{
    const int phone = tally.phones++;
    g_autofree char *cookie = dealt_cookie(phone);
    json_auto_t *body = json_pack("{so}", "name", json_sprintf("Phone %d", phone));
    SCOPED(answer) seat = phone_strike(SERVER_DEALER, "POST /seat", cookie, body);
    const json_t *cards = json_object_get(seat.body, "cards");

    assert_same_json(json_object_get(seat.body, "name"), json_object_get(body, "name"));
    assert_int_equal(json_array_size(cards), 2);
    /* The lowest free ones, so a seat that was lost or doubled would shift them. */
    for (int i = 0; i < 2; i++)
        assert_int_equal(number_at(json_array_get(cards, (size_t)i), "card"), 2 * phone + i + 1);
}

static void check_phones(void)
{
    for (int phone = 0; phone < tally.phones; phone++) {
        g_autofree char *cookie = dealt_cookie(phone);
        SCOPED(answer) seat = phone_ask(SERVER_DEALER, "GET /seat", cookie, NULL);
        const json_t *cards = json_object_get(seat.body, "cards");
        assert_int_equal(json_array_size(cards), 2);
        assert_int_equal(number_at(json_array_get(cards, 0), "card"), 2 * phone + 1);
        assert_true(is_true_at(json_array_get(cards, 0), "playing"));
    }
    assert_int_equal(query_database("SELECT count(*) FROM seats"), 2 * tally.phones);
}

static void check_links(void)
{
    for (int book = 1; book <= tally.sold; book++) {
        if (!*tally.keys[book])
            continue;
        g_autofree char *cookie = bought_cookie(book);
        SCOPED(answer) seat = phone_ask(SERVER_INVITED, "GET /seat", cookie, NULL);
        json_auto_t *books = json_pack("[i]", book);
        if (tally.refunded[book])
            assert_string_equal(text_at(seat.body, "error"), "bad_key");
        else
            assert_same_json(json_object_get(seat.body, "books"), books);
    }
}

/* The door */

/* A link that was lost with the desk is made anew. */
static void sell_online(void)
{
    const int book = ++tally.sold;
    json_auto_t *output =
        enter("sell", json_pack("[s]", DECIMAL(book)), json_pack("{sb}", "online", true));

    while (!output)
        output = enter("link", json_pack("[s]", DECIMAL(book)), json_object());
    g_strlcpy(tally.keys[book], text_at(output, "key"), sizeof tally.keys[book]);
    assert_int_equal(strlen(tally.keys[book]), 32);
}

static void sell_paper(void)
{
    const int first = tally.sold + 1;
    tally.sold += 1 + choose(4);
    json_decref(enter("sell", json_pack("[o]", json_sprintf("%d-%d", first, tally.sold)),
                      json_pack("{ss}", "to", "Ana")));
}

static void refund(int book)
{
    json_decref(enter("refund", json_pack("[s]", DECIMAL(book)), json_object()));
    tally.refunded[book] = true;
    tally.refunds += PRICE;
}

/* Income has nothing but its key to keep it from being entered twice. */
static void enter_income(void)
{
    const int amount = 1 + choose(50);
    json_decref(enter("night income", json_pack("[ss]", DECIMAL(amount), "Raffle"), json_object()));
    tally.income += 100 * amount;
}

static void mind_door(void)
{
    const int percent = choose(100);

    if (percent < 40 && tally.phones < PHONES)
        join();
    else if (percent < 85 && tally.sold < BOOKS - 4)
        (percent < 70 ? sell_online : sell_paper)();
    else
        enter_income();
}

/* Games */

static enum outcome act(const json_t *state, const char *action, const char *value)
{
    const json_t *game = json_object_get(state, "game");
    return carry_out("POST /api/act",
                     json_pack("{ss ss sI sI sI}", "action", action, "value", value, "session",
                               number_at(game, "session"), "seq", number_at(game, "seq"), "turn",
                               number_at(json_object_get(state, "night"), "turn")),
                     NULL);
}

static const json_t *called_in(const json_t *state)
{
    return json_object_get(json_object_get(state, "game"), "called");
}

static void move_ball(const json_t *before, bool back)
{
    const enum outcome outcome = act(before, back ? "undo" : "draw", "");
    json_auto_t *after = desk_state();
    const size_t had = json_array_size(called_in(before));
    const size_t has = json_array_size(called_in(after));

    assert_happened(outcome, (json_int_t)(back ? had - has : has - had), back ? "undo" : "draw");
    for (size_t i = 0; i < had && i < has; i++)
        assert_same_json(json_array_get(called_in(after), i), json_array_get(called_in(before), i));
}

/* By its phone, or else by the host. */
static void claim(const json_t *state, json_int_t card)
{
    const bool dealt = !json_is_object(json_object_get(state, "night"));

    assert_in_range(card, 1, dealt ? 2 * tally.phones : tally.sold);
    if (!dealt && (!*tally.keys[card] || tally.refunded[card])) {
        act(state, "verify", DECIMAL(card));
        return;
    }
    g_autofree char *cookie = dealt ? dealt_cookie((int)(card - 1) / 2) : bought_cookie(card);
    json_auto_t *body = json_pack("{sI}", "card", card);
    SCOPED(answer)
    verdict = phone_strike(dealt ? SERVER_DEALER : SERVER_INVITED, "POST /claim", cookie, body);
    witness_hear(json_array_get(json_object_get(verdict.body, "claims"), 0));
    if (verdict.status != HTTP_OK)
        assert_string_equal(text_at(verdict.body, "error"), "not_playing");
}

static void play_game(void)
{
    for (const int64_t end = clock_steady_ms() + 5 * PATIENCE_MS; clock_steady_ms() < end;) {
        json_auto_t *state = desk_state();
        json_t *game = json_object_get(state, "game");
        const bool of_night = json_is_object(json_object_get(state, "night"));
        const char *unclaimed = json_string_value(
            json_array_get(json_object_get(json_object_get(game, "unclaimed"), "labels"), 0));
        const int percent = choose(100);

        assert_true(json_is_object(game));
        if (unclaimed) {
            claim(state, strtoll(unclaimed + strcspn(unclaimed, "0123456789"), NULL, 10));
        } else if (strcmp(text_at(game, "state"), "open") != 0) {
            json_object_set(tally.endings, DECIMAL(number_at(game, "session")), game);
            return;
        } else if (percent < 15 && of_night) {
            mind_door();
        } else if (percent < 25) {
            claim(state, 1 + choose(of_night ? tally.sold : 2 * tally.phones));
        } else {
            move_ball(state, percent < 30 && json_array_size(called_in(state)) > 0);
        }
    }
    fail_msg("%s", "a game does not end");
}

static void start_next(void)
{
    for (const int64_t end = clock_steady_ms() + PATIENCE_MS;; pause_until(end, "the next game")) {
        json_auto_t *state = desk_state();
        const enum outcome outcome = act(state, "next", "");
        const int entries = count_new_entries();
        assert_happened(outcome, entries, "next");
        if (entries > 0)
            return;
    }
}

/* Nights */

static void check_account(void)
{
    json_auto_t *account = accounts_fetch(auditor_link());
    const json_t *pot = json_array_get(json_object_get(account, "jackpots"), 0);
    const json_t *game;
    size_t i;

    assert_int_equal(number_at(account, "sales"), tally.sold * PRICE);
    assert_int_equal(number_at(account, "refunds"), tally.refunds);
    assert_int_equal(number_at(account, "income"), tally.income);
    assert_int_equal(json_array_size(json_object_get(account, "games")), G_N_ELEMENTS(games));
    json_array_foreach(json_object_get(account, "games"), i, game) {
        const json_t *shown = json_object_get(tally.endings, DECIMAL(number_at(game, "session")));
        assert_string_equal(text_at(shown, "format"), games[i].format);
        assert_same_json(json_object_get(game, "called"), json_object_get(shown, "called"));
        assert_int_equal(accounts_winner_count(game), number_at(shown, "winner_count"));
        assert_true(accounts_winner_count(game) > 0);
    }
    accounts_check_prizes(account);
    assert_int_equal(number_at(pot, "amount"), jackpot);
    jackpot = is_true_at(pot, "won") ? 10000 : jackpot + 1000;
    assert_int_equal(query_database("SELECT count(*) FROM jackpot_moves"), nights);
    run_ok("bingo night audit");
}

static void play_night(void)
{
    const size_t party = (size_t)nights++ % G_N_ELEMENTS(games);

    memset(&tally, 0, sizeof tally);
    tally.endings = json_object();
    run_ok("bingo night open night.ini --name hall --same-cards && bingo call party-%zu/cards.idx "
           "--detach "
           "--name party --claims -t %s",
           party, strcmp(games[party].format, "90") == 0 ? "one-line" : "any-line");
    assert_int_equal(count_new_entries(), 1);
    for (int i = 0; i < 5; i++) {
        sell_online();
        sell_paper();
        join();
    }
    refund(1 + choose(tally.sold));
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        start_next();
        play_game();
    }
    check_links();
    json_decref(enter("night close", json_array(), json_object()));
    check_account();
}

static void play_party(void)
{
    const Bingo__Session *party =
        link_find(auditor_link(), "party", FIND_OPEN, &auditor->pool, &auditor->err);
    assert_non_null(party);
    json_auto_t *follow = json_pack("{ss ss sI}", "key", format("party %d", nights), "action",
                                    "follow", "session", (json_int_t)party->id);

    json_decref(desk_state());
    SCOPED(answer) followed = servers_ask(SERVER_DESK, "POST /api/act", "", follow);
    assert_true(is_true_at(followed.body, "ok"));
    play_game();
    check_phones();
    run_ok("bingo stop party && bingo audit party && bingo release");
}

static void write_programme(void)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text,
                           "[book main]\nprice = %d\ncopies = %d\n"
                           "[jackpot snowball]\nstart = 100\nadd = 10\nwithin = 20\n",
                           PRICE / 100, BOOKS);
    run_ok("seq -f 'word %%g' 40 >words.txt");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_string_append_printf(text, "[game Game %zu]\nformat = %s\n%s", i, games[i].format,
                               games[i].rules);
        run_ok("bingo generate %d --format %s %s --index-only --seed '%s' -o party-%zu", 2 * PHONES,
               games[i].format, strchr(games[i].format, 'x') ? "-s words.txt" : "", choices_seed(),
               i);
    }
    write_file("night.ini", text->str);
    run_ok("bingo night print night.ini --index-only");
}

TEST(no_kill_loses_or_doubles_a_ball_a_sale_a_seat_or_a_prize)
{
    size_t tellings = 0;

    write_programme();
    servers_start(choices_count(KILLS, 200));
    auditor = peer_open(BINGO__ROLE__HOST);
    while (servers_have_kills_left()) {
        play_night();
        play_party();
        servers_listen();
        tellings += witness_check(auditor_link());
        json_decref(tally.endings);
    }
    servers_report();
    print_message("%d nights; the desk did %d tasks, refused %d and left %d unanswered; the logs "
                  "bear out %zu tellings\n",
                  nights, outcomes[DONE], outcomes[DECLINED], outcomes[UNANSWERED], tellings);
    assert_true(outcomes[UNANSWERED] > 0 && tellings > (size_t)outcomes[DONE]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(no_kill_loses_or_doubles_a_ball_a_sale_a_seat_or_a_prize),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
