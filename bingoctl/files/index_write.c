#include "bingoctl/files/index.h"

#include <glib.h>
#include <string.h>

#include "common/util/bytes.h"

enum {
    WRITE_SIZE = 96 * KIB,
    CELL_SIZE = 8, /* more than any cell takes, so that one move copies it */
    LINE_SIZE = LIMIT_PAD_WIDTH + LIMIT_CELLS * CELL_SIZE,
};

/* What each ball, or CARD_FREE, looks like in a cell. */
struct cell_texts {
    char of[LIMIT_BALLS + 1][CELL_SIZE];
    int size;
};

static void make_cell_texts(struct cell_texts *texts, const struct format *format)
{
    const int digits = index_ball_digits(format);
    texts->size = snprintf(texts->of[CARD_FREE], CELL_SIZE, " %.*s", digits, "----");
    for (int ball = 1; ball <= format->balls; ball++)
        g_snprintf(texts->of[ball], CELL_SIZE, " %0*d", digits, ball);
}

static char *put_number(char *to, uint32_t number, int width)
{
    int length = 1;
    for (uint32_t rest = number; rest > 9; rest /= 10)
        length++;
    length = length > width ? length : width;
    for (int i = length - 1; i >= 0; i--, number /= 10)
        to[i] = (char)('0' + number % 10);
    return to + length;
}

/* The same as put_cells, without unpacking the card. */
static char *put_classic_cells(char *to, const uint8_t *record, const struct cell_texts *texts)
{
#pragma GCC unroll 25
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        if (cell % CLASSIC_SIDE == 0) {
            *to++ = ' ';
            *to++ = '|';
        }
        memcpy(to, texts->of[card_ball_at(cell, (int)card_record_place(record, cell))], CELL_SIZE);
        to += 3;
    }
    return to;
}

static char *put_cells(char *to, const uint8_t *record, const struct format *format,
                       const struct cell_texts *texts)
{
    struct card card;
    const uint16_t *ball = card.cells;
    card_unpack(&card, format, record);
    for (int row = 0; row < format->rows; row++) {
        to = mempcpy(to, " |", 2);
        for (int column = 0; column < format->columns; column++, to += texts->size)
            memcpy(to, texts->of[*ball++], CELL_SIZE);
    }
    return to;
}

static void write_cards(const struct deck *deck, FILE *stream)
{
    const struct format format = deck->info.format;
    char lines[WRITE_SIZE + LINE_SIZE];
    struct cell_texts texts = {0};
    make_cell_texts(&texts, &format);
    for (size_t i = 0; i < deck->info.card_count && !ferror(stream);) {
        char *end = lines;
        for (; end < lines + WRITE_SIZE && i < deck->info.card_count; i++) {
            const uint8_t *record = deck->records + i * card_record_size(&format);
            end = put_number(end, bytes_get32(record), deck->info.pad_width);
            end = format.kind == FORMAT_75 ? put_classic_cells(end, record, &texts)
                                           : put_cells(end, record, &format, &texts);
            *end++ = '\n';
        }
        fwrite(lines, 1, (size_t)(end - lines), stream);
    }
}

static void write_text(FILE *stream, const char *key, const char *text)
{
    fprintf(stream, "%s%s%s\n", key, *text ? " " : "", text);
}

static void write_symbol(const struct deck_info *info, int ball, FILE *stream)
{
    const int digits = index_ball_digits(&info->format);
    const struct symbol *symbol = &info->symbols.of[ball - 1];

    fprintf(stream, "symbol %0*d %s\n", digits, ball, symbol->text);
    if (*symbol->picture.path)
        fprintf(stream, "picture %0*d %s\n", digits, ball, symbol->picture.path);
    if (symbol->show != SHOW_PICTURE)
        fprintf(stream, "show %0*d %s\n", digits, ball, show_names[symbol->show]);
    for (int i = 0; i < symbol->clue_count; i++) {
        const struct clue *clue = symbols_clue(&info->symbols, ball, i);
        if (*clue->text)
            fprintf(stream, "clue %0*d %s\n", digits, ball, clue->text);
        else
            fprintf(stream, "clue-%s %0*d %s\n", clue_is_clip(clue) ? "clip" : "picture", digits,
                    ball, clue->file.path);
        if (clue->file.cut.has_start)
            fprintf(stream, "clip-start-ms %u\n", clue->file.cut.start_ms);
        if (clue->file.cut.seconds)
            fprintf(stream, "clip-seconds %u\n", clue->file.cut.seconds);
    }
}

static void write_info(const struct deck_info *info, FILE *stream)
{
    const struct symbols *symbols = &info->symbols;
    const int version = deck_version(info);

    fprintf(stream, "%s %d\n", INDEX_SIGNATURE, version);
    if (version == 1)
        fprintf(stream, "grid 5x5\n");
    else
        fprintf(stream, "format %s\nballs %d\n", FORMAT_NAME(&info->format), info->format.balls);
    write_text(stream, "run", info->run);
    fprintf(stream, "cards %u\ndigits %d\n", info->card_count, info->pad_width);
    write_text(stream, "free", info->format.free_center ? "yes" : "no");
    write_text(stream, "center", info->center);
    if (*symbols->center.path)
        write_text(stream, "center-picture", symbols->center.path);
    write_text(stream, "list", symbols->list);
    for (int i = 0; i < symbols->head_count; i++) {
        fprintf(stream, "column %d\n", symbols->heads[i].last);
        write_text(stream, "head", symbols->heads[i].text);
    }
    for (int ball = 1; ball <= symbols->count && !symbols_are_numbers(symbols); ball++)
        write_symbol(info, ball, stream);
}

bool index_write(const struct deck *deck, FILE *stream)
{
    char hex[HASH_HEX_SIZE];
    write_info(&deck->info, stream);
    write_cards(deck, stream);
    if (ferror(stream))
        return false;
    write_text(stream, "hash", hash_to_hex(hex, deck->info.hash, HASH_SIZE));
    return fflush(stream) == 0 && !ferror(stream);
}
