/* A tool of the build, which is not installed. Copies the source of a page of the manual, or of a
 * completion script, from stdin to stdout, and fills in the commands or the keys where a line marks
 * their place. */
#include <glib.h>
#include <stdio.h>
#include <string.h>

#include "bingoctl/manual/completion.h"
#include "bingoctl/manual/key_list.h"
#include "bingoctl/manual/page.h"

/* Markdown is read as it is in the tree, so it keeps its marks, and what lies between them is
 * replaced. */
#define MARKDOWN_START "<!-- 'make update-docs' writes these tables from key_table.h -->\n"
#define MARKDOWN_END "<!-- end of the tables -->\n"

static void replace_tables(char **line, size_t *size)
{
    fputs(MARKDOWN_START, stdout);
    key_list_print_markdown();
    while (getline(line, size, stdin) > 0 && strcmp(*line, MARKDOWN_END) != 0)
        continue;
    fputs(MARKDOWN_END, stdout);
}

int main(void)
{
    g_autofree char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) > 0) {
        if (strcmp(line, "; @COMMANDS@\n") == 0)
            page_print_commands();
        else if (strcmp(line, "# @COMMANDS@\n") == 0)
            completion_print_commands();
        else if (strcmp(line, "; @KEYS@\n") == 0)
            key_list_print_scdoc();
        else if (strcmp(line, MARKDOWN_START) == 0)
            replace_tables(&line, &size);
        else
            fputs(line, stdout);
    }
    return ferror(stdin) || fflush(stdout) != 0 || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
