// Speaks each ball with the laptop's own voice.

import { $, called } from "./parts.js";

/** @typedef {import("./server.js").Hall} Hall */

/** A browser lets a page speak only once someone has clicked on it or pressed a key in it. */
let isAllowed = false;

for (const type of ["click", "keyup"]) {
  addEventListener(type, () => {
    // Some keys, such as Escape, do not count.
    isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    drawSpeech();
  });
}

/** Says why the page is silent, if the box is ticked and it is. */
export function drawSpeech() {
  $("silent").hidden = isAllowed || !$("speech").checked;
}

/** Speaks the news since the last view. @param {Hall} before @param {Hall} now */
export function speak(before, now) {
  const text = news(before, now);
  if (!text || !$("speech").checked || !window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  // Some voices need the internet.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  utterance.lang = now.language ?? "en";
  const speaks = (/** @type {string} */ tag) => voices.find((voice) => voice.lang.replace("_", "-").toLowerCase().startsWith(tag.toLowerCase()));
  utterance.voice = speaks(utterance.lang) ?? speaks(utterance.lang.split("-")[0]) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** @param {Hall} before @param {Hall} now @returns {string} */
function news(before, now) {
  const wins = (/** @type {Hall} */ { prizes }) => prizes.flatMap((prize) => prize.winners).length;
  if (wins(now) > wins(before)) return "Bingo!";
  if (now.calls.length <= before.calls.length) return "";
  const ball = called(now, now.calls[now.calls.length - 1]);
  if (now.words) return ball;
  return (now.nickname ? `${now.nickname}. ` : "") + ball.replace(" ", ", ");
}
