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
    text_copy(deck->info.center, sizeof deck->info.center, DECK_USUAL_CENTER);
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

/* A game's log has no clues, only their digest, so their kind cannot decide this. */
static int hash_version(const struct deck_info *info)
{
    return symbols_have_rich_cards(&info->symbols) ? 3 : deck_is_classic(info) ? 1 : 2;
}

int deck_version(const struct deck_info *info)
{
    return symbols_have_rich_clues(&info->symbols) ? 3 : hash_version(info);
}

static void hash_rich_cards(struct hash *hash, const struct symbols *symbols)
{
    hash_text(hash, symbols->center.path);
    for (int i = 0; i < symbols->count; i++)
        hash_number(hash, symbols->of[i].show);
    hash_number(hash, (uint32_t)symbols->head_count);
    for (int i = 0; i < symbols->head_count; i++) {
        hash_number(hash, (uint32_t)symbols->heads[i].last);
        hash_text(hash, symbols->heads[i].text);
    }
}

void deck_hash_begin(struct hash *hash, const struct deck_info *info)
{
    static const char *const purposes[] = {"bingo deck 1", "bingo deck 2", "bingo deck 3"};
    const int version = hash_version(info);

    hash_begin(hash, HASH_SIZE, purposes[version - 1]);
    if (version >= 2) {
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
        hash_text(hash, info->symbols.of[i].picture.path);
    }
    if (version >= 3)
        hash_rich_cards(hash, &info->symbols);
}

void deck_digest_clues(struct deck_info *info)
{
    const struct symbols *symbols = &info->symbols;
    const bool rich = symbols_have_rich_clues(symbols);
    struct hash hash;

    if (!symbols_have_clues(symbols))
        return;
    hash_begin(&hash, HASH_SIZE, rich ? "bingo clues 2" : "bingo clues 1");
    for (int i = 0; rich && i < symbols->count; i++)
        hash_number(&hash, (uint32_t)symbols->of[i].clue_count);
    for (int i = 0; i < symbols->clue_count; i++) {
        hash_text(&hash, symbols->clues[i].text);
        if (rich)
            hash_text(&hash, symbols->clues[i].file.path);
    }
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

/* Only a grid has heads, and each of its columns needs enough balls to be filled. */
static bool heads_fit(const struct symbols *symbols, const struct format *format)
{
    for (int i = 0; i < symbols->head_count; i++)
        if (symbols_under_head(symbols, i) < format_column_cells(format, i))
            return false;
    return symbols->head_count == 0 ||
           (format->kind == FORMAT_GRID && symbols->head_count == format->columns);
}

struct ball_range deck_column_balls(const struct deck_info *info, int column)
{
    const struct head *heads = info->symbols.heads;
    if (info->symbols.head_count == 0)
        return format_column_balls(&info->format, column);
    return (struct ball_range){symbols_before_head(&info->symbols, column) + 1, heads[column].last};
}

bool deck_info_is_valid(const struct deck_info *info)
{
    return format_is_valid(&info->format) && info->symbols.count == info->format.balls &&
           symbols_are_valid(&info->symbols) && heads_fit(&info->symbols, &info->format) &&
           (info->format.free_center || !*info->symbols.center.path) &&
           info->card_count <= LIMIT_CARDS && info->pad_width >= 1 &&
           info->pad_width <= LIMIT_PAD_WIDTH && text_is_clean(info->center, LIMIT_SYMBOL) &&
           text_is_clean(info->run, LIMIT_RUN_ID);
}
