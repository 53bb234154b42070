/* The keys of a programme, section by section, as the manual lists them. Each prints on stdout. */
#pragma once

void key_list_print_scdoc(void);
void key_list_print_markdown(void);
