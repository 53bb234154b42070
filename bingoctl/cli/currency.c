#include "bingoctl/cli/currency.h"

#include <glib.h>
#include <string.h>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>
#include <unicode/unum.h>
#include <unicode/ustring.h>

#include "common/util/text.h"

static const char *const counts[] = {"one", "few", "other"};

/* Finds how the currency's country writes numbers. A currency's code begins with its country's
 * code, except for EUR and the codes that begin with X, which belong to no one country. */
static void learn_numbers(struct currency *currency)
{
    const bool shared = *currency->code == 'X' || strcmp(currency->code, "EUR") == 0;
    g_autofree char *country = g_strdup_printf("und_%.2s", currency->code);
    char likely[ULOC_FULLNAME_CAPACITY] = "en";
    UErrorCode status = U_ZERO_ERROR;
    UChar mark[4] = {0};

    if (!shared)
        uloc_addLikelySubtags(country, likely, sizeof likely, &status);
    uloc_toLanguageTag(likely, currency->locale, sizeof currency->locale, false, &status);
    g_autofree char *in_digits = g_strdup_printf("%s@numbers=latn", likely);
    UNumberFormat *numbers = unum_open(UNUM_DECIMAL, NULL, 0, in_digits, NULL, &status);
    if (U_FAILURE(status))
        return;
    unum_setAttribute(numbers, UNUM_FRACTION_DIGITS, currency->digits);
    unum_getSymbol(numbers, UNUM_GROUPING_SEPARATOR_SYMBOL, mark, G_N_ELEMENTS(mark), &status);
    if (!shared && (*mark == '.' || *mark == ','))
        currency->thousands = (char)*mark;
    if (unum_getAttribute(numbers, UNUM_SECONDARY_GROUPING_SIZE) == 2)
        currency->group = 2;
    currency->numbers = numbers;
}

static struct currency *learn(const char *typed)
{
    g_autofree char *code = g_ascii_strup(money_code(typed), -1);
    struct currency *currency = g_new0(struct currency, 1);
    UErrorCode status = U_ZERO_ERROR;
    UChar wide[4];

    *currency = (struct currency){.locale = "en", .digits = 2, .has_coins = true, .group = 3};
    if (strlen(code) != 3 ||
        !ucurr_isAvailable(u_uastrcpy(wide, code), U_DATE_MIN, U_DATE_MAX, &status))
        return currency;
    memcpy(currency->code, code, sizeof currency->code);
    currency->digits = ucurr_getDefaultFractionDigits(wide, &status);
    currency->has_coins =
        ucurr_getDefaultFractionDigitsForUsage(wide, UCURR_USAGE_CASH, &status) > 0;
    learn_numbers(currency);
    return currency;
}

const struct currency *currency_find(const char *currency)
{
    static GHashTable *known;
    static GMutex lock;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);

    if (!known)
        known = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(known, currency))
        g_hash_table_insert(known, g_strdup(currency), learn(currency));
    return g_hash_table_lookup(known, currency);
}

const char *currency_number(char text[MONEY_TEXT_SIZE], int64_t amount, const char *currency)
{
    const struct currency *known = currency_find(currency);
    UErrorCode status = U_ZERO_ERROR;
    UChar wide[MONEY_TEXT_SIZE];

    /* A night stored by 2.0.0 may have paid fractions of a yen. Show those exactly, so that its
     * account still adds up. */
    if (!known->numbers || amount % currency_unit(currency) != 0)
        return money_plain(text, amount);
    const int32_t length = unum_formatDecimal(known->numbers, MONEY_PLAIN(amount), -1, wide,
                                              G_N_ELEMENTS(wide), NULL, &status);
    u_strToUTF8(text, MONEY_TEXT_SIZE, NULL, wide, length, &status);
    return U_SUCCESS(status) ? text : money_plain(text, amount);
}

/* A word in the form for comparing: without case, accents or a final full stop. The caller frees
 * it. */
static char *fold(const char *word)
{
    char *loose = text_normalize(word, TEXT_LOOSE);
    if (g_str_has_suffix(loose, "."))
        loose[strlen(loose) - 1] = '\0';
    return loose;
}

enum place {
    ANY_WORD,
    FIRST_WORD,
    LAST_WORD
};

static bool has_word(const UChar *name, int32_t length, enum place place, const char *folded)
{
    g_autofree char *text = name ? g_utf16_to_utf8(name, length, NULL, NULL, NULL) : NULL;
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);

    for (size_t i = 0; words[i]; i++) {
        g_autofree char *word = fold(words[i]);
        if ((place == ANY_WORD || (place == FIRST_WORD ? i == 0 : !words[i + 1])) &&
            strcmp(word, folded) == 0)
            return true;
    }
    return false;
}

static bool has_name(const char *code, const char *locale, enum place place, const char *folded)
{
    UChar wide[4];
    int32_t length;

    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        const UChar *name = ucurr_getPluralName(u_uastrcpy(wide, code), locale, NULL, counts[i],
                                                &length, &(UErrorCode){U_ZERO_ERROR});
        if (has_word(name, length, place, folded))
            return true;
    }
    return false;
}

/* The currency's own word comes last in English ("Mexican pesos") and first in Spanish ("pesos
 * mexicanos"). */
static bool has_usual_name(const char *code, const char *folded)
{
    return has_name(code, "en", LAST_WORD, folded) || has_name(code, "es", FIRST_WORD, folded);
}

bool currency_goes_by(const char *currency, const char *word)
{
    static const UCurrNameStyle styles[] = {UCURR_SYMBOL_NAME, UCURR_NARROW_SYMBOL_NAME};
    const struct currency *known = currency_find(currency);
    const char *const locales[] = {known->locale, "en", "root"}; /* root has US$ */
    g_autofree char *folded = fold(word);
    g_autofree char *own = fold(currency);
    UChar wide[4];
    int32_t length;

    if (strcmp(folded, own) == 0)
        return true;
    if (!*known->code)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(locales) * G_N_ELEMENTS(styles); i++) {
        const UChar *sign =
            ucurr_getName(u_uastrcpy(wide, known->code), locales[i / 2], styles[i % 2], NULL,
                          &length, &(UErrorCode){U_ZERO_ERROR});
        if (has_word(sign, length, ANY_WORD, folded))
            return true;
    }
    return strcasecmp(folded, known->code) == 0 || has_usual_name(known->code, folded) ||
           has_name(known->code, known->locale, ANY_WORD, folded);
}

bool currency_is_a_name(const char *word)
{
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration *codes = ucurr_openISOCurrencies(UCURR_COMMON | UCURR_NON_DEPRECATED, &status);
    g_autofree char *folded = fold(word);
    bool found = false;

    for (const char *code; !found && (code = uenum_next(codes, NULL, &status));)
        found = has_usual_name(code, folded);
    uenum_close(codes);
    return found;
}
