// The files that the host can download: the books, the report and a backup.

import { onPress, onSubmit } from "./host-input.js";
import { atOnce } from "./host-requests.js";
import { $, make } from "./parts.js";
import { Refusal } from "./server.js";

/** @typedef {import("./server.js").Server} Server */

/** @param {Server} server @param {string} file @param {Record<string, string>} query @param {string} name */
function download(server, file, query = {}, name = file) {
  // It does not wait its turn, because a large PDF must not hold up a ball.
  return atOnce(async () => {
    const response = await fetch(`/api/host/${file}?${new URLSearchParams(query)}`, { headers: server.headers });
    if (!response.ok) throw new Refusal(await response.json());
    Object.assign(make("a"), { href: URL.createObjectURL(await response.blob()), download: name }).click();
    return { said: [`Downloaded ${name}.`] };
  });
}

/** @param {Server} server @param {{cards?: ?string, game?: ?(string | number)}} which */
export function downloadBooks(server, which) {
  const given = Object.entries(which).filter(([, value]) => value).map(([key, value]) => [key, String(value)]);
  const name = `${["books", ...given.flat()].join("-")}.pdf`;
  return download(server, "books.pdf", { ...Object.fromEntries(given), paper: $("paper").value }, name);
}

/** @param {Server} server */
export function offerPapers(server) {
  // The browser's language is the best guess at the printer's paper and the spreadsheet's numbers.
  if (/-(US|CA|MX|PH)$/.test(navigator.language)) $("paper").value = "letter";
  $("decimal-comma").checked = (1.5).toLocaleString(navigator.language).includes(",");
  onSubmit("printing", ([cards, game]) => downloadBooks(server, { cards, game }));
  onPress("report", () => download(server, "report.csv", { decimal: $("decimal-comma").checked ? "comma" : "point" }));
  onPress("backup", () => download(server, "backup.db"));
}
