// Making and updating elements. Users' words only ever go in as text.

export const find = (selector, within = document) => within.querySelector(selector);
export const stamped = (template) => find(`template#${template}`).content.firstElementChild.cloneNode(true);
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// Give `parent` these children, leaving alone those that are in place already.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

// Make `old` the same as `fresh`, touching only what differs, so that the reader's place is kept.
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(fresh);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const each of fresh.attributes) {
    if (old.getAttribute(each.name) !== each.value) old.setAttributeNode(each.cloneNode());
  }
  const before = [...old.childNodes], after = [...fresh.childNodes];
  let tail = null;
  while (before.length && after.length && before.at(-1).isEqualNode(after.at(-1))) {
    tail = before.pop();
    after.pop();
  }
  after.forEach((child, index) => (before[index] ? morph(before[index], child) : old.insertBefore(child, tail)));
  before.slice(after.length).forEach((child) => child.remove());
}

// An element with properties and children. A name with a dash in it, or `role`, is an attribute.
export function made(tag, properties = {}, ...children) {
  const node = document.createElement(tag);
  node.append(...children.flat().filter((each) => each || each === 0));
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") node.setAttribute(name, value);
    else node[name] = value;
  }
  return node;
}

export const button = (words, onclick, more = {}) => made("button", { type: "button", onclick, ...more }, words);
export const labelled = (words, control) => made("label", { className: "field" }, made("span", {}, words), control);

// `options` are pairs of a value and its words.
export function choice(id, options, value, onchange) {
  const select = made("select", { id }, options.map(([own, words]) => made("option", { value: own }, words)));
  return Object.assign(select, { value, onchange: () => onchange(select.value) });
}

// A button that asks for files.
export function fileButton(words, { accept, multiple = false }, take) {
  const input = made("input", { type: "file", accept, multiple });
  input.onchange = () => {
    if (input.files.length) take([...input.files]);
    input.value = "";
  };
  return made("label", { className: "file" }, words, input);
}

export function takeDrops(node, take) {
  node.ondragover = (event) => {
    event.preventDefault();
    node.classList.add("dropping");
  };
  node.ondragleave = () => node.classList.remove("dropping");
  node.ondrop = (event) => {
    event.preventDefault();
    node.classList.remove("dropping");
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  };
}

// Fill an element afresh if `state` has changed. The focus goes back to the control of the same id.
export function refill(node, state, children) {
  const key = JSON.stringify(state);
  if (node.filledFor === key) return;
  const active = node.contains(document.activeElement) && document.activeElement;
  // Removing a field that is being typed in must not count as leaving it.
  const typed = active && active.matches("[type=text], textarea") && active.value !== active.defaultValue && active.value;
  if (active) active.onchange = null;
  node.filledFor = key;
  node.replaceChildren(...children().flat().filter(Boolean));
  const again = active?.id && document.getElementById(active.id);
  if (again) again.focus({ preventScroll: true });
  if (again && typed) again.value = typed;
}
