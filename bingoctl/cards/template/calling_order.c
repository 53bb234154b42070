#include "bingoctl/cards/template/calling_order.h"

#include <glib.h>
#include <stdlib.h>

struct entry {
    double across; /* tells one line from the next */
    double along;
    int field;
};

static int by_place(const void *left, const void *right)
{
    const struct entry *a = left;
    const struct entry *b = right;
    if (a->across != b->across)
        return a->across < b->across ? -1 : 1;
    if (a->along != b->along)
        return a->along < b->along ? -1 : 1;
    return a->field - b->field;
}

/* The least distance from a field to one in another line. */
static double line_gap(const struct entry *entries, int count)
{
    double least = INFINITY;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            double across = fabs(entries[i].across - entries[j].across);
            if (across > fabs(entries[i].along - entries[j].along))
                least = fmin(least, across);
        }
    }
    return least;
}

int calling_order_number(const struct point *places, int count, bool down, int *numbers)
{
    g_autofree struct entry *entries = g_new0(struct entry, (size_t)count);
    for (int i = 0; i < count; i++)
        entries[i] = down ? (struct entry){places[i].x, places[i].y, i}
                          : (struct entry){places[i].y, places[i].x, i};
    /* Fields placed by hand are never quite in line. */
    double slack = line_gap(entries, count) / 2;
    qsort(entries, (size_t)count, sizeof *entries, by_place);
    for (int i = 1; i < count; i++)
        if (entries[i].across - entries[i - 1].across < slack)
            entries[i].across = entries[i - 1].across;
    qsort(entries, (size_t)count, sizeof *entries, by_place);

    int agreement = 0;
    for (int i = 0; i < count; i++) {
        numbers[entries[i].field] = i + 1;
        /* Some editors save their layers last to first. */
        agreement += i > 0 && abs(entries[i].field - entries[i - 1].field) == 1;
    }
    return agreement;
}

bool calling_order_is_down(const struct point *places, int count)
{
    g_autofree int *numbers = g_new0(int, (size_t)count);
    const int along = calling_order_number(places, count, false, numbers);
    return calling_order_number(places, count, true, numbers) >= along;
}
