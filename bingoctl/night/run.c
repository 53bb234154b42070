/* bingo night run: the console, from the welcome to the close. */
#include <glib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/console/console.h"
#include "bingoctl/console/slash.h"
#include "bingoctl/night/verb.h"
#include "bingoctl/present/night_phrase.h"
#include "common/deck/card_code.h"
#include "common/util/clock.h"
#include "common/wire/refusal.h"

enum {
    /* A host who has been pressing ENTER, or holds it down, must get to see who won. */
    SETTLE_MS = 1500
};

static const struct verb *const verbs[] = {
    &sell_verb,          &refund_verb,       &link_verb,       &night_next_verb, &night_skip_verb,
    &night_void_verb,    &night_say_verb,    &night_win_verb,  &night_gift_verb, &night_income_verb,
    &night_expense_verb, &night_reload_verb, &night_close_verb};

struct run {
    bool on_terminal;
    bool json;
    uint64_t night;
    uint64_t session;        /* that is followed */
    const struct verb *verb; /* whose action is under way */
    struct verb_memo memo;
    const char *hint;   /* the last that was given */
    int64_t settled_ms; /* from when ENTER may go on to the next item */
    bool greeted;
    bool warned; /* that nothing is sold */
};

static const char *short_name(const struct verb *verb)
{
    const char *space = strchr(verb->command->name, ' ');
    return space ? space + 1 : verb->command->name;
}

static bool has_slash(const char *command)
{
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++)
        if (strcmp(verbs[i]->command->name, command) == 0)
            return true;
    return slash_exists(command);
}

static void print_help(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        const struct command *command = verbs[i]->command;
        g_autofree char *usage = g_strdup_printf("/%s %s", short_name(verbs[i]),
                                                 command->operands ? command->operands : "");
        output_remark("  %-21s %s", usage, _(command->summary));
    }
    output_remark("  %s",
                  _("Each takes the options of its command, as in /sell 17 --book half --free."));
}

static void begin(struct run *run, const struct verb *verb, char *rest, struct follower *follower)
{
    /* Split at spaces and double quotes only. A shell's rules would take the apostrophe in O'Brien
     * for a quote. args_parse joins the words of an unquoted name again. */
    g_auto(GStrv) words = g_regex_split_simple("\"([^\"]*)\"|\\s+", rest, 0, 0);
    g_autoptr(GPtrArray) kept = g_ptr_array_new();
    SCOPED(args) args = {0};
    struct error err;

    for (size_t i = 0; words[i]; i++)
        if (*words[i])
            g_ptr_array_add(kept, words[i]);
    g_ptr_array_add(kept, NULL);
    command_use_wording(verb->command);
    if (!args_parse(&args, verb->command, (char **)kept->pdata, &err) ||
        (!args.help &&
         verb_begin(verb, &args, run->night, follower, &run->memo, &err) != STATUS_DONE))
        output_refusal(&err);
    else if (args.help)
        output_remark("%s", _(verb->command->details));
    else
        run->verb = verb;
    run->memo.json = run->json;
}

static bool is_over(const Bingo__ItemView *now, const struct game *game)
{
    return !now || now->is_break ||
           (now->over && !(game && game->state == BINGO__STATE__FINISHED && !game_is_over(game)));
}

/* Whether ENTER is still being pressed as it was for the balls. Each such press starts the wait
 * again. */
static bool is_still_pressed(struct run *run)
{
    if (!run->on_terminal || clock_steady_ms() >= run->settled_ms)
        return false;
    run->settled_ms = clock_steady_ms() + SETTLE_MS;
    return true;
}

/* Handles ENTER. Returns false to leave it to the game's console, which then draws a ball. */
static bool press_enter(struct run *run, struct follower *follower, bool *leaving)
{
    const Bingo__NightView *night = follower_night(follower);
    const Bingo__ItemView *now = night_now(night);

    const bool drawing_for_nobody =
        !is_over(now, follower->game) && !now->paper && !now->begun && night->books_sold == 0;
    if (drawing_for_nobody && run->on_terminal && !run->warned) {
        output_note(CODE_RISK,
                    _("no book is sold, so nobody can win; /sell 1-20 sells some, and ENTER plays "
                      "all the same"));
        run->warned = true;
        return true;
    }
    if (night_find_tie(now, BINGO__STAGE_VIEW__TIE__MUST_DRAW, 0) >= 0) {
        SCOPED(pool) pool = {0};
        if (!is_still_pressed(run))
            follower_act(follower, ACTION(BREAK_TIE, break_tie = MESSAGE_NEW(&pool, break_tie)));
        return true;
    }
    if (!is_over(now, follower->game)) {
        const bool resumes = now->auto_ms && follower->game && !follower->game->auto_ms &&
                             follower->game->state == BINGO__STATE__OPEN;
        if (resumes)
            follower_act(follower, ACTION(AUTO_MS, auto_ms = now->auto_ms));
        return resumes;
    }
    if (is_still_pressed(run))
        return true;
    if (night->phase != BINGO__NIGHT_VIEW__PHASE__END || night_next(night))
        begin(run, &night_next_verb, "", follower);
    else if (run->on_terminal)
        begin(run, &night_close_verb, "", follower);
    else
        *leaving = true;
    return true;
}

static bool obey(void *context, struct follower *follower, char *line, bool *leaving)
{
    struct run *run = context;
    const size_t length = strcspn(line, " \t");
    const size_t slash = *line == '/';
    const bool in_game = night_item_of(follower_night(follower), follower->game) != NULL;

    if (!*line)
        return press_enter(run, follower, leaving);
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        const char *name = short_name(verbs[i]);
        /* Without a slash, a word could be a ball's symbol. So it counts as a command only if a
         * number follows, as in "sell 17". */
        const bool meant = slash || (verbs[i]->command->min_operands > 0 && line[length] &&
                                     g_ascii_isdigit(line[length + 1]));
        if (meant && length == slash + strlen(name) &&
            strncasecmp(line + slash, name, strlen(name)) == 0) {
            begin(run, verbs[i], line + length, follower);
            return true;
        }
    }
    /* Between games, a scanned book is one that is being sold. */
    if (!in_game && card_code_read(line, &(struct card_code){0}))
        begin(run, &sell_verb, line, follower);
    else if (strcasecmp(line, "/help") == 0)
        print_help();
    else if (strcasecmp(line, "/quit") == 0)
        *leaving = true;
    else if (!in_game)
        output_error(
            _("no game is being played; ENTER starts what comes next, and /help lists the rest"));
    return !in_game;
}

static const char *hint_for(const Bingo__NightView *night, const struct game *game)
{
    const Bingo__ItemView *now = night_now(night);
    if (night->phase == BINGO__NIGHT_VIEW__PHASE__WELCOME)
        return _(
            "/sell 17 Ana sells a book, and /help lists the rest. ENTER starts the first game.");
    if (night->phase == BINGO__NIGHT_VIEW__PHASE__BREAK)
        return _("ENTER ends the break.");
    if (night->phase == BINGO__NIGHT_VIEW__PHASE__END)
        return night_next(night) ? _("ENTER starts what comes next.")
                                 : _("Enter any /income and /expense now. ENTER closes the night.");
    if (night_find_tie(now, BINGO__STAGE_VIEW__TIE__MUST_DRAW, 0) >= 0)
        return _("ENTER draws the tie-break. With your own balls, type them as in /tiebreak 7 61.");
    if (game && night_find_tie(now, BINGO__STAGE_VIEW__TIE__MAY_DRAW, game->call_count) >= 0)
        return _("The gift is tied. /tiebreak draws for it, and ENTER goes on.");
    if (now && now->paper && is_over(now, game) &&
        now->stages[now->stage]->tie == BINGO__STAGE_VIEW__TIE__DRAWN)
        return _("ENTER starts what comes next.");
    if (now && is_over(now, game))
        return now->paper ? _("/win enters a tie. ENTER goes on.")
                          : _("Type a card's number to check it, or /undo. ENTER goes on.");
    return now && now->paper ? _("/win 17 Ana enters a winner, by book or name.") : NULL;
}

static void follow_night(struct run *run, struct follower *follower, const Bingo__NightView *night)
{
    const Bingo__ItemView *now = night_now(night);
    const char *hint = hint_for(night, follower->game);

    if (now && now->session && now->session != run->session) {
        follower->from_start = run->greeted;
        follower_follow(follower, run->session = now->session);
    }
    if (hint && hint != run->hint) {
        run->settled_ms = run->greeted ? clock_steady_ms() + SETTLE_MS : 0;
        if (run->on_terminal)
            output_remark("%s", hint);
    }
    run->hint = hint;
    run->greeted = true;
}

static void hear(void *context, struct follower *follower, struct news news, bool *leaving)
{
    struct run *run = context;
    const Bingo__NightView *night = follower_night(follower);
    /* These verbs need no report, since the transcript has shown what they did. */
    const bool shown = run->verb == &night_next_verb || run->verb == &night_void_verb ||
                       run->verb == &night_win_verb || run->verb == &night_say_verb;

    if (news.kind == NEWS_DONE && news.night_outcome && run->verb && !shown)
        run->verb->report(news.night_outcome, &run->memo);
    if (news.kind == NEWS_NIGHT && night)
        follow_night(run, follower, night);
    if (news.kind == NEWS_NIGHT || news.kind == NEWS_DONE)
        *leaving |= (!night || night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED) &&
                    !follower_is_acting(follower);
}

static bool choose_night(struct follower *follower, struct run *run, struct error *err)
{
    SCOPED(pool) pool = {0};
    const Bingo__NightView *night = night_option_view(&follower->link, run->night, &pool, err);

    if (!night || (night->phase == BINGO__NIGHT_VIEW__PHASE__CLOSED &&
                   !refuse(err, NIGHT_IS_CLOSED, DECIMAL(night->id))))
        return false;
    follower_run_night(follower, run->night = night->id, true);
    return true;
}

static enum status run_night(const struct args *args, struct error *err)
{
    struct run run = {.on_terminal = isatty(STDIN_FILENO), .json = args_has(args, "json")};
    struct follower follower;

    if (!night_option_read(args, NULL, &run.night, err))
        return STATUS_USAGE;
    command_use_slashes(has_slash);
    const bool ok =
        follower_open(&follower, args_daemon(args), BINGO__ROLE__HOST, err) &&
        choose_night(&follower, &run, err) &&
        console_run_night(&follower, &(struct console_night){obey, hear, &run}, args, err);
    const Bingo__NightView *night = follower_night(&follower);
    if (ok && night && night->phase != BINGO__NIGHT_VIEW__PHASE__CLOSED)
        output_remark(_("The night is still open. 'bingo night run' goes on with it, and 'bingo "
                        "night close' closes it."));
    follower_close(&follower);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    OPTION_NIGHT,
    OPTIONS_CONSOLE,
    {0},
};

const struct command night_run_command = {
    .name = "night run",
    .prints_events = true,
    .summary = N_("host an open night"),
    .details = N_("The console for the whole night: ENTER calls a ball and, once a game is over, "
                  "starts what follows. /sell sells books, and /help lists the rest. After Ctrl-D "
                  "or a crash it goes on at the same ball."),
    .example = "bingo night run",
    .options = options,
    .run = run_night,
};
