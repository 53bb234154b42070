#include "bingoctl/desk/child.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bingoctl/files/confinement.h"

#include "common/util/descriptors.h"

#include "bingoctl/desk/labels.h"
#include "common/wire/places.h"

enum {
    PIECE = 64 * KIB
};

static void finish(struct child *child)
{
    const int fd = event_get_fd(child->pipe);
    int status = 0;

    event_free(child->pipe);
    close(fd);
    while (waitpid(child->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    child->ended = true;
    child->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    child->children->running = g_list_remove(child->children->running, child);
    child->hear(child);
    g_string_free(child->out, TRUE);

    g_free(child);
}

static void on_output(evutil_socket_t fd, short what, void *data)
{
    struct child *child = data;
    const ssize_t got = descriptors_read(fd, child->out, PIECE);
    (void)what;

    child->cut |= child->out->len > LIMIT_DESK_OUTPUT;
    g_string_truncate(child->out, LIMIT_DESK_OUTPUT);
    if (got == 0 || (got < 0 && errno != EINTR))
        finish(child);
    else if (got > 0)
        child->hear(child);
}

static void end_with_parent(void *unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

struct child *child_start(struct children *children, const struct child_order *order,
                          struct error *err)
{
    g_autofree char *program = places_beside_program("bingoctl");
    g_autofree char *wording = labels_setting(children->folder, order->names);
    g_autoptr(GPtrArray) argv = g_ptr_array_new();
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) environment = g_strdupv(children->environment);
    GPid pid;
    int fd;

    environment = g_environ_setenv(environment, CONFINEMENT_VARIABLE, order->confinement, TRUE);
    environment = g_environ_setenv(environment, LABELS_VARIABLE, wording, TRUE);
    g_ptr_array_add(argv, program);
    for (char **word = order->words; *word; word++)
        g_ptr_array_add(argv, *word);
    g_ptr_array_add(argv, NULL);
    if (!g_spawn_async_with_pipes(order->folder, (char **)argv->pdata, environment,
                                  G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL,
                                  end_with_parent, NULL, &pid, NULL, &fd, NULL, &cause)) {
        error_format(err, CODE_SYSTEM, "%s", cause->message);
        return NULL;
    }
    struct child *child = g_new0(struct child, 1);
    *child = (struct child){
        .children = children,
        .pid = pid,
        .hear = order->hear,
        .context = order->context,
        .out = g_string_new(NULL),
        .pipe = event_new(children->base, fd, EV_READ | EV_PERSIST, on_output, child),
    };
    event_add(child->pipe, NULL);
    children->running = g_list_prepend(children->running, child);
    return child;
}

void child_stop(struct child *child)
{
    kill(child->pid, SIGTERM);
    finish(child);
}

json_t *child_error(const struct child *child)
{
    const char *text = child->out->str;
    const char *end_of_earlier = child->out->len ? memrchr(text, '\n', child->out->len - 1) : NULL;
    json_auto_t *last = json_loads(end_of_earlier ? end_of_earlier : text, 0, NULL);
    return json_incref(json_object_get(last, "error"));
}
