// A player's phone: joining, marking and claiming.

import { Marks } from "./marks.js";
import { $, called, cardRows, drawCalls, drawHashes, drawNumbers, drawPrize, isWinner, make, redraw, results, say, titled } from "./parts.js";
import { doorNews, nextStep, victory } from "./player-news.js";
import { kept, random, Server } from "./server.js";
import { SharedStream } from "./tabs.js";
import { inCell } from "./words.js";

/** @typedef {import("./server.js").View} View */

// The phone makes its own secret, so that a join that is sent twice gets one card.
const secret = kept.get("player") ?? random();
kept.set("player", secret);
const server = new Server(secret);
const marks = new Marks(server, drawMarks);

/** @type {View} */
let view;
/** The answer to the last claim, which is shown while the game is at that moment. */
let answer = { moment: "", text: "" };

const stream = new SharedStream(server, (newest, isFirst) => {
  // A refusal is out of date once the door has changed.
  if (view && doorNews(view.hall).heading !== doorNews(newest.hall).heading) say("refused", "");
  if (view?.me && !newest.me) say("refused", "Your card has gone to another phone.");
  if (view?.me?.id !== newest.me?.id) say("code-refused", "");
  if (isFirst) answer.text = "";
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

$("swap").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  say("code-refused", "");
  try {
    await server.ask("POST", "/api/code", { code: $("new-code").value });
    $("new-code").value = "";
    stream.reconnect();
    scrollTo(0, 0);
  } catch (error) {
    say("code-refused", /** @type {Error} */ (error).message);
    $("code-refused").scrollIntoView({ block: "center" });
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
    answer = { moment, text: isWinner(check) ? "" : `No win${view.hall.open_prizes.length > 1 ? ` for ${titled(check.pattern)}` : ""}: ${check.why}.` };
  } catch (error) {
    const { code, message } = /** @type {import("./server.js").Refusal} */ (error);
    answer = { moment, text: code === "offline" ? "Your claim did not get through. Shout, and press again!" : message };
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
  return JSON.stringify([hall.game, hall.calls, hall.open_prizes, me?.sale, me?.id]);
}

function draw() {
  const { hall, me } = view;
  const hasJustJoined = me !== null && !$("join").hidden;
  say("title", hall.title);
  say("label", hall.label);
  $("join").hidden = me !== null;
  $("play").hidden = me === null;
  if (me === null) return drawDoor(hall);

  drawCalls(hall, 4);
  drawPrize(hall);
  drawNumbers(hall);
  drawCard(hall, me);
  drawProof(hall);
  const win = victory(hall, me);
  const refusal = answer.moment === momentOf(view) && !win ? answer.text : "";
  say("news", refusal || `${win} ${nextStep(hall, me, win !== "")}`.trim());
  $("news").className = win ? "won" : refusal ? "refused" : "";
  $("bingo").hidden = hall.closing !== null || me.sale !== "sold";
  redraw("results", [hall.prizes, hall.names], () => results(hall));
  if (hasJustJoined) $("owner").focus({ preventScroll: true });
}

/** @param {View["hall"]} hall */
function drawDoor(hall) {
  const { heading, next, canJoin } = doorNews(hall);
  say("door", heading);
  say("door-next", next);
  say("why-code", hall.joining === "code" ? "Your code" : "I have a code");
  if (hall.joining === "code") $("coding").open = true;
  // A code gets in even when nobody else can.
  $("naming").hidden = $("enter").hidden = !canJoin && !$("coding").open;
}

/** @param {View["hall"]} hall @param {NonNullable<View["me"]>} me */
function drawCard(hall, me) {
  const cell = (/** @type {number} */ number) => {
    const button = make("button", "", inCell(hall, number));
    button.dataset.number = String(number);
    button.setAttribute("aria-label", called(hall, number));
    button.addEventListener("click", () => marks.toggle(number));
    return make("td", "", button);
  };
  redraw("owner", [me.name, me.id], () => [make("bdi", "", me.name), ` · card ${me.id}`]);
  redraw("card", [hall.commitment, me.id, me.cells], () => cardRows(hall, me.grid, cell, me.cells));
  $("card").style.setProperty("--columns", hall.layout.columns);
  $("card").style.setProperty("--rows", hall.layout.rows);
  marks.follow(hall.game, `${hall.commitment} ${me.id}`);
  drawMarks();
}

function drawMarks() {
  for (const button of $("card").querySelectorAll("button")) {
    const number = Number(button.dataset.number);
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
