#include "bingoctl/cards/layout/measure.h"

#include <string.h>

#include "bingoctl/cards/svg/render.h"

#define STEP 100.0 /* between the marks that reveal a transform */

void measure_cache_init(struct measure_cache *cache, const struct document *document,
                        struct box page)
{
    *cache = (struct measure_cache){document, page,
                                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void measure_cache_free(struct measure_cache *cache)
{
    g_clear_pointer(&cache->inks, g_hash_table_destroy);
}

static const struct box *remember(struct measure_cache *cache, const char *key, struct box ink)
{
    struct box *kept = g_memdup2(&ink, sizeof ink);
    g_hash_table_insert(cache->inks, g_strdup(key), kept);
    return kept;
}

static const struct element *text_of(const struct measure *measure)
{
    return &measure->cache->document->elements[measure->field->text];
}

/* Maps a point of the text element to the page, by drawing a small square around it and finding
 * that square's centre. */
static struct point locate(const struct measure *measure, double x, double y)
{
    const struct element *text = text_of(measure);
    g_autoptr(GString) svg = g_string_new(NULL);
    g_string_append_printf(svg, "%s<%.*srect x='%g' y='%g' width='2' height='2'",
                           measure->excerpt.head->str, element_prefix(text), text->name, x - 1,
                           y - 1);
    markup_attribute(measure->cache->document, "transform", element_attribute(text, "transform"),
                     svg);
    g_string_append_printf(svg, " style='visibility:visible'/>%s", measure->excerpt.tail->str);
    const struct box *ink = g_hash_table_lookup(measure->cache->inks, svg->str);
    if (!ink)
        ink = remember(measure->cache, svg->str, render_ink_of(svg, measure->cache->page));
    return box_center(*ink);
}

static bool find_matrix(struct measure *measure)
{
    struct point origin = locate(measure, 0, 0);
    struct point across = locate(measure, STEP, 0);
    struct point down = locate(measure, 0, STEP);
    measure->to_page = matrix_of_steps(origin, across, down, STEP);
    measure->from_page = measure->to_page;
    return cairo_matrix_invert(&measure->from_page) == CAIRO_STATUS_SUCCESS;
}

/* Gives the text one more transform that cancels all the others, so that its ink is reported
 * upright and in its own units. */
static void straighten(const struct measure *measure, bool unshift, struct edits *edits)
{
    const struct document *document = measure->cache->document;
    const struct element *text = text_of(measure);
    const char *own = element_attribute(text, "transform");
    const cairo_matrix_t *undo = &measure->from_page;
    g_autoptr(GString) tag = g_string_new(NULL);
    g_string_append_printf(tag, "<%s transform=\"", text->name);
    markup_text(document, own && strchr(own, '(') ? own : "", tag);
    g_string_append_printf(tag, " matrix(%.9g %.9g %.9g %.9g %.9g %.9g)\"", undo->xx, undo->yx,
                           undo->xy, undo->yy, undo->x0, undo->y0);
    element_add_unspaced(document, text, unshift, "transform", tag);
    g_string_append(tag, ">");
    edits_add(edits, text->start, text->content, tag->str);
}

/* The ink of the field's line, unspaced, with markup in the field's place. */
static struct box probe(const struct measure *measure, const char *markup)
{
    const struct document *document = measure->cache->document;
    struct edits edits = {0};
    g_autoptr(GString) svg = g_string_new(NULL);
    straighten(measure, false, &edits);
    field_unspace(document, measure->field, &edits);
    span_replace(document, measure->field->letters, markup, &edits);
    excerpt_write(&measure->excerpt, document, &edits, svg);
    return render_ink_of(svg, measure->cache->page);
}

/* The ink of markup by itself at 0,0, with the field's style and some more. */
static struct box probe_alone(const struct measure *measure, const char *style, const char *markup)
{
    const struct document *document = measure->cache->document;
    const struct field *field = measure->field;
    const struct element *text = text_of(measure);
    int prefix = element_prefix(text);
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GString) svg = g_string_new(NULL);
    struct edits edits = {0};
    g_string_append_printf(line,
                           "<%.*stspan x='0' y='0' style='text-anchor:start;%s'>%s</%.*stspan>",
                           prefix, text->name, style, markup, prefix, text->name);
    straighten(measure, true, &edits);
    field_replace_line(document, field, line->str, &edits);
    excerpt_write(&measure->excerpt, document, &edits, svg);
    return render_ink_of(svg, measure->cache->page);
}

static struct box styled_ink(const struct measure *measure, const char *style, const char *markup)
{
    g_autofree char *key = g_strjoin("|", measure->look, style, markup, NULL);
    const struct box *ink = g_hash_table_lookup(measure->cache->inks, key);
    if (!ink)
        ink = remember(measure->cache, key, probe_alone(measure, style, markup));
    return *ink;
}

bool measure_init(struct measure *measure, struct measure_cache *cache, const struct field *field)
{
    *measure = (struct measure){.cache = cache, .field = field};
    excerpt_init(&measure->excerpt, cache->document, field->whole, field->line, EXCERPT_MEASURE);
    if (!find_matrix(measure))
        return false;
    measure->one_digit = probe(measure, "0");
    measure->two_digits = probe(measure, "00");
    struct box sample = probe_alone(measure, "", "Wig 0");
    g_snprintf(measure->look, sizeof measure->look, "%.4g %.3g %.3g", box_width(sample),
               box_height(sample), sample.top);
    return !box_is_empty(measure->two_digits) && !box_is_empty(sample);
}

void measure_free(struct measure *measure)
{
    excerpt_free(&measure->excerpt);
}

struct box measure_text(const struct measure *measure, const char *text, bool centered)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    markup_text(measure->cache->document, text, markup);
    return styled_ink(measure, centered ? "text-anchor:middle" : "", markup->str);
}

struct box measure_in_place(const struct measure *measure, const char *text, double scale)
{
    /* The second digit shows which way, and how fast, the line grows. */
    struct box digit = measure_text(measure, "0", true);
    struct box ink = measure_text(measure, text, true);
    double advance = box_width(measure_text(measure, "00", true)) - box_width(digit);
    double more = advance > 0 ? (box_width(ink) * scale - box_width(digit)) / advance : 0;
    struct box one = measure->one_digit;
    struct box two = measure->two_digits;
    return (struct box){
        one.left + more * (two.left - one.left), one.top + ink.top * scale - digit.top,
        one.right + more * (two.right - one.right), one.bottom + ink.bottom * scale - digit.bottom};
}

double measure_typed_center(const struct measure *measure)
{
    g_autoptr(GString) typed = g_string_new("");
    for (size_t i = measure->field->letters.first; i < measure->field->letters.end; i++)
        g_string_append_unichar(typed, measure->cache->document->letters[i].code);
    return box_center(measure_in_place(measure, typed->str, 1)).x;
}

bool measure_is_centered(const struct measure *measure)
{
    const struct box one = measure->one_digit;
    const struct box two = measure->two_digits;
    return fabs(box_center(two).x - box_center(one).x) < (box_width(two) - box_width(one)) / 4;
}

double measure_length(const struct measure *measure, enum type_length length)
{
    /* Each length is how much wider a sample is under one style than under another. */
    static const struct {
        const char *sample;
        const char *with;
        const char *without;
        double times;
    } tests[TYPE_LENGTHS] = {
        [TYPE_FONT_SIZE] = {"HH", "letter-spacing:10em", "letter-spacing:0.001px", 10},
        [TYPE_LETTER_SPACING] = {"HH", "", "letter-spacing:0", 1},
        [TYPE_STROKE_WIDTH] = {"H", "", "stroke-width:0.001px", 1},
    };
    const char *sample = tests[length].sample;
    return (box_width(styled_ink(measure, tests[length].with, sample)) -
            box_width(styled_ink(measure, tests[length].without, sample))) /
           tests[length].times;
}

struct point measure_spot(const struct measure *measure)
{
    return point_through(&measure->to_page, box_center(measure->two_digits));
}
