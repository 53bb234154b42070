/* The seller commands that change something: give, return, settle, pay, link and rename. */
#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/night/invite.h"
#include "bingoctl/night/lots.h"
#include "bingoctl/present/seller_json.h"

static char *seller_of(const struct verb_call *call)
{
    return verb_text(call, "name", call->args->operands[0]);
}

/* range may be NULL. */
static enum status read_handover(const struct verb_call *call, const char *range,
                                 Bingo__Handover **handover, struct error *err)
{
    struct lots lots = {0};
    const enum status status = range ? lots_read(call, range, &lots, err) : STATUS_DONE;

    *handover = MESSAGE_NEW(call->pool, handover);
    (*handover)->seller = seller_of(call);
    (*handover)->lots = lots.of;
    (*handover)->n_lots = lots.count;
    return status;
}

static enum status prepare_give(struct verb_call *call, struct error *err)
{
    const char *change = args_value(call->args, "float");
    const enum status status =
        read_handover(call, call->args->operands[1], &VERB_BODY(call, GIVE, give), err);

    if (!change && !call->args->operands[1]) {
        error_set_in(err, "range", CODE_MISSING,
                     _("say which books to hand over, such as 1-120, or give a {--float}"));
        return STATUS_USAGE;
    }
    return status == STATUS_DONE && change
               ? verb_read_signed_money(call, "float", change, &call->action->give->amount, err)
               : status;
}

static enum status prepare_return(struct verb_call *call, struct error *err)
{
    return read_handover(call, call->args->operands[1], &VERB_BODY(call, TAKE_BACK, take_back),
                         err);
}

static enum status prepare_pay(struct verb_call *call, struct error *err)
{
    read_handover(call, NULL, &VERB_BODY(call, PAY, pay), err);
    return verb_read_signed_money(call, "amount", call->args->operands[1],
                                  &call->action->pay->amount, err);
}

static enum status prepare_settle(struct verb_call *call, struct error *err)
{
    const char *amount = args_value(call->args, "amount");
    Bingo__Sale *sale = MESSAGE_NEW(call->pool, sale);

    sale->seller = seller_of(call);
    sale->settles = true;
    sale->own_total = amount != NULL;
    if (!args_number(call->args, "held", 1, LIMIT_BOOKS_SOLD, &sale->held, err))
        return STATUS_USAGE;
    if (args_has(call->args, "undo"))
        VERB_BODY(call, UNSELL, unsell) = sale;
    else
        VERB_BODY(call, SELL, sell) = sale;
    if (amount && args_has(call->args, "undo")) {
        key_refuse_together("undo", "amount", err);
        return STATUS_USAGE;
    }
    return amount ? verb_read_money(call, "amount", amount, &sale->total, err) : STATUS_DONE;
}

static enum status prepare_link(struct verb_call *call, struct error *err)
{
    Bingo__SellerChange *change = VERB_BODY(call, LINK_SELLER, link_seller) =
        MESSAGE_NEW(call->pool, seller_change);

    change->seller = seller_of(call);
    if (!args_has(call->args, "end"))
        change->key_hash = invite_new_key(call);
    return invite_check_url(call->args, err) ? STATUS_DONE : STATUS_USAGE;
}

static enum status prepare_rename(struct verb_call *call, struct error *err)
{
    Bingo__SellerChange *change = VERB_BODY(call, RENAME_SELLER, rename_seller) =
        MESSAGE_NEW(call->pool, seller_change);

    (void)err;
    change->seller = seller_of(call);
    change->name = verb_text(call, "name", call->args->operands[1]);
    return STATUS_DONE;
}

static void report(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__NightEvent *event = outcome->event;
    const ProtobufCBinaryData key_hash =
        ENTRY_IS(event, SELLER_LINKED) ? event->seller_linked->key_hash : (ProtobufCBinaryData){0};
    const Bingo__SellerView *seller = outcome->seller;
    const char *currency = outcome->night->currency;
    g_autoptr(GString) text = g_string_new(NULL);
    SCOPED(pool) pool = {0};

    if (memo->json) {
        json_t *object =
            json_pack("{sI so* so so*}", "night", (json_int_t)outcome->night->id, "seller",
                      seller ? seller_json(seller) : NULL, "lots",
                      lots_json(lots_of_event(event, &pool), ENTRY_IS(event, SOLD)), "amount",
                      ENTRY_IS(event, SOLD) ? json_integer(outcome->amount) : NULL);
        output_json(invite_add_json(object, INVITE_SELLER, memo, key_hash));
        return;
    }
    changes_phrase_selling(text, event, currency);
    output_line(STYLE_PLAIN, "%s", text->str);
    invite_print(INVITE_SELLER, memo, key_hash);
    if (seller)
        output_remark(ngettext("In night %s, %s holds %u book, and owes %s.",
                               "In night %s, %s holds %u books, and owes %s.", seller->held),
                      DECIMAL(outcome->night->id), seller->name, seller->held,
                      MONEY(seller->owes, currency));
}

static const struct option_spec give_options[] = {
    OPTION_BOOK,
    {"float", 0, "AMOUNT", N_("change for a till; a negative amount takes back a mistake")},
    OPTIONS_VERB,
    {0},
};

VERB(seller_give, prepare_give, report, .name = "seller give", .operands = "NAME [RANGE]",
     .min_operands = 1, .max_operands = 2,
     .summary = N_("hand books, or a till's change, to a seller"),
     .details = N_(
         "Nobody else can then sell those books, and they do not play until they are sold. "
         "A new name adds a seller."),
     .example = "bingo seller give north 1-120", .options = give_options);

static const struct option_spec return_options[] = {OPTION_BOOK, OPTIONS_VERB, {0}};

VERB(
    seller_return, prepare_return, report, .name = "seller return", .operands = "NAME RANGE",
    .min_operands = 2, .max_operands = 2, .summary = N_("take unsold books back from a seller"),
    .details = N_("Puts the books back in stock, where anybody can sell them. It is no refund, and "
                  "changes no money. It works after the close too."),
    .example = "bingo seller return north 108-120", .options = return_options);

static const struct option_spec settle_options[] = {
    {"amount", 0, "AMOUNT", N_("what they came to together, in place of the list price")},
    {"undo", 0, NULL, N_("take back this seller's last settlement")},
    {"held", 0, "N", N_("refuse unless the seller holds just so many books")},
    OPTIONS_VERB,
    {0},
};

VERB(seller_settle, prepare_settle, report, .name = "seller settle", .operands = "NAME",
     .min_operands = 1, .max_operands = 1, .joins_operands = true,
     .summary = N_("record the books that a seller still holds as sold"),
     .details = N_(
         "Take back the unsold books first. The rest are recorded at the list price, without "
         "offers. The cash is a step of its own: 'bingo seller pay'."),
     .example = "bingo seller settle north", .options = settle_options);

static const struct option_spec options[] = {OPTIONS_VERB, {0}};

VERB(
    seller_pay, prepare_pay, report, .name = "seller pay", .operands = "NAME AMOUNT",
    .min_operands = 2, .max_operands = 2, .joins_operands = true,
    .summary = N_("record cash that a seller hands in"),
    .details = N_("For a till, that is all the cash in it, with its float. A negative amount takes "
                  "back a mistake. It works after the close too."),
    .example = "bingo seller pay north 200000", .options = options);

static const struct option_spec link_options[] = {
    {"url", 0, "URL", N_("the address of 'bingo desk', for a whole link and its QR code")},
    {"end", 0, NULL, N_("end the seller's link, and make no new one")},
    OPTION_NIGHT,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

VERB(seller_link, prepare_link, report, .name = "seller link", .operands = "NAME",
     .min_operands = 1, .max_operands = 1, .joins_operands = true,
     .summary = N_("give a seller a page to sell from"),
     .details = N_(
         "Makes a link to a page of the desk, on which this seller sells and sees only their "
         "own figures. It lasts until the night closes, or until you end it or make another."),
     .example = "bingo seller link north --url http://192.168.1.20:8077", .options = link_options);

VERB(seller_rename, prepare_rename, report, .name = "seller rename", .operands = "NAME NEW",
     .min_operands = 2, .max_operands = 2, .summary = N_("give a seller another name"),
     .details = N_("The seller keeps their books, their figures and their link."),
     .example = "bingo seller rename nroth north", .options = options);
