// A player's phone: joining, marking and claiming.

import { Marks } from "./marks.js";
import { $, called, cardRows, drawCalls, drawHashes, drawNumbers, drawPrize, isNightOver, isWinner, make, redraw, results, say } from "./parts.js";
import { kept, random, Server } from "./server.js";
import { SharedStream } from "./tabs.js";

/** @typedef {import("./server.js").View} View */

/** @type {Record<string, string>} */
const DOORS = { open: "Join the game", code: "Join with your code", closed: "Joining is closed", over: "The night is over" };
/** @type {Record<string, string>} */
const BENCHED = {
  late: "This game had begun when you joined, so your card is not in it unless the host lets you in.",
  void: "The host has cancelled this card.",
  returned: "This card has been handed back.",
};

// The phone makes its own secret, so that a join that is sent twice gets one card.
const secret = kept.get("player") ?? random();
kept.set("player", secret);
const server = new Server(secret);
const marks = new Marks(server, drawMarks);

/** @type {View} */
let view;
/** The answer to the last claim, which is shown while the game is at that moment. */
let answer = { moment: "", text: "", cells: /** @type {number[][]} */ ([]) };

const stream = new SharedStream(server, (newest, isFirst) => {
  if (view?.me && !newest.me) say("refused", "Your card has gone to another phone.");
  if (isFirst) answer.text = "";
  if (view?.hall.game === newest.hall.game && prizesOf(newest).length < prizesOf(view).length) {
    answer = { moment: momentOf(newest), text: "The host has withdrawn your win.", cells: [] };
  }
  view = newest;
  draw();
  if (isFirst && view.me) marks.sync();
});

$("join").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  say("refused", "");
  try {
    await server.ask("POST", "/api/join", { name: $("name").value, code: $("code").value });
    $("code").value = "";
    stream.reconnect();
  } catch (error) {
    say("refused", /** @type {Error} */ (error).message);
  }
});

$("coding").addEventListener("toggle", () => draw());

$("bingo").addEventListener("click", async (/** @type {MouseEvent} */ event) => {
  // The second half of a double click on "Get my card" lands here.
  if (event.detail > 1) return;
  const moment = momentOf(view);
  say("news", "Checking…");
  try {
    /** @type {import("./server.js").Check} */
    const check = await server.ask("POST", "/api/claim");
    answer = isWinner(check) ? { moment, text: "", cells: check.cells } : { moment, text: `No win: ${check.why}.`, cells: [] };
  } catch (error) {
    const { code, message } = /** @type {import("./server.js").Refusal} */ (error);
    answer = { moment, text: code === "offline" ? "Your claim did not get through. Shout, and press again!" : message, cells: [] };
  }
  draw();
});

$("card").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const from = /** @type {HTMLElement} */ (event.target).closest("td");
  if (!step || !from) return;
  event.preventDefault();
  let [row, column, cell] = [from.closest("tr")?.rowIndex ?? 0, from.cellIndex, from];
  do cell = $("card").rows[(row += step[0])]?.cells[(column += step[1])];
  while (cell && !cell.querySelector("button"));
  cell?.querySelector("button")?.focus();
});

/** @param {View} view @returns {string} */
function momentOf({ hall, me }) {
  return JSON.stringify([hall.game, hall.calls, hall.open_prize, me?.sale]);
}

/** This game's prizes that the phone's card has won. @param {View} view @returns {View["hall"]["prizes"]} */
function prizesOf({ hall, me }) {
  return hall.prizes.filter((prize) => prize.winners.some(({ id }) => id === me?.id));
}

function draw() {
  const { hall, me } = view;
  const hasJustJoined = me !== null && !$("join").hidden;
  say("title", hall.title);
  say("label", hall.label);
  $("join").hidden = me !== null;
  $("play").hidden = me === null;
  if (me === null) return drawDoor(isNightOver(hall) ? "over" : hall.joining);

  drawCalls(hall, 4);
  drawPrize(hall);
  drawNumbers(hall);
  drawCard(hall, me);
  drawProof(hall);
  const won = prizesOf(view).pop();
  const victory = won && `You ${won.winners.length > 1 ? "share" : "win"} the prize${won.worth ? `: ${won.share ?? won.worth}` : ""}!`;
  const hasOpenPrize = won !== undefined && !won.closed;
  const refusal = answer.moment === momentOf(view) && !hasOpenPrize ? answer.text : "";
  say("news", refusal || victory || BENCHED[me.sale] || "");
  $("news").classList.toggle("won", Boolean(victory) && !refusal);
  $("bingo").hidden = hall.closing !== null;
  redraw("results", [hall.prizes, hall.names], () => results(hall));
  if (hasJustJoined) $("owner").focus({ preventScroll: true });
}

/** @param {string} joining */
function drawDoor(joining) {
  say("door", DOORS[joining]);
  say("why-code", joining === "code" ? "Your code" : "I have a code from the host");
  if (joining === "code") $("coding").open = true;
  $("naming").hidden = ["closed", "over"].includes(joining);
  $("enter").hidden = $("naming").hidden && !$("coding").open;
}

/** @param {View["hall"]} hall @param {NonNullable<View["me"]>} me */
function drawCard(hall, me) {
  const cell = (/** @type {number} */ number) => {
    const button = make("button", "", number);
    button.setAttribute("aria-label", called(hall, number));
    button.addEventListener("click", () => marks.toggle(number));
    return make("td", "", button);
  };
  const winning = answer.moment === momentOf(view) ? answer.cells : [];
  redraw("owner", [me.name, me.id], () => [make("bdi", "", me.name), ` · card ${me.id}`]);
  redraw("card", [hall.commitment, me.id, winning], () => cardRows(hall, me.grid, cell, winning));
  $("card").style.setProperty("--columns", hall.layout.columns);
  $("card").style.setProperty("--rows", hall.layout.rows);
  marks.follow(hall.game, `${hall.commitment} ${me.id}`);
  drawMarks();
}

function drawMarks() {
  for (const button of $("card").querySelectorAll("button")) {
    const number = Number(button.textContent);
    const isEarly = marks.numbers.has(number) && !view.hall.calls.includes(number);
    button.setAttribute("aria-pressed", marks.numbers.has(number));
    button.classList.toggle("early", isEarly);
    button.title = isEarly ? "Not called yet" : "";
  }
}

/** @param {View["hall"]} hall */
function drawProof(hall) {
  drawHashes(hall);
  const ended = hall.game - Number(hall.closing === null);
  redraw("transcripts", ended, () => Array.from({ length: ended }, (_, index) => {
    const link = make("a", "", `Game ${index + 1}'s transcript`);
    return make("li", "", Object.assign(link, { href: `/api/transcripts/${index + 1}`, download: `game-${index + 1}.json` }));
  }));
}
