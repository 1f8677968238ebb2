// What the static site says about itself: its downloads, whether it works offline, and a new version.

/** @import { News, Progress } from "./engine.js" */

import { button, fill, h } from "../../games/dom.js";
import { FAILURES, isBusy, saveEverything, startEngine, watchEngine } from "./engine.js";
import { site } from "./settings.js";

const IDLE = 1000; // milliseconds without a question before the rest is fetched
const NOT_SAVED = {
  download: "The download for offline use was cut short.",
  storage: "This site works only online here: the browser’s storage is full, or off, as in a private window.",
  address: "This site works only online here: offline use needs an https address, and no private window.",
};

const download = h("div", { class: "site-download" });
const offline = h("p", { role: "status" });
const update = h("p", { class: "site-update", role: "status" });

let hasBegunSaving = false;
let idleTimer = 0;
let missingBytes = 0;

/** Start the engine, and show how it is getting on. */
export function openSite() {
  const notices = h("p", {}, h("a", { href: `${site?.folder}notices.txt` }, "Licences"));
  const status = h("div", { class: "site-status" }, download, update, offline, notices);
  document.querySelector("main")?.after(h("aside", { "aria-label": "This site", lang: "en" }, status));
  watchEngine(hear);
  if (navigator.serviceWorker?.controller) lookForUpdate();
}

/** @param {News} news */
function hear({ starting, ready, reading, reply, saving, saved, failed }) {
  if (starting) showDownload(`Getting ready: ${inMegabytes(starting)}`, starting);
  if (reading) showDownload(`Fetching words: ${megabytes(reading)} MB`, null);
  if (ready || reply || failed) fill(download);
  if (ready) {
    missingBytes = ready.missingBytes;
    hasBegunSaving = false;
    fill(offline);
  }
  if (reply || (ready && (missingBytes === 0 || location.hash.length <= 1))) {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => isBusy() || saveOnce(), IDLE);
  }
  if (saving)
    fill(offline, h("span", { "aria-hidden": "true" }, `Saving for offline use: ${inMegabytes(saving)}`));
  if (saved === "whole") keepTheApp();
  else if (saved) sayWithRetry(NOT_SAVED[saved], save);
  if (failed) {
    clearTimeout(idleTimer);
    sayWithRetry(FAILURES[failed], startEngine);
  }
  // The host may have a new version, and no longer the files of this one.
  if (failed === "download" || saved === "download") lookForUpdate();
}

/** Fetch the rest of the site, unless the browser asks to save data. Then it is only offered. */
function saveOnce() {
  if (hasBegunSaving) return;
  hasBegunSaving = true;
  if (!navigator.serviceWorker) fill(offline, NOT_SAVED.address);
  else if (missingBytes === 0 || !Object(navigator).connection?.saveData) save();
  else fill(offline, smallButton(`Save for offline use (${megabytes(missingBytes)} MB)`, save));
}

function save() {
  hasBegunSaving = true;
  fill(offline);
  saveEverything();
}

/** Have the service worker store the app's own files, which is the last step to working offline. */
async function keepTheApp() {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const isNew = !registration.active;
    if (isNew) await installed(registration.installing ?? registration.waiting);
    fill(offline, "Ready to work offline.");
    // Firefox puts this to the visitor, so it is not asked at every visit. Others grant it to an installed app.
    if (isNew || matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  } catch {
    sayWithRetry("This site could not be saved for offline use.", save);
  }
}

/** Wait until a service worker is installed, or fail with it. @param {ServiceWorker | null} worker */
async function installed(worker) {
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (!worker || worker.state === "redundant") throw new Error("The service worker was not installed.");
}

/** Offer a new version once it has all come. Nothing reloads the page but the visitor. */
async function lookForUpdate() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== new URL(".", location.href).href) return; // It may be another site's.
    await registration.update().catch(() => {}); // One that came earlier is offered even offline.
    const next = registration.installing ?? registration.waiting;
    await installed(next);
    const take = () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      if (next?.state === "installed") next.postMessage("take over");
      else location.reload();
    };
    fill(update, "A new version is ready. ", smallButton("Use it now", take));
  } catch {
    // There is none, or it did not all come. The next visit looks again.
  }
}

/** @param {string} text @param {Progress | null} progress */
function showDownload(text, progress) {
  const bar = h("progress", { max: progress?.total ?? null, value: progress?.done ?? null });
  fill(download, h("label", {}, text, bar));
}

/** @param {string} text @param {() => void} retry */
function sayWithRetry(text, retry) {
  fill(offline, `${text} `, smallButton("Try again", retry));
}

/** @param {string} label @param {() => void} action */
function smallButton(label, action) {
  return button({ class: "site-action" }, action, label);
}

/** @param {Progress} progress */
function inMegabytes({ done, total }) {
  return `${megabytes(done)} of ${megabytes(total)} MB`;
}

/** @param {number} bytes */
function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}
