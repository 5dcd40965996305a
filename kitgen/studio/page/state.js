// What is open, and the changes that are on their way. They go one at a time, each followed by a fresh view.

import { call, say, sayWhyNot } from "./calls.js";
import { findAll } from "./elements.js";

// What the user has chosen to look at. The card is known by its id; its name and index are for when that is gone.
export const chosen = { room: "all", deck: "", card: "", name: "", index: 0, side: "front" };
/**
 * What the server last said. `steps` counts this page's changes, apart from typing.
 * @type {{view: StudioView, saved: string, steps: number}}
 */
export const shown = { view: null, saved: "", steps: 0 };
const PLACE = `place ${location.pathname}`;
Object.assign(chosen, JSON.parse(sessionStorage[PLACE] ?? "{}"));
addEventListener("pagehide", () => sessionStorage.setItem(PLACE, JSON.stringify(chosen)));
// Each tab has its own steps to undo, which outlast a reload.
sessionStorage.page ??= crypto.randomUUID();
/** @type {string} */
export const page = sessionStorage.page;
/** @type {((view: StudioView, room: string) => void)[]} */
const listeners = [];
/** @type {Step[]} */
const waiting = [];
/** @type {Step} */
let underWay = null;
let isRunning = false;
let isStale = false;
let hasNewsOfASave = false;

/** @param {(view: StudioView, room: string) => void} listener */
export const onView = (listener) => listeners.push(listener);
/** @param {unknown} series */
export const isWaiting = (series) => waiting.some((step) => step.series === series);
export const hasUnsavedSteps = () => Boolean(waiting.length || (underWay && !underWay.isAnswered));

export function refresh() {
  isStale = true;
  run();
}

/** @param {string} saved */
export function followSave(saved) {
  [shown.saved, hasNewsOfASave] = [saved, true];
  run();
}

// The view that follows this page's own change has that save in it already.
const isBehind = () => isStale || (hasNewsOfASave && shown.saved !== shown.view?.saved);

/** @param {Partial<typeof chosen>} changes */
export function choose(changes) {
  Object.assign(chosen, changes);
  refresh();
}

/** @param {number} index */
export function chooseCard(index) {
  choose({ card: shown.view.cards[index][0], name: "", index });
  dispatchEvent(new Event("cardchosen"));
}

/** @param {string} deck */
export const chooseDeck = (deck) => choose({ deck, card: "", name: "", index: 0 });

/** @param {Partial<typeof chosen>} place */
export function goTo(place) {
  choose(place);
  if (place.room) location.hash = place.room;
}

/**
 * Resolves to the server's answer, or to null if it refused. `parameters` can be a function, to be asked in its turn.
 * @param {string} action
 * @param {string} label
 * @param {Step["parameters"]} parameters
 * @param {Partial<Step>} more
 */
export const edit = (action, label, parameters, more = {}) =>
  queued({ name: "edit", action, label, parameters, ...more });
export const undo = () => queued({ name: "undo" });
export const redo = () => queued({ name: "redo" });

/**
 * A later change of the same `series` replaces one that waits. Any other that is asked for twice is made once.
 * @param {Step} step
 * @returns {Promise<Answer>}
 */
export function queued(step) {
  /** @param {Step} other */
  const asked = (other) => JSON.stringify([other?.action, other?.parameters]);
  const isPlain = !step.series && typeof step.parameters === "object";
  if (isPlain && asked(waiting.at(-1) ?? underWay) === asked(step)) return Promise.resolve(null);
  if (step.series && waiting.at(-1)?.series === step.series) waiting.pop().resolve(null);
  return new Promise((resolve) => {
    waiting.push({ ...step, resolve, place: { ...chosen } });
    run();
  });
}

async function run() {
  if (isRunning) return;
  isRunning = true;
  document.body.ariaBusy = "true";
  while (waiting.length || isBehind()) {
    underWay = waiting.shift();
    const answer = underWay && (await carriedOut(underWay));
    await look().catch(sayWhyNot);
    underWay?.resolve(answer);
  }
  [underWay, isRunning, hasNewsOfASave, document.body.ariaBusy] = [null, false, false, "false"];
}

/** @param {Step} step */
async function carriedOut(step) {
  const { name, action, label, parameters, series, place, onAnswer, onRefusal } = step;
  try {
    const given = typeof parameters === "function" ? await parameters() : parameters;
    const body = action ? { action, label, arguments: given, series } : given;
    /** @type {Answer} */
    const answer = await call(name, { ...body, page, ...(given && { shown: place }) });
    if (answer.held) throw Object.assign(new Error(answer.held.reason), { held: answer.held });
    if (!step.isTyping) shown.steps += 1;
    if (answer.shown) goTo(answer.shown);
    if (name === "undo" || name === "redo") dispatchEvent(new Event("takenback"));
    say((name !== "drop" && answer.notes) || []);
    onAnswer?.(answer);
    return answer;
  } catch (error) {
    (onRefusal ?? sayWhyNot)(error);
    // A control must not go on showing what was refused.
    for (const panel of findAll("#look fieldset, #questions > div")) panel.filledFor = "";
    return null;
  } finally {
    step.isAnswered = true;
  }
}

async function look() {
  isStale = hasNewsOfASave = false;
  const { room } = chosen;
  if (!document.body.classList.contains("has-rooms")) return;
  /** @type {StudioView} */
  const view = await call("view", { wanted: chosen, page });
  shown.view = view;
  if (!isStale && view.deck) chosen.deck = view.deck;
  if (!isStale && view.card) {
    const { id, index } = view.card;
    Object.assign(chosen, { card: id, name: view.cards[index][1], index });
  }
  for (const listener of listeners) listener(view, room);
}
