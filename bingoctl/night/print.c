/* bingo night print: deals a programme's decks, and writes its books and its sheet. */
#include <glib.h>
#include <string.h>

#include "bingoctl/books/books.h"
#include "bingoctl/books/master.h"
#include "bingoctl/books/sheet.h"
#include "bingoctl/books/tonight.h"
#include "bingoctl/cards/command_line.h"
#include "bingoctl/cards/output/folder.h"
#include "bingoctl/cards/svg/fonts.h"
#include "bingoctl/cli/nearest.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/night/lots.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/load.h"
#include "bingoctl/programme/matches.h"
#include "bingoctl/programme/nights.h"
#include "bingoctl/programme/printed.h"
#include "bingoctl/programme/renames.h"
#include "bingoctl/programme/tickets.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

struct night_job {
    struct book_decks decks;
    struct books_options options;
    struct delivery delivery;
    struct link link;
    /* The paths of the PDFs; NULL for those that are not made. */
    char *books[LIMIT_BOOK_KINDS];
    char *sheet;
    uint64_t played_by; /* the night after which new cards are due, or 0 */
};

static bool read_usage(const struct args *args, struct books_options *options,
                       struct card_set *range, struct error *err)
{
    const char *per_sheet = args_has(args, "per-sheet") ? args_value(args, "per-sheet") : "1";
    static const char *const for_pdfs[] = {"books",    "book",   "paper", "per-sheet",
                                           "per-page", "margin", "bleed", "cut-stack"};

    for (size_t i = 0; i < G_N_ELEMENTS(for_pdfs); i++)
        if (args_has(args, "index-only") && args_has(args, for_pdfs[i]))
            return key_refuse_together("index-only", for_pdfs[i], err);
    if (args_has(args, "new") && args_has(args, "same-cards"))
        return key_refuse_together("new", "same-cards", err);
    if (!command_line_read_sheet(args, &options->tickets, err))
        return false;
    if (!pdf_per_page_is_valid(&(struct format){.kind = FORMAT_75}, options->tickets.per_page))
        return command_line_refuse_per_page(args_value(args, "per-page"), err);
    if (strlen(per_sheet) != 1 || !strchr("124", *per_sheet))
        return error_set(err, CODE_BAD_VALUE, _("{--per-sheet} takes 1, 2 or 4, not \"%s\""),
                         per_sheet);
    options->per_sheet = (uint32_t)(*per_sheet - '0');
    if (!args_has(args, "per-page"))
        options->tickets.per_page = options->per_sheet;
    return args_check_seed(args, err) &&
           (!args_has(args, "books") || lots_parse_numbers(range, args_value(args, "books"), err) ||
            error_in(err, "books"));
}

static bool check_press_options(const struct args *args, const Bingo__Programme *programme,
                                struct error *err)
{
    static const char *const for_tickets[] = {"per-page", "margin", "bleed"};

    for (size_t i = 0; i < programme->n_books; i++)
        if (programme->books[i]->same_cards)
            return true;
    for (size_t i = 0; i < G_N_ELEMENTS(for_tickets); i++)
        if (args_has(args, for_tickets[i]))
            return error_set(err, CODE_CONFLICT,
                             _("{--%s} is for tickets, and this programme has none; for books "
                               "there is {--per-sheet}"),
                             for_tickets[i]);
    return true;
}

static bool refuse_kind(const struct programme_file *file, const char *name, struct error *err)
{
    struct nearest search = {.typed = name};
    for (size_t i = 0; i < file->programme->n_books; i++)
        nearest_offer(&search, file->programme->books[i]->name, file->programme->books[i]->name);
    if (search.name)
        return error_set_in(err, "book", CODE_NOT_FOUND,
                            _("there is no [%s %.64s]; did you mean %s?"), "book", name,
                            search.name);
    return error_set_in(err, "book", CODE_NOT_FOUND, _("%s has no [book %.64s]"), file->path, name);
}

/* Chooses the books to print. A range applies to every kind of book, as far as that kind has such
 * numbers, but its last number must exist in at least one kind. */
static bool choose_books(struct book_decks *decks, const char *name, const struct card_set *range,
                         struct error *err)
{
    const Bingo__Programme *programme = decks->file->programme;
    const int only = name ? programme_find_kind(programme, name) : -1;
    uint32_t most = 0;
    uint64_t pages = 0;

    if (name && only < 0)
        return refuse_kind(decks->file, name, err);
    for (int kind = 0; kind < (int)programme->n_books; kind++) {
        const uint32_t copies = programme->books[kind]->copies;
        const size_t each = master_page_count(decks->file, kind);
        if ((name && kind != only) || each == 0)
            continue;
        card_set_add_all(
            &decks->books[kind],
            range->count ? range : &(struct card_set){&(struct card_range){1, copies}, .count = 1});
        card_set_remove(&decks->books[kind], copies + 1, LIMIT_CARD_NUMBER);
        most = MAX(most, copies);
        pages += card_set_size(&decks->books[kind]) * each;
    }
    if (most == 0 && (name || range->count))
        return error_set(err, CODE_TOO_FEW,
                         _("these books have no pages to print, since no game is played on "
                           "them, or only on bought paper"));
    if (range->count &&
        (range->ranges[0].first == 0 || range->ranges[range->count - 1].last > most))
        return error_set_in(
            err, "books", CODE_NOT_FOUND, _("there is no book %u; they run from 1 to %u"),
            range->ranges[0].first ? range->ranges[range->count - 1].last : 0, most);
    return pages <= LIMIT_BOOK_PAGES ||
           error_set(err, CODE_TOO_LARGE,
                     _("these books have %s pages, and the limit is %d at a time; print a part of "
                       "them with {--books}[[, or only deal with {--index-only}]]"),
                     DECIMAL(pages), LIMIT_BOOK_PAGES);
}

/* A PDF of only some books has their numbers in its name, so that it does not replace the PDF of
 * them all. */
static char *name_pdf(const struct book_decks *decks, int kind)
{
    const Bingo__BookKind *its = decks->file->programme->books[kind];
    const struct card_set *books = &decks->books[kind];
    const uint32_t first = books->ranges[0].first;
    const uint32_t last = books->ranges[books->count - 1].last;
    g_autofree char *end = card_set_size(books) == its->copies ? g_strdup(".pdf")
                           : first == last                     ? g_strdup_printf(".%u.pdf", first)
                                           : g_strdup_printf(".%u-%u.pdf", first, last);
    return programme_deck_path(decks->file, "book-", its->name, end);
}

static void warn_of_fonts(struct programme_file *file)
{
    const Bingo__Programme *programme = file->programme;
    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *item = programme->items[i];
        const char *lacking = !fonts_cover(programme->title) ? programme->title
                              : !fonts_cover(item->name)     ? item->name
                                                             : NULL;
        for (size_t stage = 0; !lacking && stage < item->n_prizes; stage++)
            lacking = fonts_cover(item->prizes[stage]->gift) ? NULL : item->prizes[stage]->gift;
        if (lacking)
            findings_add(
                &file->warnings, 0, NULL, CODE_HARD_TO_READ,
                _("warning: no font here can print \"%s\"; install one that has it, such as Noto"),
                lacking);
    }
}

static bool write_pdfs(struct night_job *job, struct error *err)
{
    const struct book_decks *decks = &job->decks;

    warn_of_fonts(decks->file);
    for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++) {
        if (decks->books[kind].count == 0)
            continue;
        job->books[kind] = name_pdf(decks, kind);
        if (!books_write(decks, kind, job->options, &job->delivery, basename(job->books[kind]),
                         err))
            return false;
    }
    job->sheet = programme_deck_path(decks->file, "", "programme", ".pdf");
    return sheet_write(decks, job->options.tickets.paper, &job->delivery, basename(job->sheet),
                       err) &&
           (!decks->tonight || tonight_note_books(decks->file, decks->tonight, decks->night, err));
}

/* Where a game's deck is once the books are printed. */
static const char *deck_path(const struct programme_game *game)
{
    return game->home ? game->home : game->index;
}

/* Whether a file is a deck that new cards replace, or that moves to its game's new name. */
static bool is_old_deck(const struct book_decks *decks, const char *name)
{
    const struct programme_file *file = decks->file;
    bool moves = false;

    for (const struct programme_game *game = file->games;
         game < file->games + file->programme->n_items; game++) {
        if (game->index && strcmp(basename(deck_path(game)), name) == 0)
            return false;
        moves |= game->index && strcmp(basename(game->index), name) == 0;
    }
    return moves || (decks->anew && programme_printed_has_deck(file, name));
}

/* Lists the files to move aside when the books have changed, so that no PDF of the old books stays
 * beside the new decks. */
static GPtrArray *find_outdated(const struct night_job *job)
{
    const struct programme_file *file = job->decks.file;
    g_autofree char *books = g_strdup_printf("%s-book-", job->delivery.stem);
    g_autofree char *sheet = g_strdup_printf("%s-programme.pdf", job->delivery.stem);
    const bool changed = job->decks.anew || !json_equal(file->printed, job->decks.record);
    GPtrArray *names = changed ? folder_list(job->delivery.staging.folder_fd) : NULL;

    for (unsigned i = names ? names->len : 0; i-- > 0;) {
        const char *name = names->pdata[i];
        const bool is_pdf = (g_str_has_prefix(name, books) && g_str_has_suffix(name, ".pdf")) ||
                            strcmp(name, sheet) == 0;
        if (!is_pdf && !is_old_deck(&job->decks, name))
            g_ptr_array_remove_index(names, i);
    }
    return names;
}

static bool write_record(const struct night_job *job, struct error *err)
{
    g_autofree char *path = programme_printed_path(job->decks.file);
    if (json_array_size(job->decks.record) == 0 && !job->decks.file->printed)
        return true;
    FILE *stream = staging_create(&job->delivery.staging, basename(path), err);
    if (!stream)
        return false;
    json_dumpf(job->decks.record, stream, JSON_INDENT(1));
    fputc('\n', stream);
    return staging_finish(&job->delivery.staging, basename(path), stream, err);
}

static json_t *path_json(const char *path)
{
    g_autofree char *shown = g_strdup(path);
    if (shown)
        text_scrub(shown);
    return shown ? json_string(shown) : NULL;
}

static json_t *night_json(uint64_t id)
{
    return id ? json_integer((json_int_t)id) : NULL;
}

static void report_json(const struct night_job *job)
{
    const struct book_decks *decks = &job->decks;
    const Bingo__Programme *programme = decks->file->programme;
    json_t *games = json_array();
    json_t *books = json_array();

    for (size_t i = 0; i < programme->n_items; i++)
        if (decks->file->games[i].index)
            json_array_append_new(games, json_pack("{s:s,s:o,s:s,s:I,s:I}", "game",
                                                   programme->items[i]->name, "index",
                                                   path_json(deck_path(&decks->file->games[i])),
                                                   "run", decks->games[i].info.run, "cards",
                                                   (json_int_t)decks->games[i].info.card_count,
                                                   "dealt", (json_int_t)decks->games[i].dealt));
    for (int kind = 0; kind < (int)programme->n_books; kind++)
        if (job->books[kind])
            json_array_append_new(
                books, json_pack("{s:s,s:o,s:I,s:I}", "name", programme->books[kind]->name, "pdf",
                                 path_json(job->books[kind]), "books",
                                 (json_int_t)card_set_size(&decks->books[kind]), "pages",
                                 (json_int_t)master_page_count(decks->file, kind)));
    output_json(json_pack("{s:o,s:o,s:o*,s:o*,s:o*,s:o*}", "decks", games, "books", books,
                          "programme", path_json(job->sheet), "earlier",
                          path_json(job->delivery.earlier), "played_by", night_json(job->played_by),
                          "to_reload", night_json(decks->to_reload)));
}

static void report_text(const struct night_job *job)
{
    const struct book_decks *decks = &job->decks;
    const struct programme_file *file = decks->file;
    SCOPED(notes) lines = {0};
    unsigned begun = 0;
    unsigned kept = 0;

    for (size_t i = 0; i < file->programme->n_items; i++) {
        const struct book_deck *game = &decks->games[i];
        const struct book_deck *first = &decks->games[programme_tickets_leader(file, i)];
        begun += first->dealt > 0 && first->dealt == game->info.card_count;
        kept += file->games[i].source == DECK_DEALT && file->games[i].index &&
                first->dealt < game->info.card_count;
        if (game->dealt > 0 && game->dealt < game->info.card_count)
            notes_add(&lines, CODE_STATUS,
                      ngettext("Added %u card to %s", "Added %u cards to %s", game->dealt),
                      game->dealt, file->games[i].home);
    }
    if (job->played_by)
        notes_add(&lines, CODE_STATUS, _("Night %s played the earlier cards, so these are new."),
                  DECIMAL(job->played_by));
    if (begun)
        notes_add(&lines, CODE_STATUS,
                  ngettext("Dealt the cards of %u game, as print run %s.",
                           "Dealt the cards of %u games, as print run %s.", begun),
                  begun, decks->run);
    if (kept)
        notes_add(&lines, CODE_STATUS,
                  ngettext("Kept the cards of %u game; {--new} deals others.",
                           "Kept the cards of %u games; {--new} deals others.", kept),
                  kept);
    for (int kind = 0; kind < (int)file->programme->n_books; kind++) {
        const unsigned count = card_set_size(&decks->books[kind]);
        const size_t pages = master_page_count(file, kind);
        g_autofree char *each = g_strdup_printf(ngettext("%zu page", "%zu pages", pages), pages);
        if (job->books[kind] && file->programme->books[kind]->same_cards)
            notes_add(
                &lines, CODE_STATUS,
                ngettext("{terminal}Wrote %u ticket: %s", "{terminal}Wrote %u tickets: %s", count),
                count, job->books[kind]);
        else if (job->books[kind])
            notes_add(&lines, CODE_STATUS,
                      ngettext("{terminal}Wrote %u book of %s: %s",
                               "{terminal}Wrote %u books of %s: %s", count),
                      count, each, job->books[kind]);
    }
    if (job->sheet)
        notes_add(&lines, CODE_STATUS, _("{terminal}Wrote the programme sheet: %s"), job->sheet);
    if (begun)
        notes_add(&lines, CODE_HINT,
                  _("{terminal}Keep the .idx files beside %s: {bingo night open} needs them."),
                  file->path);
    for (size_t i = 0; i < lines.count; i++)
        puts(lines.of[i].text);
}

/* Decides whether to deal new cards. Cards that the open night plays are kept, and cards that a
 * closed night has played are replaced. */
static bool choose_cards(struct night_job *job, const struct args *args, struct error *err)
{
    const Bingo__Standing *standing =
        programme_nights_look_up(job->decks.file, args_daemon(args), err);

    if (!standing)
        return false;
    if (standing->other_night)
        return error_set(
            err, CODE_CARDS_IN_PLAY,
            _("night %1$s is open from %2$s, and plays other cards than these would be; close it "
              "first, or print a later night's books from a copy of the programme"),
            DECIMAL(standing->other_night), job->decks.file->path);
    if (standing->open_night && args_has(args, "new"))
        return error_set(
            err, CODE_CARDS_IN_PLAY,
            _("night %s is open and plays these cards, so new ones could not win; close it first, "
              "or print a later night's books from a copy of the programme"),
            DECIMAL(standing->open_night));
    job->played_by = args_has(args, "same-cards") ? 0 : programme_nights_played_by(standing);
    job->decks.anew = args_has(args, "new") || job->played_by;
    job->decks.night =
        standing->open_night || !standing->n_twins ? standing->open_night : standing->twins[0]->id;
    job->decks.tonight = job->decks.night ? &job->link : NULL;
    return !job->decks.tonight || link_open(&job->link, args_daemon(args), BINGO__ROLE__HOST, err);
}

static bool print(struct night_job *job, const struct args *args, struct error *err)
{
    struct command_line line = {.args = args};
    struct programme_file *file = job->decks.file;
    const bool has_paper = !args_has(args, "index-only");
    const bool prints_all = !args_has(args, "books") && !args_has(args, "book");

    bool ok = command_line_open(&line, &job->delivery, file->path, err);
    /* Another run may have finished while this one waited for the folder. */
    programme_printed_read(file);
    programme_matches_make(file);
    programme_renames_guess(file);
    ok = ok && choose_cards(job, args, err) && book_decks_gather(&job->decks, &job->delivery, err);
    ok = ok &&
         (!has_paper ||
          (book_decks_check_pictures(&job->decks, prints_all, err) && write_pdfs(job, err))) &&
         write_record(job, err);
    g_autoptr(GPtrArray) outdated = ok ? find_outdated(job) : NULL;
    job->delivery.publication.outdated = outdated;
    output_notes(&line.notes);
    ok = delivery_close(&job->delivery, ok, err);
    if (ok && has_paper)
        book_decks_note_pictures(&job->decks);
    if (ok && job->delivery.earlier) {
        notes_free(&line.notes);
        notes_add(&line.notes, CODE_MOVED,
                  job->decks.anew ? _("{terminal}the earlier cards and books are now in %s")
                                  : _("{terminal}the files that this replaces are now in %s"),
                  job->delivery.earlier);
    }
    if (ok)
        programme_file_warn(file);
    command_line_end(&line, ok, err);
    if (ok)
        (args_has(args, "json") ? report_json : report_text)(job);
    return ok;
}

static enum status run(const struct args *args, struct error *err)
{
    SCOPED(programme_file) file = {.encoding = args_value(args, "encoding"), .reprints = true};
    SCOPED(card_set) range = {0};
    struct night_job job = {.decks = {.file = &file, .seed = args_value(args, "seed")}};

    if (!read_usage(args, &job.options, &range, err))
        return STATUS_USAGE;
    const bool ok = load_programme(&file, args->operands[0], err) &&
                    check_press_options(args, file.programme, err) &&
                    (args_has(args, "index-only") ||
                     choose_books(&job.decks, args_value(args, "book"), &range, err)) &&
                    print(&job, args, err);
    load_print_mistakes(&file);
    for (int kind = 0; kind < LIMIT_BOOK_KINDS; kind++)
        g_free(job.books[kind]);
    g_free(job.sheet);
    if (job.decks.tonight)
        link_close(&job.link);
    delivery_free(&job.delivery);
    book_decks_free(&job.decks);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {
    {"new", 0, NULL, N_("deal other cards, though no night has played these")},
    {"same-cards", 0, NULL, N_("keep the cards, though a night has played them")},
    {"books", 0, "RANGE", N_("only the books with these numbers, as in 1-50,72")},
    {"book", 0, "NAME", N_("only this kind of book")},
    {"per-page", 0, "N", N_("tickets on each page: 1 (default), 2, 3, 4, 6, 8, 9 or 12")},
    OPTIONS_PRESS,
    {"per-sheet", 0, "N", N_("2 or 4 smaller books side by side, to cut apart before stapling")},
    {"index-only", 0, NULL, N_("deal the cards, and write no PDF")},
    {"seed", 0, "TEXT", N_("for tests: deal cards that follow from TEXT and the earlier books")},
    OPTION_PROGRAMME_ENCODING,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command night_print_command = {
    .name = "night print",
    .operands = "night.ini",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("deal a programme's cards, and write its books as PDFs"),
    .details =
        N_("Deals the cards of each game that has none yet, and writes beside the programme "
           "a PDF for each kind of book, and a programme sheet. Each book's pages follow one "
           "another, ready to staple; print them on one side only. Run again, it prints the "
           "same cards, until a night has played them and closed. The old ones then move to a "
           "numbered folder."),
    .example = "bingo night print night.ini --books 1-50 --per-sheet 2",
    .options = options,
    .run = run,
};
