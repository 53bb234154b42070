/* sell, refund, night income and night expense: money at the door. */
#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/night/invite.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/night_phrase.h"
#include "common/game/codec.h"
#include "common/night/books.h"

/* clang-format off */
#define OPTION_BOOK {"book", 0, "KIND", N_("the kind of book, where the night has several")}
/* clang-format on */

static bool read_books(const struct verb_call *call, Bingo__CardSet **books, struct error *err)
{
    const char *typed = call->args->operands[0];
    SCOPED(card_set) set = {0};

    if (!verb_parse_books(&set, typed, err))
        return error_in(err, "range");
    *books = codec_encode_cards(call->pool, &set);
    return true;
}

static bool check_sale(const struct args *args, struct error *err)
{
    /* "sell 17 18" must not sell one book to somebody called 18. */
    if (!args_has(args, "to") && args->operands[1] && g_ascii_isdigit(*args->operands[1]))
        return error_set(err, CODE_BAD_VALUE,
                         _("write the books without spaces, as in 17,18; {terminal}for a name that "
                           "begins with a digit, use {--to}"));
    if (args_has(args, "free") && args_has(args, "price"))
        return error_set(err, CODE_CONFLICT, _("choose one of {--free} and {--price}"));
    if (args_has(args, "correct") && args_has(args, "online"))
        return error_set(err, CODE_CONFLICT, _("{--correct} makes no link; {bingo link} does"));
    if (args_has(args, "correct") && !args->operands[1] && !args_has(args, "to") &&
        !args_has(args, "price") && !args_has(args, "free"))
        return error_set(err, CODE_MISSING, _("say what to correct, with {--to} or {--price}"));
    return invite_check_url(args, err);
}

/* With --correct, the host types the sale as it should have been. This turns that sale into a
 * correction. */
static Bingo__Correction *correction_to(const struct verb_call *call, const Bingo__Sale *sale)
{
    Bingo__Correction *correction = MESSAGE_NEW(call->pool, correction);

    correction->kind = sale->kind;
    correction->books = sale->books;
    correction->set_buyer = args_has(call->args, "to") || *sale->buyer;
    correction->buyer = sale->buyer;
    correction->set_price = sale->own_price;
    correction->price = sale->price;
    return correction;
}

static enum status prepare_sale(struct verb_call *call, struct error *err)
{
    const struct args *args = call->args;
    Bingo__Sale *sale = VERB_BODY(call, SELL, sell) = MESSAGE_NEW(call->pool, sale);
    g_autofree char *buyer =
        g_strjoin(" ", args_has(args, "to") ? args_value(args, "to") : "", args->operands[1], NULL);

    if (!check_sale(args, err) || !read_books(call, &sale->books, err))
        return STATUS_USAGE;
    sale->kind = verb_text(call, NULL, args_value(args, "book"));
    sale->buyer = verb_text(call, "to", buyer);
    sale->own_price = args_has(args, "free") || args_has(args, "price");
    if (args_has(args, "online"))
        sale->key_hash = invite_new_key(call);
    const enum status status =
        args_has(args, "price")
            ? verb_read_money(call, "price", args_value(args, "price"), &sale->price, err)
            : STATUS_DONE;
    if (args_has(args, "correct"))
        VERB_BODY(call, CORRECT, correct) = correction_to(call, sale);
    return status;
}

static enum status prepare_refund(struct verb_call *call, struct error *err)
{
    const char *amount = args_value(call->args, "amount");
    Bingo__Refund *refund = VERB_BODY(call, REFUND, refund) = MESSAGE_NEW(call->pool, refund);

    refund->kind = verb_text(call, NULL, args_value(call->args, "book"));
    if (!read_books(call, &refund->books, err))
        return STATUS_USAGE;
    const enum status status =
        amount ? verb_read_money(call, "amount", amount, &refund->amount, err) : STATUS_DONE;
    if (status != STATUS_DONE || !amount || refund->amount > 0)
        return status;
    error_format(err, CODE_BAD_VALUE, _("{--amount} must be more than nothing"));
    return STATUS_USAGE;
}

static json_t *books_json(const Bingo__NightOutcome *outcome, const char *kind,
                          const Bingo__CardSet *books)
{
    json_t *numbers = json_array();
    FOR_BOOKS(number, books)
        json_array_append_new(numbers, json_integer(number));
    return json_pack("{so ss so* sI}", "books", numbers, "kind", kind, "amount",
                     outcome->amount < 0 ? NULL : json_integer(outcome->amount), "night",
                     (json_int_t)outcome->night->id);
}

/* "books 1-20 (main), Ana: €200.00" */
static void phrase_books(GString *out, const Bingo__NightOutcome *outcome, const char *kind,
                         const Bingo__CardSet *books, const char *buyer)
{
    changes_phrase_books(out, kind, books);
    if (*buyer)
        g_string_append_printf(out, ", %s", buyer);
    if (outcome->amount >= 0)
        g_string_append_printf(out, ": %s", MONEY(outcome->amount, outcome->night->currency));
}

static void remark_takings(const Bingo__NightView *night)
{
    output_remark(_("Books sold: %u. Sales less refunds: %s."), night->books_sold,
                  MONEY(night->totals->sales - night->totals->refunds, night->currency));
}

static void report_correction(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Correction *correction = outcome->event->corrected;
    g_autoptr(GString) text = g_string_new(NULL);

    if (memo->json) {
        output_json(books_json(outcome, correction->kind, correction->books));
        return;
    }
    changes_phrase_correction(text, correction, outcome->night->currency);
    output_line(STYLE_PLAIN, "%s", text->str);
    remark_takings(outcome->night);
}

/* What the seller has to tell the buyer; nothing if the books play all that is left. */
static void phrase_lateness(GString *out, const Bingo__NightOutcome *outcome)
{
    if (!*outcome->plays_from)
        g_string_append(out, _("No game is left for these books tonight."));
    else if (*outcome->misses)
        g_string_append_printf(
            out, _("\"%s\" has had its first ball, so this counts from the next game."),
            outcome->misses);
}

static void report_sale(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Sale *sale = outcome->event->sold;
    g_autoptr(GString) books = g_string_new(NULL);
    g_autoptr(GString) late = g_string_new(NULL);

    if (outcome->event->body_case == BINGO__NIGHT_EVENT__BODY_CORRECTED) {
        report_correction(outcome, memo);
        return;
    }
    if (outcome->first_online)
        output_note(CODE_HINT, _("in many places, bingo that is paid for online needs a licence"));
    phrase_lateness(late, outcome);
    if (memo->json) {
        json_t *object = books_json(outcome, sale->kind, sale->books);
        json_object_update_new(object, json_pack("{ss* ss*}", "misses",
                                                 *outcome->misses ? outcome->misses : NULL, "late",
                                                 late->str));
        output_json(invite_add_json(object, memo));
        return;
    }
    phrase_books(books, outcome, sale->kind, sale->books, sale->buyer);
    output_line(STYLE_PLAIN, _("Sold %s"), books->str);
    invite_print(memo);
    if (late->len)
        output_remark("%s", late->str);
    remark_takings(outcome->night);
}

static void report_refund(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Refund *refund = outcome->event->refunded;
    g_autoptr(GString) books = g_string_new(NULL);

    if (memo->json) {
        output_json(books_json(outcome, refund->kind, refund->books));
        return;
    }
    phrase_books(books, outcome, refund->kind, refund->books, "");
    output_line(STYLE_PLAIN,
                refund->amount ? _("Paid back in part, and still playing: %s") : _("Refunded %s"),
                books->str);
    remark_takings(outcome->night);
}

static const struct option_spec sell_options[] = {
    OPTION_BOOK,
    {"to", 0, "NAME", N_("the buyer, by whom a win is announced")},
    {"free", 0, NULL, N_("give the books away")},
    {"online", 0, NULL, N_("give the buyer a link, to play these books on a phone")},
    OPTION_INVITE_URL,
    {"price", 0, "AMOUNT", N_("the price of each, in place of the programme's")},
    {"correct", 0, NULL, N_("change the buyer or the price of books that are sold already")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

VERB(sell, prepare_sale, report_sale, .name = "sell", .operands = "RANGE [NAME]", .min_operands = 1,
     .max_operands = 2, .joins_operands = true, .summary = N_("sell books of the open night"),
     .details = N_("Records the sale of all these books or, if one is sold already, of none. A "
                   "book that is sold after a game's first ball plays from the next game."),
     .example = "bingo sell 17-18 --to Ana", .options = sell_options);

static const struct option_spec refund_options[] = {
    OPTION_BOOK,
    {"amount", 0, "AMOUNT", N_("pay back only so much for each book, which then plays on")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

VERB(refund, prepare_refund, report_refund, .name = "refund", .operands = "RANGE",
     .min_operands = 1, .max_operands = 1, .summary = N_("pay back books of the open night"),
     .details = N_(
         "Pays back what was paid for all these books, which can then be sold again, or for "
         "none. A book cannot be refunded while it is in a game, nor once it has won."),
     .example = "bingo refund 17", .options = refund_options);

/* A negative amount takes back an entry that was a mistake. */
static enum status prepare_entry(const struct verb_call *call, Bingo__Entry **entry,
                                 struct error *err)
{
    const char *amount = call->args->operands[0];
    *entry = MESSAGE_NEW(call->pool, entry);
    (*entry)->text = verb_text(call, "text", call->args->operands[1]);
    const enum status status =
        verb_read_money(call, "amount", amount + (*amount == '-'), &(*entry)->amount, err);
    (*entry)->amount *= *amount == '-' ? -1 : 1;
    return status;
}

static enum status prepare_income(struct verb_call *call, struct error *err)
{
    return prepare_entry(call, &VERB_BODY(call, INCOME, income), err);
}

static enum status prepare_expense(struct verb_call *call, struct error *err)
{
    return prepare_entry(call, &VERB_BODY(call, EXPENSE, expense), err);
}

static void report_entry(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const bool income = outcome->event->body_case == BINGO__NIGHT_EVENT__BODY_INCOME;
    const Bingo__Entry *entry = income ? outcome->event->income : outcome->event->expense;
    if (memo->json)
        output_json(json_pack("{sI ss}", income ? "income" : "expense", (json_int_t)entry->amount,
                              "text", entry->text));
    else
        output_line(STYLE_PLAIN, income ? _("Income of %s: %s") : _("Expense of %s: %s"),
                    MONEY(entry->amount, outcome->night->currency), entry->text);
}

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

VERB(night_income, prepare_income, report_entry, .name = "night income", .operands = "AMOUNT TEXT",
     .min_operands = 2, .max_operands = 2, .joins_operands = true,
     .summary = N_("record other money that came in"),
     .details = N_("Adds income other than books, such as a raffle's, to the night's account. A "
                   "negative amount takes back a mistake."),
     .example = "bingo night income 85.50 Raffle", .options = options);

VERB(night_expense, prepare_expense, report_entry, .name = "night expense",
     .operands = "AMOUNT TEXT", .min_operands = 2, .max_operands = 2, .joins_operands = true,
     .summary = N_("record other money that went out"),
     .details = N_("Adds an expense other than prizes, such as the hall or a gift, to the night's "
                   "account. A negative amount takes back a mistake."),
     .example = "bingo night expense 40 Hire of the hall", .options = options);
