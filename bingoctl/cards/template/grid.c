#include "bingoctl/cards/template/grid.h"

#include <glib.h>

#include "common/util/i18n.h"

enum {
    MOST_LISTED = 12
};

struct cells {
    struct field *fields; /* among others */
    size_t count;
};

static bool has_middle(struct grid grid)
{
    return grid.rows % 2 && grid.columns % 2;
}

static bool is_outside(const struct field *field, struct grid grid)
{
    if (field->kind != FIELD_CELL || field->named_center)
        return field->named_center && !has_middle(grid);
    return field->row < 0 || field->row >= grid.rows || field->column < 0 ||
           field->column >= grid.columns;
}

static bool is_middle(struct grid grid, int row, int column)
{
    return has_middle(grid) && row == grid.rows / 2 && column == grid.columns / 2;
}

static int count_at(struct cells cells, struct grid grid, int row, int column)
{
    int count = 0;
    for (const struct field *field = cells.fields; field < cells.fields + cells.count; field++)
        count += field->named_center
                     ? is_middle(grid, row, column)
                     : field->kind == FIELD_CELL && field->row == row && field->column == column;
    return count;
}

static int count_faults(struct cells cells, struct grid grid)
{
    int faults = 0;
    for (size_t i = 0; i < cells.count; i++)
        faults += is_outside(&cells.fields[i], grid);
    for (int row = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns; column++)
            faults += count_at(cells, grid, row, column) == 0;
    return faults;
}

static struct grid nearest_grid(struct cells cells)
{
    const struct format ticket = format_of(FORMAT_90);
    struct grid best = grid_of(&ticket);
    int fewest = count_faults(cells, best);
    for (int rows = LIMIT_SIDE_MIN; rows <= LIMIT_SIDE_MAX; rows++) {
        for (int columns = LIMIT_SIDE_MIN; columns <= LIMIT_SIDE_MAX; columns++) {
            const struct grid grid = {rows, columns};
            const int faults = count_faults(cells, grid);
            if (faults < fewest) {
                fewest = faults;
                best = grid;
            }
        }
    }
    return best;
}

static bool refuse_outsider(const char *name, unsigned line, const struct field *field,
                            struct grid grid, struct error *err)
{
    const struct format ticket = format_of(FORMAT_90);
    if (field->named_center)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: %d rows of %d cells have no middle one for ${center}; write its "
                           "row and column, as in ${2,2}"),
                         name, line, grid.rows, grid.columns);
    return error_set(err, CODE_BAD_TEMPLATE,
                     _("%s:%u: ${%d,%d} is outside the card, whose other fields make %d rows of "
                       "%d; a card is a whole grid from ${1,1}, with %d to %d rows and columns, or "
                       "%d rows of %d"),
                     name, line, field->row + 1, field->column + 1, grid.rows, grid.columns,
                     LIMIT_SIDE_MIN, LIMIT_SIDE_MAX, ticket.rows, grid_of(&ticket).columns);
}

/* Lists the cells that have no field, or else those that have several. */
static void list_cells(struct cells cells, struct grid grid, bool missing, GString *list)
{
    const struct format classic = format_classic();
    for (int cell = 0, listed = 0; cell < grid.rows * grid.columns; cell++) {
        const int row = cell / grid.columns;
        const int column = cell % grid.columns;
        const int count = count_at(cells, grid, row, column);
        if ((missing ? count > 0 : count < 2) || listed++ > MOST_LISTED)
            continue;
        g_string_append(list, list->len ? " " : "");
        if (listed > MOST_LISTED)
            g_string_append(list, "…");
        else if (grid_suits(grid, &classic) && is_middle(grid, row, column))
            g_string_append(list, "${center}");
        else
            g_string_append_printf(list, "${%d,%d}", row + 1, column + 1);
    }
}

/* Checks that every cell has a field. A cell may have several, as for a shadow or a stub. But if
 * another cell has none, the repeat is probably a typing mistake, so the error names both. */
static bool check_whole(const char *name, struct cells cells, struct grid grid, struct error *err)
{
    g_autoptr(GString) missing = g_string_new(NULL);
    g_autoptr(GString) repeated = g_string_new(NULL);
    list_cells(cells, grid, true, missing);
    list_cells(cells, grid, false, repeated);
    if (missing->len > 0 && repeated->len > 0)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s lacks %s and repeats %s; give each of the %d cells its own field"),
                         name, missing->str, repeated->str, grid.rows * grid.columns);
    return missing->len == 0 ||
           error_set(err, CODE_BAD_TEMPLATE,
                     _("%s lacks %s; give each of the %d cells its field, as visible text"), name,
                     missing->str, grid.rows * grid.columns);
}

bool grid_find(struct grid *grid, const char *name, const struct document *document,
               struct field *fields, size_t count, struct error *err)
{
    const struct cells cells = {fields, count};
    *grid = nearest_grid(cells);
    for (struct field *field = fields; field < fields + count; field++) {
        if (is_outside(field, *grid))
            return refuse_outsider(name, document->elements[field->holder].line, field, *grid, err);
        if (field->named_center) {
            field->row = grid->rows / 2;
            field->column = grid->columns / 2;
        }
    }
    return check_whole(name, cells, *grid, err);
}
