// The board, for a projector.

import { $, checkedCard, counted, drawCalls, drawHashes, drawNumbers, drawPrize, holder, isNightOver, isWinner, redraw, results, say, titled } from "./parts.js";
import { Server } from "./server.js";
import { SharedStream } from "./tabs.js";

/** @typedef {import("./server.js").Hall} Hall */

/** How long a card that has not won hides the numbers. */
const GLANCE = 12_000;
let refused = { claim: 0, since: 0 };

/** @type {Hall} */
let latest;

new SharedStream(new Server(), ({ hall }) => {
  latest = hall;
  say("title", hall.title);
  say("label", hall.label);
  drawLeft(hall);
  drawStage(hall);
  drawFacts(hall);
  drawHashes(hall);
  $("phrased").hidden = hall.phrase === null;
  say("phrase", hall.phrase ?? "");
});

/** The card being checked, unless it has not won and has had its time. @param {Hall} hall @returns {Hall["check"]} */
function onShow({ check, claims }) {
  if (check === null || isWinner(check)) return check;
  if (refused.claim !== claims) {
    refused = { claim: claims, since: Date.now() };
    setTimeout(() => drawStage(latest), GLANCE + 100);
  }
  return Date.now() - refused.since < GLANCE ? check : null;
}

/** The last ball or, between games, the way to join. @param {Hall} hall */
function drawLeft(hall) {
  const isOpen = hall.joining !== "closed" && !isNightOver(hall);
  const isWelcoming = isOpen && (hall.calls.length === 0 || hall.closing !== null);
  $("calls").hidden = isWelcoming;
  $("welcome").hidden = !isWelcoming;
  $("latecomers").hidden = !isOpen || isWelcoming;
  say("invitation", hall.joining === "code" ? "Scan, then type your code" : "Play on your phone");
  say("link", hall.link.replace(/^http:\/\/|\/$/g, ""));
  // The link changes if the server comes back on another network.
  for (const image of document.images) {
    const source = `/join.svg?for=${encodeURIComponent(hall.link)}`;
    if (image.getAttribute("src") !== source) image.src = source;
  }
  drawCalls(hall, 4);
  say("count", hall.calls.length > 0 ? `Call ${hall.calls.length}` : "");
}

/** Every ball, the card being checked, or the winners. @param {Hall} hall */
function drawStage(hall) {
  const check = onShow(hall);
  $("numbers").hidden = check !== null || hall.closing !== null;
  $("check").hidden = check === null;
  $("over").hidden = hall.closing === null;
  drawNumbers(hall);
  say("farewell", hall.game === hall.games ? "Thank you for playing" : `Game ${hall.game} is over`);
  redraw("results", [hall.prizes, hall.names], () => results(hall));
  if (check === null) return;

  $("check").classList.toggle("won", isWinner(check));
  $("check").classList.toggle("wide", hall.layout.columns > 2 * hall.layout.rows);
  redraw("checked", [check, hall.calls], () => [checkedCard(hall, check)]);
  redraw("holder", [check.id, hall.names], () => [holder(hall, check.id)]);
  say("cry", isWinner(check) ? "Bingo!" : "No win");
  say("verdict", check.verdict);
  const open = isWinner(check) ? hall.open_prizes.map((number) => hall.prizes[number - 1]) : [];
  const shared = open.filter(({ winners }) => winners.length > 1 && winners.some(({ id }) => id === check.id));
  redraw("outcome", [shared, check.id], () => shared.flatMap(({ pattern, winners, share }) => [
    hall.together ? `${titled(pattern)} is shared with ` : "Shared with ",
    ...winners.filter(({ id }) => id !== check.id).flatMap(({ id }, index) => [index > 0 ? "; " : "", holder(hall, id)]),
    share ? `: ${share} each. ` : ". ",
  ]));
}

/** @param {Hall} hall */
function drawFacts(hall) {
  drawPrize(hall);
  const which = hall.prizes.length > 1 && !hall.together ? `Prize ${hall.open_prize} of ${hall.prizes.length}` : "Playing for";
  if (hall.closing && hall.game < hall.games) say("pattern", `Game ${hall.game + 1} is next`);
  say("playing", hall.open_prize ? which + (hall.rule === "last-ball" ? " · claim on the last ball" : "") : "");
  $("prize").classList.toggle("long", $("worth").textContent.length > 24);
  const isRacing = hall.open_prize !== null && hall.calls.length > 0;
  say("away", (isRacing ? hall.one_away : hall.in_play).toLocaleString("en"));
  say("among", isRacing ? `one away, of\n${counted(hall.in_play, "card")}` : "in play");
}
