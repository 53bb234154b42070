/* Requests that only look at sessions. */
#pragma once

#include "bingod/net/request.h"

request_handler watcher_find;
request_handler watcher_display;
request_handler watcher_list;
request_handler watcher_follow;
request_handler watcher_winners;
