/* bingo print: makes cards of an existing index again. */
#include <string.h>
#include <unistd.h>

#include "bingoctl/cards/command_line.h"
#include "bingoctl/files/index.h"
#include "bingoctl/files/print_run.h"

/* A range may span gaps in the deck. But one that has no card, or runs past the last card, is
 * probably a typing mistake. */
static bool check_ranges(const struct deck *deck, const char *index_path,
                         const struct card_set *numbers, struct error *err)
{
    if (deck->info.card_count == 0)
        return error_set(err, CODE_BAD_FILE, _("%s has no cards"), index_path);
    const uint32_t lowest = deck_card(deck, 0).number;
    const uint32_t highest = deck_card(deck, deck->info.card_count - 1).number;
    for (size_t i = 0; i < numbers->count; i++) {
        const struct card_range range = numbers->ranges[i];
        const bool empty = deck_find(deck, range.first) == deck_find(deck, range.last + 1);
        if (empty || range.last > highest)
            return error_set(err, CODE_NOT_FOUND,
                             _("%s has no card %u; its cards run from %u to %u"), index_path,
                             empty ? range.first : range.last, lowest, highest);
    }
    return true;
}

/* Cards that lie beside an index of their name would be taken for its cards. */
static bool check_neighbour(const struct delivery *delivery, const struct deck *deck,
                            struct error *err)
{
    g_autofree char *path = delivery_index_path(delivery);
    SCOPED(deck_info) there = {0};
    return access(path, F_OK) != 0 ||
           (index_read_info(path, &there, ERROR_IGNORED) &&
            strcmp(there.run, deck->info.run) == 0) ||
           error_set(err, CODE_EXISTS,
                     _("these cards would be taken for those of %s, which is another print run; "
                       "choose a folder with {--output}"),
                     path);
}

static bool print_deck(struct command_line *line, struct job *job, const struct deck *deck,
                       struct card_set *numbers, struct error *err)
{
    const char *index_path = line->args->operands[0];
    if (!check_ranges(deck, index_path, numbers, err))
        return error_in(err, "cards");
    if (!args_has(line->args, "cards"))
        card_set_add(numbers, 0, LIMIT_CARD_NUMBER);
    g_autofree char *picture_folder = print_run_home(index_path);
    const char *named_after = job->options.card ? job->options.card : index_path;
    return job_load(job, err) && command_line_open(line, &job->delivery, named_after, err) &&
           job_prepare(job, &deck->info, true, err) && check_neighbour(&job->delivery, deck, err) &&
           job_cards(job, deck, numbers, picture_folder, err) &&
           job_calling_card(job, &deck->info, picture_folder, err);
}

static enum status run(const struct args *args, struct error *err)
{
    const char *range = args_value(args, "cards");
    SCOPED(card_set) numbers = {0};
    struct command_line line = {.args = args};
    struct job job = {0};
    const bool is_sound =
        command_line_read_job(args, args->operands[1], &job.options, err) &&
        (!range || card_set_parse(&numbers, range, err) || error_in(err, "cards"));
    if (!is_sound)
        return STATUS_USAGE;
    struct deck *deck = index_read(args->operands[0], err);
    if (deck && !command_line_check_per_page(&job.options, &deck->info.format, err)) {
        deck_free(deck);
        return STATUS_USAGE;
    }
    const bool ok = deck && print_deck(&line, &job, deck, &numbers, err);
    job_unload(&job);
    const enum status status = command_line_finish(&line, &job.delivery, ok, deck, err);
    deck_free(deck);
    return status;
}

static const struct option_spec options[] = {
    {"cards", 0, "RANGE", N_("only these cards, as in 1-240,300")},
    OPTIONS_JOB,
    OPTION_JSON,
    {0},
};

const struct command print_command = {
    .name = "print",
    .operands = "card.idx [card.svg]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = N_("make the cards of an index again"),
    .details = N_("Fills a template, the same or another, with the cards of an index, and writes "
                  "them beside the template. Without one, they have a built-in design and lie "
                  "beside the index. The index stays as it is."),
    .example = "bingo print classic.idx classic.svg --cards 101-200 --pdf --per-page 4",
    .options = options,
    .run = run,
};
