/* Turns the pages of a PDF that cairo wrote into forms: drawings that any page can show by name. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/pdf/file.h"
#include "bingoctl/cards/svg/box.h"

struct form {
    unsigned number;       /* reserved in the file */
    struct point size;     /* of its page */
    cairo_matrix_t matrix; /* from that page to where it is shown */
};

/* Writes the nth page of source as the nth form, with the fonts and images that they use. Each
 * page has one content stream, as cairo writes it. Returns false if source cannot be read. */
bool pdf_forms_copy(struct pdf_file *file, const GString *source, const struct form *forms,
                    size_t count);
