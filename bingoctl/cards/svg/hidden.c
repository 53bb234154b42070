#include "bingoctl/cards/svg/hidden.h"

#include <glib.h>
#include <string.h>

/* The last rule that sets display for a selector. */
struct rule {
    unsigned order;
    bool hides;
};

struct rules {
    GHashTable *by_selector;
    unsigned count;
};

/* A style element's text without spaces, comments and CDATA marks. The caller frees it. */
static char *read_css(const struct document *document, const struct element *style)
{
    GString *css = g_string_new("");
    const char *end = document->bytes->str + style->content_end;
    for (const char *at = document->bytes->str + style->content; at < end; at++) {
        if (strncmp(at, "/*", 2) == 0) {
            const char *close = g_strstr_len(at + 2, end - at - 2, "*/");
            at = close ? close + 1 : end - 1;
        } else if (strncmp(at, "<![CDATA[", strlen("<![CDATA[")) == 0) {
            at += strlen("<![CDATA[") - 1;
        } else if (!g_ascii_isspace(*at)) {
            g_string_append_c(css, *at);
        }
    }
    return g_string_free(css, FALSE);
}

static void add_rule(struct rules *rules, const char *selectors, const char *body)
{
    const char *display = g_strrstr(body, "display:");
    if (!display)
        return;
    struct rule rule = {++rules->count, g_str_has_prefix(display, "display:none")};
    g_auto(GStrv) each = g_strsplit(selectors, ",", 0);
    for (char **selector = each; *selector; selector++)
        g_hash_table_insert(rules->by_selector, g_strdup(*selector), g_memdup2(&rule, sizeof rule));
}

/* Cuts the text up as it goes. */
static void add_rules(struct rules *rules, char *css)
{
    char *selectors = css;
    char *body = NULL;
    int depth = 0;
    for (char *at = css; *at; at++) {
        if (*at == '{' && depth++ == 0) {
            *at = '\0';
            body = at + 1;
        } else if (*at == '}' && depth > 0 && --depth == 0) {
            *at = '\0';
            add_rule(rules, selectors, body);
            selectors = at + 1;
        }
    }
}

/* The last rule for any of some names between spaces, which may be NULL; zeroed without one. */
static struct rule find_rule(const struct rules *rules, const char *mark, const char *names)
{
    struct rule last = {0};
    g_auto(GStrv) each = g_strsplit(names ? names : "", " ", 0);
    for (char **name = each; *name; name++) {
        g_autofree char *selector = g_strconcat(mark, *name, NULL);
        const struct rule *rule = g_hash_table_lookup(rules->by_selector, selector);
        if (rule && rule->order > last.order)
            last = *rule;
    }
    return last;
}

/* An inline style beats a rule for an id, which beats those for classes. */
static bool is_hidden(const struct rules *rules, const struct element *element)
{
    const char *style = element_attribute(element, "style");
    if (style && strstr(style, "display"))
        return false;
    struct rule by_id = find_rule(rules, "#", element_attribute(element, "id"));
    return by_id.order ? by_id.hides
                       : find_rule(rules, ".", element_attribute(element, "class")).hides;
}

void hidden_drop(struct document *document)
{
    struct element *elements = document->elements;
    struct rules rules = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free), 0};
    for (int i = 0; i < document->element_count; i++) {
        g_autofree char *css =
            element_is(&elements[i], "style") ? read_css(document, &elements[i]) : NULL;
        if (css)
            add_rules(&rules, css);
    }
    for (int i = 1; i < document->element_count && rules.count > 0; i++)
        elements[i].ignored |=
            elements[elements[i].parent].ignored || is_hidden(&rules, &elements[i]);
    g_hash_table_destroy(rules.by_selector);

    size_t kept = 0;
    for (size_t i = 0; i < document->letter_count; i++)
        if (!elements[document->letters[i].element].ignored)
            document->letters[kept++] = document->letters[i];
    document->letter_count = kept;
}
