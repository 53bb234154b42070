/* The command table as part of a man page. */
#pragma once

/* Prints a subsection for each command, in scdoc's markup. */
void page_print_commands(void);

/* Prints text so that scdoc takes none of it for markup. */
void page_print_plain(const char *text);
