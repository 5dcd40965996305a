// A kit: one shelf of faces for each component.

import { withKey, withoutKey } from "./addresses.js";
import { downloadLink } from "./downloads.js";
import { arrange, element, find, stamped } from "./elements.js";

const search = find("#search"), faulty = find("#faulty"), enlarged = find("#enlarged");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').toLowerCase();
let shelves = new Map(), telling = null, onShow = null;

function setAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
}

function sideElement(side, name, image = side.image) {
  const made = stamped("side"), svg = find("svg", made), { width, height } = side;
  const outline = `<svg xmlns="${svg.namespaceURI}" viewBox="0 0 ${width} ${height}"><path d="${side.trim_line}"/></svg>`;
  made.style.setProperty("--outline", `url("data:image/svg+xml,${encodeURIComponent(outline)}")`);
  made.style.setProperty("--width", width);
  made.style.setProperty("--height", height);
  setAttributes(find("img", made), image ? { src: withKey(image), alt: name } : { alt: `${name} could not be drawn` });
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
  made.enlarge = () => enlarged.replaceChildren(Object.assign(sideElement(side, name, side.enlarged), { onclick: null }));
  made.onclick = () => {
    const section = made.closest("section"), sides = [...section.querySelectorAll(".sides > *")];
    onShow = { section, name, at: sides.indexOf(made) };
    made.enlarge();
    enlarged.showModal();
  };
  made.dataset.name = name;
  return made;
}

// The enlarged face follows a save: it is the one of that name nearest to its old place, or else the one in that place.
function refreshEnlarged() {
  if (!enlarged.open) return;
  const sides = [...onShow.section.querySelectorAll(".sides > *")], away = (each) => Math.abs(sides.indexOf(each) - onShow.at);
  const [named] = sides.filter((each) => each.dataset.name === onShow.name).sort((a, b) => away(a) - away(b));
  const side = onShow.section.isConnected && (named ?? sides[onShow.at]);
  if (side) side.enlarge();
  else enlarged.close();
}

function exhibitElement({ name, front, back, count }) {
  const made = stamped("exhibit"), sides = find(".sides", made);
  sides.append(sideElement(front, name));
  if (back) sides.appendChild(sideElement(back, `Back of ${name}`)).classList.add("back");
  Object.assign(find("b", made), { textContent: name, title: name });
  find(".count", made).textContent = count > 1 ? `×${count}` : "";
  for (const [prefix, side] of [["", front], ["Back: ", back]]) {
    for (const { severity, message } of side?.notes ?? []) {
      find(".notes", made).append(element("li", { className: severity, textContent: prefix + message }));
      made.classList.add(severity);
    }
  }
  return made;
}

// An exhibit that looks the same keeps its element, even if its line in the file has moved.
function stock(shelf, view) {
  const spare = Map.groupBy(shelf.exhibits, (each) => each.key);
  shelf.exhibits = view.exhibits.map(({ place, words, ...looks }) => {
    const key = JSON.stringify(looks), node = spare.get(key)?.shift()?.node ?? exhibitElement(looks);
    if (find("small", node).textContent !== place) find("small", node).textContent = place;
    return { key, node, words: folded(`${view.title} ${looks.name} ${words}`) };
  });
  arrange(find(".exhibits", shelf.section), shelf.exhibits.map((each) => each.node));
  shelf.section.id = `shelf-${view.name}`;
  shelf.entry.href = `#${shelf.section.id}`;
  shelf.entry.className = ["error", "warning"].find((each) => find(`figure.${each}`, shelf.section)) ?? "";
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
      const matches = terms.every((each) => words.includes(each)) && (!faulty.checked || node.matches(".error, .warning"));
      node.toggleAttribute("hidden", !matches);
      found += matches;
    }
    section.hidden = !found;
    find("small", entry).textContent = found;
  }
  find("#nothing").hidden = Boolean(find("#shelves section:not([hidden])"));
}

export function showKit(view) {
  const bare = () => ({ section: stamped("shelf"), entry: stamped("entry"), exhibits: [] });
  shelves = new Map(view.shelves.map((each) => [each.name, stock(shelves.get(each.name) ?? bare(), each)]));
  arrange(find("#shelves"), [...shelves.values()].map((each) => each.section));
  arrange(find("#contents"), [...shelves.values()].map((each) => each.entry));
  obeyControls();
  filter();
  refreshEnlarged();
  tellWhatIsOnScreen();
}

// The server lays these out first, when a save changes every card.
function tellWhatIsOnScreen() {
  clearTimeout(telling);
  telling = setTimeout(() => {
    const isOnScreen = ({ top, bottom, width }) => width && bottom > 0 && top < innerHeight;
    const shown = [...document.querySelectorAll("#shelves img[src]")].filter((each) => isOnScreen(each.getBoundingClientRect()));
    const pictures = shown.slice(0, 120).map((each) => withoutKey(each.getAttribute("src"))).join(" ");
    fetch(`on-screen.json?${new URLSearchParams({ pictures })}`).catch(console.warn);
  }, 150);
}

for (const event of ["scroll", "resize", "input"]) addEventListener(event, tellWhatIsOnScreen, true);
search.oninput = faulty.onchange = filter;
enlarged.onclick = () => enlarged.close();

// A browser may bring the controls back as they were, after Back, and fire no event for that.
function obeyControls() {
  find("#kit").style.setProperty("--zoom", find("#zoom").value);
  for (const name of ["backs", "trim", "safe"]) document.body.classList.toggle(`with-${name}`, find(`#${name}`).checked);
}

for (const event of ["input", "pageshow"]) addEventListener(event, obeyControls);
