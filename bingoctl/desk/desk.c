/* bingo desk: the host's pages. */
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/desk/door.h"
#include "bingoctl/desk/labels.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/paper.h"
#include "bingoctl/desk/projector.h"
#include "bingoctl/desk/routes.h"
#include "common/wire/places.h"

#define USUAL_ADDRESS "127.0.0.1:8076"

static bool write_private(const char *path, const char *text, struct error *err)
{
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &cause) ||
           error_set(err, CODE_SYSTEM, "%s", cause->message);
}

/* Every user can read a command's words. So the browser is given a file that only this user can
 * read, and that sends it on to the address. */
static bool open_browser(const struct app *app, const char *url, struct error *err)
{
    g_autofree char *path = g_build_filename(app->folder, "open.html", NULL);
    g_autofree char *page = g_markup_printf_escaped(
        "<!doctype html><title>bingo</title><meta http-equiv=\"refresh\" content=\"0;url=%s\">\n",
        url);
    g_autoptr(GError) cause = NULL;

    return write_private(path, page, err) &&
           (g_spawn_async(NULL, (char *[]){"xdg-open", path, NULL}, NULL,
                          G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                              G_SPAWN_STDERR_TO_DEV_NULL,
                          NULL, NULL, NULL, &cause) ||
            error_set(err, CODE_SYSTEM, _("cannot start a browser; open %s in one"), path));
}

static void announce(const struct app *app, const struct args *args, json_t *addresses)
{
    struct error err;
    const bool opens = !args_has(args, "no-open");

    if (args_has(args, "json")) {
        output_json(json_incref(addresses));
        output_flush();
    } else {
        /* What a program of the applications menu prints goes into the session's log. */
        if (!opens || isatty(STDOUT_FILENO))
            output_line(STYLE_BOLD, _("Desk: %s"), member_text(addresses, "url"));
        output_line(STYLE_BOLD, _("Display: %s"), member_text(addresses, "display_url"));
        fflush(stdout);
    }
    if (opens && !open_browser(app, member_text(addresses, "url"), &err))
        output_pass_on(NOTE_OF(&err));
}

static bool listen_as_asked(struct app *app, const char *address, struct error *err)
{
    if (!routes_listen(app, &app->own, address ? address : USUAL_ADDRESS, ACCESS_HOST, err) &&
        (address || !routes_listen(app, &app->own, "127.0.0.1:0", ACCESS_HOST, err)))
        return false;
    if (app_shared(app))
        output_note(CODE_RISK,
                    _("the desk speaks plain HTTP, so anyone who can read this network can take "
                      "its secret, and then call, sell and read the accounts; use a network that "
                      "only you control"));
    return true;
}

static void on_signal(evutil_socket_t number, short what, void *base)
{
    (void)number, (void)what;
    event_base_loopexit(base, NULL);
}

/* The commands that the desk runs use the daemon that it found. */
static void share_daemon(struct app *app)
{
    g_autofree char *socket =
        g_canonicalize_filename(app->live.follower.link.connector.address.sun_path, NULL);
    app->children.environment = g_environ_setenv(g_get_environ(), "BINGO_SOCKET", socket, TRUE);
    app->children.environment = g_environ_unsetenv(app->children.environment, "BINGO_NIGHT");
}

/* lock, unless it is -1, is the file in which a second start finds the addresses. */
static bool serve(struct app *app, const struct args *args, int lock, struct error *err)
{
    if (!listen_as_asked(app, args_value(args, "listen"), err) || !live_start(app, err))
        return false;
    share_daemon(app);
    live_refresh(app);
    routes_recall_hall(app);
    if (!projector_start(app, err))
        return false;
    live_refresh(app);

    struct event *signals[] = {evsignal_new(app->base, SIGINT, on_signal, app->base),
                               evsignal_new(app->base, SIGTERM, on_signal, app->base)};
    g_autofree char *url = address_direct_url(&app->own.address);
    json_auto_t *addresses = json_pack("{ss++ ss}", "url", url, "#key=", app->host_secret,
                                       "display_url", app->projector.url);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        event_add(signals[i], NULL);
    if (lock >= 0)
        json_dumpfd(addresses, lock, 0);
    announce(app, args, addresses);
    g_autofree char *setting = labels_setting(app->folder, NULL);
    labels_use("", setting);
    event_base_dispatch(app->base);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        event_free(signals[i]);
    return true;
}

static bool serve_and_clear(struct app *app, const struct args *args, int lock, struct error *err)
{
    app->base = app->children.base = event_base_new();
    app->tasks = json_object();
    paper_recall(app);
    app->live.follower.link.fd = -1;
    routes_new_secret(app->host_secret);
    signal(SIGPIPE, SIG_IGN);
    const bool ok = serve(app, args, lock, err);

    live_stop(app);
    door_forget(app);
    projector_stop(app);
    media_server_close(&app->media);
    speech_server_close(&app->speech);
    while (app->children.running)
        child_stop(app->children.running->data);
    routes_close(&app->hall);
    routes_close(&app->own);
    g_strfreev(app->children.environment);
    json_decref(app->tasks);
    event_base_free(app->base);
    return ok;
}

/* Someone who has closed the browser starts the desk again from the menu, and gets the same one. */
static bool serve_once(struct app *app, const struct args *args, struct error *err)
{
    g_autofree char *path = g_build_filename(app->folder, ".running", NULL);
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    bool ok;

    if (lock < 0)
        return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
    if (flock(lock, LOCK_EX | LOCK_NB) == 0 && ftruncate(lock, 0) == 0) {
        ok = serve_and_clear(app, args, lock, err);
    } else {
        json_auto_t *addresses = json_loadfd(lock, 0, NULL);
        ok = addresses ||
             error_set(err, CODE_BUSY, _("another desk is starting; try again in a moment"));
        if (ok)
            announce(app, args, addresses);
    }
    close(lock);
    return ok;
}

static enum status run(const struct args *args, struct error *err)
{
    g_autofree struct app *app = g_new0(struct app, 1);
    g_autofree char *usual = g_build_filename(g_get_user_data_dir(), "bingo", "desk", NULL);
    g_autofree char *folder = g_canonicalize_filename(
        args_has(args, "folder") ? args_value(args, "folder") : usual, NULL);
    const char *listen = args_value(args, "listen");
    struct address address;

    app->url = args_value(args, "url");
    const bool is_valid = address_parse(&address, listen, app->url, err);
    address_free(&address);
    if (!is_valid)
        return STATUS_USAGE;
    app->any_port = address.socket.v4.sin_port == 0;
    app->folder = folder;
    app->children.folder = folder;
    app->daemon = args_daemon(args);
    const bool ok = places_make_folder(folder, 0700, err) &&
                    (listen ? serve_and_clear(app, args, -1, err) : serve_once(app, args, err));
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"listen", 0, "ADDRESS",
     N_("where to listen, in place of 127.0.0.1:8076; port 0 is any free one")},
    {"url", 0, "URL", N_("the address for sellers' links, where a proxy passes them on")},
    {"folder", 0, "DIR", N_("keep decks and programmes here, not in ~/.local/share/bingo/desk")},
    {"no-open", 0, NULL, N_("print the address, and start no browser")},
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command desk_command = {
    .name = "desk",
    .summary = N_("make cards, sell, call and close a night in a browser"),
    .details = N_("Opens the host's pages in your browser, and starts the daemon and the "
                  "projector's page. Its address holds a secret, without which nothing can be read "
                  "or changed. The desk and the other commands can take turns on one game."),
    .example = "bingo desk",
    .options = options,
    .run = run,
};
