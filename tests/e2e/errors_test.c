/* Errors and notes as scripts get them, and as each terminal words them. */
#include <jansson.h>

#include "tests/support/sandbox.h"

#define COLUMNS "printf 'cat,gato,chat\\ndog,perro,chien\\n' > pets.csv"

/* The one object that a command printed. The caller frees it. */
static json_t *only_object(struct result result)
{
    json_t *object = json_loads(result.out, 0, NULL);
    assert_non_null(object);
    return object;
}

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "(none)";
}

static void assert_fails(int status, const char *command, const char *code, const char *field,
                         const char *event)
{
    const struct result result = run("bingo %s --json", command);
    json_auto_t *object = only_object(result);
    const json_t *error = json_object_get(object, "error");

    assert_int_equal(result.status, status);
    assert_string_equal(text_at(error, "code"), code);
    assert_string_equal(text_at(error, "field"), field);
    assert_string_equal(text_at(object, "event"), event);
    assert_contains(result.err, format("bingoctl: %s", text_at(error, "text")));
    assert_string_equal(run("bingo %s", command).out, "");
}

TEST(a_failure_is_one_object_with_its_code_and_field)
{
    run_ok(COLUMNS " && printf 'a\\nb\\n' > two.txt && printf '\\277\\363\\263w\\n' > old.txt");
    assert_fails(1, "generate 3 --format 3x3 -s pets.csv", "ambiguous", "column", "(none)");
    assert_fails(1, "generate 3 --format 3x3 -s old.txt", "bad-encoding", "encoding", "(none)");
    assert_fails(1, "generate 3 --format 3x3 -s two.txt", "too-few", "symbols", "(none)");
    assert_fails(1, "generate 3 gone.svg", "unreadable", "template", "(none)");
    assert_fails(1, "generate 3 --format 3x3 -s pets.csv --column Zed", "not-found", "column",
                 "(none)");
    assert_fails(1, "generate 3 -o two.txt", "unwritable", "output", "(none)");
    assert_fails(1, "sell 1", "no-night", "(none)", "(none)");
    assert_fails(1, "draw", "no-session", "(none)", "error");
}

TEST(so_is_wrong_usage)
{
    assert_fails(2, "generate many", "bad-value", "number", "(none)");
    assert_fails(2, "generate 3 --pdf --paper b5", "bad-value", "paper", "(none)");
    assert_fails(2, "generate 3 --colour red", "usage", "(none)", "(none)");
    assert_fails(2, "call -t any-lien", "not-found", "type", "error");
    assert_fails(2, "generate", "missing", "number", "(none)");
    assert_fails(2, "web --listen frob", "bad-value", "listen", "(none)");
    assert_fails(2, "verify x", "bad-value", "card", "error");
    assert_contains(run("bingo --json generate many").out, "\"field\":\"number\"");
    assert_fails(2, "genrate 3", "usage", "(none)", "(none)");
    assert_string_equal(run("bingo generate 3 --title --json --colour").out, "");
}

TEST(a_result_that_fails_holds_its_error)
{
    write_file("night.ini", "[night]\n[book b]\nprice = cheap\ncopies = 2\n[game One]\n");
    json_auto_t *checked = only_object(run("bingo night check night.ini --json"));
    assert_true(json_is_false(json_object_get(checked, "ok")));
    assert_string_equal(text_at(json_object_get(checked, "error"), "code"), "bad-programme");

    json_auto_t *printed = only_object(run("bingo night print night.ini --json"));
    const json_t *cause = json_array_get(json_object_get(printed, "notes"), 0);
    assert_string_equal(text_at(cause, "field"), "price");
    assert_contains(text_at(cause, "text"), "night.ini:3: ");
}

TEST(remarks_are_notes_of_the_result)
{
    const struct result result = run("bingo generate 2 --index-only --title Fair --json");
    json_auto_t *object = only_object(result);
    const json_t *note = json_array_get(json_object_get(object, "notes"), 0);

    assert_int_equal(result.status, 0);
    assert_string_equal(text_at(note, "code"), "no-effect");
    assert_contains(result.err, text_at(note, "text"));
    assert_string_equal(json_string_value(json_array_get(json_object_get(object, "warnings"), 0)),
                        text_at(note, "text"));
}

static char *said_on_a_full_disk(const char *command)
{
    return run_failing(1,
                       "unshare -rm sh -c 'mount -t tmpfs -o size=8k none full && "
                       "cp night.ini full && cd full && exec bingo %s --index-only'",
                       command);
}

TEST(a_command_advises_only_its_own_options)
{
    if (run("mkdir full && unshare -rm mount -t tmpfs none full").status != 0)
        skip();
    write_file("night.ini", "[night]\n[book b]\nprice = 1\ncopies = 200\n[game One]\n");
    assert_contains(said_on_a_full_disk("generate 200"),
                    "; make room, or choose another folder with -o\n");
    assert_contains(said_on_a_full_disk("night print night.ini"), "; make room\n");
}

TEST(a_console_names_its_own_commands)
{
    run_ok("seq 9 | sed 's/.*/clue &,word &/' > quiz.csv && "
           "bingo generate 2 --format 3x3 -s quiz.csv --clue 1 --index-only");
    const struct result result = run("printf '\\n/verify 1\\n' | bingo call cards.idx --json");
    assert_contains(result.err, "a card is checked after /reveal\n");
    assert_contains(result.out, "{\"event\":\"error\",\"error\":{\"code\":\"answer-hidden\"");
    assert_contains(run_failing(1, "bingo verify 1"), "a card is checked after 'bingo reveal'\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_failure_is_one_object_with_its_code_and_field),
        DAEMON_TEST(so_is_wrong_usage),
        DAEMON_TEST(a_result_that_fails_holds_its_error),
        DAEMON_TEST(remarks_are_notes_of_the_result),
        SANDBOX_TEST(a_command_advises_only_its_own_options),
        DAEMON_TEST(a_console_names_its_own_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
