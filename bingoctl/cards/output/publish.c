#include "bingoctl/cards/output/publish.h"

#include <fcntl.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/print_run.h"
#include "common/util/i18n.h"

/* The numbered folder's name while it is being filled, within the staging folder. */
#define ASIDE "earlier"
#define README "README.txt"

struct exchange {
    const struct staging *staging;
    const struct publication *what;
    char *index; /* its name */
    struct displaced displaced;
    GPtrArray *made;   /* the names of the new files */
    GPtrArray *placed; /* those of them that have been moved, in that order */
    char *aside;       /* the numbered folder's path */
    int aside_fd;
};

static bool write_readme(const struct exchange *exchange, struct error *err)
{
    FILE *readme = staging_create(exchange->staging, ASIDE "/" README, err);
    if (!readme)
        return false;
    if (exchange->displaced.whole_run)
        fprintf(readme,
                _("This print run was moved here to make way for a new one.\n"
                  "Its cards can only be played with the %s in this folder.\n"
                  "Delete the folder once none of them is in use.\n"),
                exchange->index);
    else
        fputs(_("These files were moved here to make way for newer ones of the same name.\n"),
              readme);
    return staging_finish(exchange->staging, ASIDE "/" README, readme, err);
}

static bool keep(const struct exchange *exchange, const char *name, struct error *err)
{
    return interrupt_check(err) &&
           (folder_share(exchange->staging->folder_fd, exchange->aside_fd, name) ||
            staging_fail(exchange->staging, name, err));
}

/* Makes the numbered folder. The output folder's own files stay where they are. */
static bool set_aside(struct exchange *exchange, struct error *err)
{
    const struct staging *staging = exchange->staging;
    const struct displaced *displaced = &exchange->displaced;
    if (!displaced->index && displaced->files->len == 0)
        return true;
    g_autofree char *index_path = file_name_in(staging->folder, exchange->index);
    exchange->aside = print_run_folder(index_path, print_run_last_folder(index_path) + 1);
    const char *name = basename(exchange->aside);

    if (mkdirat(staging->fd, ASIDE, 0777) == 0)
        exchange->aside_fd = folder_open(staging->fd, ASIDE);
    if (exchange->aside_fd < 0)
        return staging_fail(staging, name, err);
    for (size_t i = 0; i < displaced->files->len; i++)
        if (!keep(exchange, displaced->files->pdata[i], err))
            return false;
    if ((displaced->index && !keep(exchange, exchange->index, err)) || !write_readme(exchange, err))
        return false;
    return (folder_sync(exchange->aside_fd) &&
            renameat(staging->fd, ASIDE, staging->folder_fd, name) == 0) ||
           staging_fail(staging, name, err);
}

static bool place(const struct staging *staging, const char *name, struct error *err)
{
    return renameat(staging->fd, name, staging->folder_fd, name) == 0 ||
           staging_fail(staging, name, err);
}

/* Whether a file can be printed. The others, such as indexes, say what is on that paper. */
static bool is_paper(const char *name)
{
    return g_str_has_suffix(name, ".svg") || g_str_has_suffix(name, ".pdf");
}

static bool sync_folder(const struct exchange *exchange, struct error *err)
{
    return folder_sync(exchange->staging->folder_fd) ||
           staging_fail(exchange->staging, exchange->index, err);
}

static bool remove_displaced(const struct exchange *exchange, bool paper, struct error *err)
{
    const GPtrArray *files = exchange->displaced.files;
    for (size_t i = 0; i < files->len; i++)
        if (is_paper(files->pdata[i]) == paper &&
            unlinkat(exchange->staging->folder_fd, files->pdata[i], 0) != 0)
            return staging_fail(exchange->staging, files->pdata[i], err);
    return true;
}

static bool place_made(struct exchange *exchange, bool paper, struct error *err)
{
    for (size_t i = 0; i < exchange->made->len; i++) {
        char *name = exchange->made->pdata[i];
        if (is_paper(name) != paper)
            continue;
        if (!place(exchange->staging, name, err))
            return false;
        g_ptr_array_add(exchange->placed, name);
    }
    return true;
}

/* The syncs keep these steps in order across a power cut. Only the index's contents are synced: a
 * card that was lost is plainly blank, and the index can print it again. */
static bool exchange_files(struct exchange *exchange, struct error *err)
{
    if (exchange->aside && !(sync_folder(exchange, err) && remove_displaced(exchange, true, err) &&
                             sync_folder(exchange, err) && remove_displaced(exchange, false, err)))
        return false;
    if (!place_made(exchange, false, err) || !sync_folder(exchange, err) ||
        !place_made(exchange, true, err))
        return false;
    folder_sync(exchange->staging->folder_fd);
    return true;
}

static bool take_back(const struct exchange *exchange, const char *name)
{
    const struct staging *staging = exchange->staging;
    if (exchange->displaced.index && strcmp(name, exchange->index) == 0)
        return folder_share(exchange->aside_fd, staging->fd, name) &&
               place(staging, name, ERROR_IGNORED);
    return publication_supersedes(exchange->what, name) ||
           unlinkat(staging->folder_fd, name, 0) == 0;
}

static bool bring_back(const struct exchange *exchange, bool paper)
{
    const GPtrArray *files = exchange->displaced.files;
    const int folder = exchange->staging->folder_fd;
    for (size_t i = 0; i < files->len; i++)
        if (is_paper(files->pdata[i]) == paper && !folder_has(folder, files->pdata[i]) &&
            !folder_share(exchange->aside_fd, folder, files->pdata[i]))
            return false;
    return true;
}

/* Undoes an exchange that failed, last step first. If that fails too, the numbered folder stays. */
static void roll_back(const struct exchange *exchange, struct notes *notes)
{
    const struct staging *staging = exchange->staging;
    bool ok = true;
    for (size_t i = exchange->placed->len; ok && i-- > 0;)
        ok = take_back(exchange, exchange->placed->pdata[i]);
    ok = ok && bring_back(exchange, false) && bring_back(exchange, true);
    if (!exchange->aside)
        return;
    if (!ok || renameat(staging->folder_fd, basename(exchange->aside), staging->fd, ASIDE) != 0)
        notes_add(notes, CODE_MOVED, _("{terminal}the earlier files are safe in %s"),
                  exchange->aside);
}

static void note_displaced(const struct exchange *exchange, struct notes *notes)
{
    const GPtrArray *files = exchange->displaced.files;
    if (exchange->displaced.whole_run) {
        notes_add(
            notes, CODE_MOVED,
            _("{terminal}moved the earlier print run to %s; its cards need the %s in that folder"),
            exchange->aside, exchange->index);
        return;
    }
    if (exchange->displaced.index)
        notes_add(notes, CODE_MOVED, _("{terminal}kept the index as it was before in %s"),
                  exchange->aside);
    if (files->len == 1)
        notes_add(notes, CODE_MOVED, _("{terminal}%s was in the way, and is now in %s"),
                  (char *)files->pdata[0], exchange->aside);
    else if (files->len > 1)
        notes_add(notes, CODE_MOVED,
                  _("{terminal}%zu files such as %s were in the way, and are now in %s"),
                  (size_t)files->len, (char *)files->pdata[0], exchange->aside);
}

bool publish(const struct staging *staging, const struct publication *what, char **earlier,
             struct notes *notes, struct error *err)
{
    if (!interrupt_check(err))
        return false;
    if (staging_become_folder(staging))
        return true;
    struct exchange exchange = {
        .staging = staging,
        .what = what,
        .index = g_strdup_printf("%s.idx", what->stem),
        .placed = g_ptr_array_new(),
        .aside_fd = -1,
    };
    bool ok = displaced_find(staging, what, exchange.index, &exchange.displaced, err);
    if (ok && !(exchange.made = folder_list(staging->fd)))
        staging_fail(staging, exchange.index, err);
    ok = exchange.made && interrupt_check(err) && set_aside(&exchange, err);
    if (ok && !exchange_files(&exchange, err)) {
        roll_back(&exchange, notes);
        ok = false;
    }
    if (ok)
        note_displaced(&exchange, notes);
    *earlier = exchange.aside;
    if (exchange.aside_fd >= 0)
        close(exchange.aside_fd);
    g_clear_pointer(&exchange.made, g_ptr_array_unref);
    g_ptr_array_unref(exchange.placed);
    g_ptr_array_unref(exchange.displaced.files);
    g_free(exchange.index);
    return ok;
}
