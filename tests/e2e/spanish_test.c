/* Spanish: when it is chosen, where it reaches, and what it must leave alone. */
#include "common/util/text.h"
#include "tests/support/hall.h"
#include "tests/support/pane.h"
#include "tests/support/web_client.h"

#define SPANISH_PROMPT "Presione ENTER para cantar el siguiente número...\n"
#define ENGLISH_PROMPT "Press ENTER key to call next number...\n"

/* For the rest of the test. Few machines have this locale generated, and none needs to. */
static void speak_spanish(void)
{
    setenv("LANG", "es_CR.UTF-8", 1);
}

static void play_a_tie(void)
{
    hall_write_index("hall.idx", NULL);
    run_ok("printf '" HALL_TIED_ROW "' | bingo call hall.idx --manual -t any-line,four-corners");
}

TEST(the_usual_settings_choose_the_language)
{
    static const struct {
        const char *settings;
        const char *prompt;
    } cases[] = {
        {"LANG=es_CR.UTF-8", SPANISH_PROMPT},
        {"LANG=es", SPANISH_PROMPT},
        {"LANG=es_ES@euro", SPANISH_PROMPT},
        {"LANG=es_MX.ISO-8859-1", SPANISH_PROMPT},
        {"LANG=en_US.UTF-8 LC_MESSAGES=es_CR.UTF-8", SPANISH_PROMPT},
        {"LC_MESSAGES=C LC_ALL=es_CR.UTF-8", SPANISH_PROMPT},
        {"LANG=es_CR.UTF-8 LC_ALL= LANGUAGE=", SPANISH_PROMPT},
        {"LANG=C.UTF-8 LANGUAGE=es", SPANISH_PROMPT},
        {"LANG=en_US.UTF-8 LANGUAGE=ca:es_ES:en", SPANISH_PROMPT},
        {"", ENGLISH_PROMPT},
        {"LANG=C.UTF-8", ENGLISH_PROMPT},
        {"LANG=en_US.UTF-8", ENGLISH_PROMPT},
        {"LANG=et_EE.UTF-8", ENGLISH_PROMPT},
        {"LANG=es_CR.UTF-8 LC_ALL=C", ENGLISH_PROMPT},
        {"LANG=es_CR.UTF-8 LC_MESSAGES=en_GB.UTF-8", ENGLISH_PROMPT},
        {"LANG=es_CR.UTF-8 LANGUAGE=en:es", ENGLISH_PROMPT},
        {"LANG=POSIX LANGUAGE=es", ENGLISH_PROMPT},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(run_ok("env -u LANG %s bingo call", cases[i].settings), cases[i].prompt);
}

TEST(a_game_is_called_in_spanish)
{
    speak_spanish();
    hall_write_index("hall.idx", NULL);
    const char *out =
        run_ok("printf '" HALL_TIED_ROW "' | bingo call hall.idx --manual -t any-line");
    assert_contains(out, "Cualquier línea: bingo con los símbolos 1 a 75\n");
    assert_contains(out, "Número: 61\nB I N G O ! ! !\nGanador 1: cartón # 0001\n");
    assert_contains(run_ok("bingo verify 4"), "ganó Cualquier línea en la jugada 5.");
}

TEST(a_refusal_is_in_the_language_of_whoever_asked)
{
    play_a_tie();
    assert_contains(run_failing(1, "LANG=es bingo draw --ball 16"), "ya se cantó, en la jugada 2");
    assert_contains(run_failing(1, "bingo draw --ball 16"), "was already called, on call 2");
}

TEST(every_translation_keeps_the_blanks_of_its_message)
{
    /* msgfmt checks printf's formats, but knows nothing of {1}. */
    write_file("blanks", "blanks() { grep -o '{[0-9]}' | sort -u; }\n"
                         "[ \"$(echo \"$MSGEXEC_MSGID\" | blanks)\" = \"$(blanks)\" ] ||\n"
                         "    printf 'wrong: '\n"
                         "echo \"$MSGEXEC_MSGID\"\n");
    const char *checked = run_ok("msggrep -K -e '{[0-9]}' \"$SOURCE/bingoctl/data/es.po\" | "
                                 "msgexec sh blanks");
    assert_contains(checked, "session {1} is closed");
    assert_lacks(checked, "wrong: ");
}

TEST(help_fits_80_columns)
{
    speak_spanish();
    char *help =
        run_ok("bingo --help; bingo patterns; bingo patterns --list; echo /help | bingo call "
               "2>&1 | grep '^ '; for command in generate call $(bingo --help | sed -nE "
               "'/^Otros comandos/,$s/^  ([a-z]+) .*/\\1/p'); do bingo $command --help; done; "
               "for word in $(bingo night | sed -nE 's/^  night ([a-z]+) .*/\\1/p'); do bingo "
               "night $word --help; done");
    assert_contains(help, "Uso: bingo lounge");
    for (char *line; (line = strsep(&help, "\n"));)
        if (text_width(line) > 80)
            fail_msg("too wide: %s", line);
}

TEST(the_display_fits_80_by_24)
{
    play_a_tie();
    pane_start(80, 24, "env LANG=es_CR.UTF-8 bingo watch");
    const char *screen = pane_await("q: salir");
    assert_contains(screen, "Cuatro esquinas (etapa 2 de 2)");
    assert_contains(screen, "Jugada 5/75");
    assert_contains(screen, "Ganadores de Cualquier línea: ");
    pane_type("q");
    assert_int_equal(pane_wait(), 0);
}

TEST(s_means_yes)
{
    speak_spanish();
    run_ok("bingo players add Ana");
    assert_contains(run_ok("printf 'Beto\\ns\\n' | bingo lounge"), "llamado Beto? [s/N]");
    run_ok("printf 'Carla\\nSÍ\\n' | bingo lounge; printf 'Dora\\nn\\n' | bingo lounge");
    const char *players = run_ok("bingo players");
    assert_contains(players, "Beto");
    assert_contains(players, "Carla");
    assert_lacks(players, "Dora");
}

TEST(the_table_takes_the_letters_that_it_offers)
{
    speak_spanish();
    const char *out = run_ok("printf 'd\\na\\n' | bingo play --players Ana --cards 1");
    assert_contains(out, "se digitan? [A/d] d\n");
    assert_contains(out, "se digita? [A/d] a\n");
    assert_contains(out, "Siguiente bola");
}

TEST(calls_are_spoken_by_a_spanish_voice)
{
    speak_spanish();
    hall_write_index("hall.idx", NULL);
    write_file("espeak-ng", "#!/bin/sh\n{ echo \"$*\"; cat; } >spoken\n");
    run_ok("chmod +x espeak-ng; printf '" HALL_TIED_ROW "' | "
           "PATH=$PWD:$PATH bingo call hall.idx --manual --say -t any-line");
    run_until_ok("grep -q Bingo spoken");
    assert_string_equal(read_file("spoken"), "-v es\nB 1\nI 16\nN 31\nG 46\nO 61\n¡Bingo!\n");
}

TEST(pages_get_their_sentences_in_spanish)
{
    speak_spanish();
    web_start("");
    const char *setup = web_ask("GET /setup", "");
    assert_contains(setup, "\"language\":\"es\"");
    assert_contains(setup, "Tomar un cartón");
}

TEST(json_and_csv_are_the_same_in_both_languages)
{
    static const char *const commands[] = {
        "report --json",
        "report --csv",
        "watch 1 --json",
        "list --all --json",
        "decks --json",
        "verify 2 1 --json",
        "audit --json",
        "stats --json",
        "players --json",
        "patterns --json",
        "patterns roving-L --json",
        "odds hall.idx -t any-line --games 50 --seed a --json",
    };
    play_a_tie();
    run_ok("bingo verify 1; bingo draw --ball 2; bingo undo; bingo stop; bingo players add Ana");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const struct result english = run("bingo %s", commands[i]);
        const struct result spanish = run("LANG=es_CR.UTF-8 bingo %s", commands[i]);
        assert_string_not_equal(english.out, "");
        assert_string_equal(spanish.out, english.out);
        assert_int_equal(spanish.status, english.status);
    }
}

TEST(cards_and_their_index_are_the_same_in_both_languages)
{
    run_ok("for language in en es; do LANG=$language bingo generate 2 classic.svg --seed a "
           "-o $language || exit; done; diff -r en es");
}

TEST(a_game_called_in_spanish_is_recorded_and_committed_in_english)
{
    hall_write_index("hall.idx", NULL);
    const char *game =
        "bingo call hall.idx -t four-corners --seed a --detach >id; bingo stop >id; "
        "bingo report --json >report.json; grep -o '\"commitment\":[^,]*' report.json";
    const char *commitment = run_ok("%s", game);
    assert_string_equal(run_ok("export LANG=es; %s", game), commitment);
    assert_contains(read_file("report.json"), "Four corners");
    assert_contains(run_ok("bingo audit report.json hall.idx"), "passes the audit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_usual_settings_choose_the_language),
        DAEMON_TEST(a_game_is_called_in_spanish),
        DAEMON_TEST(a_refusal_is_in_the_language_of_whoever_asked),
        SANDBOX_TEST(every_translation_keeps_the_blanks_of_its_message),
        DAEMON_TEST(help_fits_80_columns),
        DAEMON_TEST(the_display_fits_80_by_24),
        DAEMON_TEST(s_means_yes),
        DAEMON_TEST(the_table_takes_the_letters_that_it_offers),
        DAEMON_TEST(calls_are_spoken_by_a_spanish_voice),
        DAEMON_TEST(pages_get_their_sentences_in_spanish),
        DAEMON_TEST(json_and_csv_are_the_same_in_both_languages),
        SANDBOX_TEST(cards_and_their_index_are_the_same_in_both_languages),
        DAEMON_TEST(a_game_called_in_spanish_is_recorded_and_committed_in_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
