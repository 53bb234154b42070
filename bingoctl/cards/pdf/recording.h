/* Pages that are kept in memory as lists of parts, so that many small files can be made from parts
 * that were each drawn once. pages.h draws into one. */
#pragma once

#include <glib.h>

#include "bingoctl/cards/svg/box.h"

struct recording;

struct recording *recording_new(struct point paper);
void recording_free(struct recording *recording);

/* These are as in pages.h. */
cairo_t *recording_begin_part(struct recording *recording, struct box area, double dots);
unsigned recording_end_part(struct recording *recording);
void recording_release_part(struct recording *recording, unsigned part);
void recording_place(struct recording *recording, unsigned part);
void recording_push(struct recording *recording, const cairo_matrix_t *matrix);
void recording_pop(struct recording *recording);
void recording_end_page(struct recording *recording);

/* Each of these gives the pages so far, and forgets them. The image has them one below the other,
 * at so many pixels across, and the caller destroys it. */
cairo_surface_t *recording_take_image(struct recording *recording, int width);
cairo_status_t recording_take_pdf(struct recording *recording, GString *out);
