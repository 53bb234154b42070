/* The words of a line of Markdown, without its emphasis, links and escapes. */
#pragma once

/* A new string, which the caller frees. A line that is one picture gives the picture's path. */
char *markdown_inline_text(const char *line);
