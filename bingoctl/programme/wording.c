#include "bingoctl/programme/wording.h"

#include "bingoctl/cli/amount.h"
#include "common/util/i18n.h"

char *wording_prize(const Bingo__Programme *programme, const Bingo__Item *game, size_t stage)
{
    const Bingo__Prize *prize = game->prizes[stage];
    struct buffer text = {0};

    buffer_add_text(&text, prize->amount ? MONEY(prize->amount, programme->currency) : prize->gift);
    if (prize->percent)
        buffer_printf(&text, _("%g%% of sales"), prize->percent / 100.0);
    if (prize->percent && game->at_least)
        buffer_printf(&text, _(", at least %s"), MONEY(game->at_least, programme->currency));
    if (prize->percent && game->at_most)
        buffer_printf(&text, _(", at most %s"), MONEY(game->at_most, programme->currency));
    return text.data;
}

char *wording_pattern(const Bingo__Stage *stage)
{
    if (stage->n_masks == 1 || stage->need)
        return memory_printf("%s", _(stage->title));
    return memory_printf(_("%s (%zu ways)"), _(stage->title), stage->n_masks);
}

char *wording_jackpot(const Bingo__Item *game)
{
    return *game->jackpot ? memory_printf(_("Jackpot: %s"), game->jackpot) : NULL;
}

char *wording_break(const Bingo__Item *item)
{
    const char *name = *item->name ? item->name : _("Break");
    if (!item->minutes)
        return memory_printf("%s", name);
    return memory_printf(ngettext("%s, %u minute", "%s, %u minutes", item->minutes), name,
                         item->minutes);
}

char *wording_books(const Bingo__Programme *programme, const Bingo__Item *game)
{
    struct buffer text = {0};
    buffer_add_text(&text, "");
    for (size_t i = 0; i < game->n_books; i++)
        buffer_printf(&text, "%s%s", i ? ", " : "", programme->books[game->books[i]]->name);
    return text.data;
}

size_t wording_games_before(const Bingo__Programme *programme, size_t item)
{
    size_t count = 0;
    for (size_t i = 0; i < item; i++)
        count += !programme->items[i]->is_break;
    return count;
}
