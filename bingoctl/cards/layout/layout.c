#include "bingoctl/cards/layout/layout.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/layout/direction.h"
#include "bingoctl/cards/layout/fill.h"
#include "bingoctl/cards/layout/fit.h"
#include "bingoctl/cards/layout/illustrate.h"
#include "bingoctl/cards/layout/placement.h"
#include "bingoctl/cards/layout/warnings.h"
#include "bingoctl/cards/svg/render.h"
#include "bingoctl/cards/template/calling_order.h"
#include "common/util/i18n.h"

static void measure_slots(struct layout *layout)
{
    for (size_t i = 0; i < layout->slot_count; i++) {
        struct slot *slot = &layout->slots[i];
        slot->is_drawn = field_needs_room(slot->field) &&
                         measure_init(&slot->measure, &layout->cache, slot->field);
        if (slot->is_drawn)
            slot->seed = measure_spot(&slot->measure);
    }
}

/* A picture's name stays in its field, unseen, for whatever searches or checks the cards. */
static char *plain_markup(const struct layout *layout, const struct slot *slot, int ball)
{
    const struct document *document = &layout->template->document;
    const struct element *text = &document->elements[slot->field->text];
    const bool hidden = slot_has_only_pictures(slot, ball);
    const char *words = hidden ? slot_content(slot, ball)->name : slot_text(slot, ball);
    GString *out = g_string_new(NULL);
    if (hidden)
        g_string_append_printf(out, "<%.*stspan style=\"display:none\">", element_prefix(text),
                               text->name);
    direction_embed(document, direction_of(words, layout->sets_direction), words, out);
    if (hidden)
        g_string_append_printf(out, "</%.*stspan>", element_prefix(text), text->name);
    return g_string_free(out, FALSE);
}

static void set_balls(struct layout *layout, struct slot *slot, struct ball_range balls, int step)
{
    slot->first_ball = balls.first;
    slot->end_ball = balls.last + 1;
    slot->ball_step = step;
    for (int ball = balls.first; ball <= balls.last; ball += step)
        slot->markup[ball] = plain_markup(layout, slot, ball);
}

/* Assigns balls to a calling card's symbol fields by their position on the page, and then to its
 * clue fields in the same direction. If any field has no position, file order is used instead. */
static void assign_entries(struct layout *layout)
{
    const int count = template_count(layout->template, FIELD_SYMBOL);
    const int balls = layout->info.format.balls;
    g_autofree struct point *places = g_new0(struct point, (size_t)count);
    g_autofree int *order = g_new0(int, (size_t)count);
    struct slot *const end = layout->slots + layout->slot_count;
    bool in_place = true;
    bool down = true;

    for (const struct slot *slot = layout->slots; slot < end; slot++)
        in_place &= slot->is_drawn || !field_shows_symbol(slot->field);
    for (enum field_kind kind = FIELD_SYMBOL; kind <= FIELD_CLUE; kind++) {
        int found = 0;
        for (const struct slot *slot = layout->slots; slot < end; slot++)
            if (slot->field->kind == kind)
                places[found++] = slot->seed;
        if (kind == FIELD_SYMBOL)
            down = calling_order_is_down(places, found);
        if (found > 0)
            calling_order_number(places, found, down, order);
        found = 0;
        for (struct slot *slot = layout->slots; slot < end; slot++) {
            if (slot->field->kind != kind)
                continue;
            set_balls(layout, slot, (struct ball_range){in_place ? order[found] : found + 1, balls},
                      count);
            found++;
        }
    }
    layout->sheet_count = (balls + count - 1) / count;
}

static void assign_balls(struct layout *layout)
{
    const struct format *format = &layout->info.format;
    const int free_cell = format->free_center ? format_center(format) : -1;
    if (layout->template->kind == TEMPLATE_CALLING_CARD)
        assign_entries(layout);
    for (size_t i = 0; i < layout->slot_count; i++) {
        struct slot *slot = &layout->slots[i];
        const struct field *field = slot->field;
        const bool is_cell = field->kind == FIELD_CELL;
        if (field_is_heading(field) ||
            (is_cell && field->row * format->columns + field->column == free_cell))
            set_balls(layout, slot, (struct ball_range){CARD_FREE, CARD_FREE}, 1);
        else if (is_cell)
            set_balls(layout, slot, deck_column_balls(&layout->info, field->column), 1);
    }
}

static bool fill_cells(struct layout *layout, const char *picture_folder, struct error *err)
{
    struct edges edges;
    bool ok = edges_init(&edges, layout->template, layout->page, err);
    if (ok)
        cells_find(layout, &edges);
    if (ok && layout->fit)
        fit_symbols(layout, &edges);
    edges_free(&edges);
    return ok && illustrate(layout, picture_folder, err);
}

static bool find_page_and_fonts(struct layout *layout, struct error *err)
{
    const struct template *template = layout->template;
    fonts_begin_record(&layout->fonts);
    RsvgHandle *drawing = render_open(template->name, &template->document, &layout->page, err);
    fonts_end_record(template->document.bytes->str);
    const bool ok = drawing != NULL;
    if (ok)
        layout->barcode_count =
            barcode_find_places(&template->document, drawing, layout->page, layout->barcodes);
    g_clear_object(&drawing);
    return ok;
}

static bool work_out(struct layout *layout, const struct layout_options *options, struct error *err)
{
    if (!find_page_and_fonts(layout, err) ||
        (options->find_scale && !options->find_scale(layout, options->paper, &layout->scale, err)))
        return false;
    measure_cache_init(&layout->cache, &layout->template->document, layout->page);
    measure_slots(layout);
    assign_balls(layout);
    if (layout->template->kind == TEMPLATE_CARD &&
        !placement_check(layout, options->any_order, err))
        return false;
    if ((layout->fit || layout->faults || layout_has_pictures(layout)) &&
        !fill_cells(layout, options->picture_folder, err))
        return false;
    if (!layout->fit)
        fit_nothing(layout);
    fill_cut_holes(layout);
    warnings_check_layout(layout);
    return true;
}

struct layout *layout_new(const struct template *template, const struct deck_info *info,
                          struct layout_options options, struct error *err)
{
    const size_t balls = (size_t)info->format.balls + 1;
    struct layout *layout = g_new0(struct layout, 1);
    layout->template = template;
    layout->fixed = g_string_new(NULL);
    layout->info = deck_info_copy(info);
    if (options.night)
        layout->night = *options.night;
    else if (template_find_detail(template))
        notes_add(options.notes, CODE_NO_EFFECT, _("%s has %s, which only a night's books fill in"),
                  template->name, FIELD_NAME(template_find_detail(template)));
    layout->night.details[DETAIL_NONE] = options.title;
    contents_init(&layout->contents, template, &layout->info, layout->night.details);
    layout->notes = options.notes;
    layout->faults = options.faults;
    layout->fit = options.fit || contents_are_mixed(&layout->contents);
    layout->is_pdf = options.find_scale != NULL;
    layout->scale = 1;
    layout->sets_direction = direction_is_set(&template->document);
    layout->sets_baseline = strstr(template->document.bytes->str, "dominant-baseline") != NULL;
    layout->smallest = g_malloc0_n(balls, sizeof *layout->smallest);
    layout->slot_count = template->field_count;
    layout->slots = g_malloc0_n(layout->slot_count, sizeof *layout->slots);
    for (size_t i = 0; i < layout->slot_count; i++)
        layout->slots[i] =
            (struct slot){&template->fields[i],
                          .model = &layout->slots[i],
                          .contents = contents_of(&layout->contents, &template->fields[i]),
                          .markup = g_new0(char *, balls),
                          .words = g_new0(struct box, balls),
                          .pictures = g_new0(struct placed_picture *, balls)};
    if (work_out(layout, &options, err))
        return layout;
    layout_free(layout);
    return NULL;
}

static void slot_free(struct slot *slot)
{
    measure_free(&slot->measure);
    for (int ball = slot->first_ball; ball < slot->end_ball; ball += slot->ball_step) {
        for (int nth = 0; slot->pictures[ball] && nth < slot_picture_count(slot, ball); nth++)
            g_free(slot->pictures[ball][nth].element);
        g_free(slot->pictures[ball]);
        g_free(slot->markup[ball]);
    }
    g_free(slot->markup);
    g_free(slot->words);
    g_free(slot->pictures);
}

void layout_free(struct layout *layout)
{
    if (!layout)
        return;
    for (size_t i = 0; i < layout->slot_count; i++)
        slot_free(&layout->slots[i]);
    font_choices_free(&layout->fonts);
    contents_free(&layout->contents);
    g_free(layout->smallest);
    deck_info_free(&layout->info);
    measure_cache_free(&layout->cache);
    g_string_free(layout->fixed, TRUE);
    g_free(layout->holes);
    g_free(layout->slots);
    g_free(layout);
}
