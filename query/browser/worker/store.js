// The pieces that the engine's worker holds. They come from the browser's storage, or else from the host.

/** @import { Manifest, Piece } from "./pieces.js" */

import { attempts, cacheName, crc32, DownloadError, download, inLanes, PATIENCE, WHOLE } from "./pieces.js";

export class Store {
  /** The compressed pieces, by address. A browser may keep a Blob on disk. @type {Map<string, Blob>} */
  #held = new Map();
  /** The writes to the cache, by address. Each gives whether it succeeded. @type {Map<string, Promise<boolean>>} */
  #saving = new Map();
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
        if (blob?.size === piece.size) this.#held.set(piece.address, blob);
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
   * @param {(done: number, total: number) => void} onProgress
   */
  async fetch(pieces, onProgress) {
    const total = this.missingBytes(pieces);
    if (total === 0) return;
    onProgress(0, total);
    await inLanes(pieces, async (piece) => {
      if (this.#held.has(piece.address)) return;
      this.#keep(piece, (await download(this.#url(piece), (bytes) => crc32(bytes) === piece.crc)).bytes);
      onProgress(total - this.missingBytes(pieces), total);
    });
  }

  /**
   * Download every piece, and return whether all of them are stored.
   * @param {(done: number, total: number) => void} onProgress
   */
  async fetchAll(onProgress) {
    await this.fetch(this.#all, onProgress);
    for (const [address, saving] of this.#saving) {
      if (!(await saving) && !(await this.#save(address, this.#held.get(address)))) return false;
    }
    return this.#save(WHOLE);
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
      if (bytes) return this.#keep(piece, bytes);
    }
    throw new DownloadError(piece.address);
  }

  /** @param {Piece} piece @param {Uint8Array<ArrayBuffer>} bytes */
  #keep(piece, bytes) {
    const blob = new Blob([bytes]);
    this.#held.set(piece.address, blob);
    this.#saving.set(piece.address, this.#save(piece.address, blob));
    return bytes;
  }

  /** Store an entry, and return whether that succeeded. @param {string} address @param {Blob} [blob] */
  async #save(address, blob) {
    try {
      await this.#cache?.put(this.#url({ address }), new Response(blob));
      return this.#cache !== null;
    } catch {
      return false;
    }
  }

  /** @param {{address: string}} piece */
  #url({ address }) {
    return new URL(address, this.#root);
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
