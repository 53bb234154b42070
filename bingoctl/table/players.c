#include <glib.h>
#include <string.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/players.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"

static bool list_players(const struct args *args, struct error *err)
{
    struct players players;
    if (!players_load(args_daemon(args), &players, err))
        return false;
    if (args_has(args, "json")) {
        json_t *list = json_array();
        for (size_t i = 0; i < players.count; i++)
            json_array_append_new(list, json_pack("{s:s}", "name", players.all[i].name));
        output_json(json_pack("{s:o}", "players", list));
    } else if (players.count == 0) {
        output_note(CODE_STATUS, _("there are no players yet; {bingo players add NAME} makes one"));
    } else {
        for (size_t i = 0; i < players.count; i++)
            puts(players.all[i].name);
    }
    players_free(&players);
    return true;
}

static bool add_player(const struct args *args, struct error *err)
{
    return players_add(args_daemon(args), args->operands[1], err);
}

static bool rename_player(const struct args *args, struct error *err)
{
    return players_rename(args_daemon(args), args->operands[1], args->operands[2], err);
}

static bool remove_player(const struct args *args, struct error *err)
{
    return players_remove(args_daemon(args), args->operands[1], err);
}

static const struct verb {
    const char *name;
    const char *operands;
    int names;
    bool (*run)(const struct args *args, struct error *err);
} verbs[] = {
    {"list", "", 0, list_players},
    {"add", " NAME", 1, add_player},
    {"rename", " NAME NEW", 2, rename_player},
    {"remove", " NAME", 1, remove_player},
};

static const struct verb *read_verb(const struct args *args, struct error *err)
{
    if (args->operand_count == 0)
        return verbs;
    for (const struct verb *verb = verbs; verb < verbs + G_N_ELEMENTS(verbs); verb++) {
        if (strcmp(verb->name, args->operands[0]) != 0)
            continue;
        if (args->operand_count == 1 + verb->names)
            return verb;
        error_format(err, CODE_USAGE,
                     _("write {bingo players %s%s}, with quotes around a name that has spaces"),
                     verb->name, verb->operands);
        return NULL;
    }
    error_format(err, CODE_USAGE, _("\"%.40s\" is not one of list, add, rename and remove"),
                 args->operands[0]);
    return NULL;
}

static enum status run(const struct args *args, struct error *err)
{
    char name[LIMIT_NAME + 1];
    const struct verb *verb = read_verb(args, err);
    if (!verb)
        return STATUS_USAGE;
    for (int i = 1; i <= verb->names; i++)
        if (!codec_decode_name(name, args->operands[i], err))
            return STATUS_USAGE;
    return verb->run(args, err) ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {OPTION_JSON, OPTIONS_DAEMON, {0}};

const struct command players_command = {
    .name = "players",
    .operands = "[list | add NAME | rename NAME NEW | remove NAME]",
    .max_operands = COMMAND_OPERANDS,
    .summary = N_("list, add, rename or remove players"),
    .details = N_("Your players are shared by the table game and the lounge. Names ignore case. A "
                  "player keeps their record when renamed, and loses it for good when removed."),
    .example = "bingo players rename Ana 'Ana María'",
    .options = options,
    .run = run,
};
