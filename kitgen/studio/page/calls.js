// Asking the server, and telling the user what it said.

import { find, made } from "./elements.js";

const said = find("#said");
const LARGEST_FILE = 40_000_000;
find("button", said).onclick = () => (said.hidden = true);

/**
 * @param {string} address
 * @param {BodyInit} body
 */
async function post(address, body) {
  // With no referrer at all, some browsers also withhold the Origin, which the server needs. An origin has no key in it.
  const response = await fetch(address, { method: "POST", referrerPolicy: "origin", body }).catch(() => {
    throw new Error(
      "kitgen has stopped, so that was not saved. Run kitgen serve again, and open the address that it prints.",
    );
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { isConflict: response.status === 412 });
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
export function upload(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is larger than the limit of 40 MB.`);
  return post(`studio/upload?${new URLSearchParams({ name: file.name })}`, file);
}

/**
 * @param {string[]} lines
 * @param {string} className
 */
export function say(lines, className = "") {
  find("ul", said).replaceChildren(...lines.map((line) => made("li", {}, line)));
  Object.assign(said, { hidden: !lines.length, className });
}

/** @param {{message: string}} given */
export function sayWhyNot({ message }) {
  say(
    message.split("\n").map((line) => line[0].toUpperCase() + line.slice(1)),
    "error",
  );
}
