#include "common/deck/card_set.h"
#include "common/deck/rng.h"
#include "tests/support/test.h"

#define SPAN 120

/* A set, and beside it the same as one flag a number. */
struct twin {
    struct card_set set;
    bool has[SPAN + 1];
};

static void change_at_random(struct twin *twin, struct rng *rng)
{
    const bool adding = rng_below(rng, 2);
    const uint32_t first = rng_below(rng, SPAN);
    const uint32_t length = rng_below(rng, rng_below(rng, 10) ? 4 : SPAN);
    const uint32_t last = first + length < SPAN ? first + length : SPAN - 1;
    (adding ? card_set_add : card_set_remove)(&twin->set, first, last);
    for (uint32_t number = first; number <= last; number++)
        twin->has[number] = adding;
}

static void assert_twins_agree(const struct twin *twin)
{
    size_t ranges = 0;
    for (uint32_t number = 0; number < SPAN; number++) {
        assert_int_equal(card_set_has(&twin->set, number), twin->has[number]);
        ranges += twin->has[number] && !twin->has[number + 1];
    }
    assert_int_equal(twin->set.count, ranges);
}

static void assert_survives_as_text(const struct card_set *set)
{
    GString *text = g_string_new(NULL);
    struct card_set again = {0};
    struct error err;
    card_set_format(set, text);
    assert_int_equal(card_set_parse(&again, text->str, &err), set->count > 0);
    assert_true(card_set_equal(set, &again));
    card_set_free(&again);
    g_string_free(text, TRUE);
}

TEST(adding_and_removing_ranges_agrees_with_a_bitmap)
{
    struct twin twin = {0};
    struct rng rng;
    rng_from_seed(&rng, "test", "ranges");
    for (int step = 0; step < 10000; step++) {
        change_at_random(&twin, &rng);
        assert_twins_agree(&twin);
        assert_survives_as_text(&twin.set);
    }
    card_set_free(&twin.set);
}

TEST(adding_and_removing_sets_agrees_with_a_bitmap)
{
    struct twin twin = {0};
    struct twin other = {0};
    struct rng rng;
    rng_from_seed(&rng, "test", "sets");
    for (int step = 0; step < 4000; step++) {
        const bool adding = step % 2;
        change_at_random(&twin, &rng);
        change_at_random(&other, &rng);
        struct twin result = twin;
        result.set = card_set_copy(&twin.set);
        (adding ? card_set_add_all : card_set_remove_all)(&result.set, &other.set);
        for (int number = 0; number < SPAN; number++)
            if (other.has[number])
                result.has[number] = adding;
        assert_twins_agree(&result);
        assert_int_equal(card_set_equal(&result.set, &twin.set),
                         memcmp(result.has, twin.has, sizeof twin.has) == 0);
        card_set_free(&result.set);
    }
    card_set_free(&twin.set);
    card_set_free(&other.set);
}

TEST(typed_ranges_are_sorted_and_joined)
{
    struct card_set set = {0};
    GString *text = g_string_new(NULL);
    struct error err;
    assert_true(card_set_parse(&set, "999999999, 300 ,0241 - 250,1-240,7", &err));
    card_set_format(&set, text);
    assert_string_equal(text->str, "1-250,300,999999999");
    card_set_free(&set);
    g_string_free(text, TRUE);
}

TEST(a_bad_range_leaves_the_set_empty)
{
    static const char *const bad[] = {"",      "1,",  "5-1", "-5",        "5-",
                                      "1-2-3", "1 2", "1,x", "1000000000"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        struct card_set set = {0};
        struct error err;
        assert_false(card_set_parse(&set, bad[i], &err));
        assert_contains(err.text, "1-240,300");
        assert_int_equal(set.count, 0);
    }
}

TEST(separate_ranges_have_a_limit)
{
    struct card_set set = {0};
    GString *text = g_string_new(NULL);
    struct error err;
    for (int i = 0; i < LIMIT_CARD_RANGES; i++)
        g_string_append_printf(text, "%s%d", i ? "," : "", 2 * i);
    assert_true(card_set_parse(&set, text->str, &err));
    card_set_free(&set);
    g_string_append(text, ",999999");
    assert_false(card_set_parse(&set, text->str, &err));
    g_string_free(text, TRUE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adding_and_removing_ranges_agrees_with_a_bitmap),
        cmocka_unit_test(adding_and_removing_sets_agrees_with_a_bitmap),
        cmocka_unit_test(typed_ranges_are_sorted_and_joined),
        cmocka_unit_test(a_bad_range_leaves_the_set_empty),
        cmocka_unit_test(separate_ranges_have_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
