#include "bingoctl/console/speech.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bingoctl/cli/language.h"
#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"

/* One process speaks its input a line at a time. So calls never talk over each other, and no
 * symbol gets near a shell or a command line. */
void speech_start(struct speech *speech, const char *language)
{
    /* espeak-ng knows few regions, and falls silent for one that it does not. */
    g_autofree char *voice = g_ascii_strdown(language, (gssize)strcspn(language, "-"));
    char *words[] = {"espeak-ng", "-v", *voice ? voice : (char *)language_code(), NULL};
    const GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL;
    g_autoptr(GError) fault = NULL;
    int ends[2] = {-1, -1};

    /* Unlike a pipe, a socket can be written to without risking SIGPIPE. */
    const bool ok =
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 &&
        g_spawn_async_with_fds(NULL, words, NULL, flags, NULL, NULL, NULL, ends[1], -1, -1, &fault);
    close(ends[1]);
    speech->fd = ends[0];
    if (!ok) {
        output_note(CODE_RISK,
                    _("cannot speak the calls without espeak-ng (%s); playing on in silence"),
                    fault ? fault->message : strerror(errno));
        speech_stop(speech);
    }
}

void speech_say(const struct speech *speech, const char *text)
{
    if (speech->fd < 0)
        return;
    g_autofree char *line = g_strdup_printf("%s\n", text);
    /* espeak-ng would read [[this]] as phonemes. */
    for (char *bracket = line; (bracket = strchr(bracket, '['));)
        *bracket = ' ';
    send(speech->fd, line, strlen(line), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void speech_stop(struct speech *speech)
{
    if (speech->fd >= 0)
        close(speech->fd);
    speech->fd = -1;
}
