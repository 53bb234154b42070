#include "bingoctl/programme/load.h"

#include <glib.h>

#include "bingoctl/cards/deal/deal.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/files/listed_file.h"
#include "bingoctl/files/sample_file.h"
#include "bingoctl/media/prepare.h"
#include "bingoctl/programme/text/sections.h"

struct template *load_template(const char *path, struct error *err)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    if (!sample_file_read(path, LIMIT_TEMPLATE_FILE, bytes, err))
        return NULL;
    return template_parse(path, bytes->str, bytes->len, TEMPLATE_CARD, err);
}

static bool read_design(const char *path, struct programme_design *design, struct error *err)
{
    struct template *card = load_template(path, err);
    if (!card)
        return false;
    *design =
        (struct programme_design){card->grid.rows, card->grid.columns, template_has_center(card)};
    template_free(card);
    return true;
}

/* Looks at each file once. */
static void check_file(struct programme_file *file, GHashTable *seen, const char *path,
                       struct cut cut, unsigned line)
{
    struct error err;
    if (path && g_hash_table_add(seen, g_strdup(path)) && !media_check(path, cut, &err))
        findings_copy(&file->mistakes, line, NULL, NOTE_OF(&err));
}

static void check_picture(struct programme_file *file, GHashTable *seen, const char *path,
                          unsigned line)
{
    check_file(file, seen, path, (struct cut){0}, line);
}

static void check_list(struct programme_file *file, const struct programme_game *game,
                       GHashTable *seen)
{
    g_autofree char *folder = listed_file_folder(game->list_path);
    SCOPED(symbols) symbols = symbols_clone(&game->list.symbols);
    g_autoptr(GPtrArray) files = symbols_files(&symbols);

    media_prepare(&symbols, folder);
    for (size_t i = 0; i < files->len && !findings_are_full(&file->mistakes); i++) {
        const struct media_file *each = files->pdata[i];
        g_autofree char *path = *each->media ? NULL : listed_file_find(folder, each->path);
        check_file(file, seen, path, each->cut, game->list_line);
    }
}

static void check_game(struct programme_file *file, size_t item, GHashTable *seen)
{
    const struct programme_game *game = &file->games[item];
    const uint64_t needed = programme_cards_needed(file->programme, file->programme->items[item]);
    struct error err;

    check_picture(file, seen, game->logo, game->logo_line);
    if (game->source != DECK_DEALT)
        return;
    if (!deal_is_possible(&game->format, &game->list.symbols, (uint32_t)needed, &err))
        findings_copy(&file->mistakes, game->line, NULL, NOTE_OF(&err));
    check_picture(file, seen, game->center_picture, game->center_line);
    if (game->list_path)
        check_list(file, game, seen);
}

bool load_programme(struct programme_file *file, const char *path, struct error *err)
{

    file->read_template = read_design;
    if (!programme_file_read(file, path, NULL, err))
        return false;
    WORDING_AS_KEYS(key_exists);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    check_picture(file, seen, file->logo, file->logo_line);
    for (size_t i = 0; i < file->programme->n_items; i++)
        if (!file->programme->items[i]->is_break)
            check_game(file, i, seen);
    return programme_file_sum_up(file, NULL, err);
}

void load_print_mistakes(const struct programme_file *file)
{
    SCOPED(notes) lines = {0};
    findings_to_notes(&file->mistakes, file->path, &lines);
    for (size_t i = 0; i < lines.count; i++)
        output_mistake(&lines.of[i]);
}
