/* What ICU knows of a currency: its digits, how its own country writes numbers, and its names. A
 * currency is given as a programme has it: a code, a sign, other text, or "". */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "common/night/money.h"

struct currency {
    char code[4];        /* empty if ICU does not know it */
    char locale[32];     /* of its country, as a tag such as es-CL */
    int digits;          /* after the point */
    char thousands;      /* the mark that always separates thousands in this currency; or 0 */
    bool has_coins;      /* if not, a mark before three digits is never a decimal point */
    int group;           /* how many digits stand together before the last three */
    const void *numbers; /* a UNumberFormat, or NULL */
};

/* It lasts as long as the program. Any thread may ask. */
const struct currency *currency_find(const char *currency);

/* The least amount that can be paid in it, in hundredths. */
static inline int64_t currency_unit(const char *currency)
{
    return currency_find(currency)->digits == 0 ? 100 : 1;
}

/* Writes an amount that is not negative, without any sign, and returns it. */
const char *currency_number(char text[MONEY_TEXT_SIZE], int64_t amount, const char *currency);

/* Whether a word or a sign names it, in its own country, in English or in Spanish. */
bool currency_goes_by(const char *currency, const char *word);

/* Whether a word, such as "pesos", names any currency in English or in Spanish. */
bool currency_is_a_name(const char *word);
