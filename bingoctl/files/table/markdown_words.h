/* The words of a block of Markdown, without its emphasis, links and escapes. */
#pragma once

#include <cmark-gfm.h>
#include <glib.h>

/* The text of a paragraph, a heading or a table's cell, as one string for each of its lines. A line
 * that is one picture gives the picture's path. The caller frees them. */
GStrv markdown_words(cmark_node *block);
