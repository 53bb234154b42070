#include "bingoctl/host/single_action.h"

#include "bingoctl/cli/output.h"
#include "bingoctl/console/phones.h"
#include "bingoctl/present/transcript.h"
#include "common/util/i18n.h"

struct outcome {
    struct transcript transcript;
    bool shown;
    enum status status;
};

static void show_news(void *context, struct news news, const struct error *err)
{
    struct outcome *outcome = context;
    const Bingo__Verdict *verdict = news.kind == NEWS_DONE ? news.outcome->verdict : NULL;
    /* Others may be acting on the session too. */
    const bool ours =
        news.kind == NEWS_EVENT && follower_caused(outcome->transcript.follower, news.event);

    if (ours || news.kind == NEWS_LOST || news.kind == NEWS_BACK || news.kind == NEWS_NIGHT ||
        news.kind == NEWS_WAITING)
        transcript_show(&outcome->transcript, news, err);
    outcome->shown |= ours;
    if (news.kind == NEWS_JOINED)
        phones_remark_wins(outcome->transcript.follower->game);
    if (news.kind == NEWS_DONE)
        transcript_show_answer(&outcome->transcript, news.outcome->answer);
    if (verdict && !outcome->shown)
        transcript_show_verdict(&outcome->transcript, verdict);
    if (news.kind == NEWS_DONE)
        transcript_show_holder(&outcome->transcript, news.outcome);
    if (verdict && verdict->result != BINGO__VERDICT__RESULT__WON)
        outcome->status = STATUS_NO;
}

static enum status await_outcome(struct follower *follower, bool json, struct error *err)
{
    struct outcome outcome = {.transcript = {.follower = follower, .json = json}};
    const bool ok = follower_await_kind(follower, NEWS_DONE, show_news, &outcome, err);
    transcript_free(&outcome.transcript);
    return ok ? outcome.status : STATUS_FAILED;
}

/* The newest session may be a mistake, which the host has left for an earlier one. */
static void mention_shown(struct link *link, const Bingo__Session *newest, struct pool *pool)
{
    Bingo__Find find = BINGO__FIND__INIT;
    Bingo__Room room = BINGO__ROOM__INIT;

    room.name = newest->name;
    room.owner = newest->owner;
    room.last = newest->id;
    find.room = &room;
    const Bingo__Reply *reply = link_ask(link, REQUEST(FIND, find = &find), pool, ERROR_IGNORED);
    if (reply && reply->session && reply->session->turn > newest->turn)
        output_note(CODE_STATUS,
                    _("this goes to session %1$s, the newest, but you last played session %2$s; "
                      "for that one, add its id"),
                    DECIMAL(newest->id), DECIMAL(reply->session->id));
}

static const Bingo__Session *choose_session(struct link *link, const char *operand, unsigned states,
                                            struct pool *pool, struct error *err)
{
    const Bingo__Session *newest = link_find(link, operand, FIND_ANY, pool, err);
    if (newest && states >> newest->state & 1 &&
        !(operand && link_operand_is_id(operand, &(uint64_t){0})))
        mention_shown(link, newest, pool);
    if (!newest || states >> newest->state & 1)
        return newest;
    const Bingo__Session *fitting = link_find(link, operand, states, pool, err);
    /* A game that was abandoned must not come back to life because a loop went round once more. */
    if (fitting && states == FIND_OPEN && fitting->turn < newest->turn) {
        error_format(err, CODE_NOT_NOW,
                     _("session %1$s is over; to go on with the earlier session %2$s, name it, as "
                       "in {bingo draw %2$s}"),
                     DECIMAL(newest->id), DECIMAL(fitting->id));
        return NULL;
    }
    if (fitting && fitting->id != newest->id)
        output_note(CODE_STATUS, _("session %s is over, so this goes to the earlier session %s"),
                    DECIMAL(newest->id), DECIMAL(fitting->id));
    /* Without one that fits, let the daemon say why the newest does not. */
    return fitting ? fitting : newest;
}

enum status single_action_run(const struct args *args, const char *operand, unsigned states,
                              const Bingo__Action *action, struct error *err)
{
    struct follower follower;
    SCOPED(pool) pool = {0};
    const Bingo__Session *session = NULL;
    enum status status = STATUS_FAILED;

    if (follower_open(&follower, args_daemon(args), BINGO__ROLE__HOST, err))
        session = choose_session(&follower.link, operand, states, &pool, err);
    if (session) {
        follower.wants_night = session->night != 0;
        follower_follow(&follower, session->id);
        follower_act(&follower, action);
        status = await_outcome(&follower, args_has(args, "json"), err);
    }
    follower_close(&follower);
    return status;
}
