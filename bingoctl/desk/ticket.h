/* A book as a picture, for its seller or the host to send on. */
#pragma once

#include "bingoctl/desk/app.h"

/* A task of {"night", "kind", "book"}, whose output has the file's "name", and the "png" in
 * base 64. A seller gets only a book that they sold. */
void ticket_start(const struct asked *asked, const char *key);
