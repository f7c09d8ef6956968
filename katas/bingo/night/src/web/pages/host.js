// What each of the host's controls does.

import { Actions } from "./host-actions.js";
import { offerAdditions } from "./host-additions.js";
import { addShortcuts, askForText, askYesOrNo, onPress, onSubmit } from "./host-input.js";
import { offerPapers } from "./host-papers.js";
import { atOnce, inTurn, isWaiting, refuse } from "./host-requests.js";
import { drawSpeech, speak } from "./host-speech.js";
import { drawDesk, isPlayedOut } from "./host-view.js";
import { $, counted, say } from "./parts.js";
import { kept, Server, takeHostSecret } from "./server.js";
import { SharedStream } from "./tabs.js";

/** @typedef {import("./server.js").View} View */

const secret = takeHostSecret();
const server = new Server(secret);
const actions = new Actions(server);

/** @type {View} */
let view;
/** A card that only the host is looking at. @type {?import("./server.js").Check} */
let looked = null;
/** That card's id, which is known before the hall has answered. */
let lookedAt = "";
let isDrawingABall = false;

const stream = new SharedStream(server, (newest, isFirst) => {
  const play = (/** @type {View} */ { hall }) => JSON.stringify([hall.game, hall.calls, hall.check, hall.prizes]);
  if (view && play(view) !== play(newest) && looked) stopLooking();
  // Only one tab speaks.
  if (view && stream.isLeader) speak(view.hall, newest.hall);
  if (isFirst && newest.host) kept.set("host", secret);
  view = newest;
  actions.moment = view.hall.moment;
  draw();
});

function draw() {
  const { hall, host } = view;
  say("title", hall.title);
  say("label", `${hall.label} (${hall.game} of ${hall.games})`);
  $("locked").hidden = host !== null;
  $("desk").hidden = host === null;
  if (host) drawDesk(hall, host, looked ?? hall.check, lookedAt);
  drawSpeech();
}

function stopLooking() {
  looked = null;
  lookedAt = "";
}

/** With such ids, typing the next one outside its box would press the letter keys. */
function idsHaveLetters() {
  return /\p{L}/u.test(`${view.host?.sold} ${view.host?.late}`);
}

// Calling

onPress("call", async () => {
  // A drawn ball cannot be taken back, so impatient presses on a slow network must not pile up.
  if (isDrawingABall) return refuse("The last ball has not come yet, so no other was called.");
  const { moment } = actions;
  isDrawingABall = true;
  if (!isPlayedOut(view.hall) || (await askYesOrNo("No prize is left to win. Call a ball anyway?"))) {
    await actions.send({ action: "call" }, { moment });
  }
  isDrawingABall = false;
});

onSubmit("typed", ([number]) => actions.send({ action: "call", number }, { typed: number }), () => true);

onSubmit("correcting", ([was, right], button) => {
  const number = button === "strike" ? null : right;
  actions.send({ action: "correct", was, number }, { typed: number ? `${was} to ${number}` : was });
});

/** @param {?number} seconds @returns {() => Promise<any>} */
function timerRequest(seconds) {
  return () => server.ask("PUT", "/api/host/timer", { seconds });
}

function holdTimer() {
  // A request that is waiting its turn may be the one that starts the timer.
  if (isWaiting()) inTurn(timerRequest(null));
  atOnce(timerRequest(null));
}

/** Holds the timer before anything that takes the host's attention. */
async function holdIfRunning() {
  if (view.hall.timer !== null) await atOnce(timerRequest(null));
}

// Always sent, since this page may not yet know that the timer is running.
$("hold").addEventListener("click", holdTimer);
$("timing").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  inTurn(timerRequest($("seconds").valueAsNumber));
});

// Claims and prizes

$("id").addEventListener("input", holdIfRunning);
// The form is emptied before its handler runs, so the choice of prize is read first.
let chosenPrize = 0;
$("checking").addEventListener("submit", () => (chosenPrize = Number($("which").value)));
onSubmit("checking", async ([typed], button) => {
  const card = typed || lookedAt;
  stopLooking();
  if (button === "look") lookedAt = card;
  draw();
  if (button !== "look") return actions.send({ action: "claim", card, prize: chosenPrize || undefined }, { typed });
  const check = await inTurn(() => server.ask("GET", `/api/host/look?card=${encodeURIComponent(card)}`), typed);
  if (lookedAt !== card) return;
  looked = check;
  if (check === null) stopLooking();
  draw();
}, idsHaveLetters);

onPress("backdate", async () => {
  const { id: card, in_time_on: call, prize } = looked ?? view.hall.check ?? {};
  await holdIfRunning();
  const question = `Was card ${card} shouted on call ${call}, before the next ball? Your ruling goes on record.`;
  if (await askYesOrNo(question)) actions.send({ action: "backdate", card, call, prize });
});

onPress("close", () => actions.send({ action: "close" }));
for (const action of ["end", "next"]) {
  onPress(action, async () => {
    const { closing, game } = view.hall;
    const { moment } = actions;
    await holdIfRunning();
    if (closing !== null || (await askYesOrNo(`End game ${game}? It cannot be changed afterwards.`))) {
      actions.send({ action }, { moment });
    }
  });
}

$("prizes").addEventListener("click", async (/** @type {Event} */ event) => {
  const { action, card, prize: number } = /** @type {HTMLElement} */ (event.target).closest("button")?.dataset ?? {};
  if (!action) return;
  const prize = Number(number);
  await holdIfRunning();
  if (action === "reopen" || action === "close") await actions.send({ action, prize });
  if (action === "withdraw") {
    const why = await askForText(`Why is card ${card}'s award withdrawn? This goes on record.`);
    if (why !== null) await actions.send({ action, card, prize, why: why.trim() || null });
  }
  if (action === "prize") {
    const worth = await askForText(`What is prize ${prize} worth? Type an amount, such as 25 or 12.50, or the name of an item.`);
    // The hall takes an item such as "25 pounds" for money.
    if (worth) await actions.send({ action, prize, [/^[\d\s.,]+$/.test(worth) ? "money" : "item"]: worth });
  }
  // The button that was pressed has been drawn again, unless the host has moved on by now.
  if (document.activeElement === document.body) $("prizes").children[prize - 1]?.querySelector("button")?.focus();
});

// Sales, phones and the record

onSubmit("selling", ([cards], action) => actions.send({ action, cards }, { typed: cards }), idsHaveLetters);
onSubmit("phrasing", ([text]) => actions.send({ action: "phrase", text }, { typed: text }));

$("joining").addEventListener("change", async () => {
  const joining = $("joining").value;
  if (!(await inTurn(() => server.ask("PUT", "/api/host/joining", { joining })))) $("joining").value = view.hall.joining;
});

onSubmit("stocking", async ([typed]) => {
  const count = Number(typed);
  const surplus = (view.host?.codes.length ?? 0) - count;
  if (surplus <= 0 || (await askYesOrNo(`Cancel the newest ${counted(surplus, "code")}?`))) {
    inTurn(() => server.ask("PUT", "/api/host/codes", { count }), typed);
  }
});
onPress("print", () => print());

onSubmit("restoring", async ([card]) => {
  const answer = await inTurn(() => server.ask("POST", "/api/host/restore", { card }), card);
  say("restored", answer ? `To get card ${card}, type this code on the new phone: ${answer.code}. It works once.` : "");
});

offerPapers(server);
offerAdditions(server, actions, () => view.hall);

// Settings and keys

const SETTINGS = ["cage", "speech", "keys"];

function loadSettings() {
  for (const id of SETTINGS) $(id).checked = (kept.get(id) ?? String($(id).checked)) === "true";
  drawSettings();
}

function drawSettings() {
  document.body.classList.toggle("keyless", !$("keys").checked);
  if (view) draw();
}

for (const id of SETTINGS) {
  $(id).addEventListener("change", () => {
    kept.set(id, String($(id).checked));
    if (id === "cage") holdIfRunning();
    drawSettings();
  });
}
// Another tab has changed one.
addEventListener("storage", loadSettings);
loadSettings();

addShortcuts((control) => control === $("id") && holdIfRunning());
