/* night income and night expense: money other than that of books and prizes. */
#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/night/verb.h"

static enum status prepare_entry(const struct verb_call *call, Bingo__Entry **entry,
                                 struct error *err)
{
    *entry = MESSAGE_NEW(call->pool, entry);
    (*entry)->text = verb_text(call, "text", call->args->operands[1]);
    return verb_read_signed_money(call, "amount", call->args->operands[0], &(*entry)->amount, err);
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

static const struct option_spec options[] = {OPTIONS_VERB, {0}};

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
