/* A deck's life in the daemon: sent, unloaded, reloaded and deleted. */
#include <signal.h>

#include "bingoctl/files/index.h"
#include "common/game/codec.h"
#include "tests/support/classic.h"
#include "tests/support/hall.h"
#include "tests/support/peer.h"

enum {
    SMALL_CHUNK = 2
};

static struct deck *read_deck(const char *path)
{
    struct error err;
    struct deck *deck = sandbox_keep(index_read(path, &err));
    assert_non_null(deck);
    sandbox_keep(deck->records);
    sandbox_keep(deck->info.symbols.of);
    sandbox_keep(deck->info.symbols.users);
    return deck;
}

static struct peer *offer(const struct deck *deck)
{
    struct peer *peer = peer_open(BINGO__ROLE__HOST);
    Bingo__DeckInfo *info = codec_encode_deck(&peer->pool, &deck->info);
    assert_false(peer_ask(peer, REQUEST(OFFER_DECK, offer_deck = info))->deck_progress->stored);
    return peer;
}

static const Bingo__Reply *send_cards(struct peer *peer, const struct deck *deck, size_t first,
                                      size_t count)
{
    Bingo__DeckChunk chunk = BINGO__DECK_CHUNK__INIT;
    chunk.records.data = deck->records + first * CARD_RECORD_SIZE;
    chunk.records.len = count * CARD_RECORD_SIZE;
    return peer_try(peer, REQUEST(DECK_CHUNK, deck_chunk = &chunk));
}

static void await_chunks(int count)
{
    for (int tries = 0; query_database("SELECT count(*) FROM deck_chunks") != count; tries++) {
        assert_true(tries < 2000);
        await_status("connections", 1);
    }
}

TEST(a_large_deck_is_reloaded_after_a_restart_and_lists_all_its_winners)
{
    daemon_start("");
    run_ok("bingo generate 70000 classic.svg --index-only --seed deck");
    const char *calm =
        run_ok("yes '' | bingo call classic.idx --seed a | grep -E '^(Num|Win)' | cksum");
    run_ok("yes '' | head -60 | bingo call classic.idx --seed a >first");
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    run_ok("rm classic.idx && yes '' | bingo resume >second && grep -q '^Winner 70000:' second");
    assert_string_equal(run_ok("cat first second | grep -E '^(Num|Win)' | cksum"), calm);
    assert_int_equal(query_database("SELECT count(*) FROM deck_chunks"), 3);
}

/* The daemon is stopped while both draws are sent, so that it finds them waiting together. */
TEST(other_games_go_on_while_a_deck_is_reloaded)
{
    daemon_start("");
    run_ok("bingo generate 100 classic.svg --index-only && bingo call --detach");
    const struct deck *deck = read_deck("classic.idx");
    struct peer *sender = offer(deck);
    for (size_t card = 0; card < 100; card += SMALL_CHUNK)
        assert_non_null(send_cards(sender, deck, card, SMALL_CHUNK));
    run_ok("bingo call classic.idx --detach");
    job_kill(daemon_job(), SIGKILL);
    /* The database itself notes the order of the commits. */
    query_database("CREATE TABLE seen (session); CREATE TRIGGER note AFTER INSERT ON events "
                   "BEGIN INSERT INTO seen VALUES (new.session); END");
    const pid_t daemon = daemon_start("")->pid;

    struct peer *large = peer_open(BINGO__ROLE__HOST);
    struct peer *small = peer_open(BINGO__ROLE__HOST);
    GString *frames = g_string_new(NULL);
    kill(daemon, SIGSTOP);
    message_frame(frames, &DRAW_REQUEST(2)->base);
    peer_send(large, frames->str, frames->len);
    g_string_truncate(frames, 0);
    for (int i = 0; i < 3; i++)
        message_frame(frames, &DRAW_REQUEST(1)->base);
    peer_send(small, frames->str, frames->len);
    g_string_free(frames, TRUE);
    kill(daemon, SIGCONT);
    run_until_ok("bingo list --json | grep -q '\"cards\":100,\"called\":.[0-9]'");
    assert_int_equal(query_database("SELECT rowid FROM seen WHERE session = 2"), 4);
}

TEST(an_abandoned_upload_is_swept_away)
{
    daemon_start("");
    hall_write_index("hall.idx", NULL);
    const struct deck *deck = read_deck("hall.idx");
    struct peer *leaver = offer(deck);
    send_cards(leaver, deck, 0, SMALL_CHUNK);
    send_cards(leaver, deck, SMALL_CHUNK, SMALL_CHUNK);
    assert_int_equal(query_database("SELECT count(*) FROM deck_chunks"), 2);
    assert_contains(run_ok("bingo decks --json"), "[]");
    link_close(&leaver->link);
    await_chunks(0);

    assert_non_null(send_cards(offer(deck), deck, 0, SMALL_CHUNK));
    job_kill(daemon_job(), SIGKILL);
    daemon_start("");
    await_chunks(0);
}

TEST(a_deck_that_two_send_at_once_is_kept_once)
{
    daemon_start("");
    hall_write_index("hall.idx", NULL);
    const struct deck *deck = read_deck("hall.idx");
    struct peer *senders[] = {offer(deck), offer(deck)};
    for (size_t i = 0; i < G_N_ELEMENTS(senders); i++) {
        assert_true(send_cards(senders[i], deck, 0, 5)->deck_progress->stored);
        link_close(&senders[i]->link);
    }
    await_chunks(1);
    run_ok("echo | bingo call hall.idx");
}

TEST(cards_that_do_not_match_their_hash_are_refused)
{
    daemon_start("");
    hall_write_index("hall.idx", NULL);
    struct deck *deck = read_deck("hall.idx");
    deck->records[4 * CARD_RECORD_SIZE + 3]++;
    struct peer *sender = offer(deck);
    assert_null(send_cards(sender, deck, 0, 5));
    assert_true(REFUSED(&sender->err, BAD_DECK));
    assert_contains(run_ok("bingo decks --json"), "[]");
}

TEST(idle_sessions_and_decks_are_unloaded_and_come_back)
{
    daemon_start("--limit deck-idle-ms=100");
    hall_write_index("hall.idx", NULL);
    struct job *console = job_start("exec bingo call");
    job_await_out(console, "Press ENTER", 1);
    run_ok("echo | bingo call hall.idx");
    await_status("loaded_sessions", 1);
    await_status("loaded_decks", 1);
    job_finish(console);
    await_status("loaded_sessions", 0);
    await_status("deck_memory", 0);
    assert_contains(run_ok("bingo draw 2 --json"), "\"n\":2,");
}

TEST(only_closed_sessions_and_unused_decks_can_be_deleted)
{
    daemon_start("");
    hall_write_index("hall.idx", NULL);
    run_ok("echo | bingo call hall.idx");
    assert_contains(run_ok("bingo decks --json"), "\"cards\":5,");
    assert_contains(run_ok("bingo decks"), "1-75");
    assert_contains(run_failing(1, "bingo delete 1"), "'bingo stop 1' closes it");
    run_ok("bingo stop");
    assert_contains(run_failing(1, "bingo delete --deck 1"), "sessions still use that deck");
    assert_contains(run("bingo delete --older-than 1").err, "nothing of yours");

    assert_string_equal(run_ok("bingo delete 1 && bingo delete --deck 1"),
                        "Deleted session 1.\nDeleted deck 1.\n");
    assert_contains(run_failing(1, "bingo watch 1"), "there is no session 1");
    await_chunks(0);
    assert_int_equal(query_database("SELECT count(*) FROM events"), 0);
    assert_string_equal(run_ok("bingo call hall.idx --detach"), "2\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PEER_TEST(a_large_deck_is_reloaded_after_a_restart_and_lists_all_its_winners),
        PEER_TEST(other_games_go_on_while_a_deck_is_reloaded),
        PEER_TEST(an_abandoned_upload_is_swept_away),
        PEER_TEST(a_deck_that_two_send_at_once_is_kept_once),
        PEER_TEST(cards_that_do_not_match_their_hash_are_refused),
        PEER_TEST(idle_sessions_and_decks_are_unloaded_and_come_back),
        PEER_TEST(only_closed_sessions_and_unused_decks_can_be_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
