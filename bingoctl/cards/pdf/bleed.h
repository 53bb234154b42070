/* Bleed is ink beyond a card's edge, so that a cut that is a little off leaves no white line. It is
 * made by extending the colours of the card's edge outwards, and drawing on top whatever the
 * template has out there. */
#pragma once

#include "bingoctl/cards/layout/slot.h"
#include "bingoctl/cards/pdf/pages.h"

/* Parts that go under a card, in the units of the template's page. */
struct bleed {
    unsigned sides;
    unsigned top; /* with the corners */
    unsigned bottom;
};

/* Makes the parts for a bleed of that many points. scale is the points on paper for each pixel of
 * the template. */
bool bleed_make(struct bleed *bleed, const struct layout *layout, struct pages *pages,
                double points, double scale, struct error *err);
