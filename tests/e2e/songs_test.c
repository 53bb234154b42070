/* Songs become clips, and a game plays them without giving their titles away. */
#include <math.h>
#include <sys/socket.h>

#include "common/limits.h"
#include "tests/support/web_client.h"

#define SONGS "python3 -B $SOURCE/tests/e2e/songs.py "
#define GENERATE "bingo generate 4 --format 3x3 --index-only --clip-seconds 2 -s "
#define FFMPEG "ffmpeg -v error "

struct heard {
    double seconds;
    double hertz;
    double level;
    double fade_in;
    double fade_out;
};

static struct heard hear(const char *path)
{
    char *at = run_ok(SONGS "measure '%s'", path);
    double values[5];

    for (size_t i = 0; i < 5; i++)
        values[i] = strtod(at, &at);
    return (struct heard){values[0], values[1], values[2], values[3], values[4]};
}

/* The value of a JSON member whose name, with its quotes and what comes before it, is key. */
static char *value_after(const char *json, const char *key)
{
    assert_contains(json, key);
    const char *value = strstr(json, key) + strlen(key);
    value += strspn(value, ":\"");
    return format("%.*s", (int)strcspn(value, "\",}"), value);
}

/* The cache's copy of a song's clip, from what `bingo symbols --json` has said. */
static char *clip_of(const char *report, const char *song)
{
    return format("%s/bingo/media/%s", getenv("XDG_CACHE_HOME"),
                  value_after(report, format("\"%s\":{\"url\":\"clips/", song)));
}

static char *names_of(const char *list)
{
    return run_ok(
        "bingo symbols %s --json | python3 -c 'import json, sys; "
        "print(*(each[\"name\"] for each in json.load(sys.stdin)[\"symbols\"]), sep=\"|\")'",
        list);
}

static struct heard hear_served(const char *path)
{
    assert_string_equal(run_ok("curl -sf -o served -w '%%{content_type}' 'http://127.0.0.1:%d/%s'",
                               web_port(), path),
                        strstr(path, "clips/") ? "audio/mpeg" : "audio/wav");
    return hear("served");
}

/* Stands in for a program, with a script. */
static void fake(const char *program, const char *script)
{
    run_ok("mkdir -p bin");
    write_file(format("bin/%s", program), script);
    run_ok("chmod +x bin/%s", program);
}

TEST(each_kind_of_song_becomes_a_faded_clip_of_one_loudness_without_tags)
{
    static const char *const songs[] = {"1.mp3", "2.m4a", "3.flac", "4.ogg", "5.opus", "6.wav"};
    double levels[G_N_ELEMENTS(songs)];

    run_ok(SONGS "write all 6; mkdir songs; cp all/6.wav songs; " FFMPEG
                 "$(for n in 1 2 3 4 5; do echo -i all/$n.wav; done) $(n=0; for kind in mp3 m4a "
                 "flac ogg opus; "
                 "do echo -map $n -map_metadata $n songs/$((n + 1)).$kind; n=$((n + 1)); done)");
    const char *report = run_ok("bingo symbols songs --clip-seconds 3 --json");
    for (size_t i = 0; i < G_N_ELEMENTS(songs); i++) {
        const struct heard clip = hear(clip_of(report, songs[i]));
        assert_contains(report, format("\"name\":\"Band %zu – Tune %zu\"", i + 1, i + 1));
        assert_true(fabs(clip.seconds - 3) < 0.15);
        assert_int_equal(clip.hertz, 300 + 100 * i);
        assert_true(clip.fade_in > 10 && clip.fade_out > 10);
        levels[i] = clip.level;
        assert_true(fabs(levels[i] - levels[0]) < 1.5);
        run_failing(1, "grep -a -e Tune -e Band -e ID3 '%s'", clip_of(report, songs[i]));
    }
    assert_string_equal(value_after(report, "\"start\""), "0:04");

    /* Nothing is cut twice, even under another name. */
    fake("ffmpeg", "#!/bin/sh\nexit 1\n");
    fake("ffprobe", "#!/bin/sh\nexit 1\n");
    assert_string_equal(
        run_ok("cp -r songs more; PATH=$PWD/bin:$PATH bingo symbols more --clip-seconds 3 --json"),
        report);
}

TEST(the_longest_clip_fits_a_medium)
{
    run_ok("mkdir songs; " FFMPEG "-f lavfi -i anoisesrc=d=70:r=8000 songs/noise.wav");
    const char *report = run_ok("bingo symbols songs --clip-seconds %d --json", LIMIT_CLIP_SECONDS);
    assert_true(fabs(hear(clip_of(report, "noise.wav")).seconds - LIMIT_CLIP_SECONDS) < 0.15);
    assert_string_equal(value_after(report, "\"start\""), "0:10");
    report = run_ok("bingo symbols songs --clip-seconds 1 --clip-start 5:00 --json");
    assert_string_equal(value_after(report, "\"start\""), "0:23");
    assert_contains(run_failing(2, "bingo symbols songs --clip-seconds 61"), "from 1 to 60");
    assert_contains(run_failing(2, "bingo symbols songs --clip-start 1.05"), "such as 1:05");
}

TEST(a_song_that_cannot_be_played_is_named_and_the_rest_go_on)
{
    static const char *const bad[] = {"broken.mp3", "empty.flac", "locked.m4a", "list.mp3",
                                      "joined.wav"};

    run_ok(SONGS "write songs 1; cd songs; : > empty.flac; touch cover.jpg; " FFMPEG
                 "-i 1.wav -f lavfi -t 3 -i anullsrc -map 0 ../whole.mp3 -map 1 quiet.wav -map 0 "
                 "-encryption_scheme "
                 "cenc-aes-ctr -encryption_key %032d -encryption_kid %032d locked.m4a; head -c "
                 "3000 ../whole.mp3 > broken.mp3; "
                 "cp ../whole.mp3 .other.mp3",
           1, 2);
    /* ffmpeg would follow these two to the files that they name. */
    write_file("songs/list.mp3",
               "#EXTM3U\n#EXT-X-TARGETDURATION:12\n#EXTINF:12,\n.other.mp3\n#EXT-X-ENDLIST\n");
    write_file("songs/joined.wav", "ffconcat version 1.0\nfile 1.wav\nduration 12\n");
    const struct result read = run("bingo symbols songs --clip-seconds 2");
    assert_int_equal(read.status, 0);
    assert_int_equal(count_occurrences(read.out, "\n"), 2);
    assert_contains(read.out, "Band 1 – Tune 1");
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_contains(
            read.err,
            format("leaving out a song, since songs/%s is damaged, or protected", bad[i]));
    assert_contains(read.err, "songs/quiet.wav is silent");
    assert_contains(read.err, "1 file that is not a song: cover.jpg");
    assert_contains(
        run_failing(
            1, "cd songs; rm list.mp3 joined.wav locked.m4a broken.mp3 empty.flac; " GENERATE "."),
        "; quiet.wav is silent");
}

TEST(ffmpeg_has_a_time_limit_and_is_needed_only_for_songs)
{
    run_ok(SONGS "write songs 1; mkdir none; ln -s $(command -v bingo) none/bingo");
    assert_contains(run_failing(1, "PATH=$PWD/none bingo symbols songs"),
                    "install the package ffmpeg");
    assert_contains(run_failing(1, "PATH=$PWD/none bingo call --play"),
                    "install the package ffmpeg");
    run_ok("PATH=$PWD/none bingo generate 2 --index-only");

    /* It brings forward the alarm that it has been given, if there is one. */
    fake("ffprobe",
         format("#!/usr/bin/python3\nimport signal, time\nif 0 < signal.alarm(0) <= %d:\n"
                "    signal.setitimer(signal.ITIMER_REAL, 0.01)\n    time.sleep(5)\n",
                LIMIT_FFMPEG_SECONDS));
    assert_contains(run_failing(1, "PATH=$PWD/bin:$PATH bingo symbols songs"),
                    "songs/1.wav takes more than 30 seconds");
}

TEST(playlists_tables_and_file_names_name_songs_and_choose_their_clips)
{
    run_ok(SONGS "write 'my songs' 2; mkdir bare; sed s/INFO/JUNK/ 'my songs/1.wav' > "
                 "'bare/01_Earth,_Wind_-_Fire.wav'; "
                 "sed s/INFO/JUNK/ 'my songs/2.wav' > 'bare/99 Balloons.wav'; sed s/INFO/JUNK/ 'my "
                 "songs/2.wav' > bare/Zoo.wav; ls bare/* > paths.txt");
    assert_string_equal(names_of("bare"), "Earth, Wind – Fire|99 Balloons|Zoo\n");
    assert_string_equal(names_of("paths.txt"), names_of("bare"));
    run_ok("mkdir -p albums/b/live; cp 'my songs/1.wav' albums/b/live; cp 'my songs/2.wav' albums");
    assert_string_equal(names_of("albums"), "Band 2 – Tune 2|Band 1 – Tune 1\n");

    write_file(
        "list.m3u",
        format(
            "#EXTM3U\r\n#EXTINF:12,Our song\r\nMy Songs\\1.WAV\r\nfile://%s/my%%20songs/2.wav\r\n"
            "#EXTINF:12,Gone\r\ngone.mp3\r\n",
            run_ok("printf %%s \"$PWD\"")));
    assert_string_equal(names_of("list.m3u"), "Our song|Band 2 – Tune 2\n");
    assert_contains(run("bingo symbols list.m3u").err, "there is no song gone.mp3");
    assert_string_equal(names_of("list.m3u --column 1"), "Our song|2|Gone\n");

    write_file("table.csv", "File;Year;Title;Artist;Start;Seconds\nmy "
                            "songs/1.wav;1999;One;Us;0:10;2\nmy songs/2.wav;2001;;;;\n");
    assert_string_equal(names_of("table.csv --clip-seconds 1"), "Us – One|Band 2 – Tune 2\n");
    const char *report =
        run_ok("bingo symbols table.csv --clue file --column title --clip-seconds 1 --json");
    const struct heard moved = hear(clip_of(report, "my songs/1.wav"));
    assert_int_equal(moved.hertz, 2000);
    assert_true(moved.seconds > 1.9 && hear(clip_of(report, "my songs/2.wav")).seconds < 1.2);

    write_file("late.csv", "name,clue,start\nA,my songs/1.wav,1:30\n");
    assert_contains(run("bingo symbols late.csv").err,
                    "ends at 0:12, so its clip cannot start at 1:30");
    write_file("typo.csv", "name,clue,start\nA,my songs/1.wav,soon\n");
    assert_contains(run_failing(1, "bingo symbols typo.csv"), "typo.csv:2: ");
    write_file("twice.csv", "name,clue,start\nA,my songs/1.wav,1\nB,my songs/1.wav,2\n");
    assert_contains(run_failing(1, "bingo symbols twice.csv"), "gives another clip on line 2");
}

static void check_displays_learn_nothing_early(void)
{
    web_start("");
    const int stream = web_subscribe();
    assert_null(strstr(web_read(stream, "}\n\n"), "clips/"));
    const char *drawn = run_ok("bingo draw --json");
    const char *clue = web_read(stream, "}\n\n");
    const long ball = strtol(value_after(drawn, "\"ball\""), NULL, 10);
    const char *clip = value_after(clue, "\"[clip]\",\"clip\"");

    assert_int_equal(count_occurrences(clue, "clips/"), count_occurrences(clue, clip));
    assert_null(strstr(clue, "Tune"));
    assert_null(strstr(clue, ".wav"));
    assert_int_equal(hear_served(clip).hertz, 200 + 100 * ball);
    run_ok("bingo reveal");
    assert_contains(web_read(stream, "}\n\n"),
                    format("\"symbol\":\"Band %ld – Tune %ld\"", ball, ball));
}

static void check_console_plays(void)
{
    fake("ffplay", "#!/bin/sh\ncat > next; echo $$ > player; mv next played; exec sleep 60\n");
    struct job *console = job_start("PATH=$PWD/bin:$PATH exec bingo resume --play --json");
    job_type(console, "\n");
    const long ball = strtol(value_after(job_await_out(console, "\"answer\"", 1),
                                         "\"event\":\"answer\",\"session\":1,\"ball\""),
                             NULL, 10);
    run_until_ok("test -f played");
    assert_int_equal(hear("played").hertz, 200 + 100 * ball);
    job_type(console, "/sound pause\n");
    run_until_ok("grep -q stopped /proc/$(cat player)/status");
    job_type(console, "/sound play\n");
    run_until_ok("grep -q sleeping /proc/$(cat player)/status");
    run_ok("mv played first");
    job_type(console, "/sound again\n");
    run_until_ok("cmp played first");
    job_type(console, "/sound projector\n");
    run_until_ok("! test -d /proc/$(cat player)");
    job_finish(console);
}

static void check_only_the_projector_can_pause(void)
{
    const char *key = value_after(job_out(web_start("--invited")), "?key=");
    run_ok("bingo sound again");
    struct job *console = job_start("exec bingo resume --json --auto 3000");
    job_await_out(console, "\"auto_ms\":3000000", 1);

    web_post("/silence", format("Cookie: bingo_display=%032d\r\n", 0), "");
    assert_contains(web_read(web_subscribe(), "}\n\n"), "\"timer_ms\"");
    web_post("/silence", format("Cookie: bingo_display=%.32s\r\n", key), "");
    job_await_out(console, "\"cue\":\"unheard\"", 1);
    job_await_out(console, "\"auto_ms\":0", 1);
    job_finish(console);
}

TEST(a_round_is_played_from_the_daemon_and_audited)
{
    run_ok(SONGS "write songs 9; " GENERATE "songs && bingo call cards.idx -t blackout --detach");
    assert_contains(run_failing(1, "bingo sound again"), "no song to play");
    run_ok("bingo print cards.idx --pdf --calling-card callingcard.svg");
    assert_contains(run_ok("pdftotext songs-callingcard.pdf -"), "Band 9 – Tune 9");
    assert_null(strstr(run_ok("pdftotext songs-callingcard.pdf -"), "wav"));
    assert_contains(
        run("cp songs/1.wav kept; cp songs/2.wav songs/1.wav; (echo name,clue,seconds; for n in "
            "$(seq 9); do "
            "echo Band $n – Tune $n,songs/$n.wav,$((n == 1 ? 1 : 2)); done) > list.csv; "
            "bingo call cards.idx -s list.csv --detach")
            .err,
        "songs/1.wav has changed since the cards were printed; make sure");
    run_ok("bingo stop 2 && bingo sound host 1");
    run_ok("rm -r songs \"$XDG_CACHE_HOME\"/bingo");

    check_displays_learn_nothing_early();
    check_console_plays();
    check_only_the_projector_can_pause();

    /* The timer shows each title in a step of its own. */
    struct job *console = job_start("exec bingo resume --json --auto 0.01");
    job_await_out(console, "\"event\":\"end\"", 1);
    job_finish(console);
    const char *record = run_ok("bingo stop 1 && bingo report 1 --json");
    assert_int_equal(count_occurrences(record, "\"text\":\"[clip]\""), 9);
    assert_contains(run_ok("bingo audit 1 cards.idx"), "passes the audit");
    assert_contains(run_failing(1, "bingo call --detach; bingo sound pause"), "no song to play");
}

TEST(clips_are_moved_without_new_cards_and_no_song_begins_over_a_win)
{
    run_ok(SONGS "write songs 10");
    write_file(
        "night.ini",
        "[book main]\nprice = 1\ncopies = 2\n[game A]\nformat = 3x3\ntype = any-line, blackout\n"
        "symbols = songs\nclip-seconds = 1\n");
    run_ok("bingo night print night.ini --index-only && cp night-a.idx dealt && bingo night open "
           "night.ini && "
           "echo 'clip-start = 10' >> night.ini && bingo sell 1 && bingo night next");
    assert_contains(run_ok("bingo night reload"), "A has new clips.");
    run_ok("cmp night-a.idx dealt");
    assert_contains(run_failing(1, "mv songs/2.wav kept; : > songs/2.wav; bingo night reload"),
                    "\"Band 2 – Tune 2\" is on the cards, but ");
    run_ok("mv kept songs/2.wav");
    web_start("");
    const char *drawn = run_ok("bingo draw --json");
    assert_int_equal(hear_served(value_after(drawn, "\"[clip]\",\"clip\"")).hertz, 2000);
    while (!strstr(drawn, "\"winners\":[1]")) {
        assert_contains(drawn, "\"event\":\"clue\"");
        drawn = run_ok("bingo draw --json");
    }
    assert_null(strstr(drawn, "\"event\":\"clue\""));

    drawn = run_ok("bingo call night-a.idx -s songs --clip-start 10 --clip-seconds 1 --detach && "
                   "bingo draw --json");
    assert_contains(run_ok("bingo symbols songs --clip-start 10 --clip-seconds 1 --json"),
                    value_after(drawn, "\"[clip]\",\"clip\""));
}

TEST(games_on_one_ticket_keep_the_sound_and_have_their_own_cuts)
{
    write_file("night.ini", "[night]\nformat = 3x3\nsymbols = songs\nclip-seconds = 1\n"
                            "[book main]\nprice = 1\ncopies = 1\nsame-cards = yes\n[game A]\n[game "
                            "B]\nclip-seconds = 2\n[game C]\n");
    run_ok(SONGS "write songs 1; for n in 2 3 4 5 6 7 8 9; do cp songs/1.wav songs/$n.wav; echo "
                 "$n,$n.wav; done > rows; "
                 "(echo name,clue; echo 1,1.wav; cat rows) > songs/list.csv; sed -i "
                 "s,songs,songs/list.csv, night.ini; "
                 "bingo symbols songs/list.csv --clip-seconds 1; bingo night print night.ini "
                 "--index-only && "
                 "bingo night open night.ini && bingo sell 1 && bingo night next");
    run_ok("printf '/sound projector\\n/sound phones\\n/stop\\n/next\\n' | bingo night run");
    web_start("");
    assert_contains(web_read(web_subscribe(), "}\n\n"),
                    "\"sound\":{\"place\":\"projector\",\"phones\":true,");
    assert_true(
        hear_served(value_after(run_ok("bingo draw --json"), "\"[clip]\",\"clip\"")).seconds > 1.9);
    run_ok("bingo stop && bingo audit 2");
}

TEST(the_server_speaks_for_a_browser_without_a_voice)
{
    web_start("");
    const struct heard word = hear_served("speech?text=B+12&language=es-MX");
    assert_true(word.seconds > 0.4 && word.seconds < 3 && word.level > -40);
    assert_string_equal(run_ok("python3 -c 'import wave; w = wave.open(\"served\"); "
                               "print(w.getnframes() == len(w.readframes(10**6)) / 2)'"),
                        "True\n");
    assert_true(hear_served(format("speech?text=--help+%0*d", 4 * LIMIT_SPOKEN_TEXT, 0)).level >
                -40);
    assert_status(web_ask("GET /speech?text=a&language=../x", ""), 400);
    assert_status(web_ask("GET /speech?language=en", ""), 400);
    assert_status(web_ask("GET /speech?text=a&language=zz", ""), 501);
    assert_status(web_ask("GET /speech?text=a", ""), 200);
}

TEST(speech_that_is_stuck_keeps_few_waiting_and_outlasts_their_pages)
{
    fake("espeak-ng",
         "#!/bin/sh\nuntil test -f go; do sleep 0.02; done; exec /usr/bin/espeak-ng \"$@\"\n");
    g_autofree char *path = g_strdup(getenv("PATH"));
    setenv("PATH", format("bin:%s", path), 1);
    web_start("");
    setenv("PATH", path, 1);
    int pages[LIMIT_SPEECHES];
    for (int i = 0; i < LIMIT_SPEECHES; i++)
        pages[i] = web_send(
            format("GET /speech?text=%d HTTP/1.1\r\nHost: 127.0.0.1:%d\r\n\r\n", i, web_port()));
    assert_status(web_ask("GET /setup", ""), 200);
    assert_status(web_ask("GET /speech?text=more", ""), 503);

    /* The server drops a page that goes on sending. */
    const char *flood = format("%0*d", (int)(5 * LIMIT_WEB_HEADERS), 0);
    send(pages[0], flood, strlen(flood), MSG_NOSIGNAL);
    web_read(pages[0], NULL);
    write_file("go", "");
    assert_status(web_read(pages[1], "RIFF"), 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(each_kind_of_song_becomes_a_faded_clip_of_one_loudness_without_tags),
        SANDBOX_TEST(the_longest_clip_fits_a_medium),
        SANDBOX_TEST(a_song_that_cannot_be_played_is_named_and_the_rest_go_on),
        SANDBOX_TEST(ffmpeg_has_a_time_limit_and_is_needed_only_for_songs),
        SANDBOX_TEST(playlists_tables_and_file_names_name_songs_and_choose_their_clips),
        DAEMON_TEST(a_round_is_played_from_the_daemon_and_audited),
        DAEMON_TEST(clips_are_moved_without_new_cards_and_no_song_begins_over_a_win),
        DAEMON_TEST(games_on_one_ticket_keep_the_sound_and_have_their_own_cuts),
        DAEMON_TEST(the_server_speaks_for_a_browser_without_a_voice),
        DAEMON_TEST(speech_that_is_stuck_keeps_few_waiting_and_outlasts_their_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
