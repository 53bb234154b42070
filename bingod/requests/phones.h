/* What phones ask through a dealer: for their cards, and to claim. */
#pragma once

#include "bingod/net/request.h"

request_handler phones_ask, phones_book;
