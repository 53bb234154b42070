#include "bingoctl/programme/tickets.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/programme/cards.h"
#include "bingoctl/programme/deck.h"
#include "common/util/i18n.h"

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

/* The name does not have the ticket's, so that renaming that leaves its cards where they are. */
char *programme_tickets_deck_path(const struct programme_file *file, size_t item)
{
    unsigned nth = 0;

    for (uint32_t kind = 0; kind <= file->programme->items[item]->books[0]; kind++)
        nth += file->programme->books[kind]->same_cards != 0;
    g_autofree char *name = nth == 1 ? g_strdup("tickets") : g_strdup_printf("tickets %u", nth);
    return programme_deck_path(file, "", name, ".idx");
}

size_t programme_tickets_first_game(const struct programme_file *file, int kind)
{
    size_t item = 0;
    while (item < file->programme->n_items &&
           (!file->games[item].index || !programme_has_kind(file->programme->items[item], kind)))
        item++;
    return item;
}

/* Whether the same kinds come before the one at some place among a game's, in another game too. */
static bool has_same_place(const Bingo__Item *game, size_t place, const Bingo__Item *other)
{
    return other->n_books > place &&
           memcmp(game->books, other->books, (place + 1) * sizeof *game->books) == 0;
}

static void check_kind(struct programme_file *file, const struct section *const *sections,
                       size_t item, size_t place)
{
    const Bingo__Item *game = file->programme->items[item];
    const Bingo__BookKind *kind = file->programme->books[game->books[place]];
    const size_t first = programme_tickets_first_game(file, (int)game->books[place]);
    const Bingo__Item *other = file->programme->items[first];
    const unsigned line = file->games[item].line;

    for (size_t i = first; !kind->same_cards && i < item; i++)
        if (programme_has_kind(file->programme->items[i], (int)game->books[place]) &&
            programme_tickets_leader(file, i) == programme_tickets_leader(file, item)) {
            findings_add(&file->mistakes, line, "book", CODE_CONFLICT,
                         _("the book %s would have the same cards here as in \"%s\", since tickets "
                           "play both; give it {=same-cards} too, or games of its own"),
                         kind->name, file->programme->items[i]->name);
            return;
        }
    if (kind->same_cards && !has_same_place(game, place, other))
        findings_add(
            &file->mistakes, line, "book", CODE_CONFLICT,
            _("the ticket \"%s\" plays here with other tickets than in \"%s\"; a ticket that "
              "plays fewer games must come later in the programme, and play only games of "
              "the earlier one"),
            kind->name, other->name);
    else if (kind->same_cards && place == 0 &&
             (strcmp(file->games[item].home ? file->games[item].home : file->games[item].index,
                     file->games[first].home ? file->games[first].home
                                             : file->games[first].index) != 0 ||
              !programme_cards_are_alike(file, sections, item, first)))
        findings_add(
            &file->mistakes, line, NULL, CODE_CONFLICT,
            _("the ticket \"%s\" plays every game on the same cards, so this game needs the "
              "deck, format and symbols of \"%s\""),
            kind->name, other->name);
}

void programme_tickets_check(struct programme_file *file, const struct section *const *sections)
{
    const Bingo__Programme *programme = file->programme;

    for (size_t item = 0; item < programme->n_items; item++)
        for (size_t i = 0;
             programme_tickets_play(file, item) && i < programme->items[item]->n_books; i++)
            check_kind(file, sections, item, i);
    for (size_t kind = 0; kind < programme->n_books; kind++)
        if (programme->books[kind]->same_cards &&
            programme->books[kind]->cards > LIMIT_TICKET_CARDS)
            findings_add(&file->mistakes, file->book_lines[kind], "cards", CODE_TOO_LARGE,
                         _("a ticket is one page, which holds at most %d cards"),
                         LIMIT_TICKET_CARDS);
}
