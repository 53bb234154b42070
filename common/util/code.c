#include "common/util/code.h"

static const char *const names[CODE_COUNT] = {
    [CODE_USAGE] = "usage",
    [CODE_MISSING] = "missing",
    [CODE_CONFLICT] = "conflict",
    [CODE_BAD_VALUE] = "bad-value",
    [CODE_NOT_FOUND] = "not-found",
    [CODE_AMBIGUOUS] = "ambiguous",
    [CODE_REPEATED] = "repeated",
    [CODE_TOO_FEW] = "too-few",
    [CODE_TOO_LARGE] = "too-large",
    [CODE_BAD_ENCODING] = "bad-encoding",
    [CODE_BAD_FILE] = "bad-file",
    [CODE_BAD_LIST] = "bad-list",
    [CODE_BAD_CARD] = "bad-card",
    [CODE_BAD_TEMPLATE] = "bad-template",
    [CODE_BAD_PROGRAMME] = "bad-programme",
    [CODE_MISMATCH] = "mismatch",
    [CODE_TOO_NEW] = "too-new",
    [CODE_UNREADABLE] = "unreadable",
    [CODE_UNWRITABLE] = "unwritable",
    [CODE_EXISTS] = "exists",
    [CODE_NOT_DEALT] = "not-dealt",
    [CODE_CARDS_PLAYED] = "cards-played",
    [CODE_CARDS_IN_PLAY] = "cards-in-play",
    [CODE_NOT_NOW] = "not-now",
    [CODE_NOT_ALLOWED] = "not-allowed",
    [CODE_BUSY] = "busy",
    [CODE_NO_DAEMON] = "no-daemon",
    [CODE_INTERRUPTED] = "interrupted",
    [CODE_SYSTEM] = "system",
    [CODE_ASSUMED] = "assumed",
    [CODE_NO_EFFECT] = "no-effect",
    [CODE_HARD_TO_READ] = "hard-to-read",
    [CODE_RISK] = "risk",
    [CODE_MOVED] = "moved",
    [CODE_STATUS] = "status",
    [CODE_HINT] = "hint",
};

const char *code_name(enum code code)
{
    return names[code];
}
