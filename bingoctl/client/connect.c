#include "bingoctl/client/connect.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/client/launch.h"
#include "common/util/i18n.h"
#include "common/wire/places.h"

void connect_init(struct connector *connector, struct connect_options options)
{
    const char *setting = getenv("BINGO_SOCKET");
    *connector = (struct connector){.place = options.user ? CONNECT_USER : CONNECT_ANY,
                                    .on_slow = options.on_slow};
    connector->fixed = options.socket;
    if (!connector->fixed && setting && *setting)
        connector->fixed = setting;
    if (connector->fixed)
        connector->place = CONNECT_FIXED;
}

static int try_path(struct connector *connector, const char *path, struct error *err)
{
    connector->absent = false;
    if (!places_address(&connector->address, path, err))
        return -1;
    const int fd = places_connect(&connector->address);
    if (fd >= 0)
        return fd;
    connector->absent = errno == ENOENT || errno == ECONNREFUSED;
    connector->busy = errno == EAGAIN;
    if (connector->absent)
        error_format(err, CODE_NO_DAEMON, _("{terminal}no bingod is listening on %s"), path);
    else
        error_format(err, CODE_NO_DAEMON, _("{terminal}cannot connect to %s: %s"), path,
                     strerror(errno));
    return -1;
}

char *connect_recorded_socket(const char *state_dir)
{
    g_autofree char *lock = g_build_filename(state_dir, PLACES_LOCK_NAME, NULL);
    char *path = NULL;
    return g_file_get_contents(lock, &path, NULL, NULL) ? g_strdelimit(path, "\n", '\0') : NULL;
}

/* The daemon may have been started from an environment with another runtime folder. */
static int try_recorded(struct connector *connector, const char *state_dir)
{
    g_autofree char *path = connect_recorded_socket(state_dir);
    return path && *path ? try_path(connector, path, ERROR_IGNORED) : -1;
}

static int try_system(struct connector *connector)
{
    const int fd = try_path(connector, PLACES_SYSTEM_SOCKET, ERROR_IGNORED);
    if (fd >= 0) {
        connector->place = CONNECT_FIXED;
        connector->fixed = PLACES_SYSTEM_SOCKET;
    }
    return fd;
}

static int try_usual(struct connector *connector, const char *socket, const char *state_dir,
                     bool may_start, struct error *err)
{
    int fd = try_path(connector, socket, err);
    if (fd >= 0 || !connector->absent)
        return fd;
    fd = try_recorded(connector, state_dir);
    if (fd < 0 && !connector->busy && connector->place == CONNECT_ANY)
        fd = try_system(connector);
    if (fd >= 0 || connector->busy || !may_start)
        return fd;
    const enum launch_result result = launch_daemon(socket, state_dir, err);
    connector->busy = result == LAUNCH_TAKEN;
    return result == LAUNCH_READY ? try_path(connector, socket, err) : -1;
}

int connect_daemon(struct connector *connector, bool may_start, struct error *err)
{
    connector->busy = false;
    if (connector->place == CONNECT_FIXED)
        return try_path(connector, connector->fixed, err);

    g_autofree char *socket = places_user_socket(err);
    g_autofree char *state_dir = socket ? places_user_state(err) : NULL;
    int fd = -1;
    if (state_dir)
        fd = try_usual(connector, socket, state_dir, may_start, err);
    else if (connector->place == CONNECT_ANY)
        fd = try_system(connector);
    if (fd >= 0 && connector->place == CONNECT_ANY)
        connector->place = CONNECT_USER;
    return fd;
}
