// Fetching, checking and storing the pieces that query/site/pieces.py cuts. Both workers use this.

/** @typedef {{address: string, size: number, crc: number}} Piece Part of a bundle, compressed with gzip. */

/**
 * @typedef {object} Manifest
 * @property {number} piece_bytes The size of a piece once unpacked. A bundle's last is smaller.
 * @property {Record<string, Piece[]>} bundles A bundle is some files, end to end.
 * @property {Record<string, [bundle: string, start: number, size: number]>} files
 * @property {number} timeout
 * @property {string | null} language
 */

/** Pyodide's files, with their types. Each is a bundle by itself. @type {Record<string, string>} */
export const RUNTIME = {
  "pyodide.asm.wasm": "application/wasm",
  "pyodide.asm.mjs": "text/javascript",
  "pyodide-lock.json": "application/json",
  "python_stdlib.zip": "application/zip",
};

/** The header that marks a file as coming from the service worker. */
export const STORED = "x-wordladder-stored";

const LANES = 4; // downloads at a time
export const PATIENCE = 40_000; // milliseconds for one download

/** A file did not come, or came wrong. */
export class DownloadError extends Error {}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** Return the CRC-32 of some bytes. A browser's own digests cannot be had in the middle of a read. */
export function crc32(/** @type {Uint8Array} */ bytes) {
  let crc = -1;
  for (let place = 0; place < bytes.length; place++)
    crc = CRC_TABLE[(crc ^ bytes[place]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Return the name of one of a site's caches. All the sites on a host share one set of names. */
export function cacheName(/** @type {URL} */ root, /** @type {string} */ kind) {
  return `wordladder ${root.pathname} ${kind}`;
}

/** Return the addresses to try for a file. The second gets past a bad copy in any cache on the way. */
export function attempts(/** @type {URL} */ url) {
  return [url.href, `${url.href}?again=${Date.now()}`];
}

/**
 * Return a file's bytes and headers, or throw a DownloadError.
 * @param {URL} url
 * @param {(bytes: Uint8Array) => boolean} isRight
 */
export async function download(url, isRight) {
  for (const address of attempts(url)) {
    try {
      const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (response.ok && isRight(bytes)) return { bytes, headers: response.headers };
    } catch {
      // The next attempt may fare better.
    }
  }
  throw new DownloadError(url.href);
}

/**
 * Do some work for each item, a few at a time. The first failure stops it.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Promise<unknown>} work
 */
export async function inLanes(items, work) {
  const left = [...items];
  const lane = async () => {
    for (let item = left.shift(); item; item = left.shift()) await work(item);
  };
  const lanes = Array.from({ length: LANES }, lane);
  await Promise.all(lanes).finally(() => {
    left.length = 0;
    return Promise.allSettled(lanes);
  });
}
