#include "common/night/night.h"

#include <glib.h>
#include <string.h>

#include "common/night/handover.h"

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

const char *night_day(const struct night *night, char day[DATE_SIZE])
{
    const char *date = night->programme->date;

    g_strlcpy(day, *date ? date : DATE_OF(night->begun_ms ? night->begun_ms : night->opened_ms),
              DATE_SIZE);
    return day;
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

bool night_is_entry(const Bingo__NightEvent *event)
{
    return !ENTRY_IS(event, SOLD) && !ENTRY_IS(event, REFUNDED) && !ENTRY_IS(event, ADMITTED) &&
           !ENTRY_IS(event, LINKED) && !ENTRY_IS(event, POT_TAKEN) && !handover_seller(event);
}

bool night_is_selling(const Bingo__NightEvent *event)
{
    return handover_seller(event) || ENTRY_IS(event, CORRECTED) || ENTRY_IS(event, UNSOLD);
}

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
    if (session && !night->begun_ms)
        night->begun_ms = MAX(1, event->time_ms);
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
        game->wins = g_realloc_n(game->wins, game->win_count + 1, sizeof(Bingo__NightEvent *));
        game->wins[game->win_count++] = event;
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
    case BINGO__NIGHT_EVENT__BODY_UNSOLD:
        night->last_amount = books_unsell(&night->books, event->unsold);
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
        night_find_play(night, event->gift->session)->gifts[event->gift->stage - 1] =
            event->gift->undo ? NULL : event->gift;
        break;
    case BINGO__NIGHT_EVENT__BODY_POT_SET:
        night->pots[night_find_jackpot(night, event->pot_set->name)] = event->pot_set;
        break;
    case BINGO__NIGHT_EVENT__BODY_POT_TAKEN:
        night->pots[night_find_jackpot(night, event->pot_taken->name)] =
            message_copy(&night->pool, &event->pot_taken->base);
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
    if (night_is_entry(event)) {
        event = message_copy(&night->pool, &event->base);
        night->entries =
            g_realloc_n(night->entries, night->entry_count + 1, sizeof(Bingo__NightEvent *));
        night->entries[night->entry_count++] = event;
    }
    if (handover_seller(event))
        handover_apply(&night->books, message_copy(&night->pool, &event->base));
    else
        apply_body(night, event);
    night->selling_count += night_is_selling(event);
    night->hosting_count += night_is_entry(event) && !night_is_selling(event);
    night->seq = event->seq;
    return true;
}
