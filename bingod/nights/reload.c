#include "bingod/nights/reload.h"

#include <string.h>
#include <sys/param.h>

#include "bingod/decks/cache.h"
#include "bingod/nights/games.h"
#include "bingod/nights/pairing.h"
#include "bingod/nights/running.h"
#include "bingod/store/jackpots.h"
#include "common/night/money.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

#define WHAT(name) BINGO__CHANGE__WHAT__##name
#define KEPT(name) BINGO__CHANGE__KEPT__##name

enum {
    GAME_CHANGES = 4, /* that one game can have, and one kind of book or jackpot */
    NIGHT_CHANGES = 5,
};

struct reload {
    const struct ledger *ledger;
    const struct night *night;
    const Bingo__Programme *file;
    struct pairing pairing;
    Bingo__Reloaded *out;
    struct pool *pool;
};

static Bingo__Change *note(const struct reload *reload, Bingo__Change__What what,
                           Bingo__Change__Kept kept, const char *name)
{
    Bingo__Change *change = reload->out->changes[reload->out->n_changes++] =
        MESSAGE_NEW(reload->pool, change);
    change->what = what;
    change->kept = kept;
    change->name = (char *)name;
    return change;
}

static Bingo__Prize **one_amount(struct pool *pool, int64_t amount)
{
    Bingo__Prize *prize = MESSAGE_NEW(pool, prize);
    prize->amount = amount;
    return pool_copy(pool, &prize, sizeof(Bingo__Prize *));
}

static void set_amounts(const struct reload *reload, Bingo__Change *change, int64_t before,
                        int64_t after)
{
    change->before = one_amount(reload->pool, before);
    change->after = one_amount(reload->pool, after);
    change->n_before = change->n_after = 1;
}

/* Games */

static bool have_same_kinds(const Bingo__Item *a, const Bingo__Item *b)
{
    return a->n_books == b->n_books &&
           (a->n_books == 0 || memcmp(a->books, b->books, a->n_books * sizeof *a->books) == 0);
}

static bool have_same_format(const Bingo__Item *a, const Bingo__Item *b)
{
    return a->format && b->format ? message_equal(&a->format->base, &b->format->base)
                                  : a->format == b->format;
}

static void copy_prizes(Bingo__Item *to, const Bingo__Item *from)
{
    to->prizes = from->prizes;
    to->n_prizes = from->n_prizes;
    to->at_least = from->at_least;
    to->at_most = from->at_most;
    to->jackpot = from->jackpot;
    to->instead = from->instead;
}

/* A game as the file has it, but on the night's cards. */
static Bingo__Item *keep_cards(const struct reload *reload, const Bingo__Item *old,
                               const Bingo__Item *new)
{
    Bingo__Item *item = pool_copy(reload->pool, new, sizeof *new);

    if (old->paper && new->paper)
        return item;
    if (memcmp(old->deck.data, new->deck.data, HASH_SIZE) != 0 || !have_same_kinds(old, new))
        note(reload, WHAT(CARDS), KEPT(PRINTED), old->name);
    if (!have_same_format(old, new))
        return (Bingo__Item *)old; /* its patterns would not fit them */
    if (reload->pairing.other_paper) {
        item->color = old->color; /* which its pages have */
        item->color_name = old->color_name;
    }
    item->deck = old->deck;
    item->cards = old->cards;
    item->pad_width = old->pad_width;
    item->paper = old->paper;
    item->books = old->books;
    item->n_books = old->n_books;
    return item;
}

static bool have_same_prizes(const Bingo__Item *old, const Bingo__Item *new)
{
    Bingo__Item with_new_prizes = *old;

    copy_prizes(&with_new_prizes, new);
    return message_equal(&with_new_prizes.base, &old->base);
}

/* Whether they differ in nothing but their names and prizes, and perhaps their colours. */
static bool have_same_rules(const Bingo__Item *old, const Bingo__Item *new, bool colors_count)
{
    Bingo__Item probe = *old;

    copy_prizes(&probe, new);
    probe.name = new->name;
    probe.color_name = new->color_name;
    probe.color = colors_count ? old->color : new->color;
    return message_equal(&probe.base, &new->base);
}

static void note_differences(const struct reload *reload, const Bingo__Item *old,
                             const Bingo__Item *new, Bingo__Change__Kept kept)
{
    const bool changes = kept == KEPT(NO);
    const char *name = changes ? new->name : old->name;

    if (strcmp(old->name, new->name) != 0)
        note(reload, WHAT(NAME), kept, new->name)->old_name = old->name;
    if (!have_same_prizes(old, new)) {
        Bingo__Change *change = note(reload, WHAT(PRIZES), kept, name);
        change->before = old->prizes;
        change->n_before = old->n_prizes;
        change->after = new->prizes;
        change->n_after = new->n_prizes;
    }
    /* Default colours follow the order of the games, so a past game's may differ unasked. */
    if (!have_same_rules(old, new, changes))
        note(reload, WHAT(RULES), kept, name);
}

static bool is_waiting_for_a_ball(const struct reload *reload)
{
    const struct result *result = &reload->ledger->results[reload->night->current];
    return night_game(reload->night) && !result->begun && !result->over;
}

/* Returns the game as the night can now have it. */
static Bingo__Item *update_game(const struct reload *reload, const struct paired_game *old)
{
    const struct play *play = old->play;
    Bingo__Change__Kept kept = KEPT(NO);

    if (play && play->state == BINGO__ITEM_VIEW__STATE__DONE)
        kept = KEPT(PLAYED);
    else if (play && play->state == BINGO__ITEM_VIEW__STATE__NOW && !is_waiting_for_a_ball(reload))
        kept = KEPT(IN_PLAY);
    Bingo__Item *item = keep_cards(reload, old->item, old->other->item);
    note_differences(reload, old->item, item, kept);
    return item;
}

/* The games that have been played or skipped, and the one in play. */
static void update_plays(const struct reload *reload)
{
    const struct night *night = reload->night;
    const struct paired_game *game = reload->pairing.nights;
    Bingo__Reloaded *out = reload->out;

    out->skipped = pool_new(reload->pool, night->play_count, sizeof(Bingo__Item *));
    for (const struct play *play = night->plays; play < night->plays + night->play_count; play++) {
        Bingo__Item *item = (Bingo__Item *)play->item;
        const bool listed = !item->is_break && play->state != BINGO__ITEM_VIEW__STATE__VOID;
        const struct paired_game *old = listed ? game++ : NULL;
        if (old && old->other)
            item = update_game(reload, old);
        else if (old && play == night_game(night) && !reload->pairing.other_paper)
            note(reload, WHAT(DROPPED), KEPT(IN_PLAY), item->name);
        if (play->state == BINGO__ITEM_VIEW__STATE__SKIPPED)
            out->skipped[out->n_skipped++] = item;
        if (play == night_game(night) && old && old->other &&
            !message_equal(&item->base, &night->to_replay->base))
            out->current = item;
    }
}

/* The place in the file from which its breaks are still to come: after the last game that is past,
 * and after as many breaks as have been taken since that one. */
static size_t first_break_to_come(const struct reload *reload)
{
    const struct night *night = reload->night;
    const struct play *since = night->plays;
    size_t from = 0;

    for (size_t i = 0; i < reload->pairing.file_count; i++) {
        const struct paired_game *old = reload->pairing.files[i].other;
        if (old && old->play) {
            from = i + 1;
            since = old->play;
        }
    }
    for (; since && since < night->plays + night->play_count; since++)
        from += since->item->is_break && from < reload->file->n_items &&
                reload->file->items[from]->is_break;
    return from;
}

/* The next of the night's games to come that the file lacks, from some place on; or NULL. */
static Bingo__Item *next_unpaired(const struct pairing *pairing, size_t *place)
{
    while (*place < pairing->night_count) {
        const struct paired_game *game = &pairing->nights[(*place)++];
        if (!game->play && !game->other)
            return (Bingo__Item *)game->item;
    }
    return NULL;
}

/* With other paper, a game that the night lacks may well be one of its own under another name. So
 * neither comes nor goes, and the night's takes the place of the file's. */
static Bingo__Item *take_stranger(const struct reload *reload, const Bingo__Item *item,
                                  size_t *unpaired)
{
    const bool other_paper = reload->pairing.other_paper;

    note(reload, WHAT(ADDED), other_paper ? KEPT(OTHER_CARDS) : KEPT(NO), item->name);
    Bingo__Item *own = other_paper ? next_unpaired(&reload->pairing, unpaired) : NULL;
    if (own)
        note(reload, WHAT(DROPPED), KEPT(OTHER_CARDS), own->name);
    return other_paper ? own : (Bingo__Item *)item;
}

static void choose_items(const struct reload *reload)
{
    const struct pairing *pairing = &reload->pairing;
    const size_t breaks_from = first_break_to_come(reload);
    Bingo__Reloaded *out = reload->out;
    size_t unpaired = 0;

    out->items =
        pool_new(reload->pool, pairing->file_count + pairing->night_count, sizeof(Bingo__Item *));
    for (size_t i = 0; i < pairing->file_count; i++) {
        const struct paired_game *new = &pairing->files[i];
        Bingo__Item *item = NULL;
        if (new->item->is_break)
            item = i >= breaks_from ? (Bingo__Item *)new->item : NULL;
        else if (!new->other)
            item = take_stranger(reload, new->item, &unpaired);
        else if (!new->other->play)
            item = update_game(reload, new->other);
        if (item)
            out->items[out->n_items++] = item;
    }
    for (Bingo__Item *own; (own = next_unpaired(pairing, &unpaired));) {
        note(reload, WHAT(DROPPED), pairing->other_paper ? KEPT(OTHER_CARDS) : KEPT(NO), own->name);
        if (pairing->other_paper)
            out->items[out->n_items++] = own;
    }
}

/* A game's name before this reload; NULL if it is new or, with another what, dropped. */
static const char *name_before(const Bingo__Reloaded *out, const char *name,
                               Bingo__Change__What what)
{
    for (size_t i = 0; i < out->n_changes; i++) {
        const Bingo__Change *change = out->changes[i];
        if (!change->kept && change->what == what && strcmp(change->name, name) == 0)
            return NULL;
        if (!change->kept && change->what == WHAT(NAME) && what == WHAT(ADDED) &&
            strcmp(change->name, name) == 0)
            return change->old_name;
    }
    return name;
}

/* Writes the order of some items, without the games that come or go. */
static void outline(struct buffer *text, const Bingo__Reloaded *out, Bingo__Item *const *items,
                    size_t count, Bingo__Change__What without)
{
    for (size_t i = 0; i < count; i++) {
        const char *name =
            items[i]->is_break ? items[i]->name : name_before(out, items[i]->name, without);
        if (name)
            buffer_printf(text, "%d %u %s\n", items[i]->is_break, items[i]->minutes, name);
    }
}

static void note_order(const struct reload *reload)
{
    SCOPED(buffer) before = {0};
    SCOPED(buffer) after = {0};

    outline(&before, reload->out, reload->night->to_come, reload->night->to_come_count,
            WHAT(DROPPED));
    outline(&after, reload->out, reload->out->items, reload->out->n_items, WHAT(ADDED));
    if (strcmp(buffer_text(&before), buffer_text(&after)) != 0)
        note(reload, WHAT(ORDER), KEPT(NO), "");
}

/* Books and money */

/* Fails if a book of the file could hold other cards than the night's of that number. */
static bool check_books(const struct reload *reload, struct error *err)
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
        if (strcmp(kind->name, new->name) != 0 || kind->copies != new->copies)
            note(reload, WHAT(BOOK), KEPT(PRINTED), kind->name);
        if (kind->price != new->price)
            set_amounts(reload, note(reload, WHAT(PRICE), KEPT(NO), kind->name), kind->price,
                        new->price);
        kind->price = new->price;
    }
}

static bool has_had_a_ball(const struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->night.play_count; i++)
        if (ledger->results[i].begun)
            return true;
    return false;
}

static bool changes_currency(const struct reload *reload)
{
    return !money_same_currency(reload->night->programme->currency, reload->file->currency);
}

static void update_terms(const struct reload *reload)
{
    const Bingo__Programme *file = reload->file;
    Bingo__Programme *terms = reload->out->terms =
        pool_copy(reload->pool, reload->night->programme, sizeof *terms);

    terms->n_items = terms->n_jackpots = 0;
    if (strcmp(terms->title, file->title) != 0)
        note(reload, WHAT(TITLE), KEPT(NO), file->title)->old_name = terms->title;
    terms->title = file->title;
    if (changes_currency(reload))
        note(reload, WHAT(CURRENCY), KEPT(NO), file->currency)->old_name = terms->currency;
    terms->currency = file->currency;
    terms->unit = file->unit;
    const int64_t round = MAX(file->round, terms->unit);
    if (terms->round != round)
        set_amounts(reload, note(reload, WHAT(ROUND), KEPT(NO), ""), terms->round, round);
    if (terms->minimum != file->minimum)
        set_amounts(reload, note(reload, WHAT(MINIMUM), KEPT(NO), ""), terms->minimum,
                    file->minimum);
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

    if (old && message_equal(&old->base, &new->base) && !changes_currency(reload))
        return;
    if (old && ledger_has_played_for(reload->ledger, old->name)) {
        note(reload, WHAT(JACKPOT), KEPT(PLAYED), old->name);
        return;
    }
    Bingo__Pot *pot = jackpots_pot(reload->ledger->server->store, night->owner,
                                   out->terms->currency, new, reload->pool);
    out->jackpots[out->n_jackpots++] = new;
    out->pots[out->n_pots++] = pot;
    set_amounts(reload, note(reload, WHAT(JACKPOT), KEPT(NO), new->name),
                old ? night->pots[known]->amount : 0, pot->amount);
    if (old && ((old->start != new->start && pot->amount != new->start) ||
                (old->within != new->within && pot->within != new->within)))
        set_amounts(reload, note(reload, WHAT(POT), KEPT(STORED), new->name), pot->amount,
                    new->start);
}

/* In another currency, even a jackpot that the file has dropped is another pot. */
static void update_jackpots(const struct reload *reload)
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

/* The whole */

/* Notes why, if nothing at all can be taken from the file. */
static bool is_unfit(const struct reload *reload)
{
    if (reload->pairing.other_paper &&
        (reload->pairing.paired_on_cards == 0 || changes_currency(reload)))
        note(reload, WHAT(PROGRAMME), KEPT(OTHER_CARDS), "");
    else if (changes_currency(reload) && has_had_a_ball(reload->ledger))
        note(reload, WHAT(CURRENCY), KEPT(PLAYED), reload->file->currency)->old_name =
            reload->night->programme->currency;
    return reload->out->n_changes > 0;
}

static bool work_out(struct reload *reload, struct error *err)
{
    Bingo__Reloaded *out = reload->out;

    if (is_unfit(reload)) {
        out->items = (Bingo__Item **)reload->night->to_come;
        out->n_items = reload->night->to_come_count;
        return true;
    }
    if (!check_books(reload, err))
        return false;
    update_terms(reload);
    update_plays(reload);
    choose_items(reload);
    note_order(reload);
    update_jackpots(reload);
    if (is_waiting_for_a_ball(reload)) {
        out->at_once = MESSAGE_NEW(reload->pool, started);
        out->at_once->session = night_game(reload->night)->session;
    }
    return true;
}

bool reload_prepare(const struct ledger *ledger, const Bingo__Programme *programme,
                    Bingo__NightEvent *event, struct pool *pool, struct error *err)
{
    struct store *store = ledger->server->store;
    struct reload reload = {ledger, &ledger->night, programme, .pool = pool};

    reload.out = EVENT_BODY(event, RELOADED, reloaded) = MESSAGE_NEW(pool, reloaded);
    if (!programme_check(programme, err) || !running_check_decks(store, programme, err))
        return false;
    reload.pairing = pairing_find(store, &ledger->night, programme, pool);
    const size_t things = reload.pairing.night_count + programme->n_items + programme->n_books +
                          programme->n_jackpots + ledger->night.jackpot_count;
    reload.out->changes =
        pool_new(pool, things * GAME_CHANGES + NIGHT_CHANGES, sizeof(Bingo__Change *));
    const bool ok = work_out(&reload, err);
    if (!store_end(store, err) || !ok)
        return false;
    /* It must not point into the night's jackpots or plays, which applying it changes. */
    event->reloaded = message_copy(pool, &reload.out->base);
    return night_check(&ledger->night, event, err);
}

bool reload_commit(struct ledger *ledger, Bingo__NightEvent *event, struct error *err)
{
    const Bingo__Reloaded *reloaded = event->reloaded;
    const Bingo__Item *now = reloaded->at_once ? night_game(&ledger->night)->item : NULL;
    const Bingo__Item *new = reloaded->current ? reloaded->current : ledger->night.to_replay;

    if (!now || (message_equal(&now->rules->base, &new->rules->base) &&
                 memcmp(now->deck.data, new->deck.data, HASH_SIZE) == 0))
        return ledger_commit(ledger, event, err);
    /* A session is bound to its rules. */
    return cache_get(ledger->server, new->deck.data, ledger->night.owner, err) &&
           games_end(ledger, true, err) &&
           games_start(ledger, new, event, reloaded->at_once, (struct rider){ledger_store, event},
                       err);
}
