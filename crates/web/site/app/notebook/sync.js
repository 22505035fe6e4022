// Keeps a device's notebook in step with the server, if there is one. The engine says what to send, and merges.

import { forgetGame, savedGames } from "../device/games.js";
import { drop, keys, load, save } from "../device/storage.js";
import { redraw, redrawSoon } from "../lib/dom.js";
import { ApiError, messageOf, pause, randomKey, request, send } from "../lib/http.js";
import { hasServer } from "../lib/site.js";
import { toast } from "../ui/overlay.js";
import { Copy } from "./copy.js";

/** @import { Remote, SavedNotebook } from "../device/games.js" */
/** @import { Notebook, Pull } from "../game/types.js" */
/** @import { Action, Answer, Outgoing, Side } from "./replica.js" */

/** How long a player waits for a server that may not be there. */
const PATIENCE_MS = 4000;

/** @type {Map<string, NotebookSync>} One for each notebook, which goes on sending after its screen closes. */
const syncs = new Map();
/** @type {Promise<void> | undefined} */
let deleting;

/** @param {SavedNotebook} saved */
export function syncOf(saved) {
  const sync = syncs.get(saved.state.id) ?? new NotebookSync(saved);
  syncs.set(saved.state.id, sync);
  sync.wake();
  return sync;
}

/** Finishes what a closed page, or a lost connection, left undone. */
export function finishAll() {
  for (const game of savedGames()) if (game.kind === "notebook") syncOf(game);
  deleting ??= sendDeletions().finally(() => (deleting = undefined));
}

export class NotebookSync {
  /** @type {Promise<void> | undefined} */
  #working;
  /** @type {Pick<Notebook, "revision" | "game"> | "something" | undefined} What the server is said to have. */
  #heard;
  /** @type {{ passing: boolean, text: string } | undefined} Why the last request failed. */
  stalled;

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.copy = new Copy(saved);
  }

  get saved() {
    return this.copy.saved;
  }

  /** @param {Action} action */
  log(action) {
    return this.copy.log(action).finally(() => this.wake());
  }

  /**
   * Settles the dispute that is shown.
   * @param {import("./replica.js").Dispute} dispute
   * @param {Side} side
   */
  async choose(dispute, side) {
    await this.copy.act([{ choose: { dispute, side } }]);
    this.wake();
  }

  /** @param {Notebook} [state] From the stream, or nothing if the stream has ended for good. */
  hear(state) {
    this.#heard = state ?? "something";
    this.wake();
  }

  /** Exchanges changes with the server, if that can be done soon. */
  async refresh() {
    this.hear();
    if (!this.stalled) await Promise.race([this.#working, new Promise((end) => setTimeout(end, PATIENCE_MS))]);
  }

  /** Makes a notebook that has gone from the server this device's own. An owner's is sent anew. */
  async keep() {
    await this.copy.act(["detach"], (saved) => {
      saved.remote = undefined;
      saved.state.read_only = false;
    });
    this.wake();
  }

  /** Deletes the notebook here, and from the server as soon as that can be reached. */
  delete() {
    const { remote } = this.saved;
    if (remote && !remote.gone) save(`deleted.${remote.id}`, remote);
    forgetGame(this.copy.id);
    finishAll();
  }

  wake() {
    this.#working ??= this.#work().finally(redrawSoon);
  }

  async #work() {
    // A failure of the engine is shown by the copy, and the entries stay for the next try.
    await this.copy.catchUp().catch(() => {});
    for (let failures = 0; this.#hasWork;) {
      try {
        await this.#exchange();
        this.stalled = undefined;
      } catch (error) {
        this.stalled = { passing: error instanceof ApiError && error.passing, text: messageOf(error) };
        redraw();
        const revoked = error instanceof ApiError && error.code === "token_revoked";
        if (revoked || isGone(error))
          this.copy.amend(({ remote }) => remote && Object.assign(remote, { gone: true, revoked }));
        else await pause(++failures);
      }
    }
    this.#working = this.stalled = undefined;
  }

  get #hasWork() {
    const { remote, standing, state } = this.saved;
    if (!hasServer || !this.copy.exists || !standing || remote?.gone) return false;
    if (!standing.is_sent && !standing.dispute) return true;
    const heard = this.#heard;
    if (typeof heard !== "object") return Boolean(remote && heard);
    return heard.revision !== state.revision || JSON.stringify(heard.game) !== JSON.stringify(state.game);
  }

  /** Makes one request. */
  async #exchange() {
    const { outgoing } = this.saved.standing?.is_sent ? {} : await this.copy.act([{ send: { key: randomKey() } }]);
    const { remote } = this.saved;
    if (outgoing?.type === "create") await this.#create(outgoing);
    else if (remote) await (outgoing ? this.#push(remote, outgoing) : this.#pull(remote));
  }

  /** @param {Extract<Outgoing, { type: "create" }>} outgoing */
  async #create({ key, game }) {
    /** @type {Notebook & { token: string }} */
    const { id, token, revision } = await request("POST", "notebooks", { key, json: game }).catch(async (error) => {
      // The next try is then a new request, with the game as it is by then.
      if (!error.passing) await this.copy.act([{ answered: { key } }]);
      throw error;
    });
    await this.copy.act([{ answered: { key, revision } }], (saved) => (saved.remote ??= { id, token }));
    if (this.copy.exists && this.saved.remote?.id === id) return;
    // Another tab was first, or the notebook has been deleted meanwhile.
    save(`deleted.${id}`, { id, token });
    finishAll();
  }

  /**
   * @param {Remote} remote
   * @param {Extract<Outgoing, { type: "push" }>} outgoing
   */
  async #push({ id, token }, { key, revision, push }) {
    try {
      /** @type {Notebook} */
      const stored = await request("PUT", `notebooks/${id}/sync`, { token, key, revision, json: push });
      await this.copy.act([{ answered: { key, revision: stored.revision } }]);
    } catch (error) {
      if (!(error instanceof ApiError) || error.passing || isGone(error)) throw error;
      await this.copy.act([{ answered: { key } }]);
      if (error.code !== "stale_revision") throw error;
    }
  }

  /** @param {Remote} remote */
  async #pull({ id, token }) {
    const [heard, since] = [this.#heard, this.saved.state.revision];
    /** @type {Pull} */
    const pull = await request("GET", `notebooks/${id}/sync?since=${since}`, { token });
    /** @type {Answer} */
    let answer = await this.copy.act([{ receive: { since, pull } }]);
    const refusal = answer.outcomes.at(-1)?.refusal;
    if (refusal) throw new Error(refusal.detail);
    if (answer.dispute && this.saved.state.read_only)
      answer = await this.copy.act([{ choose: { dispute: answer.dispute, side: "theirs" } }]);
    if (answer.twice > 0) toast("Another device had logged the same, so it is kept once.");
    // The engine drops an answer that another tab has overtaken, and then the server is asked again.
    if (this.#heard === heard && (answer.dispute || answer.view.revision === pull.revision)) this.#heard = undefined;
  }
}

/**
 * Only the API's own word counts: a proxy may answer 404 for any reason.
 * @param {unknown} error
 */
function isGone(error) {
  return error instanceof ApiError && error.code === "game_not_found";
}

async function sendDeletions() {
  for (let failures = 0, key; (key = keys().find((key) => key.startsWith("deleted.")));) {
    /** @type {Remote | undefined} */
    const remote = load(key);
    const isDone = await send("DELETE", `notebooks/${remote?.id}`, { token: remote?.token }).then(
      ({ status }) => status === 204,
      (error) => !error.passing,
    );
    if (isDone) drop(key);
    else await pause(++failures);
  }
}
