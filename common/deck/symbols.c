#include "common/deck/symbols.h"

#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "common/util/text.h"

void symbols_reset(struct symbols *symbols, int count)
{
    symbols_free(symbols);
    symbols->count = count;
    symbols->of = g_malloc0_n((size_t)count, sizeof *symbols->of);
    symbols->users = g_malloc0(sizeof *symbols->users);
    *symbols->users = 1;
}

void symbols_set_numbers(struct symbols *symbols, int count)
{
    symbols_reset(symbols, count);
    for (int i = 0; i < count; i++)
        snprintf(symbols->of[i].text, sizeof symbols->of[i].text, "%d", i + 1);
}

struct symbols symbols_copy(const struct symbols *symbols)
{
    if (symbols->users)
        ++*symbols->users;
    return *symbols;
}

void symbols_free(struct symbols *symbols)
{
    if (symbols->users && --*symbols->users == 0) {
        g_free(symbols->of);
        g_free(symbols->users);
    }
    *symbols = (struct symbols){0};
}

static bool symbol_is_valid(const struct symbols *symbols, int index)
{
    const struct symbol *symbol = &symbols->of[index];
    char number[16];

    for (int earlier = 0; earlier < index; earlier++)
        if (strcmp(symbol->text, symbols->of[earlier].text) == 0)
            return false;
    snprintf(number, sizeof number, "%d", index + 1);
    if (symbols_are_numbers(symbols) && strcmp(symbol->text, number) != 0)
        return false;
    return *symbol->text && text_is_clean(symbol->text, LIMIT_SYMBOL) &&
           text_is_clean(symbol->picture, LIMIT_FILE_NAME) &&
           text_is_clean(symbol->clue, LIMIT_SYMBOL) &&
           (*symbol->clue != '\0') == symbols_have_clues(symbols);
}

bool symbols_are_valid(const struct symbols *symbols)
{
    for (int i = 0; i < symbols->count; i++)
        if (!symbol_is_valid(symbols, i))
            return false;
    return text_is_clean(symbols->list, LIMIT_FILE_NAME);
}
