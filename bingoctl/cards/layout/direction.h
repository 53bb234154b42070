/* Gives each symbol the direction of its own first letter. SVG would give it the template's, which
 * puts a Hebrew or Arabic symbol's punctuation and Latin words on the wrong side. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/markup.h"

enum direction {
    DIRECTION_ANY, /* the text reads correctly without any direction being set */
    DIRECTION_RIGHTWARD,
    DIRECTION_LEFTWARD,
};

/* Whether a template has text that runs from right to left. */
bool direction_is_set(const struct document *document);

bool direction_is_leftward(const char *text);

/* The direction that a symbol needs. is_set is the template's direction_is_set. */
enum direction direction_of(const char *text, bool is_set);

/* The style that gives a centred line that direction. It would move any other line, since start
 * and end change sides with it. */
const char *direction_style(enum direction direction);

/* markup_text, between the invisible characters that give it that direction wherever it stands. */
void direction_embed(const struct document *document, enum direction direction, const char *text,
                     GString *out);
