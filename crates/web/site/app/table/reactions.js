// Sends and shows reactions: a few fixed remarks, which each page words in its own language.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { useEffect, useSignal } from "../lib/signals.js";
import { button, iconButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlay.js";

/** @import { IconName } from "../art/icons.js" */
/** @import { Table } from "../game/types.js" */
/** @import { HostedClient } from "./hosted-client.js" */

/** @typedef {Table["reactions"][0]} Reaction */

const SHOWN_MS = 4000;
const MAX_SHOWN = 3;
/** @type {Record<Reaction["reaction"], IconName>} */
const ICONS = {
  hello: "smile",
  hmm: "puzzled",
  aha: "bulb",
  oops: "startled",
  well_played: "star",
  good_game: "cards",
};

/**
 * The button for the top bar, if the player has a seat and somebody to talk to.
 * @param {HostedClient} client
 */
export function reactionButton(client) {
  const { seats, spectators } = client.table;
  const hasCompany = spectators > 0 || seats.filter(({ person }) => person).length > 1;
  const choice = (/** @type {[string, IconName]} */ [reaction, picture]) => {
    const send = () => {
      closeDialog();
      return client.send("POST", "reactions", { reaction });
    };
    return button([icon(picture), t("app-reaction", { reaction })], send);
  };
  const open = () =>
    openDialog(t("app-reaction-title"), () => h("div.reaction-choices", null, Object.entries(ICONS).map(choice)));
  return client.seat && hasCompany && !client.saved.gone && iconButton("smile", t("app-reaction-title"), open);
}

/**
 * Shows the reactions that arrive while the table is open, for a few seconds.
 * @param {{ client: HostedClient }} props
 */
export function Reactions({ client }) {
  const { reactions } = client.table;
  const latest = reactions.at(-1)?.number ?? 0;
  const seen = useSignal(latest);
  useEffect(() => {
    const timer = setTimeout(() => (seen.value = latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  const bubble = (/** @type {Reaction} */ { number, player, reaction }) =>
    h("p", { key: number }, icon(ICONS[reaction]), h("b.clip", null, player), " ", t("app-reaction", { reaction }));
  const shown = reactions.filter(({ number }) => number > seen.value).slice(-MAX_SHOWN);
  return h("div.reactions", { role: "log" }, shown.map(bubble));
}
