// Asking the server, and telling the user what it said.

import { find, made } from "./elements.js";

const said = find("#said");
const STOPPED = "kitgen has stopped. Start it again, and open the address that it prints.";
// An error stays until it is closed.
const READING_TIME = 10_000;
let fading = 0;
const LARGEST_FILE = 40_000_000;
find("button", said).onclick = () => (said.hidden = true);

/**
 * @param {string} address
 * @param {BodyInit} body
 */
async function post(address, body) {
  // With no referrer at all, some browsers also withhold the Origin, which the server needs. An origin has no key in it.
  const response = await fetch(address, { method: "POST", referrerPolicy: "origin", body }).catch(() => {
    throw Object.assign(new Error(STOPPED), { isCutOff: true });
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * @param {string} name
 * @param {Values} parameters
 */
export const call = (name, parameters = {}) => post(`studio/${name}`, JSON.stringify(parameters));

/**
 * Gives the number that an action knows the file by.
 * @param {File} file
 */
export async function upload(file, name = file.name) {
  if (file.size > LARGEST_FILE) throw new Error("larger than the limit of 40 MB");
  // Read first, so that a file which cannot be is not taken for a server that has stopped.
  const data = await file.arrayBuffer().catch(() => {
    throw new Error("the file could not be read");
  });
  return post(`studio/upload?${new URLSearchParams({ name })}`, data);
}

/**
 * @param {string[]} lines
 * @param {string} className
 */
export function say(lines, className = "") {
  find("ul", said).replaceChildren(...lines.map((line) => made("li", {}, line)));
  Object.assign(said, { hidden: !lines.length, className });
  // Under the bar and any questions, so that it covers no button of theirs.
  said.style.setProperty("--below", `${find("#notices")?.getBoundingClientRect().bottom ?? 0}px`);
  clearTimeout(fading);
  if (!className) fading = setTimeout(() => (said.hidden = true), READING_TIME);
}

/** @param {{message: string}} given */
export function sayWhyNot({ message }) {
  say(
    message.split("\n").map((line) => line.replace(/^(?!kitgen)./, (letter) => letter.toUpperCase())),
    "error",
  );
}
