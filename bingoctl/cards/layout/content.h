/* What the fields of a template show of a deck: for each ball, some words and some pictures. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/layout/picture.h"
#include "bingoctl/cards/template/template.h"
#include "common/deck/deck.h"

struct content {
    char *text;        /* that is printed; may be empty */
    const char *name;  /* of what the pictures show; may be empty */
    int first_picture; /* among the contents' pictures */
    int picture_count;
    bool ends_with_picture; /* the last one is the answer to the clues before it */
};

struct content_picture {
    const struct media_file *image;
    struct picture picture; /* zeroed until it is loaded */
    char *uri;              /* NULL unless it is for SVG files */
};

struct contents {
    int balls;
    /* By ball. CARD_FREE is the centre. */
    struct content *symbols;
    struct content *clues;
    struct content titles[DETAILS];
    struct content heads[LIMIT_SIDE_MAX];
    GArray *pictures; /* of struct content_picture */
};

/* A card shows a symbol as the deck says. A calling card shows its picture and its name, and all
 * its clues: in ${clue}, or else before the name. titles are by detail, and may be NULL.
 * info must outlive the contents. */
void contents_init(struct contents *contents, const struct template *template,
                   const struct deck_info *info, const char *const titles[DETAILS]);
void contents_free(struct contents *contents);

/* What a field shows, by ball; one that shows no symbol has only CARD_FREE. NULL for a field that
 * is filled card by card. */
const struct content *contents_of(const struct contents *contents, const struct field *field);

/* Whether any field has both words and pictures. */
bool contents_are_mixed(const struct contents *contents);

static inline struct content_picture *contents_picture(const struct contents *contents, int index)
{
    return &g_array_index(contents->pictures, struct content_picture, index);
}
