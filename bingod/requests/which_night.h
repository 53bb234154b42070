/* Which night a request means. A user finds only the nights that they may change. */
#pragma once

#include "bingod/net/request.h"
#include "bingod/nights/ledger.h"

/* What an id of 0 stands for. Several open nights are refused, except by the last of these. */
enum which_night {
    WHICH_OPEN,
    WHICH_OPEN_OR_LAST_CLOSED,
    WHICH_LAST_CLOSED, /* or else an open one */
};

bool which_night(const struct request *request, enum which_night usual, uint64_t *id, bool *is_open,
                 struct error *err);

/* The same with WHICH_OPEN, loaded. The caller releases it. */
struct ledger *which_night_ledger(const struct request *request, uint64_t id, bool may_be_closed,
                                  struct error *err);
