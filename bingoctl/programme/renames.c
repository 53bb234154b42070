#include "bingoctl/programme/renames.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/files/index.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/printed.h"
#include "common/util/i18n.h"
#include "common/util/path.h"
#include "common/util/text.h"

/* Over the items that have cards of their own. */
#define FOR_GAMES(item, file)                                                                      \
    for (size_t item = 0; (item) < (file)->programme->n_items; (item)++)                           \
        if ((file)->games[item].index)

#define FOR_PRINTED(entry, file)                                                                   \
    for (size_t place_ = 0; ((entry) = json_array_get((file)->printed, place_)); place_++)

static bool is_claimed(const struct programme_file *file, const json_t *entry)
{
    FOR_GAMES(item, file)
        if (file->games[item].printed == entry)
            return true;
    return false;
}

/* The path of the deck that was dealt for a printed game; NULL if there is none. */
static char *deck_of(const struct programme_file *file, const json_t *entry)
{
    const char *name = path_name(programme_printed_text(entry, "dealt"));
    g_autofree char *path =
        memory_printf("%.*s%s", (int)(path_name(file->path) - file->path), file->path, name);
    return *name && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}

/* The path of the deck of a game that was printed once, and that the books have since dropped; NULL
 * if there is none. The caller frees it. */
static char *dropped_deck(const struct programme_file *file, const char *name)
{
    g_autofree char *path = programme_deck_path(file, "", name, ".idx");
    const bool is_dropped = file->printed && !programme_printed_has_deck(file, path_name(path)) &&
                            g_file_test(path, G_FILE_TEST_IS_REGULAR);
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

static void take(struct programme_file *file, size_t item, const json_t *entry)
{
    g_autofree char *deck = deck_of(file, entry);

    file->games[item].printed = entry;
    if (deck && file->games[item].home)
        take_deck(file, item, deck);
}

static const json_t *find_unclaimed(const struct programme_file *file, const char *key,
                                    const char *text)
{
    const json_t *entry;
    FOR_PRINTED(entry, file)
        if (text_same(programme_printed_text(entry, key), text, TEXT_CASELESS) &&
            !is_claimed(file, entry))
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
    const json_t *followed = find_unclaimed(file, "was", file->games[item].was);

    FOR_GAMES(other, file)
        if (followed &&
            count_likenesses(file, other, followed) > count_likenesses(file, item, followed))
            followed = NULL;
    return followed ? followed : find_unclaimed(file, "name", file->games[item].was);
}

static bool is_played_on(const struct programme_file *file, const char *deck)
{
    FOR_GAMES(item, file)
        if (file->games[item].goes_back && strcmp(file->games[item].index, deck) == 0)
            return true;
    return false;
}

static void follow_was(struct programme_file *file, size_t item)
{
    const json_t *entry = find_by_was(file, item);
    g_autofree char *dropped = dropped_deck(file, file->games[item].was);

    if (entry) {
        take(file, item, entry);
    } else if (dropped && file->games[item].home && !is_played_on(file, dropped)) {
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

static bool says_it_is_new(const struct programme_file *file, size_t item)
{
    return file->games[item].none && !is_used_up(file, file->games[item].none);
}

char *programme_renames_new_answer(const struct programme_file *file)
{
    unsigned none = 1;

    while (is_used_up(file, none))
        none++;
    return none == 1 ? g_strdup("none") : g_strdup_printf("none %u", none);
}

void programme_renames_claim(struct programme_file *file)
{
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
        game->printed = find_unclaimed(file, "name", file->programme->items[item]->name);
        if (!game->printed && game->home)
            game->printed = find_unclaimed(file, "dealt", path_name(game->home));
        if (game->home && file->printed && says_it_is_new(file, item)) {
            game->printed = NULL;
            game->name_is_taken = true;
        }
    }
}

static bool is_a_stranger(const struct programme_file *file, size_t item)
{
    const struct programme_game *game = &file->games[item];
    return !game->printed && !says_it_is_new(file, item) &&
           (game->source == DECK_OWN || !programme_deck_exists(game));
}

/* Whether a game that has no cards could be played on those of a printed one. */
static bool fits_cards(const struct programme_file *file, size_t item, const json_t *entry)
{
    const struct programme_game *game = &file->games[item];
    SCOPED(deck_info) info = {0};

    if (!is_a_stranger(file, item))
        return false;
    if (game->source == DECK_OWN)
        return !json_object_get(entry, "dealt") &&
               index_read_info(game->index, &info, ERROR_IGNORED) &&
               strcmp(info.run, programme_printed_text(entry, "run")) == 0;
    g_autofree char *deck = deck_of(file, entry);
    return deck && index_read_info(deck, &info, ERROR_IGNORED) &&
           programme_deck_is_current(file, item, &info, ERROR_IGNORED);
}

static bool could_be(const struct programme_file *file, size_t item, const json_t *entry)
{
    return !is_claimed(file, entry) && fits_cards(file, item, entry);
}

/* The one printed game that a game could be, if no other could be it either; or NULL. */
static const json_t *only_fit(const struct programme_file *file, size_t item)
{
    const json_t *found = NULL;
    const json_t *entry;

    FOR_PRINTED(entry, file) {
        if (!could_be(file, item, entry))
            continue;
        if (found)
            return NULL;
        found = entry;
    }
    FOR_GAMES(other, file)
        if (found && other != item && could_be(file, other, found))
            return NULL;
    return found;
}

/* The printed game that has a game's place, patterns and prizes; or NULL. */
static const json_t *find_twin(const struct programme_file *file, size_t item)
{
    const json_t *entry;

    FOR_PRINTED(entry, file)
        if (programme_printed_has_number_of(file, item, entry))
            return programme_printed_has_prizes_of(file, item, entry) ? entry : NULL;
    return NULL;
}

/* Whether the games without cards differ from the printed ones in their names alone. */
static bool are_only_renamed(const struct programme_file *file)
{
    FOR_GAMES(item, file) {
        if (!is_a_stranger(file, item))
            continue;
        const json_t *twin = find_twin(file, item);
        if (!twin || !could_be(file, item, twin))
            return false;
    }
    return true;
}

/* Whether another game now has this printed game's number and prizes, so that the names may have
 * moved and not the games. */
static bool has_a_double_in_its_place(const struct programme_file *file, const json_t *entry)
{
    FOR_GAMES(item, file)
        if (file->games[item].printed && find_twin(file, item) == entry)
            return true;
    return false;
}

/* Whether a game has its printed cards by its name alone, and they were for another place. */
static bool has_moved(const struct programme_file *file, size_t item)
{
    const struct programme_game *game = &file->games[item];
    return game->printed && !game->was && game->source == DECK_DEALT &&
           !programme_printed_has_number_of(file, item, game->printed);
}

/* Whether a game has the name of one printed game, but the place and the prizes of another. */
static bool is_in_doubt(const struct programme_file *file, size_t item)
{
    return has_moved(file, item) && find_twin(file, item) &&
           !programme_printed_has_prizes_of(file, item, file->games[item].printed);
}

/* A game with the name of a dropped one may be that game again, or a printed one that was renamed.
 * If it could be either, this takes its cards away, and says so. */
static bool doubt_return(struct programme_file *file, size_t item)
{
    struct programme_game *game = &file->games[item];
    const json_t *entry;

    if (!game->home || game->printed || game->goes_back || !programme_deck_exists(game))
        return false;
    game->name_is_taken = true;
    FOR_PRINTED(entry, file)
        if (could_be(file, item, entry))
            return true;
    game->name_is_taken = false;
    return false;
}

/* The only printed game that a game could be, if it has kept its place or its prizes; or NULL. */
static const json_t *find_only_reading(const struct programme_file *file, size_t item)
{
    const json_t *entry = only_fit(file, item);
    return entry && (programme_printed_has_number_of(file, item, entry) ||
                     (programme_printed_has_prizes_of(file, item, entry) &&
                      !has_a_double_in_its_place(file, entry)))
               ? entry
               : NULL;
}

void programme_renames_guess(struct programme_file *file)
{
    bool has_doubts = false;

    FOR_GAMES(item, file) {
        if (is_in_doubt(file, item)) {
            file->games[item].printed = NULL;
            file->games[item].name_is_taken = has_doubts = true;
        }
    }
    FOR_GAMES(item, file)
        has_doubts |= doubt_return(file, item);
    if (has_doubts)
        return;

    const bool only_renamed = are_only_renamed(file);
    FOR_GAMES(item, file) {
        const struct programme_game *game = &file->games[item];
        /* A `was` that has settled nothing may be left over, or newly meant: the host is asked. */
        if (game->was || game->none || !is_a_stranger(file, item))
            continue;
        /* It may still be the game of its name, unless it has another's very place and prizes. */
        if (game->name_is_taken && !only_renamed)
            continue;
        const json_t *entry = only_renamed ? find_twin(file, item) : find_only_reading(file, item);
        if (entry)
            take(file, item, entry);
    }
}

static bool is_claimed_from_afar(const struct programme_file *file, const json_t *entry)
{
    FOR_GAMES(item, file)
        if (file->games[item].printed == entry)
            return has_moved(file, item);
    return false;
}

void programme_renames_candidates(const struct programme_file *file, size_t item,
                                  struct notes *names)
{
    const json_t *entry;
    bool must_ask = false;

    FOR_PRINTED(entry, file)
        must_ask |= file->games[item].source == DECK_DEALT && could_be(file, item, entry);
    /* Its old name may have gone to another game. */
    FOR_PRINTED(entry, file)
        if (must_ask && (!is_claimed(file, entry) || is_claimed_from_afar(file, entry)) &&
            fits_cards(file, item, entry))
            notes_add(names, "%s", programme_printed_text(entry, "name"));
    const char *own_name = file->programme->items[item]->name;
    g_autofree char *dropped = must_ask ? dropped_deck(file, own_name) : NULL;
    if (dropped && !is_played_on(file, dropped))
        notes_add(names, "%s", own_name);
}

char *programme_renames_likely_deck(const struct programme_file *file, size_t item)
{
    const json_t *likely = NULL;
    const json_t *entry;

    FOR_PRINTED(entry, file)
        if (is_a_stranger(file, item) && !is_claimed(file, entry) &&
            (!likely || programme_printed_has_number_of(file, item, entry)))
            likely = entry;
    return likely ? deck_of(file, likely) : NULL;
}

bool programme_renames_is_new(const struct programme_file *file, size_t item, struct error *err)
{
    const char *name = file->programme->items[item]->name;
    SCOPED(notes) names = {0};
    SCOPED(buffer) lines = {0};

    if (json_object_get(file->games[item].printed, "dealt"))
        return error_set(err,
                         _("the printed cards of \"%1$s\" were in %2$s, which is gone; put it "
                           "back, or replace all the books with 'bingo night print %3$s --new'"),
                         name, file->games[item].index, file->path);
    programme_renames_candidates(file, item, &names);
    for (size_t i = 0; i < names.count; i++)
        buffer_printf(&lines, "%s\"was = %s\"", i ? ", " : "", names.lines[i]);
    g_autofree char *none = programme_renames_new_answer(file);
    return names.count == 0 || error_set(err,
                                         _("which of the printed games is \"%s\"? Give it the line "
                                           "\"was = %s\" if it is a new one, or else one of: %s"),
                                         name, none, lines.data);
}

bool programme_renames_has_cards(const struct programme_file *file, size_t item, struct error *err)
{
    return programme_deck_exists(&file->games[item]) ||
           (programme_renames_is_new(file, item, err) &&
            error_set(err, _("the game \"%s\" has no cards yet; 'bingo night print %s' deals them"),
                      file->programme->items[item]->name, file->path));
}
