#include "bingoctl/programme/ticket_check.h"

#include <string.h>

#include "bingoctl/programme/cards.h"
#include "bingoctl/programme/tickets.h"
#include "common/util/i18n.h"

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

void programme_ticket_check(struct programme_file *file, const struct section *const *sections)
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
