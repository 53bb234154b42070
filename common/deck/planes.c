#include "common/deck/planes.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "common/util/bytes.h"
#include "common/util/i18n.h"

/* The blocks for that many cards, rounded up, and one spare block for prefetching. */
static size_t count_blocks(uint32_t cards)
{
    return (size_t)cards / PLANE_CARDS + 2;
}

static size_t block_bytes(uint32_t cards, const struct format *format)
{
    return count_blocks(cards) *
           (format->kind == FORMAT_75
                ? CLASSIC_SIDE * sizeof(struct plane_strip)
                : (size_t)(format_cells(format) * format_ball_size(format)) * PLANE_CARDS);
}

/* The four planes of a cell, in the block of the card at index. */
static plane *cell_bits(const struct planes *planes, uint32_t index, int cell)
{
    return planes->columns[cell % CLASSIC_SIDE][index / PLANE_CARDS].bits[cell / CLASSIC_SIDE];
}

size_t planes_memory(uint32_t cards, const struct format *format)
{
    return block_bytes(cards, format) + (size_t)cards * sizeof(struct plane_run);
}

bool planes_init(struct planes *planes, uint32_t capacity, const struct format *format,
                 struct error *err)
{
    /* Mapped memory is aligned, is zeroed only as it is used, and goes back to the system. */
    struct plane_strip *strips = mmap(NULL, block_bytes(capacity, format), PROT_READ | PROT_WRITE,
                                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *planes = (struct planes){.capacity = capacity, .format = *format};
    if (strips == MAP_FAILED)
        return error_set(err, CODE_SYSTEM, _("not enough memory for so many cards"));
    planes->bytes = (uint8_t *)strips;
    for (size_t column = 0; format->kind == FORMAT_75 && column < CLASSIC_SIDE; column++)
        planes->columns[column] = strips + column * count_blocks(capacity);
    return true;
}

void planes_free(struct planes *planes)
{
    if (planes->bytes)
        munmap(planes->bytes, block_bytes(planes->capacity, &planes->format));
    g_free(planes->runs);
    *planes = (struct planes){0};
}

static bool can_add(const struct planes *planes, const uint8_t *records, uint32_t count)
{
    int64_t last = planes->count ? (int64_t)planes_number(planes, planes->count - 1) : -1;
    const size_t size = card_record_size(&planes->format);
    if (count > planes->capacity - planes->count)
        return false;
    for (uint32_t i = 0; i < count; i++, records += size) {
        const int64_t number = bytes_get32(records);
        if (number <= last || number > LIMIT_CARD_NUMBER ||
            !card_record_is_valid(records, &planes->format))
            return false;
        last = number;
    }
    return true;
}

static void note_number(struct planes *planes, uint32_t index, uint32_t number)
{
    if (planes->run_count) {
        const struct plane_run *last = &planes->runs[planes->run_count - 1];
        if (number - last->number == index - last->index)
            return;
    }
    planes->runs = g_realloc_n(planes->runs, planes->run_count + 1, sizeof *planes->runs);
    planes->runs[planes->run_count++] = (struct plane_run){number, index};
}

/* Bit n of each of the eight bytes, gathered into one byte. */
static uint64_t gather(uint64_t bytes, int n)
{
    return (bytes >> n & 0x0101010101010101U) * 0x0102040810204080U >> 56;
}

/* places has a byte for each card from index on, of which the low four bits count. */
static void add_places(plane bits[4], uint32_t index, uint64_t places)
{
#pragma GCC unroll 4
    for (int bit = 0; bit < 4; bit++)
        bits[bit][index % PLANE_CARDS / 64] |= gather(places, bit) << index % 64;
}

/* Adds at most eight cards that fall within one word of the planes. */
static void add_few(struct planes *planes, const uint8_t *records, uint32_t count)
{
    const size_t size = card_record_size(&planes->format);

    for (int cell = 0; cell < CLASSIC_CELLS; cell += 2) {
        uint64_t pairs = 0; /* this cell and the next, a byte a card */
#pragma GCC unroll 8
        for (uint32_t i = 0; i < count; i++)
            pairs |= (uint64_t)records[i * size + 4 + (uint32_t)cell / 2] << 8 * i;
        add_places(cell_bits(planes, planes->count, cell), planes->count, pairs >> 4);
        if (cell + 1 < CLASSIC_CELLS)
            add_places(cell_bits(planes, planes->count, cell + 1), planes->count, pairs);
    }
    for (uint32_t i = 0; i < count; i++)
        note_number(planes, planes->count++, bytes_get32(records + i * size));
}

static void add_bytes(struct planes *planes, const uint8_t *record)
{
    const int size = format_ball_size(&planes->format);
    const uint8_t *end = record + card_record_size(&planes->format);
    uint8_t *to =
        planes_cell_bytes(planes, planes->count / PLANE_CARDS, 0) + planes->count % PLANE_CARDS;

    for (const uint8_t *ball = record + 4; ball < end; ball += size)
        for (int byte = size - 1; byte >= 0; byte--, to += PLANE_CARDS)
            *to = ball[byte];
    note_number(planes, planes->count++, bytes_get32(record));
}

bool planes_add(struct planes *planes, const uint8_t *records, uint32_t count)
{
    if (!can_add(planes, records, count))
        return false;
    while (count > 0) {
        const uint32_t room = planes->format.kind == FORMAT_75 ? 8 - planes->count % 8 : 1;
        const uint32_t few = count < room ? count : room;
        if (planes->format.kind == FORMAT_75)
            add_few(planes, records, few);
        else
            add_bytes(planes, records);
        records += few * card_record_size(&planes->format);
        count -= few;
    }
    return true;
}

/* How many runs start at or before a number, or an index. */
static size_t runs_up_to(const struct planes *planes, uint32_t value, bool by_number)
{
    size_t low = 0;
    size_t high = planes->run_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if ((by_number ? planes->runs[middle].number : planes->runs[middle].index) <= value)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint32_t planes_find(const struct planes *planes, uint32_t number)
{
    const size_t next = runs_up_to(planes, number, true);
    if (next == 0)
        return 0;
    const struct plane_run *run = &planes->runs[next - 1];
    const uint32_t end = next < planes->run_count ? planes->runs[next].index : planes->count;
    return number - run->number < end - run->index ? run->index + (number - run->number) : end;
}

uint32_t planes_count_among(const struct planes *planes, const struct card_set *cards)
{
    uint32_t count = 0;
    for (size_t i = 0; i < cards->count; i++)
        count += planes_find(planes, cards->ranges[i].last + 1) -
                 planes_find(planes, cards->ranges[i].first);
    return count;
}

uint32_t planes_number(const struct planes *planes, uint32_t index)
{
    const struct plane_run *run = &planes->runs[runs_up_to(planes, index, false) - 1];
    return run->number + (index - run->index);
}

bool planes_has(const struct planes *planes, uint32_t number)
{
    const uint32_t index = planes_find(planes, number);
    return index < planes->count && planes_number(planes, index) == number;
}

static uint16_t ball_in(const struct planes *planes, uint32_t index, int cell)
{
    int place = 0;

    if (planes->format.kind != FORMAT_75) {
        const uint8_t *low =
            planes_cell_bytes(planes, index / PLANE_CARDS, cell) + index % PLANE_CARDS;
        return (uint16_t)(format_ball_size(&planes->format) == 2 ? low[PLANE_CARDS] << 8 | *low
                                                                 : *low);
    }
    const plane *bits = cell_bits(planes, index, cell);
    for (int bit = 0; bit < 4; bit++)
        place |= (int)(bits[bit][index % PLANE_CARDS / 64] >> index % 64 & 1) << bit;
    return card_ball_at(cell, place);
}

struct card planes_card(const struct planes *planes, uint32_t index)
{
    struct card card = {.number = planes_number(planes, index)};

    for (int cell = 0; cell < format_cells(&planes->format); cell++)
        card.cells[cell] = ball_in(planes, index, cell);
    return card;
}
