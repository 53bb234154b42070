#include "bingoctl/media/ffmpeg.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util/descriptors.h"
#include "common/util/i18n.h"

enum {
    PIECE = 64 * KIB
};

bool ffmpeg_refuse(const char *song, struct error *err)
{
    return error_set(err, CODE_BAD_FILE, _("%s is damaged, or protected against copying"), song);
}

bool ffmpeg_refuse_missing(const char *program, struct error *err)
{
    return error_set(err, CODE_SYSTEM,
                     _("songs need the program %s; install the package ffmpeg, and try again"),
                     program);
}

/* An alarm outlasts exec, and ends the program even if we have gone. */
static void limit_time(void *unused G_GNUC_UNUSED)
{
    alarm(LIMIT_FFMPEG_SECONDS);
}

bool ffmpeg_run(const char *const *words, const char *song, GString *output, struct error *err)
{
    const GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL;
    g_autoptr(GError) cause = NULL;
    GPid pid;
    int fd;
    int status = 0;

    if (!g_spawn_async_with_pipes(NULL, (char **)words, NULL, flags, limit_time, NULL, &pid, NULL,
                                  &fd, NULL, &cause))
        return cause->code == G_SPAWN_ERROR_NOENT
                   ? ffmpeg_refuse_missing(words[0], err)
                   : error_set(err, CODE_SYSTEM, "%s", cause->message);
    for (ssize_t got = 1; got > 0 || (got < 0 && errno == EINTR);)
        got = descriptors_read(fd, output, PIECE);
    close(fd);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return error_set(err, CODE_TOO_LARGE, _("%s takes more than %d seconds to read"), song,
                         LIMIT_FFMPEG_SECONDS);
    return status == 0 || ffmpeg_refuse(song, err);
}
