/* Writes a PDF whose pages are assembled from parts. Cairo draws each part once, with its fonts and
 * images. The pages themselves are written here, since a page from cairo takes many times the bytes
 * and the time. Lengths on a page are in points, and y grows downwards. */
#pragma once

#include <stdio.h>

#include "bingoctl/cards/layout/picture.h"
#include "bingoctl/cards/pdf/recording.h"
#include "bingoctl/cards/svg/box.h"

struct pages;

/* Takes over the stream. */
struct pages *pages_new(FILE *stream, struct point paper);

/* Pages that go into a recording, which must outlive them, and into no file. */
struct pages *pages_new_recorded(struct recording *recording);

/* Tells a press where the pages will be cut, and how far the ink reaches beyond. Call it once,
 * before the first page ends. */
void pages_set_trim(struct pages *pages, struct box trim, double bleed);

/* Starts a part that covers an area, and returns the context to draw it with, which lasts until
 * pages_end_part. Whatever has to be a bitmap gets so many dots to each unit. */
cairo_t *pages_begin_part(struct pages *pages, struct box area, double dots);

/* Returns the part's number, which is never 0. */
unsigned pages_end_part(struct pages *pages);

/* Says that a part is placed on no later page. */
void pages_release_part(struct pages *pages, unsigned part);

/* Returns the part that shows a picture from 0,0 to 1,1. The file holds equal pictures once, and a
 * JPEG as it is. */
unsigned pages_add_picture(struct pages *pages, const struct picture *picture);

/* Shows a part on the current page, within a pages_push. */
void pages_place(struct pages *pages, unsigned part);

/* Transforms what is placed until the matching pages_pop. */
void pages_push(struct pages *pages, const cairo_matrix_t *matrix);
void pages_pop(struct pages *pages);

void pages_end_page(struct pages *pages);

/* Completes and closes the file. */
void pages_finish(struct pages *pages);

/* Why the file is not being written, or NULL if all is well. */
const char *pages_failure(const struct pages *pages);

void pages_free(struct pages *pages);
