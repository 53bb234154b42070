/* The pattern becomes a binary decision diagram. A node asks whether one cell is marked, and both
 * answers lead to a node of the next cell. Ways of marking the first cells that leave the same
 * things to do share a node, so lines on a 7x7 card take thousands of nodes and not 2^49. The sets
 * that win are then the paths that end in WON. */
#include "common/game/odds_count.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/param.h>

/* No path from LOST wins, whichever cell is next. WON comes after the last cell. */
enum {
    LOST,
    WON
};

struct node {
    uint32_t unmarked;
    uint32_t marked;
};

/* From pairs of nodes to nodes, by open addressing. A slot that holds LOST is empty. */
struct pair_map {
    struct slot {
        struct node pair;
        uint32_t node;
    } * slots;
    size_t size; /* a power of two */
    size_t used;
};

struct diagram {
    int cells[LIMIT_CELLS]; /* those that are asked about, in order */
    int depth;
    GArray *nodes;         /* each after the two that it leads to */
    struct pair_map known; /* finds a node by its two successors */
    int64_t steps_left;
};

static void pair_map_free(struct pair_map *map)
{
    g_free(map->slots);
}

static void diagram_free(struct diagram *diagram)
{
    g_array_unref(diagram->nodes);
    pair_map_free(&diagram->known);
}

static struct pair_map pair_map_new(size_t size)
{
    return (struct pair_map){g_new0(struct slot, size), size, 0};
}

/* The pair's slot, or the empty one where it belongs. */
static struct slot *pair_map_find(const struct pair_map *map, struct node pair)
{
    const uint64_t hash = ((uint64_t)pair.unmarked << 32 | pair.marked) * 0x9E3779B97F4A7C15U;
    for (size_t at = hash >> (64 - __builtin_ctzll(map->size));; at++) {
        struct slot *slot = &map->slots[at & (map->size - 1)];
        if (slot->node == LOST ||
            (slot->pair.unmarked == pair.unmarked && slot->pair.marked == pair.marked))
            return slot;
    }
}

static void pair_map_add(struct pair_map *map, struct node pair, uint32_t node)
{
    *pair_map_find(map, pair) = (struct slot){pair, node};
    if (++map->used < map->size / 4 * 3)
        return;
    struct pair_map larger = pair_map_new(2 * map->size);
    for (size_t i = 0; i < map->size; i++)
        if (map->slots[i].node != LOST)
            *pair_map_find(&larger, map->slots[i].pair) = map->slots[i];
    larger.used = map->used;
    pair_map_free(map);
    *map = larger;
}

static struct node node_at(const struct diagram *diagram, uint32_t index)
{
    return g_array_index(diagram->nodes, struct node, index);
}

static uint32_t append_node(struct diagram *diagram, struct node node)
{
    return g_array_append_val(diagram->nodes, node)->len - 1;
}

/* The one node that leads to these two. */
static uint32_t node_of(struct diagram *diagram, uint32_t unmarked, uint32_t marked)
{
    const struct node node = {unmarked, marked};
    if (marked == LOST)
        return LOST;
    uint32_t found = pair_map_find(&diagram->known, node)->node;
    if (found == LOST) {
        found = append_node(diagram, node);
        pair_map_add(&diagram->known, node, found);
    }
    return found;
}

/* Builds the diagram that wins when `need` of a mask's cells are marked, starting from the last
 * cell. */
static uint32_t build_mask(struct diagram *diagram, uint64_t mask, int need)
{
    uint32_t lacking[LIMIT_CELLS + 1] = {WON}; /* by how many marks are still needed */

    for (int level = diagram->depth - 1; level >= 0; level--) {
        const int counts = (int)(mask >> diagram->cells[level] & 1);
        for (int n = need; n >= 0; n--)
            lacking[n] = node_of(diagram, lacking[n], lacking[MAX(0, n - counts)]);
    }
    return lacking[need];
}

/* Returns the OR of two nodes that ask about the same cell. If steps_left runs out, the result is
 * meaningless. */
static uint32_t either(struct diagram *diagram, struct pair_map *done, uint32_t a, uint32_t b)
{
    const struct node pair = {MIN(a, b), MAX(a, b)};
    if (pair.unmarked == LOST || a == b)
        return pair.marked;
    uint32_t node = pair_map_find(done, pair)->node;
    if (node != LOST || --diagram->steps_left < 0)
        return node;

    const struct node first = node_at(diagram, a);
    const struct node second = node_at(diagram, b);
    const uint32_t unmarked = either(diagram, done, first.unmarked, second.unmarked);
    node = node_of(diagram, unmarked, either(diagram, done, first.marked, second.marked));
    pair_map_add(done, pair, node);
    return node;
}

static int compare_masks(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Joins the masks' diagrams in pairs, then those in pairs, and so on, which keeps most diagrams
 * small. The masks are sorted first, so that neighbours have much in common. */
static uint32_t build_pattern(struct diagram *diagram, struct pattern pattern, uint64_t free_cells)
{
    uint32_t parts[LIMIT_MASKS] = {LOST};

    qsort(pattern.masks, (size_t)pattern.mask_count, sizeof *pattern.masks, compare_masks);
    for (int i = 0; i < pattern.mask_count; i++)
        parts[i] = build_mask(diagram, pattern.masks[i],
                              pattern_lacking(&pattern, pattern.masks[i], free_cells));
    for (int apart = 1; apart < pattern.mask_count; apart *= 2)
        for (int i = 0; i + apart < pattern.mask_count; i += 2 * apart) {
            SCOPED(pair_map) done = pair_map_new(256);
            parts[i] = either(diagram, &done, parts[i], parts[i + apart]);
        }
    return parts[0];
}

/* Counts the paths from each node to WON with no marks, then with one, and so on. */
static void count_paths(const struct diagram *diagram, uint32_t root,
                        uint64_t wins[LIMIT_CELLS + 1])
{
    uint64_t *counts = g_new0(uint64_t, 2 * (size_t)diagram->nodes->len);

    for (int marks = 0; marks <= diagram->depth; marks++) {
        uint64_t *paths = counts + (marks % 2 ? diagram->nodes->len : 0);
        const uint64_t *one_fewer = counts + (marks % 2 ? 0 : diagram->nodes->len);
        paths[WON] = marks == 0;
        for (uint32_t i = WON + 1; i <= root; i++)
            paths[i] = paths[node_at(diagram, i).unmarked] + one_fewer[node_at(diagram, i).marked];
        wins[marks] = paths[root];
    }
    g_free(counts);
}

bool odds_count(const struct pattern *pattern, const struct format *format,
                uint64_t wins[LIMIT_CELLS + 1])
{
    const uint64_t free_cells = format->free_center ? format_center_mask(format) : 0;
    SCOPED(diagram) diagram = {.known = pair_map_new(256)};
    uint64_t used = 0;

    for (int i = 0; i < pattern->mask_count; i++)
        used |= pattern->masks[i] & ~free_cells;
    for (int cell = format_cells(format) - 1; cell >= 0; cell--)
        if (used >> cell & 1)
            diagram.cells[diagram.depth++] = cell;
    diagram.steps_left = diagram.depth > LIMIT_ODDS_SURE_CELLS ? LIMIT_ODDS_STEPS : INT64_MAX;
    diagram.nodes = g_array_new(FALSE, FALSE, sizeof(struct node));
    while (diagram.nodes->len <= WON)
        append_node(&diagram, (struct node){0});

    const uint32_t root = build_pattern(&diagram, *pattern, free_cells);
    if (diagram.steps_left < 0)
        return false;
    for (int marks = 0; marks <= LIMIT_CELLS; marks++)
        wins[marks] = 0;
    count_paths(&diagram, root, wins);
    /* A cell that no mask has may be marked or not. */
    for (int cells = diagram.depth; cells < format_cells(format) - format->free_center; cells++)
        for (int marks = cells + 1; marks > 0; marks--)
            wins[marks] += wins[marks - 1];
    return true;
}
