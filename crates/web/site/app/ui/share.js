// Shows a link for another device, as a QR code and as text.

import { h } from "../lib/dom.js";
import { api } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { Query } from "../lib/query.js";
import { button, placeholder } from "./controls.js";
import { toast } from "./overlay.js";

/**
 * @type {Map<string, Query<string, string>>} One query for each link, since a dialog and the page beneath it can each
 *   show a link.
 */
const drawings = new Map();

/** @param {string} link */
async function draw(link) {
  const svg = await api.qr(link);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** @param {string} fragment Tokens and codes go in the fragment, which browsers never send to a server. */
export function shareLink(fragment) {
  const link = new URL(fragment, location.href).href;
  const drawing = drawings.get(link) ?? new Query(draw);
  drawings.set(link, drawing);
  const code = drawing.get(link);
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return h(
    "div.share",
    null,
    h("div.qr", null, code.value ? h("img", { src: code.value, alt: t("app-share-qr") }) : placeholder(code)),
    linkField(fragment),
    onlyHere && h("p.note", null, t("app-share-only-here")),
  );
}

/**
 * The link as text, with buttons to copy and send it. It needs no server.
 * @param {string} fragment
 */
export function linkField(fragment) {
  const link = new URL(fragment, location.href).href;
  return h(
    "div.inline",
    null,
    h("input", { readonly: true, value: link, "aria-label": t("app-share-link") }),
    button(t("app-share-copy"), () => copy(link)),
    "share" in navigator && button(t("app-share-send"), () => navigator.share({ url: link }).catch(() => {})),
  );
}

/** @param {string} link */
async function copy(link) {
  [...document.querySelectorAll("input")].findLast(({ value }) => value === link)?.select();
  // Plain http has no clipboard API.
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(link).then(
        () => true,
        () => false,
      )
    : document.execCommand("copy");
  toast(copied ? t("app-share-copied") : t("app-share-selected"));
}
