#include "bingoctl/present/night_phrase.h"

#include <sys/param.h>

#include "bingoctl/present/phrase.h"
#include "common/game/codec.h"

static const Bingo__ItemView *first_in(const Bingo__NightView *night, Bingo__ItemView__State state)
{
    for (size_t i = 0; night && i < night->n_items; i++)
        if (night->items[i]->state == state)
            return night->items[i];
    return NULL;
}

const Bingo__ItemView *night_now(const Bingo__NightView *night)
{
    return first_in(night, BINGO__ITEM_VIEW__STATE__NOW);
}

const Bingo__ItemView *night_next(const Bingo__NightView *night)
{
    return night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED
               ? NULL
               : first_in(night, BINGO__ITEM_VIEW__STATE__TO_COME);
}

const Bingo__ItemView *night_item_of(const Bingo__NightView *night, const struct game *game)
{
    const Bingo__ItemView *item = night_now(night);
    return item && game && item->session == game->id && item->stage < item->n_stages ? item : NULL;
}

int night_patterns(const struct game *game, const Bingo__ItemView *item,
                   struct pattern patterns[LIMIT_STAGES])
{
    int count = 0;
    struct stage stage;

    if (!item || !item->paper) {
        for (; !game->rules.untitled && count < game->rules.stage_count; count++)
            patterns[count] = game->rules.stages[count].pattern;
        return count;
    }
    while (count < (int)MIN(item->n_stages, LIMIT_STAGES) &&
           codec_decode_stage(&stage, game_format(game), item->stages[count]->shape, ERROR_IGNORED))
        patterns[count++] = stage.pattern;
    return count;
}

void night_phrase_heading(struct buffer *out, const struct game *game, const Bingo__ItemView *item,
                          int stage, uint32_t winners)
{
    buffer_printf(out, ngettext("%s: %u winner", "%s: %u winners", winners),
                  item && item->paper ? _(item->stages[stage]->title)
                                      : phrase_title(&game->rules.stages[stage].pattern),
                  winners);
}

void night_phrase_pot(struct buffer *out, const Bingo__Pot *pot, const char *currency)
{
    buffer_printf(out, _("The jackpot %s stands at %s, within %u calls."), pot->name,
                  MONEY(pot->amount, currency), pot->within);
}

void night_phrase_item(struct buffer *out, const Bingo__NightView *night,
                       const Bingo__ItemView *item)
{
    if (item->number)
        buffer_printf(out, _("Game %u of %u: %s"), item->number, night->games, item->name);
    else
        buffer_add_text(out, *item->name ? item->name : _("Break"));
}

void night_phrase_prize(struct buffer *out, const Bingo__NightView *night,
                        const Bingo__ItemView *item, const Bingo__StageView *stage)
{
    if (stage->percent && item->state == BINGO__ITEM_VIEW__STATE__TO_COME)
        buffer_printf(out, _("%g%% of the sales"), stage->percent / 100.0);
    else
        buffer_add_text(out, stage->prize || stage->percent ? MONEY(stage->prize, night->currency)
                                                            : stage->gift);
}

void night_phrase_prizes(struct buffer *out, const Bingo__NightView *night,
                         const Bingo__ItemView *item)
{
    for (size_t i = 0; i < item->n_stages; i++) {
        SCOPED(buffer) prize = {0};
        night_phrase_prize(&prize, night, item, item->stages[i]);
        buffer_printf(out, "%s%s%s%s", i ? " · " : "", _(item->stages[i]->title),
                      prize.size ? ": " : "", buffer_text(&prize));
    }
}

void night_phrase_jackpot(struct buffer *out, const Bingo__NightView *night,
                          const Bingo__ItemView *item, int calls)
{
    const Bingo__Pot *pot = item->jackpot;
    if (!pot)
        return;
    const char *amount = MONEY(pot->amount, night->currency);
    const int left = (int)pot->within - calls;

    if (item->jackpot_won)
        buffer_printf(out, _("The jackpot of %s is won!"), amount);
    else if (pot->within == 0)
        buffer_printf(out, _("Jackpot %s: it must go"), amount);
    else if (left < 0 || item->over)
        buffer_printf(out, _("The jackpot of %s stays"), amount);
    else if (calls == 0)
        buffer_printf(out, _("Jackpot %s within %u calls"), amount, pot->within);
    else if (left == 0)
        buffer_printf(out, _("Jackpot %s: this is its last call"), amount);
    else
        buffer_printf(
            out, ngettext("Jackpot %s: %d call left", "Jackpot %s: %d calls left", (unsigned)left),
            amount, left);
}

void night_phrase_holder(struct buffer *out, int pad_width, const Bingo__Holder *holder)
{
    const size_t start = out->size;
    if (pad_width > 0)
        buffer_printf(out, _("card # %0*u"), pad_width, holder->card);
    if (holder->book) {
        buffer_add_text(out, out->size > start ? ", " : "");
        buffer_printf(out, _("book %u (%s)"), holder->book, holder->kind);
    }
    if (*holder->player)
        buffer_printf(out, "%s%s", out->size > start ? ", " : "", holder->player);
    if (out->size == start)
        buffer_add_text(out, _("a winner"));
}

void night_phrase_unwon(struct buffer *out, const Bingo__Outcome *outcome)
{
    SCOPED(buffer) names = {0};

    for (size_t i = 0; i < outcome->n_unwon; i++) {
        buffer_add_text(&names, i ? "; " : "");
        night_phrase_holder(&names, 0, outcome->unwon[i]);
    }
    if (names.size)
        buffer_printf(out,
                      _("The undo took back the win of %s. If it still stands, enter it again."),
                      names.data);
}

bool night_phrase_gift_given(const Bingo__StageView *stage)
{
    for (size_t i = 0; i < stage->n_winners; i++)
        if (stage->winners[i]->took_gift)
            return true;
    return false;
}

void night_phrase_share(struct buffer *out, const Bingo__NightView *night,
                        const Bingo__StageView *stage, const Bingo__Holder *winner, bool given)
{
    if (stage->share || !*stage->gift)
        buffer_add_text(out, MONEY(stage->share, night->currency));
    if (!*stage->gift)
        return;
    buffer_add_text(out, stage->share ? " + " : "");
    if (winner->took_gift)
        buffer_add_text(out, stage->gift);
    else
        buffer_printf(out, given ? _("tied for %s, which another took") : _("tied for %s"),
                      stage->gift);
}
