#include "bingoctl/desk/child.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingoctl/files/confinement.h"
#include "bingoctl/files/text_file.h"
#include "common/util/descriptors.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/places.h"

enum {
    PIECE = 64 * KIB
};

static void close_pipe(struct child *child, int which)
{
    if (!child->pipes[which])
        return;
    const int fd = event_get_fd(child->pipes[which]);
    g_clear_pointer(&child->pipes[which], event_free);
    close(fd);
}

static void finish(struct child *child)
{
    int status = 0;
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child->ended = true;
    child->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    child->children->running = g_list_remove(child->children->running, child);
    child->hear(child);
    g_string_free(child->out, TRUE);
    g_string_free(child->err, TRUE);
    g_free(child);
}

static void on_output(evutil_socket_t fd, short what, void *data)
{
    struct child *child = data;
    const bool is_out = child->pipes[0] && event_get_fd(child->pipes[0]) == fd;
    GString *text = is_out ? child->out : child->err;
    const ssize_t got = descriptors_read(fd, text, PIECE);
    (void)what;

    child->cut |= text->len > LIMIT_DESK_OUTPUT;
    g_string_truncate(text, LIMIT_DESK_OUTPUT);
    if (got == 0 || (got < 0 && errno != EINTR))
        close_pipe(child, !is_out);
    if (!child->pipes[0] && !child->pipes[1])
        finish(child);
    else if (is_out && got > 0)
        child->hear(child);
}

static void end_with_parent(void *unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

struct child *child_start(struct children *children, const char *folder, const char *confinement,
                          char **words, void (*hear)(struct child *child), void *context,
                          struct error *err)
{
    g_autofree char *program = places_beside_program("bingoctl");
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) environment =
        g_environ_setenv(g_strdupv(children->environment), CONFINEMENT_VARIABLE, confinement, TRUE);
    GPid pid;
    int fds[2];

    g_ptr_array_add(argv, program);
    while (*words)
        g_ptr_array_add(argv, *words++);
    g_ptr_array_add(argv, NULL);
    if (!g_spawn_async_with_pipes(folder, (char **)argv->pdata, environment,
                                  G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL, &pid, NULL,
                                  &fds[0], &fds[1], &cause)) {
        error_format(err, CODE_SYSTEM, "%s", cause->message);
        return NULL;
    }
    struct child *child = g_new0(struct child, 1);
    *child = (struct child){.children = children,
                            .pid = pid,
                            .hear = hear,
                            .context = context,
                            .out = g_string_new(NULL),
                            .err = g_string_new(NULL)};
    for (int i = 0; i < 2; i++) {
        child->pipes[i] = event_new(children->base, fds[i], EV_READ | EV_PERSIST, on_output, child);
        event_add(child->pipes[i], NULL);
    }
    children->running = g_list_prepend(children->running, child);
    return child;
}

void child_stop(struct child *child)
{
    kill(child->pid, SIGTERM);
    close_pipe(child, 0);
    close_pipe(child, 1);
    finish(child);
}

char **child_notes(const struct child *child)
{
    static const char prefix[] = "bingoctl: ";
    g_autofree char *text = g_utf8_make_valid(child->err->str, -1);
    char **lines = g_strsplit(text_trim(text), "\n", -1);

    for (char **line = lines; *line; line++)
        if (g_str_has_prefix(*line, prefix))
            memmove(*line, *line + strlen(prefix), strlen(*line) - strlen(prefix) + 1);
    return lines;
}
