#include "common/night/night.h"

#include <glib.h>
#include <string.h>

#include "common/util/text.h"
#include "common/wire/refusal.h"

#define PHASE(name) BINGO__NIGHT_VIEW__PHASE__##name
#define STATE(name) BINGO__ITEM_VIEW__STATE__##name

void night_free(struct night *night)
{
    for (size_t i = 0; i < night->play_count; i++)
        g_free(night->plays[i].wins);
    g_free(night->plays);
    g_free(night->entries);
    books_free(&night->books);
    pool_free(&night->pool);
    *night = (struct night){0};
}

struct play *night_find_play(const struct night *night, uint64_t session)
{
    for (size_t i = 0; session && i < night->play_count; i++)
        if (night->plays[i].session == session)
            return &night->plays[i];
    return NULL;
}

int night_last_skipped(const struct night *night)
{
    int place = (int)night->play_count - 1;
    while (place >= 0 && night->plays[place].state != STATE(SKIPPED))
        place--;
    return place;
}

bool night_has_game_for(const struct night *night, int kind)
{
    for (size_t i = 0; i < night->play_count + night->to_come_count; i++)
        if ((i >= night->play_count || night->plays[i].state != STATE(SKIPPED)) &&
            programme_has_kind(night_item_at(night, i), kind))
            return true;
    return false;
}

/* Checking */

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
           books_check_online(books, kind, link->n_books, link->key_hash, err);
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
        return (night_find_jackpot(night, event->pot_set->name) >= 0 || unfit(err)) &&
               check_pots(&event->pot_set, 1, 1, err);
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

static bool is_entry(const Bingo__NightEvent *event)
{
    return event->body_case != BINGO__NIGHT_EVENT__BODY_SOLD &&
           event->body_case != BINGO__NIGHT_EVENT__BODY_REFUNDED &&
           event->body_case != BINGO__NIGHT_EVENT__BODY_ADMITTED &&
           event->body_case != BINGO__NIGHT_EVENT__BODY_LINKED;
}

bool night_check(const struct night *night, const Bingo__NightEvent *event, struct error *err)
{
    const bool opens = event->body_case == BINGO__NIGHT_EVENT__BODY_OPENED;
    const bool reopens = event->body_case == BINGO__NIGHT_EVENT__BODY_REOPENED;
    const bool goes_on = event->body_case == BINGO__NIGHT_EVENT__BODY_STARTED ||
                         event->body_case == BINGO__NIGHT_EVENT__BODY_CLOSED;

    if (event->seq != night->seq + 1 || opens != (night->seq == 0) ||
        (!opens && event->night != night->id) || reopens != (night->phase == PHASE(CLOSED)))
        return unfit(err);
    if (is_entry(event) && !goes_on && night->entry_count >= LIMIT_NIGHT_ENTRIES)
        return refuse(err, OVER_LIMIT, "night-entries", DECIMAL(LIMIT_NIGHT_ENTRIES));
    return check_body(night, event, err);
}

/* Applying */

static void put_jackpots(struct night *night, Bingo__Jackpot *const *jackpots,
                         Bingo__Pot *const *pots, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const int known = night_find_jackpot(night, jackpots[i]->name);
        const size_t place = known < 0 ? night->jackpot_count++ : (size_t)known;
        night->jackpots[place] = jackpots[i];
        night->pots[place] = pots[i];
    }
}

static void open_night(struct night *night, const Bingo__NightEvent *event)
{
    const Bingo__Programme *programme = event->opened->open->programme;
    night->id = event->night;
    night->owner = event->opened->owner;
    night->opened_ms = night->turned_ms = event->time_ms;
    night->open = event->opened->open;
    night->programme = programme;
    night->message = "";
    night->to_come = programme->items;
    night->to_come_count = programme->n_items;
    put_jackpots(night, programme->jackpots, event->opened->pots, programme->n_jackpots);
    books_init(&night->books, programme);
}

static void admit(const struct night *night, struct play *play, uint64_t seq)
{
    play->admitted = seq;
    play->takings = books_takings(&night->books, play->item, &play->books);
}

static struct play *add_play(struct night *night, const Bingo__Item *item,
                             Bingo__ItemView__State state)
{
    night->plays = g_realloc_n(night->plays, night->play_count + 1, sizeof *night->plays);
    night->plays[night->play_count] =
        (struct play){.item = item, .terms = night->programme, .state = state};
    return &night->plays[night->play_count++];
}

static const Bingo__Item *take_next(struct night *night)
{
    if (night->to_come_count == 0)
        return NULL;
    night->to_come_count--;
    return *night->to_come++;
}

/* Ends the current game or break, and starts an item. If item is NULL, the programme has ended. */
static void turn_to(struct night *night, const Bingo__Item *item, uint64_t session,
                    const Bingo__NightEvent *event)
{
    if (night->play_count > 0 && night->plays[night->current].state == STATE(NOW))
        night->plays[night->current].state = STATE(DONE);
    night->phase = !item ? PHASE(END) : item->is_break ? PHASE(BREAK) : PHASE(GAME);
    night->turned_ms = event->time_ms;
    night->message = "";
    night->to_replay = night->phase == PHASE(GAME) ? item : NULL;
    night->break_ends_ms =
        item && item->minutes ? event->time_ms + item->minutes * INT64_C(60000) : 0;
    if (!item)
        return;
    night->current = night->play_count;
    struct play *play = add_play(night, item, STATE(NOW));
    play->session = session;
    admit(night, play, event->seq);
}

static void unskip(struct night *night)
{
    const size_t place = (size_t)night_last_skipped(night);
    Bingo__Item **items = pool_new(&night->pool, night->to_come_count + 1, sizeof(Bingo__Item *));

    items[0] = (Bingo__Item *)night->plays[place].item;
    for (size_t i = 0; i < night->to_come_count; i++)
        items[i + 1] = night->to_come[i];
    night->to_come = items;
    night->to_come_count++;
    memmove(&night->plays[place], &night->plays[place + 1],
            (--night->play_count - place) * sizeof *night->plays);
    night->current -= night->current > place;
}

/* Restarts the current game, which has had no ball, with the night's latest version of it. */
static void restart(struct night *night, uint64_t session, uint64_t seq)
{
    struct play *game = &night->plays[night->current];

    game->item = night->to_replay;
    game->terms = night->programme;
    game->session = session;
    admit(night, game, seq);
}

static void reload(struct night *night, const Bingo__Reloaded *reloaded, uint64_t seq)
{
    if (reloaded->terms)
        night->programme = night->books.programme = reloaded->terms;
    night->to_replay = reloaded->current ? reloaded->current : night->to_replay;
    night->to_come = reloaded->items;
    night->to_come_count = reloaded->n_items;
    put_jackpots(night, reloaded->jackpots, reloaded->pots, reloaded->n_pots);
    for (size_t i = 0, next = 0; next < reloaded->n_skipped; i++)
        if (night->plays[i].state == STATE(SKIPPED))
            night->plays[i].item = reloaded->skipped[next++];
    if (reloaded->at_once)
        restart(night, reloaded->at_once->session, seq);
}

static void close_night(struct night *night, const Bingo__NightEvent *event)
{
    const Bingo__Item *to_replay = night->to_replay;

    night->closed_in = night->phase;
    turn_to(night, NULL, 0, event);
    night->to_replay = to_replay;
    night->phase = PHASE(CLOSED);
    if (event->closed->attendance)
        night->attendance = event->closed->attendance;
}

static void reopen(struct night *night, const Bingo__NightEvent *event)
{
    night->phase = night->closed_in;
    night->turned_ms = event->time_ms;
    if (night->phase == PHASE(GAME) || night->phase == PHASE(BREAK))
        night->plays[night->current].state = STATE(NOW);
    if (event->reopened->session)
        restart(night, event->reopened->session, event->seq);
}

static void apply_to_game(struct night *night, struct play *game, const Bingo__NightEvent *event)
{
    switch (event->body_case) {
    case BINGO__NIGHT_EVENT__BODY_ADMITTED:
        admit(night, game, event->seq);
        break;
    case BINGO__NIGHT_EVENT__BODY_REPLAYED:
        game->state = STATE(VOID);
        game->reason = event->replayed->reason;
        turn_to(night, night->to_replay, event->replayed->session, event);
        break;
    case BINGO__NIGHT_EVENT__BODY_WON:
        game->wins = g_realloc_n(game->wins, game->win_count + 1, sizeof(Bingo__PaperWin *));
        game->wins[game->win_count++] = event->won;
        break;
    default:
        game->win_count--;
    }
}

static void apply_body(struct night *night, const Bingo__NightEvent *event)
{
    switch (event->body_case) {
    case BINGO__NIGHT_EVENT__BODY_OPENED:
        open_night(night, event);
        break;
    case BINGO__NIGHT_EVENT__BODY_SOLD:
        night->last_amount = books_sell(&night->books, event->sold, event->seq);
        night->books_seq = event->seq;
        break;
    case BINGO__NIGHT_EVENT__BODY_REFUNDED:
        night->last_amount = books_refund(&night->books, event->refunded);
        night->books_seq = event->seq;
        break;
    case BINGO__NIGHT_EVENT__BODY_CORRECTED:
        night->last_amount = books_correct(&night->books, event->corrected);
        night->books_seq = event->seq;
        break;
    case BINGO__NIGHT_EVENT__BODY_STARTED:
        turn_to(night, take_next(night), event->started->session, event);
        break;
    case BINGO__NIGHT_EVENT__BODY_SKIPPED:
        add_play(night, take_next(night), STATE(SKIPPED));
        break;
    case BINGO__NIGHT_EVENT__BODY_UNSKIPPED:
        unskip(night);
        break;
    case BINGO__NIGHT_EVENT__BODY_RELOADED:
        reload(night, event->reloaded, event->seq);
        break;
    case BINGO__NIGHT_EVENT__BODY_PRINTED:
        night->printed = event->printed;
        break;
    case BINGO__NIGHT_EVENT__BODY_SAID:
        night->message = event->said;
        night->turned_ms = event->time_ms;
        break;
    case BINGO__NIGHT_EVENT__BODY_INCOME:
        night->income += event->income->amount;
        break;
    case BINGO__NIGHT_EVENT__BODY_EXPENSE:
        night->expenses += event->expense->amount;
        break;
    case BINGO__NIGHT_EVENT__BODY_GIFT:
        night_find_play(night, event->gift->session)->gifts[event->gift->stage - 1] = event->gift;
        break;
    case BINGO__NIGHT_EVENT__BODY_POT_SET:
        night->pots[night_find_jackpot(night, event->pot_set->name)] = event->pot_set;
        break;
    case BINGO__NIGHT_EVENT__BODY_CLOSED:
        close_night(night, event);
        break;
    case BINGO__NIGHT_EVENT__BODY_REOPENED:
        reopen(night, event);
        break;
    case BINGO__NIGHT_EVENT__BODY_LINKED:
        break; /* keys are looked up in the store */
    default:
        apply_to_game(night, &night->plays[night->current], event);
    }
}

bool night_apply(struct night *night, const Bingo__NightEvent *event, struct error *err)
{
    if (!night_check(night, event, err))
        return false;
    if (is_entry(event)) {
        event = message_copy(&night->pool, &event->base);
        night->entries =
            g_realloc_n(night->entries, night->entry_count + 1, sizeof(Bingo__NightEvent *));
        night->entries[night->entry_count++] = event;
    }
    apply_body(night, event);
    night->seq = event->seq;
    return true;
}
