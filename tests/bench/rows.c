#include "tests/bench/rows.h"

#include <glib.h>

#include "tests/bench/trials.h"

const struct row rows[] = {
    {"fanout-1k-redis", SECONDS, 1.0, trial_fanout_1k},
    {"fanout-1k-sync", SECONDS, NO_TARGET, trial_fanout_1k},
    {"fanout-10k-redis", SECONDS, 1.0, trial_fanout_10k},
    {"fanout-10k-mosquitto", SECONDS, 0.25, trial_fanout_10k},
    {"fanout-10k-floor", SECONDS, 1.15, trial_fanout_10k},
    {"watcher-memory-redis", BYTES, 0.2, trial_fanout_10k},
    {"web-5k-floor", SECONDS, 1.5, trial_web},
    {"web-5k-nchan", SECONDS, 1.0, trial_web},
    {"web-5k-memory", BYTES, NO_TARGET, trial_web},
    {"join-5k-sync", SECONDS, 0.5, trial_joining},
    {"join-5k-slowest-call", SECONDS, NO_TARGET, trial_joining},
    {"winners-1m-scan", SECONDS, 0.02, trial_winners},
    {"winners-1m-90-scan", SECONDS, 0.2, trial_winners_90},
    {"winners-1m-grid-scan", SECONDS, 0.2, trial_winners_grid},
    {"winners-1m-together", SECONDS, 3, trial_winners_together},
    {"deck-memory", BYTES, 0.8, trial_deck_memory},
    {"deck-memory-90", BYTES, 1.0, trial_deck_memory_90},
    {"deck-memory-grid", BYTES, 1.0, trial_deck_memory_grid},
    {"svg-10k-floor", SECONDS, NO_TARGET, trial_svg},
    {"svg-10k-new-folder", SECONDS, 1.0, trial_svg},
    {"svg-10k-renames", SECONDS, NO_TARGET, trial_svg},
    {"svg-10k-start", SECONDS, NO_TARGET, trial_svg},
    {"index-1m-hash", SECONDS, 4, trial_index},
    {"index-1m-90-hash", SECONDS, 8, trial_index_90},
    {"load-1m-hash", SECONDS, 5, trial_load},
    {"pdf-1k-rsvg", SECONDS, 0.12, trial_pdf},
    {"pdf-1k-size", BYTES, 0.25, trial_pdf},
    {"books-1k-rsvg", SECONDS, 0.05, trial_books},
    {"tickets-1k-rsvg", SECONDS, 0.5, trial_tickets},
    {"photos-75-vips", SECONDS, 1, trial_photos},
    {"photos-75-again", SECONDS, 0.05, trial_photos},
    {"photos-75-again-check", SECONDS, 0.05, trial_photos},
    {"photos-75-again-pdf", SECONDS, 0.05, trial_photos},
    {"clips-75-ffmpeg", SECONDS, 0.5, trial_songs},
    {"stall-10m", SECONDS, 0.02, trial_stall},

    /* The cost of a card, against its cost in a deck a tenth of the size. */
    {"scale-index-time-1m", SECONDS, 1.5, trial_scaling},
    {"scale-index-time-10m", SECONDS, 1.5, trial_scaling},
    {"scale-index-memory-1m", BYTES, 1.1, trial_scaling},
    {"scale-index-memory-10m", BYTES, 1.1, trial_scaling},
    {"scale-load-time-1m", SECONDS, 1.5, trial_scaling},
    {"scale-load-time-10m", SECONDS, 1.5, trial_scaling},
    {"scale-load-memory-1m", BYTES, 1.1, trial_scaling},
    {"scale-load-memory-10m", BYTES, 1.1, trial_scaling},
    {"scale-call-time-1m", SECONDS, 1.5, trial_scaling},
    {"scale-call-time-10m", SECONDS, 1.5, trial_scaling},

    /* Memory after ten times the work. */
    {"flat-svg-memory", BYTES, 1.1, trial_streaming},
    {"flat-pdf-memory", BYTES, 1.1, trial_streaming},
    {"flat-daemon-memory", BYTES, 1.1, trial_many_games},
};

const size_t row_count = G_N_ELEMENTS(rows);
