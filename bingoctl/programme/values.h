/* Reads a programme's settings as their rows in key_table.h describe them. A setting that is wrong
 * adds a mistake to the file, and counts as left out. */
#pragma once

#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/types.h"

/* The value as key_read gives it; or else the key's usual one. */
int64_t value_of(struct programme_file *file, struct setting setting);

/* The same for a whole number or for seconds. A whole number is never less than its least. */
uint32_t value_number(struct programme_file *file, struct setting setting);

/* The text; or else "". */
char *value_text(struct programme_file *file, struct setting setting);

/* The path of a file that is there, from the current folder; or else NULL. With samples, a
 * built-in's name will do too. */
const char *value_path(struct programme_file *file, struct setting setting, bool samples);

/* Adds a mistake if a section lacks a key, and shows how it is written. */
void value_require(struct programme_file *file, const struct section *section, enum key key,
                   const char *example);

/* Adds another reader's error as a mistake in this setting. Returns false. */
bool value_refuse(struct programme_file *file, struct setting setting, const struct error *err);
