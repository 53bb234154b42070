/* What can be wrong with a programme as a whole, although each of its lines is right. */
#pragma once

#include "bingoctl/programme/types.h"

/* Adds to the file's mistakes and warnings. */
void programme_checks_run(struct programme_file *file);

/* What the prizes of a kind of book's games take of its sales, in hundredths of a percent. */
uint32_t programme_checks_percent(const Bingo__Programme *programme, int kind);
