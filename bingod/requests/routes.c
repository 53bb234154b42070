#include "bingod/requests/routes.h"

#include <glib.h>

#include "bingod/requests/control.h"
#include "bingod/requests/decks.h"
#include "bingod/requests/host.h"
#include "bingod/requests/jackpots.h"
#include "bingod/requests/night_reads.h"
#include "bingod/requests/nights.h"
#include "bingod/requests/phones.h"
#include "bingod/requests/players.h"
#include "bingod/requests/projector.h"
#include "bingod/requests/seats.h"
#include "bingod/requests/watcher.h"

#define ON(kind) [BINGO__REQUEST__BODY_##kind]

static const struct route routes[] = {
    ON(HELLO) = {control_hello, BINGO__ROLE__WATCHER},
    ON(STATUS) = {control_status, BINGO__ROLE__WATCHER},
    ON(SHUTDOWN) = {control_shutdown, BINGO__ROLE__HOST},

    ON(OFFER_DECK) = {decks_offer, BINGO__ROLE__HOST},
    ON(DECK_CHUNK) = {decks_chunk, BINGO__ROLE__HOST},
    ON(READ_DECK) = {decks_read, BINGO__ROLE__WATCHER},
    ON(LIST_DECKS) = {decks_list, BINGO__ROLE__WATCHER},
    ON(DELETE_DECK) = {decks_delete, BINGO__ROLE__HOST},

    ON(GIVE_MEDIA) = {decks_give_media, BINGO__ROLE__HOST},
    ON(READ_MEDIUM) = {decks_read_medium, BINGO__ROLE__WATCHER},
    ON(OPEN) = {host_open, BINGO__ROLE__HOST},
    ON(ACT) = {host_act, BINGO__ROLE__HOST},
    ON(DELETE_SESSION) = {host_delete, BINGO__ROLE__HOST},

    ON(FIND) = {watcher_find, BINGO__ROLE__WATCHER},
    ON(ASK_FOR_DISPLAY) = {watcher_display, BINGO__ROLE__WATCHER},
    ON(LIST_SESSIONS) = {watcher_list, BINGO__ROLE__WATCHER},
    ON(FOLLOW) = {watcher_follow, BINGO__ROLE__WATCHER},
    ON(LIST_WINNERS) = {watcher_winners, BINGO__ROLE__WATCHER},
    ON(REPORT_SILENCE) = {projector_report_silence, BINGO__ROLE__WATCHER},

    ON(OFFER_CARDS) = {seats_offer, BINGO__ROLE__DEALER},
    ON(RELEASE) = {seats_release, BINGO__ROLE__HOST},
    ON(ASK_FOR_PHONES) = {phones_ask, BINGO__ROLE__DEALER},
    ON(READ_BOOK) = {phones_book, BINGO__ROLE__DEALER},
    ON(LIST_SEATS) = {seats_list, BINGO__ROLE__HOST},
    ON(CHANGE_SEATS) = {seats_change, BINGO__ROLE__HOST},

    ON(ASK_FOR_DISPLAY_KEY) = {projector_give_key, BINGO__ROLE__DEALER},
    ON(LIST_PLAYERS) = {players_list, BINGO__ROLE__WATCHER},
    ON(CHANGE_PLAYER) = {players_change, BINGO__ROLE__HOST},

    ON(ACT_ON_NIGHT) = {nights_act, BINGO__ROLE__HOST},
    ON(WATCH_NIGHT) = {night_reads_watch, BINGO__ROLE__WATCHER},
    ON(READ_LEDGER) = {night_reads_ledger, BINGO__ROLE__WATCHER},
    ON(LIST_NIGHTS) = {night_reads_list, BINGO__ROLE__WATCHER},
    ON(DELETE_NIGHT) = {nights_delete, BINGO__ROLE__HOST},
    ON(READ_NIGHT) = {night_reads_view, BINGO__ROLE__WATCHER},
    ON(ASK_ABOUT_PLAN) = {night_reads_plan, BINGO__ROLE__WATCHER},
    ON(FIND_BOOK) = {night_reads_book, BINGO__ROLE__WATCHER},
    ON(FIND_SELLER) = {night_reads_seller, BINGO__ROLE__HOST},
    ON(CHANGE_JACKPOT) = {jackpots_change, BINGO__ROLE__HOST},
};

bool routes_handle(struct connection *connection, const void *bytes, size_t size)
{
    return request_handle(connection, routes, G_N_ELEMENTS(routes), bytes, size);
}
