/* What a reload makes of a night's title, money, books and jackpots. */
#pragma once

#include "bingod/nights/changes.h"

/* Fails if a book of the file could hold other cards than the night's of that number. */
bool terms_check_books(const struct reload *reload, struct error *err);

void terms_update(const struct reload *reload);

/* After terms_update, whose currency chooses the pots. */
void terms_update_jackpots(const struct reload *reload);
