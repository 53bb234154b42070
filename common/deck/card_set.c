#include "common/deck/card_set.h"

#include <glib.h>
#include <string.h>

#include "common/util/i18n.h"
#include "common/util/text.h"

/* The index of the first range that ends at or after number. */
static size_t find(const struct card_set *set, uint32_t number)
{
    size_t low = 0;
    size_t high = set->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (set->ranges[middle].last < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert(struct card_set *set, size_t at, struct card_range range)
{
    if (set->count >= set->room) {
        set->room = 2 * set->count + 1;
        set->ranges = g_renew(struct card_range, set->ranges, set->room);
    }
    memmove(set->ranges + at + 1, set->ranges + at, (set->count++ - at) * sizeof range);
    set->ranges[at] = range;
}

/* Removes the ranges that overlap first..last, of which the first is at index `at`. Returns the
 * smallest range that covers both them and first..last. */
static struct card_range take_out(struct card_set *set, size_t at, uint32_t first, uint32_t last)
{
    struct card_range span = {first, last};
    size_t end = at;
    while (end < set->count && set->ranges[end].first <= last)
        end++;
    if (end == at)
        return span;
    if (set->ranges[at].first < first)
        span.first = set->ranges[at].first;
    if (set->ranges[end - 1].last > last)
        span.last = set->ranges[end - 1].last;
    memmove(set->ranges + at, set->ranges + end, (set->count - end) * sizeof span);
    set->count -= end - at;
    return span;
}

void card_set_add(struct card_set *set, uint32_t first, uint32_t last)
{
    if (first > 0 && card_set_has(set, first - 1))
        first--;
    if (card_set_has(set, last + 1))
        last++;
    const size_t at = find(set, first);
    insert(set, at, take_out(set, at, first, last));
}

void card_set_remove(struct card_set *set, uint32_t first, uint32_t last)
{
    const size_t at = find(set, first);
    const struct card_range span = take_out(set, at, first, last);
    if (span.last > last)
        insert(set, at, (struct card_range){last + 1, span.last});
    if (span.first < first)
        insert(set, at, (struct card_range){span.first, first - 1});
}

void card_set_add_all(struct card_set *set, const struct card_set *others)
{
    for (size_t i = 0; i < others->count; i++)
        card_set_add(set, others->ranges[i].first, others->ranges[i].last);
}

void card_set_remove_all(struct card_set *set, const struct card_set *others)
{
    for (size_t i = 0; i < others->count; i++)
        card_set_remove(set, others->ranges[i].first, others->ranges[i].last);
}

void card_set_keep_only(struct card_set *set, const struct card_set *others)
{
    SCOPED(card_set) rest = card_set_copy(set);
    card_set_remove_all(&rest, others);
    card_set_remove_all(set, &rest);
}

uint32_t card_set_size(const struct card_set *set)
{
    uint32_t size = 0;
    for (size_t i = 0; i < set->count; i++)
        size += set->ranges[i].last - set->ranges[i].first + 1;
    return size;
}

bool card_set_has(const struct card_set *set, uint32_t number)
{
    const size_t at = find(set, number);
    return at < set->count && set->ranges[at].first <= number;
}

bool card_set_equal(const struct card_set *a, const struct card_set *b)
{
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->ranges, b->ranges, a->count * sizeof *a->ranges) == 0);
}

struct card_set card_set_copy(const struct card_set *set)
{
    return (struct card_set){g_memdup2(set->ranges, set->count * sizeof *set->ranges), set->count,
                             set->count};
}

void card_set_free(struct card_set *set)
{
    g_free(set->ranges);
    *set = (struct card_set){0};
}

static bool add_typed_range(struct card_set *set, char *text)
{
    uint64_t first;
    uint64_t last;
    char *rest = text;
    char *start = strsep(&rest, "-");
    if (!text_to_number(text_trim(start), LIMIT_CARD_NUMBER, &first) ||
        !text_to_number(text_trim(rest ? rest : start), LIMIT_CARD_NUMBER, &last) || first > last)
        return false;
    card_set_add(set, (uint32_t)first, (uint32_t)last);
    return true;
}

bool card_set_parse(struct card_set *set, const char *text, struct error *err)
{
    char *copy = g_strdup(text);
    bool ok = true;
    for (char *rest = copy; ok && rest;) {
        if (!add_typed_range(set, strsep(&rest, ",")))
            ok = error_set(err, CODE_BAD_VALUE,
                           _("\"%.80s\" is not a range of cards; write it like 1-240,300"), text);
        else if (set->count > LIMIT_CARD_RANGES)
            ok = error_set(err, CODE_TOO_LARGE, _("more than %d separate ranges of cards"),
                           LIMIT_CARD_RANGES);
    }
    g_free(copy);
    if (!ok)
        card_set_free(set);
    return ok;
}

void card_set_format(const struct card_set *set, GString *out)
{
    for (size_t i = 0; i < set->count; i++) {
        g_string_append_printf(out, "%s%u", i ? "," : "", set->ranges[i].first);
        if (set->ranges[i].last != set->ranges[i].first)
            g_string_append_printf(out, "-%u", set->ranges[i].last);
    }
}
