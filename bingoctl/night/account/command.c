/* bingo night account and bingo night sales */
#include "bingoctl/night/account/account.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/command_line.h"
#include "bingoctl/cli/day.h"
#include "bingoctl/cli/night_option.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/night/account/kept_file.h"
#include "bingoctl/night/account/pdf.h"
#include "bingoctl/night/account/receipt.h"
#include "bingoctl/night/account/season.h"
#include "bingoctl/night/account/statement.h"

struct account_job {
    const struct args *args;
    struct link link;
    uint64_t id;
    enum paper paper;
};

static bool is_table(const struct args *args)
{
    return args_has(args, "csv") || args_has(args, "xlsx");
}

/* Prints the name of the file that was written, if there is one. */
static void tell_file(const struct args *args)
{
    const char *path = args_has(args, "pdf") ? args_value(args, "pdf") : args_value(args, "xlsx");

    if (path)
        puts(path);
}

static bool show_lines(const struct account_job *job, const struct lines *lines, struct error *err)
{
    if (!args_has(job->args, "pdf"))
        lines_print(lines);
    return !args_has(job->args, "pdf") ||
           account_pdf_write(lines, job->paper, args_value(job->args, "pdf"), err);
}

/* On paper, every seller's receipt follows the account. */
static bool show_statement(const struct account_job *job, const struct night_record *record,
                           struct error *err)
{
    const struct sellers *sellers = &record->night.books.sellers;
    const char *name = args_value(job->args, "seller");
    const struct seller *only = sellers_find(sellers, name ? name : "", err);
    SCOPED(lines) lines = lines_new();

    if (!only)
        return false;
    if (only->number)
        receipt_write(&lines, &record->night, only);
    else
        statement_write(&lines, record);
    for (uint16_t i = 1; !only->number && args_has(job->args, "pdf") && i <= sellers_count(sellers);
         i++)
        receipt_write(&lines, &record->night, sellers_at(sellers, i));
    return show_lines(job, &lines, err);
}

static bool show_night(struct account_job *job, struct error *err)
{
    const char *workbook = args_value(job->args, "xlsx");
    SCOPED(night_record) record = {0};
    SCOPED(sale_list) sales = {0};

    if (!night_record_fetch(&record, &job->link, job->id, workbook ? sale_list_note : NULL, &sales,
                            err))
        return false;
    if (args_has(job->args, "json")) {
        output_json(account_json(&record));
        return true;
    }
    if (!is_table(job->args))
        return show_statement(job, &record, err);
    struct spreadsheet *out = spreadsheet_new(workbook, err);
    if (out && workbook)
        account_tables(out, &record, &sales);
    else if (out)
        account_rows(out, &record);
    return out && spreadsheet_finish(out, err);
}

static bool show_season(struct account_job *job, struct season *season, struct error *err)
{
    SCOPED(lines) lines = lines_new();

    if (!season_fetch(season, &job->link, err))
        return false;
    if (args_has(job->args, "json")) {
        output_json(season_json(season));
        return true;
    }
    if (!is_table(job->args)) {
        season_write(&lines, season);
        return show_lines(job, &lines, err);
    }
    struct spreadsheet *out = spreadsheet_new(args_value(job->args, "xlsx"), err);
    if (out)
        season_tables(out, season, args_has(job->args, "xlsx"));
    return out && spreadsheet_finish(out, err);
}

static bool show_sales(struct account_job *job, struct error *err)
{
    SCOPED(night) night = {0};
    SCOPED(sale_list) sales = {0};

    if (!night_record_follow(&night, &job->link, job->id, sale_list_note, &sales, err))
        return false;
    if (args_has(job->args, "json"))
        output_json(json_pack("{sI ss so}", "night", (json_int_t)night.id, "currency",
                              night.programme->currency, "sales", sale_list_json(&sales, &night)));
    else if (!is_table(job->args))
        sale_list_print(&sales, &night);
    if (!is_table(job->args))
        return true;
    struct spreadsheet *out = spreadsheet_new(args_value(job->args, "xlsx"), err);
    if (out)
        sale_list_table(out, &sales, &night);
    return out && spreadsheet_finish(out, err);
}

static bool check_usage(struct account_job *job, struct error *err)
{
    const struct args *args = job->args;

    if (args_has(args, "json") + args_has(args, "csv") + args_has(args, "pdf") +
            args_has(args, "xlsx") >
        1)
        return error_set(err, CODE_CONFLICT,
                         _("choose one of {--json}, {--csv}[[, {--pdf}]] and {--xlsx}"));
    if (!args_has(args, "pdf") && args_has(args, "paper"))
        return error_set(err, CODE_MISSING, _("{--%s} is for a PDF; add {--pdf}"), "paper");
    if (args_has(args, "seller") && (args_has(args, "json") || is_table(args)))
        return error_set(err, CODE_CONFLICT,
                         _("{--seller} gives a receipt, as text or with {--pdf}"));
    return kept_file_check(args_value(args, "pdf"), ".pdf", err) &&
           kept_file_check(args_value(args, "xlsx"), ".xlsx", err) &&
           pdf_paper_read(args_value(args, "paper"), &job->paper, err) &&
           night_option_read(args, args->operands[0], &job->id, err);
}

static bool read_season(const struct args *args, struct season *season, struct error *err)
{
    if (args->operands[0] || args_has(args, "night") || args_has(args, "seller"))
        return error_set(err, CODE_CONFLICT,
                         _("{--from} and {--to} give a whole season, so name no night or seller"));
    if ((args_has(args, "from") &&
         !day_read("from", args_value(args, "from"), season->from, err)) ||
        (args_has(args, "to") && !day_read("to", args_value(args, "to"), season->to, err)))
        return false;
    return !*season->to || strcmp(season->from, season->to) <= 0 ||
           error_set(err, CODE_BAD_VALUE, _("{--from} is later than {--to}"));
}

extern const struct command night_sales_command;

static enum status run(const struct args *args, struct error *err)
{
    const bool is_season = args_has(args, "from") || args_has(args, "to");
    struct account_job job = {.args = args};
    SCOPED(season) season = {0};

    if (!check_usage(&job, err) || (is_season && !read_season(args, &season, err)))
        return STATUS_USAGE;
    const bool ok = link_open(&job.link, args_daemon(args), BINGO__ROLE__WATCHER, err) &&
                    (args->command == &night_sales_command ? show_sales(&job, err)
                     : is_season                           ? show_season(&job, &season, err)
                                                           : show_night(&job, err));
    link_close(&job.link);
    if (ok)
        tell_file(args);
    return ok ? STATUS_DONE : STATUS_FAILED;
}

/* clang-format off */
#define OPTIONS_TABLE \
    OPTION_JSON, \
    {"csv", 0, NULL, N_("print a table for a spreadsheet")}, \
    {"xlsx", 0, "FILE", N_("write a workbook, whose numbers add up in any language")}
/* clang-format on */

static const struct option_spec options[] = {
    OPTIONS_TABLE,
    {"pdf", 0, "account.pdf", N_("write a PDF to sign, with a receipt for each seller")},
    OPTION_PAPER,
    {"seller", 0, "NAME", N_("only this seller's receipt")},
    {"from", 0, "DATE", N_("a season's account: the closed nights from this day on")},
    {"to", 0, "DATE", N_("the last day of that season")},
    OPTION_NIGHT,
    OPTIONS_DAEMON,
    {0},
};

const struct command night_account_command = {
    .name = "night account",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = N_("print the account of a night or a season"),
    .details = N_("Prints the account of a night, or of the open one, or else of the one closed "
                  "last: books, sellers, each "
                  "game's calls and winners, prizes, jackpots, other money and the net."),
    .example = "bingo night account --pdf account.pdf",
    .options = options,
    .run = run,
};

static const struct option_spec sales_options[] = {
    OPTIONS_TABLE, OPTION_NIGHT, OPTIONS_DAEMON, {0}};

const struct command night_sales_command = {
    .name = "night sales",
    .operands = "[ID]",
    .max_operands = 1,
    .summary = N_("list every sale of a night"),
    .details =
        N_("Lists each sale with its time, books, buyer, seller and amount, as corrected, and with "
           "what was refunded."),
    .example = "bingo night sales --xlsx sales.xlsx",
    .options = sales_options,
    .run = run,
};
