// A folder with no kit or log: the ways to begin.

import { call, upload } from "./calls.js";
import { DESIGN_NAMES } from "./design.js";
import { button, fileButton, find, made, refill, takeDrops } from "./elements.js";
import { edit } from "./state.js";

const start = find("#start");

/**
 * @param {string} room
 * @param {string} action
 * @param {Step["parameters"]} parameters
 */
async function begin(room, action, parameters) {
  history.replaceState(null, "", `#${room}`);
  start.classList.add("working");
  if (!(await edit(action, "Start", parameters))) start.classList.remove("working");
}

/** @param {File[]} files */
function take(files) {
  begin("design", "from_uploads", async () => {
    const uploads = [];
    for (const file of files) uploads.push(await upload(file));
    return { uploads };
  });
}

/** @param {string} design */
function sample(design) {
  const image = made("img", { alt: "" });
  call("thumbnail", { design }).then((src) => (image.src = src), console.warn);
  return button(
    [image, made("span", {}, DESIGN_NAMES[design])],
    () => begin("cards", "from_design", { name: design }),
    { className: "design" },
  );
}

/**
 * @param {string} heading
 * @param {...Child} children
 */
const panel = (heading, ...children) => made("section", {}, made("h2", {}, heading), ...children);

/** @param {StartView} view */
export function showStart({ about, lists, designs, kits, games }) {
  start.classList.remove("working");
  refill(start, lists, () => [
    made(
      "section",
      { id: "drop" },
      made("h2", {}, "Drop your spreadsheet or your pictures here"),
      made(
        "p",
        {},
        "A list of cards (Excel, CSV, ODS or YAML), with its pictures if it has any. Or pictures of finished cards.",
      ),
      made(
        "div",
        { className: "row" },
        fileButton("Choose files…", { accept: "", multiple: true }, take),
        lists.map((name) => button(`Use ${name}`, () => begin("design", "from_list", { name }))),
      ),
      made("small", {}, `Copies are kept in ${about}. Up to 40 MB a file.`),
    ),
    panel("Or start from a ready design", made("div", { className: "samples" }, designs.map(sample))),
    made(
      "div",
      { className: "halves" },
      panel(
        "Print a bundled game",
        made(
          "div",
          { className: "row" },
          kits.map(([name, title, words]) =>
            button([made("b", {}, title), made("small", {}, words)], () => begin("print", "from_game", { name }), {
              className: "game",
            }),
          ),
        ),
      ),
      panel(
        "Start a campaign",
        made("p", {}, "Type up your sessions, and get summaries, a book and a site."),
        made(
          "div",
          { className: "row" },
          Object.entries(games).map(([name, title]) =>
            button(title, () => begin("", "campaign", { name }), { "aria-label": `Start a campaign of ${title}` }),
          ),
        ),
      ),
    ),
  ]);
}

takeDrops(start, take);
