/* The lines of an account or a receipt, as a treasurer reads them on a terminal or on paper. */
#pragma once

#include <glib.h>
#include <stdint.h>

#include "common/util/clock.h"

#define NO_AMOUNT INT64_MIN
#define LINES_TIME(ms, format) clock_local_text((char[CLOCK_TEXT_SIZE]){0}, ms, format)

enum line_kind {
    LINE_TITLE,
    LINE_HEADING,
    LINE_ITEM, /* a game or a seller, within its section */
    LINE_PLAIN,
    LINE_DETAIL, /* of the line before */
    LINE_TOTAL,
    LINE_SIGNATURES, /* only on paper; its text says who signs beside the treasurer */
};

struct line {
    enum line_kind kind;
    char *text;
    char *amount; /* or NULL */
};

struct lines {
    GArray *of;
    const char *currency; /* of the amounts that are added next */
};

struct lines lines_new(void);
void lines_free(struct lines *lines);

void lines_add(struct lines *lines, enum line_kind kind, int64_t amount, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* On stdout. */
void lines_print(const struct lines *lines);
