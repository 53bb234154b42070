// Reads Server-Sent Events. EventSource is no use here: it hides the heartbeats, and so a dead
// connection, and it cannot send the desk's secret.

/**
 * Reads one stream to its end. It rejects if the stream is aborted or falls silent.
 * @param {object} stream
 * @param {(signal: AbortSignal) => Promise<Response>} stream.open
 * @param {number} stream.silenceMs How long to wait for the answer, and then for each heartbeat.
 * @param {(events: any[]) => void} stream.onEvents Gets those that came together: none, for a
 *   heartbeat.
 * @param {AbortController} [abort]
 */
export async function readStream({ open, silenceMs, onEvents }, abort = new AbortController()) {
  /** @type {<T>(promise: Promise<T>) => Promise<T>} */
  const inTime = (promise) => {
    const timer = setTimeout(() => abort.abort(), silenceMs);
    return promise.finally(() => clearTimeout(timer));
  };
  const response = await inTime(open(abort.signal));
  if (!response.ok || !response.body) return;

  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  for (;;) {
    const { done, value } = await inTime(reader.read());
    if (done) return;
    const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    const data = lines.filter((line) => line.startsWith("data:"));
    if (lines.length > 0) onEvents(data.map((line) => JSON.parse(line.slice("data:".length))));
  }
}
