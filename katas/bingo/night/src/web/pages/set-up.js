// The page that makes a night. Once there is one, the same address has the host's desk.

import { button, GameForm, withItemConfirmed } from "./game-form.js";
import { $, make, say } from "./parts.js";
import { kept, pause, Refusal, Server, takeHostSecret } from "./server.js";

/** @typedef {import("./game-form.js").Game} Game */

const secret = takeHostSecret();
const server = new Server(secret);

/** @type {{kinds: Record<string, import("./game-form.js").Kind>, tambola: string[]}} */
let offered;
/** @type {GameForm[]} */
let games = [];
let isMaking = false;

try {
  offered = await server.ask("GET", "/api/host/kinds");
  kept.set("host", secret);
  $("night").hidden = false;
  startGames();
} catch {
  $("locked").hidden = false;
}

/** @returns {string} the kind as the server knows it */
function kind() {
  return $("kind").value === "tambola" ? "uk90" : $("kind").value;
}

function hasWords() {
  return kind().startsWith("words");
}

/** Patterns belong to a kind of card, so another kind starts with its usual game. */
function startGames() {
  const isTambola = $("kind").value === "tambola";
  const patterns = isTambola ? offered.tambola : offered.kinds[kind()].prizes;
  games = [];
  $("games").replaceChildren();
  addGame({ together: isTambola, prizes: patterns.map((pattern) => ({ pattern })) });
  $("name").placeholder = isTambola ? "Tambola" : "Bingo";
  $("wording").hidden = !hasWords();
  $("nicknaming").hidden = hasWords();
}

/** @param {Game} game */
function addGame(game) {
  const form = new GameForm(offered.kinds[kind()], game);
  const item = make("li", "", form.element, button("Remove game", () => {
    if (games.length === 1) return say("refused", "A night needs a game.");
    games = games.filter((other) => other !== form);
    item.remove();
  }));
  games.push(form);
  $("games").append(item);
}

$("night").addEventListener("input", () => say("refused", ""));
$("kind").addEventListener("change", startGames);
$("add-game").addEventListener("click", () => addGame(games[games.length - 1].value));

$("make").addEventListener("click", async () => {
  if (isMaking || !$("night").reportValidity()) return;
  isMaking = true;
  say("refused", "");
  say("make", "Making the night…");
  try {
    await send(games.map((game) => game.value));
    while (!(await hasNight())) await pause(200);
    location.reload();
  } catch (error) {
    if (await hasNight()) location.reload();
    say("refused", /** @type {Error} */ (error).message);
    say("make", "Make the night");
    isMaking = false;
  }
});
// Enter in a box must not make the night, which cannot be undone.
$("night").addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());

/** @param {Game[]} planned @returns {Promise<void>} */
async function send(planned) {
  const text = (/** @type {string} */ id) => $(id).value;
  try {
    await server.ask("POST", "/api/host/night", {
      title: text("name") || $("name").placeholder, kind: kind(), currency: text("currency"), decimals: Number(text("decimals")), price: text("price"),
      words: hasWords() ? text("word-list") : "", nicknames: hasWords() ? "" : text("nicknames"), language: text("language"),
      cards: Number(text("cards")), phones: Number(text("phones")), cage: $("cage").checked, games: planned,
    });
  } catch (error) {
    const mayBeMoney = error instanceof Refusal && error.code === "maybe-money";
    if (!mayBeMoney || !confirm(`${error.message} Keep it as an item, which is not split or paid out?`)) throw error;
    const doubted = Number(/game (\d+):/i.exec(error.message)?.[1]) - 1;
    await send(planned.map((game, index) => (index === doubted ? withItemConfirmed(game, error.message) : game)));
  }
}

/** @returns {Promise<boolean>} */
function hasNight() {
  return fetch("/api/state").then((response) => response.ok, () => false);
}
