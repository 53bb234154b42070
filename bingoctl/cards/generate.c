/* bingo generate: deals cards and fills a template or a design with each, or fills a calling card
 * alone. */
#include <fcntl.h>
#include <glib.h>
#include <string.h>

#include "bingoctl/cards/command_line.h"
#include "bingoctl/cards/deal/deal.h"
#include "bingoctl/cards/deck_choice.h"
#include "bingoctl/cards/design/design.h"
#include "bingoctl/cards/output/folder.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/lists/symbol_file.h"
#include "common/util/text.h"

#define DESIGN_FILES "cards.idx" /* the name that files take when there is no template */

static bool check_conflicts(const struct args *args, struct error *err)
{
    static const char *const conflicts[][2] = {{"index-only", "pdf"}, {"center", "no-free"}};
    static const char *const for_cards[] = {"center", "no-free",  "index-only", "seed",
                                            "add",    "per-page", "bleed",      "cut-stack"};
    for (size_t i = 0; i < G_N_ELEMENTS(conflicts); i++)
        if (args_has(args, conflicts[i][0]) && args_has(args, conflicts[i][1]))
            return key_refuse_together(conflicts[i][0], conflicts[i][1], err);
    for (size_t i = 0; i < G_N_ELEMENTS(for_cards) && args->operand_count == 0; i++)
        if (args_has(args, for_cards[i]))
            return error_set(err, CODE_MISSING, _("{--%s} is for cards; give their NUMBER"),
                             for_cards[i]);
    return true;
}

/* count is 0 for a calling card alone. */
static bool read_usage(const struct args *args, uint32_t *count, struct error *err)
{

    if (args->operand_count == 0 && !args_has(args, "calling-card"))
        return error_set_in(err, "number", CODE_MISSING,
                            _("{terminal}generate needs a number of cards, as in {bingo generate "
                              "100}, or else {--calling-card} for a calling card alone"));
    if (args->operand_count == 1 && g_str_has_suffix(args->operands[0], ".svg"))
        return error_set_in(
            err, "number", CODE_MISSING,
            _("{terminal}generate needs a number of cards and a template, as in {bingo generate "
              "100 classic.svg}, or else {--calling-card} for a calling card alone"));
    *count = 0;
    if (args->operand_count > 0 && !args_card_count(args->operands[0], count, err))
        return false;
    if (!args_check_seed(args, err))
        return false;

    struct format format = format_classic();
    if (!args_format(args, &format, err))
        return false;
    if (format.kind == FORMAT_GRID && !args_has(args, "symbols") && !args_has(args, "add"))
        return error_set(err, CODE_MISSING,
                         _("a grid of %s takes its symbols from a list; name one with {--symbols}, "
                           "or for numbers choose {--format 75}, 90, 80 or 30"),
                         FORMAT_NAME(&format));
    return check_conflicts(args, err) && symbol_file_check_usage(args, err);
}

static bool describe_new_deck(const struct args *args, const struct job *job, uint32_t count,
                              struct deck_info *info, struct error *err)
{
    info->pad_width = snprintf(NULL, 0, "%u", count);
    if (!deck_choice_format(args, job, &info->format, err))
        return false;
    if (info->format.kind == FORMAT_GRID && job->card && !args_has(args, "symbols"))
        return error_set(
            err, CODE_MISSING,
            _("%s is a grid of %s, which takes its symbols from a list; name one with {--symbols}"),
            job->card->name, FORMAT_NAME(&info->format));
    return deck_choice_symbols(args, job->delivery.folder, info, job->delivery.notes, err);
}

static bool is_same_center(const char *given, const char *text, const struct deck_info *earlier)
{
    const char *picture = earlier->symbols.center.path;

    return picture_is_file(given) || *picture ? strcmp(basename(given), basename(picture)) == 0
                                              : strcmp(text, earlier->center) == 0;
}

/* Checks that the options ask for cards like the earlier ones. The padding of card numbers stays
 * the same too, even when the numbers grow longer, because the earlier cards must still be
 * announced as they were printed. */
static bool check_addition(const struct args *args, const struct job *job, const char *path,
                           const struct deck_info *earlier, const char *center, struct error *err)
{
    const bool free_center = earlier->format.free_center;
    struct format format = earlier->format;
    if (!args_format(args, &format, err))
        return false;
    if (strcmp(FORMAT_NAME(&format), FORMAT_NAME(&earlier->format)) != 0)
        return error_set(
            err, CODE_CONFLICT,
            _("the cards of %s are of format %s, and so are added ones; leave out {--format}"),
            path, FORMAT_NAME(&earlier->format));
    if (free_center && deck_choice_fills_center(args, job))
        return error_set(err, CODE_CONFLICT,
                         _("the cards of %s have a free centre, so added ones need it too"), path);
    if (args_has(args, "center") &&
        (!free_center || !is_same_center(args_value(args, "center"), center, earlier)))
        return error_set(err, CODE_CONFLICT,
                         _("added cards have the same centre as those of %s; leave out {--center}"),
                         path);
    return symbol_file_check(args, earlier, path, NULL, err);
}

/* Replaces an empty deck with the one that is to grow. */
static bool load_earlier_deck(const struct args *args, const struct job *job, struct deck **deck,
                              struct error *err)
{
    g_autofree char *path = delivery_index_path(&job->delivery);
    struct deck *earlier = NULL;
    if (folder_has(AT_FDCWD, path))
        earlier = index_read(path, err);
    else
        error_format(err, CODE_MISSING,
                     _("there is no %s to add cards to; name its folder with {--output}, or leave "
                       "out {--add}"),
                     path);
    const bool ok =
        earlier && check_addition(args, job, path, &earlier->info, (*deck)->info.center, err);
    deck_free(*deck);
    *deck = earlier;
    return ok;
}

static bool make_cards(const struct args *args, struct job *job, struct deck *deck, uint32_t count,
                       struct error *err)
{
    struct rng rng;
    rng_from_seed(&rng, "bingo cards 1", args_value(args, "seed"));
    if (!deal_cards(deck, count, &rng, &job->delivery.progress, job->delivery.notes, err))
        return error_within(err, "number");
    if (args_has(args, "add")) {
        deck_seal(deck);
    } else {
        deal_name_run(deck);
        job->delivery.publication.new_run = deck;
    }
    const uint32_t last = deck_card(deck, deck->info.card_count - 1).number;
    const struct card_set dealt = {&(struct card_range){last - count + 1, last}, .count = 1};
    job->delivery.cards = count;
    return (args_has(args, "index-only") ||
            job_cards(job, deck, &dealt, job->delivery.folder, err)) &&
           delivery_add_index(&job->delivery, deck, err);
}

static enum status run(const struct args *args, struct error *err)
{
    struct command_line line = {.args = args};
    struct job job = {0};
    uint32_t count;
    struct deck *deck = deck_new(format_classic());
    if (!read_usage(args, &count, err) ||
        !command_line_read_job(args, args->operands[1], &job.options, err) ||
        !command_line_read_center(args, &deck->info, err)) {
        deck_free(deck);
        return STATUS_USAGE;
    }
    const char *named_after = count ? job.options.card : job.options.calling_card;
    bool ok =
        job_load(&job, err) &&
        command_line_open(&line, &job.delivery, named_after ? named_after : DESIGN_FILES, err) &&
        (args_has(args, "add") ? load_earlier_deck(args, &job, &deck, err)
                               : describe_new_deck(args, &job, count, &deck->info, err));
    const bool misused = ok && !command_line_check_per_page(&job.options, &deck->info.format, err);
    ok = ok && !misused &&
         job_prepare(&job, &deck->info, count > 0 && !args_has(args, "index-only"), err) &&
         (count == 0 || make_cards(args, &job, deck, count, err)) &&
         job_calling_card(&job, &deck->info, job.delivery.folder, err);
    job_unload(&job);
    const enum status status =
        command_line_finish(&line, &job.delivery, ok, count ? deck : NULL, err);
    deck_free(deck);
    return misused ? STATUS_USAGE : status;
}

static const struct option_spec options[] = {
    OPTIONS_JOB,
    OPTION_CENTER,
    OPTION_NO_FREE,
    {"index-only", 0, NULL, N_("write no cards; 'bingo print' makes them later")},
    {"seed", 0, "TEXT", N_("deal the same cards whenever this text is given")},
    {"add", 0, NULL, N_("add NUMBER cards to the index that is there, numbering on")},
    OPTION_JSON,
    {0},
};

const struct command generate_command = {
    .name = "generate",
    .operands = "[NUMBER] [card.svg]",
    .max_operands = 2,
    .summary = N_("make cards and their index"),
    .details =
        N_("Deals NUMBER different cards, and writes them with the index that 'bingo call' "
           "needs. Without a template they have a built-in design, and are called "
           "cards-1.svg and so on, or cards.pdf. With one, they lie beside it and have its "
           "name, and its grid decides the format. An earlier print run of the same name "
           "moves to a numbered folder. With -c and no operands, fills only the calling "
           "card.\n\n"
           "These are built in: classic.svg, babyshower.svg, callingcard.svg, "
           "babywords.txt, programming.txt and animales.txt, and those that 'bingo lists' shows."),
    .example = "bingo generate 30 -s animales.txt --format 4x4 --title \"Year 3\" --pdf",
    .options = options,
    .run = run,
};
