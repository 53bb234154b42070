#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/transfer.h"
#include "common/util/clock.h"
#include "common/util/i18n.h"

#define DAY_MS (24 * 3600 * 1000LL)

struct deletion {
    struct link link;
    struct pool pool;
    bool json;
    json_t *sessions;
    json_t *decks;
};

static bool delete_session(struct deletion *deletion, uint64_t id, struct error *err)
{
    if (!link_ask(&deletion->link, REQUEST(DELETE_SESSION, delete_session = id), &deletion->pool,
                  err))
        return false;
    json_array_append_new(deletion->sessions, json_integer((json_int_t)id));
    if (!deletion->json)
        output_line(STYLE_PLAIN, _("Deleted session %s."), DECIMAL(id));
    return true;
}

static bool delete_deck(struct deletion *deletion, const Bingo__DeckSummary *deck,
                        struct error *err)
{
    if (!link_ask(&deletion->link, REQUEST(DELETE_DECK, delete_deck = deck->hash), &deletion->pool,
                  err))
        return false;
    json_array_append_new(deletion->decks, json_integer((json_int_t)deck->id));
    if (!deletion->json)
        output_line(STYLE_PLAIN, _("Deleted deck %s."), DECIMAL(deck->id));
    return true;
}

static bool delete_old_sessions(struct deletion *deletion, int64_t before_ms, struct error *err)
{
    Bingo__Session **sessions;
    size_t count;
    bool ok =
        transfer_list_sessions(&deletion->link, true, &deletion->pool, &sessions, &count, err);
    for (size_t i = 0; ok && i < count; i++)
        if (sessions[i]->owner == deletion->link.uid && !sessions[i]->night &&
            sessions[i]->state == BINGO__STATE__CLOSED && sessions[i]->touched_ms <= before_ms)
            ok = delete_session(deletion, sessions[i]->id, err);
    g_free(sessions);
    return ok;
}

/* The deck with that id; or, if id is 0, the user's old ones that no session uses. */
static bool delete_decks(struct deletion *deletion, uint64_t id, int64_t before_ms,
                         struct error *err)
{
    Bingo__DeckSummary **decks;
    size_t count;
    bool ok = transfer_list_decks(&deletion->link, &deletion->pool, &decks, &count, err);
    for (size_t i = 0; ok && i < count; i++) {
        const bool old = decks[i]->owner == deletion->link.uid && decks[i]->sessions == 0 &&
                         decks[i]->created_ms <= before_ms;
        if (id ? decks[i]->id == id : old)
            ok = delete_deck(deletion, decks[i], err) || (!id && REFUSED(err, DECK_IN_USE));
    }
    g_free(decks);
    return ok && (!id || json_array_size(deletion->decks) > 0 || refuse(err, NO_DECK));
}

static bool delete_night(struct deletion *deletion, uint32_t id, struct error *err)
{
    if (!link_ask(&deletion->link, REQUEST(DELETE_NIGHT, delete_night = id), &deletion->pool, err))
        return false;
    if (!deletion->json)
        output_line(STYLE_PLAIN, _("Deleted night %u and its games."), id);
    return true;
}

static bool delete_chosen(struct deletion *deletion, const char *operand, uint32_t deck,
                          uint32_t days, struct error *err)
{
    const int64_t before_ms = clock_wall_ms() - days * DAY_MS;
    if (!operand)
        return (deck || delete_old_sessions(deletion, before_ms, err)) &&
               delete_decks(deletion, deck, before_ms, err);
    const Bingo__Session *session =
        link_find(&deletion->link, operand, FIND_CLOSED, &deletion->pool, err);
    return session && delete_session(deletion, session->id, err);
}

static enum status run(const struct args *args, struct error *err)
{
    uint32_t deck = 0;
    uint32_t days = 0;
    uint32_t night = 0;
    if (!args_number(args, "night", 1, UINT32_MAX, &night, err) ||
        !args_number(args, "deck", 1, UINT32_MAX, &deck, err) ||
        !args_number(args, "older-than", 0, UINT16_MAX, &days, err))
        return STATUS_USAGE;
    if (args->operand_count + args_has(args, "deck") + args_has(args, "older-than") +
            args_has(args, "night") !=
        1) {
        error_format(
            err, CODE_USAGE,
            _("say what to delete, with one of SESSION, {--deck}, {--night} and {--older-than}"));
        return STATUS_USAGE;
    }

    struct deletion deletion = {
        .json = args_has(args, "json"), .sessions = json_array(), .decks = json_array()};
    const bool ok = link_open(&deletion.link, args_daemon(args), BINGO__ROLE__HOST, err) &&
                    (night ? delete_night(&deletion, night, err)
                           : delete_chosen(&deletion, args->operands[0], deck, days, err));
    if (ok && deletion.json)
        output_json(json_pack("{sO sO so*}", "sessions", deletion.sessions, "decks", deletion.decks,
                              "night", night ? json_integer(night) : NULL));
    else if (ok && !night &&
             json_array_size(deletion.sessions) + json_array_size(deletion.decks) == 0)
        output_note(CODE_STATUS, _("nothing of yours is both that old and out of use"));
    link_close(&deletion.link);
    pool_free(&deletion.pool);
    json_decref(deletion.sessions);
    json_decref(deletion.decks);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"deck", 0, "ID", N_("delete a deck that no session uses; 'bingo decks' shows the ids")},
    {"night", 0, "ID", N_("delete a closed night, with its account and its games")},
    {"older-than", 0, "DAYS", N_("delete all your closed sessions and unused decks of that age")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command delete_command = {
    .name = "delete",
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("delete old sessions and decks"),
    .details = N_("Deletes a closed session's record, or a deck, from the daemon for good. Index "
                  "files, exported reports and players' records stay."),
    .example = "bingo delete --older-than 90",
    .options = options,
    .run = run,
};
