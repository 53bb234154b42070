/* report: a game's record as text, JSON or CSV. */
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/report/csv.h"
#include "bingoctl/report/record_json.h"
#include "bingoctl/report/text.h"
#include "common/util/i18n.h"
#include "common/wire/refusal.h"

/* Names go beside the events and not in them, so that the fingerprint is the same with and without
 * names. */
static void add_names(const struct record *record, json_t *report)
{
    json_t *names = json_object();
    game_add_names(record->game, record->names);
    for (size_t i = 0; i < record->game->name_count; i++)
        json_object_set_new(names, DECIMAL(record->game->names[i].card),
                            json_string(record->game->names[i].name));
    json_object_set_new(report, "names", names);
}

static void print_report(const struct args *args, const struct record *record)
{
    json_auto_t *report = record_json(record);
    const char *fingerprint = json_string_value(json_object_get(report, "fingerprint"));
    if (args_has(args, "names"))
        add_names(record, report);
    if (args_has(args, "json"))
        output_json(json_incref(report));
    else if (args_has(args, "csv"))
        report_csv_print(record, fingerprint);
    else
        report_text_print(record, fingerprint);
}

static enum status run_report(const struct args *args, struct error *err)
{
    SCOPED(record) record = {0};
    struct link link;
    const Bingo__Session *session = NULL;

    if (args_has(args, "json") && args_has(args, "csv")) {
        error_format(err, CODE_CONFLICT, _("choose one of {--json} and {--csv}"));
        return STATUS_USAGE;
    }
    if (link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err))
        session = link_find(&link, args->operands[0], FIND_ANY, &record.pool, err);
    const bool ok =
        session && record_fetch(&record, &link, session->id, err) && record_add_up(&record, err);
    /* Close before printing: a pager can block us for long, and the daemon drops a client that
     * stops reading. */
    link_close(&link);
    if (ok)
        print_report(args, &record);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    OPTION_JSON,
    {"names", 0, NULL, N_("name the winners who play on phones")},
    {"csv", 0, NULL, N_("print a table for a spreadsheet")},
    OPTIONS_DAEMON,
    {0},
};

const struct command report_command = {
    .name = "report",
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("print a game's record"),
    .details = N_("Prints the calls of a session, or of the newest, with their times, the undos "
                  "and claims, and the winners with their ties. Once the game is closed the "
                  "record has its secret, and anyone with the JSON and the index can check it "
                  "with 'bingo audit'."),
    .example = "bingo report 7 --json > game7.json",
    .options = options,
    .run = run_report,
};
