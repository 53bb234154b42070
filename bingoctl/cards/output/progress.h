/* Callbacks through which slow work reports its progress. Any of them may be NULL, and each is
 * called on the caller's own thread. */
#pragma once

#include <stdint.h>

struct progress {
    void (*on_wait)(void *context, const char *folder); /* waiting for another run's lock */
    void (*on_advance)(void *context, const char *step, uint32_t done, uint32_t total);
    void (*on_end)(void *context); /* of a step, complete or not */
    void *context;
};

/* step is a word for people, such as "Writing". */
static inline void progress_advance(const struct progress *progress, const char *step,
                                    uint32_t done, uint32_t total)
{
    if (progress->on_advance)
        progress->on_advance(progress->context, step, done, total);
}

static inline void progress_end(const struct progress *progress)
{
    if (progress->on_end)
        progress->on_end(progress->context);
}
