/* Measures text as it would come out in a field. It asks librsvg, so CSS, units,
 * transforms and font fallback count just as they do on the card. Lengths are in the units of the
 * field's text element. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/excerpt.h"
#include "bingoctl/cards/template/field_edit.h"

/* What the measures of one template's fields share: fields that look alike measure each word once.
 */
struct measure_cache {
    const struct document *document;
    struct box page;
    GHashTable *inks;
};

/* The properties that shrink with the letters. */
enum type_length {
    TYPE_FONT_SIZE,
    TYPE_LETTER_SPACING,
    TYPE_STROKE_WIDTH,
    TYPE_LENGTHS,
};

/* Measures text in one field. */
struct measure {
    struct measure_cache *cache;
    const struct field *field;
    struct excerpt excerpt;
    char look[96]; /* the same for fields whose text looks the same */
    cairo_matrix_t to_page;
    cairo_matrix_t from_page;
    /* the ink of the field's line with one digit in it, in the designer's style */
    struct box one_digit;
    struct box two_digits;
};

void measure_cache_init(struct measure_cache *cache, const struct document *document,
                        struct box page);
void measure_cache_free(struct measure_cache *cache);

/* Returns false if the field draws nothing. Free the measure either way. */
bool measure_init(struct measure *measure, struct measure_cache *cache, const struct field *field);
void measure_free(struct measure *measure);

/* The ink of one line of text that starts, or is centred, at 0,0. */
struct box measure_text(const struct measure *measure, const char *text, bool centered);

/* The ink of the field's line if text simply took the field's place, at scale times its size. */
struct box measure_in_place(const struct measure *measure, const char *text, double scale);

/* The x of the middle of the field's line as the designer saw it, with ${...} in it. */
double measure_typed_center(const struct measure *measure);

/* Whether its line grows equally to both sides. */
bool measure_is_centered(const struct measure *measure);

double measure_length(const struct measure *measure, enum type_length length);

/* Where on the page the designer put the field. */
struct point measure_spot(const struct measure *measure);
