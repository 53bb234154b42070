// A phone's questions to the server.

const PATIENCE_MS = 8000;

/**
 * The server's answer or refusal. If none comes, the refusal is "failed".
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @param {object} [content]
 */
export async function ask(method, path, content) {
  const json = content && {
    body: JSON.stringify(content),
    headers: { "Content-Type": "application/json" },
  };
  const abort = new AbortController();
  setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    return await (await fetch(path, { method, signal: abort.signal, ...json })).json();
  } catch {
    return { error: "failed" };
  }
}
