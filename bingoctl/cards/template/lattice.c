#include "bingoctl/cards/template/lattice.h"

#include <stdlib.h>
#include <string.h>

/* As shares of a cell. They allow for bricks, honeycombs and cells that were placed by hand. */
#define LEAST_STEP 0.25
#define MOST_DRIFT 0.75

#define SYMMETRIES 8

struct projection {
    double at;
    int cell;
};

/* The matrix that maps a step of one column, and of one row, to the page, averaged over the
 * grid. */
static cairo_matrix_t axes_of(struct grid grid, const struct point *places)
{
    cairo_matrix_t axes = {0};
    for (int cell = 0; cell < grid.rows * grid.columns; cell++) {
        const int row = cell / grid.columns;
        const int column = cell % grid.columns;
        const double across = (column == grid.columns - 1) - (column == 0);
        const double down = (row == grid.rows - 1) - (row == 0);
        axes.xx += across * places[cell].x / (grid.rows * (grid.columns - 1));
        axes.yx += across * places[cell].y / (grid.rows * (grid.columns - 1));
        axes.xy += down * places[cell].x / (grid.columns * (grid.rows - 1));
        axes.yy += down * places[cell].y / (grid.columns * (grid.rows - 1));
    }
    return axes;
}

static double turn_of(cairo_matrix_t axes)
{
    return axes.xx * axes.yy - axes.yx * axes.xy;
}

/* Whether each field comes after the one before it in its row, and the one above it. */
static bool is_in_order(struct grid grid, const struct point *places)
{
    cairo_matrix_t to_cells = axes_of(grid, places);
    const struct point steps = matrix_scale(&to_cells);
    if (!(fabs(turn_of(to_cells)) > 0.3 * steps.x * steps.y) || cairo_matrix_invert(&to_cells))
        return false;
    for (int cell = 0; cell < grid.rows * grid.columns; cell++) {
        const struct point at = point_through(&to_cells, places[cell]);
        if (cell % grid.columns > 0) {
            const struct point left = point_through(&to_cells, places[cell - 1]);
            if (at.x - left.x < LEAST_STEP || fabs(at.y - left.y) > MOST_DRIFT)
                return false;
        }
        if (cell >= grid.columns) {
            const struct point above = point_through(&to_cells, places[cell - grid.columns]);
            if (at.y - above.y < LEAST_STEP || fabs(at.x - above.x) > MOST_DRIFT)
                return false;
        }
    }
    return true;
}

static enum arrangement orientation_of(struct grid grid, const struct point *places)
{
    const cairo_matrix_t axes = axes_of(grid, places);
    if (turn_of(axes) < 0)
        return ARRANGED_MIRRORED;
    return fabs(axes.yx) < 0.2 * axes.xx ? ARRANGED_UPRIGHT : ARRANGED_TURNED;
}

static int by_projection(const void *left, const void *right)
{
    const double a = ((const struct projection *)left)->at;
    const double b = ((const struct projection *)right)->at;
    return (a > b) - (a < b);
}

/* Sorts the places into so many bands of equal number, which run at an angle. Returns the widest
 * band's width over the narrowest gap between two. */
static double split(const struct point *places, int count, int bands, double angle, int *band_of)
{
    struct projection sorted[LIMIT_CELLS] = {0};
    const struct point normal = {-sin(angle), cos(angle)};
    for (int cell = 0; cell < count; cell++)
        sorted[cell] =
            (struct projection){places[cell].x * normal.x + places[cell].y * normal.y, cell};
    qsort(sorted, (size_t)count, sizeof *sorted, by_projection);
    const int each = count / bands;
    double widest = 0;
    double narrowest = INFINITY;
    for (int i = 0; i < count; i++) {
        band_of[sorted[i].cell] = i / each;
        widest = fmax(widest, sorted[i].at - sorted[i - i % each].at);
        if (i > 0 && i % each == 0)
            narrowest = fmin(narrowest, sorted[i].at - sorted[i - 1].at);
    }
    return narrowest > 0.01 ? widest / narrowest : INFINITY;
}

/* Finds the clearest bands that do not run at the angle to avoid, which may be NAN. Returns their
 * angle, or NAN if there are none. */
static double find_bands(const struct point *places, int count, int bands, double avoid,
                         int *band_of)
{
    double best = 1;
    double found = NAN;
    for (int degrees = 0; degrees < 180; degrees++) {
        const double angle = degrees * G_PI / 180;
        const double blur = split(places, count, bands, angle, band_of);
        if (blur < best && (isnan(avoid) || fabs(sin(angle - avoid)) > 0.5)) {
            best = blur;
            found = angle;
        }
    }
    if (!isnan(found))
        split(places, count, bands, found, band_of);
    return found;
}

static int cell_under(struct grid grid, int symmetry, int row, int column)
{
    row = symmetry & 1 ? grid.rows - 1 - row : row;
    column = symmetry & 2 ? grid.columns - 1 - column : column;
    return symmetry & 4 ? column * grid.columns + row : row * grid.columns + column;
}

/* Looks for rows and columns without regard to the names, and then turns and mirrors them until
 * most names agree. Returns how many do, or -1 without a grid. */
static int match_by_sight(struct grid grid, const struct point *places, int *stands_for)
{
    const int count = grid.rows * grid.columns;
    int rows[LIMIT_CELLS] = {0};
    int columns[LIMIT_CELLS] = {0};
    const double angle = find_bands(places, count, grid.rows, NAN, rows);
    if (isnan(angle) || isnan(find_bands(places, count, grid.columns, angle, columns)))
        return -1;
    uint64_t taken = 0;
    for (int cell = 0; cell < count; cell++)
        taken |= UINT64_C(1) << cell_under(grid, 0, rows[cell], columns[cell]);
    if (__builtin_popcountll(taken) != count)
        return -1;

    int most = -1;
    for (int symmetry = 0; symmetry < SYMMETRIES / (grid.rows == grid.columns ? 1 : 2);
         symmetry++) {
        int agreeing = 0;
        for (int cell = 0; cell < count; cell++)
            agreeing += cell_under(grid, symmetry, rows[cell], columns[cell]) == cell;
        for (int cell = 0; cell < count && agreeing > most; cell++)
            stands_for[cell] = cell_under(grid, symmetry, rows[cell], columns[cell]);
        most = MAX(most, agreeing);
    }
    return most;
}

/* For a grid too crooked to be seen as one: whether one exchange would put it in order. */
static bool find_swap(struct grid grid, const struct point *places, int *stands_for)
{
    const int count = grid.rows * grid.columns;
    struct point tried[LIMIT_CELLS];
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            memcpy(tried, places, (size_t)count * sizeof *tried);
            tried[a] = places[b];
            tried[b] = places[a];
            if (!is_in_order(grid, tried))
                continue;
            for (int cell = 0; cell < count; cell++)
                stands_for[cell] = cell == a ? b : cell == b ? a : cell;
            return true;
        }
    }
    return false;
}

struct lattice lattice_judge(struct grid grid, const struct point *places)
{
    struct lattice lattice = {.arrangement = orientation_of(grid, places)};
    if (is_in_order(grid, places))
        return lattice;
    const int agreeing = match_by_sight(grid, places, lattice.stands_for);
    if (agreeing == grid.rows * grid.columns)
        return lattice;
    const bool wrong = agreeing >= 0 || find_swap(grid, places, lattice.stands_for);
    lattice.arrangement = wrong ? ARRANGED_WRONGLY : ARRANGED_FREELY;
    return lattice;
}
