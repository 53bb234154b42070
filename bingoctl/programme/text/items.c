#include "bingoctl/programme/text/items.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/amount.h"

const char *items_separator(enum key key)
{
    /* A comma alone may be the decimal sign of an amount. */
    if (key_table[key].type == VALUE_PRIZES)
        return ", ";
    return key_is_list(key) ? "," : NULL;
}

struct items items_split(struct pool *pool, const char *list, const char *separator)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(struct ini_item));
    for (struct ini_item item; ini_next_item(pool, &list, separator, &item);)
        g_array_append_val(all, item);
    return (struct items){pool_copy(pool, all->data, all->len * sizeof(struct ini_item)), all->len};
}

static bool are_amounts(struct items items, const struct section *night)
{
    const char *currency = night->of[KEY_CURRENCY].text ? night->of[KEY_CURRENCY].text : "";
    for (size_t i = 0; i < items.count; i++)
        if (amount_parse_percent(items.of[i].text, &(uint32_t){0}, ERROR_IGNORED) != AMOUNT_READ &&
            amount_parse(items.of[i].text, currency, &(int64_t){0}, ERROR_IGNORED) != AMOUNT_READ)
            return false;
    return items.count > 1;
}

struct items items_of(struct pool *pool, const struct section *section, enum key key)
{
    const struct setting setting = section->of[key];
    const char *separator = items_separator(key);

    if (!setting.text)
        return (struct items){0};
    /* A book's name may have a comma. */
    if (!separator || (key_table[key].type == VALUE_BOOKS &&
                       sections_find(section->all, SECTION_BOOK, setting.text))) {
        const struct ini_item whole = {pool_text(pool, setting.text), setting.typed,
                                       g_strcmp0(setting.text, setting.typed) != 0};
        return (struct items){pool_copy(pool, &whole, sizeof whole), 1};
    }
    /* Some people put every value in quotes, even a list. Around prizes, the quotes make one gift
     * of all that they hold, unless that is several amounts. */
    const struct items unquoted = items_split(pool, setting.text, separator);
    if (key_table[key].type == VALUE_PRIZES && !are_amounts(unquoted, section->all->of[0]))
        return items_split(pool, setting.typed, separator);
    return unquoted;
}

const char *items_shown(struct pool *pool, enum key key, struct ini_item item)
{
    const bool quotes_matter =
        key_table[key].type == VALUE_PRIZES && item.quoted && strpbrk(item.text, "0123456789") &&
        g_strcmp0(ini_quote(pool, item.text, items_separator(key)), item.text) == 0;
    return quotes_matter ? item.typed : item.text;
}
