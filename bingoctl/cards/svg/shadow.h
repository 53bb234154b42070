/* librsvg before 2.55 lacks feDropShadow, and draws nothing at all of whatever has one. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends svg with each feDropShadow as the older steps that it stands for. Appends nothing
 * and returns false if there is none. */
bool shadow_spell_out(const GString *svg, GString *out);
