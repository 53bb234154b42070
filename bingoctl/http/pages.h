/* Serves the pages that bingoctl/pages/pages.mk has built. folder is a server's own among them:
 * "web" or "desk". */
#pragma once

#include <event2/http.h>
#include <jansson.h>

/* Answers with the folder's HTML, script, style sheet or icon of that name, or else with 404. */
void pages_serve(struct evhttp_request *request, const char *folder, const char *name);

/* An object with the user's "language", and "texts": the translations of the folder's sentences, by
 * their English. Those that would not change are left out. The caller owns it. */
json_t *pages_texts(const char *folder);
