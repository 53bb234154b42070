#include "bingoctl/manual/page.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/commands.h"

/* What a line begins with matters most. */
void page_print_plain(const char *text)
{
    for (const char *at = text; *at; at++) {
        const bool first = at == text || at[-1] == '\n';
        if (first && *at == ' ')
            at += strspn(at, " ") - 1;
        else if (strchr("\\*_+", *at) || (first && ispunct((unsigned char)*at) && *at != '\''))
            printf("\\%c", *at);
        else
            putchar(*at);
    }
}

static void print_option(const struct option_spec *option)
{
    if (option->letter)
        printf("*-%c*, ", option->letter);
    printf("*--%s*", option->name);
    if (option->value)
        printf(" _%s_", option->value);
    printf("\n\t");
    page_print_plain(option->help);
    printf("\n\n");
}

static void print_command(const struct command *command)
{
    printf("## bingo %s%s%s\n\n", command->name, command->operands ? " " : "",
           command->operands ? command->operands : "");
    page_print_plain(command->details);
    printf("\n\n");
    const struct options options = command_options(command);
    for (const struct option_spec *option = options.of; option->name; option++)
        print_option(option);
    printf("Example:\n\t");
    page_print_plain(command->example);
    printf("\n\n");
}

void page_print_commands(void)
{
    for (size_t i = 0; commands[i]; i++)
        print_command(commands[i]);
}
