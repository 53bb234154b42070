#include "bingoctl/client/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "common/util/i18n.h"
#include "common/wire/places.h"

static void leave_terminal(void *unused)
{
    sigset_t none;
    (void)unused;
    setsid();
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static void read_answer(int fd, char *answer, size_t size)
{
    struct pollfd readable = {fd, POLLIN, 0};
    ssize_t got = 0;
    int ready;
    while ((ready = poll(&readable, 1, LIMIT_START_MS)) < 0 && errno == EINTR)
        continue;
    if (ready > 0)
        got = read(fd, answer, size - 1);
    answer[got > 0 ? got : 0] = '\0';
}

/* GLib starts the daemon as a grandchild, so we need not wait for it, and closes our other
 * descriptors in it. If the daemon kept a pipe of ours open, that pipe's reader would never see the
 * end of it. */
enum launch_result launch_daemon(const char *socket, const char *state_dir, struct error *err)
{
    char answer[sizeof err->text] = "";
    g_autofree char *beside = places_beside_program("bingod");
    const char *words[] = {access(beside, X_OK) == 0 ? beside : "bingod",
                           "bingod",
                           "--socket",
                           socket,
                           "--state-dir",
                           state_dir,
                           "--ready-fd",
                           "3",
                           NULL};
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_FILE_AND_ARGV_ZERO |
                              G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    g_autoptr(GError) fault = NULL;
    int ends[2] = {-1, -1};

    if (g_unix_open_pipe(ends, FD_CLOEXEC, &fault))
        g_spawn_async_with_pipes_and_fds("/", words, NULL, flags, leave_terminal, NULL, -1, -1, -1,
                                         &ends[1], &(int){3}, 1, NULL, NULL, NULL, NULL, &fault);
    close(ends[1]);
    if (fault)
        g_strlcpy(answer, fault->message, sizeof answer);
    else
        read_answer(ends[0], answer, sizeof answer);
    close(ends[0]);
    if (strcmp(answer, PLACES_READY) == 0)
        return LAUNCH_READY;
    if (strcmp(answer, PLACES_TAKEN) == 0) {
        error_format(err, CODE_BUSY, _("{terminal}a bingod is using %s, but does not answer"),
                     state_dir);
        return LAUNCH_TAKEN;
    }
    error_format(err, CODE_SYSTEM, _("{terminal}cannot start bingod: %s"),
                 *answer ? answer : _("it did not answer"));
    return LAUNCH_FAILED;
}
