#include "common/deck/deck.h"

#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util/bytes.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

struct deck_info deck_info_copy(const struct deck_info *info)
{
    struct deck_info copy = *info;
    copy.symbols = symbols_copy(&info->symbols);
    return copy;
}

void deck_info_free(struct deck_info *info)
{
    symbols_free(&info->symbols);
}

struct deck *deck_new(struct format format)
{
    struct deck *deck = g_new0(struct deck, 1);
    deck->info.format = format;
    deck->info.pad_width = 1;
    text_copy(deck->info.center, sizeof deck->info.center, "★");
    symbols_set_numbers(&deck->info.symbols, format.balls);
    return deck;
}

void deck_free(struct deck *deck)
{
    if (!deck)
        return;
    deck_info_free(&deck->info);
    free(deck->records);
    free(deck);
}

static uint8_t *record_at(const struct deck *deck, uint32_t index)
{
    return deck->records + (size_t)index * card_record_size(&deck->info.format);
}

bool deck_add(struct deck *deck, const struct card *card, struct error *err)
{
    if (deck->info.card_count == LIMIT_CARDS)
        return error_set(err, CODE_TOO_LARGE, _("a deck holds at most %d cards"), LIMIT_CARDS);
    if (deck->info.card_count == deck->capacity) {
        const size_t capacity = 2 * deck->capacity + 256;
        uint8_t *records =
            reallocarray(deck->records, capacity, card_record_size(&deck->info.format));
        if (!records)
            return error_set(err, CODE_SYSTEM, _("not enough memory for so many cards"));
        deck->records = records;
        deck->capacity = capacity;
    }
    card_pack(card, &deck->info.format, record_at(deck, deck->info.card_count++));
    return true;
}

struct card deck_card(const struct deck *deck, uint32_t index)
{
    struct card card = {0};
    card_unpack(&card, &deck->info.format, record_at(deck, index));
    return card;
}

uint32_t deck_find(const struct deck *deck, uint32_t number)
{
    uint32_t low = 0;
    uint32_t high = deck->info.card_count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (bytes_get32(record_at(deck, middle)) < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void deck_hash_begin(struct hash *hash, const struct deck_info *info)
{
    hash_begin(hash, HASH_SIZE, deck_is_classic(info) ? "bingo deck 1" : "bingo deck 2");
    if (!deck_is_classic(info)) {
        hash_text(hash, FORMAT_NAME(&info->format));
        hash_number(hash, (uint32_t)info->format.balls);
        hash_bytes(hash, info->clue_digest, HASH_SIZE);
    }
    hash_number(hash, info->card_count);
    hash_number(hash, (uint32_t)info->pad_width);
    hash_number(hash, info->format.free_center);
    hash_text(hash, info->center);
    hash_text(hash, info->run);
    hash_text(hash, info->symbols.list);
    for (int i = 0; i < info->symbols.count; i++) {
        hash_text(hash, info->symbols.of[i].text);
        hash_text(hash, info->symbols.of[i].picture);
    }
}

void deck_digest_clues(struct deck_info *info)
{
    struct hash hash;

    if (!symbols_have_clues(&info->symbols))
        return;
    hash_begin(&hash, HASH_SIZE, "bingo clues 1");
    for (int i = 0; i < info->symbols.count; i++)
        hash_text(&hash, info->symbols.of[i].clue);
    hash_end(&hash, info->clue_digest);
}

void deck_seal(struct deck *deck)
{
    struct hash hash;
    deck_digest_clues(&deck->info);
    deck_hash_begin(&hash, &deck->info);
    hash_bytes(&hash, deck->records,
               (size_t)deck->info.card_count * card_record_size(&deck->info.format));
    hash_end(&hash, deck->info.hash);
}

bool deck_info_is_valid(const struct deck_info *info)
{
    return format_is_valid(&info->format) && info->symbols.count == info->format.balls &&
           symbols_are_valid(&info->symbols) && info->card_count <= LIMIT_CARDS &&
           info->pad_width >= 1 && info->pad_width <= LIMIT_PAD_WIDTH &&
           text_is_clean(info->center, LIMIT_SYMBOL) && text_is_clean(info->run, LIMIT_RUN_ID);
}
