/* What the commands that make cards share: the options that they read, and everything that they
 * print about a run. The modules that they call never use the terminal. */
#pragma once

#include <jansson.h>

#include "bingoctl/cards/job.h"
#include "bingoctl/cli/command.h"
#include "bingoctl/cli/progress_bar.h"
#include "common/util/i18n.h"

/* clang-format off */
#define OPTION_OUTPUT {"output", 'o', "DIR", N_("write into this folder, which is made if need be")}
#define OPTION_CENTER {"center", 0, "TEXT", N_("a text or a picture's file for the free centre, in place of a star")}
#define OPTION_NO_FREE {"no-free", 0, NULL, N_("put a symbol in the centre too")}
#define OPTION_TITLE \
    {"title", 0, "TEXT", N_("the title on the cards, or in a template's ${title}")}
#define OPTION_PAPER \
    {"paper", 0, "a4|a3|a5|letter|legal", N_("the PDF's paper; the locale's is the default")}
#define OPTIONS_SHEET \
    {"per-page", 0, "N", N_("cards on each PDF page: 1 (default), 2, 3, 4, 6, 8, 9 or 12; of 90-ball, 1 to 3 strips")}, \
    OPTIONS_PRESS
#define OPTIONS_PRESS \
    OPTION_PAPER, \
    {"margin", 0, "MM", N_("the clear border of each PDF page, in millimetres; 10 is the default")}, \
    {"bleed", 0, "MM", N_("print so many millimetres past each card's edge, with crop marks")}, \
    {"cut-stack", 0, NULL, N_("order the PDF so that each pile is in number order once it is cut")}
#define OPTIONS_FIELDS \
    {"no-fit", 0, NULL, N_("leave symbols at the template's size and place")}, \
    {"any-order", 0, NULL, N_("accept a template whose fields have changed places")}
#define OPTIONS_JOB \
    {"calling-card", 'c', "SVG", N_("also fill the caller's sheet; callingcard.svg suits any deck")}, \
    OPTION_TITLE, \
    OPTION_OUTPUT, \
    {"pdf", 0, NULL, N_("write one PDF instead of SVG files")}, \
    OPTIONS_SHEET, \
    OPTIONS_FIELDS
/* clang-format on */

/* Zero it, and then set args. */
struct command_line {
    const struct args *args;
    struct notes notes; /* not yet printed */
    struct notes printed;
    struct progress_bar bar;
    json_t *details; /* more members for --json, or NULL; command_line_finish frees them */
};

/* Reads OPTIONS_SHEET. A failure means wrong usage. */
bool command_line_read_sheet(const struct args *args, struct sheet_options *sheet,
                             struct error *err);

bool command_line_refuse_per_page(const char *given, struct error *err);

/* Reads OPTIONS_JOB and -s. card names the cards' template, or is NULL. A failure means wrong
 * usage. */
bool command_line_read_job(const struct args *args, const char *card, struct job_options *options,
                           struct error *err);

/* The same for a command that writes no cards, where --per-page and the like imply --pdf. */
bool command_line_read_trial(const struct args *args, const char *card, struct job_options *options,
                             struct error *err);

/* Whether --per-page suits the deck's format. A failure is wrong usage. */
bool command_line_check_per_page(const struct job_options *options, const struct format *format,
                                 struct error *err);

/* Reads --center into info, if it was given and is a text. */
bool command_line_read_center(const struct args *args, struct deck_info *info, struct error *err);

/* Starts work that Ctrl-C stops tidily, and returns the callbacks that show it on stderr. */
struct progress command_line_begin(struct command_line *line);

/* Prints the remaining notes. If the work failed and a signal has come, prints err too and ends the
 * program by that signal, so that a calling script stops as well. */
void command_line_end(struct command_line *line, bool ok, const struct error *err);

/* Calls command_line_begin, and opens a delivery in the folder of -o, or else in the folder of
 * named_after. */
bool command_line_open(struct command_line *line, struct delivery *delivery,
                       const char *named_after, struct error *err);

/* If ok, publishes the files and reports them. deck is NULL if no cards were made. Then calls
 * command_line_end, frees the delivery even if it was never opened, and returns the command's
 * status. */
enum status command_line_finish(struct command_line *line, struct delivery *delivery, bool ok,
                                const struct deck *deck, struct error *err);

/* The notes as an array of strings. */
json_t *command_line_json_notes(const struct notes *notes);
