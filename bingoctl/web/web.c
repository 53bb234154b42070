#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/display_key.h"
#include "bingoctl/http/qr.h"
#include "bingoctl/lists/symbol_file.h"
#include "bingoctl/web/feed.h"
#include "bingoctl/web/routes.h"

enum {
    MOST_CONNECTIONS = 1000000
};

static void print_join_code(const char *url)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    const bool color = output_has_color();
    qr_blocks(lines, url, color ? "\033[97;40m" : "", color ? "\033[m" : "");
    fputs(lines->str, stdout);
}

static void announce(const struct site *site)
{
    g_autofree char *url = address_direct_url(&site->address);
    if (site->json) {
        output_json(json_pack("{ss ss? ss*}", "url", url, "join_url", site->join_url, "display_url",
                              site->projector_url));
        output_flush();
    } else {
        output_line(STYLE_BOLD, _("Display: %s"), url);
        if (site->projector_url)
            output_line(STYLE_BOLD, _("For the projector, with the winners' names: %s"),
                        site->projector_url);
        if (site->join_url)
            output_line(STYLE_BOLD, _("Cards for phones: %s"), site->join_url);
        if (site->join_url && isatty(STDOUT_FILENO))
            print_join_code(site->join_url);
        fflush(stdout);
    }
    if (site->join_url && address_is_private(&site->address))
        output_note(CODE_RISK, _("only this computer can reach that address; for phones, join "
                                 "their network and use {--listen 0.0.0.0:8075}"));
    if (!site->follower.game)
        output_note(CODE_STATUS, _("waiting for a game to start"));
}

/* With --wait the key can arrive after the addresses were printed, so they are printed again. */
static void fetch_display_key(struct site *site)
{
    g_autofree char *url = address_public_url(&site->address);
    g_autofree char *query =
        display_key_query(&site->follower.link, site->renews_key, &site->failure);

    site->failed = !query && site->follower.link.fd >= 0;
    if (!query)
        return;
    site->on_connect = NULL;
    site->projector_url = g_strdup_printf("%s%s", url, query);
    if (site->announced)
        announce(site);
}

static void prepare_joining(struct site *site)
{
    g_autofree char *url = address_public_url(&site->address);
    site->join_url = g_strdup_printf("%scard", url);
    qr_svg(site->join_code, site->join_url);
}

static void on_signal(evutil_socket_t number, short what, void *base)
{
    (void)number, (void)what;
    event_base_loopexit(base, NULL);
}

static bool serve(struct site *site, struct error *err)
{
    struct event *signals[] = {evsignal_new(site->base, SIGINT, on_signal, site->base),
                               evsignal_new(site->base, SIGTERM, on_signal, site->base)};
    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        event_add(signals[i], NULL);
    if (!address_is_private(&site->address)) {
        site->display_url = address_public_url(&site->address);
        qr_svg(site->display_code, site->display_url);
    }
    if (site->deal.count > 0)
        prepare_joining(site);

    /* Reserves the cards for phones before the address is printed, so that a script can rely on it.
     */
    site->follower.deals = site->deal.count > 0;
    site->on_connect = site->invited ? fetch_display_key : NULL;
    feed_start(site);
    if (!site->failed) {
        announce(site);
        site->announced = true;
        event_base_dispatch(site->base);
    }
    feed_stop(site);
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        event_free(signals[i]);
    *err = site->failure;
    return !site->failed;
}

static bool open_and_serve(struct site *site, const struct args *args, uint32_t capacity,
                           struct error *err)
{
    const Bingo__Role role =
        site->deal.count || site->invited ? BINGO__ROLE__DEALER : BINGO__ROLE__WATCHER;
    if (args_has(args, "symbols"))
        output_note(CODE_NO_EFFECT,
                    _("{terminal}{--symbols} is not needed, since each game brings its pictures"));
    if (!server_open(&site->server, site->base, &site->address, capacity, err))
        return false;
    if (site->server.capacity < capacity)
        output_note(CODE_RISK,
                    _("the limit on open files leaves room for %u connections; 'ulimit -Hn' "
                      "shows it"),
                    site->server.capacity);
    const bool ok =
        follower_open_display(&site->follower, args_daemon(args), role, args->operands[0], err) &&
        serve(site, err);
    follower_close(&site->follower);
    return ok;
}

static bool read_dealing(struct site *site, const struct args *args, struct error *err)
{
    const char *deal = args_value(args, "deal");

    site->needs_names = args_has(args, "names");
    site->invited = args_has(args, "invited");
    site->renews_key = args_has(args, "new-key");
    site->per_address = LIMIT_ADDRESS_PHONES;
    if (site->renews_key && !site->invited)
        return error_set(err, CODE_MISSING, _("{--new-key} is for {--invited}"));
    if (!deal && args_has(args, "per-address"))
        return error_set(err, CODE_MISSING, _("{--per-address} is for {--deal}"));
    if (deal && site->invited)
        return error_set(err, CODE_CONFLICT,
                         _("choose one of {--deal}, for anyone who scans the code, and "
                           "{--invited}, for those who bought a book"));
    if (!deal && (site->needs_names || args_has(args, "cards-each")))
        return error_set(err, CODE_MISSING, _("{--names} and {--cards-each} are for {--deal}"));
    return args_number(args, "cards-each", 1, LIMIT_PHONE_CARDS, &site->cards_each, err) &&
           args_number(args, "per-address", 0, MOST_CONNECTIONS, &site->per_address, err) &&
           (!deal || card_set_parse(&site->deal, deal, err));
}

static enum status run(const struct args *args, struct error *err)
{
    g_autofree struct site *site = g_new0(struct site, 1);
    uint32_t capacity = LIMIT_WEB_CONNECTIONS;
    enum status status = STATUS_USAGE;

    site->json = args_has(args, "json");
    site->base = event_base_new();
    site->join_code = g_string_new(NULL);
    site->display_code = g_string_new(NULL);
    site->server = (struct server){.guard = &routes_guard,
                                   .handle = routes_handle,
                                   .context = site,
                                   .patience_ms = LIMIT_STALL_MS};
    if (address_parse(&site->address, args_value(args, "listen"), args_value(args, "url"), err) &&
        args_number(args, "max-connections", 1, MOST_CONNECTIONS, &capacity, err) &&
        read_dealing(site, args, err) && symbol_file_check_usage(args, err))
        status = open_and_serve(site, args, capacity, err) ? STATUS_DONE : STATUS_FAILED;

    media_server_close(&site->media);
    speech_server_close(&site->speech);
    server_close(&site->server);
    event_base_free(site->base);
    address_free(&site->address);

    card_set_free(&site->deal);
    g_string_free(site->join_code, TRUE);
    g_free(site->join_url);
    g_string_free(site->display_code, TRUE);
    g_free(site->display_url);
    g_free(site->projector_url);
    return status;
}

static const struct option_spec options[] = {
    {"listen", 0, "ADDRESS",
     N_("where to listen, in place of 127.0.0.1:8075; 0.0.0.0:8075 is the whole network, and "
        "port 0 is any free one")},
    {"deal", 0, "RANGE", N_("deal these cards to phones, such as 501-800")},
    {"cards-each", 0, "N", N_("deal each phone so many cards, up to 12")},
    {"per-address", 0, "N",
     N_("seat so many phones from one address (default: 4; 0 for any number)")},
    {"names", 0, NULL, N_("ask each player's name first, and show who has joined")},
    {"invited", 0, NULL,
     N_("follow the night, and seat those with a link from 'bingo sell --online'")},
    {"new-key", 0, NULL, N_("give the projector a new key, which ends its old one")},
    {"url", 0, "URL", N_("the address that phones use, if it is a proxy's or has a name")},
    {"max-connections", 0, "N", N_("turn browsers away past so many connections")},
    OPTION_WAIT,
    OPTION_JSON,
    OPTIONS_DAEMON,
    {0},
};

const struct command web_command = {
    .name = "web",
    .operands = "[SESSION]",
    .max_operands = 1,
    .summary = N_("show a game in browsers, and deal cards to phones"),
    .details = N_(
        "Serves a display for a projector or a phone at /, and the game's events at "
        "/events, until it is interrupted. Unless given an id, it shows the game or night that the "
        "host "
        "opened, resumed or played last (of that name). With --deal, each phone that scans the QR "
        "code gets a card of that range, which is unsold until then; start it before "
        "the first ball."),
    .example = "bingo web --listen 0.0.0.0:8075 --deal 501-800",
    .options = options,
    .run = run,
};
