// A game on the page: sends the player's commands, and shows the answers.

import { Board } from "./board.js";
import { showCode, showMenu } from "./menu.js";
import { setUpPanel, showPanel, towerOn } from "./panel.js";
import { byId, element, fill } from "./parts.js";
import { ask } from "./server.js";

/** The page asks for more rounds this often. */
const TICK_IN_MS = 160;

/** The speeds, in rounds for each tick. */
const SPEEDS = [1, 2, 4, 8];

/** @type {import("./server.js").Level} */
let level;
/** @type {import("./server.js").Game} */
let game;
/** @type {Board} */
let board;
let slot = 0;
let speed = 0;
let isRunning = false;
let isAdvancing = false;

/** @param {string} text An empty text hides the banner. */
function showTrouble(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

/** @param {unknown} error */
function fail(error) {
  setRunning(false);
  showTrouble(/** @type {Error} */ (error).message);
}

function show() {
  showPanel(level, game, slot);
  if (game.slots.length > 0) board.choose(slot, towerOn(game, slot)?.range ?? level.buildRange);
  fill(byId("speed"), `${SPEEDS[speed]}×`, element("small", "speed"));
}

/** Sends a command, or with none only looks at the game. @param {{do: string} & Record<string, unknown>} [command] */
async function send(command) {
  try {
    /** @type {import("./server.js").Game} */
    const answer = await ask(`games/${level.id}`, command);
    const wasLost = answer.round < game?.round && command?.do !== "start-again";
    showTrouble(wasLost ? "This is a new game. It was started again in another tab, or the server was restarted." : "");
    game = answer;
    if (game.ending || wasLost) setRunning(false);
    board.play(game.frames, TICK_IN_MS);
    show();
  } catch (error) {
    fail(error);
  }
}

/** @param {boolean} wanted */
function setRunning(wanted) {
  isRunning = wanted && !game.ending;
  byId("play").textContent = isRunning ? "Pause" : "Play";
  if (!isAdvancing) advance();
}

async function advance() {
  isAdvancing = true;
  while (isRunning) {
    const tick = new Promise((resolve) => setTimeout(resolve, TICK_IN_MS));
    await Promise.all([send({ do: "advance", rounds: SPEEDS[speed] }), tick]);
  }
  isAdvancing = false;
}

/** @param {number} wanted It wraps round at both ends. */
function pick(wanted) {
  slot = (wanted + game.slots.length) % game.slots.length || 0;
  show();
}

/** @param {number} wanted */
function setSpeed(wanted) {
  speed = Math.max(0, Math.min(wanted, SPEEDS.length - 1));
  show();
}

/** @param {string} color */
const build = (color) => send({ do: "build", slot, color });
const upgrade = () => send({ do: "upgrade", slot });
const sell = () => send({ do: "sell", slot });
/** @param {string} priority */
const aim = (priority) => send({ do: "aim", slot, priority });

function sendWave() {
  send({ do: "send-wave" });
  if (game.nextWave?.canSend) setRunning(true);
}

function playOneRound() {
  setRunning(false);
  send({ do: "advance", rounds: 1 });
}

function planFile() {
  return `${level.argument.replace(/\.toml$/, "")}-plan.toml`;
}

async function savePlan() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await ask(`games/${level.id}/plan`)], { type: "application/toml" }));
  link.download = planFile();
  link.click();
}

const menu = /** @type {HTMLDialogElement} */ (byId("more"));

function openMenu() {
  setRunning(false);
  menu.showModal();
}

function restart() {
  if (!game.ending && game.round > 0 && !confirm("Give up this game and start again?")) return;
  menu.close();
  send({ do: "start-again" });
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  previous: () => pick(slot - 1),
  next: () => pick(slot + 1),
  upgrade,
  sell,
  play: () => setRunning(!isRunning),
  speed: () => setSpeed((speed + 1) % SPEEDS.length),
  send: sendWave,
  again: restart,
  save: () => savePlan().catch(fail),
  "open-more": openMenu,
  "close-more": () => menu.close(),
  restart,
  leave: () => location.assign("/"),
};

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowleft: BUTTONS.previous,
  arrowup: BUTTONS.previous,
  arrowright: BUTTONS.next,
  arrowdown: BUTTONS.next,
  b: () => build("blue"),
  r: () => build("red"),
  m: () => build("blue-red"),
  u: upgrade,
  s: sell,
  p: () => send({ do: "aim-at-next", slot }),
  w: sendWave,
  n: playOneRound,
  " ": BUTTONS.play,
  "+": () => setSpeed(speed + 1),
  "=": () => setSpeed(speed + 1),
  "-": () => setSpeed(speed - 1),
};

/** @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey || menu.open || game.ending) return;
  const key = event.key.toLowerCase();
  if (target.matches("select") && key.startsWith("arrow")) return;
  const isSlotsNumber = /^[1-9]$/.test(key) && Number(key) <= game.slots.length;
  const action = isSlotsNumber ? () => pick(Number(key) - 1) : KEYS[key];
  if (!action) return;
  // Space pauses even on a button. After a click on Sell, it must not sell again. Enter presses buttons.
  event.preventDefault();
  if (!event.repeat || key === "n" || key.startsWith("arrow")) action();
}

/** @param {boolean} hasOtherLevels */
async function startGame(hasOtherLevels) {
  game = await ask(`games/${level.id}`);
  board = new Board(level, pick);
  setUpPanel(level, build);
  byId("replay-command").textContent = `jelly run ${level.argument} --plan ${planFile()}`;
  byId("leave").hidden = !hasOtherLevels;
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  const select = /** @type {HTMLSelectElement} */ (byId("priority"));
  select.addEventListener("change", () => aim(select.value));
  document.addEventListener("keydown", press);
  document.addEventListener("visibilitychange", () => (document.hidden ? setRunning(false) : send()));
  board.play(game.frames, TICK_IN_MS);
  show();
  byId("game").hidden = false;
}

async function start() {
  /** @type {{levels: import("./server.js").Level[], code: ?string}} */
  const { levels, code } = await ask("levels");
  const wanted = new URLSearchParams(location.search).get("level");
  const chosen = levels.length === 1 ? levels[0] : levels.find(({ id }) => id === wanted);
  if (code) showCode(code, chosen ? menu : byId("menu"));
  if (!chosen) return showMenu(levels);
  level = chosen;
  await startGame(levels.length > 1);
}

start().catch(fail);
