#include "bingoctl/console/speech.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/cli/voice.h"
#include "common/util/i18n.h"

/* One process speaks all the calls, so that they never talk over each other. */
void speech_start(struct speech *speech, const char *language)
{
    g_autoptr(GError) fault = NULL;
    int ends[2] = {-1, -1};

    /* Unlike a pipe, a socket can be written to without risking SIGPIPE. */
    const bool ok = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0 &&
                    voice_start(language, ends[1], -1, &fault);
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
    g_autofree char *line = voice_line(text);
    send(speech->fd, line, strlen(line), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void speech_stop(struct speech *speech)
{
    if (speech->fd >= 0)
        close(speech->fd);
    speech->fd = -1;
}
