/* The key that tells a host's projector from other displays, and what it allows. */
#pragma once

#include "bingod/net/request.h"

request_handler projector_give_key, projector_report_silence;

bool projector_has_key(struct store *store, uid_t host, ProtobufCBinaryData key);
