/* Requests about nights. */
#pragma once

#include "bingod/net/request.h"

request_handler nights_act, nights_watch, nights_read, nights_read_open, nights_plan, nights_list,
    nights_delete;
