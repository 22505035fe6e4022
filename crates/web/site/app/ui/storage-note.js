// Advice on keeping games. On an iPhone or iPad, an app on the home screen shares no storage with Safari.

import { isPersistent } from "../device/storage.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isInstalledOnIos } from "../lib/site.js";

const isIos = /iPhone|iPad/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 0);

/** For a game's menu, unless the browser has promised to keep what is stored. */
export function storageNote() {
  if (isPersistent() || isInstalledOnIos) return null;
  return h("p.note", null, t("app-storage-may-be-cleared"), isIos && [" ", t("app-storage-home-screen")]);
}
