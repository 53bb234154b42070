/* espeak-ng, which speaks for the console and for browsers that have no voice. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Starts a process that speaks its input a line at a time, so that no text gets near a shell or a
 * command line. language is a tag such as es-MX, or "" for the user's. With a descriptor for wav,
 * the sound goes there; with -1, to the loudspeaker. */
bool voice_start(const char *language, int input, int wav, GError **fault);

/* A text as a line for it. The caller frees that. */
char *voice_line(const char *text);
