#include "bingoctl/web/pass.h"

#include <glib.h>
#include <sodium.h>
#include <string.h>

#include "bingoctl/http/reply.h"
#include "bingoctl/http/request.h"

#define SEAT_COOKIE "bingo_seat"
#define KEY_COOKIE "bingo_key"
#define DISPLAY_COOKIE "bingo_display"

/* Reads name=HEX from a list with a separator. Returns its size, or 0 unless it is whole keys. */
static size_t read_keys(const char *list, const char *separators, const char *name, uint8_t *keys,
                        size_t most)
{
    for (const char *at = list; at && *at; at += strcspn(at, separators)) {
        at += strspn(at, separators);
        if (g_str_has_prefix(at, name) && at[strlen(name)] == '=') {
            const char *hex = at + strlen(name) + 1;
            size_t size = 0;
            return sodium_hex2bin(keys, most * KEY_SIZE, hex, strcspn(hex, separators), NULL, &size,
                                  NULL) == 0 &&
                           size % KEY_SIZE == 0
                       ? size
                       : 0;
        }
    }
    return 0;
}

static size_t read_cookie(struct evhttp_request *request, const char *name, uint8_t *keys,
                          size_t most)
{
    return read_keys(request_header(request, "Cookie"), "; ", name, keys, most);
}

static size_t read_query(struct evhttp_request *request, uint8_t key[KEY_SIZE])
{
    return read_keys(evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request)), "&", "key", key,
                     1);
}

/* Lax, not Strict: a phone that scans the code again must show the cookie, or it would get a new
 * one and lose its card. */
static void set_cookie(struct evhttp_request *request, const char *name, const uint8_t *keys,
                       size_t size)
{
    g_autofree char *hex = g_malloc(2 * size + 1);
    g_autofree char *cookie = g_strdup_printf("%s=%s; Max-Age=31536000; HttpOnly; SameSite=Lax",
                                              name, hash_to_hex(hex, keys, size));
    reply_header(request, "Set-Cookie", cookie);
}

struct pass pass_read(struct evhttp_request *request, bool keys)
{
    struct pass pass = {.has_keys = keys};

    pass.token_size = keys ? read_cookie(request, KEY_COOKIE, pass.token, LIMIT_PHONE_CARDS)
                           : read_cookie(request, SEAT_COOKIE, pass.token, 1);
    if (keys && !(pass.display_key_size = read_query(request, pass.display_key)))
        pass.display_key_size = read_cookie(request, DISPLAY_COOKIE, pass.display_key, 1);
    return pass;
}

bool pass_add_key(struct pass *pass, const char *hex)
{
    pass->token_size += KEY_SIZE;
    return hex && hash_from_hex(pass->token + pass->token_size - KEY_SIZE, KEY_SIZE, hex);
}

bool pass_equal(const struct pass *a, const struct pass *b)
{
    return a->token_size == b->token_size && memcmp(a->token, b->token, a->token_size) == 0 &&
           a->display_key_size == b->display_key_size &&
           memcmp(a->display_key, b->display_key, a->display_key_size) == 0;
}

void pass_give_token(struct evhttp_request *request)
{
    uint8_t token[KEY_SIZE];

    if (!read_cookie(request, SEAT_COOKIE, token, 1))
        randombytes_buf(token, sizeof token);
    set_cookie(request, SEAT_COOKIE, token, sizeof token);
}

void pass_give_keys(struct evhttp_request *request, ProtobufCBinaryData keys)
{
    set_cookie(request, KEY_COOKIE, keys.data, keys.len);
}

void pass_give_display_key(struct evhttp_request *request)
{
    uint8_t key[KEY_SIZE];

    if (read_query(request, key))
        set_cookie(request, DISPLAY_COOKIE, key, sizeof key);
}
