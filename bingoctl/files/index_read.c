#include "bingoctl/files/index.h"

#include <string.h>

#include "bingoctl/files/line_reader.h"
#include "bingoctl/files/text_file.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    KEY_SIZE = 32
};

static bool cut_short(const struct line_reader *in, struct error *err)
{
    return error_set(err, CODE_BAD_FILE,
                     _("{terminal}%s is cut short at line %zu; copy the whole index again"),
                     in->name, in->number);
}

/* Reports the current line as wrong. */
static bool damaged(const struct line_reader *in, struct error *err)
{
    if (!in->line || in->unfinished)
        return cut_short(in, err);
    return error_set(
        err, CODE_BAD_FILE,
        _("{terminal}%s:%zu: this line was edited or damaged; use the index as it was written"),
        in->name, in->number);
}

/* What follows key on the current line; NULL if the line is another. */
static const char *value_of(const struct line_reader *in, const char *key)
{
    const size_t length = strlen(key);
    if (!in->line || strncmp(in->line, key, length) != 0 || strlen(in->line) != in->length)
        return NULL;
    const char *rest = in->line + length;
    return *rest == ' ' ? rest + 1 : *rest ? NULL : rest;
}

static bool read_text(struct line_reader *in, const char *key, char *text, size_t limit,
                      struct error *err)
{
    const char *value = value_of(in, key);
    if (!value || !text_is_clean(value, limit))
        return damaged(in, err);
    text_copy(text, limit + 1, value);
    return line_reader_next(in, err);
}

static bool read_number(struct line_reader *in, const char *key, uint64_t max, uint64_t *number,
                        struct error *err)
{
    const char *value = value_of(in, key);
    return value && text_to_number(value, max, number) ? line_reader_next(in, err)
                                                       : damaged(in, err);
}

static bool read_version(struct line_reader *in, uint64_t *version, struct error *err)
{
    const char *value = value_of(in, INDEX_SIGNATURE);
    if (!value || !text_to_number(value, UINT32_MAX, version) || *version == 0)
        return error_set(err, CODE_BAD_FILE,
                         _("{terminal}%s is not a bingo index; use the .idx file that {bingo "
                           "generate} or {bingo import} wrote"),
                         in->name);
    if (*version > INDEX_NEWEST)
        return error_set(
            err, CODE_TOO_NEW,
            _("{terminal}%s is an index of version %s, newer than this program; upgrade it"),
            in->name, value);

    return line_reader_next(in, err);
}

static bool read_format(struct line_reader *in, bool classic, struct format *format,
                        struct error *err)
{
    const char *name = value_of(in, classic ? "grid 5x5" : "format");
    uint64_t balls = 0;
    *format = format_of(FORMAT_75);
    if (!name || (!classic && !format_parse(format, name, ERROR_IGNORED)))
        return damaged(in, err);
    if (!line_reader_next(in, err))
        return false;
    if (classic)
        return true;
    if (!read_number(in, "balls", LIMIT_BALLS, &balls, err))
        return false;
    format->balls = (int)balls;
    return true;
}

static bool read_free(struct line_reader *in, bool *free_center, struct error *err)
{
    *free_center = value_of(in, "free yes") != NULL;
    return *free_center || value_of(in, "free no") ? line_reader_next(in, err) : damaged(in, err);
}

static bool read_optional_path(struct line_reader *in, const char *key, struct media_file *file,
                               struct error *err)
{
    return !value_of(in, key) || read_text(in, key, file->path, LIMIT_FILE_NAME, err);
}

static bool read_heads(struct line_reader *in, struct symbols *symbols, struct error *err)
{
    while (value_of(in, "column") && symbols->head_count < LIMIT_SIDE_MAX) {
        struct head *head = &symbols->heads[symbols->head_count++];
        uint64_t last = 0;
        if (!read_number(in, "column", LIMIT_BALLS, &last, err) ||
            !read_text(in, "head", head->text, LIMIT_NAME, err))
            return false;
        head->last = (int)last;
    }
    return true;
}

/* The start of a line about one ball, such as "picture 07". */
static const char *key_of(char key[KEY_SIZE], const char *word, const struct deck_info *info,
                          int ball)
{
    snprintf(key, KEY_SIZE, "%s %0*d", word, index_ball_digits(&info->format), ball);
    return key;
}

static bool read_cut(struct line_reader *in, struct cut *cut, struct error *err)
{
    const bool has_start = value_of(in, "clip-start-ms") != NULL;
    uint64_t start_ms = 0;
    uint64_t seconds = 0;

    if ((has_start &&
         !read_number(in, "clip-start-ms", LIMIT_CLIP_START * 1000ULL, &start_ms, err)) ||
        (value_of(in, "clip-seconds") &&
         !read_number(in, "clip-seconds", LIMIT_CLIP_SECONDS, &seconds, err)))
        return false;
    *cut = (struct cut){has_start, (uint32_t)start_ms, (uint32_t)seconds};
    return true;
}

static bool read_clues(struct line_reader *in, struct deck_info *info, int ball, struct error *err)
{
    char text[KEY_SIZE];
    char picture[KEY_SIZE];
    char clip[KEY_SIZE];

    key_of(text, "clue", info, ball);
    key_of(picture, "clue-picture", info, ball);
    key_of(clip, "clue-clip", info, ball);
    for (bool ok = true; ok;) {
        if (!value_of(in, text) && !value_of(in, picture) && !value_of(in, clip))
            return true;
        struct clue *clue = symbols_add_clue(&info->symbols, ball);
        if (!clue)
            ok = damaged(in, err);
        else if (value_of(in, text))
            ok = read_text(in, text, clue->text, LIMIT_SYMBOL, err);
        else if (value_of(in, picture))
            ok = read_optional_path(in, picture, &clue->file, err);
        else
            ok = read_optional_path(in, clip, &clue->file, err) &&
                 read_cut(in, &clue->file.cut, err);
    }
    return false;
}

static bool read_symbol(struct line_reader *in, struct deck_info *info, int ball, struct error *err)
{
    struct symbol *symbol = &info->symbols.of[ball - 1];
    char key[KEY_SIZE];

    if (!read_text(in, key_of(key, "symbol", info, ball), symbol->text, LIMIT_SYMBOL, err) ||
        !read_optional_path(in, key_of(key, "picture", info, ball), &symbol->picture, err))
        return false;
    const char *show = value_of(in, key_of(key, "show", info, ball));
    if (show && !(show_parse(show, &symbol->show) ? line_reader_next(in, err) : damaged(in, err)))
        return false;
    return read_clues(in, info, ball, err);
}

static bool read_symbols(struct line_reader *in, struct deck_info *info, struct error *err)
{
    struct symbols *symbols = &info->symbols;

    symbols_set_numbers(symbols, info->format.balls);
    bool ok = read_optional_path(in, "center-picture", &symbols->center, err) &&
              read_text(in, "list", symbols->list, LIMIT_FILE_NAME, err) &&
              read_heads(in, symbols, err);
    for (int ball = 1; ok && ball <= symbols->count && !symbols_are_numbers(symbols); ball++)
        ok = read_symbol(in, info, ball, err);
    return ok;
}

static bool edited(const struct line_reader *in, struct error *err)
{
    return error_set(err, CODE_BAD_FILE,
                     _("{terminal}%s was edited or damaged, and may not agree with the printed "
                       "cards; use the index as it was written"),
                     in->name);
}

static bool read_info(struct line_reader *in, struct deck_info *info, struct error *err)
{
    uint64_t cards;
    uint64_t digits;
    uint64_t version;

    if (!read_version(in, &version, err) || !read_format(in, version == 1, &info->format, err) ||
        !read_text(in, "run", info->run, LIMIT_RUN_ID, err) ||
        !read_number(in, "cards", LIMIT_CARDS, &cards, err) ||
        !read_number(in, "digits", LIMIT_PAD_WIDTH, &digits, err) ||
        !read_free(in, &info->format.free_center, err) ||
        !read_text(in, "center", info->center, LIMIT_SYMBOL, err) || !read_symbols(in, info, err))
        return false;
    info->card_count = (uint32_t)cards;
    info->pad_width = (int)digits;
    if (deck_info_is_valid(info) && deck_version(info) == (int)version)
        return true;
    return !in->line || in->unfinished ? cut_short(in, err) : edited(in, err);
}

/* Every cell has a fixed place, so faults are gathered without a branch for each. */
static inline __attribute__((always_inline)) bool
parse_cells(const char *at, int rows, int columns, int digits, int free_cell, struct card *card)
{
    unsigned faults = 0;
#pragma GCC unroll 5
    for (int row = 0, cell = 0; row < rows; row++) {
        faults |= memcmp(at, " |", 2) != 0;
        at += 2;
#pragma GCC unroll 5
        for (int column = 0; column < columns; column++, cell++, at += 1 + digits) {
            unsigned ball = CARD_FREE;
            faults |= (uint8_t)at[0] ^ (unsigned)' ';
            if (cell == free_cell) {
                faults |= memcmp(at + 1, "----", (size_t)digits) != 0;
            } else {
                for (int i = 1; i <= digits; i++) {
                    const unsigned digit = (uint8_t)at[i] ^ (unsigned)'0';
                    faults |= (digit + 6) & ~15U;
                    ball = ball * 10 + digit;
                }
            }
            card->cells[cell] = (uint16_t)ball;
        }
    }
    return !faults;
}

static bool parse_card(const struct line_reader *in, const struct format *format, struct card *card)
{
    const size_t size = index_cells_size(format);
    const int free_cell = format->free_center ? format_center(format) : -1;
    if (in->length <= size || in->length > size + LIMIT_PAD_WIDTH)
        return false;
    const char *cells = in->line + in->length - size;
    card->number = 0;
    for (const char *digit = in->line; digit < cells; digit++) {
        if (*digit < '0' || *digit > '9')
            return false;
        card->number = card->number * 10 + (uint32_t)(*digit - '0');
    }
    /* Given as constants, the sizes unroll the loops for 75-ball. */
    const bool parsed = format->kind == FORMAT_75
                            ? parse_cells(cells, CLASSIC_SIDE, CLASSIC_SIDE, 2, free_cell, card)
                            : parse_cells(cells, format->rows, format->columns,
                                          index_ball_digits(format), free_cell, card);
    return parsed && card_fault(card, format) < 0;
}

static bool read_cards(struct line_reader *in, struct deck *deck, struct error *err)
{
    const uint32_t count = deck->info.card_count;
    uint32_t lowest = 0;
    deck->info.card_count = 0;
    while (deck->info.card_count < count) {
        struct card card;
        if (!parse_card(in, &deck->info.format, &card) || card.number < lowest)
            return value_of(in, "hash") ? edited(in, err) : damaged(in, err);
        lowest = card.number + 1;
        if (!deck_add(deck, &card, err) || !line_reader_next(in, err))
            return false;
    }
    return true;
}

static bool check_hash(struct line_reader *in, struct deck *deck, struct error *err)
{
    const char *hex = value_of(in, "hash");
    uint8_t stated[HASH_SIZE];
    if (!hex || !hash_from_hex(stated, HASH_SIZE, hex))
        return damaged(in, err);
    deck_seal(deck);
    if (!line_reader_next(in, err))
        return false;
    return (!in->line && memcmp(stated, deck->info.hash, HASH_SIZE) == 0) || edited(in, err);
}

struct deck *index_read_stream(FILE *stream, const char *name, struct error *err)
{
    struct line_reader in;
    struct deck *deck = deck_new(format_classic());
    const bool ok = line_reader_open(&in, stream, name, err) && read_info(&in, &deck->info, err) &&
                    read_cards(&in, deck, err) && check_hash(&in, deck, err);
    line_reader_free(&in);
    if (ok)
        return deck;
    deck_free(deck);
    return NULL;
}

struct deck *index_read(const char *path, struct error *err)
{
    FILE *stream = file_open(path, err);
    if (!stream)
        return NULL;
    struct deck *deck = index_read_stream(stream, path, err);
    fclose(stream);
    return deck;
}

bool index_read_info(const char *path, struct deck_info *info, struct error *err)
{
    struct line_reader in;
    FILE *stream = file_open(path, err);
    memset(info, 0, sizeof *info);
    if (!stream)
        return false;
    const bool ok = line_reader_open(&in, stream, path, err) && read_info(&in, info, err);
    line_reader_free(&in);
    fclose(stream);
    return ok;
}
