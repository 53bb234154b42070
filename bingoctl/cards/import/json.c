#include "bingoctl/cards/import/json.h"

#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/numbering.h"
#include "bingoctl/files/table/heading.h"
#include "bingoctl/files/table/json_rows.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    DEEPEST = 4 /* a file, its cards, a strip of them, and one */
};

struct reader {
    struct card_pile *pile;
    bool may_be_tickets;
    const char *choice;
    const char *key; /* of the cards' numbers, once it is known */
    struct card_cells cells;
    char numbers[LIMIT_CELLS][JSON_NUMBER_SIZE];
};

/* The arrays that make a card: its rows, its columns, or one with all its cells. */
struct grid {
    const json_t *lines[FORMAT_MOST_COLUMNS];
    size_t count;
    bool by_columns;
};

static bool is_container(const json_t *value)
{
    return json_is_array(value) || json_is_object(value);
}

/* Whether a value is an array of cells. One of booleans only says which cells are marked. */
static bool is_line(const json_t *value)
{
    char room[JSON_NUMBER_SIZE];
    const json_t *first = json_array_get(value, 0);
    return first && json_cell_text(first, room) && !is_container(json_array_get(value, 1));
}

static bool as_grid(const struct format *format, json_t *value, struct grid *grid)
{
    const json_t *first = json_array_get(value, 0);
    *grid = (struct grid){0};
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        const int column = card_names_column(format, json_object_iter_key(at));
        if (column >= 0 && is_line(json_object_iter_value(at))) {
            grid->lines[column] = json_object_iter_value(at);
            grid->by_columns = true;
            grid->count = (size_t)format->columns;
        }
    }
    /* A flat ticket is shorter than the 75-ball card that is expected until one has been seen. */
    if (is_line(value) &&
        json_array_size(value) >= (size_t)MIN(format_cells(format) - 1, FORMAT_MOST_COLUMNS + 1))
        grid->lines[grid->count++] = value;
    else if (is_line(first) && json_array_size(first) <= FORMAT_MOST_COLUMNS &&
             json_array_size(value) <= FORMAT_MOST_COLUMNS)
        for (; grid->count < json_array_size(value); grid->count++)
            grid->lines[grid->count] = json_array_get(value, grid->count);
    return grid->count > 0;
}

/* The grid that a card is or has. Of several, one that is called its rows or cells comes first. */
static bool find_grid(const struct format *format, json_t *card, struct grid *grid)
{
    struct grid member;
    bool found = false;
    if (as_grid(format, card, grid))
        return true;
    for (void *at = json_object_iter(card); at; at = json_object_iter_next(card, at)) {
        const char *key = json_object_iter_key(at);
        if (!as_grid(format, json_object_iter_value(at), &member))
            continue;
        /* Under a number stands another card, not a part of this one. */
        if (strpbrk(key, "0123456789"))
            return false;
        if (!found || heading_is_among(key, "rows grid cells filas"))
            *grid = member;
        if (!found)
            grid->by_columns |= heading_is_among(key, "columns cols columnas");
        found = true;
    }
    return found;
}

/* Returns false if the grid does not have the size of the pile's cards. */
static bool take_cells(struct reader *in, const struct grid *grid)
{
    const struct format *format = &in->pile->format;
    const size_t length = json_array_size(grid->lines[0]);
    const bool turned =
        grid->count > 1 &&
        (grid->count == length ? grid->by_columns : grid->count != (size_t)format->rows);
    const size_t total = grid->count * length;
    if (total > LIMIT_CELLS || !card_cells_can_be(format, (int)total) ||
        (grid->count > 1 && (turned ? length : grid->count) != (size_t)format->rows))
        return false;
    in->cells.count = (int)total;
    for (size_t i = 0; i < grid->count; i++) {
        const size_t size = json_array_size(grid->lines[i]);
        const bool lacks_center =
            format_center(format) >= 0 && i == grid->count / 2 && size + 1 == length;
        if (size != length && !lacks_center)
            return false;
        for (size_t j = 0, at = 0; j < length; j++) {
            const size_t cell = turned ? j * grid->count + i : i * length + j;
            const json_t *value = lacks_center && j == length / 2
                                      ? json_null()
                                      : json_array_get(grid->lines[i], at++);
            in->cells.line[cell] = in->pile->count + 1;
            in->cells.text[cell] =
                json_is_boolean(value) ? "" : json_cell_text(value, in->numbers[cell]);
            if (!in->cells.text[cell])
                return false;
        }
    }
    return true;
}

/* A key's name counts for more than a value such as 11 or "Card 11". */
static int rank_of(const struct reader *in, const char *key, const char *text)
{
    char label[CARD_LABEL_SIZE];
    if (!text)
        return 0;
    if (in->choice)
        return text_same(key, in->choice, TEXT_LOOSE);
    return 2 * card_names_number(key) + (card_names_caption(text, label) == CAPTION_SURE);
}

/* Finds the key of the cards' numbers. The first card's keys decide for all. */
static bool find_key(struct reader *in, json_t *card, struct error *err)
{
    const char *rival = NULL;
    int best_rank = 0;
    for (void *at = json_object_iter(card); at; at = json_object_iter_next(card, at)) {
        char room[JSON_NUMBER_SIZE];
        const char *key = json_object_iter_key(at);
        const int rank = rank_of(in, key, json_cell_text(json_object_iter_value(at), room));
        if (rank > best_rank) {
            in->key = key;
            best_rank = rank;
            rival = NULL;
        } else if (in->key && rank == best_rank &&
                   !json_equal(json_object_iter_value(at), json_object_get(card, in->key))) {
            rival = key;
        }
    }
    if (rival)
        return card_numbering_refuse(in->pile, in->key, rival, err);
    return in->key || !in->choice || g_str_equal(in->choice, "0") ||
           error_set(err, CODE_NOT_FOUND,
                     _("%s: the first card has no key \"%s\"; name another with {--card-column}"),
                     in->pile->name, in->choice);
}

static bool refuse_item(const struct reader *in, struct error *err)
{
    const struct format *format = &in->pile->format;
    return error_set(err, CODE_BAD_CARD,
                     _("%s: card %zu in the file is not a grid of %d rows of %d; correct it, or "
                       "name another {--format}"),
                     in->pile->name, in->pile->count + 1, format->rows,
                     format_printed_columns(format));
}

static bool read_card(struct reader *in, json_t *card, const char *name, const struct grid *grid,
                      struct error *err)
{
    const struct format tickets = format_of(FORMAT_90);
    const size_t size = MIN(grid->count * json_array_size(grid->lines[0]), LIMIT_CELLS);
    char room[JSON_NUMBER_SIZE];
    char label[CARD_LABEL_SIZE];
    if (in->may_be_tickets && in->pile->count == 0 && card_cells_can_be(&tickets, (int)size))
        in->pile->format = tickets;
    if (!take_cells(in, grid))
        return refuse_item(in, err);
    if (!name && !in->key && !find_key(in, card, err))
        return false;
    if (!name && in->key)
        name = json_cell_text(json_object_get(card, in->key), room);
    if (name && card_names_caption(name, label) == CAPTION_SURE)
        name = label;
    in->cells.label = g_strcmp0(in->choice, "0") == 0 ? NULL : name;
    return card_cells_add(in->pile, &in->cells, err) ||
           error_wrap(err, _("%s; in JSON, row 1 is the first card"), err->text);
}

/* name is the key under which an object of cards has this value, or NULL. */
static bool read_value(struct reader *in, json_t *value, const char *name, int depth,
                       struct error *err)
{
    const size_t before = in->pile->count;
    struct grid grid;
    if (find_grid(&in->pile->format, value, &grid))
        return read_card(in, value, name, &grid, err);
    for (size_t i = 0; depth < DEEPEST && i < json_array_size(value); i++)
        if (!read_value(in, json_array_get(value, i), NULL, depth + 1, err))
            return false;
    size_t containers = 0;
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        containers += is_container(json_object_iter_value(at));
    for (void *at = json_object_iter(value); at && depth < DEEPEST;
         at = json_object_iter_next(value, at)) {
        char label[CARD_LABEL_SIZE];
        const char *key = json_object_iter_key(at);
        json_t *member = json_object_iter_value(at);
        const bool numbered = card_names_caption(key, label) != CAPTION_NONE;
        /* Beside its cards, a file may have a title and details. */
        if ((numbered || containers == 1 ||
             heading_has_only(
                 key, "cards tickets boards grids deck strips cartones boletos tablas data items",
                 "bingo")) &&
            is_container(member) && !read_value(in, member, numbered ? key : NULL, depth + 1, err))
            return false;
    }
    return in->pile->count > before || refuse_item(in, err);
}

bool card_json_read(json_t *file, bool may_be_tickets, const char *choice, struct card_pile *pile,
                    struct error *err)
{
    struct reader in = {pile, may_be_tickets, .choice = choice};
    return read_value(&in, file, NULL, 0, err);
}
