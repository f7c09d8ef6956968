// Word bingo. A word is the name of a ball, which the pages otherwise know by its number.

/** @typedef {import("./server.js").Hall} Hall */

/** @param {Hall} hall @param {number} number @returns {string | undefined} */
export function wordOf(hall, number) {
  return hall.words?.[number - 1];
}

/** The ball in a cell of a grid. @param {Hall} hall @param {number | string} cell @returns {number} */
export function numberOf(hall, cell) {
  return typeof cell === "number" ? cell : (hall.words ?? []).indexOf(cell) + 1;
}

/**
 * A ball's text for a cell that is two ems wide. A word is made small enough to fit.
 * @param {Hall} hall @param {number} number @returns {HTMLElement | number}
 */
export function inCell(hall, number) {
  const word = wordOf(hall, number);
  if (word === undefined) return number;
  const longest = Math.max(...word.split(" ").map((part) => part.length));
  const element = Object.assign(document.createElement("bdi"), { className: "word", textContent: word });
  element.style.setProperty("--fit", String(Math.min(0.5, 2.7 / Math.min(longest, 15), 1.9 / Math.sqrt(word.length))));
  return element;
}
