// The studio's rooms, and undo.

import "./cards.js";
import "./design.js";
import { find, findAll } from "./elements.js";
import "./print.js";
import { choose, chosen, onView, redo, refresh, shown, undo } from "./state.js";

const ROOMS = ["cards", "design", "print"];

export function enter() {
  const named = location.hash.slice(1);
  const isAKit = document.body.dataset.kind === "kit";
  const room = isAKit && ROOMS.includes(named) ? named : "all";
  document.body.dataset.room = room;
  for (const link of findAll("#rooms a")) link.ariaCurrent = link.hash === `#${room}` ? "page" : null;
  choose({ room });
}

/** @param {string} saved */
export function followSave(saved) {
  shown.saved = saved;
  if (chosen.room !== "all") refresh();
}

onView(() => {
  for (const [words, step] of Object.entries({ Undo: shown.status.undo, Redo: shown.status.redo })) {
    Object.assign(find(`#${words.toLowerCase()}`), { disabled: !step, title: step && `${words}: ${step}` });
  }
  const isIdle = !(shown.status.undo || shown.status.redo);
  find("#history").hidden = isIdle && (Boolean(shown.status.locked) || document.body.dataset.kind !== "kit");
});

find("#undo").onclick = undo;
find("#redo").onclick = redo;
addEventListener("hashchange", enter);
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const hasItsOwnUndo = /** @type {Element} */ (event.target).matches("input:is([type=text], [type=search]), textarea");
  if (!(event.ctrlKey || event.metaKey) || !"zy".includes(key) || hasItsOwnUndo) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
// A file that misses its target would take the page's place.
for (const name of /** @type {const} */ (["dragover", "drop"]))
  addEventListener(name, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.body.dataset.room = "all";
