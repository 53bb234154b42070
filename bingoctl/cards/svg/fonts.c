#include "bingoctl/cards/svg/fonts.h"

#include <pango/pangocairo.h>
#include <string.h>

static unsigned long outsize_count; /* Pango gives its font map no way to fail */

static struct font_choices *recorded; /* nor any way to pass it this */

/* librsvg aborts on a font that FreeType cannot scale, so a small one takes its place. */
static PangoFontDescription *within_limit(const PangoFontDescription *font, PangoContext *context)
{
    PangoFontDescription *copy = pango_font_description_copy(font);
    double size = pango_units_to_double(pango_font_description_get_size(font));
    double across = 1;
    double down = 1;
    pango_matrix_get_font_scale_factors(pango_context_get_matrix(context), &across, &down);
    if (!(size * MAX(1, MAX(across, down)) <= LIMIT_SVG_FONT_SIZE)) {
        outsize_count++;
        pango_font_description_set_size(copy, PANGO_SCALE);
    }
    return copy;
}

unsigned long fonts_outsize_count(void)
{
    return outsize_count;
}

static void record(const char *list, PangoFontset *fontset)
{
    for (size_t i = 0; i < recorded->count; i++)
        if (g_strcmp0(recorded->of[i].list, list) == 0)
            return;
    if (!list || recorded->count == G_N_ELEMENTS(recorded->of))
        return;
    PangoFont *font = pango_fontset_get_font(fontset, '0');
    PangoFontDescription *found = font ? pango_font_describe(font) : NULL;
    recorded->of[recorded->count++] = (struct font_choice){
        .list = g_strdup(list),
        .wanted = g_strstrip(g_strndup(list, strcspn(list, ","))),
        .used = g_strdup(found ? pango_font_description_get_family(found) : ""),
    };
    pango_font_description_free(found);
    g_clear_object(&font);
}

/* Pango 1.50 spaces letters wrongly when a transform stretches text more one way than the other:
 * centred text slides sideways, and in a PDF the letters overlap. Unhinted text needs no transform
 * to choose its font, so this font map is the usual one except that it never sees any. */
static PangoFontset *load_fontset(PangoFontMap *map, PangoContext *context,
                                  const PangoFontDescription *font, PangoLanguage *language)
{
    PangoContext *plain = pango_font_map_create_context(map);
    pango_cairo_context_set_font_options(plain, pango_cairo_context_get_font_options(context));
    pango_cairo_context_set_resolution(plain, pango_cairo_context_get_resolution(context));
    PangoFontMapClass *usual = g_type_class_peek_parent(G_OBJECT_GET_CLASS(map));
    PangoFontDescription *safe = within_limit(font, context);
    PangoFontset *fontset = usual->load_fontset(map, plain, safe, language);
    /* Pango also looks up its context's own font, which no text is set in. */
    const PangoFontDescription *base = pango_context_get_font_description(context);
    if (recorded && fontset && !(base && pango_font_description_equal(font, base)))
        record(pango_font_description_get_family(font), fontset);
    pango_font_description_free(safe);
    g_object_unref(plain);
    return fontset;
}

static void init_class(void *class, void *data)
{
    (void)data;
    PANGO_FONT_MAP_CLASS(class)->load_fontset = load_fontset;
}

void fonts_init(void)
{
    static const char name[] = "BingoFontMap";
    GType usual = G_OBJECT_TYPE(pango_cairo_font_map_get_default());
    GType type = g_type_from_name(name);
    if (type == usual)
        return;
    if (!type) {
        GTypeQuery query;
        g_type_query(usual, &query);
        type = g_type_register_static_simple(usual, name, query.class_size, init_class,
                                             query.instance_size, NULL, 0);
    }
    PangoCairoFontMap *map = g_object_new(type, NULL);
    pango_cairo_font_map_set_default(map);
    g_object_unref(map);
}

bool fonts_cover(const char *text)
{
    if (g_str_is_ascii(text))
        return true;
    fonts_init();
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *paragraph = pango_layout_new(context);
    pango_layout_set_text(paragraph, text, -1);
    bool covered = pango_layout_get_unknown_glyphs_count(paragraph) == 0;
    g_object_unref(paragraph);
    g_object_unref(context);
    return covered;
}

/* A name as fontconfig compares it. The caller frees it. */
static char *squash(const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    return g_strjoinv("", words);
}

static bool is_same_family(const char *a, const char *b)
{
    g_autofree char *first = squash(a);
    g_autofree char *second = squash(b);
    return strcmp(first, second) == 0;
}

static bool is_generic(const char *family)
{
    static const char *const names[] = {"serif",   "sans-serif", "sans",      "monospace", "mono",
                                        "cursive", "fantasy",    "system-ui", "emoji",     NULL};
    g_autofree char *name = squash(family);
    return g_strv_contains(names, name);
}

/* A font may be there under a second name, or lack Latin letters. */
static bool is_installed(const char *family)
{
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
    for (int i = 0; i < count; i++)
        if (is_same_family(pango_font_family_get_name(families[i]), family))
            return true;
    return false;
}

/* Illustrator names one face, and then its family: "LiberationSans-Bold, Liberation Sans". */
static bool is_face_of(const char *face, const char *family, char **list)
{
    g_autofree char *whole = squash(face);
    g_autofree char *start = squash(family);
    for (char **name = list; *name; name++)
        if (is_same_family(*name, family))
            return g_str_has_prefix(whole, start);
    return false;
}

void fonts_begin_record(struct font_choices *choices)
{
    recorded = choices;
}

static void free_choice(struct font_choice *font)
{
    g_free(font->list);
    g_free(font->wanted);
    g_free(font->used);
}

/* Pango also loads fonts that the file does not name. Those are dropped, except Times New Roman,
 * which librsvg uses for text without a font. That one is never reported as missing. */
void fonts_end_record(const char *svg)
{
    struct font_choices *choices = g_steal_pointer(&recorded);
    struct font_choice *kept = choices->of;
    for (struct font_choice *font = kept; font < choices->of + choices->count; font++) {
        g_auto(GStrv) names = g_strsplit(font->list, ",", -1);
        const bool named = !g_str_is_ascii(font->wanted) || strstr(svg, font->wanted);
        bool is_new = named || strcmp(font->wanted, "Times New Roman") == 0;
        font->missing = named && !is_generic(font->wanted) &&
                        !is_face_of(font->wanted, font->used, names) && !is_installed(font->wanted);
        for (const struct font_choice *known = choices->of; known < kept; known++)
            is_new &= font->missing ? strcmp(known->wanted, font->wanted) != 0
                                    : strcmp(known->used, font->used) != 0;
        if (is_new && kept < choices->of + LIMIT_TEMPLATE_FONTS)
            *kept++ = *font;
        else
            free_choice(font);
    }
    choices->count = (size_t)(kept - choices->of);
}

void font_choices_free(struct font_choices *choices)
{
    while (choices->count > 0)
        free_choice(&choices->of[--choices->count]);
}

#ifdef __SANITIZE_ADDRESS__
#include <glib.h>
#include <sanitizer/lsan_interface.h>

/* Fontconfig keeps its configuration through offsets, which the leak checker cannot follow, and
 * librsvg, libxml2's only user here, loses a copy of each entity that a DOCTYPE declares. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig.so\nleak:libxml2.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
#endif
