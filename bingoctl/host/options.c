#include "bingoctl/host/options.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/cli/language.h"
#include "bingoctl/cli/output.h"

#include "bingoctl/files/nicknames.h"
#include "bingoctl/files/patterns.h"
#include "bingoctl/files/ready_lists.h"
#include "bingoctl/lists/symbol_file.h"
#include "common/util/text.h"

static bool check_operand(const char *index, struct format format, struct error *err)
{
    struct pattern pattern;
    if (!index || access(index, F_OK) == 0 ||
        patterns_find(index, &format, &pattern, ERROR_IGNORED) != STATUS_DONE)
        return true;
    return error_set(err, CODE_BAD_VALUE,
                     _("{terminal}%1$s is a type, not an index; write {--type %1$s}"), index);
}

static bool check_options(const struct args *args, struct error *err)
{
    static const char *const need_cards[] = {"winners",  "cards",           "first",
                                             "claims",   "last-ball",       "claim-seconds",
                                             "together", "bar-false-claims"};

    for (size_t i = 0; i < G_N_ELEMENTS(need_cards); i++)
        if (!args->operands[0] && args_has(args, need_cards[i]))
            return error_set(err, CODE_MISSING,
                             _("{terminal}{--%s} needs an index, to know the cards"),
                             need_cards[i]);
    if (args_has(args, "detach") && (args_has(args, "say") || args_has(args, "play")))
        return error_set(err, CODE_CONFLICT,
                         _("{--%s} needs a console, which {--detach} does not open"),
                         args_has(args, "say") ? "say" : "play");
    return args_check_seed(args, err) && symbol_file_check_usage(args, err);
}

bool options_check(const struct args *args, struct format *format, struct error *err)
{
    *format = ready_lists_format(args_value(args, "symbols"), format_classic());
    if (!args_format(args, format, err))
        return false;
    format->free_center = format->kind == FORMAT_75;
    return check_operand(args->operands[0], *format, err) && check_options(args, err);
}

static void note_too_many_winners(const struct deck *deck, const struct rules *rules)
{
    uint32_t sold = rules->some_sold ? 0 : deck->info.card_count;
    uint32_t wanted = 0;
    for (size_t i = 0; i < rules->sold.count; i++)
        sold += deck_find(deck, rules->sold.ranges[i].last + 1) -
                deck_find(deck, rules->sold.ranges[i].first);
    for (int i = 0; i < rules->stage_count; i++)
        wanted = MAX(wanted, rules->stages[i].winners);
    if (wanted > sold && sold > 0)
        output_note(CODE_RISK, _("{--winners} asks for more winners than there are sold cards, so "
                                 "unless more are sold the game will run to the last ball"));
}

static enum status read_stages(const struct args *args, const struct deck *deck,
                               struct rules *rules, struct error *err)
{
    const enum status status =
        patterns_find_stages(args_value(args, "type"), &deck->info.format, rules, err);

    if (status != STATUS_DONE) {
        error_in(err, "type");
        return status;
    }
    /* Without cards no stage is ever won, so a format's usual game is only its last. */
    if (rules->untitled) {
        rules->stages[0] = rules->stages[rules->stage_count - 1];
        rules->stage_count = 1;
    }
    if (rules->stage_count == 1 && !rules->together)
        rules->stages[0].winners = 0;
    if (args_has(args, "winners") && !key_read_winners(args_value(args, "winners"), rules, err))
        return STATUS_USAGE;
    if (rules->stage_count > 1 && !args->operands[0]) {
        error_format(err, CODE_MISSING,
                     _("{terminal}stages need an index, to know when each one is won"));
        return STATUS_USAGE;
    }
    note_too_many_winners(deck, rules);
    rules_complete(rules, &deck->info);
    if (!key_check_skip(rules, err))
        output_pass_on(NOTE_OF(err));
    return STATUS_DONE;
}

static bool check_format(const struct args *args, const struct format *of_deck, struct error *err)
{
    struct format asked = *of_deck;
    return (args_format(args, &asked, err) &&
            strcmp(FORMAT_NAME(&asked), FORMAT_NAME(of_deck)) == 0) ||
           error_set(err, CODE_CONFLICT,
                     _("%s has cards of format %s; {terminal}leave out {--format}, since the index "
                       "carries it"),
                     args->operands[0], FORMAT_NAME(of_deck));
}

static bool read_sold(const struct args *args, const struct deck *deck, struct rules *rules,
                      struct error *err)
{
    uint32_t count = 0;

    rules->some_sold = args_has(args, "cards") || args_has(args, "first");
    if (args_has(args, "cards") && args_has(args, "first"))
        return key_refuse_together("cards", "first", err);
    if (args_has(args, "cards"))
        return card_set_parse(&rules->sold, args_value(args, "cards"), err) ||
               error_in(err, "cards");
    if (!args_number(args, "first", 1, LIMIT_CARDS, &count, err))
        return false;
    if (count > deck->info.card_count)
        return error_set_in(err, "first", CODE_TOO_FEW, _("the deck has only %u cards, not %u"),
                            deck->info.card_count, count);
    if (count > 0)
        card_set_add(&rules->sold, deck_card(deck, 0).number, deck_card(deck, count - 1).number);
    return true;
}

enum status options_read_rules(const struct args *args, const struct deck *deck,
                               struct rules *rules, struct error *err)
{
    const char *nicknames = args_value(args, "nicknames");

    rules->untitled = !args->operands[0] && !args_has(args, "type");
    args_rules(args, rules);
    if (args_has(args, "language"))
        language_read_tag(rules->language, args_value(args, "language"));
    if (!check_format(args, &deck->info.format, err) || !read_sold(args, deck, rules, err) ||
        !key_check_wild(rules, &deck->info.symbols, err))
        return STATUS_USAGE;
    if (nicknames &&
        !nicknames_read(nicknames, *rules->language ? rules->language : language_code(),
                        &deck->info.symbols, &rules->nicknames, err)) {
        error_within(err, "nicknames");
        return STATUS_FAILED;
    }
    return read_stages(args, deck, rules, err);
}
