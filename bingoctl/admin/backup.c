/* bingo backup: copies the database of a daemon on this machine. */
#include <glib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/admin/database.h"
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/link.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/places.h"

static bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && one.st_dev == two.st_dev &&
           one.st_ino == two.st_ino;
}

/* Checks that the daemon runs on this machine. Behind a forwarded socket, its state folder's path
 * would lead to some other daemon's database here. */
static bool check_source(const Bingo__Status *status, const char *socket, struct error *err)
{
    if (geteuid() != 0 && geteuid() != status->uid)
        return error_set(err, CODE_NOT_ALLOWED,
                         _("this daemon keeps other users' games too, so a backup needs "
                           "root; run it with sudo"));
    g_autofree char *its_socket = connect_recorded_socket(status->state_dir);
    return (its_socket && is_same_file(its_socket, socket)) ||
           error_set(err, CODE_NOT_ALLOWED,
                     _("%s is passed on from a daemon elsewhere; take the backup where that runs"),
                     socket);
}

static bool check_target(const char *path, const char *state_dir, bool replace, struct error *err)
{
    g_autofree char *folder = g_path_get_dirname(path);
    struct stat there;
    if (is_same_file(folder, state_dir))
        return error_set(err, CODE_BAD_VALUE,
                         _("%s is the daemon's own folder; keep the backup elsewhere"), state_dir);
    if (!*path || (lstat(path, &there) == 0 && !S_ISREG(there.st_mode)))
        return error_set(err, CODE_BAD_VALUE,
                         _("\"%s\" is not a file's name; name one, such as bingo-backup.db"), path);
    return replace || access(path, F_OK) != 0 ||
           error_set(err, CODE_EXISTS,
                     _("%s is there already; choose another name, or add {--replace}"), path);
}

static void report(const struct args *args, const char *state_dir, off_t size)
{
    g_autofree char *shown = g_strdup(args->operands[0]);
    text_scrub(shown);
    if (args_has(args, "json"))
        output_json(json_pack("{ss ss sI}", "file", shown, "state_dir", state_dir, "bytes",
                              (json_int_t)size));
    else
        output_line(STYLE_PLAIN,
                    _("Copied the games in %s to %s. Keep it private: it tells the balls to come."),
                    state_dir, shown);
}

static enum status run(const struct args *args, struct error *err)
{
    const char *path = args->operands[0];
    struct link link;
    SCOPED(pool) pool = {0};
    const Bingo__Reply *reply = NULL;
    off_t size = 0;

    if (link_open(&link, args_daemon(args), BINGO__ROLE__WATCHER, err))
        reply = link_ask(&link, REQUEST(STATUS, status = &message_empty), &pool, err);
    link_close(&link);
    if (!reply || !check_source(reply->status, link.connector.address.sun_path, err) ||
        !check_target(path, reply->status->state_dir, args_has(args, "replace"), err))
        return STATUS_FAILED;
    g_autofree char *database =
        g_build_filename(reply->status->state_dir, PLACES_DATABASE_NAME, NULL);
    if (!database_copy(database, path, &size, err))
        return STATUS_FAILED;
    report(args, reply->status->state_dir, size);
    return STATUS_DONE;
}

static const struct option_spec options[] = {
    {"replace", 0, NULL, N_("if FILE is there already, replace it once the new copy is whole")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command backup_command = {
    .name = "backup",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("copy all games, nights and jackpots to one file"),
    .details = N_("Copies the daemon's database as it is at one moment, while games go on. "
                  "'bingo restore' goes back to it. The system's daemon needs sudo."),
    .example = "bingo backup bingo-backup.db",
    .options = options,
    .run = run,
};
