#include "bingoctl/cards/pdf/pdf.h"

#include <glib.h>
#include <langinfo.h>

#include "bingoctl/cards/pdf/bleed.h"
#include "bingoctl/cards/pdf/imposition.h"
#include "bingoctl/cards/pdf/parts.h"
#include "common/util/i18n.h"

#define LEAST_CARD (10 * POINTS_PER_MM)

static const struct {
    const char *name;
    struct point size; /* in points */
} papers[] = {
    [PAPER_A4] = {"a4", {595.276, 841.89}}, [PAPER_LETTER] = {"letter", {612, 792}},
    [PAPER_A3] = {"a3", {841.89, 1190.55}}, [PAPER_A5] = {"a5", {419.528, 595.276}},
    [PAPER_LEGAL] = {"legal", {612, 1008}},
};

struct pdf {
    const char *name;
    struct imposition imposition;
    double scale; /* points on the sheet to a pixel of the template */
    int run;      /* cards that stay together, one below the other: a strip, or 1 */
    int runs;     /* that were begun on the current page */
    uint32_t last_run;
    bool stacked;
    uint32_t stack_runs;  /* if so, how many there are in all, */
    uint32_t stack_pages; /* and on how many pages */
    uint32_t page;        /* the current one, from 0 */
    struct bleed bleed;   /* zeroed without any */
    struct parts *parts;
    struct pages *pages;
    unsigned marks; /* the part with the cut marks */
};

/* In points. nl_langinfo returns these millimetres in the first bytes of a pointer. */
static double locale_length(nl_item item)
{
    const union {
        const char *text;
        unsigned number;
    } value = {nl_langinfo(item)};
    return value.number * POINTS_PER_MM;
}

enum paper pdf_paper_of_locale(void)
{
    const struct point size = {locale_length(_NL_PAPER_WIDTH), locale_length(_NL_PAPER_HEIGHT)};
    enum paper nearest = PAPER_A4;
    double least = INFINITY;

    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        const double off = hypot(papers[i].size.x - size.x, papers[i].size.y - size.y);
        if (off < least) {
            least = off;
            nearest = (enum paper)i;
        }
    }
    return nearest;
}

bool pdf_paper_read(const char *name, enum paper *paper, struct error *err)
{
    *paper = pdf_paper_of_locale();
    for (size_t i = 0; name && i < G_N_ELEMENTS(papers); i++) {
        if (g_ascii_strcasecmp(name, papers[i].name) == 0) {
            *paper = (enum paper)i;
            return true;
        }
    }
    return !name || error_set(err, CODE_BAD_VALUE,
                              _("{--paper} takes a4, a3, a5, letter or legal, not \"%s\""), name);
}

const char *pdf_paper_name(enum paper paper)
{
    return papers[paper].name;
}

struct point pdf_paper_size(enum paper paper)
{
    return papers[paper].size;
}

bool pdf_per_page_is_valid(const struct format *format, uint32_t per_page)
{
    if (per_page >= 1 && per_page <= 3)
        return true;
    if (format->kind == FORMAT_90)
        return per_page > 0 && per_page <= 3 * FORMAT_STRIP && per_page % FORMAT_STRIP == 0;
    return per_page == 4 || per_page == 6 || per_page == 8 || per_page == 9 || per_page == 12;
}

static bool check(const struct pdf *pdf, struct error *err)
{
    const char *failure = pages_failure(pdf->pages);
    return !failure ||
           error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), pdf->name, failure);
}

void pdf_free(struct pdf *pdf)
{
    parts_free(pdf->parts);
    pages_free(pdf->pages);
    g_free(pdf);
}

static int run_of(const struct layout *layout)
{
    const bool strips =
        layout->info.format.kind == FORMAT_90 && layout->template->kind == TEMPLATE_CARD;
    return strips ? FORMAT_STRIP : 1;
}

bool pdf_arrange(struct point card, int run, const struct sheet_options *options,
                 struct imposition *imposition, struct error *err)
{
    const int per_page = (int)options->per_page;
    *imposition = imposition_arrange(&(struct sheet_plan){
        .paper = papers[options->paper].size,
        .card = card,
        .count = per_page < run ? per_page * run : per_page,
        .strip = run > 1 ? run : 0,
        .margin = options->margin * POINTS_PER_MM,
        .bleed = options->bleed * POINTS_PER_MM,
    });
    return fmax(imposition->card.x, imposition->card.y) >= LEAST_CARD ||
           error_set(err, CODE_BAD_VALUE,
                     _("the margin and the bleed leave no room for the cards; reduce them, "
                       "put fewer cards on a page, or choose larger paper"));
}

static bool arrange(const struct layout *layout, const struct sheet_options *options,
                    struct imposition *imposition, struct error *err)
{
    return pdf_arrange((struct point){layout->page.right, layout->page.bottom}, run_of(layout),
                       options, imposition, err);
}

unsigned pdf_make_marks(struct pages *pages, const struct imposition *imposition)
{
    if (imposition->bleed > 0)
        pages_set_trim(pages, imposition_block(imposition), imposition->bleed);
    imposition_draw_marks(
        imposition,
        pages_begin_part(pages, (struct box){0, 0, imposition->sheet.x, imposition->sheet.y}, 1));
    return pages_end_part(pages);
}

bool pdf_find_scale(const struct layout *layout, const struct sheet_options *options, double *scale,
                    struct error *err)
{
    struct imposition imposition;
    const bool ok = arrange(layout, options, &imposition, err);
    *scale = imposition.card.x / layout->page.right / POINTS_PER_PIXEL;
    return ok;
}

struct pdf *pdf_new(FILE *stream, const char *name, const struct layout *layout,
                    const struct sheet_options *options, struct error *err)
{
    struct imposition imposition;
    if (!arrange(layout, options, &imposition, err)) {
        fclose(stream);
        return NULL;
    }
    struct pdf *pdf = g_new0(struct pdf, 1);
    *pdf = (struct pdf){name,
                        imposition,
                        .scale = imposition.card.x / layout->page.right,
                        .run = run_of(layout),
                        .stacked = options->stacked,
                        .pages = pages_new(stream, imposition.sheet)};
    pdf->parts = parts_new(layout, pdf->pages);

    pdf->marks = pdf_make_marks(pdf->pages, &imposition);
    if (imposition.bleed > 0 &&
        !bleed_make(&pdf->bleed, layout, pdf->pages, imposition.bleed, pdf->scale, err))
        g_clear_pointer(&pdf, pdf_free);
    return pdf;
}

static uint32_t runs_a_page(const struct pdf *pdf)
{
    return (uint32_t)(pdf->imposition.columns * pdf->imposition.rows / pdf->run);
}

void pdf_order(struct pdf *pdf, uint32_t *indexes, uint32_t count)
{
    if (!pdf->stacked)
        return;
    g_autofree uint32_t *rising = g_memdup2(indexes, count * sizeof *indexes);
    g_autofree uint32_t *starts = g_new0(uint32_t, (size_t)count + 1);
    uint32_t runs = 0;
    for (uint32_t i = 0; i < count; i++)
        if (i == 0 || rising[i] / (uint32_t)pdf->run != rising[i - 1] / (uint32_t)pdf->run)
            starts[runs++] = i;
    starts[runs] = count;
    pdf->stack_runs = runs;
    pdf->stack_pages = (runs + runs_a_page(pdf) - 1) / runs_a_page(pdf);
    for (uint32_t page = 0; page < pdf->stack_pages; page++)
        for (uint32_t run = page; run < runs; run += pdf->stack_pages)
            for (uint32_t i = starts[run]; i < starts[run + 1]; i++)
                *indexes++ = rising[i];
}

/* With --cut-stack, the last piles are one card shorter, so a late page is full with fewer
 * cards. */
static bool page_is_full(const struct pdf *pdf)
{
    if (pdf->stack_pages)
        return pdf->page + (uint32_t)pdf->runs * pdf->stack_pages >= pdf->stack_runs;
    return (uint32_t)pdf->runs == runs_a_page(pdf);
}

/* The tickets of a strip touch, so only its ends bleed up and down. */
static void place_bleed(const struct pdf *pdf, int row)
{
    pages_place(pdf->pages, pdf->bleed.sides);
    if (row == 0)
        pages_place(pdf->pages, pdf->bleed.top);
    if (row == pdf->run - 1)
        pages_place(pdf->pages, pdf->bleed.bottom);
}

static void end_page(struct pdf *pdf)
{
    pages_push(pdf->pages, &(cairo_matrix_t){.xx = 1, .yy = 1});
    pages_place(pdf->pages, pdf->marks);
    pages_pop(pdf->pages);
    pages_end_page(pdf->pages);
    pdf->runs = 0;
    pdf->page++;
}

bool pdf_add(struct pdf *pdf, const struct card *card, uint32_t index, struct error *err)
{
    const struct imposition *sheet = &pdf->imposition;
    const uint32_t run = index / (uint32_t)pdf->run;
    if (pdf->runs == 0 || run != pdf->last_run) {
        if (page_is_full(pdf))
            end_page(pdf);
        pdf->runs++;
        pdf->last_run = run;
    }
    const int row = (int)(index % (uint32_t)pdf->run);
    struct box place = imposition_place(sheet, pdf->runs - 1 + row * sheet->columns);
    pages_push(pdf->pages, &(cairo_matrix_t){pdf->scale, 0, 0, pdf->scale, place.left, place.top});
    if (pdf->bleed.sides)
        place_bleed(pdf, row);
    bool ok = parts_draw(pdf->parts, card, err);
    pages_pop(pdf->pages);
    return ok && check(pdf, err);
}

bool pdf_finish(struct pdf *pdf, struct error *err)
{
    if (pdf->runs > 0)
        end_page(pdf);
    pages_finish(pdf->pages);
    return check(pdf, err);
}
