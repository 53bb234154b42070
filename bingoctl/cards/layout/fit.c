#include "bingoctl/cards/layout/fit.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/layout/share.h"

#define COMMON_SHARE 0.7  /* of a deck's words share one size; the longer ones shrink further */
#define CAPTION_SHARE 0.8 /* the same, of heads and of the names under pictures */
#define LONG_TITLE 0.8    /* the largest scale for a title that has to be fitted */
#define OFF_CENTER 0.08   /* being off centre by this share of a cell's width is noticeable */
#define SAME_SIZE 0.03    /* cells are found to a pixel, so equal ones differ by up to this share */

static void record_size(struct layout *layout, const struct slot *slot, int ball, double scale)
{
    const double points = typeset_points(slot, scale);
    if (layout->smallest[ball].points == 0 || points < layout->smallest[ball].points)
        layout->smallest[ball] = (struct smallest){slot_text(slot, ball), points};
}

/* Texts of one group are given one size, as far as they fit. */
enum group {
    GROUP_WORDS,
    GROUP_CAPTIONS, /* the names under a card's pictures */
    GROUP_CLUES,
    GROUP_HEADS,
    GROUP_CENTER,
    GROUP_TITLE, /* and one more for each detail */
    GROUPS = GROUP_TITLE + DETAILS,
};

static enum group group_of(const struct slot *slot, int ball)
{
    switch (slot->field->kind) {
    case FIELD_CLUE:
        return GROUP_CLUES;
    case FIELD_HEAD:
        return GROUP_HEADS;
    case FIELD_TITLE:
        return (enum group)(GROUP_TITLE + slot->field->detail);
    case FIELD_CELL:
        return ball == CARD_FREE                    ? GROUP_CENTER
               : slot_picture_count(slot, ball) > 0 ? GROUP_CAPTIONS
                                                    : GROUP_WORDS;
    default:
        return GROUP_WORDS;
    }
}

/* Fits each text once, for a slot and all that have it as their model. scales are by group. */
static void fit_model(struct layout *layout, struct slot *model, const double *scales)
{
    for (int ball = model->first_ball; ball < model->end_ball; ball += model->ball_step) {
        const struct content *content = slot_content(model, ball);
        struct typeset typeset = {.scale = 1};
        if (!*content->text)
            continue;
        if (model->is_fitted)
            typeset = typeset_fit(layout, model, content->text, share_for_words(model, content),
                                  scales[group_of(model, ball)]);
        for (struct slot *slot = model; slot < layout->slots + layout->slot_count; slot++) {
            if (slot->model != model)
                continue;
            record_size(layout, slot, ball, typeset.scale);
            if (model->is_fitted) {
                slot->words[ball] = share_taken(slot, content, &typeset);
                g_free(slot->markup[ball]);
                slot->markup[ball] = typeset_markup(layout, slot, &typeset, slot->words[ball]);
            }
        }
    }
}

static bool is_near(double a, double b)
{
    return fabs(a - b) <= SAME_SIZE * a;
}

/* Whether two slots can share one fitting of their symbols. */
static bool is_alike(const struct slot *a, const struct slot *b)
{
    const bool both_placed = a->is_placed && b->is_placed;
    return a->is_drawn && b->is_drawn && (both_placed || (!a->is_fitted && !b->is_fitted)) &&
           a->contents == b->contents && a->first_ball == b->first_ball &&
           a->end_ball == b->end_ball && typeset_can_center(a) == typeset_can_center(b) &&
           strcmp(a->measure.look, b->measure.look) == 0 &&
           is_near(box_width(a->room), box_width(b->room)) &&
           is_near(box_height(a->room), box_height(b->room));
}

/* Lets slots that are alike share one model, whose room shrinks to the smallest of theirs. */
static void find_models(struct layout *layout)
{
    struct slot *const end = layout->slots + layout->slot_count;
    for (struct slot *model = layout->slots; model < end; model++) {
        struct point least = {box_width(model->room), box_height(model->room)};
        for (struct slot *slot = model + 1; slot < end && model->model == model; slot++) {
            if (slot->model != slot || !is_alike(model, slot))
                continue;
            slot->model = model;
            least = (struct point){fmin(least.x, box_width(slot->room)),
                                   fmin(least.y, box_height(slot->room))};
        }
        model->room = box_around(box_center(model->room), least.x, least.y);
    }
}

/* A free centre, a title and a head are no symbols. */
static bool stands_apart(const struct slot *slot)
{
    return slot->first_ball == CARD_FREE;
}

/* Whether a field is off its cell's centre by accident. Text that is anchored by its middle is
 * where the designer wants it. Other text was usually meant to be centred, but was saved by its
 * start. */
static bool is_off_center(const struct layout *layout, const struct slot *slot, struct box ink)
{
    return !measure_is_centered(&slot->measure) &&
           field_is_alone(&layout->template->document, slot->field) &&
           fabs(box_center(ink).x - box_center(slot->cell).x) > OFF_CENTER * box_width(slot->cell);
}

static bool fits_as_it_is(const struct layout *layout, const struct slot *slot,
                          const struct edges *edges)
{
    if (field_is_spaced(&layout->template->document, slot->field))
        return false;
    if (slot->field->kind == FIELD_TITLE)
        return typeset_shrink_in_place(slot, slot_text(slot, CARD_FREE), 1) == 1;
    for (int ball = slot->first_ball; ball < slot->end_ball; ball += slot->ball_step) {
        const struct box ink = measure_in_place(&slot->measure, slot_text(slot, ball), 1);
        if (!cell_holds(slot, edges, ink) ||
            (slot->field->kind == FIELD_CELL && is_off_center(layout, slot, ink)))
            return false;
    }
    return true;
}

/* A list of numbers, such as 101 to 175, is a deck of numbers too. */
static bool has_only_numbers(const struct layout *layout)
{
    for (int ball = 1; ball <= layout->info.format.balls; ball++) {
        const struct content *symbol = &layout->contents.symbols[ball];
        if (symbol->picture_count > 0 || symbol->text[strspn(symbol->text, "0123456789")] != '\0')
            return false;
    }
    return true;
}

static bool numbers_fit(const struct layout *layout, const struct edges *edges)
{
    for (size_t i = 0; i < layout->slot_count; i++) {
        const struct slot *slot = &layout->slots[i];
        if (!box_is_empty(slot->cell) && !stands_apart(slot) && slot->field->kind != FIELD_CLUE &&
            !fits_as_it_is(layout, slot, edges))
            return false;
    }
    return true;
}

static int by_size(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a < b) - (a > b);
}

/* The scale at which a given share of a group would fit. Using it for all of
 * those makes a card look even, while one long phrase does not make the rest small. */
static double common_scale(const struct layout *layout, enum group group, double share)
{
    const size_t most = layout->slot_count * (size_t)layout->info.format.balls;
    g_autofree double *scales = g_new0(double, most);
    size_t count = 0;
    for (size_t i = 0; i < layout->slot_count; i++) {
        const struct slot *slot = &layout->slots[i];
        if (!slot->is_fitted || slot->model != slot)
            continue;
        for (int ball = slot->first_ball; ball < slot->end_ball; ball += slot->ball_step) {
            const struct content *content = slot_content(slot, ball);
            if (!*content->text || group_of(slot, ball) != group)
                continue;
            const double largest =
                typeset_largest(layout, slot, content->text, share_for_words(slot, content));
            scales[count++] = group == GROUP_CAPTIONS
                                  ? fmin(largest, share_caption_scale(layout, slot))
                                  : largest;
        }
    }
    if (count == 0)
        return 1;
    qsort(scales, count, sizeof *scales, by_size);
    return scales[(size_t)((double)(count - 1) * share)];
}

static bool needs_fitting(const struct layout *layout, const struct slot *slot,
                          const struct edges *edges, bool leave_numbers)
{
    if (box_is_empty(slot->cell) || (stands_apart(slot) && !*slot_text(slot, CARD_FREE)))
        return false;
    if (slot->field->kind == FIELD_TITLE || (leave_numbers && stands_apart(slot)))
        return !fits_as_it_is(layout, slot, edges);
    return !leave_numbers || slot->field->kind == FIELD_CLUE;
}

void fit_symbols(struct layout *layout, const struct edges *edges)
{
    bool numbers = has_only_numbers(layout);
    bool leave = numbers && numbers_fit(layout, edges);
    for (size_t i = 0; i < layout->slot_count; i++) {
        struct slot *slot = &layout->slots[i];
        slot->is_fitted = needs_fitting(layout, slot, edges, leave);
        slot->is_placed =
            slot->is_fitted && field_is_alone(&layout->template->document, slot->field);
    }
    find_models(layout);
    const double scales[GROUPS] = {
        [GROUP_WORDS] = common_scale(layout, GROUP_WORDS, numbers ? 1 : COMMON_SHARE),
        [GROUP_CAPTIONS] = common_scale(layout, GROUP_CAPTIONS, CAPTION_SHARE),
        [GROUP_CLUES] = common_scale(layout, GROUP_CLUES, COMMON_SHARE),
        [GROUP_HEADS] = common_scale(layout, GROUP_HEADS, CAPTION_SHARE),
        [GROUP_TITLE] = LONG_TITLE,
        [GROUP_CENTER] = 1,
    };
    for (size_t i = 0; i < layout->slot_count; i++)
        if (layout->slots[i].is_drawn && layout->slots[i].model == &layout->slots[i])
            fit_model(layout, &layout->slots[i], scales);
}

void fit_nothing(struct layout *layout)
{
    for (const struct slot *slot = layout->slots; slot < layout->slots + layout->slot_count; slot++)
        for (int ball = slot->first_ball; slot->is_drawn && ball < slot->end_ball;
             ball += slot->ball_step)
            if (*slot_text(slot, ball))
                record_size(layout, slot, ball, 1);
}
