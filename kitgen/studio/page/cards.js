// The Cards room: the list, and one card's fields beside its picture.

import { upload } from "./calls.js";
import { button, counted, fileButton, find, findAll, labelled, made, refill, takeDrops } from "./elements.js";
import { pickIcon } from "./icons.js";
import { choose, chosen, edit, isWaiting, onView, shown } from "./state.js";

const form = find("#fields");
const list = find("#list");
const search = find("#find-card");
// The field that an icon would be typed into.
/** @type {HTMLInputElement | HTMLTextAreaElement} */
let lastField = null;

// The card on show, which the user may have stepped past while its successor is still being drawn.
const thisCard = () => ({ deck: shown.view.deck, index: shown.view.card.index });
/** @param {string} key */
const seriesOf = (key) => `${shown.view.deck} ${shown.view.card.index} ${key}`;
/**
 * @param {string} key
 * @param {string} label
 * @param {string} value
 */
const setField = (key, label, value) =>
  edit("set_field", `Change ${label}`, { ...thisCard(), key, value }, seriesOf(key));

/** @param {Field} field */
function control({ key, label, is_long, is_nested }) {
  const input = made(is_long ? "textarea" : "input", {
    id: `field-${key}`,
    "data-key": key,
    ...(is_long ? { rows: 3 } : { type: "text" }),
  });
  input.oninput = () => setField(key, label, input.value);
  input.onfocus = () => (lastField = input);
  if (is_nested) Object.assign(input, { disabled: true, title: "This is a list, so change it in a text editor." });
  return labelled(label, input);
}

/** @param {CardView} card */
function copies({ count_key }) {
  const input = made("input", { id: "copies", type: "number", min: 0, max: 1000, "data-key": count_key });
  input.oninput = () => input.value !== "" && input.checkValidity() && setField(count_key, "the copies", input.value);
  return labelled("Copies", input);
}

/** @param {File[]} files */
function setPicture([file]) {
  const card = thisCard();
  edit("set_picture", "Change the picture", async () => ({ ...card, upload: await upload(file) }));
}

/** @param {string} name */
function typeIcon(name) {
  const input = lastField?.isConnected ? lastField : find("textarea, [type=text]", form);
  if (input !== lastField) input.setSelectionRange(input.value.length, input.value.length);
  input.setRangeText(`:${name}:`, input.selectionStart, input.selectionEnd, "end");
  input.focus();
  input.oninput();
}

/**
 * @param {string} action
 * @param {string} label
 */
async function addCard(action, label) {
  if (!(await edit(action, label, thisCard()))) return;
  const first = find("[type=text], textarea", form);
  first?.focus();
  first?.select();
}

function newField() {
  const name = made("input", { id: "new-field", type: "text", placeholder: "Speed" });
  const value = made("input", { type: "text", placeholder: "3" });
  const add = async () => {
    if (name.value.trim() && (await setField(name.value, name.value, value.value || "-")))
      name.value = value.value = "";
  };
  return made(
    "details",
    {},
    made("summary", {}, "Add a field"),
    labelled("Its name", name),
    labelled("On this card", value),
    button("Add the field", add),
    made("small", {}, "Then choose its place on the card, under Design."),
  );
}

/**
 * @param {CardView} card
 * @param {boolean} isLocked
 */
function controls(card, isLocked) {
  return [
    made(
      "fieldset",
      { disabled: isLocked },
      made(
        "div",
        { className: "row" },
        button("Add a card", () => addCard("add_card", "Add a card")),
        button("Copy", () => addCard("copy_card", "Copy a card")),
        button("Remove", () => edit("remove_card", "Remove a card", thisCard()), { className: "danger" }),
      ),
      card.fields.map(control),
      copies(card),
      made("small", {}, "In any text: **bold**, *italic*, and icons such as :coins:"),
      made(
        "div",
        { className: "row" },
        button("Put an icon in the text…", () => pickIcon(typeIcon)),
      ),
      newField(),
    ),
    pictureControls(isLocked),
  ];
}

/**
 * An icon can be chosen even where the list is read-only.
 * @param {boolean} isLocked
 */
function pictureControls(isLocked) {
  /** @param {string} icon */
  const use = (icon) => edit("set_picture", "Change the picture", { ...thisCard(), icon });
  const name = () => shown.view.cards[shown.view.card.index][0];
  return made(
    "fieldset",
    { disabled: Boolean(shown.view.locked) || !shown.view.has_a_kit_file },
    made("h2", {}, "Picture"),
    made(
      "div",
      { className: "row" },
      !isLocked && fileButton("Choose a picture…", { accept: "image/*" }, setPicture),
      button("Use an icon…", () => pickIcon(use, name())),
      button("A quiet pattern", () => use("pattern")),
      button("No picture", () => use("none")),
    ),
    !isLocked && made("small", {}, "Or drop a picture on the card."),
  );
}

/** @param {StudioView} view */
function showFields({ card, locked, deck }) {
  const isLocked = Boolean(locked || card.locked);
  const shape = card.fields.map((field) => [field.key, field.is_nested]);
  refill(form, [deck, shape, card.count_key, isLocked], () => controls(card, isLocked));
  const values = {
    ...Object.fromEntries(card.fields.map((field) => [field.key, field.value])),
    [card.count_key]: `${card.count}`,
  };
  const isSameCard = form.showing === seriesOf("");
  for (const input of findAll("[data-key]", form)) {
    const { key } = input.dataset;
    const value = values[key];
    // What is being typed is left alone, unless the file has changed under it.
    const isBeingTyped = input === document.activeElement && (input.value.trim() === value || value === input.saved);
    if (!(isSameCard && (isBeingTyped || isWaiting(seriesOf(key))))) input.value = value;
    input.saved = value;
  }
  form.showing = seriesOf("");
}

function showList() {
  const { cards } = shown.view;
  const words = search.value.trim().toLowerCase();
  while (list.length > cards.length) list.remove(list.length - 1);
  cards.forEach(([name, count], index) => {
    const option = list.options[index] ?? list.appendChild(made("option", { value: index }));
    const text = (name || "(no name)") + (count === 1 ? "" : `  ×${count}`);
    const hidden = !name.toLowerCase().includes(words);
    if (option.textContent !== text || option.hidden !== hidden) Object.assign(option, { textContent: text, hidden });
  });
  if (list.value !== `${chosen.index}`) list.value = chosen.index;
  find("#tally").textContent = `${counted(
    cards.reduce((sum, card) => sum + card[1], 0),
    "card",
  )} in all`;
}

onView((view, room) => {
  if (!view || room !== "cards") return;
  form.hidden = !view.card;
  if (!view.card) return;
  showList();
  showFields(view);
});

list.onchange = () => choose({ index: Number(list.value) });
search.oninput = showList;
form.onsubmit = () => false;
takeDrops(find("#stage"), (files) => {
  const { deck } = thisCard();
  if (chosen.side === "front") setPicture(files);
  else edit("set_back", "Change the back", async () => ({ deck, upload: await upload(files[0]) }));
});
