/* A night of 40 games, in five formats by turns, with 5,000 phones that have bought a book each. In
 * every game they all join at once, all lose their streams and return at once, and all claim at
 * once on the winning ball; some hang up in the middle of a request.
 *
 * After each game, with every phone connected and idle, the descriptors and the resident memory of
 * the daemon and of `web` are read from /proc. The descriptors must be the same each time. The
 * least memory in the night's last quarter may exceed that in its second by 5% and 512 KiB.
 * SOAK_PERCENT turns down the phones, not the games. */
#include <dirent.h>
#include <glib.h>
#include <sys/param.h>
#include <unistd.h>

#include "common/night/key.h"
#include "common/util/clock.h"
#include "tests/soak/accounts.h"
#include "tests/soak/choices.h"
#include "tests/soak/phones.h"
#include "tests/support/peer.h"
#include "tests/support/web_client.h"

enum {
    GAMES = 40,
    PHONES = 5000,
    HTTP_OK = 200,
    SETTLING_MS = 10000,
};

static const char *const formats[] = {
    "format = 75\ntype = any-line", "format = 90\ntype = one-line", "format = 80\ntype = any-line",
    "format = 30\ntype = any-line", "format = 4x4\ntype = any-line\nsymbols = words.txt"};

static struct phones phones;
static struct peer *host;

struct gauge {
    const char *name;
    pid_t pid;
    int descriptors; /* that it should have */
    long kib[GAMES];
};

static int count_descriptors(pid_t pid)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/fd", pid);
    DIR *folder = opendir(path);
    int count = 0;

    assert_non_null(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += *entry->d_name != '.';
    closedir(folder);
    return count;
}

/* A connection that has ended is closed a moment later. */
static void measure(struct gauge *gauge, int game)
{
    const int64_t start = clock_steady_ms();
    while (count_descriptors(gauge->pid) != gauge->descriptors &&
           clock_steady_ms() - start < SETTLING_MS)
        usleep(10000);
    assert_int_equal(count_descriptors(gauge->pid), gauge->descriptors);
    const char *line = strstr(read_file(format("/proc/%d/status", gauge->pid)), "RssAnon:");
    assert_non_null(line);
    gauge->kib[game] = strtol(line + strlen("RssAnon:"), NULL, 10);
}

/* What is queued for slow readers comes and goes, but a leak raises the floor. */
static long least(const struct gauge *gauge, int from, int to)
{
    long lowest = LONG_MAX;
    for (int game = from; game < to; game++)
        lowest = MIN(lowest, gauge->kib[game]);
    return lowest;
}

static void assert_level(const struct gauge *gauge)
{
    const long early = least(gauge, GAMES / 4, GAMES / 2);
    const long late = least(gauge, GAMES - GAMES / 4, GAMES);

    print_message(
        "%s: %d descriptors; as little as %ld KiB in the second quarter, %ld in the last\n",
        gauge->name, gauge->descriptors, early, late);
    assert_in_range(late, 1, early + early / 20 + 512);
}

static const Bingo__NightOutcome *act_on_night(Bingo__NightAction *action)
{
    return peer_ask(host, REQUEST(ACT_ON_NIGHT, act_on_night = action))->night_outcome;
}

static const char *key_of(const struct phone *phone)
{
    return strchr(phone->cookie, '=') + 1;
}

static void sell(struct phone *phone, uint32_t book)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;
    Bingo__Sale sale = BINGO__SALE__INIT;
    Bingo__CardSet books = BINGO__CARD_SET__INIT;
    uint8_t key[KEY_SIZE];
    uint8_t hash[HASH_SIZE];

    randombytes_buf(key, sizeof key);
    key_hash(hash, key, sizeof key);
    snprintf(phone->cookie, sizeof phone->cookie, "Cookie: bingo_key=%s",
             hash_to_hex((char[2 *KEY_SIZE + 1]){0}, key, sizeof key));
    books.bounds = (uint32_t[]){book, book};
    books.n_bounds = 2;
    sale.books = &books;
    sale.buyer = format("Player %u", book);
    sale.key_hash = (ProtobufCBinaryData){sizeof hash, hash};
    action.body_case = BINGO__NIGHT_ACTION__BODY_SELL;
    action.sell = &sale;
    act_on_night(&action);
    pool_free(&host->pool);
}

static void open_night(int books)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, "[night]\nclaims = yes\n[book main]\nprice = 5\ncopies = %d\n",
                           books);
    for (int i = 0; i < GAMES; i++)
        g_string_append_printf(text, "[game Game %d]\nprize = 2%%\n%s\n", i + 1,
                               formats[(size_t)i % G_N_ELEMENTS(formats)]);
    write_file("night.ini", text->str);
    run_ok("seq -f 'word %%g' 60 >words.txt && bingo night print night.ini --index-only && "
           "bingo night open night.ini --seed '%s'",
           choices_seed());
}

/* Storms */

static void hang_up_on(const struct phone *phone, const char *request)
{
    if (choose(10) == 0)
        browser_reset(browser_send(phones.port, request, phone->cookie, NULL));
}

static void join_all(uint64_t session)
{
    for (struct phone *phone = phones.all; phone < phones.all + phones.count; phone++) {
        json_auto_t *body = json_pack("{ss}", "key", key_of(phone));
        hang_up_on(phone, choose(10) ? "GET /seat" : "GET /book");
        phones_ask(&phones, phone, "POST /seat", body);
    }
    phones_await(&phones);
    for (int i = 0; i < phones.count; i++) {
        SCOPED(answer) seat = phones_answer(&phones.all[i]);
        assert_int_equal(seat.status, HTTP_OK);
        assert_int_equal(number_at(seat.body, "session"), session);
        const json_t *card = json_array_get(json_object_get(seat.body, "cards"), 0);
        assert_int_equal(number_at(card, "card"), i + 1);
        assert_true(is_true_at(card, "playing"));
    }
}

static void reconnect_all(const char *opening)
{
    for (int i = 0; i < phones.count; i++)
        phones_leave(&phones.all[i], choose(2));
    phones_expect(&phones, opening);
    for (int i = 0; i < phones.count; i++) {
        hang_up_on(&phones.all[i], "GET /events");
        phones_subscribe(&phones, &phones.all[i]);
    }
    phones_await(&phones);
}

/* Returns how many were told that they have won. */
static int claim_all(void)
{
    int winners = 0;

    for (int i = 0; i < phones.count; i++) {
        hang_up_on(&phones.all[i], "POST /claim");
        phones_ask(&phones, &phones.all[i], "POST /claim", NULL);
    }
    phones_await(&phones);
    for (int i = 0; i < phones.count; i++) {
        SCOPED(answer) verdict = phones_answer(&phones.all[i]);
        assert_int_equal(verdict.status, HTTP_OK);
        const json_t *claim = json_array_get(json_object_get(verdict.body, "claims"), 0);
        assert_int_equal(number_at(claim, "card"), i + 1);
        winners += is_true_at(claim, "won");
    }
    return winners;
}

/* Games */

/* How many cards are complete, by the last of the notes that the console has been sent. */
static uint32_t count_complete(void)
{
    const Bingo__Message *message;
    uint32_t count = 0;

    while (link_receive(&host->link, &host->pool, &message, &host->err) && message)
        if (message->body_case == BINGO__MESSAGE__BODY_HOST_NOTE && message->host_note->unclaimed)
            count = message->host_note->unclaimed->total;
    return count;
}

/* The host says nothing during a storm, which is longer than a link stays patient. */
static void sit_down(uint64_t session)
{
    link_close(&host->link);
    pool_free(&host->pool);
    assert_true(link_connect(&host->link, false, &host->err));
    if (session)
        peer_ask(host, peer_follow(session, true));
}

static int play_game(uint64_t session)
{
    Bingo__NightAction next = BINGO__NIGHT_ACTION__INIT;
    const int outage = 1 + choose(2);
    uint32_t complete = 0;

    next.body_case = BINGO__NIGHT_ACTION__BODY_NEXT;
    next.next = &message_empty;
    phones_expect(&phones, format("\"event\":\"state\",\"session\":%s,", DECIMAL(session)));
    sit_down(0);
    assert_int_equal(act_on_night(&next)->event->started->session, session);
    phones_await(&phones);
    join_all(session);
    for (int n = 1; complete == 0; n++) {
        phones_expect(&phones, format("\"session\":%s,\"n\":%d,", DECIMAL(session), n));
        sit_down(session);
        peer_ask(host, DRAW_REQUEST(session));
        peer_ask(host, STATUS_REQUEST);
        complete = count_complete();
        phones_await(&phones);
        if (n == outage)
            reconnect_all(format("\"event\":\"state\",\"session\":%s,", DECIMAL(session)));
    }
    assert_int_equal(claim_all(), complete);
    return (int)complete;
}

TEST(memory_and_descriptors_are_level_from_game_to_game)
{
    const int count = choices_count(PHONES, 100);
    int winners[GAMES];

    /* Else the decks of the last two minutes would count, however many games those have had. */
    struct gauge daemon = {.name = "the daemon",
                           .pid = daemon_start("--limit deck-idle-ms=1000")->pid};
    host = peer_open(BINGO__ROLE__HOST);
    struct gauge web = {.name = "web", .pid = web_start("--invited --max-connections 20000")->pid};
    daemon.descriptors = count_descriptors(daemon.pid);
    web.descriptors = count_descriptors(web.pid) + count;
    phones_init(&phones, count, web_port());
    open_night(count);
    sit_down(0);
    for (int i = 0; i < count; i++)
        sell(&phones.all[i], (uint32_t)i + 1);
    reconnect_all("\"phase\":\"welcome\"");

    for (int game = 0; game < GAMES; game++) {
        winners[game] = play_game((uint64_t)game + 1);
        measure(&daemon, game);
        measure(&web, game);
        print_message("game %2d: %3d winners; the daemon has %5ld KiB, and web %6ld\n", game + 1,
                      winners[game], daemon.kib[game], web.kib[game]);
    }
    phones_free(&phones);
    assert_level(&daemon);
    assert_level(&web);

    run_ok("bingo night close && bingo night audit");
    sit_down(0);
    json_auto_t *account = accounts_fetch(&host->link);
    accounts_check_prizes(account);
    for (size_t game = 0; game < GAMES; game++)
        assert_int_equal(
            accounts_winner_count(json_array_get(json_object_get(account, "games"), game)),
            winners[game]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(memory_and_descriptors_are_level_from_game_to_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
