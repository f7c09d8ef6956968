// One stream for all of a browser's tabs that have the same secret.
//
// A browser opens only six connections to a server, and a stream holds one for good. So only one tab,
// the leader, has a stream, and it passes each view on to the others. The leader is the tab that was
// last opened or looked at, because a browser may put the others to sleep.
// Web Locks would be simpler, but a page on plain HTTP does not have them.

import { SILENCE } from "./server.js";
import { keepListening } from "./stream.js";

/** @typedef {import("./server.js").View} View */

/**
 * What the leader tells the other tabs. Of two leaders, the one with the higher rank stays.
 * @typedef {{rank: number, view?: View, isOffline?: boolean, isHidden?: boolean, isLeaving?: boolean}} Message
 */

export class SharedStream {
  #headers;
  #show;
  /** A browser too old to have channels gives each tab a stream of its own. @type {?BroadcastChannel} */
  #channel;
  /** Stops this tab's own stream. It is null while another tab leads. @type {?AbortController} */
  #own = null;
  /** The rank of the leader, whether that is this tab or another. */
  #rank = 0;
  /** The newest view of this tab's own stream. @type {View | undefined} */
  #view;
  #isFirst = true;
  #takeover = 0;

  /**
   * Shows every state of the hall for as long as the page is open.
   * @param {import("./server.js").Server} server
   * @param {(view: View, isFirst: boolean) => void} show isFirst is true after each gap in the views
   */
  constructor(server, show) {
    this.#headers = server.headers;
    this.#show = show;
    this.#channel = window.BroadcastChannel ? new BroadcastChannel(server.headers.Authorization) : null;
    this.#channel?.addEventListener("message", (event) => this.#hear(event.data));
    // A phone that wakes has often lost its connection without being told, so even the leader connects again.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#tell({}) : this.reconnect()));
    addEventListener("focus", () => this.isLeader || this.reconnect());
    addEventListener("pagehide", () => {
      this.#tell({ isLeaving: true });
      this.#stopLeading();
    });
    addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    this.reconnect();
  }

  get isLeader() {
    return this.#own !== null;
  }

  /** Makes this tab the leader, on a new connection. */
  reconnect() {
    this.#stopLeading();
    this.#own = new AbortController();
    this.#rank = Math.max(Date.now(), this.#rank + 1) + Math.random();
    this.#isFirst = true;
    this.#tell({});
    keepListening(this.#headers, this.#own.signal, {
      onView: (view) => {
        this.#view = view;
        this.#tell({ view });
        this.#showView(view);
      },
      onBeat: () => this.#tell({}),
      onOffline: () => {
        this.#view = undefined;
        this.#tell({ isOffline: true });
        this.#showOffline();
      },
    });
  }

  #stopLeading() {
    clearTimeout(this.#takeover);
    this.#own?.abort();
    this.#own = null;
    this.#view = undefined;
  }

  /** @param {Omit<Message, "rank">} news */
  #tell(news) {
    if (this.isLeader) this.#channel?.postMessage({ ...news, rank: this.#rank, isHidden: document.hidden });
  }

  /** @param {Message} message */
  #hear({ rank, view, isOffline, isHidden, isLeaving }) {
    if (rank < this.#rank) {
      // The other leader stops when it hears of this one.
      this.#tell({ view: this.#view });
      return;
    }
    this.#stopLeading();
    this.#rank = rank;
    if (view) this.#showView(view);
    if (isOffline) this.#showOffline();

    const isNeeded = isLeaving || (isHidden && !document.hidden);
    // At random, so that one tab usually takes over before the others try.
    const wait = (isNeeded ? 0 : SILENCE) + 300 * Math.random();
    this.#takeover = setTimeout(() => this.reconnect(), wait);
  }

  /** @param {View} view */
  #showView(view) {
    showBanner("");
    const isFirst = this.#isFirst;
    this.#isFirst = false;
    this.#show(view, isFirst);
  }

  #showOffline() {
    showBanner("Reconnecting…");
    this.#isFirst = true;
  }
}

/** @param {string} text */
function showBanner(text) {
  /** @type {HTMLElement} */ (document.getElementById("offline")).textContent = text;
}
