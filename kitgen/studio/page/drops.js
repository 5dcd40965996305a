// What is dropped on a project's page.

import { sayWhyNot, upload } from "./calls.js";
import { setPicture } from "./cards.js";
import { takeDrops, uploadAll } from "./files.js";
import { reportOn, showReport } from "./notices.js";
import { chooseDeck, chosen, edit, onView, queued, shown } from "./state.js";

/**
 * @param {NamedFile[]} files
 * @param {Values} more
 */
export const dropFiles = (files, more = {}) => takeIn(() => uploadAll(files), more);

/**
 * @param {() => Promise<{uploads: number[], skipped: string[]}>} send
 * @param {Values} more
 */
function takeIn(send, more = {}) {
  const { deck } = chosen;
  /** @type {string[]} */
  let skipped = [];
  showReport(["Taking the files in…"]);
  const parameters = async () => {
    const sent = await send();
    skipped = sent.skipped;
    return { uploads: sent.uploads, deck, ...more };
  };
  /** @param {Answer} answer */
  const onAnswer = (answer) => {
    reportOn({ ...answer, notes: [...answer.notes, ...skipped] });
    if (answer.deck) chooseDeck(answer.deck);
  };
  return queued({ name: "drop", parameters, onAnswer, onRefusal: ({ message }) => showReport(message.split("\n")) });
}

const whyThereIsNoView = () =>
  document.body.classList.contains("has-rooms")
    ? "Files can be dropped here once the problem under Overview is mended."
    : "This page only shows the campaign, so it takes no files.";

// What was dropped on the home for this game.
onView(() => {
  const sent = sessionStorage.dropped;
  sessionStorage.removeItem("dropped");
  if (sent) takeIn(async () => JSON.parse(sent));
});

takeDrops(async (found, target) => {
  const { deck, card, locked } = shown.view ?? { locked: whyThereIsNoView() };
  const { side } = chosen;
  try {
    const files = await found;
    if (locked) throw new Error(locked);
    const [only] = files.length === 1 && target.closest?.("#stage") && card ? files : [];
    if (!only?.file.type.startsWith("image/") || card.is_finished) dropFiles(files);
    else if (side === "back")
      edit("set_back", "Change the back", async () => ({ deck, upload: await upload(only.file) }));
    else if (card.takes_a_picture) setPicture(only.file, { deck, card: card.id });
    else
      edit("add_picture", "Add a picture", async () => ({
        deck,
        card: card.id,
        side,
        upload: await upload(only.file),
      }));
  } catch (error) {
    sayWhyNot(error);
  }
});
