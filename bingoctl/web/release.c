#include <glib.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/cli/prompt.h"
#include "bingoctl/client/transfer.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

static void report(uint32_t count, bool json)
{
    if (json)
        output_json(json_pack("{sI}", "released", (json_int_t)count));
    else
        output_line(STYLE_PLAIN, ngettext("Released %u card.", "Released %u cards.", count), count);
}

/* Warns of each game that phones are playing. False if the host then cancels. */
static bool is_a_good_time(struct link *link, const char *room, struct pool *pool)
{
    g_autofree Bingo__Session **sessions = NULL;
    size_t count = 0;
    bool warned = false;
    bool sure = false;

    transfer_list_sessions(link, false, pool, &sessions, &count, ERROR_IGNORED);
    for (size_t i = 0; i < count; i++) {
        const Bingo__Session *session = sessions[i];
        if (session->owner != link->uid || session->state != BINGO__STATE__OPEN ||
            session->called.len == 0 || session->n_offers == 0 ||
            (room && !text_same(room, session->name, TEXT_TIDY)))
            continue;
        output_note(
            CODE_RISK,
            _("{terminal}session %s is in mid-game: a card that is released now drops out of it"),
            DECIMAL(session->id));
        warned = true;
    }
    return !warned || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
           (prompt_yes(_("Release the cards anyway? [y/N]"), &sure) && sure);
}

static bool release_cards(struct link *link, const struct args *args, const struct card_set *cards,
                          struct error *err)
{
    const char *name = args_value(args, "name");
    Bingo__Release release = BINGO__RELEASE__INIT;
    Bingo__Room room = BINGO__ROOM__INIT;
    SCOPED(pool) pool = {0};

    if (!is_a_good_time(link, name, &pool))
        return error_set(err, CODE_NOT_FOUND, _("no card was released"));
    room.name = (char *)name;
    release.room = name ? &room : NULL;
    release.cards = codec_encode_cards(&pool, cards);
    const Bingo__Reply *reply = link_ask(link, REQUEST(RELEASE, release = &release), &pool, err);
    if (reply)
        report(reply->released, args_has(args, "json"));
    return reply != NULL;
}

static enum status run(const struct args *args, struct error *err)
{
    SCOPED(card_set) cards = {0};
    SCOPED(card_set) spared = {0};
    struct link link;

    if (!args->operands[0])
        card_set_add(&cards, 0, LIMIT_CARD_NUMBER);
    if (args->operands[0] && !card_set_parse(&cards, args->operands[0], err)) {
        error_in(err, "range");
        return STATUS_USAGE;
    }
    if (args_has(args, "except") && !card_set_parse(&spared, args_value(args, "except"), err)) {
        error_in(err, "except");
        return STATUS_USAGE;
    }
    card_set_remove_all(&cards, &spared);
    const bool ok = link_open(&link, args_daemon(args), BINGO__ROLE__HOST, err) &&
                    release_cards(&link, args, &cards, err);
    link_close(&link);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"name", 0, "NAME", N_("only in the room of this name")},
    {"except", 0, "RANGE", N_("leave these cards as they are")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command release_command = {
    .name = "release",
    .operands = "[RANGE]",
    .max_operands = 1,
    .summary = N_("take back the cards that were dealt to phones"),
    .details = N_("Takes back these cards, or all, from the phones that 'bingo web --deal' gave "
                  "them to. They can then be dealt again or, once no 'bingo web' deals them, be "
                  "played on paper. A card that is released in mid-game wins nothing more in it."),
    .example = "bingo release 501-520",
    .options = options,
    .run = run,
};
