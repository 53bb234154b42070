#include "bingoctl/cards/import/numbering.h"

#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

/* A lane's cards among a table's first rows. */
struct cards {
    const struct table *table;
    struct card_rows rows;
    size_t height;
};

/* How much a column's values are like card numbers. */
enum likeness {
    UNLIKE,
    HAS_DIGITS,
    NUMBERS_CARDS, /* each card has one number there, and no other card has the same */
};

enum caption card_numbering_caption(const struct card_layout *layout, const struct lane *lane,
                                    const struct table_row *row, char label[CARD_LABEL_SIZE])
{
    g_autoptr(GString) text = g_string_new("");
    const char *texts[LIMIT_CELLS] = {""};
    size_t filled = 0;
    card_layout_cells(layout, lane, row, texts);
    if (card_layout_is_total(layout, lane, row) ||
        (strpbrk(texts[0], "0123456789") && card_layout_is_heading(layout, lane, texts)))
        return CAPTION_NONE;
    for (size_t i = lane->first; i < MIN(lane->end, row->end) && filled < LIMIT_CELLS; i++)
        if (*table_cell(row, i) && card_names_column(&layout->format, table_cell(row, i)) < 0)
            g_string_append_printf(text, "%s%s", filled++ ? " " : "", table_cell(row, i));
    const enum caption kind = card_names_caption(text->str, label);
    /* "Col 1, Col 2, Col 3" is a heading. */
    return kind == CAPTION_MAYBE && filled > 2 ? CAPTION_NONE : kind;
}

/* The one number that a column has beside the card whose rows begin at first. */
static long number_of(const struct cards *cards, size_t first, size_t column)
{
    long number = CARD_PILE_NO_NUMBER;
    for (size_t i = first; i < MIN(first + cards->height, cards->rows.count); i++) {
        char label[CARD_LABEL_SIZE];
        const char *cell = table_cell(cards->rows.of[i], column);
        if (!*cell)
            continue;
        if (card_names_caption(cell, label) != CAPTION_SURE ||
            (number >= 0 && number != card_pile_label_number(label)))
            return CARD_PILE_NO_NUMBER;
        number = card_pile_label_number(label);
    }
    return number;
}

/* Whether a column counts up beside the first card's rows. */
static bool counts_rows(const struct cards *cards, size_t column)
{
    char label[CARD_LABEL_SIZE];
    long first = 0;
    for (size_t i = 0; i < MIN(cards->height, cards->rows.count); i++) {
        if (card_names_caption(table_cell(cards->rows.of[i], column), label) == CAPTION_NONE)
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
    for (size_t i = 0; i < cards->rows.count; i++) {
        const char *cell = table_cell(cards->rows.of[i], column);
        has_digits |= strpbrk(cell, "0123456789") || card_pile_is_label(cell);
    }
    if (!has_digits || counts_rows(cards, column))
        return UNLIKE;
    for (size_t card = 0; differ && (card + 1) * cards->height <= cards->rows.count; card++) {
        numbers[card] = number_of(cards, card * cards->height, column);
        differ = numbers[card] >= 0;
        for (size_t other = 0; other < card; other++)
            differ &= numbers[other] != numbers[card];
    }
    return differ ? NUMBERS_CARDS : HAS_DIGITS;
}

/* A column's name is the last cell above the cards that calls it their numbers, or else the last
 * that is not empty. Rows of one or two cells are titles. */
static const char *name_of(const struct cards *cards, size_t column)
{
    const char *name = "";
    for (size_t i = 0; table_row(cards->table, i) != cards->rows.of[0]; i++) {
        const struct table_row *row = table_row(cards->table, i);
        const char *cell = table_cell(row, column);
        if (*cell && row->filled > 2 && (card_names_number(cell) || !card_names_number(name)))
            name = cell;
    }
    return name;
}

bool card_numbering_refuse(const struct card_pile *pile, const char *one, const char *other,
                           struct error *err)
{
    return error_set(err, CODE_AMBIGUOUS,
                     _("%1$s is ambiguous: the cards' numbers could be in either of two columns; "
                       "[[{terminal}add {--card-column %2$s} or {--card-column %3$s}|put %2$s or "
                       "%3$s in {--card-column}]]"),
                     pile->name, one, other);
}

static char *as_choice(const struct cards *cards, size_t column)
{
    const char *name = name_of(cards, column);
    return *name && !card_pile_is_label(name) ? g_strdup_printf("\"%s\"", name)
                                              : g_strdup_printf("%zu", column + 1);
}

/* A column's name counts for more than its values do, and only a named column beats captions. */
static bool find_column(const struct card_layout *layout, struct lane *lane,
                        const struct cards *cards, bool captioned, struct card_pile *pile,
                        struct error *err)
{
    size_t rival = CARD_NO_COLUMN;
    int best = captioned ? NUMBERS_CARDS : UNLIKE;
    for (size_t column = lane->first;
         column < MIN(lane->end, MIN(layout->end, LIMIT_SAMPLE_COLUMNS)); column++) {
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
    pile->numbers_guessed |= best == HAS_DIGITS;
    for (size_t first = 0; rival != CARD_NO_COLUMN && first < cards->rows.count;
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
    for (size_t i = 0; !numeric && table_row(cards->table, i) != cards->rows.of[0]; i++) {
        const struct table_row *row = table_row(cards->table, i);
        for (size_t column = lane->first; column < MIN(lane->end, row->end); column++)
            if (text_same(table_cell(row, column), choice, TEXT_LOOSE))
                lane->label = column;
    }
    return (lane->label != CARD_NO_COLUMN && !card_layout_has_column(layout, lane, lane->label)) ||
           error_set(err, CODE_NOT_FOUND,
                     _("%s has no column \"%s\" beside the cards' cells; give {--card-column} a "
                       "header's name or a column's number, or 0 to count the cards from 1"),
                     pile->name, choice);
}

/* Decides which captions number the cards, and returns whether the first card surely has one.
 * "Bingo 2025" above one card or above all is a title, but "Player 1" and "Player 2" are captions.
 */
static bool look_at_captions(struct card_layout *layout, const struct lane *lane,
                             const struct cards *cards)
{
    char above[2][CARD_LABEL_SIZE] = {"", ""};
    bool sure = false;
    for (size_t i = 0, held = 0; held < cards->rows.count && held <= cards->height; i++) {
        const struct table_row *row = table_row(cards->table, i);
        char label[CARD_LABEL_SIZE];
        if (row == cards->rows.of[held]) {
            held++;
            continue;
        }
        const enum caption kind = card_numbering_caption(layout, lane, row, label);
        if (kind != CAPTION_NONE && held % cards->height == 0)
            text_copy(above[held > 0], CARD_LABEL_SIZE, label);
        sure |= kind == CAPTION_SURE && held == 0;
    }
    const bool differ = *above[0] && *above[1] && !g_str_equal(above[0], above[1]);
    /* Above a table of whole cards, "Game no. 2" is a title too. */
    const bool is_lone_ticket = layout->format.kind == FORMAT_90 && cards->rows.count == 1;
    if (differ)
        layout->captions = CAPTION_MAYBE;
    else if (!layout->captions && (cards->height > 1 || is_lone_ticket))
        layout->captions = CAPTION_SURE;
    return sure && cards->height > 1;
}

bool card_numbering_find(struct card_layout *layout, const struct table *table,
                         struct card_pile *pile, const char *choice, struct error *err)
{
    for (struct lane *lane = layout->lanes; lane < layout->lanes + layout->lane_count; lane++) {
        const struct cards cards = {table, card_layout_gather(layout, lane, table),
                                    (size_t)layout->height};
        if (cards.rows.count == 0)
            continue;
        if (layout->is_ragged && !choice)
            lane->label = 0;
        else if (choice ? !take_choice(layout, lane, &cards, choice, pile, err)
                        : !find_column(layout, lane, &cards, look_at_captions(layout, lane, &cards),
                                       pile, err))
            return false;
    }
    return true;
}
