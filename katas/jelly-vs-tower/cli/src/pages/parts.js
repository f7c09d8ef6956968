// Small helpers for building the page.

/** @param {string} id @returns {HTMLElement} */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} tag @param {...(string | Node)} children @returns {HTMLElement} */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A small picture of a jelly or a tower. @param {string} sprite @returns {Element} */
export function mark(sprite) {
  const holder = element("span");
  const radius = sprite.startsWith("tower") ? 24 : 15;
  holder.innerHTML = `<svg class="mark" viewBox="${-radius} ${-radius} ${2 * radius} ${2 * radius}" role="img"
    aria-label="${sprite.replace(/^\w+-/, "")}"><use href="#${sprite}"/></svg>`;
  return holder.children[0];
}

/**
 * Gives an element these children, unless it shows them already. Replacing what is under a finger
 * loses the tap, and a screen reader would say the text again.
 * @param {Element} parent
 * @param {...(string | Node)} children
 */
export function fill(parent, ...children) {
  const wanted = element("div", ...children);
  if (wanted.innerHTML !== parent.innerHTML) parent.replaceChildren(...wanted.childNodes);
}
