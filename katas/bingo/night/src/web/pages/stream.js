// One connection's stream of views, which is opened again whenever it fails.

import { pause, SILENCE } from "./server.js";

/** @typedef {import("./server.js").View} View */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {() => void} onBeat The server has sent something, so the connection is alive.
 * @property {() => void} onOffline
 */

/** How long a new connection may be silent before the page says so, in milliseconds. */
const OFFLINE_AFTER = 1500;

/** Listens until `stop` is signalled. @param {HeadersInit} headers @param {AbortSignal} stop @param {Listener} listener */
export async function keepListening(headers, stop, listener) {
  while (!stop.aborted) {
    // Whatever ends a connection, the remedy is a new one.
    await listen(headers, stop, listener).catch(() => {});
    if (stop.aborted) return;
    listener.onOffline();
    // At random, so that a whole room does not connect at once.
    await pause(300 + 1200 * Math.random());
  }
}

/**
 * This uses fetch, because EventSource cannot send a header and hides the heartbeat.
 * @param {HeadersInit} headers @param {AbortSignal} stop @param {Listener} listener
 */
async function listen(headers, stop, listener) {
  const connection = new AbortController();
  const close = () => connection.abort();
  stop.addEventListener("abort", close);
  const offlineTimer = setTimeout(listener.onOffline, OFFLINE_AFTER);
  let watchdog = setTimeout(close, SILENCE);
  try {
    const response = await fetch("/api/events", { headers, signal: connection.signal });
    if (!response.ok || !response.body) return;
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done && !stop.aborted; chunk = await reader.read()) {
      clearTimeout(offlineTimer);
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE);
      const events = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unfinished = events.pop() ?? "";
      const newest = events.filter((event) => event.startsWith("data:")).pop();
      if (newest) listener.onView(JSON.parse(newest.slice("data:".length)));
      else listener.onBeat();
    }
  } finally {
    clearTimeout(offlineTimer);
    clearTimeout(watchdog);
    stop.removeEventListener("abort", close);
    close();
  }
}
