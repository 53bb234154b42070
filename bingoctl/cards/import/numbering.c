#include "bingoctl/cards/import/numbering.h"

#include <glib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

/* The rows of the sample that hold a lane's cards. */
struct cards {
    const struct sample_row *top; /* of the sample */
    const struct sample_row *rows[LIMIT_SAMPLE_ROWS];
    size_t count;
    size_t height;
};

/* How much a column's values are like card numbers. */
enum likeness {
    UNLIKE,
    HAS_DIGITS,
    NUMBERS_CARDS, /* each card has one number there, and no other card has the same */
};

enum caption card_numbering_caption(const struct format *format, const char *const *cells,
                                    size_t count, char label[CARD_LABEL_SIZE])
{
    g_autoptr(GString) text = g_string_new(NULL);
    char number[CARD_LABEL_SIZE];
    size_t filled = 0;
    for (size_t i = 0; i < count; i++)
        if (*cells[i] && card_names_column(format, cells[i]) < 0)
            g_string_append_printf(text, "%s%s", filled++ ? " " : "", cells[i]);
    const enum caption kind = card_names_caption(text->str, number);
    /* "Col 1, Col 2, Col 3" is a heading. */
    if (kind == CAPTION_NONE || (kind == CAPTION_MAYBE && filled > 2))
        return CAPTION_NONE;
    text_copy(label, CARD_LABEL_SIZE, number);
    return kind;
}

/* The one number that a card's rows have in a column. */
static long number_of(const struct cards *cards, size_t first, size_t column)
{
    long number = CARD_PILE_NO_NUMBER;
    for (size_t i = first; i < MIN(first + cards->height, cards->count); i++) {
        char label[CARD_LABEL_SIZE];
        const char *cell = sample_cell(cards->rows[i], column);
        if (!*cell)
            continue;
        if (card_names_caption(cell, label) != CAPTION_SURE ||
            (number >= 0 && number != card_pile_label_number(label)))
            return CARD_PILE_NO_NUMBER;
        number = card_pile_label_number(label);
    }
    return number;
}

static bool counts_rows(const struct cards *cards, size_t column)
{
    char label[CARD_LABEL_SIZE];
    long first = 0;
    for (size_t i = 0; i < MIN(cards->height, cards->count); i++) {
        if (card_names_caption(sample_cell(cards->rows[i], column), label) == CAPTION_NONE)
            return false;
        first = i == 0 ? card_pile_label_number(label) : first;
        if (card_pile_label_number(label) != first + (long)i)
            return false;
    }
    return cards->height > 1;
}

static enum likeness likeness_of(const struct cards *cards, size_t column)
{
    long numbers[LIMIT_SAMPLE_ROWS];
    bool has_digits = false;
    bool differ = true;
    for (size_t i = 0; i < cards->count; i++)
        has_digits |= strpbrk(sample_cell(cards->rows[i], column), "0123456789") != NULL;
    if (!has_digits || counts_rows(cards, column))
        return UNLIKE;
    for (size_t card = 0; differ && (card + 1) * cards->height <= cards->count; card++) {
        numbers[card] = number_of(cards, card * cards->height, column);
        differ = numbers[card] >= 0;
        for (size_t other = 0; other < card; other++)
            differ &= numbers[other] != numbers[card];
    }
    return differ ? NUMBERS_CARDS : HAS_DIGITS;
}

/* The lowest cell above the cards that names a column as that of their numbers, or else the lowest
 * that is not empty. */
static const char *name_of(const struct cards *cards, size_t column)
{
    const char *name = "";
    for (const struct sample_row *row = cards->top; row < cards->rows[0]; row++) {
        const char *cell = sample_cell(row, column);
        if (*cell && row->filled > 2 && (card_names_number(cell) || !card_names_number(name)))
            name = cell;
    }
    return name;
}

bool card_numbering_refuse(const struct card_pile *pile, const char *one, const char *other,
                           struct error *err)
{
    return error_set(err, CODE_AMBIGUOUS,
                     _("%s is ambiguous: the cards' numbers could be in either of two columns; add "
                       "{--card-column %s} or {--card-column %s}"),
                     pile->name, one, other);
}

static char *as_choice(const struct cards *cards, size_t column)
{
    const char *name = name_of(cards, column);
    return *name && !card_pile_is_label(name) ? g_strdup_printf("\"%s\"", name)
                                              : g_strdup_printf("%zu", column + 1);
}

/* A name counts for more than the values do. */
static bool find_column(struct card_layout *layout, struct lane *lane, const struct cards *cards,
                        bool captioned, const struct card_pile *pile, struct error *err)
{
    size_t rival = CARD_NO_COLUMN;
    int best = captioned ? NUMBERS_CARDS : UNLIKE;
    for (size_t column = lane->first; column < MIN(lane->end, layout->end); column++) {
        const enum likeness likeness =
            card_layout_has_column(layout, lane, column) ? UNLIKE : likeness_of(cards, column);
        const int rank =
            likeness ? card_names_number(name_of(cards, column)) * NUMBERS_CARDS + (int)likeness
                     : 0;
        if (rank > best) {
            best = rank;
            lane->label = column;
            rival = CARD_NO_COLUMN;
        } else if (rank == best && likeness == NUMBERS_CARDS && lane->label != CARD_NO_COLUMN) {
            rival = MIN(rival, column);
        }
    }
    layout->label_is_guess |= best == HAS_DIGITS;
    for (size_t first = 0; rival != CARD_NO_COLUMN && first < cards->count;
         first += cards->height) {
        if (number_of(cards, first, lane->label) != number_of(cards, first, rival)) {
            g_autofree char *one = as_choice(cards, lane->label);
            g_autofree char *other = as_choice(cards, rival);
            return card_numbering_refuse(pile, one, other, err);
        }
    }
    return true;
}

static bool take_choice(const struct card_layout *layout, struct lane *lane,
                        const struct cards *cards, const char *choice, const struct card_pile *pile,
                        struct error *err)
{
    uint64_t number;
    const bool numeric = text_to_number(choice, LIMIT_SAMPLE_COLUMNS, &number);
    if (numeric && number == 0)
        return true;
    if (numeric)
        lane->label = lane->column[0] - layout->lanes->column[0] + (size_t)number - 1;
    for (const struct sample_row *row = cards->top; !numeric && row < cards->rows[0]; row++)
        for (size_t column = lane->first; column < MIN(lane->end, row->count); column++)
            if (text_same(row->cells[column], choice, TEXT_LOOSE))
                lane->label = column;
    return (lane->label != CARD_NO_COLUMN && !card_layout_has_column(layout, lane, lane->label)) ||
           error_set(err, CODE_NOT_FOUND,
                     _("%s has no column \"%s\" beside the cards' cells; give {--card-column} a "
                       "header's name or a column's number, or 0 to count the cards from 1"),
                     pile->name, choice);
}

static enum caption caption_in(const struct sample_row *row, const struct lane *lane,
                               const struct format *format, char label[CARD_LABEL_SIZE])
{
    const size_t first = MIN(lane->first, row->count);
    return card_numbering_caption(format, (const char *const *)row->cells + first,
                                  MIN(lane->end, row->count) - first, label);
}

/* Returns whether the first card surely has a caption. "Bingo 2025" above one card or above all is
 * only a title, but "Player 1" and "Player 2" are captions. */
static bool look_at_captions(struct card_layout *layout, const struct lane *lane,
                             const struct cards *cards, const struct format *format)
{
    char above[2][CARD_LABEL_SIZE] = {"", ""};
    bool sure = false;
    for (size_t card = 0; card < 2 && card * cards->height < cards->count; card++) {
        const struct sample_row *row = card ? cards->rows[cards->height - 1] + 1 : cards->top;
        for (; row < cards->rows[card * cards->height]; row++)
            if (row != layout->header)
                sure |= caption_in(row, lane, format, above[card]) == CAPTION_SURE && card == 0;
    }
    layout->any_caption |= *above[0] && *above[1] && strcmp(above[0], above[1]) != 0;
    return sure;
}

bool card_numbering_find(struct card_layout *layout, const struct card_sample *sample,
                         const struct card_pile *pile, const char *choice, struct error *err)
{
    for (struct lane *lane = layout->lanes; lane < layout->lanes + layout->lane_count; lane++) {
        struct cards cards = {sample->rows, .height = (size_t)layout->height};
        for (size_t i = 0; i < sample->count; i++)
            if (card_layout_holds(layout, lane, &sample->rows[i], &pile->format))
                cards.rows[cards.count++] = &sample->rows[i];
        if (cards.count == 0)
            continue;
        const bool captioned =
            layout->height > 1 && look_at_captions(layout, lane, &cards, &pile->format);
        if (choice ? !take_choice(layout, lane, &cards, choice, pile, err)
                   : !find_column(layout, lane, &cards, captioned, pile, err))
            return false;
    }
    return true;
}
