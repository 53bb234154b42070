#include "bingoctl/books/singles.h"

#include "bingoctl/books/master.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cards/output/png_run.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/programme/deck.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    SHORT_SIDE = 1080, /* pixels: a phone's width */
    LONG_SIDE = 4096,  /* at most, of one page */
    MOST_PAGES = 20,   /* in one picture */
};

struct writer {
    const struct delivery *delivery;
    struct master *master;
    struct recording *recording;
    struct pages *pages;
    size_t page_count;
    struct png_run *png; /* or NULL for PDFs */
};

static int width_in_pixels(struct point size)
{
    return (int)round(size.x *
                      fmin(SHORT_SIDE / fmin(size.x, size.y), LONG_SIDE / fmax(size.x, size.y)));
}

static bool write_one(const struct writer *out, struct copy copy, const char *name,
                      struct error *err)
{
    const struct point size = master_size(out->master);
    g_autoptr(GString) pdf = g_string_new(NULL);

    for (size_t page = 0; page < out->page_count; page++) {
        if (!master_place(out->master, page, copy, (struct box){0, 0, size.x, size.y}, err))
            return false;
        pages_end_page(out->pages);
    }
    if (out->png)
        return png_run_add(out->png, name,
                           recording_take_image(out->recording, width_in_pixels(size)), err);
    const cairo_status_t status = recording_take_pdf(out->recording, pdf);
    return status == CAIRO_STATUS_SUCCESS
               ? staging_write(&out->delivery->staging, name, pdf->str, pdf->len, err)
               : error_set(err, CODE_UNWRITABLE, _("cannot write %s: %s"), name,
                           cairo_status_to_string(status));
}

static bool write_all(const struct writer *out, const struct book_decks *decks, int kind,
                      const struct books *sales, json_t *paths, struct error *err)
{
    const Bingo__BookKind *its = decks->file->programme->books[kind];
    const int digits = snprintf(NULL, 0, "%u", its->copies);
    g_autoptr(GArray) books = book_decks_numbers(&decks->books[kind]);
    bool ok = true;

    for (uint32_t nth = 0; ok && nth < books->len; nth++) {
        const uint32_t book = g_array_index(books, uint32_t, nth);
        g_autofree char *end = g_strdup_printf("-%0*u.%s", digits, book, out->png ? "png" : "pdf");
        g_autofree char *beside = programme_deck_path(decks->file, "", its->name, end);
        g_autofree char *path = file_name_in(out->delivery->folder, basename(beside));
        ok = interrupt_check(err) &&
             write_one(out, (struct copy){book, nth, books_at(sales, kind, book)->buyer},
                       basename(beside), err);
        text_scrub(path);
        json_array_append_new(paths, json_string(path));
        progress_advance(&out->delivery->progress, _("Writing"), nth + 1, books->len);
    }
    progress_end(&out->delivery->progress);
    return ok;
}

bool singles_write(const struct book_decks *decks, int kind, struct singles_options options,
                   const struct delivery *delivery, json_t *paths, struct error *err)
{
    struct writer out = {delivery, .page_count = master_page_count(decks->file, kind)};

    if (options.png && out.page_count > MOST_PAGES)
        return error_set(
            err, CODE_TOO_LARGE,
            _("these books have %zu pages, and one picture holds %d; leave out {--png} for a PDF"),
            out.page_count, MOST_PAGES);
    if (!(out.master = master_new(decks, kind, options.paper, err)))
        return false;
    out.recording = recording_new(master_size(out.master));
    out.pages = pages_new_recorded(out.recording);
    out.png = options.png ? png_run_new(&delivery->staging) : NULL;
    bool ok = master_draw(out.master, out.pages, 1, 0, delivery->notes, err) &&
              write_all(&out, decks, kind, options.sales, paths, err);
    if (out.png)
        ok = png_run_finish(out.png, err) && ok;
    master_free(out.master);
    pages_free(out.pages);
    recording_free(out.recording);
    return ok;
}
