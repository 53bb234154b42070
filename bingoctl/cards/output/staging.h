/* A hidden folder within the output folder, where files are made before anyone can see them. While
 * it is open, no other run writes to that output folder. */
#pragma once

#include <stdio.h>

#include "bingoctl/cards/output/progress.h"
#include "common/util/error.h"

struct staging {
    const char *folder;
    int folder_fd; /* holds the lock */
    int fd;
    int made_folders; /* how many of the path's last folders did not exist before */
};

/* Makes the output folder if need be, waits for other runs to leave it, and clears away what a
 * killed one left. Close it even if this fails. */
bool staging_open(struct staging *staging, const char *folder, const struct progress *progress,
                  struct error *err);

/* Writes a whole file. Threads may do so at once. */
bool staging_write(const struct staging *staging, const char *name, const void *bytes, size_t size,
                   struct error *err);

/* The same, into a file that was written empty. */
bool staging_fill(const struct staging *staging, const char *name, const void *bytes, size_t size,
                  struct error *err);

/* Starts a file that is written bit by bit. */
FILE *staging_create(const struct staging *staging, const char *name, struct error *err);

/* Closes such a file once it is on the disk. */
bool staging_finish(const struct staging *staging, const char *name, FILE *stream,
                    struct error *err);

/* Fails, with errno as the reason why a file of the output folder cannot be written. */
bool staging_fail(const struct staging *staging, const char *name, struct error *err);

/* Publishes all the files in one step, if the output folder was made for them and holds nothing
 * else. Moving them one by one takes nearly as long as writing them. */
bool staging_become_folder(const struct staging *staging);

/* Removes whatever was not published, and also the output folder if this run made it and it is
 * empty. */
void staging_close(struct staging *staging);
