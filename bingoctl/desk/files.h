/* The desk's own folder: a shelf for each kind of thing, a folder on it for each deck or night, and
 * plain files and folders in that. Nothing else can be named. */
#pragma once

#include "bingoctl/desk/app.h"

/* Whether a name is that of a visible file, with no folder in it. */
bool files_is_name(const char *name);

/* Whether a path is such a name, after those of a few folders or of none. */
bool files_is_path(const char *path);

/* The path of a folder such as "decks/a1", which is made if need be. The caller frees it. */
char *files_folder(const struct app *app, const char *folder, struct error *err);

/* The name of the folder that has a file, as files_folder takes it; NULL for a file that is
 * elsewhere. The caller frees it. */
char *files_folder_of(const struct app *app, const char *path);

/* The path of a file in such a folder, which need not exist. The caller frees it. */
char *files_path(const struct app *app, const char *folder, const char *name, struct error *err);

/* Removes a folder and all that is in it. It follows no link. */
void files_remove_tree(const char *path);

/* GET lists a shelf or gives a file, PUT takes a piece of a file, and DELETE puts a folder aside.
 */
void files_serve(const struct asked *asked);
