#include "bingoctl/books/master.h"

#include "bingoctl/books/book_page.h"
#include "bingoctl/books/numbers.h"
#include "bingoctl/books/paint.h"
#include "bingoctl/books/ticket_page.h"
#include "bingoctl/cards/design/page.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cards/pdf/bleed.h"
#include "bingoctl/programme/load.h"
#include "bingoctl/programme/tickets.h"
#include "common/deck/card_code.h"
#include "common/util/i18n.h"

enum form {
    FORM_BOOK,
    FORM_TICKET,
    FORM_TEMPLATE, /* a ticket that is all a designer's */
};

struct master {
    const struct book_decks *decks;
    int kind;
    enum form form;
    struct point size;
    struct book_page_plan plan;
    struct ticket_plan ticket;
    struct pages *pages;
    struct numbers numbers;
    struct bars bars;
    struct bleed bleed;
    struct book_page *book_pages;
    /* Indexed by item. An entry is zeroed if the game shares that of an earlier one. */
    struct card_look looks[LIMIT_NIGHT_ITEMS];
    struct paint_logo logos[LIMIT_NIGHT_ITEMS];
};

static bool has_pages(const struct programme_file *file, size_t item, int kind)
{
    if (file->programme->books[kind]->same_cards)
        return item == programme_tickets_first_game(file, kind);
    return file->games[item].index && programme_has_kind(file->programme->items[item], kind);
}

size_t master_page_count(const struct programme_file *file, int kind)
{
    const Bingo__BookKind *its = file->programme->books[kind];
    size_t count = 0;
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (has_pages(file, i, kind))
            count += (its->cards - 1) / card_look_cards_per_page(&file->games[i], its) + 1;
    return count;
}

/* A template that shows details of the night is the whole ticket, if that has one card. */
static bool choose_ticket(struct master *master, struct error *err)
{
    const struct programme_file *file = master->decks->file;
    const char *path = file->games[programme_tickets_first_game(file, master->kind)].template;
    struct box page = {0};

    master->form = FORM_TICKET;
    master->ticket = ticket_plan(file->programme, master->kind);
    master->size = master->ticket.size;
    if (!path || file->programme->books[master->kind]->cards > 1)
        return true;
    struct template *template = load_template(path, err);
    bool ok = template != NULL;
    if (ok && template_find_detail(template)) {
        RsvgHandle *drawing = render_open(template->name, &template->document, &page, err);
        ok = drawing != NULL;
        g_clear_object(&drawing);
        master->form = FORM_TEMPLATE;
        master->size = (struct point){
            page.right * POINTS_PER_PIXEL,
            page.bottom * POINTS_PER_PIXEL +
                (barcode_next_rect(&template->document, NULL) ? 0 : CARD_LOOK_STRIP)};
    }
    template_free(template);
    return ok;
}

struct master *master_new(const struct book_decks *decks, int kind, enum paper paper,
                          struct error *err)
{
    struct master *master = g_new0(struct master, 1);

    master->decks = decks;
    master->kind = kind;
    master->size = pdf_paper_size(paper);
    master->plan = book_page_plan(master->size, decks->file->programme);
    if (decks->file->programme->books[kind]->same_cards && !choose_ticket(master, err))
        g_clear_pointer(&master, master_free);
    return master;
}

void master_free(struct master *master)
{
    if (!master)
        return;
    for (size_t i = 0; i < master->decks->file->programme->n_items; i++)
        card_look_free(&master->looks[i]);
    g_free(master->book_pages);
    g_free(master);
}

struct point master_size(const struct master *master)
{
    return master->size;
}

static const struct card_look *find_look(struct master *master, const struct card_look_order *order,
                                         size_t item, struct error *err)
{
    for (size_t i = 0; i < item; i++)
        if (master->looks[i].parts && card_look_suits(&master->looks[i], order, i, item))
            return &master->looks[i];
    return card_look_make(&master->looks[item], order, item, err) ? &master->looks[item] : NULL;
}

static bool find_logo(struct master *master, size_t item, struct error *err)
{
    const struct programme_game *games = master->decks->file->games;
    for (size_t i = 0; i < item && !master->logos[item].part; i++)
        if (g_strcmp0(games[i].logo, games[item].logo) == 0)
            master->logos[item] = master->logos[i];
    return !games[item].logo || master->logos[item].part ||
           paint_logo_make(&master->logos[item], master->pages, games[item].logo, err);
}

static struct box whole_page(const struct master *master)
{
    return (struct box){0, 0, master->size.x, master->size.y};
}

static struct box card_area(const struct master *master, size_t item)
{
    const Bingo__Programme *programme = master->decks->file->programme;

    return master->form == FORM_BOOK
               ? book_page_card_area(&master->plan, programme, programme->items[item])
           : master->form == FORM_TICKET ? master->ticket.cards
                                         : whole_page(master);
}

static void draw_page(const struct master *master, struct book_page *page)
{
    cairo_t *cr = pages_begin_part(master->pages, whole_page(master), 1);

    if (master->form == FORM_BOOK)
        book_page_draw(cr, &master->plan, master->decks, master->kind, page,
                       master_page_count(master->decks->file, master->kind));
    else
        ticket_page_draw(cr, &master->ticket, master->decks, master->kind, page->item, page->look);
    page->part = pages_end_part(master->pages);
}

bool master_draw(struct master *master, struct pages *pages, double reduction, double bleed,
                 struct notes *notes, struct error *err)
{
    const struct programme_file *file = master->decks->file;
    const Bingo__BookKind *kind = file->programme->books[master->kind];
    size_t count = 0;

    master->pages = pages;
    master->book_pages = g_new0(struct book_page, master_page_count(file, master->kind));
    for (size_t item = 0; item < file->programme->n_items; item++) {
        if (!has_pages(file, item, master->kind))
            continue;
        const struct card_look_order order = {master->decks, master->kind, card_area(master, item),
                                              reduction,     pages,        notes};
        const struct card_look *look = find_look(master, &order, item, err);
        if (!look || !find_logo(master, item, err) || !interrupt_check(err))
            return false;
        for (uint32_t first = 0; first < kind->cards; first += look->per_page) {
            struct book_page *page = &master->book_pages[count++];
            *page = (struct book_page){item, look, first, MIN(look->per_page, kind->cards - first),
                                       .number = count};
            if (master->form != FORM_TEMPLATE)
                draw_page(master, page);
        }
    }
    const struct card_look *look = master->book_pages->look;
    if (master->form == FORM_TICKET && !*file->programme->date)
        notes_add(notes, CODE_RISK,
                  _("warning: the tickets show no day, since the night has no {=date}"));
    if (master->form == FORM_TEMPLATE)
        return bleed == 0 ||
               bleed_make(&master->bleed, look->layout, pages, bleed, look->scale * reduction, err);
    master->numbers = master->form == FORM_BOOK
                          ? numbers_make(pages, master->plan.number, _("Book"), kind->copies)
                          : numbers_make(pages, master->ticket.number, _("Ticket"), kind->copies);
    return true;
}

static void place_bleed(const struct master *master, double scale)
{
    const unsigned parts[] = {master->bleed.sides, master->bleed.top,
                              master->book_pages->look->strip > 0 ? 0 : master->bleed.bottom};

    pages_push(master->pages, &(cairo_matrix_t){.xx = scale, .yy = scale});
    for (size_t i = 0; i < G_N_ELEMENTS(parts) && parts[i]; i++)
        pages_place(master->pages, parts[i]);
    pages_pop(master->pages);
}

static void place_buyer(const struct master *master, const char *buyer)
{
    const struct box box = master->ticket.buyer;

    paint_text(pages_begin_part(master->pages, box, 1), box,
               (struct paint_font){14, true, PAGE_INK, PAINT_LEFT}, buyer);
    const unsigned part = pages_end_part(master->pages);
    paint_place(master->pages, part, (struct point){0, 0});
    pages_release_part(master->pages, part);
}

/* Places all that is around the cards. The book's bar code is that of a card on the page. */
static void place_frame(struct master *master, const struct book_page *page, struct copy copy,
                        const struct card *card)
{
    const bool is_ticket = master->form == FORM_TICKET;

    pages_place(master->pages, page->part);
    paint_logo_place(&master->logos[page->item], master->pages,
                     is_ticket ? master->ticket.logo : master->plan.logo);
    numbers_place(&master->numbers, master->pages, (struct point){0, 0}, copy.book);
    if (is_ticket)
        numbers_place(&master->numbers, master->pages, master->ticket.to_stub, copy.book);
    if (is_ticket && copy.buyer)
        place_buyer(master, copy.buyer);
    bars_place(&master->bars, master->pages,
               is_ticket ? master->ticket.barcode : master->plan.barcode,
               CARD_CODE(card, &page->look->layout->info.format, true));
}

bool master_place(struct master *master, size_t index, struct copy copy, struct box place,
                  struct error *err)
{
    const struct book_page *page = &master->book_pages[index];
    const size_t first =
        copy.nth * master->decks->file->programme->books[master->kind]->cards + page->first;
    const double scale = box_width(place) / master->size.x;
    bool ok = true;

    pages_push(master->pages, &(cairo_matrix_t){scale, 0, 0, scale, place.left, place.top});
    for (uint32_t i = 0; ok && i < page->count; i++) {
        const struct card card =
            book_decks_card(&master->decks->games[page->item], master->kind, first + i);
        if (master->form == FORM_TEMPLATE)
            place_bleed(master, page->look->scale);
        else if (i == 0)
            place_frame(master, page, copy, &card);
        ok = card_look_draw(page->look, master->pages, &master->bars,
                            card_look_place(page->look, i, page->count), &card, err);
    }
    pages_pop(master->pages);
    return ok;
}
