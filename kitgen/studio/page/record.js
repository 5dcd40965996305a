// The Record room: the session so far, a box for prose, and the buttons for what can happen now.

import { questions } from "./asking.js";
import { sayWhyNot } from "./calls.js";
import { button, choice, find, findAll, labelled, made, refill } from "./elements.js";
import { face } from "./faces.js";
import { remark } from "./notices.js";
import { edit, onView, shown } from "./state.js";

const story = find("#story");
const prose = find("#prose");
const secret = find("#is-secret");
const offers = find("#offers");
const asking = find("#asking");
let speaker = "";
// The entry that is being rewritten keeps the story from being drawn again.
let isRewriting = false;

/** @param {Answer} answer */
function showAtOnce({ entries }) {
  story.append(...entries.map(entry));
  story.filledFor = "";
  story.scrollTop = story.scrollHeight;
}

/** The words stay in the box until they are in the file. */
function addProse() {
  if (!prose.value.trim() || prose.isOnItsWay) return;
  let sent = "";
  prose.isOnItsWay = true;
  const parameters = () => {
    sent = prose.value;
    return { text: sent, speaker, is_secret: secret.checked };
  };
  edit("add_prose", "Add words", parameters, {
    onAnswer: (answer) => {
      prose.value = prose.value.startsWith(sent) ? prose.value.slice(sent.length).trimStart() : prose.value;
      [prose.isOnItsWay, speaker] = [false, ""];
      // What follows a secret at once may be more of it.
      secret.checked &&= Boolean(prose.value);
      showAtOnce(answer);
    },
    onRefusal: (error) => {
      prose.isOnItsWay = false;
      sayWhyNot(error);
    },
  });
}

function closeForm() {
  asking.replaceChildren();
  offers.hidden = false;
}

/**
 * What has been typed in the box happened first, so it goes in first.
 * @param {OfferGroup} group
 * @param {Offer} offer
 */
function offer({ title, panel }, { label, asks }) {
  // A tracker's step is meant as often as it is tapped, however quickly.
  const isAStep = /^[−+]1$/.test(label);
  /** @param {Record<string, string>} answers */
  const tap = (answers) => {
    const parameters = { group: panel + title, label, answers };
    addProse();
    /** @param {Answer} answer */
    const onAnswer = (answer) => {
      closeForm();
      offers.classList.add("behind");
      showAtOnce(answer);
    };
    return edit("tap", label, isAStep ? () => parameters : parameters, { onAnswer });
  };
  const open = () => {
    const cancel = () => {
      closeForm();
      node.focus();
    };
    offers.hidden = true;
    asking.replaceChildren(questions([label, panel, title].filter(Boolean).join(" · "), asks, tap, cancel));
    // On a tablet, focus on a field would cover the faces with the keyboard.
    if (!matchMedia("(pointer: coarse)").matches) find("input, button", asking).focus();
  };
  const node = button(label, asks.length ? open : () => tap({}), { id: `offer-${panel}${title}-${label}` });
  if (isAStep) node.onclick = () => tap({});
  return node;
}

/** @param {OfferGroup} group */
function group(group) {
  const { title, person, entries, forms, is_rare, panel, hint } = group;
  const buttons = made(
    "div",
    { className: "row" },
    forms.map((form) => offer(group, form)),
  );
  if (is_rare) return made("details", {}, made("summary", {}, title), buttons);
  const name = shown.view.speakers.find((one) => one.person === person)?.label ?? title;
  const written = entries.map(({ label, person }) => made("li", {}, person && face(person, label), label));
  return made(
    "section",
    { "aria-label": [panel, title].filter(Boolean).join(": ") },
    made("h2", {}, person && !panel && face(person, name), title),
    hint && made("small", {}, hint),
    written.length > 0 && made("ul", {}, written),
    buttons,
  );
}

/** @param {OfferGroup[]} groups */
function allOffers(groups) {
  const firsts = groups.filter((one, at) => !one.panel || groups[at - 1]?.panel !== one.panel);
  /** @param {OfferGroup} first */
  const chart = ({ panel, person }) =>
    made(
      "div",
      { className: "chart" },
      made("h2", {}, face(person, panel), panel),
      groups.filter((one) => one.panel === panel).map(group),
    );
  return firsts.map((one) => (one.panel ? chart(one) : group(one)));
}

/**
 * @param {LogEntry} entry
 * @param {HTMLElement} item
 */
function rewrite({ line, text: was }, item) {
  const input = made("textarea", { value: was, "aria-label": "The entry, as it is in the file" });
  const close = () => {
    [isRewriting, story.filledFor] = [false, ""];
    showStory(shown.view);
  };
  /** @param {string} text */
  const save = (text) =>
    edit("change_entry", text ? "Change an entry" : "Remove an entry", { line, was, text }, { onAnswer: close });
  isRewriting = true;
  item.replaceChildren(
    input,
    made(
      "div",
      { className: "row" },
      button("Save", () => save(input.value)),
      button("Remove", () => save(""), { className: "danger" }),
      button("Cancel", close),
    ),
  );
  input.focus();
}

/** @param {LogEntry} entry */
function entry(entry) {
  const { verb, words, remarks, has_a_secret } = entry;
  const tag = verb && verb !== "heading" && made("small", {}, verb);
  const item = made("li", { className: verb === "heading" ? verb : "" });
  item.classList.toggle("secret", has_a_secret);
  item.append(
    button([tag, words], () => rewrite(entry, item), { title: "Change or remove" }),
    made("ul", { className: "notes" }, remarks.map(remark)),
  );
  return item;
}

/** @param {StudioView} view */
function showStory({ entries }) {
  const wasAtTheEnd = story.scrollHeight - story.scrollTop - story.clientHeight < 80;
  if (!isRewriting) refill(story, entries, () => entries.map(entry));
  if (wasAtTheEnd) story.scrollTop = story.scrollHeight;
}

/** @param {StudioView} view */
function sessionControls({ session, title, entries }) {
  const input = made("input", { id: "session-title", type: "text", defaultValue: title, placeholder: "Its title" });
  input.onchange = () => edit("name_session", "Name the session", { title: input.value });
  const next = () => {
    addProse();
    edit("next_session", "Start the next session", {});
  };
  return [labelled(`Session ${session}`, input), entries.length > 0 && button("Start the next session", next)];
}

onView((view, room) => {
  if (room !== "record") return;
  const whyNot = view.locked || view.why_not;
  refill(find("#cannot-record"), [whyNot, view.problems], () => [
    whyNot && made("p", { className: "notice" }, whyNot),
    made("ul", { className: "notes" }, view.problems.map(remark)),
  ]);
  for (const node of findAll("#session, #saying, #buttons")) node.hidden = Boolean(whyNot);
  refill(find("#session"), [view.session, view.title, !view.entries.length], () => sessionControls(view));
  showStory(view);
  const hadTheFocus = offers.classList.contains("behind") && !story.parentElement.contains(document.activeElement);
  refill(offers, [view.groups, view.faces], () => allOffers(view.groups));
  if (offers.classList.contains("behind")) find("#buttons").scrollTop = 0;
  if (hadTheFocus && !offers.contains(document.activeElement)) find("button", offers)?.focus({ preventScroll: true });
  offers.classList.remove("behind");
  const speakers = [["", "Story"], ...view.speakers.map(({ label }) => [label, `${label} says`])];
  refill(find("#speaker"), [speakers, speaker], () => [
    Object.assign(
      choice("said-by", speakers, speaker, (value) => (speaker = value)),
      { ariaLabel: "Who speaks" },
    ),
  ]);
  find("#said-by").value = speaker;
});

find("#saying").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  addProse();
};
prose.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  addProse();
};
addEventListener("beforeunload", (event) => (prose.value.trim() || isRewriting) && event.preventDefault());
