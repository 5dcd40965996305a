// Waits for news from the server, and shows it.

import { showCampaign } from "./campaign.js";
import { find } from "./elements.js";
import { showKit } from "./gallery.js";
import { showProblems } from "./problems.js";
import { showPage } from "./review.js";
import { followSave } from "./state.js";
import { enter } from "./studio.js";

const RETRY_MILLISECONDS = 1000;
const STOPPED = "kitgen has stopped. To go on, start it again and open the new address that it prints.";
const REPLACED =
  "This page is from an earlier run of kitgen. Close it, and open the address that the terminal printed.";
let after = "";
let shown = "";
let saved = "";

/**
 * @param {string} className
 * @param {string} textContent
 */
function showStatus(className, textContent) {
  Object.assign(find("#status"), { className, textContent });
}

/** @param {string} textContent */
function showCutOff(textContent) {
  Object.assign(find("#cut-off"), { textContent, hidden: !textContent });
}

/** @param {News} news */
async function show(news) {
  const { kind, view, progress } = news;
  const isNew = document.body.dataset.kind !== kind;
  const title = news.kit_title || view?.title;
  document.body.dataset.kind = kind;
  document.body.classList.toggle("has-rooms", news.has_rooms);
  if (isNew) enter();
  if (title) [document.title, find("h1").textContent] = [`${title} · kitgen`, title];
  if (view) {
    find("#about").textContent = view.about;
    if (view.kind === "kit") showKit(view);
    else await showCampaign(view);
  }
  if (view) showPage(true);
  if (news.saved !== saved) followSave(news.saved);
  saved = news.saved;
  showProblems(news);
  if (progress) showStatus("busy", `Laying out ${progress[0]} of ${progress[1]}`);
  else if (news.is_stale) showStatus("error", "Out of date");
  else if (news.shown) showStatus("live", "Live");
}

for (;;) {
  const response = await fetch(`news.json?${new URLSearchParams({ after, shown })}`).catch(() => Response.error());
  // Another run has the port now, and this page's key will never work again.
  if (response.status === 403) break;
  try {
    const news = await response.json();
    showCutOff("");
    if (news.version !== after) await show(news);
    ({ version: after, shown } = news);
  } catch (error) {
    console.warn(error);
    showStatus("error", "Not connected");
    after = "";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    // Only after the pause, since a page that is being reloaded loses its request too.
    if (!response.ok) showCutOff(STOPPED);
  }
}
showStatus("error", "Not connected");
showCutOff(REPLACED);
