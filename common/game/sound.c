#include "common/game/sound.h"

bool sound_is_paused_by(const struct sound *sound, Bingo__Sound__Cue cue)
{
    return cue == BINGO__SOUND__CUE__PAUSE || cue == BINGO__SOUND__CUE__UNHEARD ||
           (*sound->clip &&
            cue == (sound->on_projector ? BINGO__SOUND__CUE__HOST : BINGO__SOUND__CUE__PROJECTOR));
}

bool sound_apply(struct sound *sound, Bingo__Sound__Cue cue, uint64_t seq)
{
    if (!sound->has_clips)
        return false;
    sound->paused |= sound_is_paused_by(sound, cue);
    switch (cue) {
    case BINGO__SOUND__CUE__HOST:
    case BINGO__SOUND__CUE__PROJECTOR:
        sound->on_projector = cue == BINGO__SOUND__CUE__PROJECTOR;
        sound->unheard &= sound->on_projector;
        return true;
    case BINGO__SOUND__CUE__PHONES:
    case BINGO__SOUND__CUE__NO_PHONES:
        sound->on_phones = cue == BINGO__SOUND__CUE__PHONES;
        return true;
    case BINGO__SOUND__CUE__PAUSE:
    case BINGO__SOUND__CUE__UNHEARD:
        sound->unheard = cue == BINGO__SOUND__CUE__UNHEARD;
        return true;
    case BINGO__SOUND__CUE__PLAY:
    case BINGO__SOUND__CUE__AGAIN:
        if (!*sound->clip)
            return false;
        sound_resume(sound);
        sound->take = cue == BINGO__SOUND__CUE__AGAIN ? seq : sound->take;
        return true;
    default:
        return false;
    }
}
