// A campaign: its pages in frames, which are patched in place.

import { withKey, withoutKey } from "./addresses.js";
import { downloadLink } from "./downloads.js";
import { find, made, morph } from "./elements.js";

const page = find("#page");
const panel = find("#panel");
/** @param {HTMLIFrameElement} frame */
const addressOf = (frame) => withoutKey(frame.contentWindow.location.pathname);
/**
 * @param {HTMLIFrameElement} frame
 * @param {string} address
 */
function load(frame, address) {
  frame.src = withKey(address);
}
/** @type {CampaignOverview} */
let current = null;

/**
 * @param {HTMLIFrameElement} frame
 * @param {string} fallback
 */
async function refresh(frame, fallback) {
  const address = addressOf(frame);
  const response = address.startsWith("/pages/") ? await fetch(withKey(address)) : null;
  if (!response?.ok || frame.contentDocument.contentType !== "text/html") return load(frame, fallback);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if (addressOf(frame) === address) morph(frame.contentDocument.documentElement, fresh.documentElement);
}

// A link to the web opens in a tab of its own, so that the frame never leaves the preview.
function onLoad() {
  page.contentDocument?.addEventListener("click", (/** @type {MouseEvent & {target: Element}} */ event) => {
    const link = /** @type {HTMLAnchorElement} */ (event.target.closest("a[href]"));
    if (!link || link.origin === location.origin) return;
    event.preventDefault();
    open(link.href, "_blank", "noreferrer");
  });
  // The address remembers the page, for a reload. The latest session needs none, and follows the next.
  const address = addressOf(page);
  if (address.startsWith("/pages/"))
    history.replaceState(null, "", address === current?.tabs[0].address ? withKey("/") : `#${address}`);
  markTab();
}

function markTab() {
  if (!current) return;
  for (const tab of find("#tabs").children)
    tab.ariaCurrent = withoutKey(tab.pathname) === addressOf(page) ? "page" : null;
  panel.hidden = !current.panel || addressOf(page) === current.panel;
}

/** @param {Link} link */
function tabLink({ title, address }) {
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    load(page, address);
  };
  return made("a", { href: withKey(address), textContent: title, onclick });
}

/** @param {CampaignOverview} view */
export async function showCampaign(view) {
  const latest = view.tabs[0].address;
  const before = current?.tabs[0].address;
  current = view;
  find("#tabs").replaceChildren(...view.tabs.map(tabLink));
  find("#downloads").replaceChildren(...view.downloads.map(downloadLink));
  markTab();
  // Whoever was following the latest session follows the next one too.
  if (latest !== before && addressOf(page) === before) load(page, latest);
  else if (!before && location.hash.startsWith("#/pages/")) load(page, location.hash.slice(1));
  else await refresh(page, latest);
  if (view.panel) await refresh(panel, view.panel);
}

page.onload = onLoad;
