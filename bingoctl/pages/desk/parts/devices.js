// Other devices: the sellers', and the players' phones.

import { h, picture } from "../../shared/dom.js";
import { _ } from "../../shared/texts.js";
import { post } from "../core/api.js";
import { awaitProjector, state } from "../core/state.js";
import { confirm, openDialog } from "./dialog.js";
import { field } from "./form.js";

/** Resolves to whether the hall's network can reach this computer, after asking if need be. */
export async function shareWithHall() {
  if (state.shared || state.role !== "host") return true;
  const risk = _(
    "Devices on this network will see the projector's page, and can use the links that you give them. Nothing is encrypted, so use a network that you trust.",
  );
  return confirm(_("Let other devices connect?"), risk, _("Let them connect"), async () => {
    await post("share", { on: true });
    await awaitProjector();
  });
}

/**
 * Shows an address to scan or to copy.
 * @param {string} title
 * @param {string} detail
 * @param {string} url
 */
export async function showLink(title, detail, url) {
  const { svg } = await post("code", { text: url });
  const address = h("input", { readonly: true, value: url, onfocus: () => address.select() });
  const code = h("div", { class: "code" }, picture(svg, _("QR code of the link")));
  openDialog(title, h("p", {}, detail), code, field(_("Link"), address, {}));
}
