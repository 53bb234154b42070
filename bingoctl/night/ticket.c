/* bingo ticket: a file for each book of an open night, to send to its buyer. */
#include "bingoctl/books/master.h"
#include "bingoctl/books/singles.h"
#include "bingoctl/cards/command_line.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/night_record.h"
#include "bingoctl/night/lots.h"
#include "bingoctl/programme/file.h"
#include "bingoctl/programme/load.h"
#include "common/game/codec.h"

struct ticket_job {
    struct link link;
    struct night night;
    struct programme_file file;
    struct book_decks decks;
    struct lots lots;
    struct pool pool;
};

/* Checks the books, and counts those that are not sold. A seller gets only those that they sold. */
static bool choose_books(struct ticket_job *job, const char *seller_name, uint32_t *unsold,
                         struct error *err)
{
    const struct books *books = &job->night.books;
    const struct seller *seller =
        sellers_find(&books->sellers, seller_name ? seller_name : "", err);
    uint32_t kinds = 0;
    uint32_t count = 0;

    for (size_t i = 0; seller && i < job->lots.count; i++) {
        const int kind = books_find_lot(books, job->lots.of[i], &kinds, err);
        if (kind < 0 || !codec_decode_cards(&job->decks.books[kind], job->lots.of[i]->books, err))
            return false;
        if ((count += sale_book_count(job->lots.of[i]->books)) > LIMIT_TICKET_FILES)
            return error_set_in(err, "range", CODE_TOO_LARGE,
                                _("at most %d files are written at a time"), LIMIT_TICKET_FILES);
        FOR_BOOKS(number, job->lots.of[i]->books) {
            *unsold += !books_at(books, kind, number)->since;
            if (seller->number && !books_check_sold(books, kind, number, seller, err))
                return false;
        }
    }
    return seller != NULL;
}

/* The files come from the programme, whose designs and pictures the daemon does not keep. So it
 * must say just what the night does. */
static bool read_programme(struct ticket_job *job, const struct args *args, struct error *err)
{
    const char *path =
        args_has(args, "programme") ? args_value(args, "programme") : job->night.open->source;

    job->decks.file = &job->file;
    job->decks.reads_only = true;
    job->decks.tonight = &job->link;
    job->decks.night = job->night.id;
    if (!args_has(args, "programme") && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return error_set(
            err, CODE_NOT_FOUND,
            _("[[{terminal}the night was opened from %s, which is gone; say where it is with "
              "{--programme}|"
              "this night's programme has been removed, so its tickets cannot be drawn]]"),
            path);
    if (!load_programme(&job->file, path, err) || !book_decks_gather(&job->decks, NULL, err))
        return false;
    return !job->decks.to_reload ||
           error_set(err, CODE_MISMATCH,
                     _("the programme has changes that night %s lacks, so a ticket could be wrong; "
                       "the host can change it back, or use {bingo night reload}"),
                     DECIMAL(job->night.id));
}

static bool write_files(struct ticket_job *job, const struct args *args,
                        struct singles_options options, json_t *paths, struct error *err)
{
    struct command_line line = {.args = args};
    struct delivery delivery = {0};
    g_autofree char *name = g_path_get_basename(job->file.path);
    bool ok = command_line_open(&line, &delivery, name, err);

    for (int kind = 0; ok && kind < (int)job->night.programme->n_books; kind++)
        if (job->decks.books[kind].count > 0)
            ok = master_page_count(&job->file, kind) > 0
                     ? singles_write(&job->decks, kind, options, &delivery, paths, err)
                     : error_set(err, CODE_TOO_FEW,
                                 _("these books have no pages to print, since no game is played on "
                                   "them, or only on bought paper"));
    ok = delivery_close(&delivery, ok, err);
    command_line_end(&line, ok, err);
    delivery_free(&delivery);
    return ok;
}

static void report(const struct args *args, json_t *paths, uint32_t unsold)
{
    if (unsold)
        output_note(CODE_RISK,
                    ngettext("%u of these books is not sold, and cannot win until it is",
                             "%u of these books are not sold, and cannot win until they are",
                             unsold),
                    unsold);
    if (args_has(args, "json"))
        output_json(json_pack("{sO}", "files", paths));
    for (size_t i = 0; !args_has(args, "json") && i < json_array_size(paths); i++)
        puts(json_string_value(json_array_get(paths, i)));
}

static enum status make_tickets(struct ticket_job *job, const struct args *args, uint64_t id,
                                enum paper paper, struct error *err)
{
    json_auto_t *paths = json_array();
    uint32_t unsold = 0;

    if (!link_open(&job->link, args_daemon(args), BINGO__ROLE__HOST, err))
        return STATUS_FAILED;
    const Bingo__NightView *view = night_option_view(&job->link, id, &job->pool, err);
    if (!view || !night_record_follow(&job->night, &job->link, view->id, NULL, NULL, err))
        return STATUS_FAILED;
    const struct verb_call call = {args, &job->link, &job->pool,
                                   .action = &(Bingo__NightAction){.night = view->id}};
    const enum status status = lots_read(&call, args->operands[0], &job->lots, err);
    if (status != STATUS_DONE)
        return status;
    if (!choose_books(job, args_value(args, "seller"), &unsold, err) ||
        !read_programme(job, args, err) || !book_decks_check_pictures(&job->decks, false, err) ||
        !write_files(job, args,
                     (struct singles_options){args_has(args, "png"), paper, &job->night.books},
                     paths, err))
        return STATUS_FAILED;
    report(args, paths, unsold);
    return STATUS_DONE;
}

static enum status run(const struct args *args, struct error *err)
{
    struct ticket_job job = {.file.encoding = args_value(args, "encoding")};
    enum paper paper;
    uint64_t id;

    if (!night_option_read(args, NULL, &id, err) ||
        !pdf_paper_read(args_value(args, "paper"), &paper, err))
        return STATUS_USAGE;
    const enum status status = make_tickets(&job, args, id, paper, err);
    load_print_mistakes(&job.file);
    link_close(&job.link);
    book_decks_free(&job.decks);
    programme_file_free(&job.file);
    night_free(&job.night);
    pool_free(&job.pool);
    return status;
}

static const struct option_spec options[] = {
    {"png", 0, NULL, N_("pictures for a phone, in place of PDFs")},
    OPTION_OUTPUT,
    OPTION_BOOK,
    {"seller", 0, "NAME", N_("refuse any book that this seller did not sell")},
    {"programme", 0, "night.ini",
     N_("where the programme is, if it has moved since the night was opened")},
    OPTION_PAPER,
    OPTION_PROGRAMME_ENCODING,
    OPTION_NIGHT,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command ticket_command = {
    .name = "ticket",
    .operands = "RANGE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = N_("write a file for each book, to send to its buyer"),
    .details = N_("Writes each of these books of an open night as it is printed, into the current "
                  "folder, and prints the files' names. A ticket's stub has its buyer's name."),
    .example = "bingo ticket 17-19 --png -o to-send",
    .options = options,
    .run = run,
};
