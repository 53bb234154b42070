#include "bingoctl/cards/svg/markup.h"

#include <glib.h>
#include <string.h>

void markup_text(const struct document *document, const char *text, GString *out)
{
    static const char special[] = "&<>\"";
    static const char *const escaped[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    for (const char *next; *text; text = next) {
        next = g_utf8_next_char(text);
        const char *found = strchr(special, *text);
        if (found)
            g_string_append(out, escaped[found - special]);
        else if (next - text > 1 && !document->is_utf8)
            g_string_append_printf(out, "&#%u;", g_utf8_get_char(text));
        else
            g_string_append_len(out, text, next - text);
    }
}

void markup_attribute(const struct document *document, const char *name, const char *value,
                      GString *out)
{
    if (!value)
        return;
    g_string_append_printf(out, " %s=\"", name);
    markup_text(document, value, out);
    g_string_append(out, "\"");
}

void markup_attributes(const struct document *document, const struct element *element,
                       const char *const *except, GString *out)
{
    for (char **pair = element->attributes; *pair; pair += 2)
        if (!g_strv_contains(except, pair[0]))
            markup_attribute(document, pair[0], pair[1], out);
}

void markup_copy(const struct document *document, size_t start, size_t end, GString *out)
{
    g_string_append_len(out, document->bytes->str + start, (gssize)(end - start));
}

size_t edits_add(struct edits *edits, size_t start, size_t end, const char *text)
{
    edits->items = g_renew(struct edit, edits->items, edits->count + 1);
    edits->items[edits->count] = (struct edit){start, end, g_strdup(text), edits->count, 0};
    return edits->count++;
}

static int by_order(const void *left, const void *right)
{
    const struct edit *a = left;
    const struct edit *b = right;
    return (a->order > b->order) - (a->order < b->order);
}

/* An insertion goes before a replacement that starts at the same byte. */
static int by_place(const void *left, const void *right)
{
    const struct edit *a = left;
    const struct edit *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    int replaces = (a->end > a->start) - (b->end > b->start);
    return replaces ? replaces : by_order(a, b);
}

static void sort(struct edits *edits, int (*compare)(const void *, const void *))
{
    if (edits->items)
        qsort(edits->items, edits->count, sizeof *edits->items, compare);
}

void edits_apply(struct edits *edits, const struct document *document, size_t start, size_t end,
                 GString *out)
{
    sort(edits, by_place);
    for (size_t i = 0; i < edits->count; i++) {
        struct edit *edit = &edits->items[i];
        edit->at = out->len;
        if (edit->start < start)
            continue;
        markup_copy(document, start, edit->start, out);
        edit->at = out->len;
        g_string_append(out, edit->text);
        start = edit->end;
    }
    markup_copy(document, start, end, out);
    sort(edits, by_order);
}

void edits_finish(struct edits *edits, const struct document *document, GString *out)
{
    edits_apply(edits, document, 0, document->bytes->len, out);
    edits_free(edits);
}

void edits_free(struct edits *edits)
{
    for (size_t i = 0; i < edits->count; i++)
        g_free(edits->items[i].text);
    g_free(edits->items);
    *edits = (struct edits){0};
}

size_t span_replace(const struct document *document, struct span span, const char *markup,
                    struct edits *edits)
{
    const struct letter *first = &document->letters[span.first];
    if (first->in_cdata)
        edits_add(edits, first->start, first->start, "]]>");
    size_t order = edits_add(edits, first->start, first->start, markup);
    if (first->in_cdata)
        edits_add(edits, first->start, first->start, "<![CDATA[");
    for (size_t i = span.first; i < span.end;) {
        size_t start = document->letters[i].start;
        size_t end = start;
        for (; i < span.end && document->letters[i].start <= end; i++)
            end = MAX(end, document->letters[i].end);
        edits_add(edits, start, end, "");
    }
    return order;
}

void span_blank(const struct document *document, struct span span, struct edits *edits)
{
    for (struct span run = {span.first, span.first}; run.first < span.end; run.first = run.end) {
        int element = document->letters[run.first].element;
        while (run.end < span.end && document->letters[run.end].element == element)
            run.end++;
        if (letters_skip_blanks(document, run.first, run.end) < run.end)
            span_replace(document, run, "&#160;", edits);
    }
}
