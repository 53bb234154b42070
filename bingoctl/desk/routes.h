/* Who may ask the desk for what.
 *
 * - The host's secret is 128 random bits, new at each start. Everything under /api/ needs it in an
 *   Authorization header. It is no cookie, which would go to every port of the computer.
 * - It reaches the browser in a file that only the user can read, and in no command's words. It is
 *   printed only to a terminal, or with --json or --no-open. The page takes it out of the address
 *   bar at once.
 * - A seller's secret is the key of their link, whose hash is in a night's ledger. The port that is
 *   opened for sellers does not take the host's. The desk names the night and the seller in all
 *   that they ask for.
 * - A picture or a clip needs no secret, since an <img> cannot send one. Its address is its hash.
 * - Host and Origin are checked, and the security headers set, by http/guard.c.
 * - Only the commands and options that run.c lists or deck_work.c makes are run, without a shell,
 * on files of one folder. A list or a programme can name no file outside it, not even through a
 * link.
 * - An upload is capped, and refused if a name in its path begins with a dot. It is given back
 *   only as a download. An SVG is shown only as a picture without an origin, where no script runs.
 */
#pragma once

#include "bingoctl/desk/app.h"

/* Listens at an address, for those with no more than that access. Close it even if this fails. */
bool routes_listen(struct app *app, struct listener *listener, const char *address,
                   enum access most, struct error *err);
void routes_close(struct listener *listener);

/* Opens the sellers' port again where it was, if the host had left it open and a seller still has a
 * link. */
void routes_recall_hall(struct app *app);

void routes_new_secret(char secret[SECRET_TEXT_SIZE]);
