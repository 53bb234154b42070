#include "bingoctl/cards/template/field.h"

#include <glib.h>
#include <string.h>

#include "common/limits.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

#define NAME_SIZE 64
#define HEAD "head" /* and the number of its column */

static const struct {
    const char *name;
    enum field_kind kind;
    enum field_detail detail;
} names[] = {
    {"center", FIELD_CELL, DETAIL_NONE},        {"centre", FIELD_CELL, DETAIL_NONE},
    {"card_number", FIELD_NUMBER, DETAIL_NONE}, {"cardnumber", FIELD_NUMBER, DETAIL_NONE},
    {"symbol", FIELD_SYMBOL, DETAIL_NONE},      {"run", FIELD_RUN, DETAIL_NONE},
    {"title", FIELD_TITLE, DETAIL_NONE},        {"clue", FIELD_CLUE, DETAIL_NONE},
    {"page", FIELD_PAGE, DETAIL_NONE},          {"date", FIELD_TITLE, DETAIL_DATE},
    {"time", FIELD_TITLE, DETAIL_TIME},         {"place", FIELD_TITLE, DETAIL_PLACE},
    {"price", FIELD_TITLE, DETAIL_PRICE},       {"prizes", FIELD_TITLE, DETAIL_PRIZES},
    {"book_number", FIELD_NUMBER, DETAIL_BOOK},
};

const char *field_name(const struct field *field, char name[FIELD_NAME_SIZE])
{
    size_t i = 0;
    while (i < G_N_ELEMENTS(names) - 1 &&
           (names[i].kind != field->kind || names[i].detail != field->detail))
        i++;
    if (field->kind == FIELD_HEAD)
        g_snprintf(name, FIELD_NAME_SIZE, "${" HEAD "%d}", field->column + 1);
    else if (field->kind == FIELD_CELL && !field->named_center)
        g_snprintf(name, FIELD_NAME_SIZE, "${%d,%d}", field->row + 1, field->column + 1);
    else
        g_snprintf(name, FIELD_NAME_SIZE, "${%s}", names[i].name);
    return name;
}

static int text_of(const struct document *document, size_t letter)
{
    return document->elements[document->letters[letter].element].text;
}

/* The innermost element around a letter that sets a position of its own. */
static int placer_of(const struct document *document, size_t letter)
{
    int index = document->letters[letter].element;
    for (;; index = document->elements[index].parent) {
        const struct element *element = &document->elements[index];
        if (index == element->text || element_attribute(element, "x") ||
            element_attribute(element, "y"))
            return index;
    }
}

static bool starts_line(const struct document *document, size_t letter)
{
    return document->elements[placer_of(document, letter)].start >
           document->letters[letter - 1].start;
}

static struct span line_around(const struct document *document, const struct field *field)
{
    struct span line = field->letters;
    while (line.first > field->whole.first && !starts_line(document, line.first))
        line.first--;
    while (line.end < field->whole.end && !starts_line(document, line.end))
        line.end++;
    return line;
}

bool field_is_alone(const struct document *document, const struct field *field)
{
    return letters_skip_blanks(document, field->line.first, field->line.end) ==
               field->letters.first &&
           letters_skip_blanks(document, field->letters.end, field->line.end) == field->line.end;
}

/* Copies the letters up to a closing brace, without spaces. Returns where it stopped. */
static size_t read_name(const struct document *document, size_t letter, size_t end, char *name)
{
    size_t length = 0;
    for (; letter < end && length < NAME_SIZE - 5; letter++) {
        uint32_t code = document->letters[letter].code;
        if (code == '}' || code == '$')
            break;
        if (!letter_is_blank(code))
            length += (size_t)g_unichar_to_utf8(code, name + length);
    }
    name[length] = '\0';
    text_scrub(name);
    return letter;
}

static bool read_place(const char *name, uint64_t *row, uint64_t *column)
{
    g_auto(GStrv) digits = g_strsplit(name, ",", 2);
    return g_strv_length(digits) == 2 && text_to_number(digits[0], INT32_MAX, row) &&
           text_to_number(digits[1], INT32_MAX, column);
}

static bool identify(struct field *field, const char *name, const char *file, unsigned line,
                     struct error *err)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i].name) == 0) {
            field->kind = names[i].kind;
            field->detail = names[i].detail;
            field->named_center = field->kind == FIELD_CELL;
            return true;
        }
    }
    uint64_t row = 0;
    uint64_t column = 0;
    if (g_ascii_strncasecmp(name, HEAD, strlen(HEAD)) == 0 &&
        text_to_number(name + strlen(HEAD), LIMIT_SIDE_MAX, &column) && column > 0) {
        field->kind = FIELD_HEAD;
        field->column = (int)column - 1;
        return true;
    }
    if (!read_place(name, &row, &column))
        return error_set(
            err, CODE_BAD_TEMPLATE,
            _("%s:%u: ${%s} is not a field; the fields are ${row,column} such as ${1,1}, "
              "${center}, ${card_number}, ${run}, ${title}, ${head1} to ${head7}, in a calling "
              "card "
              "${symbol}, ${clue} and ${page}, and on a ticket ${date}, ${time}, ${place}, "
              "${price}, ${prizes} and ${book_number}"),
            file, line, name);
    field->kind = FIELD_CELL;
    field->row = (int)row - 1;
    field->column = (int)column - 1;
    return true;
}

/* Whether a letter and the one before it come from one entity. */
static bool splits_entity(const struct document *document, size_t letter)
{
    return letter > 0 && letter < document->letter_count &&
           document->letters[letter].start == document->letters[letter - 1].start;
}

/* Reads the field whose $ is at letters.first and whose name follows the brace. */
static bool read_field(const struct document *document, struct field *field, size_t brace,
                       const char *file, struct error *err)
{
    char name[NAME_SIZE];
    size_t close = read_name(document, brace + 1, field->whole.end, name);
    field->holder = document->letters[field->letters.first].element;
    field->text = document->elements[field->holder].text;
    field->letters.end = close + 1;
    unsigned line = document->elements[field->holder].line;
    if (close == field->whole.end || document->letters[close].code != '}')
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: ${%s has no closing }; type the whole field in one text"), file,
                         line, name);
    if (splits_entity(document, field->letters.first) || splits_entity(document, close + 1))
        return error_set(err, CODE_BAD_TEMPLATE,
                         _("%s:%u: ${%s} is part of an entity; type it in the text itself"), file,
                         line, name);
    field->line = line_around(document, field);
    return identify(field, name, file, line, err);
}

static struct span text_from(const struct document *document, size_t first)
{
    struct span span = {first, first};
    while (span.end < document->letter_count &&
           text_of(document, span.end) == text_of(document, first))
        span.end++;
    return span;
}

bool fields_find(const struct document *document, const char *name, struct field **fields,
                 size_t *count, struct error *err)
{
    struct span whole = {0};
    for (size_t i = 0; i < document->letter_count; i++) {
        if (i == whole.end)
            whole = text_from(document, i);
        if (document->letters[i].code != '$')
            continue;
        size_t brace = letters_skip_blanks(document, i + 1, whole.end);
        if (brace == whole.end || document->letters[brace].code != '{')
            continue;
        if (*count == LIMIT_TEMPLATE_FIELDS)
            return error_set(err, CODE_TOO_LARGE,
                             _("%s has more than %d fields; a template holds one card"), name,
                             LIMIT_TEMPLATE_FIELDS);
        struct field field = {.letters.first = i, .whole = whole};
        if (!read_field(document, &field, brace, name, err))
            return false;
        *fields = g_realloc_n(*fields, *count + 1, sizeof field);
        (*fields)[(*count)++] = field;
    }
    return true;
}
