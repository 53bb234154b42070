#include "bingoctl/cards/pdf/form.h"

#include <glib.h>
#include <qpdf/qpdf-c.h>
#include <stdlib.h>

struct copier {
    struct pdf_file *file;
    qpdf_data source;
    GHashTable *copies;    /* an object's number in the file, by its number in the source */
    GHashTable *resources; /* the same for pages' resources, by their text: most pages share one */
};

static unsigned copy_object(struct copier *copier, qpdf_oh object);
static void add_value(struct copier *copier, qpdf_oh value, GString *text);

/* Appends a member of an array or a dictionary, and releases its handle. A reference is given the
 * number of the copy that this makes of its object. */
static void add_member(struct copier *copier, qpdf_oh member, GString *text)
{
    if (qpdf_oh_is_indirect(copier->source, member))
        g_string_append_printf(text, " %u 0 R", copy_object(copier, member));
    else
        add_value(copier, member, text);
    qpdf_oh_release(copier->source, member);
}

static void add_entries(struct copier *copier, qpdf_oh dictionary, GString *text)
{
    qpdf_data source = copier->source;
    /* Collect the keys first: qpdf has only one iterator, and a nested dictionary needs it too. */
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    qpdf_oh_begin_dict_key_iter(source, dictionary);
    while (qpdf_oh_dict_more_keys(source))
        g_ptr_array_add(keys, g_strdup(qpdf_oh_dict_next_key(source)));
    for (unsigned i = 0; i < keys->len; i++) {
        g_string_append(text, keys->pdata[i]);
        add_member(copier, qpdf_oh_get_key(source, dictionary, keys->pdata[i]), text);
    }
}

static void add_value(struct copier *copier, qpdf_oh value, GString *text)
{
    qpdf_data source = copier->source;
    if (qpdf_oh_is_dictionary(source, value)) {
        g_string_append(text, "<<");
        add_entries(copier, value, text);
        g_string_append(text, ">>");
    } else if (qpdf_oh_is_array(source, value)) {
        g_string_append(text, "[");
        for (int i = 0; i < qpdf_oh_get_array_n_items(source, value); i++)
            add_member(copier, qpdf_oh_get_array_item(source, value, i), text);
        g_string_append(text, "]");
    } else {
        g_string_append_printf(text, " %s", qpdf_oh_unparse_resolved(source, value));
    }
}

/* Copies a stream without decoding it, and adds some entries to its dictionary. */
static void copy_stream(struct copier *copier, qpdf_oh stream, unsigned number, const char *entries)
{
    unsigned char *data = NULL;
    size_t size = 0;
    qpdf_oh_get_stream_data(copier->source, stream, qpdf_dl_none, NULL, &data, &size);
    const qpdf_oh dictionary = qpdf_oh_get_dict(copier->source, stream);
    qpdf_oh_remove_key(copier->source, dictionary, "/Length");
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<<%s/Length %zu", entries, size);
    add_entries(copier, dictionary, text);
    g_string_append(text, ">>");
    pdf_file_write(copier->file, number, text->str, data ? data : (const void *)"", size);
    free(data);
}

/* Copies an object and all that it refers to, unless that was done, and returns its new number. */
static unsigned copy_object(struct copier *copier, qpdf_oh object)
{
    void *id = GINT_TO_POINTER(qpdf_oh_get_object_id(copier->source, object));
    unsigned copy = GPOINTER_TO_UINT(g_hash_table_lookup(copier->copies, id));
    if (copy)
        return copy;
    copy = pdf_file_reserve(copier->file);
    g_hash_table_insert(copier->copies, id, GUINT_TO_POINTER(copy));
    if (qpdf_oh_is_stream(copier->source, object)) {
        copy_stream(copier, object, copy, "");
    } else {
        g_autoptr(GString) text = g_string_new(NULL);
        add_value(copier, object, text);
        pdf_file_write(copier->file, copy, text->str, NULL, 0);
    }
    return copy;
}

static unsigned copy_resources(struct copier *copier, qpdf_oh page)
{
    const qpdf_oh resources = qpdf_oh_get_key(copier->source, page, "/Resources");
    g_autofree char *text = g_strdup(qpdf_oh_unparse_resolved(copier->source, resources));
    unsigned copy = GPOINTER_TO_UINT(g_hash_table_lookup(copier->resources, text));
    if (!copy) {
        copy = copy_object(copier, resources);
        g_hash_table_insert(copier->resources, g_steal_pointer(&text), GUINT_TO_POINTER(copy));
    }
    return copy;
}

static void copy_page(struct copier *copier, qpdf_oh page, const struct form *form)
{
    const cairo_matrix_t *m = &form->matrix;
    g_autofree char *entries = g_strdup_printf(
        "/Subtype/Form/BBox[0 0 %.0f %.0f]/Matrix[%.8f 0 0 %.8f %.4f %.4f]/Resources %u 0 R",
        form->size.x, form->size.y, m->xx, m->yy, m->x0, m->y0, copy_resources(copier, page));
    copy_stream(copier, qpdf_oh_get_key(copier->source, page, "/Contents"), form->number, entries);
    qpdf_oh_release_all(copier->source);
}

bool pdf_forms_copy(struct pdf_file *file, const GString *source, const struct form *forms,
                    size_t count)
{
    struct copier copier = {file, qpdf_init(), g_hash_table_new(NULL, NULL),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    qpdf_silence_errors(copier.source);
    qpdf_set_suppress_warnings(copier.source, true);
    qpdf_read_memory(copier.source, "cairo", source->str, source->len, NULL);
    for (size_t i = 0; i < count && !qpdf_has_error(copier.source); i++)
        copy_page(&copier, qpdf_get_page_n(copier.source, i), &forms[i]);
    /* A warning means that qpdf has guessed at something, and a card must not rest on a guess. */
    const bool ok = !qpdf_get_error(copier.source) && !qpdf_more_warnings(copier.source);
    g_hash_table_destroy(copier.resources);
    g_hash_table_destroy(copier.copies);
    qpdf_cleanup(&copier.source);
    return ok;
}
