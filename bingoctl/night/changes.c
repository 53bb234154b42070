#include "bingoctl/night/changes.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/night/lots.h"
#include "common/night/handover.h"
#include "common/night/programme.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define WHAT(name) [BINGO__CHANGE__WHAT__##name]
#define KEPT(name) [BINGO__CHANGE__KEPT__##name]

/* In a sentence, {1} is the name, {2} the old one, and {3} and {4} the money before and after. */
static const struct {
    const char *key;
    const char *changed;
    const char *kept;
} subjects[] = {
    WHAT(PROGRAMME) = {"programme", NULL, N_("Nothing is taken from this programme.")},
    WHAT(ADDED) = {"added", N_("{1} is added. Whoever has a book needs its page."),
                   N_("{1} is not added.")},
    WHAT(DROPPED) = {"dropped", N_("{1} is dropped."), N_("{1} is not dropped.")},
    WHAT(NAME) = {"name", N_("{2} is now called {1}, and keeps its cards."),
                  N_("{2} is not renamed {1}.")},
    WHAT(PRIZES) = {"prizes", N_("The prizes of {1} are now: {4}. They were: {3}."),
                    N_("{1} keeps its prizes: {3}. The programme has: {4}.")},
    WHAT(RULES) = {"rules", N_("{1} has another pattern, rule or colour."),
                   N_("{1} keeps its patterns and rules.")},
    WHAT(CLIPS) = {"clips", N_("{1} has new clips."), N_("{1} keeps its clips.")},
    WHAT(CARDS) = {"cards", NULL, N_("{1} keeps its cards.")},
    WHAT(ORDER) = {"order", N_("The order of what is to come, or a break, is changed."),
                   N_("{1} is played first, though the programme has it later.")},
    WHAT(TITLE) = {"title", N_("The title is now \"{1}\"."), NULL},
    WHAT(DATE) = {"date", N_("The date is now \"{1}\"."), NULL},
    WHAT(TIME) = {"time", N_("The time is now \"{1}\"."), NULL},
    WHAT(PLACE) = {"place", N_("The place is now \"{1}\"."), NULL},
    WHAT(OFFERS) = {"offers", N_("The book {1} has other offers from now on."), NULL},
    WHAT(CURRENCY) = {"currency", N_("The currency is now \"{1}\", also for the sales so far."),
                      N_("Nothing is taken from this programme until its currency is \"{2}\" "
                         "again, as the night's is.")},
    WHAT(ROUND) = {"round",
                   N_("Shares are rounded up to {4}, not {3}, in the games that have had no ball."),
                   NULL},
    WHAT(MINIMUM) = {"minimum",
                     N_("The smallest share is {4}, not {3}, in the games that have had no ball."),
                     NULL},
    WHAT(PRICE) = {"price", N_("The book {1} costs {4} from now on. Earlier sales stay at {3}."),
                   NULL},
    WHAT(BOOK) = {"book", NULL, N_("The book {1} keeps its name and its number of copies.")},
    WHAT(JACKPOT) = {"jackpot", N_("The jackpot {1} has new rules, and stands at {4}."),
                     N_("The jackpot {1} keeps its rules.")},
    WHAT(POT) = {"pot", NULL, N_("The jackpot {1} stays at {3}, within the same calls.")},
    WHAT(HOT_BALL) = {"hot_ball", N_("The hot ball of {1} adds {4}, not {3}."),
                      N_("The hot ball of {1} still adds {3}, not {4}.")},
    WHAT(NEW_HOT_BALL) = {"new_hot_ball",
                          N_("{1} gets a new hot ball, in place of the one on show. If yours came "
                             "from a cage, enter it again."),
                          NULL},
};

static const struct {
    const char *key;
    const char *sentence;
} reasons[] = {
    KEPT(PRINTED) = {"printed", N_("The night plays the books that it was opened with.")},
    KEPT(OTHER_CARDS) = {"other_cards",
                         N_("The programme has other cards than the night's books.")},
    KEPT(PLAYED) = {"played", N_("Balls have been called for it.")},
    KEPT(IN_PLAY) = {"in_play",
                     N_("It is in play; voiding it starts it again as the programme has it.")},
    KEPT(STARTED) = {"started", N_("It has been started.")},
    KEPT(
        STORED) = {"stored",
                   N_("Its pot is kept from night to night, and is set apart from the programme.")},
};

void changes_phrase_correction(GString *out, const Bingo__Correction *correction,
                               const char *currency)
{
    g_autoptr(GString) books = g_string_new(NULL);

    lots_phrase_books(books, correction->kind, correction->books);
    g_string_append_printf(out, _("The sale of %s is corrected."), books->str);
    if (correction->set_buyer)
        g_string_append_printf(out, _(" The buyer is \"%s\", not \"%s\"."), correction->buyer,
                               correction->old_buyer);
    if (correction->set_price)
        g_string_append_printf(
            out, _(" It comes to %s, not %s."),
            MONEY(correction->price * sale_book_count(correction->books), currency),
            MONEY(correction->old_total, currency));
}

void changes_phrase_selling(GString *out, const Bingo__NightEvent *event, const char *currency)
{
    const Bingo__Handover *handover = handover_of(event);
    g_autoptr(GString) what = g_string_new(NULL);
    SCOPED(pool) pool = {0};

    lots_phrase(what, lots_of_event(event, &pool));
    if (ENTRY_IS(event, GIVEN) && (handover->amount || !what->len)) {
        g_string_append(what, what->len ? " + " : "");
        g_string_append_printf(what, _("a float of %s"), MONEY(handover->amount, currency));
    }
    if (ENTRY_IS(event, GIVEN))
        g_string_append_printf(out, _("Handed over: %s."), what->str);
    else if (ENTRY_IS(event, RETURNED))
        g_string_append_printf(out, _("Returned unsold: %s."), what->str);
    else if (ENTRY_IS(event, PAID))
        g_string_append_printf(out, _("Paid in: %s."), MONEY(handover->amount, currency));
    else if (ENTRY_IS(event, SOLD))
        g_string_append_printf(out, _("Recorded as sold: %s, for %s."), what->str,
                               MONEY(sale_total(event->sold), currency));
    else if (ENTRY_IS(event, UNSOLD))
        g_string_append_printf(out, _("The sale of %s was a mistake, and is taken back."),
                               what->str);
    else if (ENTRY_IS(event, SELLER_RENAMED))
        g_string_append_printf(out, _("%s is now called %s."), event->seller_renamed->seller,
                               event->seller_renamed->name);
    else
        g_string_append(out, _("Any earlier link of this seller has ended."));
}

static void phrase_prizes(GString *out, Bingo__Prize *const *prizes, size_t count,
                          const char *currency)
{
    for (size_t i = 0; i < count; i++) {
        g_string_append(out, i ? ", " : "");
        if (prizes[i]->percent)
            g_string_append_printf(out, _("%g%% of the sales"), prizes[i]->percent / 100.0);
        else
            g_string_append(out, *prizes[i]->gift ? prizes[i]->gift
                                                  : MONEY(prizes[i]->amount, currency));
    }
}

static bool is_known(const Bingo__Change *change)
{
    return (size_t)change->what < G_N_ELEMENTS(subjects) &&
           (size_t)change->kept < G_N_ELEMENTS(reasons) &&
           (change->kept ? subjects[change->what].kept : subjects[change->what].changed);
}

/* One difference between a programme and its night, and if it was kept, why. */
static void phrase_change(GString *out, const Bingo__Change *change, const char *currency)
{
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);

    if (!is_known(change))
        return;
    phrase_prizes(before, change->before, change->n_before, currency);
    phrase_prizes(after, change->after, change->n_after, currency);
    const char *const values[] = {change->name, change->old_name, before->str, after->str};
    const char *sentence =
        change->kept ? subjects[change->what].kept : subjects[change->what].changed;
    if (change->what == BINGO__CHANGE__WHAT__PRIZES && !change->kept &&
        strcmp(values[2], values[3]) == 0)
        sentence = N_("{1} has another jackpot, or other bounds for its prizes.");
    text_fill_in(out, _(sentence), values, G_N_ELEMENTS(values));
    if (change->kept)
        g_string_append_printf(out, " %s", _(reasons[change->kept].sentence));
}

/* Describes a reload that 2.0.0 stored. Such an event lists no changes, only the added games and
 * the replaced ones as they were. */
static void phrase_replaced(GString *out, const Bingo__Reloaded *reloaded, const char *currency)
{
    for (size_t i = 0; i < reloaded->n_added; i++)
        g_string_append_printf(out, _("%s was added. "), reloaded->added[i]);
    for (size_t i = 0; i < reloaded->n_replaced; i++) {
        const Bingo__Item *old = reloaded->replaced[i];
        const bool stays = (i == 0 && reloaded->current) ||
                           programme_find_game(reloaded->items, reloaded->n_items, old->name);
        g_autoptr(GString) prizes = g_string_new(NULL);
        phrase_prizes(prizes, old->prizes, old->n_prizes, currency);
        g_string_append_printf(
            out, stays ? _("%s was changed (it had: %s). ") : _("%s was dropped (it had: %s). "),
            old->name, prizes->str);
    }
}

void changes_phrase_reload(GString *out, const Bingo__Reloaded *reloaded, const char *currency)
{
    g_autoptr(GString) text = g_string_new(NULL);

    phrase_replaced(text, reloaded, currency);
    for (size_t i = 0; i < reloaded->n_changes; i++) {
        const Bingo__Change *change = reloaded->changes[i];
        /* Skip the changes that the night did not take, except those to the game in play, which
         * take effect if it is voided and replayed. */
        if (change->kept && change->kept != BINGO__CHANGE__KEPT__IN_PLAY)
            continue;
        phrase_change(text, change, currency);
        g_string_append(text, " ");
    }
    if (text->len)
        g_string_append_len(out, text->str, (gssize)(text->len - 1));
}

json_t *changes_json(const Bingo__Reloaded *reloaded, bool kept, const char *currency)
{
    json_t *all = json_array();

    for (size_t i = 0; i < reloaded->n_changes; i++) {
        const Bingo__Change *change = reloaded->changes[i];
        g_autoptr(GString) text = g_string_new(NULL);
        if (!is_known(change) || (change->kept != 0) != kept)
            continue;
        phrase_change(text, change, currency);
        json_array_append_new(all, json_pack("{ss ss* ss* ss}", "what", subjects[change->what].key,
                                             "name", *change->name ? change->name : NULL, "why",
                                             reasons[change->kept].key, "text", text->str));
    }
    return all;
}
