/* Turns a file that a host has uploaded into UTF-8 text, so that no page has to. */
#pragma once

#include "bingoctl/desk/app.h"

/* Takes {"folder":…,"name":…,"encoding":…,"remove":…}, of which the last two may be left out.
 * Answers {"text":…}; or {"choices":[{"encoding":…,"label":…,"preview":…}]} if it is not in that
 * encoding, or in UTF-8; or {} if it is not a text file at all. */
void decode_serve(const struct asked *asked);
