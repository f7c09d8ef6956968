// Keeps the room's page up to date. The server draws it, and escapes all that learners wrote.

const REFRESH_MS = 250;
const PATIENCE_MS = 5000;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Moves the key out of the address bar, where the projector would show it. */
function takeKey() {
  if (location.hash) sessionStorage.setItem("key", location.hash.slice(1));
  history.replaceState(null, "", "/");
}

/**
 * A part of the page, or null after saying why it did not come.
 * @param {string} path
 * @returns {Promise<string | null>}
 */
async function load(path) {
  let problem = "The room does not answer. This page goes on when it is back.";
  let part = null;
  try {
    const headers = { authorization: `Bearer ${sessionStorage.getItem("key")}` };
    const answer = await fetch(path, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (answer.ok) part = await answer.text();
    else problem = await answer.text();
  } catch {
    // The first problem stands.
  }
  element("problem").hidden = part !== null;
  if (element("problem").textContent !== problem) element("problem").textContent = problem;
  return part;
}

let drawn = "";

async function refresh() {
  const part = await load("/view/learners");
  if (part !== null && part !== drawn) {
    const focused = document.activeElement?.id;
    drawn = part;
    element("learners").innerHTML = part;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  setTimeout(refresh, REFRESH_MS);
}

/**
 * Shows a learner's code beside the code that was chosen last.
 * @param {string} seat
 */
async function showCode(seat) {
  const part = await load(`/view/code/${seat}`);
  if (part === null) return;
  const pane = document.createElement("section");
  pane.dataset.seat = seat;
  pane.innerHTML = part;
  const others = element("panes").querySelectorAll(`section:not([data-seat="${seat}"])`);
  element("panes").replaceChildren(...[...others].slice(-1), pane);
  element("review").hidden = false;
  scrollTo(0, 0);
}

element("learners").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.seat) showCode(target.dataset.seat);
});
element("close").addEventListener("click", () => {
  element("review").hidden = true;
  element("panes").replaceChildren();
});
addEventListener("hashchange", takeKey);
takeKey();
refresh();
