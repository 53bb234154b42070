#include "bingoctl/web/scene.h"

struct scene scene_for(const struct site *site, enum audience audience)
{
    struct scene scene = {.game = site->follower.game, .night = follower_night(&site->follower)};

    if (audience != AUDIENCE_STRANGERS)
        return scene;
    if (scene.game && scene.game->name_count > 0) {
        scene.game = scene.own_game = game_copy(scene.game);
        for (size_t i = 0; i < scene.game->name_count; i++)
            *scene.own_game->names[i].name = '\0';
    }
    if (scene.night)
        scene.night = message_copy(&scene.pool, &scene.night->base);
    for (size_t i = 0; scene.night && i < scene.night->n_items; i++)
        for (size_t stage = 0; stage < scene.night->items[i]->n_stages; stage++)
            scene.night->items[i]->stages[stage]->n_winners = 0;
    return scene;
}

void scene_free(struct scene *scene)
{
    game_free(scene->own_game);
    pool_free(&scene->pool);
}
