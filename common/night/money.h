/* Money is counted in hundredths of the currency, and percentages in hundredths of a percent.
 * bingoctl reads and formats them for people. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define MONEY_TEXT_SIZE 64
#define MONEY_WHOLE 10000 /* 100% */

/* Writes "7.50", whatever the currency, and returns it. */
const char *money_plain(char text[MONEY_TEXT_SIZE], int64_t amount);
#define MONEY_PLAIN(amount) money_plain((char[MONEY_TEXT_SIZE]){0}, amount)

/* The code of a currency that may be given by its sign: "EUR" for "€". Any other stays as it is. */
const char *money_code(const char *currency);

/* The sign of a currency, such as "€" for "EUR"; "" if it has none. */
const char *money_sign(const char *currency);

bool money_same_currency(const char *a, const char *b);

/* So many percent of an amount that is not negative, rounded down. */
static inline int64_t money_percent_of(int64_t amount, uint32_t percent)
{
    return amount / MONEY_WHOLE * percent + amount % MONEY_WHOLE * percent / MONEY_WHOLE;
}
