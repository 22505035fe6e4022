// Loads the style sheets that the home screen does not need, so that the first paint does not wait for them.

/** In the order of the cascade, after those of index.html. */
const SHEETS = [
  "cards",
  "layout",
  "sheet",
  "panels",
  "pad",
  "setup",
  "advice",
  "board",
  "table",
  "play",
  "puzzle",
  "print",
];

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads them once, or again after a failure. */
export function loadStyles() {
  return (loading ??= addLinks());
}

async function addLinks() {
  const links = SHEETS.map((name) =>
    Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: import.meta.resolve(`../styles/${name}.css`),
    }),
  );
  document.head.append(...links);
  try {
    await Promise.all(links.map((link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror }))));
  } catch (error) {
    for (const link of links) link.remove();
    loading = undefined;
    throw error;
  }
}
