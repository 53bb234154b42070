// Changes the order of the cards, but never under a finger.

const REST_MS = 1500; // since the cards were last touched or scrolled
const SETTLE_MS = 300; // a tap so soon after a move was aimed at what was there before

/**
 * Returns a function that asks for an order of the box's children.
 * @param {HTMLElement} box
 */
export function makeSorter(box) {
  /** @type {HTMLElement[]} */
  let wanted = [];
  let isTouched = false;
  let isResting = true;
  let isMisaimed = false;
  let movedAt = -Infinity;
  let timer = 0;

  function sort() {
    if (isTouched || !isResting) return;
    if (wanted.every((card, place) => box.children[place] === card)) return;
    const { scrollTop } = box;
    const focused = document.activeElement;
    box.append(...wanted);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    box.scrollTop = scrollTop;
    movedAt = performance.now();
  }

  function stir() {
    isResting = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      isResting = true;
      sort();
    }, REST_MS);
  }

  box.addEventListener("pointerdown", () => {
    isTouched = true;
    isMisaimed = performance.now() - movedAt < SETTLE_MS;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      if (isTouched) stir();
      isTouched = false;
    });
  }
  for (const type of ["scroll", "keydown"]) box.addEventListener(type, stir);
  const swallow = (/** @type {Event} */ event) => {
    if (isMisaimed) event.stopPropagation();
    isMisaimed = false;
  };
  box.addEventListener("click", swallow, { capture: true });

  return (/** @type {HTMLElement[]} */ order) => {
    wanted = order;
    sort();
  };
}
