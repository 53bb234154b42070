#include "bingoctl/desk/decks.h"

#include <unistd.h>

#include "bingoctl/desk/deck/cuts.h"
#include "bingoctl/desk/deck/design.h"
#include "bingoctl/desk/deck/form.h"
#include "bingoctl/desk/deck/handed_out.h"
#include "bingoctl/desk/deck/lend.h"
#include "bingoctl/desk/deck_work.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/tasks.h"
#include "bingoctl/http/reply.h"
#include "common/util/i18n.h"

static char *folder_of(const struct app *app, const char *id, struct error *err)
{
    g_autofree char *name = g_strconcat("decks/", id, NULL);
    return files_folder(app, name, err);
}

static json_t *list_decks(const struct app *app)
{
    g_autofree char *shelf = g_build_filename(app->folder, "decks", NULL);
    g_autoptr(GDir) listing = g_dir_open(shelf, 0, NULL);
    json_t *decks = json_array();

    for (const char *id; listing && (id = g_dir_read_name(listing));) {
        g_autofree char *folder = folder_of(app, id, ERROR_IGNORED);
        if (!folder)
            continue;
        SCOPED(stored_deck) deck = stored_deck_read(folder);
        if (deck.form) {
            json_t *json = stored_deck_json(&deck);
            json_object_set_new(json, "id", json_string(id));
            json_array_append_new(decks, json);
        }
    }
    return decks;
}

static void serve_deck(const struct asked *asked)
{
    struct error err;
    g_autofree char *folder = folder_of(asked->app, asked->rest, &err);

    if (!folder) {
        reply_text(asked->request, HTTP_BADREQUEST, err.text);
        return;
    }
    SCOPED(stored_deck) deck = stored_deck_read(folder);
    json_t *json = stored_deck_json(&deck);
    json_object_update_new(json, json_pack("{sO? sb}", "form", deck.form, "dealing",
                                           deck_work_is_dealing(asked->app, folder)));
    reply_json(asked->request, HTTP_OK, json);
}

static bool replace_draft(const struct deck_task *task, json_t *form, struct error *err)
{
    struct app *app = task->asked->app;

    if (!form)
        return tasks_refuse(err);
    if (!stored_deck_save(task->deck, form, member_text(task->asked->body, "writer"), err))
        return false;
    /* A command that is adding cards will write the index that it has read, so this waits for it.
     */
    if (!deck_work_is_dealing(app, task->deck->folder) && !deck_cuts_apply(task->deck, err))
        return false;
    tasks_finish(app, task->key,
                 json_pack("{sb so}", "ok", true, "deck", stored_deck_json(task->deck)));
    app->deck_changes++;
    live_refresh(app);
    return true;
}

/* A form may be larger than a request can be, so it comes as an upload. */
static bool save(const struct deck_task *task, struct error *err)
{
    json_auto_t *form = deck_form_load(task->deck->folder, member_text(task->asked->body, "file"));
    return replace_draft(task, form, err);
}

static bool discard(const struct deck_task *task, struct error *err)
{
    return replace_draft(task, json_object_get(json_array_get(task->deck->runs, 0), "form"), err);
}

/* Takes the output, which is NULL if the work has failed. */
static bool finish_with(const struct deck_task *task, json_t *output)
{
    if (output)
        tasks_finish(task->asked->app, task->key,
                     json_pack("{sb so}", "ok", true, "output", output));
    return output != NULL;
}

static bool examine_design(const struct deck_task *task, struct error *err)
{
    struct deck_design design;

    return deck_design_read(&design, task->deck->folder, member_text(task->asked->body, "file"),
                            err) &&
           finish_with(task, deck_design_json(&design));
}

static bool split(const struct deck_task *task, struct error *err)
{
    g_autofree char *index =
        g_build_filename(task->deck->folder, member_text(task->run, "index"), NULL);
    return finish_with(task, handed_out_split(index, member_text(task->asked->body, "cards"), err));
}

static bool lend(const struct deck_task *task, struct error *err)
{
    const json_t *body = task->asked->body;
    g_autofree char *to =
        files_path(task->asked->app, member_text(body, "to"), member_text(body, "file"), err);

    return to && deck_lend(task->deck, to, err) &&
           finish_with(task, json_pack("{ss}", "list", DECK_LENT_LIST));
}

enum needs {
    NEEDS_VERSION = 1,
    NEEDS_FILE = 2,
    NEEDS_FORM = 4,
    NEEDS_RUN = 8,
    USES_UP_FILE = 16,
};

static const struct action {
    const char *name;
    unsigned needs;
    /* Unless it fails, it sees to the task's result. */
    bool (*start)(const struct deck_task *task, struct error *err);
} actions[] = {
    {"save", NEEDS_VERSION | NEEDS_FILE | USES_UP_FILE, save},
    {"discard", NEEDS_VERSION, discard},
    {"design", NEEDS_FILE, examine_design},
    {"sample", NEEDS_FORM, deck_work_sample},
    {"deal", NEEDS_VERSION | NEEDS_FORM, deck_work_deal},
    {"import", NEEDS_FILE | NEEDS_FORM, deck_work_import},
    {"pictures", 0, deck_work_pictures},
    {"clips", 0, deck_work_clips},
    {"lend", NEEDS_FILE | NEEDS_FORM, lend},
    {"card", NEEDS_RUN, deck_work_card},
    {"print", NEEDS_RUN, deck_work_print},
    {"add", NEEDS_RUN, deck_work_add},
    {"split", NEEDS_RUN, split},
};

static const struct action *find_action(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
    return NULL;
}

static bool start_action(const struct asked *asked, const char *key, const char *folder,
                         struct error *err)
{
    const json_t *body = asked->body;
    const struct action *action = find_action(member_text(body, "do"));
    const char *file = member_text(body, "file");
    SCOPED(stored_deck) deck = stored_deck_read(folder);
    const struct deck_task task = {asked, key, &deck,
                                   deck.form ? deck.form : json_object_get(body, "form"),
                                   stored_deck_run(&deck, member_text(body, "index"))};
    bool ok = true;

    if (!action || (action->needs & NEEDS_FILE && !files_is_name(file)) ||
        (action->needs & NEEDS_FORM && !json_is_object(task.form)))
        return tasks_refuse(err);
    if (action->needs & NEEDS_RUN && !task.run)
        return error_set(err, CODE_NOT_FOUND, _("Those cards are no longer here. Choose others."));
    if (action->needs & NEEDS_VERSION && strcmp(deck.version, member_text(body, "version")) != 0)
        tasks_finish(asked->app, key, tasks_stale());
    else
        ok = action->start(&task, err);
    if (action->needs & USES_UP_FILE) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        unlink(path);
    }
    return ok;
}

static void start_task(const struct asked *asked, const char *key)
{
    struct error err;
    g_autofree char *folder = folder_of(asked->app, asked->rest, &err);

    if (!folder || !start_action(asked, key, folder, &err))
        tasks_fail(asked->app, key, &err);
}

void decks_serve(const struct asked *asked)
{
    if (asked->body)
        tasks_serve(asked, start_task);
    else if (*asked->rest)
        serve_deck(asked);
    else
        reply_json(asked->request, HTTP_OK, list_decks(asked->app));
}
