// Keeps the app's own files, so that it opens offline, and brings in a new version whole or not at all.
// The builder joins this with what it imports, and declares RELEASE before it.

/** @import { Manifest } from "./pieces.js" */

import { cacheName, crc32, download, inLanes } from "./pieces.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{version: string, checksums: Record<string, number>}} */
// @ts-expect-error The builder declares it.
const { version, checksums } = RELEASE;
const ROOT = new URL(worker.registration.scope);
const APP = cacheName(ROOT, `app ${version}`);
const PIECES = cacheName(ROOT, "pieces");
const OWN_FILES = new Map(Object.keys(checksums).map((name) => [new URL(name, ROOT).pathname, name]));
OWN_FILES.set(ROOT.pathname, "index.html");

/** Store one of the app's files. A host may add to a page, so that is known by the version that it names. */
async function storeFile(/** @type {string} */ name) {
  const { bytes, type } = await download(new URL(name, ROOT), (file) =>
    name === "index.html"
      ? new TextDecoder().decode(file).includes(version)
      : crc32(file) === checksums[name],
  );
  const response = new Response(bytes, { headers: { "content-type": type } });
  await (await caches.open(APP)).put(new URL(name, ROOT), response);
}

async function listPieces() {
  const stored = await caches.match(new URL(`app/${version}/manifest.json`, ROOT), { cacheName: APP });
  /** @type {Manifest} */
  const manifest = await stored?.json();
  return Object.values(manifest.bundles).flat();
}

/** Store all of this version. If any of it fails, the browser keeps to the last version. */
async function install() {
  await inLanes(Object.keys(checksums), storeFile);
  const cache = await caches.open(PIECES);
  await inLanes(await listPieces(), async ({ address, crc }) => {
    const url = new URL(address, ROOT);
    if (await cache.match(url)) return;
    await cache.put(url, new Response((await download(url, (piece) => crc32(piece) === crc)).bytes));
  });
}

/** Remove what only other versions of this site need. */
async function tidy() {
  if (worker.registration.installing) return; // A still newer version is storing its own.
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName(ROOT, "app ")) && name !== APP) await caches.delete(name);
  }
  const wanted = new Set((await listPieces()).map((piece) => new URL(piece.address, ROOT).href));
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
