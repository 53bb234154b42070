#include "bingoctl/programme/matches.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/printed.h"
#include "common/util/text.h"

bool programme_matches_has(const struct programme_file *file, const json_t *entry)
{
    FOR_GAMES(item, file)
        if (file->games[item].printed == entry)
            return true;
    return programme_printed_is_on_tickets(entry);
}

char *programme_matches_deck(const struct programme_file *file, const json_t *entry)
{
    const char *name = basename(programme_printed_text(entry, "dealt"));
    g_autofree char *path =
        g_strdup_printf("%.*s%s", (int)(basename(file->path) - file->path), file->path, name);
    return *name && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

static bool is_taken_back(const struct programme_file *file, const char *deck)
{
    FOR_GAMES(item, file)
        if (file->games[item].goes_back && strcmp(file->games[item].index, deck) == 0)
            return true;
    return false;
}

char *programme_matches_dropped_deck(const struct programme_file *file, const char *name)
{
    g_autofree char *path = programme_deck_path(file, "", name, ".idx");
    const bool is_dropped = file->printed && !programme_printed_has_deck(file, basename(path)) &&
                            !is_taken_back(file, path) && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    return is_dropped ? g_steal_pointer(&path) : NULL;
}

static void take_deck(struct programme_file *file, size_t item, const char *deck)
{
    file->games[item].index = pool_text(&file->pool, deck);
    FOR_GAMES(other, file)
        file->games[other].name_is_taken |= other != item && !file->games[other].printed &&
                                            !file->games[other].goes_back &&
                                            g_strcmp0(file->games[other].home, deck) == 0;
    file->games[item].name_is_taken = false;
}

void programme_matches_take(struct programme_file *file, size_t item, const json_t *entry)
{
    g_autofree char *deck = programme_matches_deck(file, entry);

    file->games[item].printed = entry;
    if (deck && file->games[item].home)
        take_deck(file, item, deck);
}

static const json_t *find_unmatched(const struct programme_file *file, const char *key,
                                    const char *text)
{
    const json_t *entry;
    FOR_PRINTED(entry, file)
        if (text_same(programme_printed_text(entry, key), text, TEXT_CASELESS) &&
            !programme_matches_has(file, entry))
            return entry;
    return NULL;
}

/* How many of these a game shares with a printed one: its `was`, its name and its place. */
static int count_likenesses(const struct programme_file *file, size_t item, const json_t *entry)
{
    const char *was = file->games[item].was;

    return (was && text_same(programme_printed_text(entry, "was"), was, TEXT_CASELESS)) +
           text_same(programme_printed_text(entry, "name"), file->programme->items[item]->name,
                     TEXT_CASELESS) +
           programme_printed_has_number_of(file, item, entry);
}

/* A `was` can stay in the file after the books have been printed by it, and its name may be another
 * game's by then. It still means the game that was printed by it, unless another is more like that.
 */
static const json_t *find_by_was(const struct programme_file *file, size_t item)
{
    const json_t *followed = find_unmatched(file, "was", file->games[item].was);

    FOR_GAMES(other, file)
        if (followed &&
            count_likenesses(file, other, followed) > count_likenesses(file, item, followed))
            followed = NULL;
    return followed ? followed : find_unmatched(file, "name", file->games[item].was);
}

static void follow_was(struct programme_file *file, size_t item)
{
    const json_t *entry = find_by_was(file, item);
    g_autofree char *dropped = programme_matches_dropped_deck(file, file->games[item].was);

    if (entry) {
        programme_matches_take(file, item, entry);
    } else if (dropped && file->games[item].home) {
        take_deck(file, item, dropped);
        file->games[item].goes_back = true;
    }
}

static bool is_used_up(const struct programme_file *file, unsigned none)
{
    const json_t *entry;
    FOR_PRINTED(entry, file)
        if (json_integer_value(json_object_get(entry, "none")) == none)
            return true;
    return false;
}

bool programme_matches_says_new(const struct programme_file *file, size_t item)
{
    return file->games[item].none && !is_used_up(file, file->games[item].none);
}

char *programme_matches_new_answer(const struct programme_file *file)
{
    unsigned none = 1;

    while (is_used_up(file, none))
        none++;
    return none == 1 ? g_strdup("none") : g_strdup_printf("none %u", none);
}

/* A printed game on the same tickets, and if possible of the same name. */
static const json_t *find_on_tickets(const struct programme_file *file, size_t item)
{
    const char *home = file->games[item].home;
    const json_t *found = NULL;
    const json_t *entry;

    FOR_PRINTED(entry, file)
        if (programme_printed_is_on_tickets(entry) &&
            strcmp(programme_printed_text(entry, "dealt"), home ? basename(home) : "") == 0 &&
            (!found || text_same(programme_printed_text(entry, "name"),
                                 file->programme->items[item]->name, TEXT_CASELESS)))
            found = entry;
    return found;
}

void programme_matches_make(struct programme_file *file)
{
    for (size_t item = 0; item < file->programme->n_items; item++)
        if (programme_tickets_play(file, item))
            file->games[item].printed = find_on_tickets(file, item);
    FOR_GAMES(item, file) {
        struct programme_game *game = &file->games[item];
        game->printed = NULL;
        game->name_is_taken = game->goes_back = false;
        game->index = game->home ? game->home : game->index;
    }
    FOR_GAMES(item, file)
        if (file->games[item].was)
            follow_was(file, item);
    FOR_GAMES(item, file) {
        struct programme_game *game = &file->games[item];
        if (game->printed || game->goes_back)
            continue;
        game->printed = find_unmatched(file, "name", file->programme->items[item]->name);
        if (!game->printed && game->home)
            game->printed = find_unmatched(file, "dealt", basename(game->home));
        if (game->home && file->printed && programme_matches_says_new(file, item)) {
            game->printed = NULL;
            game->name_is_taken = true;
        }
    }
}
