#include "bingod/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "bingod/log.h"
#include "bingod/loop.h"
#include "bingod/net/listener.h"
#include "bingod/systemd.h"
#include "common/wire/places.h"

static const int stop_signals[] = {SIGTERM, SIGINT};

struct process {
    const struct settings *settings;
    char *state_dir;
    int lock;
    bool lock_taken; /* by another daemon */
    struct daemon daemon;
    struct listener listener;
    struct event *signals[G_N_ELEMENTS(stop_signals)];
};

static bool make_state_dir(struct process *process, struct error *err)
{
    const char *given = process->settings->state_dir;
    char *path = given ? g_strdup(given) : places_user_state(err);
    if (path && places_make_folder(path, 0700, err)) {
        process->state_dir = realpath(path, NULL);
        if (!process->state_dir)
            error_format(err, CODE_UNWRITABLE, "cannot use %s: %s", path, strerror(errno));
    }
    g_free(path);
    return process->state_dir != NULL;
}

/* Taken before the socket or the database is touched, so racing daemons leave one survivor. */
static bool take_lock(struct process *process, struct error *err)
{
    char *path = g_build_filename(process->state_dir, PLACES_LOCK_NAME, NULL);
    process->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    const bool ok = process->lock >= 0 && flock(process->lock, LOCK_EX | LOCK_NB) == 0;
    process->lock_taken = !ok && errno == EWOULDBLOCK;
    if (process->lock_taken)
        error_format(err, CODE_BUSY, "another bingod is using %s", process->state_dir);
    else if (!ok)
        error_format(err, CODE_UNWRITABLE, "cannot lock %s: %s", path, strerror(errno));
    g_free(path);
    return ok;
}

/* Lets a client with another environment, such as a cron job, find this daemon. */
static void record_socket(const struct process *process)
{
    char *path = realpath(process->listener.address.sun_path, NULL);
    if (ftruncate(process->lock, 0) == 0 && path)
        dprintf(process->lock, "%s\n", path);
    g_free(path);
}

static void on_stop_signal(evutil_socket_t number, short what, void *base)
{
    (void)number, (void)what;
    event_base_loopbreak(base);
}

static bool catch_signals(struct process *process, struct error *err)
{
    struct event_base *base = process->daemon.base;
    for (size_t i = 0; i < G_N_ELEMENTS(stop_signals); i++) {
        process->signals[i] = evsignal_new(base, stop_signals[i], on_stop_signal, base);
        if (!process->signals[i] || event_add(process->signals[i], NULL) != 0)
            return error_set(err, CODE_SYSTEM, "cannot catch signals");
    }
    return true;
}

static void raise_descriptor_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static bool start(struct process *process, struct error *err)
{
    /* A closed socket or a file size limit should fail the write, and not kill the daemon. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    raise_descriptor_limit();
    if (!make_state_dir(process, err) || !take_lock(process, err))
        return false;
    if (process->settings->ready_fd >= 0)
        log_to_folder(process->state_dir);
    if (!loop_init(&process->daemon, process->settings, process->state_dir, err) ||
        !catch_signals(process, err) ||
        !listener_open(&process->listener, &process->daemon, process->settings->socket, err))
        return false;
    record_socket(process);
    return true;
}

static void finish(struct process *process)
{
    for (size_t i = 0; i < G_N_ELEMENTS(stop_signals); i++)
        if (process->signals[i])
            event_free(process->signals[i]);
    listener_close(&process->listener);
    loop_finish(&process->daemon);
    if (process->lock >= 0)
        close(process->lock);
    g_free(process->state_dir);
}

static void tell_starter(const struct settings *settings, const char *word)
{
    if (settings->ready_fd >= 0) {
        dprintf(settings->ready_fd, "%s", word);
        close(settings->ready_fd);
    }
}

bool process_run(const struct settings *settings)
{
    struct process process = {.settings = settings, .lock = -1};
    struct error err;
    const bool started = start(&process, &err);
    if (started) {
        log_line("version %s, listening on %s", BINGO_VERSION, process.listener.address.sun_path);
        tell_starter(settings, PLACES_READY);
        systemd_notify("READY=1");
        event_base_dispatch(process.daemon.base);
        systemd_notify("STOPPING=1");
        log_line("stopping");
    } else {
        log_line("%s", err.text);
        tell_starter(settings, process.lock_taken ? PLACES_TAKEN : err.text);
    }
    finish(&process);
    return started;
}
