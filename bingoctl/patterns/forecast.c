/* bingo forecast: how long a game will take, before its cards are made. */
#include <math.h>

#include "bingoctl/cli/interval.h"
#include "bingoctl/cli/listing.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/files/patterns.h"
#include "bingoctl/files/ready_lists.h"
#include "bingoctl/patterns/supposed.h"
#include "bingoctl/programme/forecast/fit.h"
#include "bingoctl/programme/forecast/forecast.h"
#include "common/util/text.h"

#define MOST_MINUTES 600

static bool read_numbers(const struct args *args, struct fit_question *question, struct error *err)
{
    question->call_ms = FORECAST_PACE_MS;
    return args_card_count(args->operands[0], &question->cards, err) &&
           args_number(args, "minutes", 1, MOST_MINUTES, &question->minutes, err) &&
           (!args_has(args, "pace") ||
            interval_parse(args_value(args, "pace"), &question->call_ms, err) ||
            error_in(err, "pace"));
}

static const char *usual_choices(const struct format *format)
{
    return format->kind == FORMAT_90 ? "one-line two-lines full-house"
                                     : "any-line four-corners double-line large-frame blackout";
}

/* The caller frees them. Those of a ready list need not suit the format, as the host's own must. */
static char **read_choices(const struct args *args, const struct format *format, struct error *err)
{
    struct ready_list list;
    struct pattern pattern;

    if (!args_has(args, "among"))
        return g_strsplit(ready_lists_find(args_value(args, "symbols"), &list)
                              ? list.patterns
                              : usual_choices(format),
                          " ", -1);
    g_auto(GStrv) names = g_strsplit(args_value(args, "among"), ",", -1);
    bool ok =
        g_strv_length(names) <= FIT_PATTERNS ||
        error_set(err, CODE_TOO_LARGE, _("{--among} takes at most %d patterns"), FIT_PATTERNS);
    for (char **name = names; ok && *name; name++)
        ok = patterns_find_builtin(g_strstrip(*name), format, &pattern, err) ||
             error_in(err, "among");
    return ok ? g_steal_pointer(&names) : NULL;
}

/* A game's stages, by their names as -t takes them or by their titles. The caller frees it. */
static char *join_stages(const struct fit_game *game, bool titles)
{
    const char *between = titles ? ", " : ",";
    GString *out = g_string_new(NULL);
    for (int i = 0; i < game->rules.stage_count; i++)
        g_string_append_printf(out, "%s%s", i ? between : "",
                               titles ? _(game->rules.stages[i].pattern.title)
                                      : game->rules.stages[i].pattern.name);
    return g_string_free(out, false);
}

static json_t *game_json(const struct fit_game *game, uint32_t minutes)
{
    g_autofree char *type = join_stages(game, false);
    g_autofree char *title = join_stages(game, true);
    return json_pack("{ss ss ss sf sf sf so*}", "format", FORMAT_NAME(&game->format), "type", type,
                     "title", title, "calls", game->calls, "minutes", game->minutes, "shared",
                     game->shared, "fits",
                     minutes ? json_boolean(fit_is_within(game, minutes)) : NULL);
}

static json_t *games_json(const struct fit_game *games, int count, uint32_t minutes)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, game_json(&games[i], minutes));
    return list;
}

static void print_json(const struct fit_question *question, const struct fit *fit)
{
    json_t *object = game_json(&fit->game, question->minutes);
    json_object_update_new(
        object,
        json_pack("{sI sI si sf so so}", "cards", (json_int_t)question->cards, "cards_tried",
                  (json_int_t)fit->game.cards_tried, "balls", fit->game.format.balls,
                  "call_seconds", question->call_ms / 1000.0, "choices",
                  games_json(fit->choices, fit->choice_count, question->minutes), "suggestions",
                  games_json(fit->suggestions, fit->suggestion_count, question->minutes)));
    output_json(object);
}

static void add_row(struct listing_table *table, const struct fit_game *game)
{
    g_autofree char *type = join_stages(game, false);
    listing_add(table, "%s", FORMAT_NAME(&game->format));
    listing_add(table, "%s", type);
    listing_add(table, "%.0f", round(game->calls));
    listing_add(table, "%.0f", round(game->minutes));
    listing_add(table, "%.0f%%", 100 * game->shared);
}

static void print_games(const struct fit_game *games, int count)
{
    static const char *const headings[] = {N_("FORMAT"), N_("PATTERN"), N_("CALLS"), N_("MINUTES"),
                                           N_("TIES")};
    struct listing_table table;

    if (count == 0)
        return;
    putchar('\n');
    listing_begin(&table, headings, G_N_ELEMENTS(headings));
    for (int i = 0; i < count; i++)
        add_row(&table, &games[i]);
    listing_print(&table, "");
}

static void print_advice(const struct fit *fit, uint32_t minutes)
{
    const int count = fit->suggestion_count;

    putchar('\n');
    if (fit_is_within(&fit->game, minutes))
        puts(count ? _("That fits your time. So would this:") : _("That fits your time."));
    else if (count && fit_is_within(&fit->suggestions[count - 1], minutes))
        puts(_("That is too long. This is shorter:"));
    else
        puts(count ? _("No game is that short. This comes closer:") : _("No game is that short."));
    print_games(fit->suggestions, count);
}

static void print_text(const struct fit_question *question, const struct fit *fit)
{
    g_autofree char *title = join_stages(&fit->game, true);
    g_autofree char *sentence = g_strdup_printf(
        _("%s: about %.0f calls and %.0f minutes, at %g seconds a call. %.0f%% of games end in a "
          "tie."),
        title, round(fit->game.calls), round(fit->game.minutes), question->call_ms / 1000.0,
        100 * fit->game.shared);

    output_wrapped(sentence, 0);
    print_games(fit->choices, fit->choice_count);
    if (question->minutes)
        print_advice(fit, question->minutes);
}

static enum status answer(const struct args *args, struct fit_question *question, struct error *err)
{
    struct fit_game *game = &question->game;
    g_auto(GStrv) among = read_choices(args, &game->format, err);
    g_autofree struct fit *fit = g_new0(struct fit, 1);

    if (!among)
        return STATUS_USAGE;
    const enum status status = supposed_read_rules(
        args, &(struct deck_info){game->format, .symbols = *question->symbols}, &game->rules, err);
    if (status != STATUS_DONE)
        return status;
    question->among = (const char *const *)among;
    if (!fit_work_out(question, fit, err))
        return STATUS_FAILED;
    if (fit->game.cards_tried < question->cards)
        output_note(CODE_RISK, _("only %u cards were tried, so the game will be somewhat shorter"),
                    fit->game.cards_tried);
    (args_has(args, "json") ? print_json : print_text)(question, fit);
    return STATUS_DONE;
}

static enum status run(const struct args *args, struct error *err)
{
    SCOPED(symbols) symbols = {0};
    struct fit_question question = {.symbols = &symbols,
                                    .keeps_format = args_has(args, "same-format"),
                                    .allows_free = !args_has(args, "no-free")};

    if (!read_numbers(args, &question, err) ||
        !supposed_check_usage(args, &question.game.format, err))
        return STATUS_USAGE;
    const enum status status = supposed_read(args, &question.game.format, &symbols, err);
    if (status != STATUS_DONE)
        return status;
    question.call_ms = args_has(args, "with-clues") ? FORECAST_CLUE_CALLS * question.call_ms
                                                    : forecast_call_ms(question.call_ms, &symbols);
    return answer(args, &question, err);
}

static const struct option_spec options[] = {
    {"type", 't', "TYPE",
     N_("a pattern, a pattern file, or several with commas; if left out, as call plays")},
    {"minutes", 0, "N", N_("suggest a pattern and a grid that fit so many minutes")},
    {"among", 0, "TYPE",
     N_("compare these built-in patterns, with commas, and not the usual ones")},
    {"same-format", 0, NULL, N_("suggest no other grid")},
    {"pace", 0, "SECONDS", N_("the time for a call, which a clue doubles (default: 8)")},
    OPTIONS_SUPPOSED,
    {"free", 0, NULL, N_("for a grid such as 3x3 whose centre is free")},
    {"with-clues", 0, NULL, N_("suppose that those symbols have clues")},
    OPTION_JSON,
    {0},
};

const struct command forecast_command = {
    .name = "forecast",
    .operands = "NUMBER",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("say how long a game will take, and what fits your time"),
    .details = N_("Plays trial games on so many cards, and says how many calls and minutes one "
                  "takes and how often it ties. The minutes allow one to start the game and one "
                  "for each prize, as a night's do.\n\n"
                  "The cards are 75-ball's, unless you give --format. A grid such as 4x4 also "
                  "needs its list, or --balls. With a number for each column, as in 10,12,8,15, "
                  "--balls supposes a list whose columns are kept."),
    .example = "bingo forecast 28 -s animals.csv -t any-line --minutes 10",
    .options = options,
    .run = run,
};
