// Saving all progress to a file, and loading it, since a browser may delete its storage.

/** @import { Saved } from "./saved.js" */

import { today } from "./calendar.js";
import { pagePath } from "./days.js";
import { button, h, saveFile } from "./dom.js";
import { announce, furthest, load, save, savedKeys, statusOf, texts, united } from "./saved.js";
import { text } from "./text.js";

const FORMAT = "wordladder progress 1";
const MOST_BYTES = 20e6; // several times what a browser stores

/** Return the two buttons, with a line for what came of them. @param {() => void} onLoad */
export function progressButtons(onLoad) {
  const said = h("p", { role: "status" });
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const records = await recordsIn(file);
    for (const [key, record] of records ?? []) {
      save(key, (saved) => merged(saved, record));
      announce(key);
    }
    said.className = records ? "said good" : "said bad";
    said.textContent = text(records ? "progress.loaded" : "progress.refused");
    chooser.value = ""; // so that the same file can be chosen again
    onLoad();
  });
  const actions = h(
    "div",
    { class: "actions" },
    button({}, saveProgress, text("progress.save")),
    button({}, () => chooser.click(), text("progress.load")),
  );
  return h("div", { class: "progress-file" }, actions, said, chooser);
}

function saveProgress() {
  const records = Object.fromEntries(savedKeys().map((key) => [key, load(key)]));
  const json = JSON.stringify({ format: FORMAT, page: pagePath(), records });
  saveFile(json, `wordladder-${today()}.json`, "application/json");
}

/**
 * Return a file's records by key, or null unless it is all a file of progress.
 * The days of the page that it was saved on count for this page too, which may have moved.
 * @param {File} file
 * @returns {Promise<[string, Saved][] | null>}
 */
async function recordsIn(file) {
  try {
    const { format, page, records } = JSON.parse(await file.slice(0, MOST_BYTES).text());
    const all = Object.entries(records);
    if (format !== FORMAT || !all.every(([, record]) => record.constructor === Object)) return null;
    const ofPage = all.filter(([key]) => key.startsWith(`${page} `));
    return all.concat(ofPage.map(([key, record]) => [pagePath() + key.slice(page.length), record]));
  } catch {
    return null;
  }
}

/**
 * Return the record that got further, with the other's words too, and the earlier start.
 * @param {Saved} here
 * @param {Saved} loaded
 */
function merged(here, loaded) {
  const record = { ...loaded, ...here, ...furthest(here, loaded) };
  for (const name of Object.keys(record)) {
    const words = united(texts(here[name]), texts(loaded[name]));
    if (name !== "rungs" && words.length > 0) record[name] = words; // Two ladders do not make one.
  }
  const [begun] = [here, loaded].flatMap((each) => statusOf(each).begun ?? []).sort();
  return begun ? { ...record, begun } : record;
}
