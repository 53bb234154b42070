#include "common/night/money.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const struct {
    const char *code;
    const char *sign;
} signs[] = {{"EUR", "€"}, {"GBP", "£"}, {"USD", "$"}, {"INR", "₹"}};

const char *money_plain(char text[MONEY_TEXT_SIZE], int64_t amount)
{
    snprintf(text, MONEY_TEXT_SIZE, "%s%lld.%02lld", amount < 0 ? "-" : "", llabs(amount / 100),
             llabs(amount % 100));
    return text;
}

const char *money_code(const char *currency)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (strcasecmp(currency, signs[i].sign) == 0)
            return signs[i].code;
    return currency;
}

const char *money_sign(const char *currency)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (money_same_currency(currency, signs[i].code))
            return signs[i].sign;
    return "";
}

bool money_same_currency(const char *a, const char *b)
{
    return strcasecmp(money_code(a), money_code(b)) == 0;
}
