// A player's marks. The server has them, and this phone keeps any that it has not yet been able to send.

import { kept, pause, random, Refusal } from "./server.js";

export class Marks {
  /** @type {Set<number>} */
  numbers = new Set();
  #game = 0;
  #card = "";
  /** The taps that the server may not have: each number, and whether it is now marked. @type {Map<number, boolean>} */
  #taps = new Map();
  #isSyncing = false;
  #isDue = false;

  /** @param {import("./server.js").Server} server @param {() => void} changed */
  constructor(server, changed) {
    this.server = server;
    this.changed = changed;
    // Another tab has sent its marks.
    addEventListener("storage", ({ key }) => key === "bingo-marked" && this.#card && this.sync());
  }

  /** Takes up a card, which may be the same again. @param {number} game @param {string} card tells it from any other */
  follow(game, card) {
    if (card === this.#card) return;
    [this.#game, this.#card, this.numbers] = [game, card, new Set()];
    const unsent = JSON.parse(kept.get("taps") ?? "{}");
    this.#taps = new Map(unsent.card === card ? unsent.taps : []);
    this.#settle([]);
    this.sync();
  }

  /** @param {number} number */
  toggle(number) {
    this.#taps.set(number, !this.numbers.has(number));
    this.#settle([...this.numbers]);
    this.sync();
  }

  /** Fetches the server's marks, lays the taps over them and sends the result, until that has worked. */
  async sync() {
    this.#isDue = true;
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    while (this.#isDue) {
      this.#isDue = false;
      try {
        await this.#exchange();
      } catch (error) {
        if (error instanceof Refusal && ["unknown", "refused"].includes(error.code)) continue;
        this.#isDue = true;
        await pause(2000);
      }
    }
    this.#isSyncing = false;
  }

  async #exchange() {
    const card = this.#card;
    const { game, numbers } = await this.server.ask("GET", "/api/marks");
    if (card !== this.#card || game !== this.#game) return;
    this.#settle(numbers);
    const [sent, now] = [new Map(this.#taps), [...this.numbers]];
    if (sent.size === 0) return;
    await this.server.ask("PUT", "/api/marks", { game, numbers: now });
    kept.set("marked", random());
    if (card !== this.#card) return;
    for (const [number, isMarked] of sent) if (this.#taps.get(number) === isMarked) this.#taps.delete(number);
    this.#settle(now);
  }

  /** @param {number[]} numbers the marks before the taps */
  #settle(numbers) {
    this.numbers = new Set(numbers);
    for (const [number, isMarked] of this.#taps) isMarked ? this.numbers.add(number) : this.numbers.delete(number);
    kept.set("taps", JSON.stringify({ card: this.#card, taps: [...this.#taps] }));
    this.changed();
  }
}
