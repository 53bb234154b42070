/* Cards as one vector PDF, with margins and cut marks. */
#pragma once

#include <stdio.h>

#include "bingoctl/cards/layout/layout.h"
#include "bingoctl/cards/pdf/imposition.h"
#include "bingoctl/cards/pdf/pages.h"

enum paper {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_A3,
    PAPER_A5,
    PAPER_LEGAL,
};

#define PDF_MARGIN 10.0 /* the usual one, in millimetres */

/* How cards go on paper. */
struct sheet_options {
    enum paper paper;
    uint32_t per_page;
    double margin; /* in millimetres */
    double bleed;  /* the same */
    bool stacked;  /* the numbers run down through the pile of sheets, not across each */
};

struct pdf;

/* The paper of LC_PAPER, or the nearest to it in size. */
enum paper pdf_paper_of_locale(void);

/* Reads --paper's value, such as "a4" or "letter", in any case. NULL gives the locale's paper. */
bool pdf_paper_read(const char *name, enum paper *paper, struct error *err);

const char *pdf_paper_name(enum paper paper);

/* In points, upright. */
struct point pdf_paper_size(enum paper paper);

/* Whether that many cards can share a page: 1, 2, 3, 4, 6, 8, 9 or 12. 90-ball is printed in
 * strips, so there it is 1, 2 or 3 strips, which may also be given as 6, 12 or 18 tickets. */
bool pdf_per_page_is_valid(const struct format *format, uint32_t per_page);

/* Arranges cards of a shape on the sheet, in uncut columns of run. Fails if it has no room. */
bool pdf_arrange(struct point card, int run, const struct sheet_options *options,
                 struct imposition *imposition, struct error *err);

/* Makes the part with a sheet's cut marks, and tells a press of any bleed. */
unsigned pdf_make_marks(struct pages *pages, const struct imposition *imposition);

/* Finds the scale at which a layout's cards print. Fails if the sheet has no room for them. */
bool pdf_find_scale(const struct layout *layout, const struct sheet_options *options, double *scale,
                    struct error *err);

/* Takes over the stream, even if it fails; name is what errors call it. name and the layout must
 * outlive the PDF, whose warnings go to the layout's notes. */
struct pdf *pdf_new(FILE *stream, const char *name, const struct layout *layout,
                    const struct sheet_options *options, struct error *err);

/* Takes the rising indexes in the deck of all the cards that are to come, and puts them in the
 * order in which to add them. */
void pdf_order(struct pdf *pdf, uint32_t *indexes, uint32_t count);

/* Adds a card. For a calling card, the card's number selects the sheet. A 90-ball ticket's index in
 * the deck gives its place in its strip. After a failure, only pdf_free may be called. */
bool pdf_add(struct pdf *pdf, const struct card *card, uint32_t index, struct error *err);

/* Completes and closes the file, which is useless until then. */
bool pdf_finish(struct pdf *pdf, struct error *err);

void pdf_free(struct pdf *pdf);
