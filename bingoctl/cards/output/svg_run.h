/* Writes many cards as SVG files, on several threads. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "bingoctl/cards/layout/layout.h"
#include "bingoctl/cards/output/staging.h"

/* Some of a deck's cards, at least one. */
struct selection {
    const struct deck *deck;
    uint32_t *indexes; /* rising */
    uint32_t count;
};

/* The name of a card's file, which the caller frees. */
char *svg_run_name(const char *stem, const struct deck *deck, uint32_t index);

/* The caller sets the first three. */
struct svg_run {
    const struct staging *staging;
    const char *stem;
    const struct selection *cards;
    uint32_t made; /* how many of their files are there, empty */
    pthread_t ahead;
    bool is_ahead;
    atomic_bool is_halted;
};

/* Creating files is most of a large run's work, and cannot be done in parallel within one folder.
 * So between begin and halt, while the caller works out the layout, another thread creates the
 * first files, empty. */
void svg_run_begin(struct svg_run *run);
void svg_run_halt(struct svg_run *run);

/* Writes every card of a run that has been halted. */
bool svg_run_write(const struct svg_run *run, const struct layout *layout,
                   const struct progress *progress, struct error *err);
