#include "common/night/account.h"

#include <sys/param.h>

#include "common/limits.h"
#include "common/night/payout.h"

struct reckoning {
    struct pool *pool;
    const struct night *night;
    Bingo__NightView *view;
    bool played_out[LIMIT_JACKPOTS]; /* a game for it has finished */
};

static Bingo__Pot *new_pot(struct pool *pool, const char *name, int64_t amount, uint32_t within)
{
    Bingo__Pot *pot = MESSAGE_NEW(pool, pot);
    pot->name = (char *)name;
    pot->amount = amount;
    pot->within = within;
    return pot;
}

static void play_for_jackpot(struct reckoning *reckoning, const Bingo__Item *item,
                             const struct result *result, Bingo__ItemView *game)
{
    const int index = night_find_jackpot(reckoning->night, item->jackpot);
    if (index < 0)
        return;
    const Bingo__Jackpot *rules = reckoning->night->jackpots[index];
    Bingo__PotView *pot = reckoning->view->jackpots[index];
    Bingo__StageView *last = game->stages[game->n_stages - 1];
    const bool must_go = rules->must_go && pot->now->amount >= rules->must_go;

    game->jackpot =
        new_pot(reckoning->pool, rules->name, pot->now->amount, must_go ? 0 : pot->now->within);
    game->jackpot_won =
        last->winner_count > 0 && (must_go || (last->call > 0 && last->call <= pot->now->within));
    reckoning->played_out[index] |= result->finished;
    if (!game->jackpot_won)
        return;
    last->jackpot = pot->now->amount;
    if (item->instead) {
        last->prize = 0;
        last->gift = "";
    }
    pot->won = true;
    pot->now = new_pot(reckoning->pool, rules->name, rules->start, rules->within);
}

static void add_stages(struct pool *pool, const struct play *play, int64_t takings,
                       const struct result *result, Bingo__ItemView *game)
{
    const Bingo__Item *item = play->item;
    const stage_set open = result_open_stages(result, item);

    game->stage = open ? (uint32_t)__builtin_ctz(open) : (uint32_t)item->n_prizes - 1;
    game->stages = pool_new(pool, item->n_prizes, sizeof(Bingo__StageView *));
    for (size_t i = 0; i < item->n_prizes; i++) {
        Bingo__StageView *stage = game->stages[game->n_stages++] = MESSAGE_NEW(pool, stage_view);
        stage->pattern = item->rules->stages[i]->name;
        stage->title = item->rules->stages[i]->title;
        stage->prize = programme_prize(play->terms, item, (int)i, takings);
        stage->percent = item->prizes[i]->percent;
        stage->gift = item->prizes[i]->gift;
        stage->winner_count = result->stages[i].count;
        stage->call = (uint32_t)result->stages[i].call;
        stage->last_call = (uint32_t)result->stages[i].last_call;
        stage->tied = result->stages[i].tied;
        stage->place = programme_place(item, i);
        stage->open = (open & STAGE_BIT(i)) != 0;
        stage->wanted = item->rules->stages[i]->winners;
        stage->awaits_winners = stage->open && stage->winner_count > 0 && !result->over;
        if (item->paper && play->state == BINGO__ITEM_VIEW__STATE__NOW)
            stage->shape = item->rules->stages[i];
    }
}

/* Adds an item to the view. For a game that is void, skipped or still to come, the caller passes an
 * empty result. */
static void add_item(struct reckoning *reckoning, const struct play *play,
                     const struct result *result)
{
    const Bingo__Item *item = play->item;
    const bool dropped = play->state == BINGO__ITEM_VIEW__STATE__VOID ||
                         play->state == BINGO__ITEM_VIEW__STATE__SKIPPED;
    const bool settled = result->begun || play->state == BINGO__ITEM_VIEW__STATE__DONE;
    Bingo__NightView *view = reckoning->view;
    Bingo__ItemView *game = view->items[view->n_items++] = MESSAGE_NEW(reckoning->pool, item_view);

    game->name = item->name;
    game->state = play->state;
    game->is_break = item->is_break;
    game->minutes = item->minutes;
    if (item->is_break)
        return;
    game->number = dropped ? 0 : ++view->games;
    game->session = play->session;
    game->reason = (char *)(play->reason ? play->reason : "");
    game->paper = item->paper;
    game->auto_ms = item->auto_ms;
    game->color = item->color;
    game->color_name = item->color_name;
    game->pad_width = item->paper ? 0 : MAX(1, item->pad_width);
    game->together = item->rules->together;
    game->hot_ball = item->hot_ball;
    game->begun = result->begun;
    game->over = result->over;
    add_stages(reckoning->pool, play,
               settled ? play->takings
                       : books_takings(&reckoning->night->books, item, &(uint32_t){0}),
               result, game);
    if (!dropped)
        play_for_jackpot(reckoning, item, result, game);
    Bingo__StageView *last = game->stages[game->n_stages - 1];
    last->hot_ball = result->stages[game->n_stages - 1].on_hot_ball ? item->hot_ball : 0;
    last->prize += last->hot_ball;
    for (size_t i = 0; i < game->n_stages; i++) {
        payout_settle(&(struct payout){reckoning->night, play, i, &result->stages[i]},
                      reckoning->pool, game->stages[i]);
        view->totals->prizes += game->stages[i]->paid;
    }
}

/* The sales less refunds of which a jackpot takes its percentage. */
static int64_t takings_for(const struct night *night, const Bingo__Jackpot *rules)
{
    int64_t takings = 0;
    for (size_t i = 0; i < night->programme->n_books; i++)
        if (programme_feeds_jackpot(rules, night->programme->books[i]))
            takings += night->books.kinds[i].sales - night->books.kinds[i].refunds;
    return takings;
}

static Bingo__Pot *after_close(const struct reckoning *reckoning, size_t index)
{
    const Bingo__Jackpot *rules = reckoning->night->jackpots[index];
    const Bingo__PotView *pot = reckoning->view->jackpots[index];

    if (reckoning->view->practice)
        return pot->opening;
    if (pot->won || !reckoning->played_out[index])
        return pot->now;
    const int64_t added =
        rules->add_percent
            ? programme_percent_of(reckoning->night->programme,
                                   takings_for(reckoning->night, rules), rules->add_percent)
            : rules->add;
    const int64_t most = MAX(pot->now->amount, rules->maximum ? rules->maximum : LIMIT_MONEY);
    return new_pot(reckoning->pool, rules->name, MIN(pot->now->amount + added, most),
                   MIN(pot->now->within + rules->more_calls, LIMIT_BALLS));
}

/* Returns how many it listed. */
static size_t list_winners(const struct payout *payout, struct pool *pool, Bingo__StageView *stage,
                           size_t most)
{
    stage->n_winners = stage->winner_count ? MIN(payout->result->listed, most) : 0;
    stage->winners = pool_new(pool, stage->n_winners, sizeof(Bingo__Holder *));
    for (size_t i = 0; i < stage->n_winners; i++)
        stage->winners[i] = payout_winner(payout, pool, stage, i);
    return stage->n_winners;
}

static Bingo__NightView *begin_view(struct pool *pool, const struct night *night)
{
    Bingo__NightView *view = MESSAGE_NEW(pool, night_view);
    view->id = night->id;
    view->owner = night->owner;
    view->room = night->open->room;
    view->title = night->programme->title;
    view->currency = night->programme->currency;
    view->practice = night->open->practice;
    view->phase = night->phase;
    view->opened_ms = night->opened_ms;
    view->turned_ms = night->turned_ms;
    view->break_ends_ms = night->break_ends_ms;
    view->message = (char *)night->message;
    view->books_sold = night->books.in_play;
    view->date = night->programme->date;
    view->time = night->programme->time;
    view->place = night->programme->place;
    view->items =
        pool_new(pool, night->play_count + night->to_come_count, sizeof(Bingo__ItemView *));
    view->jackpots = pool_new(pool, night->jackpot_count, sizeof(Bingo__PotView *));
    for (size_t i = 0; i < night->jackpot_count; i++) {
        Bingo__PotView *pot = view->jackpots[view->n_jackpots++] = MESSAGE_NEW(pool, pot_view);
        pot->opening = pot->now =
            new_pot(pool, night->jackpots[i]->name, night->pots[i]->amount, night->pots[i]->within);
    }
    view->totals = MESSAGE_NEW(pool, totals);
    view->totals->income = night->income;
    view->totals->expenses = night->expenses;
    for (size_t i = 0; i < night->programme->n_books; i++) {
        view->totals->sales += night->books.kinds[i].sales;
        view->totals->refunds += night->books.kinds[i].refunds;
    }
    return view;
}

Bingo__NightView *account_work_out(struct pool *pool, const struct night *night,
                                   const struct result *results, size_t most_winners)
{
    static const struct result nothing;
    Bingo__NightView *view = begin_view(pool, night);
    Bingo__Totals *totals = view->totals;
    struct reckoning reckoning = {pool, night, view, {0}};

    for (size_t i = 0; i < night->play_count; i++)
        add_item(&reckoning, &night->plays[i],
                 night->plays[i].state == BINGO__ITEM_VIEW__STATE__VOID ? &nothing : &results[i]);
    for (size_t i = 0; i < night->to_come_count; i++)
        add_item(&reckoning, &(struct play){.item = night->to_come[i], .terms = night->programme},
                 &nothing);
    for (size_t i = 0; i < night->jackpot_count; i++)
        view->jackpots[i]->next = after_close(&reckoning, i);
    totals->net =
        totals->sales + totals->income - totals->refunds - totals->prizes - totals->expenses;
    for (size_t i = night->play_count; i-- > 0;)
        for (size_t stage = view->items[i]->n_stages; stage-- > 0;)
            most_winners -= list_winners(
                &(struct payout){night, &night->plays[i], stage, &results[i].stages[stage]}, pool,
                view->items[i]->stages[stage], most_winners);
    return view;
}
