#include "bingoctl/programme/renames.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/files/index.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/matches.h"
#include "bingoctl/programme/printed.h"
#include "common/util/i18n.h"

static bool is_a_stranger(const struct programme_file *file, size_t item)
{
    const struct programme_game *game = &file->games[item];
    return !game->printed && !programme_tickets_play(file, item) &&
           !programme_matches_says_new(file, item) &&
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
    g_autofree char *deck = programme_matches_deck(file, entry);
    return deck && index_read_info(deck, &info, ERROR_IGNORED) &&
           programme_deck_is_current(file, item, &info);
}

static bool could_be(const struct programme_file *file, size_t item, const json_t *entry)
{
    return !programme_matches_has(file, entry) && fits_cards(file, item, entry);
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
            programme_matches_take(file, item, entry);
    }
}

static bool is_matched_from_afar(const struct programme_file *file, const json_t *entry)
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
        if (must_ask &&
            (!programme_matches_has(file, entry) || is_matched_from_afar(file, entry)) &&
            fits_cards(file, item, entry))
            notes_add(names, CODE_STATUS, "%s", programme_printed_text(entry, "name"));
    const char *own_name = file->programme->items[item]->name;
    g_autofree char *dropped = must_ask ? programme_matches_dropped_deck(file, own_name) : NULL;
    if (dropped)
        notes_add(names, CODE_STATUS, "%s", own_name);
}

char *programme_renames_likely_deck(const struct programme_file *file, size_t item)
{
    const json_t *likely = NULL;
    const json_t *entry;

    FOR_PRINTED(entry, file)
        if (is_a_stranger(file, item) && !programme_matches_has(file, entry) &&
            (!likely || programme_printed_has_number_of(file, item, entry)))
            likely = entry;
    return likely ? programme_matches_deck(file, likely) : NULL;
}

bool programme_renames_is_new(const struct programme_file *file, size_t item, struct error *err)
{
    const char *name = file->programme->items[item]->name;
    SCOPED(notes) names = {0};
    g_autoptr(GString) lines = g_string_new(NULL);

    if (!programme_printed_check_tickets(file, item, err))
        return false;
    if (json_object_get(file->games[item].printed, "dealt"))
        return error_set(
            err, CODE_UNREADABLE,
            _("[[{terminal}the printed cards of \"%1$s\" were in %2$s, which is gone; put it back, "
              "or replace all the books with {bingo night print %3$s --new}|the printed cards of "
              "\"%1$s\" are gone; replace all the books with {bingo night print --new}]]"),
            name, file->games[item].index, file->path);
    programme_renames_candidates(file, item, &names);
    for (size_t i = 0; i < names.count; i++)
        g_string_append_printf(lines, "%s\"was = %s\"", i ? ", " : "", names.of[i].text);
    g_autofree char *none = programme_matches_new_answer(file);
    return names.count == 0 ||
           error_set(err, CODE_AMBIGUOUS,
                     _("[[{terminal}which of the printed games is \"%1$s\"? Give it the line \"was "
                       "= %2$s\" if it is a new one, or else one of: %3$s|it is not clear which of "
                       "the printed games \"%1$s\" is; {bingo night print} asks]]"),
                     name, none, lines->str);
}

bool programme_renames_has_cards(const struct programme_file *file, size_t item, struct error *err)
{
    return programme_deck_exists(&file->games[item]) ||
           (programme_renames_is_new(file, item, err) &&
            error_set(err, CODE_NOT_DEALT,
                      _("the game \"%s\" has no cards yet; {bingo night print %s} deals them"),
                      file->programme->items[item]->name, file->path));
}
