/* A deck's form, and what it tells the commands. It is a JSON object, of which these count here:
 *
 *   "kind"                     a format of numbers, or "words"
 *   "size"                     the format, for words
 *   "rows"                     [{"name", "picture", "clues", "head"}]. A clue is {"text"},
 *                              {"picture"} or {"clip", "start", "seconds"}
 *   "clipSeconds"              for the clips that have no seconds of their own
 *   "heads"                    the texts above columns that are kept; "head" counts them from 0
 *   "design", "logo"           files in the deck's folder, or a built-in design
 *   "title", "show", "free", "count", "perPage", "paper"
 *   "play"                     how the host means to play it, which is only handed on
 *   "names"                    the host's own name for each file that release 2.0.0 renamed
 *   "imported"                 its cards were bought, and are never dealt; "first" numbers one
 *   "unread"                   its list has yet to be read into rows (released.h)
 *
 * A page never uploads over a file that a form names, so a form also fixes its pictures. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "common/util/error.h"

/* The file of a form, or any other JSON. NULL if it cannot be read. */
json_t *deck_form_load(const char *folder, const char *name);

/* Writes it whole or not at all, and to the disk. */
bool deck_form_store(const char *folder, const char *name, const json_t *json, struct error *err);

/* Adds --name=value, unless the value is empty. */
void deck_form_add_option(GStrvBuilder *words, const char *name, const char *value);

/* Adds the options that say what is on the cards. list is the path of the form's table. */
void deck_form_add_cards(GStrvBuilder *words, const json_t *form, const char *list);

/* Adds the title and the logo, where the design has a place for them. */
void deck_form_add_heading(GStrvBuilder *words, const json_t *form, const char *folder);

/* Adds the options of a PDF. */
void deck_form_add_paper(GStrvBuilder *words, const json_t *form);

bool deck_form_has_words(const json_t *form);

/* Whether dealing from a form would print anything else than a run's own form did. */
bool deck_form_differs(const json_t *form, const json_t *of_run, const char *folder);
