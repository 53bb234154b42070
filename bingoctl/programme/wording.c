#include "bingoctl/programme/wording.h"

#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/day.h"
#include "bingoctl/present/phrase.h"

char *wording_prize(const Bingo__Programme *programme, const Bingo__Item *game, size_t stage)
{
    const Bingo__Prize *prize = game->prizes[stage];
    GString *text = g_string_new(NULL);

    g_string_append(text, prize->amount ? MONEY(prize->amount, programme->currency) : prize->gift);
    if (prize->percent)
        g_string_append_printf(text, _("%g%% of sales"), prize->percent / 100.0);
    if (prize->percent && game->at_least)
        g_string_append_printf(text, _(", at least %s"),
                               MONEY(game->at_least, programme->currency));
    if (prize->percent && game->at_most)
        g_string_append_printf(text, _(", at most %s"), MONEY(game->at_most, programme->currency));
    return g_string_free(text, FALSE);
}

/* Appends a part, which it frees, unless that is NULL or empty. */
static void add_part(GString *text, char *part)
{
    if (part && *part)
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", part);
    g_free(part);
}

char *wording_prizes(const Bingo__Programme *programme, const Bingo__Item *game)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < game->n_prizes; i++)
        add_part(text, wording_prize(programme, game, i));
    add_part(text, wording_jackpot(game));
    return g_string_free(text, FALSE);
}

char *wording_all_prizes(const Bingo__Programme *programme, int kind)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < programme->n_items; i++)
        if (programme_has_kind(programme->items[i], kind))
            add_part(text, wording_prizes(programme, programme->items[i]));
    return g_string_free(text, FALSE);
}

char *wording_offers(const Bingo__Programme *programme, const Bingo__BookKind *kind)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < kind->n_offers; i++) {
        g_string_append(text, i ? ", " : "");
        g_string_append_printf(text, _("%u for %s"), kind->offers[i]->books,
                               MONEY(kind->offers[i]->price, programme->currency));
    }
    return g_string_free(text, FALSE);
}

char *wording_price(const Bingo__Programme *programme, const Bingo__BookKind *kind)
{
    g_autofree char *offers = wording_offers(programme, kind);
    const char *price = MONEY(kind->price, programme->currency);

    return *offers ? g_strdup_printf("%s (%s)", price, offers) : g_strdup(price);
}

char *wording_when(const Bingo__Programme *programme)
{
    GString *text = g_string_new(NULL);

    add_part(text, day_phrase(programme->date));
    add_part(text, g_strdup(programme->time));
    return g_string_free(text, FALSE);
}

char *wording_when_and_where(const Bingo__Programme *programme)
{
    GString *text = g_string_new(NULL);

    add_part(text, wording_when(programme));
    add_part(text, g_strdup(programme->place));
    return g_string_free(text, FALSE);
}

char *wording_pattern(const Bingo__Item *game, size_t stage)
{
    const Bingo__Stage *own = game->rules->stages[stage];
    const char *title = PHRASE_PRIZE(own->title, programme_place(game, stage));
    GString *text = g_string_new(NULL);

    if (own->n_masks == 1 || own->need)
        g_string_assign(text, title);
    else
        g_string_printf(text, _("%s (%zu ways)"), title, own->n_masks);
    if (own->winners > 1)
        g_string_append_printf(text, _(", for %u winners"), own->winners);
    return g_string_free(text, FALSE);
}

char *wording_rules(const Bingo__Programme *programme, const Bingo__Item *game)
{
    const Bingo__Rules *rules = game->rules;
    g_autofree char *hot_ball =
        g_strdup_printf(_("Hot ball: %s more"), MONEY(game->hot_ball, programme->currency));
    const char *const all[] = {
        rules->together ? _("All prizes are open from the first ball") : NULL,
        rules->wild ? phrase_wild_rule((enum wild)rules->wild) : NULL,
        rules->skip_columns ? _("Unused columns are not called") : NULL,
        game->hot_ball ? hot_ball : NULL,
        rules->last_ball ? _("A claim must include the last ball") : NULL,
        rules->bar_false_claims && !game->paper ? _("A false claim puts the card out") : NULL,
        game->draws_ties ? _("In a tie, the highest ball takes the prize") : NULL,
    };
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        if (all[i])
            g_string_append_printf(text, "%s%s", text->len ? "  ·  " : "", all[i]);
    return g_string_free(text, FALSE);
}

char *wording_jackpot(const Bingo__Item *game)
{
    return *game->jackpot ? g_strdup_printf(_("Jackpot: %s"), game->jackpot) : NULL;
}

char *wording_break(const Bingo__Item *item)
{
    const char *name = *item->name ? item->name : _("Break");
    if (!item->minutes)
        return g_strdup(name);
    return g_strdup_printf(ngettext("%s, %u minute", "%s, %u minutes", item->minutes), name,
                           item->minutes);
}

char *wording_books(const Bingo__Programme *programme, const Bingo__Item *game)
{
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < game->n_books; i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", programme->books[game->books[i]]->name);
    return g_string_free(text, FALSE);
}

size_t wording_games_before(const Bingo__Programme *programme, size_t item)
{
    size_t count = 0;
    for (size_t i = 0; i < item; i++)
        count += !programme->items[i]->is_break;
    return count;
}

const char *wording_title(const char *title)
{
    return *title ? title : _("Bingo");
}
