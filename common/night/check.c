/* Whether an event can come next in a night's ledger. */
#include "common/night/night.h"

#include <string.h>

#include "common/night/handover.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

#define PHASE(name) BINGO__NIGHT_VIEW__PHASE__##name
#define STATE(name) BINGO__ITEM_VIEW__STATE__##name

static bool unfit(struct error *err)
{
    return refuse(err, BAD_REQUEST, "it does not fit the night's ledger");
}

static bool check_text(const char *text, bool needed, struct error *err)
{
    return ((*text || !needed) && text_is_clean(text, LIMIT_NIGHT_TEXT)) ||
           refuse(err, BAD_TEXT, DECIMAL(LIMIT_NIGHT_TEXT));
}

static bool check_pots(Bingo__Pot *const *pots, size_t count, size_t wanted, struct error *err)
{
    for (size_t i = 0; i < count; i++)
        if (pots[i]->amount < 0 || pots[i]->amount > LIMIT_MONEY || pots[i]->within < 1 ||
            pots[i]->within > LIMIT_BALLS)
            return unfit(err);
    return count == wanted || unfit(err);
}

static bool check_opened(const Bingo__NightOpened *opened, struct error *err)
{
    const Bingo__OpenNight *open = opened->open;
    if (!open || !text_is_clean(open->room, LIMIT_NAME) ||
        !text_is_clean(open->seed, LIMIT_PHRASE) ||
        !text_is_clean(open->source, LIMIT_PROGRAMME_PATH))
        return unfit(err);
    return programme_check(open->programme, err) &&
           check_pots(opened->pots, opened->n_pots, open->programme->n_jackpots, err);
}

/* Of a night's books, only the prices can change. */
static bool has_same_books(const Bingo__Programme *terms, const Bingo__Programme *programme)
{
    bool same = terms->n_books == programme->n_books;
    for (size_t i = 0; same && i < terms->n_books; i++)
        same = strcmp(terms->books[i]->name, programme->books[i]->name) == 0 &&
               terms->books[i]->copies == programme->books[i]->copies &&
               terms->books[i]->cards == programme->books[i]->cards;
    return same;
}

static bool check_items(Bingo__Programme programme, Bingo__Item *const *items, size_t count,
                        struct error *err)
{
    programme.items = (Bingo__Item **)items;
    programme.n_items = count;
    return programme_check(&programme, err);
}

static bool fits_skipped(const struct night *night, const Bingo__Reloaded *reloaded)
{
    size_t count = 0;
    for (size_t i = 0; i < night->play_count; i++)
        count += night->plays[i].state == STATE(SKIPPED);
    return reloaded->n_skipped == 0 || reloaded->n_skipped == count;
}

/* Whether the current game, which has had no ball, may continue in this session. That must be its
 * own session, or one that no other play has. */
static bool fits_restart(const struct night *night, uint64_t session)
{
    const struct play *play = night_find_play(night, session);
    return session && (!play || play == &night->plays[night->current]);
}

static bool check_reloaded(const struct night *night, const Bingo__Reloaded *reloaded,
                           struct error *err)
{
    Bingo__Jackpot *jackpots[LIMIT_JACKPOTS];
    Bingo__Programme programme = reloaded->terms ? *reloaded->terms : *night->programme;

    memcpy(jackpots, night->jackpots, sizeof jackpots);
    programme.jackpots = jackpots;
    programme.n_jackpots = night->jackpot_count;
    for (size_t i = 0; i < reloaded->n_jackpots; i++) {
        const int known = night_find_jackpot(night, reloaded->jackpots[i]->name);
        if (known < 0 && programme.n_jackpots == LIMIT_JACKPOTS)
            return refuse(err, OVER_LIMIT, "jackpots", DECIMAL(LIMIT_JACKPOTS));
        jackpots[known < 0 ? programme.n_jackpots++ : (size_t)known] = reloaded->jackpots[i];
    }
    if (!has_same_books(&programme, night->programme) || !fits_skipped(night, reloaded) ||
        ((reloaded->current || reloaded->at_once) && !night_game(night)) ||
        (reloaded->current && reloaded->current->is_break) ||
        (reloaded->at_once && !fits_restart(night, reloaded->at_once->session)))
        return unfit(err);
    return check_items(programme, reloaded->items, reloaded->n_items, err) &&
           check_items(programme, reloaded->skipped, reloaded->n_skipped, err) &&
           check_items(programme, &reloaded->current, reloaded->current != NULL, err) &&
           check_pots(reloaded->pots, reloaded->n_pots, reloaded->n_jackpots, err);
}

static bool check_room(const struct night *night, struct error *err)
{
    return night->play_count < LIMIT_NIGHT_PLAYS ||
           refuse(err, OVER_LIMIT, "night-plays", DECIMAL(LIMIT_NIGHT_PLAYS));
}

/* item is NULL for the end. */
static bool check_play(const struct night *night, const Bingo__Item *item, uint64_t session,
                       struct error *err)
{
    if (item && !check_room(night, err))
        return false;
    return ((item && !item->is_break) == (session != 0) && !night_find_play(night, session)) ||
           unfit(err);
}

/* Refuses to start a game that the last printed books lack. Their buyers would be playing cards
 * that they have never seen. */
static bool check_in_the_books(const struct night *night, const Bingo__Item *item,
                               struct error *err)
{
    for (size_t i = 0; item && !item->is_break && night->printed && i < night->printed->n_left_out;
         i++)
        if (strcmp(night->printed->left_out[i], item->name) == 0)
            return refuse(err, NOT_IN_THE_BOOKS, item->name);
    return true;
}

static bool check_entry(const Bingo__Entry *entry, struct error *err)
{
    return ((entry->amount >= -LIMIT_MONEY && entry->amount <= LIMIT_MONEY) || unfit(err)) &&
           check_text(entry->text, true, err);
}

static bool check_paper(const struct play *game, struct error *err)
{
    return game ? game->item->paper || refuse(err, NOT_ON_PAPER) : refuse(err, NO_GAME_NOW);
}

static bool check_win(const struct night *night, const Bingo__PaperWin *win, struct error *err)
{
    const struct play *game = night_game(night);
    if (!check_paper(game, err))
        return false;
    if (win->stage < 1 || win->stage > game->item->n_prizes || win->call > LIMIT_BALLS)
        return unfit(err);
    return (text_is_clean(win->player, LIMIT_NAME) || refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME))) &&
           (!win->book || books_find(&night->books, win->kind, win->book, err) >= 0);
}

static bool check_link(const struct books *books, const Bingo__Link *link, struct error *err)
{
    const int kind = books_find(books, link->kind, link->book, err);
    return kind >= 0 && (books_at(books, kind, link->book)->since == link->sale || unfit(err)) &&
           books_check_online(link->n_books * books->programme->books[kind]->cards, link->key_hash,
                              err);
}

static bool check_pot(const struct night *night, Bingo__Pot *pot, struct error *err)
{
    return (night_find_jackpot(night, pot->name) >= 0 || unfit(err)) && check_pots(&pot, 1, 1, err);
}

static bool check_body(const struct night *night, const Bingo__NightEvent *event, struct error *err)
{
    const Bingo__Item *next = night->to_come_count ? night->to_come[0] : NULL;
    const struct play *game = night_game(night);

    switch (event->body_case) {
    case BINGO__NIGHT_EVENT__BODY_OPENED:
        return check_opened(event->opened, err);
    case BINGO__NIGHT_EVENT__BODY_SOLD:
        return books_check_sale(&night->books, event->sold, err);
    case BINGO__NIGHT_EVENT__BODY_REFUNDED:
        return books_check_refund(&night->books, event->refunded, err);
    case BINGO__NIGHT_EVENT__BODY_STARTED:
        return (next || night->phase != PHASE(END) || refuse(err, NOTHING_TO_COME)) &&
               check_in_the_books(night, next, err) &&
               check_play(night, next, event->started->session, err);
    case BINGO__NIGHT_EVENT__BODY_ADMITTED:
        return (game && game->session == event->admitted) || unfit(err);
    case BINGO__NIGHT_EVENT__BODY_SKIPPED:
        return next ? check_room(night, err) : refuse(err, NOTHING_TO_COME);
    case BINGO__NIGHT_EVENT__BODY_REPLAYED:
        return game ? check_text(event->replayed->reason, true, err) &&
                          check_play(night, game->item, event->replayed->session, err)
                    : refuse(err, NO_GAME_NOW);
    case BINGO__NIGHT_EVENT__BODY_RELOADED:
        return check_reloaded(night, event->reloaded, err);
    case BINGO__NIGHT_EVENT__BODY_SAID:
        return check_text(event->said, false, err);
    case BINGO__NIGHT_EVENT__BODY_INCOME:
        return check_entry(event->income, err);
    case BINGO__NIGHT_EVENT__BODY_EXPENSE:
        return check_entry(event->expense, err);
    case BINGO__NIGHT_EVENT__BODY_WON:
        return check_win(night, event->won, err);
    case BINGO__NIGHT_EVENT__BODY_UNWON:
        return check_paper(game, err) && (game->win_count > 0 || refuse(err, NO_WINNER_ENTERED));
    case BINGO__NIGHT_EVENT__BODY_GIFT:
        return (night_find_play(night, event->gift->session) && event->gift->stage >= 1 &&
                event->gift->stage <= LIMIT_STAGES &&
                text_is_clean(event->gift->player, LIMIT_NAME) &&
                text_is_clean(event->gift->kind, LIMIT_NAME)) ||
               unfit(err);
    case BINGO__NIGHT_EVENT__BODY_POT_SET:
        return check_pot(night, event->pot_set, err);
    case BINGO__NIGHT_EVENT__BODY_POT_TAKEN:
        return (!night_has_begun(night) || unfit(err)) && check_pot(night, event->pot_taken, err);
    case BINGO__NIGHT_EVENT__BODY_UNSOLD:
        return books_check_unsale(&night->books, event->unsold, err);
    case BINGO__NIGHT_EVENT__BODY_LINKED:
        return check_link(&night->books, event->linked, err);
    case BINGO__NIGHT_EVENT__BODY_CORRECTED:
        return books_check_correction(&night->books, event->corrected, err);
    case BINGO__NIGHT_EVENT__BODY_UNSKIPPED:
        return night_last_skipped(night) >= 0 || refuse(err, NOTHING_SKIPPED);
    case BINGO__NIGHT_EVENT__BODY_REOPENED:
        return !event->reopened->session ||
               (night->closed_in == PHASE(GAME) && fits_restart(night, event->reopened->session)) ||
               unfit(err);
    case BINGO__NIGHT_EVENT__BODY_PRINTED:
    case BINGO__NIGHT_EVENT__BODY_CLOSED:
        return true;
    default:
        return refuse(err, BAD_REQUEST,
                      "the ledger has an event of a newer version; upgrade this program");
    }
}

bool night_check(const struct night *night, const Bingo__NightEvent *event, struct error *err)
{
    const bool opens = ENTRY_IS(event, OPENED);
    const bool is_closed = night->phase == PHASE(CLOSED);
    const bool goes_on = ENTRY_IS(event, STARTED) || ENTRY_IS(event, CLOSED);
    /* Sellers may bring their cash and their unsold books days after the night. */
    const bool may_be_late = ENTRY_IS(event, PAID) || ENTRY_IS(event, RETURNED);

    if (event->seq != night->seq + 1 || opens != (night->seq == 0) ||
        (!opens && event->night != night->id) ||
        (!may_be_late && ENTRY_IS(event, REOPENED) != is_closed))
        return unfit(err);
    if (night_is_selling(event) && night->selling_count >= LIMIT_SELLING_ENTRIES)
        return refuse(err, OVER_LIMIT, "selling-entries", DECIMAL(LIMIT_SELLING_ENTRIES));
    if (night_is_entry(event) && !night_is_selling(event) && !goes_on &&
        night->hosting_count >= LIMIT_NIGHT_ENTRIES)
        return refuse(err, OVER_LIMIT, "night-entries", DECIMAL(LIMIT_NIGHT_ENTRIES));
    return handover_seller(event) ? handover_check(&night->books, event, err)
                                  : check_body(night, event, err);
}
