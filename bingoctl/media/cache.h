/* What has been prepared, kept in ~/.cache/bingo so that no command does it again. Anything in it
 * may vanish, and nothing fails if it cannot be written. Threads may share it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "common/util/hash.h"

/* Keeps a medium under its hash, which it writes to hash. */
void media_cache_put(const GString *content, char hash[HASH_HEX_SIZE]);

/* Replaces content by that of a medium. Returns false if it is not there, whole. */
bool media_cache_get(const char *hash, GString *content);

/* Keeps a short text under any name, or returns it for the caller to free; NULL if there is none.
 */
void media_cache_remember(const char *name, const char *text);
char *media_cache_recall(const char *name);

/* A name for a file as it stands, by which its content is known without reading it. NULL if it
 * changed so lately that it could change again unnoticed. The caller frees it. */
char *media_cache_name_file(const char *path);

/* If this process has added anything, removes what was used longest ago, down to
 * LIMIT_MEDIA_CACHE. */
void media_cache_trim(void);
