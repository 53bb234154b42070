/* The game and the night as one audience may see them. */
#pragma once

#include "bingoctl/web/site.h"

struct scene {
    const struct game *game;       /* or NULL */
    const Bingo__NightView *night; /* or NULL */
    struct game *own_game;
    struct pool pool;
};

/* For strangers, without anybody's name or share. It lasts until the follower's next news. */
struct scene scene_for(const struct site *site, enum audience audience);

void scene_free(struct scene *scene);
