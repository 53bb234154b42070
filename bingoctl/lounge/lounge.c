/* The lounge command: who plays, the menu, and the count of each start. */

#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/client/players.h"
#include "bingoctl/lounge/pastime.h"
#include "bingoctl/lounge/texts.h"
#include "bingoctl/lounge/who.h"
#include "common/game/codec.h"

enum {
    NAME_COLUMNS = 12,
    SUMMARY_COLUMNS = 44,
};

/* After the pastimes, in the menu. */
enum {
    MENU_CHANGE_PLAYER = PASTIME_COUNT,
    MENU_LEAVE,
    MENU_ITEMS,
};

enum afterwards {
    AGAIN,
    ANOTHER,
    LEAVE,
};

struct visit {
    const struct args *args;
    char player[LIMIT_NAME + 1];   /* empty until someone is chosen */
    const struct pastime *pastime; /* NULL at the menu */
    struct entries texts[PASTIME_FILES];
    struct rng dice;
    bool leaving;
};

static void show_menu(const char *name, const struct player *player, const char *const *items)
{
    putchar('\n');
    pastime_say(STYLE_BOLD, _("The lounge is yours, %s."), player ? player->name : name);
    for (size_t i = 0; i < PASTIME_COUNT; i++) {
        const uint32_t plays = player ? player_plays(player, pastimes[i]->name) : 0;
        printf("  %zu. %-*s", i + 1, NAME_COLUMNS, items[i]);
        output_padded(_(pastimes[i]->summary), SUMMARY_COLUMNS);
        printf(ngettext("played %u time\n", "played %u times\n", plays), plays);
    }
    for (size_t i = PASTIME_COUNT; i < MENU_ITEMS; i++)
        printf("  %zu. %s\n", i + 1, items[i]);
}

static bool open_pastime(struct visit *visit, const struct pastime *pastime, struct error *err)
{
    pastime_unload(visit->texts);
    if (!pastime_load(pastime, language_code(), visit->texts, err))
        return false;
    visit->pastime = pastime;
    return true;
}

static bool offer_menu(struct visit *visit, struct error *err)
{
    const char *items[MENU_ITEMS] = {
        [MENU_CHANGE_PLAYER] = _("Change player"), [MENU_LEAVE] = _("Leave")};
    struct players players;
    size_t chosen;

    if (!players_load(args_daemon(visit->args), &players, err))
        return false;
    for (size_t i = 0; i < PASTIME_COUNT; i++)
        items[i] = pastimes[i]->name;
    show_menu(visit->player, players_find(&players, visit->player), items);
    players_free(&players);

    if (!prompt_pick(_("What will it be?"), items, MENU_ITEMS, &chosen) || chosen == MENU_LEAVE)
        visit->leaving = true;
    else if (chosen == MENU_CHANGE_PLAYER)
        visit->player[0] = '\0';
    else if (!open_pastime(visit, pastimes[chosen], err))
        output_pass_on(NOTE_OF(err)); /* a mistake in one file leaves the other pastimes open */
    return true;
}

static size_t ask_afterwards(void)
{
    const char *const choices[] = {
        [AGAIN] = _("Again"), [ANOTHER] = _("Another pastime"), [LEAVE] = _("Leave")};
    size_t chosen = LEAVE;
    if (!prompt_ended()) {
        putchar('\n');
        prompt_choice(_("What now?"), choices, G_N_ELEMENTS(choices), &chosen);
    }
    return chosen;
}

static bool play_pastime(struct visit *visit, struct error *err)
{
    const struct pastime *pastime = visit->pastime;
    size_t afterwards = AGAIN;
    for (bool first = true; afterwards == AGAIN; first = false) {
        if (!players_count_play(args_daemon(visit->args), visit->player, pastime->name, err))
            return false;
        if (first) {
            putchar('\n');
            output_wrapped(_(pastime->introduction), 0);
        }
        pastime->play(visit->texts, &visit->dice);
        afterwards = ask_afterwards();
    }
    visit->pastime = NULL;
    visit->leaving = afterwards == LEAVE;
    return true;
}

static bool stay(struct visit *visit, const struct pastime *first, struct error *err)
{
    bool ok = (!first || open_pastime(visit, first, err)) &&
              (!visit->player[0] || players_add(args_daemon(visit->args), visit->player, err));
    while (ok && !visit->leaving && !prompt_ended()) {
        if (visit->player[0]) {
            ok = visit->pastime ? play_pastime(visit, err) : offer_menu(visit, err);
        } else {
            ok = who_is_playing(visit->args, visit->player, err);
            visit->leaving = !visit->player[0];
        }
    }
    pastime_unload(visit->texts);
    return ok;
}

static bool check_pastime(const struct pastime *pastime, struct error *err)
{
    struct entries texts[PASTIME_FILES] = {0};
    const bool ok = pastime_load(pastime, language_code(), texts, err);
    for (size_t i = 0; ok && i < PASTIME_FILES && pastime->formats[i]; i++) {
        size_t added = 0;
        for (size_t entry = 0; entry < texts[i].count; entry++)
            added += !texts[i].items[entry].built_in;
        printf(_("%s: %zu built in, %zu of yours\n"), pastime->formats[i]->file,
               texts[i].count - added, added);
    }
    pastime_unload(texts);
    return ok;
}

static bool check_files(const struct pastime *only, struct error *err)
{
    g_autofree char *folder = texts_folder();
    if (folder)
        output_note(CODE_HINT, _("your own texts go in %s"), folder);
    for (size_t i = 0; i < PASTIME_COUNT; i++)
        if ((!only || only == pastimes[i]) && !check_pastime(pastimes[i], err))
            return false;
    return true;
}

static bool read_game(const char *name, const struct pastime **pastime, struct error *err)
{
    *pastime = name ? pastime_find(name) : NULL;
    if (!name || *pastime)
        return true;
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; i < PASTIME_COUNT; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", pastimes[i]->name);
    error_format(err, CODE_NOT_FOUND, _("there is no pastime \"%.80s\"; choose one of these: %s"),
                 name, names->str);
    return false;
}

static enum status run(const struct args *args, struct error *err)
{
    struct visit visit = {.args = args};
    const char *player = args_value(args, "player");
    const struct pastime *pastime;
    if (!read_game(args->operands[0], &pastime, err) ||
        (player && !codec_decode_name(visit.player, player, err)))
        return STATUS_USAGE;
    rng_from_seed(&visit.dice, "bingo lounge", args_value(args, "seed"));
    const bool ok =
        args_has(args, "check") ? check_files(pastime, err) : stay(&visit, pastime, err);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"player", 0, "NAME", N_("play as NAME, who is made if new")},
    {"seed", 0, "TEXT", N_("the same dice, boards and questions for the same TEXT")},
    {"check", 0, NULL, N_("play nothing: check your own texts, and say where they go")},
    OPTIONS_DAEMON,
    {0},
};

const struct command lounge_command = {
    .name = "lounge",
    .operands = "[GAME]",
    .max_operands = 1,
    .summary = N_("seven pastimes for the break between games"),
    .details = N_("Entertains while nobody is calling. GAME is eight-ball, combat, jokes, fleet, "
                  "quiz, recipes or treasure; without it there is a menu. The players are those of "
                  "'bingo play', and 'bingo stats' shows how often each has played. Ctrl-D leaves "
                  "at any prompt.\n\n"
                  "To add questions, jokes, riddles and recipes of your own, put them in "
                  "~/.local/share/bingo/lounge (or under $XDG_DATA_HOME). A question in quiz.txt "
                  "is the lines \"question: ...\", \"topic: art\", \"right: ...\" and up to five "
                  "of \"wrong: ...\"."),
    .example = "bingo lounge quiz --player Ana",
    .options = options,
    .run = run,
};
