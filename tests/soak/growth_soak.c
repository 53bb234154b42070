/* Ten times the usual size costs about ten times.
 *
 * Each row is done at a size and at ten times that size. The processor time and the peak memory of
 * the commands and the daemon together may grow by MOST_GROWTH at most; a square would grow by 100.
 * What starting the programs costs would hide that, so a run of the least size is taken off both
 * times first. An argument, such as 'import*', runs only those rows. */
#include <glib.h>
#include <math.h>

#include "tests/soak/served.h"
#include "tests/support/peer.h"

enum {
    TIMES = 10,
    MOST_GROWTH = 20,
    TRIES = 3, /* a row that fails is measured again, as a neighbour can slow a processor down */
};

/* Less than this cannot be told from noise. */
#define LEAST_SECONDS 0.025

/* The commands are the shell's, with the functions of inputs.sh and the size as $N. */
struct growth {
    const char *name;
    long least;
    long size;
    const char *given;   /* makes the input, and is not measured */
    const char *command; /* is measured */
    const char *then;    /* checks its result */
    served_work *work;   /* is measured too, before the command */
    served_work *before; /* is part of the input */
};

#define LIST(file) "bingo generate 100 --index-only --format 3x3 -s " file
#define SYMBOLS "has $N ^symbol cards.idx"
#define IMPORTED "has 1 \"^cards $N$\" cards.idx"
#define GAMES(copies) "{ book " copies "; repeat $N '[game %d]\\nprize = 5\\n'; }"
#define ONE_GAME "book $((2 * N)) '[game One]' 'type = any-line' 'prize = 10%' | open_night"
#define PLAY_NIGHT "yes '' | head -n 99999 | bingo night run >../played 2>&1"
#define TEXT_ACCOUNTS                                                                              \
    "bingo night account --json >../json; bingo night account --csv >../csv; bingo night account"
#define PDF_ACCOUNT "bingo night account --pdf account.pdf >../said"
#define ACCOUNTS PDF_ACCOUNT "; " TEXT_ACCOUNTS

static const struct growth rows[] = {
    {.name = "list of words", 9, 100, "words $N >list", LIST("list"), SYMBOLS},
    {.name = "list of one word, repeated",
     9,
     100,
     "repeat $N 'word\\n' >list",
     LIST("list"),
     SYMBOLS},
    {.name = "list with clues",
     9,
     100,
     "repeat $N 'word %d,clue %d\\n' >list",
     LIST("list --clue 2"),
     SYMBOLS},
    {.name = "list in Markdown",
     9,
     100,
     "repeat $N '- **word %d**\\n' >list.md",
     LIST("list.md"),
     SYMBOLS},
    {.name = "list in a workbook",
     9,
     100,
     "seq $N | rows | workbook >list.xlsx",
     LIST("list.xlsx"),
     SYMBOLS},
    {.name = "list of which 75 are used",
     75,
     7500,
     "words $N >list",
     "bingo generate 1 --index-only -s list",
     "has 75 ^symbol cards.idx"},
    {.name = "list of pictures",
     9,
     100,
     "png 99 99 >p.png; for i in $(seq $N); do cp p.png p$i.png; echo p$i.png; done >list",
     "bingo generate $N --format 3x3 -s list --pdf",
     "has $N ^picture cards.idx"},
    {.name = "list on cards and a calling card",
     9,
     100,
     "words $N >list",
     "bingo generate $N --format 3x3 -s list --pdf -c callingcard.svg",
     SYMBOLS},
    {.name = "list that is called to its end",
     9,
     100,
     "words $N >list; " LIST("list"),
     "yes '' | head -n $N | bingo call cards.idx --winners 999",
     "has $N ^Symbol"},
    {.name = "list dealt on many cards",
     1,
     20000,
     "words 200 >list",
     "deck $N --format 5x5 -s list",
     IMPORTED},
    {.name = "list too short for its cards",
     1,
     40000,
     "words 12 >list",
     "deck $N --format 3x3 -s list",
     IMPORTED},

    {.name = "import of rows", 1, 20000, "csv $N >cards.csv", "bingo import cards.csv", IMPORTED},
    {.name = "import in falling order, with gaps",
     1,
     20000,
     "csv $N | sed s/,/0,/ | tac >cards.csv",
     "bingo import cards.csv",
     IMPORTED},
    {.name = "import of blocks",
     1,
     10000,
     "csv $N --no-free | sed -E 's/^([0-9]+),/Card \\1\\n/; s/(([0-9]+,){4}[0-9]+),?/\\1\\n/g' "
     ">cards.csv",
     "bingo import cards.csv",
     IMPORTED},
    {.name = "import of tickets",
     6,
     18000,
     "csv $N --format 90 >cards.csv",
     "bingo import cards.csv",
     IMPORTED},
    {.name = "import of words",
     9,
     30000,
     "words 500 >list; csv $N --format 4x4 -s list | sed 's/,/,w/g' >cards.csv",
     "bingo import cards.csv --format 4x4",
     IMPORTED},
    {.name = "import of JSON",
     1,
     10000,
     "json $N --no-free >cards.json",
     "bingo import cards.json",
     IMPORTED},
    {.name = "import of a workbook",
     1,
     5000,
     "csv $N | rows | workbook >cards.xlsx",
     "bingo import cards.xlsx",
     IMPORTED},

    {.name = "programme's games, checked",
     1,
     20,
     GAMES("100") " >night.ini",
     "bingo night check night.ini",
     "has $N Blackout"},
    {.name = "programme's games, printed",
     1,
     20,
     GAMES("20") " >night.ini",
     "bingo night print night.ini",
     "test -s night-$N.idx -a -s night-book-main.pdf"},
    {.name = "programme's games, opened and reloaded",
     1,
     20,
     GAMES("1000") " >night.ini; bingo night print night.ini --index-only",
     "bingo night open night.ini; bingo night reload",
     "bingo night account | has $N 'Not played' -"},
    {.name = "programme's games, played",
     1,
     10,
     GAMES("100") " | open_night; bingo sell 1-100",
     PLAY_NIGHT,
     "bingo night account | has $N 'won on call' -"},
    {.name = "programme's copies, printed",
     1,
     1000,
     "book $N '[game A]' '[game B]' >night.ini",
     "bingo night print night.ini",
     "has 1 \"^cards $N$\" night-b.idx"},
    {.name = "programme's copies, checked and opened",
     1,
     20000,
     "book $N '[game A]' '[game B]' >night.ini; bingo night print night.ini --index-only",
     "bingo night check night.ini; bingo night open night.ini",
     "bingo sell $N"},

    {.name = "sales, one by one",
     1,
     2000,
     ONE_GAME,
     "",
     "bingo night account | has 1 \" $N sold\" -",
     served_sales},
    {.name = "sales online",
     1,
     2000,
     ONE_GAME,
     "",
     "bingo night account | has 1 \" $N sold\" -",
     served_online_sales},
    {.name = "sales refunded",
     1,
     2000,
     ONE_GAME,
     "",
     "bingo night account | has 1 \"Refunded: $N;\" -",
     served_refunds,
     served_sales},
    {.name = "sales during a game",
     1,
     2000,
     ONE_GAME "; bingo night next",
     "",
     "bingo night account | has 1 \" $N sold\" -",
     served_sales},
    {.name = "sales in play",
     1,
     50000,
     ONE_GAME "; sell_scattered $N",
     PLAY_NIGHT,
     "bingo night account | has 1 \"in play: $N,\" -"},

    {.name = "account of many sales",
     1,
     3000,
     ONE_GAME,
     ACCOUNTS,
     "has 1 \"Attendance: $N,\"",
     .before = served_sales},
    {.name = "account of many entries",
     1,
     490,
     "paper | open_night",
     ACCOUNTS,
     "has $N Raffle",
     .before = served_entries},
    {.name = "account of many games, and its audit",
     1,
     10,
     GAMES("100") " | open_night; bingo sell 1-100; " PLAY_NIGHT "; bingo night close",
     "bingo night audit >../audit; " ACCOUNTS,
     "has $N 'won on call'"},
    {.name = "account of many winners, and its audit",
     1,
     3000,
     "tied_night $N; bingo night close",
     "bingo night audit >../audit; " TEXT_ACCOUNTS,
     "has $N $(fill 64)"},
    /* Apart, or the memory of its fonts would hide the others' at the usual size. */
    {.name = "account of many winners, as a PDF",
     1,
     3000,
     "tied_night $N; bingo night close",
     PDF_ACCOUNT,
     "pdftotext account.pdf - | has $N xxxxxxxx -"},
};

static struct cost measure(const struct growth *row, long size)
{
    struct cost cost = {0};

    cost_fresh_start(size);
    cost_unmeasured(row->given);
    if (row->before)
        assert_null(row->before(size, &cost));
    const char *refusal = served_measure(row->work, size, row->command, &cost);
    if (refusal)
        fail_msg("%ld was refused: %.2000s", size, refusal);
    cost_unmeasured(row->then);
    return cost;
}

static double mib(struct cost cost)
{
    return cost.command_mib + cost.server_mib;
}

static bool grows_in_step(const struct growth *row)
{
    const struct cost start = measure(row, row->least);
    const struct cost usual = measure(row, row->size);
    const struct cost large = measure(row, row->size * TIMES);
    const double time =
        (large.seconds - start.seconds) / fmax(usual.seconds - start.seconds, LEAST_SECONDS);
    const double memory = (mib(large) - mib(start)) / fmax(mib(usual) - mib(start), 1);

    print_message("  %ld, %ld, %ld: %.2f, %.2f, %.2f s (x%.1f); %.0f, %.0f, %.0f MiB (x%.1f)\n",
                  row->least, row->size, row->size * TIMES, start.seconds, usual.seconds,
                  large.seconds, time, mib(start), mib(usual), mib(large), memory);
    return time <= MOST_GROWTH && memory <= MOST_GROWTH;
}

static void try_row(void **state)
{
    for (int i = 0; i < TRIES; i++)
        if (grows_in_step(*state))
            return;
    fail_msg("%d times the size costs more than %d times as much", TIMES, MOST_GROWTH);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[G_N_ELEMENTS(rows)];

    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        tests[i] = (struct CMUnitTest){rows[i].name, try_row, sandbox_setup, peer_teardown,
                                       (void *)&rows[i]};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
