/* Writes SVG for a document, and changes some of its bytes while copying the rest. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/document.h"

/* Appends UTF-8 text, escaped and in the document's encoding, for an element or an attribute. */
void markup_text(const struct document *document, const char *text, GString *out);

/* Appends ` name="value"`; nothing if value is NULL. */
void markup_attribute(const struct document *document, const char *name, const char *value,
                      GString *out);

/* Appends an element's attributes but those named in except, a list that ends with NULL. */
void markup_attributes(const struct document *document, const struct element *element,
                       const char *const *except, GString *out);

/* Appends the document's bytes from start up to end. */
void markup_copy(const struct document *document, size_t start, size_t end, GString *out);

struct edit {
    size_t start;
    size_t end;
    char *text;   /* takes the place of those bytes */
    size_t order; /* in which edits were added; decides between those at one place */
    size_t at;    /* where edits_apply put the text */
};

/* Zeroed, it changes nothing. */
struct edits {
    struct edit *items;
    size_t count;
};

/* Returns the edit's order. One that starts within an earlier one's bytes has no effect. */
size_t edits_add(struct edits *edits, size_t start, size_t end, const char *text);

/* Appends the document's bytes from start up to end, with the edits, which lie within them. */
void edits_apply(struct edits *edits, const struct document *document, size_t start, size_t end,
                 GString *out);

/* edits_apply for the whole document, and then edits_free. */
void edits_finish(struct edits *edits, const struct document *document, GString *out);

void edits_free(struct edits *edits);

/* Adds edits that put markup in the place of some letters and keep the tags between them.
 * Returns the order of the edit that holds the markup. */
size_t span_replace(const struct document *document, struct span span, const char *markup,
                    struct edits *edits);

/* Adds edits that leave those letters without ink, and the lines after them where they are. */
void span_blank(const struct document *document, struct span span, struct edits *edits);
