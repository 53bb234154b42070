#include "common/util/clock.h"

#include <glib.h>
#include <stdio.h>
#include <time.h>

int64_t clock_wall_ms(void)
{
    return g_get_real_time() / 1000;
}

int64_t clock_steady_ms(void)
{
    return g_get_monotonic_time() / 1000;
}

struct timeval clock_interval(int64_t ms)
{
    return (struct timeval){.tv_sec = ms / 1000, .tv_usec = ms % 1000 * 1000};
}

const char *clock_local_text(char text[CLOCK_TEXT_SIZE], int64_t ms, const char *format)
{
    struct tm parts = {0};

    localtime_r(&(time_t){ms / 1000}, &parts);
    text[strftime(text, CLOCK_TEXT_SIZE, format, &parts)] = '\0';
    return text;
}

const char *clock_iso_text(char text[CLOCK_TEXT_SIZE], int64_t ms)
{
    struct tm parts = {0};

    gmtime_r(&(time_t){ms / 1000}, &parts);
    const size_t length = strftime(text, CLOCK_TEXT_SIZE, "%Y-%m-%dT%H:%M:%S", &parts);
    snprintf(text + length, CLOCK_TEXT_SIZE - length, ".%03dZ", (int)(ms % 1000));
    return text;
}
