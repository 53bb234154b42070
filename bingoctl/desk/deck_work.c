#include "bingoctl/desk/deck_work.h"

#include <errno.h>
#include <sys/stat.h>

#include "bingoctl/desk/deck/cuts.h"
#include "bingoctl/desk/deck/form.h"
#include "bingoctl/desk/deck/runs.h"
#include "bingoctl/desk/deck/table.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/labels.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/run.h"
#include "bingoctl/desk/tasks.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"

#define WORK_PREFIX "work-"

enum {
    KEPT_SECONDS = 60 * 60
};

/* What becomes of the folder when its command has succeeded. */
enum outcome {
    OUTCOME_NONE,
    OUTCOME_CARD,  /* its first card goes into the result */
    OUTCOME_FILES, /* it stays, for the page to download from */
    OUTCOME_RUN,
    OUTCOME_LONGER_RUN, /* none, since the command wrote in a run's own folder */
};

struct work {
    struct app *app;
    enum outcome outcome;
    char *folder; /* the deck's */
    char *path;   /* its own */
    char *name;   /* the same, from the deck's */
    json_t *form;
    json_t *names; /* for its messages (labels.h) */
    GStrvBuilder *words;
};

static bool makes_cards(const struct work *work)
{
    return work->outcome == OUTCOME_RUN || work->outcome == OUTCOME_LONGER_RUN;
}

bool deck_work_is_dealing(const struct app *app, const char *folder)
{
    for (const GList *each = app->deck_work; each; each = each->next) {
        const struct work *work = each->data;
        if (makes_cards(work) && strcmp(work->folder, folder) == 0)
            return true;
    }
    return false;
}

/* Removes what was printed for download, or left by a desk that was killed. */
static void sweep(const struct app *app, const char *folder)
{
    g_autoptr(GDir) listing =
        deck_work_is_dealing(app, folder) ? NULL : g_dir_open(folder, 0, NULL);
    struct stat status;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_prefix(name, WORK_PREFIX) && lstat(path, &status) == 0 &&
            S_ISDIR(status.st_mode) && time(NULL) - status.st_mtime > KEPT_SECONDS)
            files_remove_tree(path);
    }
}

static struct work *work_new(const struct deck_task *task, const char *command, json_t *form,
                             enum outcome outcome, struct error *err)
{
    struct app *app = task->asked->app;
    const char *folder = task->deck->folder;
    struct work work = {.app = app, .outcome = outcome};
    g_autofree char *path = g_build_filename(folder, WORK_PREFIX "XXXXXX", NULL);

    sweep(app, folder);
    if (makes_cards(&work) && deck_work_is_dealing(app, folder)) {
        error_format(err, CODE_BUSY, _("These cards are being made already."));
        return NULL;
    }
    if (!g_mkdtemp(path)) {
        error_format(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path, strerror(errno));
        return NULL;
    }
    work.folder = g_strdup(folder);
    work.name = g_strconcat("./", basename(path), NULL);
    work.path = g_steal_pointer(&path);
    work.form = json_incref(form);
    work.names = json_object();
    json_object_update(work.names, json_object_get(form, "names"));
    work.words = g_strv_builder_new();
    g_strv_builder_add_many(work.words, command, "--json", NULL);
    return g_memdup2(&work, sizeof work);
}

static void work_free(struct work *work, bool keeps_files)
{
    if (!keeps_files)
        files_remove_tree(work->path);
    g_free(work->folder);
    g_free(work->path);
    g_free(work->name);
    json_decref(work->form);
    json_decref(work->names);
    g_strv_builder_unref(work->words);
    g_free(work);
}

static bool take_card(const struct work *work, json_t *output, struct error *err)
{
    g_autofree char *path = g_build_filename(work->folder, member_text(output, "first_card"), NULL);
    g_autoptr(GString) svg = g_string_new(NULL);

    if (!file_read(path, LIMIT_DESK_OUTPUT, svg, err))
        return false;
    json_object_set_new(output, "card", json_string(svg->str));
    return true;
}

static bool take_run(const struct work *work, const json_t *output, struct error *err)
{
    json_auto_t *form = json_copy(work->form);

    if (member_is_true(form, "imported"))
        json_object_update_new(form, json_pack("{ss ss}", "kind", member_text(output, "format"),
                                               "first", member_text(output, "first_number")));
    return deck_runs_add(work->folder, work->path, form, err);
}

static json_t *finish(json_t *result, void *context)
{
    struct work *work = context;
    json_t *output = json_object_get(result, "output");
    const bool ok = member_is_true(result, "ok");
    struct error err;

    if (ok && ((work->outcome == OUTCOME_CARD && !take_card(work, output, &err)) ||
               (work->outcome == OUTCOME_RUN && !take_run(work, output, &err)))) {
        json_decref(result);
        result = tasks_failure(&err);
    }
    /* The host may have moved a clip meanwhile. */
    if (makes_cards(work)) {
        SCOPED(stored_deck) deck = stored_deck_read(work->folder);
        deck_cuts_apply(&deck, ERROR_IGNORED);
    }
    work->app->deck_work = g_list_remove(work->app->deck_work, work);
    work->app->deck_changes += makes_cards(work);
    work_free(work, ok && work->outcome == OUTCOME_FILES);
    return result;
}

/* Runs the command with up to two operands, of which the second may be empty. */
static bool start(const struct deck_task *task, struct work *work, const char *first,
                  const char *second)
{
    struct app *app = work->app;
    g_strv_builder_add_many(work->words, "--", first, *second ? second : NULL, NULL);
    g_auto(GStrv) words = g_strv_builder_end(work->words);

    app->deck_work = g_list_prepend(app->deck_work, work);
    app->deck_changes += makes_cards(work);
    run_command(app, task->key,
                &(struct run_order){task->deck->folder, words, work->names, finish, work});
    live_refresh(app);
    return true;
}

/* Returns its path from the deck's folder. If it fails, the work is over. */
static char *write_table(struct work *work, const json_t *rows, const json_t *heads,
                         struct error *err)
{
    g_autofree char *path = g_build_filename(work->path, LABELS_TABLE, NULL);
    g_autofree char *text = deck_table_text(rows, heads);

    json_object_set_new(work->names, LABELS_TABLE, deck_table_lines_without_row(rows, heads));
    if (file_write_whole(path, text, err))
        return g_build_filename(work->name, basename(path), NULL);
    work_free(work, false);
    return NULL;
}

static bool generate(const struct deck_task *task, enum outcome outcome, const char *count,
                     struct error *err)
{
    json_t *form = task->form;
    struct work *work = work_new(task, "generate", form, outcome, err);
    g_autofree char *list =
        work && deck_form_has_words(form)
            ? write_table(work, json_object_get(form, "rows"), json_object_get(form, "heads"), err)
            : g_strdup("");
    if (!work || !list)
        return false;
    deck_form_add_option(work->words, "output", work->name);
    deck_form_add_cards(work->words, form, list);
    if (*list)
        deck_form_add_option(work->words, "clip-seconds", member_text(form, "clipSeconds"));
    deck_form_add_heading(work->words, form, work->folder);
    if (outcome == OUTCOME_RUN)
        deck_form_add_paper(work->words, form);
    else /* so that the sample keeps its squares while the host types */
        deck_form_add_option(work->words, "seed", task->asked->rest);
    return start(task, work, count, member_text(form, "design"));
}

bool deck_work_sample(const struct deck_task *task, struct error *err)
{
    const bool is_strip = strcmp(member_text(task->form, "kind"), "90") == 0;
    return generate(task, OUTCOME_CARD, is_strip ? G_STRINGIFY(FORMAT_STRIP) : "1", err);
}

bool deck_work_deal(const struct deck_task *task, struct error *err)
{
    const json_int_t seen = json_integer_value(json_object_get(task->asked->body, "runs"));
    g_autofree char *count = g_strstrip(g_strdup(member_text(task->form, "count")));

    if (member_is_true(task->form, "imported") ||
        (member_is_true(task->form, "unread") && deck_form_has_words(task->form)))
        return tasks_refuse(err);
    if ((size_t)seen == json_array_size(task->deck->runs))
        return generate(task, OUTCOME_RUN, count, err);
    tasks_finish(task->asked->app, task->key, tasks_stale());
    return true;
}

bool deck_work_import(const struct deck_task *task, struct error *err)
{
    static const char *const options[] = {"format", "card-column", "sheet"};
    const json_t *body = task->asked->body;
    struct work *work = work_new(task, "import", task->form, OUTCOME_RUN, err);

    if (!work)
        return false;
    deck_form_add_option(work->words, "output", work->name);
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        deck_form_add_option(work->words, options[i], member_text(body, options[i]));
    return start(task, work, member_text(body, "file"), "");
}

bool deck_work_add(const struct deck_task *task, struct error *err)
{
    json_t *form = json_object_get(task->run, "form");
    g_autofree char *home = g_path_get_dirname(member_text(task->run, "index"));

    if (task->run != json_array_get(task->deck->runs, 0) || member_is_true(form, "imported"))
        return tasks_refuse(err);
    struct work *work = work_new(task, "generate", form, OUTCOME_LONGER_RUN, err);
    if (!work)
        return false;
    g_strv_builder_add(work->words, "--add");
    deck_form_add_option(work->words, "output", home);
    deck_form_add_heading(work->words, form, work->folder);
    deck_form_add_paper(work->words, form);
    return start(task, work, member_text(task->asked->body, "count"), member_text(form, "design"));
}

/* Bought cards were printed by someone else, so the draft is the only look that they have. */
static struct work *begin_printing(const struct deck_task *task, enum outcome outcome,
                                   const char *cards, struct error *err)
{
    json_t *own = json_object_get(task->run, "form");
    const bool is_restyled =
        member_is_true(own, "imported") || member_is_true(task->asked->body, "restyle");
    struct work *work = work_new(task, "print", is_restyled ? task->form : own, outcome, err);

    if (work) {
        deck_form_add_option(work->words, "output", work->name);
        deck_form_add_option(work->words, "cards", cards);
        deck_form_add_heading(work->words, work->form, work->folder);
    }
    return work;
}

static bool start_printing(const struct deck_task *task, struct work *work)
{
    return start(task, work, member_text(task->run, "index"), member_text(work->form, "design"));
}

/* Bought cards may have any numbers. Their form has the first, unless release 2.0.0 stored them. */
static char *first_number(const struct deck_task *task)
{
    const json_t *form = json_object_get(task->run, "form");
    g_autofree char *path =
        g_build_filename(task->deck->folder, member_text(task->run, "index"), NULL);

    if (*member_text(form, "first"))
        return g_strdup(member_text(form, "first"));
    struct deck *deck = member_is_true(form, "imported") ? index_read(path, ERROR_IGNORED) : NULL;
    const uint32_t number = deck && deck->info.card_count > 0 ? deck_card(deck, 0).number : 1;
    deck_free(deck);
    return g_strdup_printf("%u", number);
}

bool deck_work_card(const struct deck_task *task, struct error *err)
{
    g_autofree char *first = first_number(task);
    struct work *work = begin_printing(task, OUTCOME_CARD, first, err);
    return work && start_printing(task, work);
}

bool deck_work_print(const struct deck_task *task, struct error *err)
{
    const json_t *body = task->asked->body;
    const bool is_for_caller = member_is_true(body, "caller");
    g_autofree char *cards =
        is_for_caller ? first_number(task) : g_strdup(member_text(body, "cards"));
    struct work *work = begin_printing(task, OUTCOME_FILES, cards, err);

    if (!work)
        return false;
    deck_form_add_paper(work->words, body);
    if (is_for_caller)
        deck_form_add_option(work->words, "calling-card", "callingcard.svg");
    return start_printing(task, work);
}

/* Has `symbols` prepare the files of some rows, each of which is called by its place. */
static bool prepare(const struct deck_task *task, json_t *rows, struct error *err)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        json_object_set_new(json_array_get(rows, i), "name", json_sprintf("%zu", i));
    struct work *work = work_new(task, "symbols", task->form, OUTCOME_NONE, err);
    g_autofree char *list = work ? write_table(work, rows, NULL, err) : NULL;
    return list && start(task, work, list, "");
}

bool deck_work_pictures(const struct deck_task *task, struct error *err)
{
    const json_t *pictures = json_object_get(task->asked->body, "pictures");
    json_auto_t *rows = json_array();

    for (size_t i = 0; i < json_array_size(pictures); i++)
        json_array_append_new(rows, json_pack("{sO}", "picture", json_array_get(pictures, i)));
    return prepare(task, rows, err);
}

bool deck_work_clips(const struct deck_task *task, struct error *err)
{
    const json_t *clips = json_object_get(task->asked->body, "clips");
    json_auto_t *rows = json_array();

    for (size_t i = 0; i < json_array_size(clips); i++)
        json_array_append_new(rows, json_pack("{s[O]}", "clues", json_array_get(clips, i)));
    return prepare(task, rows, err);
}
