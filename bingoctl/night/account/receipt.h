/* The sellers' part of an account, and each one's receipt. */
#pragma once

#include "bingoctl/night/account/lines.h"
#include "common/night/night.h"

/* Adds nothing for a night without sellers. */
void receipt_add_sellers(struct lines *lines, const struct night *night);

void receipt_write(struct lines *lines, const struct night *night, const struct seller *seller);
