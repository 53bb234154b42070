#include "bingoctl/files/table/json_list.h"

#include <glib.h>

#include "common/util/i18n.h"

enum {
    MOST_KEYS = 100
};

const char *json_cell_text(const json_t *value, char room[JSON_NUMBER_SIZE])
{
    if (json_is_integer(value)) {
        snprintf(room, JSON_NUMBER_SIZE, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        return room;
    }
    if (json_is_real(value))
        return g_ascii_formatd(room, JSON_NUMBER_SIZE, "%.15g", json_real_value(value));
    return json_is_null(value) ? "" : json_string_value(value);
}

static void put_value(struct tabbed *out, size_t line, size_t column, const json_t *value)
{
    char room[JSON_NUMBER_SIZE];
    const char *text = json_cell_text(value, room);
    tabbed_put(out, line, column, text ? text : "");
}

/* With item NULL, the header. */
static void put_object(struct tabbed *out, size_t line, json_t *first, const json_t *item)
{
    size_t column = 0;
    for (void *at = json_object_iter(first); at && column < MOST_KEYS;
         at = json_object_iter_next(first, at)) {
        if (item)
            put_value(out, line, column++, json_object_get(item, json_object_iter_key(at)));
        else
            tabbed_put(out, line, column++, json_object_iter_key(at));
    }
}

bool json_list_convert(const char *name, const json_t *list, bool columns, struct tabbed *out,
                       bool *has_header, struct error *err)
{
    json_t *first = json_array_get(list, 0);
    char room[JSON_NUMBER_SIZE];
    if (!json_is_array(list))
        return error_set(err, CODE_BAD_FILE,
                         _("%s is JSON, but not a list; save an array of strings, such as "
                           "[\"cat\", \"dog\"]"),
                         name);
    if (json_object_size(first) > 0 && !columns)
        return error_set(err, CODE_AMBIGUOUS,
                         _("%s is JSON, but not a list: its items are objects; choose one of their "
                           "keys, as in {--column \"%.40s\"}"),
                         name, json_object_iter_key(json_object_iter(first)));
    *has_header = json_is_object(first);
    put_object(out, 1, first, NULL);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (*has_header && json_is_object(item))
            put_object(out, i + 2, first, item);
        else if (columns && !*has_header && json_is_array(item))
            for (size_t column = 0; column < json_array_size(item); column++)
                put_value(out, i + 1, column, json_array_get(item, column));
        else if (!*has_header && !json_is_null(item) && json_cell_text(item, room))
            put_value(out, i + 1, 0, item);
        else
            return error_set(err, CODE_BAD_FILE,
                             _("%s is JSON, but not a list: item %zu is not a string; correct it, "
                               "or save one symbol on each line"),
                             name, i + 1);
    }
    return true;
}
