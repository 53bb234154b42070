/* bingo backup and bingo restore. */
#include "tests/support/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"

#define SMALL_NIGHT                                                                                \
    "bingo night new && bingo night print night.ini --index-only && "                              \
    "bingo night open night.ini && bingo sell 1-20 --to Ana && bingo night next && bingo draw"

TEST(copies_taken_while_a_night_runs_are_each_one_moment_of_it)
{
    run_ok(SMALL_NIGHT);
    struct job *hall = job_start("while [ ! -e enough ]; do bingo draw && bingo undo && "
                                 "bingo sell 21 && bingo refund 21 || exit; done");
    job_await_out(hall, "Number:", 1);
    run_ok("for i in 1 2 3 4 5 6; do bingo backup $i.db || exit; done; touch enough");
    assert_int_equal(job_finish(hall).status, 0);

    for (int i = 1; i <= 6; i++) {
        run_ok("bingo shutdown && rm -r state && install -D %d.db state/bingo.db", i);
        job_wait(daemon_job());
        daemon_start("");
        const char *account = run_ok("bingo night account --json");
        assert_true(strstr(account, "\"net\":20000") || strstr(account, "\"net\":21000"));
        run_ok("bingo draw && bingo stop && bingo night close && bingo night audit 1");
    }
}

TEST(the_manuals_commands_go_back_to_a_backup)
{
    run_ok(SMALL_NIGHT);
    const char *before = run_ok("bingo night account --json && bingo report 1 --json");
    run_ok("grep '^bingo backup' $SOURCE/docs/service.md | sh -e");
    const char *next = run_ok("bingo draw");
    run_ok("bingo sell 21-30 && bingo draw");

    run_ok("grep -B1 '^bingo restore' $SOURCE/docs/service.md | sh -e");
    assert_string_equal(run_ok("bingo night account --json && bingo report 1 --json"), before);
    assert_string_equal(run_ok("bingo draw"), next);
}

TEST(every_restore_can_be_undone)
{
    run_ok(SMALL_NIGHT " && bingo backup first.db");
    for (int i = 1; i <= 3; i++)
        run_ok("bingo sell 2%d && bingo night account --json >account-%d && bingo shutdown && "
               "bingo restore first.db | sed -n 's/^To undo this, restore //p' >kept-%d",
               i, i, i);
    for (int i = 1; i <= 3; i++)
        run_ok("bingo restore \"$(cat kept-%d)\" && bingo night account --json | cmp - account-%d "
               "&& bingo shutdown",
               i, i);
}

TEST(a_restore_that_cannot_be_done_changes_nothing)
{
    run_ok(SMALL_NIGHT " && bingo backup good.db && bingo sell 21");
    const char *before = run_ok("bingo night account --json");
    assert_contains(run_failing(1, "bingo restore good.db"), "press Quit in the desk");
    run_ok("bingo shutdown && touch empty.db && head -c 20000 good.db >short.db");
    assert_contains(run_failing(1, "bingo restore none.db"), "cannot read games from none.db");
    assert_contains(run_failing(1, "bingo restore empty.db"), "cannot read games from empty.db");
    assert_contains(run_failing(1, "bingo restore night.ini"), "not a database");
    assert_contains(run_failing(1, "bingo restore short.db"), "malformed");
    assert_string_equal(run_ok("bingo night account --json"), before);
}

extern const struct command restore_command;
static unsigned failing_renames; /* a bit for each, from the lowest */

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int rename(const char *from, const char *to)
{
    const bool fails = failing_renames & 1;
    failing_renames >>= 1;
    errno = ENOSPC;
    return fails ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* Leaves in crashed/ what a killed daemon would: the last sale is in the log alone. */
static const char *account_at_a_crash(void)
{
    run_ok(SMALL_NIGHT " && bingo backup good.db && bingo shutdown && bingo sell 21 && "
                       "cp -a $XDG_STATE_HOME/bingo crashed && test -s crashed/bingo.db-wal");
    return run_ok("bingo night account --json");
}

/* What it says beside its error goes to notes.txt. */
static void fail_to_restore(unsigned renames)
{
    int status;

    run_ok("bingo shutdown && rm -r $XDG_STATE_HOME/bingo && cp -a crashed $XDG_STATE_HOME/bingo");
    const pid_t child = fork();
    if (child == 0) {
        struct args args;
        struct error err;
        dup2(creat("notes.txt", 0600), STDERR_FILENO);
        args_parse(&args, &restore_command, (char *[]){"good.db", NULL}, &err);
        failing_renames = renames;
        _exit(restore_command.run(&args, &err) == STATUS_FAILED && strstr(err.text, "No space left")
                  ? EXIT_SUCCESS
                  : EXIT_FAILURE);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

TEST(a_restore_that_fails_halfway_puts_the_games_back)
{
    const char *before = account_at_a_crash();
    for (int failing = 0; failing < 5; failing++) {
        fail_to_restore(1U << failing);
        assert_string_equal(run_ok("cat notes.txt; find $XDG_STATE_HOME -name 'replaced-*'"), "");
        assert_string_equal(run_ok("bingo night account --json"), before);
    }
}

TEST(a_restore_that_cannot_put_the_games_back_says_how_to)
{
    const char *before = account_at_a_crash();
    for (int failing = 2; failing < 5; failing++) {
        fail_to_restore(~0U << failing);
        run_ok("sed -nE 's|.*move the files in (.*) back to (.*);.*|mv \\1/* \\2|p' notes.txt | "
               "sh -e");
        assert_string_equal(run_ok("bingo night account --json"), before);
    }
}

TEST(a_restore_needs_nothing_of_the_database_that_it_replaces)
{
    run_ok(SMALL_NIGHT " && bingo backup good.db");
    const char *before = run_ok("bingo night account --json");
    run_ok("bingo shutdown && echo damaged >$XDG_STATE_HOME/bingo/bingo.db");
    assert_contains(run_ok("bingo restore good.db"), "To undo this");
    assert_string_equal(run_ok("bingo night account --json"), before);
    run_ok("bingo shutdown && rm -r $XDG_STATE_HOME/bingo");
    assert_contains(run_ok("bingo restore good.db --json"), "\"replaced\":null");
    assert_string_equal(run_ok("bingo night account --json"), before);
}

TEST(a_backup_is_private_and_replaces_nothing_unasked)
{
    run_ok("bingo call --detach && echo mine >notes && mkdir folder");
    assert_contains(run_failing(1, "bingo backup notes"), "add --replace");
    assert_contains(run_failing(1, "bingo backup folder --replace"), "not a file's name");
    assert_contains(run_failing(1, "bingo backup state/bingo.db --replace"), "own folder");
    assert_contains(run_failing(1, "bingo backup none/a.db"), "No such file");
    assert_contains(run_failing(1, "trap '' XFSZ; ulimit -f 8; bingo backup notes --replace"),
                    "cannot copy");
    assert_string_equal(run_ok("cat notes*"), "mine\n");

    assert_contains(run_ok("bingo backup notes --replace --json"), "\"file\":\"notes\"");
    assert_string_equal(run_ok("stat -c %%a notes && head -c 6 notes"), "600\nSQLite");
    run_ok("bingo backup \"file:it's?.db\" && test -s \"file:it's?.db\"");
}

TEST(a_restore_says_how_old_its_backup_is_and_what_it_drops)
{
    run_ok(SMALL_NIGHT " && bingo backup first.db && bingo sell 21-22 --to Eva && bingo stop && "
                       "bingo night next && bingo shutdown");
    const char *said = run_ok("bingo restore first.db");
    assert_contains(said, "The backup is 0 minutes old");
    assert_contains(said, "21-22");
    assert_contains(said, "Eva");
    assert_contains(said, "ession 2");
    assert_lacks(said, "Ana");
    assert_contains(run_ok("bingo restore first.db --json"),
                    "\"dropped\":{\"games\":[],\"nights\":[]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(copies_taken_while_a_night_runs_are_each_one_moment_of_it),
        ON_DEMAND_TEST(the_manuals_commands_go_back_to_a_backup),
        ON_DEMAND_TEST(every_restore_can_be_undone),
        ON_DEMAND_TEST(a_restore_that_cannot_be_done_changes_nothing),
        ON_DEMAND_TEST(a_restore_that_fails_halfway_puts_the_games_back),
        ON_DEMAND_TEST(a_restore_that_cannot_put_the_games_back_says_how_to),
        ON_DEMAND_TEST(a_restore_needs_nothing_of_the_database_that_it_replaces),
        DAEMON_TEST(a_backup_is_private_and_replaces_nothing_unasked),
        ON_DEMAND_TEST(a_restore_says_how_old_its_backup_is_and_what_it_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
