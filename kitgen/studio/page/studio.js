// The studio's rooms, and undo.

import { belowTheKey } from "./addresses.js";
import "./cards.js";
import "./design.js";
import "./drops.js";
import { find, findAll } from "./elements.js";
import "./pieces.js";
import "./print.js";
import "./record.js";
import "./review.js";
import { choose, onView, redo, undo } from "./state.js";

/** @type {Record<string, string[]>} */
const ROOMS = { kit: ["cards", "design", "pieces", "print"], campaign: ["record", "review"] };

export function enter() {
  const named = location.hash.slice(1);
  const rooms = document.body.classList.contains("has-rooms") ? ROOMS[document.body.dataset.kind] : [];
  const room = rooms.includes(named) ? named : "all";
  document.body.dataset.room = room;
  for (const link of findAll("#rooms a, #desk a")) link.ariaCurrent = link.hash === `#${room}` ? "page" : null;
  choose({ room });
}

onView((view) => {
  for (const [words, step] of Object.entries({ Undo: view.undo, Redo: view.redo })) {
    Object.assign(find(`#${words.toLowerCase()}`), { disabled: !step, title: step && `${words}: ${step}` });
  }
  if (view.table) find("#table-screen").href = `${view.table}#/pages/table.html`;
  find("#history").hidden = !(view.undo || view.redo) && Boolean(view.locked);
});

find("#home").href = belowTheKey("home/");
find("#undo").onclick = undo;
find("#redo").onclick = redo;
addEventListener("hashchange", enter);
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const target = /** @type {Element} */ (event.target);
  // A key that is held down presses a button once.
  if (event.repeat && key === "enter" && target.matches("button")) event.preventDefault();
  const hasItsOwnUndo = target.matches("input:is([type=text], [type=search]), textarea");
  if (!(event.ctrlKey || event.metaKey) || !"zy".includes(key) || hasItsOwnUndo) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
document.body.dataset.room = "all";
