// The things that more than one page draws. Text goes in only as text nodes, never as markup.

import { inCell, numberOf, wordOf } from "./words.js";

/** @typedef {import("./server.js").Hall} Hall */
/** @typedef {import("./server.js").Check} Check */

/** @param {string} id @returns {any} */
export function $(id) {
  return document.getElementById(id);
}

/** @param {string} tag @param {string} classes @param {(Node | string | number)[]} children @returns {HTMLElement} */
export function make(tag, classes = "", ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children.map((child) => (typeof child === "number" ? String(child) : child)));
  return element;
}

/** Leaves text that is right alone, so that a screen reader does not repeat it. @param {string} id @param {string} text */
export function say(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** @type {Map<string, string>} */
const drawn = new Map();

/**
 * Fills an element again only if what it depends on has changed, which keeps focus and animations.
 * @param {string} id @param {unknown} dependsOn @param {() => (Node | string)[]} children
 */
export function redraw(id, dependsOn, children) {
  const key = JSON.stringify(dependsOn);
  if (drawn.get(id) !== key) $(id).replaceChildren(...children());
  drawn.set(id, key);
}

/** @param {number} count @param {string} noun @returns {string} */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} hash @returns {string} */
function spaced(hash) {
  return hash.replace(/.{8}(?!$)/g, "$& ");
}

/** @param {string} pattern @returns {string} a heading for a name such as two-lines, or for a picture */
export function titled(pattern) {
  if (pattern.includes("/")) return "This shape";
  const words = pattern.replaceAll("-", " ").replace(/\b[lxt]\b/g, (letter) => `letter ${letter.toUpperCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {Hall} hall @param {number} number @returns {number} */
function columnOf(hall, number) {
  return hall.layout.column_ranges.findIndex(([low, high]) => low <= number && number <= high);
}

/** @param {Hall} hall @param {number} number @returns {string} */
function hue(hall, number) {
  return `hue-${Math.max(0, columnOf(hall, number)) % 5}`;
}

/** @param {Hall} hall @param {number} number @returns {string} the ball as it is said: "B 7" */
export function called(hall, number) {
  return wordOf(hall, number) ?? `${hall.letters[columnOf(hall, number)] ?? ""} ${number}`.trim();
}

/** @param {Hall} hall @param {number} number @param {string} classes @returns {HTMLElement} */
function ball(hall, number, classes = "") {
  const word = wordOf(hall, number);
  if (word !== undefined) return make("div", `plate ${word.length > 24 ? "long" : ""}`, make("bdi", "", word));
  const letter = make("small", "", hall.letters[columnOf(hall, number)] ?? "");
  return make("div", `ball ${hue(hall, number)} ${number > 99 ? "long" : ""} ${classes}`, letter, make("b", "", number));
}

/** Fills #last, #nickname, #recent and #spoken. @param {Hall} hall @param {number} count how many earlier balls to show */
export function drawCalls(hall, count) {
  const [last, ...earlier] = [...hall.calls].reverse();
  const none = () => make("div", "ball none", make("b", "", hall.closing ? "" : "Eyes down"));
  redraw("last", [hall.game, last ?? hall.closing], () => [last === undefined ? none() : ball(hall, last, "new")]);
  redraw("recent", hall.calls, () => earlier.slice(0, count).map((number) => make("li", "", ball(hall, number))));
  say("nickname", hall.nickname ?? "");
  document.body.classList.toggle("words", hall.words !== undefined);
  say("spoken", last === undefined ? hall.label : `${called(hall, last)}, call ${hall.calls.length}`);
}

/** Fills #numbers: a row for each letter, or else rows of ten. @param {Hall} hall */
export function drawNumbers(hall) {
  const { balls: [low, high], column_ranges: ranges } = hall.layout;
  const count = high - low + 1;
  const isLettered = hall.letters !== "" && count <= 100 && ranges.every(([from, to]) => 5 * (to - from + 1) === count);
  const columns = isLettered ? count / 5 : count <= 100 ? 10 : 20;
  const rows = Math.ceil(count / columns);
  $("numbers").style.setProperty("--columns", columns + Number(isLettered));
  $("numbers").style.setProperty("--rows", rows);
  // The cards size their numbers by this too.
  document.body.style.setProperty("--digits", high > 99 && !hall.words ? "3" : "2");
  const cell = (/** @type {number} */ number) => {
    const text = wordOf(hall, number) ?? number;
    if (!hall.calls.includes(number)) return make("td", hall.skipped.includes(number) ? "skipped" : "", text);
    const isLast = number === hall.calls[hall.calls.length - 1];
    return make("td", `called ${hue(hall, number)} ${isLast ? "last" : ""}`, text, make("span", "unseen", " called"));
  };
  // Words flow like text, in letters whose size depends on how many there are.
  $("numbers").style.setProperty("--fit", String(1 / Math.sqrt((hall.words ?? [""]).reduce((sum, word) => sum + word.length + 4, 0))));
  redraw("numbers", [hall.calls, hall.skipped], () => Array.from({ length: rows }, (_, row) => {
    const numbers = Array.from({ length: columns }, (_, column) => low + row * columns + column);
    const letter = isLettered ? [make("th", `hue-${row}`, hall.letters[row])] : [];
    return make("tr", "", ...letter, ...numbers.filter((number) => number <= high).map(cell));
  }));
}

/** Fills #pattern, #worth and #shape, which shows the pattern's shapes in turn. @param {Hall} hall */
export function drawPrize(hall) {
  const open = hall.open_prizes.map((number) => hall.prizes[number - 1]);
  const [prize] = open;
  const isOneOfSeveral = open.length > 1;
  const names = open.map(({ pattern, worth }) => titled(pattern) + (isOneOfSeveral && worth ? ` (${worth})` : ""));
  say("pattern", prize ? names.join(" · ") : hall.closing ? "Game over" : "Every prize is closed");
  say("worth", isOneOfSeveral ? "" : prize?.worth ?? "");
  $("prize").classList.toggle("several", isOneOfSeveral);
  $("shape").hidden = !prize;
  $("shape").style.setProperty("--columns", hall.layout.columns);
  $("shape").style.setProperty("--rows", hall.layout.rows);
  $("shape").setAttribute("aria-label", `A winning shape: ${described(hall.shapes[0] ?? "")}`);
  shapes = hall.shapes;
  drawShape();
}

/** @type {string[]} */
let shapes = [];
let turn = 0;

function drawShape() {
  const shape = shapes[turn % shapes.length] ?? "";
  redraw("shape", shape, () => [...shape.replaceAll("/", "")].map((cell) => make("i", cell === "X" ? "on" : "")));
}

setInterval(() => {
  if (shapes.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  turn++;
  drawShape();
}, 1800);

/** @param {string} shape such as X.X/.../X.X @returns {string} */
function described(shape) {
  const row = (/** @type {string} */ cells, /** @type {number} */ index) => {
    const columns = [...cells].flatMap((cell, column) => (cell === "X" ? [column + 1] : []));
    if (columns.length === 0) return [];
    return [columns.length === cells.length ? `all of row ${index + 1}` : `row ${index + 1}, column ${columns.join(" and ")}`];
  };
  return shape.split("/").flatMap(row).join("; ");
}

/**
 * A card's rows, with `fill` making the cell of each number.
 * @param {Hall} hall @param {import("./server.js").Grid} grid
 * @param {(number: number) => HTMLElement} fill @param {number[][]} winning @returns {HTMLElement[]}
 */
export function cardRows(hall, grid, fill, winning = []) {
  const cell = (/** @type {number | string | null} */ number, /** @type {number} */ row, /** @type {number} */ column) => {
    const isHere = (/** @type {number[]} */ place) => place[0] === row && place[1] === column;
    if (number === null && !hall.layout.free.some(isHere)) return make("td", "blank");
    const element = number === null ? make("td", "free marked", "FREE") : fill(numberOf(hall, number));
    if (winning.some(isHere)) element.classList.add("wins");
    return element;
  };
  const letters = [...hall.letters].map((letter, column) => make("th", `hue-${column}`, letter));
  const rows = grid.map((numbers, row) => make("tr", "", ...numbers.map((number, column) => cell(number, row, column))));
  return letters.length > 0 ? [make("tr", "", ...letters), ...rows] : rows;
}

/** A card that is held up against the calls. @param {Hall} hall @param {Check} check @returns {HTMLElement} */
export function checkedCard(hall, check) {
  const cell = (/** @type {number} */ number) => hall.calls.includes(number)
    ? make("td", "marked", inCell(hall, number), make("span", "unseen", " called"))
    : make("td", check.needs.includes(number) && check.pattern !== "early-five" ? "needed" : "", inCell(hall, number));
  const table = make("table", "card", ...cardRows(hall, check.grid, cell, isWinner(check) ? check.cells : []));
  table.setAttribute("aria-label", `Card ${check.id}`);
  table.style.setProperty("--columns", String(hall.layout.columns));
  table.style.setProperty("--rows", String(hall.layout.rows + (hall.letters ? 0.75 : 0)));
  return table;
}

/** @param {Check} check @returns {boolean} */
export function isWinner(check) {
  return check.good || check.reason === "already-won";
}

/** A card's number, after its player's name if it has one. @param {Hall} hall @param {string} id @returns {HTMLElement} */
export function holder(hall, id) {
  const name = Object.keys(hall.names).includes(id) ? [make("bdi", "", hall.names[id]), ", card "] : ["Card "];
  return make("span", "", ...name, id);
}

/** Each prize that has an outcome, with its winners. @param {Hall} hall @returns {HTMLElement[]} */
export function results(hall) {
  return hall.prizes.filter((prize) => prize.outcome).map((prize) => {
    const winners = prize.winners.flatMap(({ id }, index) => [index > 0 ? " · " : "", holder(hall, id)]);
    const what = make("span", "quiet", titled(prize.pattern), prize.worth ? `, ${prize.worth}` : "");
    return make("li", "", what, " ", make("strong", "", ...(winners.length > 0 ? winners : ["Not won"])));
  });
}

/** Fills #commitment, the line #added with its #addition, and the line #closed with its #closing-name and #closing. @param {Hall} hall */
export function drawHashes(hall) {
  const hash = spaced(hall.closing ?? hall.last_closing ?? "");
  say("commitment", spaced(hall.commitment));
  say("addition", spaced(hall.addition ?? ""));
  $("added").hidden = hall.addition === null;
  say("closing-name", hall.closing ? "Closing hash" : `Game ${hall.game - 1}'s closing hash`);
  say("closing", hash);
  $("closed").hidden = hash === "";
}

/** @param {Hall} hall @returns {boolean} */
export function isNightOver(hall) {
  return hall.closing !== null && hall.game === hall.games;
}
