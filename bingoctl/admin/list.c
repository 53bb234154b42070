#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/transfer.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/names.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"

static bool is_paused(const Bingo__Session *session)
{
    return session->state == BINGO__STATE__OPEN && session->consoles == 0 && session->auto_ms == 0;
}

static json_t *session_json(const Bingo__Session *session)
{
    uint16_t called[LIMIT_BALLS];
    struct format format;
    const int calls = codec_decode_called(called, &format, session);
    return json_pack(
        "{sI ss sI ss sb ss sI so sI sI sI sb so so so so ss}", "session", (json_int_t)session->id,
        "name", session->name, "owner", (json_int_t)session->owner, "state",
        names_state(session->state), "paused", is_paused(session), "pattern", session->pattern,
        "cards", (json_int_t)session->card_count, "called", game_json_balls(called, (size_t)calls),
        "winner_count", (json_int_t)session->winner_count, "consoles",
        (json_int_t)session->consoles, "watchers", (json_int_t)session->watchers, "practice",
        session->practice, "deck", game_json_hex(session->deck.data, session->deck.len),
        "commitment", game_json_hex(session->commitment.data, session->commitment.len), "opened",
        game_json_time(session->opened_ms), "touched", game_json_time(session->touched_ms),
        "format", FORMAT_NAME(&format));
}

static void print_json(Bingo__Session *const *sessions, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, session_json(sessions[i]));
    output_json(json_pack("{so}", "sessions", list));
}

static const char *state_word(const Bingo__Session *session)
{
    if (session->state == BINGO__STATE__OPEN)
        return is_paused(session) ? _("paused") : _("open");
    if (session->state == BINGO__STATE__FINISHED)
        return _("finished");
    return game_closed_unasked(session->closed_by) ? _("expired") : _("closed");
}

static void print_table(Bingo__Session *const *sessions, size_t count, bool all)
{
    static const char *const headings[] = {N_("ID"),       N_("NAME"),   N_("HOST"),  N_("STATE"),
                                           N_("PATTERN"),  N_("CARDS"),  N_("CALLS"), N_("WINNERS"),
                                           N_("WATCHERS"), N_("STARTED")};
    struct listing_table table;
    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (size_t i = 0; i < count; i++) {
        const Bingo__Session *session = sessions[i];
        listing_add(&table, "%s", DECIMAL(session->id));
        listing_add(&table, "%s", session->name);
        listing_add_user(&table, session->owner);
        listing_add(&table, session->practice ? _("%s (practice)") : "%s", state_word(session));
        listing_add(&table, "%s", session->pattern);
        listing_add(&table, "%u", session->card_count);
        listing_add(&table, "%d",
                    codec_decode_called((uint16_t[LIMIT_BALLS]){0}, &(struct format){0}, session));
        listing_add(&table, "%u", session->winner_count);
        listing_add(&table, "%u", session->watchers);
        listing_add_time(&table, session->opened_ms);
    }
    listing_print(&table, all ? _("there are no sessions; 'bingo call' starts one")
                              : _("no session is open or finished; --all shows the closed ones"));
}

static enum status run(const struct args *args, struct error *err)
{
    const bool all = args_has(args, "all");
    struct link link;
    SCOPED(pool) pool = {0};
    Bingo__Session **sessions = NULL;
    size_t count;

    const bool ok = link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err) &&
                    transfer_list_sessions(&link, all, &pool, &sessions, &count, err);
    link_close(&link);
    if (ok && args_has(args, "json"))
        print_json(sessions, count);
    else if (ok)
        print_table(sessions, count, all);
    g_free(sessions);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"all", 'a', NULL, N_("include the closed sessions")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command list_command = {
    .name = "list",
    .summary = N_("list the sessions"),
    .details = N_("Lists the sessions that are not closed, newest first. One is paused while it "
                  "has no console, and finished once it has its winners or its last ball."),
    .example = "bingo list --all",
    .options = options,
    .run = run,
};
