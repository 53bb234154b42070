#include "tests/support/test.h"

#include "bingoctl/cli/amount.h"

TEST(amounts_are_read_as_people_type_them)
{
    static const struct {
        const char *text;
        int64_t amount;
    } amounts[] = {{"7", 700},
                   {"7.5", 750},
                   {"7,50", 750},
                   {"€7.50", 750},
                   {"7,50 €", 750},
                   {"EUR 7", 700},
                   {"7eur", 700},
                   {".5", 50},
                   {"0", 0},
                   {"1 000", 100000},
                   {"1\u00A0000,05", 100005},
                   {"1,000.50", 100050},
                   {"1.000,50", 100050},
                   {"1,000,000", 100000000},
                   {"1'000", 100000},
                   {"20 euros", 2000},
                   {"007", 700}};
    for (size_t i = 0; i < G_N_ELEMENTS(amounts); i++) {
        int64_t amount = -1;
        assert_int_equal(amount_parse(amounts[i].text, "EUR", &amount, ERROR_IGNORED), AMOUNT_READ);
        assert_int_equal(amount, amounts[i].amount);
    }
}

TEST(what_is_meant_as_an_amount_and_is_none_is_told_from_a_gift)
{
    static const char *const faulty[] = {"1,000",
                                         "1.000",
                                         "0.125",
                                         "-5",
                                         "€-5",
                                         "20,30,40",
                                         "1 2",
                                         "1,00,0",
                                         "1,000,50",
                                         "99999999999999999999999",
                                         "2O",
                                         "20 GBP",
                                         "25%",
                                         "S/ 50",
                                         "Q 50",
                                         "100 kr",
                                         "20 pesos",
                                         "20 quid",
                                         "£5",
                                         "25% of the sales",
                                         "¥500",
                                         "R$ 7",
                                         "50 € cash",
                                         "50 euros each",
                                         "50 US dollars",
                                         "€50 cash prize",
                                         "50 en efectivo"};
    static const char *const gifts[] = {
        "", "A ham", "2 hams", "€", "€10 voucher", "2nd prize", "10% off a meal", "2 big red hams"};
    struct error err;
    int64_t amount;

    for (size_t i = 0; i < G_N_ELEMENTS(faulty); i++)
        assert_int_equal(amount_parse(faulty[i], "EUR", &amount, &err), AMOUNT_FAULTY);
    for (size_t i = 0; i < G_N_ELEMENTS(gifts); i++)
        assert_int_equal(amount_parse(gifts[i], "EUR", &amount, &err), AMOUNT_NONE);
    amount_parse("1,500", "", &amount, &err);
    assert_contains(err.text, "two ways; write 1500,");
}

TEST(each_currency_has_its_own_signs_digits_and_groups)
{
    static const struct {
        const char *currency;
        const char *text;
        int64_t amount; /* -1 if it is refused */
    } amounts[] = {
        {"PEN", "S/ 50", 5000},    {"PEN", "S/.50", 5000},      {"PEN", "50 soles", 5000},
        {"GTQ", "Q 50", 5000},     {"BRL", "R$ 7", 700},        {"USD", "US$7", 700},
        {"MXN", "$7", 700},        {"CAD", "$7", 700},          {"JPY", "￥7", 700},
        {"SEK", "100 kr", 10000},  {"DKK", "100 kr.", 10000},   {"kr", "100 kr", 10000},
        {"PLN", "7,50 zł", 750},   {"CLP", "$10.000", 1000000}, {"CRC", "₡2.000", 200000},
        {"JPY", "¥1,000", 100000}, {"JPY", "1000.00", 100000},  {"INR", "₹1,00,000", 10000000},
        {"USD", "1,000", 100000},  {"CHF", "1’000.50", 100050}, {"KWD", "1.500", 150},
        {"USD", "1.000", -1},      {"JPY", "7.50", -1},         {"CLP", "€5", -1},
        {"PEN", "Q 50", -1},       {"", "S/ 50", -1},           {"KWD", "1.505", -1}};

    for (size_t i = 0; i < G_N_ELEMENTS(amounts); i++) {
        int64_t amount = -1;
        const bool read = amount_parse(amounts[i].text, amounts[i].currency, &amount,
                                       ERROR_IGNORED) == AMOUNT_READ;
        if ((read ? amount : -1) != amounts[i].amount)
            fail_msg("%s in %s gives %lld", amounts[i].text, amounts[i].currency,
                     read ? (long long)amount : -1);
    }
}

TEST(what_is_shown_can_be_typed_back)
{
    static const char *const currencies[] = {"",    "EUR", "USD", "CLP", "JPY", "INR", "SEK",
                                             "CHF", "BRL", "CRC", "KWD", "EGP", "kr"};

    for (size_t i = 0; i < G_N_ELEMENTS(currencies); i++) {
        for (int64_t amount = 100; amount < 10000000000; amount = amount * 7 + 100) {
            int64_t read = -1;
            amount_parse(MONEY(amount, currencies[i]), currencies[i], &read, ERROR_IGNORED);
            if (read != amount)
                fail_msg("%s is read as %lld", MONEY(amount, currencies[i]), (long long)read);
        }
    }
}

TEST(a_percentage_is_rounded_down)
{
    uint32_t percent;
    assert_int_equal(amount_parse_percent("12,5 %", &percent, ERROR_IGNORED), AMOUNT_READ);
    assert_int_equal(money_percent_of(1007, percent), 125);
    assert_int_equal(money_percent_of(INT64_C(4000000000000000000), percent),
                     INT64_C(500000000000000000));
    assert_int_equal(amount_parse_percent("101%", &percent, ERROR_IGNORED), AMOUNT_FAULTY);
    assert_int_equal(amount_parse_percent("10% off", &percent, ERROR_IGNORED), AMOUNT_NONE);
}

TEST(an_amount_is_shown_with_its_currency)
{
    assert_string_equal(MONEY(750, ""), "7.50");
    assert_string_equal(MONEY(-5, "EUR"), "-€0.05");
    assert_string_equal(MONEY(123400, "USD"), "$1,234.00");
    assert_string_equal(MONEY(1000000, "CLP"), "10.000 CLP");
    assert_string_equal(MONEY(33334, "JPY"), "333.34 JPY");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(amounts_are_read_as_people_type_them),
        cmocka_unit_test(what_is_meant_as_an_amount_and_is_none_is_told_from_a_gift),
        cmocka_unit_test(each_currency_has_its_own_signs_digits_and_groups),
        cmocka_unit_test(what_is_shown_can_be_typed_back),
        cmocka_unit_test(a_percentage_is_rounded_down),
        cmocka_unit_test(an_amount_is_shown_with_its_currency),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
