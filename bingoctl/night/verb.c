#include "bingoctl/night/verb.h"

#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/cli/output.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

enum status verb_read_money(const struct verb_call *call, const char *field, const char *text,
                            int64_t *amount, struct error *err)
{
    const Bingo__Reply *reply =
        link_ask(call->link, REQUEST(READ_NIGHT, read_night = &message_empty), call->pool, err);

    if (!reply)
        return STATUS_FAILED;
    if (amount_parse(text, reply->night->currency, amount, err) == AMOUNT_READ)
        return STATUS_DONE;
    error_in(err, field);
    return STATUS_USAGE;
}

char *verb_text(const struct verb_call *call, const char *field, const char *text)
{
    if (field)
        call->memo->text_field = field;
    g_autofree char *tidy = text_normalize(text ? text : "", TEXT_TIDY);
    return pool_text(call->pool, tidy);
}

enum status verb_begin(const struct verb *verb, const struct args *args, struct follower *follower,
                       struct verb_memo *memo, struct error *err)
{
    SCOPED(pool) pool = {0};
    *memo = (struct verb_memo){.json = args_has(args, "json")};
    struct verb_call call = {args, &follower->link, &pool, MESSAGE_NEW(&pool, night_action), memo};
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
        status = verb_begin(verb, args, &follower, &report.memo, err);
    if (status == STATUS_DONE &&
        !follower_await_kind(&follower, NEWS_DONE, show_news, &report, err))
        status = STATUS_FAILED;
    if (status == STATUS_FAILED && (REFUSED(err, BAD_TEXT) || REFUSED(err, BAD_NAME)))
        error_in(err, report.memo.text_field ? report.memo.text_field : "");
    follower_close(&follower);
    return status;
}

bool verb_parse_books(struct card_set *books, const char *typed, struct error *err)
{
    if (!*typed)
        return error_set(err, CODE_MISSING, _("say which books, such as 17 or 1-20,31"));
    if (card_set_parse(books, typed, err))
        return true;
    if (error_is(err, CODE_TOO_LARGE))
        return error_set(err, CODE_TOO_LARGE, _("a range of books has at most %d parts"),
                         LIMIT_CARD_RANGES);
    return error_set(err, CODE_BAD_VALUE,
                     _("\"%.80s\" is not a range of books; write it like 17 or 1-20,31"), typed);
}
