#include <errno.h>
#include <glib.h>
#include <sodium.h>
#include <string.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/help.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/cli/nearest.h"
#include "bingoctl/cli/night_option.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/commands.h"
#include "bingoctl/desk/labels.h"
#include "common/util/descriptors.h"
#include "common/util/i18n.h"

/* The command that a word names in a group, or with group NULL outside any. */
static const struct command *find_command(const char *word, const struct command *group)
{
    for (size_t i = 0; commands[i]; i++)
        if (g_strcmp0(command_word(commands[i], group), word) == 0)
            return commands[i];
    return NULL;
}

static bool needs_value(const struct command *group, const char *word)
{
    for (size_t i = 0; commands[i]; i++)
        if (command_word(commands[i], group) && args_needs_value(commands[i], word))
            return true;
    return false;
}

/* Moves the word at a place to the front, and returns it. NULL if the words end there. */
static const char *put_first(char **words, size_t at)
{
    char *word = words[at];
    if (word) {
        memmove(words + 1, words, at * sizeof *words);
        words[0] = word;
    }
    return word;
}

/* Moves the second word of a group's command ahead of the options that were typed before it. */
static const char *put_word_first(const struct command *group, char **words)
{
    size_t at = 0;
    while (words[at] && words[at][0] == '-')
        at += words[at + 1] && needs_value(group, words[at]) ? 2 : 1;
    return put_first(words, at);
}

/* Moves the command's name ahead of a --socket, --user or --json that was typed before it. */
static void put_command_first(char **words)
{
    size_t at = 0;
    while (words[at] && words[at + 1] &&
           (strcmp(words[at], "--user") == 0 || strcmp(words[at], "--json") == 0 ||
            strncmp(words[at], "--socket", 8) == 0))
        at += strcmp(words[at], "--socket") == 0 ? 2 : 1;
    put_first(words, at);
}

/* Known before the words are parsed, since a mistake in them is reported in JSON too. */
static bool asks_for_json(const struct command *command, char **words)
{
    for (; *words && strcmp(*words, "--") != 0; words++) {
        if (strcmp(*words, "--json") == 0)
            return true;
        words += command && words[1] && args_needs_value(command, *words);
    }
    return false;
}

static enum status run_command(const struct command *command, char **words)
{
    struct error err = {0};
    SCOPED(args) args = {0};
    enum status status = STATUS_DONE;

    const char *desk = getenv(LABELS_VARIABLE);
    if (desk)
        labels_use(command->name, desk);
    else
        command_use_wording(command);
    /* The desk reads a failure as JSON even when it has asked for CSV or a PDF. */
    if (desk || asks_for_json(command, words))
        output_begin(command->prints_events ? OUTPUT_EVENTS : OUTPUT_OBJECT);
    if (!args_parse(&args, command, words, &err))
        status = STATUS_USAGE;
    else if (args.help)
        help_print_command(command, commands);
    else
        status = command->run(&args, &err);
    if (status == STATUS_FAILED && REFUSED(&err, WHICH_NIGHT)) {
        night_option_list(&args);
        status = STATUS_USAGE;
    }

    output_end(status == STATUS_USAGE || status == STATUS_FAILED ? &err : NULL);
    if (status == STATUS_USAGE)
        output_error(_("%s (see 'bingo %s --help')"), err.text, command->name);
    else if (status == STATUS_FAILED)
        output_error("%s", err.text);
    return status;
}

/* A command may have been looked for in the wrong group, so its own come first and then all. */
static enum status refuse_unknown(char **words, const struct command *group)
{
    const char *word = words[0];
    struct nearest search = {.typed = word};
    struct error err;

    if (asks_for_json(NULL, words))
        output_begin(OUTPUT_OBJECT);
    for (size_t i = 0; commands[i]; i++)
        if (command_word(commands[i], group))
            nearest_offer(&search, command_word(commands[i], group), commands[i]->name);
    for (size_t i = 0; commands[i]; i++) {
        const char *space = strchr(commands[i]->name, ' ');
        nearest_offer(&search, space ? space + 1 : commands[i]->name, commands[i]->name);
    }
    if (group)
        error_format(&err, CODE_USAGE,
                     _("there is no command \"%1$s %2$s\"; 'bingo %1$s --help' lists them"),
                     group->name, word);
    else
        error_format(&err, CODE_USAGE, _("there is no command \"%s\"; 'bingo --help' lists them"),
                     word);
    output_error("%s", err.text);
    if (search.name)
        output_note(CODE_USAGE, _("did you mean {bingo %s}?"), search.name);
    output_end(&err);
    return STATUS_USAGE;
}

static enum status run(char **words)
{
    put_command_first(words);
    const bool help = !words[0] || strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
                      strcmp(words[0], "help") == 0;
    if (!help && strcmp(words[0], "--version") == 0) {
        printf("bingo %s\n", BINGO_VERSION);
        printf(_("Report problems to %s\n"), BINGO_MAINTAINER);
        return STATUS_DONE;
    }
    words += help && words[0];
    const struct command *command = words[0] ? find_command(words[0], NULL) : NULL;
    const struct command *group = command && !command->run ? command : NULL;
    if (group && put_word_first(group, words + 1))
        command = find_command(*++words, group);

    if (!command && (group || !help))
        return refuse_unknown(words, group);
    if (!command)
        help_print_overview(commands);
    else if (help || command == group)
        help_print_command(command, commands);
    else
        return run_command(command, words + 1);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    descriptors_reserve_standard();
    language_init();
    if (argc < 1 || sodium_init() < 0)
        return STATUS_FAILED;
    const enum status status = run(argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        output_error(_("cannot write the output: %s"), strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
