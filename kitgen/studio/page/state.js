// What is open, and the changes that are on their way. They go one at a time, each followed by a fresh view.

import { call, say, sayWhyNot } from "./calls.js";
import { find, findAll } from "./elements.js";

// What the user has chosen to look at, and what the server last said of it.
export const chosen = { room: "all", deck: "", index: 0, side: "front" };
/** @type {{view: StudioView, status: Status, saved: string}} */
export const shown = { view: null, status: { locked: "" }, saved: "" };
/** @type {((view: StudioView, room: string) => void)[]} */
const listeners = [];
/** @type {Step[]} */
const waiting = [];
let isRunning = false;
let isStale = false;

/** @param {(view: StudioView, room: string) => void} listener */
export const onView = (listener) => listeners.push(listener);
/** @param {string} series */
export const isWaiting = (series) => waiting.some((step) => step.series === series);

export function refresh() {
  isStale = true;
  run();
}

/** @param {Partial<typeof chosen>} changes */
export function choose(changes) {
  Object.assign(chosen, changes);
  refresh();
}

/**
 * `parameters` can be a function, for those that take time. A later change of the same `series` replaces one that waits.
 * @param {string} action
 * @param {string} label
 * @param {Step["parameters"]} parameters
 * @param {string} series
 */
export function edit(action, label, parameters, series = "") {
  const last = waiting.at(-1);
  /** @type {Step} */
  const step = { name: "edit", action, label, parameters, series };
  if (series && last?.series === series) waiting.pop();
  return queued(step);
}

export const undo = () => queued({ name: "undo" });
export const redo = () => queued({ name: "redo" });

/** @param {Step} step */
function queued(step) {
  return new Promise((resolve) => {
    waiting.push({ ...step, resolve });
    run();
  });
}

async function run() {
  if (isRunning) return;
  isRunning = true;
  document.body.ariaBusy = "true";
  while (waiting.length || isStale) {
    const step = waiting.shift();
    const isDone = step && (await carriedOut(step));
    await look(isDone && step.name === "edit").catch(sayWhyNot);
    step?.resolve(isDone);
  }
  isRunning = false;
  document.body.ariaBusy = "false";
}

/** @param {Step} step */
async function carriedOut({ name, action, label, parameters, series }) {
  try {
    const given = typeof parameters === "function" ? await parameters() : parameters;
    const answer = await call(
      name,
      action && { action, label, arguments: given, series, version: shown.view?.version ?? "" },
    );
    chosen.index = answer?.select ?? chosen.index;
    say(answer?.notes ?? []);
    return true;
  } catch (error) {
    // What still waits was meant for the files as they were.
    if (error.isConflict) for (const step of waiting.splice(0)) step.resolve(false);
    const value = typeof parameters === "object" && parameters.value;
    const typed = error.isConflict && value ? `\nYou had typed: ${value}` : "";
    sayWhyNot({ message: error.message + typed });
    // A control must not go on showing what was refused.
    for (const panel of findAll("#look fieldset")) panel.filledFor = "";
    return false;
  }
}

/**
 * Rows may have come or gone above the card on show. Returns whether another index is chosen.
 * @param {StudioView} before
 * @param {StudioView} now
 */
function followCard(before, now) {
  const name = before.cards[before.card?.index]?.[0];
  const isOnShow = before.deck === now.deck && before.card?.index === chosen.index;
  if (!isOnShow || now.cards[chosen.index]?.[0] === name) return false;
  const index = now.cards.findIndex(([other]) => other === name);
  // The next key must not land in another card.
  if (index < 0) find("#fields :focus")?.blur();
  if (index >= 0) chosen.index = index;
  return index >= 0;
}

/** @param {boolean} isAfterOwnChange */
async function look(isAfterOwnChange) {
  isStale = false;
  const { room, deck, index, side } = chosen;
  const wantsCards = room !== "all" && document.body.dataset.kind === "kit";
  const answer = await (wantsCards
    ? call("view", { deck, index, side, is_designing: room === "design" })
    : call("status"));
  // Typing that began before another program's save must be judged by the files that it was typed over.
  const hasChangedElsewhere = wantsCards && !isAfterOwnChange && shown.view && answer.version !== shown.view.version;
  if (hasChangedElsewhere && waiting.some((step) => step.action)) return;
  if (hasChangedElsewhere && !isStale && followCard(shown.view, answer)) return look(false);
  shown.status = answer;
  if (!wantsCards) shown.view = null;
  if (wantsCards) {
    shown.view = answer;
    if (!isStale) Object.assign(chosen, { deck: answer.deck, index: answer.card?.index ?? index });
  }
  for (const listener of listeners) listener(wantsCards ? answer : null, room);
}
