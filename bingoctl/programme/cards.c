#include "bingoctl/programme/cards.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/index.h"
#include "bingoctl/files/picture_name.h"
#include "bingoctl/files/ready_lists.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/renames.h"
#include "bingoctl/programme/tickets.h"
#include "bingoctl/programme/values.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

static bool read_format(struct programme_file *file, struct setting setting, struct format *format)
{
    struct error err;
    return key_read_format(setting.text, format, &err) || value_refuse(file, setting, &err);
}

static bool suits(struct programme_design design, const struct format *format)
{
    return design.rows == format->rows && design.columns == format_printed_columns(format);
}

/* As in generate: a list on the grid of 80-ball or of 30-ball is a list of any length. */
static struct format format_of_design(struct programme_design design, bool has_list)
{
    for (enum format_kind kind = 0; kind < FORMAT_GRID; kind++) {
        const struct format format = format_of(kind);
        if (suits(design, &format) && (!has_list || kind == FORMAT_75 || kind == FORMAT_90))
            return format;
    }
    return format_grid(design.rows, design.columns);
}

/* Leaves design zeroed for a game without a template. */
static bool read_design(struct programme_file *file, const struct section *const *sections,
                        size_t item, struct programme_design *design)
{
    const struct setting setting = sections[item]->of[KEY_TEMPLATE];
    const struct programme_game *game = &file->games[item];
    SCOPED(deck_info) dealt = {0};
    struct error err;

    if (!game->template)
        return !setting.text || key_says_no(setting.text) || game->source == DECK_PAPER;
    for (size_t i = 0; i < item && !design->rows; i++)
        if (g_strcmp0(file->games[i].template, game->template) == 0)
            *design = file->games[i].design;
    if (design->rows)
        return true;
    if (file->read_template)
        return file->read_template(game->template, design, &err) ||
               value_refuse(file, setting, &err);
    if (game->source == DECK_OWN)
        return true;
    g_autofree char *likely = programme_renames_likely_deck(file, item);
    if ((!likely && !programme_renames_has_cards(file, item, &err)) ||
        !index_read_info(likely ? likely : game->index, &dealt, &err))
        return value_refuse(file, setting, &err);
    *design = (struct programme_design){dealt.format.rows, format_printed_columns(&dealt.format),
                                        dealt.format.free_center};
    return true;
}

static bool choose_format(struct programme_file *file, const struct section *section,
                          struct programme_game *game)
{
    const struct setting free_center = section->of[KEY_FREE_CENTER];
    struct format *format = &game->format;
    const bool designed = game->design.rows > 0;

    *format = designed ? format_of_design(game->design, game->list_path)
                       : ready_lists_format(game->list_path, format_classic());
    if (section->of[KEY_FORMAT].text && !read_format(file, section->of[KEY_FORMAT], format))
        return false;
    const bool usual = designed ? game->design.has_center : format_is_usually_free(format);
    const bool wanted =
        free_center.text ? value_of(file, free_center) : usual || section->of[KEY_CENTER].text;
    format->free_center = wanted && format_center(format) >= 0 && (usual || !designed);
    if (wanted && !format->free_center && free_center.given && free_center.text)
        findings_add(&file->mistakes, free_center.line, free_center.name, CODE_BAD_VALUE,
                     _("these cards have no centre that could be free; leave out {=free-center}"));
    return format->kind != FORMAT_GRID || game->list_path ||
           findings_add(&file->mistakes, MAX(section->of[KEY_FORMAT].line, section->line), NULL,
                        CODE_MISSING,
                        _("a grid of %s takes its symbols from a list; add one with {=symbols "
                          "FILE}, or for numbers choose 75, 90, 80 or 30 balls in {=format}"),
                        FORMAT_NAME(format));
}

/* The name does not have the ticket's, so that renaming that leaves its cards where they are. */
static char *tickets_deck_path(const struct programme_file *file, size_t item)
{
    unsigned nth = 0;

    for (uint32_t kind = 0; kind <= file->programme->items[item]->books[0]; kind++)
        nth += file->programme->books[kind]->same_cards != 0;
    g_autofree char *name = nth == 1 ? g_strdup("tickets") : g_strdup_printf("tickets %u", nth);
    return programme_deck_path(file, "", name, ".idx");
}

static bool agree_on(const struct section *a, const struct section *b, enum key key)
{
    return g_strcmp0(a->of[key].text, b->of[key].text) == 0;
}

bool programme_cards_are_alike(const struct programme_file *file,
                               const struct section *const *sections, size_t a, size_t b)
{
    bool same =
        file->games[a].format.free_center == file->games[b].format.free_center &&
        strcmp(FORMAT_NAME(&file->games[a].format), FORMAT_NAME(&file->games[b].format)) == 0;
    for (enum key key = 0; same && key < KEY_COUNT; key++)
        same = !key_table[key].shapes_cards || agree_on(sections[a], sections[b], key);
    return same;
}

/* A long list is read once, however many games use it. */
static bool reuse_list(struct programme_file *file, const struct section *const *sections,
                       size_t item)
{
    struct programme_game *game = &file->games[item];
    for (size_t i = 0; i < item; i++) {
        const struct programme_game *other = &file->games[i];
        if (other->list_path && other->list.symbols.count > 0 &&
            programme_cards_are_alike(file, sections, i, item) &&
            agree_on(sections[i], sections[item], KEY_CLIP_START) &&
            agree_on(sections[i], sections[item], KEY_CLIP_SECONDS)) {
            game->format = other->format;
            game->list = other->list;
            game->list.symbols = symbols_copy(&other->list.symbols);
            return true;
        }
    }
    return false;
}

static bool read_list(struct programme_file *file, const struct section *section,
                      struct programme_game *game)
{
    const struct setting symbols = section->of[KEY_SYMBOLS];
    const struct list_options options = {.column = section->of[KEY_COLUMN].text,
                                         .clue = section->of[KEY_CLUE].text,
                                         .picture = section->of[KEY_PICTURE].text,
                                         .show = section->of[KEY_SHOW].text,
                                         .encoding = section->of[KEY_ENCODING].text,
                                         .sheet = section->of[KEY_SHEET].text,
                                         .separator = section->of[KEY_SEPARATOR].text,
                                         .clip_start = section->of[KEY_CLIP_START].text,
                                         .clip_seconds = section->of[KEY_CLIP_SECONDS].text,
                                         .keep_columns =
                                             value_of(file, section->of[KEY_KEEP_COLUMNS]),
                                         .skip = value_number(file, section->of[KEY_SKIP]),
                                         .header = value_of(file, section->of[KEY_HEADER]),
                                         .skip_given = section->of[KEY_SKIP].text != NULL};

    SCOPED(notes) notes = {0};
    struct error err;

    if (!list_options_check(options, &err)) {
        const int key = key_find(err.field);
        return value_refuse(file, key < 0 ? symbols : section->of[key], &err);
    }
    if (!symbol_list_read(game->list_path, options, &game->format, &game->list, &notes, &err)) {
        symbol_list_free(&game->list);
        return value_refuse(file, symbols, &err);
    }
    findings_copy_all(&file->warnings, symbols.line, &notes);
    return true;
}

static void read_center(struct programme_file *file, struct setting center,
                        struct programme_game *game)
{
    if (center.given && center.text && !game->format.free_center)
        findings_add(&file->mistakes, center.line, center.name, CODE_BAD_VALUE,
                     _("these cards have no free centre; leave out {=center}"));
    if (!center.text || !game->format.free_center)
        return;
    game->center_line = center.line;
    if (picture_is_file(center.text))
        game->center_picture = value_path(file, center, false);
    else
        game->center = value_text(file, center);
}

static bool read_new_deck(struct programme_file *file, const struct section *const *sections,
                          size_t item)
{
    const struct section *section = sections[item];
    const struct setting symbols = section->of[KEY_SYMBOLS];
    struct programme_game *game = &file->games[item];

    if (symbols.text && !key_says_no(symbols.text) &&
        !(game->list_path = value_path(file, symbols, true)))
        return false;
    if (!choose_format(file, section, game))
        return false;
    read_center(file, section->of[KEY_CENTER], game);
    if (game->list_path)
        return reuse_list(file, sections, item) || read_list(file, section, game);
    symbols_set_numbers(&game->list.symbols, game->format.balls);
    return true;
}

static bool read_own_deck(struct programme_file *file, const struct section *section, size_t item)
{
    struct programme_game *game = &file->games[item];
    const struct setting format = section->of[KEY_FORMAT];
    SCOPED(deck_info) info = {0};
    struct format asked;
    struct error err;

    if (!game->index)
        return false;
    if (!index_read_info(game->index, &info, &err))
        return value_refuse(file, section->of[KEY_DECK], &err);
    game->format = info.format;
    game->list.symbols = symbols_copy(&info.symbols);
    if (format.given && format.text && read_format(file, format, &asked) &&
        strcmp(FORMAT_NAME(&asked), FORMAT_NAME(&info.format)) != 0)
        findings_add(&file->mistakes, format.line, NULL, CODE_CONFLICT,
                     _("%s has cards of format %s; leave out {=format}"), game->index,
                     FORMAT_NAME(&info.format));
    for (enum key key = 0; key < KEY_COUNT; key++)
        if (key_table[key].shapes_cards && section->of[key].given && section->of[key].text)
            findings_add(&file->warnings, section->of[key].line, NULL, CODE_NO_EFFECT,
                         _("{=%s} changes nothing, since %s has its cards already"),
                         section->of[key].name, game->index);
    if (!programme_deck_is_enough(file, item, info.card_count, &err))
        value_refuse(file, section->of[KEY_DECK], &err);
    return true;
}

static void name_dealt_deck(struct programme_file *file, size_t item)
{
    Bingo__Item *const *items = file->programme->items;
    const bool on_tickets = programme_tickets_play(file, item);
    g_autofree char *path = on_tickets ? tickets_deck_path(file, item)
                                       : programme_deck_path(file, "", items[item]->name, ".idx");

    file->games[item].index = file->games[item].home = pool_text(&file->pool, path);
    for (size_t i = 0; i < item && *items[item]->name; i++)
        if (g_strcmp0(file->games[i].index, path) == 0 &&
            !(on_tickets && programme_tickets_play(file, i)) &&
            !text_same(items[i]->name, items[item]->name, TEXT_CASELESS))
            findings_add(&file->mistakes, file->games[item].line, "name", CODE_REPEATED,
                         _("this name is too like \"%s\"[[{terminal} on line %u, so that both "
                           "would use %s]]; change one"),
                         items[i]->name, file->games[i].line, path);
}

static void read_was(struct programme_file *file, struct setting was, struct programme_game *game)
{
    static const char none[] = "none ";
    uint64_t number;

    if (key_says_no(was.text) && !g_ascii_isdigit(*was.text))
        game->none = 1;
    else if (g_ascii_strncasecmp(was.text, none, strlen(none)) == 0 &&
             text_to_number(was.text + strlen(none), UINT16_MAX, &number))
        game->none = (unsigned)number;
    else
        game->was = value_text(file, was);
}

void programme_cards_find(struct programme_file *file, const struct section *section, size_t item)
{
    struct programme_game *game = &file->games[item];
    const struct setting deck = section->of[KEY_DECK];

    game->source = !deck.text ? DECK_DEALT : key_says_no(deck.text) ? DECK_PAPER : DECK_OWN;
    game->index_line = deck.text ? deck.line : section->line;
    game->list_line = section->of[KEY_SYMBOLS].line;
    game->template_line = section->of[KEY_TEMPLATE].line;
    game->logo_line = section->of[KEY_LOGO].line;
    if (section->of[KEY_WAS].text)
        read_was(file, section->of[KEY_WAS], game);
    if (game->source == DECK_PAPER)
        return;
    if (game->source == DECK_OWN)
        game->index = value_path(file, deck, false);
    else
        name_dealt_deck(file, item);
    if (!key_says_no(section->of[KEY_TEMPLATE].text))
        game->template = value_path(file, section->of[KEY_TEMPLATE], true);
    if (!key_says_no(section->of[KEY_LOGO].text))
        game->logo = value_path(file, section->of[KEY_LOGO], false);
}

bool programme_cards_read(struct programme_file *file, const struct section *const *sections,
                          size_t item)
{
    struct programme_game *game = &file->games[item];
    const struct format *format = &game->format;

    if (!read_design(file, sections, item, &game->design) ||
        !(game->source == DECK_OWN ? read_own_deck(file, sections[item], item)
                                   : read_new_deck(file, sections, item)))
        return false;
    if (game->design.rows && !suits(game->design, format))
        findings_add(&file->mistakes, game->template_line, "template", CODE_BAD_VALUE,
                     _("%s has %d rows of %d cells, and a card of format %s has %d rows of %d; "
                       "use a template of that grid, or remove it for a built-in design"),
                     game->template, game->design.rows, game->design.columns, FORMAT_NAME(format),
                     format->rows, format_printed_columns(format));
    return true;
}
