#include "bingoctl/present/night_json.h"

#include <glib.h>

#include "bingoctl/present/game_json.h"
#include "bingoctl/present/night_phrase.h"

static const char *unless_empty(const char *text)
{
    return *text ? text : NULL;
}

static json_t *unless_zero(uint64_t number)
{
    return number ? json_integer((json_int_t)number) : NULL;
}

static json_t *stage_json(const Bingo__ItemView *item, const Bingo__StageView *stage)
{
    json_t *winners = json_array();
    for (size_t i = 0; i < stage->n_winners; i++) {
        const Bingo__Holder *winner = stage->winners[i];
        json_array_append_new(
            winners, json_pack("{so? so? ss sI ss* so* so*}", "card",
                               item->paper ? NULL : json_integer(winner->card), "book",
                               unless_zero(winner->book), "player", winner->player, "amount",
                               (json_int_t)winner->amount, "kind", unless_empty(winner->kind),
                               "took_gift", *stage->gift ? json_boolean(winner->took_gift) : NULL,
                               "tiebreak_ball", unless_zero(winner->ball)));
    }
    return json_pack("{ss ss sI ss* so* so sI so* so* so* so*}", "pattern", stage->pattern, "title",
                     stage->title, "prize", (json_int_t)stage->prize, "gift",
                     unless_empty(stage->gift), "jackpot", unless_zero((uint64_t)stage->jackpot),
                     "winners", winners, "winner_count", (json_int_t)stage->winner_count, "call",
                     unless_zero(stage->call), "hot_ball", unless_zero((uint64_t)stage->hot_ball),
                     "place", unless_zero(stage->place > 1 ? stage->place : 0), "tiebreak_due",
                     stage->tie == BINGO__STAGE_VIEW__TIE__MUST_DRAW ? json_true() : NULL);
}

json_t *night_json_item(const Bingo__ItemView *item)
{
    if (!item)
        return NULL;
    if (item->is_break)
        return json_pack("{ss ss* sI}", "item", "break", "name", unless_empty(item->name),
                         "minutes", (json_int_t)item->minutes);
    json_t *stages = json_array();
    const Bingo__Pot *pot = item->jackpot;
    for (size_t i = 0; i < item->n_stages; i++)
        json_array_append_new(stages, stage_json(item, item->stages[i]));
    return json_pack("{ss so* so so* ss* so* ss so* so*}", "name", item->name, "session",
                     unless_zero(item->session), "stages", stages, "number",
                     unless_zero(item->number), "reason", unless_empty(item->reason), "jackpot",
                     pot ? json_pack("{ss sI so? sb}", "name", pot->name, "amount",
                                     (json_int_t)pot->amount, "within", unless_zero(pot->within),
                                     "won", item->jackpot_won)
                         : NULL,
                     "item", "game", "together", item->together ? json_true() : NULL, "hot_ball",
                     unless_zero((uint64_t)item->hot_ball));
}

json_t *night_json_jackpots(const Bingo__NightView *night)
{
    json_t *list = json_array();
    for (size_t i = 0; i < night->n_jackpots; i++) {
        const Bingo__PotView *pot = night->jackpots[i];
        json_array_append_new(list, json_pack("{ss sI sI sb sI sI}", "name", pot->opening->name,
                                              "amount", (json_int_t)pot->opening->amount, "within",
                                              (json_int_t)pot->opening->within, "won", pot->won,
                                              "next_amount", (json_int_t)pot->next->amount,
                                              "next_within", (json_int_t)pot->next->within));
    }
    return list;
}

json_t *night_json_event(const Bingo__NightView *night)
{
    static const char *const phases[] = {"welcome", "game", "break", "end", "closed"};
    if (!night)
        return json_pack("{ss sn}", "event", "night", "night");
    return json_pack("{ss sI ss ss ss sI sI sb so* so* so* ss* ss* ss* ss*}", "event", "night",
                     "night", (json_int_t)night->id, "title", night->title, "phase",
                     (size_t)night->phase < G_N_ELEMENTS(phases) ? phases[night->phase] : "other",
                     "currency", night->currency, "games", (json_int_t)night->games, "books_sold",
                     (json_int_t)night->books_sold, "practice", night->practice, "now",
                     night_json_item(night_now(night)), "next", night_json_item(night_next(night)),
                     "break_ends",
                     night->break_ends_ms ? game_json_time(night->break_ends_ms) : NULL, "message",
                     unless_empty(night->message), "date", unless_empty(night->date), "time",
                     unless_empty(night->time), "place", unless_empty(night->place));
}
