/* Where the programs are, and where daemons listen and keep their state. The caller frees the
 * paths. */
#pragma once

#include <sys/un.h>

#include "common/util/error.h"

#define PLACES_SYSTEM_SOCKET "/run/bingo/bingod.sock"

/* Files in the state folder. A daemon holds the lock for as long as it runs, and writes its
 * socket's path into that file. */
#define PLACES_DATABASE_NAME "bingo.db"
#define PLACES_LOCK_NAME "bingod.lock"

/* What a daemon says on --ready-fd. Anything else is the reason why it could not start. */
#define PLACES_READY "ready"
#define PLACES_TAKEN "taken" /* another daemon holds the lock */

/* The socket of the user's own daemon. Makes its folder, and fails unless that is private. */
char *places_user_socket(struct error *err);

/* The state folder of the user's own daemon, which may not exist yet. */
char *places_user_state(struct error *err);

/* name within the folder of the running program. */
char *places_beside_program(const char *name);

/* Makes a folder and any that are missing above it. */
bool places_make_folder(const char *path, int mode, struct error *err);

/* Fails for a path that is too long for a socket. */
bool places_address(struct sockaddr_un *address, const char *path, struct error *err);

/* A connected, non-blocking socket; or -1, with the cause in errno. */
int places_connect(const struct sockaddr_un *address);
