// Turns a message of the command line into a sentence.

/**
 * The command line's messages begin in lower case, unless with a file's name.
 * @param {string} message
 */
export function sentence(message) {
  const start = /^(\S+\.\w|--)/.test(message)
    ? message
    : message.charAt(0).toUpperCase() + message.slice(1);
  return /[.!?]$/.test(start) ? start : `${start}.`;
}
