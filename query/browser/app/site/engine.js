// The page's end of the static site's engine, which runs in worker/engine.js and takes one question at a time.

import { site } from "./settings.js";

/** @typedef {{done: number, total: number}} Progress In bytes. */

/**
 * A message from the worker. It has one of these.
 * @typedef {object} News
 * @property {Progress} [starting] It is downloading what it needs to start.
 * @property {{missingBytes: number}} [ready]
 * @property {number} [reading] It has had to download this many bytes so far for the present question.
 * @property {string} [reply]
 * @property {Progress} [saving] It is downloading the rest.
 * @property {"whole" | "storage" | "download"} [saved] It has stored everything, or this is what failed.
 * @property {keyof typeof FAILURES} [failed]
 */

/** @typedef {{name: string, body: string, signal: AbortSignal, resolve: (reply: string) => void}} Question */

export const FAILURES = {
  download: "Part of this site could not be downloaded. Check your connection, or reload the page.",
  crash: "The solver has stopped, for lack of memory or through a fault of its own.",
  browser: "This site needs WebAssembly, which is switched off or too old in this browser.",
};
const LONGEST_SILENCE = 100_000; // milliseconds, which is more than any download or question is allowed
const LONGEST_UNWANTED = 3000; // milliseconds that a superseded question may hold up the next

/** @type {Worker | null} */
let worker = null;
let isReady = false;
/** @type {Question[]} */
let waiting = [];
/** @type {Question | undefined} */
let running;
let watchdog = 0;
/** @type {(news: News) => void} */
let listener = () => {};

/** Start the engine, and pass on all its news. @param {(news: News) => void} onNews */
export function watchEngine(onNews) {
  listener = onNews;
  startEngine();
}

/**
 * Return the service's reply, as JSON. A question that is called off before its turn never reaches the worker.
 * @param {string} name
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export function askEngine(name, body, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    waiting.push({ name, body, signal, resolve });
    startEngine();
    sendNext();
    watchForSilence();
  });
}

/** Return whether a question is being answered. */
export function isBusy() {
  return running !== undefined;
}

/** Have the worker download and store everything. */
export function saveEverything() {
  startEngine();
  worker?.postMessage("save");
}

/** Start a worker, unless there is one. */
export function startEngine() {
  if (worker) return;
  if (typeof WebAssembly !== "object") return hear({ failed: "browser" });
  const started = new Worker(`${site?.folder}worker/engine.js`, { type: "module" });
  started.onmessage = ({ data }) => worker === started && hear(data);
  // An error with no message is a script that did not load.
  started.onerror = (event) => {
    event.preventDefault();
    if (worker === started) hear({ failed: event.message ? "crash" : "download" });
  };
  worker = started;
  watchForSilence();
}

function stopEngine() {
  worker?.terminate();
  worker = null;
  isReady = false;
  running = undefined;
}

/** @param {News} news */
function hear(news) {
  if (news.ready) isReady = true;
  if (news.reply) {
    running?.resolve(news.reply);
    running = undefined;
  }
  if (news.failed) {
    const reply = JSON.stringify({ error: FAILURES[news.failed], option: null });
    for (const question of [running, ...waiting]) question?.resolve(reply);
    waiting = [];
    stopEngine();
  }
  sendNext();
  watchForSilence();
  listener(news);
}

function sendNext() {
  waiting = waiting.filter((question) => !question.signal.aborted);
  if (!isReady || running || waiting.length === 0) return;
  running = waiting.shift();
  worker?.postMessage({ name: running?.name, body: running?.body });
}

/** A worker cannot be interrupted, so it is replaced. One that the browser kills says nothing at all. */
function watchForSilence() {
  clearTimeout(watchdog);
  if (running?.signal.aborted && waiting.length > 0) {
    watchdog = setTimeout(() => {
      stopEngine();
      startEngine();
    }, LONGEST_UNWANTED);
  } else if (worker && (running || !isReady)) {
    watchdog = setTimeout(() => hear({ failed: "crash" }), LONGEST_SILENCE);
  }
}
