// Choosing an icon.

import { call, sayWhyNot } from "./calls.js";
import { find, made } from "./elements.js";
import { svgElement } from "./stage.js";

const dialog = find("#icons");
const search = find("input", dialog);
const grid = find("form > div", dialog);

/** @type {(name: string) => void} */
let take = () => {};

async function list() {
  const words = search.value;
  const found = await call("icons", { words });
  if (words !== search.value) return;
  const buttons = Object.entries(found).map(([name, d]) => {
    const drawn = svgElement("svg", { viewBox: "0 0 256 256", "aria-hidden": "true" });
    drawn.append(svgElement("path", { d }));
    return made("button", { onclick: () => take(name) }, drawn, made("small", {}, name));
  });
  grid.replaceChildren(...(buttons.length ? buttons : ["No icon has that word. Try a plainer one."]));
}

search.oninput = () => list().catch(sayWhyNot);
find("button", dialog).onclick = () => dialog.close();

/**
 * Calls `taker` with the icon's name, unless the user gives up. The search starts with `words`.
 * @param {(name: string) => unknown} taker
 */
export function pickIcon(taker, words = "") {
  search.value = words;
  take = (name) => {
    dialog.close();
    taker(name);
  };
  dialog.showModal();
  search.select();
  search.oninput();
}
