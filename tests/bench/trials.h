/* The measurements. Each runs in a process and an empty folder of its own, reports its rows, and
 * need not clean up: whatever it has started or written is removed after it. */
#pragma once

void trial_fanout_1k(void);
void trial_fanout_10k(void);
void trial_web(void);
void trial_joining(void);

#define GRID_SYMBOLS 200 /* of the rows for a 5x5 grid */

void trial_winners(void);
void trial_winners_90(void);
void trial_winners_grid(void);
void trial_winners_together(void);

void trial_svg(void);
void trial_index(void);
void trial_index_90(void);
void trial_pdf(void);
void trial_books(void);
void trial_tickets(void);
void trial_photos(void);
void trial_songs(void);
void trial_streaming(void);

void trial_load(void);
void trial_deck_memory(void);
void trial_deck_memory_90(void);
void trial_deck_memory_grid(void);
void trial_stall(void);

void trial_scaling(void);
void trial_many_games(void);
