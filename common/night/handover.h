/* The events between a night's host and a seller: piles, returns, cash, links and names. */
#pragma once

#include "common/night/books.h"

/* The body of an event in which something is given, returned or paid; NULL for any other. */
const Bingo__Handover *handover_of(const Bingo__NightEvent *event);

/* The seller that an event is about, by its name before the event; NULL unless it is such an
 * event. */
const char *handover_seller(const Bingo__NightEvent *event);

bool handover_check(const struct books *books, const Bingo__NightEvent *event, struct error *err);

/* The event has passed that check, and must outlive the books. */
void handover_apply(struct books *books, const Bingo__NightEvent *event);
