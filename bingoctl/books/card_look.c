#include "bingoctl/books/card_look.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/books/paint.h"
#include "bingoctl/cards/design/design.h"
#include "bingoctl/cards/svg/render.h"
#include "bingoctl/cli/day.h"
#include "bingoctl/files/print_run.h"
#include "bingoctl/programme/load.h"
#include "bingoctl/programme/text/sections.h"
#include "bingoctl/programme/wording.h"
#include "common/deck/card_code.h"
#include "common/util/i18n.h"

#define GAP (4 * MM)
#define TICKET_GAP (2 * MM)
#define RADIUS (3 * MM)
#define TINT 0.16
#define BARCODE_WIDTH (45 * MM)
#define LEAST_BARCODE_WIDTH (14 * MM) /* at which a bar is a dot and a half of 300 dpi */
#define LOGO_PIXELS 600
#define MOST_NUMBER_CARDS 9 /* on a page */
#define MOST_OTHER_CARDS 6

/* Ratios of a card's width to its height. */
struct shapes {
    double least;
    double best;
    double most;
};

uint32_t card_look_cards_per_page(const struct programme_game *game, const Bingo__BookKind *kind)
{
    const uint32_t cards = kind->cards;

    if (kind->same_cards)
        return cards;
    if (game->format.kind == FORMAT_90)
        return MIN(cards, FORMAT_STRIP);
    const uint32_t most = game->template || !symbols_are_numbers(&game->list.symbols)
                              ? MOST_OTHER_CARDS
                              : MOST_NUMBER_CARDS;
    const uint32_t pages = (cards + most - 1) / most;
    return (cards + pages - 1) / pages;
}

static double gap_of(const struct format *format)
{
    return format->kind == FORMAT_90 ? TICKET_GAP : GAP;
}

/* Words want wider cells than numbers do. */
static struct shapes design_shapes(const struct needs *needs)
{
    const double square = needs->format.columns / (needs->format.rows + 0.8);
    if (needs->format.kind == FORMAT_90)
        return (struct shapes){3.2, 3.2, 6};
    if (needs->numbers || needs->pictures)
        return (struct shapes){square * 0.8, square * 1.15, square * 1.55};
    return (struct shapes){square * 0.8, square * 1.7, square * 2};
}

/* Chooses the columns that leave the most room for a card of the best shape. */
static void arrange(struct card_look *look, struct shapes shapes, const struct format *format)
{
    const int count = (int)look->per_page;
    const double gap = gap_of(format);
    double best = 0;

    for (int columns = 1; columns <= (format->kind == FORMAT_90 ? 1 : count); columns++) {
        const int rows = (count + columns - 1) / columns;
        const struct point slot = {(box_width(look->area) + gap) / columns - gap,
                                   (box_height(look->area) + gap) / rows - gap - look->strip};
        const double height = fmin(slot.x / shapes.best, slot.y);
        if (height > best) {
            best = height;
            look->columns = columns;
            look->size = (struct point){fmin(slot.x, slot.y * shapes.most),
                                        fmin(slot.y, slot.x / shapes.least)};
        }
    }
}

static bool take_design(struct card_look *look, const struct deck_info *info, struct error *err)
{
    const struct needs needs = needs_of(info);
    g_autoptr(GString) svg = g_string_new(NULL);

    arrange(look, design_shapes(&needs), &info->format);
    design_book_card(&needs, look->size.x / look->size.y, svg);
    look->template = template_parse(_("the built-in card"), svg->str, svg->len, TEMPLATE_CARD, err);
    return look->template;
}

/* A template without a place for the logo is fine, since the page shows it too. */
static bool take_template(struct card_look *look, const struct programme_game *game,
                          struct error *err)
{
    bool placed = false;

    look->template = load_template(game->template, err);
    if (look->template && !barcode_next_rect(&look->template->document, NULL))
        look->strip = CARD_LOOK_STRIP;
    if (!look->template || !game->logo)
        return look->template;
    g_autofree char *logo = picture_load_uri(game->logo, LOGO_PIXELS, err);
    return logo && template_set_logo(look->template, logo, &placed, err);
}

struct sizing {
    struct card_look *look;
    double reduction;
};

static bool find_scale(const struct layout *layout, void *data, double *scale, struct error *err)
{
    (void)err;
    const struct sizing *sizing = data;
    struct card_look *look = sizing->look;
    const double shape = layout->page.right / layout->page.bottom;
    /* A built-in design is arranged first, and then drawn to suit its place. */
    if (!look->is_built_in)
        arrange(look, (struct shapes){shape, shape, shape}, &layout->info.format);
    look->scale = fmin(look->size.x / layout->page.right, look->size.y / layout->page.bottom);
    *scale = look->scale * sizing->reduction / POINTS_PER_PIXEL;
    return true;
}

static uint32_t book_of(const void *context, uint32_t card)
{
    const struct card_look *look = context;
    uint32_t book = 0;

    programme_find_book(look->programme, look->game, card, &(int){0}, &book);
    return book;
}

static bool has_small_barcode(const struct card_look *look, double reduction)
{
    for (size_t i = 0; i < look->layout->barcode_count; i++) {
        const struct box box = look->layout->barcodes[i].on_page;
        if (fmax(box_width(box), box_height(box)) * look->scale * reduction >= LEAST_BARCODE_WIDTH)
            return false;
    }
    return look->layout->barcode_count > 0;
}

bool card_look_make(struct card_look *look, const struct card_look_order *order, size_t item,
                    struct error *err)
{
    WORDING_AS_KEYS(key_exists);
    const struct programme_file *file = order->decks->file;
    const struct programme_game *game = &file->games[item];
    const struct deck_info *info = &order->decks->games[item].info;
    g_autofree char *pictures = print_run_home(game->index);
    const Bingo__Programme *programme = look->programme = file->programme;
    const Bingo__BookKind *kind = programme->books[order->kind];
    g_autofree char *date = day_phrase(programme->date);
    g_autofree char *price = wording_price(programme, kind);
    g_autofree char *prizes = wording_all_prizes(programme, order->kind);
    const struct layout_night night = {{[DETAIL_DATE] = date,
                                        [DETAIL_TIME] = programme->time,
                                        [DETAIL_PLACE] = programme->place,
                                        [DETAIL_PRICE] = price,
                                        [DETAIL_PRIZES] = prizes},
                                       book_of,
                                       look};

    look->game = programme->items[item];
    look->is_built_in = !game->template;
    look->per_page = card_look_cards_per_page(game, kind);
    look->area = order->area;
    if (!(game->template ? take_template(look, game, err) : take_design(look, info, err)))
        return false;
    look->layout = layout_new(
        look->template, info,
        (struct layout_options){pictures, kind->same_cards ? programme->title : look->game->name,
                                true, order->notes, .night = &night, .find_scale = find_scale,
                                .paper = &(struct sizing){look, order->reduction}},
        err);
    if (!look->layout)
        return error_wrap(err, "%s: %s", file->programme->items[item]->name, err->text);
    if (has_small_barcode(look, order->reduction))
        notes_add(order->notes, CODE_RISK,
                  _("warning: the bar codes on the cards of \"%s\" may be too small to scan; their "
                    "numbers can still be typed, or print fewer on a page"),
                  look->game->name);
    look->parts = parts_new(look->layout, order->pages);
    return true;
}

void card_look_free(struct card_look *look)
{
    g_clear_pointer(&look->parts, parts_free);
    layout_free(look->layout);
    template_free(look->template);
}

static bool same_image(const struct media_file *a, const struct media_file *b, bool same_folder)
{
    return strcmp(a->path, b->path) == 0 && (same_folder || !*a->path);
}

/* Whether two lists look the same on a card. */
static bool same_symbols(const struct symbols *a, const struct symbols *b, bool same_folder)
{
    bool same = symbols_have_same_cells(a, b) && symbols_are_numbers(a) == symbols_are_numbers(b) &&
                same_image(&a->center, &b->center, same_folder);
    for (int i = 0; same && i < a->count; i++)
        same = same_image(&a->of[i].picture, &b->of[i].picture, same_folder);
    return same;
}

bool card_look_suits(const struct card_look *look, const struct card_look_order *order,
                     size_t made_for, size_t item)
{
    WORDING_AS_KEYS(key_exists);
    const struct book_decks *decks = order->decks;
    const struct programme_game *first = &decks->file->games[made_for];
    const struct programme_game *game = &decks->file->games[item];
    const struct deck_info *had = &decks->games[made_for].info;
    const struct deck_info *has = &decks->games[item].info;
    g_autofree char *first_folder = print_run_home(first->index);
    g_autofree char *folder = print_run_home(game->index);

    return look->area.top == order->area.top && g_strcmp0(first->template, game->template) == 0 &&
           (!game->template || g_strcmp0(first->logo, game->logo) == 0) &&
           template_count(look->template, FIELD_TITLE) == 0 &&
           !template_find_detail(look->template) &&
           (template_count(look->template, FIELD_RUN) == 0 || strcmp(had->run, has->run) == 0) &&
           strcmp(FORMAT_NAME(&had->format), FORMAT_NAME(&has->format)) == 0 &&
           had->format.free_center == has->format.free_center && had->pad_width == has->pad_width &&
           strcmp(had->center, has->center) == 0 &&
           same_symbols(&had->symbols, &has->symbols, strcmp(first_folder, folder) == 0);
}

/* The cards start at the top, and a row that is not full is centred. */
struct box card_look_place(const struct card_look *look, uint32_t nth, uint32_t count)
{
    const double gap = gap_of(&look->layout->info.format);
    const int row = (int)nth / look->columns;
    const int in_row = MIN(look->columns, (int)count - row * look->columns);
    const double left = box_center(look->area).x - (in_row * (look->size.x + gap) - gap) / 2 +
                        (int)nth % look->columns * (look->size.x + gap);
    const double top = look->area.top + row * (look->size.y + look->strip + gap);
    return (struct box){left, top, left + look->size.x, top + look->size.y};
}

void card_look_draw_grounds(const struct card_look *look, cairo_t *cr, uint32_t count,
                            const char *color)
{
    for (uint32_t i = 0; look->is_built_in && i < count; i++) {
        const struct box place = card_look_place(look, i, count);
        const double radius = fmin(RADIUS, box_height(place) / 20);
        paint_fill(cr, place, radius, color, TINT);
        paint_outline(cr, place, radius, color, 1.5);
    }
}

bool card_look_draw(const struct card_look *look, struct pages *pages, struct bars *bars,
                    struct box place, const struct card *card, struct error *err)
{
    const struct point below = {box_center(place).x, place.bottom + look->strip / 2};

    pages_push(pages, &(cairo_matrix_t){look->scale, 0, 0, look->scale, place.left, place.top});
    const bool ok = parts_draw(look->parts, card, err);
    pages_pop(pages);
    if (look->strip > 0)
        bars_place(bars, pages,
                   box_around(below, fmin(BARCODE_WIDTH, box_width(place)), look->strip - 1.5 * MM),
                   CARD_CODE(card, &look->layout->info.format, false));
    return ok;
}
