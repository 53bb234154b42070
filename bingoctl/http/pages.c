#include "bingoctl/http/pages.h"

#include <glib.h>
#include <string.h>

#include "bingoctl/cli/builtin.h"
#include "bingoctl/cli/language.h"
#include "bingoctl/http/reply.h"
#include "common/util/i18n.h"

/* NULL for a file that is not served. */
static const char *type_of(const char *name)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_has_suffix(name, types[i][0]))
            return types[i][1];
    return NULL;
}

void pages_serve(struct evhttp_request *request, const char *folder, const char *name)
{
    const struct builtin *file = builtin_find(folder, name);
    const char *type = type_of(name);

    if (file && type)
        reply_file(request, type, file->bytes, file->size);
    else
        reply_not_found(request);
}

json_t *pages_texts(const char *folder)
{
    g_auto(GStrv) sentences = g_strsplit(builtin_find(folder, "sentences.txt")->bytes, "\n", -1);
    json_t *texts = json_object();

    /* The list ends with a newline, so its last string is empty. */
    for (char **english = sentences; *english && **english; english++) {
        const char *translated = _(*english);
        if (strcmp(translated, *english) != 0)
            json_object_set_new(texts, *english, json_string(translated));
    }
    return json_pack("{ss so}", "language", language_code(), "texts", texts);
}
