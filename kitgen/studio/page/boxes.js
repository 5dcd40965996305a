// Moving and resizing a design's boxes on the card. Lengths are millimetres from the trim's top left.

import { find, made, refill } from "./elements.js";
import { chosen, edit, isWaiting, shown } from "./state.js";

const layer = find("#boxes"), GRIPS = ["nw", "n", "ne", "e", "se", "s", "sw", "w"];
const GRID = 0.5, SNAP = 0.8, SMALLEST = 2;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let selected = "", onSelect = () => {}, isDragging = false;

export const nameOf = (box) => box.path.join("-");
export const selectedBox = () => shown.view?.card?.boxes.find((each) => nameOf(each) === selected);
export const whenSelected = (listener) => (onSelect = listener);
export const thisFace = () => ({ deck: shown.view.deck, index: shown.view.card.index, side: chosen.side });

export function select(name) {
  selected = name;
  for (const node of layer.querySelectorAll(".box")) node.ariaPressed = node.id === `box-${name}`;
  onSelect();
}

// A box keeps to the card.
export function move(box, [x, y, width, height]) {
  const { picture } = shown.view.card, within = (value, least, most) => Math.max(least, Math.min(most, value));
  [width, height] = [within(width, SMALLEST, picture.width), within(height, Math.min(SMALLEST, box.rect[3]), picture.height)];
  const rect = [within(x, 0, picture.width - width), within(y, 0, picture.height - height), width, height];
  const node = document.getElementById(`box-${nameOf(box)}`);
  place(node, (node.rect = rect));
  return edit("move_box", `Move ${box.label}`, { ...thisFace(), path: box.path, rect }, `move ${nameOf(box)}`);
}

function place(node, [x, y, width, height]) {
  const { bleed, width: across, height: down } = shown.view.card.picture;
  const share = (length, whole) => `${(100 * length) / (whole + 2 * bleed)}%`;
  Object.assign(node.style, { left: share(x + bleed, across), top: share(y + bleed, down), width: share(width, across), height: share(height, down) });
}

// What an edge snaps to, along one axis: the trim, the safe zone, the middle, and the other boxes' edges.
function guides(box, axis) {
  const { picture, boxes } = shown.view.card, whole = axis ? picture.height : picture.width;
  const others = boxes.filter((each) => nameOf(each) !== nameOf(box)).flatMap(({ rect }) => [rect[axis], rect[axis] + rect[axis + 2]]);
  return [0, whole, picture.safe, whole - picture.safe, whole / 2, ...others];
}

// How far to go so that one of the edges meets a guide, or else the first lies on the grid; and that guide.
function snapped(edges, distance, lines) {
  const pulls = edges.flatMap((edge) => lines.map((line) => [line - edge, line])).filter(([to]) => Math.abs(to - distance) < SNAP);
  const [nearest] = pulls.sort((a, b) => Math.abs(a[0] - distance) - Math.abs(b[0] - distance));
  return nearest ?? [Math.round((edges[0] + distance) / GRID) * GRID - edges[0], null];
}

function dragged(box, from, grip, distances, snaps) {
  const rect = [...from], met = [null, null];
  for (const axis of [0, 1]) {
    const [start, length] = [from[axis], from[axis + 2]], [near, far] = axis ? "ns" : "we";
    const edges = grip ? [grip.includes(near) && start, grip.includes(far) && start + length].filter((each) => each !== false) : [start, start + length / 2, start + length];
    if (!edges.length) continue;
    const [by, guide] = snaps ? snapped(edges, distances[axis], guides(box, axis)) : [distances[axis], null];
    met[axis] = guide;
    if (!grip) rect[axis] += by;
    else if (grip.includes(far)) rect[axis + 2] = Math.max(SMALLEST, length + by);
    else [rect[axis], rect[axis + 2]] = [start + Math.min(by, length - SMALLEST), Math.max(SMALLEST, length - by)];
  }
  return { rect, met };
}

function showGuides(met) {
  const { width, height, bleed } = shown.view.card.picture;
  layer.querySelectorAll(".guide").forEach((each) => each.remove());
  met.forEach((at, axis) => {
    if (at !== null) place(layer.appendChild(made("i", { className: "guide" })), axis ? [-bleed, at, width + 2 * bleed, 0] : [at, -bleed, 0, height + 2 * bleed]);
  });
}

function startDrag(event, box, node) {
  if (event.button) return;
  const { width, bleed } = shown.view.card.picture, perPixel = (width + 2 * bleed) / layer.clientWidth;
  const grip = event.target.dataset.grip ?? "", from = node.rect;
  let rect = null;
  select(nameOf(box));
  node.setPointerCapture(event.pointerId);
  isDragging = true;
  node.onpointermove = (now) => {
    const pixels = [now.clientX - event.clientX, now.clientY - event.clientY];
    if (!rect && Math.hypot(...pixels) < 4) return;
    const result = dragged(box, from, grip, pixels.map((each) => each * perPixel), !now.altKey);
    place(node, (rect = result.rect));
    showGuides(result.met);
  };
  node.onlostpointercapture = () => {
    node.onpointermove = null;
    isDragging = false;
    showGuides([]);
    if (rect) move(box, rect);
  };
}

function useKey(event, box, node) {
  if (event.key === "Delete") return remove(box);
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  const [x, y, width, height] = node.rect, [across, down] = ARROWS[event.key].map((each) => each * GRID);
  move(box, event.shiftKey ? [x, y, width + across, height + down] : [x + across, y + down, width, height]);
}

export function remove(box) {
  edit("remove_box", `Remove ${box.label}`, { ...thisFace(), path: box.path });
  select("");
}

function boxElement(box) {
  const id = `box-${nameOf(box)}`, grips = GRIPS.map((each) => made("i", { "data-grip": each }));
  const node = made("div", { id, className: "box", tabIndex: 0, role: "button", "aria-label": box.label, "aria-describedby": "how-to-move" },
    made("span", {}, box.label), grips);
  const latest = () => shown.view.card.boxes.find((each) => nameOf(each) === nameOf(box));
  node.onfocus = () => selected === nameOf(box) || select(nameOf(box));
  node.onpointerdown = (event) => startDrag(event, latest(), node);
  node.onkeydown = (event) => useKey(event, latest(), node);
  return node;
}

export function showBoxes(boxes) {
  if (isDragging) return;
  refill(layer, boxes.map((each) => [nameOf(each), each.label]), () => boxes.map(boxElement));
  // A small box lies over a large one, so that each can be picked up.
  const area = ({ rect }) => rect[2] * rect[3];
  boxes.toSorted((a, b) => area(b) - area(a)).forEach((box, rank) => {
    const node = document.getElementById(`box-${nameOf(box)}`);
    node.style.zIndex = rank;
    node.ariaPressed = nameOf(box) === selected;
    if (!isWaiting(`move ${nameOf(box)}`)) place(node, (node.rect = box.rect));
  });
}
