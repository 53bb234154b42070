#include "bingoctl/books/book_page.h"

#include <glib.h>

#include "bingoctl/books/paint.h"
#include "bingoctl/cards/design/page.h"
#include "bingoctl/cli/amount.h"
#include "bingoctl/programme/wording.h"
#include "common/util/i18n.h"

#define RADIUS (3 * MM)
#define IN_A_ROW 4 /* the most stages in a row, counting the jackpot as one */
#define ROW_GAP (3 * MM)
#define RULES_HEIGHT (6 * MM)

struct book_page_plan book_page_plan(struct point paper, const Bingo__Programme *programme)
{
    const double left = PAINT_MARGIN;
    const double right = paper.x - PAINT_MARGIN;
    const double top = PAINT_MARGIN + 2 * MM; /* a staple goes above */
    const double bottom = paper.y - PAINT_MARGIN;
    return (struct book_page_plan){
        .band = {left, top, right, top + 19 * MM},
        .logo = {left, top, left + 24 * MM, top + 19 * MM},
        .badge = {right - 52 * MM, top + 2 * MM, right - 2 * MM, top + 17 * MM},
        .number = {right - 52 * MM, top + (programme->n_books > 1 ? 7 : 2) * MM, right - 2 * MM,
                   top + 17 * MM},
        .body = {left, top + 22 * MM, right, bottom - 8 * MM},
        .footer = {left, bottom - 6 * MM, right - 47 * MM, bottom},
        .barcode = {right - 45 * MM, bottom - 6 * MM, right, bottom},
    };
}

static int count_tiles(const Bingo__Item *game)
{
    return (int)game->n_prizes + (*game->jackpot != '\0');
}

static int count_rows(const Bingo__Item *game)
{
    return (count_tiles(game) + IN_A_ROW - 1) / IN_A_ROW;
}

static struct box stage_area(const struct book_page_plan *plan, const Bingo__Item *game)
{
    struct box area = plan->body;
    area.bottom =
        area.top +
        (count_rows(game) == 1 ? 17 * MM : count_rows(game) * (12 * MM + ROW_GAP) - ROW_GAP);
    return area;
}

/* A line below the stages, which has no height in a game without rules of its own. */
static struct box rules_area(const struct book_page_plan *plan, const Bingo__Programme *programme,
                             const Bingo__Item *game)
{
    g_autofree char *rules = wording_rules(programme, game);
    struct box area = stage_area(plan, game);

    area.top = area.bottom + (*rules ? MM : 0);
    area.bottom += *rules ? RULES_HEIGHT : 0;
    return area;
}

struct box book_page_card_area(const struct book_page_plan *plan, const Bingo__Programme *programme,
                               const Bingo__Item *game)
{
    struct box area = plan->body;
    area.top = rules_area(plan, programme, game).bottom + 3.5 * MM;
    return area;
}

static void draw_band(cairo_t *cr, const struct book_page_plan *plan,
                      const struct programme_file *file, size_t item)
{
    const Bingo__Programme *programme = file->programme;
    const Bingo__Item *game = programme->items[item];
    const char *ink = paint_color_on(game->color);
    g_autofree char *color = g_utf8_strup(game->color_name, -1);
    g_autofree char *number =
        g_strdup_printf(_("Game %zu of %zu"), wording_games_before(programme, item) + 1,
                        wording_games_before(programme, programme->n_items));
    struct box band = plan->band;

    if (file->games[item].logo)
        band.left = plan->logo.right + 3 * MM;
    paint_fill(cr, band, RADIUS, game->color, 1);
    paint_outline(cr, band, RADIUS, game->color, 1);
    paint_fill(cr, plan->badge, 2 * MM, PAINT_WHITE, 1);
    paint_outline(cr, plan->badge, 2 * MM, PAGE_INK, 0.8);
    const struct box words = {band.left + 5 * MM, band.top + 1.8 * MM, plan->badge.left - 4 * MM,
                              band.top + 6.8 * MM};
    paint_printf(cr, words, (struct paint_font){11, true, ink, PAINT_LEFT}, "%s%s%s", number,
                 *color ? "  ·  " : "", color);
    paint_text(cr, (struct box){words.left, words.bottom, words.right, band.bottom - 1.5 * MM},
               (struct paint_font){24, true, ink, PAINT_LEFT}, game->name);
}

/* Draws a small line above a large one. If the large one is empty, the small one is centred
 * vertically. */
static void draw_caption(cairo_t *cr, struct box box, const char *small, const char *large)
{
    const double split = box.top + box_height(box) * (*large ? 0.45 : 1);
    paint_text(cr, (struct box){box.left, box.top, box.right, split},
               (struct paint_font){13, !*large, PAGE_INK, PAINT_LEFT}, small);
    if (*large)
        paint_text(cr, (struct box){box.left, split, box.right, box.bottom},
                   (struct paint_font){17, true, PAGE_INK, PAINT_LEFT}, large);
}

static void draw_stages(cairo_t *cr, struct box area, const struct programme_file *file,
                        size_t item)
{
    const Bingo__Item *game = file->programme->items[item];
    const int count = count_tiles(game);
    const int rows = count_rows(game);
    const int columns = (count + rows - 1) / rows;

    for (int i = 0; i < count; i++) {
        struct box box = page_part(area, rows, columns, i / columns, i % columns, ROW_GAP);
        if (i == (int)game->n_prizes) {
            paint_outline(cr, box, 2 * MM, game->color, 1.5);
            box = box_around(box_center(box), box_width(box) - 6 * MM, box_height(box) - 2 * MM);
            draw_caption(cr, box, game->instead ? _("Or the jackpot") : _("Plus the jackpot"),
                         game->jackpot);
            continue;
        }
        g_autofree char *prize = wording_prize(file->programme, game, (size_t)i);
        g_autofree char *pattern = wording_pattern(game, (size_t)i);
        g_autofree char *title = game->n_prizes > 1 && !game->rules->together
                                     ? g_strdup_printf("%d. %s", i + 1, pattern)
                                     : g_strdup(pattern);
        draw_caption(cr, paint_pattern(cr, box, &file->games[item].format, game->rules->stages[i]),
                     title, prize);
    }
}

static void draw_footer(cairo_t *cr, struct box box, const struct book_decks *decks, int kind,
                        const struct book_page *page, size_t pages)
{
    const Bingo__Programme *programme = decks->file->programme;
    const Bingo__BookKind *book = programme->books[kind];
    const char *run = decks->games[page->item].info.run;
    const struct paint_font type = {9, false, PAGE_INK, PAINT_RIGHT};
    g_autoptr(GString) end = g_string_new(NULL);

    if (*run) {
        g_string_append_printf(end, _("Print run %s"), run);
        g_string_append(end, "  ·  ");
    }
    g_string_append_printf(end, _("Page %zu of %zu"), page->number, pages);
    paint_text(cr, box, type, end->str);
    box.right -= paint_text_width(type, end->str) + 5 * MM;
    paint_printf(cr, box, (struct paint_font){9, false, PAGE_INK, PAINT_LEFT}, "%s%s%s  ·  %s",
                 programme->title, *programme->title ? "  ·  " : "", book->name,
                 MONEY(book->price, programme->currency));
}

void book_page_draw(cairo_t *cr, const struct book_page_plan *plan, const struct book_decks *decks,
                    int kind, const struct book_page *page, size_t pages)
{
    const struct programme_file *file = decks->file;
    const Bingo__Item *game = file->programme->items[page->item];
    const char *color = game->color;
    g_autofree char *rules = wording_rules(file->programme, game);

    draw_band(cr, plan, file, page->item);
    if (file->programme->n_books > 1)
        paint_text(cr,
                   (struct box){plan->badge.left + 2 * MM, plan->badge.top + MM,
                                plan->badge.right - 2 * MM, plan->number.top + MM},
                   (struct paint_font){11, true, PAGE_INK, PAINT_CENTER},
                   file->programme->books[kind]->name);
    draw_stages(cr, stage_area(plan, game), file, page->item);
    if (*rules)
        paint_text(cr, rules_area(plan, file->programme, game),
                   (struct paint_font){11, true, PAGE_INK, PAINT_CENTER}, rules);
    card_look_draw_grounds(page->look, cr, page->count, color);
    draw_footer(cr, plan->footer, decks, kind, page, pages);
}
