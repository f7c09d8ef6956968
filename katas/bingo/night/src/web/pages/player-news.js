// What a phone tells its player: how things stand, and what happens next.

import { isNightOver, titled } from "./parts.js";

/** @typedef {import("./server.js").Hall} Hall */
/** @typedef {import("./server.js").Player} Player */

const STAY = "Keep this page open: it changes as soon as you can join.";

/** For a phone with no card. @param {Hall} hall @returns {{heading: string, next: string, canJoin: boolean}} */
export function doorNews(hall) {
  if (isNightOver(hall)) return { heading: "The night is over", next: "Thank you for coming.", canJoin: false };
  if (hall.joining === "closed") return { heading: "Joining is closed", next: `Ask the host to open it. ${STAY}`, canJoin: false };
  const hasBegun = hall.calls.length > 0 || hall.closing !== null;
  const when = hall.game < hall.games ? `You will play from game ${hall.game + 1}.` : "The last game has begun, so the host must let you in.";
  const next = hasBegun ? when : "";
  if (hall.joining === "code") return { heading: "Join with your code", next: next || "Get a code at the door.", canJoin: true };
  if (hall.is_full) return { heading: "Every phone card is taken", next: `Ask the host for more, or for a paper card. ${STAY}`, canJoin: false };
  return { heading: "Join the game", next, canJoin: true };
}

/** The win to announce. It is left out once play has gone on to another prize. @param {Hall} hall @param {Player} me @returns {string} */
export function victory(hall, me) {
  const won = hall.prizes.filter((prize) => prize.winners.some(({ id }) => id === me.id));
  const news = won.filter((prize) => !prize.closed || hall.open_prize === null);
  return news.map(({ winners, pattern, worth, share }) => {
    const name = hall.prizes.length > 1 ? `${titled(pattern)}, ` : "";
    const what = worth ? `: ${name}${share ?? worth}` : name && `: ${titled(pattern)}`;
    return `You ${winners.length > 1 ? "share" : "win"} the prize${what}!`;
  }).join(" ");
}

/** @param {Hall} hall @param {Player} me @param {boolean} hasWon @returns {string} */
export function nextStep(hall, me, hasWon) {
  if (isNightOver(hall)) return "The night is over. Thank you for playing.";
  if (me.sale === "void") return "The host has cancelled this card. Speak to them, or type a new code below.";
  if (me.sale === "returned") return "This card has been handed back. To play again, type a new code below.";
  if (hall.closing !== null) return me.sale === "late" ? `You play from game ${hall.game + 1}, which is next.` : `Game ${hall.game} is over. Game ${hall.game + 1} is next.`;
  if (me.sale === "late") {
    return hall.game < hall.games
      ? `You play from game ${hall.game + 1}, because this one had begun when you joined.`
      : "The last game had begun when you joined. Ask the host to let you in.";
  }
  if (hasWon) return "Tell the host.";
  if (hall.withdrawn.includes(me.id)) return "The host has withdrawn your win. Speak to them.";
  if (hall.open_prize === null) return "Every prize is closed. Wait for the host.";
  const rule = hall.rule === "last-ball" ? "Press Bingo! before the next call, or it is too late." : "Press Bingo! when you have the pattern.";
  return `${hall.calls.length === 0 ? "Wait for the first call." : "Tap each call on your card."} ${rule}`;
}
