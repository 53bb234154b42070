#include "bingoctl/http/qr.h"

#include <qrencode.h>
#include <stdbool.h>

enum {
    MARGIN = 4
};

static QRcode *encode(const char *text)
{
    return QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
}

static bool is_dark(const QRcode *code, int x, int y)
{
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1);
}

void qr_svg(GString *out, const char *text)
{
    QRcode *code = encode(text);
    const int width = code ? code->width : 0;
    const int size = width + 2 * MARGIN;

    g_string_append_printf(
        out,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' "
        "shape-rendering='crispEdges'><rect width='100%%' height='100%%' fill='#fff'/>"
        "<path d='",
        size, size);
    for (int y = 0; y < width; y++)
        for (int x = 0; x < width; x++)
            if (is_dark(code, x, y))
                g_string_append_printf(out, "M%d %dh1v1h-1z", x + MARGIN, y + MARGIN);
    g_string_append(out, "'/></svg>\n");
    QRcode_free(code);
}

void qr_blocks(GString *out, const char *text, const char *before, const char *after)
{
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(text);
    for (int y = -MARGIN; code && y < code->width + MARGIN; y += 2) {
        g_string_append(out, before);
        for (int x = -MARGIN; x < code->width + MARGIN; x++)
            g_string_append(out, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        g_string_append_printf(out, "%s\n", after);
    }
    QRcode_free(code);
}
