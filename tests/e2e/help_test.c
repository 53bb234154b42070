/* What every command has in common: help, the version, options and exit statuses. */
#include "bingoctl/cli/command.h"
#include "bingoctl/commands.h"
#include "common/util/text.h"
#include "tests/support/sandbox.h"

TEST(help_opens_with_the_documented_lines_and_names_the_six_types)
{
    static const char *const types[] = {"four-corners", "straight-line", "diagonal",
                                        "any-line",     "roving-L",      "blackout"};
    assert_string_equal(run_ok("bingo --help | head -3"),
                        "Create Bingo cards and simulate game sessions. Usage:\n"
                        "  bingo generate NUMBER card.svg [-s symbols.txt] [-c callingcard.svg]\n"
                        "  bingo call [card.idx] [-t type] [-s symbols.txt] [-w winners]\n");
    const char *help = run_ok("bingoctl --help");
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        assert_contains(help, format("\n  %s ", types[i]));
}

TEST(every_command_is_listed_and_has_help_with_an_example_in_80_columns)
{
    const char *overview = run_ok("bingo");
    for (size_t i = 0; commands[i]; i++) {
        char *help = run_ok("bingo %s --help", commands[i]->name);
        const char *name = commands[i]->name;
        assert_contains(strchr(name, ' ') ? run_ok("bingo %.*s", (int)strcspn(name, " "), name)
                                          : overview,
                        format("\n  %s ", name));
        assert_non_null(strstr(help, "Example:"));
        assert_contains(strstr(help, "Example:"), format("bingo %s", commands[i]->name));
        for (char *line; (line = strsep(&help, "\n"));)
            if (text_width(line) > 80)
                fail_msg("too wide: %s", line);
    }
}

TEST(the_version_says_how_to_reach_the_maintainers)
{
    assert_contains(run_ok("bingo --version"), "bingo " BINGO_VERSION "\n");
    assert_contains(run_ok("bingo --version"), BINGO_MAINTAINER);
    assert_contains(run_ok("bingod --version"), BINGO_MAINTAINER);
    assert_contains(run_ok("bingod --help"), "--state-dir");
}

TEST(wrong_usage_exits_with_2)
{
    assert_contains(run_failing(2, "bingo frob"), "\"frob\"");
    assert_contains(run_failing(2, "bingo verify"), "CARD");
    assert_contains(run_failing(2, "bingo list --all=yes"), "takes no value");
    assert_contains(run_failing(2, "bingo call -t diagonal -t blackout"), "twice");
    assert_contains(run_failing(2, "bingod --frob"), "--frob");
    assert_contains(run_failing(2, "bingod --limit frob=1"), "frob");
}

TEST(options_take_their_values_in_every_usual_way)
{
    const char *expected = run_ok("bingo odds -t diagonal --json");
    assert_string_equal(run_ok("bingo odds --json -tdiagonal"), expected);
    assert_string_equal(run_ok("bingo odds --type=diagonal --json --"), expected);
}

TEST(output_that_cannot_be_written_is_a_failure)
{
    assert_contains(run_failing(1, "bingo --help >/dev/full"), "cannot write the output");
}

TEST(a_command_of_two_words_is_found_wherever_its_options_stand)
{
    const char *help = run_ok("bingo night new --help");
    assert_contains(help, "Usage: bingo night new ");
    assert_string_equal(run_ok("bingo help night new"), help);
    assert_string_equal(run_ok("bingo night --help new"), help);
    assert_string_equal(run_ok("bingo night --json new a.ini"), "{\"programme\":\"a.ini\"}\n");
    assert_string_equal(run_ok("bingo night --help"), run_ok("bingo night"));
    assert_string_equal(run_ok("bingo help night"), run_ok("bingo night"));
    assert_lacks(run_ok("bingo"), "night new");
    assert_contains(run_failing(2, "bingo night new a b"), "'bingo night new --help'");
}

TEST(an_unknown_command_gets_the_nearest)
{
    assert_contains(run_failing(2, "bingo night nwe"), "did you mean 'bingo night new'?");
    assert_contains(run_failing(2, "bingo night watch"), "did you mean 'bingo watch'?");
    assert_contains(run_failing(2, "bingo new"), "did you mean 'bingo night new'?");
    assert_contains(run_failing(2, "bingo generat"), "did you mean 'bingo generate'?");
    assert_string_equal(
        run_failing(2, "bingo night frob"),
        "bingoctl: there is no command \"night frob\"; 'bingo night --help' lists them\n");
}

TEST(further_words_join_the_last_operand_where_a_command_asks_for_it)
{
    const struct command command = {.name = "pay",
                                    .max_operands = 2,
                                    .joins_operands = true,
                                    .options =
                                        (const struct option_spec[]){{"to", 0, "NAME", ""}, {0}}};
    SCOPED(args) args = {0};
    assert_true(args_parse(&args, &command,
                           (char *[]){"5", "hire", "of", "--to", "Ana", "the", "hall", NULL},
                           ERROR_IGNORED));
    assert_int_equal(args.operand_count, 2);
    assert_string_equal(args.operands[0], "5");
    assert_string_equal(args.operands[1], "hire of the hall");
    assert_true(args_needs_value(&command, "--to"));
    assert_false(args_needs_value(&command, "--to=Ana"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(help_opens_with_the_documented_lines_and_names_the_six_types),
        SANDBOX_TEST(every_command_is_listed_and_has_help_with_an_example_in_80_columns),
        SANDBOX_TEST(the_version_says_how_to_reach_the_maintainers),
        SANDBOX_TEST(wrong_usage_exits_with_2),
        SANDBOX_TEST(options_take_their_values_in_every_usual_way),
        SANDBOX_TEST(output_that_cannot_be_written_is_a_failure),
        SANDBOX_TEST(a_command_of_two_words_is_found_wherever_its_options_stand),
        SANDBOX_TEST(an_unknown_command_gets_the_nearest),
        SANDBOX_TEST(further_words_join_the_last_operand_where_a_command_asks_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
