#include "bingoctl/console/slash.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

#include "bingoctl/cli/interval.h"
#include "bingoctl/cli/keys.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/console/typed.h"
#include "bingoctl/present/transcript.h"
#include "common/game/codec.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    MOST_FOUND = 20
};

struct slash {
    struct follower *follower;
    char *value;
    uint32_t interval_ms;
    bool *leaving;
};

static bool act(const struct slash *slash, const Bingo__Action *action)
{
    follower_act(slash->follower, action);
    return true;
}

static bool run_undo(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(UNDO, undo = &message_empty));
}

static bool run_reveal(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(REVEAL, reveal = &message_empty));
}

static bool run_more(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(PLAY_ON, play_on = &message_empty));
}

static bool run_calls(const struct slash *slash, struct error *err)
{
    if (slash->follower->game->call_count == 0)
        return error_set(err, CODE_NOT_NOW, _("no ball has been called yet"));
    transcript_remark_calls(slash->follower->game);
    return true;
}

static void remark_found(const struct game *game, int ball)
{
    const char *text = symbols_text(&game->deck.symbols, ball);
    for (int n = 1; n <= game->call_count; n++) {
        if (game->called[n - 1] == ball) {
            output_remark(_("%s: call %d"), text, n);
            return;
        }
    }
    output_remark(_("%s: not called"), text);
}

static bool run_find(const struct slash *slash, struct error *err)
{
    const struct game *game = slash->follower->game;
    const struct symbols *symbols = &game->deck.symbols;
    g_autofree char *wanted = text_normalize(slash->value, TEXT_LOOSE);
    int found = 0;

    for (int ball = 1; ball <= symbols->count; ball++) {
        g_autofree char *text = text_normalize(symbols_text(symbols, ball), TEXT_LOOSE);
        const bool fits = symbols_are_numbers(symbols)
                              ? strcmp(text, wanted + strspn(wanted, "0")) == 0
                              : strstr(text, wanted) != NULL;
        if (fits && found++ < MOST_FOUND)
            remark_found(game, ball);
    }
    if (found > MOST_FOUND)
        output_remark(_("%d more have that in them; type more of it."), found - MOST_FOUND);
    return found > 0 || error_set(err, CODE_NOT_FOUND,
                                  _("no symbol of this game has \"%.40s\" in it"), slash->value);
}

static bool run_quit(const struct slash *slash, struct error *err)
{
    (void)err;
    *slash->leaving = true;
    return true;
}

static bool run_verify(const struct slash *slash, struct error *err)
{
    Bingo__Action verify;
    return typed_verify(slash->value, &verify, err) && act(slash, &verify);
}

/* What follows /bar or /tiebreak. It may have the options of the command of that name. */
struct order {
    bool undo;
    const char *stage; /* or NULL */
    const char *rest;
};

static struct order read_order(const char *typed, struct pool *pool)
{
    g_auto(GStrv) words = g_strsplit_set(typed, " =", -1);
    g_autoptr(GString) rest = g_string_new(NULL);
    struct order order = {0};

    for (char **word = words; *word; word++) {
        if (strcasecmp(*word, "--undo") == 0 || strcasecmp(*word, "undo") == 0)
            order.undo = true;
        else if (strcasecmp(*word, "--stage") == 0)
            order.stage = word[1] ? pool_text(pool, *++word) : "";
        else if (**word && strcasecmp(*word, "--ball") != 0)
            g_string_append_printf(rest, "%s%s", rest->len ? " " : "", *word);
    }
    order.rest = pool_text(pool, rest->str);
    return order;
}

static bool run_bar(const struct slash *slash, struct error *err)
{
    SCOPED(pool) pool = {0};
    const struct order order = read_order(slash->value, &pool);
    Bingo__Bar *bar = typed_bar(&pool, order.rest, order.undo, err);

    return bar && act(slash, ACTION(BAR, bar = bar));
}

static bool run_tiebreak(const struct slash *slash, struct error *err)
{
    SCOPED(pool) pool = {0};
    const struct order order = read_order(slash->value, &pool);
    uint32_t stage = 0;

    return (!order.stage || key_read_number("stage", order.stage, 1, LIMIT_STAGES, &stage, err)) &&
           act(slash,
               ACTION(BREAK_TIE, break_tie = typed_tiebreak(&pool, stage, order.rest, order.undo)));
}

static bool run_hot_ball(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(HOT_BALL, hot_ball = slash->value));
}

static bool run_sound(const struct slash *slash, struct error *err)
{
    SCOPED(pool) pool = {0};
    Bingo__Sound *sound = typed_sound(&pool, slash->value, err);

    return sound && act(slash, ACTION(SOUND, sound = sound));
}

static bool run_auto(const struct slash *slash, struct error *err)
{
    uint32_t ms = slash->interval_ms;
    if (!*slash->value && ms == 0)
        return error_set(err, CODE_USAGE, _("say how many seconds apart, as in /auto 8"));
    return (!*slash->value || interval_parse(slash->value, &ms, err)) &&
           act(slash, ACTION(AUTO_MS, auto_ms = ms));
}

static bool run_pause(const struct slash *slash, struct error *err)
{
    (void)err;
    if (slash->follower->game->auto_ms == 0)
        output_remark(_("Automatic calling is paused."));
    return act(slash, ACTION(AUTO_MS, auto_ms = 0));
}

static bool run_cards(const struct slash *slash, struct error *err)
{
    SCOPED(card_set) cards = {0};
    SCOPED(pool) pool = {0};
    return card_set_parse(&cards, slash->value, err) &&
           act(slash, ACTION(SELL, sell = codec_encode_cards(&pool, &cards)));
}

static bool run_salt(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(SALT, salt = slash->value));
}

static bool run_stop(const struct slash *slash, struct error *err)
{
    (void)err;
    return act(slash, ACTION(STOP, stop = &message_empty));
}

static bool run_help(const struct slash *slash, struct error *err);

static const struct slash_command {
    const char *name;
    const char *value; /* in brackets if it may be left out */
    const char *help;
    bool (*run)(const struct slash *slash, struct error *err);
} slash_commands[] = {
    {"/undo", "", N_("take back the last ball"), run_undo},
    {"/verify", "CARD", N_("check a card that somebody has called bingo on"), run_verify},
    {"/bar", "CARD", N_("put a card out of this game; --undo lets it play again"), run_bar},
    {"/tiebreak", "[BALLS]", N_("draw a ball for each tied card; --undo takes it back"),
     run_tiebreak},
    {"/hot-ball", "BALL", N_("enter the hot ball from your own cage"), run_hot_ball},
    {"/reveal", "", N_("show everyone the answer to the last clue"), run_reveal},
    {"/sound", "WORD", N_("pause, play, again, host, projector, phones or no-phones"), run_sound},
    {"/more", "", N_("after the last win, play on for the next place"), run_more},
    {"/calls", "", N_("list the calls so far, in order"), run_calls},
    {"/find", "TEXT", N_("say whether a symbol has been called, and when"), run_find},
    {"/auto", "[SECONDS]", N_("call on a timer; by itself, go on after a pause"), run_auto},
    {"/pause", "", N_("stop the timer"), run_pause},
    {"/cards", "RANGE", N_("add sold cards, such as 241-260, before the first ball"), run_cards},
    {"/salt", "WORDS", N_("mix words from the room into the order, before the first ball"),
     run_salt},
    {"/stop", "", N_("end the game for good, and reveal its secret"), run_stop},
    {"/quit", "", N_("leave; 'bingo resume' goes on at the same ball"), run_quit},
    {"/help", "", N_("show this list"), run_help},
};

static bool run_help(const struct slash *slash, struct error *err)
{
    (void)err;
    output_remark("  %-17s %s", "ENTER",
                  slash->follower->game->rules.manual ? _("call the ball that you typed: 7 or B7")
                                                      : _("call the next ball"));
    output_remark("  %-17s %s", "237", _("check card 237, if that cannot be a ball"));
    for (const struct slash_command *command = slash_commands;
         command < slash_commands + G_N_ELEMENTS(slash_commands); command++)
        output_remark("  %s %-*s %s", command->name, 16 - (int)strlen(command->name),
                      command->value, _(command->help));
    output_remark("  %-17s %s", "Ctrl-D", _("the same as /quit"));
    return true;
}

bool slash_exists(const char *command)
{
    for (size_t i = 0; i < G_N_ELEMENTS(slash_commands); i++)
        if (strcmp(slash_commands[i].name + 1, command) == 0)
            return true;
    return false;
}

bool slash_run(struct follower *follower, char *line, uint32_t interval_ms, bool *leaving,
               struct error *err)
{
    char *rest = line;
    const char *name = strsep(&rest, " \t");
    const struct slash slash = {follower, rest ? text_trim(rest) : line + strlen(line), interval_ms,
                                leaving};

    for (size_t i = 0; i < G_N_ELEMENTS(slash_commands); i++) {
        const struct slash_command *command = &slash_commands[i];
        if (strcasecmp(name, command->name) != 0)
            continue;
        if (*slash.value && !*command->value)
            return error_set(err, CODE_USAGE, _("%s takes nothing after it"), command->name);
        if (!*slash.value && *command->value && *command->value != '[')
            return error_set(err, CODE_USAGE, _("%s needs %s"), command->name, command->value);
        return command->run(&slash, err);
    }
    return error_set(err, CODE_USAGE, _("there is no command %.40s; /help lists them"), name);
}
