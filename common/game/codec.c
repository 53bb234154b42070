#include "common/game/codec.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "common/util/bytes.h"
#include "common/util/text.h"
#include "common/wire/refusal.h"

#define COPY_TEXT(field, text) text_copy(field, sizeof(field), text)

Bingo__CardSet *codec_encode_cards(struct pool *pool, const struct card_set *set)
{
    Bingo__CardSet *message = MESSAGE_NEW(pool, card_set);
    message->bounds = pool_new(pool, 2 * set->count, sizeof(uint32_t));
    for (size_t i = 0; i < set->count; i++) {
        message->bounds[message->n_bounds++] = set->ranges[i].first;
        message->bounds[message->n_bounds++] = set->ranges[i].last;
    }
    return message;
}

static bool decode_ranges(struct card_set *set, const Bingo__CardSet *message, size_t most,
                          struct error *err)
{
    *set = (struct card_set){0};
    if (!message || message->n_bounds % 2 != 0)
        return refuse(err, BAD_REQUEST, "a set of cards needs pairs of bounds");
    if (message->n_bounds / 2 > most)
        return refuse(err, OVER_LIMIT, "card-ranges", DECIMAL(most));
    for (size_t i = 0; i < message->n_bounds; i++)
        if (message->bounds[i] > LIMIT_CARD_NUMBER ||
            (i > 0 && message->bounds[i] < message->bounds[i - 1]))
            return refuse(err, BAD_REQUEST, "card numbers must rise, and have at most nine digits");
    for (size_t i = 0; i < message->n_bounds; i += 2)
        card_set_add(set, message->bounds[i], message->bounds[i + 1]);
    return true;
}

bool codec_decode_cards(struct card_set *set, const Bingo__CardSet *message, struct error *err)
{
    return decode_ranges(set, message, LIMIT_CARD_RANGES, err);
}

uint32_t codec_format_cards(GString *out, const Bingo__CardSet *message)
{
    SCOPED(card_set) set = {0};

    if (!codec_decode_cards(&set, message, ERROR_IGNORED))
        return 0;
    card_set_format(&set, out);
    return card_set_size(&set);
}

bool codec_decode_sold(struct card_set *set, const Bingo__Sold *sold, struct error *err)
{
    return decode_ranges(set, sold->cards,
                         sold->by_night ? LIMIT_SOLD_EVENT_RANGES : LIMIT_CARD_RANGES, err);
}

Bingo__Format *codec_encode_format(struct pool *pool, const struct format *format)
{
    if (format->kind == FORMAT_75)
        return NULL;
    Bingo__Format *message = MESSAGE_NEW(pool, format);
    message->kind = (Bingo__Format__Kind)format->kind;
    message->rows = (uint32_t)format->rows;
    message->columns = (uint32_t)format->columns;
    message->balls = (uint32_t)format->balls;
    return message;
}

bool codec_decode_format(struct format *format, const Bingo__Format *message)
{
    *format = format_of(FORMAT_75);
    if (!message)
        return true;
    struct format given = {(enum format_kind)message->kind, (int)message->rows,
                           (int)message->columns, (int)message->balls, false};
    /* The message does not say whether the centre is free. A grid with just enough balls for the
     * cells around the centre is valid only if it is, so try that too. */
    const bool plain = format_is_valid(&given);
    given.free_center = !plain;
    if (!format_is_valid(&given))
        return false;
    *format = given;
    return true;
}

/* Lists the texts that begin at first and lie step bytes apart. Sets listed only if one of them is
 * not empty. */
static char **encode_texts(struct pool *pool, const char *first, size_t step, int count,
                           size_t *listed)
{
    char **texts = pool_new(pool, (size_t)count, sizeof(char *));
    for (size_t i = 0; i < (size_t)count; i++) {
        texts[i] = pool_text(pool, first + i * step);
        if (*texts[i])
            *listed = (size_t)count;
    }
    return texts;
}

/* Fills a message's field with one member of each element of an array. */
#define ENCODE_TEXTS(pool, array, count, member, message, field)                                   \
    ((message)->field = encode_texts(pool, (array) ? (array)->member : "", sizeof *(array), count, \
                                     &(message)->n_##field))

static void encode_clues(struct pool *pool, const struct symbols *symbols, Bingo__DeckInfo *message)
{
    ENCODE_TEXTS(pool, symbols->clues, symbols->clue_count, text, message, clues);
    ENCODE_TEXTS(pool, symbols->clues, symbols->clue_count, file.path, message, clue_files);
    message->n_clues = (size_t)symbols->clue_count;
    message->clue_counts = pool_new(pool, (size_t)symbols->count, sizeof(uint32_t));
    for (int i = 0; i < symbols->count && symbols->clue_count > symbols->count; i++)
        message->clue_counts[message->n_clue_counts++] = (uint32_t)symbols->of[i].clue_count;
}

static void encode_symbols(struct pool *pool, const struct symbols *symbols,
                           Bingo__DeckInfo *message)
{
    message->list = pool_text(pool, symbols->list);
    message->center_picture = pool_text(pool, symbols->center.path);
    ENCODE_TEXTS(pool, symbols->of, symbols->count, text, message, symbols);
    ENCODE_TEXTS(pool, symbols->of, symbols->count, picture.path, message, pictures);
    message->shows = pool_new(pool, (size_t)symbols->count, sizeof(uint32_t));
    for (int i = 0; i < symbols->count; i++) {
        message->shows[i] = symbols->of[i].show;
        if (message->shows[i])
            message->n_shows = (size_t)symbols->count;
    }
    message->heads = pool_new(pool, LIMIT_SIDE_MAX, sizeof(Bingo__Head *));
    for (int i = 0; i < symbols->head_count; i++) {
        Bingo__Head *head = message->heads[message->n_heads++] = MESSAGE_NEW(pool, head);
        head->text = pool_text(pool, symbols->heads[i].text);
        head->last = (uint32_t)symbols->heads[i].last;
    }
}

Bingo__DeckInfo *codec_encode_public_deck(struct pool *pool, const struct deck_info *info)
{
    Bingo__DeckInfo *message = MESSAGE_NEW(pool, deck_info);
    message->hash = message_bytes(pool, info->hash, HASH_SIZE);
    message->card_count = info->card_count;
    message->pad_width = (uint32_t)info->pad_width;
    message->free_center = info->format.free_center;
    message->center = pool_text(pool, info->center);
    message->run = pool_text(pool, info->run);

    message->format = codec_encode_format(pool, &info->format);
    encode_symbols(pool, &info->symbols, message);
    if (deck_has_clues(info))
        message->clue_digest = message_bytes(pool, info->clue_digest, HASH_SIZE);
    return message;
}

Bingo__DeckInfo *codec_encode_deck(struct pool *pool, const struct deck_info *info)
{
    Bingo__DeckInfo *message = codec_encode_public_deck(pool, info);
    if (symbols_have_clues(&info->symbols))
        encode_clues(pool, &info->symbols, message);
    return message;
}

static bool is_none_or(size_t listed, size_t count)
{
    return listed == 0 || listed == count;
}

static bool copy_clues(struct symbols *symbols, const Bingo__DeckInfo *message)
{
    size_t at = 0;

    if (!is_none_or(message->n_clue_counts, message->n_symbols) ||
        !is_none_or(message->n_clue_files, message->n_clues))
        return false;
    for (int ball = 1; message->n_clues > 0 && ball <= symbols->count; ball++) {
        for (uint32_t left = message->n_clue_counts ? message->clue_counts[ball - 1] : 1; left > 0;
             left--, at++) {
            struct clue *clue = at < message->n_clues ? symbols_add_clue(symbols, ball) : NULL;
            if (!clue || !COPY_TEXT(clue->text, message->clues[at]) ||
                (message->n_clue_files && !COPY_TEXT(clue->file.path, message->clue_files[at])))
                return false;
        }
    }
    return at == message->n_clues;
}

bool codec_decode_symbols(struct symbols *symbols, size_t count, const Bingo__DeckInfo *message)
{
    if (message->n_symbols != count || !is_none_or(message->n_pictures, count) ||
        !is_none_or(message->n_shows, count) || message->n_heads > LIMIT_SIDE_MAX)
        return false;
    symbols_reset(symbols, (int)count);
    for (size_t i = 0; i < count; i++) {
        symbols->of[i].show = message->n_shows ? MIN(message->shows[i], SHOW_KINDS) : SHOW_PICTURE;
        if (!COPY_TEXT(symbols->of[i].text, message->symbols[i]) ||
            (message->n_pictures && !COPY_TEXT(symbols->of[i].picture.path, message->pictures[i])))
            return false;
    }
    for (size_t i = 0; i < message->n_heads; i++) {
        struct head *head = &symbols->heads[symbols->head_count++];
        head->last = (int)MIN(message->heads[i]->last, LIMIT_BALLS + 1);
        if (!COPY_TEXT(head->text, message->heads[i]->text))
            return false;
    }
    return COPY_TEXT(symbols->list, message->list) &&
           COPY_TEXT(symbols->center.path, message->center_picture) && copy_clues(symbols, message);
}

static bool copy_deck(struct deck_info *info, const Bingo__DeckInfo *message)
{
    if (!message || message->hash.len != HASH_SIZE || message->pad_width > LIMIT_PAD_WIDTH ||
        (message->clue_digest.len != 0 && message->clue_digest.len != HASH_SIZE) ||
        !codec_decode_format(&info->format, message->format))
        return false;
    memcpy(info->hash, message->hash.data, HASH_SIZE);
    if (message->clue_digest.len)
        memcpy(info->clue_digest, message->clue_digest.data, HASH_SIZE);
    info->card_count = message->card_count;
    info->pad_width = (int)message->pad_width;
    info->format.free_center = message->free_center;
    return COPY_TEXT(info->center, message->center) && COPY_TEXT(info->run, message->run) &&
           codec_decode_symbols(&info->symbols, (size_t)info->format.balls, message);
}

bool codec_decode_deck(struct deck_info *info, const Bingo__DeckInfo *message, struct error *err)
{
    *info = (struct deck_info){0};
    if (copy_deck(info, message) && deck_info_is_valid(info)) {
        deck_digest_clues(info);
        return true;
    }
    deck_info_free(info);
    return refuse(err, BAD_REQUEST,
                  "a deck needs a hash, a pad width of 1 to 9, a format, and a different symbol of "
                  "clean text for each ball, all within their limits");
}

bool codec_decode_medium(char hash[HASH_HEX_SIZE], const char *text)
{
    return (!*text || hash_is_hex(text)) && text_copy(hash, HASH_HEX_SIZE, text);
}

bool codec_decode_media(struct symbols *symbols, const Bingo__DeckMedia *media)
{
    if (!media)
        return true;
    bool ok = media->n_pictures == (size_t)symbols->count &&
              codec_decode_medium(symbols->center.media, media->center);
    for (int i = 0; ok && i < symbols->count; i++)
        ok = codec_decode_medium(symbols->of[i].picture.media, media->pictures[i]);
    return ok;
}

Bingo__Stage *codec_encode_stage(struct pool *pool, const struct stage *stage)
{
    Bingo__Stage *message = MESSAGE_NEW(pool, stage);
    message->name = pool_text(pool, stage->pattern.name);
    message->title = pool_text(pool, stage->pattern.title);
    message->n_masks = (size_t)stage->pattern.mask_count;
    message->masks = pool_new(pool, message->n_masks, sizeof(uint32_t));
    message->high_masks = pool_new(pool, message->n_masks, sizeof(uint32_t));
    for (size_t i = 0; i < message->n_masks; i++) {
        message->masks[i] = (uint32_t)stage->pattern.masks[i];
        message->high_masks[i] = (uint32_t)(stage->pattern.masks[i] >> 32);
        if (message->high_masks[i])
            message->n_high_masks = message->n_masks;
    }
    message->winners = stage->winners;
    message->need = (uint32_t)stage->pattern.need;
    message->after = (uint32_t)stage->after;
    return message;
}

static bool copy_stage(struct stage *stage, const Bingo__Stage *message)
{
    if (!message || message->n_masks == 0 || message->n_masks > LIMIT_MASKS ||
        message->after >= LIMIT_STAGES)
        return false;
    stage->after = (int)message->after;
    stage->winners = message->winners;
    stage->pattern.need = (int)message->need;
    stage->pattern.mask_count = (int)message->n_masks;
    for (size_t i = 0; i < message->n_masks; i++)
        stage->pattern.masks[i] = (uint64_t)(i < message->n_high_masks ? message->high_masks[i] : 0)
                                      << 32 |
                                  message->masks[i];
    return COPY_TEXT(stage->pattern.name, message->name) &&
           COPY_TEXT(stage->pattern.title, message->title);
}

bool codec_decode_stage(struct stage *stage, const struct format *format,
                        const Bingo__Stage *message, struct error *err)
{
    return (copy_stage(stage, message) && pattern_is_valid(&stage->pattern, format)) ||
           refuse(err, BAD_REQUEST,
                  "a stage needs a name, a title, and masks that fit the card and need more than "
                  "its centre");
}

Bingo__Rules *codec_encode_rules(struct pool *pool, const struct rules *rules)
{
    Bingo__Rules *message = MESSAGE_NEW(pool, rules);
    message->stages = pool_new(pool, LIMIT_STAGES, sizeof(Bingo__Stage *));
    for (int i = 0; i < rules->stage_count; i++)
        message->stages[message->n_stages++] = codec_encode_stage(pool, &rules->stages[i]);
    message->untitled = rules->untitled;
    message->manual = rules->manual;
    message->claims = rules->claims;
    message->last_ball = rules->last_ball;
    message->together = rules->together;
    message->bar_false_claims = rules->bar_false_claims;
    message->wild = (Bingo__Rules__Wild)rules->wild;
    message->skip_columns = rules->skip_columns;
    message->skipped_columns = rules->skipped_columns;
    message->hot_ball = rules->hot_ball;
    message->practice = rules->practice;
    message->language = pool_text(pool, rules->language);
    message->claim_seconds = rules->claim_seconds;
    message->discreet = rules->discreet;
    ENCODE_TEXTS(pool, rules->nicknames.of, rules->nicknames.count, text, message, nicknames);
    message->sold = rules->some_sold ? codec_encode_cards(pool, &rules->sold) : NULL;
    message->players = pool_new(pool, LIMIT_TABLE_PLAYERS, sizeof(Bingo__TablePlayer *));
    for (int i = 0; i < rules->player_count; i++) {
        Bingo__TablePlayer *player = MESSAGE_NEW(pool, table_player);
        player->name = pool_text(pool, rules->players[i].name);
        player->first_card = rules->players[i].cards.first;
        player->last_card = rules->players[i].cards.last;
        message->players[message->n_players++] = player;
    }
    return message;
}

static bool decode_stages(struct rules *rules, const struct format *format,
                          const Bingo__Rules *message, struct error *err)
{
    if (message->n_stages < 1 || message->n_stages > LIMIT_STAGES)
        return refuse(err, BAD_REQUEST, "the rules have no stage, or too many");
    rules->stage_count = (int)message->n_stages;
    for (int i = 0; i < rules->stage_count; i++) {
        if (!codec_decode_stage(&rules->stages[i], format, message->stages[i], err))
            return false;
        if (i > 0 && rules->stages[i - 1].winners == 0)
            return refuse(err, ENDLESS_STAGE);
        if (rules->stages[i].after > i)
            return refuse(err, BAD_REQUEST, "a second prize comes after its first");
    }
    return true;
}

static bool decode_players(struct rules *rules, const Bingo__Rules *message, struct error *err)
{
    if (message->n_players > LIMIT_TABLE_PLAYERS)
        return refuse(err, OVER_LIMIT, "table-players", DECIMAL(LIMIT_TABLE_PLAYERS));
    rules->player_count = (int)message->n_players;
    for (int i = 0; i < rules->player_count; i++) {
        const Bingo__TablePlayer *player = message->players[i];
        if (!codec_decode_name(rules->players[i].name, player->name, err))
            return false;
        if (player->last_card < player->first_card || player->last_card > LIMIT_CARD_NUMBER ||
            player->last_card - player->first_card >= LIMIT_TABLE_CARDS ||
            (i > 0 && player->first_card <= rules->players[i - 1].cards.last))
            return refuse(err, BAD_REQUEST, "each player needs the next one to four cards");
        rules->players[i].cards = (struct card_range){player->first_card, player->last_card};
        for (int other = 0; other < i; other++)
            if (text_same(rules->players[other].name, rules->players[i].name, TEXT_CASELESS))
                return refuse(err, PLAYER_EXISTS, rules->players[other].name);
    }
    return true;
}

static bool decode_wording(struct rules *rules, const struct format *format,
                           const Bingo__Rules *message, struct error *err)
{
    static const char in_tags[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    const char *tag = message->language;
    bool ok = *tag != '-' && !tag[strspn(tag, in_tags)] && COPY_TEXT(rules->language, tag) &&
              (message->n_nicknames == 0 || message->n_nicknames == (size_t)format->balls);

    if (ok && message->n_nicknames > 0)
        symbols_reset(&rules->nicknames, format->balls);
    for (int i = 0; ok && i < rules->nicknames.count; i++)
        ok = text_is_clean(message->nicknames[i], LIMIT_SYMBOL) &&
             COPY_TEXT(rules->nicknames.of[i].text, message->nicknames[i]);
    return ok || refuse(err, BAD_REQUEST,
                        "a language is a tag such as es-MX, and nicknames are clean text, one for "
                        "each ball");
}

bool codec_decode_rules(struct rules *rules, const struct format *format,
                        const Bingo__Rules *message, struct error *err)
{
    memset(rules, 0, sizeof *rules);
    if (!message)
        return refuse(err, BAD_REQUEST, "the rules are missing");
    if ((message->last_ball || message->bar_false_claims) && !message->claims)
        return refuse(err, BAD_REQUEST, "last_ball needs claims, and so does bar_false_claims");
    if ((unsigned)message->wild >= WILD_KINDS || message->skipped_columns >> format->columns)
        return refuse(err, BAD_REQUEST, "the wild balls or the skipped columns are not valid");
    if (message->claim_seconds > LIMIT_CLAIM_SECONDS)
        return refuse(err, OVER_LIMIT, "claim-seconds", DECIMAL(LIMIT_CLAIM_SECONDS));
    rules->claim_seconds = message->claim_seconds;
    rules->discreet = message->discreet;
    rules->untitled = message->untitled;
    rules->manual = message->manual;
    rules->claims = message->claims;
    rules->last_ball = message->last_ball;
    rules->practice = message->practice;
    rules->together = message->together;
    rules->bar_false_claims = message->bar_false_claims;
    rules->wild = (enum wild)message->wild;
    rules->skip_columns = message->skip_columns;
    rules->skipped_columns = message->skipped_columns;
    rules->hot_ball = message->hot_ball;
    rules->some_sold = message->sold != NULL;
    if (decode_stages(rules, format, message, err) && decode_players(rules, message, err) &&
        decode_wording(rules, format, message, err) &&
        (!message->sold || codec_decode_cards(&rules->sold, message->sold, err)))
        return true;
    rules_free(rules);
    return false;
}

ProtobufCBinaryData codec_encode_balls(struct pool *pool, const struct format *format,
                                       const uint16_t *balls, int count)
{
    const size_t size = (size_t)count * (size_t)format_ball_size(format);
    const ProtobufCBinaryData bytes = {size, pool_new(pool, size, 1)};

    bytes_put_list(bytes.data, balls, count, format_ball_size(format));
    return bytes;
}

uint32_t *codec_encode_numbers(struct pool *pool, const uint16_t *balls, size_t count)
{
    uint32_t *numbers = pool_new(pool, count, sizeof *numbers);
    for (size_t i = 0; i < count; i++)
        numbers[i] = balls[i];
    return numbers;
}

int codec_decode_called(uint16_t balls[LIMIT_BALLS], struct format *format,
                        const Bingo__Session *session)
{
    if (!codec_decode_format(format, session->format))
        return 0;
    const int count = (int)MIN(session->called.len / (size_t)format_ball_size(format), LIMIT_BALLS);
    bytes_get_list(balls, session->called.data, count, format_ball_size(format));
    return count;
}

bool codec_decode_card(struct card *card, const struct format *format, uint32_t number,
                       ProtobufCBinaryData cells)
{
    if (cells.len != (size_t)format_cells(format) * (size_t)format_ball_size(format))
        return false;
    *card = (struct card){.number = number};
    bytes_get_list(card->cells, cells.data, format_cells(format), format_ball_size(format));
    return card_fault(card, format) < 0;
}

bool codec_decode_name(char name[LIMIT_NAME + 1], const char *text, struct error *err)
{
    bool ok = text_is_clean(text, LIMIT_PHRASE);
    if (ok) {
        char *tidy = text_normalize(text, TEXT_TIDY);
        ok = *tidy && text_copy(name, LIMIT_NAME + 1, tidy);
        g_free(tidy);
    }
    return ok || refuse(err, BAD_NAME, DECIMAL(LIMIT_NAME));
}

bool codec_decode_room(char name[LIMIT_NAME + 1], const char *text, struct error *err)
{
    *name = '\0';
    return !*text || (codec_decode_name(name, text, err) &&
                      (name[strspn(name, "0123456789")] || refuse(err, NUMERIC_NAME)));
}

bool codec_decode_player(char name[LIMIT_NAME + 1], const char *text, struct error *err)
{
    return (codec_decode_name(name, text, err) && strlen(name) <= LIMIT_PHONE_NAME) ||
           refuse(err, BAD_NAME, DECIMAL(LIMIT_PHONE_NAME));
}
