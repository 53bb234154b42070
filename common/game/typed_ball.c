#include "common/game/typed_ball.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>
#include <strings.h>

#include "common/util/text.h"
#include "common/wire/refusal.h"

/* The first two balls that a text could be; 0 where there are fewer. */
struct matches {
    int first;
    int second;
};

static struct matches match(const struct symbols *symbols, const char *text, enum text_form form,
                            bool whole)
{
    struct matches found = {0};
    char *typed = text_normalize(text, form);
    const size_t length = strlen(typed);
    for (int ball = 1; length > 0 && ball <= symbols->count && !found.second; ball++) {
        char *symbol = text_normalize(symbols_text(symbols, ball), form);
        if (strncmp(symbol, typed, length + whole) == 0)
            *(found.first ? &found.second : &found.first) = ball;
        g_free(symbol);
    }
    g_free(typed);
    return found;
}

/* Tries exact matches first, then ignores case, then accents, and only then tries prefixes. So
 * "ano" and "año", or "cat" and "catfish", can share a list. */
static struct matches match_words(const struct symbols *symbols, const char *text)
{
    struct matches found = {0};
    for (enum text_form form = TEXT_TIDY; form <= TEXT_LOOSE && !found.first; form++)
        found = match(symbols, text, form, true);
    return found.first ? found : match(symbols, text, TEXT_LOOSE, false);
}

/* Whether a typed number may stand for a ball. It may not if some symbol starts with a digit, since
 * it is then more likely a mistyped symbol. */
static bool numbers_mean_balls(const struct symbols *symbols)
{
    for (int ball = 1; ball <= symbols->count && !symbols_are_numbers(symbols); ball++)
        if (isdigit((unsigned char)symbols_text(symbols, ball)[0]))
            return false;
    return true;
}

static bool is_letter(const struct format *format, int letter)
{
    for (int column = 0; letter && column < format->columns; column++)
        if (format_column_letter(format, column) == letter)
            return true;
    return false;
}

static bool read_number(const struct format *format, const char *text, int *ball, struct error *err)
{
    char letter[2] = "";
    const char *digits = text;
    uint64_t number;

    /* A number may follow a colour, as in "red 2", but only the colour of its own column. */
    for (int column = 0; column < format->columns; column++) {
        const char *color = format_column_color(format, column);
        if (color && strncasecmp(text, color, strlen(color)) == 0 &&
            text_to_number(text + strlen(color) + strspn(text + strlen(color), " -"),
                           (uint64_t)format->balls, &number) &&
            number > 0 && format_ball_column(format, (int)number) == column) {
            *ball = (int)number;
            return true;
        }
    }
    if (is_letter(format, toupper((unsigned char)*text))) {
        letter[0] = (char)toupper((unsigned char)*text);
        digits += 1 + strspn(text + 1, " -");
    }
    if (!*digits || digits[strspn(digits, "0123456789")])
        return refuse(err, BALL_UNKNOWN, text);
    if (!text_to_number(digits, (uint64_t)format->balls, &number) || number == 0)
        return refuse(err, BALL_BEYOND, digits, DECIMAL(format->balls));
    *ball = (int)number;
    const char right[2] = {format_column_letter(format, format_ball_column(format, *ball))};
    if (letter[0] && letter[0] != right[0])
        return refuse(err, BALL_WRONG_LETTER, DECIMAL(number), right, letter);
    return true;
}

bool typed_ball_read(const struct deck_info *deck, const char *text, int *ball, struct error *err)
{
    const struct symbols *symbols = &deck->symbols;

    if (!text_is_clean(text, LIMIT_PHRASE))
        return refuse(err, BALL_UNKNOWN, text);
    if (!symbols_are_numbers(symbols)) {
        const struct matches found = match_words(symbols, text);
        *ball = found.first;
        if (found.second)
            return refuse(err, BALL_AMBIGUOUS, text, symbols_text(symbols, found.first),
                          symbols_text(symbols, found.second));
        if (found.first)
            return true;
    }
    if (!numbers_mean_balls(symbols))
        return refuse(err, BALL_UNKNOWN, text);
    char *tidy = text_normalize(text, TEXT_TIDY);
    const bool ok = read_number(&deck->format, tidy, ball, err);
    g_free(tidy);
    return ok;
}
