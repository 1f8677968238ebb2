// The link that opens a list's game. It carries the puzzles in its fragment, which no host is sent.

/** @import { Values } from "../address.js" */

import { linkTo } from "../address.js";

const CARRIED = ["puzzles", "language", "title", "clues_from", "block"];
const PRIVATE_NAME =
  /^[^.]*$|\.(localhost|localdomain|local|lan|home|corp|internal|intranet|private|test|invalid|arpa)$/;
const PRIVATE_NUMBER =
  /^(?=[\d.]+$)(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

/** Return whether a family at home could reach this app, as far as its address tells. */
export function isPublic() {
  const host = location.hostname.replace(/\.$/, "");
  return host.startsWith("[")
    ? /^\[[23]\w{3}:/.test(host)
    : !PRIVATE_NAME.test(host) && !PRIVATE_NUMBER.test(host);
}

/**
 * Return the link to some puzzles. Packing them keeps a QR code small, and the answers out of sight.
 * @param {Values} values
 */
export async function practiceLink(values) {
  const json = new Blob([JSON.stringify(CARRIED.map((name) => values[name]))]);
  const bytes = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  const list = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(linkTo("practice", { list }), location.origin + location.pathname).href;
}

/**
 * Return the values that a link carries, or null if it is damaged.
 * @param {string} list
 * @returns {Promise<Values | null>}
 */
export async function carriedBy(list) {
  try {
    const text = atob(list.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    const values = await new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
    return Object.fromEntries(CARRIED.map((name, place) => [name, String(values[place] ?? "")]));
  } catch {
    return null;
  }
}
