// The Print room: questions about the printer, and the real sheets that follow from the answers.

import { call, say, sayWhyNot } from "./calls.js";
import { button, choice, find, findAll, labelled, made, refill } from "./elements.js";
import { download, needs, printout, remarks, whyNot } from "./printouts.js";
import { chosen, edit, hasUnsavedSteps, onView, page, refresh, shown } from "./state.js";

const questions = find("#questions");
const sheets = find("#sheets");
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a3", "A3"],
  ["legal", "US Legal"],
  ["tabloid", "Tabloid"],
];
const BACKS = [
  ["duplex", "My printer prints both sides by itself"],
  ["separate", "I turn the sheets over and print again"],
  ["fold", "I fold each sheet and glue it"],
  ["none", "No backs: I use card sleeves"],
];
const CUTTERS = [
  ["none", "A knife or scissors"],
  ["silhouette", "A Silhouette machine"],
  ["svg", "Another cutting machine"],
];
const EXPORTS = [
  ["pdf", "A print shop"],
  ["png", "Pictures (PNG)"],
  ["tts", "Tabletop Simulator"],
  ["gamecrafter", "The Game Crafter"],
  ["mpc", "MakePlayingCards"],
];
const USUAL = { backs: "duplex", flip: "long", bleed: 0, ink: "full", cutter: "none", back_marks: false };
// The answers on show. Each is the first of: how the cards were printed (for a reprint), what was answered here and is
// not in the kit, and what the kit or kitgen serve says.
/** @type {Record<string, any>} */
const printer = { only: "", changed: false };
/** @type {Values} */
const answered = {};
/** @type {Values} */
let asPrinted = {};
let builtFor = "";
let isBuilding = false;
let offsetsSaved = 0;
// The file to download once the sheets are up to date.
let awaited = "";

const asked = () => ({
  ...printer,
  cutter: printer.backs === "fold" ? "none" : printer.cutter,
  only: printer.only ? [printer.only] : [],
  as_printed: Object.keys(asPrinted).filter((key) => key !== "cutter" || printer.backs !== "fold"),
});
/** @param {string} key */
const answer = (key) => async (/** @type {unknown} */ value) => {
  if (key === "changed" || key === "only") {
    const now = { ...printer, [key]: value };
    asPrinted = now.changed ? await call("printed_choices", { component: now.only }).catch(() => ({})) : {};
    printer[key] = value;
  } else {
    answered[key] = value;
    delete asPrinted[key];
    if (!shown.view.locked) await keep(key, value);
  }
  refresh();
};

/**
 * @param {string} key
 * @param {unknown} value
 */
async function keep(key, value) {
  const choices = { [key]: `${value}` };
  if (value === "fold" && printer.cutter !== "none") choices.cutter = "none";
  await edit("set_print", "Change how it is printed", { choices });
  if (shown.view.paper_choices[key] === answered[key]) delete answered[key];
}

/** @param {PlayersView} players */
function playerControls({ noun, most, names }) {
  /** @param {string[]} all */
  const set = (all) => edit("set_players", `Change the ${noun}s`, { names: all });
  const typed = () => fields.map((field) => field.value);
  const fields = names.map((defaultValue, at) =>
    made("input", {
      id: `player-${at}`,
      type: "text",
      defaultValue,
      placeholder: "Name",
      onchange: () => set(typed()),
    }),
  );
  const totals = Array.from({ length: most }, (_, at) => [`${at + 1}`, `${at + 1}`]);
  /** @param {string} total */
  const setTotal = (total) => set(Array.from({ length: Number(total) }, (_, at) => typed()[at] ?? ""));
  return [
    labelled(`How many ${noun}s?`, choice("players", totals, `${names.length}`, setTotal)),
    made(
      "fieldset",
      { className: "names" },
      fields.map((field, at) => labelled(`${noun} ${at + 1}`, field)),
    ),
  ];
}

/**
 * @param {string} key
 * @param {string} legend
 * @param {string[][]} options
 */
function radios(key, legend, options) {
  /** @param {string[]} entry */
  const radio = ([value, words]) =>
    made(
      "label",
      { className: "option" },
      made("input", {
        type: "radio",
        id: `${key}-${value}`,
        name: key,
        checked: printer[key] === value,
        onchange: () => answer(key)(value),
      }),
      words,
    );
  return made("fieldset", {}, made("legend", {}, legend), options.map(radio));
}

/**
 * @param {string} key
 * @param {string} words
 * @param {unknown} on
 * @param {unknown} off
 */
function tick(key, words, on, off) {
  const input = made("input", {
    type: "checkbox",
    id: `print-${key}`,
    checked: printer[key] !== off,
    onchange: () => answer(key)(input.checked ? on : off),
  });
  return made("label", { className: "option" }, input, words);
}

/** All that the files depend on. */
const basis = () => JSON.stringify([asked(), shown.view.version, shown.view.undo, shown.saved]);

/**
 * Runs a slow call from a button, and puts what it gives after that. Its link makes it again if it is out of date.
 * @param {string} name
 * @param {() => Values} parameters
 * @param {(made: Made) => Child[]} present
 */
const making = (name, parameters, present) => async (/** @type {MouseEvent} */ event) => {
  const pressed = /** @type {HTMLElement} */ (event.currentTarget);
  const place = find(".made", pressed.closest("details"));
  const now = () => JSON.stringify([basis(), parameters(), offsetsSaved]);
  const make = async () => {
    const madeFor = now();
    pressed.ariaBusy = "true";
    try {
      place.replaceChildren(made("div", {}, present(await call(name, { printer: asked(), ...parameters() }))));
    } catch (error) {
      place.replaceChildren();
      return sayWhyNot(error);
    } finally {
      pressed.ariaBusy = null;
    }
    const link = find("a", place);
    link.onclick = (/** @type {MouseEvent} */ click) => {
      if (!click.isTrusted || madeFor === now()) return;
      click.preventDefault();
      make().then(() => find("a", place)?.click());
    };
  };
  if (!pressed.ariaBusy) await make();
};

/** @param {boolean} isReadOnly */
function calibration(isReadOnly) {
  const sideways = made("input", { type: "checkbox" });
  /** @param {Made} made */
  const present = ({ files: [sheet], offset }) => {
    const [x, y] = offset.map((value) => made("input", { type: "number", step: "any", min: -15, max: 15, value }));
    const save = () =>
      call("save_offset", {
        offset: [Number(x.value), Number(y.value)],
        flip: printer.flip,
        is_landscape: sideways.checked,
      }).then(() => {
        offsetsSaved += 1;
        say(["Saved. The backs of every kit now move by that much."]);
        build(true);
      }, sayWhyNot);
    return [
      download(sheet, "Download the test sheet"),
      made(
        "small",
        {},
        "Print it on both sides, hold it to the light, and read X and Y where the lines cross the scales.",
      ),
      made("div", { className: "four" }, labelled("X", x), labelled("Y", y)),
      button("Save for this printer", save, { disabled: isReadOnly }),
    ];
  };
  return made(
    "details",
    {},
    made("summary", {}, "The backs don’t line up"),
    made("label", { className: "option" }, sideways, "My sheets of cards lie sideways"),
    button(
      "Make a test sheet",
      making("calibration", () => ({ is_landscape: sideways.checked }), present),
    ),
    made("div", { className: "made" }),
  );
}

function exports() {
  /** @param {Made} made */
  const present = ({ files: [archive], problems, notes }) => [
    download(archive),
    made("small", {}, archive.contents),
    remarks(problems, notes),
  ];
  return made(
    "details",
    {},
    made("summary", {}, "Send it somewhere else"),
    made(
      "div",
      { className: "row" },
      EXPORTS.map(([to, words]) =>
        button(
          words,
          making("export", () => ({ to }), present),
        ),
      ),
    ),
    made("div", { className: "made" }),
  );
}

/** @param {StudioView} view */
function controls({ components }) {
  const papers = PAPERS.some(([paper]) => paper === printer.paper)
    ? PAPERS
    : [...PAPERS, [printer.paper, printer.paper]];
  const hasTwoSides = ["duplex", "separate"].includes(printer.backs);
  const parts = Object.entries(components);
  return [
    labelled("What paper is in your printer?", choice("paper", papers, printer.paper, answer("paper"))),
    radios("backs", "How do you want to do the backs?", BACKS),
    hasTwoSides &&
      radios("flip", "Which edge does a sheet turn over on?", [
        ["long", "The long edge, like a book (usual)"],
        ["short", "The short edge, like a notepad"],
      ]),
    printer.backs !== "fold" &&
      labelled("What will you cut with?", choice("cutter", CUTTERS, printer.cutter, answer("cutter"))),
    made(
      "fieldset",
      {},
      tick("bleed", "Leave room for a wandering cut (more paper)", 3, 0),
      hasTwoSides && tick("back_marks", "Cut marks on the backs too", true, false),
      tick("ink", "Save ink", "low", "full"),
      tick("changed", "Only what has changed since I last printed", true, false),
    ),
    parts.length > 1 &&
      labelled("What to print", choice("only", [["", "Everything"], ...parts], printer.only, answer("only"))),
  ];
}

/**
 * The click itself may have saved what was being typed, so the download waits for the sheets that follow.
 * @param {MouseEvent} event
 */
function onceUpToDate(event) {
  if (document.body.ariaBusy !== "true" && !isBuilding && builtFor === basis()) return;
  event.preventDefault();
  awaited = /** @type {HTMLAnchorElement} */ (event.target).download;
}

/** @param {Made} made */
function showBuild({ number, files, problems, notes, can_record, is_recorded, plan, is_stopped }) {
  if (is_stopped) return sheets.replaceChildren(...whyNot(problems));
  const record = () =>
    call("record", { build: number, page }).then(() => {
      say(["Noted. Next time, tick “Only what has changed” to print just the cards that differ."]);
      refresh();
      build(true);
    }, sayWhyNot);
  const canRecord = can_record && !is_recorded && !shown.view.is_read_only;
  /** @param {MouseEvent} event */
  const downloading = (event) => {
    find(".row.record", sheets)?.classList.add("due");
    onceUpToDate(event);
  };
  const recording = [
    button("I have printed this", record),
    made("small", {}, "Press this once it is on paper. Then you can reprint only what changes."),
  ];
  sheets.replaceChildren(
    remarks(problems, notes),
    canRecord ? made("div", { className: "row record" }, recording) : "",
    is_recorded ? made("p", { className: "record" }, "✓ These cards are noted as printed.") : "",
    plan ? needs(plan) : "",
    ...files.map((file) => printout(file, downloading)),
    made("small", { className: "credits" }, plan?.credits.join(" ")),
  );
}

async function build(isForced = false) {
  const key = basis();
  if (isForced) builtFor = "";
  if (isBuilding || chosen.room !== "print") return;
  if (key === builtFor) {
    const link = findAll("a[download]", sheets).find(({ download }) => download === awaited);
    if (link && !hasUnsavedSteps()) made("a", { href: link.href, download: awaited }).click();
    if (!hasUnsavedSteps()) awaited = "";
    return;
  }
  [builtFor, isBuilding, sheets.ariaBusy, sheets.inert] = [key, true, "true", true];
  try {
    showBuild(await call("build", { printer: asked() }));
  } catch (error) {
    sheets.replaceChildren(...whyNot([{ severity: "error", message: error.message }]));
  }
  [isBuilding, sheets.ariaBusy, sheets.inert] = [false, "false", false];
  build();
}

const main = made("div");
const extras = made("div");
const players = made("div");
questions.append(players, main, extras);
questions.onsubmit = () => false;

onView((view, room) => {
  if (room !== "print") return;
  Object.assign(printer, USUAL, { paper: view.paper }, view.paper_choices, answered, asPrinted);
  printer.cutter ||= "none";
  if (!(printer.only in view.components)) printer.only = "";
  refill(players, [view.players, view.locked], () =>
    view.players && !view.locked ? playerControls(view.players) : [],
  );
  refill(main, [printer, view.components], () => controls(view));
  refill(extras, view.is_read_only, () => [calibration(view.is_read_only), !view.is_read_only && exports()]);
  build();
});
