// Reads the package's own files: from disk in Node, and otherwise with `fetch`.

/**
 * The content of a local file, or nothing if it must be fetched.
 * @param {string | URL} url
 * @returns {Uint8Array<ArrayBuffer> | undefined}
 */
export function readLocal(url) {
  // An import of "node:fs" would trouble bundlers.
  const fs = /** @type {any} */ (globalThis).process?.getBuiltinModule?.("node:fs");
  return fs && String(url).startsWith("file:") ? fs.readFileSync(new URL(url)) : undefined;
}

/** @param {string | URL} url */
export async function read(url) {
  const local = readLocal(url);
  if (local) return local;
  const response = await fetch(url);
  // A development server answers with its page when it lacks a file.
  if (response.ok && !response.headers.get("Content-Type")?.startsWith("text/html")) return response.arrayBuffer();
  throw new Error(`Whodunit cannot load ${url} (status ${response.status}). Does your bundler copy the file?`);
}
