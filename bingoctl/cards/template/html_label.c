#include "bingoctl/cards/template/html_label.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/svg/box.h"

#define LEADING 1.2

struct label {
    const struct document *document;
    const struct element *frame;    /* the foreignObject */
    const struct element *fallback; /* the text beside it in a switch, or NULL */
    struct span letters;            /* from the first that is not blank */
};

static const struct element *frame_of(const struct document *document, size_t letter)
{
    const struct element *holder = &document->elements[document->letters[letter].element];
    const struct element *frame = &document->elements[holder->text];
    return element_is(frame, "foreignObject") ? frame : NULL;
}

static bool has_fields(const struct document *document)
{
    for (size_t i = 0; i + 1 < document->letter_count; i++)
        if (document->letters[i].code == '$' && document->letters[i + 1].code == '{' &&
            frame_of(document, i))
            return true;
    return false;
}

/* What the HTML around the first letter gives a property, or NULL. */
static const char *style_of(const struct label *label, const char *property)
{
    const struct element *elements = label->document->elements;
    for (int i = label->document->letters[label->letters.first].element;; i = elements[i].parent) {
        const char *value = element_style(&elements[i], property);
        if (value || &elements[i] == label->frame)
            return value;
    }
}

static bool style_has(const struct label *label, const char *property, const char *word)
{
    const char *value = style_of(label, property);
    return value && g_strstr_len(value, (gssize)strcspn(value, ";"), word);
}

static double length_of(const struct label *label, const char *property)
{
    const char *value = style_of(label, property);
    return value && !style_has(label, property, "%") ? g_ascii_strtod(value, NULL) : 0;
}

/* draw.io makes each frame as large as the page, and places the label within it by margins. */
static struct box box_of(const struct label *label)
{
    const struct element *frame = label->frame;
    const char *width = element_attribute(frame, "width");
    const struct point corner = {element_number(frame, "x"), element_number(frame, "y")};
    if (!width || !strchr(width, '%'))
        return (struct box){corner.x, corner.y, corner.x + element_number(frame, "width"),
                            corner.y + element_number(frame, "height")};
    const struct element *outer =
        frame + 1 < label->document->elements + label->document->element_count ? frame + 1 : frame;
    const char *inner = element_style(outer, "width");
    const double left = corner.x + length_of(label, "margin-left");
    const double middle = corner.y + length_of(label, "padding-top");
    return (struct box){left, middle, left + (inner ? g_ascii_strtod(inner, NULL) : 0), middle};
}

static void add_style(const struct label *label, GString *out)
{
    static const char *const properties[][2] = {{"font-family", "font-family"},
                                                {"font-size", "font-size"},
                                                {"color", "fill"},
                                                {"font-weight", "font-weight"},
                                                {"font-style", "font-style"}};
    g_autoptr(GString) style = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++) {
        const char *value = style_of(label, properties[i][0]);
        if (value)
            g_string_append_printf(style, "%s:%.*s;", properties[i][1], (int)strcspn(value, ";"),
                                   value);
    }
    markup_attribute(label->document, "style", style->str, out);
}

static bool breaks_before(const struct document *document, size_t letter)
{
    static const char *const tags[] = {"<br", "<div", "</div", "<p>", "<p ", "</p>"};
    const size_t from = document->letters[letter - 1].end;
    const size_t to = document->letters[letter].start;
    for (size_t i = 0; i < G_N_ELEMENTS(tags) && from < to; i++)
        if (g_strstr_len(document->bytes->str + from, (gssize)(to - from), tags[i]))
            return true;
    return false;
}

/* The label's lines that are not empty, with their spaces collapsed as in HTML. */
static GPtrArray *lines_of(const struct label *label)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) line = g_string_new("");
    for (size_t i = label->letters.first; i <= label->letters.end; i++) {
        if (line->len > 0 && (i == label->letters.end || breaks_before(label->document, i))) {
            g_ptr_array_add(lines, g_strchomp(g_strdup(line->str)));
            g_string_truncate(line, 0);
        }
        const uint32_t code = i < label->letters.end ? label->document->letters[i].code : ' ';
        if (!g_unichar_isspace(code))
            g_string_append_unichar(line, code);
        else if (line->len > 0 && line->str[line->len - 1] != ' ')
            g_string_append_c(line, ' ');
    }
    return lines;
}

/* Returns the x at which its lines are anchored. */
static double add_attributes(const struct label *label, GString *out)
{
    static const char *const kept[] = {"id", "class", "transform"};
    if (label->fallback) {
        markup_attributes(label->document, label->fallback, (const char *[]){NULL}, out);
        return element_number(label->fallback, "x");
    }
    const struct box box = box_of(label);
    const bool centered =
        style_has(label, "text-align", "center") || style_has(label, "justify-content", "center");
    const double x = centered ? box_center(box).x : box.left;
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        markup_attribute(label->document, kept[i], element_attribute(label->frame, kept[i]), out);
    g_string_append_printf(out, " x=\"%g\" y=\"%g\" text-anchor=\"%s\"", x, box_center(box).y,
                           centered ? "middle" : "start");
    add_style(label, out);
    return x;
}

static void add_text(const struct label *label, GString *out)
{
    const char *name = label->frame->name;
    const int prefix = element_prefix(label->frame);
    g_autoptr(GPtrArray) lines = lines_of(label);
    g_string_append_printf(out, "<%.*stext", prefix, name);
    const double x = add_attributes(label, out);
    g_string_append(out, ">");
    /* A fallback's y is a baseline already, and a frame's middle is not. */
    const double first = (label->fallback ? 0 : 0.35) - (lines->len - 1) * LEADING / 2;
    for (unsigned i = 0; i < lines->len; i++) {
        g_string_append_printf(out, "<%.*stspan x=\"%g\" dy=\"%gem\">", prefix, name, x,
                               i ? LEADING : first);
        markup_text(label->document, lines->pdata[i], out);
        g_string_append_printf(out, "</%.*stspan>", prefix, name);
    }
    g_string_append_printf(out, "</%.*stext>", prefix, name);
}

static void replace(const struct document *document, const struct element *element, GString *markup,
                    struct edits *edits)
{
    for (size_t at = element->start; at < element->end; at++)
        if (document->bytes->str[at] == '\n')
            g_string_append(markup, "\n");
    edits_add(edits, element->start, element->end, markup->str);
}

/* A switch holds the label twice, and the second may be cut short or be a picture. */
static void convert(struct label label, struct edits *edits)
{
    const struct document *document = label.document;
    const int parent = label.frame->parent;
    const struct element *choice = &document->elements[parent];
    g_autoptr(GString) markup = g_string_new(NULL);
    if (!element_is(choice, "switch")) {
        add_text(&label, markup);
        replace(document, label.frame, markup, edits);
        return;
    }
    const int next = document_end_of(document, (int)(label.frame - document->elements));
    if (next < document->element_count && document->elements[next].parent == parent &&
        element_is(&document->elements[next], "text"))
        label.fallback = &document->elements[next];
    g_string_append_printf(markup, "<%.*sg", element_prefix(choice), choice->name);
    markup_attributes(document, choice, (const char *[]){NULL}, markup);
    g_string_append(markup, ">");
    add_text(&label, markup);
    g_string_append_printf(markup, "</%.*sg>", element_prefix(choice), choice->name);
    replace(document, choice, markup, edits);
}

/* draw.io ends a file with a notice for viewers that cannot draw HTML, which would be printed. */
static void drop_notices(const struct document *document, struct edits *edits)
{
    for (int i = 1; i < document->element_count; i++) {
        const struct element *element = &document->elements[i];
        const char *needs = element_attribute(element, "requiredFeatures");
        g_autoptr(GString) nothing = g_string_new(NULL);
        if (needs && g_str_has_suffix(needs, "#Extensibility") && element_is(element, "g") &&
            element->content == element->content_end &&
            element_is(&document->elements[element->parent], "switch"))
            replace(document, &document->elements[element->parent], nothing, edits);
    }
}

void html_labels_convert(const struct document *document, struct edits *edits)
{
    if (!has_fields(document))
        return;
    for (size_t first = 0, end = 0; first < document->letter_count; first = end) {
        const struct element *frame = frame_of(document, first);
        while (end < document->letter_count && frame_of(document, end) == frame)
            end++;
        first = letters_skip_blanks(document, first, end);
        if (frame && first < end)
            convert((struct label){document, frame, NULL, {first, end}}, edits);
    }
    drop_notices(document, edits);
}
