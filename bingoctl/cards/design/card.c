#include "bingoctl/cards/design/design.h"

#include <glib.h>

#include "bingoctl/cards/design/page.h"
#include "common/util/i18n.h"

#define SHORT_SIDE 560.0
#define LONG_SIDE 760.0
#define UPRIGHT_LETTERS 36 /* with more letters across, a card is turned to landscape */
#define FOOTER 66.0
#define TICKET_HEIGHT 184.0 /* six fill a page, and so do twelve on its side */
#define TICKET_STUB 150.0
#define BARCODE "id=\"barcode\" fill=\"#fff\""

const char *design_title(const struct needs *needs)
{
    /* Letters above the columns mostly spell BINGO already. */
    return needs_letter(needs, 0) ? _("Good luck!") : _("Bingo");
}

static bool is_free(const struct format *format, int row, int column)
{
    return format->free_center && row * format->columns + column == format_center(format);
}

static void add_fields(GString *out, const struct format *format, struct box area, double gap,
                       double size)
{
    const int columns = format_printed_columns(format);
    for (int row = 0; row < format->rows; row++) {
        for (int column = 0; column < columns; column++) {
            const bool center = is_free(format, row, column);
            g_autofree char *field = g_strdup_printf("${%d,%d}", row + 1, column + 1);
            g_autofree char *more = g_strdup_printf("id=\"cell-%d-%d\"%s", row + 1, column + 1,
                                                    center ? " fill=\"" PAGE_ACCENT "\"" : "");
            page_text(out, box_center(page_part(area, format->rows, columns, row, column, gap)),
                      size, more, center ? "${center}" : field);
        }
    }
}

/* most is the largest font size, as a share of a tile's height. */
static void add_tiles(GString *out, const struct needs *needs, struct box area, double most)
{
    const struct format *format = &needs->format;
    const double gap = MAX(format->rows, format->columns) > 5 ? 5 : 8;
    const struct box tile = page_part(area, format->rows, format->columns, 0, 0, gap);
    g_string_append(out, "  <g id=\"grid\" stroke=\"" PAGE_INK "\" stroke-width=\"1.75\">\n");
    for (int row = 0; row < format->rows; row++) {
        for (int column = 0; column < format->columns; column++) {
            g_autofree char *fill = g_strdup_printf(
                "fill=\"%s\"",
                is_free(format, row, column) ? "#fff6d6" : page_column_colors(format, column).tint);
            page_rect(out, page_part(area, format->rows, format->columns, row, column, gap),
                      gap + 2, fill);
        }
    }
    g_string_append(out, "  </g>\n");
    /* Numbers keep this size, so three digits need a smaller one than two. Words are fitted. */
    const double letters = CLAMP(needs->symbol_width, 2.4, 3.4);
    add_fields(out, format, area, gap,
               round(fmin(box_width(tile) * 1.35 / letters, box_height(tile) * most)));
}

static void add_footer(GString *out, struct point size)
{
    const double base = size.y - 31;
    page_text(out, (struct point){PAGE_MARGIN + 2, base - 5}, 15,
              "text-anchor=\"start\" font-weight=\"normal\"", _("Name"));
    g_string_append_printf(out, "  <path d=\"M%g %gH%g\" stroke=\"" PAGE_QUIET "\"/>\n",
                           PAGE_MARGIN + 60, base + 1, size.x - PAGE_MARGIN - 100);
    page_text(out, (struct point){size.x - PAGE_MARGIN - 2, base - 4}, 12,
              "text-anchor=\"end\" font-weight=\"normal\" fill=\"" PAGE_QUIET "\"", "${run}");
}

static void design_tiles(const struct needs *needs, GString *out)
{
    const struct format *format = &needs->format;
    const bool wide =
        format->columns > format->rows || needs->word_width * format->columns > UPRIGHT_LETTERS;
    const struct point size =
        wide ? (struct point){LONG_SIDE, SHORT_SIDE} : (struct point){SHORT_SIDE, LONG_SIDE};
    struct box area = {PAGE_MARGIN, PAGE_BODY, size.x - PAGE_MARGIN, size.y - FOOTER};
    page_begin(out, size, 10);
    page_header(out, size, _("CARD"), "${card_number}", needs->digits);
    if (page_has_headings(needs)) {
        const double height = !needs_letter(needs, 0) ? 42 : wide ? 54 : 78;
        page_headings(out, needs, (struct box){area.left, area.top, area.right, area.top + height});
        area.top += height + 8;
    }
    add_tiles(out, needs, area, 0.56);
    add_footer(out, size);
    page_end(out);
}

static void add_ticket_lines(GString *out, const struct format *format, struct box area)
{
    const int columns = format_printed_columns(format);
    /* Tickets are won by rows, so the lines between rows are bolder. */
    g_string_append(out, "  <path stroke=\"" PAGE_QUIET "\" d=\"");
    for (int column = 1; column < columns; column++)
        g_string_append_printf(out, "M%.5g %gV%g", page_part(area, 1, columns, 0, column, 0).left,
                               area.top, area.bottom);
    g_string_append_printf(out,
                           "\"/>\n  <path stroke=\"" PAGE_INK "\" stroke-width=\"2\" d=\"M%g %gV%g",
                           area.left, area.top, area.bottom);
    for (int row = 1; row < format->rows; row++)
        g_string_append_printf(out, "M%g %.5gH%g", area.left,
                               page_part(area, format->rows, 1, row, 0, 0).top, area.right);
    g_string_append(out, "\"/>\n");
}

static void design_ticket(const struct format *format, GString *out)
{
    const double inset = 6;
    const double middle = (inset + TICKET_STUB) / 2;
    const struct box area = {TICKET_STUB, inset, LONG_SIDE - inset, TICKET_HEIGHT - inset};
    page_begin(out, (struct point){LONG_SIDE, TICKET_HEIGHT}, inset);
    page_emblem(out, box_around((struct point){middle, 42}, 110, 54));
    page_text(out, (struct point){middle, 98}, 26, "id=\"title\"", "${title}");
    g_string_append_printf(
        out, "  <path d=\"M%g 127H%g\" stroke=\"" PAGE_ACCENT "\" stroke-width=\"1.5\"/>\n",
        inset + 12, TICKET_STUB - 12);
    page_text(out, (struct point){middle, 145}, 20, "id=\"number\"", "Nº ${card_number}");
    page_text(out, (struct point){middle, 165}, 11,
              "font-weight=\"normal\" fill=\"" PAGE_QUIET "\"", "${run}");

    add_ticket_lines(out, format, area);
    add_fields(out, format, area, 0, 40);
    page_end(out);
}

void design_card(const struct needs *needs, GString *out)
{
    if (needs->format.kind == FORMAT_90)
        design_ticket(&needs->format, out);
    else
        design_tiles(needs, out);
}

static void add_face_heading(GString *out, const struct needs *needs, struct box band)
{
    const struct format *format = &needs->format;
    if (!needs_letter(needs, 0))
        page_headings(out, needs, band);
    for (int column = 0; column < format->columns && needs_letter(needs, 0); column++)
        page_text(out, box_center(page_part(band, 1, format->columns, 0, column, 8)), 44, "",
                  (char[]){needs_letter(needs, column), '\0'});
}

void design_book_card(const struct needs *needs, double shape, GString *out)
{
    const struct format *format = &needs->format;
    const bool ticket = format->kind == FORMAT_90;
    const double width = ticket ? LONG_SIDE : round(SHORT_SIDE * sqrt(shape));
    const struct point size = {width, round(width / shape)};

    page_open(out, size);
    if (ticket) {
        const struct box area = {100, 7, size.x - 7, size.y - 7};
        const double middle = (area.left + 32) / 2;
        page_rect(out, (struct box){8, area.top, 32, area.bottom}, 0, BARCODE);
        page_text(out, (struct point){middle, size.y / 2 - 12}, 14, "font-weight=\"normal\"", "Nº");
        page_text(out, (struct point){middle, size.y / 2 + 8}, MIN(22, 104 / needs->digits), "",
                  "${card_number}");
        page_rect(out, area, 4, "fill=\"#fff\" stroke=\"" PAGE_INK "\" stroke-width=\"2\"");
        add_ticket_lines(out, format, area);
        add_fields(out, format, area, 0, MIN(46, round(box_height(area) / 3 * 0.78)));
    } else {
        struct box area = {14, 14, size.x - 14, size.y - 56};
        const struct box code = {size.x - 14 - MIN(330, size.x * 0.56), area.bottom + 8, area.right,
                                 size.y - 9};
        if (page_has_headings(needs)) {
            add_face_heading(out, needs,
                             (struct box){area.left, area.top, area.right, area.top + 42});
            area.top += 50;
        }
        add_tiles(out, needs, area, needs->numbers ? 0.78 : 0.56);
        page_text(out, (struct point){(area.left + code.left) / 2, box_center(code).y}, 25, "",
                  "Nº ${card_number}");
        page_rect(out, code, 0, BARCODE);
    }
    page_end(out);
}
