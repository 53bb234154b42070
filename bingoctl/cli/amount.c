#include "bingoctl/cli/amount.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "bingoctl/cli/currency.h"
#include "common/limits.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define DIGITS "0123456789"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define MARKS ".,' "

enum {
    TYPED_SIZE = 64,
    GROUP = 3,
    SHORT_WORD = 3, /* letters, as in "lei" */
};

/* Whether the text on one side of a number is nothing, or a code or a sign: "€", "R$", "EUR". */
static bool is_code_or_sign(const char *text, const char *currency)
{
    const size_t letters = strspn(text, CAPITALS);
    int32_t sign;

    if (!*text ||
        (*currency ? strcasecmp(text, currency) == 0 : letters == 3 && *currency_find(text)->code))
        return true;
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text + letters, -1, &sign);
    return letters <= 3 && size > 0 && sign != 0 && !text[letters + (size_t)size] &&
           utf8proc_category(sign) == UTF8PROC_CATEGORY_SC;
}

static bool is_currency(const char *text, const char *currency)
{
    return is_code_or_sign(text, currency) || currency_goes_by(currency, text);
}

static bool is_foreign(const char *text, const char *currency)
{
    return *text && is_code_or_sign(text, currency) && *currency_find(currency)->code &&
           !currency_goes_by(currency, text);
}

static bool is_short(const char *word)
{
    int letters = 0;

    for (const char *at = word; *at; at = g_utf8_next_char(at))
        letters += g_unichar_isalnum(g_utf8_get_char(at)) != 0;
    return letters <= SHORT_WORD;
}

static bool speaks_of_money(const char *text, const char *currency)
{
    static const char slang[] = "^(quid|bucks|cash|each|per ?cent|por ciento|efectivo|cada uno|"
                                "% (of|de)( the| las?)? (sales|takings|ventas?))$";
    return is_currency(text, currency) || g_regex_match_simple(slang, text, G_REGEX_CASELESS, 0) ||
           currency_is_a_name(text);
}

/* Whether the text on one side of a number may well be meant as money: "kr", "euros each" or "in
 * cash", but not "voucher". */
static bool is_like_money(const char *text, const char *currency)
{
    g_auto(GStrv) words = g_strsplit(text, " ", 0);
    bool has_money = false;

    if (speaks_of_money(text, currency) || (!strchr(text, ' ') && is_short(text)))
        return true;
    for (char **word = words; *word; word++) {
        if (speaks_of_money(*word, currency))
            has_money = true;
        else if (!is_short(*word) && strcasecmp(*word, "prize") != 0)
            return false;
    }
    return has_money;
}

static bool refuse_form(const char *typed, struct error *err)
{
    if (!*typed)
        return error_set(err, CODE_MISSING, _("an amount is needed, such as 7.50"));
    return error_set(err, CODE_BAD_VALUE,
                     _("\"%.40s\" is not an amount; write it like 7.50, with at most two decimals"),
                     typed);
}

/* Reads a whole number that may have thousands separators, all of one kind. The last group has
 * three digits, and the earlier ones have either three or `group`. */
static bool read_whole(const char *text, size_t size, int group, int64_t *value)
{
    g_autofree char *pattern = g_strdup_printf(
        "^(\\d*|[1-9]\\d{0,2}([" MARKS "])((\\d{3}\\2)*|(\\d{%d}\\2)*)\\d{3})$", group);
    g_autofree char *whole = g_strndup(text, size);

    *value = 0;
    for (const char *at = whole; *at; at++)
        if (g_ascii_isdigit(*at) && *value <= LIMIT_MONEY)
            *value = *value * 10 + (*at - '0');
    return !whole[strspn(whole, DIGITS)] || g_regex_match_simple(pattern, whole, 0, 0);
}

/* number has only digits and marks, and ends in a digit. */
static bool read_number(const char *number, const char *typed, const struct currency *currency,
                        int64_t *hundredths, struct error *err)
{
    const size_t size = strlen(number);
    size_t tail = 0;

    while (tail < size && strchr(DIGITS, number[size - 1 - tail]))
        tail++;
    const char *last = tail < size ? number + size - 1 - tail : NULL;
    /* The last mark is the point unless it comes twice, as in 1,000,000. */
    bool point = last && strchr(".,", *last) && strchr(number, *last) == last;
    /* A single mark before three digits, as in 1.500, is ambiguous. The currency settles it if it
     * can, and otherwise it is refused. */
    if (point && tail == GROUP && strpbrk(number, MARKS) == last && *number != '0') {
        point = currency->has_coins && *last != currency->thousands;
        if (point && currency->digits < GROUP)
            return error_set(err, CODE_AMBIGUOUS,
                             _("\"%1$.40s\" could be read in two ways; write %2$.*3$s%4$s, or at "
                               "most two decimals"),
                             typed, number, (int)(last - number), last + 1);
    }
    /* Hundredths can hold 1.500 in a currency of three decimals, but not 1.505. */
    const bool too_fine =
        point && tail > 2 && !((int)tail == currency->digits && number[size - 1] == '0');
    if (too_fine ||
        !read_whole(number, point ? (size_t)(last - number) : size, currency->group, hundredths))
        return refuse_form(typed, err);
    *hundredths =
        *hundredths * 100 + (point ? (last[1] - '0') * 10 + (tail > 1 ? last[2] - '0' : 0) : 0);
    if (currency->digits == 0 && *hundredths % 100 != 0)
        return error_set(err, CODE_BAD_VALUE, _("%s has no decimals, so \"%.40s\" cannot be paid"),
                         currency->code, typed);
    return *hundredths <= LIMIT_MONEY ||
           error_set(err, CODE_TOO_LARGE, _("\"%.40s\" is more than the limit of %s"), typed,
                     MONEY_PLAIN(LIMIT_MONEY));
}

/* A text as its first number and what stands on either side. */
struct parts {
    char before[TYPED_SIZE];
    char number[TYPED_SIZE];
    char after[TYPED_SIZE];
    bool negative;
};

/* Whether a point ends an abbreviation, as in "Rs.50" and "S/.50", and so is not a decimal
 * point. */
static bool is_abbreviated(const char *text, const char *point)
{
    return point > text && (g_ascii_isalpha(point[-1]) || point[-1] == '/');
}

static bool split(const char *typed, struct parts *parts)
{
    g_autofree char *tidy = text_normalize(typed, TEXT_TIDY);
    g_autoptr(GString) plain = g_string_new(tidy);

    g_string_replace(plain, "’", "'", 0);
    const bool fits = text_copy(parts->before, TYPED_SIZE, plain->str);
    char *start = strpbrk(parts->before, DIGITS);

    if (!fits || !start)
        return false;
    size_t size = strspn(start, DIGITS MARKS);
    while (!strchr(DIGITS, start[size - 1]))
        size--;
    const bool bare_point = start > parts->before && strchr(".,", start[-1]) &&
                            !is_abbreviated(parts->before, start - 1);
    snprintf(parts->number, TYPED_SIZE, "%s%.*s", bare_point ? "0." : "", (int)size, start);
    text_copy(parts->after, TYPED_SIZE, start + size);
    *(start - bare_point) = '\0';
    char *minus = strchr(parts->before, '-');
    parts->negative = minus != NULL;
    if (minus)
        *minus = ' ';
    g_strstrip(parts->before);
    g_strstrip(parts->after);
    return true;
}

bool amount_has_words(const char *text, const char *currency)
{
    struct parts parts;
    return !split(text, &parts) || !is_code_or_sign(parts.before, currency) ||
           !is_code_or_sign(parts.after, currency);
}

enum amount_reading amount_parse(const char *text, const char *currency, int64_t *amount,
                                 struct error *err)
{
    struct parts parts;

    if (!split(text, &parts) || !is_like_money(parts.before, currency) ||
        !is_like_money(parts.after, currency)) {
        refuse_form(text, err);
        return AMOUNT_NONE;
    }
    bool ok = false;
    if (is_foreign(parts.before, currency) || is_foreign(parts.after, currency))
        error_format(err, CODE_BAD_VALUE, _("\"%.40s\" is in another currency than %s"), text,
                     currency);
    else if (!is_currency(parts.before, currency) || !is_currency(parts.after, currency))
        error_format(
            err, CODE_BAD_VALUE,
            _("\"%.40s\" is not an amount in the night's currency; write the number alone"), text);
    else if (parts.negative)
        error_format(err, CODE_BAD_VALUE,
                     _("\"%.40s\" is less than nothing; write it without the minus"), text);
    else
        ok = read_number(parts.number, text, currency_find(currency), amount, err);
    return ok ? AMOUNT_READ : AMOUNT_FAULTY;
}

enum amount_reading amount_parse_percent(const char *text, uint32_t *percent, struct error *err)
{
    struct parts parts;
    int64_t hundredths = 0;
    const bool meant = split(text, &parts) && !*parts.before && strcmp(parts.after, "%") == 0;

    if (meant && !parts.negative &&
        read_number(parts.number, text, currency_find(""), &hundredths, err) &&
        hundredths <= MONEY_WHOLE) {
        *percent = (uint32_t)hundredths;
        return AMOUNT_READ;
    }
    error_format(err, CODE_BAD_VALUE,
                 _("\"%.40s\" is not a percentage from 0 to 100, with at most two decimals"), text);
    return meant ? AMOUNT_FAULTY : AMOUNT_NONE;
}

const char *amount_text(char text[MONEY_TEXT_SIZE], int64_t amount, const char *currency)
{
    const char *sign = money_sign(currency);
    const bool named = *currency && !*sign;

    g_snprintf(text, MONEY_TEXT_SIZE, "%s%s%s%s%.*s", amount < 0 ? "-" : "", sign,
               currency_number((char[MONEY_TEXT_SIZE]){0}, llabs(amount), currency),
               named ? " " : "", named ? LIMIT_CURRENCY : 0, currency);
    return text;
}
