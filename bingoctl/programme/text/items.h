/* The items of a setting that is a list: a game's books, its patterns or its prizes. */
#pragma once

#include "bingoctl/programme/text/ini.h"
#include "bingoctl/programme/text/sections.h"

struct items {
    struct ini_item *of; /* in the pool */
    size_t count;
};

/* A key that is no list has its value as its one item. A setting without a value has none. */
struct items items_of(struct pool *pool, const struct section *section, enum key key);

/* The items of any list. */
struct items items_split(struct pool *pool, const char *list, const char *separator);

/* What parts the items of a key; NULL if it is no list. */
const char *items_separator(enum key key);

/* An item as a form shows it: without its quotes, unless they make a gift of what looks like money.
 */
const char *items_shown(struct pool *pool, enum key key, struct ini_item item);
