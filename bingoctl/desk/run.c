#include "bingoctl/desk/run.h"

#include <glib.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/live.h"
#include "bingoctl/desk/state.h"
#include "bingoctl/desk/tasks.h"

#define ONCE "night+ once+ "

/* An option with a ! is a flag, and one with a * names a file in the task's folder. The desk
 * itself fills in those with a +: the night that the page shows, and the task's key. */
static const struct allowed {
    const char *command;
    enum access access;
    bool names_files; /* in its operands */
    const char *options;
} allowed[] = {
    {"generate", ACCESS_HOST, true, "format index-only!"},
    {"symbols", ACCESS_HOST, true,
     "header! skip column picture clue keep-columns! sheet separator encoding clip-seconds "
     "clip-start"},
    {"patterns", ACCESS_HOST, true, "format"},
    {"lists", ACCESS_HOST, false, ""},
    {"forecast", ACCESS_HOST, false,
     "format balls free! no-free! with-clues! type* among minutes pace same-format!"},
    {"call", ACCESS_HOST, true,
     "detach! name type* winners format cards manual! claims! claim-seconds nicknames! "
     "language together! bar-false-claims! wild skip-columns!"},
    {"night new", ACCESS_HOST, true, "tradition list!"},
    {"night check", ACCESS_HOST, true, ""},
    {"night print", ACCESS_HOST, true,
     "new! same-cards! paper books per-sheet per-page bleed cut-stack! index-only!"},
    {"night open", ACCESS_HOST, true, "practice! same-cards!"},
    {"night reload", ACCESS_HOST, true, ONCE "dry-run!"},
    {"night skip", ACCESS_HOST, false, ONCE "undo!"},
    {"night reopen", ACCESS_HOST, false, ""},
    {"night void", ACCESS_HOST, false, ONCE "reason"},
    {"night say", ACCESS_HOST, false, ONCE},
    {"night win", ACCESS_HOST, false, ONCE "book calls stage undo!"},
    {"night gift", ACCESS_HOST, false, ONCE "book undo!"},
    {"night income", ACCESS_HOST, false, ONCE},
    {"night expense", ACCESS_HOST, false, ONCE},
    {"night close", ACCESS_HOST, false, ONCE "attendance"},
    {"night list", ACCESS_HOST, false, ""},
    {"night account", ACCESS_HOST, false, "csv! pdf* xlsx* paper seller from to"},
    {"night audit", ACCESS_HOST, false, ""},
    {"jackpot", ACCESS_HOST, false, "amount within currency"},
    {"sell", ACCESS_HOST, false,
     ONCE "book to seller online! free! correct! undo! dry-run! price total"},
    {"sell", ACCESS_SELLER, false, ONCE "book to online! correct! undo! dry-run!"},
    {"refund", ACCESS_HOST, false, ONCE "book amount"},
    {"link", ACCESS_HOST, false, "night+ book"},
    {"seller give", ACCESS_HOST, false, ONCE "book float"},
    {"seller return", ACCESS_HOST, false, ONCE "book"},
    {"seller settle", ACCESS_HOST, false, ONCE "amount held undo!"},
    {"seller pay", ACCESS_HOST, false, ONCE},
    {"seller rename", ACCESS_HOST, false, ONCE},
    {"seller link", ACCESS_HOST, false, "night+ end!"},
    {"seller list", ACCESS_HOST, false, "night+"},
    {"seats", ACCESS_HOST, false, "night+ name"},
    {"release", ACCESS_HOST, false, "name except"},
};

struct run {
    struct app *app;
    char key[TASK_KEY_SIZE];
    run_finisher *finish;
    void *context;
};

static const struct allowed *find_allowed(const char *command, enum access access)
{
    for (size_t i = 0; i < G_N_ELEMENTS(allowed); i++)
        if (strcmp(allowed[i].command, command) == 0 && allowed[i].access <= access)
            return &allowed[i];
    return NULL;
}

static bool allows(const struct allowed *rule, const char *name, const char *mark)
{
    g_auto(GStrv) names = g_strsplit(rule->options, " ", -1);
    g_autofree char *marked = g_strdup_printf("%s%s", name, mark);
    return *name && !strpbrk(name, "!*+") && g_strv_contains((const char *const *)names, marked);
}

/* A value is joined to its option, so that none can take the next word or pass for another. */
static bool add_option(GStrvBuilder *words, const struct allowed *rule, const char *name,
                       const json_t *value)
{
    const char *text = json_string_value(value);
    const bool ok = text
                        ? allows(rule, name, "") || (allows(rule, name, "*") && files_is_name(text))
                        : json_is_true(value) && allows(rule, name, "!");
    g_autofree char *word = g_strdup_printf("--%s%s%s", name, text ? "=" : "", text ? text : "");

    if (ok)
        g_strv_builder_add(words, word);
    return ok;
}

static void add_own(GStrvBuilder *words, const char *name, const char *value)
{
    g_autofree char *word = g_strdup_printf("--%s=%s", name, value);
    g_strv_builder_add(words, word);
}

/* With --once, the daemon knows a task again even if the desk has been restarted meanwhile. */
static void add_own_options(GStrvBuilder *words, const struct allowed *rule,
                            const struct asked *asked)
{
    const uint64_t night = asked_night(asked);

    if (night && allows(rule, "night", "+"))
        add_own(words, "night", DECIMAL(night));
    if (allows(rule, "once", "+"))
        add_own(words, "once", member_text(asked->body, "key"));
    if (asked->seller) {
        add_own(words, "seller", asked->seller->name);
        g_strv_builder_add(words, "--by-link");
    }
}

static bool wants_json(const json_t *options)
{
    return !json_object_get(options, "csv") && !json_object_get(options, "pdf") &&
           !json_object_get(options, "xlsx");
}

/* NULL if it is not allowed. */
static char **words_of(const struct asked *asked)
{
    const struct allowed *rule = find_allowed(member_text(asked->body, "command"), asked->access);
    json_t *options = json_object_get(asked->body, "options");
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *name;
    json_t *value;
    size_t i;

    if (!rule)
        return NULL;
    g_auto(GStrv) command = g_strsplit(rule->command, " ", -1);
    g_strv_builder_addv(words, (const char **)command);
    if (wants_json(options))
        g_strv_builder_add(words, "--json");
    add_own_options(words, rule, asked);
    json_object_foreach(options, name, value)
        if (!add_option(words, rule, name, value))
            return NULL;
    json_array_foreach(json_object_get(asked->body, "operands"), i, value) {
        const char *text = json_string_value(value);
        if (!text || (rule->names_files && (!files_is_path(text) || *text == '-')))
            return NULL;
        if (i == 0)
            g_strv_builder_add(words, "--");
        g_strv_builder_add(words, text);
    }
    return g_strv_builder_end(words);
}

/* A command that fails without saying why has crashed. One that answers no has its own output. */
static json_t *error_of(const struct child *child)
{
    json_t *error = child_error(child);
    struct error err;

    if (error || child->status == STATUS_DONE || child->status == STATUS_NO)
        return error;
    error_format(&err, CODE_SYSTEM, _("That did not finish. Try again."));
    return output_note_json(NOTE_OF(&err));
}

static void add_money(json_t *object)
{
    if (json_object_get(object, "currency"))
        json_object_set_new(object, "money", state_money(member_text(object, "currency")));
}

static json_t *result_of(const struct child *child)
{
    struct error err;

    if (child->cut) {
        error_format(&err, CODE_TOO_LARGE,
                     _("That is more than the %ld MB that the desk can show."),
                     LIMIT_DESK_OUTPUT / MIB);
        return tasks_failure(&err);
    }
    json_t *output = json_loads(child->out->str, JSON_DISABLE_EOF_CHECK, NULL);
    add_money(output);
    for (size_t i = 0; i < json_array_size(json_object_get(output, "currencies")); i++)
        add_money(json_array_get(json_object_get(output, "currencies"), i));
    return json_pack("{sb so? sO* so*}", "ok", child->status == STATUS_DONE, "output",
                     output ? output : json_string(child->out->str), "notes",
                     json_object_get(output, "notes"), "error", error_of(child));
}

static void end(struct run *run, json_t *result)
{
    tasks_finish(run->app, run->key, run->finish ? run->finish(result, run->context) : result);
    live_refresh(run->app);
    g_free(run);
}

static void hear(struct child *child)
{
    if (child->ended)
        end(child->context, result_of(child));
}

void run_command(struct app *app, const char *key, const struct run_order *order)
{
    struct run *run = g_new(struct run, 1);
    const struct child_order child = {order->folder, order->folder, order->words,
                                      order->names,  hear,          run};
    struct error err;

    *run = (struct run){.app = app, .finish = order->finish, .context = order->context};
    g_strlcpy(run->key, key, sizeof run->key);
    if (g_list_length(app->children.running) > LIMIT_DESK_COMMANDS)
        error_format(&err, CODE_BUSY, _("The desk is busy. Try again in a moment."));
    else if (child_start(&app->children, &child, &err))
        return;
    end(run, tasks_failure(&err));
}

void run_start(const struct asked *asked, const char *key)
{
    const char *named = asked->access == ACCESS_HOST ? member_text(asked->body, "folder") : "";
    g_auto(GStrv) words = words_of(asked);
    g_autofree char *folder = NULL;
    struct error err;

    if (words || tasks_refuse(&err))
        folder = files_folder(asked->app, *named ? named : "games/quick", &err);
    if (folder)
        run_command(asked->app, key, &(struct run_order){.folder = folder, .words = words});
    else
        tasks_fail(asked->app, key, &err);
}
