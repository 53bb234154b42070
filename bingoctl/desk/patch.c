#include "bingoctl/desk/patch.h"

#include <string.h>

#include "common/wire/refusal.h"

static void add_if_changed(json_t *patch, const char *key, json_t *before, json_t *after)
{
    json_t *inner = patch_between(before, after);

    if (inner)
        json_object_set_new(patch, key, inner);
}

/* In the same order too, since the pages compare parts of the state as text. */
static bool have_same_keys(json_t *before, json_t *after)
{
    void *a = json_object_iter(before);
    void *b = json_object_iter(after);

    while (a && b && strcmp(json_object_iter_key(a), json_object_iter_key(b)) == 0) {
        a = json_object_iter_next(before, a);
        b = json_object_iter_next(after, b);
    }
    return !a && !b;
}

json_t *patch_between(json_t *before, json_t *after)
{
    const bool are_alike_objects =
        json_is_object(before) && json_is_object(after) && have_same_keys(before, after);
    const bool are_alike_arrays = json_is_array(before) && json_is_array(after) &&
                                  json_array_size(before) == json_array_size(after);
    const char *key;
    json_t *value;
    size_t i;

    if (json_equal(before, after))
        return NULL;
    if (!are_alike_objects && !are_alike_arrays)
        return json_pack("[O]", after);
    json_t *patch = json_object();
    json_array_foreach(after, i, value)
        add_if_changed(patch, DECIMAL(i), json_array_get(before, i), value);
    json_object_foreach(after, key, value)
        add_if_changed(patch, key, json_object_get(before, key), value);
    return patch;
}
