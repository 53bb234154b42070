#include <glib.h>
#include <unistd.h>

#include "bingoctl/cards/media_paths.h"
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/transfer.h"
#include "bingoctl/console/console.h"
#include "bingoctl/console/jukebox.h"
#include "bingoctl/console/phones.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/print_run.h"
#include "bingoctl/host/options.h"
#include "bingoctl/lists/symbol_file.h"
#include "bingoctl/media/sending.h"
#include "bingoctl/present/game_json.h"
#include "bingoctl/present/transcript.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"

static struct deck *read_deck(const struct args *args, struct format format, struct error *err)
{
    const char *index = args->operands[0];
    struct deck *deck = index ? index_read(index, err) : deck_new(format);

    if (!deck)
        return NULL;
    if (!index && args_has(args, "symbols"))
        symbols_free(&deck->info.symbols);
    if (args_has(args, "symbols") &&
        !(index ? symbol_file_check(args, &deck->info, index, &deck->info.symbols, err)
                : symbol_file_load(args, &deck->info.format, &deck->info.symbols, err))) {
        deck_free(deck);
        return NULL;
    }
    if (!index && args_has(args, "symbols")) {
        media_paths_move(&deck->info.symbols, args_value(args, "symbols"), ".");
        if (isatty(STDOUT_FILENO) && !args_has(args, "json"))
            symbol_file_show(&deck->info.symbols);
    }
    if (!index)
        deck_seal(deck);
    return deck;
}

/* After a crash, a host may well type `call` where they wanted `resume`. */
static void mention_paused_game(struct link *link, const char *name)
{
    SCOPED(pool) pool = {0};
    const Bingo__Session *last = link_find(link, name, FIND_ANY, &pool, ERROR_IGNORED);
    struct format format;
    const size_t calls =
        last ? (size_t)codec_decode_called((uint16_t[LIMIT_BALLS]){0}, &format, last) : 0;
    if (calls > 0 && last->owner == link->uid && last->state == BINGO__STATE__OPEN &&
        last->consoles == 0)
        output_note(CODE_HINT,
                    _("{terminal}this starts a new game; session %1$s is still paused after call "
                      "%2$zu, and {bingo resume %1$s} goes on with it"),
                    DECIMAL(last->id), calls);
}

static bool detach(struct follower *follower, uint64_t session, const struct args *args,
                   struct error *err)
{
    g_autoptr(GString) said = g_string_new(NULL);

    follower_follow(follower, session);

    follower_act(follower, ACTION(AUTO_MS, auto_ms = args_key(args, KEY_AUTO)));
    if (!follower_await_kind(follower, NEWS_DONE, NULL, NULL, err))
        return false;
    transcript_remark_session(follower->game);
    phones_remark_dealers(follower, said);
    if (args_has(args, "json"))
        output_json(game_json_state(follower->game));
    else
        puts(DECIMAL(session));
    return true;
}

/* An index's pictures start from its folder, and those of a game without cards from this one.
 */
static bool send_deck(struct link *link, const struct args *args, const struct deck *deck,
                      struct error *err)
{

    g_autofree char *folder = args->operands[0] ? print_run_home(args->operands[0]) : g_strdup(".");
    SCOPED(notes) notes = {0};

    const bool ok = media_send_deck(link, deck, folder, 0, &notes, err);
    output_notes(&notes);
    return ok;
}

/* The game before may still be waiting for its ties. */
static bool open_session(struct link *link, const struct args *args, const struct deck *deck,
                         const struct rules *rules, uint64_t *session, struct error *err)
{
    for (bool said = false;; said = true) {
        if (transfer_open_session(link, deck, rules, args_value(args, "name"),
                                  args_value(args, "seed"), session, err))
            return true;
        if (!REFUSED(err, TOO_SOON))
            return false;
        if (!said)
            output_remark(_("Waiting: %s."), err->text);
        g_usleep(G_USEC_PER_SEC / 10);
    }
}

/* Frees the deck as soon as the daemon has it. */
static bool host(const struct args *args, struct deck *deck, const struct rules *rules,
                 struct error *err)
{
    struct follower follower;
    uint64_t session = 0;

    if (args->operands[0])
        print_run_mention(args->operands[0], &deck->info);
    bool ok = follower_open(&follower, args_daemon(args), BINGO__ROLE__HOST, err);
    if (ok)
        mention_paused_game(&follower.link, args_value(args, "name"));
    ok = ok && send_deck(&follower.link, args, deck, err) &&
         open_session(&follower.link, args, deck, rules, &session, err);
    deck_free(deck);
    follower.from_start = true;
    ok = ok && (args_has(args, "detach") ? detach : console_run)(&follower, session, args, err);
    follower_close(&follower);
    return ok;
}

static enum status run(const struct args *args, struct error *err)
{
    SCOPED(rules) rules = {0};
    struct format format;

    if (!options_check(args, &format, err))
        return STATUS_USAGE;
    if (args_has(args, "play") && !jukebox_check(err))
        return STATUS_FAILED;
    struct deck *deck = read_deck(args, format, err);
    const enum status status = deck ? options_read_rules(args, deck, &rules, err) : STATUS_FAILED;
    if (status == STATUS_DONE)
        return host(args, deck, &rules, err) ? STATUS_DONE : STATUS_FAILED;
    deck_free(deck);
    return status;
}

static const struct option_spec options[] = {
    {"cards", 0, "RANGE", N_("only these cards are sold and can win, as in 1-240,300")},
    {"first", 0, "N", N_("only the deck's first N cards are sold and can win")},
    {"name", 0, "NAME", N_("a name for the session, by which displays can follow it")},
    {"seed", 0, "TEXT", N_("a practice game, whose order follows from TEXT")},
    {"detach", 0, NULL, N_("open the session, print its id, and exit")},
    OPTIONS_CONSOLE,
    {0},
};

const struct command call_command = {
    .name = "call",
    .prints_events = true,
    .operands = "[card.idx]",
    .max_operands = 1,
    .summary = N_("call a game"),
    .details = N_("Calls a ball at each ENTER. With an index, it announces cards as they win. "
                  "/help lists what else you can type. The game is stored ball by ball: after "
                  "Ctrl-D or a crash, 'bingo resume' goes on."),
    .example = "bingo call classic.idx -t any-line,blackout --cards 1-240",
    .options = options,
    .run = run,
};
