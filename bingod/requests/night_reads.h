/* The requests that only look at nights. */
#pragma once

#include "bingod/net/request.h"

request_handler night_reads_watch, night_reads_view, night_reads_plan, night_reads_ledger,
    night_reads_list, night_reads_book, night_reads_seller;
