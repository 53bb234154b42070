#include "bingoctl/http/speech_server.h"

#include <event2/event.h>
#include <fcntl.h>
#include <unistd.h>

#include "bingoctl/cli/language.h"
#include "bingoctl/cli/voice.h"
#include "bingoctl/http/reply.h"
#include "common/util/clock.h"
#include "common/util/descriptors.h"
#include "common/util/i18n.h"
#include "common/util/text.h"

enum {
    PIECE = 64 * KIB,
    LONGEST_WAV = 4 * MIB, /* about a minute and a half */
    WAV_HEADER = 44,
    /* Where the header has the size of what follows: in the file, and of the samples. */
    FILE_SIZE_AT = 4,
    SAMPLES_SIZE_AT = 40,
};

struct waiter {
    struct evhttp_request *request;
    char language[LIMIT_LANGUAGE + 1];
    char text[LIMIT_SPOKEN_TEXT + 1];
};

static char *name_of(const struct waiter *waiter)
{
    return g_strconcat(waiter->language, " ", waiter->text, NULL);
}

static GBytes *find(const struct speech_server *server, const struct waiter *waiter)
{
    g_autofree char *name = name_of(waiter);
    return kept_find(&server->kept, name);
}

static void answer(const struct speech_server *server, struct waiter *waiter)
{
    GBytes *wav = find(server, waiter);

    if (wav)
        reply_bytes(waiter->request, "audio/wav", wav);
    else
        reply_text(waiter->request, HTTP_NOTIMPLEMENTED,
                   _("This computer cannot speak that language. It needs the program espeak-ng."));
    g_free(waiter);
}

static void put_size(GString *wav, size_t at)
{
    const uint32_t size = GUINT32_TO_LE((uint32_t)(wav->len - at - sizeof size));
    memcpy(wav->str + at, &size, sizeof size);
}

static void hang_up(struct speech_server *server)
{
    close(event_get_fd(server->pipe));
    g_clear_pointer(&server->pipe, event_free);
    g_string_free(g_steal_pointer(&server->wav), TRUE);
}

static void speak_next(struct speech_server *server);

static void on_sound(evutil_socket_t fd, short what, void *data)
{
    struct speech_server *server = data;
    const ssize_t got = what == EV_TIMEOUT ? -1 : descriptors_read(fd, server->wav, PIECE);

    if (got > 0 && server->wav->len < LONGEST_WAV)
        return;
    struct waiter *waiter = g_queue_pop_head(&server->waiting);
    if (got >= 0 && server->wav->len > WAV_HEADER) {
        g_autofree char *name = name_of(waiter);
        /* Into a pipe, espeak-ng writes the header before it knows the length. */
        put_size(server->wav, FILE_SIZE_AT);
        put_size(server->wav, SAMPLES_SIZE_AT);
        kept_add(&server->kept, name, server->wav->str, server->wav->len, LIMIT_WEB_SPEECH);
    }
    hang_up(server);
    answer(server, waiter);
    speak_next(server);
}

/* Returns false if the waiter's page has gone, or nothing can speak. */
static bool start(struct speech_server *server, const struct waiter *waiter)
{
    struct evhttp_connection *connection = evhttp_request_get_connection(waiter->request);
    const struct timeval patience = clock_interval(LIMIT_SILENCE_MS);
    g_autofree char *line = voice_line(waiter->text);
    int ends[2];

    if (!connection || pipe2(ends, O_CLOEXEC) != 0)
        return false;
    const int input = descriptors_in_memory(line, strlen(line));
    const bool ok = input >= 0 && voice_start(waiter->language, input, ends[1], NULL);
    close(input);
    close(ends[1]);
    if (!ok) {
        close(ends[0]);
        return false;
    }
    server->wav = g_string_new(NULL);
    server->pipe = event_new(evhttp_connection_get_base(connection), ends[0], EV_READ | EV_PERSIST,
                             on_sound, server);
    event_add(server->pipe, &patience);
    return true;
}

static void speak_next(struct speech_server *server)
{
    for (struct waiter *first; !server->pipe && (first = g_queue_peek_head(&server->waiting));)
        if (find(server, first) || !start(server, first))
            answer(server, g_queue_pop_head(&server->waiting));
}

/* A long text is cut short. Control characters would be orders to espeak-ng. */
static bool read_query(struct waiter *waiter)
{
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(waiter->request));
    g_autoptr(GHashTable) values =
        g_uri_parse_params(query ? query : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    const char *text = values ? g_hash_table_lookup(values, "text") : NULL;
    const char *language = values ? g_hash_table_lookup(values, "language") : NULL;

    if (!text || !*text || (language && !language_read_tag(waiter->language, language)))
        return false;
    text_copy(waiter->text, sizeof waiter->text, text);
    text_scrub(waiter->text);
    return true;
}

void speech_server_serve(struct speech_server *server, struct evhttp_request *request)
{
    struct waiter waiter = {.request = request};

    if (!read_query(&waiter)) {
        reply_text(request, HTTP_BADREQUEST, _("Give a text, and a language's code."));
    } else if (find(server, &waiter)) {
        answer(server, g_memdup2(&waiter, sizeof waiter));
    } else if (server->waiting.length >= LIMIT_WEB_CONNECTIONS) {
        reply_text(request, HTTP_SERVUNAVAIL, _("The desk is busy. Try again in a moment."));
    } else {
        g_queue_push_tail(&server->waiting, g_memdup2(&waiter, sizeof waiter));
        speak_next(server);
    }
}

void speech_server_close(struct speech_server *server)
{
    if (server->pipe)
        hang_up(server);
    while (server->waiting.length > 0)
        answer(server, g_queue_pop_head(&server->waiting));
    kept_forget(&server->kept);
}
