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
