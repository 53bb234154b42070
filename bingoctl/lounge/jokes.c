#include "bingoctl/lounge/pastime.h"

#include <glib.h>

#include "bingoctl/lounge/jokes_rules.h"

enum {
    GUESSES = 3
};

static void tell_joke(const struct entries *jokes)
{
    const char **setups = g_malloc0_n(jokes->count, sizeof *setups);
    size_t chosen;
    for (size_t i = 0; i < jokes->count; i++)
        setups[i] = entry_text(&jokes->items[i], JOKE_SETUP, 0);
    if (prompt_choice(_("Which one?"), setups, jokes->count, &chosen)) {
        putchar('\n');
        output_wrapped(setups[chosen], 0);
        pastime_say(STYLE_NEW, "%s", entry_text(&jokes->items[chosen], JOKE_PUNCHLINE, 0));
    }
    g_free(setups);
}

static void pose_riddle(const struct entry *riddle)
{
    const char *solution = entry_text(riddle, RIDDLE_ANSWER, 0);
    pastime_say(STYLE_BOLD, "%s", entry_text(riddle, RIDDLE_TEXT, 0));
    for (int guess = 1; guess <= GUESSES; guess++) {
        char question[80];
        struct answer answer;
        snprintf(question, sizeof question, _("Guess %d of %d:"), guess, GUESSES);
        if (!pastime_ask(question, &answer))
            break;
        if (riddle_is_solved(riddle, answer.text)) {
            pastime_say(STYLE_GOOD, _("You got it: %s!"), solution);
            return;
        }
        puts(_("That is not it."));
    }
    if (!prompt_ended())
        pastime_say(STYLE_NEW, _("The answer: %s."), solution);
}

static void play(const struct entries *texts, struct rng *dice)
{
    const struct entries *jokes = &texts[0];
    const struct entries *riddles = &texts[1];
    const char *const kinds[] = {_("Joke"), _("Riddle")};
    size_t kind;
    if (!prompt_choice(_("What will it be?"), kinds, G_N_ELEMENTS(kinds), &kind))
        return;
    putchar('\n');
    if (kind == 0)
        tell_joke(jokes);
    else
        pose_riddle(&riddles->items[rng_below(dice, (uint32_t)riddles->count)]);
}

const struct pastime jokes_pastime = {
    .name = "jokes",
    .summary = N_("groan at a joke, or solve a riddle"),
    .introduction = N_("Pick a joke from the list, or try a riddle with three guesses. Capitals, "
                       "accents and articles do not matter. Type q to give up on a riddle."),
    .formats = {&joke_format, &riddle_format},
    .play = play,
};
