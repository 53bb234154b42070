/* The data that the steps of a layout share, chiefly its slots: one for each field of the
 * template. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/layout/barcode.h"
#include "bingoctl/cards/layout/content.h"
#include "bingoctl/cards/layout/measure.h"
#include "bingoctl/cards/svg/fonts.h"
#include "bingoctl/cards/template/lattice.h"
#include "bingoctl/cards/template/template.h"
#include "common/deck/deck.h"
#include "common/util/notes.h"

#define SLOT_BLANK (-1) /* in place of a ball, where a field stays empty */

enum cell_source {
    CELL_ARTWORK, /* the clear space around the field */
    CELL_SPACING, /* decoration is in the way, so it is like its neighbours' */
    CELL_STATED,
};

struct placed_picture {
    int index; /* among the contents' pictures */
    struct box box;
    char *element; /* an image element up to its href's value */
};

/* One field. Its boxes are in the units of its text element. */
struct slot {
    const struct field *field;
    struct measure measure;
    bool is_drawn; /* it needs room, and can be measured */
    bool is_fitted;
    bool is_placed;     /* its markup sets its own position */
    bool is_faulty;     /* out of place, or not to be seen */
    bool is_on_texture; /* faint edges leave it no room, so only bold ones bound its cell */
    enum cell_source source;
    /* It can show every ball_step'th ball from the first up to the end. A free centre, a title and
     * a head have only CARD_FREE. */
    int first_ball;
    int end_ball;
    int ball_step;
    /* the first slot with the same balls, size and type style; may be this one */
    const struct slot *model;
    struct point seed; /* where on the page digits would land */
    struct point pitch;
    struct box cell; /* clear of the artwork; empty if unknown */
    struct box room; /* the cell less a margin */
    /* By ball: */
    const struct content *contents;
    char **markup;     /* what takes the field's place */
    struct box *words; /* the part of the room that fitted words take */
    struct placed_picture **pictures;
};

/* A place in the layout's fixed bytes where a slot's text or picture goes, or else a bar code. */
struct hole {
    size_t at;
    const struct slot *slot;
    bool is_picture;
    const struct barcode_place *barcode;
};

/* What a night adds to its cards. */
struct layout_night {
    const char *details[DETAILS];
    uint32_t (*book_of)(const void *context, uint32_t card);
    const void *context;
};

/* Of a ball's texts, the one that prints smallest. */
struct smallest {
    const char *text;
    double points; /* 0 if unknown */
};

struct layout {
    const struct template *template;
    struct deck_info info;
    struct notes *notes;  /* the caller's, for warnings */
    struct notes *faults; /* the same, or NULL; see layout_options */
    bool fit;
    bool is_pdf;
    double scale;                 /* at which it prints */
    bool sets_direction;          /* the template has right-to-left text */
    enum arrangement arrangement; /* of a card */
    struct font_choices fonts;
    bool sets_baseline; /* the template does, which only some viewers obey */
    struct box page;
    struct measure_cache cache;
    struct slot *slots; /* one for each field */
    size_t slot_count;
    int sheet_count; /* that a calling card takes */
    struct contents contents;
    struct smallest *smallest; /* by ball */
    struct layout_night night; /* or zeroed; its texts are in contents */
    struct barcode_place barcodes[BARCODE_PLACES];
    size_t barcode_count;

    GString *fixed;
    struct hole *holes; /* in order */
    size_t hole_count;
};

/* In a preflight, records the fault that err describes and returns true, so that the work goes on.
 * Otherwise returns false. */
static inline bool layout_bears_fault(const struct layout *layout, const struct error *err)
{
    notes_copy(layout->faults, NOTE_OF(err));
    return layout->faults != NULL;
}

static inline bool layout_has_pictures(const struct layout *layout)
{
    return layout->contents.pictures->len > 0;
}

/* What a FIELD_NUMBER shows on a card. */
static inline uint32_t slot_number(const struct layout *layout, const struct slot *slot,
                                   const struct card *card)
{
    return slot->field->detail == DETAIL_BOOK && layout->night.book_of
               ? layout->night.book_of(layout->night.context, card->number)
               : card->number;
}

/* The line of the template's file on which a slot's field stands. */
static inline unsigned slot_line(const struct layout *layout, const struct slot *slot)
{
    return layout->template->document.elements[slot->field->holder].line;
}

/* What a slot shows for one of its balls, or for SLOT_BLANK. */
static inline const struct content *slot_content(const struct slot *slot, int ball)
{
    static const struct content blank = {.text = "", .name = ""};
    return ball == SLOT_BLANK || !slot->contents ? &blank : &slot->contents[ball];
}

static inline const char *slot_text(const struct slot *slot, int ball)
{
    return slot_content(slot, ball)->text;
}

static inline int slot_picture_count(const struct slot *slot, int ball)
{
    return slot_content(slot, ball)->picture_count;
}

static inline bool slot_has_only_pictures(const struct slot *slot, int ball)
{
    return slot_picture_count(slot, ball) > 0 && !*slot_text(slot, ball);
}

/* The ball that a slot shows on a card, or on the sheet of a calling card that has the card's
 * number; 0 for a field that shows none. */
static inline int slot_ball(const struct layout *layout, const struct slot *slot,
                            const struct card *card)
{
    const struct field *field = slot->field;
    if (field->kind == FIELD_CELL) {
        const int cell = card_cell_at(card, &layout->info.format, field->row, field->column);
        return cell < 0 ? SLOT_BLANK : card->cells[cell];
    }
    if (!field_shows_symbol(field))
        return 0;
    const int ball = slot->first_ball + (int)(card->number - 1) * slot->ball_step;
    return ball < slot->end_ball ? ball : SLOT_BLANK;
}
