#include "bingoctl/cards/night/leaf.h"

#include "bingoctl/cards/design/page.h"
#include "bingoctl/cards/night/pen.h"
#include "bingoctl/cards/night/wording.h"
#include "bingoctl/cli/amount.h"
#include "common/util/i18n.h"

#define RADIUS (3 * MM)
#define TINT 0.16
#define IN_A_ROW 4 /* stages, with the jackpot */
#define ROW_GAP (3 * MM)

struct leaf_plan leaf_plan(struct point paper, const Bingo__Programme *programme)
{
    const double left = PEN_MARGIN;
    const double right = paper.x - PEN_MARGIN;
    const double top = PEN_MARGIN + 2 * MM; /* a staple goes above */
    const double bottom = paper.y - PEN_MARGIN;
    return (struct leaf_plan){
        .band = {left, top, right, top + 19 * MM},
        .logo = {left, top, left + 24 * MM, top + 19 * MM},
        .badge = {right - 52 * MM, top + 2 * MM, right - 2 * MM, top + 17 * MM},
        .number = {right - 52 * MM, top + (programme->n_books > 1 ? 7 : 2) * MM, right - 2 * MM,
                   top + 17 * MM},
        .body = {left, top + 22 * MM, right, bottom - 7 * MM},
        .footer = {left, bottom - 5 * MM, right, bottom},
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

static struct box stage_area(const struct leaf_plan *plan, const Bingo__Item *game)
{
    struct box area = plan->body;
    area.bottom =
        area.top +
        (count_rows(game) == 1 ? 17 * MM : count_rows(game) * (12 * MM + ROW_GAP) - ROW_GAP);
    return area;
}

struct box leaf_card_area(const struct leaf_plan *plan, const Bingo__Item *game)
{
    struct box area = plan->body;
    area.top = stage_area(plan, game).bottom + 3.5 * MM;
    return area;
}

static void draw_band(cairo_t *cr, const struct leaf_plan *plan, const struct programme_file *file,
                      size_t item)
{
    const Bingo__Programme *programme = file->programme;
    const Bingo__Item *game = programme->items[item];
    const char *ink = pen_color_on(game->color);
    g_autofree char *color = g_utf8_strup(game->color_name, -1);
    g_autofree char *number =
        memory_printf(_("Game %zu of %zu"), wording_games_before(programme, item) + 1,
                      wording_games_before(programme, programme->n_items));
    struct box band = plan->band;

    if (file->games[item].logo)
        band.left = plan->logo.right + 3 * MM;
    pen_fill(cr, band, RADIUS, game->color, 1);
    pen_outline(cr, band, RADIUS, game->color, 1);
    pen_fill(cr, plan->badge, 2 * MM, PEN_WHITE, 1);
    pen_outline(cr, plan->badge, 2 * MM, PAGE_INK, 0.8);
    const struct box words = {band.left + 5 * MM, band.top + 1.8 * MM, plan->badge.left - 4 * MM,
                              band.top + 6.8 * MM};
    pen_printf(cr, words, (struct pen_type){11, true, ink, PEN_LEFT}, "%s%s%s", number,
               *color ? "  ·  " : "", color);
    pen_text(cr, (struct box){words.left, words.bottom, words.right, band.bottom - 1.5 * MM},
             (struct pen_type){24, true, ink, PEN_LEFT}, game->name);
}

/* A line of small words over one of large, or in the middle if the large are none. */
static void draw_caption(cairo_t *cr, struct box box, const char *small, const char *large)
{
    const double split = box.top + box_height(box) * (*large ? 0.45 : 1);
    pen_text(cr, (struct box){box.left, box.top, box.right, split},
             (struct pen_type){13, !*large, PAGE_INK, PEN_LEFT}, small);
    if (*large)
        pen_text(cr, (struct box){box.left, split, box.right, box.bottom},
                 (struct pen_type){17, true, PAGE_INK, PEN_LEFT}, large);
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
            pen_outline(cr, box, 2 * MM, game->color, 1.5);
            box = box_around(box_center(box), box_width(box) - 6 * MM, box_height(box) - 2 * MM);
            draw_caption(cr, box, game->instead ? _("Or the jackpot") : _("Plus the jackpot"),
                         game->jackpot);
            continue;
        }
        g_autofree char *prize = wording_prize(file->programme, game, (size_t)i);
        g_autofree char *pattern = wording_pattern(game->rules->stages[i]);
        g_autofree char *title =
            game->n_prizes > 1 ? memory_printf("%d. %s", i + 1, pattern) : g_strdup(pattern);
        draw_caption(cr, pen_pattern(cr, box, &file->games[item].format, game->rules->stages[i]),
                     title, prize);
    }
}

static void draw_footer(cairo_t *cr, struct box box, const struct stock *stock, int kind,
                        const struct leaf *leaf, size_t pages)
{
    const Bingo__Programme *programme = stock->file->programme;
    const Bingo__BookKind *book = programme->books[kind];
    const char *run = stock->games[leaf->item].info.run;
    const struct pen_type type = {9, false, PAGE_INK, PEN_RIGHT};
    SCOPED(buffer) end = {0};

    if (*run) {
        buffer_printf(&end, _("Print run %s"), run);
        buffer_add_text(&end, "  ·  ");
    }
    buffer_printf(&end, _("Page %zu of %zu"), leaf->number, pages);
    pen_text(cr, box, type, end.data);
    box.right -= pen_text_width(type, end.data) + 5 * MM;
    pen_printf(cr, box, (struct pen_type){9, false, PAGE_INK, PEN_LEFT}, "%s%s%s  ·  %s",
               programme->title, *programme->title ? "  ·  " : "", book->name,
               MONEY(book->price, programme->currency));
}

void leaf_draw(cairo_t *cr, const struct leaf_plan *plan, const struct stock *stock, int kind,
               const struct leaf *leaf, size_t pages)
{
    const struct programme_file *file = stock->file;
    const char *color = file->programme->items[leaf->item]->color;

    draw_band(cr, plan, file, leaf->item);
    if (file->programme->n_books > 1)
        pen_text(cr,
                 (struct box){plan->badge.left + 2 * MM, plan->badge.top + MM,
                              plan->badge.right - 2 * MM, plan->number.top + MM},
                 (struct pen_type){11, true, PAGE_INK, PEN_CENTER},
                 file->programme->books[kind]->name);
    draw_stages(cr, stage_area(plan, file->programme->items[leaf->item]), file, leaf->item);
    for (uint32_t i = 0; i < leaf->count && !file->games[leaf->item].template; i++) {
        const struct box place = face_place(leaf->face, i, leaf->count);
        const double radius = fmin(RADIUS, box_height(place) / 20);
        pen_fill(cr, place, radius, color, TINT);
        pen_outline(cr, place, radius, color, 1.5);
    }
    draw_footer(cr, plan->footer, stock, kind, leaf, pages);
}

static unsigned make_part(struct pages *pages, struct box box, struct pen_type type,
                          const char *text)
{
    pen_text(pages_begin_part(pages, box, 1), box, type, text);
    return pages_end_part(pages);
}

struct leaf_numbers leaf_numbers_make(struct pages *pages, const struct leaf_plan *plan,
                                      uint32_t last)
{
    g_autofree char *word = memory_printf("%s ", _("Book"));
    g_autofree char *longest = memory_printf("%s%u", word, last);
    struct pen_type type = {22, true, PAGE_INK, PEN_LEFT};

    type.size *= fmin(1, (box_width(plan->badge) - 5 * MM) / pen_text_width(type, longest));
    struct leaf_numbers numbers = {make_part(pages, plan->number, type, word),
                                   .word_width = pen_text_width(type, word),
                                   .digit_width = pen_text_width(type, "0")};
    for (int digit = 0; digit < 10; digit++)
        numbers.digits[digit] =
            make_part(pages, plan->number, type, (char[]){(char)('0' + digit), '\0'});
    return numbers;
}

void leaf_numbers_place(const struct leaf_numbers *numbers, struct pages *pages,
                        const struct leaf_plan *plan, uint32_t book)
{
    char digits[16];
    const int count = snprintf(digits, sizeof digits, "%u", book);
    const double left =
        (box_width(plan->badge) - numbers->word_width - count * numbers->digit_width) / 2;

    pen_place(pages, numbers->word, (struct point){left, 0});
    for (int i = 0; i < count; i++)
        pen_place(pages, numbers->digits[digits[i] - '0'],
                  (struct point){left + numbers->word_width + i * numbers->digit_width, 0});
}
