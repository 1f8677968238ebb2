// The engine's files, whose pieces are unpacked only when they are read.

/** @import { Manifest, Piece } from "./pieces.js" */

const MOST_UNPACKED = 256; // pieces that are kept unpacked

export class Files {
  /** The unpacked pieces, with the latest to be read last. @type {Map<Piece, Uint8Array>} */
  #unpacked = new Map();
  #manifest;
  #unpack;

  /** @param {Manifest} manifest @param {(piece: Piece) => Uint8Array} unpack */
  constructor(manifest, unpack) {
    this.#manifest = manifest;
    this.#unpack = unpack;
  }

  /** Return all of a file. @param {string} path */
  whole(path) {
    const [, , size] = this.#manifest.files[path];
    const bytes = new Uint8Array(size);
    this.#read(path, bytes, 0);
    return bytes;
  }

  /**
   * Add every file to Emscripten's file system.
   * @param {any} FS
   * @param {string} folder
   */
  mount(FS, folder) {
    for (const [path, [, , size]] of Object.entries(this.#manifest.files)) {
      FS.mkdirTree(`${folder}/${path}`.replace(/\/[^/]*$/, ""));
      const node = FS.create(`${folder}/${path}`, 0o444);
      node.usedBytes = size;
      /** @type {(stream: unknown, heap: Int8Array, offset: number, length: number, position: number) => number} */
      const read = (_, heap, offset, length, position) =>
        this.#read(path, new Uint8Array(heap.buffer, heap.byteOffset + offset, length), position);
      node.stream_ops = { ...node.stream_ops, read };
      Object.defineProperty(node, "contents", { get: () => this.whole(path) }); // mmap reads this.
    }
  }

  /**
   * Copy from a position in a file, and return how many bytes there were.
   * @param {string} path
   * @param {Uint8Array} target
   * @param {number} position
   */
  #read(path, target, position) {
    const { files, bundles, piece_bytes: pieceBytes } = this.#manifest;
    const [bundle, start, size] = files[path];
    const length = Math.min(target.length, size - position);
    let done = 0;
    while (done < length) {
      const place = start + position + done;
      const piece = this.#bytesOf(bundles[bundle][Math.floor(place / pieceBytes)]);
      const part = piece.subarray(place % pieceBytes, (place % pieceBytes) + length - done);
      target.set(part, done);
      done += part.length;
    }
    return done;
  }

  /** @param {Piece} piece */
  #bytesOf(piece) {
    const bytes = this.#unpacked.get(piece) ?? this.#unpack(piece);
    this.#unpacked.delete(piece);
    this.#unpacked.set(piece, bytes);
    const [oldest] = this.#unpacked.keys();
    if (this.#unpacked.size > MOST_UNPACKED) this.#unpacked.delete(oldest);
    return bytes;
  }
}
