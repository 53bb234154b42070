/* Answers that a server keeps in memory, up to a size. */
#pragma once

#include <glib.h>

/* Zeroed, it is empty. */
struct kept {
    GHashTable *bytes; /* by name */
    size_t size;       /* of them all */
};

/* Keeps a copy. If more than limit bytes are kept already, it forgets those first. */
void kept_add(struct kept *kept, const char *name, const void *bytes, size_t size, size_t limit);

/* NULL if there is none. It lasts until the next is added. */
GBytes *kept_find(const struct kept *kept, const char *name);

void kept_forget(struct kept *kept);
