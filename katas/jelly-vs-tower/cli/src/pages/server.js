// Requests to the server, which has the game and all its rules.

/**
 * @typedef {{id: string, argument: string, name: string, about: string, picture: string, field: number[], slotRadius: number,
 *   setup: import("./pieces.js").Setup, builds: {color: string, damage: string[]}[], buildCost: number,
 *   buildRange: number, priorities: string[], hasStrikes: boolean}} Level
 * @typedef {{canBuy: boolean, upgradeCost?: ?number, refund?: number, damage?: string[]}} Slot
 * @typedef {{number: number, rounds: number, canSend: boolean, hasMore: boolean,
 *   groups: {color: string, count: number, text: string}[]}} NextWave
 * @typedef {{round: number, frames: import("./pieces.js").Frame[], news: string, ending: ?string,
 *   slots: Slot[], nextWave: ?NextWave}} Game
 */

const PATIENCE_IN_MS = 10_000;

/** The server knows a player only by this. The browser keeps it, so that a reload carries on. */
function playersSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    return (localStorage["jelly-secret"] ??= fresh);
  } catch {
    // A browser that refuses storage can still play until its page is closed.
    return fresh;
  }
}

const secret = playersSecret();

/** @param {string} path @param {object} [command] @returns {Promise<any>} */
async function send(path, command) {
  const response = await fetch(`/api/${path}`, {
    method: command ? "POST" : "GET",
    headers: { Authorization: `Bearer ${secret}` },
    body: JSON.stringify(command),
    signal: AbortSignal.timeout(PATIENCE_IN_MS),
  }).catch(() => {
    throw new Error("The server does not answer. Check that jelly serve is running, and try again.");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`The server refused: ${answer.message}.`);
  return answer;
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Sends a request after all the earlier ones, so that answers come in order.
 * @param {string} path
 * @param {object} [command]
 * @returns {Promise<any>}
 */
export function ask(path, command) {
  const answer = latest.then(() => send(path, command));
  latest = answer.catch(() => {});
  return answer;
}
