// The Cards room: the list, and one card's fields beside its picture.

import { sayWhyNot, upload } from "./calls.js";
import { dropFiles } from "./drops.js";
import { button, counted, fileButton, find, findAll, labelled, made, refill } from "./elements.js";
import { named } from "./files.js";
import { pickIcon } from "./icons.js";
import { chooseCard, chosen, edit, onView, shown } from "./state.js";
import { follow, type, typedOver } from "./typing.js";

const form = find("#fields");
const list = find("#list");
const search = find("#find-card");
// The field that an icon would be typed into.
/** @type {HTMLInputElement | HTMLTextAreaElement} */
let lastField = null;
/** @type {Map<string, OpenCard>} */
const withUnsavedText = new Map();
/**
 * The card that the form shows. One that is being added has no id yet, but can be typed into already.
 * @type {OpenCard}
 */
let onForm = null;

/** @param {OpenCard} card */
const naming = ({ deck, id }) => ({ deck, card: id });
/** @returns {(HTMLInputElement | HTMLTextAreaElement)[]} */
const inputs = () => findAll("[data-key]", form);

/**
 * @param {OpenCard} card
 * @param {HTMLElement} input
 * @param {string} text
 */
function textOf(card, { dataset: { key, label } }, text) {
  const target = () => ({ ...naming(card), key });
  const where = () => `${label} of “${card.name}”`;
  const addAgain = () => {
    const cells = Object.fromEntries(Object.entries(card.texts).map(([key, { value }]) => [key, value]));
    const beside = shown.view.deck === card.deck ? shown.view.card?.id : "";
    return edit("add_card", "Add a card", { deck: card.deck, card: beside, cells }, { onAnswer: showNewCard });
  };
  card.texts[key] ??= typedOver({ action: "set_field", label, where, target, addAgain }, text);
  return card.texts[key];
}

/** @param {Answer} answer */
const showNewCard = ({ card }) => card && Object.assign(chosen, { card: card.id });

/** @param {Field} field */
function control({ key, label, is_long, locked }) {
  const input = made(is_long ? "textarea" : "input", {
    id: `field-${key}`,
    "data-key": key,
    "data-label": label,
    ...(is_long ? { rows: 3 } : { type: "text" }),
    disabled: Boolean(locked),
  });
  input.oninput = () => type(textOf(onForm, input, ""), input.value);
  input.onfocus = () => (lastField = input);
  return [labelled(label, input), locked && made("small", {}, locked)];
}

/** @param {string} key */
function copies(key) {
  const input = made("input", {
    id: "copies",
    type: "number",
    min: 0,
    max: 1000,
    "data-key": key,
    "data-label": "Copies",
  });
  input.oninput = () =>
    input.value !== "" && input.checkValidity() && type(textOf(onForm, input, ""), `${Number(input.value)}`);
  return labelled("Copies", input);
}

/**
 * @param {File} file
 * @param {{deck: string, card: string}} card
 */
export const setPicture = (file, card) =>
  edit("set_picture", "Change the picture", async () => ({ ...card, upload: await upload(file) }));

/** @param {string} name */
function typeIcon(name) {
  const input = lastField?.isConnected ? lastField : find("textarea, [type=text]", form);
  if (input !== lastField) input.setSelectionRange(input.value.length, input.value.length);
  input.setRangeText(`:${name}:`, input.selectionStart, input.selectionEnd, "end");
  input.focus();
  input.oninput();
}

/**
 * The form turns to the new card at once, so that the next key cannot land in the old one.
 * @param {"add_card" | "copy_card"} action
 * @param {string} label
 */
function addCard(action, label) {
  const before = onForm;
  /** @type {OpenCard} */
  const card = { deck: before.deck, id: "", name: "New card", texts: {}, isComing: true };
  turnTo(card);
  if (action === "add_card") for (const input of inputs()) input.value = "";
  const first = find("#field-name:enabled", form) ?? find(":is([type=text], textarea):enabled", form);
  first?.focus();
  first?.select();
  edit(action, label, () => naming(before), {
    onAnswer: (answer) => {
      Object.assign(card, { id: answer.card?.id ?? "", isComing: false, isNew: true });
      for (const [key, typed] of Object.entries(card.texts)) typed.was = answer.card?.cells[key] ?? "";
      if (onForm === card && chosen.card === before.id) showNewCard(answer);
    },
    onRefusal: (error) => {
      card.isComing = false;
      sayWhyNot(error);
    },
  });
}

function newField() {
  const name = made("input", { id: "new-field", type: "text", placeholder: "Speed" });
  const value = made("input", { type: "text", placeholder: "3" });
  const add = async () => {
    if (await edit("add_field", "Add a field", { ...naming(onForm), name: name.value, value: value.value }))
      name.value = value.value = "";
  };
  return made(
    "details",
    {},
    made("summary", {}, "Add a field"),
    labelled("Its name", name),
    labelled("On this card", value),
    button("Add the field", add),
  );
}

/** @param {StudioView} view */
function controls({ card, locked, noun }) {
  const canEdit = !(locked || card.locked);
  const addAnIcon = button("Put an icon in the text…", () => pickIcon(typeIcon));
  return [
    canEdit &&
      made(
        "div",
        { className: "row" },
        button(`Add a ${noun}`, () => addCard("add_card", `Add a ${noun}`)),
        button("Copy", () => addCard("copy_card", "Copy a card")),
        button("Remove", () => edit("remove_card", "Remove a card", naming(onForm)), { className: "danger" }),
      ),
    card.is_in_a_workbook &&
      !locked &&
      made(
        "div",
        { className: "row" },
        fileButton("Choose a newer workbook…", { accept: ".xlsx,.ods,.xls,.csv" }, (files) => dropFiles(named(files))),
        button("Edit the cards here instead", () =>
          edit("make_editable", "Edit the cards here", { deck: onForm.deck }),
        ),
      ),
    made("fieldset", { disabled: !canEdit }, card.fields.map(control)),
    card.count_key &&
      made("fieldset", { disabled: Boolean(locked) || !(canEdit || card.is_finished) }, copies(card.count_key)),
    canEdit && [
      made("small", {}, "In any text: **bold**, *italic*, and icons such as :coins:"),
      made("div", { className: "row" }, addAnIcon),
      newField(),
    ],
    card.takes_a_picture && !locked && pictureControls(),
  ];
}

function pictureControls() {
  /** @param {string} icon */
  const use = (icon) => edit("set_picture", "Change the picture", { ...naming(onForm), icon });
  return made(
    "fieldset",
    {},
    made("h2", {}, "Picture"),
    made(
      "div",
      { className: "row" },
      fileButton("Choose a picture…", { accept: "image/*" }, ([file]) => setPicture(file, naming(onForm))),
      button("Use an icon…", () => pickIcon(use, onForm.name)),
      button("A quiet pattern", () => use("pattern")),
      button("No picture", () => use("none")),
    ),
    made("small", {}, "Or drop a picture on the card. Drop many, and each goes to the card of its name."),
  );
}

/** @param {OpenCard} card */
function turnTo(card) {
  if (onForm) withUnsavedText.set(onForm.id, onForm);
  for (const [id, { texts }] of withUnsavedText)
    if (id !== onForm?.id && !Object.values(texts).some(({ held }) => held)) withUnsavedText.delete(id);
  onForm = card;
}

/** @param {StudioView} view */
function showFields(view) {
  const { card, locked, deck } = view;
  if (onForm?.id !== card.id) {
    // The next key must not land in another card.
    find("#fields [data-key]:focus")?.blur();
    turnTo(withUnsavedText.get(card.id) ?? { deck, id: card.id, name: "", texts: {} });
  }
  onForm.name = view.cards[card.index][1];
  const shape = card.fields.map((field) => [field.key, field.locked]);
  const powers = [locked, card.locked, card.count_key, card.takes_a_picture];
  refill(form, [deck, shape, powers], () => controls(view));
  const values = Object.fromEntries(card.fields.map((field) => [field.key, field.value]));
  values[card.count_key] = `${card.count}`;
  for (const input of inputs()) {
    const { key } = input.dataset;
    const isUntouched = onForm.isNew && !onForm.texts[key] && input === document.activeElement;
    follow(textOf(onForm, input, values[key]), values[key], input);
    if (isUntouched) input.select();
  }
}

function showList() {
  const { cards } = shown.view;
  const words = search.value.trim().toLowerCase();
  while (list.length > cards.length) list.remove(list.length - 1);
  cards.forEach(([, name, count], index) => {
    const option = list.options[index] ?? list.appendChild(made("option", { value: index }));
    const text = (name || "(no name)") + (count === 1 ? "" : `  ×${count}`);
    const hidden = !name.toLowerCase().includes(words);
    if (option.textContent !== text || option.hidden !== hidden) Object.assign(option, { textContent: text, hidden });
  });
  if (list.value !== `${chosen.index}`) list.value = chosen.index;
  const total = cards.reduce((sum, [, , count]) => sum + count, 0);
  find("#tally").textContent = shown.view.card.count_key && `${counted(total, shown.view.noun)} in all`;
}

onView((view, room) => {
  if (room !== "cards" || onForm?.isComing) return;
  form.hidden = find("#card-list").hidden = !view.card;
  if (!view.card) return;
  showList();
  if (view.card.id === chosen.card || !view.cards.some(([id]) => id === chosen.card)) showFields(view);
});

// The form does not wait for the picture, since the next click and key may come sooner.
addEventListener("cardchosen", () => {
  const { deck, cards, cells, card } = shown.view;
  if (chosen.room !== "cards" || !cells.length || onForm?.id === chosen.card) return;
  const [id, name, count] = cards[chosen.index];
  turnTo(withUnsavedText.get(id) ?? { deck, id, name, texts: {} });
  for (const input of inputs()) {
    const { key } = input.dataset;
    const text = key === card.count_key ? `${count}` : (cells[chosen.index][key] ?? "");
    input.value = textOf(onForm, input, text).value;
  }
});
list.onchange = () => chooseCard(Number(list.value));
search.oninput = showList;
form.onsubmit = () => false;
