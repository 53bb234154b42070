/* Memory that is freed all at once: that of one request, or of one message. Zeroed, it is empty. */
#pragma once

#include <stddef.h>

#include "common/util/scoped.h"

struct pool {
    struct pool_item *items;
};

/* Zeroed memory for count items. */
void *pool_new(struct pool *pool, size_t count, size_t size) __attribute__((returns_nonnull));

void *pool_copy(struct pool *pool, const void *bytes, size_t size) __attribute__((returns_nonnull));
char *pool_text(struct pool *pool, const char *text) __attribute__((returns_nonnull));

/* Frees everything. The pool can be used again. */
void pool_free(struct pool *pool);
