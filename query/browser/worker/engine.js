// The worker in which the service runs, under Pyodide. app/site/engine.js describes its messages.

/** @import { Manifest, Piece } from "./pieces.js" */

import { Files } from "./files.js";
import { DownloadError, download, RUNTIME, STORED } from "./pieces.js";
import { startPython } from "./python.js";
import { Store } from "./store.js";

const ROOT = new URL("../../../", import.meta.url);

const PYTHON = `
import sys

sys.path += ["/engine", "/engine/standard"]

from wordladder.query.opening import open_lexicons
from wordladder.query.service.ask import Asked, Service

lexicons, service = open_lexicons("/engine/index.db", None), Service(timeout, language or None)
lambda name, body: service.ask(lexicons, Asked(name, body, is_from_app=True)).document.text
`;

let downloadedBytes = 0; // for the present question

/** Tell the page that this worker cannot go on. It then ends the worker, and heeds nothing more from it. */
function fail(/** @type {unknown} */ error) {
  console.warn(error);
  const cause = error instanceof WebAssembly.CompileError ? "browser" : "crash";
  postMessage({ failed: error instanceof DownloadError ? "download" : cause });
}

/** Import a library that the site's builder puts beside this file. @param {string} name */
function importLibrary(name) {
  return import(`./${name}.js`).catch(() => Promise.reject(new DownloadError(name)));
}

async function start() {
  /** @type {[typeof import("pyodide"), typeof import("fflate"), {bytes: Uint8Array, headers: Headers}]} */
  const [{ loadPyodide }, { gunzipSync }, { bytes, headers }] = await Promise.all([
    importLibrary("pyodide"),
    importLibrary("fflate"),
    download(new URL("../manifest.json", import.meta.url), () => true),
  ]);
  /** @type {Manifest} */
  const manifest = JSON.parse(new TextDecoder().decode(bytes));
  const store = new Store(ROOT, manifest);
  const first = [...Object.keys(RUNTIME), "wordladder"].flatMap((bundle) => manifest.bundles[bundle]);
  const fetched = store
    .open()
    .then(() => store.fetch(first, (done, total) => postMessage({ starting: { done, total } })));
  const files = new Files(manifest, (/** @type {Piece} */ piece) => {
    const onDownload = () => {
      downloadedBytes += piece.size;
      postMessage({ reading: downloadedBytes });
    };
    try {
      return gunzipSync(store.read(piece, onDownload));
    } catch (error) {
      // Python might take a failed read for damage, or pass over it and answer wrongly, so the page is told first.
      fail(error);
      throw error;
    }
  });
  const [python] = await Promise.all([
    headers.has(STORED)
      ? startPython(loadPyodide, null)
      : fetched.then(() => startPython(loadPyodide, files)),
    fetched,
  ]);
  files.mount(python.FS, "/engine");
  const globals = python.toPy({ timeout: manifest.timeout, language: manifest.language });
  /** @type {(name: string, body: string) => string} */
  const ask = python.runPython(PYTHON, { globals });
  postMessage({ ready: { missingBytes: store.missingBytes() } });
  return { ask, store, timeout: manifest.timeout };
}

const started = start();
started.catch(fail);

/** @param {{name: string, body: string}} question */
async function answer({ name, body }) {
  const { ask, timeout } = await started;
  const began = performance.now();
  downloadedBytes = 0;
  const reply = ask(name, body);
  // A question whose time ran out while it waited for the network is given that time again.
  if (downloadedBytes > 0 && performance.now() - began > timeout * 1000) await answer({ name, body });
  else postMessage({ reply });
}

async function saveAll() {
  const { store } = await started;
  try {
    await store.fetchAll((done, total) => postMessage({ saving: { done, total } }));
    postMessage({ saved: "whole" });
  } catch (error) {
    postMessage({ saved: error instanceof DownloadError ? "download" : "storage" });
  }
}

addEventListener("message", ({ data }) => (data === "save" ? saveAll() : answer(data)).catch(fail));
