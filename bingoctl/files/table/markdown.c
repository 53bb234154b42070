#include "bingoctl/files/table/markdown.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/table/markdown_inline.h"
#include "common/limits.h"
#include "common/util/i18n.h"

enum kind {
    LINE_BLANK,
    LINE_MARKUP, /* a heading, a rule, a comment or front matter */
    LINE_PROSE,
    LINE_BULLET,
    LINE_NUMBERED,
    LINE_CONTINUED, /* the rest of the item above */
    LINE_HEADER,
    LINE_ROW,
    LINE_KINDS,
};

struct line {
    enum kind kind;
    char *text; /* after its indent and its mark */
    size_t indent;
};

struct page {
    struct line *lines; /* with a blank one before the first and after the last */
    size_t count;
    size_t of_kind[LINE_KINDS];
    size_t headings;
};

static bool is_made_of(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

static bool is_rule(const char *text)
{
    return strlen(text) >= 3 && (is_made_of(text, "- ") || is_made_of(text, "* ") ||
                                 is_made_of(text, "_ ") || is_made_of(text, "="));
}

static bool is_table_rule(const char *text)
{
    return strchr(text, '|') && strchr(text, '-') && is_made_of(text, "|-: \t");
}

static bool is_item(const struct line *line)
{
    return line->kind == LINE_BULLET || line->kind == LINE_NUMBERED;
}

/* Takes the mark off an item, and the box off a task. */
static enum kind take_mark(char **text)
{
    static const char *const bullets[] = {"-", "*", "+", "•", "◦", "▪", "●", "–"};
    const size_t digits = strspn(*text, "0123456789");
    size_t length =
        digits > 0 && ((*text)[digits] == '.' || (*text)[digits] == ')') ? digits + 1 : 0;
    for (size_t i = 0; i < G_N_ELEMENTS(bullets); i++)
        if (g_str_has_prefix(*text, bullets[i]))
            length = strlen(bullets[i]);
    char *rest = *text + length;
    const size_t space = g_str_has_prefix(rest, "\u00A0") ? 2 : strspn(rest, " \t");
    if (length == 0 || (space == 0 && (*rest || digits > 0)))
        return LINE_PROSE;
    rest += space;
    if (rest[0] == '[' && rest[1] && strchr(" xX", rest[1]) && rest[2] == ']' &&
        (rest[3] == ' ' || !rest[3]))
        rest += 3;
    *text = rest + strspn(rest, " ");
    return digits > 0 ? LINE_NUMBERED : LINE_BULLET;
}

static enum kind classify(struct page *page, struct line *line)
{
    struct line *above = line - 1;
    const size_t hashes = strspn(line->text, "#");
    if (!*line->text)
        return LINE_BLANK;
    if (hashes >= 1 && hashes <= 6 && line->text[hashes] == ' ') {
        page->headings++;
        return LINE_MARKUP;
    }
    if (is_table_rule(line->text) && above->kind == LINE_PROSE) {
        above->kind = LINE_HEADER;
        line->text = "";
        return LINE_ROW;
    }
    if (is_rule(line->text)) {
        /* It underlines a heading, unless it follows a run of lines. */
        if (above->kind == LINE_PROSE && above[-1].kind != LINE_PROSE)
            above->kind = LINE_MARKUP;
        return LINE_MARKUP;
    }
    if (g_str_has_prefix(line->text, "```") || g_str_has_prefix(line->text, "~~~"))
        return LINE_MARKUP;
    if (above->kind == LINE_ROW && strchr(line->text, '|'))
        return LINE_ROW;
    const enum kind kind = take_mark(&line->text);
    const bool continues = above->kind == LINE_CONTINUED || is_item(above);
    return kind == LINE_PROSE && continues && line->indent > 0 ? LINE_CONTINUED : kind;
}

/* The index of the line that closes front matter; 0 without any. */
static size_t front_matter_end(GStrv texts)
{
    if (!texts[0] || !g_str_has_prefix(texts[0], "---") || !texts[1] || !strchr(texts[1], ':'))
        return 0;
    for (size_t i = 1; texts[i]; i++)
        if (g_str_has_prefix(texts[i], "---"))
            return i;
    return 0;
}

static struct page read_page(GStrv texts)
{
    struct page page = {.count = g_strv_length(texts)};
    const size_t front = front_matter_end(texts);
    bool in_comment = false;
    page.lines = g_malloc0_n(page.count + 2, sizeof *page.lines);
    for (size_t i = 0; i < page.count; i++) {
        struct line *line = &page.lines[i + 1];
        line->indent = strspn(texts[i], " \t");
        line->text = g_strchomp(texts[i] + line->indent);
        in_comment |= g_str_has_prefix(line->text, "<!--");
        line->kind = in_comment || (front && i <= front) ? LINE_MARKUP : classify(&page, line);
        in_comment &= !strstr(line->text, "-->");
    }
    for (size_t i = 1; i <= page.count; i++)
        page.of_kind[page.lines[i].kind]++;
    return page;
}

static void put_words(struct tabbed *out, size_t line, size_t column, char *text)
{
    g_autofree char *words = markdown_inline_text(g_strstrip(text));
    tabbed_put(out, line, column, words);
}

static void put_row(struct tabbed *out, size_t line, char *text)
{
    char *cell = text + (*text == '|');
    for (size_t column = 0; *cell; column++) {
        char *end = cell;
        while (*end && *end != '|')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        char *next = *end ? end + 1 : end;
        *end = '\0';
        put_words(out, line, column, cell);
        cell = next;
    }
}

/* Tables that follow the first go on under its header. */
static enum markdown_content put_table(const struct page *page, struct tabbed *out)
{
    bool has_header = false;
    for (size_t i = 1, headers = 0; i <= page->count; i++) {
        const struct line *line = &page->lines[i];
        const bool first = line->kind == LINE_HEADER && headers++ == 0;
        if (first || line->kind == LINE_ROW)
            put_row(out, i, line->text);
        has_header |= first && out->text->len > 0;
    }
    return has_header ? MARKDOWN_TABLE : MARKDOWN_ITEMS;
}

static void put_items(const char *name, const struct page *page, struct tabbed *out,
                      struct notes *notes)
{
    const struct line *first = NULL;
    size_t nested = 0;
    for (size_t i = 1; i <= page->count; i++) {
        const struct line *line = &page->lines[i];
        if (!is_item(line))
            continue;
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_append(text, line->text);
        for (const struct line *more = line + 1; more->kind == LINE_CONTINUED; more++)
            g_string_append_printf(text, " %s", more->text);
        put_words(out, i, 0, text->str);
        first = first ? first : line;
        nested = nested == 0 && line->indent > first->indent + 1 ? i : nested;
    }
    if (nested)
        notes_add(notes, CODE_ASSUMED,
                  _("%s:%zu is an item within another, and both are used; make headings of any "
                    "that only name a group"),
                  name, nested);
}

static void note_left_out(const char *name, const struct page *page, bool table,
                          struct notes *notes)
{
    size_t count = 0;
    size_t last = 0;
    for (size_t i = 1; i <= page->count; i++) {
        const struct line *line = &page->lines[i];
        if (line->kind == LINE_PROSE || (table ? is_item(line) : line->kind == LINE_ROW)) {
            count += *line->text != '\0';
            last = *line->text ? i : last;
        }
    }
    if (count > 0)
        notes_add(notes, CODE_ASSUMED,
                  ngettext("%s: leaving out %zu line that is not part of the list: line %zu",
                           "%s: leaving out %zu lines that are not part of the list, the last at "
                           "line %zu",
                           count),
                  name, count, last);
}

static enum markdown_content convert(const char *name, const struct page *page, struct tabbed *out,
                                     struct notes *notes)
{
    const char *dot = strrchr(name, '.');
    const bool named =
        dot && (!g_ascii_strcasecmp(dot, ".md") || !g_ascii_strcasecmp(dot, ".markdown"));
    const size_t *count = page->of_kind;
    const size_t prose = count[LINE_PROSE];
    /* Numbered lines alone are a plain list, whose reader knows more about them. */
    const bool marked = count[LINE_BULLET] > 0 || page->headings > 0 || named;
    const size_t items = marked ? count[LINE_BULLET] + count[LINE_NUMBERED] : 0;
    const size_t most = MAX(items, count[LINE_ROW]);

    if (named ? most > prose / 2 : most > 4 * prose) {
        note_left_out(name, page, most > items, notes);
        if (most > items)
            return put_table(page, out);
        put_items(name, page, out, notes);
        return MARKDOWN_ITEMS;
    }
    if (!named || page->headings == 0)
        return MARKDOWN_NONE;
    for (size_t i = 1; i <= page->count; i++)
        if (page->lines[i].kind > LINE_MARKUP && *page->lines[i].text)
            put_words(out, i, 0, page->lines[i].text);
    return MARKDOWN_ITEMS;
}

enum markdown_content markdown_convert(const char *name, const char *text, struct tabbed *out,
                                       struct notes *notes)
{
    g_auto(GStrv) texts = g_strsplit_set(text, "\n", -1);
    struct page page = read_page(texts);
    const enum markdown_content content = convert(name, &page, out, notes);
    g_free(page.lines);
    return content;
}
