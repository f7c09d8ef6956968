// Requests to the server, through dropped connections and restarts.

/**
 * @typedef {(number | string | null)[][]} Grid
 * @typedef {{balls: number[], column_ranges: number[][], free: number[][], rows: number, columns: number}} Layout
 * @typedef {{id: string, deck: string, good: boolean, prize: number, reason: ?string, why: ?string, pattern: string, grid: Grid,
 *   in_time_on: ?number, cells: number[][], needs: number[], verdict: string, note: ?string}} Check
 * @typedef {{pattern: string, worth: ?string, share: ?string, title: string, closed: boolean, outcome: ?string,
 *   winners: {id: string}[]}} Prize
 * @typedef {{title: string, game: number, games: number, label: string, deck: string, rule: string, source: ?string,
 *   calls: number[], prizes: Prize[], open_prize: ?number, held: boolean, in_play: number, one_away: number,
 *   commitment: string, phrase: ?string, closing: ?string, layout: Layout, letters: string, shapes: string[],
 *   check: ?Check, names: Record<string, string>, claims: number, last_closing: ?string,
 *   open_prizes: number[], together: boolean, addition: ?string, skipped: number[], words?: string[],
 *   nickname: ?string, language: ?string, is_full: boolean, withdrawn: string[],
 *   moment: string, timer: ?number, joining: string, link: string}} Hall
 * @typedef {{id: string, name: string, sale: string}} Player
 * @typedef {{sold: string, late: string, void: string, phones: number, players: Player[], codes: string[],
 *   has_paper: boolean, recent: string[], trouble: ?string}} Desk
 * @typedef {{hall: Hall, me: ?(Player & {grid: Grid, cells: number[][]}), host: ?Desk}} View
 */

/** The server beats every five seconds, so this much silence means a dead connection. */
export const SILENCE = 12_000;

export class Refusal extends Error {
  /** @param {{error: string, message: string}} answer */
  constructor({ error, message }) {
    super(`${message.charAt(0).toUpperCase()}${message.slice(1)}.`);
    this.code = error;
  }
}

/** @returns {string} 32 random hexadecimal digits */
export function random() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** What this browser keeps. One that refuses storage still works until its page is closed. */
export const kept = {
  /** @param {string} name @returns {?string} */
  get(name) {
    try { return localStorage.getItem(`bingo-${name}`); } catch { return null; }
  },
  /** @param {string} name @param {string} value */
  set(name, value) {
    try { localStorage.setItem(`bingo-${name}`, value); } catch { /* See above. */ }
  },
};

/** The secret of the host's link. It leaves the address bar, in case this screen ends up on the projector. */
export function takeHostSecret() {
  const secret = location.hash.slice(1) || kept.get("host") || "";
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
  return secret;
}

export class Server {
  /** @param {string} secret */
  constructor(secret = "") {
    this.headers = { Authorization: `Bearer ${encodeURIComponent(secret)}` };
  }

  /**
   * Sends a request, and again for a few seconds if no answer comes. It is done at most once.
   * @param {string} method @param {string} path @param {object} [body] @param {number} mostTries @returns {Promise<any>}
   */
  async ask(method, path, body, mostTries = 4) {
    const headers = { ...this.headers, "Content-Type": "application/json", "Idempotency-Key": random() };
    for (let tries = 0; tries < mostTries; tries++) {
      const patience = new AbortController();
      setTimeout(() => patience.abort(), SILENCE);
      try {
        const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: patience.signal });
        const answer = await response.json();
        if (!response.ok) throw new Refusal(answer);
        return answer;
      } catch (error) {
        if (error instanceof Refusal) throw error;
        await pause(700);
      }
    }
    throw new Refusal({ error: "offline", message: "the hall did not answer" });
  }
}
