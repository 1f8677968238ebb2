// Starting Pyodide. Its files come as pieces, since many hosts would send them uncompressed.

/** @import { PyodideConfig } from "pyodide" */
/** @import { Files } from "./files.js" */

import { RUNTIME } from "./pieces.js";

/**
 * Start Python, or throw. A CompileError means that the browser is too old.
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 * @param {Files | null} files It is null if the service worker has Pyodide's files unpacked.
 * @returns {ReturnType<typeof loadPyodide>}
 */
export async function startPython(loadPyodide, files) {
  // WebKit runs finalizers in the middle of a read, when SQLite has released the GIL, and Pyodide's then crash.
  // None is needed, since a question passes only strings.
  class NoFinalizers {
    register() {}
    unregister() {}
  }
  Object.assign(self, { FinalizationRegistry: NoFinalizers });

  const settings = { indexURL: new URL(".", import.meta.url).href, ...(files && (await fromPieces(files))) };
  return new Promise((resolve, reject) => {
    // Pyodide would wait for ever if its WebAssembly were refused.
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
    loadPyodide(settings).then(resolve, reject);
  });
}

/** Have Pyodide read its files from pieces, and not from the host. @param {Files} files @returns {Promise<PyodideConfig>} */
async function fromPieces(files) {
  const blobOf = (/** @type {string} */ name) => new Blob([files.whole(name)], { type: RUNTIME[name] });
  const { fetch } = self;
  self.fetch = async (url, options) => {
    const name = String(url).replace(/.*\//, "");
    return name in RUNTIME ? new Response(blobOf(name)) : fetch(url, options);
  };
  return { createPyodideModule: (await import(URL.createObjectURL(blobOf("pyodide.asm.mjs")))).default };
}
