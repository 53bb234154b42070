/* Each stated limit, with an input at the limit, one just past it, and one far past it.
 *
 * The first must work. The others must be refused in words that give the limit, and leave the
 * folder as it was. The commands and the daemon together have a cap on processor time, and each
 * has one on memory. An argument, such as 'XLSX*', runs only the rows of that name. */
#include <ctype.h>
#include <glib.h>
#include <sys/param.h>

#include "common/limits.h"
#include "tests/soak/served.h"
#include "tests/support/peer.h"

enum {
    USUAL_SECONDS = 3,
    USUAL_MIB = 256,
    FAR_TIMES = 100,
};

/* The commands are the shell's, with the functions of inputs.sh, the size as $N, and the limit as
 * $MOST. */
struct limit {
    const char *name;
    long most;
    const char *given;   /* makes the input, and is not measured */
    const char *command; /* is measured */
    const char *then;    /* checks the result of one that worked */
    served_work *work;   /* is measured too, before the command */
    const char *says;    /* what a refusal has in place of the limit's value */
    long far;            /* in place of FAR_TIMES the limit */
    long step;           /* how far from the limit the first two are, if it cannot be hit exactly */
    bool cuts;           /* it bounds a page or a sample, so that every size must work */
    int seconds;
    int mib;
};

#define OF(limit, what) .name = #limit " " what, .most = LIMIT_##limit

#define GENERATE "bingo generate 1 --index-only "
#define GRID_OF_LIST GENERATE "--format 3x3 -s list"
#define IMPORTED(count) "has 1 \"^cards " count "$\" cards.idx"
#define FILL_TEMPLATE "bingo generate 1 t.svg --pdf", "test -s t.pdf"
#define WITH_LOGO "bingo generate 1 --pdf --logo logo.png", "test -s cards.pdf"
#define CALL "bingo call --detach "
#define DRAWS "bingo draw"
#define OPEN "bingo night open night.ini", "bingo night next"
#define LOUNGE "mkdir -p $XDG_DATA_HOME/bingo/lounge; cd $XDG_DATA_HOME/bingo/lounge; "
#define RECIPE                                                                                     \
    LOUNGE "printf 'recipe: A\\ntaste: sweet\\nmeal: snack\\nserves: 1\\n' >recipes.txt; "
#define TIED_GAME "tying; deck $N --format 4x4 -s list; " CALL "cards.idx -t ./p"
#define ALL_WON                                                                                    \
    "cp ../out r.json; bingo audit r.json cards.idx; test $(tr -cs 0-9 '\\n' <r.json | awk -v "    \
    "n=$N '$1 >= 1 && $1 <= n && !seen[$1 + 0]++' | wc -l) = $N"
#define PLAY "bingo play --deal random --balls random --plain "

static const struct limit limits[] = {
    /* Decks */
    {OF(BALLS, "in a list"), "words $N >list", GRID_OF_LIST, "has $N ^symbol cards.idx",
     .far = 80000},
    {OF(BALLS, "on imported cards"), "repeat $N 'a,b,c,d,e,f,g,h,w%d\\n' | tail -n +9 >cards.csv",
     "bingo import cards.csv --format 3x3", "has $N ^symbol cards.idx"},
    {OF(SIDE_MAX, ""), "words 99 >list", GENERATE "-s list --format ${N}x$N",
     "has 1 'format 7x7' cards.idx"},
    {OF(CARDS, ""), "", "deck $N --format 90; " CALL "cards.idx", DRAWS, .seconds = 60,
     .mib = 1024},
    {OF(CARD_NUMBER, ""), "csv 1 | sed s/^1/$N/ >cards.csv", "bingo import cards.csv",
     "has 1 ^$N cards.idx", .says = "9 digits"},
    {OF(SYMBOL, "in a list"), "{ words 9; fill $N; } >list", GRID_OF_LIST,
     "has 1 $(fill $N) cards.idx"},
    {OF(SYMBOL, "as a clue"), "{ repeat 9 'w%d,c%d\\n'; printf w,; fill $N; } >list",
     GRID_OF_LIST " --clue 2", "has 1 $(fill $N) cards.idx"},
    {OF(SYMBOL, "as a title"), "", "bingo generate 1 --title $(fill $N)", "test -s cards-1.svg"},
    {OF(SYMBOL, "in the centre"), "", GENERATE "--center $(fill $N)", "has 1 $(fill $N) cards.idx"},
    {OF(SYMBOL, "as a nickname"), "echo 1 $(fill $N) >names", CALL "--manual --nicknames=names",
     "bingo draw --ball 1 2>&1 | grep $(fill $N)"},
    {OF(FILE_NAME, ""),
     "p=$(repeat $(((N - 6) / 100)) $(fill 99)/)$(fill $(((N - 6) % 100 + 2))).png; "
     "mkdir -p $(dirname $p); png 9 9 >$p; { words 9; echo $p; } >list",
     GRID_OF_LIST, "has 1 ^picture cards.idx", .far = 3000},

    /* Files */
    {OF(TEXT_FILE, "as a list"), "words 9 >list; pad list $N", GRID_OF_LIST,
     "has 9 ^symbol cards.idx"},
    {OF(TEXT_FILE, "as a pattern"), "echo corners >p; pad p $N '# a comment'", CALL "-t ./p",
     DRAWS},
    {OF(TEXT_FILE, "of the lounge"), LOUNGE ": >eight-ball.txt; pad eight-ball.txt $N 'answer: No'",
     "bingo lounge --check", "has 1 '95[0-9][0-9][0-9]'"},
    {OF(TEXT_FILE, "as a programme"), "paper >night.ini; pad night.ini $N '# a comment'", OPEN},
    {OF(TEMPLATE_FILE, ""), ": | template >t.svg; pad t.svg $N", FILL_TEMPLATE, .seconds = 10,
     .mib = 768},
    {OF(TEMPLATE_FIELDS, ""), "repeat $((N - 9)) '<text y=\"%d\">${run}</text>' | template >t.svg",
     FILL_TEMPLATE},
    {OF(TEMPLATE_FONTS, ""),
     "repeat $N '<text y=\"30\" font-family=\"Absent%d\">a</text>' | template | "
     "sed 's/<svg/& font-family=\"Absent1\"/' >t.svg",
     "bingo check t.svg 2>&1", "test $(grep -o 'Absent[0-9]*' ../out | sort -u | wc -l) = $MOST",
     .cuts = true, .far = 320},
    {OF(SVG_ITEMS, "elements"), "repeat $((N - 10)) '<g/>' | template >t.svg",
     "bingo generate 1 t.svg", "test -s t-1.svg", .far = 15000000, .seconds = 60, .mib = 2048},
    {OF(SVG_ITEMS, "letters"),
     "repeat $((N / 100)) \"<defs><text>$(fill 100)</text></defs>\" | template >t.svg",
     "bingo generate 1 t.svg", "test -s t-1.svg", .step = 100, .far = 30000000, .seconds = 10},
    {OF(SVG_DEPTH, ""), "{ repeat $((N - 1)) '<g>'; repeat $((N - 1)) '</g>'; } | template >t.svg",
     FILL_TEMPLATE},
    {OF(SVG_FONT_SIZE, ""), "echo \"<text font-size='$N'>a</text>\" | template >t.svg",
     FILL_TEMPLATE},
    {OF(SVG_ENTITIES, ""),
     "{ echo \"<!DOCTYPE svg [<!ENTITY e '$(fill 4096)'>]>\"; "
     "repeat $((N / 4096)) '<desc>&e;</desc>' | template; } >t.svg",
     FILL_TEMPLATE, .step = 64 * KIB},
    {OF(PICTURE_FILE, ""), "png 9 9 >logo.png; pad logo.png $N", WITH_LOGO},
    {OF(PICTURE_PIXELS, ""), "png 12000 $(((N + 11999) / 12000)) >logo.png", WITH_LOGO,
     .says = "120 million", .far = 10L * LIMIT_PICTURE_PIXELS, .seconds = 10, .mib = 1024},
    {OF(MARGIN, ""), "", "bingo generate 1 --pdf --margin $N", "test -s cards.pdf"},
    {OF(BLEED, ""), "", "bingo generate 1 --pdf --bleed $N", "test -s cards.pdf"},
    {OF(CSV_FILE, "to import"), "csv $((N == MOST ? 3300000 : 1)) >cards.csv; pad cards.csv $N",
     "bingo import cards.csv", IMPORTED("3300000"), .seconds = 40, .mib = 1536},
    {OF(CSV_FILE, "as an index with a byte order mark"),
     "deck 9; printf '\\357\\273\\277' | cat - cards.idx >marked.idx; pad marked.idx $N",
     CALL "marked.idx", DRAWS, .step = 128 * KIB, .seconds = 10, .mib = 1024},
    {OF(REPORT_FILE, ""), CALL "; bingo stop; bingo report --json >r.json; pad r.json $N",
     "bingo audit r.json", "grep commitment ../out", .seconds = 10, .mib = 1024},
    {OF(JSON_VALUES, ""), "json $((N / 26)) --no-free >cards.json", "bingo import cards.json",
     IMPORTED("$((N / 26))"), .step = 26, .far = 5 * LIMIT_JSON_VALUES, .seconds = 10, .mib = 512},
    {OF(CARDS_ACROSS, ""), "across $N >cards.csv", "bingo import cards.csv", IMPORTED("$N")},
    {OF(SAMPLE_COLUMNS, ""), "csv 9 --no-free | sed \"s/^/$(fill $((N - 26)) ,)/\" >cards.csv",
     "bingo import cards.csv", IMPORTED("9"), .step = 30},
    {OF(SAMPLE_ROWS, ""), "{ repeat $((N - 1)) 'A remark\\n'; csv 9; } >cards.csv",
     "bingo import cards.csv", IMPORTED("9")},
    {OF(XLSX_UNPACKED, ""), "csv 9 | rows | workbook $N >cards.xlsx", "bingo import cards.xlsx",
     IMPORTED("9"), .far = 2 * LIMIT_XLSX_UNPACKED},
    {OF(XLSX_TEXT, ""),
     "csv $((N / 65536)) | sed \"s/$/,$(fill 65430)/\" | rows | workbook >cards.xlsx",
     "bingo import cards.xlsx", IMPORTED("$((N / 65536))"), .step = 128 * KIB,
     .far = 3 * LIMIT_XLSX_TEXT},
    {OF(XLSX_TAG, ""), "{ csv 9 | rows; echo \"<row a='$(fill $N)'/>\"; } | workbook >cards.xlsx",
     "bingo import cards.xlsx", IMPORTED("9"), .step = 192 * KIB, .far = 30 * MIB},
    {OF(XLSX_DEPTH, ""),
     "{ csv 9 | rows; repeat $((N - 2)) '<a>'; repeat $((N - 2)) '</a>'; } | workbook >cards.xlsx",
     "bingo import cards.xlsx", IMPORTED("9")},
    {OF(LOUNGE_LINE, ""), LOUNGE "echo answer: $(fill $((N - 8))) >eight-ball.txt",
     "bingo lounge --check", "has 1 eight-ball"},
    {OF(RECIPE_LINES, "steps"),
     RECIPE "{ echo ingredient: rice; repeat $N 'step: Stir\\n'; } >>recipes.txt",
     "bingo lounge --check", "has 1 recipes"},
    {OF(RECIPE_LINES, "ingredients"),
     RECIPE "{ echo step: Stir; repeat $N 'ingredient: rice\\n'; } >>recipes.txt",
     "bingo lounge --check", "has 1 recipes"},
    {OF(ANSWER, ""), "",
     "{ fill $((N - 1)) ' '; echo 2; } | bingo play --plain >../said || :; "
     "grep -i name ../said || { cat ../said >&2; false; }",
     "has 1 1"},

    /* Games */
    {OF(NAME, "of a session"), "", CALL "--name $(fill $N)", "bingo draw $(fill $N)"},
    {OF(NAME, "of a player"), "", "bingo players add $(fill $N)",
     "bingo players | grep $(fill $N)"},
    {OF(NAME, "as a pattern's title"), "printf 'title: %s\\ncorners' $(fill $N) >p", CALL "-t ./p",
     DRAWS},
    {OF(PHRASE, "as a deck's seed"), "", GENERATE "--seed $(fill $N)", "test -s cards.idx"},
    {OF(PHRASE, "as a game's seed"), "", CALL "--seed $(fill $N)", DRAWS},
    {OF(PHRASE, "as a salt"), "",
     "echo /salt $(fill $N) | bingo call 2>../said; ! grep bytes ../said >&2",
     "bingo report | grep $(fill $N)", .far = 500},
    {OF(LANGUAGE, ""), "", CALL "--language $(repeat $N es-ES-abcd- | head -c $N)", DRAWS,
     .says = "takes a language's code"},
    {OF(CLAIM_SECONDS, ""), "deck 9", CALL "cards.idx --claims --claim-seconds $N", DRAWS},
    {OF(MASKS, ""), "grids $N >p", CALL "-t ./p", DRAWS, .far = 30000},
    {OF(STAGES, ""), "deck 9", CALL "cards.idx -t $(repeat $((N - 1)) any-line,)blackout", DRAWS},
    {OF(CARD_RANGES, ""), "deck 40000", CALL "cards.idx --cards $(scattered $N | paste -sd,)",
     DRAWS, .far = 20000},
    {OF(TABLE_PLAYERS, ""), "", PLAY "--cards 1 --players $(seq -s, -f P%g $N)",
     "bingo players | grep P$N"},
    {OF(TABLE_CARDS, ""), "", PLAY "--players Ana --cards $N", "bingo players | grep Ana"},
    {OF(PLAYER_GAMES, ""), "", "", "bingo players | grep Player", served_player_games},
    {OF(EVENTS, ""), CALL, DRAWS "; bingo stop; bingo audit 1", "has 1 Number:", served_events,
     .far = LIMIT_EVENTS + 1, .seconds = 20},
    {OF(ODDS_GAMES, ""), "deck 1 --format 30; printf 'whole card\\nneed 1' >p",
     "bingo odds cards.idx -t ./p --games $N", "tr -d , <../out | grep $N", .seconds = 60},
    {OF(AUTO_MAX_MS, ""), "", CALL "--auto $((N / 1000)).$(printf %03d $((N % 1000)))", DRAWS,
     .says = "3600"},

    {OF(EVENT_WINNERS, ""), TIED_GAME,
     "bingo draw >../said; bingo stop >../said; bingo report --json", ALL_WON, .cuts = true},
    {OF(PAGE_WINNERS, ""), TIED_GAME,
     "bingo draw >../said; bingo stop >../said; bingo report --json", ALL_WON, .cuts = true,
     .far = 3 * LIMIT_PAGE_WINNERS, .seconds = 15, .mib = 1024},

    /* Phones */
    {OF(PHONE_CARDS, ""), "book 9999 '[game One]' | open_night", "bingo sell 1-$N --online",
     "bingo night account | grep \"$N sold\""},
    {OF(PHONE_NAME, ""), "deck 9; " CALL "cards.idx", "bingo seats", "has 1 $(fill $N)",
     served_phone_name, "bad_name", .far = 900},
    {OF(QUESTIONS, ""), "deck 999; " CALL "cards.idx", "bingo seats --json",
     "grep -o cards ../out | has $N cards -", served_questions, .far = 40000},
    {OF(QUESTION_CLAIMS, ""), "deck 999; " CALL "cards.idx", "", DRAWS, served_claims, .far = 500},

    /* Nights */
    {OF(NIGHT_GAMES, ""), "{ book 9; repeat $N '[game %d]\\ndeck = none\\n'; } >night.ini", OPEN},
    {OF(NIGHT_ITEMS, ""), "{ paper; repeat $((N - 1)) '[break]\\n'; } >night.ini", OPEN},
    {OF(NIGHT_PLAYS, ""), "paper | open_night; bingo night next", "bingo night account",
     "has $((N - 1)) 'void ('", served_replays, .seconds = 6},
    {OF(NIGHT_ENTRIES, ""), "paper | open_night", "bingo night close; bingo night account",
     "has $N Raffle", served_entries, .step = 1 /* the opening is one */, .seconds = 6},
    {OF(PROGRAMME, ""), "heavy_games $N >night.ini", OPEN, .step = 32 * KIB, .far = 900 * KIB},
    {OF(INI_LINE, ""), "paper \"prize =$(fill $((N - 8)) ' ')1\" >night.ini", OPEN},
    {OF(FINDINGS, ""), "{ paper; repeat $N 'wrong%d = 1\\n'; } >night.ini",
     "! bingo night check night.ini 2>&1", "has $MOST wrong", .cuts = true},
    {OF(BOOK_KINDS, ""),
     "{ paper 'book = main'; repeat $((N - 1)) '[book b%d]\\nprice = 1\\ncopies = 1\\n'; } "
     ">night.ini",
     OPEN},
    {OF(JACKPOTS, ""),
     "{ paper; repeat $N '[jackpot j%d]\\nstart = 1\\nwithin = 9\\n'; } >night.ini", OPEN},
    {OF(BOOK_CARDS, ""), "book 2 \"cards = $N\" '[game One]' >night.ini",
     "bingo night print night.ini", "has 1 \"^cards $((2 * N))\" night-one.idx"},
    {OF(TICKET_CARDS, ""), "book 2 \"cards = $N\" 'same-cards = yes' '[game One]' >night.ini",
     "bingo night print night.ini", "test -s night-book-main.pdf", .far = LIMIT_BOOK_CARDS},
    {OF(OFFERS, ""),
     "book 9 \"offer = $(seq -f '%g for 1' -s ', ' 2 $((N + 1)))\" '[game One]' 'deck = none' "
     ">night.ini",
     OPEN, .far = 200},
    {OF(BOOKS_PRINTED, ""), "book $N '[game One]' 'deck = none' >night.ini", OPEN},
    {OF(BOOK_PAGES, ""), "book $N '[game One]' 'format = 30' >night.ini",
     "bingo night print night.ini", "test -s night-book-main.pdf", .far = 1700000, .seconds = 90,
     .mib = 512},
    {OF(BOOKS_SOLD, ""), "book 4000000 '[game One]' 'deck = none' | open_night",
     "bingo sell 1-$N; bingo night account", "has 1 \"$N sold\"", .far = LIMIT_BOOKS_PRINTED},
    {OF(SOLD_EVENT_RANGES, ""), "book $((2 * N)) '[game One]' | open_night; sell_scattered $N",
     "bingo night next; bingo draw; bingo night account", "has 1 \"in play: $N,\"", .cuts = true,
     .far = 10 * LIMIT_SOLD_EVENT_RANGES, .seconds = 6},
    {OF(VIEW_WINNERS, ""), "tied_night $N", "bingo night account", "has $N $(fill 64)",
     .cuts = true},
    {OF(MONEY, ""), "paper | open_night", "bingo night income $(money $N) Raffle",
     "bingo night account --json | grep :$N,", .says = "1000000000.00"},
    {OF(PRICE, "in the programme"), "paper | sed \"s/price.*/price = $(money $N)/\" >night.ini",
     OPEN, .says = "10000000.00"},
    {OF(PRICE, "at the door"), "paper | open_night", "bingo sell 1 --price $(money $N)",
     "bingo night account --json | grep :$N,", .says = "10000000.00"},
    {OF(NAME, "of a buyer"), "paper | open_night", "bingo sell 1 --to $(fill $N)", "has 1 xx"},
    {OF(NIGHT_TEXT, "as a title"), "paper '[night]' \"title = $(fill $N)\" >night.ini", OPEN,
     .far = 3000},
    {OF(NIGHT_TEXT, "as a gift"), "paper \"prize = $(fill $N)\" >night.ini", OPEN, .far = 3000},
    {OF(NIGHT_TEXT, "as a message"), "paper | open_night", "bingo night say $(fill $N) --json",
     "has 1 $(fill $N)"},
    {OF(NIGHT_TEXT, "as a reason"), "paper | open_night; bingo night next",
     "bingo night void --reason $(fill $N)", "bingo night account | grep $(fill $N)"},
    {OF(CURRENCY, ""), "paper '[night]' \"currency = $(fill $N)\" >night.ini", OPEN},
    {OF(BREAK_MINUTES, ""), "paper '[break]' \"minutes = $N\" >night.ini", OPEN},
    {OF(PRINTED_FILE, ""),
     "book 2 '[game One]' >night.ini; bingo night print night.ini; pad night-printed.json $N",
     "bingo night check night.ini >../said 2>&1; ! grep printed.json ../said >&2",
     "grep One ../said", .says = "cannot be read"},

    /* The daemon's defaults, and the wire */
    {OF(USER_CONNECTIONS, ""), "", "", "true", served_connections,
     .far = LIMIT_USER_CONNECTIONS + 1},
    {OF(USER_SESSIONS, ""), "", "bingo list", "has $N open", served_sessions,
     .far = LIMIT_USER_SESSIONS + 1},
    {OF(USER_PLAYERS, ""), "", "bingo players", "has $N 'Player [0-9]'", served_players},
    {OF(USER_SEATS, ""), "deck 250000; " CALL "cards.idx", DRAWS, "has 1 Number:", served_seats,
     .far = LIMIT_USER_SEATS + 1, .seconds = 20},
    {OF(FRAME, ""), "", "", "bingo status", served_frame, .far = 16 * MIB},
    {OF(SMALL_FRAME, ""), "", "", "bingo status", served_watchers_frame},
    {OF(CHUNK, ""), "", "", "bingo status", served_chunk, .says = "cards are not valid",
     .far = LIMIT_FRAME - KIB},

    /* `web` and the desk. HTTP names a limit by its status. */
    {OF(WEB_CONNECTIONS, ""), CALL, "", DRAWS, served_web_connections, " 503 ",
     LIMIT_WEB_CONNECTIONS + 1},
    {OF(WEB_HEADERS, ""), CALL, "", DRAWS, served_web_headers, " 400 "},
    {OF(WEB_BODY, ""), "deck 9; " CALL "cards.idx", "bingo seats --json", "has 1 cards",
     served_web_body, " 413 "},
    {OF(DESK_CONNECTIONS, ""), "", "", "bingo status", served_desk_connections, " 503 "},
    {OF(DESK_BODY, ""), "", "", "bingo status", served_desk_body, " 413 "},
    {OF(DESK_UPLOAD, ""), "", "", "bingo status", served_desk_upload, "32 MB"},
    {OF(DESK_OUTPUT, ""), "tied_night $((N / 150))", "", "bingo status", served_desk_account,
     .says = "64 MB", .step = 12 * MIB, .far = LIMIT_DESK_OUTPUT + 12 * MIB, .seconds = 30,
     .mib = 1536},
    {OF(DESK_NAME, ""), "", "", "bingo status", served_desk_name, .far = 10000},
};

/* Whether text has the number, and not as a part of a longer one. */
static bool has_number(const char *text, const char *number)
{
    for (const char *at = text; (at = strstr(at, number)); at++)
        if ((at == text || !isdigit((unsigned char)at[-1])) &&
            !isdigit((unsigned char)at[strlen(number)]))
            return true;
    return false;
}

static bool names_limit(const char *text, const struct limit *limit)
{
    const long most = limit->most;
    if (limit->says)
        return strstr(text, limit->says);
    return has_number(text, format("%ld", most)) ||
           (most % KIB == 0 && has_number(text, format("%ld KiB", most / KIB))) ||
           (most % MIB == 0 && has_number(text, format("%ld MiB", most / MIB)));
}

static char *list_files(void)
{
    return run_ok("find . -path ./state -prune -o -type f -printf '%%p %%s\\n' | sort");
}

static void try_size(const struct limit *limit, long size)
{
    struct cost cost = {0};

    cost_fresh_start(size);
    setenv("MOST", format("%ld", limit->most), 1);
    cost_unmeasured(limit->given);
    const char *before = list_files();
    const char *refusal = served_measure(limit->work, size, limit->command, &cost);
    const double mib = MAX(cost.command_mib, cost.server_mib);
    print_message("%14ld: %6.2f s %5.0f MiB  %.*s\n", size, cost.seconds, mib,
                  refusal ? (int)MIN(strcspn(refusal, "\r\n"), 150) : 0, refusal ? refusal : "");

    if (size <= limit->most || limit->cuts) {
        if (refusal)
            fail_msg("it was refused: %.2000s", refusal);
        cost_unmeasured(limit->then);
    } else {
        assert_non_null(refusal);
        if (!names_limit(refusal, limit))
            fail_msg("the refusal does not give the limit: %.2000s", refusal);
        assert_string_equal(list_files(), before);
    }
    /* A refusal is quick, unless it takes the work up to the limit to get there. */
    const bool slow = limit->seconds && (!refusal || limit->work);
    assert_true(cost.seconds <= (slow ? limit->seconds : USUAL_SECONDS));
    assert_true(mib <= (limit->mib ? limit->mib : USUAL_MIB));
}

static void try_limit(void **state)
{
    const struct limit *limit = *state;
    const long past = limit->most + MAX(limit->step, 1);

    try_size(limit, limit->most - limit->step);
    try_size(limit, past);
    if (limit->far != past)
        try_size(limit, limit->far ? limit->far : limit->most * FAR_TIMES);
}

int main(int argc, char **argv)
{
    struct CMUnitTest tests[G_N_ELEMENTS(limits)];

    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++)
        tests[i] = (struct CMUnitTest){limits[i].name, try_limit, sandbox_setup, peer_teardown,
                                       (void *)&limits[i]};
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
