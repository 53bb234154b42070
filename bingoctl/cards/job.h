/* A print job: fills templates with a deck, as SVG files or PDFs in a delivery. */
#pragma once

#include "bingoctl/cards/output/delivery.h"
#include "bingoctl/cards/pdf/pdf.h"
#include "common/deck/card_set.h"

struct job_options {
    const char *card;         /* a template's path, or else a built-in's name; NULL for a design */
    const char *calling_card; /* the same, but NULL without a calling card */
    const char *list;         /* the path of the symbols, which no output may replace; or NULL */
    const char *title;        /* or NULL */
    const char *logo;         /* a picture's path, or NULL */
    bool fit;
    bool any_order;
    bool pdf;
    struct sheet_options sheet; /* of a PDF */
};

/* Zero it, and then set options. The caller opens and closes its delivery. */
struct job {
    struct job_options options;
    struct template *card; /* NULL without one */
    struct template *calling_card;
    bool designs_calling_card; /* the built-in calling card was named, which adapts to the deck */
    struct notes *faults;      /* NULL except in a preflight; see layout_options */
    struct delivery delivery;
};

/* Reads the templates that were named. */
bool job_load(struct job *job, struct error *err);

/* Checks that the loaded templates suit a deck, uses built-in designs where none was named, and
 * inserts the logo. Call it before writing anything. */
bool job_prepare(struct job *job, const struct deck_info *info, bool for_cards, struct error *err);

/* Fits one of a prepared job's templates to a deck. */
struct layout *job_lay_out(const struct job *job, const struct template *template,
                           const struct deck_info *info, const char *picture_folder,
                           struct error *err);

/* Writes those of the deck's cards that have these numbers, of which there is at least one. */
bool job_cards(struct job *job, const struct deck *deck, const struct card_set *numbers,
               const char *picture_folder, struct error *err);

/* Writes the calling card, if there is a template for one. */
bool job_calling_card(struct job *job, const struct deck_info *info, const char *picture_folder,
                      struct error *err);

/* Frees the templates, and leaves the delivery as it is. */
void job_unload(struct job *job);
