// The list of problems, and the error that stands over the last good view.

import { counted, find, stamped } from "./elements.js";

const list = find("#problems");
const error = find("#error");
find("button", error).onclick = () => (error.hidden = true);

/** @param {Problem} problem */
function item({ place, severity, message }) {
  const node = stamped("problem");
  node.className = severity;
  find("code", node).textContent = place;
  find("span", node).textContent = message;
  return node;
}

/**
 * @param {string} heading
 * @param {Problem[]} problems
 */
export function showError(heading, problems) {
  find("h2", error).textContent = heading;
  find("ul", error).replaceChildren(...problems.map(item));
  error.hidden = false;
}

/** @param {News} news */
export function showProblems({ problems, is_stale, shown }) {
  /** @param {string} severity */
  const of = (severity) => problems.filter((problem) => problem.severity === severity);
  const present = ["error", "warning"].filter((severity) => of(severity).length);
  list.hidden = !problems.length;
  list.className = present[0] ?? "";
  find("summary", list).textContent = present.map((severity) => counted(of(severity).length, severity)).join(", ");
  find("ul", list).replaceChildren(...problems.map(item));
  error.hidden = true;
  if (is_stale)
    showError(shown ? "Fix this and save. Behind it is the last good view." : "Fix this and save.", of("error"));
}
