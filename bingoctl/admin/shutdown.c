#include <poll.h>

#include "bingoctl/cli/command.h"
#include "bingoctl/cli/output.h"
#include "bingoctl/client/link.h"
#include "common/util/i18n.h"

enum {
    EXIT_PATIENCE_MS = 30000
};

static enum status run(const struct args *args, struct error *err)
{
    struct link link;
    SCOPED(pool) pool = {0};

    link_init(&link, args_daemon(args), BINGO__ROLE__HOST);
    if (link.connector.place == CONNECT_ANY)
        link.connector.place = CONNECT_USER;
    const bool connected = link_connect(&link, false, err);
    const bool asked =
        connected && link_ask(&link, REQUEST(SHUTDOWN, shutdown = &message_empty), &pool, err);
    /* The connection lasts exactly as long as the daemon's process. */
    if (asked)
        poll(&(struct pollfd){link.fd, POLLRDHUP, 0}, 1, EXIT_PATIENCE_MS);
    link_close(&link);

    const bool none = !connected && link.connector.absent && link.connector.place == CONNECT_USER;
    if (none)
        output_note(CODE_STATUS, _("no daemon of yours is running"));
    return asked || none ? STATUS_DONE : STATUS_FAILED;
}

static const struct option_spec options[] = {OPTIONS_DAEMON, {0}};

const struct command shutdown_command = {
    .name = "shutdown",
    .summary = N_("stop your own daemon"),
    .details = N_("Stops your own daemon, and waits until it has gone. Its games are kept, and the "
                  "next command that needs a daemon starts it again."),
    .example = "bingo shutdown",
    .options = options,
    .run = run,
};
