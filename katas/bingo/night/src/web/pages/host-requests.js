// Sends the host's requests one at a time, in the order in which they were made, and shows what came of each.

import { $, make } from "./parts.js";

/** How long an answer may take before the page says that it is waiting, in milliseconds. */
const SLOW_AFTER = 1000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let unanswered = 0;
let slowTimer = 0;

export function isWaiting() {
  return unanswered > 0;
}

// Requests that are waiting would be lost with the page, so the browser asks first.
addEventListener("beforeunload", (event) => isWaiting() && event.preventDefault());

/**
 * Sends a request after all those before it.
 * @param {() => Promise<any>} send
 * @param {string} typed what the host typed for it. Its box has been emptied, so a refusal quotes it
 * @returns {Promise<any>} the answer, or null if it was refused
 */
export function inTurn(send, typed = "") {
  // The answers to requests that overlap are shown together, so that none hides a refusal.
  if (unanswered === 0) {
    $("said").replaceChildren();
    slowTimer = setTimeout(() => ($("waiting").hidden = false), SLOW_AFTER);
  }
  unanswered++;
  queue = queue.then(() => atOnce(send, typed)).finally(() => {
    unanswered--;
    if (unanswered > 0) return;
    clearTimeout(slowTimer);
    $("waiting").hidden = true;
  });
  return queue;
}

/** Like inTurn, but it waits for nothing. @param {() => Promise<any>} send @param {string} typed @returns {Promise<any>} */
export async function atOnce(send, typed = "") {
  try {
    const answer = await send();
    if (answer?.said) report(answer.said.join(" "), "");
    return answer;
  } catch (error) {
    refuse(/** @type {Error} */ (error).message + (typed ? ` You typed “${typed}”.` : ""));
    return null;
  }
}

/** Says that something was not done. @param {string} why */
export function refuse(why) {
  if ($("said").lastChild?.textContent !== why) report(why, "refused");
}

/** @param {string} text @param {string} classes */
function report(text, classes) {
  $("said").append(make("p", classes, text));
  $("said").scrollTop = $("said").scrollHeight;
}
