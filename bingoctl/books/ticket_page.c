#include "bingoctl/books/ticket_page.h"

#include "bingoctl/books/paint.h"
#include "bingoctl/cards/design/page.h"
#include "bingoctl/cli/amount.h"
#include "bingoctl/programme/wording.h"
#include "common/util/i18n.h"

#define EDGE (7 * MM)
#define ROW (5.4 * MM)
#define MOST_PRIZES_HEIGHT (60 * MM)
#define ONE_COLUMN_GAMES 5
#define MOST_GAMES 24 /* that are listed */
#define LONG_LINE 48  /* letters, for which half the width is too little */

static int count_games(const Bingo__Programme *programme, int kind, bool *has_long_line)
{
    int count = 0;

    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *game = programme->items[i];
        if (!programme_has_kind(game, kind))
            continue;
        g_autofree char *prizes = wording_prizes(programme, game);
        *has_long_line |= g_utf8_strlen(game->name, -1) + g_utf8_strlen(prizes, -1) > LONG_LINE;
        count++;
    }
    return count;
}

struct ticket_plan ticket_plan(const Bingo__Programme *programme, int kind)
{
    const struct point size = {148 * MM, 210 * MM};
    const double right = size.x - EDGE;
    const struct box head = {EDGE, EDGE, right, EDGE + 28 * MM};
    const struct box number = {right - 44 * MM, head.top + 2 * MM, right - 2 * MM,
                               head.top + 13 * MM};
    const struct box stub = {EDGE, size.y - EDGE - 26 * MM, right, size.y - EDGE};
    bool has_long_line = false;
    const int games = MIN(count_games(programme, kind, &has_long_line), MOST_GAMES);
    const int columns = games <= (has_long_line ? 2 : 1) * ONE_COLUMN_GAMES ? 1 : 2;
    const int rows = (games + columns - 1) / columns;
    const double bottom = stub.top - 10 * MM;
    const double top = bottom - fmin(rows * ROW * (has_long_line ? 1.4 : 1), MOST_PRIZES_HEIGHT);

    return (struct ticket_plan){
        .size = size,
        .head = head,
        .logo = {head.left + 2 * MM, head.top + 3 * MM, head.left + 24 * MM, head.bottom - 3 * MM},
        .number = number,
        .cards = {EDGE, head.bottom + 3 * MM, right, top - 2.5 * MM},
        .prizes = {EDGE, top, right, bottom},
        .columns = columns,
        .stub = stub,
        .to_stub = {-3 * MM, stub.top - number.top},
        .buyer = {EDGE + 18 * MM, stub.top + 8 * MM, right - 58 * MM, stub.top + 15.5 * MM},
        .barcode = {right - 54 * MM, stub.bottom - 13 * MM, right, stub.bottom},
    };
}

static void rule(cairo_t *cr, double left, double right, double y, double dash)
{
    cairo_set_source_rgb(cr, 0.34, 0.38, 0.47);
    cairo_set_line_width(cr, 0.6);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    cairo_move_to(cr, left, y);
    cairo_line_to(cr, right, y);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_head(cairo_t *cr, const struct ticket_plan *plan,
                      const Bingo__Programme *programme, const Bingo__BookKind *kind, bool has_logo,
                      const char *color)
{
    const double left = has_logo ? plan->logo.right + 3 * MM : plan->head.left + 4 * MM;
    const double right = plan->number.left - 3 * MM;
    const double top = plan->head.top;
    const struct box badge = {plan->number.left, plan->number.top, plan->number.right,
                              plan->head.bottom - 2 * MM};
    g_autofree char *when = wording_when(programme);
    g_autofree char *offers = wording_offers(programme, kind);
    const double split = badge.bottom - (*offers ? 6 : 1) * MM;

    paint_fill(cr, plan->head, 3 * MM, color, 0.16);
    paint_outline(cr, plan->head, 3 * MM, color, 1.5);
    paint_fill(cr, badge, 2 * MM, PAINT_WHITE, 1);
    paint_outline(cr, badge, 2 * MM, PAGE_INK, 0.8);
    paint_text(
        cr,
        (struct box){left, top + 2 * MM, right, top + (*when || *programme->place ? 14 : 26) * MM},
        (struct paint_font){24, true, PAGE_INK, PAINT_LEFT}, wording_title(programme->title));
    paint_text(cr, (struct box){left, top + 14 * MM, right, top + 20 * MM},
               (struct paint_font){12, true, PAGE_INK, PAINT_LEFT}, when);
    paint_text(cr, (struct box){left, top + 20 * MM, right, top + 26.5 * MM},
               (struct paint_font){12, false, PAGE_INK, PAINT_LEFT}, programme->place);
    paint_text(cr, (struct box){badge.left + MM, plan->number.bottom - MM, badge.right - MM, split},
               (struct paint_font){15, true, PAGE_ACCENT, PAINT_CENTER},
               MONEY(kind->price, programme->currency));
    paint_text(cr, (struct box){badge.left + MM, split, badge.right - MM, badge.bottom - MM},
               (struct paint_font){10, false, PAGE_INK, PAINT_CENTER}, offers);
}

static void draw_prizes(cairo_t *cr, const struct ticket_plan *plan,
                        const Bingo__Programme *programme, int kind)
{
    const int games = count_games(programme, kind, &(bool){false});
    const int rows = (MIN(games, MOST_GAMES) + plan->columns - 1) / plan->columns;
    int nth = 0;

    for (size_t i = 0; i < programme->n_items && nth < MOST_GAMES; i++) {
        const Bingo__Item *game = programme->items[i];
        if (!programme_has_kind(game, kind))
            continue;
        struct box row = page_part(plan->prizes, rows, plan->columns, nth % rows, nth / rows, 0);
        struct paint_font type = {10.5, true, PAGE_INK, PAINT_LEFT};
        g_autofree char *prizes = wording_prizes(programme, game);
        row.right -= 2 * MM;
        if (++nth == MOST_GAMES && games > MOST_GAMES) {
            paint_printf(cr, row, type, _("And %d more games"), games - nth + 1);
            continue;
        }
        const double split =
            row.left + fmin(paint_text_width(type, game->name) + 1, box_width(row) * 0.45);
        paint_text(cr, (struct box){row.left, row.top, split, row.bottom}, type, game->name);
        type.bold = false;
        paint_text(cr, (struct box){split + 2 * MM, row.top, row.right, row.bottom}, type, prizes);
    }
}

static void draw_stub(cairo_t *cr, const struct ticket_plan *plan,
                      const Bingo__Programme *programme, const Bingo__BookKind *kind)
{
    const struct box stub = plan->stub;
    const char *const labels[] = {_("Name"), _("Phone")};

    rule(cr, 0, plan->size.x, stub.top - 3 * MM, 4);
    paint_printf(cr, (struct box){stub.left, stub.top, plan->buyer.right, stub.top + 6 * MM},
                 (struct paint_font){11, true, PAGE_INK, PAINT_LEFT}, "%s%s%s",
                 wording_title(programme->title), programme->n_books > 1 ? " · " : "",
                 programme->n_books > 1 ? kind->name : "");
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        const double y = plan->buyer.bottom + (double)i * 10 * MM;
        paint_text(cr, (struct box){stub.left, y - 5 * MM, plan->buyer.left - MM, y},
                   (struct paint_font){10, false, PAGE_QUIET, PAINT_LEFT}, labels[i]);
        rule(cr, plan->buyer.left, plan->buyer.right, y, 0);
    }
}

void ticket_page_draw(cairo_t *cr, const struct ticket_plan *plan, const struct book_decks *decks,
                      int kind, size_t item, const struct card_look *look)
{
    const Bingo__Programme *programme = decks->file->programme;
    const Bingo__BookKind *its = programme->books[kind];
    const char *color = programme->items[item]->color;
    const char *run = decks->games[item].info.run;
    g_autoptr(GString) foot = g_string_new(NULL);

    draw_head(cr, plan, programme, its, decks->file->games[item].logo != NULL, color);
    card_look_draw_grounds(look, cr, its->cards, color);
    draw_prizes(cr, plan, programme, kind);
    if (programme->n_books > 1)
        g_string_append_printf(foot, "%s  ·  ", its->name);
    g_string_append(foot, _("Keep this ticket: it plays all these games."));
    if (*run) {
        g_string_append(foot, "  ·  ");
        g_string_append_printf(foot, _("Print run %s"), run);
    }
    paint_text(cr,
               (struct box){plan->prizes.left, plan->prizes.bottom + MM, plan->prizes.right,
                            plan->prizes.bottom + 5 * MM},
               (struct paint_font){9, false, PAGE_QUIET, PAINT_LEFT}, foot->str);
    draw_stub(cr, plan, programme, its);
}
