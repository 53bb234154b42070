/* The fixed names that scripts read, in JSON and in CSV. They are never translated. */
#pragma once

#include "common/wire/message.h"

/* "open", "finished" or "closed". */
const char *names_state(Bingo__State state);
const char *names_end(Bingo__End__Reason reason);
const char *names_cue(Bingo__Sound__Cue cue);
const char *names_result(Bingo__Verdict__Result result);
const char *names_wild(unsigned wild);

/* NULL for a kind that this program does not know. */
const char *names_event(const Bingo__Event *event);

/* An event's result, reason, words, clue or cause; NULL if it has none. */
const char *names_detail(const Bingo__Event *event);
