/* The personal link of someone who bought books online, or of a seller. */
#pragma once

#include <jansson.h>

#include "bingoctl/night/verb.h"

/* clang-format off */
#define OPTION_INVITE_URL \
    {"url", 0, "URL", N_("the address of 'bingo web', for a whole link and its QR code (default: $BINGO_URL)")}
/* clang-format on */

bool invite_check_url(const struct args *args, struct error *err);

/* Makes up a key, keeps it in the call's memo, and returns its hash. */
ProtobufCBinaryData invite_new_key(const struct verb_call *call);

enum invite {
    INVITE_PLAYER,
    INVITE_SELLER,
};

/* Both give the memo's link if its hash is the stored one. It is not if the command was a repeat
 * under --once, or made no link. */
json_t *invite_add_json(json_t *object, enum invite whose, const struct verb_memo *memo,
                        ProtobufCBinaryData stored);
void invite_print(enum invite whose, const struct verb_memo *memo, ProtobufCBinaryData stored);
