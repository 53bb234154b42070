/* What one card costs in decks of 100,000, 1 million and 10 million. */
#include <glib.h>
#include <stdlib.h>

#include "tests/bench/house.h"
#include "tests/bench/report.h"
#include "tests/bench/trials.h"

enum {
    RUNS = 3,
    CALLS = 40,
};

enum cost {
    INDEX_TIME,
    INDEX_MEMORY,
    LOAD_TIME,
    LOAD_MEMORY,
    CALL_TIME,
    COSTS,
};

static const char *const cost_names[COSTS] = {
    [INDEX_TIME] = "index-time",   [INDEX_MEMORY] = "index-memory", [LOAD_TIME] = "load-time",
    [LOAD_MEMORY] = "load-memory", [CALL_TIME] = "call-time",
};

static const struct {
    const char *name;
    uint32_t cards;
} sizes[] = {{"100k", 100000}, {"1m", 1000000}, {"10m", 10000000}};

static double median_call(void)
{
    struct samples calls = {0};
    struct link host;
    house_connect(&host, BINGO__ROLE__HOST);
    for (int call = 0; call < CALLS; call++)
        samples_add(&calls, house_time_action(&host, house_draw_action(1)));
    link_close(&host);
    return samples_median(&calls);
}

static void measure(uint32_t cards, struct samples costs[COSTS])
{
    settle_disk();
    const struct process generate = house_generate(cards, "deck", "--index-only");
    const struct load load = house_load(INDEX_IN("deck"), "any-line", "Number: ");
    const double totals[COSTS] = {
        [INDEX_TIME] = generate.seconds, [INDEX_MEMORY] = generate.peak_bytes,
        [LOAD_TIME] = load.seconds,      [LOAD_MEMORY] = load.daemon_bytes,
        [CALL_TIME] = median_call(),
    };
    for (int cost = 0; cost < COSTS; cost++)
        samples_add(&costs[cost], totals[cost] / cards);
    house_unload(&load);
    remove_folder("deck");
}

void trial_scaling(void)
{
    struct samples costs[G_N_ELEMENTS(sizes)][COSTS] = {0};
    for (int run = 0; run < RUNS; run++)
        for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++)
            measure(sizes[size].cards, costs[size]);
    for (int cost = 0; cost < COSTS; cost++) {
        for (size_t size = 1; size < G_N_ELEMENTS(sizes); size++) {
            char *name = g_strdup_printf("scale-%s-%s", cost_names[cost], sizes[size].name);
            report_row(name, &costs[size][cost], &costs[size - 1][cost]);
            g_free(name);
        }
    }
}
