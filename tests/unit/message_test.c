/* Unpacking what a peer sent. */
#include "common/limits.h"
#include "common/wire/message.h"
#include "tests/support/test.h"

/* An Open whose rules come so many times, each with one empty stage. */
static const Bingo__Open *unpack_repeats(struct pool *pool, int count)
{
    GString *bytes = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_len(bytes, "\x1a\x02\x0a\x00", 4);
    const Bingo__Open *open = MESSAGE_UNPACK(pool, open, bytes->str, bytes->len);
    g_string_free(bytes, TRUE);
    return open;
}

TEST(a_field_that_is_repeated_without_end_cannot_exhaust_the_memory)
{
    struct pool pool = {0};
    assert_int_equal(unpack_repeats(&pool, 10)->rules->n_stages, 10);
    assert_null(unpack_repeats(&pool, 5000)); /* 100 MB, unchecked */
    assert_null(unpack_repeats(&pool, LIMIT_FRAME / 4));
    pool_free(&pool);
}

TEST(scrubbing_reaches_nested_repeated_and_chosen_strings)
{
    char argument[] = "a\033b";
    char sentence[] = "caf\xc3\xa9\xff";
    char salt[] = "\a";
    Bingo__Error error = BINGO__ERROR__INIT;
    Bingo__Reply reply = BINGO__REPLY__INIT;
    Bingo__Event event = BINGO__EVENT__INIT;

    error.n_arguments = 2;
    error.arguments = (char *[]){"", argument};
    error.sentence = sentence;
    reply.body_case = BINGO__REPLY__BODY_ERROR;
    reply.error = &error;
    event.body_case = BINGO__EVENT__BODY_SALT;
    event.salt = salt;
    message_scrub(&reply.base);
    message_scrub(&event.base);
    assert_string_equal(argument, "a?b");
    assert_string_equal(sentence, "caf\xc3\xa9?");
    assert_string_equal(salt, "?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_that_is_repeated_without_end_cannot_exhaust_the_memory),
        cmocka_unit_test(scrubbing_reaches_nested_repeated_and_chosen_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
