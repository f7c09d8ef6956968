// The actions that `bingo game` has, as the host's page sends them.

import { withItemConfirmed } from "./game-form.js";
import { askYesOrNo } from "./host-input.js";
import { inTurn } from "./host-requests.js";
import { Refusal } from "./server.js";

/** @typedef {{action: string} & Record<string, unknown>} Action */

/** These can close a prize, so the hall refuses them if a claim has come in that the host has not seen. */
const CLOSING = ["call", "close", "end", "next"];

/** For each refusal that the host may overrule: the question, and the field that overrules it. */
const CONFIRMATIONS = new Map([
  ["unwon", { question: "Give it up?", field: "unwon" }],
  ["unplayed", { question: "Give it up?", field: "unplayed" }],
  ["maybe-money", { question: "Keep it as an item, which is not split or paid out?", field: "as_item" }],
]);

export class Actions {
  /** The hall's moment as far as the host knows it, from the newest view and from their own actions. */
  moment = "";
  #server;
  /** What the host had seen when they asked for each action that has no answer yet. @type {Set<{moment: string}>} */
  #unanswered = new Set();

  /** @param {import("./server.js").Server} server */
  constructor(server) {
    this.#server = server;
  }

  /**
   * @param {Action} action
   * @param {{typed?: string, moment?: string}} options what the host typed, and what they had seen
   * @returns {Promise<any>} the answer, or null if it was refused
   */
  async send(action, { typed = "", moment = this.moment } = {}) {
    const seen = { moment };
    this.#unanswered.add(seen);
    const answer = await inTurn(() => this.#sendNow(action, seen), typed);
    this.#unanswered.delete(seen);
    return answer;
  }

  /** @param {Action} action @param {{moment: string}} seen @returns {Promise<any>} */
  async #sendNow(action, seen) {
    const query = CLOSING.includes(action.action) ? `?moment=${seen.moment}` : "";
    try {
      // It is sent until the hall answers. Giving up would leave the host unsure whether it was done.
      const answer = await this.#server.ask("POST", `/api/host/act${query}`, action, Infinity);
      this.#follow(answer.moments);
      return answer;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const confirmation = CONFIRMATIONS.get(error.code);
      const endsTheGame = error.code === "unwon" && action.action !== "close";
      const question = endsTheGame ? "Give up every prize that is not won?" : confirmation?.question;
      if (!confirmation || !(await askYesOrNo(`${error.message} ${question}`))) throw error;
      if (action.action === "add") return this.#sendNow({ ...action, game: withItemConfirmed(/** @type {any} */ (action.game), error.message) }, seen);
      return this.#sendNow({ ...action, [confirmation.field]: true }, seen);
    }
  }

  /** The host's own action is no news to them, so it must not get their next one refused. @param {{before: string, after: string}} moments */
  #follow({ before, after }) {
    for (const seen of [this, ...this.#unanswered]) {
      if (seen.moment === before) seen.moment = after;
    }
  }
}
