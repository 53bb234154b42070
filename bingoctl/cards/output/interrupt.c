#include "bingoctl/cards/output/interrupt.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>

#include "common/util/i18n.h"

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
static atomic_int caught;

static void note_signal(int number)
{
    caught = number;
}

void interrupt_begin(void)
{
    /* Without SA_RESTART, so that a wait for a lock ends too. */
    const struct sigaction noting = {.sa_handler = note_signal};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction before;
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &noting, NULL);
    }
    signal(SIGXFSZ, SIG_IGN);
}

bool interrupt_check(struct error *err)
{
    return !caught || error_set(err, CODE_INTERRUPTED, _("interrupted; nothing was changed"));
}

int interrupt_signal(void)
{
    return caught;
}
