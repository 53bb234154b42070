#include "bingoctl/desk/deck/form.h"

#include <string.h>

#include "bingoctl/desk/deck/design.h"
#include "bingoctl/desk/deck/member.h"
#include "bingoctl/desk/deck/table.h"
#include "bingoctl/files/text_file.h"

json_t *deck_form_load(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    json_auto_t *json = json_load_file(path, 0, NULL);
    return json_is_object(json) ? json_incref(json) : NULL;
}

bool deck_form_store(const char *folder, const char *name, const json_t *json, struct error *err)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    return file_write_whole(path, text, err);
}

void deck_form_add_option(GStrvBuilder *words, const char *name, const char *value)
{
    g_autofree char *word = g_strdup_printf("--%s=%s", name, value);
    if (*value)
        g_strv_builder_add(words, word);
}

bool deck_form_has_words(const json_t *form)
{
    return strcmp(member_text(form, "kind"), "words") == 0;
}

static const char *format_text(const json_t *form)
{
    return member_text(form, deck_form_has_words(form) ? "size" : "kind");
}

static struct format format_of_form(const json_t *form)
{
    struct format format = format_classic();
    format_parse(&format, format_text(form), ERROR_IGNORED);
    return format;
}

static bool has_pictures(const json_t *form)
{
    const json_t *rows = json_object_get(form, "rows");
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (*member_text(json_array_get(rows, i), "picture"))
            return true;
    return false;
}

static bool has_text(const json_t *texts)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        if (json_string_length(json_array_get(texts, i)) > 0)
            return true;
    return false;
}

static void add_format(GStrvBuilder *words, const json_t *form)
{
    const struct format format = format_of_form(form);

    deck_form_add_option(words, "format", format_text(form));
    if (format_is_usually_free(&format) && !member_is_true(form, "free"))
        g_strv_builder_add(words, "--no-free");
}

void deck_form_add_cards(GStrvBuilder *words, const json_t *form, const char *list)
{
    const json_t *heads = json_object_get(form, "heads");

    add_format(words, form);
    if (!deck_form_has_words(form))
        return;
    deck_form_add_option(words, "symbols", list);
    deck_form_add_option(words, "separator", "comma");
    if (has_pictures(form))
        deck_form_add_option(words, "show", member_text(form, "show"));
    if (json_array_size(heads) > 0)
        g_strv_builder_add_many(words, "--keep-columns", has_text(heads) ? "--header" : "--skip=0",
                                NULL);
}

void deck_form_add_heading(GStrvBuilder *words, const json_t *form, const char *folder)
{
    const char *name = member_text(form, "design");
    struct deck_design design = {.has_title = true, .has_logo = true};

    /* What is wrong with a design is for the command to say. */
    if (*name)
        deck_design_read(&design, folder, name, ERROR_IGNORED);
    if (design.has_title)
        deck_form_add_option(words, "title", member_text(form, "title"));
    if (design.has_logo)
        deck_form_add_option(words, "logo", member_text(form, "logo"));
}

void deck_form_add_paper(GStrvBuilder *words, const json_t *form)
{
    g_strv_builder_add(words, "--pdf");
    deck_form_add_option(words, "per-page", member_text(form, "perPage"));
    deck_form_add_option(words, "paper", member_text(form, "paper"));
}

/* What dealing would be told, with the table itself in place of its path. The paper is left out,
 * since the same cards can be printed on any. */
static char **describe(const json_t *form, const char *folder, bool with_rows)
{
    const struct format format = format_of_form(form);
    json_auto_t *rows =
        deck_table_printed(json_object_get(form, "rows"),
                           format.kind == FORMAT_GRID ? SIZE_MAX : (size_t)format.balls);
    g_autofree char *table = deck_table_text(rows, json_object_get(form, "heads"));
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    g_strv_builder_add_many(words, member_text(form, "count"), member_text(form, "design"), NULL);
    if (with_rows)
        deck_form_add_cards(words, form, table);
    else
        add_format(words, form);
    deck_form_add_heading(words, form, folder);
    return g_strv_builder_end(words);
}

bool deck_form_differs(const json_t *form, const json_t *of_run, const char *folder)
{
    const bool with_rows = !member_is_true(form, "unread");
    g_auto(GStrv) now = describe(form, folder, with_rows);
    g_auto(GStrv) then = describe(of_run, folder, with_rows);

    return !member_is_true(of_run, "imported") &&
           !g_strv_equal((const char *const *)now, (const char *const *)then);
}
