// A PDF is made when it is asked for, which takes a moment and can fail.

import { withKey } from "./addresses.js";
import { made } from "./elements.js";
import { showError } from "./problems.js";

/** @param {Link} link */
export function downloadLink({ title, address }) {
  const link = made("a", { href: withKey(address), download: title, textContent: title });
  link.onclick = async (event) => {
    event.preventDefault();
    if (link.ariaBusy) return;
    link.ariaBusy = "true";
    try {
      const response = await fetch(link.href);
      if (!response.ok) throw new Error(await response.text());
      const href = URL.createObjectURL(await response.blob());
      made("a", { href, download: title }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      /** @type {string} */
      const message = error.message;
      showError(
        `${title} could not be made.`,
        message.split("\n").map((line) => ({ severity: "error", message: line })),
      );
    } finally {
      link.ariaBusy = null;
    }
  };
  return link;
}
