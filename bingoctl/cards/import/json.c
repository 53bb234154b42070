#include "bingoctl/cards/import/json.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cards/import/cells.h"
#include "bingoctl/cards/import/numbering.h"
#include "bingoctl/files/table/heading.h"
#include "bingoctl/files/table/json_list.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    DEEPEST = 4 /* a file, its cards, a strip of them, and one */
};

struct reader {
    struct card_pile *pile;
    const char *choice;
    const char *key; /* of the cards' numbers, once it is known */
    struct card_cells cells;
    char numbers[LIMIT_CELLS][JSON_NUMBER_SIZE];
    char label[CARD_LABEL_SIZE];
};

/* The arrays that make a card: its rows, its columns, or one with all its cells. */
struct grid {
    json_t *lines[FORMAT_MOST_COLUMNS];
    size_t count;
    bool by_columns;
};

static bool is_container(const json_t *value)
{
    return json_is_array(value) || json_is_object(value);
}

static bool is_flat(json_t *item)
{
    bool flat = json_array_size(item) > 0 ||
                json_object_size(item) >= (size_t)LIMIT_SIDE_MIN * LIMIT_SIDE_MIN - 1;
    for (size_t i = 0; i < json_array_size(item); i++)
        flat &= !is_container(json_array_get(item, i));
    for (void *at = json_object_iter(item); at; at = json_object_iter_next(item, at))
        flat &= !is_container(json_object_iter_value(at));
    return flat;
}

const json_t *card_json_table(json_t *file)
{
    json_t *cards = json_is_object(file) ? json_object_get(file, "cards") : file;
    for (size_t i = 0; i < json_array_size(cards); i++)
        if (!is_flat(json_array_get(cards, i)))
            return NULL;
    return json_array_size(cards) > 0 ? cards : NULL;
}

/* A cell may be an object that also says whether it is marked. */
static const char *cell_text(const json_t *cell, char room[JSON_NUMBER_SIZE])
{
    static const char *const keys[] = {"value", "number", "num", "text", "word"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys) && json_is_object(cell); i++)
        cell = json_object_get(cell, keys[i]) ? json_object_get(cell, keys[i]) : cell;
    return json_is_boolean(cell) ? "" : json_cell_text(cell, room);
}

static bool is_line(json_t *value)
{
    char room[JSON_NUMBER_SIZE];
    json_t *first = json_array_get(value, 0);
    for (void *at = json_object_iter(first); at; at = json_object_iter_next(first, at))
        if (is_container(json_object_iter_value(at)))
            return false;
    return first && !json_is_boolean(first) && cell_text(first, room) &&
           !json_is_array(json_array_get(value, 1));
}

/* A row is an array, or an object with a key for each column. */
static json_t *item_of(const struct format *format, json_t *line, size_t index)
{
    for (void *at = json_object_iter(line); at; at = json_object_iter_next(line, at))
        if (card_names_column(format, json_object_iter_key(at)) == (int)index)
            return json_object_iter_value(at);
    return json_array_get(line, index);
}

static size_t length_of(const struct format *format, const json_t *line)
{
    return json_is_object(line) ? (size_t)format->columns : json_array_size(line);
}

/* The row that a key such as "row1" names; -1 for any other. */
static int row_of(const struct format *format, const char *key)
{
    const char *digits = key + strcspn(key, "123456789");
    const long row = card_pile_number(digits);
    return row >= 1 && row <= format->rows &&
                   (g_ascii_strncasecmp(key, "row", 3) == 0 ||
                    g_ascii_strncasecmp(key, "fila", 4) == 0)
               ? (int)row - 1
               : -1;
}

static bool as_grid(const struct format *format, json_t *value, struct grid *grid)
{
    json_t *first = json_array_get(value, 0);
    *grid = (struct grid){0};
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        const int column = card_names_column(format, json_object_iter_key(at));
        const int line = column >= 0 ? column : row_of(format, json_object_iter_key(at));
        if (line >= 0 && is_line(json_object_iter_value(at))) {
            grid->lines[line] = json_object_iter_value(at);
            grid->by_columns = column >= 0;
            grid->count = (size_t)(column >= 0 ? format->columns : format->rows);
        }
    }
    const bool has_rows =
        json_is_object(first)
            ? item_of(format, first, 0) && !json_is_array(item_of(format, first, 0))
            : is_line(first) && json_array_size(first) <= FORMAT_MOST_COLUMNS;
    if (is_line(value) && json_array_size(value) + 1 >= (size_t)format_cells(format))
        grid->lines[grid->count++] = value;
    else if (has_rows && json_array_size(value) <= FORMAT_MOST_COLUMNS)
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
    if (json_array_size(card) == 2 && !is_container(json_array_get(card, 0)))
        return as_grid(format, json_array_get(card, 1), grid);
    for (void *at = json_object_iter(card); at; at = json_object_iter_next(card, at)) {
        const char *key = json_object_iter_key(at);
        if (!as_grid(format, json_object_iter_value(at), &member))
            continue;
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

static bool take_cells(struct reader *in, const struct grid *grid)
{
    const struct format *format = &in->pile->format;
    const size_t length = length_of(format, grid->lines[0]);
    const bool turned =
        grid->count > 1 &&
        (grid->count == length ? grid->by_columns : grid->count != (size_t)format->rows);
    const size_t total = grid->count * length;
    if (total > LIMIT_CELLS || !card_cells_can_be(format, (int)total) ||
        (grid->count > 1 && (turned ? length : grid->count) != (size_t)format->rows))
        return false;
    in->cells.count = (int)total;
    for (size_t i = 0; i < grid->count; i++) {
        const size_t size = length_of(format, grid->lines[i]);
        const bool lacks_center =
            format_center(format) >= 0 && i == grid->count / 2 && size + 1 == length;
        if (size != length && !lacks_center)
            return false;
        for (size_t j = 0, at = 0; j < length; j++) {
            const size_t cell = turned ? j * grid->count + i : i * length + j;
            in->cells.line[cell] = in->pile->count + 1;
            in->cells.text[cell] =
                lacks_center && j == length / 2
                    ? ""
                    : cell_text(item_of(format, grid->lines[i], at++), in->numbers[cell]);
            if (!in->cells.text[cell])
                return false;
        }
    }
    return true;
}

static void set_label(struct reader *in, const char *text)
{
    if (text && card_names_caption(text, in->label) != CAPTION_SURE)
        text_copy(in->label, sizeof in->label, text);
    in->cells.label = text && g_strcmp0(in->choice, "0") != 0 ? in->label : NULL;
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

/* The first card's keys decide for all. */
static bool find_key(struct reader *in, json_t *card, struct error *err)
{
    const char *best = NULL;
    const char *rival = NULL;
    int best_rank = 0;
    for (void *at = json_object_iter(card); at; at = json_object_iter_next(card, at)) {
        char room[JSON_NUMBER_SIZE];
        const char *key = json_object_iter_key(at);
        const int rank = rank_of(in, key, json_cell_text(json_object_iter_value(at), room));
        if (rank > best_rank) {
            best = key;
            best_rank = rank;
            rival = NULL;
        } else if (best && rank == best_rank &&
                   !json_equal(json_object_iter_value(at), json_object_get(card, best))) {
            rival = key;
        }
    }
    if (rival)
        return card_numbering_refuse(in->pile, best, rival, err);
    if (!best && in->choice && strcmp(in->choice, "0") != 0)
        return error_set(
            err, CODE_NOT_FOUND,
            _("%s: the first card has no key \"%s\"; name another with {--card-column}"),
            in->pile->name, in->choice);
    in->key = best;
    return true;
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
    char room[JSON_NUMBER_SIZE];
    if (!take_cells(in, grid))
        return refuse_item(in, err);
    if (!name && !in->key && !find_key(in, card, err))
        return false;
    if (!name && json_is_object(card))
        name = in->key ? json_cell_text(json_object_get(card, in->key), room) : NULL;
    else if (!name && json_array_size(card) == 2)
        name = json_cell_text(json_array_get(card, 0), room);
    set_label(in, name);
    return card_cells_add(in->pile, &in->cells, err);
}

/* name is the key of a value in an object of cards, or NULL. */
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

bool card_json_read(json_t *file, const char *choice, struct card_pile *pile, struct error *err)
{
    struct reader in = {pile, .choice = choice};
    return read_value(&in, file, NULL, 0, err);
}
