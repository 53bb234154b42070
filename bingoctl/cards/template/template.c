#include "bingoctl/cards/template/template.h"

#include <glib.h>

#include "bingoctl/cards/svg/hidden.h"
#include "bingoctl/cards/template/flowed.h"
#include "bingoctl/cards/template/html_label.h"
#include "bingoctl/cards/template/logo.h"
#include "bingoctl/cards/template/merged.h"
#include "common/util/i18n.h"

/* Each turns one kind of text that cannot be filled as it stands into ordinary text. */
static void (*const rewrites[])(const struct document *, const struct field *, size_t,
                                struct edits *) = {flowed_convert, merged_split};

int template_count(const struct template *template, enum field_kind kind)
{
    int count = 0;
    for (size_t i = 0; i < template->field_count; i++)
        count += template->fields[i].kind == kind && !template->fields[i].detail;
    return count;
}

const struct field *template_find_detail(const struct template *template)
{
    for (size_t i = 0; i < template->field_count; i++)
        if (template->fields[i].detail)
            return &template->fields[i];
    return NULL;
}

bool template_has_center(const struct template *template)
{
    for (size_t i = 0; i < template->field_count; i++)
        if (template->fields[i].named_center)
            return true;
    return false;
}

/* The line of the first field of a kind; 0 if there is none. */
static unsigned line_of(const struct template *template, enum field_kind kind)
{
    for (size_t i = 0; i < template->field_count; i++)
        if (template->fields[i].kind == kind)
            return template->document.elements[template->fields[i].holder].line;
    return 0;
}

static bool check_card(struct template *template, struct error *err)
{
    unsigned symbol = line_of(template, FIELD_SYMBOL);
    unsigned stray = MAX(line_of(template, FIELD_CLUE), line_of(template, FIELD_PAGE));
    if (symbol && template_count(template, FIELD_CELL) == 0)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s is a calling card, with ${symbol} fields; [[{terminal}give it with "
                           "{--calling-card}, and a template with ${1,1} to ${5,5} for the "
                           "cards|choose a design for cards, with ${1,1} to ${5,5}]]"),
                         template->name);
    if (symbol)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: ${symbol} belongs in a calling card; a card's cells are ${1,1} "
                           "to ${5,5}"),
                         template->name, symbol);
    if (stray)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: ${clue} and ${page} belong in a calling card; remove this"),
                         template->name, stray);
    return grid_find(&template->grid, template->name, &template->document, template->fields,
                     template->field_count, err);
}

static bool check_calling_card(const struct template *template, struct error *err)
{
    int symbols = template_count(template, FIELD_SYMBOL);
    int clues = template_count(template, FIELD_CLUE);
    unsigned cell = line_of(template, FIELD_CELL);
    unsigned stray = cell ? cell : line_of(template, FIELD_NUMBER);
    if (cell && symbols == 0)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s is a template for cards; {--calling-card} takes a calling card, "
                           "with ${symbol} fields, such as the built-in callingcard.svg"),
                         template->name);
    if (stray)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: this field belongs on a card; a calling card has only "
                           "${symbol}, ${clue}, ${page}, ${title} and ${run}"),
                         template->name, stray);
    if (symbols == 0 || (clues > 0 && clues != symbols))
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s has %d of ${symbol} and %d of ${clue}; give each entry a ${symbol}, "
                           "and all or none of them a ${clue}"),
                         template->name, symbols, clues);
    return true;
}

static bool check(struct template *template, struct error *err)
{
    if (template->field_count == 0)
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s has no ${field} in any text; if the editor turned text into "
                           "outlines, export it as text"),
                         template->name);
    if (template->kind == TEMPLATE_EITHER)
        template->kind =
            template_count(template, FIELD_SYMBOL) > template_count(template, FIELD_CELL)
                ? TEMPLATE_CALLING_CARD
                : TEMPLATE_CARD;
    return template->kind == TEMPLATE_CARD ? check_card(template, err)
                                           : check_calling_card(template, err);
}

static void unload(struct template *template)
{
    document_free(&template->document);
    g_free(template->fields);
    template->fields = NULL;
    template->field_count = 0;
}

static bool read_document(struct template *template, const char *bytes, size_t size,
                          struct error *err)
{
    unload(template);
    if (!document_parse(&template->document, template->name, bytes, size, err))
        return false;
    hidden_drop(&template->document);
    return true;
}

/* HTML labels are converted before fields are looked for, since a label's fallback text may be cut
 * off in the middle of a field. */
static bool load(struct template *template, const char *bytes, size_t size, struct error *err)
{
    struct edits edits = {0};
    g_autoptr(GString) amended = g_string_new(NULL);
    if (!read_document(template, bytes, size, err))
        return false;
    html_labels_convert(&template->document, &edits);
    if (edits.count > 0)
        edits_finish(&edits, &template->document, amended);
    return (amended->len == 0 || read_document(template, amended->str, amended->len, err)) &&
           fields_find(&template->document, template->name, &template->fields,
                       &template->field_count, err);
}

/* Reads the template again with some edits, which it frees. */
static bool amend(struct template *template, struct edits *edits, struct error *err)
{
    g_autoptr(GString) amended = g_string_new(NULL);
    if (edits->count == 0)
        return true;
    edits_finish(edits, &template->document, amended);
    return load(template, amended->str, amended->len, err) && check(template, err);
}

bool template_set_logo(struct template *template, const char *uri, bool *placed, struct error *err)
{
    struct edits edits = {0};
    logo_place(&template->document, uri, &edits);
    *placed |= edits.count > 0;
    return amend(template, &edits, err);
}

struct template *template_parse(const char *name, const char *bytes, size_t size,
                                enum template_kind kind, struct error *err)
{
    struct template *template = g_new0(struct template, 1);
    template->name = g_strdup(name);
    template->kind = kind;
    bool ok = load(template, bytes, size, err) && check(template, err);
    for (size_t i = 0; ok && i < G_N_ELEMENTS(rewrites); i++) {
        struct edits edits = {0};
        rewrites[i](&template->document, template->fields, template->field_count, &edits);
        ok = amend(template, &edits, err);
    }
    if (ok)
        return template;
    template_free(template);
    return NULL;
}

void template_free(struct template *template)
{
    if (!template)
        return;
    unload(template);
    g_free(template->name);
    g_free(template);
}
