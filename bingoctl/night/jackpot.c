/* bingo jackpot: shows a pot and its history, or sets it. */
#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/currency.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/game_json.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

/* What was never set is left to the programme, and is null. */
static json_t *pot_json(int64_t amount, uint32_t within)
{
    return json_pack("{so? so?}", "amount", amount < 0 ? NULL : json_integer(amount), "within",
                     within ? json_integer(within) : NULL);
}

static void print_json(const Bingo__JackpotHistory *history)
{
    static const char *const causes[] = {"set", "won", "rolled_over", "reopened"};
    json_t *whole = json_pack("{ss ss}", "name", history->pot->name, "currency", history->currency);
    json_t *moves = json_array();

    for (size_t i = 0; i < history->n_moves; i++) {
        const Bingo__JackpotMove *move = history->moves[i];
        json_t *entry = pot_json(move->amount, move->within);
        json_object_update_new(
            entry,
            json_pack("{ss so so*}", "cause",
                      (size_t)move->cause < G_N_ELEMENTS(causes) ? causes[move->cause] : "other",
                      "time", game_json_time(move->time_ms), "night",
                      move->night ? json_integer((json_int_t)move->night) : NULL));
        json_array_append_new(moves, entry);
    }
    json_object_update_new(whole, pot_json(history->pot->amount, history->pot->within));
    json_object_set_new(whole, "history", moves);
    output_json(whole);
}

static void print_pot(int64_t amount, uint32_t within, const char *currency)
{
    fputs(amount < 0 ? _("the programme's amount") : MONEY(amount, currency), stdout);
    if (within)
        printf(_(", within %u calls"), within);
    putchar('\n');
}

static void print_text(const Bingo__JackpotHistory *history)
{
    printf("%s: ", history->pot->name);
    print_pot(history->pot->amount, history->pot->within, history->currency);
    for (size_t i = 0; i < history->n_moves; i++) {
        const Bingo__JackpotMove *move = history->moves[i];
        printf("  %s  ",
               clock_local_text((char[CLOCK_TEXT_SIZE]){0}, move->time_ms, "%Y-%m-%d %H:%M"));
        if (move->cause == BINGO__JACKPOT_MOVE__CAUSE__SET)
            fputs(_("set to "), stdout);
        else if (move->cause == BINGO__JACKPOT_MOVE__CAUSE__REOPENED)
            printf(_("night %s was reopened; then "), DECIMAL(move->night));
        else
            printf(move->cause == BINGO__JACKPOT_MOVE__CAUSE__WON ? _("won on night %s; then ")
                                                                  : _("not won on night %s; then "),
                   DECIMAL(move->night));
        print_pot(move->amount, move->within, history->currency);
    }
}

/* An amount is read in the pot's currency, so the daemon is first asked which that is. */
static enum status ask(struct link *link, const struct args *args, uint32_t within,
                       struct error *err)
{
    const char *amount = args_value(args, "amount");
    g_autofree char *currency =
        g_strdup(args_has(args, "currency") ? args_value(args, "currency") : "");
    Bingo__JackpotChange change = BINGO__JACKPOT_CHANGE__INIT;
    Bingo__Request *request = REQUEST(CHANGE_JACKPOT, change_jackpot = &change);
    SCOPED(pool) pool = {0};

    change.name = (char *)args->operands[0];
    change.currency =
        *currency_find(currency)->code ? (char *)currency_find(currency)->code : currency;
    const Bingo__Reply *reply = link_ask(link, request, &pool, err);
    if ((amount || within) && (reply || REFUSED(err, NO_JACKPOT))) {
        change.set_amount = amount != NULL;
        change.within = within;
        if (amount && amount_parse(amount, reply ? reply->jackpot->currency : change.currency,
                                   &change.amount, err) != AMOUNT_READ) {
            error_in(err, "amount");
            return STATUS_USAGE;
        }
        reply = link_ask(link, request, &pool, err);
    }
    if (reply && reply->jackpot->pot)
        (args_has(args, "json") ? print_json : print_text)(reply->jackpot);
    return reply ? STATUS_DONE : STATUS_FAILED;
}

static enum status run(const struct args *args, struct error *err)
{
    enum status status = STATUS_FAILED;
    uint32_t within = 0;
    struct link link;

    if (!args_number(args, "within", 1, LIMIT_BALLS, &within, err))
        return STATUS_USAGE;
    if (link_open(&link, args_daemon(args), BINGO__ROLE__HOST, err))
        status = ask(&link, args, within, err);
    link_close(&link);
    return status;
}

static const struct option_spec options[] = {
    {"amount", 0, "AMOUNT", N_("set the pot to this")},
    {"within", 0, "N", N_("set the calls within which it is won")},
    {"currency", 0, "CODE", N_("the pot in this currency, where the name has several")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command jackpot_command = {
    .name = "jackpot",
    .operands = "NAME",
    .min_operands = 1,
    .max_operands = 1,
    .joins_operands = true,
    .summary = N_("show a jackpot and its history, or set it"),
    .details = N_("A jackpot is stored by its name and currency from night to night, and what is "
                  "stored beats "
                  "the programme. Set it if your hall arrives with one."),
    .example = "bingo jackpot snowball --amount 740 --within 53",
    .options = options,
    .run = run,
};
