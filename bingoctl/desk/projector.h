/* The `bingo web` that shows the desk's games to the hall. It is a process of its own, in a role
 * that cannot draw, and knows neither of the desk's secrets. */
#pragma once

#include "bingoctl/desk/app.h"

/* Starts it, as the last desk left it, and runs the event loop until it serves. */
bool projector_start(struct app *app, struct error *err);
void projector_stop(struct app *app);

/* Starts it again, on the same port, if it has ended or other options are due. */
void projector_keep(struct app *app);

/* For pictures, takes a "folder", the list in it as "symbols", and the keys that say how to read
 * a list. For phones, takes the range to "deal" in one "room". */
void projector_serve(const struct asked *asked);
