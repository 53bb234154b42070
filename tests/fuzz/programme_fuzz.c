/* Any bytes as a programme. One that is accepted is one that the daemon would take. */
#include <glib.h>

#include "bingoctl/files/text_file.h"
#include "bingoctl/programme/deck.h"
#include "bingoctl/programme/file.h"
#include "tests/fuzz/fuzz.h"

/* Stands in for `night print`: gives each game a deck with as many cards as its books need. */
static void fill_in_decks(struct programme_file *file)
{
    for (size_t i = 0; i < file->programme->n_items; i++) {
        Bingo__Item *game = file->programme->items[i];
        if (game->is_break)
            continue;
        struct deck *deck = programme_deck_new(&file->games[i]);
        deck_seal(deck);
        REQUIRE(deck_info_is_valid(&deck->info));
        REQUIRE(programme_deck_attach(file, i, deck, ERROR_IGNORED));
        deck_free(deck);
        if (game->paper)
            continue;
        const uint32_t bounds[] = {1, (uint32_t)programme_cards_needed(file->programme, game)};
        game->cards->bounds = pool_copy(&file->pool, bounds, sizeof bounds);
        game->cards->n_bounds = 2;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SCOPED(programme_file) file = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    struct error err = {0};

    if (!text_file_decode("night.ini", (const char *)data, size, text, &err)) {
        fuzz_check_error(&err);
        return 0;
    }
    /* Without slashes, and in a folder that is not there, it can name only built-in files. */
    g_string_append(text, "\n");
    if (programme_file_parse(&file, "no such folder/night.ini",
                             g_strdelimit(text->str, "/\\", '-'))) {
        fill_in_decks(&file);
        REQUIRE(programme_check(file.programme, &err));
    } else {
        REQUIRE(file.mistakes.count > 0 && file.mistakes.of[0].line > 0);
    }
    return 0;
}
