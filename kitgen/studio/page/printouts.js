// What a build comes to, on the page: its files and sheets, what it needs, or why it stopped.

import { withKey } from "./addresses.js";
import { button, counted, made } from "./elements.js";
import { remark } from "./notices.js";
import { shown } from "./state.js";

const FIRST_SHEETS = 12;
const ONE_FILE = "print-and-play.pdf";
const MOST_ERRORS = 8;

/**
 * @param {Link} link
 * @param {string} words
 * @param {Values} more
 */
export const download = ({ address, title, saved_as }, words = title, more = {}) =>
  made("a", { href: withKey(address), download: saved_as ?? title, className: "button", ...more }, words);

/**
 * @param {Problem[]} problems
 * @param {string[]} notes
 */
export function remarks(problems, notes) {
  return made("ul", { className: "notes" }, problems.map(remark), notes.length > 0 && made("li", {}, notes.join("\n")));
}

/**
 * @param {Printout} file
 * @param {(event: MouseEvent) => void} onclick
 */
export function printout(file, onclick) {
  /**
   * @param {string} address
   * @param {number} index
   */
  const sheet = (address, index) =>
    made(
      "a",
      { href: withKey(address), target: "_blank" },
      made("img", { src: withKey(address), loading: "lazy", alt: `Page ${index + 1} of ${file.title}` }),
    );
  const first = file.title === ONE_FILE ? 1 : FIRST_SHEETS;
  const pages = made("div", { className: "pages" }, file.sheets.slice(0, first).map(sheet));
  const more = button(`Show all ${file.sheets.length} pages`, () => pages.replaceChildren(...file.sheets.map(sheet)));
  if (file.sheets.length > first) pages.append(more);
  const length = file.sheets.length && counted(file.sheets.length, "page");
  const about = [file.contents, !file.contents.startsWith(length) && length].filter(Boolean).join(", ");
  return made(
    "section",
    {},
    made(
      "div",
      { className: "label" },
      made("h2", {}, file.title),
      made("p", {}, about),
      download(file, `Download ${file.title}`, { className: "button main", onclick }),
    ),
    file.advice && made("p", { className: "advice" }, `Print at 100% (Actual size) on ${file.advice}.`),
    pages,
  );
}

/** @param {Plan} plan */
export function needs({ paper, bring }) {
  const lines = Object.entries(paper).map(([stock, total]) => `${counted(total, "sheet")} of ${stock}`);
  /**
   * @param {string} heading
   * @param {string[]} things
   */
  const list = (heading, things) =>
    things.length > 0 &&
    made(
      "div",
      {},
      made("h3", {}, heading),
      made(
        "ul",
        {},
        things.map((thing) => made("li", {}, thing)),
      ),
    );
  return made("div", { className: "needs" }, list("Paper, for the separate files", lines), list("Also bring", bring));
}

/** @param {Problem[]} problems */
export function whyNot(problems) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const others = errors.length - MOST_ERRORS;
  const advice = `${others > 0 ? `And ${others} more. ` : ""}Under Overview, “Faulty only” shows each faulty card.`;
  return [
    made("h2", {}, "This cannot be printed yet"),
    shown.view.questions.length
      ? made("p", {}, "First answer the question above.")
      : remarks(errors.slice(0, MOST_ERRORS), errors.length > 1 ? [advice] : []),
  ];
}
