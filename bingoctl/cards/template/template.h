/* A designer's SVG file with its fields found and checked. docs/templates.md describes them. */
#pragma once

#include "bingoctl/cards/template/grid.h"

enum template_kind {
    TEMPLATE_CARD,
    TEMPLATE_CALLING_CARD,
    TEMPLATE_EITHER, /* to ask for whichever its fields make it */
};

struct template
{
    char *name;
    enum template_kind kind;
    struct document document;
    struct field *fields; /* in file order */
    size_t field_count;
    struct grid grid; /* of a card */
};

/* Reads any bytes, which it copies, and touches no file. name is for messages. Returns NULL unless
 * they are a template of that kind with all its fields. */
struct template *template_parse(const char *name, const char *bytes, size_t size,
                                enum template_kind kind, struct error *err);
void template_free(struct template *template);

/* Fields of details do not count. */
int template_count(const struct template *template, enum field_kind kind);

/* The first field that shows a detail of a night, or NULL. */
const struct field *template_find_detail(const struct template *template);

/* Whether a card's middle cell is ${center}, which asks for a free centre, and not the like of
 * ${3,3}. */
bool template_has_center(const struct template *template);

/* Puts a picture in the logo's place, and sets placed if there is one. */
bool template_set_logo(struct template *template, const char *uri, bool *placed, struct error *err);
