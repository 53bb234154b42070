#include "common/night/result.h"

#include <glib.h>
#include <sys/param.h>

#include "common/util/text.h"

void result_free(struct result *result)
{
    for (int i = 0; i < LIMIT_STAGES; i++)
        g_free(result->stages[i].winners);
    *result = (struct result){0};
}

struct holder result_holder(const struct night *night, const struct play *play, uint32_t card)
{
    struct holder holder = {card, -1, 0, ""};
    programme_find_book(night->programme, play->item, card, &holder.kind, &holder.book);
    return holder;
}

struct holder result_paper_holder(const struct night *night, const Bingo__PaperWin *win)
{
    const int kind = win->book ? programme_find_kind(night->programme, win->kind) : -1;
    return (struct holder){0, kind, win->book, win->player};
}

static void add_winner(struct stage_result *stage, struct holder holder, int call)
{
    stage->call = stage->listed ? MIN(stage->call, call) : call;
    stage->winners = g_realloc_n(stage->winners, stage->listed + 1, sizeof *stage->winners);
    stage->winners[stage->listed++] = holder;
}

static void take_cards(struct result *result, const struct night *night, const struct play *play,
                       const struct game *game)
{
    for (size_t i = 0; i < game->win_count; i++)
        add_winner(&result->stages[game->wins[i].stage],
                   result_holder(night, play, game->wins[i].card), game->wins[i].accepted);
    for (int stage = 0; stage <= game->stage; stage++)
        result->stages[stage].count = game_stage_winners(game, stage);
    result->stage = game->stage;
}

bool result_win_stands(const Bingo__PaperWin *win, const struct game *game)
{
    for (int i = 0; i < game->call_count; i++)
        if (game->called_seq[i] == win->ball_seq)
            return true;
    return win->ball_seq == 0;
}

static void take_paper(struct result *result, const struct night *night, const struct play *play,
                       const struct game *game)
{
    const int last = (int)play->item->n_prizes - 1;

    for (size_t i = 0; i < play->win_count; i++) {
        const Bingo__PaperWin *win = play->wins[i];
        if (!result_win_stands(win, game))
            continue;
        add_winner(&result->stages[win->stage - 1], result_paper_holder(night, win),
                   (int)win->call);
        result->stages[win->stage - 1].count++;
        result->stage = MAX(result->stage, MIN((int)win->stage, last));
    }
    result->begun |= play->win_count > 0;
    result->finished |= result->stages[last].count > 0;
    result->over |= result->finished;
}

void result_update(struct result *result, const struct night *night, const struct play *play,
                   const struct game *game)
{
    result_free(result);
    result->begun = game->begun;
    result->over = game->state != BINGO__STATE__OPEN;
    result->finished = result->over && game->end_reason != BINGO__END__REASON__STOPPED;
    (play->item->paper ? take_paper : take_cards)(result, night, play, game);
}

bool result_gift_fits(const Bingo__Gift *gift, const Bingo__Holder *winner)
{
    return (gift->card || *gift->player) &&
           (!gift->card || gift->card == (winner->card ? winner->card : winner->book)) &&
           (!*gift->kind || text_same(gift->kind, winner->kind, TEXT_CASELESS)) &&
           (!*gift->player || text_same(gift->player, winner->player, TEXT_CASELESS));
}
