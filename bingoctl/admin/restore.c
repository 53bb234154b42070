/* bingo restore: puts a backup in the place of the user's database, and keeps that one. */
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "bingoctl/admin/database.h"
#include "bingoctl/admin/losses.h"
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/places.h"

/* Takes the daemon's own lock, so that no daemon can start meanwhile. Returns its descriptor, or
 * -1. */
static int take_lock(const char *state_dir, struct error *err)
{
    g_autofree char *path = g_build_filename(state_dir, PLACES_LOCK_NAME, NULL);
    const int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (fd >= 0 && flock(fd, LOCK_EX | LOCK_NB) == 0)
        return fd;
    if (errno == EWOULDBLOCK)
        error_format(err, CODE_BUSY,
                     _("your daemon is running; press Quit in the desk, leave any console, and run "
                       "{bingo shutdown} first"));
    else
        error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return -1;
}

/* Moves a database's files without opening them, since they may be damaged. */
static bool move_database(const char *old, const char *new, struct error *err)
{
    static const char *const endings[] = {"", "-wal", "-shm"};

    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *from = g_strconcat(old, endings[i], NULL);
        g_autofree char *to = g_strconcat(new, endings[i], NULL);
        if (rename(from, to) != 0 && errno != ENOENT)
            return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), to, strerror(errno));
    }
    return true;
}

/* *kept is the database's new path, which the caller frees, or NULL if there was none. */
static bool set_aside(const char *database, char **kept, struct error *err)
{
    if (access(database, F_OK) != 0)
        return true;
    g_autofree char *state_dir = g_path_get_dirname(database);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *name = g_date_time_format(now, "replaced-%F-XXXXXX");
    g_autofree char *folder = g_build_filename(state_dir, name, NULL);
    if (!mkdtemp(folder))
        return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), folder, strerror(errno));
    *kept = g_build_filename(folder, PLACES_DATABASE_NAME, NULL);
    if (!move_database(database, *kept, err))
        return false;
    database_sync_folder(folder);
    return true;
}

static void put_back(const char *kept, const char *database, const char *state_dir)
{
    g_autofree char *folder = g_path_get_dirname(kept);
    if (move_database(kept, database, ERROR_IGNORED))
        rmdir(folder);
    else
        output_note(
            CODE_MOVED,
            _("before anything else, move the files in %s back to %s; they hold your games"),
            folder, state_dir);
}

/* Nothing is moved until the backup has been read to its end. */
static bool replace(const char *backup, const char *state_dir, char **kept, struct error *err)
{
    g_autofree char *database = g_build_filename(state_dir, PLACES_DATABASE_NAME, NULL);
    g_autofree char *log = g_strconcat(database, "-wal", NULL);
    g_autofree char *copy = g_strconcat(database, ".restored", NULL);
    off_t size;

    bool ok = database_copy(backup, copy, &size, err) && set_aside(database, kept, err);
    /* Remove any leftover write-ahead log, which SQLite would replay into the restored database. */
    if (ok && ((unlink(log) != 0 && errno != ENOENT) || rename(copy, database) != 0))
        ok = error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), database, strerror(errno));
    if (!ok && *kept)
        put_back(*kept, database, state_dir);
    unlink(copy);
    database_sync_folder(state_dir);
    return ok;
}

static void report(const struct args *args, const char *state_dir, const char *kept)
{
    g_autofree char *shown = g_strdup(args->operands[0]);
    g_autofree char *database = g_build_filename(state_dir, PLACES_DATABASE_NAME, NULL);
    json_auto_t *losses = losses_find(database, kept);

    text_scrub(shown);
    if (access(PLACES_SYSTEM_SOCKET, F_OK) == 0)
        output_note(CODE_HINT,
                    _("the system's daemon keeps its own games; {--user} chooses yours"));
    if (args_has(args, "json")) {
        json_t *all =
            json_pack("{ss ss ss?}", "file", shown, "state_dir", state_dir, "replaced", kept);
        json_object_update(all, losses);
        output_json(all);
        return;
    }
    output_line(STYLE_PLAIN, _("The games in %s are now those of %s."), state_dir, shown);
    losses_print(losses);
    if (kept)
        output_line(STYLE_PLAIN, _("To undo this, restore %s"), kept);
}

static enum status run(const struct args *args, struct error *err)
{
    const char *backup = args->operands[0];
    g_autofree char *state_dir = places_user_state(err);
    g_autofree char *kept = NULL;

    if (!state_dir || !places_make_folder(state_dir, 0700, err))
        return STATUS_FAILED;
    const int lock = take_lock(state_dir, err);
    if (lock < 0)
        return STATUS_FAILED;
    const bool ok = replace(backup, state_dir, &kept, err);
    close(lock);
    if (!ok)
        return STATUS_FAILED;
    report(args, state_dir, kept);
    return STATUS_DONE;
}

static const struct option_spec options[] = {OPTION_JSON, {0}};

const struct command restore_command = {
    .name = "restore",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("go back to a backup"),
    .details = N_("Makes the games in FILE those of your own daemon, which must not be running. "
                  "It says how old the backup is, and which sales and games it drops. The games "
                  "that it had are kept, so that this can be undone."),
    .example = "bingo restore bingo-backup.db",
    .options = options,
    .run = run,
};
