#include "bingoctl/client/display_key.h"

#include <glib.h>
#include <sys/param.h>

#include "common/night/key.h"

char *display_key_query(struct link *link, bool renew, struct error *err)
{
    Bingo__DisplayKey ask = BINGO__DISPLAY_KEY__INIT;
    SCOPED(pool) pool = {0};
    char hex[2 * KEY_SIZE + 1];

    ask.renew = renew;
    const Bingo__Reply *reply =
        link_ask(link, REQUEST(ASK_FOR_DISPLAY_KEY, ask_for_display_key = &ask), &pool, err);
    return reply ? g_strdup_printf("?key=%s", hash_to_hex(hex, reply->display_key.data,
                                                          MIN(reply->display_key.len, KEY_SIZE)))
                 : NULL;
}
