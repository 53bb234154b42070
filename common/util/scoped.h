/* Cleanup at the end of a block for our own structs, as g_autoptr gives it for GLib's. */
#pragma once

#include <glib.h>

/* Declares a local struct that its own type_free frees: SCOPED(notes) notes = {0}; */
#define SCOPED(type) __attribute__((cleanup(type##_free))) struct type
