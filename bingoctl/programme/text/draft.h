/* A programme's lines while one edit changes them. They keep their numbers throughout, so that the
 * sections stay true: a line that is removed becomes NULL, and a line that is added is joined to
 * its neighbour. */
#pragma once

#include <glib.h>

#include "bingoctl/programme/text/sections.h"

struct draft {
    struct pool pool;
    struct sections sections;
    /* From 1 to count. The last is spare, for what is added at the end. */
    const char **lines;
    unsigned count;
};

/* Reads a text into a zeroed draft. Fails unless it has a section of that number. */
bool draft_read(struct draft *draft, const GString *text, size_t section, struct error *err);

/* Replaces text by the lines. Refuses lines that could not be read again, such as those with a game
 * too many. */
bool draft_write(const struct draft *draft, GString *text, struct error *err);

void draft_free(struct draft *draft);

/* Two texts as one, in the draft's pool. If either is NULL, it is just the other. */
const char *draft_join(struct draft *draft, const char *first, const char *between,
                       const char *second);

bool draft_is_heading(struct draft *draft, unsigned line);
bool draft_has_comment(struct draft *draft, unsigned line);

/* A section's first line, given its heading's. The comments just above a heading belong to it,
 * unless they directly follow a key. */
unsigned draft_start_of(struct draft *draft, unsigned heading);

/* Where the next section starts; the spare line if there is none. */
unsigned draft_end_of(struct draft *draft, unsigned heading);

/* Puts a section above a line, with a blank line on either side. */
void draft_insert_section(struct draft *draft, unsigned at, const char *section);

/* Takes a section out, and returns its lines. Those end at the first blank line after its keys, so
 * comments that stand apart stay where they are. */
const char *draft_cut(struct draft *draft, const struct section *section);

/* Replaces a line, or with NULL removes it. Its comment stays, on a line of its own if need be. */
void draft_replace_line(struct draft *draft, unsigned line, const char *text);
