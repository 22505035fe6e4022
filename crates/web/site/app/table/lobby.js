// The lobby: a table before the deal.

import { plansFor } from "../board/plans.js";
import { Cards } from "../game/cards.js";
import { afterRedraw, h } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { showFirstIssue } from "../setup/validation.js";
import { button, iconButton } from "../ui/controls.js";
import { attempt, closeDialog, confirmFirst, openDialog } from "../ui/overlay.js";
import { shareLink } from "../ui/share.js";
import { botOptions } from "./bots.js";
import { characterField, wantsSeat } from "./invitation.js";
import { RuleForm, captioned, helpField } from "./rule-form.js";
import { howToPlayButton, rulesList } from "./rules.js";
import { seatList } from "./seats.js";
import { lastGame } from "./series.js";

/** @import { Edition, Seat } from "../game/types.js" */
/** @import { HostedClient } from "./hosted-client.js" */

/** @param {{ client: HostedClient, editions: Edition[] }} props */
export function Lobby({ client, editions }) {
  const { code, seats, you, vacant, options, series, characters } = client.table;
  const { presence, seat } = client;
  const deck = new Cards(options.deck, editions);
  const last = lastGame(client, editions);
  const addBot = (/** @type {[string, string]} */ [bot, difficulty]) => {
    const onclick = () => client.send("POST", "seats", { bot });
    return h(
      "button.chip",
      { type: "button", "aria-label": t("app-lobby-add-this-bot", { difficulty }), onclick },
      difficulty,
    );
  };
  const choose = (/** @type {string} */ character) =>
    character !== seat?.character && client.send("PUT", `seats/${you.seat}/character`, { character });
  const taken = seats.flatMap((other) => (other.person && other.id !== you.seat && other.character) || []);
  const invite = h(
    "section.box.stack",
    null,
    h("h2", null, t("app-lobby-invite")),
    h("p.code", null, h("span.sr-only", null, t("app-join-code"), " "), code),
    shareLink(`#/join/${code}`),
  );
  const company = h(
    "section.stack",
    null,
    h("div.heading", null, h("h2", null, t("app-lobby-company")), last && button(t("app-lobby-last-game"), last)),
    seatList(client, deck, (other) => unseatButton(client, other)),
    presence.mayHost && vacant && captioned(t("app-lobby-add-bot"), h("div.chips", null, botOptions().map(addBot))),
    seat && characterField(deck, characters, seat.character, choose, taken),
    you.host && helpField(options.help, (help) => client.send("PATCH", "options", { help })),
    h(
      "div.heading",
      null,
      h("h2", null, t("app-rules")),
      you.host && button(t("app-lobby-change-rules"), () => openRules(client, editions)),
    ),
    rulesList(options, editions),
    howToPlayButton(Boolean(options.board)),
  );
  return h(
    "main.page.lobby",
    null,
    // The invitation comes first only for the host of a first game, who still has to invite the players.
    you.host && series.game === 1 ? [invite, company] : [company, invite],
    h(
      "div.form-footer",
      null,
      h("p.note.grow", { role: "status" }, statusOf(client)),
      wantsSeat(you) && vacant && h("a.button", { href: `#/join/${code}` }, t("app-join-take-seat")),
      presence.mayHost &&
        button(t("app-lobby-deal"), () => client.send("POST", "start"), {
          class: "primary",
          disabled: seats.length < 2,
        }),
    ),
  );
}

/**
 * Freeing a seat erases its wins, so only a bot that has none goes without a question.
 * @param {HostedClient} client
 * @param {Seat} seat
 */
function unseatButton(client, seat) {
  const { id, name: player, wins, person, host } = seat;
  const isAllowed = person ? client.presence.of(seat)?.may_unseat : client.presence.mayHost;
  if (host || !isAllowed) return null;
  const unseat = () => client.request("DELETE", `seats/${id}`);
  const isMine = id === client.table.you.seat;
  const ask = () =>
    confirmFirst(
      isMine ? t("app-lobby-give-up-seat") : t("app-lobby-unseat-question", { player }),
      isMine ? t("app-lobby-you-lose-wins", { wins }) : t("app-lobby-loses-wins", { player, wins }),
      t("app-lobby-free-seat"),
      unseat,
    );
  return iconButton("close", t("app-lobby-unseat", { player }), person || wins > 0 ? ask : () => attempt(unseat));
}

/**
 * @param {HostedClient} client
 * @param {Edition[]} editions
 */
function openRules(client, editions) {
  return attempt(async () => {
    const form = new RuleForm(client.table.options, editions, await plansFor());
    const before = form.options;
    const save = () =>
      attempt(async () => {
        if (!(await form.check())) return afterRedraw(showFirstIssue);
        await client.request("PATCH", "options", form.changesFrom(before));
        closeDialog();
      });
    openDialog(t("app-rules"), () => [
      form.boardField(),
      form.otherFields(),
      h(
        "div.actions",
        null,
        button(t("app-cancel"), closeDialog),
        button(t("app-lobby-save-rules"), save, { class: "primary" }),
      ),
    ]);
  });
}

/** @param {HostedClient} client */
function statusOf({ table: { you, seats, series }, presence }) {
  if (presence.mayHost && seats.length < 2) return t("app-lobby-too-few");
  const sentences = [
    you.seat === null && t("app-lobby-watching"),
    you.host ? t("app-lobby-you-deal") : presence.mayHost ? t("app-lobby-host-away") : t("app-lobby-host-deals"),
    series.game > 1 && series.first && t("app-lobby-begins", { player: series.first }),
  ];
  return sentences.filter(Boolean).join(" ");
}
