/* night open and night reload: from a programme's file to the daemon. */
#include <glib.h>
#include <string.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/night/changes.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/night_json.h"
#include "bingoctl/present/night_phrase.h"
#include "bingoctl/programme/file.h"
#include "bingoctl/programme/nights.h"
#include "common/wire/refusal.h"

static bool send_decks(struct programme_file *file, struct link *link, struct error *err)
{
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (!file->programme->items[i]->is_break && !programme_file_send_deck(file, i, link, err))
            return false;
    return true;
}

/* A second night on the same cards would sell each book twice. One that only repeats the first was
 * most likely opened by a slip. A rehearsal of a night that is on sale is neither. */
static bool check_no_twin(const Bingo__Standing *standing, const struct programme_file *file,
                          bool practice, struct error *err)
{
    for (size_t i = 0; i < standing->n_twins; i++) {
        const Bingo__NightSummary *twin = standing->twins[i];
        if (twin->practice != practice)
            continue;
        if (strcmp(twin->date, file->programme->date) == 0 &&
            strcmp(twin->title, file->programme->title) == 0)
            return refuse(err, NIGHT_IS_OPEN, DECIMAL(twin->id));
        if (twin->shares_cards)
            return error_set(
                err, CODE_CARDS_IN_PLAY,
                _("night %s is open and plays these cards; for another date, print and open a copy "
                  "of the programme[[{terminal}, or give {--same-cards}]]"),
                DECIMAL(twin->id));
    }
    return true;
}

static bool check_unplayed(const struct verb_call *call, struct programme_file *file,
                           struct error *err)
{
    const Bingo__Standing *standing = programme_nights_ask(file, call->link, err);
    const uint64_t night = standing ? programme_nights_played_by(standing) : 0;

    return standing &&
           check_no_twin(standing, file,
                         args_has(call->args, "practice") || args_has(call->args, "seed"), err) &&
           (!night ||
            error_set(err, CODE_CARDS_PLAYED,
                      _("night %1$s played these cards, so its old books would win tonight; {bingo "
                        "night print %2$s} deals new ones, or {--same-cards} plays these again"),
                      DECIMAL(night), file->path));
}

/* open is NULL for a reload. */
static bool send_programme(const struct verb_call *call, const char *path, Bingo__OpenNight *open,
                           Bingo__Programme **programme, struct error *err)
{
    SCOPED(programme_file) file = {.encoding = args_value(call->args, "encoding")};
    SCOPED(notes) mistakes = {0};

    const bool ok =
        programme_file_read(&file, path, &mistakes, err) &&
        (!open || args_has(call->args, "same-cards") || check_unplayed(call, &file, err)) &&
        send_decks(&file, call->link, err) && programme_check(file.programme, err);
    for (size_t i = 0; i < mistakes.count; i++)
        output_mistake(&mistakes.of[i]);
    if (ok) {
        programme_file_warn(&file);
        *programme = message_copy(call->pool, &file.programme->base);
    }
    if (ok && open) {
        g_autofree char *source = programme_nights_source(&file);
        open->source = pool_text(call->pool, source);
    }
    return ok;
}

static enum status prepare_open(struct verb_call *call, struct error *err)
{
    const struct args *args = call->args;
    const char *seed = args_value(args, "seed");
    Bingo__OpenNight *open = VERB_BODY(call, OPEN, open) = MESSAGE_NEW(call->pool, open_night);

    if (!args_check_seed(args, err))
        return STATUS_USAGE;
    open->room = verb_text(call, "name", args_value(args, "name"));
    open->practice = args_has(args, "practice");
    open->seed = pool_text(call->pool, seed ? seed : "");
    return send_programme(call, args->operands[0], open, &open->programme, err) ? STATUS_DONE
                                                                                : STATUS_FAILED;
}

static void report_open(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__NightView *night = outcome->night;

    if (memo->json)
        output_json(json_pack("{sI}", "night", (json_int_t)night->id));
    else
        puts(DECIMAL(night->id));
    for (size_t i = 0; i < night->n_jackpots; i++) {
        g_autoptr(GString) pot = g_string_new(NULL);
        night_phrase_pot(pot, night->jackpots[i]->now, night->currency);
        output_remark("%s", pot->str);
    }
    if (night->practice)
        output_remark(_("This is a practice night, which changes no jackpot."));
    output_remark(_("Sell books with 'bingo sell', and host the night with 'bingo night run'."));
}

static const char *find_source(const struct verb_call *call, struct error *err)
{
    Bingo__ReadLedger read = BINGO__READ_LEDGER__INIT;
    read.night = call->action->night;
    const Bingo__Reply *reply =
        link_ask(call->link, REQUEST(READ_LEDGER, read_ledger = &read), call->pool, err);
    const Bingo__NightEvent *first =
        reply && reply->ledger->n_events ? reply->ledger->events[0] : NULL;

    if (first && first->body_case == BINGO__NIGHT_EVENT__BODY_OPENED && first->opened->open &&
        *first->opened->open->source)
        return first->opened->open->source;
    if (reply)
        error_format(err, CODE_MISSING, _("name the programme's file"));
    return NULL;
}

static enum status prepare_reload(struct verb_call *call, struct error *err)
{
    const char *path = call->args->operands[0] ? call->args->operands[0] : find_source(call, err);
    Bingo__Programme **programme = call->memo->dry_run ? &VERB_BODY(call, TRY_RELOAD, try_reload)
                                                       : &VERB_BODY(call, RELOAD, reload);
    return path && send_programme(call, path, NULL, programme, err) ? STATUS_DONE : STATUS_FAILED;
}

static void print_changes(const Bingo__Reloaded *reloaded, bool kept, const char *currency)
{
    json_auto_t *changes = changes_json(reloaded, kept, currency);

    if (json_array_size(changes) > 0)
        output_line(STYLE_BOLD, "%s", kept ? _("Kept as it was:") : _("Changes:"));
    else if (!kept)
        output_line(STYLE_BOLD, "%s", _("Nothing changes."));
    for (size_t i = 0; i < json_array_size(changes); i++)
        output_line(STYLE_PLAIN, "  %s",
                    json_string_value(json_object_get(json_array_get(changes, i), "text")));
}

static void report_reload(const Bingo__NightOutcome *outcome, const struct verb_memo *memo)
{
    const Bingo__NightView *night = outcome->night;
    const Bingo__Reloaded *reloaded = outcome->event->reloaded;
    const char *currency = reloaded->terms ? reloaded->terms->currency : night->currency;
    json_auto_t *items = json_array();

    if (!memo->json) {
        print_changes(reloaded, false, currency);
        print_changes(reloaded, true, currency);
    }
    for (size_t i = 0; i < night->n_items; i++) {
        g_autoptr(GString) line = g_string_new(NULL);
        if (night->items[i]->state != BINGO__ITEM_VIEW__STATE__TO_COME)
            continue;
        json_array_append_new(items, night_json_item(night->items[i]));
        night_phrase_item(line, night, night->items[i]);
        if (!memo->json && !memo->dry_run)
            output_line(STYLE_PLAIN, _("To come: %s"), line->str);
    }
    if (memo->json)
        output_json(json_pack("{sO so so}", "to_come", items, "changes",
                              changes_json(reloaded, false, currency), "kept",
                              changes_json(reloaded, true, currency)));
    if (memo->dry_run)
        output_remark(_("This was a dry run, so the night is as it was."));
}

static const struct option_spec open_options[] = {
    {"same-cards", 0, NULL, N_("play cards that another night has played, or is selling")},
    {"practice", 0, NULL, N_("a rehearsal, which changes no jackpot")},
    {"seed", 0, "TEXT", N_("a practice night, whose orders follow from TEXT")},
    {"name", 0, "NAME", N_("the room, by which displays can follow the night")},
    OPTION_PROGRAMME_ENCODING,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

VERB(night_open, prepare_open, report_open, .name = "night open", .operands = "night.ini",
     .min_operands = 1, .max_operands = 1,
     .summary = N_("open a night, so that its books can be sold"),
     .details = N_(
         "Hands the programme and its decks to the daemon, and prints the night's id. From then "
         "on, editing the file changes nothing unless you ask for 'bingo night reload'."),
     .example = "bingo night open night.ini", .options = open_options);

static const struct option_spec reload_options[] = {
    {"dry-run", 0, NULL, N_("only list what would change")},
    OPTION_PROGRAMME_ENCODING,
    OPTIONS_VERB,
    {0},
};

VERB(night_reload, prepare_reload, report_reload, .name = "night reload", .operands = "[night.ini]",
     .max_operands = 1, .summary = N_("bring the open night up to date with its programme"),
     .details = N_("Reads the programme's file again, or another, and lists what changes and what "
                   "is kept. Games that have had no ball change at once, and a new price counts "
                   "for later sales. No game's cards ever change."),
     .example = "bingo night reload", .options = reload_options);
