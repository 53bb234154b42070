/* The kinds of error and note. Scripts rely on their names, which bingo-json(7) explains, so a code
 * is never renamed or given another meaning. A daemon's refusal has a name of its own instead. */
#pragma once

#define CODE_SIZE 32

enum code {
    CODE_USAGE,
    CODE_MISSING,
    CODE_CONFLICT,
    CODE_BAD_VALUE,
    CODE_NOT_FOUND,
    CODE_AMBIGUOUS,
    CODE_REPEATED,
    CODE_TOO_FEW,
    CODE_TOO_LARGE,
    CODE_BAD_ENCODING,
    CODE_BAD_FILE,
    CODE_BAD_LIST,
    CODE_BAD_CARD,
    CODE_BAD_TEMPLATE,
    CODE_BAD_PROGRAMME,
    CODE_MISMATCH,
    CODE_TOO_NEW,
    CODE_UNREADABLE,
    CODE_UNWRITABLE,
    CODE_EXISTS,
    CODE_NOT_DEALT,
    CODE_CARDS_PLAYED,
    CODE_CARDS_IN_PLAY,
    CODE_NOT_NOW,
    CODE_NOT_ALLOWED,
    CODE_BUSY,
    CODE_NO_DAEMON,
    CODE_INTERRUPTED,
    CODE_SYSTEM,
    /* These are mostly for notes. */
    CODE_ASSUMED,
    CODE_NO_EFFECT,
    CODE_HARD_TO_READ,
    CODE_RISK,
    CODE_MOVED,
    CODE_STATUS,
    CODE_HINT,
    CODE_COUNT
};

/* As in JSON: "bad-value". */
const char *code_name(enum code code);
