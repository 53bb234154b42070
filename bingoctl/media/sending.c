#include "bingoctl/media/sending.h"

#include <string.h>

#include "bingoctl/client/transfer.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/media/cache.h"
#include "bingoctl/media/cut.h"
#include "bingoctl/media/prepare.h"
#include "bingoctl/media/printed.h"
#include "common/util/i18n.h"

struct sending {
    struct link *link;
    const char *folder;
    struct pool *pool;
    Bingo__GiveMedia batch;
    size_t size; /* of the batch */
};

/* Sends the batch, and begins another. */
static const Bingo__MediaLacking *give(struct sending *out, struct error *err)
{
    const Bingo__Reply *reply =
        link_ask(out->link, REQUEST(GIVE_MEDIA, give_media = &out->batch), out->pool, err);

    out->batch.n_media = out->size = 0;
    return reply ? reply->media_lacking : NULL;
}

static Bingo__Medium *name_medium(const struct sending *out, const struct media_file *file)
{
    Bingo__Medium *medium = MESSAGE_NEW(out->pool, medium);

    medium->path = pool_text(out->pool, file->path);
    medium->hash = pool_text(out->pool, file->media);
    return medium;
}

static bool give_content(struct sending *out, const struct media_file *file, struct error *err)
{
    g_autofree char *path = listed_file_find(out->folder, file->path);
    g_autoptr(GString) content = g_string_new(NULL);
    Bingo__Medium *medium = name_medium(out, file);

    if (!media_cache_get(medium->hash, content) &&
        !media_make(content, medium->hash, path, file->cut, err))
        return false;
    medium->content = message_bytes(out->pool, content->str, content->len);
    const size_t size = bingo__medium__get_packed_size(medium);
    if (out->size + size > LIMIT_CHUNK && !give(out, err))
        return false;
    out->batch.media[out->batch.n_media++] = medium;
    out->size += size;
    return true;
}

/* Names all the media first, and then sends those that the daemon turns out to lack. */
static bool give_all(struct sending *out, const GPtrArray *files, struct error *err)
{
    g_autoptr(GHashTable) paths = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) named = g_ptr_array_new();

    out->batch.media = pool_new(out->pool, files->len, sizeof(Bingo__Medium *));
    for (size_t i = 0; i < files->len; i++) {
        struct media_file *file = files->pdata[i];
        if (!*file->media || !g_hash_table_add(paths, file->path))
            continue;
        g_ptr_array_add(named, file);
        out->batch.media[out->batch.n_media++] = name_medium(out, file);
    }
    const Bingo__MediaLacking *lacking = give(out, err);
    if (!lacking)
        return false;
    for (size_t i = 0; i < lacking->n_content; i++)
        g_hash_table_add(wanted, lacking->content[i]);
    for (size_t i = 0; i < named->len; i++) {
        const struct media_file *file = named->pdata[i];
        if (g_hash_table_contains(wanted, file->media) && !give_content(out, file, err))
            return false;
    }
    return out->batch.n_media == 0 || give(out, err);
}

/* The clue that has a path, or NULL. */
static const struct clue *find_clue(const struct symbols *symbols, const char *path)
{
    for (int i = 0; i < symbols->clue_count; i++)
        if (strcmp(symbols->clues[i].file.path, path) == 0)
            return &symbols->clues[i];
    return NULL;
}

/* Tells of the media that neither the files nor the daemon had. */
static bool check_missing(struct sending *out, const struct symbols *symbols, struct notes *notes,
                          struct error *err)
{
    const Bingo__MediaLacking *lacking = give(out, err);
    struct error cause = {0};

    for (size_t i = 0; lacking && i < lacking->n_paths; i++) {
        g_autofree char *path = listed_file_find(out->folder, lacking->paths[i]);
        const struct clue *clue = find_clue(symbols, lacking->paths[i]);
        if (clue && !media_check(path, clue->file.cut, err))
            return false;
        if (i == 0)
            media_check(path, (struct cut){0}, &cause);
    }
    if (lacking && lacking->n_paths > 0)
        notes_add(notes, CODE_RISK,
                  ngettext("the screens will show a name in place of %zu picture, since %s",
                           "the screens will show names in place of %zu pictures, since %s",
                           lacking->n_paths),
                  lacking->n_paths, cause.text);
    return lacking != NULL;
}

uint64_t media_set_of(const struct deck *deck, const char *folder)
{
    SCOPED(symbols) symbols = symbols_clone(&deck->info.symbols);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);
    if (files->len == 0)
        return 0;

    g_autofree char *home = printed_media_folder(folder);
    struct hash hash;
    uint64_t set;

    hash_begin(&hash, sizeof set, "bingo media set");
    hash_text(&hash, home);
    hash_end(&hash, (uint8_t *)&set);
    return set;
}

uint64_t media_cuts_of(const struct deck *deck)
{
    const struct symbols *symbols = &deck->info.symbols;
    struct hash hash;
    uint64_t cuts;

    hash_begin(&hash, sizeof cuts, "bingo cuts");
    for (int i = 0; i < symbols->clue_count; i++) {
        g_autofree char *cut = cut_name(symbols->clues[i].file.cut);
        hash_text(&hash, cut);
    }
    hash_end(&hash, (uint8_t *)&cuts);
    return symbols_have_clips(symbols) ? cuts : 0;
}

bool media_send_deck(struct link *link, const struct deck *deck, const char *folder, uint64_t set,
                     struct notes *notes, struct error *err)
{
    SCOPED(pool) pool = {0};
    SCOPED(symbols) symbols = printed_media_recall(&deck->info, folder, notes);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);
    struct sending out = {link, folder, &pool, .batch = BINGO__GIVE_MEDIA__INIT};

    out.batch.deck = message_bytes(&pool, deck->info.hash, HASH_SIZE);
    out.batch.set = set;
    return transfer_send_deck(link, deck, &pool, err) &&
           (files->len == 0 ||
            (give_all(&out, files, err) && check_missing(&out, &symbols, notes, err)));
}
