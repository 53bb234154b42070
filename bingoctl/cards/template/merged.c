#include "bingoctl/cards/template/merged.h"

#include <glib.h>
#include <string.h>

/* The nth of a list of lengths and all after it; empty if the list is shorter. */
static const char *list_from(const char *list, size_t n)
{
    for (list += strspn(list, ", "); n > 0 && *list; n--) {
        list += strcspn(list, ", ");
        list += strspn(list, ", ");
    }
    return list;
}

/* The x of each of a field's letters, which the caller frees; NULL unless its element has those. */
static char *own_places(const struct document *document, const struct field *field)
{
    const struct element *holder = &document->elements[field->holder];
    const struct letter *last = &document->letters[field->letters.end - 1];
    const char *list = element_attribute(holder, "x");
    if (!list || last->element != field->holder || last->in_cdata ||
        document->letters[field->letters.first].in_cdata)
        return NULL;
    size_t first = field->letters.first;
    while (first > 0 && document->letters[first - 1].start >= holder->content)
        first--;
    const char *start = list_from(list, field->letters.first - first);
    const char *end = list_from(list, field->letters.end - first);
    return *list_from(start, 1) ? g_strchomp(g_strndup(start, (size_t)(end - start))) : NULL;
}

static bool shares_element(const struct field *fields, size_t count, size_t i)
{
    return (i > 0 && fields[i - 1].holder == fields[i].holder) ||
           (i + 1 < count && fields[i + 1].holder == fields[i].holder);
}

static void set_apart(const struct document *document, const struct field *field, char *places,
                      struct edits *edits)
{
    const struct element *holder = &document->elements[field->holder];
    size_t start = document->letters[field->letters.first].start;
    size_t end = document->letters[field->letters.end - 1].end;
    g_autoptr(GString) tspan = g_string_new(NULL);
    g_string_append_printf(tspan, "<%.*stspan", element_prefix(holder), holder->name);
    markup_attribute(document, "x", g_strchomp(g_strdelimit(places, ",", ' ')), tspan);
    g_string_append(tspan, ">");
    markup_copy(document, start, end, tspan);
    g_string_append_printf(tspan, "</%.*stspan>", element_prefix(holder), holder->name);
    edits_add(edits, start, end, tspan->str);
    field_unspace(document, field, edits);
}

void merged_split(const struct document *document, const struct field *fields, size_t count,
                  struct edits *edits)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *places =
            shares_element(fields, count, i) ? own_places(document, &fields[i]) : NULL;
        if (places)
            set_apart(document, &fields[i], places, edits);
    }
}
