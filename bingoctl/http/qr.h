/* A QR code, dark on light and with the margin that scanners need. Each appends to out. */
#pragma once

#include <glib.h>

void qr_svg(GString *out, const char *text);

/* Lines of half blocks. The blocks are the light parts, so the terminal must be dark or be made so
 * by the escapes that go before and after each line. */
void qr_blocks(GString *out, const char *text, const char *before, const char *after);
