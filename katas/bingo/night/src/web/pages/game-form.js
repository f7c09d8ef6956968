// The form for one game: its prizes, their patterns and its rules.

import { make, titled } from "./parts.js";

/**
 * @typedef {{layout: import("./server.js").Layout, patterns: [string, string][], prizes: string[]}} Kind
 * @typedef {{pattern: string, worth?: string, as_item?: boolean}} Prize
 * @typedef {{name?: string, rule?: string, together?: boolean, skip_columns?: boolean, prizes: Prize[]}} Game
 */

const DRAWN = "drawn";

/** @param {string} tag @param {object} properties @param {string} classes @returns {any} */
function control(tag, properties, classes = "") {
  return Object.assign(make(tag, classes), properties);
}

/** @param {string} text @param {() => void} onClick @returns {HTMLButtonElement} */
export function button(text, onClick) {
  return control("button", { type: "button", textContent: text, onclick: onClick });
}

/** A game whose prize was taken for money, with that prize kept as an item. @param {Game} game @param {string} refusal names the prize */
export function withItemConfirmed(game, refusal) {
  const doubted = Number(/prize (\d+):/i.exec(refusal)?.[1]) - 1;
  return { ...game, prizes: game.prizes.map((prize, index) => (index === doubted ? { ...prize, as_item: true } : prize)) };
}

class PrizeForm {
  #pattern = control("select", { className: "pattern" });
  #worth = control("input", { className: "worth", placeholder: "25, or a hamper", autocomplete: "off" });
  #grid = make("div", "drawing");
  #kind;
  /** A pattern that is neither one name nor one picture, which is offered as it is. */
  #other = "";

  /** @param {Kind} kind @param {Prize} prize @param {() => void} remove */
  constructor(kind, { pattern, worth = "" }, remove) {
    this.#kind = kind;
    const { rows, columns } = kind.layout;
    const isPicture = /^[X./]+$/.test(pattern);
    if (!isPicture && !kind.patterns.some(([name]) => name === pattern)) this.#other = pattern;
    const names = [...kind.patterns.map(([name]) => name), ...(this.#other ? [this.#other] : [])];
    this.#pattern.append(...names.map((name) => new Option(titled(name), name)), new Option("My own shape", DRAWN));
    this.#pattern.value = isPicture ? DRAWN : pattern;
    this.#pattern.onchange = () => this.#show("");
    this.#worth.value = worth;
    this.#grid.style.setProperty("--columns", String(columns));
    for (let index = 0; index < rows * columns; index++) {
      const cell = button("", () => {
        cell.ariaPressed = String(cell.ariaPressed !== "true");
        this.#pattern.value = DRAWN;
      });
      cell.ariaLabel = `Row ${Math.floor(index / columns) + 1}, column ${(index % columns) + 1}`;
      this.#grid.append(cell);
    }
    this.#show(pattern);
    const fields = make("div", "fields", make("label", "", "Pattern", this.#pattern), make("label", "", "Prize", this.#worth), button("Remove prize", remove));
    this.element = make("li", "prize", this.#grid, fields);
  }

  /** Shows the chosen pattern's first shape, or else this picture. @param {string} drawn */
  #show(drawn) {
    const named = this.#kind.patterns.find(([name]) => name === this.#pattern.value)?.[1];
    const cells = (named ?? (this.#pattern.value === DRAWN ? drawn : "")).replaceAll("/", "");
    [...this.#grid.children].forEach((cell, index) => (cell.ariaPressed = String(cells[index] === "X")));
  }

  /** @returns {Prize} */
  get value() {
    const cells = [...this.#grid.children].map((cell) => (cell.ariaPressed === "true" ? "X" : "."));
    const picture = cells.map((cell, index) => (index > 0 && index % this.#kind.layout.columns === 0 ? `/${cell}` : cell)).join("");
    return { pattern: this.#pattern.value === DRAWN ? picture : this.#pattern.value, worth: this.#worth.value };
  }
}

export class GameForm {
  #name = control("input", { className: "name", maxLength: 80, placeholder: "optional", autocomplete: "off" });
  #together = control("input", { className: "together", type: "checkbox" });
  #lastBall = control("input", { className: "last-ball", type: "checkbox" });
  #skip = control("input", { className: "skip", type: "checkbox" });
  #list = make("ol", "prizes");
  /** @type {PrizeForm[]} */
  #prizes = [];

  /** @param {Kind} kind @param {Game} game */
  constructor(kind, game) {
    const addPrize = (/** @type {Prize} */ prize) => {
      const form = new PrizeForm(kind, prize, () => {
        this.#prizes = this.#prizes.filter((other) => other !== form);
        form.element.remove();
      });
      this.#prizes.push(form);
      this.#list.append(form.element);
    };
    game.prizes.forEach(addPrize);
    this.#together.checked = game.together ?? false;
    this.#lastBall.checked = game.rule === "last-ball";
    this.#skip.checked = game.skip_columns ?? false;
    const another = button("Add a prize", () => addPrize({ pattern: "full-house" }));
    another.className = "add-prize";
    this.element = make("div", "game",
      make("label", "", "The game's name", this.#name),
      make("p", "quiet", "Choose each prize's pattern, or click the squares to draw your own."),
      this.#list,
      another,
      make("label", "tick", this.#together, "The prizes are all open at once"),
      make("label", "tick", this.#lastBall, "A claim must come before the next ball"),
      make("label", "tick", this.#skip, "Skip the columns that no prize uses"));
  }

  /** @returns {Game} */
  get value() {
    return {
      name: this.#name.value,
      rule: this.#lastBall.checked ? "last-ball" : "any-time",
      together: this.#together.checked,
      skip_columns: this.#skip.checked,
      prizes: this.#prizes.map((prize) => prize.value),
    };
  }
}
