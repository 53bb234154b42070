/* The files of bingoctl/data/ and the built pages, compiled in. */
#pragma once

#include <stddef.h>

struct builtin {
    const char *name;  /* its path below bingoctl/data/ or build/pages/ */
    const char *bytes; /* followed by a NUL */
    size_t size;
};

/* Each folder is sorted by name. The list is ended by an entry without one. */
extern const struct builtin builtins[];

/* The file called name in a folder, or NULL. */
const struct builtin *builtin_find(const char *folder, const char *name);
