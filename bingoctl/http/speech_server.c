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

struct hearer {
    struct server *http;
    struct evhttp_request *request; /* NULL once its page has gone */
};

/* One text, and all who wait to hear it. */
struct speech {
    char language[LIMIT_LANGUAGE + 1];
    char text[LIMIT_SPOKEN_TEXT + 1];
    char name[LIMIT_LANGUAGE + LIMIT_SPOKEN_TEXT + 2]; /* both of those */
    char address[INET6_ADDRSTRLEN];                    /* of the page that asked first */
    GSList *hearers;
};

static void reply_with(struct evhttp_request *request, GBytes *wav)
{
    if (wav)
        reply_bytes(request, "audio/wav", wav);
    else
        reply_text(request, HTTP_NOTIMPLEMENTED,
                   _("This computer cannot speak that language. It needs the program espeak-ng."));
}

static void answer_first(struct speech_server *server)
{
    g_autofree struct speech *speech = g_queue_pop_head(&server->waiting);

    for (GSList *each = speech->hearers; each; each = each->next) {
        struct hearer *hearer = each->data;
        struct evhttp_request *request = server_take(hearer->http, &hearer->request);
        if (request)
            reply_with(request, kept_find(&server->kept, speech->name));
    }
    g_slist_free_full(speech->hearers, g_free);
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
    const struct speech *speech = g_queue_peek_head(&server->waiting);
    if (got >= 0 && server->wav->len > WAV_HEADER) {
        /* Into a pipe, espeak-ng writes the header before it knows the length. */
        put_size(server->wav, FILE_SIZE_AT);
        put_size(server->wav, SAMPLES_SIZE_AT);
        kept_add(&server->kept, speech->name, server->wav->str, server->wav->len, LIMIT_WEB_SPEECH);
    }
    hang_up(server);
    answer_first(server);
    speak_next(server);
}

/* Returns false if nothing can speak. */
static bool start(struct speech_server *server, const struct speech *speech)
{
    const struct timeval patience = clock_interval(LIMIT_SILENCE_MS);
    g_autofree char *line = voice_line(speech->text);
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    const int input = descriptors_in_memory(line, strlen(line));
    const bool ok = input >= 0 && voice_start(speech->language, input, ends[1], NULL);
    close(input);
    close(ends[1]);
    if (!ok) {
        close(ends[0]);
        return false;
    }
    server->wav = g_string_new(NULL);
    server->pipe = event_new(server->base, ends[0], EV_READ | EV_PERSIST, on_sound, server);
    event_add(server->pipe, &patience);
    return true;
}

static void speak_next(struct speech_server *server)
{
    while (!server->pipe && server->waiting.length > 0 &&
           !start(server, g_queue_peek_head(&server->waiting)))
        answer_first(server);
}

/* A long text is cut short. Control characters would be orders to espeak-ng. */
static bool read_request(struct speech *speech, struct evhttp_request *request)
{
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    g_autoptr(GHashTable) values =
        g_uri_parse_params(query ? query : "", -1, "&", G_URI_PARAMS_WWW_FORM, NULL);
    const char *text = values ? g_hash_table_lookup(values, "text") : NULL;
    const char *language = values ? g_hash_table_lookup(values, "language") : NULL;

    if (!text || !*text || (language && !language_read_tag(speech->language, language)))
        return false;
    text_copy(speech->text, sizeof speech->text, text);
    text_scrub(speech->text);
    g_snprintf(speech->name, sizeof speech->name, "%s %s", speech->language, speech->text);
    address_of_peer(speech->address,
                    evhttp_connection_get_addr(evhttp_request_get_connection(request)));
    return true;
}

/* The same speech among those that wait, to which it is added if need be. NULL if there is no room:
 * a call is of no use unless it is spoken at once, so the queue is short. */
static struct speech *enqueue(struct speech_server *server, const struct speech *asked)
{
    unsigned from_there = 0;

    for (GList *each = server->waiting.head; each; each = each->next) {
        struct speech *speech = each->data;
        if (strcmp(speech->name, asked->name) == 0)
            return speech;
        from_there += *asked->address && strcmp(speech->address, asked->address) == 0;
    }
    if (server->waiting.length >= LIMIT_SPEECHES || from_there >= LIMIT_ADDRESS_SPEECHES)
        return NULL;
    g_queue_push_tail(&server->waiting, g_memdup2(asked, sizeof *asked));
    return g_queue_peek_tail(&server->waiting);
}

void speech_server_serve(struct speech_server *server, struct server *http,
                         struct evhttp_request *request)
{
    struct speech asked = {0};
    struct speech *speech;

    server->base = evhttp_connection_get_base(evhttp_request_get_connection(request));
    if (!read_request(&asked, request)) {
        reply_text(request, HTTP_BADREQUEST, _("Give a text, and a language's code."));
    } else if (kept_find(&server->kept, asked.name)) {
        reply_with(request, kept_find(&server->kept, asked.name));
    } else if (!(speech = enqueue(server, &asked))) {
        reply_text(request, HTTP_SERVUNAVAIL, _("Too much is waiting to be spoken."));
    } else {
        struct hearer *hearer = g_new(struct hearer, 1);
        hearer->http = http;
        server_hold(http, request, &hearer->request);
        speech->hearers = g_slist_prepend(speech->hearers, hearer);
        speak_next(server);
    }
}

void speech_server_close(struct speech_server *server)
{
    if (server->pipe)
        hang_up(server);
    while (server->waiting.length > 0)
        answer_first(server);
    kept_forget(&server->kept);
}
