#include "bingoctl/cards/pdf/form.h"

#include <glib.h>
#include <string.h>

#define TABLE_ROW 20 /* bytes */

struct copier {
    struct pdf_file *file;
    const GString *source;
    const char *table; /* its row for object 0 */
    unsigned long count;
    unsigned *copies;      /* by number in the source; 0 until copied */
    GHashTable *resources; /* the numbers of those copied, by their text: most pages share one */
    bool failed;
};

struct object {
    char *text;
    const char *data; /* of a stream, or NULL */
    size_t size;
};

static const char *after(const char *text, const char *key)
{
    const char *found = strstr(text, key);
    return found ? found + strlen(key) : "";
}

static unsigned long number_after(const char *text, const char *key)
{
    return strtoul(after(text, key), NULL, 10);
}

/* The length of the "12 0 R" that text starts with, or 0. */
static size_t reference_length(const char *text)
{
    size_t digits = strspn(text, "0123456789");
    bool found = digits > 0 && g_str_has_prefix(text + digits, " 0 R");
    return found ? digits + strlen(" 0 R") : 0;
}

/* The caller frees its text, which is empty after a failure. */
static struct object read_object(struct copier *copier, unsigned long number)
{
    const GString *source = copier->source;
    size_t at = number < copier->count ? strtoul(copier->table + number * TABLE_ROW, NULL, 10) : 0;
    const char *start = at > 0 && at < source->len ? after(source->str + at, " obj\n") : "";
    const char *end = start;
    while (*end && !g_str_has_prefix(end, "\nendobj") && !g_str_has_prefix(end, "\nstream\n"))
        end++;
    copier->failed |= *end == '\0';
    struct object object = {.text = g_strndup(start, (size_t)(end - start))};
    if (!g_str_has_prefix(end, "\nstream\n"))
        return object;

    const char *length = after(object.text, "/Length ");
    object.data = end + strlen("\nstream\n");
    object.size = strtoul(length, NULL, 10);
    if (reference_length(length)) {
        g_autofree char *text = read_object(copier, object.size).text;
        object.size = strtoul(text, NULL, 10);
    }
    if (object.size > (size_t)(source->str + source->len - object.data)) {
        copier->failed = true;
        object.size = 0;
    }
    return object;
}

/* The text of the object that a key in some text refers to. */
static char *follow(struct copier *copier, const char *text, const char *key)
{
    return read_object(copier, number_after(text, key)).text;
}

/* Copies an object and all that it refers to, and returns its new number. */
static unsigned copy_object(struct copier *copier, unsigned long number)
{
    if (number >= copier->count) {
        copier->failed = true;
        return 0;
    }
    if (copier->copies[number])
        return copier->copies[number];
    unsigned copy = copier->copies[number] = pdf_file_reserve(copier->file);
    struct object object = read_object(copier, number);
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = object.text; *at;) {
        size_t length = at == object.text || strchr(" [\n", at[-1]) ? reference_length(at) : 0;
        if (length)
            g_string_append_printf(text, "%u 0 R", copy_object(copier, strtoul(at, NULL, 10)));
        else
            g_string_append_len(text, at, 1);
        at += length ? length : 1;
    }
    pdf_file_write(copier->file, copy, text->str, object.data, object.size);
    g_free(object.text);
    return copy;
}

static unsigned copy_resources(struct copier *copier, const char *page)
{
    unsigned long number = number_after(page, "/Resources ");
    g_autofree char *text = read_object(copier, number).text;
    const unsigned *known = g_hash_table_lookup(copier->resources, text);
    unsigned copy = known ? *known : copy_object(copier, number);
    if (!known && !copier->failed)
        g_hash_table_insert(copier->resources, g_strdup(text), &copier->copies[number]);
    return copy;
}

static void copy_page(struct copier *copier, unsigned long number, const struct form *form)
{
    g_autofree char *page = read_object(copier, number).text;
    struct object content = read_object(copier, number_after(page, "/Contents "));
    const cairo_matrix_t *m = &form->matrix;
    g_autofree char *text = g_strdup_printf(
        "<</Subtype/Form/BBox[0 0 %.0f %.0f]/Matrix[%.8f 0 0 %.8f %.4f %.4f]/Resources %u 0 R%s"
        "/Length %zu>>",
        form->size.x, form->size.y, m->xx, m->yy, m->x0, m->y0, copy_resources(copier, page),
        strstr(content.text, "/FlateDecode") ? "/Filter/FlateDecode" : "", content.size);
    copier->failed |= !content.data;
    pdf_file_write(copier->file, form->number, text, content.data, content.size);
    g_free(content.text);
}

/* Finds the table of objects, and returns the trailer that follows it or NULL. */
static const char *open_source(struct copier *copier)
{
    const GString *source = copier->source;
    const char *last_lines = source->len > 32 ? source->str + source->len - 32 : "";
    size_t at = number_after(last_lines, "startxref");
    if (at == 0 || at >= source->len || !g_str_has_prefix(source->str + at, "xref\n0 "))
        return NULL;
    char *end = NULL;
    copier->count = strtoul(source->str + at + strlen("xref\n0 "), &end, 10);
    copier->table = end + 1;
    return strstr(end, "trailer");
}

bool pdf_forms_copy(struct pdf_file *file, const GString *source, const struct form *forms,
                    size_t count)
{
    struct copier copier = {.file = file, .source = source};
    const char *trailer = open_source(&copier);
    if (!trailer)
        return false;
    copier.copies = g_malloc0_n(copier.count, sizeof *copier.copies);
    copier.resources = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *catalog = follow(&copier, trailer, "/Root ");
    g_autofree char *tree = follow(&copier, catalog, "/Pages ");
    const char *kid = after(tree, "/Kids [");
    for (size_t i = 0; i < count && !copier.failed; i++, kid = after(kid, " R"))
        copy_page(&copier, strtoul(kid, NULL, 10), &forms[i]);
    g_hash_table_destroy(copier.resources);
    g_free(copier.copies);
    return !copier.failed;
}
