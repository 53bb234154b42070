#include "bingoctl/report/csv.h"

#include <glib.h>

#include "bingoctl/present/csv_cell.h"
#include "bingoctl/present/names.h"
#include "common/util/clock.h"

/* What a row does not have is 0 or NULL, and is left empty. */
struct row {
    const Bingo__Event *when;
    const char *event;
    int call;
    int ball;
    int stage; /* from 1 */
    const uint32_t *card;
    size_t tie;
    const char *detail;
};

static void print_number(size_t number)
{
    csv_cell_print(number ? DECIMAL(number) : "", ',');
}

static void print_row(const struct game *game, struct row row)
{
    const char *holder = row.card ? game_card_name(game, *row.card) : NULL;
    char time[CLOCK_TEXT_SIZE];
    print_number(game->id);
    csv_cell_print(row.when ? clock_iso_text(time, row.when->time_ms) : "", ',');
    csv_cell_print(row.event, ',');
    print_number((size_t)row.call);
    print_number((size_t)row.ball);
    csv_cell_print(row.ball ? symbols_text(&game->deck.symbols, row.ball) : "", ',');
    print_number((size_t)row.stage);
    csv_cell_print(row.stage ? game->rules.stages[row.stage - 1].pattern.name : "", ',');
    csv_cell_print(row.card ? DECIMAL(*row.card) : "", ',');
    csv_cell_print(holder ? holder : "", ',');
    print_number(row.tie);
    csv_cell_print(row.detail ? row.detail : "", '\n');
}

static void print_sold(const struct game *game, struct row row)
{
    g_autoptr(GString) sold = g_string_new(NULL);

    card_set_format(&game->rules.sold, sold);
    row.detail = sold->str;
    print_row(game, row);
}

static void print_opening(const struct game *game, const Bingo__Event *event)
{
    const struct rules *rules = &game->rules;
    const struct {
        bool applies;
        const char *name;
    } flags[] = {{rules->practice, "practice"},
                 {rules->manual, "manual"},
                 {rules->claims, "claims"},
                 {rules->last_ball, "last_ball"}};

    print_row(game, (struct row){event, "opened", .stage = 1, .detail = game->name});
    for (size_t i = 0; i < G_N_ELEMENTS(flags); i++)
        if (flags[i].applies)
            print_row(game, (struct row){event, "rule", .detail = flags[i].name});
    print_row(game, (struct row){event, "format", .detail = FORMAT_NAME(game_format(game))});
    if (rules->some_sold)
        print_sold(game, (struct row){.when = event, .event = "sold"});
}

/* The events and their details have the names that 'watch --json' gives them. */
static void print_change(const struct game *game, const Bingo__Event *event)
{
    const Bingo__Winners *winners = game_event_winners(event);
    struct row row = {
        .when = event,
        .event = names_event(event),
        .call = game->call_count,
        .detail = names_detail(event),
        .stage = game->stage + 1,
    };

    if (event->body_case == BINGO__EVENT__BODY_CALL)
        row.ball = (int)event->call->ball;
    if (event->body_case == BINGO__EVENT__BODY_CLUE)
        row.call++;
    if (event->body_case == BINGO__EVENT__BODY_UNDO) {
        row.call++;
        row.ball = (int)event->undo->ball;
    }
    if (event->body_case == BINGO__EVENT__BODY_STAGE_ADDED)
        row.stage = game->rules.stage_count;
    if (event->body_case == BINGO__EVENT__BODY_VERDICT) {
        row.event = "claim";
        row.stage = (int)event->verdict->stage + 1;
        row.card = &event->verdict->card;
    }
    (event->body_case == BINGO__EVENT__BODY_SOLD || event->body_case == BINGO__EVENT__BODY_WITHDRAWN
         ? print_sold
         : print_row)(game, row);

    row.event = "bingo";
    row.tie = winners->n_cards;
    for (size_t i = 0; i < winners->n_cards; i++) {
        row.card = &winners->cards[i];
        print_row(game, row);
    }
}

static void print_event(const struct game *game, const Bingo__Event *event)
{
    if (event->body_case == BINGO__EVENT__BODY_OPENED)
        print_opening(game, event);
    else if (names_event(event))
        print_change(game, event);
}

static void print_winners(const struct game *game, const struct win *wins, size_t count)
{
    /* With claims, all the winners of a stage tie, even if their cards were complete on different
     * calls. */
    const size_t tie = game->rules.claims ? game_stage_winners(game, wins->stage) : count;
    for (size_t i = 0; i < count; i++)
        print_row(game, (struct row){NULL, "winner", wins->call, game->called[wins->call - 1],
                                     wins->stage + 1, &wins[i].card, tie, NULL});
}

void report_csv_print(const struct record *record, const char *fingerprint)
{
    const struct game *game = record->game;
    char hex[2 * SECRET_SIZE + 1];

    puts("session,time,event,call,ball,symbol,stage,pattern,card,player,tie,detail");
    record_walk(record, print_event);
    record_walk_winners(record, print_winners);
    print_row(game, (struct row){.event = "commitment",
                                 .detail = hash_to_hex(hex, game->commitment, HASH_SIZE)});
    print_row(game, (struct row){.event = "fingerprint", .detail = fingerprint});
    if (game->state == BINGO__STATE__CLOSED)
        print_row(game, (struct row){.event = "secret",
                                     .detail = hash_to_hex(hex, game->secret, SECRET_SIZE)});
}
