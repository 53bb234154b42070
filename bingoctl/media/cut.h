/* The part of a song that a host chooses, as it is typed and as it is kept. */
#pragma once

#include "common/deck/symbols.h"
#include "common/util/error.h"

#define CUT_USUAL_SECONDS 30

static inline uint32_t cut_seconds(struct cut cut)
{
    return cut.seconds ? cut.seconds : CUT_USUAL_SECONDS;
}

/* Sets what is given of a cut, from the texts of --clip-start and --clip-seconds. Either may be
 * NULL or empty. A start is seconds, or minutes and seconds as in 1:05. */
bool cut_read(struct cut *cut, const char *start, const char *seconds, struct error *err);

/* A time within a song as cut_read takes it. The caller frees it. */
char *cut_time(uint32_t ms);

static inline bool cut_equal(struct cut a, struct cut b)
{
    return a.has_start == b.has_start && a.start_ms == b.start_ms && a.seconds == b.seconds;
}

/* A text that differs for each cut, and is empty for the usual one. The caller frees it. */
char *cut_name(struct cut cut);

/* A cut that takes from another whatever it does not choose itself. */
struct cut cut_or(struct cut cut, struct cut other);

/* Cuts a deck's songs as its list now does. A song is known by its symbol and its file's name. */
void cut_as_listed(struct symbols *dealt, const struct symbols *listed);
