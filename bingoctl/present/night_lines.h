/* A night as lines of text: what has changed since it was last shown. */
#pragma once

#include <glib.h>

#include "common/game/game.h"

/* Zeroed, nothing has been shown. */
struct night_lines {
    char *heading;
    char *shares;
    char *message;
    bool aside;  /* prints remarks on stderr, in place of lines on stdout */
    bool silent; /* only takes note */
};

/* night may be NULL. */
void night_lines_show(struct night_lines *lines, const Bingo__NightView *night);
void night_lines_free(struct night_lines *lines);
