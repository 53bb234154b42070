/* The ${fields} in a document's text, wherever tags and references split them. */
#pragma once

#include "bingoctl/cards/svg/document.h"

enum field_kind {
    FIELD_CELL,
    FIELD_SYMBOL,
    FIELD_CLUE,
    FIELD_NUMBER,
    FIELD_PAGE,
    FIELD_RUN,
    FIELD_TITLE,
    FIELD_HEAD,
};

/* Which text a FIELD_TITLE shows, and which number a FIELD_NUMBER. Only a night has the others. */
enum field_detail {
    DETAIL_NONE,
    DETAIL_DATE,
    DETAIL_TIME,
    DETAIL_PLACE,
    DETAIL_PRICE,
    DETAIL_PRIZES,
    DETAIL_BOOK,
    DETAILS,
};

struct field {
    enum field_kind kind;
    enum field_detail detail;
    int row;           /* of a FIELD_CELL, from 0; the template sets those of ${center} */
    int column;        /* the same, and of a FIELD_HEAD */
    bool named_center; /* ${center}, not ${3,3} */
    int text;          /* its text element */
    int holder;        /* the element that its $ lies in */
    struct span letters;
    struct span line;  /* the letters that move with it, its own included */
    struct span whole; /* all the letters of its text element */
};

/* Finds the fields in file order. The caller frees the array even if this fails. */
bool fields_find(const struct document *document, const char *name, struct field **fields,
                 size_t *count, struct error *err);

static inline bool field_shows_symbol(const struct field *field)
{
    return field->kind == FIELD_CELL || field->kind == FIELD_SYMBOL || field->kind == FIELD_CLUE;
}

static inline bool field_is_heading(const struct field *field)
{
    return field->kind == FIELD_TITLE || field->kind == FIELD_HEAD;
}

/* Whether it takes a user's text, which may be too long for its place. */
static inline bool field_needs_room(const struct field *field)
{
    return field_shows_symbol(field) || field_is_heading(field);
}

#define FIELD_NAME_SIZE 32

/* Writes the like of ${2,3} or ${clue} into name, and returns that. */
const char *field_name(const struct field *field, char name[FIELD_NAME_SIZE]);
#define FIELD_NAME(field) field_name(field, (char[FIELD_NAME_SIZE]){0})

/* Whether two fields show the same cell of a card. */
static inline bool field_is_copy(const struct field *a, const struct field *b)
{
    return a->kind == FIELD_CELL && b->kind == FIELD_CELL && a->row == b->row &&
           a->column == b->column;
}

/* Whether its line holds nothing else but spaces. */
bool field_is_alone(const struct document *document, const struct field *field);
