// The figures, the chosen slot and the news.

import { byId, element, fill, mark } from "./parts.js";

/** @typedef {import("./server.js").Level} Level */
/** @typedef {import("./server.js").Game} Game */

/** What a tower does to blue jellies and to red ones. @param {string[]} damage */
function describeDamage([blue, red]) {
  return [mark("jelly-blue"), `${blue} `, mark("jelly-red"), red];
}

/**
 * Building or selling puts other buttons under the finger. So the second tap of a double tap is
 * dropped, or it would sell the tower that the first had built.
 */
function ignoreSecondTaps() {
  const DOUBLE_TAP_IN_MS = 450;
  /** @type {{row: ?Element, time: number}} */
  let last = { row: null, time: 0 };
  /** @param {MouseEvent} event */
  const check = (event) => {
    const row = /** @type {Element} */ (event.target).closest("#builds, #orders");
    const isSoon = event.timeStamp - last.time < DOUBLE_TAP_IN_MS;
    const isByKeyboard = event.detail === 0;
    if (row && last.row && row !== last.row && isSoon && !isByKeyboard) event.stopPropagation();
    else last = { row, time: event.timeStamp };
  };
  byId("game").addEventListener("click", check, { capture: true });
}

/** @param {Level} level @param {(color: string) => void} build */
export function setUpPanel(level, build) {
  document.title = `${level.name} · Jelly vs Tower`;
  byId("name").textContent = level.name;
  byId("about").textContent = level.about;
  for (const { color, damage } of level.builds) {
    const name = color.charAt(0).toUpperCase() + color.slice(1);
    const button = element("button", name, element("small", ...describeDamage(damage)));
    button.id = `build-${color}`;
    button.addEventListener("click", () => build(color));
    byId("builds").append(button);
  }
  ignoreSecondTaps();
  byId("previous").hidden = byId("next").hidden = level.setup.slots.length < 2;
  byId("priority").append(...level.priorities.map((priority) => new Option(priority, priority)));
}

/** @param {Game} game @param {number} slot */
export function towerOn(game, slot) {
  return game.frames[game.frames.length - 1].towers.find((tower) => tower.slot === slot);
}

/** @param {Level} level @param {Game} game @param {number} slot */
export function showPanel(level, game, slot) {
  const { lives, gold, wave } = game.frames[game.frames.length - 1];
  fill(byId("lives"), `${lives}`);
  fill(byId("gold"), `${gold}`);
  fill(byId("wave"), `${wave}/${level.setup.waves}`);
  fill(byId("news"), game.news || (game.round === 0 ? "Pick a slot and build. Then press Play." : ""));
  byId("game").className = game.ending ?? "";
  byId("game").dataset.round = `${game.round}`;
  byId("over").hidden = !game.ending;
  byId("playing").hidden = byId("controls").hidden = Boolean(game.ending);
  showNextWave(game.nextWave);
  showSlot(level, game, slot);
}

/** @param {?import("./server.js").NextWave} wave */
function showNextWave(wave) {
  byId("send").ariaDisabled = `${!wave?.canSend}`;
  if (!wave) return fill(byId("next-wave"), "This is the last wave.");
  const groups = wave.groups.flatMap(({ color, count, text }, index) => [
    `${index > 0 ? ";" : ""} ${count}\u00a0×\u00a0`,
    mark(`jelly-${color}`),
    ` ${text}`,
  ]);
  const when = wave.rounds === 1 ? "is next" : `in ${wave.rounds} rounds`;
  fill(byId("next-wave"), `Wave ${wave.number} ${when}:`, ...groups, wave.hasMore ? "; and more" : "");
}

/** @param {Level} level @param {Game} game @param {number} slot */
function showSlot(level, game, slot) {
  const tower = towerOn(game, slot);
  const [shownRow, hiddenRow] = tower ? [byId("orders"), byId("builds")] : [byId("builds"), byId("orders")];
  const hadFocus = hiddenRow.contains(document.activeElement);
  hiddenRow.hidden = true;
  shownRow.hidden = game.slots.length === 0;
  if (hadFocus) shownRow.querySelector("button")?.focus({ preventScroll: true });
  if (game.slots.length === 0) return fill(byId("slot"), "No slots");

  const { canBuy, upgradeCost, refund, damage = [] } = game.slots[slot];
  for (const button of [...byId("builds").children, byId("upgrade")]) button.ariaDisabled = `${!canBuy}`;
  if (!tower) return fill(byId("slot"), `Slot ${slot + 1}`, element("small", `Build for ${level.buildCost} gold`));

  const health = level.hasStrikes ? ` ♥${tower.health}` : "";
  const name = [`Slot ${slot + 1}: `, mark(`tower-${tower.color}`), ` level ${tower.level}`];
  fill(byId("slot"), ...name, element("small", ...describeDamage(damage), health));
  fill(byId("upgrade").children[0], upgradeCost === null ? "top level" : `${upgradeCost} gold`);
  fill(byId("sell").children[0], `for ${refund}`);
  // Setting it in every round would undo a choice that is being made in its open list.
  const select = /** @type {HTMLSelectElement} */ (byId("priority"));
  const shown = `${slot} ${tower.priority}`;
  if (select.dataset.shown !== shown) select.value = tower.priority;
  select.dataset.shown = shown;
}
