#include "bingoctl/media/samples.h"

#include <ebur128.h>
#include <lame/lame.h>
#include <math.h>
#include <stdint.h>

#define FADE_IN 0.3 /* seconds */
#define FADE_OUT 2.0
/* Of full scale. Peaks above the first are bent, so that none passes the second. */
#define KNEE 0.6
#define CEILING 0.9

enum {
    CHANNELS = 2,
    BEST_KBITS = 128,
    KBITS_STEP = 16,
    LEAST_STEREO_KBITS = 96,
    LAME_QUALITY = 7, /* its fast setting */
};

static int16_t *values_of(const GString *samples)
{
    return (int16_t *)(void *)samples->str;
}

static size_t count_frames(const GString *samples)
{
    return samples->len / CHANNELS / sizeof(int16_t);
}

double samples_seconds(const GString *samples)
{
    return (double)count_frames(samples) / SAMPLES_RATE;
}

double samples_loudness(const GString *samples)
{
    ebur128_state *meter = ebur128_init(CHANNELS, SAMPLES_RATE, EBUR128_MODE_I);
    double loudness = -HUGE_VAL;

    if (!meter)
        return loudness;
    ebur128_add_frames_short(meter, values_of(samples), count_frames(samples));
    ebur128_loudness_global(meter, &loudness);
    ebur128_destroy(&meter);
    return loudness;
}

static double limit(double value)
{
    const double over = fabs(value) - KNEE;
    return over <= 0 ? value
                     : copysign(KNEE + (CEILING - KNEE) * tanh(over / (CEILING - KNEE)), value);
}

void samples_shape(GString *samples, double gain_db)
{
    const size_t frames = count_frames(samples);
    const double gain = pow(10, gain_db / 20) / INT16_MAX;
    const double out_frames = MIN(FADE_OUT * SAMPLES_RATE, (double)frames / 4);
    const double in_frames = MIN(FADE_IN * SAMPLES_RATE, out_frames);
    int16_t *value = values_of(samples);

    for (size_t frame = 0; frame < frames; frame++) {
        const double fade =
            MIN(1, MIN((double)frame / in_frames, (double)(frames - frame) / out_frames));
        for (int channel = 0; channel < CHANNELS; channel++, value++)
            *value = (int16_t)(limit(*value * gain) * fade * INT16_MAX);
    }
}

bool samples_encode(GString *samples, size_t most, GString *mp3)
{
    /* The encoder adds some frames, for which a second is allowed. */
    const int fitting = (int)((double)most * 8 / 1000 / (samples_seconds(samples) + 1));
    const int kbits = MIN(BEST_KBITS, fitting / KBITS_STEP * KBITS_STEP);
    unsigned char *bytes = (unsigned char *)g_string_set_size(mp3, most)->str;
    lame_t lame = lame_init();
    int size = -1;
    int rest = -1;

    if (!lame)
        return false;
    lame_set_in_samplerate(lame, SAMPLES_RATE);
    lame_set_out_samplerate(lame, SAMPLES_RATE);
    lame_set_mode(lame, kbits < LEAST_STEREO_KBITS ? MONO : JOINT_STEREO);
    lame_set_brate(lame, kbits);
    lame_set_quality(lame, LAME_QUALITY);
    lame_set_bWriteVbrTag(lame, 0);
    if (lame_init_params(lame) == 0)
        size = lame_encode_buffer_interleaved(lame, values_of(samples), (int)count_frames(samples),
                                              bytes, (int)most);
    if (size >= 0)
        rest = lame_encode_flush(lame, bytes + size, (int)most - size);
    lame_close(lame);
    g_string_truncate(mp3, rest < 0 ? 0 : (size_t)size + (size_t)rest);
    return rest >= 0;
}
