#include "bingoctl/cards/command_line.h"

#include <glib.h>
#include <signal.h>

#include "bingoctl/cards/output/interrupt.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/files/file_name.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/lists/symbol_file.h"
#include "common/util/text.h"

#define MARKS_MARGIN 4 /* the margin, in millimetres, in which half of a cut mark shows */

/* Reads the like of 3, 2.5, 2,5 or 3mm. Leaves length alone if the option was not given. */
static bool read_millimetres(const struct args *args, const char *name, int most, double *length,
                             struct error *err)
{
    const char *given = args_value(args, name);
    if (!given)
        return true;
    g_autofree char *text = g_strdelimit(g_strdup(given), ",", '.');
    *length = g_ascii_strtod(text, NULL);
    return (g_regex_match_simple("^[0-9]*[.]?[0-9]+ ?(mm)?$", text, G_REGEX_CASELESS | G_REGEX_RAW,
                                 0) &&
            *length <= most) ||
           error_set(err, CODE_BAD_VALUE, _("{--%s} takes 0 to %d millimetres, not \"%s\""), name,
                     most, given);
}

bool command_line_refuse_per_page(const char *given, struct error *err)
{
    return error_set(err, CODE_BAD_VALUE,
                     _("{--per-page} takes 1, 2, 3, 4, 6, 8, 9 or 12, not \"%s\""), given);
}

bool command_line_read_sheet(const struct args *args, struct sheet_options *sheet,
                             struct error *err)
{
    const char *per_page = args_value(args, "per-page");
    uint64_t count = 1;
    if (per_page && !text_to_number(per_page, UINT32_MAX, &count))
        return command_line_refuse_per_page(per_page, err);
    *sheet = (struct sheet_options){
        .per_page = (uint32_t)count, .margin = PDF_MARGIN, .stacked = args_has(args, "cut-stack")};
    if (!pdf_paper_read(args_value(args, "paper"), &sheet->paper, err) ||
        !read_millimetres(args, "margin", LIMIT_MARGIN, &sheet->margin, err) ||
        !read_millimetres(args, "bleed", LIMIT_BLEED, &sheet->bleed, err))
        return false;
    if (sheet->bleed > 0 && sheet->margin < MARKS_MARGIN)
        return error_set(err, CODE_BAD_VALUE,
                         _("the crop marks of {--bleed} need a {--margin} of at least %d"),
                         MARKS_MARGIN);
    return true;
}

/* The name of an option that was given and only means something for a PDF, or NULL. */
static const char *find_sheet_option(const struct args *args)
{
    static const char *const names[] = {"per-page", "paper", "margin", "bleed", "cut-stack"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (args_has(args, names[i]))
            return names[i];
    return NULL;
}

bool command_line_read_trial(const struct args *args, const char *card, struct job_options *options,
                             struct error *err)
{
    *options = (struct job_options){.card = card,
                                    .calling_card = args_value(args, "calling-card"),
                                    .list = args_value(args, "symbols"),
                                    .title = args_value(args, "title"),
                                    .logo = args_value(args, "logo"),
                                    .fit = !args_has(args, "no-fit"),
                                    .any_order = args_has(args, "any-order"),
                                    .pdf = args_has(args, "pdf") || find_sheet_option(args)};
    if (options->title && !text_is_clean(options->title, LIMIT_SYMBOL))
        return error_set(err, CODE_BAD_VALUE,
                         _("[[{terminal}{--title} takes one line of UTF-8 text, of at most %d "
                           "bytes|{--title} takes one short line of plain text]]"),
                         LIMIT_SYMBOL);
    return command_line_read_sheet(args, &options->sheet, err);
}

bool command_line_read_job(const struct args *args, const char *card, struct job_options *options,
                           struct error *err)
{
    return command_line_read_trial(args, card, options, err) &&
           (!options->pdf || args_has(args, "pdf") ||
            error_set(err, CODE_MISSING, _("{--%s} is for a PDF; add {--pdf}"),
                      find_sheet_option(args)));
}

bool command_line_check_per_page(const struct job_options *options, const struct format *format,
                                 struct error *err)
{
    char given[16];
    if (pdf_per_page_is_valid(format, options->sheet.per_page))
        return true;
    snprintf(given, sizeof given, "%u", options->sheet.per_page);
    if (format->kind != FORMAT_90)
        return command_line_refuse_per_page(given, err);
    return error_set(err, CODE_BAD_VALUE,
                     _("a page of 90-ball tickets is one to three strips, so {--per-page} takes 1, "
                       "2 or 3, or %d, %d or %d tickets, not \"%s\""),
                     FORMAT_STRIP, 2 * FORMAT_STRIP, 3 * FORMAT_STRIP, given);
}

bool command_line_read_center(const struct args *args, struct deck_info *info, struct error *err)
{
    const char *given = args_value(args, "center");
    if (!given || picture_is_file(given))
        return true;
    g_autofree char *tidy = text_normalize(given, TEXT_TIDY);
    const bool ok =
        text_is_clean(given, LIMIT_SYMBOL) && text_copy(info->center, sizeof info->center, tidy);
    return ok || error_set(err, CODE_BAD_VALUE,
                           _("[[{terminal}{--center} takes one line of UTF-8 text, of at most %d "
                             "bytes|{--center} takes one short line of plain text]]"),
                           LIMIT_SYMBOL);
}

static void show_wait(void *context, const char *folder)
{
    (void)context;
    output_note(CODE_STATUS, _("{terminal}waiting for another run to finish writing in %s"),
                folder);
}

static void show_notes(struct command_line *line)
{
    for (size_t i = 0; i < line->notes.count; i++)
        notes_copy(&line->printed, &line->notes.of[i]);
    output_notes(&line->notes);
}

/* Warnings come out as soon as a step starts, while it is still worth pressing Ctrl-C. */
static void show_advance(void *context, const char *step, uint32_t done, uint32_t total)
{
    struct command_line *line = context;
    show_notes(line);
    progress_bar_show(&line->bar, step, done, total);
}

static void show_end(void *context)
{
    progress_bar_end(&((struct command_line *)context)->bar);
}

struct progress command_line_begin(struct command_line *line)
{
    interrupt_begin();
    return (struct progress){show_wait, show_advance, show_end, line};
}

static void end_work(struct command_line *line, bool ok, const struct error *err)
{
    show_notes(line);
    const int caught = interrupt_signal();
    if (caught && !ok) {
        output_pass_on(NOTE_OF(err));
        signal(caught, SIG_DFL);
        raise(caught);
    }
}

void command_line_end(struct command_line *line, bool ok, const struct error *err)
{
    end_work(line, ok, err);
    notes_free(&line->printed);
}

bool command_line_open(struct command_line *line, struct delivery *delivery,
                       const char *named_after, struct error *err)
{
    const struct delivery_options options = {named_after, args_value(line->args, "output"),
                                             &line->notes, command_line_begin(line)};
    return delivery_open(delivery, &options, err) ||
           (options.folder && error_within(err, "output"));
}

/* A path as it is shown, which the caller frees; NULL for NULL. */
static char *shown_path(const char *folder, const char *name)
{
    char *path = name ? file_name_in(folder, name) : NULL;
    if (path)
        text_scrub(path);
    return path;
}

json_t *command_line_json_notes(const struct notes *notes)
{
    json_t *lines = json_array();
    for (size_t i = 0; i < notes->count; i++)
        json_array_append_new(lines, json_string(notes->of[i].text));
    return lines;
}

static void report_json(const struct command_line *line, const struct delivery *delivery,
                        char *const paths[], const struct deck *deck)
{
    static const char *const keys[DELIVERED_KINDS] = {
        [DELIVERED_FIRST_CARD] = "first_card",
        [DELIVERED_LAST_CARD] = "last_card",
        [DELIVERED_PDF] = "pdf",
        [DELIVERED_CALLING_CARD] = "calling_card",
        [DELIVERED_LAST_CALLING_CARD] = "last_calling_card",
        [DELIVERED_INDEX] = "index",
    };
    char hex[HASH_HEX_SIZE];
    g_autofree char *aside = shown_path(".", delivery->earlier);
    json_t *report =
        json_pack("{s:I,s:s*}", "cards", (json_int_t)delivery->cards, "earlier", aside);
    json_object_update(report, line->details);
    if (deck)
        json_object_update_new(report,
                               json_pack("{s:I,s:s,s:s,s:s}", "deck_cards",
                                         (json_int_t)deck->info.card_count, "run", deck->info.run,
                                         "hash", hash_to_hex(hex, deck->info.hash, HASH_SIZE),
                                         "format", FORMAT_NAME(&deck->info.format)));
    for (int kind = 0; kind < DELIVERED_KINDS; kind++)
        if (paths[kind])
            json_object_set_new(report, keys[kind], json_string(paths[kind]));
    if (line->printed.count > 0)
        json_object_set_new(report, "warnings", command_line_json_notes(&line->printed));
    output_json(report);
}

static void report_text(const struct delivery *delivery, char *const paths[],
                        const struct deck *deck)
{
    const uint32_t cards = delivery->cards;
    const char *file = paths[DELIVERED_PDF] ? paths[DELIVERED_PDF] : paths[DELIVERED_FIRST_CARD];
    if (paths[DELIVERED_LAST_CARD] && cards > 1)
        printf(_("Wrote %u cards: %s to %s\n"), cards, file, paths[DELIVERED_LAST_CARD]);
    else if (file)
        printf(ngettext("Wrote %u card: %s\n", "Wrote %u cards: %s\n", cards), cards, file);
    if (paths[DELIVERED_LAST_CALLING_CARD])
        printf(_("Wrote the calling card: %s to %s\n"), paths[DELIVERED_CALLING_CARD],
               paths[DELIVERED_LAST_CALLING_CARD]);
    else if (paths[DELIVERED_CALLING_CARD])
        printf(_("Wrote the calling card: %s\n"), paths[DELIVERED_CALLING_CARD]);
    if (deck && paths[DELIVERED_INDEX]) {
        if (!symbols_are_numbers(&deck->info.symbols))
            symbol_file_show(&deck->info.symbols);
        printf(ngettext("Wrote the index of %u card, print run %s: %s\n",
                        "Wrote the index of %u cards, print run %s: %s\n", deck->info.card_count),
               deck->info.card_count, deck->info.run, paths[DELIVERED_INDEX]);
        printf(_("Keep the index: 'bingo call' needs it to know the winners.\n"));
    }
}

static void report(const struct command_line *line, const struct delivery *delivery,
                   const struct deck *deck)
{
    char *paths[DELIVERED_KINDS];
    for (int kind = 0; kind < DELIVERED_KINDS; kind++)
        paths[kind] = shown_path(delivery->folder, delivery->names[kind]);
    if (args_has(line->args, "json"))
        report_json(line, delivery, paths, deck);
    else
        report_text(delivery, paths, deck);
    for (int kind = 0; kind < DELIVERED_KINDS; kind++)
        g_free(paths[kind]);
}

enum status command_line_finish(struct command_line *line, struct delivery *delivery, bool ok,
                                const struct deck *deck, struct error *err)
{
    ok = delivery_close(delivery, ok, err);
    end_work(line, ok, err);
    if (ok)
        report(line, delivery, deck);
    notes_free(&line->printed);
    json_decref(line->details);
    delivery_free(delivery);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
