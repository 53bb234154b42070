#include "bingod/nights/pairing.h"

#include <string.h>

#include "common/util/hash.h"
#include "common/util/text.h"

struct search {
    struct store *store;
    struct pairing pairing;
};

typedef bool pair_test(struct search *search, struct paired_game *in_night,
                       struct paired_game *in_file);

static const uint8_t *start_of(struct store *store, struct paired_game *game)
{
    if (!game->has_start) {
        sqlite3_stmt *row =
            store_query(store,
                        "SELECT substr(records, 1, ?) FROM deck_chunks WHERE skip = 0 AND deck = "
                        "(SELECT id FROM decks WHERE hash = ?)",
                        VALUES(INT(PAIRING_START), BLOB(game->item->deck.data, HASH_SIZE)));
        if (store_next(store, row) && sqlite3_column_bytes(row, 0) > 0)
            memcpy(game->start, sqlite3_column_blob(row, 0), (size_t)sqlite3_column_bytes(row, 0));
    }
    game->has_start = true;
    return game->start;
}

static bool have_same_cards(struct search *search, struct paired_game *a, struct paired_game *b)
{
    if (memcmp(a->item->deck.data, b->item->deck.data, HASH_SIZE) == 0)
        return true;
    return !a->item->paper && !b->item->paper &&
           memcmp(start_of(search->store, a), start_of(search->store, b), PAIRING_START) == 0;
}

static bool have_same_name(struct search *search, struct paired_game *in_night,
                           struct paired_game *in_file)
{
    (void)search;
    return text_same(in_night->item->name, in_file->item->name, TEXT_CASELESS);
}

static bool are_unchanged(struct search *search, struct paired_game *in_night,
                          struct paired_game *in_file)
{
    return have_same_name(search, in_night, in_file) && have_same_cards(search, in_night, in_file);
}

static size_t count_unpaired_like(struct search *search, struct paired_game *games, size_t count,
                                  struct paired_game *like)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found +=
            !games[i].other && !games[i].item->is_break && have_same_cards(search, &games[i], like);
    return found;
}

/* The cards alone do not always identify a game, since several can share one of the host's own
 * decks, or be on bought paper. This test compares everything but the name and the colour. */
static bool differ_in_name_alone(struct search *search, struct paired_game *in_night,
                                 struct paired_game *in_file)
{
    Bingo__Item renamed = *in_night->item;

    renamed.name = in_file->item->name;
    renamed.media_set = in_file->item->media_set;
    renamed.cuts = in_file->item->cuts;
    renamed.color = in_file->item->color;
    renamed.color_name = in_file->item->color_name;
    return have_same_cards(search, in_night, in_file) &&
           message_equal(&renamed.base, &in_file->item->base);
}

static bool are_alone_on_their_cards(struct search *search, struct paired_game *in_night,
                                     struct paired_game *in_file)
{
    const struct pairing *pairing = &search->pairing;
    return have_same_cards(search, in_night, in_file) &&
           count_unpaired_like(search, pairing->nights, pairing->night_count, in_file) == 1 &&
           count_unpaired_like(search, pairing->files, pairing->file_count, in_night) == 1;
}

/* Pairs the games that are still unpaired and pass a test. Returns the number of new pairs in which
 * neither game is on bought paper. */
static size_t pair_up(struct search *search, pair_test *fit)
{
    const struct pairing *pairing = &search->pairing;
    size_t on_cards = 0;

    for (struct paired_game *in_file = pairing->files;
         in_file < pairing->files + pairing->file_count; in_file++) {
        for (size_t i = 0; !in_file->item->is_break && !in_file->other && i < pairing->night_count;
             i++) {
            struct paired_game *in_night = &pairing->nights[i];
            if (in_night->other || !fit(search, in_night, in_file))
                continue;
            in_night->other = in_file;
            in_file->other = in_night;
            on_cards += !in_night->item->paper && !in_file->item->paper;
        }
    }
    return on_cards;
}

static bool has_game_on_cards(const struct paired_game *games, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!games[i].item->is_break && !games[i].item->paper)
            return true;
    return false;
}

struct pairing pairing_find(struct store *store, const struct night *night,
                            const Bingo__Programme *programme, struct pool *pool)
{
    const size_t places = night->play_count + night->to_come_count;
    struct search search = {.store = store};
    struct pairing *pairing = &search.pairing;

    pairing->nights = pool_new(pool, places, sizeof *pairing->nights);
    for (size_t i = 0; i < places; i++) {
        const struct play *play = i < night->play_count ? &night->plays[i] : NULL;
        if (!night_item_at(night, i)->is_break &&
            !(play && play->state == BINGO__ITEM_VIEW__STATE__VOID))
            pairing->nights[pairing->night_count++] =
                (struct paired_game){.item = night_item_at(night, i), .play = play};
    }
    pairing->files = pool_new(pool, programme->n_items, sizeof *pairing->files);
    for (size_t i = 0; i < programme->n_items; i++)
        pairing->files[pairing->file_count++].item = programme->items[i];

    size_t same = pair_up(&search, are_unchanged);
    same += pair_up(&search, differ_in_name_alone);
    same += pair_up(&search, are_alone_on_their_cards);
    const size_t redealt = pair_up(&search, have_same_name);
    pairing->paired_on_cards = same + redealt;
    pairing->other_paper =
        redealt > 0 || (same == 0 && has_game_on_cards(pairing->nights, pairing->night_count) &&
                        has_game_on_cards(pairing->files, pairing->file_count));
    return *pairing;
}
