/* A folder of songs as a pub has them. */
#include <glib.h>
#include <stdlib.h>

#include "tests/bench/process.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    RUNS = 3
};

/* Stereo MP3s of three and a half minutes, at 192 kbit/s: noise that swells, under a tone that
 * wavers. Each is another part of one longer piece. */
static void write_songs(void)
{
    process_time_shell(
        "ffmpeg -v error -f lavfi -i anoisesrc=d=290:c=pink:seed=1,tremolo=2 -f lavfi -i "
        "anoisesrc=d=290:c=brown:seed=2 -f lavfi -i sine=330:d=290,vibrato=3 -filter_complex "
        "'[0][2]amix[left];[left][1]join=channel_layout=stereo' -ar 44100 -b:a 192k long.mp3; "
        "mkdir songs; "
        "for n in $(seq 75); do ffmpeg -v error -ss $n -t 210 -i long.mp3 -c copy "
        "-metadata artist=Band -metadata title=\"Tune $n\" songs/$n.mp3; done");
}

void trial_songs(void)
{
    g_autofree char *cache = g_canonicalize_filename("cache", NULL);
    struct samples ours = {0};
    struct samples ffmpeg = {0};

    setenv("XDG_CACHE_HOME", cache, 1);
    write_songs();
    for (int run = 0; run < RUNS; run++) {
        process_time_shell("rm -rf cache deck clips; mkdir clips");
        settle_disk();
        samples_add(&ffmpeg,
                    process_time_shell(
                        "ls songs | xargs -P $(nproc) -I {} ffmpeg -v error -nostdin -ss 70 -t 30 "
                        "-i songs/{} -af loudnorm -ar 44100 -b:a 128k clips/{}"));
        samples_add(&ours, process_time_shell("bingo generate 30 -s songs --index-only -o deck"));
    }
    report_row("clips-75-ffmpeg", &ours, &ffmpeg);
}
