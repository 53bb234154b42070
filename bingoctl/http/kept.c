#include "bingoctl/http/kept.h"

void kept_add(struct kept *kept, const char *name, const void *bytes, size_t size, size_t limit)
{
    if (kept->size > limit)
        kept_forget(kept);
    if (!kept->bytes)
        kept->bytes =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_hash_table_insert(kept->bytes, g_strdup(name), g_bytes_new(bytes, size));
    kept->size += size;
}

GBytes *kept_find(const struct kept *kept, const char *name)
{
    return kept->bytes ? g_hash_table_lookup(kept->bytes, name) : NULL;
}

void kept_forget(struct kept *kept)
{
    g_clear_pointer(&kept->bytes, g_hash_table_unref);
    kept->size = 0;
}
