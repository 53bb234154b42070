/* sell and refund. */
#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/night/invite.h"
#include "bingoctl/night/lots.h"
#include "bingoctl/present/night_phrase.h"

static bool check_options(const struct args *args, struct error *err)
{
    static const char *const clashes[][2] = {
        {"free", "price"},      {"free", "total"},   {"price", "total"}, {"correct", "total"},
        {"correct", "dry-run"}, {"undo", "correct"}, {"undo", "online"}, {"undo", "dry-run"},
        {"undo", "free"},       {"undo", "price"},   {"undo", "total"},  {"undo", "to"},
        {"dry-run", "online"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(clashes); i++)
        if (args_has(args, clashes[i][0]) && args_has(args, clashes[i][1]))
            return key_refuse_together(clashes[i][0], clashes[i][1], err);
    return true;
}

static bool check_sale(const struct args *args, struct error *err)
{
    /* "sell 17 18" must not sell one book to somebody called 18. */
    if (!args_has(args, "to") && args->operands[1] && g_ascii_isdigit(*args->operands[1]))
        return error_set(err, CODE_BAD_VALUE,
                         _("write the books without spaces, as in 17,18; {terminal}for a name that "
                           "begins with a digit, use {--to}"));
    if (args_has(args, "correct") && args_has(args, "online"))
        return error_set(err, CODE_CONFLICT, _("{--correct} makes no link; {bingo link} does"));
    if (args_has(args, "correct") && !args->operands[1] && !args_has(args, "to") &&
        !args_has(args, "price") && !args_has(args, "free"))
        return error_set(err, CODE_MISSING, _("say what to correct, with {--to} or {--price}"));
    return check_options(args, err) && invite_check_url(args, err);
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
    correction->seller = sale->seller;
    correction->by_link = sale->by_link;
    return correction;
}

static enum status read_sale(const struct verb_call *call, Bingo__Sale *sale, struct error *err)
{
    const struct args *args = call->args;
    g_autofree char *buyer =
        g_strjoin(" ", args_has(args, "to") ? args_value(args, "to") : "", args->operands[1], NULL);
    struct lots lots = {0};
    const enum status status =
        args_has(args, "correct")
            ? lots_read_one(call, args->operands[0], &sale->kind, &sale->books, err)
            : lots_read(call, args->operands[0], &lots, err);

    if (status != STATUS_DONE)
        return status;
    if (lots.count > 0)
        sale_set_lots(sale, lots.of, lots.count);
    sale->seller = verb_text(call, "seller", args_value(args, "seller"));
    sale->buyer = verb_text(call, *buyer ? "to" : NULL, buyer);
    sale->own_price = args_has(args, "free") || args_has(args, "price");
    sale->by_link = args_has(args, "by-link");
    sale->own_total = args_has(args, "total");
    if (sale->own_total)
        return verb_read_money(call, "total", args_value(args, "total"), &sale->total, err);
    return args_has(args, "price")
               ? verb_read_money(call, "price", args_value(args, "price"), &sale->price, err)
               : STATUS_DONE;
}

static enum status prepare_sale(struct verb_call *call, struct error *err)
{
    const struct args *args = call->args;
    Bingo__Sale *sale = MESSAGE_NEW(call->pool, sale);
    const enum status status = check_sale(args, err) ? read_sale(call, sale, err) : STATUS_USAGE;

    if (args_has(args, "online"))
        sale->key_hash = invite_new_key(call);
    if (args_has(args, "correct"))
        VERB_BODY(call, CORRECT, correct) = correction_to(call, sale);
    else if (args_has(args, "undo"))
        VERB_BODY(call, UNSELL, unsell) = sale;
    else if (args_has(args, "dry-run"))
        VERB_BODY(call, TRY_SELL, try_sell) = sale;
    else
        VERB_BODY(call, SELL, sell) = sale;
    return status;
}

static enum status prepare_refund(struct verb_call *call, struct error *err)
{
    const char *amount = args_value(call->args, "amount");
    Bingo__Refund *refund = VERB_BODY(call, REFUND, refund) = MESSAGE_NEW(call->pool, refund);

    enum status status =
        lots_read_one(call, call->args->operands[0], &refund->kind, &refund->books, err);
    if (status == STATUS_DONE && amount)
        status = verb_read_money(call, "amount", amount, &refund->amount, err);
    if (status != STATUS_DONE || !amount || refund->amount > 0)
        return status;
    error_format(err, CODE_BAD_VALUE, _("{--amount} must be more than nothing"));
    return STATUS_USAGE;
}

static json_t *books_json(const Bingo__NightOutcome *outcome, const char *kind,
                          const Bingo__CardSet *books)
{
    return json_pack("{so ss so* sI}", "books", lots_json_numbers(books), "kind", kind, "amount",
                     outcome->amount < 0 ? NULL : json_integer(outcome->amount), "night",
                     (json_int_t)outcome->night->id);
}

static json_t *sale_json(const Bingo__NightOutcome *outcome, const Bingo__Sale *sale)
{
    json_t *object = books_json(outcome, sale->kind, sale->books);
    SCOPED(pool) pool = {0};

    json_object_update_new(object, json_pack("{so ss*}", "lots",
                                             lots_json(lots_of_event(outcome->event, &pool),
                                                       ENTRY_IS(outcome->event, SOLD)),
                                             "seller", *sale->seller ? sale->seller : NULL));
    return object;
}

/* Appends the rest of "books 1-20 (main), Ana: €200.00". */
static void phrase_deal(GString *out, const Bingo__NightOutcome *outcome, const char *buyer)
{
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
    const Bingo__NightEvent *event = outcome->event;
    g_autoptr(GString) text = g_string_new(NULL);

    if (memo->json) {
        output_json(ENTRY_IS(event, UNSOLD)
                        ? sale_json(outcome, event->unsold)
                        : books_json(outcome, event->corrected->kind, event->corrected->books));
        return;
    }
    if (ENTRY_IS(event, UNSOLD))
        changes_phrase_selling(text, event, outcome->night->currency);
    else
        changes_phrase_correction(text, event->corrected, outcome->night->currency);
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

static bool is_first_of_seller(const Bingo__NightOutcome *outcome)
{
    const Bingo__SellerView *seller = outcome->seller;
    return seller && !seller->given && !seller->change && !seller->linked &&
           seller->sold == sale_book_count(outcome->event->sold->books);
}

static void report_sale(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__Sale *sale = outcome->event->sold;
    g_autoptr(GString) books = g_string_new(NULL);
    g_autoptr(GString) late = g_string_new(NULL);
    SCOPED(pool) pool = {0};

    if (!ENTRY_IS(outcome->event, SOLD)) {
        report_correction(outcome, memo);
        return;
    }
    if (outcome->first_online)
        output_note(CODE_HINT, _("in many places, bingo that is paid for online needs a licence"));
    if (is_first_of_seller(outcome))
        output_note(
            CODE_HINT,
            _("{terminal}%s is a new seller; if that is a slip, take the sale back with {--undo}"),
            outcome->seller->name);
    phrase_lateness(late, outcome);
    if (memo->json) {
        json_t *object = sale_json(outcome, sale);
        json_object_update_new(object, json_pack("{ss* ss*}", "misses",
                                                 *outcome->misses ? outcome->misses : NULL, "late",
                                                 late->str));
        output_json(invite_add_json(object, INVITE_PLAYER, memo, sale->key_hash));
        return;
    }
    lots_phrase(books, lots_of_event(outcome->event, &pool));
    phrase_deal(books, outcome, sale->buyer);
    output_line(STYLE_PLAIN, memo->dry_run ? _("Would sell %s") : _("Sold %s"), books->str);
    invite_print(INVITE_PLAYER, memo, sale->key_hash);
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
    lots_phrase_books(books, refund->kind, refund->books);
    phrase_deal(books, outcome, "");
    output_line(STYLE_PLAIN,
                refund->amount ? _("Paid back in part, and still playing: %s") : _("Refunded %s"),
                books->str);
    remark_takings(outcome->night);
}

static const struct option_spec sell_options[] = {
    OPTION_BOOK,
    {"to", 0, "NAME", N_("the buyer, by whom a win is announced")},
    {"seller", 0, "NAME", N_("who sold them: books that this seller holds, or that nobody does")},
    {"free", 0, NULL, N_("give the books away")},
    {"online", 0, NULL, N_("give the buyer a link, to play these books on a phone")},
    OPTION_INVITE_URL,
    {"price", 0, "AMOUNT", N_("the price of each, in place of the programme's")},
    {"total", 0, "AMOUNT", N_("the price of them all together")},
    {"dry-run", 0, NULL, N_("only say what the sale would come to")},
    {"correct", 0, NULL, N_("change the buyer or the price of books that are sold already")},
    {"undo", 0, NULL, N_("take back a sale that was recorded by mistake")},
    {"by-link", 0, NULL, N_("act as the seller's link, which changes only its own unplayed sales")},
    OPTIONS_VERB,
    {0},
};

VERB(sell, prepare_sale, report_sale, .name = "sell", .operands = "RANGE [NAME]", .min_operands = 1,
     .max_operands = 2, .joins_operands = true, .summary = N_("sell books of an open night"),
     .details = N_("Records the sale of all these books or, if one is sold already, of none. A "
                   "sale gets the cheapest mix of offers. RANGE may have bar codes, and several "
                   "kinds, as in main:17-18,half:3. A "
                   "book that is sold after a game's first ball plays from the next game."),
     .example = "bingo sell 17-18 --to Ana", .options = sell_options);

static const struct option_spec refund_options[] = {
    OPTION_BOOK,
    {"amount", 0, "AMOUNT", N_("pay back only so much for each book, which then plays on")},
    OPTIONS_VERB,
    {0},
};

VERB(refund, prepare_refund, report_refund, .name = "refund", .operands = "RANGE",
     .min_operands = 1, .max_operands = 1, .summary = N_("pay back books of an open night"),
     .details = N_(
         "Pays back what was paid for all these books, which can then be sold again, or for "
         "none. A book cannot be refunded while it is in a game, nor once it has won."),
     .example = "bingo refund 17", .options = refund_options);
