#include "bingoctl/console/typed.h"

#include <string.h>

#include "bingoctl/present/names.h"
#include "common/deck/card_code.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

bool typed_card(const char *text, uint32_t *card, struct error *err)
{
    uint64_t number;
    if (!text_to_number(text + strspn(text, "# "), LIMIT_CARD_NUMBER, &number))
        return error_set(err, CODE_BAD_VALUE, _("\"%s\" is not a card's number"), text);
    *card = (uint32_t)number;
    return true;
}

bool typed_verify(const char *text, Bingo__Action *action, struct error *err)
{
    struct card_code code = {0};

    if (!card_code_read(text, &code) && !typed_card(text, &code.number, err))
        return false;
    *action = (Bingo__Action)BINGO__ACTION__INIT;
    action->body_case = BINGO__ACTION__BODY_VERIFY;
    action->verify = code.number;
    action->check = code.check;
    return !code.of_book ||
           error_set(err, CODE_BAD_VALUE,
                     _("that is the code of a whole book; scan the one on the card"));
}

Bingo__Bar *typed_bar(struct pool *pool, const char *card, bool undo, struct error *err)
{
    Bingo__Bar *bar = MESSAGE_NEW(pool, bar);

    bar->undo = undo;
    return typed_card(card, &bar->card, err) ? bar : NULL;
}

Bingo__BreakTie *typed_tiebreak(struct pool *pool, uint32_t stage, const char *balls, bool undo)
{
    g_auto(GStrv) each =
        g_regex_split_simple("\\s*,\\s*|(?<=\\d)\\s+", balls ? balls : "", G_REGEX_RAW, 0);
    Bingo__BreakTie *order = MESSAGE_NEW(pool, break_tie);

    order->stage = stage;
    order->undo = undo;
    order->balls = pool_new(pool, g_strv_length(each), sizeof(char *));
    for (char **ball = each; *ball; ball++)
        if (**ball)
            order->balls[order->n_balls++] = pool_text(pool, *ball);
    return order;
}

Bingo__Sound *typed_sound(struct pool *pool, const char *word, struct error *err)
{
    Bingo__Sound *sound = MESSAGE_NEW(pool, sound);

    for (sound->cue = 0; sound->cue <= BINGO__SOUND__CUE__AGAIN; sound->cue++)
        if (g_ascii_strcasecmp(word, names_cue(sound->cue)) == 0)
            return sound;
    error_format(err, CODE_BAD_VALUE,
                 _("{terminal}sound takes pause, play, again, host, projector, phones or "
                   "no-phones, not \"%.40s\""),
                 word);
    return NULL;
}
