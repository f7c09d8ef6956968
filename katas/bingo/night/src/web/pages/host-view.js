// Draws the host's page.

import { $, checkedCard, counted, drawCalls, drawHashes, drawNumbers, holder, isWinner, make, redraw, say, titled } from "./parts.js";

/** @typedef {import("./server.js").Hall} Hall */
/** @typedef {import("./server.js").Desk} Desk */

/**
 * @param {Hall} hall @param {Desk} desk @param {?import("./server.js").Check} check the card to show
 * @param {string} lookedAt the id of a card that only the host is looking at, or nothing
 */
export function drawDesk(hall, desk, check, lookedAt) {
  say("trouble", desk.trouble ?? "");
  const printing = desk.has_paper ? "Print the books under Paper and files, and mark those that you sell under Sales." : "Open joining under Phones.";
  say("first-steps", `No card is in play yet. ${printing}`);
  $("first-steps").hidden = hall.in_play > 0 || hall.calls.length > 0 || hall.closing !== null;
  drawCalling(hall);
  drawClaims(hall, check);
  // With its box empty, the button claims the card that is being looked at.
  $("id").required = lookedAt === "";
  $("id").placeholder = lookedAt;
  drawDoor(hall, desk);
  $("phrasing").hidden = hall.calls.length > 0 || hall.closing !== null;
  redraw("log", desk.recent, () => desk.recent.map((line) => make("li", "", line)));
  drawHashes(hall);
}

/** Whether another ball could win nothing. @param {Hall} hall @returns {boolean} */
export function isPlayedOut(hall) {
  return hall.prizes.every((prize) => prize.closed || prize.winners.length > 0);
}

/** A control that cannot be used keeps its place in the tab order. @param {string} id @param {boolean} canBeUsed */
function offer(id, canBeUsed) {
  $(id).setAttribute("aria-disabled", !canBeUsed);
}

/** The value that the hall last had for each field. @type {Map<string, string>} */
const hallValues = new Map();

/** Sets a field only when the hall's value changes, so that no other news undoes what the host has entered. @param {string} id @param {string} value */
function followHall(id, value) {
  if (hallValues.get(id) !== value) $(id).value = value;
  hallValues.set(id, value);
}

/** @param {Hall} hall */
function drawCalling(hall) {
  drawCalls(hall, 4);
  drawNumbers(hall);
  redraw("all-words", hall.words, () => (hall.words ?? []).map((word) => new Option(word)));
  say("count", `${counted(hall.calls.length, "call")}; ${hall.one_away} of ${counted(hall.in_play, "card")} one away`);
  if (hall.source) $("cage").checked = hall.source === "typed";
  $("cage").disabled = hall.source !== null;
  $("typing").hidden = !$("cage").checked;
  $("drawing").hidden = $("cage").checked;
  offer("call", hall.closing === null);
  offer("hold", hall.timer !== null);
  const then = isPlayedOut(hall) ? "end the game" : "close it or call on";
  const held = hall.held ? `The prize is won. Take any other claims, then ${then}.` : "The timer is off.";
  if (hall.timer && document.activeElement !== $("seconds")) followHall("seconds", String(hall.timer));
  say("timer", hall.timer ? `Calling every ${counted(hall.timer, "second")}.` : held);
  $("timer").classList.toggle("running", hall.timer !== null);
}

/** @param {Hall} hall @param {?import("./server.js").Check} check */
function drawClaims(hall, check) {
  say("verdict", check ? `${check.verdict} ${check.note ?? ""} Its deck is ${check.deck}.` : "");
  $("verdict").classList.toggle("won", check !== null && isWinner(check));
  $("choosing").hidden = hall.open_prizes.length < 2;
  const choice = (/** @type {number} */ number) => new Option(`only ${titled(hall.prizes[number - 1].pattern)}`, String(number));
  redraw("which", [hall.game, hall.open_prizes], () => [new Option("each prize it has", ""), ...hall.open_prizes.map(choice)]);
  $("backdate").hidden = !check?.in_time_on || hall.closing !== null;
  say("backdate", `Backdate it to call ${check?.in_time_on}`);
  redraw("checked", [check, hall.calls], () => (check ? [checkedCard(hall, check)] : []));
  redraw("prizes", [hall.prizes, hall.names, hall.closing, hall.together], () => hall.prizes.map((_, index) => prizeItem(hall, index + 1)));
  offer("close", hall.open_prize !== null);
  offer("end", hall.closing === null);
  offer("next", hall.game < hall.games);
}

/** @param {Hall} hall @param {number} number @returns {HTMLElement} */
function prizeItem(hall, number) {
  const prize = hall.prizes[number - 1];
  const button = (/** @type {string} */ text, /** @type {string} */ action, card = "") => {
    const element = make("button", "", text, make("span", "unseen", ` prize ${number}${card && ` from card ${card}`}`));
    Object.assign(element.dataset, { action, card, prize: number });
    return hall.closing === null ? element : "";
  };
  const state = prize.closed ? "closed" : hall.open_prizes.includes(number) ? "open" : "to come";
  const name = make("strong", "", `${number}. ${titled(prize.pattern)}${prize.worth ? `, ${prize.worth}` : ""} `, make("span", "quiet", `(${state})`));
  const winners = prize.winners.map(({ id }) => make("p", "row", holder(hall, id), button("Withdraw", "withdraw", id)));
  const shares = prize.winners.length === 1 ? "" : make("p", "quiet", prize.outcome ?? "");
  const heading = make("p", "row", name, button("Change", "prize"), prize.closed ? button("Reopen", "reopen") : hall.together && state === "open" ? button("Close", "close") : "");
  return make("li", state === "open" ? "open" : "", heading, ...winners, shares);
}

/** @param {Hall} hall @param {Desk} desk */
function drawDoor(hall, desk) {
  const late = hall.game < hall.games ? "From the next game" : "Sold late, and not in play";
  const sales = [["In play", desk.sold || "none"], [late, desk.late], ["Void", desk.void]];
  redraw("sales", sales, () => sales.filter(([, cards]) => cards).map(([name, cards]) => make("li", "", `${name}: ${cards}`)));
  $("phones").hidden = desk.phones === 0;
  $("shut-in").hidden = !/^http:\/\/(127\.|\[::1\])/.test(hall.link);
  followHall("joining", hall.joining);
  say("code-count", counted(desk.codes.length, "unused door code"));
  say("player-count", `${desk.players.length} of ${counted(desk.phones, "phone card")} taken`);
  redraw("codes", desk.codes, () => desk.codes.map((code) => make("li", "", code)));
  const slip = (/** @type {string} */ code) =>
    make("li", "", make("span", "", hall.title), make("strong", "hash", code), make("span", "", hall.link));
  redraw("slips", [desk.codes, hall.link], () => desk.codes.map(slip));
  redraw("players", desk.players, () => desk.players.map(({ id, name, sale }) =>
    make("li", "", `${id} `, make("bdi", "", name), sale === "sold" ? "" : ` (${sale})`)));
}
