#include "bingoctl/programme/checks.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/programme/deck.h"
#include "common/night/money.h"
#include "common/util/i18n.h"

#define DECK_BYTES 64 /* what a usual deck adds to its game */

uint32_t programme_checks_percent(const Bingo__Programme *programme, int kind)
{
    uint32_t percent = 0;
    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *game = programme->items[i];
        for (size_t stage = 0; programme_has_kind(game, kind) && stage < game->n_prizes; stage++)
            percent += game->prizes[stage]->percent;
    }
    return percent;
}

static void check_book(struct programme_file *file, int kind)
{
    const Bingo__Programme *programme = file->programme;
    const char *name = programme->books[kind]->name;
    const uint32_t percent = programme_checks_percent(programme, kind);
    g_autofree char *pdf = programme_deck_path(file, "book-", name, ".pdf");
    bool plays = false;

    for (size_t i = 0; i < programme->n_items; i++)
        plays |= programme_has_kind(programme->items[i], kind);
    if (!plays)
        findings_add(&file->warnings, file->book_lines[kind], NULL, CODE_NO_EFFECT,
                     _("no game is played on the book %s"), name);
    if (percent > MONEY_WHOLE)
        findings_add(&file->mistakes, file->book_lines[kind], NULL, CODE_BAD_VALUE,
                     _("the percentages of the book %s add up to %g%% over the night, which is "
                       "more than 100%%; lower some"),
                     name, percent / 100.0);
    for (int i = 0; i < kind && *name; i++) {
        g_autofree char *other =
            programme_deck_path(file, "book-", programme->books[i]->name, ".pdf");
        if (strcmp(other, pdf) == 0 && programme_find_kind(programme, name) == kind)
            findings_add(&file->mistakes, file->book_lines[kind], NULL, CODE_REPEATED,
                         _("[[{terminal}this name is too like that on line %u: both would use %s; "
                           "change one|this name is too like that of another book; change one]]"),
                         file->book_lines[i], pdf);
    }
}

static void check_strips(struct programme_file *file, size_t item)
{
    const Bingo__Programme *programme = file->programme;
    const Bingo__Item *game = programme->items[item];

    for (size_t i = 0;
         file->games[item].format.kind == FORMAT_90 && !game->paper && i < game->n_books; i++) {
        const Bingo__BookKind *kind = programme->books[game->books[i]];
        if (kind->cards % FORMAT_STRIP == 0 &&
            programme_book_start(programme, game, (int)game->books[i], 1) % FORMAT_STRIP != 0)
            findings_add(&file->warnings, file->games[item].line, NULL, CODE_RISK,
                         _("the book %s starts in the middle of a strip, so its tickets do not "
                           "hold every number; name it first in this game's {=book}"),
                         kind->name);
    }
}

/* `night print --new` would replace such a deck under the game that borrows it. */
static void check_own_deck(struct programme_file *file, size_t item)
{
    const struct programme_game *game = &file->games[item];
    if (game->source != DECK_OWN || !game->index)
        return;
    g_autofree char *own = g_canonicalize_filename(game->index, "/");
    for (const struct programme_game *other = file->games;
         other < file->games + file->programme->n_items; other++) {
        g_autofree char *dealt = other->source == DECK_DEALT && other->index
                                     ? g_canonicalize_filename(other->index, "/")
                                     : NULL;
        if (g_strcmp0(own, dealt) == 0)
            findings_add(&file->mistakes, game->index_line, NULL, CODE_REPEATED,
                         _("%s is where the cards of the game on line %u are dealt; give the file "
                           "another name"),
                         game->index, other->line);
    }
}

void programme_checks_run(struct programme_file *file)
{
    const Bingo__Programme *programme = file->programme;
    bool played[LIMIT_JACKPOTS] = {0};
    size_t games = 0;
    unsigned bookless = 0;

    for (size_t i = 0; i < programme->n_items; i++) {
        const Bingo__Item *game = programme->items[i];
        const int pot =
            programme_find_jackpot(programme->jackpots, programme->n_jackpots, game->jackpot);
        bool needs_book = !game->is_break && !game->paper;
        for (size_t stage = 0; stage < game->n_prizes; stage++)
            needs_book |= game->prizes[stage]->percent > 0;
        if (needs_book && programme->n_books == 0 && !bookless)
            bookless = file->games[i].line;
        if (pot >= 0)
            played[pot] = true;
        games += !game->is_break;
        check_strips(file, i);
        check_own_deck(file, i);
    }
    for (size_t i = 0; i < programme->n_jackpots; i++)
        if (!played[i])
            findings_add(&file->warnings, file->jackpot_lines[i], NULL, CODE_NO_EFFECT,
                         _("no game plays for this jackpot; give one {=jackpot %s}"),
                         programme->jackpots[i]->name);
    for (int kind = 0; kind < (int)programme->n_books; kind++)
        check_book(file, kind);
    if (bookless)
        findings_add(&file->mistakes, bookless, NULL, CODE_MISSING,
                     _("this game needs a book; [[{terminal}add a section such as [book main], "
                       "with its price and copies|press “Add a kind of book”]]"));
    if (games == 0)
        findings_add(&file->mistakes, 1, NULL, CODE_MISSING,
                     _("[[{terminal}the programme has no [game NAME]; {bingo night new} writes one "
                       "to start from|the programme has no game; press “Add a game”]]"));
    if (protobuf_c_message_get_packed_size(&programme->base) + games * DECK_BYTES > LIMIT_PROGRAMME)
        findings_add(&file->mistakes, 1, NULL, CODE_TOO_LARGE,
                     _("the games' patterns and nicknames [[{terminal}come to more than %ld "
                       "KiB|take too much room]]; use fewer"),
                     LIMIT_PROGRAMME / KIB);
}
