#include "bingoctl/night/verb.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/output.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

enum status verb_read_money(const struct verb_call *call, const char *field, const char *text,
                            int64_t *amount, struct error *err)
{
    const Bingo__NightView *night =
        night_option_view(call->link, call->action->night, call->pool, err);

    if (!night)
        return STATUS_FAILED;
    if (amount_parse(text, night->currency, amount, err) == AMOUNT_READ)
        return STATUS_DONE;
    error_in(err, field);
    return STATUS_USAGE;
}

enum status verb_read_signed_money(const struct verb_call *call, const char *field,
                                   const char *text, int64_t *amount, struct error *err)
{
    const enum status status = verb_read_money(call, field, text + (*text == '-'), amount, err);
    *amount *= *text == '-' ? -1 : 1;
    return status;
}

char *verb_text(const struct verb_call *call, const char *field, const char *text)
{
    if (field)
        call->memo->text_field = field;
    g_autofree char *tidy = text_normalize(text ? text : "", TEXT_TIDY);
    return pool_text(call->pool, tidy);
}

/* The action's key for --once, which follows from all that was typed; or 0 for a random one. */
static uint64_t key_of(const struct args *args, uint64_t night)
{
    uint8_t digest[HASH_SIZE];
    struct hash hash;
    uint64_t key = 0;

    if (!args_has(args, "once"))
        return 0;
    hash_begin(&hash, HASH_SIZE, "bingo once 1");
    hash_text(&hash, args->command->name);
    hash_text(&hash, DECIMAL(night));
    for (int i = 0; i < args->operand_count; i++)
        hash_text(&hash, args->operands[i]);
    for (int i = 0; args->options.of[i].name; i++) {
        const char *name = args->options.of[i].name;
        if (args->values[i] &&
            !g_strv_contains((const char *[]){"json", "socket", "user", NULL}, name)) {
            hash_text(&hash, name);
            hash_text(&hash, args->values[i]);
        }
    }
    hash_end(&hash, digest);
    memcpy(&key, digest, sizeof key);
    return key;
}

enum status verb_begin(const struct verb *verb, const struct args *args, uint64_t night,
                       struct follower *follower, struct verb_memo *memo, struct error *err)
{
    SCOPED(pool) pool = {0};
    *memo =
        (struct verb_memo){.json = args_has(args, "json"), .dry_run = args_has(args, "dry-run")};
    struct verb_call call = {args, &follower->link, &pool, MESSAGE_NEW(&pool, night_action), memo};

    if ((!night || args_has(args, "night")) && !night_option_read(args, NULL, &night, err))
        return STATUS_USAGE;
    call.action->night = night;
    call.action->key = key_of(args, night);
    const enum status status = verb->prepare(&call, err);
    if (status == STATUS_DONE)
        follower_act_on_night(follower, call.action);
    return status;
}

struct report {
    const struct verb *verb;
    struct verb_memo memo;
};

static void show_news(void *context, struct news news, const struct error *err)
{
    const struct report *report = context;
    if (news.kind == NEWS_DONE)
        report->verb->report(news.night_outcome, &report->memo);
    else if (news.kind == NEWS_WAITING)
        output_remark(_("Waiting: %s."), err->text);
    else if (news.kind == NEWS_LOST)
        output_waiting(_("%s; reconnecting"), err->text);
}

enum status verb_run(const struct verb *verb, const struct args *args, struct error *err)
{
    struct report report = {.verb = verb};
    struct follower follower;
    enum status status = STATUS_FAILED;

    if (follower_open(&follower, args_daemon(args), BINGO__ROLE__HOST, err))
        status = verb_begin(verb, args, 0, &follower, &report.memo, err);
    if (status == STATUS_DONE &&
        !follower_await_kind(&follower, NEWS_DONE, show_news, &report, err))
        status = STATUS_FAILED;
    if (status == STATUS_FAILED && (REFUSED(err, BAD_TEXT) || REFUSED(err, BAD_NAME)))
        error_in(err, report.memo.text_field ? report.memo.text_field : "");
    follower_close(&follower);
    return status;
}
