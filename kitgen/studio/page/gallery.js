// A kit: one shelf of faces for each component.

import { withKey, withoutKey } from "./addresses.js";
import { downloadLink } from "./downloads.js";
import { arrange, find, findAll, made, stamped } from "./elements.js";

const search = find("#search");
const faulty = find("#faulty");
const enlarged = find("#enlarged");
/** @param {string} text */
const folded = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
/** @type {Map<string, ShelfOnPage>} */
let shelves = new Map();
let telling = 0;
/** @type {{section: HTMLElement, name: string, at: number}} */
let onShow = null;

/**
 * @param {Element} node
 * @param {Record<string, string>} attributes
 */
function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
}

/**
 * @param {Side} side
 * @param {string} name
 * @param {string} image
 */
function sideElement(side, name, image = side.image) {
  const node = stamped("side");
  const svg = find("svg", node);
  const { width, height } = side;
  const outline = `<svg xmlns="${svg.namespaceURI}" viewBox="0 0 ${width} ${height}"><path d="${side.trim_line}"/></svg>`;
  node.style.setProperty("--outline", `url("data:image/svg+xml,${encodeURIComponent(outline)}")`);
  node.style.setProperty("--width", width);
  node.style.setProperty("--height", height);
  setAttributes(find("img", node), image ? { src: withKey(image), alt: name } : { alt: `${name} could not be drawn` });
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  find(".trim", svg).setAttribute("d", side.trim_line);
  if (side.safe_line) find(".safe", svg).setAttribute("d", side.safe_line);
  else find(".safe", svg).remove();
  for (const note of side.notes) {
    for (const corners of note.outlines) {
      const mark = svg.appendChild(document.createElementNS(svg.namespaceURI, "polygon"));
      setAttributes(mark, { class: note.severity, points: corners.join(" ") });
    }
  }
  node.enlarge = () =>
    enlarged.replaceChildren(Object.assign(sideElement(side, name, side.enlarged), { onclick: null }));
  node.onclick = () => {
    const section = node.closest("section");
    const sides = findAll(".sides > *", section);
    onShow = { section, name, at: sides.indexOf(node) };
    node.enlarge();
    enlarged.showModal();
  };
  node.dataset.name = name;
  return node;
}

// The enlarged face follows a save: it is the one of that name nearest to its old place, or else the one in that place.
function refreshEnlarged() {
  if (!enlarged.open) return;
  const sides = findAll(".sides > *", onShow.section);
  /** @param {Element} side */
  const away = (side) => Math.abs(sides.indexOf(side) - onShow.at);
  const [named] = sides.filter((side) => side.dataset.name === onShow.name).sort((a, b) => away(a) - away(b));
  const side = onShow.section.isConnected && (named ?? sides[onShow.at]);
  if (side) side.enlarge();
  else enlarged.close();
}

/** @param {Exhibit} exhibit */
function exhibitElement({ name, front, back, count }) {
  const node = stamped("exhibit");
  const sides = find(".sides", node);
  sides.append(sideElement(front, name));
  if (back) sides.appendChild(sideElement(back, `Back of ${name}`)).classList.add("back");
  Object.assign(find("b", node), { textContent: name, title: name });
  find(".count", node).textContent = count > 1 ? `×${count}` : "";
  for (const [prefix, side] of Object.entries({ "": front, "Back: ": back })) {
    for (const { severity, message } of side?.notes ?? []) {
      find(".notes", node).append(made("li", { className: severity, textContent: prefix + message }));
      node.classList.add(severity);
    }
  }
  return node;
}

/**
 * An exhibit that looks the same keeps its element, even if its line in the file has moved.
 * @param {ShelfOnPage} shelf
 * @param {Shelf} view
 */
function stock(shelf, view) {
  const spare = Map.groupBy(shelf.exhibits, (exhibit) => exhibit.key);
  shelf.exhibits = view.exhibits.map(({ place, words, ...looks }) => {
    const key = JSON.stringify(looks);
    const node = spare.get(key)?.shift()?.node ?? exhibitElement(looks);
    if (find("small", node).textContent !== place) find("small", node).textContent = place;
    return { key, node, words: folded(`${view.title} ${looks.name} ${words}`) };
  });
  arrange(
    find(".exhibits", shelf.section),
    shelf.exhibits.map((exhibit) => exhibit.node),
  );
  shelf.section.id = `shelf-${view.name}`;
  shelf.entry.href = `#${shelf.section.id}`;
  shelf.entry.className = ["error", "warning"].find((severity) => find(`figure.${severity}`, shelf.section)) ?? "";
  find("h2", shelf.section).textContent = find("span", shelf.entry).textContent = view.title;
  find("p", shelf.section).textContent = view.about;
  find(".downloads", shelf.section).replaceChildren(...view.downloads.map(downloadLink));
  return shelf;
}

function filter() {
  const terms = folded(search.value).split(/\s+/).filter(Boolean);
  for (const { section, entry, exhibits } of shelves.values()) {
    let found = 0;
    for (const { node, words } of exhibits) {
      const matches =
        terms.every((term) => words.includes(term)) && (!faulty.checked || node.matches(".error, .warning"));
      node.toggleAttribute("hidden", !matches);
      if (matches) found += 1;
    }
    section.hidden = !found;
    find("small", entry).textContent = found;
  }
  find("#nothing").hidden = Boolean(find("#shelves section:not([hidden])"));
}

/** @param {KitView} view */
export function showKit(view) {
  /** @type {() => ShelfOnPage} */
  const bare = () => ({ section: stamped("shelf"), entry: stamped("entry"), exhibits: [] });
  shelves = new Map(view.shelves.map((shelf) => [shelf.name, stock(shelves.get(shelf.name) ?? bare(), shelf)]));
  arrange(
    find("#shelves"),
    [...shelves.values()].map((shelf) => shelf.section),
  );
  arrange(
    find("#contents"),
    [...shelves.values()].map((shelf) => shelf.entry),
  );
  obeyControls();
  filter();
  refreshEnlarged();
  tellWhatIsOnScreen();
}

// The server lays these out first, when a save changes every card.
function tellWhatIsOnScreen() {
  clearTimeout(telling);
  telling = setTimeout(() => {
    /** @param {DOMRect} bounds */
    const isOnScreen = ({ top, bottom, width }) => width && bottom > 0 && top < innerHeight;
    const shown = findAll("#shelves img[src]").filter((image) => isOnScreen(image.getBoundingClientRect()));
    const pictures = shown
      .slice(0, 120)
      .map((image) => withoutKey(image.getAttribute("src")))
      .join(" ");
    fetch(`on-screen.json?${new URLSearchParams({ pictures })}`).catch(console.warn);
  }, 150);
}

for (const event of ["scroll", "resize", "input"]) addEventListener(event, tellWhatIsOnScreen, true);
search.oninput = faulty.onchange = filter;
enlarged.onclick = () => enlarged.close();

// A browser may bring the controls back as they were, after Back, and fire no event for that.
function obeyControls() {
  find("#kit").style.setProperty("--zoom", find("#zoom").value);
  for (const name of ["backs", "trim", "safe"])
    document.body.classList.toggle(`with-${name}`, find(`#${name}`).checked);
}

for (const event of ["input", "pageshow"]) addEventListener(event, obeyControls);
