/* The daemon's limits on what it keeps, and on text. Those on connections' bytes and time are in
 * bad_peer_test.c. */
#include <poll.h>
#include <signal.h>

#include "common/game/codec.h"
#include "tests/support/classic.h"
#include "tests/support/hall.h"
#include "tests/support/peer.h"

#define STATES "bingo list --all --json | grep -o '\"state\":\"[a-z]*' | cut -c10- | tac | xargs"
#define HOSTILE "\033[2J\a"

static struct job *start_console(const char *arguments)
{
    struct job *console = job_start("exec bingo %s", arguments);
    job_await_out(console, "Press ENTER", 1);
    return console;
}

TEST(a_connection_too_many_is_told_so)
{
    daemon_start("--limit user-connections=2");
    struct peer *first = peer_open(BINGO__ROLE__WATCHER);
    peer_open(BINGO__ROLE__WATCHER);
    assert_contains(run_failing(1, "bingo list"), "\"user-connections\", which is 2");
    link_close(&first->link);
    run_until_ok("bingo list");
}

TEST(at_the_limit_of_sessions_the_oldest_without_a_console_is_closed)
{
    daemon_start("--limit user-sessions=3");
    start_console("call");
    run_ok("bingo call --detach && bingo call --detach");
    await_status("connections", 2);
    start_console("call");
    assert_string_equal(run_ok(STATES), "open closed open open\n");
    assert_contains(run_ok("bingo watch 2 --plain 2>&1"), "Its secret was");

    start_console("resume 3");
    assert_contains(run_failing(1, "bingo call"), "\"user-sessions\", which is 3");
    assert_string_equal(run_ok(STATES), "open closed open open\n");
}

TEST(a_host_who_starts_the_daemon_after_a_long_break_can_still_resume)
{
    daemon_start("");
    run_ok("echo | bingo call");
    job_kill(daemon_job(), SIGTERM);
    query_database("UPDATE sessions SET touched_ms = 1");
    daemon_start("");

    /* A heartbeat comes from the tick that also closes sessions. */
    const struct peer *peer = peer_open(BINGO__ROLE__WATCHER);
    assert_int_equal(poll(&(struct pollfd){peer->link.fd, POLLIN, 0}, 1, LIMIT_START_MS), 1);
    assert_contains(run_ok("echo | bingo resume"), "Number:");
}

TEST(an_untouched_session_is_closed_unless_it_has_a_console)
{
    daemon_start("--limit untouched-ms=700");
    start_console("call");
    run_ok("bingo call --detach");
    assert_contains(run_ok("bingo watch 2 --json"), "\"reason\":\"untouched\"");
    assert_string_equal(run_ok(STATES), "open closed\n");
    assert_contains(job_err(daemon_job()), "closed session 2: it was left untouched");
    assert_contains(run_ok("bingo list --all"), "expired");
    assert_contains(run_failing(1, "bingo resume 2"), "untouched");
}

static Bingo__Request *count_play(struct peer *peer, const char *name, const char *game)
{
    Bingo__ChangePlayer *change = MESSAGE_NEW(&peer->pool, change_player);
    change->name = pool_text(&peer->pool, name);
    change->body_case = BINGO__CHANGE_PLAYER__BODY_PLAYED;
    change->played = pool_text(&peer->pool, game);
    return pool_copy(&peer->pool, REQUEST(CHANGE_PLAYER, change_player = change),
                     sizeof(Bingo__Request));
}

TEST(players_and_their_kinds_of_game_are_limited)
{
    daemon_start("--limit user-players=1");
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    for (int game = 0; game < LIMIT_PLAYER_GAMES; game++)
        peer_ask(host, count_play(host, "Ana", format("game %d", game)));
    assert_refused(host, count_play(host, "Ana", "another"), OVER_LIMIT);
    assert_refused(host, count_play(host, "Bo", "quiz"), OVER_LIMIT);
    assert_contains(host->err.text, "user-players");
    assert_int_equal(query_database("SELECT count(*) FROM players"), 1);
}

/* Opens a game, and offers all five of its cards. */
static struct peer *open_dealer(uint32_t per_address)
{
    Bingo__OfferCards offer = BINGO__OFFER_CARDS__INIT;

    hall_write_index("hall.idx", NULL);
    run_ok("bingo call hall.idx --detach");
    struct peer *dealer = peer_open(BINGO__ROLE__DEALER);
    offer.cards = codec_encode_cards(&dealer->pool,
                                     &(struct card_set){&(struct card_range){1, 5}, .count = 1});
    offer.per_address = per_address;
    peer_ask(dealer, peer_follow(1, false));
    peer_ask(dealer, REQUEST(OFFER_CARDS, offer_cards = &offer));
    return dealer;
}

TEST(seats_are_limited)
{
    daemon_start("--limit user-seats=1");
    struct peer *dealer = open_dealer(0);
    assert_null(peer_ask_for_phone(dealer, "the first player", false)->error);
    assert_phone_refused(dealer, "the other player", OVER_LIMIT);
}

TEST(too_many_claims_in_a_request_are_refused_by_their_own_limit)
{
    Bingo__Question claim = BINGO__QUESTION__INIT;
    Bingo__Question *claims[LIMIT_QUESTION_CLAIMS + 1];
    Bingo__Questions asked = BINGO__QUESTIONS__INIT;
    daemon_start("");
    struct peer *dealer = peer_open(BINGO__ROLE__DEALER);
    claim.claim = true;
    asked.questions = claims;
    while (asked.n_questions < G_N_ELEMENTS(claims))
        claims[asked.n_questions++] = &claim;
    assert_refused(dealer, REQUEST(ASK_FOR_PHONES, ask_for_phones = &asked), OVER_LIMIT);
    assert_contains(dealer->err.text, "\"question-claims\", which is 16");
}

TEST(stored_cards_are_limited_until_a_deck_is_deleted)
{
    daemon_start("--limit user-stored-cards=7");
    hall_write_index("a.idx", NULL);
    hall_write_index("b.idx", (const char *[]){"word", NULL});
    run_ok("bingo call a.idx && bingo call a.idx");
    assert_contains(run_failing(1, "bingo call b.idx"), "\"user-stored-cards\", which is 7");
    run_ok("bingo stop && bingo stop && bingo delete --older-than 0 && bingo call b.idx");
}

TEST(an_idle_deck_gives_way_when_memory_is_short_and_one_in_play_does_not)
{
    daemon_start("--limit deck-memory=60000");
    hall_write_index("a.idx", NULL);
    hall_write_index("b.idx", (const char *[]){"word", NULL});
    struct job *console = start_console("call a.idx");
    assert_contains(run_failing(1, "bingo call b.idx"), "\"deck-memory\", which is 60000");
    job_finish(console);
    run_ok("bingo call b.idx && bingo draw 1 && bingo draw 2");
}

TEST(a_log_longer_than_a_page_is_followed_whole)
{
    daemon_start("");
    run_ok("bingo call --detach");
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    for (int i = 0; i < LIMIT_PAGE_ROWS; i++)
        peer_ask(host, peer_act(1, ACTION(SALT, salt = "more")));
    assert_true(peer_ask(host, peer_follow(1, false))->snapshot->more);
    run_ok("bingo draw && bingo stop");
    const struct result watched = run("bingo watch 1 --plain");
    assert_int_equal(count_occurrences(watched.err, "\"more\""), LIMIT_PAGE_ROWS);
    assert_contains(watched.out, "Number:");
}

TEST(a_limit_that_makes_no_sense_is_wrong_usage)
{
    static const char *const limits[] = {"stall-ms", "stall-ms=0", "stall-ms=-1", "stall=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
        assert_contains(run_failing(2, "bingod --limit %s", limits[i]), "--limit takes");
    assert_contains(run_failing(2, "bingod --limit user-players=501"), "at most 500");
}

TEST(the_manual_lists_every_limit_with_its_default)
{
    assert_string_equal(
        run_ok("bingod --help | sed -n '/^Limits:/,/^$/s/^  //p' | tee limits | "
               "while read name value; do tr -d , <$SOURCE/docs/limits.md | "
               "grep -qF \"| \\`$name\\` | $value \" || echo $name; done; test -s limits"),
        "");
}

/* Times are left out, as the manual gives them in the unit that reads best. */
TEST(the_manual_has_every_size_and_count_of_the_header)
{
    assert_string_equal(
        run_ok("grep '^#define LIMIT_' $SOURCE/common/limits.h | grep -v '_MS ' | "
               "sed 's| */[*].*||; s/[()]//g; s/1024 . MIB/1 GiB/; s/[*] \\(.\\)IB/\\1iB/' | "
               "tee limits | while read define name value; do tr -d , <$SOURCE/docs/limits.md | "
               "grep -qw \"$value\" || echo $name; done; test -s limits"),
        "");
}

TEST(control_characters_are_refused_and_never_repeated)
{
    Bingo__Find find = BINGO__FIND__INIT;
    struct deck *deck = sandbox_keep(deck_new(format_classic()));
    sandbox_keep(deck->info.symbols.of);
    sandbox_keep(deck->info.symbols.users);
    daemon_start("");
    run_ok("bingo call --detach && bingo call --detach --manual");
    struct peer *host = peer_open(BINGO__ROLE__HOST);
    Bingo__DeckInfo *info = codec_encode_deck(&host->pool, &deck->info);
    Bingo__Open *open = MESSAGE_NEW(&host->pool, open);
    info->list = "words.txt";
    info->symbols[7] = open->name = find.name = HOSTILE;
    open->deck = info->hash;

    assert_refused(host, REQUEST(OFFER_DECK, offer_deck = info), BAD_REQUEST);
    assert_refused(host, REQUEST(OPEN, open = open), BAD_NAME);
    assert_refused(host, REQUEST(FIND, find = &find), BAD_NAME);
    assert_refused(host, count_play(host, HOSTILE, "quiz"), BAD_NAME);
    assert_refused(host, count_play(host, "Ana", "\xc2\x9b"), BAD_NAME);
    assert_refused(host, peer_act(1, ACTION(SALT, salt = HOSTILE)), BAD_SALT);
    assert_lacks(run_failing(1, "bingo draw 2 --ball '" HOSTILE "'"), "\033");
    assert_lacks(run_failing(1, "bingod --socket '" HOSTILE "/s' --state-dir other"), "\033");
    assert_lacks(job_err(daemon_job()), "\033");
}

static const Bingo__Answer *take_seat(struct peer *dealer, const char *token, const char *address)
{
    Bingo__Question question = BINGO__QUESTION__INIT;
    Bingo__Questions asked = BINGO__QUESTIONS__INIT;

    question.take = true;
    question.token = message_bytes(&dealer->pool, format("%16s", token), 16);
    question.address = (char *)address;
    asked.questions = (Bingo__Question *[]){&question};
    asked.n_questions = 1;
    return peer_ask(dealer, REQUEST(ASK_FOR_PHONES, ask_for_phones = &asked))->answers->answers[0];
}

TEST(an_address_gets_only_a_few_seats_unless_it_is_the_loopback)
{
    static const struct {
        const char *token;
        const char *address; /* empty for the loopback */
        bool refused;
    } phones[] = {{"a", "192.0.2.1", false}, {"b", "192.0.2.1", true}, {"a", "192.0.2.1", false},
                  {"c", "192.0.2.2", false}, {"d", "", false},         {"e", "", false}};

    daemon_start("");
    struct peer *dealer = open_dealer(1);
    for (size_t i = 0; i < G_N_ELEMENTS(phones); i++)
        assert_int_equal(take_seat(dealer, phones[i].token, phones[i].address)->error != NULL,
                         phones[i].refused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(a_connection_too_many_is_told_so),
        PEER_TEST(at_the_limit_of_sessions_the_oldest_without_a_console_is_closed),
        PEER_TEST(a_host_who_starts_the_daemon_after_a_long_break_can_still_resume),
        PEER_TEST(an_untouched_session_is_closed_unless_it_has_a_console),
        PEER_TEST(players_and_their_kinds_of_game_are_limited),
        PEER_TEST(seats_are_limited),
        PEER_TEST(too_many_claims_in_a_request_are_refused_by_their_own_limit),
        PEER_TEST(stored_cards_are_limited_until_a_deck_is_deleted),
        PEER_TEST(an_idle_deck_gives_way_when_memory_is_short_and_one_in_play_does_not),
        PEER_TEST(a_log_longer_than_a_page_is_followed_whole),
        PEER_TEST(a_limit_that_makes_no_sense_is_wrong_usage),
        PEER_TEST(the_manual_lists_every_limit_with_its_default),
        PEER_TEST(the_manual_has_every_size_and_count_of_the_header),
        PEER_TEST(control_characters_are_refused_and_never_repeated),
        PEER_TEST(an_address_gets_only_a_few_seats_unless_it_is_the_loopback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
