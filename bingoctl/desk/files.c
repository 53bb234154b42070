#include "bingoctl/desk/files.h"

#include <errno.h>
#include <event2/buffer.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "bingoctl/desk/tasks.h"
#include "bingoctl/files/confinement.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"
#include "common/deck/song_name.h"
#include "common/util/i18n.h"
#include "common/util/text.h"
#include "common/wire/places.h"

enum {
    OPEN_FOLDERS = 4
};

static const char *const shelves[] = {"decks", "nights", "games", "accounts", NULL};

bool files_is_name(const char *name)
{
    return *name && *name != '.' && !strpbrk(name, "/\\") && text_is_clean(name, LIMIT_DESK_NAME);
}

bool files_is_path(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", LIMIT_DESK_DEPTH);
    bool ok = parts[0];
    for (size_t i = 0; ok && parts[i]; i++)
        ok = files_is_name(parts[i]);
    return ok;
}

/* A shelf, a folder on it, and a path in that, or only the first of them; or NULL. */
static char **split(const char *path)
{
    char **parts = g_strsplit(path, "/", 3);
    bool ok = parts[0] && g_strv_contains(shelves, parts[0]);
    for (size_t i = 0; ok && parts[i]; i++)
        ok = files_is_path(parts[i]);
    if (!ok)
        g_clear_pointer(&parts, g_strfreev);
    return parts;
}

/* The path of something in the desk's folder; NULL if a link on the way leads out of it. */
static char *path_within(const struct app *app, const char *name)
{
    g_autofree char *root = realpath(app->folder, NULL);
    g_autofree char *path = root ? g_build_filename(root, name, NULL) : NULL;
    return path && confinement_holds(path, root) ? g_steal_pointer(&path) : NULL;
}

char *files_folder(const struct app *app, const char *folder, struct error *err)
{
    g_auto(GStrv) parts = split(folder);
    g_autofree char *path = path_within(app, folder);

    if (!parts || !path || g_strv_length(parts) != 2) {
        tasks_refuse(err);
        return NULL;
    }
    return places_make_folder(path, 0700, err) ? g_steal_pointer(&path) : NULL;
}

char *files_folder_of(const struct app *app, const char *path)
{
    g_autofree char *root = realpath(app->folder, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    const size_t length = root ? strlen(root) : 0;

    return root && g_str_has_prefix(folder, root) && folder[length] == '/'
               ? g_strdup(folder + length + 1)
               : NULL;
}

char *files_path(const struct app *app, const char *folder, const char *name, struct error *err)
{
    g_autofree char *parent = files_folder(app, folder, err);
    g_autofree char *inner = g_build_filename(folder, name, NULL);
    char *path = parent && files_is_path(name) ? path_within(app, inner) : NULL;

    if (parent && !path)
        tasks_refuse(err);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void files_remove_tree(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

/* Each entry's name and time, and with depth left its own entries. */
static json_t *list(const char *path, int depth)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    json_t *entries = json_array();
    struct stat status;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        if (files_is_name(name) && stat(inner, &status) == 0 &&
            S_ISDIR(status.st_mode) == (depth > 0))
            json_array_append_new(entries, json_pack("{ss sI so*}", "name", name, "time",
                                                     (json_int_t)status.st_mtime, "files",
                                                     depth > 0 ? list(inner, depth - 1) : NULL));
    }
    return entries;
}

/* Whatever a file holds, a browser gets it as bytes to save. */
static void give(struct evhttp_request *request, const char *path)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    struct stat status;
    const bool ok = fd >= 0 && fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    const bool handed_over =
        ok && status.st_size > 0 &&
        evbuffer_add_file(evhttp_request_get_output_buffer(request), fd, 0, status.st_size) == 0;

    if (fd >= 0 && !handed_over)
        close(fd);
    if (!ok) {
        reply_text(request, HTTP_NOTFOUND, _("The desk has no such file."));
        return;
    }
    reply_header(request, "Content-Type", "application/octet-stream");
    reply_header(request, "Content-Disposition", "attachment");
    reply_header(request, "Cache-Control", "no-store");
    evhttp_send_reply(request, HTTP_OK, NULL, NULL);
}

static bool write_piece(const char *path, struct evbuffer *piece, uint64_t at, bool is_last)
{
    const int flags = O_WRONLY | O_CLOEXEC | O_NOFOLLOW | (at == 0 ? O_CREAT | O_TRUNC : 0);
    const int fd = open(path, flags, 0600);
    if (fd < 0)
        return false;
    errno = ESPIPE;
    bool ok = lseek(fd, 0, SEEK_END) == (off_t)at;
    while (ok && evbuffer_get_length(piece) > 0)
        ok = evbuffer_write(piece, fd) > 0;
    ok = ok && (!is_last || fsync(fd) == 0);
    return close(fd) == 0 && ok;
}

/* A body is read before its secret can be checked, so bodies are small and a file comes in pieces.
 * It takes its name only once it is whole. */
static int take(const struct asked *asked, const char *path, struct error *err)
{
    const char *at_text = request_header(asked->request, "Upload-Offset");
    const char *size_text = request_header(asked->request, "Upload-Length");
    struct evbuffer *piece = evhttp_request_get_input_buffer(asked->request);
    const uint64_t length = evbuffer_get_length(piece);
    const uint64_t limit = song_is_file(path) ? LIMIT_SONG_FILE : LIMIT_DESK_UPLOAD;
    uint64_t at = 0;
    uint64_t size = length;

    if ((at_text && !text_to_number(at_text, limit, &at)) ||
        (size_text && !text_to_number(size_text, limit, &size)) || at + length > size) {
        error_format(err, CODE_TOO_LARGE, _("%s is larger than %d MB; choose a smaller file"),
                     basename(path), (int)(limit / MIB));
        return HTTP_ENTITYTOOLARGE;
    }
    g_autofree char *folder = g_path_get_dirname(path);
    if (!places_make_folder(folder, 0700, err))
        return HTTP_INTERNAL;
    g_autofree char *unfinished = g_strdup_printf("%s/.%s.part", folder, basename(path));
    const bool is_last = at + length == size;
    if (write_piece(unfinished, piece, at, is_last) && (!is_last || rename(unfinished, path) == 0))
        return HTTP_OK;
    error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
    unlink(unfinished);
    return HTTP_INTERNAL;
}

/* Printed cards are worthless without their index, so nothing is ever destroyed. */
static int put_aside(const struct app *app, const char *path, struct error *err)
{
    g_autofree char *removed = g_build_filename(app->folder, "removed", NULL);
    g_autofree char *place = g_strdup_printf("%s/%s-XXXXXX", removed, basename(path));

    if (!places_make_folder(removed, 0700, err))
        return HTTP_INTERNAL;
    if (g_mkdtemp(place) && rename(path, place) == 0)
        return HTTP_OK;
    error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), place, strerror(errno));
    rmdir(place);
    return HTTP_INTERNAL;
}

void files_serve(const struct asked *asked)
{
    const enum evhttp_cmd_type method = evhttp_request_get_command(asked->request);
    g_autofree char *name = g_uri_unescape_string(asked->rest, NULL);
    g_auto(GStrv) parts = name ? split(name) : NULL;
    g_autofree char *path = parts ? path_within(asked->app, name) : NULL;
    const unsigned depth = path ? g_strv_length(parts) : 0;
    struct error err = {0};
    int status = HTTP_BADREQUEST;

    if (method == EVHTTP_REQ_GET && depth == 1) {
        reply_json(asked->request, HTTP_OK, list(path, 1));
        return;
    }
    if (method == EVHTTP_REQ_GET && depth == 3) {
        give(asked->request, path);
        return;
    }
    if (method == EVHTTP_REQ_PUT && depth == 3)
        status = take(asked, path, &err);
    else if (method == EVHTTP_REQ_DELETE && depth == 2)
        status = put_aside(asked->app, path, &err);
    else
        error_format(&err, CODE_BAD_VALUE,
                     _("The desk cannot keep a file of that name. Give it a plain one, of at most "
                       "about %d letters."),
                     LIMIT_DESK_NAME);
    reply_text(asked->request, status, err.text);
}
