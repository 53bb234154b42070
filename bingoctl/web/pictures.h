/* The pictures of the list that -s names. Each is drawn again as a small PNG or JPEG, so a browser
 * never gets an SVG's script, a camera's metadata or its megabytes. */
#pragma once

#include "bingoctl/cli/command.h"
#include "bingoctl/media/bitmap.h"
#include "common/game/game.h"

struct web_picture {
    char symbol[LIMIT_SYMBOL + 1];
    char path[48]; /* on the server; it follows from the bytes, so browsers may keep them */
    char type[sizeof "image/jpeg"];
    struct bitmap bitmap;
};

struct pictures {
    struct web_picture items[LIMIT_BALLS];
    int count;
};

/* Fills zeroed pictures; there are none without -s. Free them even if this fails. */
bool pictures_load(struct pictures *pictures, const struct args *args, struct error *err);
void pictures_free(struct pictures *pictures);

/* A symbol's picture, or the one at a path; NULL if there is none. */
const struct web_picture *pictures_for(const struct pictures *pictures, const char *symbol);
const struct web_picture *pictures_at(const struct pictures *pictures, const char *path);

/* Notes on stderr if a game has pictures that are not among these. */
void pictures_check(const struct pictures *pictures, const struct game *game);
