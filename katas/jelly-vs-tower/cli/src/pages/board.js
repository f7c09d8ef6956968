// The field: its picture, the pieces on it, and the slots that can be picked.

import { byId, element } from "./parts.js";
import { drawPieces } from "./pieces.js";

/** A slot can be smaller than a fingertip, so a tap picks the nearest within this many pixels. */
const TAP_REACH = 44;

export class Board {
  #level;
  #animation = 0;

  /** @param {import("./server.js").Level} level @param {(slot: number) => void} pick */
  constructor(level, pick) {
    this.#level = level;
    byId("field").innerHTML = level.picture;
    byId("board").style.setProperty("--shape", `${level.field[0] / level.field[1]}`);
    for (const slot of level.setup.slots.keys()) {
      const button = element("button");
      button.ariaLabel = `Slot ${slot + 1}`;
      this.#place(button, slot, level.slotRadius);
      button.addEventListener("focus", () => pick(slot));
      byId("slots").append(button);
    }
    byId("board").addEventListener("click", (event) => {
      const isByKeyboard = event.detail === 0;
      const slot = isByKeyboard ? -1 : this.#slotNear(event.clientX, event.clientY);
      if (slot >= 0) pick(slot);
    });
  }

  /** Shows each frame in turn over this time, and stops at the last. @param {import("./pieces.js").Frame[]} frames @param {number} milliseconds */
  play(frames, milliseconds) {
    cancelAnimationFrame(this.#animation);
    const start = performance.now();
    const last = frames.length - 1;
    const draw = () => {
      const time = last * Math.min((performance.now() - start) / milliseconds, 1);
      byId("pieces").innerHTML = drawPieces(this.#level.setup, frames, time);
      if (time < last) this.#animation = requestAnimationFrame(draw);
    };
    draw();
  }

  /** Marks the chosen slot, and its range. @param {number} chosen @param {number} range */
  choose(chosen, range) {
    const buttons = [...byId("slots").querySelectorAll("button")];
    // The slots are one stop for Tab, so that it goes on to the chosen slot's buttons.
    buttons.forEach((button, slot) => {
      button.ariaPressed = `${slot === chosen}`;
      button.tabIndex = slot === chosen ? 0 : -1;
    });
    if (byId("slots").contains(document.activeElement)) buttons[chosen].focus({ preventScroll: true });
    this.#place(byId("range"), chosen, range);
  }

  /** Makes an element a circle around a slot. @param {HTMLElement} circle @param {number} slot @param {number} radius */
  #place(circle, slot, radius) {
    const [width, height] = this.#level.field;
    const [x, y] = this.#level.setup.slots[slot];
    circle.style.left = `${(100 * x) / width}%`;
    circle.style.top = `${(100 * y) / height}%`;
    circle.style.width = `${(200 * radius) / width}%`;
  }

  /** The slot at this point of the window, or -1. @param {number} x @param {number} y */
  #slotNear(x, y) {
    const gaps = [...byId("slots").children].map((button) => {
      const { left, top, width } = button.getBoundingClientRect();
      const radius = width / 2;
      return Math.hypot(left + radius - x, top + radius - y) - radius;
    });
    return gaps.indexOf(Math.min(TAP_REACH, ...gaps));
  }
}
