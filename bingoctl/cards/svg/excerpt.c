#include "bingoctl/cards/svg/excerpt.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/svg/render.h"

#define MARK_STEP 100.0

static const char no_effects[] = "*{filter:none!important;mask:none!important;"
                                 "clip-path:none!important;opacity:1!important}";

static void open_ancestors(const struct document *document, int index, GString *out)
{
    const struct element *element = &document->elements[index];
    if (element->parent != NO_ELEMENT)
        open_ancestors(document, element->parent, out);
    markup_copy(document, element->start, element->content, out);
}

/* The id in the next url(#id) or href="#id" from *at on, which the caller frees; or NULL. */
static char *next_reference(const GString *svg, size_t *at)
{
    for (const char *hash; (hash = strchr(svg->str + *at, '#'));) {
        *at = (size_t)(hash + 1 - svg->str);
        const char *from = svg->str + (*at > 12 ? *at - 12 : 0);
        if (g_strstr_len(from, hash - from, "url(") || g_strstr_len(from, hash - from, "href="))
            return g_strndup(hash + 1, strcspn(hash + 1, ")\"'& "));
    }
    return NULL;
}

/* Adds to the tail all that the excerpt refers to, and all that those refer to in turn. */
static void add_references(struct excerpt *excerpt, const struct document *document)
{
    g_autoptr(GString) seen = g_string_new(NULL);
    g_string_append(seen, excerpt->head->str);
    markup_copy(document, excerpt->text->start, excerpt->text->end, seen);
    g_string_append(seen, excerpt->tail->str);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    size_t at = 0;
    for (char *id; (id = next_reference(seen, &at));) {
        const struct element *target =
            g_hash_table_add(ids, id) ? document_find_id(document, id) : NULL;
        if (!target)
            continue;
        excerpt->has_bitmap_effect |= element_is(target, "filter") || element_is(target, "mask");
        markup_copy(document, target->start, target->end, seen);
        markup_copy(document, target->start, target->end, excerpt->tail);
    }
}

void excerpt_init(struct excerpt *excerpt, const struct document *document, struct span whole,
                  struct span line, enum excerpt_use use)
{
    const struct element *root = &document->elements[0];
    const struct element *holder = &document->elements[document->letters[line.first].element];
    const struct element *text = &document->elements[holder->text];
    int prefix = element_prefix(root);
    *excerpt = (struct excerpt){.text = text,
                                .whole = whole,
                                .line = line,
                                .head = g_string_new(NULL),
                                .tail = g_string_new(NULL)};
    markup_copy(document, 0, root->start, excerpt->head);
    open_ancestors(document, text->parent, excerpt->head);

    GString *tail = excerpt->tail;
    for (int i = text->parent; i > 0; i = document->elements[i].parent)
        g_string_append_printf(tail, "</%s>", document->elements[i].name);
    g_string_append_printf(tail, "<%.*sdefs>", prefix, root->name);
    for (int i = 0; i < document->element_count; i++)
        if (element_is(&document->elements[i], "style"))
            markup_copy(document, document->elements[i].start, document->elements[i].end, tail);
    if (use == EXCERPT_DRAW)
        add_references(excerpt, document);
    else
        g_string_append_printf(tail, "<%.*sstyle>%s</%.*sstyle>", prefix, root->name, no_effects,
                               prefix, root->name);
    g_string_append_printf(tail, "</%.*sdefs></%s>", prefix, root->name, root->name);
}

bool excerpt_find_matrix(const struct document *document, const struct element *element,
                         struct box page, cairo_matrix_t *to_page)
{
    static const struct point marks[] = {{0, 0}, {MARK_STEP, 0}, {0, MARK_STEP}};
    const int prefix = element_prefix(element);
    struct point at[G_N_ELEMENTS(marks)];
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autoptr(GString) svg = g_string_new(NULL);
        markup_copy(document, 0, document->elements[0].start, svg);
        open_ancestors(document, element->parent, svg);
        g_string_append_printf(svg, "<%.*srect x='%g' y='%g' width='2' height='2'", prefix,
                               element->name, marks[i].x - 1, marks[i].y - 1);
        markup_attribute(document, "transform", element_attribute(element, "transform"), svg);
        g_string_append_printf(svg,
                               "/><%.*sstyle>%s svg,g,a,rect{display:inline!important;"
                               "visibility:visible!important}</%.*sstyle>",
                               prefix, element->name, no_effects, prefix, element->name);
        for (int up = element->parent; up != NO_ELEMENT; up = document->elements[up].parent)
            g_string_append_printf(svg, "</%s>", document->elements[up].name);
        const struct box ink = render_ink_of(svg, page);
        if (box_is_empty(ink))
            return false;
        at[i] = box_center(ink);
    }
    *to_page = matrix_of_steps(at[0], at[1], at[2], MARK_STEP);
    return true;
}

void excerpt_free(struct excerpt *excerpt)
{
    if (!excerpt->head)
        return;
    g_string_free(excerpt->head, TRUE);
    g_string_free(excerpt->tail, TRUE);
}

void excerpt_write(const struct excerpt *excerpt, const struct document *document,
                   struct edits *edits, GString *out)
{
    span_blank(document, (struct span){excerpt->whole.first, excerpt->line.first}, edits);
    span_blank(document, (struct span){excerpt->line.end, excerpt->whole.end}, edits);
    g_string_append_len(out, excerpt->head->str, (gssize)excerpt->head->len);
    edits_apply(edits, document, excerpt->text->start, excerpt->text->end, out);
    g_string_append_len(out, excerpt->tail->str, (gssize)excerpt->tail->len);
    edits_free(edits);
}

struct box excerpt_crop(const struct document *document, struct box page, GString *svg)
{
    struct box ink = render_ink_of(svg, page);
    if (box_is_empty(ink))
        return page;

    double margins = 2 * box_height(ink);
    struct box area =
        box_around(box_center(ink), box_width(ink) + margins, box_height(ink) + margins);
    size_t root = document->elements[0].start;
    g_autoptr(GString) cropped = g_string_new(NULL);
    g_string_append_len(cropped, svg->str, (gssize)root);
    g_string_append_printf(cropped,
                           "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%g %g %g %g'>"
                           "<svg width='%g' height='%g'>%s</svg></svg>",
                           area.left, area.top, box_width(area), box_height(area), page.right,
                           page.bottom, svg->str + root);
    g_string_assign(svg, cropped->str);
    return area;
}
