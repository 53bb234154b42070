/* Reads a programme's settings as what they are meant to be. Each function returns a fallback for a
 * setting that is not given or is wrong, and in the second case adds a mistake to the file. */
#pragma once

#include "bingoctl/programme/sections.h"
#include "bingoctl/programme/types.h"

/* Clean text of at most limit bytes; or else "". */
char *value_text(struct programme_file *file, struct setting setting, size_t limit);

bool value_yes(struct programme_file *file, struct setting setting, bool fallback);

/* Whether it says no, or "none". It is no mistake if it says something else. */
bool value_is_no(struct setting setting);
bool value_is_yes(struct setting setting);

/* A whole number from min to max; or else min. */
uint32_t value_number(struct programme_file *file, struct setting setting, uint32_t min,
                      uint32_t max);

/* An amount from min to max, in hundredths; or else 0. */
int64_t value_money(struct programme_file *file, struct setting setting, int64_t min, int64_t max);

/* The path of a file that is there, from the current folder; or else NULL. With samples, a
 * built-in's name will do too. */
const char *value_path(struct programme_file *file, struct setting setting, bool samples);

/* Adds a mistake if a section lacks a key, and shows how it is written. */
void value_require(struct programme_file *file, const struct section *section, enum key key,
                   const char *example);

/* Adds a mistake that another reader found, whose message names options in place of keys. Returns
 * false. */
bool value_refuse(struct programme_file *file, struct setting setting, const struct error *err);
