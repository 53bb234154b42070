#include "bingoctl/media/cache.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/limits.h"

enum {
    CLOCK_GRAIN = 2 /* seconds, within which a file may change and keep its times */
};

static atomic_bool has_grown;

struct entry {
    char *path;
    time_t used;
    int64_t size;
};

static char *path_of(const char *name)
{
    return g_build_filename(g_get_user_cache_dir(), "bingo", "media", name, NULL);
}

/* A new file is not synced. What a power cut leaves of it fails the reader's checks. */
static void write_file(const char *name, const char *bytes, size_t size)
{
    g_autofree char *folder = path_of("");
    g_autofree char *path = path_of(name);

    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, bytes, (gssize)size,
                             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                             0600, NULL);
    has_grown = true;
}

void media_cache_put(const GString *content, char hash[HASH_HEX_SIZE])
{
    g_autoptr(GString) kept = g_string_new(NULL);

    if (!media_cache_get(hash_of_medium(hash, content->str, content->len), kept))
        write_file(hash, content->str, content->len);
}

bool media_cache_get(const char *hash, GString *content)
{
    g_autofree char *path = hash_is_hex(hash) ? path_of(hash) : NULL;
    g_autofree char *bytes = NULL;
    char found[HASH_HEX_SIZE];
    gsize size;

    if (!path || !g_file_get_contents(path, &bytes, &size, NULL) ||
        strcmp(hash_of_medium(found, bytes, size), hash) != 0)
        return false;
    g_string_append_len(g_string_truncate(content, 0), bytes, (gssize)size);
    return true;
}

static char *file_of_text(const char *name)
{
    return g_strconcat(hash_of_medium((char[HASH_HEX_SIZE]){0}, name, strlen(name)), ".txt", NULL);
}

void media_cache_remember(const char *name, const char *text)
{
    g_autofree char *file = file_of_text(name);
    g_autofree char *kept = media_cache_recall(name);

    if (g_strcmp0(kept, text) != 0)
        write_file(file, text, strlen(text));
}

char *media_cache_recall(const char *name)
{
    g_autofree char *file = file_of_text(name);
    g_autofree char *path = path_of(file);
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

char *media_cache_name_file(const char *path)
{
    struct stat s;

    if (stat(path, &s) != 0 || !S_ISREG(s.st_mode) ||
        MAX(s.st_ctime, s.st_mtime) + CLOCK_GRAIN >= time(NULL))
        return NULL;
    return g_strdup_printf("file %jx %jx %jd %jd.%ld %jd.%ld", (uintmax_t)s.st_dev,
                           (uintmax_t)s.st_ino, (intmax_t)s.st_size, (intmax_t)s.st_mtime,
                           s.st_mtim.tv_nsec, (intmax_t)s.st_ctime, s.st_ctim.tv_nsec);
}

static int latest_first(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    return (a->used < b->used) - (a->used > b->used);
}

void media_cache_trim(void)
{
    g_autofree char *folder = path_of("");
    g_autoptr(GDir) listing =
        atomic_exchange(&has_grown, false) ? g_dir_open(folder, 0, NULL) : NULL;
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct entry));
    int64_t total = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        struct stat status = {0};
        struct entry entry = {.path = path_of(name)};
        lstat(entry.path, &status);
        entry.used = MAX(status.st_atime, status.st_mtime);
        entry.size = MAX(status.st_size, status.st_blksize);
        g_array_append_val(entries, entry);
    }
    g_array_sort(entries, latest_first);
    for (size_t i = 0; i < entries->len; i++) {
        const struct entry *entry = &g_array_index(entries, struct entry, i);
        total += entry->size;
        if (total > LIMIT_MEDIA_CACHE)
            unlink(entry->path);
        g_free(entry->path);
    }
}
