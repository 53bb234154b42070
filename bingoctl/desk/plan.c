#include "bingoctl/desk/plan.h"

#include <gio/gio.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/cli/day.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/desk/files.h"
#include "bingoctl/desk/tasks.h"
#include "bingoctl/files/text_file.h"
#include "bingoctl/http/reply.h"
#include "bingoctl/programme/text/edit.h"
#include "bingoctl/programme/text/outline.h"
#include "bingoctl/programme/text/sections.h"
#include "common/util/i18n.h"
#include "common/wire/places.h"

#define PROGRAMME "night.ini"
#define TYPED PROGRAMME ".typed"
#define NEW_SECTION (-1)

struct plan {
    const struct asked *asked; /* the rest of whose path is the folder */
    char *path;
    GString *text;
    GArray *origins; /* of int: the number that each section had before the edits */
};

static void plan_free(struct plan *plan)
{
    g_free(plan->path);
    g_string_free(plan->text, TRUE);
    g_array_unref(plan->origins);
}

static struct plan plan_new(const struct asked *asked)
{
    return (struct plan){asked, NULL, g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(int))};
}

static bool read_plan(struct plan *plan, struct error *err)
{
    plan->path = files_path(plan->asked->app, plan->asked->rest, PROGRAMME, err);
    return plan->path && text_file_read(plan->path, LIMIT_TEXT_FILE, plan->text, err);
}

static char *version_of(const struct plan *plan)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, plan->text->str, -1);
}

static json_t *plan_json(const struct plan *plan)
{
    g_autofree char *version = version_of(plan);
    return json_pack("{sb ss ss so? so}", "ok", true, "version", version, "text", plan->text->str,
                     "sections", outline_sections(plan->text->str), "controls", outline_controls());
}

/* Where the section that an edit names is now; past the end if it has gone. */
static size_t find_section(const struct plan *plan, const json_t *edit, const char *member)
{
    const json_t *number = json_object_get(edit, member);
    if (!json_is_integer(number) || json_integer_value(number) == NEW_SECTION)
        return SIZE_MAX;
    for (guint i = 0; i < plan->origins->len; i++)
        if (g_array_index(plan->origins, int, i) == json_integer_value(number))
            return i;
    return SIZE_MAX;
}

static bool set(struct plan *plan, const json_t *edit, struct error *err)
{
    const size_t section = find_section(plan, edit, "section");
    const int key = key_find(member_text(edit, "key"));
    const json_t *value = json_object_get(edit, "value");
    g_autofree const char **values = g_new0(const char *, json_array_size(value) + 2);

    if (key < 0)
        return tasks_refuse(err);
    if (json_is_boolean(value))
        return edit_tick(plan->text, section, (enum key)key, json_is_true(value), err);
    values[0] = json_string_value(value);
    for (size_t i = 0; i < json_array_size(value); i++)
        values[i] = json_string_value(json_array_get(value, i));
    return edit_set(plan->text, section, (enum key)key, values, err);
}

static bool add(struct plan *plan, const json_t *edit, struct error *err)
{
    const int kind = sections_kind(member_text(edit, "kind"));
    const int origin = NEW_SECTION;
    size_t section;

    if (kind <= SECTION_NIGHT)
        return tasks_refuse(err);
    if (!edit_add(plan->text, (enum section_kind)kind, &section, err))
        return false;
    g_array_insert_val(plan->origins, (guint)section, origin);
    return true;
}

static bool remove_section(struct plan *plan, const json_t *edit, struct error *err)
{
    const size_t section = find_section(plan, edit, "section");
    if (!edit_remove(plan->text, section, err))
        return false;
    g_array_remove_index(plan->origins, (guint)section);
    return true;
}

static bool swap(struct plan *plan, const json_t *edit, struct error *err)
{
    const size_t section = find_section(plan, edit, "section");
    const size_t other = find_section(plan, edit, "other");
    int *origins = &g_array_index(plan->origins, int, 0);

    if (!edit_swap(plan->text, section, other, err))
        return false;
    const int origin = origins[section];
    origins[section] = origins[other];
    origins[other] = origin;
    return true;
}

/* Numbers the text's sections as they are, or marks them all as new. */
static void list_origins(struct plan *plan, bool are_new)
{
    json_auto_t *sections = outline_sections(plan->text->str);

    g_array_set_size(plan->origins, (guint)json_array_size(sections));
    for (guint i = 0; i < plan->origins->len; i++)
        g_array_index(plan->origins, int, i) = are_new ? NEW_SECTION : (int)i;
}

/* A whole text may be larger than a request can be, so it comes as an upload. */
static bool replace(struct plan *plan, const json_t *edit, struct error *err)
{
    g_autofree char *path = files_path(plan->asked->app, plan->asked->rest, TYPED, err);
    g_autoptr(GString) bytes = g_string_new(NULL);
    g_autoptr(GString) typed = g_string_new(NULL);
    (void)edit;

    if (!path || !file_read(path, LIMIT_TEXT_FILE, bytes, err))
        return false;
    unlink(path);
    /* A control code that came with a paste would make the whole file count as binary. */
    for (char *at = bytes->str; at < bytes->str + bytes->len; at++)
        if (g_ascii_iscntrl(*at) && !g_ascii_isspace(*at))
            *at = '?';
    if (!text_file_decode(PROGRAMME, bytes->str, bytes->len, typed, err))
        return false;
    g_string_assign(plan->text, typed->str);
    list_origins(plan, true);
    return true;
}

static bool apply(struct plan *plan, const json_t *edit, struct error *err)
{
    static const struct {
        const char *name;
        bool (*apply)(struct plan *plan, const json_t *edit, struct error *err);
    } kinds[] = {{"set", set},
                 {"add", add},
                 {"remove", remove_section},
                 {"swap", swap},
                 {"replace", replace}};

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (strcmp(kinds[i].name, member_text(edit, "do")) == 0)
            return kinds[i].apply(plan, edit, err);
    return tasks_refuse(err);
}

static json_t *edit_plan(struct plan *plan)
{
    json_auto_t *refused = json_array();
    json_t *edit;
    struct error err;
    size_t i;

    list_origins(plan, false);
    json_array_foreach(json_object_get(plan->asked->body, "edits"), i, edit)
        if (!apply(plan, edit, &err))
            json_array_append_new(refused, json_pack("{sO so}", "edit", edit, "error",
                                                     output_note_json(NOTE_OF(&err))));
    if (!file_write_whole(plan->path, plan->text->str, &err))
        return tasks_failure(&err);

    json_t *origins = json_array();
    json_t *result = plan_json(plan);
    for (guint at = 0; at < plan->origins->len; at++)
        json_array_append_new(origins, json_integer(g_array_index(plan->origins, int, at)));
    json_object_update_new(result, json_pack("{so sO}", "origins", origins, "refused", refused));
    return result;
}

static json_t *answer(const struct asked *asked)
{
    WORDING_AS_KEYS(key_exists);
    SCOPED(plan) plan = plan_new(asked);
    struct error err;

    if (!read_plan(&plan, &err))
        return tasks_failure(&err);
    g_autofree char *version = version_of(&plan);
    if (asked->body && strcmp(version, member_text(asked->body, "version")) == 0)
        return edit_plan(&plan);
    json_t *result = plan_json(&plan);
    if (asked->body)
        json_object_set_new(result, "stale", json_true());
    return result;
}

static void start_task(const struct asked *asked, const char *key)
{
    tasks_finish(asked->app, key, answer(asked));
}

void plan_serve(const struct asked *asked)
{
    if (asked->body)
        tasks_serve(asked, start_task);
    else
        reply_json(asked->request, HTTP_OK, answer(asked));
}

/* Whether `night print` made a file or a folder, or the desk is still writing it. */
static bool is_made(const char *name)
{
    return *name == '.' ||
           g_regex_match_simple("^night(\\.ini.*|-.*\\.(idx|pdf)|-printed\\.json|-earlier-[0-9]+)$",
                                name, G_REGEX_RAW, 0);
}

static bool copy_uploads(const char *from, const char *to, struct error *err)
{
    g_autoptr(GDir) listing = g_dir_open(from, 0, NULL);
    bool ok = places_make_folder(to, 0700, err);

    for (const char *name; ok && listing && (name = g_dir_read_name(listing));) {
        g_autoptr(GFile) source = g_file_new_build_filename(from, name, NULL);
        g_autoptr(GFile) target = g_file_new_build_filename(to, name, NULL);
        g_autoptr(GError) cause = NULL;
        if (is_made(name))
            continue;
        if (g_file_query_file_type(source, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) ==
            G_FILE_TYPE_DIRECTORY)
            ok = copy_uploads(g_file_peek_path(source), g_file_peek_path(target), err);
        else
            ok = g_file_copy(source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL,
                             &cause) ||
                 error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), name, cause->message);
    }
    return ok;
}

/* The programme is written last, since a folder without one is on no list. */
static bool copy_plan(const struct asked *asked, struct error *err)
{
    g_autofree char *from = files_folder(asked->app, member_text(asked->body, "from"), err);
    g_autofree char *source =
        files_path(asked->app, member_text(asked->body, "from"), PROGRAMME, err);
    g_autoptr(GString) text = g_string_new(NULL);
    char date[DATE_SIZE];

    if (!source || !day_read("date", member_text(asked->body, "date"), date, err) ||
        !text_file_read(source, LIMIT_TEXT_FILE, text, err) ||
        !edit_set(text, 0, KEY_DATE, (const char *[]){date, NULL}, err))
        return false;
    g_autofree char *to = files_folder(asked->app, member_text(asked->body, "to"), err);
    g_autofree char *target =
        files_path(asked->app, member_text(asked->body, "to"), PROGRAMME, err);
    return target && (access(target, F_OK) != 0 || tasks_refuse(err)) &&
           copy_uploads(from, to, err) && file_write_whole(target, text->str, err);
}

void plan_start_copy(const struct asked *asked, const char *key)
{
    WORDING_AS_KEYS(key_exists);
    struct error err;

    tasks_finish(asked->app, key,
                 copy_plan(asked, &err) ? json_pack("{sb}", "ok", true) : tasks_failure(&err));
}
