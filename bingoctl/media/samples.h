/* Bare sound, as ffmpeg decodes it: pairs of 16-bit samples in a string. It is levelled and encoded
 * here, since starting ffmpeg again would take as long as the work. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define SAMPLES_RATE 44100
#define SAMPLES_FOR_FFMPEG                                                                         \
    "-f", G_BYTE_ORDER == G_LITTLE_ENDIAN ? "s16le" : "s16be", "-ac", "2", "-ar",                  \
        G_STRINGIFY(SAMPLES_RATE)

double samples_seconds(const GString *samples);

/* In LUFS; minus infinity for silence. */
double samples_loudness(const GString *samples);

/* Makes them louder by so many decibels, without clipping, and fades them in and out. */
void samples_shape(GString *samples, double gain_db);

/* Fills an empty string with an MP3 without tags, as good as fits in a size. */
bool samples_encode(GString *samples, size_t most, GString *mp3);
