#include "bingoctl/cards/night/books.h"

#include "bingoctl/cards/night/leaf.h"
#include "bingoctl/cards/night/pen.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cards/pdf/imposition.h"
#include "common/util/i18n.h"

#define MOST_PER_SHEET 4

struct printing {
    const struct stock *stock;
    int kind;
    uint32_t per_sheet;
    struct point paper;
    struct imposition sheet;
    struct leaf_plan plan;
    struct pages *pages;
    unsigned marks; /* the part with the lines to cut along; 0 if there is no cutting */
    struct leaf_numbers numbers;
    struct leaf *leaves;
    size_t leaf_count;
    /* By item; zeroed where an earlier game's is used. */
    struct face faces[LIMIT_NIGHT_ITEMS];
    struct pen_logo logos[LIMIT_NIGHT_ITEMS];
};

static bool has_pages(const struct programme_file *file, size_t item, int kind)
{
    return file->games[item].index && programme_has_kind(file->programme->items[item], kind);
}

size_t books_page_count(const struct programme_file *file, int kind)
{
    const uint32_t cards = file->programme->books[kind]->cards;
    size_t count = 0;
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (has_pages(file, i, kind))
            count += (cards - 1) / face_cards_per_page(&file->games[i], cards) + 1;
    return count;
}

/* A page has margins of its own, so pages fill the sheet. */
static struct imposition impose(struct point paper, uint32_t per_sheet)
{
    const int columns = per_sheet > 1 ? 2 : 1;
    const int rows = (int)per_sheet / columns;
    const struct point sheet = columns > rows ? (struct point){paper.y, paper.x} : paper;
    const double scale = fmin(sheet.x / columns / paper.x, sheet.y / rows / paper.y);
    return (struct imposition){sheet, columns, rows, .card = {paper.x * scale, paper.y * scale}};
}

static unsigned make_marks(struct pages *pages, const struct imposition *sheet)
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

static const struct face *find_face(struct printing *out, const struct face_order *order,
                                    size_t item, struct error *err)
{
    for (size_t i = 0; i < item; i++)
        if (out->faces[i].parts && face_suits(&out->faces[i], order, i, item))
            return &out->faces[i];
    return face_make(&out->faces[item], order, item, err) ? &out->faces[item] : NULL;
}

static bool find_logo(struct printing *out, size_t item, struct error *err)
{
    const struct programme_game *games = out->stock->file->games;
    for (size_t i = 0; i < item && !out->logos[item].part; i++)
        if (g_strcmp0(games[i].logo, games[item].logo) == 0)
            out->logos[item] = out->logos[i];
    return !games[item].logo || out->logos[item].part ||
           pen_logo_make(&out->logos[item], out->pages, games[item].logo, err);
}

static bool make_leaves(struct printing *out, struct notes *notes, struct error *err)
{
    const struct programme_file *file = out->stock->file;
    const uint32_t cards = file->programme->books[out->kind]->cards;

    const size_t count = books_page_count(file, out->kind);

    out->leaves = memory_new(count, sizeof *out->leaves);
    for (size_t item = 0; item < file->programme->n_items; item++) {
        if (!has_pages(file, item, out->kind))
            continue;
        const struct face_order order = {out->stock,
                                         cards,
                                         leaf_card_area(&out->plan, file->programme->items[item]),
                                         out->sheet.card.x / out->paper.x,
                                         out->pages,
                                         notes};
        const struct face *face = find_face(out, &order, item, err);
        if (!face || !find_logo(out, item, err) || !interrupt_check(err))
            return false;
        for (uint32_t first = 0; first < cards; first += face->per_page) {
            struct leaf *leaf = &out->leaves[out->leaf_count++];
            *leaf = (struct leaf){item, face, first, MIN(face->per_page, cards - first),
                                  .number = out->leaf_count};
            leaf_draw(
                pages_begin_part(out->pages, (struct box){0, 0, out->paper.x, out->paper.y}, 1),
                &out->plan, out->stock, out->kind, leaf, count);
            leaf->part = pages_end_part(out->pages);
        }
    }
    return true;
}

/* nth is the book's place among those that are printed. */
static bool place_leaf(const struct printing *out, const struct leaf *leaf, struct box place,
                       uint32_t book, size_t nth, struct error *err)
{
    const size_t first = nth * out->stock->file->programme->books[out->kind]->cards + leaf->first;
    const double scale = box_width(place) / out->paper.x;
    bool ok = true;

    pages_push(out->pages, &(cairo_matrix_t){scale, 0, 0, scale, place.left, place.top});
    pages_place(out->pages, leaf->part);
    pen_logo_place(&out->logos[leaf->item], out->pages, out->plan.logo);
    leaf_numbers_place(&out->numbers, out->pages, &out->plan, book);
    for (uint32_t i = 0; ok && i < leaf->count; i++) {
        const struct card card = stock_card(&out->stock->games[leaf->item], out->kind, first + i);
        ok = face_draw(leaf->face, out->pages, face_place(leaf->face, i, leaf->count), &card, err);
    }
    pages_pop(out->pages);
    return ok;
}

/* Each sheet has the same page of each of these books, so one cut through the pile parts them. */
static bool add_pile(const struct printing *out, const uint32_t *books, uint32_t count, size_t nth,
                     struct error *err)
{
    for (const struct leaf *leaf = out->leaves; leaf < out->leaves + out->leaf_count; leaf++) {
        for (uint32_t i = 0; i < count; i++)
            if (!place_leaf(out, leaf, imposition_place(&out->sheet, (int)i), books[i], nth + i,
                            err))
                return false;
        if (out->marks)
            pen_place(out->pages, out->marks, (struct point){0, 0});
        pages_end_page(out->pages);
    }
    return interrupt_check(err);
}

static bool add_books(const struct printing *out, const struct progress *progress,
                      struct error *err)
{
    const struct card_set *set = &out->stock->books[out->kind];
    const uint32_t total = card_set_size(set);
    uint32_t pile[MOST_PER_SHEET];
    uint32_t piled = 0;
    uint32_t done = 0;
    bool ok = true;

    for (size_t i = 0; i < set->count; i++) {
        for (uint32_t book = set->ranges[i].first;
             ok && book <= set->ranges[i].last && !pages_failure(out->pages); book++) {
            pile[piled++] = book;
            if (piled < out->per_sheet && done + piled < total)
                continue;
            ok = add_pile(out, pile, piled, done, err);
            done += piled;
            piled = 0;
            progress_advance(progress, _("Writing"), done, total);
        }
    }
    progress_end(progress);
    return ok;
}

bool books_write(const struct stock *stock, int kind, struct books_options options,
                 const struct delivery *delivery, const char *name, struct error *err)
{
    FILE *stream = staging_create(&delivery->staging, name, err);
    if (!stream)
        return false;
    g_autofree struct printing *out = memory_new(1, sizeof *out);
    out->stock = stock;
    out->kind = kind;
    out->per_sheet = options.per_sheet;
    out->paper = pdf_paper_size(options.paper);
    out->sheet = impose(out->paper, options.per_sheet);
    out->plan = leaf_plan(out->paper, stock->file->programme);
    out->pages = pages_new(stream, out->sheet.sheet);
    out->marks = options.per_sheet > 1 ? make_marks(out->pages, &out->sheet) : 0;
    out->numbers =
        leaf_numbers_make(out->pages, &out->plan, stock->file->programme->books[kind]->copies);

    const bool ok = make_leaves(out, delivery->notes, err) &&
                    add_books(out, &delivery->progress, err) &&
                    pen_finish(out->pages, delivery->folder, name, err);
    for (size_t i = 0; i < stock->file->programme->n_items; i++)
        face_free(&out->faces[i]);
    pages_free(out->pages);
    free(out->leaves);
    return ok;
}
