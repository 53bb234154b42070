#include "tests/soak/accounts.h"

#include "bingoctl/night/account/account.h"
#include "tests/soak/browser.h"
#include "tests/support/test.h"

json_t *accounts_fetch(struct link *link)
{
    SCOPED(night_record) record = {0};
    SCOPED(pool) pool = {0};
    struct error err;
    json_t *entry;
    size_t i;

    const Bingo__Reply *list = link_ask(
        link, REQUEST(LIST_NIGHTS, list_nights = MESSAGE_NEW(&pool, list_nights)), &pool, &err);
    if (list && list->nights->n_nights == 0)
        return json_null();
    if (!list || !night_record_fetch(&record, link, 0, NULL, NULL, &err))
        fail_msg("%s", err.text);
    json_t *account = account_json(&record);
    json_object_del(account, "opened");
    json_object_del(account, "closed");
    json_array_foreach(json_object_get(account, "entries"), i, entry)
        json_object_del(entry, "time");
    json_object_set_new(account, "message", json_string(record.view->message));
    return account;
}

static json_int_t check_stage(const json_t *stage)
{
    const json_t *winners = json_object_get(stage, "winners");
    const json_int_t count = (json_int_t)json_array_size(winners);
    const json_int_t due = number_at(stage, "prize") + number_at(stage, "jackpot");
    json_auto_t *cards = json_object();
    const json_t *winner;
    json_int_t paid = 0;
    size_t i;

    json_array_foreach(winners, i, winner) {
        json_object_set(cards, DECIMAL(number_at(winner, "card")), json_true());
        assert_int_equal(number_at(winner, "amount"), (due + count - 1) / count);
        paid += number_at(winner, "amount");
    }
    assert_int_equal(json_object_size(cards), count);
    assert_int_equal(number_at(stage, "winner_count"), count);
    return paid;
}

void accounts_check_prizes(const json_t *account)
{
    const json_t *game;
    const json_t *stage;
    json_int_t paid = 0;
    size_t i;
    size_t j;

    json_array_foreach(json_object_get(account, "games"), i, game)
        json_array_foreach(json_object_get(game, "stages"), j, stage)
            paid += check_stage(stage);
    assert_int_equal(number_at(account, "prizes"), paid);
}

json_int_t accounts_winner_count(const json_t *game)
{
    const json_t *stage;
    json_int_t count = 0;
    size_t i;

    json_array_foreach(json_object_get(game, "stages"), i, stage)
        count += number_at(stage, "winner_count");
    return count;
}
