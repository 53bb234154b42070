#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/table/records.h"
#include "common/util/i18n.h"

static json_t *player_json(const struct player *player)
{
    json_t *plays = json_object();
    for (size_t i = 0; i < player->play_count; i++)
        json_object_set_new(plays, player->plays[i].game, json_integer(player->plays[i].count));
    return json_pack("{s:s, s:I, s:I, s:o}", "name", player->name, "won", (json_int_t)player->won,
                     "lost", (json_int_t)player->lost, "plays", plays);
}

static enum status run(const struct args *args, struct error *err)
{
    struct players players;
    if (!players_load(args_daemon(args), &players, err))
        return STATUS_FAILED;
    if (args_has(args, "json")) {
        json_t *list = json_array();
        for (size_t i = 0; i < players.count; i++)
            json_array_append_new(list, player_json(&players.all[i]));
        output_json(json_pack("{s:o}", "players", list));
    } else if (players.count == 0) {
        output_note(CODE_STATUS, _("nobody has played yet; {bingo play} starts a hand"));
    } else {
        records_print(&players, true);
    }
    players_free(&players);
    return STATUS_DONE;
}

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command stats_command = {
    .name = "stats",
    .operands = "",
    .summary = N_("show each player's record"),
    .details = N_("Shows what each of your players has won and lost at the table, where a line and "
                  "a full card are one result each, and how often they have started each game, "
                  "those of the lounge included."),
    .example = "bingo stats --json",
    .options = options,
    .run = run,
};
