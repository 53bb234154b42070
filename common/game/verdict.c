#include "common/game/verdict.h"

#include "common/game/codec.h"

static void set_mask(Bingo__Verdict *verdict, uint64_t mask)
{
    verdict->mask = (uint32_t)mask;
    verdict->high_mask = (uint32_t)(mask >> 32);
}

static uint64_t marks_after(const struct game *game, const struct card *card, int calls)
{
    const struct ball_set called = ball_set_of(game->called, calls);
    return card_marks(card, game_format(game), &called);
}

/* The first call from a stage's start up to `last` on which a card covered the stage's pattern, or
 * 0. */
static int covering_call(const struct game *game, const struct card *card, int stage, int last)
{
    const struct pattern *pattern = &game->rules.stages[stage].pattern;
    for (int call = game->stage_began[stage]; call <= last; call++)
        if (pattern_distance(pattern, marks_after(game, card, call)) == 0)
            return call;
    return 0;
}

/* A mask that a call completed; or 0. */
static uint64_t mask_completed_by(const struct game *game, const struct card *card, int call)
{
    const struct pattern *pattern = game_pattern(game);
    const uint64_t marks = marks_after(game, card, call);
    const uint64_t last = marks & ~marks_after(game, card, call - 1);
    for (int i = 0; i < pattern->mask_count; i++)
        if (pattern_lacking(pattern, pattern->masks[i], marks) == 0 &&
            pattern_lacking(pattern, pattern->masks[i], marks & ~last) > 0)
            return pattern->masks[i] & marks;
    return 0;
}

static void judge_in_stage(Bingo__Verdict *verdict, const struct game *game,
                           const struct card *card, int stage)
{
    const struct win *win = game_find_win(game, stage, card->number);
    const int won_on = win ? win->call : covering_call(game, card, stage, game->call_count);
    verdict->stage = (uint32_t)stage;
    verdict->won_on = (uint32_t)won_on;
    verdict->result = won_on ? BINGO__VERDICT__RESULT__WON : BINGO__VERDICT__RESULT__LACKS;
    set_mask(verdict, pattern_closest(&game->rules.stages[stage].pattern,
                                      marks_after(game, card, won_on ? won_on : game->call_count)));
}

/* A card that was complete before its stage began had no earlier chance to claim. */
static bool is_first_chance(const struct game *game)
{
    return game->stage > 0 && game->call_count <= game->stage_began[game->stage] + 1;
}

static void judge_claim(Bingo__Verdict *verdict, const struct game *game, const struct card *card)
{
    judge_in_stage(verdict, game, card, game->stage);
    if (!verdict->won_on)
        return;
    const struct win *win = game_find_win(game, game->stage, card->number);
    const int call = win ? win->call : game->call_count;
    const uint64_t fresh = game->rules.last_ball ? mask_completed_by(game, card, call) : 0;
    const bool in_time = game->state != BINGO__STATE__CLOSED &&
                         (!game->rules.last_ball || fresh || is_first_chance(game));
    if (fresh) {
        set_mask(verdict, fresh);
        verdict->won_on = (uint32_t)call;
    }
    if (!win && !in_time)
        verdict->result = BINGO__VERDICT__RESULT__LATE;
    verdict->counted = !win && in_time;
}

/* Judges a card in a game without claims. There a stage ends as soon as it is won, before anyone
 * can shout. So until the next ball, the card is also judged in the stages that the last ball
 * ended. */
static void judge_shout(Bingo__Verdict *verdict, const struct game *game, const struct card *card)
{
    const int first = game_stage_of_call(game, game->call_count);
    for (int stage = game->stage; stage >= first && !verdict->won_on; stage--)
        judge_in_stage(verdict, game, card, stage);
}

static void recall_earlier_win(Bingo__Verdict *verdict, const struct game *game,
                               const struct card *card)
{
    for (int stage = (int)verdict->stage - 1; stage >= 0 && !verdict->earlier_won_on; stage--) {
        const struct win *win = game_find_win(game, stage, card->number);
        int won_on = win ? win->call : 0;
        if (!game->rules.claims)
            won_on = covering_call(game, card, stage, game->stage_began[stage + 1]);
        verdict->earlier_won_on = (uint32_t)won_on;
        verdict->earlier_stage = won_on ? (uint32_t)stage : 0;
    }
}

Bingo__Verdict *verdict_on_card(struct pool *pool, const struct game *game,
                                const struct planes *planes, uint32_t number)
{
    Bingo__Verdict *verdict = MESSAGE_NEW(pool, verdict);
    verdict->card = number;
    verdict->stage = (uint32_t)game->stage;
    if (!planes_has(planes, number)) {
        verdict->result = BINGO__VERDICT__RESULT__NOT_IN_DECK;
        return verdict;
    }
    const struct card card = planes_card(planes, planes_find(planes, number));
    verdict->cells =
        codec_encode_balls(pool, game_format(game), card.cells, format_cells(game_format(game)));
    /* A card that was withdrawn keeps what it had won. */
    if (!rules_card_is_sold(&game->rules, number) && !game_find_win(game, game->stage, number)) {
        verdict->result = BINGO__VERDICT__RESULT__UNSOLD;
        return verdict;
    }
    if (game->rules.claims)
        judge_claim(verdict, game, &card);
    else
        judge_shout(verdict, game, &card);
    recall_earlier_win(verdict, game, &card);
    return verdict;
}

static Bingo__Winners *find_winners(struct pool *pool, const struct planes *planes,
                                    struct winners_query *query, struct tally *tally)
{
    Bingo__Winners *winners = MESSAGE_NEW(pool, winners);
    query->list = pool_new(pool, query->list_capacity, sizeof *query->list);
    *tally = winners_judge(planes, query);
    winners->cards = query->list;
    winners->n_cards = tally->listed;
    winners->total = tally->winners;
    return winners;
}

Bingo__Winners *verdict_on_event(struct pool *pool, const struct game *game,
                                 const struct planes *planes, bool was_call, uint32_t skip,
                                 uint32_t limit, struct tally *tally)
{
    const struct ball_set before = ball_set_of(game->called, game->call_count - 1);
    struct winners_query query = {
        .pattern = game_pattern(game),
        .called = game_called(game),
        .before = was_call ? &before : NULL,
        .eligible = game->rules.some_sold ? &game->rules.sold : NULL,
        .skip = skip,
        .list_capacity = limit,
    };
    return find_winners(pool, planes, &query, tally);
}

Bingo__Winners *verdict_unclaimed(struct pool *pool, const struct game *game,
                                  const struct planes *planes)
{
    SCOPED(card_set) waiting = card_set_copy(&game->rules.sold);
    struct winners_query query = {
        .pattern = game_pattern(game),
        .called = game_called(game),
        .eligible = &waiting,
        .list_capacity = LIMIT_EVENT_WINNERS,
    };
    struct tally tally;

    if (!game->rules.some_sold)
        card_set_add(&waiting, 0, LIMIT_CARD_NUMBER);
    for (size_t i = 0; i < game->win_count; i++)
        if (game->wins[i].stage == game->stage)
            card_set_remove(&waiting, game->wins[i].card, game->wins[i].card);
    Bingo__Winners *winners = find_winners(pool, planes, &query, &tally);
    return winners;
}
