// Base64 and compressed JSON, in which a page, a link and a question carry their data.

/** @param {ArrayBuffer} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/** Return the value of some JSON that is compressed and in Base64. @param {string} packed @param {CompressionFormat} format */
export function unpack(packed, format) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format))).json();
}
