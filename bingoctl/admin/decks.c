#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/transfer.h"
#include "bingoctl/present/game_json.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"

static struct format format_of_deck(const Bingo__DeckSummary *deck)
{
    struct format format;
    return codec_decode_format(&format, deck->format) ? format : format_classic();
}

static void print_json(Bingo__DeckSummary *const *decks, size_t count)
{
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        const Bingo__DeckSummary *deck = decks[i];
        const struct format format = format_of_deck(deck);
        json_array_append_new(
            list,
            json_pack("{sI so sI sI ss ss sI so ss}", "id", (json_int_t)deck->id, "hash",
                      game_json_hex(deck->hash.data, deck->hash.len), "owner",
                      (json_int_t)deck->owner, "cards", (json_int_t)deck->card_count, "run",
                      deck->run, "list", deck->list, "sessions", (json_int_t)deck->sessions,
                      "stored", game_json_time(deck->created_ms), "format", FORMAT_NAME(&format)));
    }
    output_json(json_pack("{so}", "decks", list));
}

static void print_table(Bingo__DeckSummary *const *decks, size_t count)
{
    static const char *const headings[] = {N_("ID"),      N_("HOST"),     N_("CARDS"), N_("RUN"),
                                           N_("SYMBOLS"), N_("SESSIONS"), N_("STORED")};
    struct listing_table table;
    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (size_t i = 0; i < count; i++) {
        listing_add(&table, "%s", DECIMAL(decks[i]->id));
        listing_add_user(&table, decks[i]->owner);
        listing_add(&table, "%u", decks[i]->card_count);
        listing_add(&table, "%s", decks[i]->run);
        if (*decks[i]->list)
            listing_add(&table, "%s", decks[i]->list);
        else
            listing_add(&table, "1-%d", format_of_deck(decks[i]).balls);
        listing_add(&table, "%u", decks[i]->sessions);
        listing_add_time(&table, decks[i]->created_ms);
    }
    listing_print(&table, _("the daemon has no decks"));
}

static enum status run(const struct args *args, struct error *err)
{
    struct link link;
    SCOPED(pool) pool = {0};
    Bingo__DeckSummary **decks = NULL;
    size_t count;

    const bool ok = link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err) &&
                    transfer_list_decks(&link, &pool, &decks, &count, err);
    link_close(&link);
    if (ok)
        (args_has(args, "json") ? print_json : print_table)(decks, count);
    g_free(decks);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command decks_command = {
    .name = "decks",
    .summary = N_("list the decks that the daemon keeps"),
    .details = N_("The daemon keeps a copy of each deck that has been played, so that games can be "
                  "resumed and audited without their index. 'bingo delete' removes old ones."),
    .example = "bingo decks",
    .options = options,
    .run = run,
};
