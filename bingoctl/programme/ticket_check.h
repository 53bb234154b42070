/* Whether the games of each ticket can be played on its one set of cards. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* Adds a mistake for each game in which a ticket would have other cards than in its first. sections
 * has one for each item. */
void programme_ticket_check(struct programme_file *file, const struct section *const *sections);
