#include "bingoctl/programme/tickets.h"

#include <glib.h>

static int by_tickets_first(const void *left, const void *right, void *data)
{
    const Bingo__Programme *programme = data;
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;

    return (int)(programme->books[a]->same_cards ? a : LIMIT_BOOK_KINDS) -
           (int)(programme->books[b]->same_cards ? b : LIMIT_BOOK_KINDS);
}

void programme_tickets_put_first(const Bingo__Programme *programme, Bingo__Item *game)
{
    /* It is a stable sort, so the other kinds keep their order. */
    g_qsort_with_data(game->books, (int)game->n_books, sizeof *game->books, by_tickets_first,
                      (void *)programme);
}

bool programme_tickets_play(const struct programme_file *file, size_t item)
{
    const Bingo__Item *game = file->programme->items[item];
    return game->n_books > 0 && file->programme->books[game->books[0]]->same_cards &&
           file->games[item].source != DECK_PAPER;
}

size_t programme_tickets_leader(const struct programme_file *file, size_t item)
{
    Bingo__Item *const *items = file->programme->items;

    for (size_t i = 0; i < item && programme_tickets_play(file, item); i++)
        if (programme_tickets_play(file, i) && items[i]->books[0] == items[item]->books[0])
            return i;
    return item;
}

uint32_t programme_tickets_cards_needed(const struct programme_file *file, size_t item)
{
    const size_t leader = programme_tickets_leader(file, item);
    uint64_t most = 0;

    for (size_t i = leader; i < file->programme->n_items; i++)
        if (programme_tickets_leader(file, i) == leader)
            most = MAX(most, programme_cards_needed(file->programme, file->programme->items[i]));
    return (uint32_t)most;
}

size_t programme_tickets_first_game(const struct programme_file *file, int kind)
{
    size_t item = 0;
    while (item < file->programme->n_items &&
           (!file->games[item].index || !programme_has_kind(file->programme->items[item], kind)))
        item++;
    return item;
}
