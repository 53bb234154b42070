// What a phone says when the server refuses it.

import { N_, _ } from "../shared/texts.js";

/**
 * By the `error` of the server's answer. "further_bad_key" is the page's own name for a bad key on
 * a phone that already has books.
 * @type {Record<string, string>}
 */
const SENTENCES = {
  name_needed: N_("The hall will see this name."),
  bad_name: N_("That name cannot be used. Try a short one, in plain letters."),
  door_closed: N_("The host has closed the door. Ask them to let you in."),
  bad_key: N_("To play, open your own link. If it no longer works, ask the host for a new one."),
  no_cards_left: N_("All the cards have been dealt. Ask the host to release some."),
  no_seat: N_("This phone no longer has a card."),
  address_has_enough: N_("Several phones on this connection have cards already. Ask the host."),
  too_many_cards: N_(
    "This phone cannot hold so many cards, and keeps those it has. Open that link on another phone.",
  ),
  further_bad_key: N_("That link no longer works. This phone keeps the books that it has."),
  too_late: N_("That claim came after its game had ended."),
  not_playing: N_("This game began without your card. It plays from the next game."),
  deck_lacks_card: N_(
    "This game has fewer cards, and yours is not one of them. You keep it for later games.",
  ),
  answer_hidden: N_("The answer has not been shown yet. Press BINGO! again once it has."),
  not_dealing: N_("This game has no cards for phones."),
  no_cookie: N_("To keep your card, allow cookies for this page and load it again."),
  failed: N_("That did not reach the host. Try again, or call out."),
};

/** @param {string} error Empty if there was no refusal, and then so is the result. */
export function explain(error) {
  return error in SENTENCES ? _(SENTENCES[error]) : "";
}
