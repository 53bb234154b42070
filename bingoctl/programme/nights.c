#include "bingoctl/programme/nights.h"

#include <glib.h>
#include <string.h>
#include <unistd.h>

#include "bingoctl/files/file_name.h"
#include "bingoctl/files/index.h"
#include "bingoctl/programme/printed.h"
#include "common/util/text.h"
#include "common/wire/places.h"

char *programme_nights_source(const struct programme_file *file)
{
    g_autofree char *source = g_canonicalize_filename(file->path, NULL);
    return g_strdup(text_is_clean(source, LIMIT_PROGRAMME_PATH) ? source : "");
}

static void add_run(char **runs, size_t *count, const char *run, struct pool *pool)
{
    for (size_t i = 0; i < *count; i++)
        if (strcmp(runs[i], run) == 0)
            return;
    if (*count < LIMIT_NIGHT_GAMES)
        runs[(*count)++] = pool_text(pool, run);
}

static void list_runs(const struct programme_file *file, Bingo__Plan *plan, struct pool *pool)
{
    plan->runs = pool_new(pool, LIMIT_NIGHT_GAMES, sizeof *plan->runs);
    plan->own_runs = pool_new(pool, LIMIT_NIGHT_GAMES, sizeof *plan->own_runs);
    for (size_t i = 0; i < file->programme->n_items; i++) {
        const struct programme_game *game = &file->games[i];
        SCOPED(deck_info) info = {0};
        if (!game->index || !index_read_info(game->index, &info, ERROR_IGNORED))
            continue;
        if (game->source == DECK_DEALT)
            add_run(plan->runs, &plan->n_runs, info.run, pool);
        else
            add_run(plan->own_runs, &plan->n_own_runs, info.run, pool);
    }
    /* The printed books count too, though their games may all have other names by now. */
    for (size_t i = 0; i < json_array_size(file->printed); i++) {
        const json_t *entry = json_array_get(file->printed, i);
        if (json_object_get(entry, "dealt"))
            add_run(plan->runs, &plan->n_runs, programme_printed_text(entry, "run"), pool);
    }
}

const Bingo__Standing *programme_nights_ask(struct programme_file *file, struct link *link,
                                            struct error *err)
{
    g_autofree char *source = programme_nights_source(file);
    Bingo__Plan plan = BINGO__PLAN__INIT;

    list_runs(file, &plan, &file->pool);
    plan.source = source;
    plan.currency = file->programme->currency;
    plan.jackpots = file->programme->jackpots;
    plan.n_jackpots = file->programme->n_jackpots;
    const Bingo__Reply *reply =
        link_ask(link, REQUEST(ASK_ABOUT_PLAN, ask_about_plan = &plan), &file->pool, err);
    return reply ? reply->standing : NULL;
}

/* Without a database there are no earlier nights, so no daemon need be started. */
static bool has_own_database(void)
{
    g_autofree char *folder = places_user_state(ERROR_IGNORED);
    g_autofree char *path = folder ? file_name_in(folder, PLACES_DATABASE_NAME) : NULL;
    return path && access(path, F_OK) == 0;
}

const Bingo__Standing *programme_nights_look_up(struct programme_file *file,
                                                struct connect_options daemon, struct error *err)
{
    static const Bingo__Standing nothing = BINGO__STANDING__INIT;
    const Bingo__Standing *standing = NULL;
    struct link link;

    link_init(&link, daemon, BINGO__ROLE__WATCHER);
    if (link_connect(&link, has_own_database(), err))
        standing = programme_nights_ask(file, &link, err);
    else if (link.connector.absent || !has_own_database())
        standing = &nothing;
    link_close(&link);
    for (size_t i = 0; standing && i < MIN(standing->n_pots, file->programme->n_jackpots); i++) {
        file->programme->jackpots[i]->start = standing->pots[i]->amount;
        file->programme->jackpots[i]->within = standing->pots[i]->within;
    }
    return standing;
}
