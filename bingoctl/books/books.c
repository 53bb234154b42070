#include "bingoctl/books/books.h"

#include <glib.h>

#include "bingoctl/books/master.h"
#include "bingoctl/books/paint.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cards/pdf/imposition.h"
#include "common/util/i18n.h"

struct printing {
    struct master *master;
    size_t page_count; /* of a book */
    struct imposition sheet;
    bool stacked;
    struct pages *pages;
    unsigned marks; /* the part that shows where to cut; 0 if there is no cutting */
};

/* Arranges book pages on a sheet. They fill it to the edges, since each page has its own
 * margins. */
static struct imposition impose(struct point paper, uint32_t per_sheet)
{
    const int columns = per_sheet > 1 ? 2 : 1;
    const int rows = per_sheet > 2 ? 2 : 1;
    const struct point sheet = columns > rows ? (struct point){paper.y, paper.x} : paper;
    const double scale = fmin(sheet.x / columns / paper.x, sheet.y / rows / paper.y);
    return (struct imposition){sheet, columns, rows, .card = {paper.x * scale, paper.y * scale}};
}

static unsigned make_lines(struct pages *pages, const struct imposition *sheet)
{
    cairo_t *cr = pages_begin_part(pages, (struct box){0, 0, sheet->sheet.x, sheet->sheet.y}, 1);
    cairo_move_to(cr, sheet->sheet.x / 2, 0);
    cairo_rel_line_to(cr, 0, sheet->sheet.y);
    if (sheet->rows > 1) {
        cairo_move_to(cr, 0, sheet->sheet.y / 2);
        cairo_rel_line_to(cr, sheet->sheet.x, 0);
    }
    cairo_set_dash(cr, (double[]){2, 4}, 2, 0);
    cairo_set_line_width(cr, 0.3);
    cairo_stroke(cr);
    return pages_end_part(pages);
}

/* Prints several books side by side. Each sheet has the same page of every one, so cutting through
 * the pile separates them. Its books are every step'th of all, from the first. */
static bool add_pile(const struct printing *out, const GArray *books, uint32_t first, uint32_t step,
                     struct error *err)
{
    const int places = out->sheet.columns * out->sheet.rows;

    for (size_t page = 0; page < out->page_count; page++) {
        uint32_t nth = first;
        for (int place = 0; place < places && nth < books->len; place++, nth += step)
            if (!master_place(out->master, page,
                              (struct copy){g_array_index(books, uint32_t, nth), nth, NULL},
                              imposition_place(&out->sheet, place), err))
                return false;
        if (out->marks)
            paint_place(out->pages, out->marks, (struct point){0, 0});
        pages_end_page(out->pages);
    }
    return interrupt_check(err);
}

static bool add_books(const struct printing *out, const struct card_set *set,
                      const struct progress *progress, struct error *err)
{
    g_autoptr(GArray) books = book_decks_numbers(set);
    const uint32_t places = (uint32_t)(out->sheet.columns * out->sheet.rows);
    const uint32_t piles = (books->len + places - 1) / places;
    bool ok = true;

    for (uint32_t pile = 0; ok && pile < piles && !pages_failure(out->pages); pile++) {
        ok = add_pile(out, books, out->stacked ? pile : pile * places, out->stacked ? piles : 1,
                      err);
        progress_advance(progress, _("Writing"), MIN((pile + 1) * places, books->len), books->len);
    }
    progress_end(progress);
    return ok;
}

bool books_write(const struct book_decks *decks, int kind, struct books_options options,
                 const struct delivery *delivery, const char *name, struct error *err)
{
    const bool is_ticket = decks->file->programme->books[kind]->same_cards;
    struct printing out = {master_new(decks, kind, options.tickets.paper, err),
                           master_page_count(decks->file, kind),
                           impose(pdf_paper_size(options.tickets.paper), options.per_sheet),
                           .stacked = options.tickets.stacked};
    FILE *stream = out.master && (!is_ticket || pdf_arrange(master_size(out.master), 1,
                                                            &options.tickets, &out.sheet, err))
                       ? staging_create(&delivery->staging, name, err)
                       : NULL;
    bool ok = stream != NULL;

    if (ok) {
        out.pages = pages_new(stream, out.sheet.sheet);
        out.marks = is_ticket               ? pdf_make_marks(out.pages, &out.sheet)
                    : options.per_sheet > 1 ? make_lines(out.pages, &out.sheet)
                                            : 0;
        ok = master_draw(out.master, out.pages, out.sheet.card.x / master_size(out.master).x,
                         out.sheet.bleed, delivery->notes, err) &&
             add_books(&out, &decks->books[kind], &delivery->progress, err) &&
             paint_finish(out.pages, delivery->folder, name, err);
    }
    master_free(out.master);
    g_clear_pointer(&out.pages, pages_free);
    return ok;
}
