#include <glib.h>

#include "bingoctl/night/account/account.h"

#include "bingoctl/night/account/statement.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/present/seller_json.h"
#include "bingoctl/present/view/json_phrase.h"

/* Adds what rounding cost, and the words that the printed account has for the stage and its shares.
 */
static void add_to_stage(json_t *object, const Bingo__NightView *night,
                         const Bingo__StageView *stage)
{
    const json_t *winners = json_object_get(object, "winners");

    json_object_set_new(object, "rounding", json_integer(statement_rounding(stage)));
    json_object_set_new(object, "label", json_string(NIGHT_TITLE(stage)));
    for (size_t i = 0; i < stage->n_winners; i++)
        json_object_set_new(json_array_get(winners, i), "share",
                            JSON_PHRASE(night_phrase_share, night, stage, stage->winners[i]));
}

static json_t *game_json(const struct night_record *record, size_t index)
{
    const struct game *game = record->games[index].game;
    const struct play *play = &record->night.plays[index];
    const Bingo__ItemView *item = record->view->items[index];
    json_t *object = night_json_item(item);
    json_t *stages = json_object_get(object, "stages");

    for (size_t i = 0; i < item->n_stages; i++)
        add_to_stage(json_array_get(stages, i), record->view, item->stages[i]);
    json_object_del(object, "item");
    if (game->hot_ball)
        json_object_set_new(object, "hot_ball_drawn", json_integer(game->hot_ball));
    json_object_update_new(object,
                           json_pack("{so sI sI ss}", "called",
                                     game_json_balls(game->called, (size_t)game->call_count),
                                     "books", (json_int_t)play->books, "takings",
                                     (json_int_t)play->takings, "run", game->deck.run));
    return object;
}

static json_t *games_json(const struct night_record *record, bool void_ones)
{
    json_t *games = json_array();
    for (size_t i = 0; i < record->night.play_count; i++)
        if (record->games[i].game && (record->night.plays[i].reason != NULL) == void_ones)
            json_array_append_new(games, game_json(record, i));
    return games;
}

static json_t *names_json(const Bingo__NightView *view, Bingo__ItemView__State state)
{
    json_t *names = json_array();
    for (size_t i = 0; i < view->n_items; i++)
        if (view->items[i]->state == state && !view->items[i]->is_break)
            json_array_append_new(names, json_string(view->items[i]->name));
    return names;
}

static json_t *books_json(const struct night *night)
{
    json_t *kinds = json_array();
    for (size_t i = 0; i < night->programme->n_books; i++) {
        const Bingo__BookKind *kind = night->programme->books[i];
        const struct kind_sales *sales = &night->books.kinds[i];
        json_array_append_new(
            kinds, json_pack("{ss sI sI sI sI sI sI sI}", "name", kind->name, "price",
                             (json_int_t)kind->price, "copies", (json_int_t)kind->copies, "sold",
                             (json_int_t)sales->sold, "free", (json_int_t)sales->free, "refunded",
                             (json_int_t)sales->refunded, "sales", (json_int_t)sales->sales,
                             "refunds", (json_int_t)sales->refunds));
    }
    return kinds;
}

static json_t *entries_json(const struct night *night)
{
    json_t *entries = json_array();
    for (size_t i = 0; i < night->entry_count; i++) {
        const Bingo__NightEvent *event = night->entries[i];
        const bool income = event->body_case == BINGO__NIGHT_EVENT__BODY_INCOME;
        const Bingo__Entry *entry = income ? event->income : event->expense;
        if (income || event->body_case == BINGO__NIGHT_EVENT__BODY_EXPENSE)
            json_array_append_new(entries,
                                  json_pack("{ss sI ss so}", "kind", income ? "income" : "expense",
                                            "amount", (json_int_t)entry->amount, "text",
                                            entry->text, "time", game_json_time(event->time_ms)));
        const struct statement_change change = statement_change(night, event);
        if (change.kind)
            json_array_append_new(entries,
                                  json_pack("{ss ss so}", "kind", change.kind, "text", change.text,
                                            "time", game_json_time(event->time_ms)));
        g_free(change.text);
    }
    return entries;
}

json_t *account_json_totals(const Bingo__Totals *totals)
{
    return json_pack("{sI sI sI sI sI sI}", "sales", (json_int_t)totals->sales, "refunds",
                     (json_int_t)totals->refunds, "prizes", (json_int_t)totals->prizes, "income",
                     (json_int_t)totals->income, "expenses", (json_int_t)totals->expenses, "net",
                     (json_int_t)totals->net);
}

json_t *account_json(const struct night_record *record)
{
    const struct night *night = &record->night;
    const Bingo__NightView *view = record->view;
    const bool closed = night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED;
    json_t *account = json_pack("{sI}", "night", (json_int_t)night->id);

    json_object_update_new(account, account_json_totals(view->totals));
    json_object_update_new(
        account,
        json_pack("{so so so sI ss* ss*}", "games", games_json(record, false), "jackpots",
                  night_json_jackpots(view), "sellers", seller_json_all(&night->books.sellers),
                  "without_seller", (json_int_t)night->books.sellers.nobody.takings, "date",
                  *view->date ? view->date : NULL, "place", *view->place ? view->place : NULL));
    json_object_update_new(
        account, json_pack("{ss ss ss sb so so* sI}", "title", view->title, "currency",
                           view->currency, "state", closed ? "closed" : "open", "practice",
                           view->practice, "opened", game_json_time(night->opened_ms), "closed",
                           closed ? game_json_time(night->turned_ms) : NULL, "attendance",
                           (json_int_t)statement_attendance(night)));
    json_object_update_new(account, json_pack("{so so so so so}", "books", books_json(night),
                                              "void", games_json(record, true), "skipped",
                                              names_json(view, BINGO__ITEM_VIEW__STATE__SKIPPED),
                                              "not_played",
                                              names_json(view, BINGO__ITEM_VIEW__STATE__TO_COME),
                                              "entries", entries_json(night)));
    return account;
}
