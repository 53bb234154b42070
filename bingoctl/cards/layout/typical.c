#include "bingoctl/cards/layout/typical.h"

#include <glib.h>

#define FEWEST 6    /* with fewer fields than this, no cell is typical */
#define WITNESSES 3 /* cells that must reach a wall for it to count */
#define TINY 0.2    /* of the area that the pitch gives a field */
#define SPACED 0.9  /* of the pitch, for a cell whose walls are unknown */

static struct point pitch_on_page(const struct slot *slot)
{
    const struct point scale = matrix_scale(&slot->measure.to_page);
    return (struct point){slot->pitch.x * scale.x, slot->pitch.y * scale.y};
}

/* A slot's cell in the form of typical.cell: in the page's lengths, and relative to where digits
 * land. */
static struct box cell_from_digits(const struct slot *slot)
{
    const struct point scale = matrix_scale(&slot->measure.to_page);
    const struct point at = box_center(slot->measure.two_digits);
    return box_through(&(cairo_matrix_t){scale.x, 0, 0, scale.y, -at.x * scale.x, -at.y * scale.y},
                       slot->cell);
}

static int by_length(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double nth_least(double *lengths, size_t count, size_t nth)
{
    qsort(lengths, count, sizeof *lengths, by_length);
    return lengths[nth];
}

/* A field beside the centre may find its nearest neighbour two cells away. */
bool typical_covers(const struct typical *typical, const struct slot *slot)
{
    const struct point pitch = pitch_on_page(slot);
    const double across = pitch.x / typical->pitch.x;
    const double down = pitch.y / typical->pitch.y;
    return slot->field->kind == typical->kind && slot->pitch.x > 0 &&
           (slot->field->named_center || (fmin(across, down) > 0.8 && fmax(across, down) < 2.2));
}

/* Whether a slot's cell is good evidence of where the walls are. It is not if the field stands on a
 * stroke of the decoration, and so found a thin sliver that runs past the walls. */
static bool is_witness(const struct typical *typical, const struct slot *slot)
{
    const struct box cell = cell_from_digits(slot);
    const double across = box_width(cell) / typical->pitch.x;
    const double down = box_height(cell) / typical->pitch.y;
    return typical_covers(typical, slot) && !slot->field->named_center && !slot->is_on_texture &&
           fmax(across, down) < (fmin(across, down) < 0.4 ? 0.95 : 1.15);
}

/* Where the middle of a cell is, from a field's digits, if no wall shows it. */
static struct point guess_middle(const struct slot *slot)
{
    if (measure_is_centered(&slot->measure))
        return (struct point){0, 0};
    const double offset =
        measure_typed_center(&slot->measure) - box_center(slot->measure.two_digits).x;
    return (struct point){offset * matrix_scale(&slot->measure.to_page).x, 0};
}

/* Decoration only ever makes a cell smaller, and each cell on a different side. So each wall is put
 * at the greatest distance that at least WITNESSES cells reach on that side. */
static void choose_cell(struct typical *typical, const struct layout *layout)
{
    enum {
        LEFT,
        TOP,
        RIGHT,
        BOTTOM,
        AREA,
        MEASURES
    };
    const size_t most = layout->slot_count;
    const struct point pitch = typical->pitch;
    g_autofree double *all = g_new0(double, MEASURES *most);
    double far[MEASURES] = {0};
    struct point middle = {0};
    size_t count = 0;
    for (const struct slot *slot = layout->slots; slot < layout->slots + most; slot++) {
        if (typical_covers(typical, slot) && !slot->field->named_center)
            middle = guess_middle(slot);
        if (!is_witness(typical, slot))
            continue;
        const struct box cell = cell_from_digits(slot);
        const double own[] = {-cell.left, -cell.top, cell.right, cell.bottom, box_area(cell)};
        for (size_t i = 0; i < MEASURES; i++)
            all[i * most + count] = own[i];
        count++;
    }
    for (size_t i = 0; i < MEASURES && count >= WITNESSES; i++)
        far[i] = nth_least(all + i * most, count, count - WITNESSES);

    const struct box spaced = box_around(middle, SPACED * pitch.x, SPACED * pitch.y);
    const struct box walls = {-far[LEFT], -far[TOP], far[RIGHT], far[BOTTOM]};
    const double tiny = typical->kind == FIELD_CELL ? TINY * pitch.x * pitch.y : 0;
    typical->is_guess = box_area(walls) <= tiny;
    typical->cell = typical->is_guess
                        ? spaced
                        : box_around(box_center(walls), fmin(box_width(walls), pitch.x),
                                     fmin(box_height(walls), pitch.y));
    typical->area = typical->is_guess ? box_area(spaced) : far[AREA];
}

bool typical_find(struct typical *typical, const struct layout *layout, enum field_kind kind)
{
    g_autofree double *across = g_new0(double, layout->slot_count);
    g_autofree double *down = g_new0(double, layout->slot_count);
    size_t count = 0;
    for (const struct slot *slot = layout->slots; slot < layout->slots + layout->slot_count;
         slot++) {
        if (slot->field->kind != kind || !(slot->pitch.x > 0))
            continue;
        across[count] = pitch_on_page(slot).x;
        down[count++] = pitch_on_page(slot).y;
    }
    if (count < FEWEST)
        return false;
    *typical = (struct typical){
        kind, .pitch = {nth_least(across, count, count / 2), nth_least(down, count, count / 2)}};
    choose_cell(typical, layout);
    return true;
}

bool typical_is_stunted(const struct typical *typical, const struct slot *slot)
{
    return typical_covers(typical, slot) && !slot->field->named_center &&
           box_area(cell_from_digits(slot)) < STUNTED * typical->area;
}

/* The centre's longer name often has it start elsewhere, but it lies between its neighbours. */
static struct point seed_of(const struct typical *typical, const struct layout *layout,
                            const struct slot *slot)
{
    const struct field *field = slot->field;
    struct point sum = {0};
    int count = 0;
    for (size_t i = 0; i < layout->slot_count && field->named_center; i++) {
        const struct slot *other = &layout->slots[i];
        if (!typical_covers(typical, other) || other->field->row != field->row ||
            abs(other->field->column - field->column) != 1)
            continue;
        sum = (struct point){sum.x + other->seed.x, sum.y + other->seed.y};
        count++;
    }
    return count == 2 ? (struct point){sum.x / 2, sum.y / 2} : slot->seed;
}

struct box typical_cell(const struct typical *typical, const struct layout *layout,
                        const struct slot *slot)
{
    const struct point scale = matrix_scale(&slot->measure.to_page);
    const struct point at = point_through(&slot->measure.from_page, seed_of(typical, layout, slot));
    return box_through(&(cairo_matrix_t){1 / scale.x, 0, 0, 1 / scale.y, at.x, at.y},
                       typical->cell);
}
