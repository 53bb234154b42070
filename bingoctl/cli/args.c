#include "bingoctl/cli/command.h"

#include <ctype.h>
#include <glib.h>
#include <string.h>

#include "bingoctl/cli/output.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

/* getopt_long is not used: it accepts abbreviations, which a later option would break, and it takes
 * a negative number for an option. */

const char *command_word(const struct command *command, const struct command *group)
{
    const char *space = strchr(command->name, ' ');
    if (!group)
        return space ? NULL : command->name;
    return space == command->name + strlen(group->name) &&
                   g_str_has_prefix(command->name, group->name)
               ? space + 1
               : NULL;
}

static int find_name(const struct command *command, const char *name, size_t length)
{
    for (int i = 0; command->options && command->options[i].name; i++)
        if (strlen(command->options[i].name) == length &&
            strncmp(command->options[i].name, name, length) == 0)
            return i;
    return -1;
}

static const struct command *running;

static bool word_mention(GString *out, const struct mention *mention)
{
    const int found = find_name(running, mention->name, strlen(mention->name));
    if (mention->kind != MENTION_OPTION || found < 0 || !running->options[found].letter)
        return wording_plain(out, mention) && (mention->kind != MENTION_OPTION || found >= 0);
    g_string_append_printf(out, "-%c%s%s", running->options[found].letter,
                           mention->value ? " " : "", mention->value ? mention->value : "");
    return true;
}

void command_use_wording(const struct command *command)
{
    static const struct wording wording = {.mention = word_mention};
    running = command;
    wording_use(&wording);
}

/* Finds the option that a word names, and any value that is joined to it. */
static int find_option(const struct command *command, const char *word, const char **joined)
{
    if (word[1] == '-') {
        const size_t length = strcspn(word + 2, "=");
        *joined = word[2 + length] ? word + 3 + length : NULL;
        return find_name(command, word + 2, length);
    }
    *joined = word[2] ? word + 2 : NULL;
    for (int i = 0; command->options && command->options[i].name; i++)
        if (command->options[i].letter == word[1])
            return i;
    return -1;
}

bool args_needs_value(const struct command *command, const char *word)
{
    const char *joined;
    const int found = word[0] == '-' && word[1] ? find_option(command, word, &joined) : -1;
    return found >= 0 && !joined && command->options[found].value &&
           *command->options[found].value != '[';
}

/* Whether a word is meant as the value of an option that can do without one. */
static bool is_optional_value(const char *word)
{
    return word && word[0] != '-' && !g_str_has_suffix(word, ".idx");
}

/* Takes the option at *words, and its value, which may be the next word. */
static bool take_option(struct args *args, char ***words, struct error *err)
{
    const char *word = **words;
    const char *value;
    const int found = find_option(args->command, word, &value);
    if (found < 0)
        return error_set(err, CODE_USAGE, _("%s has no option %s"), args->command->name, word);

    const struct option_spec *option = &args->command->options[found];
    if (!option->value && value)
        return error_set(err, CODE_USAGE, _("{--%s} takes no value"), option->name);
    if (option->value && *option->value == '[' && !value && !is_optional_value((*words)[1]))
        value = "";
    if (option->value && !value && !(*words)[1])
        return error_set_in(err, option->name, CODE_USAGE, _("%s needs a value: %s"), word,
                            option->value);
    if (option->value && args->values[found])
        return error_set_in(err, option->name, CODE_USAGE, _("%s is given twice"), word);
    if (!value)
        value = option->value ? *++*words : "";
    args->values[found] = value;
    return true;
}

static bool take_operand(struct args *args, const char *word, struct error *err)
{
    if (args->operand_count < args->command->max_operands) {
        args->operands[args->operand_count++] = word;
        return true;
    }
    if (!args->command->joins_operands)
        return error_set(err, CODE_USAGE, _("%s does not expect \"%s\""), args->command->name,
                         word);
    const char **last = &args->operands[args->operand_count - 1];
    char *joined = g_strjoin(" ", *last, word, NULL);
    g_free(args->joined);
    *last = args->joined = joined;
    return true;
}

bool args_parse(struct args *args, const struct command *command, char **words, struct error *err)
{
    bool options_ended = false;
    *args = (struct args){.command = command};
    for (; *words; words++) {
        const char *word = *words;
        if (options_ended || word[0] != '-' || !word[1] || isdigit((unsigned char)word[1])) {
            if (!take_operand(args, word, err))
                return false;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            args->help = true;
            return true;
        } else if (!take_option(args, &words, err)) {
            return false;
        }
    }
    if (args->operand_count < command->min_operands)
        return error_set(err, CODE_USAGE, _("%s needs %s"), command->name, command->operands);
    return true;
}

void args_free(struct args *args)
{
    g_free(args->joined);
}

const char *args_value(const struct args *args, const char *name)
{
    const int found = find_name(args->command, name, strlen(name));
    return found < 0 ? NULL : args->values[found];
}

bool args_has(const struct args *args, const char *name)
{
    return args_value(args, name) != NULL;
}

bool args_number(const struct args *args, const char *name, uint32_t min, uint32_t max,
                 uint32_t *number, struct error *err)
{
    const char *text = args_value(args, name);
    uint64_t value;
    if (!text)
        return true;
    if (!text_to_number(text, max, &value) || value < min)
        return error_set(err, CODE_BAD_VALUE,
                         _("{--%s} takes a whole number from %u to %u, not \"%s\""), name, min, max,
                         text);
    *number = (uint32_t)value;
    return true;
}

bool args_check_seed(const struct args *args, struct error *err)
{
    const char *seed = args_value(args, "seed");
    return !seed || (*seed && text_is_clean(seed, LIMIT_PHRASE)) ||
           error_set(err, CODE_BAD_VALUE, _("{--seed} takes 1 to %d bytes of text"), LIMIT_PHRASE);
}

bool args_format(const struct args *args, struct format *format, struct error *err)
{
    return !args_has(args, "format") || format_parse(format, args_value(args, "format"), err) ||
           error_within(err, "format");
}

static void note_slow_daemon(void)
{
    output_note(CODE_STATUS, _("the daemon has not answered yet; still waiting"));
}

struct connect_options args_daemon(const struct args *args)
{
    return (struct connect_options){args_value(args, "socket"), args_has(args, "user"),
                                    args_has(args, "wait"), note_slow_daemon};
}
