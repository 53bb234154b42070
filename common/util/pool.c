#include "common/util/pool.h"

#include <glib.h>
#include <string.h>

struct pool_item {
    struct pool_item *next;
    max_align_t bytes[];
};

void *pool_new(struct pool *pool, size_t count, size_t size)
{
    struct pool_item *item = g_malloc0(sizeof *item + count * size);
    item->next = pool->items;
    pool->items = item;
    return item->bytes;
}

void *pool_copy(struct pool *pool, const void *bytes, size_t size)
{
    void *copy = pool_new(pool, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *pool_text(struct pool *pool, const char *text)
{
    return pool_copy(pool, text, strlen(text) + 1);
}

void pool_free(struct pool *pool)
{
    while (pool->items) {
        struct pool_item *item = pool->items;
        pool->items = item->next;
        g_free(item);
    }
}
