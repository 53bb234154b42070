#include "bingoctl/books/sheet.h"

#include <glib.h>

#include "bingoctl/books/paint.h"
#include "bingoctl/cards/design/page.h"
#include "bingoctl/cli/amount.h"
#include "bingoctl/programme/wording.h"
#include "common/util/i18n.h"

#define MARGIN (15 * MM)
#define HEAD (24 * MM)
#define LINE (5.6 * MM)
/* A stage's row takes the height, between these two, at which the programme fills one page. */
#define STAGE_LEAST (7 * MM)
#define STAGE_MOST (20 * MM)
#define STAGE_USUAL (11 * MM) /* if it cannot fit on one page */
#define PATTERN_MOST (14 * MM)
#define GAP (2 * MM)

struct sheet {
    const struct book_decks *decks;
    const Bingo__Programme *programme;
    struct point paper;
    struct pages *pages;
    struct paint_logo logo;
    cairo_t *cr; /* of the current page */
    double top;  /* of what is still free on it */
    double stage_height;
};

static const struct paint_font plain = {11, false, PAGE_INK, PAINT_LEFT};

static struct box logo_place(const struct sheet *sheet)
{
    return (struct box){sheet->paper.x - MARGIN - 32 * MM, MARGIN, sheet->paper.x - MARGIN,
                        MARGIN + HEAD - 5 * MM};
}

static void begin_page(struct sheet *sheet)
{
    const char *title = sheet->programme->title;
    const double right =
        sheet->logo.part ? logo_place(sheet).left - 4 * MM : sheet->paper.x - MARGIN;

    sheet->cr =
        pages_begin_part(sheet->pages, (struct box){0, 0, sheet->paper.x, sheet->paper.y}, 1);
    paint_text(sheet->cr, (struct box){MARGIN, MARGIN, right, MARGIN + 6 * MM},
               (struct paint_font){13, true, PAGE_ACCENT, PAINT_LEFT}, _("Programme"));
    paint_text(sheet->cr, (struct box){MARGIN, MARGIN + 6 * MM, right, MARGIN + HEAD - 5 * MM},
               (struct paint_font){30, true, PAGE_INK, PAINT_LEFT}, wording_title(title));
    sheet->top = MARGIN + HEAD;
}

static void end_page(struct sheet *sheet)
{
    paint_place(sheet->pages, pages_end_part(sheet->pages), (struct point){0, 0});
    paint_logo_place(&sheet->logo, sheet->pages, logo_place(sheet));
    pages_end_page(sheet->pages);
}

/* Starts a new page if the current one has less than this height left. */
static void make_room(struct sheet *sheet, double height)
{
    if (sheet->top + height > sheet->paper.y - MARGIN + 0.01) {
        end_page(sheet);
        begin_page(sheet);
    }
}

static struct box take_row(struct sheet *sheet, double height)
{
    make_room(sheet, height);
    sheet->top += height;
    return (struct box){MARGIN, sheet->top - height, sheet->paper.x - MARGIN, sheet->top};
}

static double item_height(const Bingo__Item *item, double stage_height)
{
    if (item->is_break)
        return 8 * MM;
    return fmax((double)item->n_prizes * stage_height, 12 * MM) + (*item->jackpot ? LINE : 0) + GAP;
}

static void draw_name(const struct sheet *sheet, struct box box, size_t item)
{
    const Bingo__Programme *programme = sheet->programme;
    const Bingo__Item *game = programme->items[item];
    const double middle = box_center(box).y;
    g_autofree char *color = g_utf8_strup(game->color_name, -1);
    g_autofree char *books = wording_books(programme, game);
    const bool names_books = programme->n_books > 1;

    paint_text(sheet->cr, (struct box){box.left, middle - 6 * MM, box.right, middle + 1.6 * MM},
               (struct paint_font){15, true, PAGE_INK, PAINT_LEFT}, game->name);
    paint_printf(sheet->cr, (struct box){box.left, middle + 1.6 * MM, box.right, middle + 5.8 * MM},
                 (struct paint_font){9, false, PAGE_QUIET, PAINT_LEFT}, "%s%s%s", color,
                 *color && names_books ? "  ·  " : "", names_books ? books : "");
}

static void draw_stages(const struct sheet *sheet, struct box area, size_t item)
{
    const Bingo__Item *game = sheet->programme->items[item];
    const double split = area.left + box_width(area) * 0.55;
    g_autofree char *jackpot = wording_jackpot(game);

    if (jackpot) {
        paint_text(sheet->cr, (struct box){area.left, area.bottom - LINE, area.right, area.bottom},
                   (struct paint_font){11, true, PAGE_ACCENT, PAINT_RIGHT}, jackpot);
        area.bottom -= LINE;
    }
    for (size_t i = 0; i < game->n_prizes; i++) {
        const struct box row = page_part(area, (int)game->n_prizes, 1, (int)i, 0, 0);
        const double height = fmin(sheet->stage_height - 1.6 * MM, PATTERN_MOST);
        const struct box left = {row.left, box_center(row).y - height / 2, split - GAP,
                                 box_center(row).y + height / 2};
        g_autofree char *pattern = wording_pattern(game, i);
        g_autofree char *prize = wording_prize(sheet->programme, game, i);
        paint_text(sheet->cr,
                   paint_pattern(sheet->cr, left, &sheet->decks->file->games[item].format,
                                 game->rules->stages[i]),
                   (struct paint_font){12, false, PAGE_INK, PAINT_LEFT}, pattern);
        paint_text(sheet->cr, (struct box){split, left.top, row.right, left.bottom},
                   (struct paint_font){13, true, PAGE_INK, PAINT_RIGHT}, prize);
    }
}

static void draw_item(struct sheet *sheet, size_t item)
{
    const Bingo__Item *game = sheet->programme->items[item];
    const struct box row = take_row(sheet, item_height(game, sheet->stage_height));

    sheet->top += GAP;
    if (game->is_break) {
        g_autofree char *words = wording_break(game);
        paint_fill(sheet->cr, row, GAP, PAGE_QUIET, 0.1);
        paint_text(sheet->cr, row, (struct paint_font){12, true, PAGE_QUIET, PAINT_CENTER}, words);
        return;
    }
    const struct box tab = {row.left, row.top, row.left + 13 * MM, row.bottom};
    const double split = row.left + box_width(row) * 0.36;
    paint_fill(sheet->cr, tab, GAP, game->color, 1);
    paint_outline(sheet->cr, row, GAP, game->color, 1);
    paint_printf(sheet->cr, tab,
                 (struct paint_font){18, true, paint_color_on(game->color), PAINT_CENTER}, "%zu",
                 wording_games_before(sheet->programme, item) + 1);
    draw_name(sheet, (struct box){tab.right + 3 * MM, row.top, split - GAP, row.bottom}, item);
    draw_stages(sheet,
                (struct box){split, row.top + GAP / 2, row.right - 3 * MM, row.bottom - GAP / 2},
                item);
}

static void word_books(const Bingo__Programme *programme, struct notes *lines)
{
    g_autofree char *when = wording_when_and_where(programme);

    if (*when)
        notes_add(lines, CODE_STATUS, "%s", when);
    for (size_t i = 0; i < programme->n_books; i++) {
        const Bingo__BookKind *kind = programme->books[i];
        g_autofree char *price = wording_price(programme, kind);
        notes_add(lines, CODE_STATUS,
                  kind->same_cards
                      ? ngettext("Book %s: %s, with %u card that plays all of its games.",
                                 "Book %s: %s, with %u cards that play all of its games.",
                                 kind->cards)
                      : ngettext("Book %s: %s, with %u card for each of its games.",
                                 "Book %s: %s, with %u cards for each of its games.", kind->cards),
                  kind->name, price, kind->cards);
    }
}

static void word_jackpot(const Bingo__Programme *programme, const Bingo__Jackpot *pot,
                         struct notes *lines)
{
    const char *currency = programme->currency;
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text, _("The jackpot %s stands at %s, for a win within %u calls."),
                           pot->name, MONEY(pot->start, currency), pot->within);
    if (pot->add || pot->add_percent || pot->more_calls)
        g_string_append_printf(text, " %s", _("It grows until it is won."));
    if (pot->must_go)
        g_string_append_printf(text, _(" From %s on, it must go."), MONEY(pot->must_go, currency));
    notes_add(lines, CODE_STATUS, "%s", text->str);
}

static void word_rules(const struct book_decks *decks, struct notes *lines)
{
    const Bingo__Programme *programme = decks->file->programme;
    g_autoptr(GPtrArray) runs = g_ptr_array_new();
    bool shares = false;

    for (size_t i = 0; i < programme->n_jackpots; i++)
        word_jackpot(programme, programme->jackpots[i], lines);
    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *game = programme->items[i];
        g_autofree char *rules = game->is_break ? NULL : wording_rules(programme, game);
        if (rules && *rules)
            notes_add(lines, CODE_STATUS, "%s: %s", game->name, rules);
        shares |= !game->is_break && !game->draws_ties;
    }
    if (shares && programme->round > 1)
        notes_add(lines, CODE_STATUS,
                  _("Cards that win together share the prize, and each share is rounded up to %s."),
                  MONEY(programme->round, programme->currency));
    else if (shares)
        notes_add(lines, CODE_STATUS, _("Cards that win together share the prize."));
    if (programme->minimum)
        notes_add(lines, CODE_STATUS, _("No share is less than %s."),
                  MONEY(programme->minimum, programme->currency));
    for (size_t i = 0; i < programme->n_items; i++) {
        char *run = decks->games[i].info.run;
        if (*run && !g_ptr_array_find_with_equal_func(runs, run, g_str_equal, NULL))
            g_ptr_array_add(runs, run);
    }
    g_ptr_array_add(runs, NULL);
    g_autofree char *all = g_strjoinv(", ", (char **)runs->pdata);
    if (*all)
        notes_add(lines, CODE_STATUS, _("The books are of print run %s."), all);
}

static double line_height(const struct sheet *sheet, const char *line)
{
    const double lines =
        ceil(paint_text_width(plain, line) / (sheet->paper.x - 2 * MARGIN - 4 * MM));
    return LINE + (lines - 1) * plain.size * 1.2;
}

static double lines_height(const struct sheet *sheet, const struct notes *lines)
{
    double height = 2 * GAP;
    for (size_t i = 0; i < lines->count; i++)
        height += line_height(sheet, lines->of[i].text);
    return height;
}

static void draw_lines(struct sheet *sheet, const struct notes *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        const struct box row = take_row(sheet, line_height(sheet, lines->of[i].text));
        paint_text(sheet->cr, row, plain, lines->of[i].text);
    }
}

static double items_height(const Bingo__Programme *programme, double stage_height)
{
    double height = 0;
    for (size_t i = 0; i < programme->n_items; i++)
        height += item_height(programme->items[i], stage_height) + GAP;
    return height;
}

static void draw(struct sheet *sheet)
{
    SCOPED(notes) books = {0};
    SCOPED(notes) rules = {0};

    word_books(sheet->programme, &books);
    word_rules(sheet->decks, &rules);
    const double room = sheet->paper.y - 2 * MARGIN - HEAD - lines_height(sheet, &books) -
                        lines_height(sheet, &rules);
    sheet->stage_height = STAGE_MOST;
    if (items_height(sheet->programme, STAGE_LEAST) > room)
        sheet->stage_height = STAGE_USUAL;
    else
        while (items_height(sheet->programme, sheet->stage_height) > room)
            sheet->stage_height -= MM / 2;

    begin_page(sheet);
    draw_lines(sheet, &books);
    sheet->top += 2 * GAP;
    for (size_t i = 0; i < sheet->programme->n_items; i++)
        draw_item(sheet, i);
    make_room(sheet, lines_height(sheet, &rules));
    sheet->top += 2 * GAP;
    draw_lines(sheet, &rules);
    end_page(sheet);
}

bool sheet_write(const struct book_decks *decks, enum paper paper, const struct delivery *delivery,
                 const char *name, struct error *err)
{
    FILE *stream = staging_create(&delivery->staging, name, err);
    if (!stream)
        return false;
    struct sheet sheet = {decks, decks->file->programme, pdf_paper_size(paper),
                          .pages = pages_new(stream, pdf_paper_size(paper))};
    bool ok =
        !decks->file->logo || paint_logo_make(&sheet.logo, sheet.pages, decks->file->logo, err);
    if (ok)
        draw(&sheet);
    ok = ok && paint_finish(sheet.pages, delivery->folder, name, err);
    pages_free(sheet.pages);
    return ok;
}
