#include "bingoctl/media/prepare.h"

#include "bingoctl/cli/progress_bar.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/media/clip.h"
#include "bingoctl/media/picture.h"
#include "common/util/i18n.h"

enum {
    MOST_THREADS = 16
};

bool media_make(GString *content, char hash[HASH_HEX_SIZE], const char *path, struct cut cut,
                struct error *err)
{
    if (song_is_file(path))
        return clip_prepare(content, hash, path, cut, err);
    if (!picture_prepare_medium(&(struct bitmap){.bytes = content}, path, err))
        return false;
    hash_of_medium(hash, content->str, content->len);
    return true;
}

bool media_check(const char *path, struct cut cut, struct error *err)
{
    g_autoptr(GString) content = g_string_new(NULL);

    return song_is_file(path) ? clip_prepare(content, (char[HASH_HEX_SIZE]){0}, path, cut, err)
                              : picture_check(path, err);
}

static void prepare_file(void *data, void *folder)
{
    struct media_file *file = data;
    g_autofree char *path = listed_file_find(folder, file->path);
    g_autoptr(GString) content = g_string_new(NULL);

    *file->media = '\0';
    media_make(content, file->media, path, file->cut, ERROR_IGNORED);
}

void media_prepare(struct symbols *symbols, const char *folder)
{
    g_autoptr(GPtrArray) files = symbols_files(symbols);
    media_work_on(files, prepare_file, (char *)folder);
}

struct crew {
    GFunc work;
    void *context;
    GAsyncQueue *done;
};

static void work_on(void *item, void *data)
{
    const struct crew *crew = data;

    crew->work(item, crew->context);
    g_async_queue_push(crew->done, item);
}

void media_work_on(const GPtrArray *items, GFunc work, void *context)
{
    if (items->len == 0)
        return;
    g_autoptr(GAsyncQueue) done = g_async_queue_new();
    struct crew crew = {work, context, done};
    struct progress_bar bar = {0};
    GThreadPool *pool = g_thread_pool_new(
        work_on, &crew, (int)MIN(g_get_num_processors(), MOST_THREADS), true, NULL);

    for (guint i = 0; i < items->len; i++)
        g_thread_pool_push(pool, items->pdata[i], NULL);
    for (guint i = 0; i < items->len; i++) {
        progress_bar_show(&bar, _("Preparing"), i, items->len);
        g_async_queue_pop(done);
    }
    progress_bar_end(&bar);
    g_thread_pool_free(pool, false, true);
    media_cache_trim();
}
