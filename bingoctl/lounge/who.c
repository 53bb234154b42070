#include "bingoctl/lounge/who.h"

#include <glib.h>

#include "bingoctl/client/players.h"
#include "bingoctl/lounge/pastime.h"
#include "common/game/codec.h"
#include "common/util/text.h"

/* One showing of the list of players. */
struct picker {
    const struct args *args;
    struct players players;
    const char **choices; /* the players, and then the two actions */
    char *name;           /* set once someone is chosen */
    bool leaving;
    struct error *err;
};

/* Reports a refusal, such as a name being taken, and returns true so that the lounge goes on.
 * Returns false for any other failure. */
static bool carry_on_after(const struct error *err)
{
    if (err->refusal != 0)
        output_pass_on(NOTE_OF(err));
    return err->refusal != 0;
}

static bool ask_name(const char *question, struct answer *answer)
{
    char name[LIMIT_NAME + 1];
    struct error why;
    while (pastime_ask(question, answer)) {
        if (codec_decode_name(name, answer->text, &why))
            return true;
        output_pass_on(NOTE_OF(&why));
    }
    return false;
}

static bool choose(struct picker *picker, const char *name)
{
    const struct player *known = players_find(&picker->players, name);
    if (!known && !players_add(args_daemon(picker->args), name, picker->err))
        return carry_on_after(picker->err);
    text_copy(picker->name, LIMIT_NAME + 1, known ? known->name : name);
    return true;
}

static bool make_player(struct picker *picker)
{
    struct answer name;
    if (ask_name(_("What is your name?"), &name))
        return choose(picker, name.text);
    picker->leaving = picker->players.count == 0; /* there is no list to go back to */
    return true;
}

static bool rename_player(struct picker *picker)
{
    struct answer name;
    size_t chosen;
    if (!prompt_pick(_("Rename which player?"), picker->choices, picker->players.count, &chosen) ||
        !ask_name(_("New name:"), &name))
        return true;
    return players_rename(args_daemon(picker->args), picker->choices[chosen], name.text,
                          picker->err) ||
           carry_on_after(picker->err);
}

/* A name must be typed whole: Ana, who is new, is not short for Anabel. */
static bool take_name(struct picker *picker, const char *name)
{
    bool wanted = players_find(&picker->players, name) != NULL;
    if (!wanted) {
        g_autofree char *question = g_strdup_printf(_("Make a new player called %s? [y/N]"), name);
        prompt_yes(question, &wanted);
    }
    return !wanted || choose(picker, name);
}

static bool offer_players(struct picker *picker)
{
    const size_t count = picker->players.count;
    struct answer answer;
    uint64_t number;

    picker->choices = g_malloc0_n(count + 2, sizeof *picker->choices);
    for (size_t i = 0; i < count; i++)
        picker->choices[i] = picker->players.all[i].name;
    picker->choices[count] = _("New player");
    picker->choices[count + 1] = _("Rename a player");
    putchar('\n');
    prompt_list(picker->choices, count + 2);

    picker->leaving = !ask_name(_("Who is playing?"), &answer);
    if (picker->leaving)
        return true;
    if (!text_to_number(answer.text, UINT64_MAX, &number))
        return take_name(picker, answer.text);
    if (number == 0 || number > count + 2) {
        printf(_("Please type a name, or a number from 1 to %zu.\n"), count + 2);
        return true;
    }
    if (number <= count)
        return choose(picker, picker->choices[number - 1]);
    return number == count + 1 ? make_player(picker) : rename_player(picker);
}

bool who_is_playing(const struct args *args, char name[LIMIT_NAME + 1], struct error *err)
{
    bool ok = true;
    bool leaving = false;
    for (*name = '\0'; ok && !*name && !leaving && !prompt_ended();) {
        struct picker picker = {.args = args, .name = name, .err = err};
        ok = players_load(args_daemon(args), &picker.players, err) &&
             (picker.players.count > 0 ? offer_players(&picker) : make_player(&picker));
        leaving = picker.leaving;
        g_free(picker.choices);
        players_free(&picker.players);
    }
    return ok;
}
