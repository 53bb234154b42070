#include "bingod/nights/terms.h"

#include <string.h>
#include <sys/param.h>

#include "bingod/store/jackpots.h"
#include "common/wire/refusal.h"

bool terms_check_books(const struct reload *reload, struct error *err)
{
    const Bingo__Programme *now = reload->file;
    const Bingo__Programme *then = reload->night->programme;

    for (size_t i = 0; i < now->n_books || i < then->n_books; i++) {
        if (i >= now->n_books || i >= then->n_books)
            return refuse(err, BOOKS_CHANGED, (i < now->n_books ? now : then)->books[i]->name);
        const int place = programme_find_kind(then, now->books[i]->name);
        bool same = (place < 0 || place == (int)i) && now->books[i]->cards == then->books[i]->cards;
        for (size_t game = 0; game < now->n_items; game++)
            same &= programme_book_start(now, now->items[game], (int)i, 1) ==
                    programme_book_start(then, now->items[game], (int)i, 1);
        if (!same)
            return refuse(err, BOOKS_CHANGED, then->books[i]->name);
    }
    return true;
}

static void update_books(const struct reload *reload, Bingo__Programme *terms)
{
    terms->books =
        pool_copy(reload->pool, terms->books, terms->n_books * sizeof(Bingo__BookKind *));
    for (size_t i = 0; i < terms->n_books; i++) {
        const Bingo__BookKind *new = reload->file->books[i];
        Bingo__BookKind *kind = terms->books[i] =
            pool_copy(reload->pool, terms->books[i], sizeof *kind);
        if (strcmp(kind->name, new->name) != 0 || kind->copies != new->copies ||
            kind->same_cards != new->same_cards)
            changes_note(reload, WHAT(BOOK), KEPT(PRINTED), kind->name);
        if (kind->price != new->price)
            changes_set_amounts(reload, changes_note(reload, WHAT(PRICE), KEPT(NO), kind->name),
                                kind->price, new->price);
        kind->price = new->price;
        const Bingo__BookKind before = *kind;
        kind->offers = new->offers;
        kind->n_offers = new->n_offers;
        if (!message_equal(&before.base, &kind->base))
            changes_note(reload, WHAT(OFFERS), KEPT(NO), kind->name);
    }
}

static void update_text(const struct reload *reload, Bingo__Change__What what, char **text,
                        char *new)
{
    if (strcmp(*text, new) != 0)
        changes_note(reload, what, KEPT(NO), new)->old_name = *text;
    *text = new;
}

void terms_update(const struct reload *reload)
{
    const Bingo__Programme *file = reload->file;
    Bingo__Programme *terms = reload->out->terms =
        pool_copy(reload->pool, reload->night->programme, sizeof *terms);

    terms->n_items = terms->n_jackpots = 0;
    update_text(reload, WHAT(TITLE), &terms->title, file->title);
    update_text(reload, WHAT(DATE), &terms->date, file->date);
    update_text(reload, WHAT(TIME), &terms->time, file->time);
    update_text(reload, WHAT(PLACE), &terms->place, file->place);
    if (changes_in_currency(reload))
        changes_note(reload, WHAT(CURRENCY), KEPT(NO), file->currency)->old_name = terms->currency;
    terms->currency = file->currency;
    terms->unit = file->unit;
    const int64_t round = MAX(file->round, terms->unit);
    if (terms->round != round)
        changes_set_amounts(reload, changes_note(reload, WHAT(ROUND), KEPT(NO), ""), terms->round,
                            round);
    if (terms->minimum != file->minimum)
        changes_set_amounts(reload, changes_note(reload, WHAT(MINIMUM), KEPT(NO), ""),
                            terms->minimum, file->minimum);
    terms->round = round;
    terms->minimum = file->minimum;
    update_books(reload, terms);
}

static void update_jackpot(const struct reload *reload, Bingo__Jackpot *new)
{
    const struct night *night = reload->night;
    const int known = night_find_jackpot(night, new->name);
    const Bingo__Jackpot *old = known < 0 ? NULL : night->jackpots[known];
    Bingo__Reloaded *out = reload->out;

    if (old && message_equal(&old->base, &new->base) && !changes_in_currency(reload))
        return;
    if (old && ledger_has_played_for(reload->ledger, old->name)) {
        changes_note(reload, WHAT(JACKPOT), KEPT(PLAYED), old->name);
        return;
    }
    Bingo__Pot *pot = jackpots_pot(reload->ledger->daemon->store, night->owner,
                                   out->terms->currency, new, reload->pool);
    out->jackpots[out->n_jackpots++] = new;
    out->pots[out->n_pots++] = pot;
    changes_set_amounts(reload, changes_note(reload, WHAT(JACKPOT), KEPT(NO), new->name),
                        old ? night->pots[known]->amount : 0, pot->amount);
    if (old && ((old->start != new->start && pot->amount != new->start) ||
                (old->within != new->within && pot->within != new->within)))
        changes_set_amounts(reload, changes_note(reload, WHAT(POT), KEPT(STORED), new->name),
                            pot->amount, new->start);
}

/* Jackpots that the programme has dropped are updated too, since a change of currency gives them
 * another pot. */
void terms_update_jackpots(const struct reload *reload)
{
    const Bingo__Programme *file = reload->file;
    const struct night *night = reload->night;
    const size_t most = file->n_jackpots + night->jackpot_count;
    bool in_file[LIMIT_JACKPOTS] = {0};

    reload->out->jackpots = pool_new(reload->pool, most, sizeof(Bingo__Jackpot *));
    reload->out->pots = pool_new(reload->pool, most, sizeof(Bingo__Pot *));
    for (size_t i = 0; i < file->n_jackpots; i++) {
        const int known = night_find_jackpot(night, file->jackpots[i]->name);
        if (known >= 0)
            in_file[known] = true;
        update_jackpot(reload, file->jackpots[i]);
    }
    for (size_t i = 0; i < night->jackpot_count; i++)
        if (!in_file[i])
            update_jackpot(reload, (Bingo__Jackpot *)night->jackpots[i]);
}
