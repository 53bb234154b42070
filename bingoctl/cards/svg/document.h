/* An SVG file as elements and letters that know their place in its bytes, so that a few can be
 * replaced and the rest copied. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "common/util/error.h"

#define NO_ELEMENT (-1)

struct element {
    char *name;        /* as written, with any prefix */
    char **attributes; /* name, value, and so on, then NULL */
    int parent;
    int text;     /* the enclosing text element, which may be this one; or NO_ELEMENT */
    bool ignored; /* in a title, metadata, a hidden layer or the like */
    unsigned line;
    size_t start; /* of the start tag */
    size_t content;
    size_t content_end;
    size_t end; /* of the end tag */
};

/* A character of visible text. Those that come from one entity share its bytes. */
struct letter {
    size_t start;
    size_t end;
    uint32_t code;
    int element;
    bool in_cdata;
};

/* The document's letters from first up to end. */
struct span {
    size_t first;
    size_t end;
};

static inline bool letter_is_blank(uint32_t code)
{
    return g_unichar_isspace(code) || g_unichar_type(code) == G_UNICODE_FORMAT;
}

struct document {
    GString *bytes;
    bool is_utf8;             /* if not, it is ASCII or Latin-1 */
    struct element *elements; /* in file order, the root first */
    int element_count;
    struct letter *letters;
    size_t letter_count;
};

/* Reads bytes in any encoding; those that XML parsers need not know, and UTF-16, become UTF-8.
 * Loads no external entity. name is for errors. Free the document even if this fails. */
bool document_parse(struct document *document, const char *name, const char *bytes, size_t size,
                    struct error *err);
void document_free(struct document *document);

/* Whether its name, without any prefix, is this one. */
bool element_is(const struct element *element, const char *name);

/* The attribute's value, or NULL. */
const char *element_attribute(const struct element *element, const char *name);

/* What its style attribute, or else its attribute of that name, gives a property; or NULL. The
 * value ends at a semicolon or a NUL. */
const char *element_style(const struct element *element, const char *property);

/* Whether its style attribute, or else its attribute of that name, gives a property this value. */
bool element_has_style(const struct element *element, const char *property, const char *value);

/* The length of its name's prefix, with the colon. */
int element_prefix(const struct element *element);

/* The number that an attribute starts with; 0 without one. */
double element_number(const struct element *element, const char *name);

/* The index after the last element within this one. */
int document_end_of(const struct document *document, int index);

/* The first element with that id, or NULL. */
const struct element *document_find_id(const struct document *document, const char *id);

/* The first letter from this one on that is not a space or invisible; end if there is none. */
size_t letters_skip_blanks(const struct document *document, size_t letter, size_t end);
