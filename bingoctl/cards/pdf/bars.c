#include "bingoctl/cards/pdf/bars.h"

#include "bingoctl/cards/layout/barcode.h"

static unsigned make_ground(struct pages *pages)
{
    cairo_t *cr = pages_begin_part(pages, (struct box){0, 0, 1, 1}, 1);

    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, 1, 1);
    cairo_fill(cr);
    return pages_end_part(pages);
}

/* pattern has a bit for each dark module. */
static unsigned make_character(struct pages *pages, unsigned pattern)
{
    cairo_t *cr = pages_begin_part(pages, (struct box){0, 0, BARS_CHARACTER, 1}, 1);

    for (int first = 0, end = 0; first < BARS_CHARACTER; first = ++end) {
        while (pattern >> end & 1)
            end++;
        if (end > first)
            cairo_rectangle(cr, first, 0, end - first, 1);
    }
    cairo_fill(cr);
    return pages_end_part(pages);
}

void bars_place(struct bars *bars, struct pages *pages, struct box box, const char *digits)
{
    const struct barcode code = barcode_make(digits);
    const cairo_matrix_t matrix = barcode_matrix(&code, box);

    bars->ground = bars->ground ? bars->ground : make_ground(pages);
    pages_push(pages, &(cairo_matrix_t){box_width(box), 0, 0, box_height(box), box.left, box.top});
    pages_place(pages, bars->ground);
    pages_pop(pages);
    pages_push(pages, &matrix);
    for (int first = 0; first < code.count; first += BARS_CHARACTER) {
        unsigned pattern = 0;
        for (int i = 0; i < BARS_CHARACTER && first + i < code.count; i++)
            pattern |= (unsigned)code.is_dark[first + i] << i;
        if (!bars->parts[pattern])
            bars->parts[pattern] = make_character(pages, pattern);
        pages_push(pages, &(cairo_matrix_t){1, 0, 0, 1, first, 0});
        pages_place(pages, bars->parts[pattern]);
        pages_pop(pages);
    }
    pages_pop(pages);
}
