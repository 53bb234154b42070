/* The manual tells the truth: its first pages work when they are typed in, and its links lead
 * somewhere.
 *
 * In those pages a block marked "sh" has one command a line, and one marked "text NAME" is a file
 * that the reader saves. They have no other blocks, so no command escapes. */
#include <signal.h>

#include "tests/support/web_client.h"

/* A page's server gets a free port of the loopback in place of its own, and no browser. Like the
 * reader's, it runs on beside the commands that follow, until the next takes its place. */
static const char *type_command(const char *line, struct job **server)
{
    static const char web[] = "bingo web --listen ";
    if (strncmp(line, web, strlen(web)) == 0) {
        if (*server)
            job_kill(*server, SIGINT);
        *server = web_start(line + strlen(web) + strcspn(line + strlen(web), " "));
        assert_status(web_ask("GET /", ""), 200);
        /* Some phone takes the cards that the page deals. */
        if (strstr(line, "--deal"))
            assert_status(web_post("/seat", new_phone(), "{\"name\":\"Luis\"}"), 200);
        return "";
    }
    if (strcmp(line, "bingo desk") == 0)
        return job_await_out(job_start("exec %s --no-open --listen 127.0.0.1:0", line), "\n", 1);
    return run_ok("yes '' | head -n 1000 | { %s\n}", line);
}

/* Returns all that the commands printed. */
static const char *follow(const char *page)
{
    char *rest = run_ok("cat \"$SOURCE/docs/%s\"", page);
    const char *said = "";
    struct job *server = NULL;
    for (const char *line; (line = strsep(&rest, "\n"));) {
        if (strncmp(line, "```", 3) != 0)
            continue;
        char *block = rest;
        char *end = strstr(block, "\n```\n");
        assert_non_null(end);
        end[1] = '\0';
        rest = end + strlen("\n```\n");

        char name[64];
        if (sscanf(line, "```text %63s", name) == 1) {
            write_file(name, block);
            continue;
        }
        assert_string_equal(line, "```sh");
        for (const char *command; (command = strsep(&block, "\n")) && *command;)
            said = format("%s%s", said, type_command(command, &server));
    }
    return said;
}

TEST(a_first_night_is_printed_played_and_accounted_for)
{
    const char *said = follow("first-night.md");
    assert_contains(said, "http://127.0.0.1:");
    run_ok("test -s night-book-main.pdf -a -s account.pdf -a -s after-the-night.db");
    assert_contains(run_ok("bingo night account --json"), "\"sales\":20000,");
    assert_contains(run_ok("bingo night account --json"), "\"not_played\":[]");
    run_ok("bingo night audit");
}

TEST(a_seller_takes_a_pile_and_comes_back_owing_nothing)
{
    follow("selling.md");
    run_ok("ls to-send/*.png account.xlsx quarter.xlsx");
    assert_contains(run_ok("bingo seller list --json"), "\"paid\":39400,\"owes\":0,");
}

TEST(a_pub_plays_a_song)
{
    run_ok("python3 -B $SOURCE/tests/e2e/songs.py write songs 9");
    assert_contains(follow("music.md"), "Clue 1: Name that song");
    assert_contains(run_ok("bingo symbols songs.csv"), "The Kettles – Red Rain");
}

TEST(a_class_plays_words_questions_and_the_table)
{
    const char *said = follow("party.md");
    run_ok(
        "ls cards.pdf tables/cards.pdf loteria/cards.pdf babyshower.pdf babywords-callingcard.pdf");
    assert_contains(said, "Any line Bingo call for symbols words.txt\n");
    assert_contains(said, "Winner 3: card # ");
    assert_contains(said, "Clue 1: ");
    assert_contains(run_ok("bingo stats"), "quiz 1");
    assert_contains(run_ok("bingo stats"), "Luis");
}

TEST(phones_are_seated_and_a_buyer_gets_a_link)
{
    const char *said = follow("online.md");
    assert_contains(said, "Luis");
    const char *link = strstr(said, "https://hall.example/card#");
    assert_non_null(link);
    assert_contains(link + 1, "https://hall.example/card#");
    assert_contains(run_ok("bingo night account --json"), "\"player\":\"Ana\"");
}

TEST(a_script_plays_a_game_and_audits_it)
{
    const char *said = follow("scripting.md");
    assert_contains(said, "\"event\":\"call\"");
    assert_contains(said, "\"event\":\"verify\"");
    assert_contains(said, "\"event\":\"end\"");
    assert_contains(read_file("game.json"), "\"state\":\"closed\"");
}

TEST(every_page_is_linked_and_every_link_leads_somewhere)
{
    assert_string_equal(run_ok("cd \"$SOURCE\"; for page in docs/*.md; do "
                               "grep -qF \"($page)\" README.md || echo $page; done"),
                        "");
    assert_string_equal(
        run_ok("cd \"$SOURCE\"; for page in README.md docs/*.md; do "
               "grep -oP '(\\]\\(|src=\")\\K[^)\"#:]+(?=[)\"#])' $page | while read -r link; do "
               "test -e \"$(dirname $page)/$link\" || echo $page $link; done; done"),
        "");
}

TEST(every_link_to_a_section_finds_its_heading)
{
    assert_string_equal(
        run_ok("cd \"$SOURCE/docs\"; for page in *.md; do "
               "grep -oP '\\]\\(\\K[^):]*#[^)]+' $page | while IFS='#' read -r file section; do "
               "sed -nE 's/^#+ //p' ${file:-$page} | tr 'A-Z ' a-z- | tr -cd 'a-z0-9\\n-' | "
               "grep -qx -- $section || echo $page $file $section; done; done"),
        "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_first_night_is_printed_played_and_accounted_for),
        DAEMON_TEST(a_seller_takes_a_pile_and_comes_back_owing_nothing),
        DAEMON_TEST(a_pub_plays_a_song),
        DAEMON_TEST(a_class_plays_words_questions_and_the_table),
        DAEMON_TEST(phones_are_seated_and_a_buyer_gets_a_link),
        DAEMON_TEST(a_script_plays_a_game_and_audits_it),
        SANDBOX_TEST(every_page_is_linked_and_every_link_leads_somewhere),
        SANDBOX_TEST(every_link_to_a_section_finds_its_heading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
