/* An account's lines as a PDF to sign. */
#pragma once

#include "bingoctl/cards/pdf/pdf.h"
#include "bingoctl/night/account/lines.h"

/* The line after each title is the foot of its pages. The file is written as kept_file.h says. */
bool account_pdf_write(const struct lines *lines, enum paper paper, const char *path,
                       struct error *err);
