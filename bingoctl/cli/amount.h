/* Amounts of money as people type and read them. A currency is as in currency.h. */
#pragma once

#include "common/night/money.h"
#include "common/util/error.h"

enum amount_reading {
    AMOUNT_READ,
    AMOUNT_NONE,   /* other text, such as a gift */
    AMOUNT_FAULTY, /* meant as an amount, but ambiguous, negative, too fine, too large or foreign */
};

/* Reads 7, 7.5, 7,50, €7.50, 7,50 €, EUR 7, 7 euros, S/ 7, 1,000.50 or 1 000, into hundredths. A
 * number with any other short sign or word, or with the name of other money, is faulty. Unless it
 * is an amount, err says why. */
enum amount_reading amount_parse(const char *text, const char *currency, int64_t *amount,
                                 struct error *err);

/* Whether a text has more than a number and a currency's code or sign, and so could name a gift. */
bool amount_has_words(const char *text, const char *currency);

/* Reads "25%" or "12,5 %", up to 100. */
enum amount_reading amount_parse_percent(const char *text, uint32_t *percent, struct error *err);

/* Writes "7.50", with a currency "€7.50" or "10.000 CLP", and returns it. */
const char *amount_text(char text[MONEY_TEXT_SIZE], int64_t amount, const char *currency);
#define MONEY(amount, currency) amount_text((char[MONEY_TEXT_SIZE]){0}, amount, currency)
