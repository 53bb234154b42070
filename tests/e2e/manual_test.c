/* Help, the man pages and the completions say the same, as man and the real shells show them. */
#include <glib.h>

#include "bingoctl/files/patterns.h"
#include "bingoctl/lounge/pastime.h"
#include "common/wire/places.h"
#include "tests/support/sandbox.h"

/* Filters that leave one sorted line of names. */
#define SORTED "LC_ALL=C sort -u | xargs"
#define OPTIONS_AT(indent)                                                                         \
    "grep -oE '^ {" #indent "}(-[a-z], )?--[a-z0-9-]+' | tr -s ', ' '\\n' | grep . | " SORTED

#define SHELL_TEST(test, shell)                                                                    \
    {                                                                                              \
        shell "_" #test, test, sandbox_setup, sandbox_teardown, shell                              \
    }
#define SHELL_TESTS(test)                                                                          \
    SHELL_TEST(test, "bash"), SHELL_TEST(test, "zsh"), SHELL_TEST(test, "fish")

static const char *manual(const char *name)
{
    return sandbox_keep(places_beside_program(format("../../manual/%s", name)));
}

static void need(const char *program)
{
    if (run("command -v %s", program).status != 0)
        skip();
}

/* Writes a page to the file "page", as a reader sees it but with a paragraph on one line. */
static void render(const char *name)
{
    need("scdoc");
    need("man");
    const struct result shown = run("MANWIDTH=2000 man --warnings -l '%s'", manual(name));
    assert_string_equal(shown.err, "");
    write_file("page", shown.out);
}

/* One a line, with those of the group. */
static char *commands_in_help(void)
{
    char *names = run_ok("(bingo --help; bingo night; bingo seller) | sed -nE '/^(Actions|Other "
                         "commands|Commands):/,/^$/"
                         "s/^  ((night |seller )?[a-z][a-z-]*) .*/\\1/p' | LC_ALL=C sort");
    assert_contains(names, "\ngenerate\n");
    assert_contains(names, "\nnight\nnight ");
    assert_contains(names, "\nshutdown\n");
    return names;
}

/* Four tests ask this of every command, so the answers are kept. */
static const char *options_in_help(const char *command)
{
    static GHashTable *known;

    known = known ? known : g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(known, command))
        g_hash_table_insert(known, g_strdup(command),
                            g_strdup(run_ok("%s --help | " OPTIONS_AT(2), command)));
    return g_hash_table_lookup(known, command);
}

/* What a shell offers at the end of each of the lines, as that many lines. */
static char *offers(const char *shell, const char *lines)
{
    need(shell);
    write_file("../lines", lines);
    const struct result result = run("%s \"$SOURCE/tests/e2e/complete/%s\" '%s' <../lines", shell,
                                     shell, manual(format("bingo.%s", shell)));
    assert_string_equal(result.err, "");
    return result.out;
}

/* Shells differ in whether a folder has its slash, and a value what was typed before it. */
static char *sorted(const char *words)
{
    assert_non_null(words);
    return run_ok("printf '%%s\\n' %s | sed 's|/$||; s/.*[=,]//' | " SORTED, words);
}

TEST(the_page_has_the_commands_options_and_words_of_the_help)
{
    render("bingo.1");
    char *names = commands_in_help();
    assert_string_equal(
        run_ok(
            "sed -nE 's/^   bingo ((night |seller )?[a-z][a-z-]*).*/\\1/p' page | LC_ALL=C sort"),
        names);
    for (const char *name; *(name = strsep(&names, "\n"));) {
        run_ok("sed -nE '/^   bingo %s( |$)/,/^ *Example:/{p;/^ *Example:/{n;p;q}}' page >part",
               name);
        assert_string_equal(run_ok("(cat part; echo '       -h, --help') | " OPTIONS_AT(7)),
                            options_in_help(format("bingo %s", name)));
        assert_string_equal(
            run_ok("tr -d ' \\n' <part"),
            run_ok("bingo %s --help | sed -E 's/^Usage: (.*) .options.$/\\1/; /^Options:$/d;"
                   "/^Commands:$/,/^$/d; /^  -h, --help/d' | tr -d ' \\n'",
                   name));
    }
}

TEST(the_daemons_page_has_the_options_of_its_help)
{
    render("bingod.8");
    assert_string_equal(run_ok("<page " OPTIONS_AT(7)), options_in_help("bingod"));
}

TEST(the_pages_of_formats_are_shown_whole)
{
    render("bingo-input.5");
    assert_contains(read_file("page"), "A line that begins with # or ; is a comment.");
    render("bingo-json.7");
    assert_contains(read_file("page"), "winner_count, one_away, two_away");
}

static void completes_the_commands_and_options_of_the_help(void **shell)
{
    GString *lines = g_string_new(NULL);
    char *names = commands_in_help();
    g_string_append(lines, "bingo \nbingo night \nbingod -\n");
    for (char *rest = format("%s", names), *name; *(name = strsep(&rest, "\n"));)
        g_string_append_printf(lines, "bingoctl %s -\n", name);
    char *offered = offers(*shell, sandbox_keep(g_string_free(lines, FALSE)));

    assert_string_equal(sorted(strsep(&offered, "\n")),
                        run_ok("echo '%s' | grep -v ' ' | xargs", names));
    assert_string_equal(sorted(strsep(&offered, "\n")),
                        run_ok("echo '%s' | sed -n 's/^night //p' | xargs", names));
    assert_string_equal(sorted(strsep(&offered, "\n")), options_in_help("bingod"));
    for (const char *name; *(name = strsep(&names, "\n"));)
        assert_string_equal(sorted(strsep(&offered, "\n")),
                            options_in_help(format("bingo %s", name)));
}

static void completes_each_value_by_its_kind(void **shell)
{
    static const struct {
        const char *line, *wanted;
    } cases[] = {
        {"bingo call ", "hall.idx here"},
        {"bingo call -t diagonal --manual ", "hall.idx here"},
        {"bingo --socket here call ", "hall.idx here"},
        {"bingo generate 10 h", "hall.svg here"},
        {"bingo generate -o here 10 cla", "classic.svg"},
        {"bingo generate -s baby", "babywords.txt"},
        {"bingo backup baby", ""},
        {"bingo generate --output ", "here"},
        {"bingo generate --paper=let", "letter"},
        {"bingo print hall.idx h", "hall.svg here"},
        {"bingo call -t four-c", "four-corners"},
        {"bingo call --type any-line,blacko", "blackout"},
        {"bingo players re", "remove rename"},
        {"bingo seats ", "close list open remove rename"},
        {"bingo play --deal ", "random typed"},
        {"bingo audit report.json ", "hall.idx here"},
        {"bingo call -w ", ""},
        {"bingo help gen", "generate"},
        {"bingo help night new --j", "--json"},
        {"bingo night --socket here new ", "hall.ini here"},
        {"bingod --state-dir ", "here"},
    };
    GString *lines = g_string_new(NULL);
    run_ok("touch hall.idx hall.ini hall.svg && mkdir here");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(lines, "%s\n", cases[i].line);
    char *offered = offers(*shell, sandbox_keep(g_string_free(lines, FALSE)));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(sorted(strsep(&offered, "\n")), sorted(cases[i].wanted));
}

static void completes_every_pattern_and_pastime(void **shell)
{
    char *offered = offers(*shell, "bingo patterns \nbingo lounge \n");
    const char *patterns = format(" %s ", strsep(&offered, "\n"));
    const char *games = "";
    for (struct patterns_entry entry = {0}; patterns_next(&entry);)
        assert_contains(patterns, format(" %s ", entry.names[0]));
    for (size_t i = 0; i < PASTIME_COUNT; i++)
        games = format("%s %s", games, pastimes[i]->name);
    assert_string_equal(sorted(strsep(&offered, "\n")), sorted(games));
}

TEST(the_manual_lists_every_key_as_the_table_has_it)
{
    const char *page = run_ok("sed 's/\\\\-/-/g' %s", manual("bingo-input.5"));
    for (enum key key = KEY_NAME + 1; key < KEY_COUNT; key++)
        assert_contains(page, format("\\fB%s\\fR (", key_table[key].name));
    assert_contains(page, "\\fBcards\\fR (1 to 100, by default 1)");
    /* If this fails, run: make update-docs */
    assert_string_equal(run_ok("%s <$SOURCE/docs/programme.md", manual("fill")),
                        read_file(SOURCE_DIR "/docs/programme.md"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_page_has_the_commands_options_and_words_of_the_help),
        SANDBOX_TEST(the_daemons_page_has_the_options_of_its_help),
        SANDBOX_TEST(the_pages_of_formats_are_shown_whole),
        SHELL_TESTS(completes_the_commands_and_options_of_the_help),
        SHELL_TESTS(completes_each_value_by_its_kind),
        SHELL_TESTS(completes_every_pattern_and_pastime),
        SANDBOX_TEST(the_manual_lists_every_key_as_the_table_has_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
