#include "bingoctl/night/account/pdf.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <pango/pangocairo.h>

#include "bingoctl/media/bitmap.h"
#include "bingoctl/night/account/kept_file.h"
#include "common/util/i18n.h"

/* In points. */
enum {
    MARGIN = 54,
    AMOUNT_WIDTH = 100,
    SIGNATURE_HEIGHT = 56,
};

static const struct look {
    const char *font;
    double before;
    double indent;
    double keep; /* room that must be left below it, for what it heads */
} looks[] = {
    [LINE_TITLE] = {"Sans Bold 20px", 0, 0, 0}, [LINE_HEADING] = {"Sans Bold 13px", 16, 0, 60},
    [LINE_ITEM] = {"Sans Bold 10px", 8, 0, 40}, [LINE_PLAIN] = {"Sans 10px", 3, 0, 0},
    [LINE_DETAIL] = {"Sans 8.5px", 1.5, 14, 0}, [LINE_TOTAL] = {"Sans Bold 10px", 6, 0, 0},
};

struct page {
    cairo_t *cr;
    struct point size;
    const char *title;
    int number;
    double y;
};

static PangoLayout *lay_out(const struct page *page, const char *text, enum line_kind kind,
                            double width, PangoAlignment align)
{
    PangoLayout *layout = pango_cairo_create_layout(page->cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(looks[kind].font);

    pango_context_set_round_glyph_positions(pango_layout_get_context(layout), false);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, false);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, align);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

static void show(const struct page *page, const char *text, enum line_kind kind, double left,
                 double top, double width, PangoAlignment align)
{
    g_autoptr(PangoLayout) layout = lay_out(page, text, kind, width, align);
    cairo_move_to(page->cr, left, top);
    pango_cairo_show_layout(page->cr, layout);
}

static void rule(const struct page *page, double left, double right, double y)
{
    cairo_set_line_width(page->cr, 0.5);
    cairo_move_to(page->cr, left, y);
    cairo_line_to(page->cr, right, y);
    cairo_stroke(page->cr);
}

static void end_page(struct page *page)
{
    g_autofree char *footer = g_strdup_printf("%s · %d", page->title, ++page->number);
    show(page, footer, LINE_DETAIL, MARGIN, page->size.y - MARGIN * 0.7, page->size.x - 2 * MARGIN,
         PANGO_ALIGN_CENTER);
    cairo_show_page(page->cr);
    page->y = MARGIN;
}

/* Each receipt has pages of its own. */
static void begin_part(struct page *page, const char *title)
{
    if (page->title)
        end_page(page);
    page->title = title;
    page->number = 0;
}

static void need(struct page *page, double height)
{
    if (page->y + height > page->size.y - MARGIN)
        end_page(page);
}

/* Row by row, since the calls of a long game can run over a page. */
static void draw_line(struct page *page, const struct line *line)
{
    const struct look *look = &looks[line->kind];
    const double left = MARGIN + look->indent;
    g_autoptr(PangoLayout) layout =
        lay_out(page, line->text, line->kind,
                page->size.x - MARGIN - left - (line->kind == LINE_TITLE ? 0 : AMOUNT_WIDTH),
                PANGO_ALIGN_LEFT);
    const double baseline = pango_units_to_double(pango_layout_get_baseline(layout));

    page->y += look->before;
    for (int row = 0; row < pango_layout_get_line_count(layout); row++) {
        need(page, baseline * 1.3 + look->keep);
        if (row == 0 && line->kind == LINE_TOTAL)
            rule(page, page->size.x - MARGIN - AMOUNT_WIDTH, page->size.x - MARGIN, page->y - 2);
        if (row == 0 && line->amount)
            show(page, line->amount, line->kind, MARGIN, page->y, page->size.x - 2 * MARGIN,
                 PANGO_ALIGN_RIGHT);
        cairo_move_to(page->cr, left, page->y + baseline);
        pango_cairo_show_layout_line(page->cr, pango_layout_get_line_readonly(layout, row));
        page->y += baseline * 1.3;
    }
    if (line->kind == LINE_HEADING)
        rule(page, MARGIN, page->size.x - MARGIN, page->y += 1);
}

static void draw_signatures(struct page *page, const struct line *line)
{
    const char *const labels[] = {line->text, _("Treasurer: name, signature and date")};
    const double width = (page->size.x - 3 * MARGIN) / 2.0;

    need(page, SIGNATURE_HEIGHT + 16);
    for (int i = 0; i < 2; i++) {
        const double left = MARGIN + i * (width + MARGIN);
        rule(page, left, left + width, page->y + SIGNATURE_HEIGHT);
        show(page, labels[i], LINE_DETAIL, left, page->y + SIGNATURE_HEIGHT + 3, width,
             PANGO_ALIGN_LEFT);
    }
}

bool account_pdf_write(const struct lines *lines, enum paper paper, const char *path,
                       struct error *err)
{
    const struct point size = pdf_paper_size(paper);
    g_autoptr(GString) bytes = g_string_new(NULL);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(bitmap_collect, bytes, size.x, size.y);
    struct page page = {cairo_create(surface), size, NULL, 0, MARGIN};

    for (guint i = 0; i < lines->of->len; i++) {
        const struct line *line = &g_array_index(lines->of, struct line, i);
        if (line->kind == LINE_TITLE)
            begin_part(&page, line[1].text);
        if (line->kind == LINE_SIGNATURES)
            draw_signatures(&page, line);
        else
            draw_line(&page, line);
    }
    end_page(&page);
    cairo_surface_finish(surface);
    const cairo_status_t status = cairo_surface_status(surface);
    cairo_destroy(page.cr);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), path,
                         cairo_status_to_string(status));
    return kept_file_write(path, bytes->str, bytes->len, err);
}
