// A USB scanner types a bar code's digits, far faster than a person can, and then ENTER.

const PAUSE_MS = 80;
const CODE = /^[12](\d\d){4,7}\d$/;

/**
 * Makes a listener for keydown. It takes a code out of whichever field the scanner typed it into.
 * @param {(code: string) => void} onScan
 */
export function scanner(onScan) {
  let digits = "";
  let before = "";
  let heard = 0;
  return (/** @type {KeyboardEvent} */ event) => {
    const input =
      event.target instanceof HTMLInputElement && event.target.type === "text"
        ? event.target
        : null;
    if (event.key === "Shift") return;
    if (event.timeStamp - heard > PAUSE_MS || !digits) [digits, before] = ["", input?.value ?? ""];
    heard = event.timeStamp;
    if (event.key === "Enter" && CODE.test(digits)) {
      event.preventDefault();
      if (input) input.value = before;
      onScan(digits);
    }
    digits = /^\d$/.test(event.key) ? digits + event.key : "";
  };
}
