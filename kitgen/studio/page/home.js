// The home: the games in the folder, and the ways to start another.

import { belowTheKey } from "./addresses.js";
import { call, sayWhyNot } from "./calls.js";
import { DESIGN_NAMES } from "./design-names.js";
import { button, fileButton, find, labelled, made, refill } from "./elements.js";
import { named, takeDrops, uploadAll } from "./files.js";

const start = find("#start");
const title = made("input", { id: "new-title", type: "text", placeholder: "Salt and Storm" });
let drawing = Promise.resolve();

/**
 * @param {string} room
 * @param {() => Promise<Started>} starting
 */
async function begin(room, starting) {
  if (start.classList.contains("working")) return;
  start.classList.add("working");
  try {
    const { address, notes, room: wanted } = await starting();
    sessionStorage.notes = JSON.stringify(notes);
    location.assign(`${belowTheKey(address)}#${wanted ?? room}`);
  } catch (error) {
    sayWhyNot(error);
    start.classList.remove("working");
  }
}

/**
 * @param {string} room
 * @param {string} way
 * @param {string} name
 */
const starter = (room, way, name) => () => begin(room, () => call("start", { way, name, title: title.value }));

/**
 * Resolves to whether the files are for that game.
 * @param {string} game
 * @returns {Promise<boolean>}
 */
const askIfNewer = (game) =>
  new Promise((resolve) => {
    /**
     * @param {string} label
     * @param {boolean} answer
     */
    const reply = (label, answer) => button(label, () => resolve(answer), { className: answer ? "main" : "" });
    const question = made(
      "dialog",
      { className: "question", onclose: () => location.reload() },
      made("h2", {}, `Is this a newer list for ${game}?`),
      made("p", {}, "It has many of the same cards. An update keeps your design, and shows what changed."),
      made("div", { className: "row" }, reply(`Update ${game}`, true), reply("Start another game", false)),
    );
    document.body.appendChild(question).showModal();
  });

/** @param {NamedFile[] | Promise<NamedFile[]>} files */
const take = (files) =>
  begin("design", async () => {
    const { uploads, skipped } = await uploadAll(await files);
    /** @type {Started} */
    let started = await call("drop", { uploads, title: title.value });
    if (started.newer_for && (await askIfNewer(started.newer_for))) {
      // The game's own page takes them in, so that it can undo that.
      sessionStorage.dropped = JSON.stringify({ uploads, skipped });
      return { ...started, room: "cards" };
    }
    if (started.newer_for) {
      find("dialog").remove();
      started = await call("drop", { uploads, is_another_game: true });
    }
    return { ...started, notes: [...started.notes, ...skipped] };
  });

/**
 * They are drawn one at a time, so that a start never waits for them all.
 * @param {Values} subject
 */
function thumbnail(subject) {
  const image = made("img", { alt: "" });
  drawing = drawing.then(async () => {
    const src = image.isConnected && (await call("thumbnail", subject).catch(() => ""));
    if (src) image.src = src;
  });
  return image;
}

/** @param {HomeEntry} entry */
const project = ({ name, title, is_a_kit, address }) =>
  made(
    "a",
    { href: belowTheKey(address), className: "project" },
    is_a_kit ? thumbnail({ project: name }) : made("img", { alt: "", src: "icon.svg" }),
    made("span", {}, made("b", {}, title), made("small", {}, `${is_a_kit ? "Game" : "Campaign"}, in ${name}`)),
  );

/**
 * @param {string} heading
 * @param {string} className
 * @param {...Child} children
 */
const panel = (heading, className, ...children) =>
  made("section", {}, made("h2", {}, heading), made("div", { className }, ...children));

/** @param {HomeView} view */
function ways({ folder, projects, lists, designs, kits, games }) {
  const chooseFolder = fileButton("Choose a folder…", { accept: "" }, (files) => take(named(files)));
  find("input", chooseFolder).webkitdirectory = true;
  /** @param {string} design */
  const sample = (design) =>
    button([thumbnail({ design }), made("span", {}, DESIGN_NAMES[design])], starter("cards", "design", design), {
      className: "design",
    });
  /** @param {string[]} kit */
  const bundled = ([name, title, words]) =>
    button([made("b", {}, title), made("small", {}, words)], starter("print", "game", name), { className: "game" });
  /** @param {string[]} game */
  const campaign = ([name, title]) =>
    button(title, starter("record", "campaign", name), { "aria-label": `Start a campaign of ${title}` });
  return [
    made(
      "section",
      { id: "drop" },
      made("h2", {}, `To start ${projects.length ? "another" : "a"} game or campaign, drop its files here`),
      made(
        "p",
        {},
        "A list of cards (Excel, CSV, ODS or YAML) and its pictures, finished cards as pictures or a PDF, or a campaign’s notes or chat log.",
      ),
      labelled("Its name (you can leave this empty)", title),
      made(
        "div",
        { className: "row" },
        fileButton("Choose files…", { accept: "", multiple: true }, (files) => take(named(files))),
        chooseFolder,
        lists.map((name) => button(`Use ${name}`, starter("design", "list", name))),
      ),
      made("small", {}, `It gets a folder of its own in ${folder}. Up to 40 MB a file.`),
    ),
    panel("Or start from a ready design", "samples", designs.map(sample)),
    made(
      "div",
      { className: "halves" },
      panel("Print a bundled game", "row", kits.map(bundled)),
      panel(
        "Start a campaign",
        "row",
        made(
          "p",
          {},
          "Record your sessions, and get summaries, a book and a site. Or drop a folder of notes, a document or a chat log.",
        ),
        Object.entries(games).map(campaign),
      ),
    ),
  ];
}

async function look() {
  /** @type {HomeView} */
  const view = await call("listing");
  find("#about").textContent = view.folder;
  refill(start, view, () => [
    view.projects.length > 0 && panel("Your games", "projects", view.projects.map(project)),
    view.is_read_only ? made("p", {}, "No game can be started, because of --read-only.") : ways(view),
  ]);
}

takeDrops(take);
addEventListener("focus", () => look().catch(sayWhyNot));
addEventListener("pageshow", () => {
  start.classList.remove("working");
  look().catch(sayWhyNot);
});
