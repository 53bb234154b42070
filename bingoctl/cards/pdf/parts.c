#include "bingoctl/cards/pdf/parts.h"

#include <glib.h>

#include "bingoctl/cards/layout/fill.h"
#include "bingoctl/cards/layout/visibility.h"
#include "bingoctl/cards/pdf/bars.h"
#include "bingoctl/cards/svg/layer.h"
#include "bingoctl/cards/svg/render.h"
#include "common/deck/card_code.h"
#include "common/util/i18n.h"

#define EFFECT_DOTS_PER_INCH 300.0 /* blurs and masks are bitmaps even in a PDF */
#define TRIAL_PIXELS 700.0
#define SVG_NAMESPACE "xmlns='http://www.w3.org/2000/svg'"

/* One red pixel. It stands in for every picture in a trial, which so need not decode any. */
#define STAND_IN                                                                                   \
    "data:image/png;base64,"                                                                       \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"

/* A line of text that holds one or more fields. Its parts are 0 until they are made. */
struct line {
    const struct field *field; /* the first */
    const struct slot *slots;
    size_t slot_count;
    const struct slot *key; /* the only one that differs from card to card; NULL if several do */
    struct line *model;     /* a line whose parts this one reuses, moved to its own cell; or NULL */
    struct excerpt excerpt;
    unsigned by_ball[LIMIT_BALLS + 1];
    unsigned blank;
    unsigned by_digit[LIMIT_PAD_WIDTH][10];
};

/* From the most reuse to the least. */
enum method {
    METHOD_UNTRIED,
    METHOD_DIGITS,   /* as below, and a card's number is made up of digits */
    METHOD_LINES,    /* the artwork, and each line with a field on top of it */
    METHOD_PICTURES, /* the card without its pictures, and each of those on top */
    METHOD_WHOLE,
};

struct parts {
    const struct layout *layout;
    const struct document *document;
    struct pages *pages;
    double dots;
    enum method method;
    cairo_t *trial;   /* while it is set, everything is drawn on it and no part is made */
    int last_cell;    /* the text element of the last symbol in the file */
    bool has_overlay; /* the artwork after that is a part of its own, on top of the symbols */
    bool follows_models;
    unsigned artwork[LAYERS];
    unsigned *pictures; /* by their index in the layout */
    struct line *lines;
    size_t line_count;
    struct bars bars;
};

static void classify(struct line *line)
{
    int varying = 0;
    line->key = line->slots;
    for (const struct slot *slot = line->slots; slot < line->slots + line->slot_count; slot++)
        if (slot->field->kind != FIELD_RUN && !field_is_heading(slot->field))
            line->key = varying++ == 0 ? slot : NULL;
}

static void find_lines(struct parts *parts)
{
    const struct layout *layout = parts->layout;
    parts->lines = g_malloc0_n(layout->slot_count, sizeof *parts->lines);
    for (size_t i = 0; i < layout->slot_count;) {
        struct line *line = &parts->lines[parts->line_count++];
        const struct field *first = line->field = layout->slots[i].field;
        line->slots = &layout->slots[i];
        for (; i < layout->slot_count && layout->slots[i].field->line.first == first->line.first;
             i++)
            line->slot_count++;
        classify(line);
        if (field_shows_symbol(first))
            parts->last_cell = first->text;
        excerpt_init(&line->excerpt, &layout->template->document, first->whole, first->line,
                     EXCERPT_DRAW);
    }
}

/* Lets cells that are alike share their parts. In a grid any symbol can stand in any cell, so a
 * part for each pair of symbol and cell would be too many. */
static void find_models(struct parts *parts)
{
    struct line *const end = parts->lines + parts->line_count;
    for (struct line *line = parts->lines; line < end; line++)
        for (struct line *model = parts->lines; model < line; model++)
            if (line->slots->model == model->slots &&
                field_is_alone(parts->document, line->field) &&
                field_is_alone(parts->document, model->field))
                line->model = model;
}

struct parts *parts_new(const struct layout *layout, struct pages *pages)
{
    struct parts *parts = g_new0(struct parts, 1);
    *parts = (struct parts){layout, &layout->template->document, pages,
                            .dots = layout->scale * EFFECT_DOTS_PER_INCH / PIXELS_PER_INCH,
                            .pictures = g_new0(unsigned, layout->contents.pictures->len + 1)};
    find_lines(parts);
    if (layout->info.format.kind == FORMAT_GRID)
        find_models(parts);
    return parts;
}

void parts_free(struct parts *parts)
{
    for (size_t i = 0; i < parts->line_count; i++)
        excerpt_free(&parts->lines[i].excerpt);
    g_free(parts->lines);
    g_free(parts->pictures);
    g_free(parts);
}

/* Places a part if it has been made. */
static bool reuse(const struct parts *parts, const unsigned *part)
{
    if (part && *part)
        pages_place(parts->pages, *part);
    return part && *part;
}

/* Makes svg a part that covers an area, places it and frees svg. part may be NULL. */
static bool make(const struct parts *parts, unsigned *part, GString *svg, struct box area,
                 struct error *err)
{
    const char *name = parts->layout->template->name;
    RsvgHandle *drawing = render_load(name, svg, err);
    g_string_free(svg, TRUE);
    if (!drawing)
        return false;
    cairo_t *cr = parts->trial ? parts->trial : pages_begin_part(parts->pages, area, parts->dots);
    bool ok = render_paint(drawing, name, cr, area, err);
    g_object_unref(drawing);
    if (!parts->trial) {
        unsigned made = pages_end_part(parts->pages);
        pages_place(parts->pages, made);
        if (part)
            *part = made;
        else
            pages_release_part(parts->pages, made);
    }
    return ok;
}

static bool draw_artwork(struct parts *parts, enum layer layer, struct error *err)
{
    if (reuse(parts, &parts->artwork[layer]))
        return true;
    struct edits edits = {0};
    GString *svg = g_string_new(NULL);
    if (parts->has_overlay)
        layer_isolate(parts->document, parts->last_cell, layer, &edits);
    for (size_t i = 0; i < parts->line_count; i++)
        span_blank(parts->document, parts->lines[i].field->line, &edits);
    edits_finish(&edits, parts->document, svg);
    return make(parts, &parts->artwork[layer], svg, parts->layout->page, err);
}

/* Transforms what is drawn until the matching pop. */
static void push(const struct parts *parts, const cairo_matrix_t *matrix)
{
    if (parts->trial) {
        cairo_save(parts->trial);
        cairo_transform(parts->trial, matrix);
    } else {
        pages_push(parts->pages, matrix);
    }
}

static void pop(const struct parts *parts)
{
    if (parts->trial)
        cairo_restore(parts->trial);
    else
        pages_pop(parts->pages);
}

static void draw_picture(struct parts *parts, const struct slot *slot,
                         const struct placed_picture *placed)
{
    unsigned *part = &parts->pictures[placed->index];
    cairo_matrix_t matrix = slot->measure.to_page;
    cairo_matrix_translate(&matrix, placed->box.left, placed->box.top);
    cairo_matrix_scale(&matrix, box_width(placed->box), box_height(placed->box));
    push(parts, &matrix);
    if (parts->trial) {
        cairo_set_source_rgb(parts->trial, 1, 0, 0);
        cairo_rectangle(parts->trial, 0, 0, 1, 1);
        cairo_fill(parts->trial);
    } else {
        if (!*part)
            *part = pages_add_picture(
                parts->pages, &contents_picture(&parts->layout->contents, placed->index)->picture);
        pages_place(parts->pages, *part);
    }
    pop(parts);
}

static void draw_pictures(struct parts *parts, const struct card *card)
{
    const struct layout *layout = parts->layout;
    for (const struct slot *slot = layout->slots;
         layout_has_pictures(layout) && slot < layout->slots + layout->slot_count; slot++) {
        const int ball = slot_ball(layout, slot, card);
        for (int nth = 0; nth < slot_picture_count(slot, ball); nth++)
            draw_picture(parts, slot, &slot->pictures[ball][nth]);
    }
}

/* Draws a line as it is on a card, but with any markup in its key's place. */
static bool make_line(const struct parts *parts, unsigned *part, const struct line *line,
                      const struct card *card, const char *markup, struct error *err)
{
    struct edits edits = {0};
    GString *svg = g_string_new(NULL);
    for (const struct slot *slot = line->slots; slot < line->slots + line->slot_count; slot++)
        fill_slot(parts->layout, slot, card, slot == line->key ? markup : NULL, &edits);
    excerpt_write(&line->excerpt, parts->document, &edits, svg);
    struct box area = parts->layout->page;
    if (line->excerpt.has_bitmap_effect && !parts->trial)
        area = excerpt_crop(parts->document, area, svg);
    return make(parts, part, svg, area, err);
}

/* Markup for a card number of `width` digits. If digit is 0, the whole number is invisible.
 * Otherwise only that digit, at `place`, is visible in the whole line. */
static char *number_markup(int width, int place, char digit)
{
    static const char zeros[] = "000000000";
    if (!digit)
        return g_strdup_printf("<tspan " SVG_NAMESPACE " visibility='hidden'>%.*s</tspan>", width,
                               zeros);
    return g_strdup_printf("%.*s<tspan " SVG_NAMESPACE " id='bingo-digit'>%c</tspan>%.*s"
                           "<style " SVG_NAMESPACE ">*{visibility:hidden!important}"
                           "#bingo-digit{visibility:visible!important}</style>",
                           place, zeros, digit, width - place - 1, zeros);
}

static bool draw_digit(const struct parts *parts, struct line *line, const struct card *card,
                       int place, char digit, struct error *err)
{
    unsigned *part = digit ? &line->by_digit[place][digit - '0'] : &line->by_ball[0];
    if (reuse(parts, part))
        return true;
    g_autofree char *markup = number_markup(parts->layout->info.pad_width, place, digit);
    return make_line(parts, part, line, card, markup, err);
}

static bool draw_number(const struct parts *parts, struct line *line, const struct card *card,
                        struct error *err)
{
    char digits[16];
    int width = parts->layout->info.pad_width;
    if (parts->method != METHOD_DIGITS ||
        snprintf(digits, sizeof digits, "%0*u", width,
                 slot_number(parts->layout, line->key, card)) != width)
        return make_line(parts, NULL, line, card, NULL, err);
    bool ok = draw_digit(parts, line, card, 0, '\0', err);
    for (int place = 0; ok && place < width; place++)
        ok = draw_digit(parts, line, card, place, digits[place], err);
    return ok;
}

static struct point anchor_of(const struct slot *slot)
{
    return box_center(slot->is_placed ? slot->room : slot->measure.two_digits);
}

static bool draw_as_model(const struct parts *parts, const struct line *line,
                          const struct card *card, int ball, struct error *err)
{
    struct line *model = line->model;
    const struct point from = anchor_of(model->key);
    const struct point to = anchor_of(line->key);
    cairo_matrix_t matrix = line->key->measure.to_page;
    cairo_matrix_translate(&matrix, to.x - from.x, to.y - from.y);
    cairo_matrix_multiply(&matrix, &model->key->measure.from_page, &matrix);
    push(parts, &matrix);
    bool ok = reuse(parts, &model->by_ball[ball]) ||
              make_line(parts, &model->by_ball[ball], model, card, model->key->markup[ball], err);
    pop(parts);
    return ok;
}

static bool draw_line(const struct parts *parts, struct line *line, const struct card *card,
                      struct error *err)
{
    if (!line->key)
        return make_line(parts, NULL, line, card, NULL, err);
    if (line->key->field->kind == FIELD_NUMBER)
        return draw_number(parts, line, card, err);
    int ball = slot_ball(parts->layout, line->key, card);
    if ((ball == SLOT_BLANK || slot_has_only_pictures(line->key, ball)) &&
        field_is_alone(parts->document, line->key->field))
        return true;
    if (line->model && parts->follows_models)
        return draw_as_model(parts, line, card, ball, err);
    unsigned *part = ball == SLOT_BLANK ? &line->blank : &line->by_ball[ball];
    return reuse(parts, part) || make_line(parts, part, line, card, NULL, err);
}

static bool draw_in_full(struct parts *parts, const struct card *card, struct error *err)
{
    const bool apart = parts->method == METHOD_PICTURES;
    GString *svg = g_string_new(NULL);
    fill_card_with(parts->layout, card, apart ? "" : parts->trial ? STAND_IN : NULL, svg);
    if (!make(parts, NULL, svg, parts->layout->page, err))
        return false;
    if (apart)
        draw_pictures(parts, card);
    return true;
}

static bool draw_card(struct parts *parts, const struct card *card, struct error *err)
{
    if (parts->method >= METHOD_PICTURES)
        return draw_in_full(parts, card, err);
    bool ok = draw_artwork(parts, LAYER_UNDER, err);
    struct line *line = parts->lines;
    const struct line *end = line + parts->line_count;
    for (; ok && line < end && line->field->text <= parts->last_cell; line++)
        ok = draw_line(parts, line, card, err);
    draw_pictures(parts, card);
    ok = ok && (!parts->has_overlay || draw_artwork(parts, LAYER_OVER, err));
    for (; ok && line < end; line++)
        ok = draw_line(parts, line, card, err);
    return ok;
}

/* An image of the card drawn by that method, or NULL. */
static cairo_t *try_method(struct parts *parts, enum method method, const struct card *card,
                           struct error *err)
{
    struct box page = parts->layout->page;
    cairo_t *image = render_canvas(page, TRIAL_PIXELS / fmax(page.right, page.bottom), true);
    parts->method = method;
    parts->trial = image;
    if (!draw_card(parts, card, err))
        g_clear_pointer(&image, cairo_destroy);
    parts->trial = NULL;
    return image;
}

/* Settles on a method, and returns whether it gives the true picture. */
static bool suits(struct parts *parts, enum method method, const struct card *card, cairo_t *truth)
{
    cairo_t *image = try_method(parts, method, card, ERROR_IGNORED);
    const bool agrees = image && render_canvases_agree(image, truth, parts->layout->page);
    cairo_destroy(image);
    return agrees;
}

/* Settles on a way to store the artwork once, if there is one. */
static bool find_reuse(struct parts *parts, const struct card *card, cairo_t *truth)
{
    for (int models = parts->layout->info.format.kind == FORMAT_GRID; models >= 0; models--) {
        for (int overlay = 0; overlay <= 1; overlay++) {
            parts->follows_models = models;
            parts->has_overlay = overlay;
            if (suits(parts, METHOD_DIGITS, card, truth) || suits(parts, METHOD_LINES, card, truth))
                return true;
        }
    }
    notes_add(parts->layout->notes, CODE_RISK,
              _("the artwork of %s covers or blends with its fields, so each card is drawn "
                "in full; move the fields to the top for a smaller, quicker PDF"),
              parts->layout->template->name);
    return false;
}

/* Chooses the method with the most reuse that still draws the card correctly, by trying each on the
 * first card. Parts go wrong if the artwork covers, clones or blends with a field, if digits differ
 * in width, or if cells that measure alike are painted differently. A calling card has too few
 * sheets to gain by any part but its pictures. */
static bool choose_method(struct parts *parts, const struct card *card, struct error *err)
{
    const bool is_card = parts->layout->template->kind == TEMPLATE_CARD;
    const bool has_pictures = layout_has_pictures(parts->layout);
    parts->method = METHOD_WHOLE;
    if (!is_card && !has_pictures)
        return true;
    cairo_t *truth = try_method(parts, METHOD_WHOLE, card, err);
    if (!truth)
        return false;
    if (!(is_card && find_reuse(parts, card, truth)) &&
        !(has_pictures && suits(parts, METHOD_PICTURES, card, truth)))
        parts->method = METHOD_WHOLE;
    cairo_destroy(truth);
    return true;
}

bool parts_draw(struct parts *parts, const struct card *card, struct error *err)
{
    if (parts->method == METHOD_UNTRIED &&
        !(visibility_check(parts->layout, NULL, err) && choose_method(parts, card, err)))
        return false;
    const struct layout *layout = parts->layout;
    const bool ok = draw_card(parts, card, err);
    for (size_t i = 0; ok && i < layout->barcode_count; i++)
        bars_place(&parts->bars, parts->pages, layout->barcodes[i].on_page,
                   CARD_CODE(card, &layout->info.format, false));
    return ok;
}
