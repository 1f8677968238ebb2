// Keeps the app's own files, so that it opens offline, and brings in a new version whole or not at all.
// The builder joins this with what it imports, and declares RELEASE before it.

/** @import { Manifest, Piece } from "./pieces.js" */

import { cacheName, crc32, download, inLanes, RUNTIME, STORED } from "./pieces.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, checksums: Record<string, number>}} */
// @ts-expect-error The builder declares it.
const { version, checksums } = RELEASE;
const ROOT = new URL(worker.registration.scope);
const APP = cacheName(ROOT, `app ${version}`);
const PIECES = cacheName(ROOT, "pieces");
const RUNTIME_FOLDER = `app/${version}/worker/`;
const NAMES = [...Object.keys(checksums), ...Object.keys(RUNTIME).map((name) => RUNTIME_FOLDER + name)];
const OWN_FILES = new Map(NAMES.map((name) => [new URL(name, ROOT).pathname, name]));
OWN_FILES.set(ROOT.pathname, "index.html");

/** Store one of the app's files. A host may add to a page, so that is known by the version that it names. */
async function storeFile(/** @type {string} */ name) {
  const { bytes, headers } = await download(new URL(name, ROOT), (file) =>
    name === "index.html"
      ? new TextDecoder().decode(file).includes(version)
      : crc32(file) === checksums[name],
  );
  await keep(name, bytes, headers.get("content-type") ?? "");
}

/** @param {string} name @param {BodyInit} content @param {string} type */
async function keep(name, content, type) {
  const response = new Response(content, { headers: { "content-type": type, [STORED]: "true" } });
  await (await caches.open(APP)).put(new URL(name, ROOT), response);
}

async function readBundles() {
  const stored = await caches.match(new URL(`app/${version}/manifest.json`, ROOT), { cacheName: APP });
  /** @type {Manifest} */
  const manifest = await stored?.json();
  return manifest.bundles;
}

/** Store all of this version. If any of it fails, the browser keeps to the last version. */
async function install() {
  await inLanes(Object.keys(checksums), storeFile);
  const cache = await caches.open(PIECES);
  const bundles = await readBundles();
  await inLanes(Object.values(bundles).flat(), async (piece) => {
    if (!(await cache.match(new URL(piece.address, ROOT)))) await storePiece(cache, piece);
  });
  // A browser keeps the compiled code only of files that have addresses, which halves Pyodide's start.
  for (const [name, type] of Object.entries(RUNTIME)) {
    const parts = await Promise.all(bundles[name].map((piece) => unpack(cache, piece)));
    await keep(RUNTIME_FOLDER + name, new Blob(parts), type);
  }
}

/** @param {Cache} cache @param {Piece} piece */
async function storePiece(cache, { address, crc }) {
  const { bytes } = await download(new URL(address, ROOT), (piece) => crc32(piece) === crc);
  await cache.put(new URL(address, ROOT), new Response(bytes));
}

/** Return what a stored piece holds. Unpacking tests gzip's own checksum. @param {Cache} cache @param {Piece} piece */
async function unpack(cache, { address }) {
  const stored = await cache.match(new URL(address, ROOT));
  if (!stored?.body) throw new Error(`${address} is not stored.`);
  return new Response(stored.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Remove what only other versions of this site need. */
async function tidy() {
  if (worker.registration.installing) return; // A still newer version is storing its own.
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName(ROOT, "app ")) && name !== APP) await caches.delete(name);
  }
  const wanted = new Set(
    Object.values(await readBundles())
      .flat()
      .map((piece) => new URL(piece.address, ROOT).href),
  );
  const cache = await caches.open(PIECES);
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));
// A new version waits until every tab of the site is closed, unless the visitor asks for it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const name = OWN_FILES.get(new URL(event.request.url).pathname);
  if (!name) return; // It is a piece, or belongs to another site in a folder below this one.
  const stored = caches.match(new URL(name, ROOT), { cacheName: APP }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
