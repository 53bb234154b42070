/* A kind of book's offers, such as "3 for 5, 10 for 15". */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* The kind has its price already. */
void programme_offers_read(struct programme_file *file, struct setting setting,
                           Bingo__BookKind *kind);
