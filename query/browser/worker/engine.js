// The worker in which the service runs, under Pyodide. app/site/engine.js describes its messages.

/** @import { Manifest, Piece } from "./pieces.js" */

import { Files } from "./files.js";
import { DownloadError, download } from "./pieces.js";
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
function fail(/** @type {unknown} */ error, cause = "crash") {
  console.warn(error);
  postMessage({ failed: error instanceof DownloadError ? "download" : cause });
}

/** Import a library that the site's builder puts beside this file. @param {string} name */
function importLibrary(name) {
  return import(`./${name}.js`).catch(() => Promise.reject(new DownloadError(name)));
}

async function start() {
  /** @type {[typeof import("pyodide"), typeof import("fflate"), Manifest]} */
  const [{ loadPyodide }, { gunzipSync }, manifest] = await Promise.all([
    importLibrary("pyodide"),
    importLibrary("fflate"),
    download(new URL("../manifest.json", import.meta.url), () => true).then(({ bytes }) =>
      new Response(bytes).json(),
    ),
  ]);
  const store = new Store(ROOT, manifest);
  await store.open();
  const first = manifest.first.flatMap((bundle) => manifest.bundles[bundle]);
  await store.fetch(first, (done, total) => postMessage({ starting: { done, total } }));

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
  const python = await startPython(loadPyodide, files);
  files.mount(python.FS, "/engine");
  const globals = python.toPy({ timeout: manifest.timeout, language: manifest.language });
  /** @type {(name: string, body: string) => string} */
  const ask = python.runPython(PYTHON, { globals });
  postMessage({ ready: { missingBytes: store.missingBytes() } });
  return { ask, store, timeout: manifest.timeout };
}

/**
 * Start Pyodide from pieces. It takes only addresses, and many hosts would send its files uncompressed.
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 * @param {Files} files
 */
async function startPython(loadPyodide, files) {
  const addressOf = (/** @type {string} */ path, /** @type {string} */ type) =>
    URL.createObjectURL(new Blob([files.whole(path)], { type }));
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const wasm = new Response(files.whole("pyodide.asm.wasm"), {
    headers: { "content-type": "application/wasm" },
  });
  self.fetch = async (url, options) => (String(url).endsWith(".wasm") ? wasm : fetch(url, options));
  // Pyodide would wait for ever if its WebAssembly were refused.
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiateStreaming(source, imports);
    instance.catch((error) => fail(error, error instanceof WebAssembly.CompileError ? "browser" : "crash"));
    return instance;
  };
  // WebKit runs finalizers in the middle of a read, when SQLite has released the GIL, and Pyodide's then crash.
  // None is needed, since a question passes only strings.
  Object.assign(self, {
    FinalizationRegistry: class {
      register() {}
      unregister() {}
    },
  });
  return loadPyodide({
    indexURL: ROOT.href,
    createPyodideModule: (await import(addressOf("pyodide.asm.mjs", "text/javascript"))).default,
    stdLibURL: addressOf("python_stdlib.zip", "application/zip"),
    lockFileContents: new TextDecoder().decode(files.whole("pyodide-lock.json")),
  });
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
