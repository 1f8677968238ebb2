// The pieces that the engine's worker holds. They come from the browser's storage, or else from the host.

/** @import { Manifest, Piece } from "./pieces.js" */

import { attempts, cacheName, crc32, DownloadError, download, inLanes, PATIENCE } from "./pieces.js";

/** @typedef {(done: number, total: number) => void} OnProgress */

export class Store {
  /** The compressed pieces, by address. A browser may keep a Blob on disk. @type {Map<string, Blob>} */
  #held = new Map();
  /** The addresses of those that are also in the cache. @type {Set<string>} */
  #stored = new Set();
  /** It is null where the browser allows no storage. @type {Cache | null} */
  #cache = null;
  #root;
  #all;

  /** @param {URL} root @param {Manifest} manifest */
  constructor(root, manifest) {
    this.#root = root;
    this.#all = Object.values(manifest.bundles).flat();
  }

  /** Find the pieces that earlier visits stored. */
  async open() {
    try {
      const cache = await caches.open(cacheName(this.#root, "pieces"));
      const find = async (/** @type {Piece} */ piece) => {
        const blob = await (await cache.match(this.#url(piece)))?.blob();
        if (blob?.size !== piece.size) return;
        this.#held.set(piece.address, blob);
        this.#stored.add(piece.address);
      };
      this.#cache = cache;
      await Promise.all(this.#all.map(find));
    } catch {
      // Without storage, each visit downloads what it reads.
    }
  }

  /** Return the compressed bytes of those pieces that are not held. */
  missingBytes(pieces = this.#all) {
    return pieces.reduce((sum, piece) => sum + (this.#held.has(piece.address) ? 0 : piece.size), 0);
  }

  /**
   * Download those pieces that are not held.
   * @param {Piece[]} pieces
   * @param {OnProgress} onProgress
   * @param {boolean} mustStore Whether to stop, and throw, at one that cannot be stored.
   */
  async fetch(pieces, onProgress, mustStore = false) {
    const total = this.missingBytes(pieces);
    if (total > 0) onProgress(0, total);
    await inLanes(pieces, async (piece) => {
      if (!this.#held.has(piece.address)) {
        const { bytes } = await download(this.#url(piece), (bytes) => crc32(bytes) === piece.crc);
        this.#held.set(piece.address, new Blob([bytes]));
        onProgress(total - this.missingBytes(pieces), total);
      }
      if (!(await this.#save(piece)) && mustStore) throw new Error("A piece could not be stored.");
    });
  }

  /** Download and store every piece, or throw. @param {OnProgress} onProgress */
  fetchAll(onProgress) {
    return this.fetch(this.#all, onProgress, true);
  }

  /**
   * Return a piece's checked bytes without yielding, as a read from a file must.
   * @param {Piece} piece
   * @param {() => void} onDownload
   */
  read(piece, onDownload) {
    const held = this.#held.get(piece.address);
    const stored = held && unlessWrong(piece, () => new FileReaderSync().readAsArrayBuffer(held));
    if (stored) return stored;
    onDownload();
    for (const address of attempts(this.#url(piece))) {
      const bytes = unlessWrong(piece, () => downloadNow(address));
      if (!bytes) continue;
      this.#held.set(piece.address, new Blob([bytes]));
      this.#stored.delete(piece.address);
      this.#save(piece);
      return bytes;
    }
    throw new DownloadError(piece.address);
  }

  /** Put a held piece in the cache, and return whether it is there. @param {Piece} piece */
  async #save(piece) {
    if (this.#cache && !this.#stored.has(piece.address)) {
      const saving = this.#cache.put(this.#url(piece), new Response(this.#held.get(piece.address)));
      await saving.then(() => this.#stored.add(piece.address), console.warn);
    }
    return this.#stored.has(piece.address);
  }

  /** @param {Piece} piece */
  #url(piece) {
    return new URL(piece.address, this.#root);
  }
}

/** Return what is read, or null if that fails or is not the piece. @param {Piece} piece @param {() => ArrayBuffer} read */
function unlessWrong(piece, read) {
  try {
    const bytes = new Uint8Array(read());
    return crc32(bytes) === piece.crc ? bytes : null;
  } catch {
    return null;
  }
}

/** @param {string} address @returns {ArrayBuffer} */
function downloadNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = PATIENCE;
  request.send();
  return request.response;
}
