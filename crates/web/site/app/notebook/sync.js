// Syncs a local notebook with the server, if there is one. The engine decides what to send and does the merging.

import { queueDeletion, removeGame } from "../device/removal.js";
import { Sender } from "../device/sender.js";
import { Problem, request } from "../lib/http.js";
import { t } from "../lib/messages.js";
import { hasServer } from "../lib/site.js";
import { isSameJson } from "../lib/values.js";
import { randomKey } from "../package/random-key.js";
import { toast } from "../ui/overlay.js";
import { LocalCopy } from "./local-copy.js";
import { refusalText } from "./replica.js";

/** @import { Remote, SavedNotebook } from "../device/games.js" */
/** @import { Notebook, Pull } from "../game/types.js" */
/** @import { Action, Answer, Outgoing, Side } from "./replica.js" */

/** How long `refresh` waits for a server that may be unreachable. */
const REFRESH_TIMEOUT_MS = 4000;

/** @type {Map<string, NotebookSync>} One for each notebook. It keeps syncing after the notebook's screen closes. */
const syncs = new Map();

/** @param {SavedNotebook} saved */
export function syncOf(saved) {
  const sync = syncs.get(saved.state.id) ?? new NotebookSync(saved);
  syncs.set(saved.state.id, sync);
  sync.start();
  return sync;
}

export class NotebookSync {
  #sender = new Sender(
    () => this.#hasWork,
    () => this.#exchange().catch((error) => this.#noteIfGone(error)),
  );
  /**
   * @type {Pick<Notebook, "revision" | "game"> | "unknown" | undefined} The server's state as the stream last
   *   announced it. "unknown" forces a pull.
   */
  #announced;

  /** @param {SavedNotebook} saved */
  constructor(saved) {
    this.copy = new LocalCopy(saved);
    if (saved.standing?.dispute) this.#announced = "unknown";
  }

  get saved() {
    return this.copy.saved;
  }

  /** Why the last request failed. */
  get failure() {
    const error = this.#sender.failure;
    const isUnreachable = error instanceof Problem && error.isTransient && error.code !== "storage_full";
    return error ? { error, isUnreachable } : undefined;
  }

  /**
   * Resolves once the action is applied on this device, without waiting for the server.
   * @param {Action} action
   */
  log(action) {
    return this.copy.log(action).finally(() => void this.start());
  }

  /**
   * Resolves a merge conflict in favour of `side`.
   * @param {import("./replica.js").Dispute} dispute
   * @param {Side} side
   */
  async choose(dispute, side) {
    await this.copy.act([{ choose: { dispute, side } }]);
    this.start();
  }

  /** @param {Notebook} [state] The state from the stream. Without it, the server is asked for its state. */
  notify(state) {
    this.#announced = state ?? "unknown";
    this.start();
  }

  /** Syncs now, but waits only briefly for the result. */
  async refresh() {
    this.notify();
    if (!this.failure) await Promise.race([this.start(), new Promise((end) => setTimeout(end, REFRESH_TIMEOUT_MS))]);
  }

  /** Detaches a notebook from a server copy that is gone. It is then uploaded as a new notebook. */
  async detach() {
    await this.copy.act(["detach"], ({ state }) => ({ remote: undefined, state: { ...state, read_only: false } }));
    this.start();
  }

  /** Deletes the notebook here, and from the server as soon as that can be reached. */
  delete() {
    removeGame(this.copy.id);
  }

  /** Resolves when nothing is left to send. */
  async start() {
    // The copy reports an engine failure itself, and its entries stay pending.
    await this.copy.applyPending().catch(() => {});
    await this.#sender.start();
  }

  /** @param {unknown} error It is thrown again, unless it ends the syncing for good. */
  #noteIfGone(error) {
    const revoked = error instanceof Problem && error.code === "token_revoked";
    if (!revoked && !isGone(error)) throw error;
    this.copy.update(({ remote }) => ({ remote: remote && { ...remote, gone: true, revoked } }));
  }

  get #hasWork() {
    const { remote, standing, state } = this.saved;
    if (!hasServer || !this.copy.exists || !standing || remote?.gone) return false;
    if (!standing.is_sent && !standing.dispute) return true;
    const announced = this.#announced;
    if (typeof announced !== "object") return Boolean(remote && announced);
    // Another device may have settled the dispute, and left the server with this very revision and game.
    if (standing.dispute) return true;
    return announced.revision !== state.revision || !isSameJson(announced.game, state.game);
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
      // After a permanent error, the retry is a new request with the then current game.
      if (!error.isTransient) await this.copy.act([{ answered: { key } }]);
      throw error;
    });
    await this.copy.act([{ answered: { key, revision } }], ({ remote }) => ({ remote: remote ?? { id, token } }));
    if (this.copy.exists && this.saved.remote?.id === id) return;
    // Another tab created the notebook first, or it has been deleted meanwhile, so this server copy is not needed.
    queueDeletion({ path: `notebooks/${id}`, token });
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
      if (!(error instanceof Problem) || error.isTransient || isGone(error)) throw error;
      await this.copy.act([{ answered: { key } }]);
      if (error.code !== "stale_revision") throw error;
    }
  }

  /** @param {Remote} remote */
  async #pull({ id, token }) {
    const [announced, since] = [this.#announced, this.saved.state.revision];
    /** @type {Pull} */
    const pull = await request("GET", `notebooks/${id}/sync?since=${since}`, { token });
    /** @type {Answer} */
    let answer = await this.copy.act([{ receive: { since, pull } }]);
    const refusal = answer.outcomes.at(-1)?.refusal;
    if (refusal) throw new Error(refusalText(refusal));
    if (answer.dispute && this.saved.state.read_only)
      answer = await this.copy.act([{ choose: { dispute: answer.dispute, side: "theirs" } }]);
    if (answer.twice > 0) toast(t("app-sync-kept-once"));
    // If another tab pulled first, the engine ignored this response, and the server must be asked again.
    if (this.#announced === announced && (answer.dispute || answer.view.revision === pull.revision))
      this.#announced = undefined;
  }
}

/**
 * Checks the API's error code and not the status, since a proxy may answer 404 for any reason.
 * @param {unknown} error
 */
function isGone(error) {
  return error instanceof Problem && error.code === "game_not_found";
}
