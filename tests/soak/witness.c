#include "tests/soak/witness.h"

#include "bingoctl/client/record.h"
#include "bingoctl/present/game_json.h"
#include "tests/soak/browser.h"
#include "tests/support/test.h"

static json_t *heard; /* by session and seq, lists of news */
static size_t heard_count;
static size_t checked_count;

static json_t *member(json_t *object, json_int_t key, json_t *(*make)(void))
{
    if (!json_object_get(object, DECIMAL(key)))
        json_object_set_new(object, DECIMAL(key), make());
    return json_object_get(object, DECIMAL(key));
}

void witness_hear(const json_t *news)
{
    if (!number_at(news, "session") || !number_at(news, "seq"))
        return;
    heard = heard ? heard : json_object();
    json_t *game = member(heard, number_at(news, "session"), json_object);
    json_array_append(member(game, number_at(news, "seq"), json_array), (json_t *)news);
    heard_count++;
}

static void assert_has_won(const struct game *game, json_int_t card)
{
    for (size_t i = 0; i < game->win_count; i++)
        if (game->wins[i].card == card)
            return;
    fail_msg("card %lld was announced in session %s, and has not won", card, DECIMAL(game->id));
}

static void check_news(const struct game *game, const json_t *news)
{
    const json_t *called = json_object_get(news, "called");
    json_auto_t *logged = game_json_balls(game->called, (size_t)game->call_count);
    const json_t *card;
    size_t i;

    if (called)
        assert_same_json(logged, called);
    if (strcmp(text_at(news, "event"), "call") == 0) {
        assert_int_equal(number_at(news, "n"), game->call_count);
        assert_int_equal(number_at(news, "ball"), game->called[game->call_count - 1]);
    }
    json_array_foreach(json_object_get(news, "winners"), i, card)
        assert_has_won(game, json_integer_value(card));
    if (is_true_at(news, "counted"))
        assert_has_won(game, number_at(news, "card"));
    if (strcmp(text_at(news, "event"), "state") == 0)
        assert_int_equal(game_total_winners(game), number_at(news, "winner_count"));
    checked_count++;
}

static void check_seq(const struct game *game, const Bingo__Event *event)
{
    const json_t *news;
    size_t i;

    json_array_foreach(
        json_object_get(json_object_get(heard, DECIMAL(game->id)), DECIMAL(event->seq)), i, news)
        check_news(game, news);
}

size_t witness_check(struct link *link)
{
    const size_t count = heard_count;
    const char *session;
    const json_t *seqs;
    struct error err;

    json_object_foreach(heard, session, seqs) {
        SCOPED(record) record = {0};
        if (!record_fetch(&record, link, strtoull(session, NULL, 10), &err) ||
            !record_add_up(&record, &err))
            fail_msg("%s", err.text);
        record_walk(&record, check_seq);
    }
    assert_int_equal(checked_count, heard_count); /* else a log has lost its end */
    json_decref(heard);
    heard = NULL;
    heard_count = checked_count = 0;
    return count;
}
