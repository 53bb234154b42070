#include "bingoctl/media/ffmpeg.h"

#include <errno.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/util/descriptors.h"
#include "common/util/i18n.h"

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

static void read_back(int fd, GString *bytes)
{
    const off_t size = lseek(fd, 0, SEEK_END);

    lseek(fd, 0, SEEK_SET);
    if (bytes && size > 0)
        descriptors_read(fd, bytes, (size_t)size);
}

static bool run_with(const char *const *words, const int fds[3], const char *song,
                     struct error *err)
{
    g_autoptr(GError) cause = NULL;
    GPid pid;
    int status = 0;

    if (MIN(fds[0], MIN(fds[1], fds[2])) < 0)
        return error_set(err, CODE_SYSTEM, _("not enough memory for %s"), song);
    if (!g_spawn_async_with_fds(NULL, (char **)words, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, limit_time, NULL,
                                &pid, fds[0], fds[1], fds[2], &cause))
        return cause->code == G_SPAWN_ERROR_NOENT
                   ? ffmpeg_refuse_missing(words[0], err)
                   : error_set(err, CODE_SYSTEM, "%s", cause->message);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return error_set(err, CODE_TOO_LARGE, _("%s takes more than %d seconds to read"), song,
                         LIMIT_FFMPEG_SECONDS);
    return status == 0 || ffmpeg_refuse(song, err);
}

bool ffmpeg_run(const char *const *words, struct ffmpeg_run run, struct error *err)
{
    const int fds[] = {
        descriptors_in_memory(run.input ? run.input->str : NULL, run.input ? run.input->len : 0),
        descriptors_in_memory(NULL, 0),
        descriptors_in_memory(NULL, 0),
    };
    const bool ok = run_with(words, fds, run.song, err);

    read_back(fds[1], run.output);
    read_back(fds[2], run.log);
    for (size_t i = 0; i < G_N_ELEMENTS(fds); i++)
        close(fds[i]);
    return ok;
}
