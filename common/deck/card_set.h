/* A set of card numbers, as ranges. Zeroed, it is empty. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "common/util/error.h"

struct card_range {
    uint32_t first;
    uint32_t last;
};

struct card_set {
    struct card_range *ranges; /* rising, and no two touch */
    size_t count;
    size_t room; /* the ranges that there is memory for; 0 if that is not known */
};

/* Reads text such as "1-240,300" into an empty set, which stays empty on failure. */
bool card_set_parse(struct card_set *set, const char *text, struct error *err);

/* Appends the set in that form. */
void card_set_format(const struct card_set *set, GString *out);

/* In both, first <= last <= LIMIT_CARD_NUMBER. */
void card_set_add(struct card_set *set, uint32_t first, uint32_t last);
void card_set_remove(struct card_set *set, uint32_t first, uint32_t last);

void card_set_add_all(struct card_set *set, const struct card_set *others);
void card_set_remove_all(struct card_set *set, const struct card_set *others);

/* Removes the cards that are not among the others. */
void card_set_keep_only(struct card_set *set, const struct card_set *others);

uint32_t card_set_size(const struct card_set *set);
bool card_set_has(const struct card_set *set, uint32_t number);
bool card_set_equal(const struct card_set *a, const struct card_set *b);

struct card_set card_set_copy(const struct card_set *set);
void card_set_free(struct card_set *set);
