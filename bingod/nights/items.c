#include "bingod/nights/items.h"

#include <glib.h>
#include <string.h>

#include "common/util/hash.h"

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

/* Returns the game as the programme now describes it, but with the cards that the night already has
 * for it. */
static Bingo__Item *keep_cards(const struct reload *reload, const Bingo__Item *old,
                               const Bingo__Item *new)
{
    Bingo__Item *item = pool_copy(reload->pool, new, sizeof *new);

    if (old->paper && new->paper)
        return item;

    const bool same_deck = memcmp(old->deck.data, new->deck.data, HASH_SIZE) == 0;

    if (!same_deck || !have_same_kinds(old, new))
        changes_note(reload, WHAT(CARDS), KEPT(PRINTED), old->name);
    if (!have_same_format(old, new))
        return (Bingo__Item *)old; /* the new patterns would not fit the old cards */
    if (reload->pairing.other_paper) {
        item->color = old->color; /* the colour that is printed on its pages */
        item->color_name = old->color_name;
    }
    if (!same_deck)
        item->cuts = old->cuts;
    item->deck = old->deck;
    item->media_set = old->media_set;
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
    probe.hot_ball = new->hot_ball;
    probe.name = new->name;
    probe.media_set = new->media_set;
    probe.cuts = new->cuts;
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
        changes_note(reload, WHAT(NAME), kept, new->name)->old_name = old->name;
    if (!have_same_prizes(old, new)) {
        Bingo__Change *change = changes_note(reload, WHAT(PRIZES), kept, name);
        change->before = old->prizes;
        change->n_before = old->n_prizes;
        change->after = new->prizes;
        change->n_after = new->n_prizes;
    }
    if (old->hot_ball != new->hot_ball)
        changes_set_amounts(reload, changes_note(reload, WHAT(HOT_BALL), kept, name), old->hot_ball,
                            new->hot_ball);
    if (old->cuts != new->cuts)
        changes_note(reload, WHAT(CLIPS), kept, name);
    /* Default colours depend on the order of the games, so a game that was played can get another
     * colour without any edit to it. That is not reported as a difference. */
    if (!have_same_rules(old, new, changes))
        changes_note(reload, WHAT(RULES), kept, name);
}

/* Notes how the programme's version of a game differs, and whether the night can still take each
 * difference. Returns that version, on the night's cards. */
static Bingo__Item *update_game(const struct reload *reload, const struct paired_game *old)
{
    const struct play *play = old->play;
    Bingo__Change__Kept kept = KEPT(NO);

    if (play && play->state == BINGO__ITEM_VIEW__STATE__DONE)
        kept = KEPT(PLAYED);
    else if (play && play->state == BINGO__ITEM_VIEW__STATE__NOW && !changes_come_at_once(reload))
        kept = KEPT(IN_PLAY);
    Bingo__Item *item = keep_cards(reload, old->item, old->other->item);
    note_differences(reload, old->item, item, kept);
    if (kept == KEPT(NO) && play && play->state == BINGO__ITEM_VIEW__STATE__NOW &&
        old->item->hot_ball && item->hot_ball && changes_need_new_session(old->item, item))
        changes_note(reload, WHAT(NEW_HOT_BALL), kept, item->name);
    return item;
}

/* Compares the games that were played or skipped, and the one in play, with the programme. */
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
            changes_note(reload, WHAT(DROPPED), KEPT(STARTED), item->name);
        if (play->state == BINGO__ITEM_VIEW__STATE__SKIPPED)
            out->skipped[out->n_skipped++] = item;
        if (play == night_game(night) && old && old->other &&
            !message_equal(&item->base, &night->to_replay->base))
            out->current = item;
    }
}

/* Returns the index of the programme's item from which breaks are still to come. That is just after
 * the last game that the night has reached, and after the breaks that were taken since. */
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

/* Returns the next of the night's coming games that the programme lacks, or NULL. The search starts
 * at *place, and advances it. */
static Bingo__Item *next_unpaired(const struct pairing *pairing, size_t *place)
{
    while (*place < pairing->night_count) {
        const struct paired_game *game = &pairing->nights[(*place)++];
        if (!game->play && !game->other)
            return (Bingo__Item *)game->item;
    }
    return NULL;
}

/* Decides what to play for a game of the programme that matches none of the night's. Normally it is
 * added. But if the programme is for other printed books, it may be one of the night's games under
 * a new name, so the night's next unmatched game takes its place (NULL if there is none). */
static Bingo__Item *take_stranger(const struct reload *reload, const Bingo__Item *item,
                                  size_t *unpaired)
{
    const bool other_paper = reload->pairing.other_paper;

    changes_note(reload, WHAT(ADDED), other_paper ? KEPT(OTHER_CARDS) : KEPT(NO), item->name);
    Bingo__Item *own = other_paper ? next_unpaired(&reload->pairing, unpaired) : NULL;
    if (own)
        changes_note(reload, WHAT(DROPPED), KEPT(OTHER_CARDS), own->name);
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
        changes_note(reload, WHAT(DROPPED), pairing->other_paper ? KEPT(OTHER_CARDS) : KEPT(NO),
                     own->name);
        if (pairing->other_paper)
            out->items[out->n_items++] = own;
    }
}

/* Returns NULL if this reload adds or drops the game, whichever `what` asks about. Otherwise
 * returns its name, which for ADDED is the name that it had before the reload. */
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

/* Writes one line for each item, so that two orders can be compared as text. Leaves out the games
 * that are added or dropped, as `without` says. */
static void outline(GString *text, const Bingo__Reloaded *out, Bingo__Item *const *items,
                    size_t count, Bingo__Change__What without)
{
    for (size_t i = 0; i < count; i++) {
        const char *name =
            items[i]->is_break ? items[i]->name : name_before(out, items[i]->name, without);
        if (name)
            g_string_append_printf(text, "%d %u %s\n", items[i]->is_break, items[i]->minutes, name);
    }
}

static void note_order(const struct reload *reload)
{
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);

    outline(before, reload->out, reload->night->to_come, reload->night->to_come_count,
            WHAT(DROPPED));
    outline(after, reload->out, reload->out->items, reload->out->n_items, WHAT(ADDED));
    if (strcmp(before->str, after->str) != 0)
        changes_note(reload, WHAT(ORDER), KEPT(NO), "");
}

/* Notes that the game in play stays first, although the programme now puts another before it. This
 * is only worth saying before its first ball. */
static void note_overtaken(const struct reload *reload)
{
    bool overtaken = false;

    for (size_t i = 0; changes_come_at_once(reload) && i < reload->pairing.file_count; i++) {
        const struct paired_game *new = &reload->pairing.files[i];
        const struct play *play = new->other ? new->other->play : NULL;
        if (overtaken && play == night_game(reload->night))
            changes_note(reload, WHAT(ORDER), KEPT(STARTED), new->item->name);
        overtaken |= !new->item->is_break && !play;
    }
}

void items_update(const struct reload *reload)
{
    update_plays(reload);
    choose_items(reload);
    note_order(reload);
    note_overtaken(reload);
}
