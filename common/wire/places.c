#include "common/wire/places.h"

#include <errno.h>
#include <glib.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/util/i18n.h"

static const char *absolute_setting(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

/* After su, the variable may still name another user's folder. */
static const char *runtime_folder(void)
{
    const char *folder = absolute_setting("XDG_RUNTIME_DIR");
    struct stat status;
    return folder && stat(folder, &status) == 0 && status.st_uid == geteuid() ? folder : NULL;
}

static bool make_private(const char *folder, struct error *err)
{
    struct stat status;
    if ((mkdir(folder, 0700) != 0 && errno != EEXIST) || lstat(folder, &status) != 0)
        return error_set(err, CODE_UNWRITABLE, _("cannot make the folder %s: %s"), folder,
                         strerror(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid() || (status.st_mode & 077) != 0)
        return error_set(
            err, CODE_NOT_ALLOWED,
            _("{terminal}%s is not a private folder of yours; remove it, or use {--socket}"),
            folder);
    return true;
}

char *places_user_socket(struct error *err)
{
    const char *runtime = runtime_folder();
    char *folder = runtime ? g_build_filename(runtime, "bingo", NULL)
                           : g_strdup_printf("/tmp/bingo-%u", geteuid());
    char *path = make_private(folder, err) ? g_build_filename(folder, "bingod.sock", NULL) : NULL;
    g_free(folder);
    return path;
}

char *places_user_state(struct error *err)
{
    const char *state = absolute_setting("XDG_STATE_HOME");
    if (state)
        return g_build_filename(state, "bingo", NULL);

    const char *home = absolute_setting("HOME");
    const struct passwd *user = home ? NULL : getpwuid(geteuid());
    if (home || user)
        return g_build_filename(home ? home : user->pw_dir, ".local/state/bingo", NULL);
    error_format(err, CODE_MISSING,
                 _("{terminal}there is no home folder to keep games in; set XDG_STATE_HOME"));
    return NULL;
}

char *places_beside_program(const char *name)
{
    g_autofree char *program = realpath("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "");
    return g_build_filename(folder, name, NULL);
}

bool places_make_folder(const char *path, int mode, struct error *err)
{
    return g_mkdir_with_parents(path, mode) == 0 ||
           error_set(err, CODE_UNWRITABLE, _("cannot make the folder %s: %s"), path,
                     strerror(errno));
}

bool places_address(struct sockaddr_un *address, const char *path, struct error *err)
{
    const size_t length = strlen(path);
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (length == 0 || length >= sizeof address->sun_path)
        return error_set(err, CODE_BAD_VALUE,
                         _("{terminal}a socket's path has 1 to %zu bytes, and \"%s\" has %zu"),
                         sizeof address->sun_path - 1, path, length);
    memcpy(address->sun_path, path, length);
    return true;
}

int places_connect(const struct sockaddr_un *address)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0 || connect(fd, (const struct sockaddr *)address, sizeof *address) == 0)
        return fd;
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}
