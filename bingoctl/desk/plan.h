/* The programmes that the desk keeps. The pages never read or write one's text to change a field:
 * they ask for its outline, and send edits. */
#pragma once

#include "bingoctl/desk/app.h"

/* GET gives the programme in a folder as {"ok", "version", "text", "sections", "controls"}.
 *
 * POST is a task that takes {"version", "edits"}, and gives the same after those edits. An edit is
 * one of these, and names sections by their numbers in that version:
 *
 *   {"do": "set", "section", "key", "value"}   a text, a list of texts, or true or false
 *   {"do": "add", "kind"}
 *   {"do": "remove", "section"}
 *   {"do": "swap", "section", "other"}
 *   {"do": "replace"}                          by the file night.ini.typed, which is used up
 *
 * "origins" then has each section's earlier number, or -1 for a new one, and "refused" has the
 * edits that were left out, each with its "error". If the file is no longer that version, nothing
 * is changed and the result has "stale". */
void plan_serve(const struct asked *asked);

/* A task of {"from", "to", "date"}, which copies a programme's folder to a new one and sets its
 * date there. The copy has the uploads, and none of the cards or books. */
void plan_start_copy(const struct asked *asked, const char *key);
