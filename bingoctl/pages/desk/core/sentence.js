// Turns a command's message into a sentence.

/**
 * Adds the capital and the full stop. A file's name at the start stays as it is.
 * @param {string} message
 */
export function sentence(message) {
  const start = /^\S+\.\w/.test(message)
    ? message
    : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.!?]$/.test(start) ? start : `${start}.`;
}
