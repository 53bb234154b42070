// Sellers' links, and the network that they need.

import { h } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { post, run } from "../core/api.js";
import { state } from "../core/state.js";
import { shareWithHall, showLink } from "../parts/devices.js";
import { askAndDo, confirm } from "../parts/dialog.js";
import { button, textField } from "../parts/form.js";

/**
 * Makes a seller's link, and shows it.
 * @param {string} name
 * @param {boolean} asksName
 */
export async function makeLink(name, asksName) {
  let made = { path: "", seller: { name } };
  const work = async () => (made = await run("seller link", { operands: [name] }));
  const content = [
    asksName &&
      textField(_("Name of the till or seller"), name, (value) => (name = value), { name: "name" }),
    h("p", {}, _("Each seller has one link, so a new one ends any that they had.")),
  ];
  if (
    !(await shareWithHall()) ||
    !(await askAndDo(
      asksName ? _("Sell from another device") : name,
      content,
      _("Make a link"),
      work,
    ))
  )
    return;
  await showLink(
    _("Link for {1}", made.seller.name),
    _(
      "Open this on a device that can reach this computer, as on the same Wi-Fi. It sells books under this name, and shows nobody else's figures. It works while Bingo runs on this computer, also after a restart, until you end it or close the night.",
    ),
    (state.hall_url ?? "").replace(/\/$/, "") + made.path,
  );
}

export function disconnectButton() {
  const detail = _(
    "Sellers cannot use their links until you let devices connect again, and phones may lose the game.",
  );
  const end = () =>
    confirm(_("Disconnect other devices"), detail, _("Disconnect"), () =>
      post("share", { on: false }),
    );
  return button(_("Disconnect other devices"), "quiet", end);
}
