#include <glib.h>

#include "bingoctl/lounge/pastime.h"

static const struct field fields[] = {{{{"answer", "respuesta"}}, 1, 1, NULL}};
static const struct entry_format answers = {"eight-ball.txt", fields, G_N_ELEMENTS(fields), NULL};

static void play(const struct entries *texts, struct rng *dice)
{
    struct answer question;
    if (!pastime_ask(_("Your question:"), &question))
        return;
    const struct entry *answer = &texts->items[rng_below(dice, (uint32_t)texts->count)];
    pastime_say(STYLE_NEW, _("The ball says: %s"), entry_text(answer, 0, 0));
}

const struct pastime eight_ball_pastime = {
    .name = "eight-ball",
    .summary = N_("ask the ball anything"),
    .introduction = N_("Ask anything that has a yes or a no for an answer, and the ball will tell "
                       "you what it thinks. It is only a ball, so do not bet the house on it."),
    .formats = {&answers},
    .play = play,
};
