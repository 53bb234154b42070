/* What a reload, a correction or a seller did, in sentences, the same when it happens and in the
 * account. Each appends to out. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "common/wire/message.h"

/* An event of handover.h, a settlement, or a sale that is taken back. */
void changes_phrase_selling(GString *out, const Bingo__NightEvent *event, const char *currency);

void changes_phrase_correction(GString *out, const Bingo__Correction *correction,
                               const char *currency);

/* All that a reload changed; nothing if it changed nothing. */
void changes_phrase_reload(GString *out, const Bingo__Reloaded *reloaded, const char *currency);

/* The changes that the night refused if kept is true, and otherwise those that it took. The caller
 * owns the result. */
json_t *changes_json(const Bingo__Reloaded *reloaded, bool kept, const char *currency);
