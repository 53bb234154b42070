/* A dealer's offer, and what a host does with the seats. */
#pragma once

#include "bingod/net/request.h"

request_handler seats_offer, seats_release, seats_list, seats_change;
