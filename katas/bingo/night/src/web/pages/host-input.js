// The host's clicks and keys. One press does one thing, and typing goes only where it was meant to.

import { $, make } from "./parts.js";

/** Presses of one button that are closer than this, in milliseconds, are one press. */
const DOUBLE_PRESS = 500;

let lastPress = { id: "", time: 0 };

/** The key that moved the focus into a box. Its repeats must not be typed there. */
let focusKey = "";

/** Settles once Enter is up. @type {Promise<unknown>} */
let enterIsUp = Promise.resolve();

// A double click's second click may land on another button, if the first has redrawn the page.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !target(event).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

document.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter";
  if (event.repeat) {
    if (isEnter || event.key === focusKey) event.preventDefault();
    return;
  }
  focusKey = "";
  if (isEnter) enterIsUp = Promise.race([next("keyup"), next("blur")]);
}, { capture: true });

/** @param {string} type @returns {Promise<Event>} the window's next event of this type */
function next(type) {
  return new Promise((resolve) => addEventListener(type, resolve, { once: true }));
}

/** @param {Event} event @returns {HTMLElement} */
function target(event) {
  return /** @type {HTMLElement} */ (event.target);
}

/** Asks the host to confirm. An Enter that is still held down would answer for them. @param {string} question */
export async function askYesOrNo(question) {
  await enterIsUp;
  return confirm(question);
}

/** @param {string} question @returns {Promise<?string>} null if the host cancels */
export async function askForText(question) {
  await enterIsUp;
  return prompt(question);
}

/** Handles a button's press, by mouse or by key, but not a press that repeats it. @param {string} id @param {() => unknown} handle */
export function onPress(id, handle) {
  $(id).addEventListener("click", (/** @type {Event} */ event) => {
    const isRepeat = lastPress.id === id && event.timeStamp - lastPress.time < DOUBLE_PRESS;
    lastPress = { id, time: event.timeStamp };
    if (!isRepeat && $(id).getAttribute("aria-disabled") !== "true") handle();
  });
}

/**
 * Handles a form, and empties it at once. No answer touches it later, when the host may be typing again.
 * @param {string} id
 * @param {(typed: string[], button: string) => unknown} handle gets each box's text, and the button's value
 * @param {() => boolean} staysInBox by default the focus goes to the button, so that letter keys work again
 */
export function onSubmit(id, handle, staysInBox = () => false) {
  /** @type {HTMLFormElement} */
  const form = $(id);
  const boxes = [...form.querySelectorAll("input")];
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    lastPress.id = id;
    const typed = boxes.map((box) => box.value);
    form.reset();
    (staysInBox() ? boxes[0] : event.submitter)?.focus();
    handle(typed, event.submitter?.getAttribute("value") ?? "");
  });
  // A short box may still hold the start of a number that the host gave up on.
  for (const box of boxes.filter((box) => !box.closest(".wide"))) {
    box.addEventListener("mousedown", (event) => {
      if (document.activeElement === box) return;
      event.preventDefault();
      enter(box);
    });
  }
  // The next number can be typed straight after the last, while the focus is on the button.
  form.addEventListener("keydown", (event) => {
    if (/^\d$/.test(event.key) && target(event).matches("button")) enter(boxes[0]);
  });
}

/** Moves into a box, so that what is typed next replaces whatever is there. @param {HTMLInputElement} box */
function enter(box) {
  box.focus();
  box.select();
}

/** Gives each control that has a data-key its key. @param {(control: HTMLElement) => void} onUse */
export function addShortcuts(onUse) {
  /** @type {Map<string, HTMLElement>} */
  const shortcuts = new Map();
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-key]"))) {
    const key = control.dataset.key ?? "";
    const hint = make("kbd", "", key === "Escape" ? "Esc" : key.toUpperCase());
    hint.setAttribute("aria-hidden", "true");
    (control.closest("label") ?? control).append(hint);
    control.setAttribute("aria-keyshortcuts", key);
    shortcuts.set(key.toLowerCase(), control);
  }

  // Escape works from anywhere, and leaves a field so that the letters work again.
  document.addEventListener("keydown", (event) => {
    const control = shortcuts.get(event.key?.toLowerCase());
    if (!control || $("desk").hidden || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const field = target(event).closest("input:not([type=checkbox], [type=number]), select");
    if (event.key === "Escape") /** @type {?HTMLElement} */ (field)?.blur();
    else if (field || !$("keys").checked || control.closest("[hidden]")) return;
    event.preventDefault();
    onUse(control);
    if (control.matches("button, [type=checkbox]")) {
      control.click();
    } else {
      focusKey = event.key;
      enter(/** @type {HTMLInputElement} */ (control));
    }
  });
}
