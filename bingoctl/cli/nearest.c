#include "bingoctl/cli/nearest.h"

#include <glib.h>
#include <string.h>

#include "common/limits.h"
#include "common/util/text.h"

/* The fewest letters to add, drop, change or swap to make one name of the other. */
static int edit_distance(const char *a, const char *b)
{
    const int a_size = (int)strnlen(a, LIMIT_NAME);
    const int b_size = (int)strnlen(b, LIMIT_NAME);
    int cost[LIMIT_NAME + 1][LIMIT_NAME + 1] = {0};
    for (int i = 0; i <= a_size; i++)
        for (int j = 0; j <= b_size; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = MIN(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                           MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[a_size][b_size];
}

/* A name without case, accents, spaces, hyphens or underscores. The caller frees it. */
static char *squeeze(const char *name)
{
    char *key = text_normalize(name, TEXT_LOOSE);
    char *to = key;
    for (const char *from = key; *from; from++)
        if (!strchr(" -_", *from))
            *to++ = *from;
    *to = '\0';
    return key;
}

enum nearness nearest_judge(const char *typed, const char *name)
{
    g_autofree char *given = squeeze(typed);
    g_autofree char *key = squeeze(name);
    const size_t length = strlen(given);
    const int slips = edit_distance(given, key);

    if (slips == 0)
        return NEAR_SAME;
    if (slips == 1 && length >= 3)
        return NEAR_ONE_SLIP;
    if (length >= 3 && strstr(key, given))
        return NEAR_PART_OF_IT;
    return slips == 2 && length >= 6 ? NEAR_TWO_SLIPS : NEAR_NOT;
}

void nearest_offer(struct nearest *search, const char *word, const char *name)
{
    const enum nearness nearness = nearest_judge(search->typed, word);
    if (nearness < (search->name ? search->nearness : NEAR_NOT)) {
        search->name = name;
        search->nearness = nearness;
    }
}
