/* The edits that put something in a field's place. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/markup.h"
#include "bingoctl/cards/template/field.h"

/* Whether an editor placed or stretched the field's letters one by one. Such spacing would not suit
 * the text that replaces them. */
bool field_is_spaced(const struct document *document, const struct field *field);

/* Adds edits that undo that. */
void field_unspace(const struct document *document, const struct field *field, struct edits *edits);

/* span_replace for markup that sets its own position: the rest of the field's line
 * goes too, as does any spacing or shift of its letters. */
size_t field_replace_line(const struct document *document, const struct field *field,
                          const char *markup, struct edits *edits);

/* Appends an element's attributes but one, unspaced and, with unshift, without dx, dy and rotate.
 * Returns whether any changed. */
bool element_add_unspaced(const struct document *document, const struct element *element,
                          bool unshift, const char *except, GString *out);
