/* What a reload or a correction did, in sentences, the same when it happens and in the account.
 * Each appends to out. */
#pragma once

#include <glib.h>
#include <jansson.h>

#include "common/wire/message.h"

/* "book 17 (main)", or "books 1-20 (main)". Returns how many they are. */
uint32_t changes_phrase_books(GString *out, const char *kind, const Bingo__CardSet *books);

void changes_phrase_correction(GString *out, const Bingo__Correction *correction,
                               const char *currency);

/* All that a reload changed; nothing if it changed nothing. */
void changes_phrase_reload(GString *out, const Bingo__Reloaded *reloaded, const char *currency);

/* The changes that the night refused if kept is true, and otherwise those that it took. The caller
 * owns the result. */
json_t *changes_json(const Bingo__Reloaded *reloaded, bool kept, const char *currency);
