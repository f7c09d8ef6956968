// Adding books or a game to the night. What is new on paper is downloaded at once.

import { GameForm } from "./game-form.js";
import { onPress, onSubmit } from "./host-input.js";
import { downloadBooks } from "./host-papers.js";
import { atOnce } from "./host-requests.js";
import { $ } from "./parts.js";

/**
 * @param {import("./server.js").Server} server @param {import("./host-actions.js").Actions} actions
 * @param {() => import("./server.js").Hall} hall
 */
export function offerAdditions(server, actions, hall) {
  /** @param {object} addition @param {string} typed @returns {Promise<boolean>} whether it was added */
  async function add(addition, typed = "") {
    const answer = await actions.send({ action: "add", ...addition }, { typed });
    if (answer?.to_print) await downloadBooks(server, answer.to_print);
    return answer !== null;
  }

  onSubmit("adding", ([count], kind) => add({ [kind]: Number(count) }, count));

  /** @type {?GameForm} */
  let form = null;
  $("another-game").addEventListener("toggle", async () => {
    const kind = form || !$("another-game").open ? null : await atOnce(() => server.ask("GET", "/api/host/kind"));
    if (!kind) return;
    form = new GameForm(kind, { rule: hall().rule, together: hall().together, prizes: hall().prizes.map(({ pattern }) => ({ pattern })) });
    $("new-game").replaceChildren(form.element);
  });
  onPress("add-game", async () => {
    // Taking the form away keeps a second press from adding the game again.
    const sent = form;
    form = null;
    if (sent && (await add({ game: sent.value }))) $("another-game").open = false;
    else form ??= sent;
  });
}
