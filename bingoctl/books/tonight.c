#include "bingoctl/books/tonight.h"

#include <glib.h>

#include "bingoctl/client/transfer.h"
#include "bingoctl/programme/file.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static bool send_bought_paper(struct programme_file *file, struct link *link, struct error *err)
{
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (file->games[i].source == DECK_PAPER && !programme_file_send_deck(file, i, link, err))
            return false;
    return true;
}

/* Why the open night could not play the new books, for each change that a reload would refuse. {1}
 * is the night, and {2} a name. */
static const char *const objections[] = {
    [BINGO__CHANGE__WHAT__PROGRAMME] =
        N_("night {1} is open, and plays other cards than these books would hold"),
    [BINGO__CHANGE__WHAT__CARDS] =
        N_("night {1} is open, and plays \"{2}\" on other cards than these books would hold"),
    [BINGO__CHANGE__WHAT__DROPPED] =
        N_("night {1} is open, and plays \"{2}\", for which these books would have no page"),
    [BINGO__CHANGE__WHAT__BOOK] =
        N_("night {1} is open, and keeps the name and the copies of its book \"{2}\""),
    [BINGO__CHANGE__WHAT__CURRENCY] = N_("night {1} is open, and is played in another currency"),
};

static bool check_kept(const Bingo__Change *change, uint64_t night, struct error *err)
{
    const char *const values[] = {DECIMAL(night), change->name};
    g_autoptr(GString) text = g_string_new(NULL);

    if (!change->kept || (size_t)change->what >= G_N_ELEMENTS(objections) ||
        !objections[change->what])
        return true;
    text_fill_in(text, _(objections[change->what]), values, G_N_ELEMENTS(values));
    return error_set(err, CODE_CARDS_IN_PLAY,
                     _("%s; change the programme back, or close the night first"), text->str);
}

bool tonight_note_books(struct programme_file *file, struct link *link, uint64_t night,
                        struct error *err)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;

    action.night = night;
    action.body_case = BINGO__NIGHT_ACTION__BODY_PRINT;
    action.print = file->programme;
    return link_ask(link, REQUEST(ACT_ON_NIGHT, act_on_night = &action), &file->pool, err) != NULL;
}

bool tonight_check_books(struct programme_file *file, struct link *link, uint64_t night,
                         uint64_t *to_reload, struct error *err)
{
    Bingo__NightAction action = BINGO__NIGHT_ACTION__INIT;

    action.night = night;
    action.body_case = BINGO__NIGHT_ACTION__BODY_TRY_RELOAD;
    action.try_reload = file->programme;
    const Bingo__Reply *reply =
        send_bought_paper(file, link, err)
            ? link_ask(link, REQUEST(ACT_ON_NIGHT, act_on_night = &action), &file->pool, err)
            : NULL;
    if (!reply)
        return false;
    const Bingo__Reloaded *reloaded = reply->night_outcome->event->reloaded;
    for (size_t i = 0; i < reloaded->n_changes; i++) {
        if (!check_kept(reloaded->changes[i], night, err))
            return false;
        if (!reloaded->changes[i]->kept)
            *to_reload = night;
    }
    if (*to_reload)
        findings_add(&file->warnings, 0, NULL, CODE_RISK,
                     _("night %s is open, and does not have this programme's changes until {bingo "
                       "night reload}"),
                     DECIMAL(night));
    return true;
}
