#include "bingoctl/cards/template/field_edit.h"

#include <string.h>

/* The length of the first of a list of values, with any spaces before it. */
static size_t first_value(const char *list)
{
    size_t spaces = strspn(list, " ");
    return spaces + strcspn(list + spaces, ", ");
}

static bool spaces_letters(const char *name, const char *value)
{
    static const char *const lists[] = {"x", "y", "dx", "dy", "rotate", NULL};
    const char *rest = value + first_value(value);
    return strcmp(name, "textLength") == 0 ||
           (g_strv_contains(lists, name) && rest[strspn(rest, ", ")] != '\0');
}

static bool shifts_letters(const char *name)
{
    return strcmp(name, "dx") == 0 || strcmp(name, "dy") == 0 || strcmp(name, "rotate") == 0;
}

bool element_add_unspaced(const struct document *document, const struct element *element,
                          bool unshift, const char *except, GString *out)
{
    bool changed = false;
    for (char **pair = element->attributes; *pair; pair += 2) {
        bool drop = strcmp(pair[0], "textLength") == 0 || strcmp(pair[0], except) == 0 ||
                    (unshift && shifts_letters(pair[0]));
        bool cut = spaces_letters(pair[0], pair[1]);
        g_autofree char *value = g_strndup(pair[1], cut ? first_value(pair[1]) : strlen(pair[1]));
        markup_attribute(document, pair[0], drop ? NULL : value, out);
        changed |= drop || cut;
    }
    return changed;
}

static void rewrite_tags(const struct document *document, const struct field *field, bool unshift,
                         struct edits *edits)
{
    for (int i = field->holder; i >= field->text; i = document->elements[i].parent) {
        const struct element *element = &document->elements[i];
        g_autoptr(GString) tag = g_string_new(NULL);
        g_string_append_printf(tag, "<%s", element->name);
        bool changed = element_add_unspaced(document, element, unshift, "", tag);
        g_string_append(tag, ">");
        if (changed)
            edits_add(edits, element->start, element->content, tag->str);
    }
}

bool field_is_spaced(const struct document *document, const struct field *field)
{
    for (int i = field->holder; i >= field->text; i = document->elements[i].parent)
        for (char **pair = document->elements[i].attributes; *pair; pair += 2)
            if (spaces_letters(pair[0], pair[1]))
                return true;
    return false;
}

void field_unspace(const struct document *document, const struct field *field, struct edits *edits)
{
    rewrite_tags(document, field, false, edits);
}

size_t field_replace_line(const struct document *document, const struct field *field,
                          const char *markup, struct edits *edits)
{
    rewrite_tags(document, field, true, edits);
    if (field->line.first < field->letters.first)
        span_replace(document, (struct span){field->line.first, field->letters.first}, "", edits);
    return span_replace(document, (struct span){field->letters.first, field->line.end}, markup,
                        edits);
}
