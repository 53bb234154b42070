/* How a game's clips are heard: where, and whether the latest one is playing. No rule depends on
 * it. */
#pragma once

#include "common/util/hash.h"
#include "common/wire/message.h"

struct sound {
    bool has_clips;    /* the deck has; nothing else is set without them */
    bool on_projector; /* and not where the host is */
    bool on_phones;    /* as well */

    char clip[HASH_HEX_SIZE]; /* of the latest clue, even once that is revealed; or empty */
    uint64_t take;            /* the seq of the event at which it last began */
    bool paused;
    bool unheard; /* it is paused because the projector could not play */
};

/* Lets the latest clip play. */
static inline void sound_resume(struct sound *sound)
{
    sound->paused = sound->unheard = false;
}

/* Applies the Sound event of that seq. Returns false if it has no place in the game. */
bool sound_apply(struct sound *sound, Bingo__Sound__Cue cue, uint64_t seq);

/* Whether a cue silences the clip, so that the timer must stop too. */
bool sound_is_paused_by(const struct sound *sound, Bingo__Sound__Cue cue);
