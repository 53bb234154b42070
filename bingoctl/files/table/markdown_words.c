#include "bingoctl/files/table/markdown_words.h"

#include <stdbool.h>
#include <string.h>

static bool ends_line(cmark_node *node)
{
    const cmark_node_type type = cmark_node_get_type(node);
    return !node || type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK;
}

/* The path of a picture on this computer that has a line to itself; else NULL. */
static char *picture_of(cmark_node *node)
{
    if (cmark_node_get_type(node) != CMARK_NODE_IMAGE || !ends_line(cmark_node_previous(node)) ||
        !ends_line(cmark_node_next(node)))
        return NULL;
    const char *address = cmark_node_get_url(node);
    if (strstr(address, "://"))
        return NULL;
    char *path = g_uri_unescape_string(address, "\n");
    return path ? path : g_strdup(address);
}

/* Comments and tags of emphasis are dropped. Any other tag may be a symbol, such as <html>. */
static const char *text_of_tag(const char *tag)
{
    static const char *const emphasis[] = {"b>", "i>", "em>", "strong>", NULL};
    const bool dropped =
        g_str_has_prefix(tag, "<!--") || g_strv_contains(emphasis, tag + strspn(tag, "</"));
    return dropped ? "" : tag;
}

/* Markdown sees emphasis in 2*3*4, whose stars must stay. */
static bool is_product(cmark_node *node)
{
    const char *before = cmark_node_get_literal(cmark_node_previous(node));
    return cmark_node_get_type(node) == CMARK_NODE_EMPH && before && *before &&
           g_ascii_isalnum(before[strlen(before) - 1]);
}

static void add_node(GString *out, cmark_iter *walk, cmark_node *node)
{
    const char *literal = cmark_node_get_literal(node);
    g_autofree char *picture = picture_of(node);
    if (picture) {
        g_string_append(out, picture);
        cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
    } else if (ends_line(node)) {
        g_string_append_c(out, '\n');
    } else if (is_product(node)) {
        g_string_append_c(out, '*');
    } else if (literal) {
        const bool is_tag = cmark_node_get_type(node) == CMARK_NODE_HTML_INLINE;
        g_string_append(out, is_tag ? text_of_tag(literal) : literal);
    }
}

/* Note-taking programs write two links that Markdown lacks: [[a page]], and a picture whose path
 * has a space. Leaves just the page or the path of a line that is one of these. */
static void unwrap_link(char *line)
{
    const char *path = g_str_has_prefix(line, "![") ? strstr(line, "](") : NULL;
    const bool is_picture = path && g_str_has_suffix(line, ")");
    if (!is_picture && !(g_str_has_prefix(line, "[[") && g_str_has_suffix(line, "]]")))
        return;
    const char *start = (is_picture ? path : line) + 2;
    line[strlen(line) - (is_picture ? 1 : 2)] = '\0';
    memmove(line, start, strlen(start) + 1);
}

GStrv markdown_words(cmark_node *block)
{
    g_autoptr(GString) text = g_string_new("");
    cmark_iter *walk = cmark_iter_new(block);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
        add_node(text, walk, cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    GStrv lines = g_strsplit_set(text->str, "\n", -1);
    for (char **line = lines; *line; line++)
        unwrap_link(*line);
    return lines;
}
