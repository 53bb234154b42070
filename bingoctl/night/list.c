/* bingo night list */
#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/night_record.h"
#include "bingoctl/present/game_json.h"
#include "common/wire/refusal.h"

static void add_night(const Bingo__NightSummary *night, json_t *list, struct listing_table *table)
{
    const char *state = night->closed_ms ? _("closed") : _("open");
    json_array_append_new(
        list, json_pack("{sI ss* ss ss sb so so*}", "night", (json_int_t)night->id, "date",
                        *night->date ? night->date : NULL, "title", night->title, "state",
                        night->closed_ms ? "closed" : "open", "practice", night->practice, "opened",
                        game_json_time(night->opened_ms), "closed",
                        night->closed_ms ? game_json_time(night->closed_ms) : NULL));
    if (!table)
        return;
    listing_add(table, "%s", DECIMAL(night->id));
    listing_add(table, "%s", *night->date ? night->date : "-");
    listing_add_time(table, night->opened_ms);
    listing_add(table, night->practice ? _("%s (practice)") : "%s", state);
    listing_add(table, "%s", night->title);
}

static enum status run(const struct args *args, struct error *err)
{
    static const char *const headings[] = {N_("ID"), N_("DATE"), N_("STARTED"), N_("STATE"),
                                           N_("NAME")};
    const bool json = args_has(args, "json");
    json_auto_t *list = json_array();
    SCOPED(pool) pool = {0};
    struct listing_table table;
    struct link link;

    g_autoptr(GPtrArray) nights = link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err)
                                      ? night_record_list(&link, &pool, err)
                                      : NULL;
    link_close(&link);
    if (!nights)
        return STATUS_FAILED;
    if (!json)
        listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (size_t i = 0; i < nights->len; i++)
        add_night(nights->pdata[i], list, json ? NULL : &table);
    if (json)
        output_json(json_pack("{sO}", "nights", list));
    else
        listing_print(&table, _("there is no night yet; 'bingo night new' starts a programme"));
    return STATUS_DONE;
}

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command night_list_command = {
    .name = "night list",
    .summary = N_("list your nights"),
    .details =
        N_("Lists your nights, newest first. 'bingo night account ID' prints the account of one."),
    .example = "bingo night list",
    .options = options,
    .run = run,
};
