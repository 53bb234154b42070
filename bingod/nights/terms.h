/* How a reload changes a night's title, money, books and jackpots. */
#pragma once

#include "bingod/nights/changes.h"

/* Fails if the programme's kinds of book have changed in a way that could give some book number
 * other cards than it has in the night. */
bool terms_check_books(const struct reload *reload, struct error *err);

void terms_update(const struct reload *reload);

/* Call this after terms_update, because the currency decides which pots are used. */
void terms_update_jackpots(const struct reload *reload);
