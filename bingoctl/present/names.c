#include "bingoctl/present/names.h"

#include <glib.h>

#define NAME_OF(names, value) ((size_t)(value) < G_N_ELEMENTS(names) ? (names)[value] : "other")

/* In the order of the protocol's enums. */
static const char *const states[] = {"open", "finished", "closed"};
static const char *const ends[] = {"winners", "exhausted", "stopped"};
static const char *const closes[] = {"stopped", "succeeded", "untouched", "crowded_out"};
static const char *const causes[] = {"host",         "win",     "claim",  "undo",
                                     "console_left", "restart", "failure"};
static const char *const results[] = {"lacks",       "won",    "late",       "unsold",
                                      "not_in_deck", "barred", "already_won"};

const char *names_state(Bingo__State state)
{
    return NAME_OF(states, state);
}

const char *names_end(Bingo__End__Reason reason)
{
    return NAME_OF(ends, reason);
}

const char *names_result(Bingo__Verdict__Result result)
{
    return NAME_OF(results, result);
}

const char *names_cue(Bingo__Sound__Cue cue)
{
    static const char *const cues[] = {"host",  "projector", "phones", "no-phones",
                                       "pause", "play",      "again",  "unheard"};
    return NAME_OF(cues, cue);
}

const char *names_wild(unsigned wild)
{
    static const char *const kinds[] = {"none", "digit", "parity"};
    return NAME_OF(kinds, wild);
}

const char *names_event(const Bingo__Event *event)
{
    static const char *const kinds[] = {
        [BINGO__EVENT__BODY_OPENED] = "state",
        [BINGO__EVENT__BODY_CALL] = "call",
        [BINGO__EVENT__BODY_UNDO] = "undo",
        [BINGO__EVENT__BODY_STAGE_STARTED] = "stage",
        [BINGO__EVENT__BODY_STAGE_ADDED] = "stage_added",
        [BINGO__EVENT__BODY_PLAYED_ON] = "played_on",
        [BINGO__EVENT__BODY_END] = "end",
        [BINGO__EVENT__BODY_CLOSED] = "closed",
        [BINGO__EVENT__BODY_SALT] = "salt",
        [BINGO__EVENT__BODY_SOLD] = "sold",
        [BINGO__EVENT__BODY_AUTO_CALL] = "auto",
        [BINGO__EVENT__BODY_VERDICT] = "verify",
        [BINGO__EVENT__BODY_CLUE] = "clue",
        [BINGO__EVENT__BODY_WITHDRAWN] = "withdrawn",
        [BINGO__EVENT__BODY_BARRED] = "bar",
        [BINGO__EVENT__BODY_TIEBREAK] = "tiebreak",
        [BINGO__EVENT__BODY_TIEBREAK_UNDONE] = "tiebreak_undone",
        [BINGO__EVENT__BODY_HOT_BALL] = "hot_ball",
        [BINGO__EVENT__BODY_SOUND] = "sound",
    };
    return (size_t)event->body_case < G_N_ELEMENTS(kinds) ? kinds[event->body_case] : NULL;
}

const char *names_detail(const Bingo__Event *event)
{
    switch (event->body_case) {
    case BINGO__EVENT__BODY_END:
        return names_end(event->end->reason);
    case BINGO__EVENT__BODY_CLOSED:
        return NAME_OF(closes, event->closed->reason);
    case BINGO__EVENT__BODY_CLUE:
        return event->clue->text;
    case BINGO__EVENT__BODY_SOUND:
        return names_cue(event->sound->cue);
    case BINGO__EVENT__BODY_SALT:
        return event->salt;
    case BINGO__EVENT__BODY_AUTO_CALL:
        return NAME_OF(causes, event->auto_call->cause);
    case BINGO__EVENT__BODY_VERDICT:
        return names_result(event->verdict->result);
    case BINGO__EVENT__BODY_BARRED:
        return event->barred->undo ? "lifted" : "barred";
    case BINGO__EVENT__BODY_TIEBREAK:
        return event->tiebreak->typed ? "typed" : "drawn";
    default:
        return NULL;
    }
}
