// Nobody scrolls a projector, so a programme that is too long for it turns its own pages.

import { findAll } from "../shared/dom.js";

const PAGE_MS = 8000;

export function keepTurning() {
  setInterval(() => {
    if (!matchMedia("(orientation: landscape)").matches) return;
    for (const list of findAll("#programme ol")) {
      const { scrollTop, clientHeight, scrollHeight } = list;
      const end = scrollTop + clientHeight;
      const cut = findAll("li", list).find((row) => row.offsetTop + row.offsetHeight > end + 1);
      const next = cut && cut.offsetTop > scrollTop + 1 ? cut.offsetTop : end;
      list.scrollTop = end >= scrollHeight - 1 ? 0 : next;
    }
  }, PAGE_MS);
}
