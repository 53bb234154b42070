/* Any bytes as a file of cards to import. One that is accepted has only valid cards. */
#include <glib.h>

#include "bingoctl/cards/import/file.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const choices[][2] = {
        {NULL, NULL}, {NULL, "2"}, {"30", NULL}, {"3x3", NULL}, {"4x5", "card"}, {"7x7", "0"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        struct error err = {0};
        struct format format;
        const struct card_file_options options = {choices[i][0] ? &format : NULL,
                                                  .card_column = choices[i][1]};
        SCOPED(card_pile) pile = {0};
        REQUIRE(!options.format || format_parse(&format, choices[i][0], &err));
        if (!card_file_parse("cards.csv", (const char *)data, size, options, &pile, NULL, &err)) {
            fuzz_check_error(&err);
            continue;
        }
        REQUIRE(pile.count > 0 && format_is_valid(&pile.format));
        for (size_t card = 0; card < pile.count; card++)
            REQUIRE(card_fault(&pile.cards[card].card, &pile.format) < 0);
    }
    return 0;
}
