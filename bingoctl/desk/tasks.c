#include "bingoctl/desk/tasks.h"

#include <glib.h>

#include "bingoctl/cli/output.h"
#include "bingoctl/http/reply.h"
#include "common/util/i18n.h"

enum {
    HTTP_UNDER_WAY = 202
};

/* jansson keeps an object's keys in the order in which they came. */
static void forget_oldest(json_t *tasks)
{
    const char *key;
    json_t *result;
    json_object_foreach(tasks, key, result) {
        if (!json_is_null(result)) {
            json_object_del(tasks, key);
            return;
        }
    }
}

void tasks_serve(const struct asked *asked, task_starter *start)
{
    json_t *tasks = asked->app->tasks;
    const char *given = member_text(asked->body, "key");
    /* A seller cannot ask for the result of a host's task, or of another seller's. */
    g_autofree char *whose = g_strjoin("\n", DECIMAL(asked_night(asked)),
                                       asked->seller ? asked->seller->name : "", given, NULL);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, whose, -1);

    if (!*given || strlen(given) >= TASK_KEY_SIZE) {
        tasks_refuse_request(asked->request);
        return;
    }
    if (!json_object_get(tasks, key)) {
        if (json_object_size(tasks) >= LIMIT_DESK_RESULTS)
            forget_oldest(tasks);
        json_object_set_new(tasks, key, json_null());
        start(asked, key);
    }
    json_t *result = json_object_get(tasks, key);
    reply_json(asked->request, json_is_null(result) ? HTTP_UNDER_WAY : HTTP_OK,
               json_incref(result));
}

void tasks_finish(struct app *app, const char *key, json_t *result)
{
    if (*key)
        json_object_set(app->tasks, key, result);
    json_decref(result);
}

json_t *tasks_failure(const struct error *err)
{
    return json_pack("{sb so}", "ok", false, "error", output_note_json(NOTE_OF(err)));
}

void tasks_fail(struct app *app, const char *key, const struct error *err)
{
    tasks_finish(app, key, tasks_failure(err));
}

json_t *tasks_stale(void)
{
    return json_pack("{sb sb}", "ok", true, "stale", true);
}

bool tasks_refuse(struct error *err)
{
    return error_set(err, CODE_NOT_ALLOWED, _("The desk does not take that request."));
}

void tasks_refuse_request(struct evhttp_request *request)
{
    struct error err;
    tasks_refuse(&err);
    reply_text(request, HTTP_BADREQUEST, err.text);
}
