#include "bingoctl/desk/ticket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "bingoctl/desk/door.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/run.h"
#include "bingoctl/desk/tasks.h"
#include "common/util/i18n.h"

/* context is the folder that the command wrote into. */
static json_t *take_picture(json_t *result, void *context)
{
    g_autofree char *scratch = context;
    const char *path = json_string_value(
        json_array_get(json_object_get(json_object_get(result, "output"), "files"), 0));
    g_autofree char *bytes = NULL;
    size_t size = 0;

    if (path && g_file_get_contents(path, &bytes, &size, NULL)) {
        g_autofree char *png = g_base64_encode((const guchar *)bytes, size);
        json_object_set_new(result, "output",
                            json_pack("{ss ss}", "name", basename(path), "png", png));
    }
    files_remove_tree(scratch);
    return result;
}

void ticket_start(const struct asked *asked, const char *key)
{
    struct error err;
    const struct night *night = door_night(asked, &err);
    g_autofree char *scratch = g_build_filename(asked->app->folder, ".ticket-XXXXXX", NULL);

    if (!night || !(g_mkdtemp(scratch) || error_set(&err, CODE_UNWRITABLE, _("cannot write %s: %s"),
                                                    scratch, strerror(errno)))) {
        tasks_fail(asked->app, key, &err);
        return;
    }
    g_autofree char *home = g_path_get_dirname(night->open->source);
    g_autofree char *real_home = realpath(home, NULL);
    char *words[] = {"ticket",
                     "--json",
                     "--png",
                     "--output",
                     scratch,
                     "--night",
                     (char *)DECIMAL(night->id),
                     "--book",
                     (char *)member_text(asked->body, "kind"),
                     "--seller",
                     asked->seller ? asked->seller->name : "",
                     "--paper",
                     (char *)asked->app->paper,
                     (char *)DECIMAL(member_number(asked->body, "book")),
                     NULL};
    run_command(asked->app, key,
                &(struct run_order){real_home ? real_home : scratch, words, NULL, take_picture,
                                    g_strdup(scratch)});
}
