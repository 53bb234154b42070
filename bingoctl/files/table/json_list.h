/* A list that was saved as JSON, as a table with a line for each item. */
#pragma once

#include <jansson.h>

#include "bingoctl/files/table/tabbed.h"
#include "common/util/error.h"

#define JSON_NUMBER_SIZE 40

/* A string as it is, a number as it is written in room, null as ""; NULL for anything else. */
const char *json_cell_text(const json_t *value, char room[JSON_NUMBER_SIZE]);

/* Takes an array of strings. With columns, it takes one of arrays too, or one of objects, which get
 * the keys of the first for a header. */
bool json_list_convert(const char *name, const json_t *list, bool columns, struct tabbed *out,
                       bool *has_header, struct error *err);
