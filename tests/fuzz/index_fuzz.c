/* Any bytes as an index. One that is accepted is a valid deck, and survives being written again. */
#include <glib.h>

#include "bingoctl/files/index.h"
#include "tests/fuzz/fuzz.h"

static struct deck *read_bytes(const void *bytes, size_t size)
{
    struct error err = {0};
    FILE *stream = fmemopen((void *)bytes, size, "r");
    REQUIRE(stream);
    struct deck *deck = index_read_stream(stream, "card.idx", &err);
    fclose(stream);
    if (!deck)
        fuzz_check_error(&err);
    return deck;
}

static void check_round_trip(const struct deck *deck)
{
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    REQUIRE(stream && index_write(deck, stream) && fclose(stream) == 0);
    struct deck *again = read_bytes(text, size);
    REQUIRE(again && memcmp(again->info.hash, deck->info.hash, HASH_SIZE) == 0);
    deck_free(again);
    g_free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct deck *deck = read_bytes(data, size);
    if (deck) {
        REQUIRE(deck_info_is_valid(&deck->info));
        check_round_trip(deck);
    }
    deck_free(deck);
    return 0;
}
