#include "bingoctl/cards/layout/placement.h"

#include <glib.h>

#include "common/util/i18n.h"

/* A cell's field may occur several times, as a shadow or on a stub, and the file does not say which
 * copies form one grid. These are the ways of grouping them that are tried. */
enum grouping {
    GROUPING_FILE,
    GROUPING_FILE_REVERSED,
    GROUPING_PAGE,
    GROUPINGS,
};

struct copy {
    struct slot *slot;
    struct point place;
    int cell;
    double size;
    double rank; /* among those of its cell and size */
};

struct verdict {
    struct lattice lattice;
    struct slot *slots[LIMIT_CELLS];
};

static bool shares_line(const struct layout *layout, const struct slot *slot)
{
    for (const struct slot *other = layout->slots; other < layout->slots + layout->slot_count;
         other++)
        if (other != slot && field_shows_symbol(other->field) &&
            other->field->line.first == slot->field->line.first)
            return true;
    return false;
}

/* Some editors save centred text by its start, so the truth is between where digits would land and
 * the middle of the field as it was typed. */
struct point placement_of(const struct layout *layout, const struct slot *slot)
{
    const struct field *field = slot->field;
    const struct box line = slot->measure.two_digits;
    struct point at = box_center(line);
    if (shares_line(layout, slot))
        at.x = line.left + box_width(line) *
                               (double)(field->letters.first + 3 - field->line.first) /
                               (double)(field->line.end - field->line.first);
    else if (!measure_is_centered(&slot->measure))
        at.x = (at.x + measure_typed_center(&slot->measure)) / 2;
    return point_through(&slot->measure.to_page, at);
}

static int by_cell_and_rank(const void *left, const void *right)
{
    const struct copy *a = left;
    const struct copy *b = right;
    if (a->cell != b->cell)
        return a->cell - b->cell;
    if (a->size != b->size)
        return a->size < b->size ? 1 : -1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* Judges the grid made of every cell's first copy, then that of the second copies, and so on while
 * every cell has one. Returns the first grid's verdict, unless a later one is out of order and
 * worse. */
static struct verdict judge(struct grid grid, struct copy *copies, size_t count,
                            enum grouping grouping)
{
    for (struct copy *copy = copies; copy < copies + count; copy++) {
        const double in_file = (double)copy->slot->field->letters.first;
        const double ranks[] = {in_file, -in_file, copy->place.x + G_SQRT2 * copy->place.y};
        copy->rank = ranks[grouping];
    }
    qsort(copies, count, sizeof *copies, by_cell_and_rank);
    struct verdict worst = {.lattice.arrangement = ARRANGED_FREELY};
    for (size_t nth = 0;; nth++) {
        struct verdict verdict = {0};
        struct point places[LIMIT_CELLS] = {0};
        int found = 0;
        for (size_t i = nth; i < count; i++) {
            const int cell = copies[i].cell;
            if (verdict.slots[cell] || copies[i - nth].cell != cell)
                continue;
            verdict.slots[cell] = copies[i].slot;
            places[cell] = copies[i].place;
            found++;
        }
        if (found < grid.rows * grid.columns)
            return worst;
        verdict.lattice = lattice_judge(grid, places);
        if (nth == 0 ||
            verdict.lattice.arrangement > MAX(worst.lattice.arrangement, ARRANGED_MIRRORED))
            worst = verdict;
    }
}

static bool is_drawn_cell(const struct slot *slot)
{
    return slot->field->kind == FIELD_CELL && slot->is_drawn;
}

static double digit_height(const struct slot *slot)
{
    return box_height(measure_text(&slot->measure, "0", true)) *
           matrix_scale(&slot->measure.to_page).y;
}

static struct verdict judge_layout(struct layout *layout)
{
    const struct grid grid = layout->template->grid;
    g_autofree struct copy *copies = g_new0(struct copy, layout->slot_count);
    size_t count = 0;
    for (struct slot *slot = layout->slots; slot < layout->slots + layout->slot_count; slot++) {
        if (!is_drawn_cell(slot))
            continue;
        copies[count++] = (struct copy){slot, placement_of(layout, slot),
                                        slot->field->row * grid.columns + slot->field->column,
                                        .size = round(4 * log2(fmax(digit_height(slot), 0.01)))};
    }
    struct verdict best = judge(grid, copies, count, GROUPING_FILE);
    for (enum grouping grouping = GROUPING_FILE_REVERSED;
         grouping < GROUPINGS && best.lattice.arrangement >= ARRANGED_FREELY; grouping++) {
        const struct verdict verdict = judge(grid, copies, count, grouping);
        if (best.lattice.arrangement == ARRANGED_FREELY ||
            verdict.lattice.arrangement < ARRANGED_FREELY)
            best = verdict;
    }
    return best;
}

/* Marks the fields that are out of place, and says which they are. The caller frees that. */
static char *describe(const struct layout *layout, const struct verdict *verdict)
{
    const struct template *template = layout->template;
    const int *stands_for = verdict->lattice.stands_for;
    int first = 0;
    int count = 0;
    for (int cell = template->grid.rows * template->grid.columns - 1; cell >= 0; cell--) {
        if (stands_for[cell] == cell)
            continue;
        verdict->slots[cell]->is_faulty = true;
        first = cell;
        count++;
    }
    const struct slot *slot = verdict->slots[first];
    const struct field *other = verdict->slots[stands_for[first]]->field;
    if (count == 2)
        return wording_text(_("%s:%u: %s and %s have changed places"), template->name,
                            slot_line(layout, slot), FIELD_NAME(slot->field), FIELD_NAME(other));
    return wording_text(
        _("%s:%u: %s stands where %s belongs, and %d fields in all are out of place"),
        template->name, slot_line(layout, slot), FIELD_NAME(slot->field), FIELD_NAME(other), count);
}

/* Finds the first two fields of different cells that stand on one spot, marks them, and returns a
 * description that the caller frees. NULL if there are none. */
static char *describe_stack(struct layout *layout)
{
    struct slot *slots = layout->slots;
    g_autofree struct copy *copies = g_new0(struct copy, layout->slot_count);
    size_t count = 0;
    for (struct slot *slot = slots; slot < slots + layout->slot_count; slot++) {
        if (!is_drawn_cell(slot) || shares_line(layout, slot))
            continue;
        const struct copy new = {slot, placement_of(layout, slot), .size = digit_height(slot)};
        for (const struct copy *old = copies; old < copies + count; old++) {
            const double apart = hypot(new.place.x - old->place.x, new.place.y - old->place.y);
            if (apart >= fmin(new.size, old->size) / 2 ||
                field_is_copy(slot->field, old->slot->field))
                continue;
            slot->is_faulty = old->slot->is_faulty = true;
            return wording_text(_("%s:%u: %s and %s stand on the same spot"),
                                layout->template->name, slot_line(layout, slot),
                                FIELD_NAME(old->slot->field), FIELD_NAME(slot->field));
        }
        copies[count++] = new;
    }
    return NULL;
}

static bool report(struct layout *layout, const char *slip, bool any_order, struct error *err)
{
    if (any_order) {
        notes_add(layout->notes, CODE_RISK,
                  _("warning: %s, so a line on paper may [[{terminal}be none in the index|not "
                    "count as a win]]"),
                  slip);
        return true;
    }
    error_format(
        err, CODE_BAD_TEMPLATE,
        _("%s, so a line on paper would [[{terminal}be none in the index|not count as a win]]; "
          "correct the [[{terminal}template|design]][[, or add {--any-order} if that is meant]]"),
        slip);
    return layout_bears_fault(layout, err);
}

bool placement_check(struct layout *layout, bool any_order, struct error *err)
{
    g_autofree char *stack = describe_stack(layout);
    if (stack && !report(layout, stack, any_order, err))
        return false;
    const struct verdict verdict = judge_layout(layout);
    layout->arrangement = verdict.lattice.arrangement;
    /* slots[0] is NULL if some field cannot be measured, and that has its own warning. */
    if (layout->arrangement == ARRANGED_FREELY && verdict.slots[0] && !stack)
        notes_add(
            layout->notes, CODE_RISK,
            _("warning: the fields of %s do not stand in rows and columns; lines and patterns "
              "go by the fields' names, so tell the players what wins"),
            layout->template->name);
    if (layout->arrangement != ARRANGED_WRONGLY)
        return true;
    g_autofree char *slip = describe(layout, &verdict);
    return report(layout, slip, any_order, err);
}
