#include "bingoctl/programme/prizes.h"

#include <glib.h>

#include "bingoctl/cli/amount.h"
#include "bingoctl/programme/text/items.h"
#include "bingoctl/programme/values.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* "25% of it" and "Prize2" are gifts, but may not have been meant to be. */
static void read_gift(struct programme_file *file, struct setting setting, bool quoted,
                      Bingo__Prize *prize)
{
    prize->gift = pool_text(&file->pool, setting.text);
    if (!text_is_clean(prize->gift, LIMIT_NIGHT_TEXT))
        findings_add(&file->mistakes, setting.line, setting.name, CODE_BAD_VALUE,
                     _("a gift has room for about %d letters of plain text; shorten or retype it"),
                     LIMIT_NIGHT_TEXT);
    if (!quoted && g_regex_match_simple("^\\S*\\d\\S*$|^[\\d., ]+%", prize->gift, 0, 0))
        findings_add(&file->warnings, setting.line, setting.name, CODE_ASSUMED,
                     _("\"%s\" counts as a gift; for money write only the number, and for a gift "
                       "put it in quotes"),
                     prize->gift);
}

static enum amount_reading read_money(const struct programme_file *file, const char *text,
                                      Bingo__Prize *prize, struct error *err)
{
    const enum amount_reading reading = amount_parse_percent(text, &prize->percent, err);
    return reading != AMOUNT_NONE
               ? reading
               : amount_parse(text, file->programme->currency, &prize->amount, err);
}

static void read_prize(struct programme_file *file, struct setting setting, struct ini_item item,
                       Bingo__Prize *prize)
{
    const bool could_be_gift =
        amount_has_words(item.text, file->programme->currency) && !g_str_has_suffix(item.text, "%");
    struct error err;
    const enum amount_reading reading =
        item.quoted && could_be_gift ? AMOUNT_NONE : read_money(file, item.text, prize, &err);

    setting.text = item.text;
    if (!*item.text)
        findings_add(&file->mistakes, setting.line, setting.name, CODE_BAD_VALUE,
                     _("one of these prizes is empty; write 0 for none"));
    else if (reading == AMOUNT_NONE)
        read_gift(file, setting, item.quoted, prize);
    else if (reading == AMOUNT_FAULTY && could_be_gift)
        findings_add(&file->mistakes, setting.line, setting.name, CODE_BAD_VALUE,
                     _("%s, or put it in quotes if it is a gift"), err.text);
    else if (reading == AMOUNT_FAULTY)
        value_refuse(file, setting, &err);
    else if (item.quoted)
        findings_add(
            &file->warnings, setting.line, setting.name, CODE_ASSUMED,
            _("\"%.40s\" counts as money, even in quotes; if it is a gift, say what it is"),
            item.text);
}

void programme_prizes_read(struct programme_file *file, const struct section *section,
                           size_t stages, Bingo__Item *game)
{
    const struct setting setting = section->of[KEY_PRIZE];
    const struct items items = items_of(&file->pool, section, KEY_PRIZE);
    const size_t count = items.count;
    bool has_percent = false;

    game->n_prizes = stages;
    game->prizes = pool_new(&file->pool, stages, sizeof(Bingo__Prize *));
    for (size_t i = 0; i < stages; i++)
        game->prizes[i] = MESSAGE_NEW(&file->pool, prize);
    for (size_t i = 0; i < count; i++) {
        Bingo__Prize *prize = i < stages ? game->prizes[i] : MESSAGE_NEW(&file->pool, prize);
        read_prize(file, setting, items.of[i], prize);
        has_percent |= prize->percent > 0;
    }
    if (count > 0 && count != stages && stages > 0 &&
        (section->of[KEY_TYPE].text || !section->misspelt))
        findings_add(&file->mistakes, setting.line, setting.name, CODE_BAD_VALUE,
                     _("the number of prizes is %zu, and that of stages %zu; give one prize for "
                       "each stage[[{terminal}, with a comma and a space between them, and quotes "
                       "around a gift that has a comma]]"),
                     count, stages);

    game->at_least = value_of(file, section->of[KEY_AT_LEAST]);
    game->at_most = value_of(file, section->of[KEY_AT_MOST]);
    const struct setting bound = section->of[game->at_most ? KEY_AT_MOST : KEY_AT_LEAST];
    if (game->at_most && game->at_least > game->at_most)
        findings_add(&file->mistakes, bound.line, bound.name, CODE_BAD_VALUE,
                     _("{=%s} is less than {=%s}; change one"), "at-most", "at-least");
    else if (bound.text && !has_percent)
        findings_add(&file->warnings, bound.line, bound.name, CODE_NO_EFFECT,
                     _("{=%s} changes nothing, since no prize of this game is a percentage"),
                     bound.name);
}
