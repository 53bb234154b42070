#include "bingoctl/programme/colors.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/language.h"
#include "bingoctl/cli/nearest.h"
#include "bingoctl/programme/printed.h"
#include "common/util/i18n.h"

#define IN_TURN 10 /* the first so many, of which neighbours are far apart */

/* A programme may be in either language, whichever the user's is. */
static const struct color {
    const char *rgb;
    const char *names[5]; /* English, Spanish, and any others */
} colors[] = {
    {"#1f6fd0", {"blue", "azul"}},
    {"#f28c1b", {"orange", "naranja", "anaranjado"}},
    {"#2e9447", {"green", "verde"}},
    {"#ee6fa8", {"pink", "rosa", "rosado"}},
    {"#f5d020", {"yellow", "amarillo"}},
    {"#7d45b5", {"purple", "morado", "violet", "violeta", "púrpura"}},
    {"#d8322c", {"red", "rojo"}},
    {"#1db5b5", {"turquoise", "turquesa", "aqua", "cyan", "teal"}},
    {"#8a5a33", {"brown", "café", "marrón"}},
    {"#858b96", {"grey", "gris", "gray"}},
    {"#9acd32", {"lime", "lima", "light green", "verde claro"}},
    {"#7cc4f2", {"light blue", "celeste", "sky blue", "azul claro"}},
    {"#1c2f6e", {"navy", "azul marino", "dark blue", "azul oscuro"}},
    {"#1d5c31", {"dark green", "verde oscuro"}},
    {"#7c8026", {"olive", "oliva"}},
    {"#bfa0e0", {"lilac", "lila", "lavender", "lavanda"}},
    {"#c92a96", {"magenta", "fucsia", "fuchsia"}},
    {"#7d1f35", {"maroon", "granate", "burgundy", "vino"}},
    {"#d9b98c", {"tan", "beige", "cream", "crema"}},
    {"#d4a520", {"gold", "dorado", "oro"}},
    {"#c2c6cc", {"silver", "plateado", "plata"}},
    {"#1a1a1a", {"black", "negro"}},
    {"#ffffff", {"white", "blanco"}},
};

static bool read_code(struct pool *pool, const char *text, Bingo__Item *game)
{
    const size_t digits = strlen(text) - 1;
    if (*text != '#' || (digits != 3 && digits != 6) ||
        strspn(text + 1, "0123456789abcdefABCDEF") != digits)
        return false;
    game->color = pool_text(pool, "#rrggbb");
    for (size_t i = 0; i < 6; i++)
        game->color[1 + i] = g_ascii_tolower(text[1 + i * digits / 6]);
    return true;
}

void programme_colors_read(struct programme_file *file, struct setting setting, Bingo__Item *game)
{
    struct nearest search = {.typed = setting.text};
    if (!setting.text || read_code(&file->pool, setting.text, game))
        return;
    for (const struct color *color = colors; color < colors + G_N_ELEMENTS(colors); color++) {
        for (size_t i = 0; i < G_N_ELEMENTS(color->names) && color->names[i]; i++) {
            nearest_offer(&search, color->names[i], color->names[i]);
            if (search.name && search.nearness == NEAR_SAME) {
                game->color = pool_text(&file->pool, color->rgb);
                game->color_name = pool_text(&file->pool, search.name);
                return;
            }
        }
    }
    if (search.name)
        findings_add(&file->mistakes, setting.line, setting.name, CODE_NOT_FOUND,
                     _("there is no colour \"%.40s\"; did you mean %s?"), setting.text,
                     search.name);
    else
        findings_add(&file->mistakes, setting.line, setting.name, CODE_NOT_FOUND,
                     _("there is no colour \"%.40s\"; write a plain name such as green, or a code "
                       "such as #2e9447"),
                     setting.text);
}

static void give(struct programme_file *file, Bingo__Item *game, const struct color *color)
{
    game->color = pool_text(&file->pool, color->rgb);
    game->color_name = pool_text(&file->pool, color->names[strcmp(language_code(), "es") == 0]);
}

static size_t find_spare(const Bingo__Programme *programme, const struct color *spare[IN_TURN])
{
    size_t count = 0;

    for (size_t c = 0; c < IN_TURN; c++) {
        bool taken = false;
        for (size_t i = 0; i < programme->n_items; i++)
            taken |= strcmp(programme->items[i]->color, colors[c].rgb) == 0;
        if (!taken)
            spare[count++] = &colors[c];
    }
    return count;
}

void programme_colors_fill(struct programme_file *file)
{
    const Bingo__Programme *programme = file->programme;
    const struct color *spare[IN_TURN];
    size_t count = find_spare(programme, spare);

    for (size_t i = 0; i < programme->n_items; i++)
        for (size_t c = 0; c < count && !*programme->items[i]->color; c++)
            if (programme_printed_has_color(file->games[i].printed, spare[c]->rgb))
                give(file, programme->items[i], spare[c]);
    count = find_spare(programme, spare);
    for (size_t i = 0, turn = 0; i < programme->n_items; i++) {
        Bingo__Item *game = programme->items[i];
        if (game->is_break || *game->color)
            continue;
        give(file, game, count > 1 ? spare[turn % count] : &colors[turn % IN_TURN]);
        turn++;
    }
}
