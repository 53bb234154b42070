/* The requests that change nights. */
#pragma once

#include "bingod/net/request.h"

request_handler nights_act, nights_delete;
