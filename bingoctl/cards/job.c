#include "bingoctl/cards/job.h"

#include <glib.h>
#include <unistd.h>

#include "bingoctl/cards/design/design.h"
#include "bingoctl/cards/layout/fill.h"
#include "bingoctl/cards/output/folder.h"
#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cards/output/svg_run.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/media/printed.h"
#include "common/util/i18n.h"

#define CALLING_CARD "callingcard.svg"
#define LOGO_PIXELS 600 /* 400 to the inch, when a built-in design fills a sheet */

static bool load(const char *path, enum template_kind kind, struct template **template,
                 struct error *err)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (path && sample_file_read(path, LIMIT_TEMPLATE_FILE, bytes, err))
        *template = template_parse(path, bytes->str, bytes->len, kind, err);
    return !path || *template;
}

bool job_load(struct job *job, struct error *err)
{
    const struct job_options *options = &job->options;
    job->delivery.publication = (struct publication){
        .inputs = {options->card, options->calling_card, options->list, options->logo}};
    job->designs_calling_card =
        g_strcmp0(options->calling_card, CALLING_CARD) == 0 && sample_file_is_builtin(CALLING_CARD);
    return (load(options->card, TEMPLATE_CARD, &job->card, err) || error_in(err, "template")) &&
           (load(options->calling_card, TEMPLATE_CALLING_CARD, &job->calling_card, err) ||
            error_in(err, "calling-card"));
}

static bool prepare_card(struct job *job, const struct deck_info *info, struct error *err)
{
    const struct format *format = &info->format;
    const struct template *card = job->card;
    g_autoptr(GString) svg = g_string_new(NULL);
    if (card)
        return grid_suits(card->grid, format) ||
               error_set_in(err, "template", CODE_MISMATCH,
                            _("%s has %d rows of %d cells, and a card of format %s has %d rows of "
                              "%d; [[{terminal}use a template of that grid, or name none for a "
                              "built-in design|choose another design, or another kind of card]]"),
                            card->name, card->grid.rows, card->grid.columns, FORMAT_NAME(format),
                            grid_of(format).rows, grid_of(format).columns);
    const struct needs needs = needs_of(info);
    design_card(&needs, svg);
    job->card = template_parse(_("the built-in card"), svg->str, svg->len, TEMPLATE_CARD, err);
    return job->card;
}

static bool prepare_calling_card(struct job *job, const struct deck_info *info, struct error *err)
{
    const struct template *given = job->calling_card;
    const int places = template_count(given, FIELD_SYMBOL);
    /* The built-in callingcard.svg suits only a 75-ball deck without clues, and has no title or
     * logo. For anything else, use a generated design. */
    if (job->designs_calling_card &&
        (!deck_is_classic(info) || job->options.title || job->options.logo)) {
        const struct needs needs = needs_of(info);
        g_autoptr(GString) svg = g_string_new(NULL);
        design_calling_card(&needs, svg);
        template_free(job->calling_card);
        job->calling_card =
            template_parse(CALLING_CARD, svg->str, svg->len, TEMPLATE_CALLING_CARD, err);
        return job->calling_card;
    }
    /* A 75-ball sheet without a ${page} field needs exactly one field for each ball. If one were
     * missing, all the symbols after it would be in the wrong place. */
    return !deck_is_classic(info) || places == info->format.balls ||
           template_count(given, FIELD_PAGE) > 0 ||
           error_set(err, CODE_BAD_TEMPLATE,
                     ngettext("%s has %d ${symbol} field and needs %d, one for each symbol; to "
                              "fill it page by page, give it a ${page} field",
                              "%s has %d ${symbol} fields and needs %d, one for each symbol; to "
                              "fill it page by page, give it a ${page} field",
                              (unsigned long)places),
                     given->name, places, info->format.balls);
}

static bool place_logo(struct job *job, const char *shown, struct error *err)
{
    g_autofree char *logo = picture_load_uri(job->options.logo, LOGO_PIXELS, err);
    bool placed = false;
    const bool ok =
        logo && (!job->card || template_set_logo(job->card, logo, &placed, err)) &&
        (!job->calling_card || template_set_logo(job->calling_card, logo, &placed, err));
    return ok && (placed ||
                  error_set(err, CODE_BAD_VALUE,
                            _("[[{terminal}%1$s has no place for {--logo}; give a rectangle in it "
                              "the id \"logo\", or name no template for a built-in design|%1$s has "
                              "no place for a logo; remove the logo, or choose another design]]"),
                            shown));
}

static bool has_title(const struct template *template)
{
    return template && template_count(template, FIELD_TITLE) > 0;
}

bool job_prepare(struct job *job, const struct deck_info *info, bool for_cards, struct error *err)
{
    const struct job_options *options = &job->options;
    if (((for_cards || job->card) && !prepare_card(job, info, err)) ||
        (job->calling_card && !prepare_calling_card(job, info, err)))
        return false;
    if (!for_cards && !job->calling_card) {
        if (options->title || options->logo)
            notes_add(job->delivery.notes, CODE_NO_EFFECT,
                      _("{terminal}an index keeps no title or logo; give them to {bingo print}"));
        return true;
    }
    const char *shown = (job->card ? job->card : job->calling_card)->name;
    if (options->title && !has_title(job->card) && !has_title(job->calling_card))
        return error_set(err, CODE_BAD_VALUE,
                         _("[[{terminal}%1$s has no ${title} for {--title}; add that field, or "
                           "name no template for a built-in design|%1$s has no place for a title; "
                           "leave {--title} empty, or choose another design]]"),
                         shown);
    if (!options->title && options->card && has_title(job->card))
        notes_add(job->delivery.notes, CODE_NO_EFFECT,
                  _("[[{terminal}the ${title} of %1$s stays empty without {--title}|%1$s has a "
                    "place for a title, which stays blank until you fill in {--title}]]"),
                  shown);
    return !options->logo || place_logo(job, shown, err) || error_in(err, "logo");
}

/* A calling card has a sheet to itself. */
static struct sheet_options sheet_for(const struct job *job, const struct template *template)
{
    const struct sheet_options *sheet = &job->options.sheet;
    return template == job->card ? *sheet
                                 : (struct sheet_options){sheet->paper, 1, .margin = sheet->margin};
}

static bool find_scale(const struct layout *layout, void *sheet, double *scale, struct error *err)
{
    return pdf_find_scale(layout, sheet, scale, err);
}

struct layout *job_lay_out(const struct job *job, const struct template *template,
                           const struct deck_info *info, const char *picture_folder,
                           struct error *err)
{
    const bool designed = template == job->card ? !job->options.card : job->designs_calling_card;
    const char *title = job->options.title;
    struct sheet_options sheet = sheet_for(job, template);
    const struct needs needs = needs_of(info);
    if (!title && designed)
        title = design_title(&needs);
    return layout_new(template, info,
                      (struct layout_options){picture_folder, title, job->options.fit,
                                              job->delivery.notes, job->options.any_order,
                                              job->options.pdf ? find_scale : NULL, &sheet,
                                              job->faults, NULL},
                      err);
}

static struct selection select_cards(const struct deck *deck, const struct card_set *numbers)
{
    GArray *indexes = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (size_t i = 0; i < numbers->count; i++) {
        const uint32_t end = deck_find(deck, numbers->ranges[i].last + 1);
        for (uint32_t index = deck_find(deck, numbers->ranges[i].first); index < end; index++)
            g_array_append_val(indexes, index);
    }
    struct selection cards = {.deck = deck, .count = indexes->len};
    cards.indexes = (void *)g_array_free(indexes, FALSE);
    return cards;
}

/* Names the PDF. If it holds only part of the deck and a PDF is there already, the name gets the
 * range of cards, since the earlier file is still good. */
static char *name_pdf(const struct delivery *delivery, const struct selection *cards)
{
    const struct deck *deck = cards->deck;
    g_autofree char *name = g_strdup_printf("%s.pdf", delivery->stem);
    if (cards->count == deck->info.card_count || !folder_has(delivery->staging.folder_fd, name))
        return g_steal_pointer(&name);
    return g_strdup_printf("%s-%0*u-%0*u.pdf", delivery->stem, deck->info.pad_width,
                           deck_card(deck, cards->indexes[0]).number, deck->info.pad_width,
                           deck_card(deck, cards->indexes[cards->count - 1]).number);
}

static bool add_cards(struct pdf *pdf, const struct selection *cards,
                      const struct progress *progress, struct error *err)
{
    bool ok = true;
    pdf_order(pdf, cards->indexes, cards->count);
    for (uint32_t n = 0; ok && n < cards->count; n++) {
        const struct card card = deck_card(cards->deck, cards->indexes[n]);
        ok = interrupt_check(err) && pdf_add(pdf, &card, cards->indexes[n], err);
        progress_advance(progress, _("Writing"), n + 1, cards->count);
    }
    progress_end(progress);
    return ok;
}

static bool add_sheets(struct pdf *pdf, const struct layout *layout, struct error *err)
{
    bool ok = true;
    for (uint32_t n = 0; ok && n < (uint32_t)layout->sheet_count; n++)
        ok = interrupt_check(err) && pdf_add(pdf, &(struct card){.number = n + 1}, n, err);
    return ok;
}

/* With cards NULL, writes the layout as a calling card. */
static bool write_pdf(const struct job *job, const char *name, const struct layout *layout,
                      const struct selection *cards, struct error *err)
{
    const struct delivery *delivery = &job->delivery;
    FILE *stream = staging_create(&delivery->staging, name, err);
    if (!stream)
        return false;
    g_autofree char *shown = file_name_in(delivery->folder, name);
    const struct sheet_options sheet = sheet_for(job, layout->template);
    struct pdf *pdf = pdf_new(stream, shown, layout, &sheet, err);
    if (!pdf)
        return false;
    const bool ok =
        (cards ? add_cards(pdf, cards, &delivery->progress, err) : add_sheets(pdf, layout, err)) &&
        pdf_finish(pdf, err);
    pdf_free(pdf);
    return ok;
}

static bool write_card_pdf(struct job *job, const struct selection *cards,
                           const char *picture_folder, struct error *err)
{
    struct layout *layout = job_lay_out(job, job->card, &cards->deck->info, picture_folder, err);
    const char *name = job->delivery.names[DELIVERED_PDF] = name_pdf(&job->delivery, cards);
    const bool ok = layout && write_pdf(job, name, layout, cards, err);
    layout_free(layout);
    return ok;
}

static bool write_card_svgs(struct job *job, const struct selection *cards,
                            const char *picture_folder, struct error *err)
{
    struct delivery *delivery = &job->delivery;
    struct svg_run run = {.staging = &delivery->staging, .stem = delivery->stem, .cards = cards};
    svg_run_begin(&run);
    struct layout *layout = job_lay_out(job, job->card, &cards->deck->info, picture_folder, err);
    svg_run_halt(&run);
    delivery->names[DELIVERED_FIRST_CARD] = svg_run_name(run.stem, cards->deck, cards->indexes[0]);
    delivery->names[DELIVERED_LAST_CARD] =
        svg_run_name(run.stem, cards->deck, cards->indexes[cards->count - 1]);
    const bool ok = layout && svg_run_write(&run, layout, &delivery->progress, err);
    layout_free(layout);
    return ok;
}

bool job_cards(struct job *job, const struct deck *deck, const struct card_set *numbers,
               const char *picture_folder, struct error *err)
{
    const struct selection cards = select_cards(deck, numbers);
    if (cards.count == 0)
        return error_set(err, CODE_NOT_FOUND, _("the deck has none of these cards"));
    job->delivery.cards = cards.count;

    const bool ok =
        printed_media_check(&deck->info, picture_folder,
                            cards.count == deck->info.card_count ? PRINTING_ALL : PRINTING_SOME,
                            job->delivery.notes, err) &&
        (job->options.pdf ? write_card_pdf(job, &cards, picture_folder, err)
                          : write_card_svgs(job, &cards, picture_folder, err));
    if (ok)
        printed_media_note(&deck->info, picture_folder);
    g_free(cards.indexes);
    return ok;
}

/* Each of several sheets has a file of its own, unless they are a PDF. */
static char *name_calling_card(const struct job *job, const struct layout *layout, int sheet)
{
    const struct symbols *symbols = &layout->info.symbols;
    g_autofree char *list =
        file_name_stem(symbols_are_numbers(symbols) ? "numbers" : symbols->list);
    g_autofree char *design = file_name_stem(job->calling_card->name);
    if (job->options.pdf || layout->sheet_count == 1)
        return g_strdup_printf("%s-%s.%s", list, design, job->options.pdf ? "pdf" : "svg");
    return g_strdup_printf("%s-%s-%0*d.svg", list, design,
                           snprintf(NULL, 0, "%d", layout->sheet_count), sheet);
}

static int count_files(const struct job *job, const struct layout *layout)
{
    return job->options.pdf ? 1 : layout->sheet_count;
}

static bool write_calling_card(struct job *job, const struct layout *layout, struct error *err)
{
    bool ok = true;
    for (int sheet = 1; ok && sheet <= count_files(job, layout); sheet++) {
        g_autofree char *name = name_calling_card(job, layout, sheet);
        g_autoptr(GString) svg = g_string_new(NULL);
        if (job->options.pdf)
            return write_pdf(job, name, layout, NULL, err);
        fill_card(layout, &(struct card){.number = (uint32_t)sheet}, svg);
        ok = staging_write(&job->delivery.staging, name, svg->str, svg->len, err);
    }
    return ok;
}

/* Whether the folder already holds exactly this calling card, as it would be made for the print run
 * `run`. */
static bool is_there_for(struct job *job, struct layout *layout, const char *run)
{
    const struct staging *staging = &job->delivery.staging;
    struct layout trial = *layout;
    trial.notes = NULL;
    g_strlcpy(trial.info.run, run, sizeof trial.info.run);
    bool same = write_calling_card(job, &trial, ERROR_IGNORED);
    for (int sheet = 1; sheet <= count_files(job, layout); sheet++) {
        g_autofree char *name = name_calling_card(job, layout, sheet);
        same = same && folder_same_content(staging->fd, staging->folder_fd, name);
        unlinkat(staging->fd, name, 0);
    }
    return same;
}

/* A calling card that is made without cards has no print run id. If the one in the folder differs
 * from the new one only by that id, keeps whichever has the id, and moves nothing aside. */
static void reconcile(struct job *job, struct layout *layout)
{
    struct delivery *delivery = &job->delivery;
    if (template_count(layout->template, FIELD_RUN) == 0 ||
        !folder_has(delivery->staging.folder_fd, delivery->names[DELIVERED_CALLING_CARD]))
        return;
    if (!*layout->info.run) {
        g_auto(GStrv) runs = delivery_list_runs(delivery, &layout->info);
        for (char **run = runs; *run && !*layout->info.run; run++)
            if (is_there_for(job, layout, *run))
                g_strlcpy(layout->info.run, *run, sizeof layout->info.run);
    } else if (is_there_for(job, layout, "")) {
        delivery->publication.superseded = g_ptr_array_new_with_free_func(g_free);
        for (int sheet = 1; sheet <= count_files(job, layout); sheet++)
            g_ptr_array_add(delivery->publication.superseded,
                            name_calling_card(job, layout, sheet));
    }
}

bool job_calling_card(struct job *job, const struct deck_info *info, const char *picture_folder,
                      struct error *err)
{
    if (!job->calling_card)
        return true;
    struct layout *layout = job_lay_out(job, job->calling_card, info, picture_folder, err);
    if (!layout)
        return false;
    char **names = job->delivery.names;
    names[DELIVERED_CALLING_CARD] = name_calling_card(job, layout, 1);
    if (count_files(job, layout) > 1)
        names[DELIVERED_LAST_CALLING_CARD] = name_calling_card(job, layout, layout->sheet_count);
    reconcile(job, layout);
    const bool ok = write_calling_card(job, layout, err);
    layout_free(layout);
    return ok;
}

void job_unload(struct job *job)
{
    template_free(job->card);
    template_free(job->calling_card);
}
