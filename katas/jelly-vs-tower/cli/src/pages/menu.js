// The list of levels, and the code for phones.

import { byId, element } from "./parts.js";

/** @param {import("./server.js").Level[]} levels */
export function showMenu(levels) {
  for (const { id, name, about, picture } of levels) {
    const link = element("a");
    link.setAttribute("href", `?level=${id}`);
    link.innerHTML = picture;
    link.children[0].setAttribute("aria-hidden", "true");
    link.append(element("h2", name), element("p", about));
    byId("levels").append(element("li", link));
  }
  byId("menu").hidden = false;
}

/** @param {string} svg @param {HTMLElement} parent */
export function showCode(svg, parent) {
  byId("code").insertAdjacentHTML("afterbegin", svg.slice(svg.indexOf("<svg")));
  byId("code").hidden = false;
  parent.append(byId("code"));
}
