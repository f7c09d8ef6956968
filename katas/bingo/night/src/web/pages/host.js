// The host's controls. Each sends one of the actions that `bingo game` has.

import { drawDesk, isPlayedOut } from "./host-view.js";
import { $, called, counted, make, say } from "./parts.js";
import { kept, Refusal, Server } from "./server.js";

/** @typedef {import("./server.js").View} View */

// The secret leaves the address bar, in case this screen ends up on the projector.
const secret = location.hash.slice(1) || kept.get("host") || "";
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());
const server = new Server(secret);

/** @type {View} */
let view;
/** A card that only the host is looking at. @type {?import("./server.js").Check} */
let looked = null;
let isBusy = false;

server.follow((newest, isFirst) => {
  const moment = (/** @type {View} */ { hall }) => JSON.stringify([hall.game, hall.calls, hall.check, hall.prizes]);
  if (view && moment(view) !== moment(newest)) looked = null;
  if (view && $("speech").checked) speak(view, newest);
  if (isFirst && newest.host) kept.set("host", secret);
  view = newest;
  draw();
});

function draw() {
  const { hall, host } = view;
  say("title", hall.title);
  say("label", `${hall.label} (${hall.game} of ${hall.games})`);
  $("locked").hidden = host !== null;
  $("desk").hidden = host === null;
  if (host) drawDesk(hall, host, looked ?? hall.check);
}

/** @param {View} before @param {View} after */
function speak({ hall: before }, { hall }) {
  const [last, isNewBall] = [hall.calls[hall.calls.length - 1], hall.calls.length > before.calls.length];
  const wins = (/** @type {View["hall"]} */ { prizes }) => prizes.flatMap((prize) => prize.winners).length;
  const text = wins(hall) > wins(before) ? "Bingo!" : isNewBall ? called(hall, last).replace(" ", ", ") : "";
  if (!text || !window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(text);
  // Some voices need the internet.
  utterance.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Sends a request, and shows what came of it. @param {() => Promise<any>} send @returns {Promise<any>} null if refused */
async function attempt(send) {
  try {
    const answer = await send();
    $("said").className = "";
    say("said", answer?.said?.join(" ") ?? "");
    return answer;
  } catch (error) {
    $("said").className = "refused";
    say("said", /** @type {Error} */ (error).message);
    return null;
  }
}

/**
 * Does one thing at a time, so that impatient presses on a slow network do not pile up as balls.
 * @param {{action: string} & Record<string, unknown>} action @param {string} moment what the host had seen
 * @returns {Promise<any>}
 */
async function act(action, moment = view.hall.moment) {
  if (isBusy) return null;
  isBusy = true;
  const closesAPrize = ["call", "close", "end", "next"].includes(action.action);
  const send = (/** @type {object} */ body) => server.ask("POST", `/api/host/act${closesAPrize ? `?moment=${moment}` : ""}`, body);
  const answer = await attempt(() => send(action).catch((error) => {
    const givesUp = error instanceof Refusal && ["unwon", "unplayed"].includes(error.code) && confirm(`${error.message} ${action.action === "close" ? "Give it up?" : "Give up every prize that is not won?"}`);
    return givesUp ? send({ ...action, [error.code]: true }) : Promise.reject(error);
  }));
  isBusy = false;
  return answer;
}

/** @param {?number} seconds @returns {Promise<any>} */
function setTimer(seconds) {
  return attempt(() => server.ask("PUT", "/api/host/timer", { seconds }));
}

/** Holds the timer before anything that takes the host's attention. */
async function hold() {
  if (view.hall.timer !== null) await setTimer(null);
}

/** @param {string} id @param {() => unknown} handle */
function onClick(id, handle) {
  $(id).addEventListener("click", () => $(id).getAttribute("aria-disabled") === "true" || handle());
}

/** A form is emptied if its request works. @param {string} id @param {(button: string) => Promise<any>} handle */
function onSubmit(id, handle) {
  $(id).addEventListener("submit", async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    if (!(await handle(event.submitter?.getAttribute("value") ?? ""))) return;
    $(id).reset();
    // Out of the field, so that the letter keys work again. Balls are typed one after another.
    if (id !== "typed" && $(id).contains(document.activeElement)) event.submitter?.focus();
  });
}

onClick("call", () => (!isPlayedOut(view.hall) || confirm("No prize is left to win. Call a ball anyway?")) && act({ action: "call" }));
// Always sent, since this page may not yet know that the timer is running.
$("hold").addEventListener("click", () => setTimer(null));
onSubmit("timing", () => setTimer($("seconds").valueAsNumber).then(() => false));
onSubmit("typed", () => act({ action: "call", number: $("ball").value }));
onSubmit("correcting", (button) => act({ action: "correct", was: $("was").value, number: button === "strike" ? null : $("right").value }));
onSubmit("selling", (action) => act({ action, cards: $("cards").value }));
onSubmit("phrasing", () => act({ action: "phrase", text: $("words").value }));

$("id").addEventListener("input", hold);
onSubmit("checking", async (button) => {
  const card = $("id").value;
  looked = button === "look" ? await attempt(() => server.ask("GET", `/api/host/look?card=${encodeURIComponent(card)}`)) : null;
  draw();
  return button !== "look" && act({ action: "claim", card });
});

onClick("close", () => act({ action: "close" }));
for (const action of ["end", "next"]) {
  onClick(action, async () => {
    const { closing, moment, game } = view.hall;
    await hold();
    if (closing !== null || confirm(`End game ${game}? It cannot be changed afterwards.`)) act({ action }, moment);
  });
}

$("prizes").addEventListener("click", async (/** @type {Event} */ event) => {
  const { action, card, prize: number } = /** @type {HTMLElement} */ (event.target).closest("button")?.dataset ?? {};
  if (!action) return;
  const prize = Number(number);
  await hold();
  if (action === "reopen") await act({ action, prize });
  if (action === "withdraw") {
    const why = prompt(`Why is card ${card}'s award withdrawn? This goes on record.`);
    if (why !== null) await act({ action, card, prize, why: why.trim() || null });
  }
  if (action === "prize") {
    const worth = prompt(`What is prize ${prize} worth? Type an amount, such as 25 or 12.50, or the name of an item.`);
    // Only the server knows whether words such as "25 kr" are an amount.
    const isMoney = worth && (await act({ action, prize, money: worth }));
    if (worth && !isMoney && /\p{L}/u.test(worth)) await act({ action, prize, item: worth });
  }
  // The button that was pressed has been drawn again.
  $("prizes").children[prize - 1]?.querySelector("button")?.focus();
});

$("joining").addEventListener("change", () => attempt(() => server.ask("PUT", "/api/host/joining", { joining: $("joining").value })));
onSubmit("stocking", async () => {
  const count = $("stock").valueAsNumber;
  const surplus = (view.host?.codes.length ?? 0) - count;
  const isMeant = surplus <= 0 || confirm(`Cancel the newest ${counted(surplus, "code")}?`);
  return isMeant && attempt(() => server.ask("PUT", "/api/host/codes", { count }));
});
onClick("print", () => print());
onSubmit("restoring", async () => {
  const card = $("lost").value;
  const answer = await attempt(() => server.ask("POST", "/api/host/restore", { card }));
  say("restored", answer ? `To get card ${card}, type this code on the new phone: ${answer.code}. It works once.` : "");
  return answer;
});

onClick("report", () => attempt(async () => {
  const response = await fetch("/api/host/report.csv", { headers: server.headers });
  if (!response.ok) throw new Refusal(await response.json());
  Object.assign(make("a"), { href: URL.createObjectURL(await response.blob()), download: "report.csv" }).click();
}));

for (const id of ["cage", "speech", "keys"]) {
  $(id).checked = (kept.get(id) ?? String($(id).checked)) === "true";
  $(id).addEventListener("change", () => {
    kept.set(id, String($(id).checked));
    document.body.classList.toggle("keyless", !$("keys").checked);
    if (id === "cage") hold();
    draw();
  });
}
document.body.classList.toggle("keyless", !$("keys").checked);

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

// Escape holds the timer from anywhere, and leaves a field so that the letters work again.
document.addEventListener("keydown", (event) => {
  // A key that is held down on a button would press it again and again.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const control = shortcuts.get(event.key?.toLowerCase());
  if (!control || !view?.host || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const field = /** @type {HTMLElement} */ (event.target).closest("input:not([type=checkbox], [type=number]), select");
  if (event.key === "Escape") /** @type {?HTMLElement} */ (field)?.blur();
  else if (field || !$("keys").checked || control.closest("[hidden]")) return;
  event.preventDefault();
  if (control === $("id")) hold();
  control.matches("button, [type=checkbox]") ? control.click() : control.focus();
});
