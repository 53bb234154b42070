#include "tests/support/design.h"

#include <cairo.h>

#include "bingoctl/cards/svg/render.h"
#include "tests/support/sandbox.h"

static void add_value(GString *out, char name, int cell)
{
    int left = 50 + cell % 5 * 100;
    int top = 50 + cell / 5 * 100;
    const int values[] = {left + 50, top + 50, left, top, top + 60, cell};
    static const char names[] = "XYLTBN";
    if (name != 'F')
        g_string_append_printf(out, "%d", values[strchr(names, name) - names]);
    else if (cell == 12)
        g_string_append(out, "${center}");
    else
        g_string_append_printf(out, "${%d,%d}", cell / 5 + 1, cell % 5 + 1);
}

static void add_for_each_cell(GString *out, const char *pattern)
{
    for (int cell = 0; cell < 25; cell++) {
        for (const char *at = pattern; *at; at++)
            if (*at == '@')
                add_value(out, *++at, cell);
            else
                g_string_append_len(out, at, 1);
        g_string_append(out, "\n");
    }
}

void design_build(const struct design *design, GString *out)
{
    static const char cell[] =
        "<rect x='@L' y='@T' width='100' height='100' fill='none' stroke='#000' stroke-width='2'/>";
    static const char field[] = "<text id='c@N' x='@X' y='@B' text-anchor='middle'>@F</text>";
    g_string_append_printf(out,
                           "%s<svg xmlns='http://www.w3.org/2000/svg' width='600' height='600' "
                           "font-family='Liberation Sans' font-size='28'>%s\n",
                           design->prolog ? design->prolog : "",
                           design->before ? design->before : "");
    add_for_each_cell(out, design->cell ? design->cell : cell);
    add_for_each_cell(out, design->field ? design->field : field);
    g_string_append_printf(out, "%s</svg>\n", design->after ? design->after : "");
}

void design_write(const struct design *design)
{
    GString *svg = g_string_new(NULL);
    design_build(design, svg);
    write_file("card.svg", sandbox_keep(g_string_free(svg, FALSE)));
}

void design_write_words(void)
{
    static const char *const phrases[] = {
        "ox",           "Hippopotamus", "jumpy pygmy quagga",
        "Ñandú & <Él>", "WWW MMM WWW",  "the quick brown fox jumps over the lazy dog",
        "שלום עולם"};
    GString *list = g_string_new(NULL);
    for (size_t i = 0; i < 75; i++)
        g_string_append_printf(list, "%s%c\n", phrases[i % G_N_ELEMENTS(phrases)],
                               (int)('a' + i / G_N_ELEMENTS(phrases)));
    write_file("words.txt", sandbox_keep(g_string_free(list, FALSE)));
}

char *design_text(const char *svg, const char *id)
{
    const char *at = strstr(svg, format("id='%s'", id));
    at = at ? at : strstr(svg, format("id=\"%s\"", id));
    assert_non_null(at);
    char *text = format("%s", at);
    size_t length = 0;
    for (bool in_tag = true; *at && strncmp(at, "</text>", 7) != 0; at++) {
        if (!in_tag && *at != '<')
            text[length++] = *at;
        in_tag = *at == '<' || (in_tag && *at != '>');
    }
    text[length] = '\0';
    return text;
}

struct pixels pixels_read(const char *png)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(png);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    struct pixels pixels = {cairo_image_surface_get_width(image),
                            cairo_image_surface_get_height(image), NULL};
    pixels.colors = sandbox_keep(g_memdup2(cairo_image_surface_get_data(image),
                                           (size_t)pixels.width * (size_t)pixels.height * 4));
    cairo_surface_destroy(image);
    return pixels;
}

struct pixels pixels_of_svg(const char *svg, const char *options)
{
    run_ok("rsvg-convert -b white %s -o pixels.png %s", options, svg);
    return pixels_read("pixels.png");
}

int pixel_difference(unsigned a, unsigned b)
{
    return render_difference(a, b);
}
